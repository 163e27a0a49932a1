#pragma once

#include <shaderkit/targets/text/expression_plan.hpp>

namespace shaderkit::text {

/// How tightly an expression binds, as in C.
enum class level : u8 {
    any,
    ternary,
    logical_or,
    logical_and,
    bit_or,
    bit_xor,
    bit_and,
    equality,
    relational,
    shift,
    additive,
    multiplicative,
    unary,
    postfix,
};

constexpr level tighter_than(level loose) { return static_cast<level>(static_cast<u8>(loose) + 1); }

/// Which signedness an integer has in the text. SPIR-V lets operands and results have either.
enum class sign : u8 { kept, of_result, of_first, sint, uint };

/// How a language writes an operation. In the pattern:
///
///     $0 to $9, $: an operand, converted as `reads` says     $*        the remaining operands, each after a comma
///     $i0 $u0 $n0  an operand as signed, unsigned or itself  $r        the result's variable, declared beforehand
///     $T $A        the result's type, the first operand's    $m0       the name of a member of the result
///     $I $U $F $B  the result's size in int, uint, float or bool     $W  its width in bits
///
/// Any other letter and digit goes to the language.
struct spelling {
    std::string_view pattern;
    level binds = level::postfix;
    level left = level::any, right = level::any; ///< What an infix operator asks of its operands.
    sign reads = sign::kept, gives = sign::of_result;
    bool is_infix = false, is_plain_infix = false;
    demands asks = demands::none;

    constexpr spelling() = default;
    constexpr spelling(std::string_view text, level binding = level::postfix)
        : pattern(text), binds(binding), left(binding), right(tighter_than(binding)) {
        u32 seen = 0, dollars = 0;
        for (std::size_t at = 0; at + 1 < text.size(); ++at) {
            if (text[at] != '$') continue;
            ++dollars;
            if (text[at + 1] == 'r') asks |= demands::steps;
            const char digit = text[at + 1 + (std::string_view("iunw").find(text[at + 1]) != text.npos)];
            if (digit < '0' || digit > '9') continue;
            if (seen >> (digit - '0') & 1) asks |= demands::named_operands;
            seen |= 1u << (digit - '0');
        }
        is_infix = dollars == 2 && text[0] == '$' && binding < level::unary && text.find('(') == text.npos;
        is_plain_infix = is_infix && text.starts_with("$0 ") && text.ends_with(" $1");
    }
    constexpr spelling(const char* text) : spelling(std::string_view(text)) {}

    /// For an infix operator that does not chain as in C: both operands must bind at least this tightly.
    constexpr spelling between(level operands) const {
        spelling changed = *this;
        changed.left = changed.right = operands;
        return changed;
    }
    /// Integer operands and the outcome have this signedness.
    constexpr spelling on(sign both) const { return on(both, both); }
    constexpr spelling on(sign operands, sign outcome) const {
        spelling changed = *this;
        changed.reads = operands;
        changed.gives = outcome;
        return changed;
    }
};

/// The comparison that is true exactly when this one is false, or op::nop.
constexpr op opposite_of(op comparison) {
    using enum op;
    constexpr op pairs[][2] = {{ieq, ine},  {ult, uge},  {ule, ugt},  {slt, sge},  {sle, sgt}, {leq, lne},
                               {feq, fune}, {flt, fuge}, {fle, fugt}, {fgt, fule}, {fge, fult}};
    for (const auto& [one, other] : pairs)
        if (comparison == one || comparison == other) return comparison == one ? other : one;
    return nop;
}

} // namespace shaderkit::text
