#pragma once

// Which layouts a constant buffer can state. It is a row of 16-byte registers: an array's element, a matrix's vector
// and a struct each start one, and no vector may cross one.
//
// Compilers disagree on whether a member may follow an array, a matrix or a struct in its last register, so no layout
// here depends on that. Whatever cannot be stated is read from an array of words instead.

#include <shaderkit/lower/layout_table.hpp>
#include <shaderkit/targets/text/decorations.hpp>

namespace shaderkit::hlsl_text {

class constant_layouts {
public:
    static constexpr u32 register_size = 16, most_bytes = 65536;

    constant_layouts(const ir_module& ir, text::decoration_table& notes)
        : ir_(ir), notes_(notes), known_(ir.home().module_memory()) {}

    /// For a struct that is a member or an element, which can have padding but no `packoffset`.
    bool fits_as_struct(type_id structure) { return facts_of(structure).size != no_size; }

    /// Whether the struct's usual declaration has its layout.
    bool is_plain(type_id structure) { return facts_of(structure).is_plain; }

    /// For a block whose members each get a `packoffset`.
    bool fits_as_members(type_id block) {
        sparse_map<bool> tails(ir_.home().scratch());
        const u32 count = ir_.info(block).count;
        for (u32 member = 0; member < count; ++member) {
            const u64 size = placed_size(block, member), end = notes_.of_member(block, member).offset + size;
            if (size == no_size) return false;
            if (size != open_ended && end > most_bytes)
                ir_.home().fail(error_code::unsupported, "HLSL lacks constant buffers of over 64 KiB");
            if (starts_register(ir_.part_type(block, member)) && end % register_size)
                tails.insert(end / register_size, true);
        }
        for (u32 member = 0; member < count; ++member) {
            const u32 offset = notes_.of_member(block, member).offset;
            if (offset % register_size && tails.find(offset / register_size)) return false;
        }
        return true;
    }

    /// Calls `visit(member, first)` for each member of a struct, where the bytes from `first` up to the member's offset
    /// need padding. Returns the struct's size.
    template <class Visit>
    u64 walk(type_id structure, Visit&& visit) {
        u64 end = 0;
        bool has_tail = false;
        for (u32 member = 0; member < ir_.info(structure).count; ++member) {
            const u64 size = placed_size(structure, member), offset = notes_.of_member(structure, member).offset;
            const bool is_aggregate = starts_register(ir_.part_type(structure, member));
            const u64 next = round_up(end, register_size);
            const u64 natural = is_aggregate || end % register_size + size > register_size ? next : end;
            if (size == no_size || offset < natural) return no_size;
            // Padding that starts with a whole register leaves no doubt either.
            if (has_tail && !(offset == next && natural == next) && offset < next + register_size) return no_size;
            visit(member, static_cast<u32>(offset == natural ? offset : has_tail ? next : end));
            end = offset + size;
            has_tail = is_aggregate && end % register_size;
        }
        return end && end < open_ended ? end : no_size;
    }

private:
    static constexpr u64 open_ended = u64{1} << 40, no_size = u64{1} << 41;

    struct facts {
        u64 size;
        bool is_plain;
    };

    bool starts_register(type_id type) const { return !ir_.info(type).lanes; }

    facts facts_of(type_id structure) {
        if (const facts* const found = known_.find(structure.index())) return *found;
        bool is_plain = true;
        const u64 size = walk(structure, [&](u32 member, u32 first) {
            const type_id inner = text::without_arrays(ir_, ir_.part_type(structure, member));
            is_plain =
                is_plain && first == notes_.of_member(structure, member).offset &&
                (ir_.info(inner).kind == type_kind::structure ? facts_of(inner).is_plain : ir_.info(inner).lanes != 0);
        });
        return known_.insert(structure.index(), {size, is_plain && size != no_size});
    }

    /// `no_size` unless the member may stand at its offset.
    u64 placed_size(type_id structure, u32 member) {
        const text::decorations& own = notes_.of_member(structure, member);
        const type_id type = ir_.part_type(structure, member);
        const u64 size = size_of(type, own), within = own.offset % register_size;
        const bool is_aligned = starts_register(type) ? within == 0 : within % 4 == 0 && within + size <= register_size;
        return own.offset != no_index && is_aligned ? size : no_size;
    }

    u64 size_of(type_id type, const text::decorations& member) {
        const type_info& shape = ir_.info(type);
        if (shape.kind == type_kind::structure) return facts_of(type).size;
        if (shape.kind == type_kind::array) {
            const u64 element = size_of(shape.element, member), stride = round_up(element, register_size);
            if (element >= open_ended || notes_.of(type).array_stride != stride) return no_size;
            if (ir_.globals[type.index()].code == op::type_runtime_array) return no_size;
            return shape.count ? (std::min)((shape.count - 1) * stride + element, open_ended - 1) : open_ended;
        }
        if (shape.width != 32) return no_size;
        if (shape.lanes) return u64{4} * shape.lanes;
        u64 vectors = shape.count, lanes = ir_.info(shape.element).lanes;
        if (member.has(spv::decoration::row_major)) std::swap(vectors, lanes);
        return member.matrix_stride == register_size ? (vectors - 1) * register_size + 4 * lanes : no_size;
    }

    const ir_module& ir_;
    text::decoration_table& notes_;
    sparse_map<facts> known_;
};

} // namespace shaderkit::hlsl_text
