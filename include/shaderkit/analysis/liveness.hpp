#pragma once

#include <shaderkit/analysis/loops.hpp>
#include <shaderkit/ir/phis.hpp>

namespace shaderkit {

/// For each value, the range of positions over which it must be kept, as a linear-scan allocator wants it. A range has
/// no holes: a value that only an `else` uses is live through the arm before it too.
class liveness {
public:
    explicit liveness(arena& memory) : ranges_(memory) {}

    /// Its own position if nothing uses it. A phi uses an operand at its jump, and a use in a loop that the value comes
    /// from outside of lasts until that loop's `repeat`.
    u32 last_use(value local) const { return ranges_[local.index()].last; }
    u32 use_count(value local) const { return ranges_[local.index()].uses; }
    bool is_live_after(value local, u32 at) const { return local.index() <= at && at < last_use(local); }
    /// The most values that are live at one place.
    u32 peak() const { return peak_; }

    void compute(ir_module& ir, u32 function) {
        const inst_list& body = ir.functions[function].body;
        const loops& nest = analysis_of<loops>(ir, function);
        const auto use = [&](value arg, u32 at) {
            if (!arg.is_local() || ir.info(body[arg.index()].code).is(trait::control)) return;
            for (const loops::loop* in = nest.around(at); in && in->opener > arg.index(); in = nest.around(in->opener))
                at = in->end - 1;
            range& kept = ranges_[arg.index()];
            kept = {(std::max)(kept.last, at), kept.uses + 1};
        };
        ranges_.clear();
        for (u32 at = 0; at < body.size(); ++at) {
            ranges_.push_back({at, 0});
            if (body[at].code == op::phi) continue;
            for (const value arg : body.args(body[at])) use(arg, at);
        }
        for_each_phi(body, [&](u32 phi, u32 label, u32 opener) {
            for (u32 edge = 0; edge < body[phi].count; ++edge)
                use(body.arg(phi, edge), phi_jump(body, label, edge, opener));
        });
        find_peak(ir.home().scratch());
    }

private:
    struct range {
        u32 last, uses;
    };

    void find_peak(arena& scratch) {
        arena_vector<u32> ending(scratch, ranges_.size(), 0);
        peak_ = 0;
        for (u32 at = 0, live = 0; at < ranges_.size(); ++at) {
            ++ending[ranges_[at].last];
            live = live + 1 - ending[at];
            peak_ = (std::max)(peak_, live);
        }
    }

    arena_vector<range> ranges_;
    u32 peak_ = 0;
};

} // namespace shaderkit
