#pragma once

#include <shaderkit/link/stage_interface.hpp>

// Vulkan's "Interface Matching": every input needs an output with the same location, component, type and rate.
// Interpolation and precision may differ, and a vector output may have more lanes, as maintenance4 allows.

namespace shaderkit::linking {

/// Whether types of two modules are declared alike. A length that is still open agrees with any.
inline bool equivalent_types(const ir_module& first, type_id a, const ir_module& second, type_id b, u32& budget) {
    const type_info &x = first.info(a), &y = second.info(b);
    if (budget-- == 0) first.home().fail(error_code::limit_exceeded, "an interface's type has too many parts");
    if (x.kind != y.kind || x.scalar != y.scalar || x.width != y.width) return false;
    const bool is_open = x.kind == type_kind::array && (!x.count || !y.count);
    if (x.count != y.count && !is_open) return false;
    if (x.kind == type_kind::array || x.kind == type_kind::matrix)
        return equivalent_types(first, x.element, second, y.element, budget);
    for (u32 i = 0; x.kind == type_kind::structure && i < x.count; ++i)
        if (!equivalent_types(first, first.part_type(a, i), second, second.part_type(b, i), budget)) return false;
    return true;
}

inline bool equivalent_types(const ir_module& first, type_id a, const ir_module& second, type_id b) {
    u32 budget = 1 << 20; // Structs that share their members can have exponentially many parts.
    return equivalent_types(first, a, second, b, budget);
}

/// For a message: "f32x3", "f32x4[2]", "struct of 3". Lives in scratch memory.
inline std::string_view type_text(const ir_module& ir, type_id type) {
    arena_vector<char> text(ir.home().scratch());
    const auto put = [&](std::string_view before, u32 number, std::string_view after = {}) {
        char digits[12];
        text.append(before);
        text.append({digits, std::to_chars(digits, digits + sizeof digits, number).ptr});
        text.append(after);
    };
    type_id inner = type;
    while (ir.info(inner).kind == type_kind::array) inner = ir.info(inner).element;
    const type_info& shape = ir.info(inner);
    if (shape.kind == type_kind::structure)
        put("struct of ", shape.count);
    else
        put(shape.scalar == scalar_kind::real ? "f" : shape.scalar == scalar_kind::sint ? "i" : "u", shape.width);
    if (shape.kind == type_kind::matrix) put("x", ir.info(shape.element).count);
    if (shape.kind == type_kind::matrix || shape.kind == type_kind::vector) put("x", shape.count);
    for (; type != inner; type = ir.info(type).element) put("[", ir.info(type).count, "]");
    return {text.data(), text.size()};
}

namespace detail {

inline constexpr qualifier rates = qualifier::patch | qualifier::per_primitive;

constexpr std::string_view rate_text(qualifier marks) {
    if (has(marks, qualifier::patch)) return "per patch";
    return has(marks, qualifier::per_primitive) ? "per primitive" : "per vertex";
}

/// Prefers an output of the same rate, since patch variables may reuse the locations of others.
inline u32 find_output(const stage_interface& outputs, const row& wanted) {
    u32 found = no_index;
    for (u32 i = 0; i < outputs.fields.size(); ++i) {
        const row& candidate = outputs.rows[outputs.fields[i].first_row];
        if (candidate.at != wanted.at) continue;
        found = i;
        if ((candidate.marks & rates) == (wanted.marks & rates)) break;
    }
    return found;
}

inline bool feeds(const ir_module& writer, type_id output, const ir_module& reader, type_id input) {
    const type_info &out = writer.info(output), &in = reader.info(input);
    if (out.kind == type_kind::vector && in.kind == type_kind::vector && out.lanes > in.lanes)
        return out.scalar == in.scalar && out.width == in.width;
    return equivalent_types(writer, output, reader, input);
}

} // namespace detail

/// Gives each input field and row its partner, or fails and names the first that has none.
inline void match(stage_interface& outputs, stage_interface& inputs) {
    for (u32 index = 0; index < inputs.fields.size(); ++index) {
        field& input = inputs.fields[index];
        const row& first = inputs.rows[input.first_row];
        const auto mismatch = [&](const auto&... parts) {
            inputs.reject(error_code::invalid_input, input.name, "(location ", first.at.location, ", component ",
                          first.at.component, ") ", parts...);
        };
        input.partner = detail::find_output(outputs, first);
        if (input.partner == no_index) mismatch("matches no output of the ", outputs.owner.name(), " stage");
        field& output = outputs.fields[input.partner];
        const auto differs = [&](std::string_view here, std::string_view there) {
            mismatch("is ", here, ", but ", outputs.owner.name(), " output '", text_of(outputs.ir, output.name),
                     "' is ", there);
        };
        const qualifier output_marks = outputs.rows[output.first_row].marks;
        if ((output_marks & detail::rates) != (first.marks & detail::rates))
            differs(detail::rate_text(first.marks), detail::rate_text(output_marks));
        if (!detail::feeds(outputs.ir, output.type, inputs.ir, input.type))
            differs(type_text(inputs.ir, input.type), type_text(outputs.ir, output.type));
        if (output.partner != no_index) mismatch("overlaps another input");
        output.partner = index;
        for (u32 i = 0; i < (std::min)(input.row_count, output.row_count); ++i) {
            inputs.rows[input.first_row + i].partner = output.first_row + i;
            outputs.rows[output.first_row + i].partner = input.first_row + i;
        }
    }
}

} // namespace shaderkit::linking
