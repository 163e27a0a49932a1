#pragma once

#include <shaderkit/interpret/request.hpp>
#include <shaderkit/interpret/values.hpp>

namespace shaderkit::interpreter {

/// Fits one cell. Without a matrix layout its bits are also its buffer address.
struct pointer {
    static constexpr u32 most_allocations = 1 << 20, most_matrix_stride = 2 * 2047;

    u32 allocation = 0; ///< 0 leads nowhere.
    u32 offset = 0;
    matrix_layout matrices{};

    static pointer from(cell held) {
        if (!held.defined) return {};
        return {static_cast<u32>(held.bits >> 32) % most_allocations,
                static_cast<u32>(held.bits),
                {static_cast<u32>(held.bits >> 52 & 2047) * 2, held.bits >> 63 != 0}};
    }
    cell as_cell() const {
        return {offset | u64{allocation} << 32 | u64{matrices.stride / 2} << 52 | u64{matrices.row_major} << 63, true};
    }
};

/// A buffer, or one instance of a variable.
struct allocation {
    tracked_bytes contents{};
    /// Others can see it, so a helper invocation's writes are dropped.
    bool is_buffer = false;
    /// Not empty if it must not be touched, and then the reason.
    std::string absent{};
    /// A descriptor array's elements.
    std::map<u64, u32> elements{};
};

/// All the memory of a run. The request's buffers come first, after allocation 0.
class address_space {
public:
    address_space(const type_layouts& layouts, run_status& status, u64 limit)
        : allocations(1), ir_(layouts.ir), layouts_(layouts), status_(status), left_(limit) {}

    std::vector<allocation> allocations;

    /// False, and the run fails, if that passes the limit.
    bool reserve(u64 bytes) {
        const bool fits = bytes <= left_ && allocations.size() < pointer::most_allocations;
        if (!fits) status_.fail(error_code::limit_exceeded, "the run needs more than its memory limit");
        left_ -= fits ? bytes : 0;
        return fits;
    }
    void give_back(u64 bytes) { left_ += bytes; }

    pointer add(allocation added) {
        if (!reserve(0)) return {};
        allocations.push_back(std::move(added));
        return {static_cast<u32>(allocations.size() - 1)};
    }

    /// Undefined memory.
    pointer add_bytes(u64 bytes) { return reserve(bytes) ? add({tracked_bytes(bytes)}) : pointer(); }
    pointer add_variable(type_id type) { return add_bytes(layouts_[type].bytes); }

    /// The bytes of the allocation that a pointer leads into.
    cell size_of(cell within) {
        const allocation* const found = open(pointer::from(within));
        return found ? cell{found->contents.size(), true} : cell();
    }

    /// Frees the allocations from `first` on, all of which must be variables.
    void release_from(std::size_t first) {
        for (; allocations.size() > first; allocations.pop_back()) give_back(allocations.back().contents.size());
    }

    /// An index out of range gives an undefined pointer: only using that is an error.
    cell access_chain(const operand& base, std::span<const operand> indices) const {
        pointer place = pointer::from(base[0]);
        type_id type = ir_.info(base.type).element;
        for (const operand& each : indices) {
            const cell index = each[0];
            const u64 count = layouts_.part_count(type);
            const bool negative = index.bits >> (ir_.info(each.type).width - 1);
            if (!leads_somewhere(place) || !index.defined || negative || index.bits >= (count ? count : no_index))
                return {};
            if (const std::map<u64, u32>& elements = allocations[place.allocation].elements; !elements.empty()) {
                const auto element = elements.find(index.bits);
                place = {element == elements.end() ? 0 : element->second};
            } else {
                const u64 offset = place.offset + layouts_.offset_of(type, index.bits, place.matrices);
                if (offset > no_index) return {};
                place.offset = static_cast<u32>(offset);
            }
            type = ir_.part_type(type, static_cast<u32>(index.bits));
        }
        if (place.matrices.stride > pointer::most_matrix_stride || place.matrices.stride % 2)
            status_.refuse("a MatrixStride that is odd or above 4094");
        return place.as_cell();
    }

    void load(cell from, type_id type, std::span<cell> to) {
        const pointer place = pointer::from(from);
        if (allocation* const source = open(place))
            for_each_scalar(*source, type, place.offset, place.matrices, 0, [&](u64 offset, u32 bytes, u64 at) {
                const std::optional<u64> bits = source->contents.read(offset, bytes);
                if (at < to.size()) to[at] = {bits.value_or(0), bits.has_value()};
            });
    }

    void store(cell to, const operand& stored, bool from_helper = false) {
        const pointer place = pointer::from(to);
        allocation* const target = open(place);
        if (!target || (from_helper && target->is_buffer)) return;
        for_each_scalar(*target, stored.type, place.offset, place.matrices, 0, [&](u64 offset, u32 bytes, u64 at) {
            target->contents.write(offset, bytes, stored[at].defined ? std::optional(stored[at].bits) : std::nullopt);
        });
    }

    /// A buffer address that was made up must not happen to reach a variable.
    void check_address(const operand& used) {
        const type_info& type = ir_.info(used.type);
        if (type.kind != type_kind::pointer || type.storage() != spv::storage_class::physical_storage_buffer) return;
        const pointer place = pointer::from(used[0]);
        if (!leads_somewhere(place) || !allocations[place.allocation].is_buffer)
            status_.undefined_behaviour("a buffer address leads to no buffer");
    }

    /// How many elements of a struct's last member fit its buffer.
    cell array_length(const operand& structure, u32 member) {
        const type_id type = ir_.info(structure.type).element;
        const pointer place = pointer::from(structure[0]);
        const allocation* const buffer = open(place);
        if (!buffer || member >= layouts_[type].members.size()) return {};
        const u64 start = place.offset + layouts_[type].members[member].offset;
        const u64 stride = layouts_[ir_.part_type(type, member)].stride, size = buffer->contents.size();
        return {size > start && stride ? (size - start) / stride : 0, true};
    }

private:
    bool leads_somewhere(pointer place) const { return place.allocation && place.allocation < allocations.size(); }

    allocation* open(pointer place) {
        if (!leads_somewhere(place)) {
            status_.undefined_behaviour("an access is out of bounds, or its pointer is undefined");
            return nullptr;
        }
        allocation& found = allocations[place.allocation];
        if (!found.absent.empty()) status_.fail(error_code::invalid_option, found.absent);
        return found.absent.empty() ? &found : nullptr;
    }

    /// Recurses no deeper than limits::type_nesting.
    template <class Visit>
    void for_each_scalar(const allocation& within, type_id type, u64 offset, matrix_layout matrices, u64 first_cell,
                         Visit&& visit) const {
        const type_info& shape = ir_.info(type);
        if (shape.kind == type_kind::handle) return status_.refuse("images, samplers or other handles");
        if (shape.kind == type_kind::foreign) return status_.refuse("types that the IR does not model");
        if (shape.kind == type_kind::scalar || shape.kind == type_kind::pointer) {
            const auto bytes = static_cast<u32>(layouts_[type].bytes);
            if (offset + bytes > within.contents.size())
                return status_.undefined_behaviour("an access is out of bounds");
            return visit(offset, bytes, first_cell);
        }
        for (u32 part = 0; layouts_[type].cells && part < layouts_.part_count(type) && !status_.failure; ++part) {
            matrix_layout inner = matrices;
            const u64 start = offset + layouts_.offset_of(type, part, inner);
            for_each_scalar(within, ir_.part_type(type, part), start, inner,
                            first_cell + layouts_.first_cell(type, part), visit);
        }
    }

    const ir_module& ir_;
    const type_layouts& layouts_;
    run_status& status_;
    u64 left_;
};

/// What an atomic leaves in memory that held `old`.
inline cell atomic_update(atomic_kind kind, u32 width, cell old, cell given, cell comparator) {
    if (kind == atomic_kind::load) return old;
    if (kind == atomic_kind::compare_swap || kind == atomic_kind::fcompare_swap) {
        if (!old.defined || !comparator.defined) return {};
        const op equal = kind == atomic_kind::compare_swap ? op::ieq : op::feq;
        return evaluate_scalar(equal, 1, {{old.bits, width}, {comparator.bits, width}}).bits ? given : old;
    }
    const op arithmetic = atomic_meanings[static_cast<u32>(kind)].arithmetic;
    return arithmetic == op::nop ? given : combine(arithmetic, width, old, given);
}

} // namespace shaderkit::interpreter
