#pragma once

#include <shaderkit/targets/msl/built_ins.hpp>
#include <shaderkit/targets/msl/places.hpp>
#include <shaderkit/targets/text/image_operands.hpp>

namespace shaderkit::msl_text {

/// Prints textures' types, and the calls that sample, read, write and query them.
class image_printer {
public:
    image_printer(printer& output, built_in_inputs& built_ins, place_printer& places)
        : p_(output), s_(output.s), ir_(output.ir), out_(output.out), built_ins_(built_ins), places_(places) {}

    /// The type of a variable's textures, which says how they are accessed.
    void put_type(value variable) {
        const text::image_type image(ir_, text::without_arrays(ir_, s_.pointee(variable)));
        const type_info& texel = ir_.info(image.texel);
        if (image.dim == spv::dim::rect) p_.refuse("Metal lacks rectangle textures");
        if (image.dim > spv::dim::subpass_data) p_.refuse("MSL output lacks tile images");
        if (texel.width != 16 && texel.width != 32)
            p_.refuse("MSL output lacks textures of ", u32{texel.width}, "-bit numbers");
        const global_state& state = s_.state(variable);
        const bool is_depth = image.is_depth && (image.axes() == 2 || image.dim == spv::dim::cube);
        constexpr std::string_view shapes[] = {"1d", "2d", "3d", "cube", "", "_buffer", "2d"};
        out_ << (is_depth ? "depth" : "texture") << shapes[static_cast<u32>(image.dim)];
        if (image.is_multisampled) out_ << "_ms";
        if (image.is_arrayed) out_ << "_array";
        out_ << '<';
        is_depth ? void(out_ << "float") : p_.put_type(image.texel);
        if (image.is_storage && state.is_written) {
            if (image.is_multisampled) p_.refuse("Metal lacks writes to multisampled textures");
            out_ << (state.is_read ? ", access::read_write" : ", access::write");
        } else if (image.is_storage) {
            out_ << ", access::read";
        }
        if (image.is_storage && !image.is_multisampled && state.is_coherent && s_.language.prefer(features::coherence))
            out_ << ", memory_coherence_device";
        out_ << '>';
    }

    text::demands demands_of(const inst_view& operation) const {
        using enum text::demands;
        if (!text::is_image_access(operation.code)) return named_operands;
        const text::image_access access(ir_, operation);
        const text::image_type image = type_of(access.image);
        const operand_list indices = texture_of(access.image).path; // A combined sampler's are printed twice.
        const bool repeats = (!indices.empty() && indices[0].is_local()) || image.is_arrayed || access.is_projective ||
                             access.offsets || (image.dim == spv::dim::cube && !is_sampled(access)) ||
                             (image.dim == spv::dim::d1 && access.offset);
        return (repeats ? named_operands : none) | (access.is_sparse ? steps : none);
    }

    void put_access(const inst_view& operation, level needed) {
        const text::image_access access(ir_, operation);
        const text::image_type image = type_of(access.image);
        if (access.reference && (image.dim == spv::dim::d1 || image.dim == spv::dim::d3))
            p_.refuse("Metal lacks 1D and 3D depth textures");
        if (access.texel) return put_write(access, image);
        if (access.is_sparse) return put_sparse(operation, access, image);
        const bool is_depth = image.is_depth && (image.axes() == 2 || image.dim == spv::dim::cube);
        if (is_depth && access.component && component_of(access) != 0)
            return p_.put_global(float_constant(ir_, operation.type, component_of(access) == 3), scalar_kind::real,
                                 needed);
        const type_info &wanted = ir_.info(operation.type), &texel = ir_.info(image.texel);
        const bool gives_one = access.reference ? !access.is_gather : is_depth && !access.is_gather;
        const bool widens = gives_one && wanted.lanes > 1;
        const bool converts = wanted.scalar != texel.scalar || wanted.width != (is_depth ? 32 : texel.width);
        if (converts) p_.put_type(operation.type);
        p_.enclose(converts, [&] {
            if (widens) out_ << "float4(";
            access.offsets ? put_four_gathers(access, image) : put_call(access, image);
            if (widens) out_ << ", 0.0f, 0.0f, 1.0f)";
            if ((!gives_one || widens) && wanted.lanes < 4) out_ << '.' << std::string_view("xyzw", wanted.lanes);
        });
    }

    void put_query(const inst_view& query) {
        const text::image_type image = type_of(query.arg(0));
        if (query.code == op::image_query_lod) return put_lod_query(query, image);
        const type_info& result = ir_.info(query.type);
        const bool converts = result.scalar != scalar_kind::uint || result.width != 32 || result.lanes > 1;
        if (converts) p_.put_type(query.type);
        p_.enclose(converts, [&] {
            text::separator comma;
            const auto put_getter = [&](std::string_view what, bool has_level) {
                out_ << comma(), put_texture(query.arg(0)), out_ << ".get_" << what << '(';
                if (has_level) p_.put_cast({scalar_kind::uint, 32, 1}, query.arg(1));
                out_ << ')';
            };
            if (query.code == op::image_query_levels) return put_getter("num_mip_levels", false);
            if (query.code == op::image_query_samples) return put_getter("num_samples", false);
            constexpr std::string_view sides[] = {"width", "height", "depth"};
            for (u32 axis = 0; axis < image.axes() - (image.dim == spv::dim::cube); ++axis)
                put_getter(sides[axis], query.count() > 1 && image.has_levels() && image.dim != spv::dim::d1);
            if (image.is_arrayed) put_getter("array_size", false);
        });
    }

    /// The arguments that name a texel: its coordinates, then its face and layer.
    void put_texel_place(const text::image_type& image, value coordinate, value offset = {}) {
        const u32 axes = image.axes() - (image.dim == spv::dim::cube);
        const auto put_layer = [&] { out_ << ", ", put_lanes(scalar_kind::uint, coordinate, axes, 1); };
        if (image.dim == spv::dim::subpass_data)
            out_ << "uint2(", built_ins_.put(spv::built_in::frag_coord), out_ << ".xy)";
        if (image.dim != spv::dim::subpass_data)
            put_lanes(scalar_kind::uint, coordinate, 0, axes, offset ? level::unary : level::any);
        if (offset) out_ << " + ", put_lanes(scalar_kind::uint, offset, 0, axes, level::unary);
        if (image.dim == spv::dim::cube && image.is_arrayed)
            put_layer(), out_ << " % 6u", put_layer(), out_ << " / 6u";
        else if (image.dim == spv::dim::cube || image.is_arrayed)
            put_layer();
    }

private:
    static bool is_sampled(const text::image_access& access) { return shader::takes_sampler(access.plain); }

    address texture_of(value image) const { return s_.texture_of(p_.body(), image); }
    text::image_type type_of(value image) const {
        return {ir_, text::without_arrays(ir_, s_.pointee(texture_of(image).root))};
    }
    void put_texture(value image) { places_.put(texture_of(image)); }
    void put_sampler(value image) { places_.put(s_.sampler_of(p_.body(), image)); }

    /// Some lanes of a number, in 32 bits.
    void put_lanes(scalar_kind kind, value source, u32 first, u32 count, level needed = level::any) {
        const type_info& given = p_.shape_of(source);
        if (first + count > given.lanes)
            ir_.home().fail(error_code::invalid_input, "an image's operand has too few lanes");
        if (count == given.lanes) return p_.put_cast({kind, 32, count}, source, needed);
        const bool converts = given.scalar != kind || given.width != 32;
        if (converts) p_.put_type({kind, 32, count});
        p_.enclose(converts, [&] {
            p_.put(source, level::postfix), out_ << '.' << std::string_view("xyzw").substr(first, count);
        });
    }

    u32 component_of(const text::image_access& access) const {
        if (!ir_.is_scalar_constant(access.component))
            p_.refuse("Metal lacks gathers whose component is not a constant");
        return static_cast<u32>(ir_.constant_bits(access.component)) % 4;
    }

    void put_call(const text::image_access& access, const text::image_type& image) {
        if (is_sampled(access))
            return put_sample(access, image, [&] { put_lanes(scalar_kind::sint, access.offset, 0, image.axes()); });
        const global_state& variable = s_.state(texture_of(access.image).root);
        if (variable.is_fetched) return put_texture(access.image);
        if (variable.is_written) p_.need(helper::fenced), out_ << "sk_fenced";
        p_.enclose(variable.is_written, [&] { put_texture(access.image); });
        out_ << (access.is_sparse ? ".sparse_read(" : ".read(");
        put_texel_place(image, access.coordinate, access.offset);
        put_level_or_sample(access, image);
        out_ << ')';
    }

    /// Metal's 1D textures have one level.
    void put_level_or_sample(const text::image_access& access, const text::image_type& image) {
        const value last = image.is_multisampled                                        ? access.sample
                           : image.dim == spv::dim::d1 || image.dim == spv::dim::buffer ? value()
                                                                                        : access.lod;
        if (last) out_ << ", ", put_lanes(scalar_kind::uint, last, 0, 1);
    }

    void put_write(const text::image_access& access, const text::image_type& image) {
        const type_info &given = p_.shape_of(access.texel), &texel = ir_.info(image.texel);
        put_texture(access.image);
        out_ << ".write(";
        if (given.lanes < 4) p_.put_type({texel.scalar, texel.width, 4});
        p_.enclose(given.lanes < 4, [&] {
            p_.put_cast({texel.scalar, texel.width, given.lanes}, access.texel);
            for (u32 lane = given.lanes; lane < 4; ++lane) out_ << ", ", p_.put_zero(image.texel, texel.scalar);
        });
        out_ << ", ";
        put_texel_place(image, access.coordinate, access.offset);
        put_level_or_sample(access, image);
        out_ << ')';
    }

    void put_sparse(const inst_view& operation, const text::image_access& access, const text::image_type& image) {
        const u32 lanes = ir_.info(ir_.part_type(operation.type, 1)).lanes;
        const bool gives_one = (image.is_depth || access.reference) && !access.is_gather;
        if (access.offsets || lanes != (gives_one ? 1 : 4) || (image.is_depth && access.component) ||
            image.dim == spv::dim::buffer)
            p_.refuse("MSL output lacks this form of sparse access");
        p_.require(features::sparse_textures), p_.need(helper::resident);
        out_ << p_.result_name() << '.' << p_.member_name(operation.type, 0) << " = sk_resident(";
        put_call(access, image);
        out_ << ", " << p_.result_name() << '.' << p_.member_name(operation.type, 1) << ')';
    }

    /// The texel at an offset is the last of the four that a gather there gives.
    void put_four_gathers(const text::image_access& access, const text::image_type& image) {
        p_.put_type(image.is_depth ? numeric_type{scalar_kind::real, 32, 4}
                                   : numeric_type{ir_.info(image.texel).scalar, ir_.info(image.texel).width, 4});
        for (u32 at = 0; at < 4; ++at) {
            out_ << (at ? ", " : "(");
            put_sample(access, image,
                       [&] { out_ << "int2(", p_.put(access.offsets, level::postfix), out_ << '[' << at << "])"; });
            out_ << ".w";
        }
        out_ << ')';
    }

    template <class Offset>
    void put_sample(const text::image_access& access, const text::image_type& image, Offset&& put_offset) {
        const bool is_implicit = ir_.info(access.plain).is(trait::derivative);
        if (is_implicit && !s_.is_fragment()) p_.refuse("Metal lacks derivatives outside fragment functions");

        put_texture(access.image);
        out_ << (access.is_sparse ? ".sparse_" : ".") << (access.is_gather ? "gather" : "sample")
             << (access.reference ? "_compare(" : "(");
        put_sampler(access.image);
        out_ << ", ";
        put_sample_place(access, image);
        if (image.dim == spv::dim::d1) return void(out_ << ')');
        put_level(access, image);
        const bool has_component = access.component && !image.is_depth && component_of(access) != 0;
        if (access.offset || access.offsets)
            out_ << ", ", put_offset();
        else if (has_component && image.dim != spv::dim::cube)
            out_ << ", int2(0)";
        if (has_component)
            out_ << ", component::"
                 << "xyzw"[component_of(access)];
        out_ << ')';
    }

    void put_sample_place(const text::image_access& access, const text::image_type& image) {
        const u32 axes = image.axes();
        const auto put_divisor = [&] {
            if (access.is_projective)
                out_ << " / ", put_lanes(scalar_kind::real, access.coordinate, axes, 1, level::unary);
        };
        const bool adds_offset = image.dim == spv::dim::d1 && access.offset;
        const level divided = access.is_projective || adds_offset ? level::unary : level::any;
        put_lanes(scalar_kind::real, access.coordinate, 0, axes, divided), put_divisor();
        if (adds_offset)
            out_ << " + float(", p_.put_as(access.offset, scalar_kind::sint), out_ << ") / float(",
                put_texture(access.image), out_ << ".get_width())";
        if (image.is_arrayed)
            out_ << ", uint(max(rint(", put_lanes(scalar_kind::real, access.coordinate, axes, 1), out_ << "), 0.0f))";
        if (access.reference)
            out_ << ", ", put_lanes(scalar_kind::real, access.reference, 0, 1, divided), put_divisor();
    }

    void put_level(const text::image_access& access, const text::image_type& image) {
        const auto put_option = [&](std::string_view name, value given) {
            if (given) out_ << ", " << name << '(', put_lanes(scalar_kind::real, given, 0, 1), out_ << ')';
        };
        const bool is_first_level = access.lod && ir_.is_scalar_constant(access.lod) && !ir_.constant_bits(access.lod);
        const bool chooses = access.bias || access.ddx || (access.lod && !is_first_level);
        if (access.is_gather && chooses) p_.refuse("Metal lacks gathers at a level of detail");
        if (access.is_gather) return;
        if (access.reference && chooses) p_.require(features::compared_levels);
        if (access.min_lod) p_.require(features::lod_clamps);
        put_option("bias", access.bias);
        put_option("level", access.lod);
        if (access.ddx) {
            out_ << (image.dim == spv::dim::cube ? ", gradientcube("
                     : image.dim == spv::dim::d3 ? ", gradient3d("
                                                 : ", gradient2d(");
            put_lanes(scalar_kind::real, access.ddx, 0, image.axes()), out_ << ", ";
            put_lanes(scalar_kind::real, access.ddy, 0, image.axes()), out_ << ')';
        }
        put_option("min_lod_clamp", access.min_lod);
    }

    void put_lod_query(const inst_view& query, const text::image_type& image) {
        if (image.dim == spv::dim::d1) p_.refuse("Metal lacks level-of-detail queries on 1D textures");
        if (!s_.is_fragment()) p_.refuse("Metal lacks derivatives outside fragment functions");
        p_.require(features::lod_queries);
        p_.put_type(query.type);
        for (const bool is_clamped : {true, false}) {
            out_ << (is_clamped ? "(" : ", "), put_texture(query.arg(0));
            out_ << (is_clamped ? ".calculate_clamped_lod(" : ".calculate_unclamped_lod(");
            put_sampler(query.arg(0)), out_ << ", ";
            put_lanes(scalar_kind::real, query.arg(1), 0, image.axes()), out_ << ')';
        }
        out_ << ')';
    }

    printer& p_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
    built_in_inputs& built_ins_;
    place_printer& places_;
};

} // namespace shaderkit::msl_text
