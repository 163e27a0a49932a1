#pragma once

#include <shaderkit/targets/glsl/polyfills.hpp>
#include <shaderkit/targets/glsl/reserved_words.hpp>
#include <shaderkit/targets/glsl/shader.hpp>
#include <shaderkit/targets/text/function_printer.hpp>
#include <shaderkit/targets/text/image_operands.hpp>

namespace shaderkit::glsl_text {

using text::numeric_type;

/// A built-in that the code mentions, for those that need redeclaring.
struct built_in_use {
    spv::built_in which;
    value variable;
    type_id type;
    const decorations* notes;
    bool is_indexed_dynamically = false;
};

/// GLSL's types and constants. Whatever global the text mentions goes on a list, to be declared afterwards.
class printer : public text::function_printer {
public:
    explicit printer(shader& printed)
        : function_printer(printed.ir, printed.notes, printed.options,
                           printed.language.is_vulkan ? is_reserved<true> : is_reserved<false>),
          s(printed), undeclared(memory()), built_ins(memory()),
          member_names_(memory(), printed.language.is_vulkan ? is_keyword<true> : is_keyword<false>) {}

    shader& s;
    arena_vector<value> undeclared;
    arena_vector<built_in_use> built_ins;
    bool uses_base_vertex = false, uses_base_instance = false;

    void require(const feature& wanted) { s.language.require(wanted); }

    void need(value global) {
        if (!std::exchange(s.state(global).is_needed, true) && !s.state(global).is_implicit)
            undeclared.push_back(global);
    }

    /// Marks a global as needed and prints its name, which is `fallback` and a number if it has none.
    void put_name(value global, std::string_view fallback) {
        need(global);
        std::string_view& name = s.state(global).name;
        if (name.empty()) name = names.keep(s.options.minify ? "sk_" : fallback, ++unnamed_globals_);
        out << name;
    }

    // Types

    void put_type(numeric_type type) final {
        if (type.width != 32 && type.kind != scalar_kind::boolean) return put_sized_type(type);
        static constexpr std::string_view words[][max_lanes] = {{"bool", "bvec2", "bvec3", "bvec4"},
                                                                {"int", "ivec2", "ivec3", "ivec4"},
                                                                {"uint", "uvec2", "uvec3", "uvec4"},
                                                                {"float", "vec2", "vec3", "vec4"}};
        if (type.kind == scalar_kind::none || type.lanes - 1 >= max_lanes)
            ir.home().fail(error_code::invalid_input, "an operand is not a scalar or vector");
        out << words[static_cast<u32>(type.kind) - 1][type.lanes - 1];
    }

    void put_type(type_id type) final {
        const type_info& shape = ir.info(type);
        if (shape.lanes) return put_type({shape.scalar, shape.width, shape.lanes});
        switch (shape.kind) {
        case type_kind::void_: out << "void"; break;
        case type_kind::matrix:
            require_width(shape.scalar, shape.width);
            out << (shape.width == 32 ? "mat" : shape.width == 64 ? "dmat" : "f16mat") << shape.count;
            if (ir.info(shape.element).lanes != shape.count) out << 'x' << u32{ir.info(shape.element).lanes};
            break;
        case type_kind::array: put_type(text::without_arrays(ir, type)), put_dimensions(type); break;
        case type_kind::structure: put_name(s.twins.first_of(type).as_value(), "sk_struct_"); break;
        case type_kind::pointer:
            if (shape.storage() != spv::storage_class::physical_storage_buffer) refuse("GLSL lacks variable pointers");
            if (!std::exchange(s.state(shape.element).is_referenced, true)) need(type.as_value());
            out << s.state(shape.element).block_name;
            break;
        default: put_opaque_type(type);
        }
    }

    void put_dimensions(type_id type) {
        for (u32 depth = 0; ir.info(type).kind == type_kind::array; type = ir.info(type).element, ++depth) {
            if (depth == 1) require(features::arrays_of_arrays);
            const inst_view array = ir.globals.view(type.index());
            out << '[';
            if (ir.info(type).count)
                out << ir.info(type).count;
            else if (array.code == op::type_array)
                put_as_word(array.arg(1));
            out << ']';
        }
    }

    /// Handles have no default precision in GLSL ES.
    void put_precision(type_id type, bool is_relaxed) {
        const type_info& shape = ir.info(type);
        const bool is_image = is_image_type(type);
        if (is_relaxed && s.uses_mediump && (is_image || shape.width == 32))
            out << "mediump ";
        else if (is_image && s.language.is_es)
            out << "highp ";
    }

    void put_declarator(type_id type, inst_flags flags, std::string_view name) final {
        const type_id inner = text::without_arrays(ir, type);
        if (ir.info(inner).is(type_flags::has_handle) && ir.info(inner).kind != type_kind::pointer &&
            (ir.globals[inner.index()].code != op::type_opaque ||
             ir.globals.arg(inner.index(), 0).index() == spv::op_type_acceleration_structure_khr))
            refuse("GLSL cannot keep an image, a sampler or an acceleration structure in a variable");
        if (has(flags, inst_flags::precise) && ir.info(inner).scalar == scalar_kind::real)
            require(features::precise), out << "precise ";
        put_typed_name(type, has(flags, inst_flags::relaxed), name);
    }

    void put_typed_name(type_id type, bool is_relaxed, std::string_view name) {
        const type_id inner = text::without_arrays(ir, type);
        if (is_relaxed || s.language.is_es) put_precision(inner, is_relaxed);
        put_type(inner);
        out << ' ' << name;
        if (inner != type) put_dimensions(type);
    }

    bool is_image_type(type_id type) const {
        const op code = ir.globals[type.index()].code;
        return code == op::type_image || code == op::type_sampled_image;
    }

    std::string_view member_name(type_id structure, u32 member) final {
        structure = s.twins.first_of(structure);
        global_state& state = s.state(structure);
        if (!state.members) {
            arena_vector<std::string_view> members(memory(), ir.info(structure).count);
            const text::identifier_table::scope scope = member_names_.open_scope();
            for (u32 at = 0; at < members.size(); ++at)
                members[at] = member_names_.claim(notes.of_member(structure, at).name);
            member_names_.close_scope(scope);
            state.members = members.data();
        }
        return state.members[member];
    }

    // Constants

    void put_scalar(numeric_type type, u64 bits, level needed) {
        if (type.kind == scalar_kind::boolean) return void(out << (bits ? "true" : "false"));
        if (type.width < 32) {
            put_type({type.kind, type.width, 1});
            const u32 unused = 64 - type.width;
            if (type.kind == scalar_kind::sint)
                bits = static_cast<u32>(static_cast<std::int64_t>(bits << unused) >> unused);
            return enclose(true, [&] {
                put_scalar({type.kind, 32, 1}, type.kind == scalar_kind::real ? widened_half(bits) : bits, level::any);
            });
        }
        const bool is_wide = type.width == 64, is_negative = bits >> (type.width - 1);
        if (is_wide) require_width(type.kind, 64);
        if (type.kind == scalar_kind::uint) return text::put_unsigned(out, bits), void(out << (is_wide ? "ul" : "u"));
        if (type.kind == scalar_kind::real && !text::has_decimal_form(bits, type.width)) {
            out << (is_wide ? "packDouble2x32(uvec2(" : "uintBitsToFloat(");
            text::put_unsigned(out, bits & 0xFFFFFFFF);
            if (is_wide) out << "u, ", text::put_unsigned(out, bits >> 32);
            return void(out << (is_wide ? "u))" : "u)"));
        }
        const u64 magnitude = is_negative ? (0 - bits) & (~u64{0} >> (64 - type.width)) : bits;
        const bool is_lowest =
            type.kind == scalar_kind::sint && is_negative && magnitude == bits; // Its magnitude is no literal.
        enclose(is_lowest || (is_negative && needed > level::unary), [&] {
            if (type.kind == scalar_kind::real)
                return text::put_decimal(out, bits, type.width), void(out << (is_wide ? "lf" : ""));
            (out << (is_negative ? "-" : "")).put_digits(magnitude - is_lowest)
                << (is_wide ? "l" : "") << (is_lowest ? " - 1" : "");
        });
    }

    /// A constant, spelt out. Anything undefined is zero.
    void put_constant(value constant, scalar_kind kind, level needed) {
        const inst_view given = view(constant);
        const type_info& type = ir.info(given.type);
        if (given.code == op::undef || given.code == op::constant_null) return put_zero(given.type, kind);
        if (type.lanes == 1) return put_scalar({kind, type.width, 1}, ir.constant_bits(constant), needed);
        if (type.lanes)
            put_type({kind, type.width, type.lanes});
        else
            put_type(given.type);
        const bool is_replicated = given.code == op::opaque_global;
        const u32 count = text::is_splat(ir, given)   ? 1
                          : !is_replicated            ? given.count()
                          : type.lanes || !type.count ? 1
                                                      : type.count;
        if (count > 0xFFFF && is_replicated)
            ir.home().fail(error_code::limit_exceeded, "a constant would have over 65,535 parts");
        text::separator comma;
        out << '(';
        for (u32 at = 0; at < count; ++at) {
            constexpr u32 most_nested_leaves = 16;
            const value part = given.arg(is_replicated ? 1 : at);
            out << comma();
            if (ir.is_undef(part) || (ir.is_constant(part) && shape_of(part).leaves <= most_nested_leaves))
                put_constant(part, type.lanes ? kind : shape_of(part).scalar, level::any);
            else
                put(part);
        }
        out << ')';
    }

    void put_zero(type_id type, scalar_kind kind) {
        const type_info& shape = ir.info(type);
        if (shape.lanes == 1) return put_scalar({kind, shape.width, 1}, 0, level::any);
        if (shape.is(type_flags::unsized))
            refuse("GLSL cannot zero an array whose length is a specialisation constant");
        if (shape.leaves == 0xFFFF)
            ir.home().fail(error_code::limit_exceeded, "a constant would have over 65,534 parts");
        if (shape.lanes)
            put_type({kind, shape.width, shape.lanes});
        else
            put_type(type);
        text::separator comma;
        out << '(';
        for (u32 at = 0; shape.is_aggregate() && at < shape.count; ++at)
            out << comma(), put_zero(ir.part_type(type, at), ir.info(ir.part_type(type, at)).scalar);
        if (shape.kind == type_kind::pointer)
            require(features::reference_pairs), out << "uvec2(0)";
        else if (!comma.is_used())
            out << '0';
        out << ')';
    }

    void put_arbitrary(type_id type) final { put(ir.undef(type)); }

    void require_width(scalar_kind kind, u32 width) {
        const bool is_real = kind == scalar_kind::real, is_vulkan = s.language.is_vulkan;
        if (width == 64) require(is_real ? features::float64 : is_vulkan ? features::explicit_int64 : features::int64);
        if (width == 16 && is_real) require(is_vulkan ? features::float16 : features::amd_float16);
        if (width == 16 && !is_real) require(is_vulkan ? features::int16 : features::amd_int16);
        if (width == 8) require(features::int8);
    }

protected:
    ~printer() = default;

    static u64 widened_half(u64 bits) {
        if ((bits & 0x7C00) == 0x7C00) return (bits & 0x8000) << 16 | 0x7F800000 | (bits & 0x3FF) << 13;
        return std::bit_cast<u32>(static_cast<float>(text::half_to_double(static_cast<u16>(bits))));
    }

private:
    void put_sized_type(numeric_type type) {
        require_width(type.kind, type.width);
        const bool is_real = type.kind == scalar_kind::real, is_signed = type.kind == scalar_kind::sint;
        if (is_real && type.width == 64)
            type.lanes == 1 ? out << "double" : out << "dvec" << type.lanes;
        else if (type.lanes == 1)
            out << (is_real ? "float" : is_signed ? "int" : "uint") << type.width << "_t";
        else
            out << (is_real ? 'f' : is_signed ? 'i' : 'u') << type.width << "vec" << type.lanes;
    }

    void put_image_type(const text::image_type& image) {
        using enum spv::dim;
        const type_info& texel = ir.info(image.texel);
        if (texel.width == 16) refuse("GLSL cannot declare an image of 16-bit numbers");
        if (is_integer(texel.scalar)) out << (texel.scalar == scalar_kind::sint ? 'i' : 'u');
        if (texel.width == 64) require(features::image_int64), out << "64";
        if (image.dim > subpass_data) refuse("GLSL output lacks tile images");
        if (image.dim == subpass_data && s.language.is_vulkan)
            return void(out << "subpassInput" << (image.is_multisampled ? "MS" : ""));
        if (image.is_storage) require(features::images);
        if (image.dim == d1 || image.dim == rect || (image.is_storage && image.is_multisampled))
            require(features::desktop_images);
        if (image.dim == buffer) require(features::texture_buffers);
        if (image.dim == cube && image.is_arrayed) require(features::cube_arrays);
        if (image.is_multisampled) require(image.is_arrayed ? features::multisampled_arrays : features::multisampling);
        constexpr std::string_view shapes[] = {"1D", "2D", "3D", "Cube", "2DRect", "Buffer", "2D"};
        const bool can_compare = image.has_sampler && !image.is_multisampled && image.dim != d3 &&
                                 image.dim != buffer && texel.scalar == scalar_kind::real;
        out << (image.is_storage                             ? "image"
                : image.has_sampler || !s.language.is_vulkan ? "sampler"
                                                             : "texture")
            << shapes[static_cast<u32>(image.dim)] << (image.is_multisampled ? "MS" : "")
            << (image.is_arrayed ? "Array" : "") << (image.is_depth && can_compare ? "Shadow" : "");
    }

    /// bfloat16 and the 8-bit floats. `lanes` is 1 for a scalar.
    void put_encoded_type(type_id lane, u32 lanes) {
        constexpr u32 e4m3 = 4214, e5m2 = 4215;
        const inst_view type = ir.globals.view(lane.index());
        if (type.code != op::type_float || type.count() < 2 || lanes > max_lanes)
            refuse("GLSL output lacks long vectors");
        const u32 encoding = type.arg(1).index();
        if (encoding && encoding != e4m3 && encoding != e5m2)
            refuse("GLSL output lacks floats of ", type.arg(0).index(), " bits in encoding ", encoding);
        require(encoding == e4m3 ? features::float_e4m3 : encoding == e5m2 ? features::float_e5m2 : features::bfloat16);
        if (lanes == 1)
            out << (encoding == e4m3 ? "floate4m3_t" : encoding == e5m2 ? "floate5m2_t" : "bfloat16_t");
        else
            out << (encoding == e4m3 ? "fe4m3vec" : encoding == e5m2 ? "fe5m2vec" : "bf16vec") << lanes;
    }

    void put_opaque_type(type_id type) {
        const inst_view declared = ir.globals.view(type.index());
        if (is_image_type(type)) return put_image_type({ir, type});
        if (declared.code == op::type_sampler) return void(out << "sampler");
        if (declared.code == op::type_float) return put_encoded_type(type, 1);
        if (declared.code == op::type_vector)
            return put_encoded_type(type_id(declared.arg(0)), declared.arg(1).index());
        const u32 opcode = declared.code == op::type_opaque ? declared.arg(0).index() : 0;
        const auto put_parameters = [&](u32 first) { put_list(declared.args.subspan(first)), out << '>'; };
        switch (opcode) {
        case spv::op_type_acceleration_structure_khr:
            if (!s.is_ray_stage()) require(features::ray_query);
            out << "accelerationStructure" << (s.is_ray_stage() ? s.ray_suffix() : "EXT");
            break;
        case spv::op_type_ray_query_khr: require(features::ray_query), out << "rayQueryEXT"; break;
        case spv::op_type_hit_object_nv: require(features::reorder), out << "hitObjectNV"; break;
        case spv::op_type_hit_object_ext: require(features::reorder_ext), out << "hitObjectEXT"; break;
        case spv::op_type_cooperative_matrix_khr:
            require(features::memory_scopes), require(features::matrices);
            if ((ir.is_scalar_constant(declared.arg(2)) || ir.is_global(declared.arg(2), op::spec_constant)) &&
                ir.constant_bits(declared.arg(2)) == 2)
                require(features::matrices2); // Workgroup scope.
            out << "coopmat<", put_type(type_id(declared.arg(1))), out << ", ", put_parameters(2);
            break;
        case spv::op_type_cooperative_matrix_nv: {
            const type_info& lane = ir.info(type_id(declared.arg(1)));
            require_width(lane.scalar, lane.width);
            require(features::memory_scopes),
                require(is_integer(lane.scalar) ? features::integer_matrices_nv : features::matrices_nv);
            out << (lane.scalar == scalar_kind::real   ? 'f'
                    : lane.scalar == scalar_kind::sint ? 'i'
                                                       : 'u')
                << "coopmatNV<" << u32{lane.width} << ", ";
            put_parameters(2);
            break;
        }
        case spv::op_type_tensor_layout_nv:
        case spv::op_type_tensor_view_nv:
            require(features::memory_scopes), require(features::matrices), require(features::matrices2);
            out << (opcode == spv::op_type_tensor_view_nv ? "tensorViewNV<" : "tensorLayoutNV<"), put_parameters(1);
            break;
        default: refuse("GLSL output lacks ", opcode ? text::spirv_opcode_name(opcode) : "this type");
        }
    }

    text::identifier_table member_names_;
    u32 unnamed_globals_ = 0;
};

} // namespace shaderkit::glsl_text
