#pragma once

// What each `lower_` option of a target makes of its opcodes. The target has no such instruction, so this happens under
// every float policy and to `precise` code too.

#include <shaderkit/ir/target_options.hpp>
#include <shaderkit/lower/expand_bits.hpp>
#include <shaderkit/opt/op_set.hpp>

namespace shaderkit {

namespace detail {

inline value expand_remainder(builder& b, const inst_view& inst) {
    const value x = b.bitcast(inst.type, inst.arg(0)), y = b.bitcast(inst.type, inst.arg(1));
    const value rest = b.isub(x, b.imul(b.alu(inst.code == op::umod ? op::udiv : op::sdiv, {x, y}), y));
    if (inst.code != op::smod) return rest;
    const value zero = b.splat(inst.type, 0);
    const value has_other_sign = b.alu(op::land, {b.ine(rest, zero), b.slt(b.ixor(rest, y), zero)});
    return b.select(has_other_sign, b.iadd(rest, y), rest);
}

inline value expand_integer(builder& b, const inst_view& inst) {
    b.ambient.flags &= ~inst_flags::relaxed; // The steps need all their bits even if the result does not.
    const value x = inst.arg(0);
    bit_expander of_result(b, inst.type), of_operand(b, b.type_of(x));
    switch (inst.code) {
    case op::ineg: return b.isub(b.splat(inst.type, 0), x);
    case op::umod:
    case op::srem:
    case op::smod: return expand_remainder(b, inst);
    case op::bitfield_insert:
    case op::ubitfield_extract:
    case op::sbitfield_extract: return of_result.field(inst);
    case op::bit_reverse: return of_result.reversed(x);
    case op::bit_count: return resize_integer(b, inst.type, of_operand.population(x), scalar_kind::uint);
    case op::pack_double2x32:
    case op::unpack_double2x32: return b.bitcast(inst.type, x);
    default: return b.ir.info(inst.type).lanes == 1 ? of_result.pack(inst) : of_operand.unpack(inst);
    }
}

SHADERKIT_NOINLINE inline value expand(builder& b, const inst_view& inst) {
    const auto number = [&](int whole) { return float_constant(b.ir, inst.type, whole); };
    const value x = inst.arg(0), y = inst.arg(inst.count() > 1), z = inst.args.back();
    // The formulas for a root and a power are undefined at zero, where the operations are not.
    const auto unless_zero = [&](value otherwise) { return b.select(b.feq(x, number(0)), x, otherwise); };
    switch (inst.code) {
    case op::fsub: return b.fadd(x, b.fneg(y));
    case op::fneg: return b.fmul(x, number(-1));
    case op::scale: return b.fmul(x, broadcast(b, inst.type, y));
    case op::fma: return b.fadd(b.fmul(x, y), z);
    case op::mix: return b.alu(op::fadd, {b.fmul(x, b.fsub(number(1), z)), b.fmul(y, z)});
    case op::fclamp: return b.fmin(b.fmax(x, y), z);
    case op::nclamp: return b.nmin(b.nmax(x, y), z);
    case op::fdiv: return b.fmul(x, b.fdiv(number(1), y));
    case op::fmod: return b.fsub(x, b.fmul(y, b.floor(b.fdiv(x, y))));
    case op::frem: return b.fsub(x, b.fmul(y, b.trunc(b.fdiv(x, y))));
    case op::pow: return unless_zero(b.exp2(b.fmul(y, b.log2(x))));
    case op::sqrt: return unless_zero(b.alu(op::fdiv, {number(1), b.rsqrt(x)}));
    case op::rsqrt: return b.alu(op::fdiv, {number(1), b.sqrt(x)});
    default: return expand_integer(b, inst);
    }
}

/// Whether one of these options calls for `expand`.
inline bool needs_expanding(const ir_module& ir, const inst_list& body, const inst_view& inst, target_flags target) {
    if (!has(target, options_lowering(inst.code)) || !can_lower(ir, body, inst)) return false;
    const auto is = [&](u32 operand, int number) { return is_float_constant(ir, body, inst.arg(operand), number); };
    if (inst.code == op::fdiv) return !is(0, 1);
    if (inst.code != op::fclamp && inst.code != op::nclamp) return true;
    return has(target, is(1, 0) && is(2, 1) ? target_flags::lower_saturate : target_flags::lower_fclamp);
}

} // namespace detail

/// One `lower_` option as a pass: `lower_operation<target_flags::lower_fsub>`.
template <target_flags Option>
struct lower_operation {
    static constexpr std::string_view name = option_name(Option);
    static constexpr target_flags keeps = Option;
    static constexpr op_set matches = op_set::where([](op code) { return has(options_lowering(code), Option); });

    static bool applies(const ir_module& ir, const inst_list& body, const inst_view& inst) {
        return detail::needs_expanding(ir, body, inst, Option);
    }
    static value rewrite(builder& b, const inst_view& inst) { return detail::expand(b, inst); }
};

} // namespace shaderkit
