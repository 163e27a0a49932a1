#pragma once

#include <shaderkit/opt/fold_matrices.hpp>
#include <shaderkit/opt/fold_spec_op.hpp>
#include <shaderkit/opt/vectorise.hpp>

// Simplifies the instructions that only move or address data. Each function returns as a `rewrite_function` does.

namespace shaderkit::detail {

/// Operands being put together. Anything longer is left unfolded.
class short_list {
public:
    bool add(operand_list more) {
        if (count_ + more.size() > std::size(values_)) return false;
        for (const value each : more) values_[count_++] = each;
        return true;
    }
    operand_list list() const { return {values_, count_}; }

private:
    value values_[16];
    std::size_t count_ = 0;
};

/// `inst` again, on another composite and with the indices `outer` and then `inner`.
inline value rebased(builder& b, inst_view inst, value base, operand_list outer, operand_list inner) {
    short_list args;
    if (!args.add({&base, 1}) || !args.add(outer) || !args.add(inner)) return {};
    inst.args = args.list();
    return b.emit(inst);
}

inline value fold_extract(builder& b, const inst_view& inst) {
    constexpr u32 most_steps = 64;
    value whole = inst.arg(0);
    operand_list path = inst.args.subspan(1);
    for (u32 step = 0; step < most_steps && !path.empty(); ++step) {
        const inst_view made = b.view(whole);
        const type_info& type = b.ir.info(made.type);
        const u32 index = path[0].index();
        if (type.lanes) {
            const vector_folder::origin from = vector_folder(b).trace(whole, index);
            if (from.scalar) return from.scalar;
            if (!from.vector) return b.ir.undef(inst.type);
            const value lane = value::immediate(from.lane);
            if (from.vector != whole) return rebased(b, inst, from.vector, {&lane, 1}, {});
        }
        if (made.flagged(inst_flags::decorated) || index >= type.count) break;
        if (whole.is_global() || (made.code == op::construct && !type.lanes)) {
            const value part = whole.is_global() ? part_of_global(b.ir, whole, index) : made.arg(index);
            if (!part) break;
            whole = part;
            path = path.subspan(1);
        } else if (made.code == op::insert && !type.lanes) {
            const operand_list written = made.args.subspan(2);
            const auto common = static_cast<std::size_t>(
                std::mismatch(written.begin(), written.end(), path.begin(), path.end()).first - written.begin());
            if (common == path.size() && common < written.size()) break; // Only a part of it was replaced.
            whole = made.arg(common == written.size() ? 0 : 1);
            if (common == written.size()) path = path.subspan(common);
        } else if (made.code == op::extract && !(type.lanes && !b.single_use(whole))) {
            return rebased(b, inst, made.arg(0), made.args.subspan(1), path);
        } else if (made.code == op::copy_logical && !b.ir.info(inst.type).is_aggregate()) {
            whole = made.arg(0);
        } else {
            break;
        }
    }
    if (path.empty()) return whole;
    return whole == inst.arg(0) ? fold_extract_of_transpose(b, inst) : rebased(b, inst, whole, path, {});
}

/// The composite that these parts were all taken from, in order.
inline value reassembled(builder& b, const inst_view& inst) {
    const inst_view first = b.view(inst.arg(0));
    if (first.code != op::extract) return {};
    const operand_list prefix = first.args.first(first.count() - 1);
    for (u32 i = 0; i < inst.count(); ++i) {
        const inst_view part = b.view(inst.arg(i));
        if (part.code != op::extract || part.args.back().index() != i ||
            !same_operands(part.args.first(part.count() - 1), prefix))
            return {};
    }
    type_id source = b.type_of(prefix[0]);
    for (const value index : prefix.subspan(1)) source = b.ir.part_type(source, index.index());
    if (source != inst.type) return {};
    return prefix.size() == 1 ? prefix[0] : b.emit(op::extract, source, prefix);
}

/// `regroups`: whether it may turn scalar code into vector and matrix operations.
inline value fold_construct(builder& b, const inst_view& inst, bool regroups) {
    const type_info type = b.ir.info(inst.type);
    if (type.lanes) {
        if (const value folded = vector_folder(b).fold(inst)) return folded;
        if (inst.count() != type.lanes) return {};
        if (const value whole = reassembled(b, inst)) return whole;
        return regroups ? vectoriser(b, inst).run() : value();
    }
    if (inst.args.empty() || !type.count || type.is(type_flags::has_handle)) return {};
    const auto all = [&](auto test) { return std::all_of(inst.args.begin(), inst.args.end(), test); };
    if (all([&](value part) { return b.ir.is_undef(part); })) return b.ir.undef(inst.type);
    if (all([&](value part) { return b.ir.is_constant(part); }))
        return b.ir.intern(op::constant_composite, inst.type, inst.args);
    if (const value whole = reassembled(b, inst)) return whole;
    return regroups && type.kind == type_kind::matrix ? fold_rows_into_transpose(b, inst) : value();
}

inline value fold_insert(builder& b, const inst_view& inst) {
    const type_info type = b.ir.info(inst.type);
    if (type.lanes) return vector_folder(b).fold(inst);
    const inst_view part = b.view(inst.arg(0)), base = b.view(inst.arg(1));
    if (part.code == op::extract && part.arg(0) == inst.arg(1) &&
        same_operands(part.args.subspan(1), inst.args.subspan(2)))
        return inst.arg(1);
    // With the other parts at hand, a construct does as well and is easier to see through.
    value parts[16];
    if (!type.count || type.count > std::size(parts) || type.is(type_flags::has_handle)) return {};
    if (base.code != op::construct && !b.ir.is_constant(inst.arg(1)) && base.code != op::undef) return {};
    for (u32 i = 0; i < type.count; ++i)
        parts[i] = base.code == op::construct ? base.arg(i) : part_of_global(b.ir, inst.arg(1), i);
    value& changed = parts[inst.arg(2).index()];
    if (inst.count() == 3) {
        changed = inst.arg(0);
    } else {
        short_list inner;
        if (!inner.add(inst.args.first(1)) || !inner.add({&changed, 1}) || !inner.add(inst.args.subspan(3))) return {};
        changed = b.emit(op::insert, b.type_of(changed), inner.list());
    }
    return b.emit({op::construct, inst.type, {parts, type.count}, inst.extras});
}

inline value fold_dynamic_lane(builder& b, const inst_view& inst) {
    const value index = inst.args.back();
    if (!b.ir.is_scalar_constant(index) || b.ir.constant_bits(index) >= b.shape_of(inst.arg(0)).lanes) return {};
    const auto lane = static_cast<u32>(b.ir.constant_bits(index));
    return inst.code == op::extract_dynamic ? b.extract(inst.arg(0), lane) : b.insert(inst.arg(1), inst.arg(0), lane);
}

inline value fold_select(builder& b, const inst_view& inst) {
    const value condition = inst.arg(0), yes = inst.arg(1), no = inst.arg(2);
    if (yes == no || b.ir.is_undef(no) || b.ir.is_undef(condition)) return yes;
    if (b.ir.is_undef(yes)) return no;
    if (b.ir.is_scalar_constant(condition)) return b.ir.constant_bits(condition) ? yes : no;
    if (b.has_assumptions())
        if (const std::optional<bool> truth = b.known_truth(condition)) return *truth ? yes : no;
    if (!b.ir.is_constant(condition)) return {};
    const u32 lanes = b.ir.info(inst.type).lanes;
    value args[2 + max_lanes] = {yes, no};
    for (u32 lane = 0; lane < lanes; ++lane) {
        const value taken = part_of_global(b.ir, condition, lane);
        args[2 + lane] =
            value::immediate(b.ir.is_scalar_constant(taken) && b.ir.constant_bits(taken) ? lane : lanes + lane);
    }
    return b.emit(op::shuffle, inst.type, operand_list(args, 2 + lanes));
}

/// For both bitcast and copy_logical, a chain of two is one.
inline value fold_retyping(builder& b, const inst_view& inst) {
    const inst_view from = b.view(inst.arg(0));
    if (from.type == inst.type) return inst.arg(0);
    const auto is_number = [&](type_id type) { return b.ir.info(type).lanes != 0; };
    if (from.code != inst.code || from.flagged(inst_flags::decorated)) return {};
    if (inst.code == op::bitcast && !(is_number(inst.type) && is_number(b.type_of(from.arg(0))))) return {};
    return b.emit({inst.code, inst.type, from.args, inst.extras});
}

/// Drivers want NonUniform on the pointer or image itself, which inlining may have parted from its index.
inline value spread_non_uniform(builder& b, const inst_view& inst) {
    if (inst.flagged(inst_flags::non_uniform)) return {};
    const auto is_marked = [&](value arg) { return arg.is_local() && has(b.def(arg).flags, inst_flags::non_uniform); };
    if (std::none_of(inst.args.begin(), inst.args.end(), is_marked)) return {};
    inst_view marked = inst;
    marked.extras.flags |= inst_flags::non_uniform;
    return b.emit(marked);
}

inline value fold_access_chain(builder& b, const inst_view& inst) {
    if (const value marked = spread_non_uniform(b, inst)) return marked;
    const inst_view base = b.view(inst.arg(0));
    if (inst.count() == 1 && base.type == inst.type) return inst.arg(0);
    if (base.code != op::access_chain || base.flagged(inst_flags::decorated)) return {};
    return rebased(b, inst, base.arg(0), base.args.subspan(1), inst.args.subspan(1));
}

inline value fold_image(builder& b, const inst_view& inst) {
    const inst_view combined = b.view(inst.arg(0));
    if (combined.code == op::sampled_image && b.type_of(combined.arg(0)) == inst.type) return combined.arg(0);
    return spread_non_uniform(b, inst);
}

} // namespace shaderkit::detail
