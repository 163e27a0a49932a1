#pragma once

#include <shaderkit/ir/module.hpp>

namespace shaderkit {

inline void ir_module::describe_scalar(type_info& described, scalar_kind kind, u32 width) const {
    described.kind = type_kind::scalar;
    described.scalar = kind;
    described.width = static_cast<u8>(width);
    described.lanes = 1;
    const u32 arithmetic = kind == scalar_kind::real ? float_widths_ : integer_widths_;
    if (kind != scalar_kind::boolean && !(arithmetic & width)) described.flags |= type_flags::storage_only;
}

inline void ir_module::describe_part(type_info& whole, type_id part) const {
    const type_info& inner = info(part);
    if (u32{inner.depth} + inner.is_aggregate() == limits::type_nesting)
        home_->fail(error_code::limit_exceeded, "types nest deeper than the limit of ", limits::type_nesting);
    whole.flags |= inner.flags;
    whole.depth = (std::max)(whole.depth, static_cast<u8>(inner.depth + inner.is_aggregate()));
}

inline type_flags ir_module::decoration_flags(u32 list) const {
    type_flags flags = type_flags::none;
    for (; list; list = notes[list].next) {
        const note& entry = notes[list];
        if (entry.opcode != spv::op_decorate && entry.opcode != spv::op_member_decorate) continue;
        switch (spv::decoration{words(entry)[entry.opcode == spv::op_member_decorate]}) {
        case spv::decoration::volatile_:
        case spv::decoration::coherent: flags |= type_flags::has_volatile; break;
        case spv::decoration::buffer_block: flags |= type_flags::buffer_block; break;
        case spv::decoration::block: flags |= type_flags::block; break;
        default: break;
        }
    }
    return flags;
}

inline void ir_module::describe_type(type_id type) {
    const inst_view declared = globals.view(type.index());
    const auto saturated = [](u64 count) { return static_cast<u16>((std::min)(count, u64{0xFFFF})); };
    type_info described;
    const auto holds = [&](type_kind kind, value element, u32 count) {
        described.kind = kind;
        described.element = type_id(element);
        described.count = count;
        describe_part(described, described.element);
        return info(described.element);
    };

    switch (declared.code) {
    case op::type_void: described.kind = type_kind::void_; break;
    case op::type_function: described.kind = type_kind::function; break;
    case op::type_bool: describe_scalar(described, scalar_kind::boolean, 1); break;
    case op::type_int:
        describe_scalar(described, declared.arg(1).index() ? scalar_kind::sint : scalar_kind::uint,
                        declared.arg(0).index());
        break;
    case op::type_float:
        if (declared.count() > 1)
            described.kind = type_kind::foreign; // An encoding other than IEEE's.
        else
            describe_scalar(described, scalar_kind::real, declared.arg(0).index());
        break;
    case op::type_vector:
    case op::type_matrix: {
        const bool is_vector = declared.code == op::type_vector;
        const u32 count = declared.arg(1).index();
        const type_info part = holds(is_vector ? type_kind::vector : type_kind::matrix, declared.arg(0), count);
        if (!part.lanes || count == 1 || count > max_lanes) {
            described.kind = type_kind::foreign;
            described.count = 0;
            break;
        }
        described.scalar = part.scalar;
        described.width = part.width;
        described.lanes = is_vector ? static_cast<u8>(count) : 0;
        break;
    }
    case op::type_array:
    case op::type_runtime_array: {
        const bool sized = declared.code == op::type_array && is_scalar_constant(declared.arg(1));
        const u64 length = sized ? (std::min)(constant_bits(declared.arg(1)), u64{no_index}) : 0;
        const type_info part = holds(type_kind::array, declared.arg(0), static_cast<u32>(length));
        described.leaves = sized ? saturated(length * part.leaves) : 0xFFFF;
        if (!sized) described.flags |= type_flags::unsized;
        break;
    }
    case op::type_struct:
        described.kind = type_kind::structure;
        described.count = declared.count();
        described.flags = decoration_flags(declared.extras.notes);
        described.leaves = declared.args.empty() ? 1 : 0;
        for (const value member : declared.args) {
            describe_part(described, type_id(member));
            described.leaves = saturated(u64{described.leaves} + info(type_id(member)).leaves);
        }
        break;
    case op::type_pointer:
        described.kind = type_kind::pointer;
        described.count = declared.arg(0).index();
        described.element = type_id(declared.arg(1));
        if (described.storage() != spv::storage_class::physical_storage_buffer)
            described.flags = type_flags::has_handle;
        break;
    default: {
        const u32 opcode = declared.code == op::type_opaque ? declared.arg(0).index() : 0;
        if (opcode == spv::op_type_cooperative_matrix_khr || opcode == spv::op_type_cooperative_matrix_nv ||
            opcode == spv::op_type_vector_id_ext) {
            holds(type_kind::foreign, declared.arg(1), 0);
        } else if (opcode == spv::op_type_tensor_layout_nv || opcode == spv::op_type_tensor_view_nv) {
            described.kind = type_kind::foreign;
        } else {
            described.kind = type_kind::handle;
            described.flags = type_flags::has_handle;
        }
    }
    }
    types_[type.index()] = described;
}

} // namespace shaderkit
