#pragma once

#include <shaderkit/targets/hlsl/shader.hpp>

#include <bitset>
#include <tuple>

namespace shaderkit::hlsl_text {

/// Gives resources their registers: the set becomes the space and the binding the register, unless that is taken.
///
/// In Vulkan an array takes one binding, and in Direct3D a register for each element. What it would cover goes after
/// the rest of its class and space. An unbounded array that is not last gets a space of its own.
class register_map {
public:
    static constexpr u32 unbounded = no_index;

    struct request {
        char letter;
        binding_point wanted;
        u32 count = 1;
        bool is_fixed = false; ///< The caller chose it.
        binding_point given = {};
    };

    explicit register_map(shader& owner) : requests(owner.memory()), s_(owner), order_(owner.memory()) {}

    /// Of two that want one register, the earlier gets it.
    arena_vector<request> requests;

    /// `render_targets` share the `u` registers in shader model 5.0.
    void assign(u32 render_targets) {
        for (u32 at = 0; at < requests.size(); ++at) {
            binding_point& wanted = requests[at].wanted;
            if (wanted.set == no_slot) wanted.set = 0;
            if (s_.model == 50 && requests[at].is_fixed) wanted.set = 0;
            free_space_ = (std::max)(free_space_, wanted.set + 1);
            order_.push_back(at);
        }
        const auto key = [&](u32 at) {
            return std::tuple(requests[at].letter, requests[at].wanted.set, requests[at].wanted.binding, at);
        };
        std::sort(order_.begin(), order_.end(), [&](u32 a, u32 b) { return key(a) < key(b); });
        for (u32 first = 0, end = 0; first < order_.size(); first = end) {
            const request& leader = requests[order_[first]];
            while (end < order_.size() && requests[order_[end]].letter == leader.letter &&
                   (s_.model == 50 || requests[order_[end]].wanted.set == leader.wanted.set))
                ++end;
            const std::span<const u32> row(order_.data() + first, end - first);
            s_.model == 50 ? assign_few(row, leader.letter == 'u' ? render_targets : 0) : assign_in_space(row);
        }
    }

private:
    static u64 end_of(const request& each, u32 first) { return u64{first} + each.count; }

    [[noreturn]] void refuse_overlap(const request& each) const {
        s_.ir.home().fail(error_code::invalid_option, "a resource is moved to register ", each.wanted.binding,
                          ", which is taken or does not exist");
    }

    void assign_in_space(std::span<const u32> row) {
        arena_vector<u32> fixed(s_.ir.home().scratch());
        u64 end = 0, highest = 0;
        for (const u32 at : row) {
            request& each = requests[at];
            if (!each.is_fixed) continue;
            if (each.wanted.binding < highest) refuse_overlap(each);
            highest = end_of(each, each.wanted.binding);
            each.given = each.wanted;
            fixed.push_back(at);
        }
        u32 next_fixed = 0;
        for (const u32 at : row) {
            request& each = requests[at];
            const u32 first = each.wanted.binding;
            while (next_fixed < fixed.size() &&
                   end_of(requests[fixed[next_fixed]], requests[fixed[next_fixed]].given.binding) <= first)
                ++next_fixed;
            const bool meets_fixed =
                next_fixed < fixed.size() && requests[fixed[next_fixed]].given.binding < end_of(each, first);
            if (each.is_fixed || first == no_slot || first < end || meets_fixed ||
                (each.count == unbounded && at != row.back()))
                continue;
            each.given = each.wanted;
            end = end_of(each, first);
        }
        end = (std::max)(end, highest);
        for (const u32 at : row) {
            request& each = requests[at];
            if (each.given.binding != no_slot) continue;
            if (each.count == unbounded || end + each.count >= no_slot)
                each.given = {free_space_++, 0};
            else
                each.given = {each.wanted.set, static_cast<u32>(std::exchange(end, end + each.count))};
        }
    }

    /// Shader model 5.0 has one space and few registers, so what is displaced takes the first gap.
    void assign_few(std::span<const u32> row, u32 reserved) {
        const char letter = requests[row[0]].letter;
        const u32 limit = letter == 'b' ? 14 : letter == 's' ? 16 : letter == 'u' ? 64 : 128;
        std::bitset<128> taken;
        const auto take = [&](request& each, u32 first) {
            if (first < reserved || end_of(each, first) > limit) return false;
            for (u32 at = first; at < first + each.count; ++at)
                if (taken[at]) return false;
            for (u32 at = first; at < first + each.count; ++at) taken[at] = true;
            each.given = {no_slot, first};
            return true;
        };
        for (const u32 at : row) {
            if (requests[at].count == unbounded) s_.require(51, "unbounded resource arrays");
            if (requests[at].is_fixed && !take(requests[at], requests[at].wanted.binding)) refuse_overlap(requests[at]);
        }
        for (const u32 at : row)
            if (!requests[at].is_fixed) take(requests[at], requests[at].wanted.binding);
        for (const u32 at : row)
            for (u32 first = 0; requests[at].given.binding == no_slot && !take(requests[at], first); ++first)
                if (first == limit) s_.require(51, "registers for this many resources");
    }

    shader& s_;
    arena_vector<u32> order_;
    u32 free_space_ = 0;
};

} // namespace shaderkit::hlsl_text
