#pragma once

#include <shaderkit/targets/glsl/features.hpp>
#include <shaderkit/targets/text/decorations.hpp>

namespace shaderkit::glsl_text {

enum class packing : u8 { none, std140, std430, scalar };

/// Finds the packing rule under which GLSL puts every byte of a block where the module says. Only a block's own
/// members can be moved, by `offset` or by padding; inside them the rule must fit as it is.
class block_layouts {
public:
    struct member_plan {
        bool fits = false, is_row_major = false;
        /// Bytes between where the rule would put the member and where it belongs.
        u32 gap = 0;
        /// The member before it has a size that specialisation can change.
        bool follows_unsized = false;
    };

    block_layouts(const ir_module& ir, text::decoration_table& notes, const dialect& language)
        : ir_(ir), notes_(notes), language_(language), known_(ir.home().module_memory()) {}

    /// `block` is a struct, or the only member of a block that has none of its own.
    packing choose(type_id block, bool is_uniform) {
        const packing first = is_uniform ? packing::std140 : packing::std430,
                      second = is_uniform ? packing::std430 : packing::std140;
        for (const packing rule : {first, second, packing::scalar}) {
            if (!language_.is_vulkan && (rule == packing::scalar || (is_uniform && rule == packing::std430))) continue;
            bool fits = true;
            if (ir_.info(block).kind == type_kind::structure)
                for_each_member(block, rule, [&](u32, const member_plan& plan) { fits = fits && plan.fits; });
            else
                fits = measure(block, {}, rule, false).fits;
            if (fits) return rule;
        }
        return packing::none;
    }

    bool has_offsets() const { return language_.has(features::enhanced_layouts); }

    template <class Visit>
    void for_each_member(type_id block, packing rule, Visit&& visit) {
        constexpr u32 most_padding = 1024;
        u64 end = 0;
        bool is_unsized = false;
        for (u32 index = 0; index < ir_.info(block).count; ++index) {
            const text::decorations& member = notes_.of_member(block, index);
            const type_id type = ir_.part_type(block, index);
            extent size = measure(type, member, rule, false);
            member_plan plan{.is_row_major = !size.fits, .follows_unsized = is_unsized};
            if (plan.is_row_major) size = measure(type, member, rule, true);
            const u64 natural = rounded(end, size.alignment);
            plan.fits = size.fits && member.offset != no_index && member.offset >= natural &&
                        !(member.offset & (size.alignment - 1));
            if (member.offset != natural) plan.gap = static_cast<u32>(member.offset - end);
            if (!has_offsets() && (plan.gap > most_padding || plan.gap % 4)) plan.fits = false;
            visit(index, plan);
            end = member.offset + size.size;
            is_unsized = ir_.info(type).is(type_flags::unsized);
        }
    }

private:
    struct extent {
        u64 size = 0;
        u32 alignment = 1;
        bool fits = true;
    };

    static u64 rounded(u64 size, u32 alignment) { return (size + alignment - 1) & ~u64{alignment - 1}; }

    static extent vector_extent(u32 width, u32 lanes, packing rule) {
        const u32 lane = width / 8;
        return {u64{lane} * lanes, (std::max)(rule == packing::scalar ? lane : lane * std::bit_ceil(lanes), u32{1}),
                lane != 0};
    }

    static extent array_extent(extent element, u64 count, u32 stride, packing rule) {
        if (rule == packing::std140) element.alignment = (std::max)(element.alignment, u32{16});
        const u64 size = rule == packing::scalar && count ? stride * (count - 1) + element.size : stride * count;
        return {size, element.alignment, element.fits && stride == rounded(element.size, element.alignment)};
    }

    extent measure(type_id type, const text::decorations& member, packing rule, bool is_row_major) {
        const type_info& shape = ir_.info(type);
        switch (shape.kind) {
        case type_kind::pointer: return vector_extent(64, 1, rule);
        case type_kind::matrix: {
            const u32 rows = ir_.info(shape.element).lanes;
            extent line = vector_extent(shape.width, is_row_major ? shape.count : rows, rule);
            line.fits = is_row_major == member.has(spv::decoration::row_major);
            return array_extent(line, is_row_major ? rows : shape.count, member.matrix_stride, rule);
        }
        case type_kind::array: {
            const value length = ir_.globals.view(type.index()).args.back();
            const u64 count = ir_.is_global(length, op::spec_constant) ? ir_.constant_bits(length) : shape.count;
            return array_extent(measure(shape.element, member, rule, is_row_major), count, notes_.of(type).array_stride,
                                rule);
        }
        case type_kind::structure: return measure_struct(type, rule, is_row_major);
        case type_kind::foreign: return foreign_extent(type, rule);
        default: return vector_extent(shape.width, shape.lanes, rule);
        }
    }

    /// Floats of other encodings, and vectors of them.
    extent foreign_extent(type_id type, packing rule) const {
        const bool is_vector = ir_.globals[type.index()].code == op::type_vector;
        const inst_view lane = ir_.globals.view(is_vector ? ir_.info(type).element.index() : type.index());
        return vector_extent(lane.code == op::type_float ? lane.arg(0).index() : 0,
                             is_vector ? ir_.globals.arg(type.index(), 1).index() : 1, rule);
    }

    extent measure_struct(type_id type, packing rule, bool is_row_major) {
        const u64 key = u64{type.index()} << 8 | u64{static_cast<u8>(rule)} << 1 | is_row_major;
        if (const extent* const found = known_.find(key)) return *found;
        extent whole{0, rule == packing::std140 ? 16u : 1u, ir_.info(type).count != 0};
        for (u32 index = 0; index < ir_.info(type).count; ++index) {
            const text::decorations& member = notes_.of_member(type, index);
            const extent part = measure(ir_.part_type(type, index), member, rule, is_row_major);
            whole.fits = whole.fits && part.fits && member.offset == rounded(whole.size, part.alignment);
            whole.size = member.offset + part.size;
            whole.alignment = (std::max)(whole.alignment, part.alignment);
        }
        if (rule != packing::scalar) whole.size = rounded(whole.size, whole.alignment);
        return known_.insert(key, whole);
    }

    const ir_module& ir_;
    text::decoration_table& notes_;
    const dialect& language_;
    sparse_map<extent> known_;
};

} // namespace shaderkit::glsl_text
