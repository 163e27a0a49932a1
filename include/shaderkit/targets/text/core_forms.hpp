#pragma once

// The instructions of older extensions that say what core instructions do, for languages with no words for them.

#include <shaderkit/targets/text/plain_forms.hpp>

namespace shaderkit::text {

/// Builds the core form of an `opaque` instruction, or gives none. `emit(inst_view)` adds a subgroup operation, so that
/// the caller can lower that in turn.
template <class Emit>
value core_form(builder& b, const inst_view& each, Emit&& emit) {
    const auto in_subgroup = [&](op code) {
        constexpr u32 subgroup_scope = 3;
        const value args[] = {b.ir.uint_constant(subgroup_scope), each.arg(1), each.args.back()};
        return emit(inst_view{code, each.type, operand_list(args, (std::min)(each.count(), u32{3})), each.extras});
    };
    switch (each.arg(0).index()) {
    case spv::op_subgroup_ballot_khr: return in_subgroup(op::subgroup_ballot);
    case spv::op_subgroup_first_invocation_khr: return in_subgroup(op::subgroup_broadcast_first);
    case spv::op_subgroup_read_invocation_khr: return in_subgroup(op::subgroup_shuffle);
    case spv::op_subgroup_all_khr: return in_subgroup(op::subgroup_all);
    case spv::op_subgroup_any_khr: return in_subgroup(op::subgroup_any);
    case spv::op_subgroup_all_equal_khr: return in_subgroup(op::subgroup_all_equal);
    case spv::op_fma_khr: return b.emit(op::fma, each.type, each.args.subspan(1));
    case spv::op_ext_inst: break;
    default: return {};
    }
    arena_vector<u32> words(b.ir.home().scratch());
    if (!spv::string_equals(instruction_set_of(b.ir, each.arg(1), words), "SPV_AMD_shader_trinary_minmax")) return {};
    // From 1: the least of floats, unsigned and signed integers; then the greatest; then the median.
    const u32 number = each.arg(2).index() - 1;
    if (number >= 9 || each.count() != 6) return {};
    constexpr op lesser[] = {op::fmin, op::umin, op::smin}, greater[] = {op::fmax, op::umax, op::smax};
    const auto pick = [&](bool is_greater, value x, value y) {
        return b.emit((is_greater ? greater : lesser)[number % 3], each.type, {x, y});
    };
    const value x = each.arg(3), y = each.arg(4), z = each.arg(5);
    if (number < 6) return pick(number >= 3, pick(number >= 3, x, y), z);
    const value low = pick(false, x, y);
    return pick(true, low, pick(false, pick(true, x, y), z));
}

} // namespace shaderkit::text
