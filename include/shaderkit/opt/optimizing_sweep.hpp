#pragma once

#include <shaderkit/ir/sweep.hpp>
#include <shaderkit/opt/promoted_variables.hpp>
#include <shaderkit/opt/trip_count.hpp>

namespace shaderkit {

/// What one optimising sweep does besides what its builder does.
struct sweep_plan {
    inlining inlines = inlining::none;
    bool promotes = false;
    bool unrolls = false;
    /// How many instructions unrolling one loop may add; four times as many for a loop that asks for it.
    u32 unroll_growth = 0;
};

/// Inlines calls, promotes variables to SSA and unrolls loops, all in one replay of a function.
class optimizing_sweep : public basic_sweep<optimizing_sweep> {
public:
    optimizing_sweep(builder& output, const sweep_plan& plan, const inline_plan& inlined, const variable_usage& usages)
        : basic_sweep(output), plan_(plan), inlined_(inlined), usages_(usages), variables_(output), callers_(scratch()),
          private_places_(scratch()) {}

    void sweep_function(u32 index, const inst_list& body, bool owns_privates) {
        variables_.restart();
        facts_ = usages_.facts_of(index);
        unroll_budget_ = 2048 + inlined_.functions[index].size;
        private_places_.clear();
        written_by_callees_.clear();
        if (owns_privates && plan_.promotes) promote_privates();
        run(body);
    }

    /// Whether it left a variable in memory, which another sweep may be able to promote.
    bool keeps_variables = false;

private:
    friend class basic_sweep<optimizing_sweep>;
    using fact = variable_usage::fact;

    void promote_privates() {
        if (!usages_.privates.empty()) private_places_.resize(ir.globals.size());
        for (const value global : usages_.privates) {
            const usage use = usages_.use_of_global(global);
            const inst variable = ir.global(global);
            if (is_unread(use))
                private_places_[global.index()] = promoted_variables::unread;
            else if (promoted_variables::is_promotable(ir.info(ir.info(variable.type).element), use))
                private_places_[global.index()] = declare_promoted(ir.globals.view(variable), use);
            if (private_places_[global.index()] && !is_unread(use) && has(use, usage::written_by_callee))
                written_by_callees_.push_back(global);
        }
    }

    static bool is_unread(usage use) { return !has(use, usage::read | usage::escapes); }

    value declare_promoted(const inst_view& variable, usage use) {
        const value place = variables_.declare(variable, use);
        if (variable.count() > 1) variables_.store(place, variable.arg(1));
        return place;
    }

    SHADERKIT_ALWAYS_INLINE value pointer_for(value original) const {
        if (original.is_local()) return mapped(original);
        const bool is_promoted = original.index() < private_places_.size() && private_places_[original.index()];
        return is_promoted ? private_places_[original.index()] : original;
    }

    SHADERKIT_ALWAYS_INLINE void visit(const inst& each, u32 at) {
        switch (each.code) {
        case op::debug_value: return;
        case op::variable:
            if (!waits_for_store(at)) bind(at, declare(at, {}));
            return;
        case op::load:
            if (const value pointer = pointer_for(source().arg(each, 0)); pointer.is_placeholder())
                return bind_forwarded(at, counted(variables_.load(pointer), at));
            break;
        case op::store:
            if (store(each, at)) return;
            break;
        case op::copy:
        case op::access_chain:
            if (const value pointer = pointer_for(source().arg(each, 0)); pointer.is_placeholder())
                return bind(at, variables_.access_chain(pointer, mapped(each).args.subspan(1)));
            break;
        case op::copy_memory:
            if (copy_memory(each)) return;
            break;
        case op::call:
            if (call(each)) return;
            break;
        default: break;
        }
        bind(at, counted(b.emit(mapped(each)), at));
    }

    SHADERKIT_ALWAYS_INLINE value counted(value result, u32 at) {
        b.expect_uses(result, facts_[at].uses);
        return result;
    }

    /// A scoped variable is declared at its first store, so that it gets no phis outside that scope.
    bool waits_for_store(u32 variable) const { return plan_.promotes && has(facts_[variable].use, usage::scoped); }

    /// `first_stored` is what a scoped variable's first store brings.
    value declare(u32 at, value first_stored) {
        inst_view variable = source().view(at);
        const usage use = facts_[at].use;
        if (!plan_.promotes) return b.append(variable);
        if (is_unread(use)) return promoted_variables::unread;
        if (promoted_variables::is_promotable(ir.info(ir.info(variable.type).element), use))
            return declare_promoted(variable, use);
        keeps_variables = true;
        const value contents = variable.count() > 1 ? variable.arg(1) : first_stored;
        if (has(use, usage::rewritten | usage::escapes) || !ir.is_constant(contents)) return b.append(variable);
        const value args[] = {variable.arg(0), contents};
        variable.args = args;
        variable.extras.flags |= inst_flags::read_only;
        return b.append_once(variable);
    }

    /// False if it is an ordinary store after all.
    SHADERKIT_ALWAYS_INLINE bool store(const inst& each, u32 at) {
        const value target = source().arg(each, 0), stored = mapped(source().arg(each, 1));
        if (target.is_local() && facts_[target.index()].detail == at && source()[target.index()].code == op::variable &&
            waits_for_store(target.index())) {
            const value variable = declare(target.index(), stored);
            bind(target.index(), variable);
            if (variable.is_local() && has(b.def(variable).flags, inst_flags::read_only)) return true;
        }
        const value pointer = pointer_for(target);
        if (pointer.is_placeholder()) variables_.store(pointer, stored);
        return pointer.is_placeholder();
    }

    bool copy_memory(const inst& each) {
        const value to = pointer_for(source().arg(each, 0)), from = pointer_for(source().arg(each, 1));
        if (!to.is_placeholder() && !from.is_placeholder()) return false;
        const value copied = from.is_placeholder() ? variables_.load(from) : b.load(from);
        if (to.is_placeholder())
            variables_.store(to, copied);
        else
            b.store(to, copied);
        return true;
    }

    bool call(const inst& each) {
        const u32 callee = ir.function_index(source().arg(each, 0));
        if (!inlined_.functions[callee].is_inlined) return false;
        const inst_view arguments = mapped(each);
        for (value& arg : args_)
            if (arg.is_global()) arg = pointer_for(arg);
        callers_.push_back(std::exchange(facts_, usages_.facts_of(callee)));
        inline_call(arguments, ir.functions[callee].body, inlined_.functions[callee].returns);
        return true;
    }

    void after_call() { facts_ = callers_.pop_back(); }

    // Loops

    bool list_carried(u32 loop, arena_vector<slot>& carried) {
        bool writes_memory = false, calls = false;
        for (u32 at = loop + 1, end = links().end_of(loop); at < end; ++at) {
            const inst& each = source()[at];
            if (!ir.info(each.code).is(trait::writes)) continue;
            if (each.code == op::store || each.code == op::copy_memory) {
                if (!list_written(source().arg(each, 0), loop, carried)) writes_memory = true;
                continue;
            }
            writes_memory = true;
            if (each.code != op::call) continue;
            calls = true;
            const fact* const params = usages_.facts_of(ir.function_index(source().arg(each, 0)));
            for (u32 i = 1; i < each.count; ++i)
                if (has(params[i - 1].use, usage::written)) list_written(source().arg(each, i), loop, carried);
        }
        if (calls)
            for (const value global : written_by_callees_) list_written(global, loop, carried);
        return writes_memory;
    }

    /// Lists the slots from before `loop` that a write through `pointer` changes. False if it may write memory.
    bool list_written(value pointer, u32 loop, arena_vector<slot>& carried) {
        const value root = pointer.is_local() ? facts_[pointer.index()].root : pointer;
        if (!root) return false;
        if (root.is_local()) {
            const bool is_late = source()[root.index()].code == op::variable && waits_for_store(root.index());
            if ((is_late ? facts_[root.index()].detail : root.index()) > loop) return true; // New in each iteration.
        }
        const value place = pointer_for(root);
        if (!place.is_placeholder()) return false;
        const type_id part = ir.info(ir.def(source(), pointer).type).element;
        variables_.list_slots(place, pointer == root ? 0 : facts_[pointer.index()].detail, part, carried);
        return true;
    }

    u32 unrolled_repeats(u32 loop) {
        constexpr u32 unroll_hint = 1, dont_unroll_hint = 2, most_repeats = 64, longest_body = 2048;
        const u32 hints = source()[loop].count > 1 ? ir.literal_word(source().arg(loop, 1)) : 0;
        if (!plan_.unrolls || (hints & dont_unroll_hint) || links().end_of(loop) - loop > longest_body) return no_index;
        return ir.home().with_scratch([&] {
            trip_counter counter(b, source(), loop);
            const u32 repeats = counter.repeats(most_repeats, [&](value arg) { return mapped(arg); });
            if (repeats == no_index || repeats == 0) return repeats;
            const u32 size = links().end_of(loop) - loop, unrolled = repeats * iteration_cost(loop, counter);
            if (unrolled > size + plan_.unroll_growth * (hints & unroll_hint ? 4 : 1) ||
                repeats * size > unroll_budget_)
                return no_index;
            unroll_budget_ -= repeats * size;
            return repeats;
        });
    }

    /// What is left of one iteration once its counters are constants.
    u32 iteration_cost(u32 loop, const trip_counter& counter) const {
        constexpr u32 call_cost = 64;
        const auto folds = [&](value arg) { return counter.is_known(arg) || ir.is_scalar_constant(arg); };
        const auto is_promoted_then = [&](value pointer) {
            const operand_list path = address_of(source(), pointer).path;
            return pointer.is_local() && facts_[pointer.index()].root && std::all_of(path.begin(), path.end(), folds) &&
                   !has(usage_of(facts_[pointer.index()].root), usage::escapes);
        };
        u32 cost = 0;
        for (u32 at = links().after_phis(loop); at < links().end_of(loop) - 1; ++at) {
            const inst& each = source()[at];
            if (each.code == op::if_ && counter.is_known(source().arg(each, 1)) && links().guarded_exit(at) != no_index)
                at = links().end_of(at);
            else if (each.code == op::load || each.code == op::store)
                cost += !is_promoted_then(source().arg(each, 0));
            else if (each.code == op::access_chain)
                cost += !is_promoted_then(value::local(at));
            else
                cost += each.code == op::call ? call_cost : !counter.is_known(value::local(at));
        }
        return cost;
    }

    usage usage_of(value root) const {
        return root.is_local() ? facts_[root.index()].use : usages_.use_of_global(root);
    }

    sweep_plan plan_;
    const inline_plan& inlined_;
    const variable_usage& usages_;
    promoted_variables variables_;
    const fact* facts_ = nullptr; ///< Of the body being replayed.
    arena_vector<const fact*> callers_;
    arena_vector<value> private_places_;
    arena_vector<value> written_by_callees_{scratch()}; ///< Of the promoted Private variables.
    u32 unroll_budget_ = 0;
};

} // namespace shaderkit
