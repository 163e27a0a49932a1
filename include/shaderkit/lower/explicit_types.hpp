#pragma once

#include <shaderkit/lower/access_rewriter.hpp>
#include <shaderkit/lower/layout_table.hpp>
#include <shaderkit/opt/passes.hpp>

namespace shaderkit {

/// Gives a type's extent in bytes. `packed` is that of its lanes or members, or of one element of an array or matrix,
/// for which the result is the stride. An alignment must be a power of two, and no less than the packed one.
using layout_function = memory_extent (*)(const type_info& type, memory_extent packed);

/// VK_EXT_scalar_block_layout: everything is aligned to its scalars, and nothing follows a struct's last member.
constexpr memory_extent scalar_layout(const type_info&, memory_extent packed) { return packed; }

/// C's: as `scalar_layout`, but a struct is padded to its alignment.
constexpr memory_extent natural_layout(const type_info&, memory_extent packed) {
    return {static_cast<u32>(round_up(packed.size, packed.alignment)), packed.alignment};
}

constexpr memory_extent std430_layout(const type_info& type, memory_extent packed) {
    if (type.kind == type_kind::vector) return {packed.size, std::bit_ceil(packed.size)};
    return natural_layout(type, packed);
}

inline memory_extent std140_layout(const type_info& type, memory_extent packed) {
    if (type.is_aggregate() || type.kind == type_kind::matrix) packed.alignment = (std::max)(packed.alignment, 16u);
    return std430_layout(type, packed);
}

namespace lowering {

/// Workgroup, or Private for the scratch memory that Private and Function variables share.
constexpr spv::storage_class space_of(spv::storage_class storage) {
    return storage == spv::storage_class::function ? spv::storage_class::private_ : storage;
}

/// Calls `visit(list, position)` for each shared, private and function variable that is used, can be placed, and is not
/// yet.
template <class Module, class Visit>
void for_each_placeable(Module& ir, Visit&& visit) {
    confinement uses(ir);
    const auto is_placeable = [&](const inst& variable, confinement::uses use) {
        return variable.code == op::variable && use.accessed && !use.escapes && !placement_of(ir, variable) &&
               !has(variable.flags, inst_flags::pinned) && is_splittable(ir, ir.info(variable.type).element) &&
               !ir.info(ir.info(variable.type).element).is(type_flags::storage_only);
    };
    for (auto& each : ir.functions) {
        uses.scan(each.body);
        for (u32 at = 0; at < each.body.size(); ++at)
            if (is_placeable(each.body[at], uses[value::local(at)])) visit(each.body, at);
    }
    const u32 count = uses.global_count();
    // An exported function can run without an entry point having stored the initialisers.
    const bool exports = std::any_of(ir.functions.begin(), ir.functions.end(), [&](const function& each) {
        return has(ir.global(each.self).flags, inst_flags::pinned);
    });
    for (u32 at = 1; at < count; ++at)
        if (ir.globals[at].code == op::variable && ir.globals[at].count > 1 && ir.globals.arg(at, 1).index() < count)
            uses[ir.globals.arg(at, 1)].escapes = true;
    for (u32 at = 1; at < count; ++at) {
        const inst& variable = ir.globals[at];
        if (!is_placeable(variable, uses[value::global(at)])) continue;
        const type_info& pointer = ir.info(variable.type);
        // Shared blocks have a layout already, and overlay each other. Zeroed shared memory is the driver's work.
        const bool is_plain_shared = pointer.storage() == spv::storage_class::workgroup && variable.count == 1 &&
                                     !ir.info(pointer.element).is(type_flags::block);
        const bool is_private = pointer.storage() == spv::storage_class::private_ && (variable.count == 1 || !exports);
        if (is_plain_shared || is_private) visit(ir.globals, at);
    }
}

/// Turns the initialisers of Private variables into stores at the start of each entry point.
inline void store_initialisers(ir_module& ir, std::span<const value> variables) {
    const call_graph calls(ir);
    for (u32 index = 0; index < ir.functions.size(); ++index) {
        if (!calls.nodes[index].is_entry) continue;
        inst_list& body = ir.functions[index].body;
        inst_list built(ir.home().scratch());
        built.insts.append(body.insts);
        built.operands.append(body.operands);
        arena_vector<u32> order(ir.home().scratch());
        for (const value variable : variables) {
            const value args[] = {variable, ir.globals.arg(variable.index(), 1)};
            order.push_back(built.append({op::store, {}, args, {}}));
        }
        for (u32 at = 0; at < body.size(); ++at) order.push_back(at);
        gather(ir.home().scratch(), built, order, body);
    }
    for (const value variable : variables) ir.globals[variable.index()].count = 1;
    for (const value variable : variables) add_to_interfaces(ir, variable);
}

inline bool place_variables(ir_module& ir, layout_function layout) {
    struct space {
        spv::storage_class storage;
        layout_table layouts;
        u64 size;
        bool grew = false;
    };
    const auto open = [&](spv::storage_class storage) {
        return space{storage, {ir, storage}, memory_size_of(ir, storage)};
    };
    space shared = open(spv::storage_class::workgroup), scratch = open(spv::storage_class::private_);
    arena_vector<value> initialised(ir.home().scratch());
    const auto checked_layout = [&](const type_info& type, memory_extent packed) {
        const memory_extent given = layout(type, packed);
        if (given.size < packed.size || given.alignment < packed.alignment)
            ir.home().fail(error_code::invalid_option, "a layout gives a type less room or alignment than its parts");
        return given;
    };
    for_each_placeable(ir, [&](inst_list& list, u32 at) {
        const type_info pointer = ir.info(list[at].type);
        space& into = pointer.storage() == spv::storage_class::workgroup ? shared : scratch;
        const memory_extent extent = into.layouts.lay_out(ir, pointer.element, checked_layout);
        const u64 start = round_up(into.size, extent.alignment);
        into.size = start + extent.size;
        into.grew = true;
        set_placement(ir, list[at], {static_cast<u32>(start)});
        if (&list == &ir.globals && list[at].count > 1) initialised.push_back(value::global(at));
    });
    for (const space* each : {&shared, &scratch})
        if (each->grew) set_memory_size(ir, each->storage, each->size);
    if (!initialised.empty()) store_initialisers(ir, initialised);
    return shared.grew || scratch.grew;
}

} // namespace lowering

/// Lays out shared, private and function variables, gives each an offset, and records the total sizes.
template <layout_function Layout = natural_layout>
struct lower_vars_to_explicit_types {
    static constexpr std::string_view name = "lower-vars-to-explicit-types";

    static bool run(ir_module& ir, const build_settings&) {
        return ir.home().with_scratch([&] { return lowering::place_variables(ir, Layout); });
    }

    /// Each such variable of known size is placed, unless its address is passed on or it is never used.
    static bool holds(const ir_module& ir) {
        bool all_placed = true;
        ir.home().with_scratch([&] { lowering::for_each_placeable(ir, [&](auto&, u32) { all_placed = false; }); });
        return all_placed;
    }
};

} // namespace shaderkit
