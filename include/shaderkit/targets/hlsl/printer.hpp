#pragma once

#include <shaderkit/targets/hlsl/reserved_words.hpp>
#include <shaderkit/targets/hlsl/shader.hpp>
#include <shaderkit/targets/hlsl/spellings.hpp>
#include <shaderkit/targets/text/global_printer.hpp>

namespace shaderkit::hlsl_text {

using text::numeric_type;

/// What a storage image's format asks of its declaration.
struct texel_form {
    std::string_view qualifier;
    u32 lanes = max_lanes;

    explicit texel_form(const text::image_type& image) {
        constexpr u32 r32f = 3, rgba8 = 4, rgba8_snorm = 5, rgba16 = 10, r8 = 15, r8_snorm = 20, r32i = 24, r32ui = 33,
                      r64ui = 40;
        const u32 format = image.is_storage ? image.format : 0;
        if (format == rgba8 || (format >= rgba16 && format <= r8)) qualifier = "unorm ";
        if (format == rgba8_snorm || (format > r8 && format <= r8_snorm)) qualifier = "snorm ";
        if (format == r32f || format == r32i || format == r32ui || format >= r64ui) lanes = 1; // As atomics need.
    }
};

/// HLSL's types and constants. Unless a model for DXC is asked for, the statements keep to what FXC parses.
class printer : public text::global_printer {
public:
    explicit printer(shader& printed)
        : global_printer(printed, printed.options, is_reserved, is_keyword,
                         {.falls_through = printed.options.shader_model >= 60,
                          .continues_from_switch = printed.options.shader_model >= 60,
                          .assigns_unsized = true}),
          s(printed), helped_(memory()) {}

    shader& s;

    void put_row(const operation_row& row, const inst_view& operation, level needed) {
        // Helpers depend only on the opcode and the result's type, and printing one to find it there already is slow.
        const u64 key = u64{operation.type.index()} << 16 | static_cast<u16>(operation.code);
        if (!row.helpers[0].empty() && !helped_.find(key)) {
            helped_.insert(key, true);
            for (const std::string_view definition : row.helpers)
                if (!definition.empty()) add_helper(definition, operation);
        }
        put_spelled(row.form, operation, needed);
    }
    /// For a helper whose text names no type of an operation.
    void add_fixed_helper(std::string_view definition) {
        add_helper([&] { out << '\n' << definition << '\n'; });
    }

    /// What `print` prints, as text to use later.
    template <class Print>
    std::string_view capture(Print&& print) {
        const u32 first = out.size();
        print();
        const std::string_view kept = names.keep(out.from(first));
        out.truncate(first);
        return kept;
    }

    // Types

    void put_type(numeric_type type) final {
        static constexpr std::string_view words[][max_lanes] = {{"bool", "bool2", "bool3", "bool4"},
                                                                {"int", "int2", "int3", "int4"},
                                                                {"uint", "uint2", "uint3", "uint4"},
                                                                {"float", "float2", "float3", "float4"}};
        if (type.kind == scalar_kind::none || type.lanes - 1 >= max_lanes)
            ir.home().fail(error_code::invalid_input, "an operand is not a scalar or vector");
        const std::string_view(&row)[max_lanes] = words[static_cast<u32>(type.kind) - 1];
        if (type.width == 32 || type.kind == scalar_kind::boolean) return void(out << row[type.lanes - 1]);
        require_width(type.kind, type.width);
        if (type.kind == scalar_kind::real && type.width == 64)
            out << "double";
        else
            out << row[0] << type.width << "_t";
        if (type.lanes > 1) out << type.lanes;
    }

    /// Arrays apart, which have no name in HLSL.
    void put_type(type_id type) final {
        const type_info& shape = ir.info(type);
        if (shape.lanes) return put_type({shape.scalar, shape.width, shape.lanes});
        switch (shape.kind) {
        case type_kind::void_: out << "void"; break;
        case type_kind::matrix:
            put_type({shape.scalar, shape.width, 1});
            out << shape.count << 'x' << u32{ir.info(shape.element).lanes};
            break;
        case type_kind::array: put_type(text::without_arrays(ir, type)), put_dimensions(type); break;
        case type_kind::structure: put_name(s.twins.first_of(type).as_value(), "sk_struct_"); break;
        case type_kind::pointer: refuse_pointer(shape.storage());
        default: put_opaque_type(type);
        }
    }

    [[noreturn]] void refuse_pointer(spv::storage_class storage) const {
        s.lacks(storage == spv::storage_class::physical_storage_buffer ? "buffer device addresses"
                                                                       : "variable and untyped pointers");
    }

    void put_dimensions(type_id type) {
        for (; ir.info(type).kind == type_kind::array; type = ir.info(type).element) {
            const inst_view array = ir.globals.view(type.index());
            out << '[';
            if (ir.info(type).count)
                out << ir.info(type).count;
            else if (array.code == op::type_array)
                put_as_word(array.arg(1));
            out << ']';
        }
    }

    void put_typed_name(type_id type, std::string_view name) {
        const type_id inner = text::without_arrays(ir, type);
        put_type(inner);
        out << ' ' << name;
        if (inner != type) put_dimensions(type);
    }

    bool is_ray_query(type_id type) const {
        const inst_view declared = ir.globals.view(text::without_arrays(ir, type).index());
        return declared.code == op::type_opaque && declared.arg(0).index() == spv::op_type_ray_query_khr;
    }

    void put_declarator(type_id type, inst_flags flags, std::string_view name) final {
        const type_info& shape = ir.info(type);
        if (shape.is(type_flags::has_handle) && shape.kind != type_kind::pointer && !is_ray_query(type))
            s.lacks("textures and samplers that are chosen at run time other than by an index");
        if (has(flags, inst_flags::precise) && shape.scalar == scalar_kind::real) out << "precise ";
        put_typed_name(type, name);
    }

    void require_width(scalar_kind kind, u32 width) {
        if (width == 8) s.lacks("8-bit integers");
        if (width == 16) s.require(62, "16-bit types"), s.uses_16_bits = true;
        if (width == 64 && kind != scalar_kind::real) s.require(60, "64-bit integers");
    }

    // Constants

    void put_scalar(numeric_type type, u64 bits, level needed) {
        if (type.kind == scalar_kind::boolean) return void(out << (bits ? "true" : "false"));
        if (type.width != 32) require_width(type.kind, type.width);
        if (type.kind == scalar_kind::real) return put_real(type.width, bits, needed);
        const u64 top = u64{1} << (type.width - 1);
        const bool is_negative = type.kind == scalar_kind::sint && (bits & top);
        // No literal has 16 bits, and none is the lowest number's magnitude.
        if (type.width == 16 || (is_negative && bits == top)) {
            put_type({type.kind, type.width, 1});
            out << '(', text::put_unsigned(out, bits), out << (type.width == 64 ? "ull)" : "u)");
            return;
        }
        enclose(is_negative && needed > level::unary, [&] {
            if (type.kind == scalar_kind::uint)
                text::put_unsigned(out, bits), out << 'u';
            else
                (out << (is_negative ? "-" : "")).put_digits(is_negative ? (0 - bits) & (top - 1) : bits);
            if (type.width == 64) out << "ll";
        });
    }

    /// A constant, spelt out: as a list in braces if it is an array or a struct. Anything undefined is zero.
    void put_constant(value constant, scalar_kind kind, level needed) {
        const inst_view given = view(constant);
        const type_info& type = ir.info(given.type);
        if (given.code == op::undef || given.code == op::constant_null) return put_zero(given.type, kind, needed);
        if (type.lanes == 1) return put_scalar({kind, type.width, 1}, ir.constant_bits(constant), needed);
        const bool is_replicated = given.code == op::opaque_global;
        if (type.lanes && (is_replicated || text::is_splat(ir, given)))
            return put_splat({kind, type.width, type.lanes}, given.args.back(), needed);
        if (is_replicated && (!type.count || type.leaves == 0xFFFF))
            ir.home().fail(error_code::limit_exceeded, "a constant would have over 65,534 parts, or an unknown number");
        put_parts(given.type, kind, [&] {
            constexpr u32 most_nested_leaves = 16;
            text::separator comma;
            for (u32 at = 0; at < (is_replicated ? type.count : given.count()); ++at) {
                const value part = given.arg(is_replicated ? 1 : at);
                out << comma();
                if (ir.is_constant(part) && shape_of(part).leaves <= most_nested_leaves)
                    put_constant(part, type.lanes ? kind : shape_of(part).scalar, level::any);
                else
                    put_as(part, type.lanes ? kind : scalar_kind::none);
            }
            if (!comma.is_used()) out << '0';
        });
    }

    /// A constructor, or for an array or a struct an initialiser.
    template <class List>
    void put_parts(type_id whole, scalar_kind kind, List&& put_listed) {
        const type_info& type = ir.info(whole);
        if (type.is_aggregate()) return out << '{', put_listed(), void(out << '}');
        type.lanes ? put_type({kind, type.width, type.lanes}) : put_type(whole);
        enclose(true, put_listed);
    }

    void put_splat(numeric_type type, value lane, level needed) {
        enclose(needed > level::unary, [&] {
            out << '(', put_type(type), out << ')';
            put_as(lane, type.kind, level::unary);
        });
    }

    void put_zero(type_id type, scalar_kind kind, level needed) {
        constexpr u32 most_listed = 64;
        const type_info& shape = ir.info(type);
        if (shape.lanes == 1) return put_scalar({kind, shape.width, 1}, 0, needed);
        if (shape.kind == type_kind::array && !shape.is(type_flags::unsized) && shape.leaves <= most_listed)
            return put_parts(type, kind, [&] {
                text::separator comma;
                for (u32 at = 0; at < shape.count; ++at)
                    out << comma(), put_zero(shape.element, ir.info(shape.element).scalar, level::any);
            });
        enclose(needed > level::unary, [&] {
            out << '(';
            shape.lanes ? put_type({kind, shape.width, shape.lanes}) : put_type(type);
            out << ")0";
        });
    }

    void put_arbitrary(type_id type) final { put(ir.null(type)); }

protected:
    ~printer() = default;

private:
    /// Always with a suffix: DXC computes with other literals in double precision.
    void put_real(u32 width, u64 bits, level needed) {
        if (text::has_decimal_form(bits, width))
            return enclose(bits >> (width - 1) && needed > level::unary, [&] {
                text::put_decimal(out, bits, width);
                out << (width == 32 ? 'f' : width == 64 ? 'L' : 'h');
            });
        out << (width == 32 ? "asfloat(" : width == 64 ? "asdouble(" : "asfloat16(uint16_t(");
        text::put_unsigned(out, bits & 0xFFFFFFFF);
        if (width == 64) out << "u, ", text::put_unsigned(out, bits >> 32);
        out << (width == 16 ? "u))" : "u)");
    }

    void put_image_type(const text::image_type& image) {
        using enum spv::dim;
        const type_info& texel = ir.info(image.texel);
        if (image.dim > subpass_data) s.lacks("tile images");
        if (image.is_storage && image.is_multisampled) s.require(67, "multisampled storage images");
        if (texel.width == 64) s.require(66, "64-bit images");
        if (image.is_storage) s.is_interlocked ? out << "RasterizerOrdered" : out << "RW";
        const bool is_layered_cube = image.dim == cube && image.is_storage;
        constexpr std::string_view shapes[] = {"Texture1D", "Texture2D", "Texture3D", "TextureCube",
                                               "Texture2D", "Buffer",    "Texture2D"};
        out << shapes[static_cast<u32>(is_layered_cube ? d2 : image.dim)];
        if (image.is_multisampled) out << "MS";
        if (is_layered_cube || (image.is_arrayed && image.dim != d3 && image.dim != buffer)) out << "Array";
        const texel_form declared(image);
        out << '<' << declared.qualifier, put_type({texel.scalar, texel.width, declared.lanes}), out << '>';
    }

    void put_opaque_type(type_id type) {
        const inst_view declared = ir.globals.view(type.index());
        if (declared.code == op::type_image) return put_image_type({ir, type});
        if (declared.code == op::type_sampler)
            return void(text::is_comparison_sampler(ir, type) ? out << "SamplerComparisonState"
                                                              : out << "SamplerState");
        if (declared.code == op::type_sampled_image) s.lacks("combined samplers in structs");
        if (declared.code != op::type_opaque) s.lacks("bfloat16, 8-bit floats and long vectors");
        const u32 opcode = declared.arg(0).index();
        if (opcode == spv::op_type_ray_query_khr) return s.require(65, "ray queries"), void(out << "RayQuery<0>");
        if (opcode != spv::op_type_acceleration_structure_khr) s.lacks(text::spirv_opcode_name(opcode));
        s.require(63, "acceleration structures");
        out << "RaytracingAccelerationStructure";
    }

    sparse_map<bool> helped_;
};

} // namespace shaderkit::hlsl_text
