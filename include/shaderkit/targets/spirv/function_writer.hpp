#pragma once

#include <shaderkit/targets/exit_plan.hpp>
#include <shaderkit/targets/spirv/instruction_writer.hpp>

namespace shaderkit::spv {

/// Writes a function whose exits are legal, with as few blocks as structured SPIR-V allows: an empty arm or case
/// branches straight to the merge block, a conditional break needs no merge, and a loop's header and continue target
/// take in the code beside them.
class function_writer {
public:
    function_writer(output& shared, section& code, const function& written, const exit_plan& plan)
        : out_(shared), ir_(shared.ir), code_(code), self_(written.self), body_(written.body), links_(body_),
          plan_(plan), insts_(shared, code, body_), ids_(insts_.ids), open_(ir_.home().scratch()),
          back_edges_(ir_.home().scratch()) {}

    void write() {
        const inst declared = ir_.global(self_);
        if (const source_location& place = ir_.locations[declared.location]; place.file)
            code_.put(op_line, {out_.id(place.file), place.line, place.column});
        code_.put(op_function, {out_.id(declared.type), out_.id(self_), ir_.literal_word(ir_.globals.arg(declared, 0)),
                                out_.id(ir_.globals.arg(declared, 1))});
        u32 at = 0;
        for (; at < body_.size() && body_[at].code == op::param; ++at) insts_.put(at);
        if (at < body_.size()) write_entry(at);
        while (at < body_.size()) {
            const op code = body_[at].code;
            if (ir_.info(code).is(trait::control))
                at = write_control(at);
            else if (is_variable(at))
                place_variable(at++);
            else
                insts_.write(at++);
        }
        code_.put(op_function_end, {});
    }

private:
    struct open_region {
        u32 opener;
        u32 header = 0; ///< The label of the block that branches into it, or of a loop's first.
        u32 continue_word = 0, first_back_edge = 0;
    };
    struct back_edge {
        u32 word;
        value source;
    };

    // Variables

    bool is_variable(u32 at) const {
        return next_variable_ < plan_.variables.size() && plan_.variables[next_variable_] == at;
    }

    /// One inside a region may be reached again, and must then start over.
    bool initialises_late(u32 at) const {
        return body_[at].code == op::variable && body_[at].count > 1 && !has(body_[at].flags, inst_flags::read_only) &&
               at > first_region_;
    }

    void write_entry(u32 param_count) {
        insts_.begin_block(out_.new_id());
        if (!plan_.variables.empty())
            for (first_region_ = 0; first_region_ < plan_.variables.back() && !opens_region(body_[first_region_].code);)
                ++first_region_;
        for (const u32 at : plan_.variables)
            insts_.put(at, body_.view(at).args.first(body_[at].count - initialises_late(at)));
        out_.describe(code_, out_.id(self_), ir_.global(self_));
        for (u32 at = 0; at < param_count; ++at) describe(at);
    }

    void describe(u32 at) {
        if (!body_[at].notes) return;
        if (ir_.locations[body_[at].location].debug_scope) insts_.locate(body_[at].location);
        out_.describe(code_, ids_[at], body_[at]);
    }

    void place_variable(u32 at) {
        ++next_variable_;
        describe(at);
        if (initialises_late(at)) code_.put(op_store, {ids_[at], insts_.id(body_.arg(at, 1))});
    }

    // Blocks

    void begin_block(u32 label, bool is_merge = false) {
        insts_.begin_block(label);
        in_merge_block_ = is_merge;
    }

    void split_block() {
        const u32 next = out_.new_id();
        branch(next);
        begin_block(next);
    }

    /// A loop's first block takes in plain instructions; its OpLoopMerge waits for whatever ends the block.
    void declare_loop() {
        if (!std::exchange(loop_undeclared_, false)) return;
        open_region& loop = open_[body_[open_.back().opener].code == op::loop ? open_.size() - 1 : open_.size() - 2];
        const u32 start = code_.open(op_loop_merge);
        code_.words.push_back(ids_[loop.opener]);
        loop.continue_word = code_.words.size();
        code_.words.push_back(loop.header);
        const operand_list controls = body_.view(loop.opener).args.subspan(1);
        for (const value control : controls) out_.put_operand(code_, control);
        if (controls.empty()) code_.words.push_back(0);
        code_.close(start);
    }

    void branch(u32 label) {
        declare_loop();
        code_.put(op_branch, {label});
    }

    /// Returns the position to go on from.
    u32 write_control(u32 at) {
        const inst& each = body_[at];
        if (each.code == op::end) return write_end(at);
        if (each.code == op::else_) return begin_arm(at);
        if (each.code == op::case_) return begin_case(at);
        if (each.code == op::block && plan_.is_continue(at)) return open(at);
        insts_.locate(each.location);
        switch (each.code) {
        case op::if_: return links_.guarded_exit(at) != no_index ? write_guard(at) : write_if(at);
        case op::loop: return write_loop(at);
        case op::block:
        case op::switch_: return write_switch(at);
        case op::exit: branch(ids_[links_.opener_of(at)]); break;
        case op::fallthrough: branch(ids_[at + 1]); break;
        case op::repeat:
            settle_continue_target();
            branch(open_.back().header);
            close_back_edge();
            break;
        default:
            if (loop_undeclared_) split_block();
            if (each.code != op::return_)
                insts_.put(at);
            else if (each.count)
                code_.put(op_return_value, {insts_.id(body_.arg(each, 0))});
            else
                code_.put(op_return, {});
        }
        ids_[at] = insts_.label();
        return at + 1;
    }

    u32 open(u32 opener) {
        ids_[opener] = out_.new_id();
        open_.push_back({opener, insts_.label()});
        return opener + 1;
    }

    u32 write_end(u32 end) {
        const u32 opener = open_.pop_back().opener;
        begin_block(ids_[opener], true);
        if (body_[opener].code == op::block && plan_.is_continue(opener))
            code_.words[open_.back().continue_word] = ids_[opener];
        return write_phis(end, [&](u32 edge) { return ids_[body_.arg(end, 1 + edge).index()]; });
    }

    /// A phi that has the same value on every edge only marks the end of a scope, which SPIR-V does not need.
    template <class Predecessor>
    u32 write_phis(u32 label, Predecessor predecessor) {
        u32 at = label + 1;
        for (; body_[at].code == op::phi; ++at) {
            const operand_list incoming = body_.args(body_[at]);
            ids_[at] = insts_.id(incoming[0]);
            if (std::all_of(incoming.begin() + 1, incoming.end(),
                            [&](value arg) { return insts_.id(arg) == ids_[at]; }))
                continue;
            const u32 start = insts_.open(at, op_phi);
            for (u32 edge = 0; edge < incoming.size(); ++edge) {
                code_.words.push_back(insts_.id(incoming[edge]));
                code_.words.push_back(predecessor(edge));
            }
            code_.close(start);
        }
        return at;
    }

    // Branches

    u32 write_if(u32 branch) {
        if (loop_undeclared_) split_block();
        open(branch);
        const u32 other = links_.else_of(branch), merge = ids_[branch];
        const bool skips_else = links_.is_exit_from(other + 1, branch);
        const bool skips_then = links_.is_exit_from(branch + 1, branch) && !skips_else;
        const u32 then_label = skips_then ? merge : out_.new_id();
        ids_[other] = skips_else ? merge : out_.new_id();
        code_.put(op_selection_merge, {merge, body_.arg(branch, 3).index()});
        code_.put(op_branch_conditional, {insts_.id(body_.arg(branch, 1)), then_label, ids_[other]});
        return enter(then_label, branch + 1);
    }

    u32 begin_arm(u32 other) { return enter(ids_[other], other + 1); }

    /// Starts the sequence at `first`, or steps over it if its label is its region's merge block.
    u32 enter(u32 label, u32 first) {
        if (label != ids_[open_.back().opener]) return begin_block(label), first;
        ids_[first] = open_.back().header;
        return first + 1;
    }

    u32 write_guard(u32 branch) {
        const u32 exit = links_.guarded_exit(branch);
        const bool is_last = plan_.is_last_test(branch);
        if (is_last) settle_continue_target();
        const u32 leave = ids_[links_.opener_of(exit)], stay = is_last ? open_.back().header : out_.new_id();
        const u32 condition = insts_.id(body_.arg(branch, 1));
        declare_loop();
        const bool leaves_if_true = exit == branch + 1;
        code_.put(op_branch_conditional, {condition, leaves_if_true ? leave : stay, leaves_if_true ? stay : leave});
        ids_[exit] = insts_.label();
        if (is_last) return close_back_edge(), branch + 6;
        begin_block(stay);
        return write_phis(branch + 4, [](u32) { return 0u; }); // With one edge, none is written.
    }

    // Loops

    u32 write_loop(u32 loop) {
        const u32 header = out_.new_id();
        branch(header);
        const u32 entry = insts_.label();
        begin_block(header);
        open(loop);
        open_.back().first_back_edge = back_edges_.size();
        u32 at = loop + 1;
        for (; body_[at].code == op::phi; ++at) {
            const value initial = body_.arg(at, 0), again = body_.arg(at, 1);
            const u32 initial_id = ids_[at] = insts_.id(initial);
            if (again == initial || again == value::local(at)) continue;
            const u32 start = insts_.open(at, op_phi);
            code_.words.push_back(initial_id);
            code_.words.push_back(entry);
            back_edges_.push_back({code_.words.size(), again});
            code_.words.extend(2);
            code_.close(start);
        }
        loop_undeclared_ = true;
        return at;
    }

    /// Without a continue part, the loop's last block is its continue target, unless that is a merge block.
    void settle_continue_target() {
        if (plan_.has_continue(open_.back().opener) || loop_undeclared_) return;
        if (in_merge_block_) split_block();
        code_.words[open_.back().continue_word] = insts_.label();
    }

    void close_back_edge() {
        while (back_edges_.size() > open_.back().first_back_edge) {
            const back_edge edge = back_edges_.pop_back();
            code_.words[edge.word] = insts_.id(edge.source);
            code_.words[edge.word + 1] = insts_.label();
        }
    }

    // Switches

    u32 write_switch(u32 opener) {
        if (loop_undeclared_) split_block();
        open(opener);
        const u32 merge = ids_[opener], end = links_.end_of(opener);
        if (body_[opener].code == op::block) {
            const u32 only_case = out_.new_id();
            code_.put(op_selection_merge, {merge, 0});
            code_.put(op_switch, {out_.id(ir_.uint_constant(0)), only_case});
            begin_block(only_case);
            return opener + 1;
        }
        code_.put(op_selection_merge, {merge, body_.arg(opener, 2).index()});
        const u32 start = code_.open(op_switch);
        code_.words.push_back(insts_.id(body_.arg(opener, 1)));
        code_.words.push_back(0);
        bool may_skip = true; // A phi cannot tell two edges from one block apart.
        for (u32 label = opener + 1; label != end; label = links_.after_case(label)) {
            const bool skips =
                may_skip && links_.is_exit_from(label + 1, opener) && body_[label - 1].code != op::fallthrough;
            if (skips) may_skip = body_[end + 1].code != op::phi;
            ids_[label] = skips ? merge : out_.new_id();
            if (body_[label].count == 1) code_.words[start + 2] = ids_[label];
            for (const value constant : body_.view(label).args.subspan(1)) {
                put_number(code_, ir_, constant);
                code_.words.push_back(ids_[label]);
            }
        }
        code_.close(start);
        return opener + 1;
    }

    u32 begin_case(u32 label) {
        if (enter(ids_[label], label + 1) != label + 1) return label + 2;
        return write_phis(label, [&](u32 edge) { return edge ? ids_[label - 1] : open_.back().header; });
    }

    output& out_;
    ir_module& ir_;
    section& code_;
    value self_;
    const inst_list& body_;
    structure links_;
    const exit_plan& plan_;
    instruction_writer insts_;
    arena_vector<u32>& ids_;
    arena_vector<open_region> open_;
    arena_vector<back_edge> back_edges_;
    u32 next_variable_ = 0, first_region_ = 0;
    bool loop_undeclared_ = false, in_merge_block_ = false;
};

} // namespace shaderkit::spv
