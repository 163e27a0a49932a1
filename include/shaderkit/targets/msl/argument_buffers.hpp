#pragma once

#include <shaderkit/targets/msl/slots.hpp>

#include <tuple>

namespace shaderkit::msl_text {

/// Lays out the argument buffer of one descriptor set, as the caller did or else in the order of the bindings.
class argument_layout {
public:
    argument_layout(shader& planned, std::span<resource> resources, u32 set, u32 owner)
        : entries(planned.ir.home().module_memory()), s_(planned), resources_(resources), set_(set), owner_(owner),
          by_source_(planned.ir.home().scratch()) {
        for (const metal_argument& each : s_.options.arguments)
            if (each.source.set == set) add_entry(each);
        if (entries.empty()) number_entries();
        for (u32 at = 0; at < resources_.size(); ++at)
            if (belongs(resources_[at])) place(at);
        std::sort(entries.begin(), entries.end(),
                  [](const argument_entry& a, const argument_entry& b) { return a.given.id < b.given.id; });
        for (u32 at = 1; at < entries.size(); ++at)
            if (u64{entries[at - 1].given.id} + entries[at - 1].given.count > entries[at].given.id)
                fail("id ", entries[at].given.id, " is given twice");
    }

    arena_vector<argument_entry> entries;

private:
    template <class... Parts>
    [[noreturn]] void fail(const Parts&... parts) const {
        s_.ir.home().fail(error_code::invalid_option, "in the argument buffer of set ", set_, ", ", parts...);
    }

    static u64 key_of(u32 binding, metal_resource kind) { return u64{binding} << 2 | static_cast<u32>(kind); }

    bool belongs(const resource& each) const {
        return each.variable && each.source.set == set_ && each.source.binding != no_slot &&
               each.kind != slot_kind::atomic_counter && each.place == resource::home::slots;
    }

    void add_entry(const metal_argument& added) {
        const u64 key = key_of(added.source.binding, added.kind);
        if (!added.count || by_source_.find(key)) fail("binding ", added.source.binding, " is empty or is given twice");
        by_source_.insert(key, entries.size());
        entries.push_back({added});
    }

    /// A run-time array has no size to leave room for, so it stays outside, as a table.
    void number_entries() {
        arena_vector<metal_argument> found(s_.ir.home().scratch());
        for (resource& each : resources_) {
            if (!belongs(each)) continue;
            if (each.count)
                found.push_back({each.source, each.row, 0, each.count});
            else
                each.place = each.is_used ? resource::home::table : resource::home::nowhere;
        }
        std::sort(found.begin(), found.end(), [](const metal_argument& a, const metal_argument& b) {
            return std::tie(a.source.binding, a.kind, b.count) < std::tie(b.source.binding, b.kind, a.count);
        });
        u32 next = 0;
        for (metal_argument& each : found)
            if (!by_source_.find(key_of(each.source.binding, each.kind)))
                each.id = std::exchange(next, next + each.count), add_entry(each);
    }

    void place(u32 index) {
        resource& placed = resources_[index];
        const u32* const found = by_source_.find(key_of(placed.source.binding, placed.row));
        if (!found && !placed.is_used) return void(placed.place = resource::home::nowhere);
        if (!found) fail("binding ", placed.source.binding, " has no ", slot_planner::word_for(placed.row));
        argument_entry& entry = entries[*found];
        if (placed.count > entry.given.count) fail("binding ", placed.source.binding, " needs ", placed.count, " ids");
        if (entry.first_user == no_index) entry.first_user = index;
        placed.place = resource::home::argument;
        placed.owner = owner_;
        placed.slot = entry.given.id;
        placed.first_alias = entry.first_user;
        if (placed.is_array) placed.count = entry.given.count;
    }

    shader& s_;
    std::span<resource> resources_;
    u32 set_, owner_;
    sparse_map<u32> by_source_;
};

} // namespace shaderkit::msl_text
