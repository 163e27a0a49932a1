#pragma once

// Metal lays memory out as C does, so a buffer's offsets and strides have to come from the choice of types:
//
// - a vector is packed if it is less aligned, or has less room, than Metal's own;
// - a matrix is Metal's own (transposed, if it is row-major) if that has its stride, and otherwise an array of vectors;
// - a gap after a member is an array of bytes, and one after an element is part of an `sk_padded`.
//
// A struct is declared once, so it is as little aligned and as small as the tightest place that holds it asks. Memory
// without stated offsets, such as a threadgroup's, gets the same forms but no gaps: Metal before 3.0 cannot construct a
// matrix there. Values have types of their own, and go in and out of memory a vector or matrix at a time.

#include <shaderkit/targets/text/decorations.hpp>

namespace shaderkit::msl_text {

/// A type at a place in memory.
struct stored_type {
    type_id type;
    bool is_explicit = false;     ///< Its offsets and strides are stated.
    bool splits_matrices = false; ///< Metal's matrices do not work in this memory.
    bool is_row_major = false;
    u32 matrix_stride = no_index;
    u32 alignment = 32; ///< What its address is known to have.
    u32 room = no_index;
};

class storage_layouts {
public:
    struct member_layout {
        u32 index, offset, size;
    };
    struct struct_layout {
        stored_type tightest;
        u32 size = 0, alignment = 1;
        bool is_possible = true;
        stored_type* members = nullptr;
        member_layout* by_offset = nullptr;
    };
    /// Where an access chain ends.
    struct destination {
        stored_type at;
        bool is_scattered = false; ///< A column of a row-major matrix.
        bool is_lane = false;
    };

    storage_layouts(ir_module& ir, text::decoration_table& notes)
        : ir_(ir), notes_(notes), structs_(ir.home().module_memory()) {}

    /// Call `add_root` for all memory between this and `plan`.
    void reset() { structs_.assign(ir_.globals.size(), nullptr); }

    void add_root(stored_type at) {
        while (ir_.info(at.type).kind == type_kind::array) at = element(at);
        if (ir_.info(at.type).kind != type_kind::structure) return;
        struct_layout*& known = structs_[at.type.index()];
        if (!known) known = make<struct_layout>(1), known->tightest.type = at.type;
        stored_type& tightest = known->tightest;
        tightest.is_explicit |= at.is_explicit;
        tightest.splits_matrices |= at.splits_matrices;
        tightest.room = (std::min)(tightest.room, at.room);
        // Its size is a multiple of its alignment, and has to fit.
        tightest.alignment = (std::min)(tightest.alignment, within(at.alignment, at.room == no_index ? 0 : at.room));
    }

    void plan() {
        for (u32 at = structs_.size(); at-- > 0;)
            if (structs_[at]) place_members(*structs_[at]);
        for (struct_layout* const each : structs_)
            if (each && each->tightest.is_explicit) measure(*each);
    }

    /// Null for a type that is in no such memory.
    const struct_layout* find(type_id type) const {
        return type.index() < structs_.size() ? structs_[type.index()] : nullptr;
    }

    bool is_packed(const stored_type& at) const {
        const type_info& shape = ir_.info(at.type);
        return shape.lanes > 1 && at.is_explicit && (at.alignment < native_size(shape) || at.room < native_size(shape));
    }

    bool is_native_matrix(const stored_type& at) const {
        if (ir_.info(at.type).kind != type_kind::matrix || !at.is_explicit || at.splits_matrices) return false;
        const u32 vector = native_size(ir_.info(element(at).type));
        return at.matrix_stride == vector && at.alignment >= vector && at.room >= vector * length(at);
    }

    /// An array's element, or a matrix's column or row.
    stored_type element(stored_type at) const {
        const type_info shape = ir_.info(at.type);
        if (at.is_explicit) at.room = stride(at), at.alignment = within(at.alignment, at.room);
        at.type = shape.kind == type_kind::matrix && at.is_row_major
                      ? ir_.vector_type(ir_.lane_type(shape.element), shape.count)
                      : shape.element;
        return at;
    }

    /// How many elements are declared. Zero if the memory has no stated layout and a constant gives the length.
    u32 length(const stored_type& at) const {
        const type_info& shape = ir_.info(at.type);
        if (shape.kind == type_kind::matrix && at.is_row_major) return ir_.info(shape.element).lanes;
        if (shape.count || !at.is_explicit) return shape.count;
        return at.room == no_index ? 1 : (std::max)(at.room / stride(at), u32{1});
    }

    /// The bytes after each element.
    u32 padding(const stored_type& at) const {
        if (!at.is_explicit || is_native_matrix(at)) return 0;
        return stride(at) - (std::min)(extent_of(element(at)).size, stride(at));
    }

    u32 stride(const stored_type& at) const {
        const u32 stated =
            ir_.info(at.type).kind == type_kind::array ? notes_.of(at.type).array_stride : at.matrix_stride;
        if (stated == no_index || !stated) fail_without_layout();
        return stated;
    }

    bool is_possible(const stored_type& at) const { return !at.is_explicit || extent_of(at).is_possible; }

    destination follow(stored_type at, operand_list path) const {
        destination end{at};
        for (const value index : path) {
            const type_info& shape = ir_.info(end.at.type);
            if (shape.kind == type_kind::structure) {
                end.at = find(end.at.type)->members[ir_.constant_bits(index)];
            } else if (shape.lanes) {
                end.at.type = shape.element, end.is_lane = true, end.is_scattered = false;
            } else {
                end.is_scattered = shape.kind == type_kind::matrix && end.at.is_row_major;
                end.at = element(end.at);
            }
        }
        return end;
    }

private:
    struct extent {
        u32 size, alignment;
        bool is_possible = true;
    };

    template <class T>
    T* make(u32 count) const {
        return arena_vector<T>(ir_.home().module_memory(), count).data();
    }

    [[noreturn]] void fail_without_layout() const {
        ir_.home().fail(error_code::invalid_input, "a buffer lacks an offset or a stride");
    }

    /// The alignment of what lies `offset` bytes into something with this one.
    static u32 within(u32 alignment, u32 offset) { return u32{1} << std::countr_zero(alignment | offset); }
    /// Booleans are stored as words.
    static u32 lane_size(const type_info& shape) { return shape.width == 1 ? 4 : shape.width / 8u; }
    static u32 native_size(const type_info& shape) { return lane_size(shape) * std::bit_ceil(u32{shape.lanes}); }

    extent extent_of(const stored_type& at) const {
        const type_info shape = ir_.info(at.type);
        if (is_packed(at)) return {lane_size(shape) * shape.lanes, lane_size(shape)};
        if (shape.lanes) return {native_size(shape), native_size(shape)};
        if (shape.kind == type_kind::pointer) return {8, 8};
        if (const struct_layout* const known = find(at.type))
            return {known->size, known->alignment, known->is_possible};
        if (shape.kind != type_kind::array && shape.kind != type_kind::matrix) return {1, 1}; // Refused when printed.
        const extent part = extent_of(element(at));
        const u64 size = part.size ? u64{stride(at)} * length(at) : 0;
        return {static_cast<u32>(size), part.alignment,
                part.is_possible && size < no_index && part.size <= stride(at) && stride(at) % part.alignment == 0};
    }

    void place_members(struct_layout& layout) {
        const stored_type whole = layout.tightest;
        const u32 count = ir_.info(whole.type).count;
        layout.members = make<stored_type>(count);
        member_layout* const order = layout.by_offset = make<member_layout>(count);
        for (u32 index = 0; index < count; ++index)
            order[index] = {index, whole.is_explicit ? notes_.of_member(whole.type, index).offset : 0, 1};
        std::sort(order, order + count, [](const member_layout& a, const member_layout& b) {
            return a.offset != b.offset ? a.offset < b.offset : a.index < b.index;
        });
        for (u32 at = 0; at < count; ++at) {
            stored_type& member = layout.members[order[at].index] = whole;
            member.type = ir_.part_type(whole.type, order[at].index);
            if (whole.is_explicit) {
                const text::decorations& own = notes_.of_member(whole.type, order[at].index);
                if (own.offset == no_index) fail_without_layout();
                const u32 end = at + 1 < count ? order[at + 1].offset : whole.room;
                member.room = end == no_index ? no_index : end - (std::min)(own.offset, end);
                member.alignment = within(whole.alignment, own.offset);
                member.matrix_stride = own.matrix_stride;
                member.is_row_major = own.has(spv::decoration::row_major);
            }
            add_root(member);
        }
    }

    void measure(struct_layout& layout) const {
        u64 end = 0;
        for (member_layout& each : std::span(layout.by_offset, ir_.info(layout.tightest.type).count)) {
            const extent part = extent_of(layout.members[each.index]);
            each.size = part.size;
            if (!part.size) continue;
            layout.is_possible &= part.is_possible && each.offset >= end && each.offset % part.alignment == 0;
            layout.alignment = (std::max)(layout.alignment, part.alignment);
            end = u64{each.offset} + part.size;
        }
        end += (0 - end) & (layout.alignment - 1);
        layout.is_possible &= end < no_index;
        layout.size = static_cast<u32>(end);
    }

    ir_module& ir_;
    text::decoration_table& notes_;
    arena_vector<struct_layout*> structs_; ///< By global.
};

} // namespace shaderkit::msl_text
