#pragma once

#include <shaderkit/ir/builder.hpp>
#include <shaderkit/opt/op_set.hpp>

#include <optional>

// What the instructions behind an integer say about it, worked out on demand a few steps deep, and what follows for a
// mask, shift, division or comparison by a constant. A vector is described by what holds for all of its lanes.

namespace shaderkit {

/// Of an integer read as unsigned.
struct integer_bounds {
    u64 most; ///< The largest that it can be.
    u64 bits; ///< Those that can be set.
};

class bounds_finder {
public:
    explicit bounds_finder(const builder& built) : b_(built), ir_(built.ir) {}

    static constexpr u64 all_bits(u32 width) { return ~u64{0} >> (64 - width); }

    /// The number in every lane of a constant, if there is one.
    std::optional<u64> uniform_constant(value v) const {
        if (ir_.is_scalar_constant(v)) return ir_.constant_bits(v);
        if (!ir_.is_global(v, op::constant_composite)) return {};
        const operand_list lanes = ir_.globals.view(v.index()).args;
        const bool is_uniform = std::all_of(lanes.begin(), lanes.end(), [&](value lane) { return lane == lanes[0]; });
        return is_uniform && ir_.is_scalar_constant(lanes[0]) ? std::optional(ir_.constant_bits(lanes[0]))
                                                              : std::nullopt;
    }

    integer_bounds of(value v, u32 depth = 4) const {
        const u64 all = all_bits(b_.shape_of(v).width);
        if (!v.is_local()) {
            const u64 number = uniform_constant(v).value_or(all);
            return {number, number};
        }
        // A relaxed integer may have lost its upper half.
        if (!depth || has(b_.def(v).flags, inst_flags::relaxed | inst_flags::decorated)) return {all, all};
        const integer_bounds found = of_result(b_.view(v), all, depth - 1);
        const u64 bits = found.bits & filled(found.most) & all;
        return {(std::min)(found.most, bits), bits};
    }

private:
    /// With every bit below the highest set too.
    static u64 filled(u64 number) { return number ? ~u64{0} >> std::countl_zero(number) : 0; }
    /// The bits from the lowest that is set upwards.
    static u64 from_lowest(u64 bits) { return bits | (0 - bits); }

    integer_bounds of_result(const inst_view& made, u64 all, u32 depth) const {
        const integer_bounds unknown{all, all};
        const auto operand = [&](u32 which) { return of(made.arg(which), depth); };
        switch (made.code) {
        case op::iand:
        case op::ior:
        case op::ixor:
        case op::iadd:
        case op::imul:
        case op::umin: return of_pair(made.code, operand(0), operand(1), all);
        case op::select: {
            const integer_bounds yes = operand(1), no = operand(2);
            return {(std::max)(yes.most, no.most), yes.bits | no.bits};
        }
        case op::u2u: {
            const integer_bounds source = operand(0);
            return {(std::min)(source.most, all), source.bits};
        }
        case op::bitcast: {
            const type_info& source = b_.shape_of(made.arg(0));
            return is_integer(source.scalar) && all_bits(source.width) == all ? operand(0) : unknown;
        }
        case op::ubitfield_extract: {
            const u64 count = uniform_constant(made.arg(2)).value_or(64);
            return count < 64 ? integer_bounds{(u64{1} << count) - 1, all} : unknown;
        }
        case op::shl:
        case op::ushr:
        case op::udiv:
        case op::umod: {
            const std::optional<u64> constant = uniform_constant(made.arg(1));
            return constant ? of_scaled(made.code, operand(0), *constant, all) : unknown;
        }
        default: return unknown;
        }
    }

    static integer_bounds of_pair(op code, integer_bounds a, integer_bounds b, u64 all) {
        switch (code) {
        case op::iand: return {(std::min)(a.most, b.most), a.bits & b.bits};
        case op::umin: return {(std::min)(a.most, b.most), a.bits | b.bits};
        case op::iadd: return {a.most <= all - b.most ? a.most + b.most : all, from_lowest(a.bits | b.bits)};
        case op::imul: {
            const int zeros = std::countr_zero(a.bits) + std::countr_zero(b.bits);
            return {!b.most || a.most <= all / b.most ? a.most * b.most : all, zeros < 64 ? ~u64{0} << zeros : 0};
        }
        default: return {all, a.bits | b.bits};
        }
    }

    static integer_bounds of_scaled(op code, integer_bounds a, u64 by, u64 all) {
        const bool shifts = code == op::shl || code == op::ushr;
        if (shifts ? by >= static_cast<u64>(std::countr_one(all)) : by == 0) return {all, all};
        switch (code) {
        case op::shl: return {a.most <= all >> by ? a.most << by : all, a.bits << by};
        case op::ushr: return {a.most >> by, a.bits >> by};
        case op::udiv: return {a.most / by, all};
        default: return {(std::min)(a.most, by - 1), all};
        }
    }

    const builder& b_;
    const ir_module& ir_;
};

namespace detail {

inline value fold_signed_as_unsigned(builder& b, const inst_view& inst, u64 constant) {
    if (inst.code == op::sshr) return b.emit({op::ushr, inst.type, inst.args, inst.extras});
    if (!std::has_single_bit(constant)) return {};
    const bool divides = inst.code == op::sdiv;
    const u64 second = divides ? static_cast<u64>(std::countr_zero(constant)) : constant - 1;
    const value args[] = {inst.arg(0), b.ir.constant(inst.type, second)};
    return b.emit({divides ? op::ushr : op::iand, inst.type, args, inst.extras});
}

SHADERKIT_NOINLINE inline value fold_with_bounds(builder& b, const inst_view& inst) {
    const bounds_finder finder(b);
    const std::optional<u64> second = finder.uniform_constant(inst.arg(1));
    if (!second) return {};
    const u64 k = *second;
    const u32 width = b.shape_of(inst.arg(0)).width;
    const integer_bounds x = finder.of(inst.arg(0));
    const bool are_natural = (x.most | k) >> (width - 1) == 0; // Then the sign changes nothing.
    const auto constant_if = [&](bool holds, bool number) {
        return holds ? b.ir.constant(inst.type, number) : value();
    };
    const auto first_if = [&](bool holds) { return holds ? b.bitcast(inst.type, inst.arg(0)) : value(); };
    switch (inst.code) {
    case op::iand: return x.bits & k ? first_if(!(x.bits & ~k)) : b.ir.constant(inst.type, 0);
    case op::ushr: return constant_if(k < width && x.most >> k == 0, false);
    case op::udiv: return constant_if(x.most < k, false);
    case op::umod: return first_if(x.most < k);
    case op::umin: return first_if(x.most <= k);
    case op::ieq:
    case op::ine: return constant_if(k > x.most || (k & ~x.bits), inst.code == op::ine);
    case op::ult:
    case op::uge: return constant_if(x.most < k, inst.code == op::ult);
    case op::ule:
    case op::ugt: return constant_if(x.most <= k, inst.code == op::ule);
    case op::slt:
    case op::sge: return constant_if(are_natural && (x.most < k || !k), (inst.code == op::slt) == (k != 0));
    case op::sle:
    case op::sgt: return constant_if(are_natural && x.most <= k, inst.code == op::sle);
    default: return are_natural ? fold_signed_as_unsigned(b, inst, k) : value();
    }
}

inline constexpr op_set bounded_ops{op::iand, op::ushr, op::udiv, op::umod, op::umin, op::ieq, op::ine,
                                    op::ult,  op::uge,  op::ule,  op::ugt,  op::slt,  op::sge, op::sle,
                                    op::sgt,  op::sshr, op::sdiv, op::srem, op::smod};

/// Returns as a `rewrite_function`.
SHADERKIT_ALWAYS_INLINE value fold_by_bounds(builder& b, const inst_view& inst) {
    const bool applies = bounded_ops.contains(inst.code) && inst.arg(0).is_local() && inst.arg(1).is_global();
    return applies ? fold_with_bounds(b, inst) : value();
}

} // namespace detail
} // namespace shaderkit
