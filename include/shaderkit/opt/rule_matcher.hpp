#pragma once

#include <shaderkit/opt/rule_rewrite.hpp>

namespace shaderkit {

struct rule_operand {
    value held;
    /// op::constant for any constant, op::construct only for a splat, op::nop for what no rule may look into.
    op code = op::nop;

    bool operator==(const rule_operand& other) const { return held == other.held; }
};

using rule_operands = std::array<rule_operand, 3>;

/// What the generated decision code (`find_rule`) asks about an instruction and its operands.
class rule_matcher {
public:
    static constexpr u32 no_literal = 1 << 16;

    rule_matcher(builder& b, const inst_view& root, const rule* rules, const rule_step* steps, target_flags target)
        : b_(b), root_(root), rules_(rules), steps_(steps), target_(target) {}

    op root_code() const { return root_.code; }
    SHADERKIT_ALWAYS_INLINE rule_operands root_operands() const { return describe(root_.code, root_.args); }
    SHADERKIT_NOINLINE rule_operands operands(rule_operand of) const {
        return describe(of.code, b_.code.args(b_.code[of.held.index()]));
    }

    /// As `rule_step::number`, for a constant whose lanes are all one small integer, zero or power of two.
    SHADERKIT_NOINLINE u32 literal(rule_operand constant) const {
        const ir_module& ir = b_.ir;
        const type_info& type = b_.shape_of(constant.held);
        value scalar = constant.held;
        if (type.lanes > 1) {
            const operand_list lanes = ir.globals.args(ir.global(scalar));
            if (lanes.empty() || !all_same(lanes)) return no_literal;
            scalar = lanes[0];
        }
        if (!ir.is_scalar_constant(scalar)) return no_literal;
        const u64 bits = ir.constant_bits(scalar);
        if (type.scalar != scalar_kind::real) {
            const eval::i64 number = eval::sign_extend(bits, type.width);
            return number == eval::sign_extend(bits & 0xFFFF, (std::min)(type.width, u8{16})) ? number & 0xFFFF
                                                                                              : no_literal;
        }
        constexpr eval::float_format half(16);
        const eval::float_format format(type.width);
        const u32 sign = bits & eval::sign_bit(type.width) ? 0x8000 : 0;
        const u64 size = bits & ~eval::sign_bit(type.width);
        if (size == 0) return sign;
        const int exponent = static_cast<int>(size >> format.fraction_bits) - format.max_exponent;
        if (std::countr_zero(size) < format.fraction_bits || exponent < half.min_exponent() ||
            exponent > half.max_exponent)
            return no_literal;
        return sign | static_cast<u32>(exponent + half.max_exponent) << half.fraction_bits;
    }

    /// Applies a rule whose pattern fits, if its conditions hold. `swaps` is as for `rule_rewrite::run`.
    SHADERKIT_NOINLINE bool fires(u32 index, u32 swaps) {
        const rule& tried = rules_[index];
        if (has(tried.needs, ~target_) || has(tried.barred_by, target_)) return false;
        if (!b_.allows(tried.loses, 0, root_.extras.flags)) return false;
        fired_ = index;
        result_ = rule_rewrite(b_, root_, tried, steps_ + tried.first_step).run(swaps);
        return static_cast<bool>(result_);
    }

    /// Once a rule has fired: its replacement, and its place in the table.
    value result() const { return result_; }
    u32 fired() const { return fired_; }

private:
    static bool all_same(operand_list values) {
        for (const value each : values)
            if (each != values[0]) return false;
        return true;
    }

    SHADERKIT_ALWAYS_INLINE rule_operand describe(value operand) const {
        if (!operand.is_local()) return {operand, b_.ir.is_constant(operand) ? op::constant : op::nop};
        const inst& made = b_.code[operand.index()];
        if (has(made.flags, inst_flags::decorated | inst_flags::non_uniform)) return {operand};
        if (made.code == op::construct && !is_splat(made)) return {operand};
        return {operand, made.code};
    }

    SHADERKIT_ALWAYS_INLINE rule_operands describe(op code, operand_list args) const {
        rule_operands described;
        for (std::size_t i = 0; i < described.size() && i < args.size(); ++i) described[i] = describe(args[i]);
        if (described[0].code == op::constant && b_.ir.info(code).is(trait::commutes))
            std::swap(described[0], described[1]);
        return described;
    }

    bool is_splat(const inst& construct) const {
        return construct.count > 1 && b_.ir.info(construct.type).lanes == construct.count &&
               all_same(b_.code.args(construct));
    }

    builder& b_;
    const inst_view& root_;
    const rule* rules_;
    const rule_step* steps_;
    target_flags target_;
    value result_;
    u32 fired_ = no_index;
};

} // namespace shaderkit
