#pragma once

#include <shaderkit/link/stage_interface.hpp>

#include <tuple>

// Pieces share a location through Component decorations, which costs no instructions. They may if their qualifiers
// and widths agree. Each such class gets the fewest locations that hold it: vectors go in first-fit, largest first,
// and one is split, or an integer and a float share a location as bits, only where that saves a location.

namespace shaderkit::linking {

/// One variable of the linked interface: some lanes of a row, or a whole field.
struct piece {
    u32 source; ///< The output row that it comes from; a field's first.
    position at;
    qualifier marks;
    scalar_kind scalar; ///< Differs from the row's if it travels as bits.
    u8 width;
    bool is_whole = false;
    u8 count = 0; ///< Of lanes.
    u8 lanes[max_lanes] = {};
    /// Not 0 for what has its locations to itself. Older drivers give an array all four components.
    u32 locations = 0;

    u32 lane_size() const { return width == 64 ? 2 : 1; }
    u32 size() const { return count * lane_size(); }
};

inline u32 count_locations(std::span<const piece> pieces) {
    location_set taken;
    for (const piece& each : pieces) taken.add(each.at.location, (std::max)(each.locations, 1u), each.marks);
    return taken.size();
}

class packer {
public:
    /// `taken` has an entry for each location that may be used.
    packer(arena& scratch, arena_vector<bool> taken) : packed(scratch), taken_(taken), bins_(scratch), left_(scratch) {}

    arena_vector<piece> packed;

    /// False if they do not fit.
    bool pack(std::span<const piece> pieces) {
        left_.append(pieces);
        std::sort(left_.begin(), left_.end(), [](const piece& a, const piece& b) {
            const auto key = [](const piece& of) { return std::tuple(~of.locations, of.marks, of.width, of.scalar); };
            return key(a) != key(b) ? key(a) < key(b) : goes_first(a, b);
        });
        piece* next = left_.begin();
        for (; next != left_.end() && next->locations; ++next) {
            next->at = {allocate(next->locations), 0};
            packed.push_back(*next);
        }
        for_each_run(
            {next, left_.end()},
            [](const piece& a, const piece& b) { return a.marks == b.marks && a.width == b.width; },
            [&](std::span<piece> alike) { pack_alike(alike); });
        return fits_;
    }

private:
    struct bin {
        u32 location, used;
        scalar_kind scalar;
    };

    static bool goes_first(const piece& a, const piece& b) {
        const auto key = [](const piece& of) { return std::tuple(!of.is_whole, -of.count, of.source, of.lanes[0]); };
        return key(a) < key(b);
    }

    static bool same_scalar(const piece& a, const piece& b) { return a.scalar == b.scalar; }

    template <class Same, class Visit>
    static void for_each_run(std::span<piece> pieces, Same same, Visit visit) {
        for (std::size_t first = 0, end = 0; first < pieces.size(); first = end) {
            while (end < pieces.size() && same(pieces[first], pieces[end])) ++end;
            visit(pieces.subspan(first, end - first));
        }
    }

    static u32 fewest_locations(std::span<const piece> pieces) {
        u32 components = 0;
        for (const piece& each : pieces) components += each.size();
        return (components + 3) / 4;
    }

    void pack_alike(std::span<piece> alike) {
        u32 apart = 0;
        for_each_run(alike, same_scalar, [&](std::span<piece> run) { apart += fewest_locations(run); });
        const auto can_be_bits = [](const piece& each) { return each.width == 32 && !each.is_whole; };
        if (fewest_locations(alike) == apart || !std::all_of(alike.begin(), alike.end(), can_be_bits))
            return for_each_run(alike, same_scalar, [&](std::span<piece> run) { fill_bins(run); });
        std::sort(alike.begin(), alike.end(), goes_first);
        fill_bins(alike);
    }

    void fill_bins(std::span<const piece> pieces) {
        const u32 wanted = fewest_locations(pieces), first = packed.size();
        bins_.clear();
        for (piece each : pieces) {
            bin* room =
                std::find_if(bins_.begin(), bins_.end(), [&](const bin& b) { return b.used + each.size() <= 4; });
            if (room == bins_.end() && (bins_.size() < wanted || each.is_whole))
                room = &bins_.push_back({allocate(1), 0, each.scalar});
            if (room == bins_.end()) room = bins_.begin();
            for (; each.count; ++room) put(each, *room);
        }
        for (u32 i = first; i < packed.size(); ++i) {
            const bin& shared = bins_[packed[i].at.location];
            packed[i].at.location = shared.location;
            packed[i].scalar = shared.scalar;
        }
    }

    /// Moves as many lanes as fit. The bin's number stands for its location until its type is settled.
    void put(piece& rest, bin& into) {
        const auto count = static_cast<u8>((std::min)(u32{rest.count}, (4 - into.used) / rest.lane_size()));
        if (!count) return;
        piece& part = packed.push_back(rest);
        part.at = {static_cast<u32>(&into - bins_.data()), into.used};
        part.count = count;
        into.used += part.size();
        if (into.scalar != part.scalar) into.scalar = scalar_kind::uint;
        for (u32 i = 0; i < max_lanes; ++i) rest.lanes[i] = part.lanes[(i + count) % max_lanes];
        rest.count = static_cast<u8>(rest.count - count);
    }

    u32 allocate(u32 count) {
        bool* const first = std::search_n(taken_.begin(), taken_.end(), count, false);
        if (first == taken_.end()) return fits_ = false, 0;
        std::fill_n(first, count, true);
        return static_cast<u32>(first - taken_.begin());
    }

    arena_vector<bool> taken_;
    arena_vector<bin> bins_;
    arena_vector<piece> left_;
    bool fits_ = true;
};

} // namespace shaderkit::linking
