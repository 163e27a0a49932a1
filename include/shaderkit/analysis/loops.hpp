#pragma once

#include <shaderkit/analysis/cache.hpp>
#include <shaderkit/opt/trip_count.hpp>

namespace shaderkit {

/// A function's loops, how they nest and how often they repeat.
class loops {
public:
    static constexpr u32 most_repeats = 256;

    struct loop {
        u32 opener, end;
        u32 depth; ///< 1 for an outermost loop.
        /// The most times that it goes back to the top; `no_index` if that is unknown or above `most_repeats`.
        u32 repeats;
        bool is_innermost = true;

        bool contains(u32 at) const { return opener < at && at < end; }
        /// Whether a value comes from outside, and so is the same in every iteration.
        bool is_invariant(value used) const { return !used.is_local() || !contains(used.index()); }
    };

    explicit loops(arena& memory) : loops_(memory), around_(memory) {}

    /// In the order of their openers.
    std::span<const loop> all() const { return loops_; }
    /// The innermost loop that contains a position, or null. A loop's own opener and end are outside it.
    const loop* around(u32 at) const { return around_[at] == no_index ? nullptr : &loops_[around_[at]]; }

    void compute(ir_module& ir, u32 function) {
        const inst_list& body = ir.functions[function].body;
        loops_.clear();
        around_.clear();
        for (u32 at = 0, open = no_index; at < body.size(); ++at) {
            if (open != no_index && at == loops_[open].end) open = around_[loops_[open].opener];
            around_.push_back(open);
            if (body[at].code != op::loop) continue;
            if (open != no_index) loops_[open].is_innermost = false;
            const u32 depth = open == no_index ? 1 : loops_[open].depth + 1;
            open = loops_.size();
            loops_.push_back({at, structure(body).end_of(at), depth, count_repeats(ir, body, at)});
        }
    }

private:
    static u32 count_repeats(ir_module& ir, const inst_list& body, u32 opener) {
        return ir.home().with_scratch([&] {
            builder b(ir);
            return trip_counter(b, body, opener).repeats(most_repeats, [](value arg) { return arg; });
        });
    }

    arena_vector<loop> loops_;
    arena_vector<u32> around_;
};

} // namespace shaderkit
