#pragma once

#include <shaderkit/ir/module.hpp>

namespace shaderkit {

enum class mutability : u8 {
    fixed,     ///< Never changes while the shader runs.
    ordinary,  ///< Changes through this invocation's writes, and at barriers and atomics.
    untracked, ///< May change at any time, or too little is known: every access happens.
};

/// Where a pointer leads: what it was derived from, and the indices from there.
struct address {
    value root;
    operand_list path;
};

inline address address_of(const inst_list& body, value pointer) {
    if (!pointer.is_local() || body[pointer.index()].code != op::access_chain) return {pointer, {}};
    const operand_list args = body.args(body[pointer.index()]);
    return {args[0], args.subspan(1)};
}

constexpr bool is_buffer(spv::storage_class storage) {
    return storage == spv::storage_class::uniform || storage == spv::storage_class::storage_buffer ||
           storage == spv::storage_class::physical_storage_buffer;
}

inline mutability mutability_of(const ir_module& ir, const inst_list& body, value pointer) {
    using enum spv::storage_class;
    const inst& root = ir.def(body, address_of(body, pointer).root);
    const type_info& type = ir.info(root.type);
    if (type.kind != type_kind::pointer || has(root.flags, inst_flags::is_volatile)) return mutability::untracked;
    const type_info& target = ir.info(type.element);
    if (target.is(type_flags::has_volatile)) return mutability::untracked;
    if (type.storage() == function)
        return has(root.flags, inst_flags::read_only) ? mutability::fixed : mutability::ordinary;
    if (root.code != op::variable) {
        // Without the variable its decorations are unknown. A buffer address has them on the block that it points to.
        const bool whole_block = type.storage() == physical_storage_buffer && target.kind == type_kind::structure;
        return whole_block && target.is(type_flags::block) ? mutability::ordinary : mutability::untracked;
    }
    switch (type.storage()) {
    case input: return has(root.flags, inst_flags::changing) ? mutability::ordinary : mutability::fixed;
    case uniform: return target.is(type_flags::buffer_block) ? mutability::ordinary : mutability::fixed;
    case uniform_constant:
    case push_constant:
    case shader_record_buffer_khr: return mutability::fixed;
    case output:
    case workgroup:
    case private_:
    case storage_buffer:
    case ray_payload_khr:
    case incoming_ray_payload_khr:
    case hit_attribute_khr:
    case callable_data_khr:
    case incoming_callable_data_khr:
    case task_payload_workgroup_ext: return mutability::ordinary;
    default: return mutability::untracked;
    }
}

/// False only if the two can never overlap.
inline bool may_alias(const ir_module& ir, const inst_list& body, value first, value second) {
    const address a = address_of(body, first), b = address_of(body, second);
    if (a.root == b.root) {
        // Two elements of a descriptor array may be the same buffer.
        const type_info& pointer = ir.info(ir.def(body, a.root).type);
        const bool descriptors = is_buffer(pointer.storage()) && ir.info(pointer.element).kind == type_kind::array;
        if (descriptors && !a.path.empty() && !b.path.empty() && a.path[0] != b.path[0]) return true;
        for (std::size_t i = 0; i < (std::min)(a.path.size(), b.path.size()); ++i)
            if (ir.is_scalar_constant(a.path[i]) && ir.is_scalar_constant(b.path[i]) &&
                ir.constant_bits(a.path[i]) != ir.constant_bits(b.path[i]))
                return false;
        return true;
    }
    const inst &root_a = ir.def(body, a.root), &root_b = ir.def(body, b.root);
    const type_info &type_a = ir.info(root_a.type), &type_b = ir.info(root_b.type);
    if (type_a.kind != type_kind::pointer || type_b.kind != type_kind::pointer) return true;
    const bool both_variables = root_a.code == op::variable && root_b.code == op::variable;
    // Front ends do not mark buffers Aliased, and engines do bind one buffer twice.
    if (is_buffer(type_a.storage()) && is_buffer(type_b.storage()))
        return !both_variables || !has(root_a.flags | root_b.flags, inst_flags::unaliased);
    if (type_a.storage() != type_b.storage()) return false;
    if (!both_variables) return true;
    switch (type_a.storage()) {
    case spv::storage_class::function:
    case spv::storage_class::private_:
    case spv::storage_class::output: return false;
    case spv::storage_class::workgroup: return ir.info(type_a.element).is(type_flags::block); // Such blocks overlay.
    default: return true;
    }
}

/// Whether the memory operands of a load or store, starting at `mask_at`, ask for more than alignment or caching.
inline bool is_ordered_access(const inst_view& access, u32 mask_at) {
    constexpr u32 aligned = 2, nontemporal = 4;
    return access.count() > mask_at &&
           (!access.arg(mask_at).is_immediate() || (access.arg(mask_at).index() & ~(aligned | nontemporal)));
}

/// Whether every index is a constant within its range.
inline bool is_in_bounds(const ir_module& ir, type_id type, operand_list path) {
    for (const value index : path) {
        if (!ir.is_scalar_constant(index) || ir.constant_bits(index) >= ir.info(type).count) return false;
        type = ir.part_type(type, static_cast<u32>(ir.constant_bits(index)));
    }
    return true;
}

/// Whether a load or access chain is harmless where its branch was not taken. A descriptor never is: it need only be
/// bound if the shader really uses it.
inline bool is_safe_access(const ir_module& ir, const inst_list& body, const inst& access) {
    if (access.code != op::load && access.code != op::access_chain) return false;
    const operand_list args = body.args(access);
    const address place = access.code == op::load ? address_of(body, args[0]) : address{args[0], args.subspan(1)};
    const type_info& pointer = ir.info(ir.def(body, place.root).type);
    if (pointer.kind != type_kind::pointer || mutability_of(ir, body, place.root) != mutability::fixed) return false;
    if (pointer.storage() != spv::storage_class::input && pointer.storage() != spv::storage_class::push_constant)
        return false;
    return is_in_bounds(ir, pointer.element, place.path) &&
           (access.code != op::load || !is_ordered_access(body.view(access), 1));
}

} // namespace shaderkit
