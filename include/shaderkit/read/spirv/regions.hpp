#pragma once

#include <shaderkit/read/spirv/flow_graph.hpp>
#include <shaderkit/read/spirv/instructions.hpp>

// Turns a function's blocks into regions by following its branches from the entry.
//
// A header opens a region, and until that region ends a branch to its merge block is an exit from it. A continue
// target is the end of a block inside the loop. A block where paths join without a header's say-so (early
// convergence) is the end of a block opened at its dominator. Any other branch has its target to itself, so the target
// simply goes on in the same sequence. A phi is a slot, assigned just before each branch to its block.

namespace shaderkit::spv {

class region_reader {
public:
    region_reader(parser& input, flow_graph& graph, instruction_reader& instructions, region_builder& output,
                  type_id return_type)
        : in_(input), graph_(graph), instructions_(instructions), out_(output), return_type_(return_type),
          states_(scratch(), static_cast<u32>(graph.blocks.size())), frames_(scratch()), cases_(scratch()),
          constants_(scratch()), phis_(scratch()), moves_(scratch()), moves_on_edge_(scratch()), carried_(scratch()) {}

    void read() {
        for (u32 next = 0;; next = resume()) {
            while (next != no_index) next = read_block(next);
            if (frames_.empty()) return;
        }
    }

private:
    enum class frame_kind : u8 { then_arm, last_sequence, cases };

    /// An open region.
    struct frame {
        frame_kind kind;
        u32 opener, scope_mark;
        u32 header; ///< The block whose terminator opened it.
        u32 follow; ///< The block that its end leads to, if any.
        region_ref outer_target;
        bool is_construct = false, is_loop = false;
        u32 first_case = 0, next_case = 0, end_case = 0, falls_to = no_index;
        bool wraps_cases = false;
        u32 wrapper = no_index;
    };

    struct block_state {
        region_ref target;           ///< What a branch here exits.
        u32 switch_frame = no_index; ///< Set while it is a case still to be read.
        u32 case_entry = no_index;
        slot first_slot;
        u32 first_phi = 0, phi_count = 0;
        const u32* after_phis = nullptr;
        bool is_read = false, is_open_loop = false;
    };

    struct case_entry {
        u32 block, first_constant, constant_count;
        bool is_default, is_done;
    };
    struct phi_move {
        u32 phi, source_id, next;
    };

    arena& scratch() const { return in_.ir.home().scratch(); }
    static u64 edge_key(u32 from, u32 to) { return u64{from} << 32 | to; }

    [[noreturn]] void reject_branch(u32 from) {
        in_.current = graph_.blocks[from].terminator;
        in_.reject("the control flow is not structured");
    }

    // Phis

    void declare_phis(u32 block) {
        block_state& state = states_[block];
        if (state.after_phis) return;
        const instruction blamed = in_.current;
        state.first_slot = out_.next_slot();
        state.first_phi = phis_.size();
        state.after_phis = graph_.blocks[block].label.end();
        for (instruction at{state.after_phis};; at = {at.end()}) {
            if (at.opcode() == op_line || at.opcode() == op_no_line || is_debug_instruction(at)) continue;
            if (at.opcode() != op_phi) break;
            in_.current = at;
            const id_entry& result = in_.entry(at[2]);
            const type_kind kind = in_.ir.info(in_.type(at[1])).kind;
            if (kind == type_kind::void_ || kind == type_kind::function) in_.reject("its type cannot hold a value");
            out_.declare(in_.type(at[1]), {result.flags, result.first_note, 0});
            for (u32 word = 3; word + 1 < at.size(); word += 2) {
                const u64 key = edge_key(graph_.block_of(at[word + 1]), block);
                u32* const known = moves_on_edge_.find(key);
                u32& head = known ? *known : moves_on_edge_.insert(key, no_index);
                if (head != no_index && moves_[head].phi == state.phi_count) continue;
                moves_.push_back({state.phi_count, at[word], std::exchange(head, moves_.size())});
            }
            phis_.push_back(at);
            ++state.phi_count;
            state.after_phis = at.end();
        }
        in_.current = blamed;
    }

    bool is_debug_instruction(instruction at) {
        return at.opcode() == op_ext_inst &&
               (in_.entry(at[3]).kind == id_kind::debug_set || in_.entry(at[3]).kind == id_kind::dropped);
    }

    void assign_phis(u32 from, u32 to) {
        declare_phis(to);
        const block_state& state = states_[to];
        if (!state.phi_count) return;
        u32 assigned = 0;
        const u32* const head = moves_on_edge_.find(edge_key(from, to));
        for (u32 at = head ? *head : no_index; at != no_index; at = moves_[at].next, ++assigned) {
            in_.current = phis_[state.first_phi + moves_[at].phi];
            const value source = instructions_.resolve_value(moves_[at].source_id);
            if (out_.type_of(source) != in_.type(in_.current[1])) in_.reject("an operand has the wrong type");
            out_.set({state.first_slot.index + moves_[at].phi}, source);
        }
        if (assigned == state.phi_count) return;
        in_.current = phis_[state.first_phi];
        in_.reject("a phi of this block has no value for one of its predecessors");
    }

    // Branches. Each returns the block that goes on in the same sequence, or `no_index`.

    u32 branch(u32 from, u32 to) {
        const block_state& state = states_[to];
        if (state.is_read && !state.is_open_loop) reject_branch(from);
        assign_phis(from, to);
        return arrive(from, to);
    }

    u32 arrive(u32 from, u32 to) {
        const block_state& state = states_[to];
        if (state.is_open_loop) { // Ending the loop's sequence repeats it.
            if (!frames_.back().is_loop || frames_.back().header != to) reject_branch(from);
        } else if (state.target) {
            out_.exit(state.target);
        } else if (state.switch_frame != no_index) {
            frame& owner = frames_[state.switch_frame];
            if (owner.wrapper == no_index || (owner.falls_to != no_index && owner.falls_to != to)) reject_branch(from);
            owner.falls_to = to;
            out_.exit({owner.wrapper});
        } else {
            return to;
        }
        return no_index;
    }

    /// How deep the region is that a branch to `block` leaves; `no_index` if it leaves none.
    u32 exit_depth(u32 block) const {
        const block_state& state = states_[block];
        if (state.is_open_loop) return no_index;
        if (state.target) return state.target.depth;
        return state.switch_frame == no_index ? no_index : frames_[state.switch_frame].wrapper;
    }

    // Regions

    template <class Begin>
    frame& open(frame_kind kind, u32 header, u32 follow, Begin begin) {
        if (out_.depth() > 4 * limits::control_nesting) refuse_nesting();
        region_ref outer_target;
        if (follow != no_index) {
            if (states_[follow].is_read) reject_branch(header);
            declare_phis(follow);
            outer_target = states_[follow].target;
        }
        frames_.push_back({kind, out_.code.size(), instructions_.scope_mark(), header, follow, outer_target});
        const region_ref opened = begin();
        if (follow != no_index) states_[follow].target = opened;
        return frames_.back();
    }

    frame& open_block(u32 header, u32 follow) {
        return open(frame_kind::last_sequence, header, follow, [&] { return out_.begin_block(); });
    }

    void count_construct(frame& opened) {
        opened.is_construct = true;
        if (++nesting_ > limits::control_nesting) refuse_nesting();
    }

    [[noreturn]] void refuse_nesting() {
        in_.refuse(error_code::limit_exceeded, "control flow nests deeper than the limit of ", limits::control_nesting);
    }

    void end_region(u32 opener, u32 scope_mark) {
        out_.end();
        if (out_.code[opener].code != op::nop) instructions_.close_scope(scope_mark);
    }

    /// Goes on after a sequence has ended.
    u32 resume() {
        frame& top = frames_.back();
        if (top.kind == frame_kind::then_arm) {
            top.kind = frame_kind::last_sequence;
            instructions_.close_scope(top.scope_mark);
            out_.begin_else();
            return branch(top.header, graph_.block_of(graph_.blocks[top.header].terminator[3]));
        }
        if (top.kind == frame_kind::cases)
            if (const u32 entry = finish_case(top); entry != no_index) return begin_case(top, cases_[entry]);

        const frame closed = frames_.pop_back();
        end_region(closed.opener, closed.scope_mark);
        nesting_ -= closed.is_construct;
        if (closed.is_loop) states_[closed.header].is_open_loop = false;
        if (closed.follow == no_index) return no_index;
        block_state& follow = states_[closed.follow];
        follow.target = closed.outer_target;
        if (out_.reachable()) return arrive(closed.header, closed.follow);
        follow.is_read = !follow.target && follow.switch_frame == no_index;
        return no_index;
    }

    u32 read_block(u32 index) {
        const basic_block& block = graph_.blocks[index];
        declare_phis(index);
        block_state& state = states_[index];
        if (std::exchange(state.is_read, true)) reject_branch(index);
        instructions_.begin_block();
        const bool is_loop = block.merge.words && block.merge.opcode() == op_loop_merge;
        if (is_loop) begin_loop(index);
        for (u32 i = 0; i < state.phi_count; ++i) {
            in_.current = phis_[state.first_phi + i];
            instructions_.define(in_.current[2], out_.get({state.first_slot.index + i}));
            if (!is_loop) out_.retire({state.first_slot.index + i});
        }
        for (const u32* at = block.label.end(); at != block.terminator.words;) {
            const instruction each = in_.current = {at};
            at = each.end();
            if (each.words != block.merge.words && (each.opcode() != op_phi || at > state.after_phis))
                instructions_.read();
        }
        if (is_loop) {
            in_.current = block.merge;
            if (const u32 target = graph_.block_of(block.merge[2]); target != index) open_block(index, target);
        }
        return read_terminator(index);
    }

    void begin_loop(u32 header) {
        const instruction merge = in_.current = graph_.blocks[header].merge;
        if (merge[1] == merge[2]) in_.reject("its merge block is also its continue target");
        carried_.clear();
        for (u32 i = 0; i < states_[header].phi_count; ++i) carried_.push_back({states_[header].first_slot.index + i});
        frame& loop = open(frame_kind::last_sequence, header, graph_.block_of(merge[1]), [&] {
            in_.operands.clear();
            if (merge[3]) in_.decode("L", merge.words + 3, [&](u32 id) { return in_.global(id); });
            return out_.begin_loop(carried_, in_.operands);
        });
        loop.is_loop = states_[header].is_open_loop = true;
        count_construct(loop);
    }

    u32 read_terminator(u32 index) {
        const basic_block& block = graph_.blocks[index];
        const instruction at = in_.current = block.terminator;
        const bool selects = block.merge.words && block.merge.opcode() == op_selection_merge;
        const bool is_choice = at.opcode() == op_branch_conditional || at.opcode() == op_switch;
        if (selects && !is_choice) in_.reject("it cannot follow OpSelectionMerge");
        u32 follow = selects ? graph_.block_of(block.merge[1]) : no_index;
        const u32 control = selects ? block.merge[2] & 3 : 0;
        if (block.first_join != no_index) {
            if (selects) count_construct(open_block(index, std::exchange(follow, no_index)));
            for (u32 join = block.first_join; join != no_index; join = graph_.blocks[join].next_join)
                open_block(index, join);
        }
        switch (at.opcode()) {
        case op_branch: return branch(index, graph_.block_of(at[1]));
        case op_branch_conditional: return read_conditional(index, follow, control);
        case op_switch:
            if (!selects) in_.reject("it has no OpSelectionMerge");
            return read_switch(index, follow, control);
        case op_return:
        case op_return_value: read_return(); return no_index;
        default: out_.terminate(instructions_.read_terminator()); return no_index;
        }
    }

    void read_return() {
        const bool has_result = in_.current.opcode() == op_return_value;
        const value result = has_result ? instructions_.resolve_value(in_.current[1]) : value();
        const bool is_void = in_.ir.info(return_type_).kind == type_kind::void_;
        if (has_result ? is_void || out_.type_of(result) != return_type_ : !is_void)
            in_.reject("it does not match the function's return type");
        out_.terminate({op::return_, {}, {&result, has_result}, out_.ambient});
    }

    u32 read_conditional(u32 from, u32 follow, u32 control) {
        const instruction at = in_.current;
        const value condition = instructions_.resolve_value(at[1]);
        if (out_.shape_of(condition).scalar != scalar_kind::boolean || out_.shape_of(condition).lanes != 1)
            in_.reject("its condition is not a boolean");
        const u32 yes = graph_.block_of(at[2]), no = graph_.block_of(at[3]);
        if (yes == no) {
            if (follow != no_index) count_construct(open_block(from, follow));
            return branch(from, yes);
        }
        if (follow != no_index || exit_depth(yes) == exit_depth(no)) {
            frame& opened = open(frame_kind::then_arm, from, follow, [&] { return out_.begin_if(condition, control); });
            if (follow != no_index) count_construct(opened);
            return branch(from, yes);
        }
        // A conditional break or continue. The side that leaves more regions is the one under the `if`.
        const bool yes_leaves = exit_depth(yes) < exit_depth(no);
        const u32 opener = out_.code.size(), scope_mark = instructions_.scope_mark();
        out_.begin_if(condition);
        if (!yes_leaves) out_.begin_else();
        branch(from, yes_leaves ? yes : no);
        end_region(opener, scope_mark);
        return branch(from, yes_leaves ? no : yes);
    }

    // Switches

    u32 read_switch(u32 from, u32 follow, u32 control) {
        const instruction at = in_.current;
        const value selector = instructions_.resolve_value(at[1]);
        const type_info shape = out_.shape_of(selector);
        const u32 stride = graph_.literal_words(at) + 1;
        if (shape.lanes != 1 || !is_integer(shape.scalar)) in_.reject("its selector is not an integer");
        if ((at.size() - 3) % stride || (shape.width == 64) != (stride == 3)) in_.reject("its last case is incomplete");
        const u32 first_case = cases_.size();
        const u32 first_constant = constants_.size();
        list_cases(at, out_.type_of(selector), stride);
        if (has_repeats(constants_.from(first_constant))) in_.reject("a case value appears twice");
        if (cases_.size() == first_case + 1) {
            if (follow != no_index) count_construct(open_block(from, follow));
            return branch(from, cases_.pop_back().block);
        }

        bool falls = false;
        for (const case_entry& entry : cases_.from(first_case)) {
            block_state& state = states_[entry.block];
            if (entry.block == follow || state.target || state.is_read || state.switch_frame != no_index) continue;
            assign_phis(from, entry.block);
            state.switch_frame = frames_.size();
            falls = falls || graph_.blocks[entry.block].predecessors > 1;
        }
        frame& opened = open(frame_kind::cases, from, follow, [&] { return out_.begin_switch(selector, control); });
        count_construct(opened);
        opened.first_case = opened.next_case = first_case;
        opened.end_case = cases_.size();
        opened.wraps_cases = falls;
        return no_index;
    }

    bool has_repeats(operand_list constants) const {
        arena_vector<u32> sorted(scratch());
        for (const value constant : constants) sorted.push_back(constant.bits());
        std::sort(sorted.begin(), sorted.end());
        return std::adjacent_find(sorted.begin(), sorted.end()) != sorted.end();
    }

    /// One entry for each distinct target, the default's last unless a literal shares it.
    void list_cases(instruction at, type_id selector_type, u32 stride) {
        const u32 first_case = cases_.size(), default_block = graph_.block_of(at[2]);
        const auto entry_for = [&](u32 block) -> case_entry& {
            u32& entry = states_[block].case_entry;
            if (entry < first_case || entry >= cases_.size() || cases_[entry].block != block) {
                entry = cases_.size();
                cases_.push_back({block, 0, 0, block == default_block, false});
            }
            return cases_[entry];
        };
        for (u32 word = 3; word < at.size(); word += stride)
            ++entry_for(graph_.block_of(at[word + stride - 1])).constant_count;
        entry_for(default_block);
        for (u32 entry = first_case; entry < cases_.size(); ++entry) {
            cases_[entry].first_constant = constants_.size();
            constants_.extend(std::exchange(cases_[entry].constant_count, 0));
        }
        for (u32 word = 3; word < at.size(); word += stride) {
            case_entry& entry = entry_for(graph_.block_of(at[word + stride - 1]));
            const u64 bits = stride == 3 ? u64{at[word + 1]} << 32 | at[word] : at[word];
            constants_[entry.first_constant + entry.constant_count++] = in_.ir.constant(selector_type, bits);
        }
    }

    bool is_own_case(const case_entry& entry) const { return states_[entry.block].switch_frame == frames_.size() - 1; }

    /// Returns the entry of the case to read next: the one fallen into, else the first that nothing falls into.
    u32 finish_case(frame& owner) {
        if (std::exchange(owner.wrapper, no_index) != no_index) out_.end();
        if (const u32 block = std::exchange(owner.falls_to, no_index); block != no_index) {
            out_.fallthrough();
            return states_[block].case_entry;
        }
        for (; owner.next_case < owner.end_case; ++owner.next_case) {
            const case_entry& entry = cases_[owner.next_case];
            if (!entry.is_done && !(is_own_case(entry) && graph_.blocks[entry.block].predecessors > 1))
                return owner.next_case;
        }
        for (u32 entry = owner.first_case; entry < owner.end_case; ++entry)
            if (!cases_[entry].is_done) reject_branch(owner.header);
        return no_index;
    }

    u32 begin_case(frame& owner, case_entry& entry) {
        if (std::exchange(entry.is_done, true)) reject_branch(owner.header);
        instructions_.close_scope(owner.scope_mark);
        out_.begin_case(constants_.from(entry.first_constant).first(entry.is_default ? 0 : entry.constant_count));
        if (!is_own_case(entry)) return branch(owner.header, entry.block);
        states_[entry.block].switch_frame = no_index;
        // A fall-through may start anywhere in the case; the IR wants it last.
        if (owner.wraps_cases) owner.wrapper = out_.begin_block().depth;
        return entry.block;
    }

    parser& in_;
    flow_graph& graph_;
    instruction_reader& instructions_;
    region_builder& out_;
    type_id return_type_;
    arena_vector<block_state> states_;
    arena_vector<frame> frames_;
    arena_vector<case_entry> cases_;
    arena_vector<value> constants_;
    arena_vector<instruction> phis_;
    arena_vector<phi_move> moves_;
    sparse_map<u32> moves_on_edge_;
    arena_vector<slot> carried_;
    u32 nesting_ = 0;
};

} // namespace shaderkit::spv
