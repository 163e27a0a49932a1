#pragma once

#include <shaderkit/ir/check.hpp>
#include <shaderkit/opt/fold_constants.hpp>

namespace shaderkit {

/// Which kind of global a composite of these constant or specialisation-constant parts is.
inline op composite_constant_op(const ir_module& ir, type_id type, operand_list parts) {
    const auto is_known = [&](value part) { return ir.is_constant(part) || ir.is_undef(part); };
    // The constants of types that the IR does not model are opaque, but no specialisation for that.
    const auto is_plain = [&](value part) {
        if (ir.info(type).lanes || !ir.is_global(part, op::opaque_global)) return false;
        const u32 opcode = ir.globals.arg(part.index(), 0).index();
        return opcode == spv::op_constant || opcode == spv::op_constant_composite_replicate_ext;
    };
    const bool known =
        std::all_of(parts.begin(), parts.end(), [&](value part) { return is_known(part) || is_plain(part); });
    return known ? op::constant_composite : op::spec_constant_composite;
}

/// One part of a global composite, if it is at hand.
inline value part_of_global(ir_module& ir, value whole, u32 index) {
    const inst made = ir.global(whole);
    if (index >= ir.info(made.type).count) return {};
    const type_id part = ir.part_type(made.type, index);
    if (made.code == op::constant_composite || made.code == op::spec_constant_composite)
        return ir.globals.arg(made, index);
    if (made.code == op::constant_null) return ir.null(part);
    return made.code == op::undef ? ir.undef(part) : value();
}

/// The constant that an op::spec_constant_op with these operands comes to, or none.
inline value fold_spec_op(ir_module& ir, type_id type, operand_list args) {
    const inst_view operation{op_for(args[0].index()), type, args.subspan(1), {}};
    if (!ir.info(operation.code).is(trait::pure) || type_checker(ir, ir.globals).instruction(operation)) return {};
    for (const value arg : operation.args)
        if (!arg.is_immediate() && !ir.is_constant(arg)) return {};
    const u32 lanes = ir.info(operation.type).lanes;
    value parts[max_lanes];
    switch (operation.code) {
    case op::extract: {
        value part = operation.arg(0);
        for (const value index : operation.args.subspan(1))
            part = part ? part_of_global(ir, part, index.index()) : part;
        return part;
    }
    case op::select:
        if (ir.is_scalar_constant(operation.arg(0))) return operation.arg(ir.constant_bits(operation.arg(0)) ? 1 : 2);
        for (u32 lane = 0; lane < lanes; ++lane) {
            const value condition = part_of_global(ir, operation.arg(0), lane);
            const bool taken = ir.is_scalar_constant(condition) && ir.constant_bits(condition);
            parts[lane] = part_of_global(ir, operation.arg(taken ? 1 : 2), lane);
        }
        break;
    case op::shuffle:
        for (u32 lane = 0; lane < lanes; ++lane) {
            const u32 from = operation.arg(2 + lane).index(), split = ir.info(ir.global(operation.arg(0)).type).lanes;
            parts[lane] = part_of_global(ir, operation.arg(from >= split), from >= split ? from - split : from);
        }
        break;
    case op::insert:
        if (!lanes) return {};
        for (u32 lane = 0; lane < lanes; ++lane)
            parts[lane] =
                lane == operation.arg(2).index() ? operation.arg(0) : part_of_global(ir, operation.arg(1), lane);
        break;
    default:
        // The driver's answer would follow the module's rounding and denormal modes.
        if (ir.floats.untouched && ir.info(type).scalar == scalar_kind::real) return {};
        return fold_constants(ir, operation.code, operation.type, operation.args);
    }
    return ir.intern(op::constant_composite, operation.type, operand_list(parts, lanes));
}

} // namespace shaderkit
