#pragma once

#include <shaderkit/ir/module.hpp>

namespace shaderkit::text {

/// An image type, or the one inside a sampled image type.
struct image_type {
    type_id texel;
    spv::dim dim{};
    bool is_depth = false, is_arrayed = false, is_multisampled = false, is_storage = false, has_sampler = false;
    u32 format = 0;

    image_type(const ir_module& ir, type_id type)
        : has_sampler(ir.globals[type.index()].code == op::type_sampled_image) {
        const inst_view image = ir.globals.view(has_sampler ? ir.globals.arg(type.index(), 0).index() : type.index());
        if (image.code != op::type_image || image.count() < 7)
            ir.home().fail(error_code::invalid_input, "an image is expected");
        texel = type_id(image.arg(0));
        dim = spv::dim{image.arg(1).index()};
        is_depth = image.arg(2).index() == 1;
        is_arrayed = image.arg(3).index();
        is_multisampled = image.arg(4).index();
        is_storage = image.arg(5).index() == 2 && dim != spv::dim::subpass_data;
        format = image.arg(6).index();
    }

    /// Without the layer.
    u32 axes() const {
        return dim == spv::dim::d1 || dim == spv::dim::buffer ? 1
               : dim == spv::dim::d3 || dim == spv::dim::cube ? 3
                                                              : 2;
    }
    /// A storage cube's face and layer share a coordinate.
    u32 coordinates() const { return axes() + (is_arrayed && !(is_storage && dim == spv::dim::cube)); }
    bool has_levels() const {
        return !is_storage && !is_multisampled && dim != spv::dim::buffer && dim != spv::dim::rect;
    }
};

/// The image type that is, or is inside, `type`, as a depth texture or not.
inline type_id image_with_depth(ir_module& ir, type_id type, bool is_depth) {
    const bool has_sampler = image_type(ir, type).has_sampler;
    value args[7];
    std::copy_n(ir.globals.view(has_sampler ? ir.globals.arg(type.index(), 0).index() : type.index()).args.begin(),
                std::size(args), args);
    args[2] = value::immediate(is_depth);
    return type_id(ir.intern(op::type_image, {}, args));
}

constexpr bool is_image_access(op code) {
    return code >= op::image_sample_implicit_lod && code <= op::image_write && code != op::image_sparse_texels_resident;
}

/// A sample, fetch, gather, read or write, with its operands by name. An absent one is none.
struct image_access {
    op plain; ///< The opcode without sparseness.
    bool is_sparse, is_projective, is_gather;
    value image, coordinate, reference, component, texel;
    value bias, lod, ddx, ddy, offset, offsets, sample, min_lod;
    bool has_constant_offset = false, is_coherent = false, is_volatile = false;

    static constexpr op without_sparseness(op code) {
        constexpr int distance = static_cast<int>(op::image_sparse_read) - static_cast<int>(op::image_read);
        return code > op::image_read && code <= op::image_sparse_read
                   ? static_cast<op>(static_cast<int>(code) - distance)
                   : code;
    }

    static constexpr bool compares(op code) {
        code = without_sparseness(code);
        return code == op::image_sample_dref_implicit_lod || code == op::image_sample_dref_explicit_lod ||
               code == op::image_sample_proj_dref_implicit_lod || code == op::image_sample_proj_dref_explicit_lod ||
               code == op::image_dref_gather;
    }

    image_access(const ir_module& ir, const inst_view& access)
        : plain(without_sparseness(access.code)), is_sparse(plain != access.code),
          is_projective(plain >= op::image_sample_proj_implicit_lod &&
                        plain <= op::image_sample_proj_dref_explicit_lod),
          is_gather(plain == op::image_gather || plain == op::image_dref_gather) {
        u32 next = 0;
        const auto take = [&](bool is_present) {
            if (is_present && next == access.count())
                ir.home().fail(error_code::invalid_input, "an image access lacks an operand");
            return is_present ? access.arg(next++) : value();
        };
        image = take(true);
        coordinate = take(true);
        reference = take(compares(plain));
        component = take(plain == op::image_gather);
        texel = take(plain == op::image_write);
        const u32 mask = next < access.count() ? ir.literal_word(take(true)) : 0;
        bias = take(mask & 0x1);
        lod = take(mask & 0x2);
        ddx = take(mask & 0x4);
        ddy = take(mask & 0x4);
        offset = take(mask & 0x18);
        offsets = take(mask & 0x20);
        sample = take(mask & 0x40);
        min_lod = take(mask & 0x80);
        has_constant_offset = mask & 0x8;
        is_coherent = mask & 0x700;
        is_volatile = mask & 0x800;
        if (mask & 0x10000) ir.home().fail(error_code::unsupported, "gather offsets that are not constant");
    }
};

} // namespace shaderkit::text
