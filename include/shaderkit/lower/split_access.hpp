#pragma once

// Loads and stores of structs, arrays and matrices, one scalar or vector at a time.

#include <shaderkit/lower/access_operands.hpp>
#include <shaderkit/lower/lanes.hpp>

namespace shaderkit {

/// The memory operands of an access, to be given to the loads and stores of its parts.
class part_access {
public:
    part_access() = default;

    /// For a load or a store, or for the pointer that is operand `side` of a copy.
    explicit part_access(const inst_view& access, u32 side = 0) : whole_(lowering::access_operands::of(access, side)) {}

    bool is_understood() const { return whole_.is_understood(); }

    /// These two are valid until the next call of either.
    inst_view as_load(builder& b, value pointer) {
        return view(b, op::load, b.shape_of(pointer).element, {pointer}, whole_.mask & ~memory_operand::available);
    }
    inst_view as_store(builder& b, value pointer, value stored) {
        return view(b, op::store, {}, {pointer, stored}, whole_.mask & ~memory_operand::visible);
    }

private:
    inst_view view(builder& b, op code, type_id type, std::initializer_list<value> first, u32 mask) {
        value* end = std::copy(first.begin(), first.end(), args_);
        if (mask) *end++ = value::immediate(mask);
        if (mask & memory_operand::aligned) {
            // Every layout aligns a part to its scalars, and promises no more.
            const type_info& part = b.ir.info(b.shape_of(args_[0]).element);
            *end++ = b.ir.literal(
                (std::min)(whole_.alignment, part.kind == type_kind::pointer ? 8 : (std::max)(part.width / 8u, 1u)));
        }
        if (mask & (memory_operand::available | memory_operand::visible)) *end++ = whole_.scope;
        return {code, type, {args_, end}, b.ambient};
    }

    lowering::access_operands whole_;
    value args_[5];
};

inline bool has_parts(const type_info& type) {
    return type.kind == type_kind::array || (type.count && (type.is_aggregate() || type.kind == type_kind::matrix));
}

inline value part_pointer(builder& b, value pointer, value index) {
    const inst_view base = b.view(pointer);
    const type_info whole = b.ir.info(base.type);
    const u32 member = b.ir.is_scalar_constant(index) ? static_cast<u32>(b.ir.constant_bits(index)) : 0;
    const type_id type = b.ir.pointer_type(whole.storage(), b.ir.part_type(whole.element, member));
    value args[16] = {pointer};
    const bool extends = base.code == op::access_chain && base.count() < std::size(args);
    value* end = extends ? std::copy(base.args.begin(), base.args.end(), args) : args + 1;
    *end++ = index;
    return b.emit(
        {op::access_chain, type, {args, end}, {base.extras.flags & inst_flags::non_uniform, 0, b.ambient.location}});
}

inline value part_pointer(builder& b, value pointer, u32 index) {
    return part_pointer(b, pointer, b.ir.uint_constant(index));
}

/// `type` may differ from the pointer's target in its decorations.
inline value load_parts(builder& b, value pointer, type_id type, part_access access) {
    if (!has_parts(b.ir.info(type))) return b.emit(access.as_load(b, pointer));
    arena_vector<value> parts(b.ir.home().scratch(), b.ir.info(type).count);
    for (u32 i = 0; i < parts.size(); ++i)
        parts[i] = load_parts(b, part_pointer(b, pointer, i), b.ir.part_type(type, i), access);
    return b.emit(op::construct, type, parts);
}

inline void store_parts(builder& b, value pointer, value stored, part_access access) {
    const type_info type = b.shape_of(stored);
    if (!has_parts(type)) return void(b.emit(access.as_store(b, pointer, stored)));
    for (u32 i = 0; i < type.count; ++i) {
        const value part = part_of(b, stored, i);
        store_parts(b, part_pointer(b, pointer, i), part, access);
    }
}

} // namespace shaderkit
