#pragma once

#include <shaderkit/targets/wgsl/printer.hpp>

namespace shaderkit::wgsl_text {

/// Texture types, and the calls that access and query them.
class image_printer {
public:
    explicit image_printer(printer& owner) : p_(owner), s_(owner.s), ir_(owner.ir), out_(owner.out) {}

    /// What WGSL lacks for declaring it; empty if nothing.
    std::string_view missing_for(const text::image_type& image) const {
        using enum spv::dim;
        if (image.dim == buffer) return "texel buffers";
        if (image.dim == rect || image.dim > subpass_data) return "rectangle textures and tile images";
        if (ir_.info(image.texel).width != 32) return "textures of 16- and 64-bit numbers";
        if (image.dim == d1 && (image.is_arrayed || image.is_depth)) return "1D array textures and 1D depth textures";
        if (image.is_multisampled && (image.is_arrayed || image.is_storage))
            return "multisampled arrays and multisampled storage images";
        if (image.is_depth && image.dim == d3) return "3D depth textures";
        if (image.is_storage && format_of(image).empty()) return "storage images without a format: name one";
        return {};
    }

    void put_type(value variable) {
        const text::image_type image(ir_, s_.pointee(variable));
        const bool is_depth = image.is_depth && !image.is_multisampled;
        const bool is_cube = image.dim == spv::dim::cube;
        out_ << "texture_"
             << (image.is_storage        ? "storage_"
                 : image.is_multisampled ? "multisampled_"
                 : is_depth              ? "depth_"
                                         : "");
        is_cube && !image.is_storage ? out_ << "cube" : out_ << (is_cube ? 2 : image.axes()) << 'd';
        if (image.is_arrayed || (is_cube && image.is_storage)) out_ << "_array";
        if (image.is_storage)
            out_ << '<' << format_of(image) << ", " << access_of(variable) << '>';
        else if (!is_depth)
            out_ << '<', p_.put_type(image.texel), out_ << '>';
    }

    text::demands demands_of(const inst_view& operation) const {
        const text::image_type image(ir_, p_.type_of(operation.arg(0)));
        if (!text::is_image_access(operation.code)) return text::demands::none;
        const text::image_access access(ir_, operation);
        const bool repeats = image.is_arrayed || (image.is_storage && image.dim == spv::dim::cube) ||
                             access.is_projective || access.offsets;
        return repeats ? text::demands::named_operands : text::demands::none;
    }

    void put_query(const inst_view& query, level needed) {
        if (query.code == op::image_query_lod) s_.lacks("queries of the level of detail");
        const text::image_type image(ir_, p_.type_of(query.arg(0)));
        const auto put_call = [&](std::string_view name, value level = {}) {
            out_ << name << '(', p_.put(query.arg(0));
            if (level) out_ << ", ", p_.put(level);
            out_ << ')';
        };
        p_.put_converted(query.type, scalar_kind::uint, needed, [&](level) {
            if (query.code == op::image_query_levels) return put_call("textureNumLevels");
            if (query.code == op::image_query_samples) return put_call("textureNumSamples");
            if (image.is_arrayed) out_ << "vec3u(";
            put_call("textureDimensions", query.count() > 1 ? query.arg(1) : value());
            if (!image.is_arrayed) return;
            out_ << ", ", put_call("textureNumLayers");
            out_ << (image.is_storage && image.dim == spv::dim::cube ? " / 6u)" : ")");
        });
    }

    void put_access(const inst_view& operation, level needed) {
        const text::image_access access(ir_, operation);
        const text::image_type image(ir_, p_.type_of(access.image));
        if (access.is_sparse) s_.lacks("sparse images");
        if (access.min_lod) s_.lacks("a lower limit on a sample's level of detail");
        if (const std::string_view missing = missing_for(image); !missing.empty()) s_.lacks(missing);
        if (access.plain == op::image_write) return put_store(access, image);
        const u32 lanes = ir_.info(operation.type).lanes;
        if (ir_.info(operation.type).width != 32) s_.lacks("textures of 16- and 64-bit numbers");
        const bool is_one_depth = image.is_depth && !image.is_multisampled && !access.is_gather;
        p_.put_converted(operation.type, ir_.info(image.texel).scalar, needed, [&](level) {
            if (is_one_depth && !access.reference) out_ << "vec4f(";
            if (access.plain == op::image_fetch || access.plain == op::image_read)
                put_load(access, image);
            else if (access.is_gather)
                put_gathers(access, image);
            else
                put_sample(access, image);
            if (is_one_depth && !access.reference) out_ << ", 0, 0, 1)";
            if (lanes < 4 && !access.reference) out_ << '.' << std::string_view("xyz", lanes);
        });
    }

private:
    std::string_view format_of(const text::image_type& image) const {
        if (image.format) return image.format < std::size(texel_formats) ? texel_formats[image.format - 1] : "";
        const std::string_view named = s_.options.image_format;
        const scalar_kind kind = named.ends_with("uint")   ? scalar_kind::uint
                                 : named.ends_with("sint") ? scalar_kind::sint
                                                           : scalar_kind::real;
        return kind == ir_.info(image.texel).scalar ? named : "";
    }

    /// Few formats can be both read and written, so it is what the code does.
    std::string_view access_of(value variable) {
        const global_state& state = s_.state(variable);
        if (state.is_read) return state.is_written ? "read_write" : "read";
        const bool may_write =
            s_.stage != spv::execution_model::vertex && !s_.notes.of(variable).has(spv::decoration::non_writable);
        return state.is_written || may_write ? "write" : "read";
    }

    void put_lanes(value vector, u32 first, u32 count, level needed = level::any) {
        if (p_.shape_of(vector).lanes == count) return p_.put(vector, needed);
        p_.put(vector, level::postfix);
        out_ << '.' << std::string_view("xyzw").substr(first, count);
    }

    // Texels

    void put_texel_place(const text::image_access& access, const text::image_type& image) {
        const bool is_cube = image.dim == spv::dim::cube;
        const u32 axes = is_cube ? 2 : image.axes();
        p_.put(access.image), out_ << ", ";
        if (image.dim == spv::dim::subpass_data)
            return out_ << "vec2i(", p_.put(access.coordinate, level::postfix), void(out_ << ".xy)");
        put_lanes(access.coordinate, 0, axes, access.offset ? level::additive : level::any);
        if (access.offset)
            out_ << " + ", p_.put_as(access.offset, p_.shape_of(access.coordinate).scalar, level::multiplicative);
        if (image.is_arrayed || is_cube) out_ << ", ", put_lanes(access.coordinate, axes, 1);
    }

    void put_load(const text::image_access& access, const text::image_type& image) {
        if (image.is_storage && access.lod) s_.lacks("levels of storage images");
        out_ << "textureLoad(", put_texel_place(access, image);
        if (const value last = access.sample ? access.sample : access.lod)
            out_ << ", ", p_.put(last);
        else if (!image.is_storage)
            out_ << ", 0";
        out_ << ')';
    }

    void put_store(const text::image_access& access, const text::image_type& image) {
        if (access.lod) s_.lacks("levels of storage images");
        const type_info& given = p_.shape_of(access.texel);
        const scalar_kind kind = ir_.info(image.texel).scalar;
        const bool widens = given.lanes < 4 || given.width != 32;
        out_ << "textureStore(", put_texel_place(access, image), out_ << ", ";
        if (widens) p_.put_type({kind, 32, 4}), out_ << '(';
        p_.put_as(access.texel, kind);
        for (u32 lane = given.lanes; lane < 4; ++lane) out_ << ", 0";
        out_ << (widens ? "))" : ")");
    }

    // Samples

    /// Whether it is a constant that WGSL takes as an offset.
    bool is_near(value offset) const {
        const inst_view given = p_.view(offset);
        const auto fits = [&](value lane) {
            return ir_.is_scalar_constant(lane) && static_cast<u32>(ir_.constant_bits(lane) + 8) < 16;
        };
        return given.code == op::constant_composite && std::all_of(given.args.begin(), given.args.end(), fits);
    }

    /// `shift` moves the coordinate by that many texels of the first level.
    void put_sampled_place(const text::image_access& access, const text::image_type& image, value shift = {}) {
        const inst_view pair = p_.view(access.image);
        if (p_.shape_of(access.coordinate).width != 32) s_.lacks("16-bit texture coordinates");
        p_.put(pair.arg(0)), out_ << ", ", p_.put(pair.arg(1)), out_ << ", ";
        put_lanes(access.coordinate, 0, image.axes(), shift ? level::additive : level::any);
        if (access.is_projective) put_divisor(access, image);
        if (shift) {
            out_ << " + vec2f(", p_.put_as(shift, scalar_kind::sint);
            out_ << ") / vec2f(textureDimensions(", p_.put(pair.arg(0)), out_ << "))";
        }
        if (image.is_arrayed) out_ << ", i32(round(", put_lanes(access.coordinate, image.axes(), 1), out_ << "))";
        if (!access.reference) return;
        out_ << ", ", p_.put(access.reference, access.is_projective ? level::multiplicative : level::any);
        if (access.is_projective) put_divisor(access, image);
    }

    void put_divisor(const text::image_access& access, const text::image_type& image) {
        out_ << " / ", put_lanes(access.coordinate, image.axes(), 1);
    }

    bool is_zero(value real) const { return is_float_constant(ir_, p_.body(), real, 0); }

    void put_sample(const text::image_access& access, const text::image_type& image) {
        if (ir_.info(image.texel).scalar != scalar_kind::real) s_.lacks("sampling of integer textures");
        if (s_.stage != spv::execution_model::fragment && !access.lod && !access.ddx)
            s_.lacks("derivatives outside fragment shaders");
        if (access.offset && !is_near(access.offset))
            s_.lacks("sample offsets other than constants of -8 to 7 in 2D or 3D");
        if (image.dim == spv::dim::d1 && (access.bias || access.ddx)) s_.lacks("biases and gradients for 1D textures");
        if (image.is_depth) return put_depth_sample(access, image);
        out_ << "textureSample" << (access.bias ? "Bias(" : access.lod ? "Level(" : access.ddx ? "Grad(" : "(");
        put_sampled_place(access, image);
        for (const value extra : {access.bias, access.lod, access.ddx, access.ddy})
            if (extra) out_ << ", ", p_.put(extra);
        close_with(access.offset);
    }

    void put_depth_sample(const text::image_access& access, const text::image_type& image) {
        const bool is_first_level =
            access.lod ? is_zero(access.lod) : access.ddx && is_zero(access.ddx) && is_zero(access.ddy);
        if (!is_first_level && (access.lod || access.ddx || (access.bias && !is_zero(access.bias))))
            s_.lacks("biases, gradients and levels other than 0 for depth textures");
        out_ << "textureSample" << (access.reference ? "Compare" : "") << (is_first_level ? "Level(" : "(");
        put_sampled_place(access, image);
        if (is_first_level && !access.reference) out_ << ", 0";
        close_with(access.offset);
    }

    void close_with(value offset) {
        if (offset) out_ << ", ", p_.put_as(offset, scalar_kind::sint);
        out_ << ')';
    }

    void put_gather(const text::image_access& access, const text::image_type& image, value offset) {
        if (access.bias || access.lod) s_.lacks("levels of detail for gathers");
        const bool has_component = access.component && ir_.is_scalar_constant(access.component);
        const u64 component = has_component ? ir_.constant_bits(access.component) : 0;
        if (access.component && (!has_component || component > (image.is_depth ? 0 : 3)))
            s_.lacks("gathers of a component that is not a constant, or that a depth texture lacks");
        const bool shifts = offset && !is_near(offset);
        out_ << (access.reference ? "textureGatherCompare(" : "textureGather(");
        if (!image.is_depth) out_ << static_cast<u32>(component) << ", ";
        put_sampled_place(access, image, shifts ? offset : value());
        close_with(shifts ? value() : offset);
    }

    /// Each of four offsets gives the texel that a gather has last.
    void put_gathers(const text::image_access& access, const text::image_type& image) {
        if (!access.offsets) return put_gather(access, image, access.offset);
        const inst_view offsets = p_.view(access.offsets);
        if (offsets.code != op::constant_composite || offsets.count() != 4)
            s_.lacks("gather offsets that are not constants");
        text::separator comma;
        out_ << "vec4(";
        for (const value offset : offsets.args) out_ << comma(), put_gather(access, image, offset), out_ << ".w";
        out_ << ')';
    }

    printer& p_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
};

} // namespace shaderkit::wgsl_text
