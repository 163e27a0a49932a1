#pragma once

#include <shaderkit/ir/builder.hpp>

// What the branches on the way to the current instruction say about a condition, and branches that repeat one another.

namespace shaderkit {

namespace detail {

/// The integers for which a comparison with a constant holds. Signed ones are offset, so as to order as unsigned.
struct integer_range {
    u64 least = 0, most = 0;
    bool is_signed = false;
    bool is_complement = false; ///< It holds outside the range instead.
};

inline std::optional<integer_range> range_of(op comparison, u64 constant, u32 width) {
    const u64 all = ~u64{0} >> (64 - width), offset = constant ^ (u64{1} << (width - 1));
    switch (comparison) {
    case op::ieq:
    case op::ine: return integer_range{constant, constant, false, comparison == op::ine};
    case op::ule:
    case op::ugt: return integer_range{0, constant, false, comparison == op::ugt};
    case op::uge:
    case op::ult: return integer_range{constant, all, false, comparison == op::ult};
    case op::sle:
    case op::sgt: return integer_range{0, offset, true, comparison == op::sgt};
    case op::sge:
    case op::slt: return integer_range{offset, all, true, comparison == op::slt};
    default: return {};
    }
}

/// Whether a number that satisfies `known` satisfies `asked`, if that is the same for all of them.
inline std::optional<bool> follows_from(integer_range known, integer_range asked, u32 width) {
    const u64 all = ~u64{0} >> (64 - width), sign = u64{1} << (width - 1);
    if (known.is_signed != asked.is_signed) {
        integer_range& point = known.is_signed ? asked : known;
        if (point.least != point.most) return {};
        point.most = point.least ^= sign;
    }
    if (known.least == asked.least && known.most == asked.most) return known.is_complement == asked.is_complement;
    if (known.is_complement) {
        if ((known.least == 0) == (known.most == all)) return {}; // Two ranges are left, or none.
        known = known.least ? integer_range{0, known.least - 1} : integer_range{known.most + 1, all};
    }
    if (known.least >= asked.least && known.most <= asked.most) return !asked.is_complement;
    if (known.most < asked.least || known.least > asked.most) return asked.is_complement;
    return {};
}

} // namespace detail

inline void builder::assume(value condition, bool truth, u32 depth) {
    assumptions_.push_back({condition, truth});
    if (!condition.is_local() || !depth) return;
    const inst_view made = view(condition);
    if (made.code == op::lnot) assume(made.arg(0), !truth, depth - 1);
    if (made.code != (truth ? op::land : op::lor)) return;
    assume(made.arg(0), truth, depth - 1);
    assume(made.arg(1), truth, depth - 1);
}

inline std::optional<bool> builder::known_truth(value condition) const {
    constexpr u32 most_examined = 12;
    const auto range = [&](const inst& comparison) -> std::optional<detail::integer_range> {
        const value constant = code.arg(comparison, 1);
        if (!ir.is_scalar_constant(constant) || has(comparison.flags, inst_flags::relaxed)) return {};
        return detail::range_of(comparison.code, ir.constant_bits(constant), shape_of(constant).width);
    };
    const inst* const asked = condition.is_local() && def(condition).count == 2 ? &def(condition) : nullptr;
    for (u32 at = assumptions_.size(); at-- > 0 && assumptions_.size() - at <= most_examined;) {
        const auto [assumed, truth] = assumptions_[at];
        if (assumed == condition) return truth;
        if (!asked || !assumed.is_local() || def(assumed).count != 2 ||
            code.arg(def(assumed), 0) != code.arg(*asked, 0))
            continue;
        std::optional<detail::integer_range> known = range(def(assumed));
        const std::optional<detail::integer_range> wanted = range(*asked);
        if (!known || !wanted) continue;
        known->is_complement ^= !truth;
        if (const auto answer = detail::follows_from(*known, *wanted, shape_of(code.arg(*asked, 0)).width))
            return answer;
    }
    return {};
}

/// Whether the `count` instructions from `first` do nothing but compute, and those from `second` compute the same.
inline bool builder::repeats_code(u32 first, u32 second, u32 count) const {
    for (u32 offset = 0; offset < count; ++offset) {
        const inst &a = code[first + offset], &b = code[second + offset];
        if (a.code != b.code) return false;
        if (a.code == op::nop) continue;
        if (a.type != b.type || a.count != b.count || has(a.flags, inst_flags::decorated) ||
            (a.flags & ~inst_flags::borrowed_notes) != (b.flags & ~inst_flags::borrowed_notes))
            return false;
        const op_info& info = ir.info(a.code);
        const bool stays_inside = a.code == op::if_ || a.code == op::else_ || a.code == op::end || a.code == op::phi ||
                                  (a.code == op::exit && code.arg(a, 0).index() >= first);
        const bool is_fixed_load = a.code == op::load && !is_ordered_access(code.view(a), 1) &&
                                   mutability_of(ir, code, code.arg(a, 0)) == mutability::fixed;
        if (!stays_inside && !is_fixed_load && (!info.is(trait::pure) || info.is(trait::convergent))) return false;
        for (u32 which = 0; which < a.count; ++which) {
            const value arg = code.arg(a, which);
            const bool is_inner = arg.is_local() && arg.index() >= first;
            if (code.arg(b, which) != (is_inner ? value::local(arg.index() - first + second) : arg)) return false;
        }
    }
    return true;
}

/// Once an `if` is closed. If an earlier one in scope is the same, its phis serve for this one's, and this one dies.
inline void builder::reuse_equal_branch(u32 opener) {
    constexpr u32 longest = 256;
    const u32 count = code.size() - opener, end = code.arg(opener, 0).index();
    if (code.insts.back().code != op::phi || count > longest) return;
    const value condition = code.arg(opener, 1);
    const u32 hash = hash_of(op::if_, {}, {&condition, 1}) + count;
    const u32 earlier =
        numbering_.find(hash, [&](u32 index) { return index + count <= opener && repeats_code(index, opener, count); });
    if (earlier == no_index) return numbering_.insert(hash, opener);
    for (const u32 index : joined_slots())
        if (const value phi = get({index}); phi.is_local() && phi.index() > end)
            set({index}, value::local(phi.index() - opener + earlier));
}

} // namespace shaderkit
