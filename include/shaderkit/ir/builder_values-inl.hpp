#pragma once

#include <shaderkit/ir/builder.hpp>

namespace shaderkit {

inline type_id builder::alu_result_type(op code_, operand_list args) {
    const op_info& info = ir.info(code_);
    u32 lanes = info.result.lanes, width = info.result.width;
    for (u32 i = 0; i < info.arity; ++i) {
        const operand_shape& shape = info.args[i];
        const bool same_kind =
            shape.kind == info.result.kind || (is_integer(shape.kind) && is_integer(info.result.kind));
        if (same_kind && shape.lanes == operand_shape::of_result && shape.width == operand_shape::of_result)
            return type_of(args[i]);
        if (!lanes && shape.lanes == operand_shape::of_result) lanes = shape_of(args[i]).lanes;
    }
    if (!width) width = shape_of(args[0]).width;
    return ir.vector_type(ir.scalar_type(info.result.kind, width), lanes);
}

inline value builder::optimise(const inst_view& added) {
    const trait traits = ir.info(added.code).traits;
    if (has(traits, trait::pure) && !added.flagged(inst_flags::decorated)) {
        if (const value simpler = simplified(added)) return simpler;
        return numbered(added, has(traits, trait::convergent));
    }
    if (added.code == op::load) return optimise_load(added);
    if (added.code == op::store) return optimise_store(added);
    const value position = append(added);
    if (has(traits, trait::reads)) last_read_ = position.index();
    if (has(traits, trait::writes)) writes_.push_back({position.index(), value()});
    // A demote, say, changes which invocations take part from here on.
    if (has(traits, trait::effect) && has(traits, trait::convergent)) last_control_ = position.index();
    return position;
}

inline value builder::simplified(const inst_view& added) {
    constexpr u32 max_rewrite_depth = 24; // Bounds the stack, whatever the rules do.
    if (rewrite_depth_ == max_rewrite_depth) return {};
    const inst_extras outer = std::exchange(ambient, inherited_extras(added));
    ++rewrite_depth_;
    value simpler = settings_.simplify(*this, added);
    --rewrite_depth_;
    // Drivers look for the mark on the very value that indexes a descriptor array.
    if (added.flagged(inst_flags::non_uniform) && simpler.is_local() &&
        !has(def(simpler).flags, inst_flags::non_uniform))
        simpler = numbered({op::copy, added.type, {&simpler, 1}, ambient}, false);
    ambient = outer;
    return simpler;
}

inline u32 builder::find_equal(const inst_view& wanted, u32 hash) const {
    return numbering_.find(hash, [&](u32 index) {
        const inst& known = code[index];
        return known.code == wanted.code && known.type == wanted.type &&
               !has(inst_flags(u16(known.flags) ^ u16(wanted.extras.flags)), ~inst_flags::borrowed_notes) &&
               same_operands(code.args(known), wanted.args);
    });
}

inline value builder::numbered(const inst_view& added, bool convergent) {
    inst_view ordered = added;
    value swapped[4];
    // Globals sort last, so a constant operand ends up on the right.
    if (ir.info(added.code).is(trait::commutes) && added.arg(0).bits() > added.arg(1).bits()) {
        std::copy(added.args.begin(), added.args.end(), swapped);
        std::swap(swapped[0], swapped[1]);
        ordered.args = {swapped, added.args.size()};
    }
    // A chain is found by its operands alone, so that a longer one can look up its own beginning.
    const u32 hash = hash_of(added.code, added.code == op::access_chain ? type_id() : added.type, ordered.args);
    // Nothing can have used the newest instruction yet.
    const bool is_first_use = !ordered.args.empty() && (ordered.args.front() == value::local(code.size() - 1) ||
                                                        ordered.args.back() == value::local(code.size() - 1));
    const u32 equal = is_first_use ? no_index : find_equal(ordered, hash);
    if (equal != no_index && (!convergent || equal >= last_control_)) return value::local(equal);
    numbering_.insert(hash, code.size());
    return append(ordered);
}

/// Whether both arms of a finished `if` are cheap and safe enough to run always, and selects can replace its phis.
inline bool builder::flattens(const region& branch) const {
    constexpr u32 flatten_hint = 1, dont_flatten_hint = 2;
    constexpr u32 longest_scan = 128;
    if (code[branch.opener].code != op::if_ || branch.edge_count != 2) return false;
    const u32 control = code.arg(branch.opener, 3).index();
    if ((control & dont_flatten_hint) || code.size() - branch.opener > longest_scan) return false;

    u32 budget = control & flatten_hint ? 64 : 12;
    for (u32 at = branch.opener + 1; at < code.size(); ++at) {
        const inst& each = code[at];
        const op_info& info = ir.info(each.code);
        if (each.code == op::nop || at == branch.label) continue;
        if (each.code == op::exit && code.arg(each, 0).index() == branch.opener) continue;
        if (!info.is(trait::speculates) && !is_safe_access(ir, code, each)) return false;
        const u32 cost = info.is(trait::approximate) ? 3 : 1;
        if (cost > budget) return false;
        budget -= cost;
    }
    // SPIR-V selects other composites only since 1.4.
    return all_joined_types(branch, [&](const type_info& type) {
        if (type.is(type_flags::storage_only | type_flags::has_handle | type_flags::unsized)) return false;
        return type.lanes || (ir.version >= 0x10400 && (type.is_aggregate() || type.kind == type_kind::matrix));
    });
}

inline void builder::end() {
    if (prepare_end()) return;
    if (!optimises()) return close_region();
    if (const u32 opener = regions_.back().opener; !flattens(regions_.back())) {
        close_region();
        if (code[opener].code == op::if_) reuse_equal_branch(opener);
        return;
    }

    const region branch = close_sequence();
    const value condition = code.arg(branch.opener, 1);
    for (u32 at = branch.opener; at < code.size(); ++at)
        if (ir.info(code[at].code).is(trait::control)) code[at].code = op::nop;
    reachable_ = true;
    join_edges(branch, [&](u32 slot_index, operand_list incoming) {
        const value args[] = {condition, incoming[0], incoming[1]};
        return emit({op::select, type_of(incoming[0]), args, extras_of(slot_index)});
    });
}

} // namespace shaderkit
