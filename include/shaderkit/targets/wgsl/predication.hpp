#pragma once

// Makes the whole workgroup reach every barrier, whatever each invocation's branches decide.
//
// A region with a barrier in it is *flat*: all invocations pass through all of its arms, and go round it, if it is a
// loop, for as long as any of them wants to. A variable says what each is waiting for: 0 if it is running, or else the
// position of the marker at which it goes on. The code between barriers and the markers of flat regions forms
// *stretches*, each under a test that the invocation is running. Values that cross stretches go through variables.

#include <shaderkit/ir/phis.hpp>
#include <shaderkit/targets/text/image_operands.hpp>
#include <shaderkit/targets/wgsl/shader.hpp>

namespace shaderkit::wgsl_text {

class predication {
public:
    /// The function takes no parameters and returns nothing.
    predication(builder& output, const inst_list& body)
        : b_(output), ir_(output.ir), body_(body), links_(body), facts_(output.ir.home().scratch(), body.size()),
          open_(output.ir.home().scratch()) {}

    void run() {
        find_stretches();
        find_crossings();
        declare_variables();
        for (at_ = 0; at_ < body_.size(); ++at_) {
            const inst& each = body_[at_];
            b_.ambient.location = each.location;
            if (facts_[at_].is_flat)
                pass_flat(each);
            else if (enter_stretch(); ir_.info(each.code).is(trait::control))
                copy_control(each);
            else
                copy_value(each);
        }
        leave_stretch();
        b_.terminate({op::return_, {}, {}, {}});
    }

private:
    struct fact {
        u32 stretch = 0;
        bool is_flat = false; ///< A barrier, or a marker of a flat region.
        bool crosses = false;
        value copy, spill, phi_variable;
        region_ref region;
    };

    bool is_spelt_out(const inst& each) const {
        return each.code == op::access_chain || ir_.info(each.type).is(type_flags::has_handle);
    }

    void find_stretches() {
        for (u32 at = 0; at < body_.size(); ++at) {
            const op code = body_[at].code;
            if (opens_region(code)) open_.push_back(at);
            if (code == op::end) open_.pop_back();
            if (code != op::control_barrier) continue;
            facts_[at].is_flat = true;
            for (u32 depth = open_.size(); depth-- > 0 && !std::exchange(facts_[open_[depth]].is_flat, true);) {
            }
        }
        for (u32 at = 0, stretch = 0; at < body_.size(); ++at) {
            const op code = body_[at].code;
            if (opens_region(code)) open_.push_back(at);
            if (code == op::else_ || code == op::case_ || code == op::end || code == op::repeat)
                facts_[at].is_flat = facts_[open_.back()].is_flat;
            if (code == op::end) open_.pop_back();
            facts_[at].stretch = stretch;
            stretch += facts_[at].is_flat;
        }
    }

    void find_crossings() {
        const auto use = [&](value used, u32 at, bool is_repeated) {
            if (used.is_local() && (is_repeated || facts_[used.index()].stretch != facts_[at].stretch))
                facts_[used.index()].crosses = true;
        };
        for_each_phi(body_, [&](u32 phi, u32 label, u32 opener) {
            for (u32 edge = 0; edge < body_[phi].count; ++edge)
                use(body_.arg(phi, edge), phi_jump(body_, label, edge, opener), false);
        });
        for (u32 at = body_.size(); at-- > 0;) {
            const inst& each = body_[at];
            if (each.code == op::if_ || each.code == op::switch_) use(body_.arg(each, 1), at, false);
            if (ir_.info(each.code).is(trait::control) || each.code == op::phi) continue;
            for (const value arg : body_.args(each)) use(arg, at, facts_[at].crosses && is_spelt_out(each));
        }
    }

    value add_variable(type_id held, u32 notes = 0) {
        const value storage = value::immediate(static_cast<u32>(spv::storage_class::function));
        const type_id pointer = ir_.pointer_type(spv::storage_class::function, held);
        return b_.emit({op::variable, pointer, {&storage, 1}, {inst_flags::borrowed_notes, notes}});
    }

    void declare_variables() {
        waits_for_ = add_variable(ir_.scalar_type(scalar_kind::uint));
        wait_for(0);
        for (u32 at = 0; at < body_.size(); ++at) {
            const inst& each = body_[at];
            if (each.code == op::phi) facts_[at].phi_variable = add_variable(each.type, each.notes);
            if (each.code == op::variable)
                facts_[at].copy = add_variable(ir_.info(each.type).element, each.notes);
            else if (facts_[at].crosses && !is_spelt_out(each))
                facts_[at].spill = add_variable(each.type, each.notes);
        }
    }

    value mapped(value operand) {
        if (!operand.is_local()) return operand;
        const fact& known = facts_[operand.index()];
        if (known.stretch == facts_[at_].stretch || body_[operand.index()].code == op::variable) return known.copy;
        return known.spill ? b_.load(known.spill) : emit_mapped(body_[operand.index()]);
    }

    value emit_mapped(const inst& each) {
        arena_vector<value> args(ir_.home().scratch());
        for (const value arg : body_.args(each)) args.push_back(mapped(arg));
        return b_.emit({each.code, each.type, args, each.extras()});
    }

    void copy_value(const inst& each) {
        fact& own = facts_[at_];
        if (each.code == op::variable) {
            if (each.count > 1) b_.store(own.copy, body_.arg(each, 1));
            return;
        }
        own.copy = each.code == op::phi ? b_.load(own.phi_variable) : emit_mapped(each);
        if (own.spill) b_.store(own.spill, own.copy);
    }

    void store_phis(u32 label, u32 edge) {
        for (u32 phi = label + 1; body_[phi].code == op::phi; ++phi)
            b_.store(facts_[phi].phi_variable, mapped(body_.arg(phi, edge)));
    }

    void store_case_phis() {
        for (u32 label = at_ + 1; label != links_.end_of(at_); label = links_.after_case(label)) store_phis(label, 0);
    }

    // Stretches

    value waits_for(u32 marker) { return b_.alu(op::ieq, {b_.load(waits_for_), ir_.uint_constant(marker)}); }
    void wait_for(u32 marker) { b_.store(waits_for_, ir_.uint_constant(marker)); }

    void enter_stretch() {
        if (!guard_) guard_ = b_.begin_if(waits_for(0));
    }
    void leave_stretch() {
        if (std::exchange(guard_, {})) b_.end();
    }
    void stop_until(u32 marker) { wait_for(marker), b_.exit(guard_); }

    void copy_control(const inst& each) {
        region_ref& opened = facts_[at_].region;
        switch (each.code) {
        case op::block: opened = b_.begin_block(); break;
        case op::loop: store_phis(at_, 0), opened = b_.begin_loop({}); break;
        case op::if_: opened = b_.begin_if(mapped(body_.arg(each, 1))); break;
        case op::switch_: store_case_phis(), opened = b_.begin_switch(mapped(body_.arg(each, 1))); break;
        case op::else_: b_.begin_else(); break;
        case op::case_: b_.begin_case(body_.args(each).subspan(1)); break;
        case op::end: b_.end(); break;
        case op::repeat: store_phis(links_.opener_of(at_), 1); break;
        case op::fallthrough:
            store_phis(at_ + 1, 1);
            if (!facts_[at_ + 1].is_flat) b_.fallthrough();
            break;
        case op::exit: {
            const u32 target = links_.opener_of(at_), end = links_.end_of(target);
            store_phis(end, body_.arg(each, 1).index());
            facts_[target].is_flat ? stop_until(end) : b_.exit(facts_[target].region);
            break;
        }
        default:
            if (b_.reachable()) stop_until(body_.size());
        }
    }

    void pass_flat(const inst& each) {
        if (each.code == op::if_ || each.code == op::switch_ || each.code == op::loop || each.code == op::repeat)
            enter_stretch(), branch(each);
        leave_stretch();
        if (each.code == op::control_barrier) b_.emit(body_.view(each));
        if (each.code == op::loop) facts_[at_].region = b_.begin_loop({});
        if (each.code == op::repeat) {
            const value goes_on =
                b_.emit(op::opaque, ir_.bool_type(), {value::immediate(spv::op_group_any), waits_for(0)});
            b_.begin_if(b_.alu(op::lnot, {goes_on}));
            b_.exit(facts_[links_.opener_of(at_)].region);
            b_.end();
            b_.end();
        }
        if (each.code != op::else_ && each.code != op::case_ && each.code != op::end) return;
        b_.begin_if(waits_for(at_));
        wait_for(0);
        b_.end();
    }

    /// What a running invocation does at a flat region's opener or repeat.
    void branch(const inst& each) {
        if (each.code == op::loop) return store_phis(at_, 0);
        if (each.code == op::repeat) return store_phis(links_.opener_of(at_), 1);
        const value tested = mapped(body_.arg(each, 1));
        if (each.code == op::if_) {
            const value running = ir_.uint_constant(0), waiting = ir_.uint_constant(links_.else_of(at_));
            return void(b_.store(waits_for_, b_.select(tested, running, waiting)));
        }
        store_case_phis();
        b_.begin_switch(tested);
        for (u32 label = at_ + 1; label != links_.end_of(at_); label = links_.after_case(label))
            b_.begin_case(body_.view(label).args.subspan(1)), wait_for(label);
        b_.end();
    }

    builder& b_;
    ir_module& ir_;
    const inst_list& body_;
    structure links_;
    arena_vector<fact> facts_;
    arena_vector<u32> open_;
    u32 at_ = 0;
    value waits_for_;
    region_ref guard_;
};

} // namespace shaderkit::wgsl_text
