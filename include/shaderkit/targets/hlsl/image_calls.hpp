#pragma once

#include <shaderkit/targets/hlsl/places.hpp>

namespace shaderkit::hlsl_text {

/// Samples, fetches, gathers, reads, writes and queries, after `split_samplers` has split the variables.
class image_printer {
public:
    image_printer(printer& output, place_printer& places)
        : p_(output), places_(places), s_(output.s), ir_(output.ir), out_(output.out) {}

    static text::demands demands_of(op code) {
        const op plain = text::image_access::without_sparseness(code);
        const bool projects =
            plain >= op::image_sample_proj_implicit_lod && plain <= op::image_sample_proj_dref_explicit_lod;
        return (plain != code ? text::demands::steps : text::demands::none) |
               (projects || code == op::image_query_lod ? text::demands::named_operands : text::demands::none);
    }

    void put_access(const inst_view& operation) {
        const text::image_access access(ir_, operation);
        const inst_flags flags = operation.extras.flags;
        const text::image_type image(ir_, p_.type_of(access.image));
        if (access.plain == op::image_write) return put_write(access, image, flags);
        if (access.is_sparse) {
            status_ = p_.names.numbered();
            out_ << "uint " << status_ << ";\n";
            p_.begin_line() << p_.result_name() << '.' << p_.member_name(operation.type, 1) << " = ";
        }
        const type_id given = access.is_sparse ? ir_.part_type(operation.type, 1) : operation.type;
        const type_info &wanted = ir_.info(given), &texel = ir_.info(image.texel);
        const u32 lanes = access.reference && !access.is_gather ? 1 : texel_form(image).lanes;
        const bool converts = wanted.scalar != texel.scalar || wanted.width != texel.width || wanted.lanes > lanes;
        if (converts) p_.put_type(given);
        p_.enclose(converts, [&] {
            if (access.plain == op::image_fetch || access.plain == op::image_read)
                put_load(access, image, flags);
            else
                put_sample(access, image, flags);
            if (wanted.lanes < lanes) out_ << '.' << std::string_view("xyzw", wanted.lanes);
            for (u32 lane = lanes; lane < wanted.lanes; ++lane) out_ << (lane == 3 ? ", 1" : ", 0");
        });
        if (access.is_sparse)
            out_ << ";\n", p_.begin_line()
                               << p_.result_name() << '.' << p_.member_name(operation.type, 0) << " = " << status_;
    }

    void put_query(const inst_view& query) {
        const text::image_type image(ir_, p_.type_of(query.arg(0)));
        p_.put_type(query.type);
        out_ << '(';
        if (query.code == op::image_query_lod) {
            require_derivatives();
            for (const std::string_view method : {"", "Unclamped"}) {
                out_ << (method.empty() ? "" : ", "), put_texture(query.arg(0), query.extras.flags);
                out_ << ".CalculateLevelOfDetail" << method << '(',
                    put_sampler(query.arg(0), query.code, query.extras.flags), out_ << ", ";
                put_lanes(query.arg(1), image.axes(), level::any), out_ << ')';
            }
            return void(out_ << ')');
        }
        const value pointer = p_.view(s_.samplers.handles_of(p_.body(), query.arg(0)).texture).arg(0);
        const type_id type = text::without_arrays(ir_, s_.pointee(address_of(p_.body(), pointer).root));
        p_.add_helper([&] { put_size_helper(type, image); });
        out_ << "sk_size_" << type.index() << '(', put_texture(query.arg(0), query.extras.flags), out_ << ", ";
        query.code == op::image_query_size_lod ? p_.put_as_word(query.arg(1)) : void(out_ << "0u");
        const bool counts = query.code == op::image_query_levels || query.code == op::image_query_samples;
        out_ << ")." << (counts ? "w" : std::string_view("xyzw", ir_.info(query.type).lanes)) << ')';
    }

    /// A storage image's texel, as something to assign to.
    void put_texel(const text::image_type& image, value coordinate) {
        out_ << '[', put_whole_numbers(coordinate, image.coordinates()), out_ << ']';
    }

    void require_derivatives() {
        if (s_.stage != stage::fragment) s_.require(66, "derivatives outside pixel shaders");
    }

private:
    /// `loaded` is a part of `image`. The variable may be another than the one that it names.
    void put_handle(value image, value loaded, value variable, inst_flags flags) {
        const value pointer = p_.view(loaded).arg(0);
        places_.put(variable, address_of(p_.body(), pointer).path,
                    flags | p_.def(image).flags | p_.def(loaded).flags | p_.def(pointer).flags);
    }
    value variable_of(value loaded) const { return address_of(p_.body(), p_.view(loaded).arg(0)).root; }

    void put_texture(value image, inst_flags flags) {
        const value loaded = s_.samplers.handles_of(p_.body(), image).texture;
        put_handle(image, loaded, variable_of(loaded), flags);
    }

    void put_sampler(value image, op access, inst_flags flags) {
        const value loaded = s_.samplers.handles_of(p_.body(), image).sampler;
        const value sampler = s_.samplers.sampler_for(variable_of(loaded), access);
        if (!sampler) ir_.home().fail(error_code::invalid_input, "an image is sampled without a sampler");
        put_handle(image, loaded, sampler, flags);
    }

    /// The first `count` lanes.
    void put_lanes(value vector, u32 count, level needed) {
        if (p_.shape_of(vector).lanes <= count) return p_.put(vector, needed);
        p_.put(vector, level::postfix);
        out_ << '.' << std::string_view("xyzw", count);
    }

    void put_whole_numbers(value vector, u32 count, level needed = level::any) {
        const type_info& type = p_.shape_of(vector);
        if (type.width != 32) p_.put_type({type.scalar, 32, count});
        p_.enclose(type.width != 32, [&] { put_lanes(vector, count, needed); });
    }

    void put_status(const text::image_access& access) {
        if (access.is_sparse) out_ << ", " << status_;
    }

    void put_no_offset(const text::image_type& image) {
        out_ << ", (", p_.put_type({scalar_kind::sint, 32, image.axes()}), out_ << ")0";
    }

    /// Sizes first, and the number of levels or samples last.
    void put_size_helper(type_id type, const text::image_type& image) {
        const bool is_cube = image.dim == spv::dim::cube;
        const bool has_levels = !image.is_storage && !image.is_multisampled && image.dim != spv::dim::buffer;
        const u32 sizes = is_cube ? 2u + (image.is_arrayed || image.is_storage) : image.coordinates();
        out_ << "\nuint4 sk_size_" << type.index() << '(', p_.put_type(type);
        out_ << " image, uint level) {\n    uint4 size = (uint4)0;\n    image.GetDimensions("
             << (has_levels ? "level, " : "");
        text::separator comma;
        for (u32 axis = 0; axis < sizes; ++axis)
            out_ << comma() << "size."
                 << "xyz"[axis];
        out_ << (has_levels || image.is_multisampled ? ", size.w);\n" : ");\n");
        if (is_cube && image.is_storage) out_ << "    size.z /= 6u;\n";
        out_ << "    return size;\n}\n";
    }

    void put_write(const text::image_access& access, const text::image_type& image, inst_flags flags) {
        const type_info& texel = ir_.info(image.texel);
        const u32 lanes = texel_form(image).lanes, given = p_.shape_of(access.texel).lanes;
        put_texture(access.image, flags), put_texel(image, access.coordinate), out_ << " = ";
        if (given >= lanes) return put_lanes(access.texel, lanes, level::any);
        p_.put_type({texel.scalar, texel.width, lanes});
        out_ << '(', p_.put(access.texel);
        for (u32 lane = given; lane < lanes; ++lane) out_ << ", 0";
        out_ << ')';
    }

    void put_load(const text::image_access& access, const text::image_type& image, inst_flags flags) {
        put_texture(access.image, flags);
        if (image.is_storage && !access.is_sparse && !access.lod) return put_texel(image, access.coordinate);
        if (image.is_storage && access.lod) s_.lacks("levels of storage images");
        const bool has_level = !image.is_storage && !image.is_multisampled && image.dim != spv::dim::buffer;
        out_ << ".Load(";
        if (has_level) p_.put_type({scalar_kind::sint, 32, image.coordinates() + 1}), out_ << '(';
        if (image.dim == spv::dim::subpass_data)
            out_ << "int2(sk_in.sk_position.xy)";
        else
            put_whole_numbers(access.coordinate, image.coordinates(), access.offset ? level::additive : level::any);
        if (access.offset) {
            out_ << " + ", p_.put_type({scalar_kind::sint, 32, image.coordinates()});
            out_ << '(', p_.put(access.offset), out_ << (image.is_arrayed ? ", 0)" : ")");
        }
        if (has_level || image.is_multisampled) {
            const value last = has_level ? access.lod : access.sample;
            out_ << ", ", last ? p_.put_as_word(last) : void(out_ << '0');
        }
        if (has_level) out_ << ')';
        if (access.is_sparse && (has_level || image.is_multisampled)) put_no_offset(image);
        put_status(access);
        out_ << ')';
    }

    bool is_zero(value number) const {
        if (ir_.is_scalar_constant(number)) return !(ir_.constant_bits(number) << (65 - p_.shape_of(number).width));
        const inst_view given = p_.view(number);
        return given.code == op::constant_composite &&
               std::all_of(given.args.begin(), given.args.end(), [&](value lane) { return is_zero(lane); });
    }

    bool is_small_constant(value offset) const {
        if (ir_.is_undef(offset) || (offset.is_global() && !ir_.is_constant(offset))) return true;
        if (ir_.is_scalar_constant(offset))
            return ((ir_.constant_bits(offset) + 8) & (~u64{0} >> (64 - p_.shape_of(offset).width))) < 16;
        const operand_list lanes = p_.view(offset).args;
        return offset.is_global() &&
               std::all_of(lanes.begin(), lanes.end(), [&](value lane) { return is_small_constant(lane); });
    }

    std::string_view gather_method(const text::image_access& access) const {
        if (access.bias || access.lod) s_.lacks("gathers from other levels");
        if (access.reference) return "GatherCmp";
        if (!ir_.is_scalar_constant(access.component)) s_.lacks("gathers of a component that is not a constant");
        constexpr std::string_view methods[] = {"GatherRed", "GatherGreen", "GatherBlue", "GatherAlpha"};
        return methods[ir_.constant_bits(access.component) % max_lanes];
    }

    std::string_view sample_method(const text::image_access& access, const text::image_type& image) {
        if (ir_.info(image.texel).scalar != scalar_kind::real) s_.require(67, "sampling integer textures");
        if (access.offset && !is_small_constant(access.offset))
            s_.require(67, "sample offsets other than constants from -8 to 7");
        if (!access.lod && !access.ddx) require_derivatives();
        if (!access.reference)
            return access.bias ? "SampleBias" : access.lod ? "SampleLevel" : access.ddx ? "SampleGrad" : "Sample";
        if ((access.bias && !is_zero(access.bias)) || (access.lod && !is_zero(access.lod)) ||
            (access.ddx && (!is_zero(access.ddx) || !is_zero(access.ddy) || access.min_lod)))
            s_.require(67, "depth comparisons with a bias, gradients or a level other than 0");
        return access.lod || access.ddx ? "SampleCmpLevelZero" : "SampleCmp";
    }

    void put_sample(const text::image_access& access, const text::image_type& image, inst_flags flags) {
        if (image.dim == spv::dim::rect) s_.lacks("sampling at unnormalised coordinates");
        const std::string_view method = access.is_gather ? gather_method(access) : sample_method(access, image);
        put_texture(access.image, flags), out_ << '.' << method << '(', put_sampler(access.image, access.plain, flags);
        const auto put_projected = [&](value numerator, u32 lanes) {
            out_ << ", ", put_lanes(numerator, lanes, access.is_projective ? level::unary : level::any);
            if (access.is_projective)
                out_ << " / ", p_.put(access.coordinate, level::postfix),
                    out_ << '.' << "xyzw"[image.coordinates() % 4];
        };
        put_projected(access.coordinate, image.coordinates());
        if (access.reference) put_projected(access.reference, 1);
        for (const value extra : {access.bias, access.lod, access.ddx, access.ddy})
            if (extra && !access.reference) out_ << ", ", p_.put(extra);

        const bool has_clamp = !access.is_gather && !access.lod && !(access.reference && access.ddx);
        if (access.offset)
            out_ << ", ", p_.put_as(access.offset, scalar_kind::sint);
        else if ((access.min_lod || access.is_sparse) && image.dim != spv::dim::cube)
            put_no_offset(image);
        if (has_clamp && access.min_lod)
            out_ << ", ", p_.put(access.min_lod);
        else if (has_clamp && access.is_sparse)
            out_ << ", 0.0f";
        put_status(access);
        out_ << ')';
    }

    printer& p_;
    place_printer& places_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
    std::string_view status_; ///< The variable for a sparse access's.
};

} // namespace shaderkit::hlsl_text
