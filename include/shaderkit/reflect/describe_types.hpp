#pragma once

// Describes types and their layouts. It runs after the job, so it may use the heap and cannot fail.

#include <shaderkit/ir/names.hpp>
#include <shaderkit/reflect/reflection.hpp>

namespace shaderkit::reflecting {

inline std::string text_of(std::span<const u32> words) {
    std::size_t length = words.empty() ? 0 : (words.size() - 1) * 4;
    while (spv::string_char(words, length)) ++length;
    std::string text(length, '\0');
    for (std::size_t at = 0; at < length; ++at) text[at] = spv::string_char(words, at);
    return text;
}

inline base_type base_of(scalar_kind kind) {
    switch (kind) {
    case scalar_kind::boolean: return base_type::boolean;
    case scalar_kind::sint: return base_type::sint;
    case scalar_kind::uint: return base_type::uint;
    case scalar_kind::real: return base_type::real;
    default: return base_type::opaque;
    }
}

inline u32 decoration_or(const ir_module& ir, u32 notes, spv::decoration kind, u32 otherwise) {
    const std::span<const u32> words = ir.find_decoration(notes, kind);
    return words.size() > 1 ? words[1] : otherwise;
}

inline void apply(stage_slot& slot, spv::decoration kind, u32 operand) {
    switch (kind) {
    case spv::decoration::location: slot.location = operand; break;
    case spv::decoration::component: slot.component = operand; break;
    case spv::decoration::index: slot.index = operand; break;
    case spv::decoration::built_in: slot.built_in = operand; break;
    case spv::decoration::flat: slot.flat = true; break;
    case spv::decoration::no_perspective: slot.no_perspective = true; break;
    case spv::decoration::centroid: slot.centroid = true; break;
    case spv::decoration::sample: slot.sample = true; break;
    case spv::decoration::patch: slot.patch = true; break;
    case spv::decoration::per_primitive_ext: slot.per_primitive = true; break;
    case spv::decoration::per_vertex_khr: slot.per_vertex = true; break;
    default: break;
    }
}

inline void apply(struct_member& member, spv::decoration kind, u32 operand) {
    switch (kind) {
    case spv::decoration::offset: member.offset = operand; break;
    case spv::decoration::matrix_stride: member.matrix_stride = operand; break;
    case spv::decoration::row_major: member.row_major = true; break;
    case spv::decoration::non_writable: member.readonly = true; break;
    case spv::decoration::non_readable: member.writeonly = true; break;
    default: apply(static_cast<stage_slot&>(member), kind, operand);
    }
}

class type_describer {
public:
    /// `defaults` has, for each global, the constant that it is unless specialised.
    type_describer(const ir_module& ir, std::span<const value> defaults, std::vector<struct_type>& structs)
        : ir_(ir), defaults_(defaults), structs_(structs), numbers_(ir.globals.size(), no_slot) {}

    extent extent_of(value number) const {
        if (!number.is_global() || ir_.is_global(number, op::literal)) return {ir_.literal_word(number)};
        const value known = defaults_[number.index()];
        const u64 size = ir_.is_scalar_constant(known) ? ir_.constant_bits(known) : 0;
        return {static_cast<u32>((std::min)(size, u64{no_slot})), !ir_.is_scalar_constant(number),
                decoration_or(ir_, ir_.global(number).notes, spv::decoration::spec_id, no_slot)};
    }

    type_id without_arrays(type_id type) const {
        while (ir_.info(type).kind == type_kind::array) type = ir_.info(type).element;
        return type;
    }

    /// A struct that it holds is complete on return; one that it only points to, after `finish`.
    data_type describe(type_id type) {
        data_type described;
        for (; ir_.info(type).kind == type_kind::array; type = ir_.info(type).element) {
            const inst_view array = ir_.globals.view(type.index());
            described.dimensions.push_back({array.code == op::type_array ? extent_of(array.arg(1)) : extent{},
                                            decoration_or(ir_, array.extras.notes, spv::decoration::array_stride, 0)});
        }
        const type_info& shape = ir_.info(type);
        described.base = base_of(shape.scalar);
        described.bits = shape.width;
        switch (shape.kind) {
        case type_kind::vector: described.rows = shape.count; break;
        case type_kind::matrix:
            described.rows = ir_.info(shape.element).count;
            described.columns = shape.count;
            break;
        case type_kind::structure:
            described.base = base_type::structure;
            described.structure = number_of(type);
            complete(described.structure);
            break;
        case type_kind::pointer:
            if (ir_.info(shape.element).kind == type_kind::structure) described.structure = number_of(shape.element);
            [[fallthrough]];
        case type_kind::handle:
            if (shape.kind == type_kind::handle && !is_opaque_type(type, spv::op_type_untyped_pointer_khr)) break;
            described.base = base_type::address;
            described.bits = 64;
            break;
        case type_kind::foreign: describe_foreign(type, described); break;
        default: break;
        }
        return described;
    }

    void finish() {
        for (u32 number = 0; number < structs_.size(); ++number) complete(number);
    }

    bool is_opaque_type(type_id type, spv::opcode opcode) const {
        const inst_view declared = ir_.globals.view(type.index());
        return declared.code == op::type_opaque && declared.arg(0).index() == opcode;
    }

private:
    u32 number_of(type_id structure) {
        u32& number = numbers_[structure.index()];
        if (number == no_slot) {
            number = static_cast<u32>(structs_.size());
            structs_.emplace_back();
            pending_.push_back(structure);
        }
        return number;
    }

    /// Long vectors, and floats that are not IEEE's, still have a size.
    void describe_foreign(type_id type, data_type& described) const {
        inst_view declared = ir_.globals.view(type.index());
        const bool by_id = is_opaque_type(type, spv::op_type_vector_id_ext) && declared.count() > 2;
        if (declared.code == op::type_vector || by_id) {
            described.rows = extent_of(declared.arg(1u + by_id)).size;
            const type_id lane = ir_.info(type).element;
            described.base = base_of(ir_.info(lane).scalar);
            declared = ir_.globals.view(lane.index());
        }
        if (declared.code == op::type_float || declared.code == op::type_int)
            described.bits = static_cast<u8>(declared.arg(0).index());
    }

    /// Recurses only as deep as types nest, which is limited.
    void complete(u32 number) {
        const type_id type = std::exchange(pending_[number], {});
        if (!type) return;
        const inst_view declared = ir_.globals.view(type.index());
        struct_type made;
        made.members.resize(declared.count());
        for (u32 at = declared.extras.notes; at; at = ir_.notes[at].next) {
            const spv::opcode opcode = ir_.notes[at].opcode;
            const std::span<const u32> words = ir_.words(ir_.notes[at]);
            if (opcode == spv::op_name) made.name = text_of(words);
            if (words.size() < 2 || words[0] >= declared.count()) continue;
            if (opcode == spv::op_member_name) made.members[words[0]].name = text_of(words.subspan(1));
            if (opcode == spv::op_member_decorate)
                apply(made.members[words[0]], spv::decoration{words[1]}, words.back());
        }
        for (u32 i = 0, last_offset = 0; i < declared.count(); ++i) {
            struct_member& member = made.members[i];
            member.type = describe(type_id(declared.arg(i)));
            if (member.offset == no_slot) continue;
            member.size = size_of(member);
            // Not the greatest end: HLSL puts a member in the padding after an array's last element.
            if (member.offset < last_offset) continue;
            last_offset = member.offset;
            made.size = member.offset + member.size;
        }
        structs_[number] = std::move(made);
    }

    u64 size_of(const struct_member& member) const {
        const data_type& type = member.type;
        if (!type.dimensions.empty()) return u64{type.dimensions[0].size} * type.dimensions[0].stride;
        if (type.base == base_type::structure) return structs_[type.structure].size;
        if (type.columns > 1) return u64{member.matrix_stride} * (member.row_major ? type.rows : type.columns);
        return u64{type.rows} * (type.base == base_type::boolean ? 32 : type.bits) / 8;
    }

    const ir_module& ir_;
    std::span<const value> defaults_;
    std::vector<struct_type>& structs_;
    std::vector<u32> numbers_;     ///< By global.
    std::vector<type_id> pending_; ///< By number; none once complete.
};

} // namespace shaderkit::reflecting
