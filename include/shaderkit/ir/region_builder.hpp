#pragma once

#include <shaderkit/ir/module.hpp>

namespace shaderkit {

/// A region that is still open, by its depth.
struct region_ref {
    u32 depth = no_index;
    explicit operator bool() const { return depth != no_index; }
    bool operator==(const region_ref&) const = default;
};

/// A mutable variable that exists only while building. It lasts until the sequence that declared it ends.
struct slot {
    u32 index = no_index;
};

/// Builds structured control flow in SSA form. Callers assign to slots; wherever paths join, this makes the phis.
///
/// Each assignment to a slot of an outer scope is logged. An exit saves the logged slots' values, the end of a
/// sequence undoes the log, and the end of a region compares what its exits saved. The work therefore follows the
/// assignments, not the number of slots.
class region_builder {
public:
    region_builder(ir_module& target, u32 expected_size)
        : ir(target), code(target.home().scratch()), numbering_(target.home().scratch(), expected_size / 2),
          regions_(target.home().scratch()), assumptions_(target.home().scratch()), slots_(target.home().scratch()),
          log_(target.home().scratch()), edges_(target.home().scratch()), saved_(target.home().scratch()),
          carried_(target.home().scratch()), joined_(target.home().scratch()), incoming_(target.home().scratch()) {
        restart(expected_size);
    }

    ir_module& ir;
    /// What has been built, with op::nop where something was taken back. `compact` turns it into a function body.
    inst_list code;
    /// Given to instructions that bring no extras of their own.
    inst_extras ambient;

    /// Begins another function, keeping the memory.
    void restart(u32 expected_size) {
        code.clear();
        code.insts.reserve(expected_size);
        code.operands.reserve(std::size_t{expected_size} * 3);
        numbering_.truncate(0);
        assumptions_.clear();
        slots_.clear();
        log_.clear();
        edges_.clear();
        saved_.clear();
        ambient = {};
        last_control_ = 0;
        reachable_ = true;
    }

    inst_view view(value of) const { return ir.view(code, of); }
    const inst& def(value of) const { return ir.def(code, of); }
    type_id type_of(value of) const { return def(of).type; }
    const type_info& shape_of(value of) const { return ir.info(type_of(of)); }

    /// False after a terminator, when only `begin_else`, `begin_case` or `end` may follow.
    bool reachable() const { return reachable_; }
    bool has_regions() const { return scope_count_ != 0; }
    u32 depth() const { return regions_.size(); }
    /// Whether no control flow lies between a local and the next instruction.
    bool is_in_current_block(value local) const { return local.index() >= last_control_; }
    region_ref innermost() const { return {regions_.size() - 1}; }

    /// Adds the instruction just as it is.
    SHADERKIT_ALWAYS_INLINE value append(const inst_view& added) { return value::local(code.append(added)); }

    // Slots

    slot declare(type_id type, inst_extras extras = {}, value initial = {}) {
        slots_.push_back({initial, type, scope_, extras.notes, 0, extras.flags});
        return {slots_.size() - 1};
    }
    /// The slot that `declare` will give next; those after it follow in order.
    slot next_slot() const { return {slots_.size()}; }
    value get(slot from) {
        const slot_state& state = slots_[from.index];
        return state.current ? state.current : ir.undef(state.type);
    }
    void set(slot to, value assigned) {
        slot_state& state = slots_[to.index];
        if (state.logged_in != scope_)
            log_.push_back({to.index, state.current, std::exchange(state.logged_in, scope_)});
        state.current = assigned;
    }

    /// Says that the slot will not be read again, so that later exits need not carry it.
    void retire(slot finished) { slots_[finished.index].is_retired = true; }

    // Regions. A sequence that is still reachable when the next one begins exits its region; a loop's repeats.

    region_ref begin_block() { return open(op::block, {value()}); }

    /// Only the `carried` slots take a value from one iteration to the next. `controls` are SPIR-V's loop controls.
    region_ref begin_loop(std::span<const slot> carried, operand_list controls = {}) {
        const region_ref opened = open(op::loop, {value()});
        code.operands.append(controls);
        code.insts.back().count += static_cast<u32>(controls.size());
        for (const slot each : carried) {
            if (slots_[each.index].logged_in == scope_) continue;
            const value incoming[] = {get(each), value()};
            set(each, append({op::phi, slots_[each.index].type, incoming, extras_of(each.index)}));
            carried_.push_back(each);
        }
        return opened;
    }

    region_ref begin_if(value condition, u32 control = 0) {
        return open(op::if_, {value(), condition, value(), value::immediate(control)});
    }

    void begin_else() {
        region& top = next_sequence();
        top.label = mark(op::else_, {}).index();
        operand(top.opener, 2) = value::local(top.label);
    }

    /// `begin_case` comes next. One case must be the default.
    region_ref begin_switch(value selector, u32 control = 0) {
        const region_ref opened = open(op::switch_, {value(), selector, value::immediate(control)});
        reachable_ = false;
        return opened;
    }

    /// No constants make it the default.
    void begin_case(operand_list constants) {
        region& top = next_sequence();
        const value label = mark(op::case_, {value()});
        code.operands.append(constants);
        code.insts.back().count += static_cast<u32>(constants.size());
        if (top.label != top.opener) operand(top.label, 0) = label;
        top.label = label.index();
        if (falling_.jump == no_index) return;
        for (u32 at = falling_.first_saved; at < falling_.first_saved + falling_.saved_count; ++at) {
            const slot changed{saved_[at].slot};
            const value incoming[] = {get(changed), defined(saved_[at].held, changed.index)};
            set(changed, join(changed.index, incoming, top.opener, label.index()));
        }
        falling_.jump = no_index;
    }

    /// Leaves `target`, which may be any open region.
    void exit(region_ref target) {
        region& left = regions_[target.depth];
        const u32 added = edges_.size();
        edges_.push_back(save_slots(left));
        edges_.back().jump = mark(op::exit, {value::local(left.opener), value::immediate(left.edge_count++)}).index();
        (left.last_edge == no_index ? left.first_edge : edges_[left.last_edge].next) = added;
        left.last_edge = added;
        reachable_ = false;
    }

    /// Goes on to the next case of the innermost region.
    void fallthrough() {
        falling_ = save_slots(regions_.back());
        falling_.jump = mark(op::fallthrough, {value::local(regions_.back().opener)}).index();
        reachable_ = false;
    }

    /// Adds a return, a kill or another terminator that leaves the function.
    void terminate(const inst_view& terminator) {
        last_control_ = append(terminator).index();
        reachable_ = false;
    }

    void end() {
        if (!prepare_end()) close_region();
    }

protected:
    struct region {
        u32 opener, label; ///< `label` starts the sequence being built.
        u32 outer_scope;
        u32 slot_base, log_base, numbering_base, carried_base, edge_base, saved_base, assumption_base;
        u32 first_edge = no_index, last_edge = no_index, edge_count = 0;
    };

    /// Ends the innermost region's last sequence. True if that left no region to close.
    bool prepare_end() {
        region& top = regions_.back();
        if (code[top.opener].code == op::loop) finish_loop(top);
        if (code[top.opener].code == op::if_ && top.label == top.opener) begin_else();
        if (code[top.opener].code == op::block && dissolve_block(top)) return true;
        if (reachable_) exit(innermost());
        return false;
    }

    void close_region() {
        const region closed = close_sequence();
        const value label = mark(op::end, {value::local(closed.opener)});
        for (u32 at = closed.first_edge; at != no_index; at = edges_[at].next)
            code.operands.push_back(value::local(edges_[at].jump));
        code.insts.back().count += closed.edge_count;
        operand(closed.opener, 0) = label;
        if (code[closed.opener].code == op::switch_) operand(closed.label, 0) = label;
        reachable_ = true;
        join_edges(closed, [&](u32 index, operand_list incoming) {
            return join(index, incoming, closed.opener, label.index());
        });
        if (closed.edge_count == 0) terminate({op::unreachable, {}, {}, {}});
    }

    template <class Test>
    bool all_joined_types(const region& closing, Test&& test) const {
        for (u32 at = closing.first_edge; at != no_index; at = edges_[at].next)
            for (const saved_slot& saved : saved_.from(edges_[at].first_saved).first(edges_[at].saved_count))
                if (!test(ir.info(slots_[saved.slot].type))) return false;
        return true;
    }

    region close_sequence() {
        const region closed = regions_.pop_back();
        undo(closed);
        scope_ = closed.outer_scope;
        return closed;
    }

    /// Gives each slot that an edge of `closed` changed the value that `merge` makes of its incoming values.
    template <class Merge>
    void join_edges(const region& closed, Merge&& merge) {
        joined_.clear();
        incoming_.clear();
        u32 column = 0;
        for (u32 at = closed.first_edge; at != no_index; at = edges_[at].next, ++column) {
            for (const saved_slot& saved : saved_.from(edges_[at].first_saved).first(edges_[at].saved_count)) {
                slot_state& state = slots_[saved.slot];
                if (!state.row) {
                    joined_.push_back(saved.slot);
                    state.row = joined_.size();
                    std::fill_n(incoming_.extend(closed.edge_count), closed.edge_count, state.current);
                }
                incoming_[(state.row - 1) * closed.edge_count + column] = saved.held;
            }
        }
        for (u32 row = 0; row < joined_.size(); ++row) {
            const std::span<value> incoming(incoming_.data() + row * closed.edge_count, closed.edge_count);
            for (value& each : incoming) each = defined(each, joined_[row]);
            slots_[joined_[row]].row = 0;
            set({joined_[row]}, merge(joined_[row], incoming));
        }
        if (edges_.size() - closed.edge_base == closed.edge_count) { // No exit to an outer region came between.
            edges_.truncate(closed.edge_base);
            saved_.truncate(closed.saved_base);
        }
    }

    /// Those that the region that was closed last changed.
    std::span<const u32> joined_slots() const { return joined_; }

    inst_extras extras_of(u32 slot_index) const {
        return {slots_[slot_index].flags, slots_[slot_index].notes, ambient.location};
    }

    /// Instructions that later ones may reuse; it forgets those of a sequence when the sequence ends.
    index_table numbering_;
    arena_vector<region> regions_;
    struct assumption {
        value condition;
        bool truth;
    };
    /// What the branches that lead here have decided. They too last until their sequence ends.
    arena_vector<assumption> assumptions_;
    /// Since this instruction, the same invocations have been active.
    u32 last_control_ = 0;
    bool reachable_ = true;

private:
    struct slot_state {
        value current; ///< None until assigned.
        type_id type;
        u32 logged_in; ///< The scope that needs no further log entry for it.
        u32 notes;
        u32 row; ///< Scratch for one walk over the log or the edges; 0 outside.
        inst_flags flags;
        bool is_retired = false;
    };
    struct log_entry {
        u32 slot;
        value held;
        u32 logged_in;
    };
    struct saved_slot {
        u32 slot;
        value held;
    };
    struct edge {
        u32 jump = no_index, first_saved = 0, saved_count = 0, next = no_index;
    };

    value& operand(u32 index, u32 which) { return code.operands[code[index].first + which]; }
    value defined(value held, u32 slot_index) { return held ? held : ir.undef(slots_[slot_index].type); }

    value mark(op marker, std::initializer_list<value> args) {
        const value added = append({marker, {}, {args.begin(), args.size()}, {{}, 0, ambient.location}});
        last_control_ = added.index();
        return added;
    }

    region_ref open(op kind, std::initializer_list<value> args) {
        const u32 opener = mark(kind, args).index();
        regions_.push_back({opener, opener, scope_, slots_.size(), log_.size(), numbering_.size(), carried_.size(),
                            edges_.size(), saved_.size(), assumptions_.size()});
        scope_ = ++scope_count_;
        return innermost();
    }

    region& next_sequence() {
        if (reachable_) exit(innermost());
        undo(regions_.back());
        scope_ = ++scope_count_;
        reachable_ = true;
        return regions_.back();
    }

    void undo(const region& to) {
        while (log_.size() > to.log_base) {
            const log_entry entry = log_.pop_back();
            slots_[entry.slot].current = entry.held;
            slots_[entry.slot].logged_in = entry.logged_in;
        }
        slots_.truncate(to.slot_base);
        numbering_.truncate(to.numbering_base);
        assumptions_.truncate(to.assumption_base);
    }

    edge save_slots(const region& left) {
        const u32 first = saved_.size();
        for (const log_entry& entry : log_.from(left.log_base)) {
            if (entry.slot >= left.slot_base || slots_[entry.slot].row || slots_[entry.slot].is_retired) continue;
            slots_[entry.slot].row = 1;
            saved_.push_back({entry.slot, slots_[entry.slot].current});
        }
        for (const saved_slot& saved : saved_.from(first)) slots_[saved.slot].row = 0;
        return {no_index, first, saved_.size() - first};
    }

    value join(u32 slot_index, operand_list incoming, u32 opener, u32 label) {
        value only;
        bool differ = false;
        for (const value each : incoming) {
            if (each == only || ir.is_undef(each)) continue;
            differ = differ || only;
            only = each;
        }
        if (!only) return incoming[0];
        if (!differ && (only.is_global() || only.index() < opener)) return only;

        const inst_view phi{op::phi, slots_[slot_index].type, incoming, extras_of(slot_index)};
        const u32 hash = hash_of(op::phi, phi.type, incoming) + label;
        const u32 twin = numbering_.find(hash, [&](u32 index) {
            const inst& known = code[index];
            return index > label && known.flags == phi.extras.flags && same_operands(code.args(known), incoming);
        });
        if (twin != no_index) return value::local(twin);
        numbering_.insert(hash, code.size());
        return append(phi);
    }

    void finish_loop(const region& loop) {
        const std::span<const slot> carried = carried_.from(loop.carried_base);
        for (u32 i = 0; i < carried.size(); ++i) {
            inst& phi = code[loop.opener + 1 + i];
            if (reachable_) {
                code.operands[phi.first + 1] = get(carried[i]);
            } else {
                phi.code = op::copy;
                phi.count = 1;
            }
        }
        carried_.truncate(loop.carried_base);
        if (reachable_) {
            mark(op::repeat, {value::local(loop.opener)});
            reachable_ = false;
        } else { // It runs once.
            code[loop.opener].code = op::block;
            code[loop.opener].count = 1;
        }
    }

    /// A block that is left only at its end, or never, is just a part of the sequence around it.
    bool dissolve_block(const region& block) {
        if (block.edge_count > 1) return false;
        if (block.edge_count == 1) {
            if (edges_[block.first_edge].jump != code.size() - 1) return false;
            code.insts.pop_back();
            saved_.truncate(edges_.pop_back().first_saved);
            reachable_ = true;
        }
        code[block.opener].code = op::nop;
        u32 kept = block.log_base;
        for (const log_entry& entry : log_.from(block.log_base)) {
            slots_[entry.slot].logged_in = block.outer_scope;
            if (entry.logged_in != block.outer_scope) log_[kept++] = entry;
        }
        log_.truncate(kept);
        scope_ = block.outer_scope;
        regions_.pop_back();
        return true;
    }

    arena_vector<slot_state> slots_;
    arena_vector<log_entry> log_;
    arena_vector<edge> edges_;
    arena_vector<saved_slot> saved_;
    arena_vector<slot> carried_;
    arena_vector<u32> joined_;
    arena_vector<value> incoming_;
    edge falling_;
    u32 scope_ = 0;
    u32 scope_count_ = 0;
};

} // namespace shaderkit
