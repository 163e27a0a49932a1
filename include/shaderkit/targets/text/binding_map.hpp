#pragma once

#include <shaderkit/support/containers.hpp>
#include <shaderkit/targets/text/text_options.hpp>

namespace shaderkit::text {

/// Gives resources their slots in a target that has no descriptor sets, but a row of slots for each class of resource.
///
/// A remap is obeyed. Any other resource keeps its binding's number unless another has that slot; then it goes after
/// all the rest. Every resource is announced with `reserve` before any is placed.
class binding_map {
public:
    static constexpr u32 class_count = 8;

    binding_map(arena& memory, std::span<const binding_remap> remaps) : remaps_(remaps), owners_(memory) {}

    /// For targets with descriptor sets.
    binding_point remapped(binding_point source) const {
        const binding_remap* const remap = find_remap(source);
        return remap ? remap->to : source;
    }

    struct request {
        u32 slot_class;
        binding_point source;
        u32 count = 1;
        /// Tells apart the resources that one binding became. Equal requests alias, and share their slots.
        u32 variant = 0;
    };

    /// Remapped resources come first, in a round of their own.
    void reserve(const request& wanted, bool remapped_round) {
        if (remapped(wanted.source).binding == no_slot || (find_remap(wanted.source) != nullptr) != remapped_round)
            return;
        const u32 first = remapped(wanted.source).binding, tracked = (std::min)(wanted.count, most_tracked);
        for (u32 i = 0; i < tracked; ++i)
            if (owners_.find(key(wanted, first + i))) return;
        for (u32 i = 0; i < tracked; ++i) owners_.insert(key(wanted, first + i), wanted);
        ends_[wanted.slot_class] = (std::max)(ends_[wanted.slot_class], first + wanted.count);
    }

    u32 place(const request& wanted) {
        const u32 first = remapped(wanted.source).binding;
        const request* const owner = owners_.find(key(wanted, first));
        if (owner &&
            (owner->source == wanted.source ? owner->variant == wanted.variant : find_remap(wanted.source) != nullptr))
            return first;
        return std::exchange(ends_[wanted.slot_class], ends_[wanted.slot_class] + wanted.count);
    }

private:
    /// More than any of these targets has slots.
    static constexpr u32 most_tracked = 256;

    static u64 key(const request& wanted, u32 slot) { return u64{wanted.slot_class} << 32 | slot; }

    const binding_remap* find_remap(binding_point source) const {
        for (const binding_remap& remap : remaps_)
            if (remap.from == source) return &remap;
        return nullptr;
    }

    std::span<const binding_remap> remaps_;
    sparse_map<request> owners_;
    u32 ends_[class_count] = {};
};

} // namespace shaderkit::text
