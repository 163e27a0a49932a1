#pragma once

// What the lowering passes share for taking vectors apart and putting them together.

#include <shaderkit/eval/soft_float.hpp>
#include <shaderkit/ir/builder.hpp>

namespace shaderkit {

/// Whether an instruction may be taken apart: the IR models all its decorations, and its types have arithmetic.
inline bool can_lower(const ir_module& ir, const inst_list& body, const inst_view& inst) {
    if (inst.flagged(inst_flags::decorated) || ir.info(inst.type).is(type_flags::storage_only)) return false;
    return std::none_of(inst.args.begin(), inst.args.end(), [&](value arg) {
        return !arg.is_immediate() && ir.info(ir.def(body, arg).type).is(type_flags::storage_only);
    });
}

/// A lane, column, element or member. It takes no flags from its user, so that all users share it.
inline value part_of(builder& b, value whole, u32 index) {
    const inst& made = b.def(whole);
    if (made.count == b.ir.info(made.type).count && !has(made.flags, inst_flags::non_uniform | inst_flags::decorated)) {
        if (made.code == op::construct) return b.code.arg(made, index);
        if (made.code == op::constant_composite) return b.ir.globals.arg(made, index);
    }
    const value args[] = {whole, value::immediate(index)};
    return b.emit({op::extract, b.ir.part_type(made.type, index), args, {{}, 0, b.ambient.location}});
}

/// A scalar stands for each of its lanes.
inline value lane_of(builder& b, value from, u32 lane) {
    return b.shape_of(from).lanes == 1 ? from : part_of(b, from, lane);
}

/// A scalar, vector or matrix whose lanes or columns are `part(0)`, `part(1)`...
template <class Part>
value assemble(builder& b, type_id type, Part&& part) {
    if (b.ir.info(type).lanes == 1) return part(0u);
    const u32 count = b.ir.info(type).count;
    value parts[max_lanes];
    for (u32 i = 0; i < count; ++i) parts[i] = part(i);
    return b.emit(
        {op::construct, type, {parts, count}, {b.ambient.flags & ~inst_flags::precise, 0, b.ambient.location}});
}

inline value broadcast(builder& b, type_id type, value scalar) {
    return assemble(b, type, [&](u32) { return scalar; });
}

/// Combines `term(0)`, `term(1)`... from the left, as the evaluator does.
template <class Term>
value reduce(builder& b, op combine, u32 count, Term&& term) {
    value total = term(0u);
    for (u32 i = 1; i < count; ++i) total = b.alu(combine, {total, term(i)});
    return total;
}

/// A float scalar or vector with a whole number in every lane.
inline value float_constant(ir_module& ir, type_id type, int number) {
    return ir.constant(type, eval::soft_float(number).bits(ir.info(type).width));
}

/// Whether every lane of a float is known to be this whole number.
inline bool is_float_constant(const ir_module& ir, const inst_list& body, value tested, int number) {
    const inst_view made = ir.view(body, tested);
    const auto is_it = [&](value lane) {
        return ir.is_scalar_constant(lane) &&
               ir.constant_bits(lane) == eval::soft_float(number).bits(ir.info(made.type).width);
    };
    if (made.code != op::construct && made.code != op::constant_composite) return is_it(tested);
    return std::all_of(made.args.begin(), made.args.end(), is_it);
}

/// An integer as another integer type with as many lanes.
inline value resize_integer(builder& b, type_id to, value from, scalar_kind read_as) {
    const type_info wanted = b.ir.info(to);
    if (b.shape_of(from).width == wanted.width) return b.bitcast(to, from);
    if (read_as == scalar_kind::sint) return b.emit(op::s2s, to, {from});
    const type_id plain = b.ir.vector_type(b.ir.scalar_type(scalar_kind::uint, wanted.width), wanted.lanes);
    return b.bitcast(to, b.emit(op::u2u, plain, {from}));
}

} // namespace shaderkit
