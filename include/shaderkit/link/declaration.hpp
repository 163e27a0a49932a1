#pragma once

#include <shaderkit/ir/names.hpp>

namespace shaderkit::linking {

enum class qualifier : u16 {
    none = 0,
    flat = 1 << 0,
    no_perspective = 1 << 1,
    centroid = 1 << 2,
    sample = 1 << 3,
    per_vertex = 1 << 4,
    per_primitive = 1 << 5,
    patch = 1 << 6,
    invariant = 1 << 7,
    relaxed = 1 << 8,
};
SHADERKIT_BIT_SET(qualifier, u16)

struct qualifier_spelling {
    qualifier mark;
    spv::decoration decoration;
};

inline constexpr qualifier_spelling qualifier_spellings[] = {
    {qualifier::flat, spv::decoration::flat},
    {qualifier::no_perspective, spv::decoration::no_perspective},
    {qualifier::centroid, spv::decoration::centroid},
    {qualifier::sample, spv::decoration::sample},
    {qualifier::per_vertex, spv::decoration::per_vertex_khr},
    {qualifier::per_primitive, spv::decoration::per_primitive_ext},
    {qualifier::patch, spv::decoration::patch},
    {qualifier::invariant, spv::decoration::invariant},
    {qualifier::relaxed, spv::decoration::relaxed_precision},
};

/// What the notes say of a stage variable, or of one member of a struct.
struct declaration {
    u32 location = no_index, component = no_index, built_in = no_index;
    qualifier marks = qualifier::none;
    bool has_offset = false;
    /// Has a decoration that a moved variable would lose, such as a stream or PerViewNV.
    bool is_special = false;
    std::span<const u32> name;

    declaration(const ir_module& ir, u32 notes, u32 member = no_index) {
        const bool of_member = member != no_index;
        for (; notes; notes = ir.notes[notes].next) {
            const spv::opcode opcode = ir.notes[notes].opcode;
            const std::span<const u32> words = ir.words(ir.notes[notes]);
            if (words.size() <= of_member || (of_member && words[0] != member)) continue;
            if (opcode == (of_member ? spv::op_member_name : spv::op_name)) name = words.subspan(of_member);
            if (opcode == (of_member ? spv::op_member_decorate : spv::op_decorate))
                add(spv::decoration{words[of_member]}, words.back());
        }
    }

private:
    void add(spv::decoration kind, u32 operand) {
        for (const qualifier_spelling& known : qualifier_spellings)
            if (known.decoration == kind) return void(marks |= known.mark);
        switch (kind) {
        case spv::decoration::location: location = operand; break;
        case spv::decoration::component: component = operand; break;
        case spv::decoration::built_in: built_in = operand; break;
        case spv::decoration::offset: has_offset = true; break;
        case spv::decoration::stream: is_special |= operand != 0; break;
        case spv::decoration::xfb_buffer: // Without an Offset nothing is captured.
        case spv::decoration::xfb_stride:
        case spv::decoration::row_major:
        case spv::decoration::col_major:
        case spv::decoration::matrix_stride: break;
        default: is_special = true;
        }
    }
};

/// A name for a message. Lives in scratch memory.
inline std::string_view text_of(const ir_module& ir, std::span<const u32> name) {
    arena_vector<char> text(ir.home().scratch());
    while (const char next = spv::string_char(name, text.size())) text.push_back(next);
    return text.empty() ? "(unnamed)" : std::string_view(text.data(), text.size());
}

/// What a variable holds, without the arrays around it.
inline type_id innermost_type(const ir_module& ir, value variable) {
    type_id type = ir.info(ir.global(variable).type).element;
    while (ir.info(type).kind == type_kind::array) type = ir.info(type).element;
    return type;
}

/// Calls `visit` with the declarations of a variable and, if it is a block or struct, of that and its members.
template <class Visit>
void for_each_declaration(const ir_module& ir, value variable, Visit&& visit) {
    constexpr u32 most_members = 1024;
    visit(declaration(ir, ir.global(variable).notes));
    const type_id type = innermost_type(ir, variable);
    if (ir.info(type).kind != type_kind::structure) return;
    const u32 notes = ir.globals[type.index()].notes;
    visit(declaration(ir, notes));
    for (u32 member = 0; member < (std::min)(ir.info(type).count, most_members); ++member)
        visit(declaration(ir, notes, member));
}

} // namespace shaderkit::linking
