#pragma once

// Connects a module's variables to the request and the outcome.

#include <shaderkit/interpret/program.hpp>

namespace shaderkit::interpreter {

using extent = std::array<u32, 3>;

/// Where an invocation is in its dispatch.
struct dispatch_place {
    extent workgroup_size, workgroup;
    u32 local_index;
};

/// Empty for a built-in that the request must give.
inline std::vector<u32> built_in_words(spv::built_in which, const dispatch_place& place, const run_request& request) {
    const extent& size = place.workgroup_size;
    const u32 index = place.local_index, lanes = request.subgroup_size, lane = index % lanes;
    const extent local{index % size[0], index / size[0] % size[1], index / size[0] / size[1]};
    const auto words = [](const extent& of) { return std::vector<u32>(of.begin(), of.end()); };
    const auto mask = [](u32 first, u32 end) {
        std::vector<u32> bits(4);
        for (u32 id = first; id < end; ++id) bits[id / 32] |= 1u << id % 32;
        return bits;
    };
    using enum spv::built_in;
    switch (which) {
    case num_workgroups: return words(request.workgroups);
    case workgroup_size: return words(size);
    case workgroup_id: return words(place.workgroup);
    case local_invocation_id: return words(local);
    case global_invocation_id:
        return {place.workgroup[0] * size[0] + local[0], place.workgroup[1] * size[1] + local[1],
                place.workgroup[2] * size[2] + local[2]};
    case local_invocation_index: return {index};
    case subgroup_size: return {lanes};
    case num_subgroups: return {(size[0] * size[1] * size[2] + lanes - 1) / lanes};
    case subgroup_id: return {index / lanes};
    case subgroup_local_invocation_id: return {lane};
    case subgroup_eq_mask: return mask(lane, lane + 1);
    case subgroup_ge_mask: return mask(lane, lanes);
    case subgroup_gt_mask: return mask(lane + 1, lanes);
    case subgroup_le_mask: return mask(0, lane + 1);
    case subgroup_lt_mask: return mask(0, lane);
    case helper_invocation: return {0};
    default: return {};
    }
}

/// The bytes of an input or output variable that one slot holds.
struct slot_range {
    interface_slot slot;
    u64 offset, bytes;
};

/// The variable's own slot, or else those of its members. Per-vertex arrays of blocks have none.
inline std::vector<slot_range> slots_of(const program& running, const inst& variable) {
    const ir_module& ir = running.ir;
    const type_id type = ir.info(variable.type).element;
    std::vector<slot_range> slots;
    const auto add = [&](u64 offset, u64 bytes, auto&& find) {
        const std::optional<u32> built_in = argument_of(find(spv::decoration::built_in));
        const std::optional<u32> number = built_in ? built_in : argument_of(find(spv::decoration::location));
        if (number)
            slots.push_back({{built_in.has_value(), *number, argument_of(find(spv::decoration::component)).value_or(0),
                              argument_of(find(spv::decoration::index)).value_or(0)},
                             offset,
                             bytes});
    };
    add(0, running.layouts[type].bytes, [&](auto kind) { return ir.find_decoration(variable.notes, kind); });
    if (!slots.empty()) return slots;
    for (u32 i = 0; i < running.layouts[type].members.size(); ++i)
        add(running.layouts[type].members[i].offset, running.layouts[ir.part_type(type, i)].bytes,
            [&](auto kind) { return find_member_decoration(ir, type, i, kind); });
    return slots;
}

inline void fill_input(program& running, const inst& variable, tracked_bytes& contents, const dispatch_place& place) {
    for (const auto& [slot, offset, bytes] : slots_of(running, variable)) {
        if (const auto given = running.request.inputs.find(slot); given != running.request.inputs.end())
            contents.copy(offset, given->second, 0, bytes);
        else if (slot.is_built_in)
            contents.copy(offset,
                          tracked_bytes::from_words(built_in_words(spv::built_in{slot.number}, place, running.request)),
                          0, bytes);
    }
}

/// The pointer of a uniform or storage buffer variable. One that is not bound is an error only if it is used.
inline pointer bind_buffer(program& running, const inst& variable) {
    const ir_module& ir = running.ir;
    const u32 set = argument_of(ir.find_decoration(variable.notes, spv::decoration::descriptor_set)).value_or(0);
    const u32 binding = argument_of(ir.find_decoration(variable.notes, spv::decoration::binding)).value_or(0);
    allocation table;
    table.absent = "the request binds no buffer at set " + std::to_string(set) + ", binding " + std::to_string(binding);
    for (const buffer_binding& each : running.request.bindings)
        if (each.set == set && each.binding == binding) table.elements[each.element] = each.buffer + 1;
    const bool is_array = ir.info(ir.info(variable.type).element).kind == type_kind::array;
    if (!is_array && table.elements.contains(0)) return {table.elements[0]};
    if (!is_array) table.elements.clear();
    return running.memory.add(std::move(table));
}

} // namespace shaderkit::interpreter
