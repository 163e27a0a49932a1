#pragma once

#include <shaderkit/ir/builder.hpp>
#include <shaderkit/ir/structure.hpp>

// A sweep replays a function through a builder; every pass is one. Phis become slots, so a pass may drop, add or
// redirect exits freely. With an optimising builder the sweep also tidies control flow as it passes:
//
// - The untaken side of a branch is never visited, whether its condition is constant or decided by those before it.
// - An arm that is the only way to its `if`'s end moves out after it: `if (c) {break} else {A}` is `if (c) {break} A`.
// - A block whose exits can all be made last needs no block: `{ if (c) {A; exit} B }` is `if (c) {A} else {B}`. Such an
//   `if` "absorbs" the rest of its sequence. This is what becomes of early returns.
//
// No step changes which invocations run an instruction together.

namespace shaderkit {

/// `Pass` derives from this and replaces the hooks that it needs.
template <class Pass>
class basic_sweep {
public:
    explicit basic_sweep(builder& output)
        : b(output), ir(output.ir), args_(scratch()), regions_(scratch()), map_(scratch()), carried_(scratch()) {}

    /// Makes the sweep read each global operand through this table.
    void replace_globals(const value* by_position) { globals_ = by_position; }

    /// Builds `source` into the builder, which must be empty.
    void run(const inst_list& source) {
        map_.clear();
        regions_.push_back({mode::function, no_index, source.size()});
        enter_body(source);
        for (;;) {
            const inst& next = (*body_)[at_];
            b.ambient.location = next.location;
            if (!ir.info(next.code).is(trait::control))
                pass().visit(next, at_++);
            else if (!step_control(next))
                return;
        }
    }

protected:
    enum class mode : u8 {
        function,    ///< The body being swept.
        call,        ///< An inlined body.
        last,        ///< A region's last sequence.
        then_arm,    ///< Followed by its else.
        leaving_arm, ///< Cannot reach its `if`'s end; the other arm comes next, outside the `if`.
        cases,
        known_case, ///< The selector is constant.
        unrolled,
    };

    /// A region of the source that is being replayed.
    struct open_region {
        mode kind;
        u32 opener, stop;           ///< `stop` is where the current sequence ends.
        region_ref target{};        ///< None if it needs no region in the output: it is only left at its very end.
        slot first_phi{};           ///< Of its end; for a call, the result.
        slot first_carried{};       ///< Of a loop's header.
        u32 real = no_index;        ///< The innermost one, itself included, that is a region in the output.
        u32 absorbs_for = no_index; ///< The block or call that the end of this sequence leads straight out of.
        u32 absorbed = 0;           ///< `if`s still open because they took in the rest of this sequence.
        u32 repeats_left = 0;
        bool is_wrapped = false, goes_on = false;
        const inst_list* caller = nullptr;
        u32 caller_map = 0, caller_frame = 0;
    };

    // Hooks

    /// Any instruction but control flow and phis.
    void visit(const inst& source, u32 at) { bind(at, b.emit(mapped(source))); }
    /// How often a loop repeats, if it is to be unrolled; else `no_index`.
    u32 unrolled_repeats(u32 /*loop*/) { return no_index; }
    /// Adds the pass's own slots that change in a loop. Returns whether the loop may write memory.
    bool list_carried(u32 /*loop*/, arena_vector<slot>& /*carried*/) { return true; }
    /// Whether an `if` is to stand in a block, which its exits from nested regions then leave.
    bool wraps_in_block(u32 /*branch*/) { return false; }
    void before_open(u32 /*opener*/) {}
    void after_close(u32 /*opener*/) {}
    void leave(u32 region) { b.exit(regions_[region].target); }
    void after_call() {}

    // For passes

    arena& scratch() const { return ir.home().scratch(); }
    const inst_list& source() const { return *body_; }
    structure links() const { return structure(*body_); }

    /// What an operand of the source has become.
    SHADERKIT_ALWAYS_INLINE value mapped(value arg) const {
        if (arg.is_local()) return locals_[arg.index()];
        return globals_ && arg.is_global() ? globals_[arg.index()] : arg;
    }

    /// Valid until the next call.
    SHADERKIT_ALWAYS_INLINE inst_view mapped(const inst& original) {
        args_.clear();
        value* to = args_.extend(original.count);
        for (const value arg : body_->args(original)) *to++ = mapped(arg);
        return {original.code, original.type, args_, original.extras()};
    }

    SHADERKIT_ALWAYS_INLINE void bind(u32 at, value result) { locals_[at] = result; }

    /// As `bind`, for a value that did not come from this instruction and may lack its NonUniform mark.
    SHADERKIT_ALWAYS_INLINE void bind_forwarded(u32 at, value result) {
        const inst& original = (*body_)[at];
        if (has(original.flags, inst_flags::non_uniform) && result.is_local() &&
            !has(b.def(result).flags, inst_flags::non_uniform))
            result = b.emit({op::copy, original.type, {&result, 1}, {inst_flags::non_uniform, 0, original.location}});
        bind(at, result);
    }

    /// From `visit` of a call: goes on inside the callee. `returns` is how many it has.
    void inline_call(const inst_view& call, const inst_list& callee, u32 returns) {
        open_region frame{mode::call, at_ - 1, callee.size()};
        frame.caller = body_;
        frame.caller_map = static_cast<u32>(locals_ - map_.data());
        frame.caller_frame = std::exchange(frame_, regions_.size());
        if (returns > 1 || callee.insts.back().code != op::return_) {
            frame.first_phi = b.declare(call.type, {call.extras.flags & inst_flags::relaxed});
            frame.target = b.begin_block();
        }
        enter_body(callee);
        if (frame.target && exits_can_be_last(no_index, returns)) frame.absorbs_for = regions_.size();
        push(frame);
        for (; at_ + 1 < call.count(); ++at_) bind_forwarded(at_, call.arg(at_ + 1));
    }

    builder& b;
    ir_module& ir;
    arena_vector<value> args_;
    arena_vector<open_region> regions_;

private:
    Pass& pass() { return static_cast<Pass&>(*this); }
    value source_arg(u32 at, u32 which) const { return mapped(body_->arg(at, which)); }

    void enter_body(const inst_list& body) {
        body_ = &body;
        locals_ = map_.extend(body.size());
        at_ = 0;
    }

    void push(open_region opened) {
        const bool is_real = opened.target || opened.kind == mode::leaving_arm;
        opened.real = is_real ? regions_.size() : regions_.back().real;
        if (opened.kind != mode::call) bind(opened.opener, value::immediate(regions_.size()));
        regions_.push_back(opened);
    }

    slot declare_phis(u32 label, bool with_entry_values = false) {
        const slot first = b.next_slot();
        for (u32 at = label + 1; (*body_)[at].code == op::phi; ++at)
            b.declare((*body_)[at].type, (*body_)[at].extras(), with_entry_values ? source_arg(at, 0) : value());
        return first;
    }
    void assign_phis(u32 label, slot first, u32 edge) {
        for (u32 at = label + 1; (*body_)[at].code == op::phi; ++at) b.set({first.index++}, source_arg(at, edge));
    }
    /// These two go on after the phis.
    void take_phis(u32 label, slot first) {
        for (at_ = label + 1; (*body_)[at_].code == op::phi; ++at_) bind_forwarded(at_, b.get({first.index++}));
    }
    void forward_phis(u32 label, u32 edge) {
        args_.clear();
        for (at_ = label + 1; (*body_)[at_].code == op::phi; ++at_) args_.push_back(source_arg(at_, edge));
        for (u32 i = 0; i < args_.size(); ++i) bind_forwarded(label + 1 + i, args_[i]);
    }

    /// False once the function is done.
    SHADERKIT_NOINLINE bool step_control(const inst& next) {
        if (opens_region(next.code)) {
            pass().before_open(at_);
            if (next.code == op::if_)
                open_if(at_);
            else if (next.code == op::loop)
                open_loop(at_);
            else if (next.code == op::switch_)
                open_switch(at_);
            else
                open_sequence(at_, at_ + 1, links().end_of(at_));
            return true;
        }
        if (next.code == op::exit) {
            take_exit(source_arg(at_, 0).index(), body_->arg(at_, 1).index());
        } else if (next.code == op::repeat) {
            if (repeat()) return true;
        } else if (next.code == op::fallthrough) {
            const u32 label = regions_.back().stop;
            if (regions_.back().kind == mode::known_case) return enter_known_case(label, 1), true;
            assign_phis(label, {locals_[label].index()}, 1);
            b.fallthrough();
        } else if (next.code == op::return_ && frame_) {
            take_return(next);
        } else {
            b.terminate(mapped(next));
        }
        return finish_sequence();
    }

    // Opening

    /// Replays one sequence of a region as a block of its own, or in place if it is only left at its end.
    void open_sequence(u32 opener, u32 first, u32 stop) {
        open_region opened{mode::last, opener, stop};
        u32 exits = 0;
        for (const value exit : links().exits_of(opener)) exits += exit.index() >= first && exit.index() < stop;
        if (exits > u32{links().is_exit_from(stop - 1, opener)}) {
            opened.first_phi = declare_phis(links().end_of(opener));
            opened.target = b.begin_block();
            // A block in a loop is likely its `continue`, which costs nothing as it is.
            const open_region& outer = regions_.back();
            const bool in_loop = outer.kind == mode::last && (*body_)[outer.opener].code == op::loop;
            at_ = first;
            if (b.optimises() && !in_loop && exits_can_be_last(opener, exits)) opened.absorbs_for = regions_.size();
        }
        push(opened);
        at_ = first;
    }

    bool can_absorb(u32 branch) const {
        const structure link = links();
        if (link.then_reaches_end(branch)) return false;
        const operand_list exits = link.exits_of(branch);
        return exits.empty() || exits.front().index() == link.end_of(branch) - 1;
    }

    /// Whether absorbing makes all `exits` of a block (or returns, for `no_index`) last. Starts at the current
    /// position.
    bool exits_can_be_last(u32 block, u32 exits) const {
        for (u32 at = at_; exits && at < (block == no_index ? body_->size() : links().end_of(block));) {
            const op code = (*body_)[at].code;
            exits -= block == no_index ? code == op::return_ : links().is_exit_from(at, block);
            at = code == op::if_ && can_absorb(at) ? at + 1 : links().next(at);
        }
        return exits == 0;
    }

    std::optional<bool> truth_of(value condition) const {
        if (ir.is_scalar_constant(condition)) return ir.constant_bits(condition) != 0;
        return ir.is_undef(condition) ? false : b.known_truth(condition);
    }

    void assume_arm(u32 branch, bool is_then) {
        if (b.optimises()) b.assume(source_arg(branch, 1), is_then);
    }

    void open_if(u32 branch) {
        const structure link = links();
        const u32 other = link.else_of(branch), end = link.end_of(branch), control = body_->arg(branch, 3).index();
        const value condition = source_arg(branch, 1);
        if (const std::optional<bool> taken = b.optimises() ? truth_of(condition) : std::nullopt)
            return *taken ? open_sequence(branch, branch + 1, other) : open_sequence(branch, other + 1, end);
        open_region opened{mode::then_arm, branch, other};
        at_ = branch + 1;
        if (b.optimises() && !(link.then_reaches_end(branch) && link.else_reaches_end(branch))) {
            opened.kind = mode::leaving_arm;
            b.begin_if(condition, control);
            if (link.then_reaches_end(branch)) {
                b.begin_else();
                opened.stop = end;
                at_ = other + 1;
            } else {
                opened.absorbs_for = absorbed_target(branch);
            }
            assume_arm(branch, opened.stop == other);
            return push(opened);
        }
        opened.first_phi = declare_phis(end);
        opened.is_wrapped = pass().wraps_in_block(branch);
        if (opened.is_wrapped) opened.target = b.begin_block();
        const region_ref inner = b.begin_if(condition, control);
        if (!opened.is_wrapped) opened.target = inner;
        assume_arm(branch, true);
        push(opened);
    }

    u32 absorbed_target(u32 branch) const {
        constexpr u32 deepest = 64;
        const u32 real = regions_.back().real;
        const u32 target = real == no_index ? no_index : regions_[real].absorbs_for;
        if (target == no_index || b.depth() >= deepest || !can_absorb(branch)) return no_index;
        const u32 last = links().else_of(branch) - 1;
        const op code = (*body_)[last].code;
        const bool leads_there = code == op::exit
                                     ? source_arg(last, 0).index() == target
                                     : (code == op::return_ || code == op::unreachable) && target >= frame_;
        return leads_there ? target : no_index;
    }

    void open_loop(u32 loop) {
        open_region opened{mode::last, loop, links().end_of(loop)};
        opened.repeats_left = pass().unrolled_repeats(loop);
        opened.first_phi = declare_phis(opened.stop);
        if (opened.repeats_left != no_index) {
            opened.kind = mode::unrolled;
            opened.target = b.begin_block();
            push(opened);
            return forward_phis(loop, 0);
        }
        opened.first_carried = declare_phis(loop, true);
        carried_.clear();
        for (u32 at = loop + 1; (*body_)[at].code == op::phi; ++at)
            if (!is_loop_invariant(at)) carried_.push_back({opened.first_carried.index + at - loop - 1});
        const bool writes_memory = pass().list_carried(loop, carried_);
        opened.target = b.begin_loop(carried_, body_->view(loop).args.subspan(1), writes_memory);
        push(opened);
        take_phis(loop, opened.first_carried);
    }

    bool is_loop_invariant(u32 phi) const {
        const value again = body_->arg(phi, 1);
        return again == value::local(phi) || again == body_->arg(phi, 0);
    }

    void open_switch(u32 opener) {
        const structure link = links();
        const value selector = source_arg(opener, 1);
        const u32 end = link.end_of(opener);
        open_region opened{mode::cases, opener, opener + 1};
        opened.first_phi = declare_phis(end);
        if (b.optimises() && (ir.is_scalar_constant(selector) || link.after_case(opener + 1) == end)) {
            opened.kind = mode::known_case;
            opened.target = b.begin_block();
            push(opened);
            return enter_known_case(case_for(opener, selector), 0);
        }
        for (u32 label = opener + 1; label != end; label = link.after_case(label))
            bind(label, value::immediate(declare_phis(label, true).index));
        opened.target = b.begin_switch(selector, body_->arg(opener, 2).index());
        push(opened);
        enter_case(opener + 1);
    }

    u32 case_for(u32 opener, value selector) const {
        u32 fallback = no_index;
        for (u32 label = opener + 1; label != links().end_of(opener); label = links().after_case(label)) {
            const operand_list constants = body_->view(label).args.subspan(1);
            if (constants.empty()) fallback = label;
            for (const value constant : constants)
                if (ir.constant_bits(constant) == ir.constant_bits(selector)) return label;
        }
        return fallback;
    }

    void enter_known_case(u32 label, u32 edge) {
        regions_.back().stop = links().after_case(label);
        forward_phis(label, edge);
    }

    void enter_case(u32 label) {
        regions_.back().stop = links().after_case(label);
        b.begin_case(body_->view(label).args.subspan(1));
        take_phis(label, {locals_[label].index()});
        for (u32 phi = 0; phi < at_ - label - 1; ++phi) b.retire({locals_[label].index() + phi});
    }

    // Leaving

    void jump_to(u32 region) {
        const u32 real = regions_.back().real;
        if (real == region || regions_[real].absorbs_for == region)
            b.exit(b.innermost());
        else
            pass().leave(region);
    }

    void take_exit(u32 region, u32 edge) {
        open_region& left = regions_[region];
        const u32 end = links().end_of(left.opener);
        if (!left.target) {
            left.goes_on = true;
            return forward_phis(end, edge);
        }
        assign_phis(end, left.first_phi, edge);
        jump_to(region);
    }

    void take_return(const inst& returned) {
        open_region& call = regions_[frame_];
        returned_ = returned.count ? mapped(body_->arg(returned, 0)) : value();
        if (!call.target) return void(call.goes_on = true);
        if (returned_) b.set(call.first_phi, returned_);
        jump_to(frame_);
    }

    /// True if the sweep goes round again.
    bool repeat() {
        open_region& loop = regions_.back();
        if (loop.kind != mode::unrolled) {
            assign_phis(loop.opener, loop.first_carried, 1);
        } else if (loop.repeats_left-- == 0) {
            b.terminate({op::unreachable, {}, {}, {}});
        } else {
            forward_phis(loop.opener, 1);
            return true;
        }
        return false;
    }

    /// Moves on to the next code that can be reached. False if there is none.
    bool finish_sequence() {
        for (;;) {
            open_region& top = regions_.back();
            for (; top.absorbed; --top.absorbed) b.end();
            if (top.kind == mode::function) return regions_.pop_back(), false;
            if (top.kind == mode::leaving_arm) return open_staying_arm(), true;
            if (top.kind == mode::then_arm) {
                b.begin_else();
                assume_arm(top.opener, false);
                at_ = top.stop + 1;
                top.stop = links().end_of(top.opener);
                top.kind = mode::last;
                return true;
            }
            if (top.kind == mode::cases && (*body_)[top.stop].code == op::case_) return enter_case(top.stop), true;
            if (close_region()) return true;
        }
    }

    void open_staying_arm() {
        const open_region left = regions_.pop_back();
        if (left.absorbs_for == no_index) {
            b.end();
        } else {
            b.begin_else();
            ++regions_[regions_.back().real].absorbed;
        }
        const u32 other = links().else_of(left.opener);
        assume_arm(left.opener, left.stop != other);
        if (left.stop == other)
            open_sequence(left.opener, other + 1, links().end_of(left.opener));
        else
            open_sequence(left.opener, left.opener + 1, other);
    }

    /// True if the code after it can be reached.
    bool close_region() {
        const open_region closed = regions_.pop_back();
        if (closed.target) b.end();
        if (closed.is_wrapped) b.end();
        const bool goes_on = closed.target ? b.reachable() : closed.goes_on;
        if (closed.kind == mode::call) return close_call(closed, goes_on), goes_on;
        if (!goes_on || !closed.target) return goes_on;
        pass().after_close(closed.opener);
        take_phis(links().end_of(closed.opener), closed.first_phi);
        return true;
    }

    void close_call(const open_region& call, bool goes_on) {
        map_.truncate(static_cast<u32>(locals_ - map_.data()));
        locals_ = map_.data() + call.caller_map;
        body_ = call.caller;
        frame_ = call.caller_frame;
        at_ = call.opener + 1;
        pass().after_call();
        if (goes_on && ir.info((*body_)[call.opener].type).kind != type_kind::void_)
            bind_forwarded(call.opener, call.target ? b.get(call.first_phi) : returned_);
    }

    const inst_list* body_ = nullptr;
    u32 at_ = 0;
    u32 frame_ = 0; ///< The region of the innermost inlined call, or 0.
    arena_vector<value> map_;
    const value* globals_ = nullptr;
    value* locals_ = nullptr; ///< The current body's part of `map_`. A region maps to its place in `regions_`.
    arena_vector<slot> carried_;
    value returned_;
};

/// Copies a function as it is, but for what the builder does to it.
class copy_sweep : public basic_sweep<copy_sweep> {
public:
    using basic_sweep::basic_sweep;
};

} // namespace shaderkit
