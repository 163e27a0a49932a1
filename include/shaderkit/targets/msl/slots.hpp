#pragma once

// Where resources are bound. Metal has three short rows of slots: for buffers, textures and samplers.
//
// A remap is obeyed. Any other resource keeps its binding's number if that slot is free, and otherwise takes the lowest
// that is. If the rows are too short, unused resources are left out, and then arrays move into buffers.
// If even that is not enough, resources.hpp gathers the sets in argument buffers.

#include <shaderkit/targets/msl/shader.hpp>

#include <bitset>

namespace shaderkit::msl_text {

struct argument_entry {
    metal_argument given;
    u32 first_user = no_index; ///< Among the resources; none if the shader lacks it.
};

struct resource {
    enum class home : u8 {
        slots,
        table,    ///< An array that is a buffer of its own.
        argument, ///< In an argument buffer.
        nowhere,
    };

    value variable; ///< None for a buffer that the target adds.
    slot_kind kind = slot_kind::uniform_buffer;
    metal_resource row = metal_resource::buffer;
    binding_point source = {};
    std::string_view name = {};
    bool is_array = false, is_used = true;
    u32 count = 1; ///< Zero for a run-time array.
    home place = home::slots;
    /// The first of its slots, its table's slot, or its id in an argument buffer.
    u32 slot = no_slot;
    u32 wanted = no_slot; ///< The slot that an added buffer would like.
    bool insists = false;
    u32 owner = no_index; ///< The argument buffer that holds it, among the resources.
    /// Buffers with one binding share their slots. This is the first of them, if there are several.
    u32 first_alias = no_index;
    const argument_entry* layout = nullptr; ///< An argument buffer's entries, in the order of their ids.
    std::size_t layout_size = 0;
};

class slot_planner {
public:
    slot_planner(shader& planned, std::span<resource> resources) : s_(planned), resources_(resources) {}

    /// False if they do not fit.
    bool run() {
        for (resource& each : resources_)
            if (each.place == resource::home::slots && each.is_array &&
                (!each.count || each.count > length_of(each.row)))
                each.place = each.is_used ? resource::home::table : resource::home::nowhere;
        if (try_placing()) return true;
        for (resource& each : resources_)
            if (each.place != resource::home::argument && !each.is_used) each.place = resource::home::nowhere;
        if (try_placing()) return true;
        for (resource& each : resources_)
            if (each.place == resource::home::slots && each.is_array) each.place = resource::home::table;
        return try_placing();
    }

    [[noreturn]] void refuse() const {
        s_.ir.home().fail(error_code::unsupported, "Metal lacks more than ", length_of(full_row_), " ",
                          word_for(full_row_), " slots");
    }

    static std::string_view word_for(metal_resource row) {
        return row == metal_resource::buffer ? "buffer" : row == metal_resource::texture ? "texture" : "sampler";
    }

private:
    static constexpr u32 longest_row = 128;

    static u32 length_of(metal_resource row) {
        return row == metal_resource::buffer ? 31 : row == metal_resource::texture ? longest_row : 16;
    }
    static metal_resource row_of(const resource& each) {
        return each.place == resource::home::table ? metal_resource::buffer : each.row;
    }
    static u32 width_of(const resource& each) { return each.place == resource::home::table ? 1 : each.count; }

    bool take(resource& each, u32 first) {
        const metal_resource row = row_of(each);
        std::bitset<longest_row>& taken = taken_[static_cast<u32>(row)];
        if (u64{first} + width_of(each) > length_of(row)) return false;
        for (u32 at = 0; at < width_of(each); ++at)
            if (taken[first + at]) return false;
        for (u32 at = 0; at < width_of(each); ++at) taken[first + at] = true;
        each.slot = first;
        return true;
    }

    static u32 remapped(std::span<const binding_remap> remaps, const resource& each) {
        for (const binding_remap& remap : remaps)
            if (remap.from == each.source) return remap.to.binding;
        return no_slot;
    }

    /// A slot that the caller has chosen, or `no_slot`. A combined sampler follows its texture only if it can.
    u32 demanded(const resource& each, bool& is_binding) const {
        is_binding = true;
        if (each.insists) return each.wanted;
        if (!each.variable || each.kind == slot_kind::uniform) return no_slot;
        if (const u32 own = remapped(s_.options.sampler_bindings, each);
            own != no_slot && each.row == metal_resource::sampler)
            return own;
        is_binding = each.kind != slot_kind::sampler || !s_.state(each.variable).combined_with;
        return remapped(s_.options.bindings, each);
    }

    bool has_placed_twin(const resource& each) const {
        return std::any_of(resources_.begin(), resources_.end(), [&](const resource& other) {
            return other.slot != no_slot && other.source == each.source && other.row == each.row && other.variable;
        });
    }

    void obey(resource& each) {
        bool is_binding = false;
        const u32 first = demanded(each, is_binding);
        if (first == no_slot || take(each, first) || !is_binding || (each.variable && has_placed_twin(each))) return;
        s_.ir.home().fail(error_code::invalid_option, word_for(row_of(each)), " slot ", first,
                          " is given twice, or is beyond Metal's ", length_of(row_of(each)));
    }

    bool try_placing() {
        for (auto& row : taken_) row.reset();
        for (resource& each : resources_)
            if (each.place != resource::home::argument) each.slot = no_slot;
        const auto for_each_unplaced = [&](auto&& visit) {
            for (resource& each : resources_)
                if (each.slot == no_slot && each.place <= resource::home::table && leader_of(each) == &each)
                    visit(each);
        };
        for_each_unplaced([&](resource& each) { obey(each); });
        for_each_unplaced([&](resource& each) { take(each, each.wanted); });
        for_each_unplaced([&](resource& each) { take(each, each.source.binding); });
        bool fits = true;
        for_each_unplaced([&](resource& each) {
            u32 first = 0;
            while (fits && first < longest_row && !take(each, first)) ++first;
            if (fits && each.slot == no_slot) fits = false, full_row_ = row_of(each);
        });
        for (resource& each : resources_)
            if (each.place <= resource::home::table) each.slot = leader_of(each)->slot;
        return fits;
    }

    const resource* leader_of(const resource& each) const {
        return each.first_alias == no_index ? &each : &resources_[each.first_alias];
    }

    shader& s_;
    std::span<resource> resources_;
    std::bitset<longest_row> taken_[3];
    metal_resource full_row_ = metal_resource::buffer;
};

} // namespace shaderkit::msl_text
