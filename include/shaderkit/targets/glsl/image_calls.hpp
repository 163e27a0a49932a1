#pragma once

#include <shaderkit/targets/glsl/places.hpp>

namespace shaderkit::glsl_text {

/// Prints the texture and image functions.
class image_printer {
public:
    image_printer(printer& output, place_printer& places)
        : p_(output), places_(places), ir_(output.ir), out_(output.out) {}

    /// `vec4(p.xy, reference, p.z)` mentions the coordinate twice.
    static text::demands demands_of(op code) {
        const op plain = text::image_access::without_sparseness(code);
        const bool repeats =
            plain == op::image_sample_proj_dref_implicit_lod || plain == op::image_sample_proj_dref_explicit_lod;
        return (repeats ? text::demands::named_operands : text::demands::none) |
               (plain != code ? text::demands::steps : text::demands::none);
    }

    void put_query(const inst_view& query, level needed) {
        const text::image_type image(ir_, p_.type_of(query.arg(0)));
        see_use(image);
        spelling form = "textureSize($0, $w1)";
        if (query.code == op::image_query_lod) return p_.require(features::query_lod), put_lod_query(query, image);
        if (query.code == op::image_query_levels) p_.require(features::query_levels), form = "textureQueryLevels($0)";
        if (query.code == op::image_query_samples)
            p_.require(features::query_samples), form = image.is_storage ? "imageSamples($0)" : "textureSamples($0)";
        if (query.code == op::image_query_size || (query.code == op::image_query_size_lod && !image.has_levels()))
            form = image.is_storage ? "imageSize($0)" : image.has_levels() ? "textureSize($0, 0)" : "textureSize($0)";
        if (image.is_storage) p_.require(features::image_size);
        p_.put_spelled(form.on(sign::kept, sign::sint), query, needed);
    }

    void put_access(const inst_view& operation) {
        const text::image_access access(ir_, operation);
        const text::image_type image(ir_, p_.type_of(access.image));
        see_use(image);
        if (global_state* const owner = image.is_storage ? places_.owner_of(access.image) : nullptr) {
            (access.texel ? owner->is_written : owner->is_read) = true;
            owner->is_coherent |= access.is_coherent;
            owner->is_volatile |= access.is_volatile;
        }
        if (access.is_sparse) return put_sparse(operation, access, image);
        const type_info &result = ir_.info(operation.type), &texel = ir_.info(image.texel);
        const u32 lanes = access.reference && !access.is_gather ? 1 : 4;
        const bool converts = !access.texel && (result.scalar != texel.scalar || result.width != texel.width);
        if (converts) p_.put_type(operation.type);
        p_.enclose(converts, [&] { put_call(access, image, {}); });
        if (!converts && !access.texel && result.lanes < lanes) out_ << '.' << std::string_view("xyz", result.lanes);
    }

    /// The leading lanes of an integer coordinate, after a comma.
    void put_texel_coordinate(value coordinate, const text::image_type& image) {
        const u32 lanes = image.coordinates();
        const type_info& given = p_.shape_of(coordinate);
        out_ << ", ";
        if (given.lanes == lanes && given.width == 32) return p_.put_as(coordinate, scalar_kind::sint);
        p_.put_type({scalar_kind::sint, 32, lanes});
        p_.enclose(true, [&] { p_.put(coordinate); });
    }

private:
    void see_use(const text::image_type& image) {
        if (p_.s.language.is_vulkan && !image.has_sampler && !image.is_storage && image.dim != spv::dim::subpass_data)
            p_.require(features::samplerless);
    }

    void put_lod_query(const inst_view& query, const text::image_type& image) {
        out_ << (p_.s.language.has(features::query_lod) ? "textureQueryLod(" : "textureQueryLOD("),
            p_.put(query.arg(0)), out_ << ", ", put_lanes(query.arg(1), image.axes()), out_ << ')';
    }

    /// The leading lanes, as 32-bit floats.
    void put_lanes(value vector, u32 lanes) {
        const type_info& given = p_.shape_of(vector);
        if (given.width != 32)
            return p_.put_type({scalar_kind::real, 32, lanes}), p_.enclose(true, [&] { p_.put(vector); });
        p_.put(vector, given.lanes > lanes ? level::postfix : level::any);
        if (given.lanes > lanes) out_ << '.' << std::string_view("xyz", lanes);
    }

    void put_argument(value argument) {
        if (!argument) return;
        out_ << ", ";
        const type_info& type = p_.shape_of(argument);
        if (type.scalar == scalar_kind::real) return put_lanes(argument, type.lanes);
        if (type.lanes && type.width != 32)
            return p_.put_type({scalar_kind::sint, 32, type.lanes}), p_.enclose(true, [&] { p_.put(argument); });
        p_.put_as(argument, scalar_kind::sint);
    }

    /// The texel goes to a variable of GLSL's own type, unless the result's member is one.
    void put_sparse(const inst_view& operation, const text::image_access& access, const text::image_type& image) {
        p_.require(features::sparse);
        if (access.is_projective) p_.refuse("GLSL lacks projective sparse sampling");
        const type_id member = ir_.part_type(operation.type, 1);
        const type_info& texel = ir_.info(image.texel);
        const u32 lanes = access.reference && !access.is_gather ? 1 : 4;
        const std::string_view result = p_.result_name(),
                               field = p_.names.keep(result, '.', p_.member_name(operation.type, 1));
        const bool converts = member != ir_.vector_type(image.texel, lanes);
        if (converts) out_ << "{ ", p_.put_type({texel.scalar, texel.width, lanes}), out_ << " sk_texel; ";
        out_ << result << '.' << p_.member_name(operation.type, 0) << " = ";
        p_.put_converted(ir_.part_type(operation.type, 0), scalar_kind::sint, level::any,
                         [&](level) { put_call(access, image, converts ? "sk_texel" : field); });
        if (converts) out_ << "; " << field << " = ", p_.put_type(member), out_ << "(sk_texel); }";
    }

    /// `texel` is where a sparse access leaves its result.
    void put_call(const text::image_access& access, const text::image_type& image, std::string_view texel) {
        if (image.dim == spv::dim::subpass_data) return put_attachment_read(access);
        if (access.plain == op::image_fetch || access.plain == op::image_read || access.texel)
            return put_transfer(access, image, texel);
        const bool is_layered_shadow = access.reference && !access.is_gather && image.coordinates() >= 3;
        const bool is_zero_lod = access.lod && ir_.is_scalar_constant(access.lod) && ir_.constant_bits(access.lod) == 0;
        const bool zero_gradient = is_layered_shadow && is_zero_lod && image.coordinates() == 3;
        if (is_layered_shadow && !zero_gradient && (access.lod || (access.bias && image.is_arrayed)))
            p_.require(features::shadow_lod);
        if (is_layered_shadow && access.offset && !access.lod && !access.ddx)
            p_.require(features::layered_shadow_offsets);
        const value lod = zero_gradient || !image.has_levels() ? value() : access.lod;
        if (access.is_gather) p_.require(features::gather);
        if (access.is_gather && (lod || access.bias)) p_.require(features::gather_lod);
        if (access.offsets || (access.offset && !access.has_constant_offset && !ir_.is_constant(access.offset)))
            p_.require(access.is_gather ? features::gather_offsets : features::varying_offsets);
        if (access.min_lod) p_.require(features::lod_clamp);

        out_ << (access.is_sparse ? "sparseTexture" : "texture");
        if (access.is_gather) out_ << "Gather";
        if (access.is_projective) out_ << "Proj";
        if (lod) out_ << "Lod";
        if (access.ddx || zero_gradient) out_ << "Grad";
        if (access.offset || access.offsets) out_ << (access.offsets ? "Offsets" : "Offset");
        if (access.min_lod) out_ << "Clamp";
        out_ << (access.is_gather && lod ? "AMD(" : access.is_sparse || access.min_lod ? "ARB(" : "(");
        p_.put(access.image);
        put_sample_coordinate(access, image);
        for (const value argument : {lod, access.ddx, access.ddy}) put_argument(argument);
        if (zero_gradient) out_ << (image.axes() == 2 ? ", vec2(0), vec2(0)" : ", vec3(0), vec3(0)");
        put_argument(access.offset);
        if (access.offsets) put_offsets(access.offsets);
        put_argument(access.min_lod);
        if (access.is_sparse) out_ << ", " << texel;
        if (access.component &&
            (access.bias || !ir_.is_scalar_constant(access.component) || ir_.constant_bits(access.component)))
            put_argument(access.component);
        put_argument(access.bias);
        out_ << ')';
    }

    void put_offsets(value offsets) {
        if (!ir_.is_global(offsets, op::constant_composite)) return put_argument(offsets);
        text::separator comma;
        out_ << ", ivec2[](";
        for (const value each : p_.view(offsets).args) out_ << comma(), p_.put_as(each, scalar_kind::sint);
        out_ << ')';
    }

    /// A depth reference is the third or fourth lane where there is room, before a projective divisor.
    void put_sample_coordinate(const text::image_access& access, const text::image_type& image) {
        const u32 lanes = image.coordinates();
        out_ << ", ";
        if (!access.reference || access.is_gather || lanes == 4) {
            put_lanes(access.coordinate, lanes + access.is_projective);
            return put_argument(access.reference);
        }
        out_ << (lanes == 3 || access.is_projective ? "vec4(" : "vec3(");
        put_lanes(access.coordinate, lanes);
        if (lanes == 1) out_ << ", 0.0";
        put_argument(access.reference);
        if (access.is_projective) out_ << ", ", p_.put(access.coordinate, level::postfix), out_ << '.' << "xyzw"[lanes];
        out_ << ')';
    }

    void put_transfer(const text::image_access& access, const text::image_type& image, std::string_view texel) {
        const bool has_image_lod = image.is_storage && access.lod;
        if (has_image_lod) p_.require(features::image_lod);
        if (image.is_storage)
            out_ << (access.texel ? "imageStore" : access.is_sparse ? "sparseImageLoad" : "imageLoad");
        else
            out_ << (access.is_sparse ? "sparseTexelFetch" : "texelFetch");
        out_ << (has_image_lod ? "LodAMD(" : access.is_sparse ? "ARB(" : "(");
        p_.put(access.image);
        if (access.offset) {
            const auto put_term = [&](value term) {
                p_.put_type({scalar_kind::sint, 32, image.axes()}), p_.enclose(true, [&] { p_.put(term); });
            };
            out_ << ", ", p_.put_type({scalar_kind::sint, 32, image.coordinates()}), out_ << '(',
                p_.put(access.coordinate), out_ << ") + ";
            if (image.is_arrayed) p_.put_type({scalar_kind::sint, 32, image.coordinates()}), out_ << '(';
            put_term(access.offset);
            if (image.is_arrayed) out_ << ", 0)";
        } else {
            put_texel_coordinate(access.coordinate, image);
        }
        if (image.has_levels() && !access.lod) out_ << ", 0";
        if (image.has_levels() || has_image_lod) put_argument(access.lod);
        put_argument(access.sample);
        if (access.is_sparse) out_ << ", " << texel;
        if (access.texel) put_texel(access.texel, ir_.info(image.texel));
        out_ << ')';
    }

    void put_texel(value texel, const type_info& stored) {
        const type_info& given = p_.shape_of(texel);
        out_ << ", ";
        if (given.lanes == 4 && given.width == stored.width) return p_.put_as(texel, stored.scalar);
        p_.put_type({stored.scalar, stored.width, 4});
        out_ << '(', p_.put(texel), out_ << (given.lanes == 2 ? ", 0, 0)" : given.lanes == 3 ? ", 0)" : ")");
    }

    void put_attachment_read(const text::image_access& access) {
        const global_state* const owner = places_.owner_of(access.image);
        if (owner && owner->shape == form::fetched) {
            if (access.sample) p_.refuse("framebuffer fetch cannot choose a sample");
            return p_.put(access.image);
        }
        const bool is_vulkan = p_.s.language.is_vulkan;
        out_ << (is_vulkan ? "subpassLoad(" : "texelFetch("), p_.put(access.image);
        if (!is_vulkan) out_ << (access.sample ? ", ivec2(gl_FragCoord.xy)" : ", ivec2(gl_FragCoord.xy), 0");
        put_argument(access.sample);
        out_ << ')';
    }

    printer& p_;
    place_printer& places_;
    ir_module& ir_;
    text::text_buffer& out_;
};

} // namespace shaderkit::glsl_text
