#pragma once

#include <shaderkit/eval/evaluate.hpp>
#include <shaderkit/ir/builder.hpp>

namespace shaderkit {

/// Zeros in the shape of a scalar, vector or matrix type.
inline numeric numeric_of_type(const ir_module& ir, type_id type) {
    const type_info& shape = ir.info(type);
    if (shape.kind != type_kind::matrix) return {shape.width, shape.lanes};
    return {shape.width, ir.info(shape.element).lanes, static_cast<u8>(shape.count)};
}

namespace detail {

inline bool read_elements(const ir_module& ir, value from, u64* elements, u32 count) {
    if (!ir.is_constant(from)) return false;
    const inst& constant = ir.global(from);
    if (constant.code == op::constant) *elements = ir.constant_bits(from);
    if (constant.code != op::constant_composite) return true;
    const u32 each = count / constant.count;
    for (u32 i = 0; i < constant.count; ++i)
        if (!read_elements(ir, ir.globals.arg(constant, i), elements + i * each, each)) return false;
    return true;
}

inline value intern_elements(ir_module& ir, type_id type, const u64* elements) {
    const type_info shape = ir.info(type);
    if (shape.lanes == 1) return ir.constant(type, *elements);
    const u32 each = ir.info(shape.element).lanes;
    value parts[max_lanes];
    for (u32 i = 0; i < shape.count; ++i) parts[i] = intern_elements(ir, shape.element, elements + i * each);
    return ir.intern(op::constant_composite, type, operand_list(parts, shape.count));
}

/// Calls `test` with the width of each float among the result and the operands, until it fails.
template <class Test>
bool all_float_widths(const ir_module& ir, type_id type, operand_list constants, Test&& test) {
    const auto passes = [&](type_id of) { return ir.info(of).scalar != scalar_kind::real || test(ir.info(of).width); };
    return passes(type) &&
           std::all_of(constants.begin(), constants.end(), [&](value arg) { return passes(ir.global(arg).type); });
}

} // namespace detail

/// False unless `from` is a constant scalar, vector or matrix with no undefined part.
inline bool read_constant(const ir_module& ir, value from, numeric& to) {
    if (!from.is_global() || ir.info(ir.global(from).type).scalar == scalar_kind::none) return false;
    to = numeric_of_type(ir, ir.global(from).type);
    return detail::read_elements(ir, from, to.bits, to.size());
}

inline value make_constant(ir_module& ir, type_id type, const numeric& from) {
    return detail::intern_elements(ir, type, from.bits);
}

/// The result of an ALU, bitcast or matrix instruction whose operands are all constants, or none. An undefined result
/// stays unfolded, as the device may have its own answer; so does a NaN, whose bits are the device's choice.
SHADERKIT_NOINLINE inline value fold_constants(ir_module& ir, op code, type_id type, operand_list args) {
    const type_info shape = ir.info(type);
    if (!can_evaluate(code) || is_integer_dot(code) || shape.scalar == scalar_kind::none ||
        shape.is(type_flags::storage_only))
        return {};
    numeric operands[4];
    for (std::size_t i = 0; i < args.size(); ++i)
        if (!read_constant(ir, args[i], operands[i])) return {};
    numeric result = numeric_of_type(ir, type);
    evaluate(code, {operands, args.size()}, result);
    if (result.undefined) return {};
    for (u32 i = 0; shape.scalar == scalar_kind::real && i < result.size(); ++i)
        if (eval::is_nan_bits(result.bits[i], result.width)) return {};
    return make_constant(ir, type, result);
}

namespace detail {

SHADERKIT_NOINLINE inline value fold_if_allowed(builder& b, const inst_view& inst) {
    for (const value arg : inst.args)
        if (!b.ir.is_constant(arg)) return {};
    float_loss loss = b.ir.info(inst.code).is(trait::approximate) ? float_loss::device_rounding : float_loss::none;
    // These sums often all but cancel, as in a colour transform times its inverse. What is left then depends on the
    // order and fusing that the device picks, so choosing one here is reassociating.
    if (inst.code == op::matrix_times_matrix || inst.code == op::determinant || inst.code == op::matrix_inverse)
        loss |= float_loss::rounding;
    const auto allowed = [&](u32 width) { return b.allows(loss, width, inst.extras.flags); };
    if (!all_float_widths(b.ir, inst.type, inst.args, allowed)) return {};
    return fold_constants(b.ir, inst.code, inst.type, inst.args);
}

} // namespace detail

/// The same, as far as the float policy, the module's float controls and the instruction's flags allow.
SHADERKIT_ALWAYS_INLINE value fold_constants(builder& b, const inst_view& inst) {
    if (inst.args.empty() || inst.arg(0).is_local() || inst.args.back().is_local()) return {};
    return detail::fold_if_allowed(b, inst);
}

} // namespace shaderkit
