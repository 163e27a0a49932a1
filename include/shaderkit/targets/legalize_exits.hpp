#pragma once

#include <shaderkit/ir/sweep.hpp>
#include <shaderkit/opt/dead_code.hpp>
#include <shaderkit/targets/exit_plan.hpp>

namespace shaderkit {

/// Turns an exit that the target cannot express into hops: it sets its target's flag and leaves as far as it may, and a
/// test of the flag after that region takes it further.
class exit_legalizer : public basic_sweep<exit_legalizer> {
public:
    exit_legalizer(builder& output, const exit_plan& plan, u32 size)
        : basic_sweep(output), plan_(plan), flags_(scratch(), size), first_hop_(scratch(), size, no_index),
          hops_(scratch()) {}

private:
    friend class basic_sweep<exit_legalizer>;

    struct hop {
        u32 target, next;
    };

    bool wraps_in_block(u32 branch) { return plan_.needs_block(branch); }

    void before_open(u32 opener) {
        if (plan_.needs_flag(opener)) flags_[opener] = b.declare(ir.bool_type(), {}, ir.bool_constant(false));
    }

    void leave(u32 region) {
        const u32 target = regions_[region].opener, via = plan_.first_hop(regions_.back().opener, target);
        if (via != target) {
            b.set(flags_[target], ir.bool_constant(true));
            u32 known = first_hop_[via];
            while (known != no_index && hops_[known].target != region) known = hops_[known].next;
            if (known == no_index) hops_.push_back({region, std::exchange(first_hop_[via], hops_.size())});
        }
        b.exit(regions_[mapped(value::local(via)).index()].target);
    }

    void after_close(u32 opener) {
        for (u32 at = first_hop_[opener]; at != no_index; at = hops_[at].next) {
            const slot flag = flags_[regions_[hops_[at].target].opener];
            b.begin_if(b.get(flag));
            leave(hops_[at].target);
            b.end();
            b.set(flag, ir.bool_constant(false));
        }
    }

    const exit_plan& plan_;
    arena_vector<slot> flags_;
    arena_vector<u32> first_hop_;
    arena_vector<hop> hops_;
};

/// Rewrites `body`, whose plan is not legal, into `legal`, which needs a plan of its own.
inline void legalize_exits(ir_module& ir, const exit_plan& plan, const inst_list& body, inst_list& legal) {
    builder b(ir, {}, body.size());
    exit_legalizer(b, plan, body.size()).run(body);
    dead_code_remover(ir, b.code).keep_live(legal);
}

/// Calls `use(body, plan)` with a form of `source` whose exits are all legal. Both live in scratch memory.
template <class Use>
void with_legal_exits(ir_module& ir, const inst_list& source, exit_rules rules, Use&& use) {
    for (inst_list body = source;;) {
        const exit_plan plan(ir, body, rules);
        if (plan.is_legal) return use(body, plan);
        inst_list rewritten(ir.home().scratch());
        legalize_exits(ir, plan, body, rewritten);
        body = rewritten;
    }
}

} // namespace shaderkit
