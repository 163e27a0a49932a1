#pragma once

#include <shaderkit/targets/text/global_printer.hpp>
#include <shaderkit/targets/text/literals.hpp>
#include <shaderkit/targets/text/split_samplers.hpp>
#include <shaderkit/targets/wgsl/limits.hpp>
#include <shaderkit/targets/wgsl/reserved_words.hpp>
#include <shaderkit/targets/wgsl/spellings.hpp>

namespace shaderkit::wgsl_text {

using text::numeric_type;

/// WGSL's types and constants.
class printer : public text::global_printer {
public:
    explicit printer(shader& printed)
        : global_printer(printed, printed.options, is_reserved, is_keyword,
                         {.falls_through = false,
                          .has_do_while = false,
                          .has_comma = false,
                          .lists_cases = true,
                          .endless_loop = "loop",
                          .inescapable_loop = "while (true)"}),
          s(printed) {
        for (const own_name& given : printed.own_names) named(given.global) = {given.name, given.members};
    }

    shader& s;
    bool uses_f16 = false, uses_packed_dots = false, passes_parts = false;

    // Types

    void require_number(scalar_kind kind, u32 width) {
        if (const std::string_view missing = shader::missing_number(kind, width); !missing.empty()) s.lacks(missing);
        uses_f16 |= width == 16;
    }

    void put_type(numeric_type type) final {
        static constexpr std::string_view words[][max_lanes] = {{"bool", "vec2<bool>", "vec3<bool>", "vec4<bool>"},
                                                                {"i32", "vec2i", "vec3i", "vec4i"},
                                                                {"u32", "vec2u", "vec3u", "vec4u"},
                                                                {"f32", "vec2f", "vec3f", "vec4f"},
                                                                {"f16", "vec2h", "vec3h", "vec4h"}};
        if (type.kind == scalar_kind::none || type.lanes - 1 >= max_lanes)
            ir.home().fail(error_code::invalid_input, "an operand is not a scalar or vector");
        if (type.width != 32) require_number(type.kind, type.width);
        const bool is_half = type.kind == scalar_kind::real && type.width == 16;
        out << words[static_cast<u32>(type.kind) - !is_half][type.lanes - 1];
    }

    void put_type(type_id type) final {
        const type_info& shape = ir.info(type);
        if (type == s.atomic_uint || type == s.atomic_sint)
            return void(out << (type == s.atomic_uint ? "atomic<u32>" : "atomic<i32>"));
        if (shape.lanes) return put_type({shape.scalar, shape.width, shape.lanes});
        switch (shape.kind) {
        case type_kind::matrix:
            require_number(shape.scalar, shape.width);
            out << "mat" << shape.count << 'x' << u32{ir.info(shape.element).lanes} << (shape.width == 16 ? 'h' : 'f');
            break;
        case type_kind::array:
            if (!shape.count && ir.globals[type.index()].code == op::type_array) refuse_override_length();
            out << "array<", put_type(shape.element);
            if (shape.count) out << ", " << shape.count;
            out << '>';
            break;
        case type_kind::structure: put_name(s.twins.first_of(type).as_value(), "sk_struct_"); break;
        case type_kind::pointer:
            s.lacks(shape.storage() == spv::storage_class::physical_storage_buffer ? "buffer device addresses"
                                                                                   : "variable pointers");
        default: refuse_type(type);
        }
    }

    [[noreturn]] void refuse_override_length() const {
        s.lacks("arrays whose length is an override, but for a workgroup variable's outermost: fix that constant");
    }

    [[noreturn]] void refuse_type(type_id type) const {
        const inst_view declared = ir.globals.view(type.index());
        if (declared.code == op::type_opaque) s.lacks(text::spirv_opcode_name(declared.arg(0).index()));
        if (ir.info(type).kind == type_kind::handle) s.lacks("textures and samplers in variables or structs");
        s.lacks("long vectors, and floats of other encodings");
    }

    void put_declarator(type_id type, inst_flags, std::string_view name) final {
        check_variable_size(ir, type);
        out << "var " << name << ": ", put_type(type);
    }

    void put_initialised(const text::variable_plan::variable& declared) final {
        check_variable_size(ir, declared.type);
        out << (declared.is_constant ? "let " : "var ") << declared.name;
    }

    // Constants

    /// Floats and signed integers go without a suffix, which WGSL reads as `f32` and `i32` wherever it has a choice.
    void put_scalar(numeric_type type, u64 bits, level needed) {
        if (type.kind == scalar_kind::boolean) return void(out << (bits ? "true" : "false"));
        if (type.width != 32) require_number(type.kind, type.width);
        if (type.kind == scalar_kind::uint) return text::put_unsigned(out, bits), void(out << 'u');
        const bool is_negative = bits >> (type.width - 1);
        const u64 infinity = text::infinity_bits(type.width);
        if (type.kind == scalar_kind::real && (bits & infinity) == infinity) return put_non_finite(bits, type.width);
        enclose(is_negative && needed > level::unary, [&] {
            if (type.kind == scalar_kind::sint) return void(out.put_digits(static_cast<std::int32_t>(bits)));
            if (type.width == 16) return text::put_decimal(out, bits, 16), void(out << 'h');
            // The shortest digits of the largest float lie beyond it.
            if (text::has_decimal_form(bits, 32) && (bits & 0x7FFFFFFF) != infinity - 1)
                return text::put_decimal(out, bits, 32);
            text::put_decimal(out, exact_double(static_cast<u32>(bits)), 64);
        });
    }

    /// A constant, spelt out. Anything undefined is zero.
    void put_constant(value constant, scalar_kind kind, level needed) {
        const inst_view given = view(constant);
        const type_info& type = ir.info(given.type);
        const bool is_zero = given.code == op::undef || given.code == op::constant_null;
        if (type.lanes == 1) return put_scalar({kind, type.width, 1}, is_zero ? 0 : ir.constant_bits(constant), needed);
        constexpr u32 most_parts = 32767;
        const bool is_replicated = given.code == op::opaque_global;
        const u32 count = is_zero ? 0 : text::is_splat(ir, given) || (is_replicated && type.lanes) ? 1 : type.count;
        if (count > most_parts || (type.leaves == 0xFFFF && (is_replicated || s.state(constant).is_late)))
            exceed(ir, most_parts, " parts in a constant");
        type.lanes ? put_type({kind, type.width, type.lanes}) : put_type(given.type);
        text::separator comma;
        out << '(';
        for (u32 at = 0; at < count; ++at) {
            constexpr u32 most_nested_leaves = 16;
            const value part = given.arg(is_replicated ? 1 : at);
            out << comma();
            if (ir.is_constant(part) && shape_of(part).leaves <= most_nested_leaves)
                put_constant(part, type.lanes ? kind : shape_of(part).scalar, level::any);
            else if (type.lanes)
                put_as(part, kind);
            else
                put(part);
        }
        out << ')';
    }

    void put_arbitrary(type_id type) final { put(ir.undef(type)); }

protected:
    ~printer() = default;

private:
    /// Without float arithmetic, which may be set to flush denormals.
    static u64 exact_double(u32 bits) {
        const u32 exponent = bits >> 23 & 255, fraction = (bits & 0x7FFFFF) | (exponent ? 0x800000 : 0);
        const int top = static_cast<int>(std::bit_width(fraction)) - 1;
        const u64 scale = u64{(std::max)(exponent, u32{1})} + 1023 - 127 - 23 + static_cast<u32>(top);
        return u64{bits >> 31} << 63 | scale << 52 | (u64{fraction} << (52 - top) & ((u64{1} << 52) - 1));
    }

    void put_non_finite(u64 bits, u32 width) {
        add_helper([&] { out << float_helper; });
        if (width == 16) out << "f16(", bits = (bits & 0x8000) << 16 | 0x7F800000 | (bits & 0x3FF) << 13;
        out << "sk_float(", text::put_unsigned(out, bits), out << (width == 16 ? "u))" : "u)");
    }
};

} // namespace shaderkit::wgsl_text
