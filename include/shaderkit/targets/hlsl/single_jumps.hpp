#pragma once

// FXC takes a loop's `break`s, and its `continue`s, for copies of one another if they differ only in the writes to
// memory or arrays that come before them, and drops those writes. It does not where they leave a `do { } while
// (false)`. So the body of a loop with writes and several jumps goes into such a block, after which one test leaves the
// loop.

#include <shaderkit/ir/compact.hpp>
#include <shaderkit/targets/text/repair.hpp>

namespace shaderkit::hlsl_text {

class single_jumps : public basic_sweep<single_jumps> {
public:
    static void apply(ir_module& ir, function& changed) {
        const arena_vector<u32> marks = find_marks(ir, changed.body);
        if (marks.empty()) return;
        // A sweep has no hooks at the two ends of a loop's body, so a pinned `nop` stands at each.
        inst_list source(ir.home().scratch()), marked(ir.home().scratch());
        source.copy_from(changed.body);
        const u32 marker = source.append({op::nop, {}, {}, {inst_flags::pinned}});
        arena_vector<u32> order(ir.home().scratch());
        for (u32 at = 0, next = 0; at < marker; order.push_back(at++))
            if (next < marks.size() && marks[next] == at) order.push_back(marker), ++next;
        gather(ir.home().scratch(), source, order, marked);
        text::rebuild(ir, changed, [&](builder& b) { single_jumps(b).run(marked); });
    }

private:
    friend class basic_sweep<single_jumps>;

    struct wrapped_loop {
        u32 region;
        region_ref block;
        slot leaves;
        slot first_value; ///< Of those that the next iteration takes.
    };

    explicit single_jumps(builder& output) : basic_sweep(output), open_(scratch()) {}

    /// Where the bodies of those loops start and end, in order.
    static arena_vector<u32> find_marks(const ir_module& ir, const inst_list& body) {
        struct open_loop {
            u32 opener, jumps = 0;
            bool writes = false;
        };
        const structure links(body);
        arena_vector<u32> marks(ir.home().scratch());
        arena_vector<open_loop> loops(ir.home().scratch());
        for (u32 at = 0; at < body.size(); ++at) {
            const op code = body[at].code;
            if (code == op::loop) loops.push_back({at});
            if (loops.empty()) continue;
            open_loop& inner = loops.back();
            inner.writes |= ir.info(code).is(trait::writes);
            if (code == op::exit) {
                const u32 target = links.opener_of(at);
                inner.jumps +=
                    target <= inner.opener || (body[target].code == op::block && links.end_of(target) != at + 1);
            }
            if (code != op::repeat) continue;
            const open_loop closed = loops.pop_back();
            if (!loops.empty()) loops.back().writes |= closed.writes, loops.back().jumps += closed.jumps > 1;
            // The first and the last keep their writes, and a loop's end counts as a `continue`.
            if (closed.writes && closed.jumps > 2)
                marks.push_back(links.after_phis(closed.opener)), marks.push_back(at);
        }
        std::sort(marks.begin(), marks.end());
        return marks;
    }

    template <class Visit>
    void for_each_carried(Visit&& visit_value) {
        slot held = open_.back().first_value;
        for (u32 phi = regions_.back().opener + 1; source()[phi].code == op::phi; ++phi)
            visit_value(source().arg(phi, 1), slot{held.index++});
    }

    void visit(const inst& each, u32 at) {
        if (each.code != op::nop || !has(each.flags, inst_flags::pinned)) return bind(at, b.emit(mapped(each)));
        source()[at + 1].code == op::repeat ? close_block() : open_block();
    }

    void open_block() {
        const slot leaves = b.declare(ir.bool_type(), {}, ir.bool_constant(false));
        open_.push_back({regions_.size() - 1, {}, leaves, b.next_slot()});
        for_each_carried([&](value again, slot) { b.declare(ir.def(source(), again).type); });
        open_.back().block = b.begin_block();
        if (!links().exits_of(regions_.back().opener).empty()) return;
        b.begin_if(ir.bool_constant(false)); // A block that nothing leaves would be dissolved.
        leave(open_.back().region);
        b.end();
    }

    void close_block() {
        for_each_carried([&](value again, slot held) { b.set(held, mapped(again)); });
        b.end();
        for_each_carried([&](value again, slot held) {
            if (again.is_local() && again.index() >= links().after_phis(regions_.back().opener))
                bind(again.index(), b.get(held));
        });
        b.begin_if(b.get(open_.pop_back().leaves));
        b.exit(regions_.back().target);
        b.end();
    }

    void leave(u32 region) {
        const auto wrapped =
            std::find_if(open_.begin(), open_.end(), [&](const wrapped_loop& each) { return each.region == region; });
        if (wrapped == open_.end()) return b.exit(regions_[region].target);
        b.set(wrapped->leaves, ir.bool_constant(true));
        b.exit(wrapped->block);
    }

    arena_vector<wrapped_loop> open_;
};

} // namespace shaderkit::hlsl_text
