#pragma once

#include <shaderkit/ir/module.hpp>
#include <shaderkit/ir/text/spelling.hpp>

namespace shaderkit::text {

/// The name and decorations of a global or of a struct's member. An absent number is `no_index`.
struct decorations {
    std::span<const u32> name;
    u32 location = no_index, component = no_index, index = no_index, built_in = no_index, spec_id = no_index;
    u32 set = no_index, binding = no_index, attachment = no_index;
    u32 offset = no_index, array_stride = no_index, matrix_stride = no_index;
    u32 stream = no_index, xfb_buffer = no_index, xfb_stride = no_index;
    u64 marks = 0;

    static constexpr u64 mark_of(spv::decoration kind) {
        using enum spv::decoration;
        constexpr u32 core_count = 48;
        if (static_cast<u32>(kind) < core_count) return u64{1} << static_cast<u32>(kind);
        u64 mark = u64{1} << core_count;
        for (const spv::decoration known :
             {per_primitive_ext, per_vertex_khr, explicit_interp_amd, passthrough_nv, per_view_nv, per_task_nv}) {
            if (known == kind) return mark;
            mark <<= 1;
        }
        return 0;
    }

    /// Those that change what a variable means, and that no text target states.
    static constexpr bool is_unsupported(spv::decoration kind) {
        using enum spv::decoration;
        return kind == override_coverage_nv || kind == viewport_relative_nv || kind == secondary_viewport_relative_nv ||
               kind == bank_nv || kind == member_offset_nv || kind == hit_object_shader_record_buffer_nv ||
               kind == hit_object_shader_record_buffer_ext || (kind >= bindless_sampler_nv && kind <= bound_image_nv);
    }

    bool has(spv::decoration kind) const { return marks & mark_of(kind); }
    bool is(spv::built_in which) const { return built_in == static_cast<u32>(which); }

    void add(spv::decoration kind, u32 operand) {
        marks |= mark_of(kind);
        switch (kind) {
        case spv::decoration::location: location = operand; break;
        case spv::decoration::component: component = operand; break;
        case spv::decoration::index: index = operand; break;
        case spv::decoration::built_in: built_in = operand; break;
        case spv::decoration::spec_id: spec_id = operand; break;
        case spv::decoration::descriptor_set: set = operand; break;
        case spv::decoration::binding: binding = operand; break;
        case spv::decoration::input_attachment_index: attachment = operand; break;
        case spv::decoration::offset: offset = operand; break;
        case spv::decoration::array_stride: array_stride = operand; break;
        case spv::decoration::matrix_stride: matrix_stride = operand; break;
        case spv::decoration::stream: stream = operand; break;
        case spv::decoration::xfb_buffer: xfb_buffer = operand; break;
        case spv::decoration::xfb_stride: xfb_stride = operand; break;
        default: break;
        }
    }
};

/// Reads each global's notes once, when first asked. What it returns lives as long as the module.
class decoration_table {
public:
    explicit decoration_table(const ir_module& ir) : ir_(ir), known_(ir.home().module_memory()) {}

    const decorations& of(value global) { return *find(global.index()); }
    const decorations& of(type_id type) { return *find(type.index()); }
    const decorations& of_member(type_id structure, u32 member) { return find(structure.index())[1 + member]; }

private:
    static constexpr decorations none{};

    const decorations* find(u32 global) {
        if (!ir_.globals[global].notes && ir_.globals[global].code != op::type_struct) return &none;
        return global < known_.size() && known_[global] ? known_[global] : read(global);
    }

    SHADERKIT_NOINLINE const decorations* read(u32 global) {
        const inst& owner = ir_.globals[global];
        const u32 members = owner.code == op::type_struct ? owner.count : 0;

        decorations* const found = arena_vector<decorations>(ir_.home().module_memory(), 1 + members).data();
        for (u32 list = owner.notes; list; list = ir_.notes[list].next) {
            const spv::opcode opcode = ir_.notes[list].opcode;
            std::span<const u32> words = ir_.words(ir_.notes[list]);
            const bool is_member = opcode == spv::op_member_name || opcode == spv::op_member_decorate;
            if (words.size() <= is_member || (is_member && words[0] >= members)) continue;
            decorations& target = found[is_member ? 1 + words[0] : 0];
            words = words.subspan(is_member);
            if (opcode == spv::op_name || opcode == spv::op_member_name) target.name = words;
            if (opcode != spv::op_decorate && opcode != spv::op_member_decorate) continue;
            if (decorations::is_unsupported(spv::decoration{words[0]}))
                ir_.home().fail(error_code::unsupported, "text output lacks the decoration ",
                                name_of(spv::decoration_names, words[0]));
            target.add(spv::decoration{words[0]}, words.back());
        }
        if (global >= known_.size()) known_.resize(ir_.globals.size(), nullptr);
        return known_[global] = found;
    }

    const ir_module& ir_;
    arena_vector<const decorations*> known_;
};

/// A type without the arrays around it.
inline type_id without_arrays(const ir_module& ir, type_id type) {
    while (ir.info(type).kind == type_kind::array) type = ir.info(type).element;
    return type;
}

/// The same arrays around another type.
inline type_id with_innermost(ir_module& ir, type_id type, type_id innermost) {
    if (ir.info(type).kind != type_kind::array) return innermost;
    const inst_view array = ir.globals.view(type.index());
    const value args[] = {with_innermost(ir, ir.info(type).element, innermost).as_value(), array.args.back()};
    return type_id(ir.intern(array.code, {}, operand_list(args, array.count())));
}

} // namespace shaderkit::text
