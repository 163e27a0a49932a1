#pragma once

#include <shaderkit/ir/structure.hpp>

namespace shaderkit {

/// Where a target allows less than SPIR-V.
struct exit_rules {
    /// For targets that repeat a continue part at each `continue`. One that is longer, or has regions or convergent
    /// instructions, is then an ordinary part of its loop.
    u32 longest_straight_continue = no_index;
    /// Whether one jump can leave a loop from inside a switch or block, which `break` cannot.
    bool leaves_loop_from_switch = true;
    /// Whether a `continue` may stand in a switch or block. Otherwise such a loop's body is an ordinary block.
    bool continues_from_switch = true;
};

/// How a function's regions become a target's constructs, and which exits those cannot express.
///
/// A block is a switch with only a default, unless its end can be its loop's continue target. A branch may then leave
/// its own `if`, the innermost switch or loop, or the innermost loop's body; any other exit needs `legalize_exits`.
class exit_plan {
public:
    exit_plan(const ir_module& ir, const inst_list& body, exit_rules rules = {})
        : variables(ir.home().scratch()), ir_(ir), body_(body), links_(body), facts_(ir.home().scratch()),
          markers_(ir.home().scratch()), rules_(rules) {
        facts_.extend(body.size());
        u32 enclosing = no_index;
        for (u32 at = 0; at < body.size(); ++at) {
            const op code = body[at].code;
            if (code == op::variable || (code == op::opaque && body.arg(at, 0).index() == spv::op_untyped_variable_khr))
                variables.push_back(at);
            if (ir.info(code).is(trait::control)) enclosing = see_marker(at, enclosing);
        }
        for (const u32 at : markers_) {
            if (opens_region(body[at].code))
                place_region(at);
            else if (const u32 target = links_.opener_of(at); first_hop(facts_[at].parent, target) != target)
                is_legal = false, facts_[target].needs_flag = true;
        }
    }

    bool is_legal = true;
    /// SPIR-V wants them first in the function.
    arena_vector<u32> variables;

    bool is_continue(u32 block) const {
        const u32 parent = facts_[block].parent;
        return parent != no_index && facts_[parent].continue_block == block;
    }
    /// `no_index` if the loop has none.
    u32 continue_block(u32 loop) const { return facts_[loop].continue_block; }
    bool has_continue(u32 loop) const { return facts_[loop].continue_block != no_index; }
    /// Whether an `if` is left from a nested region, so that it needs a block around it.
    bool needs_block(u32 branch) const { return facts_[branch].needs_block; }
    /// Whether some exit reaches this region only in several hops.
    bool needs_flag(u32 opener) const { return facts_[opener].needs_flag; }

    /// The region that an exit standing directly in `from` can leave on its way out of `target`.
    u32 first_hop(u32 from, u32 target) const {
        if (from == target) return target;
        const u32 loop = facts_[from].loop, breakable = facts_[from].breakable;
        const bool leaves_loop = loop != no_index && loop >= target;
        if (leaves_loop) return rules_.leaves_loop_from_switch ? loop : breakable;
        return is_continue(target) ? target : breakable;
    }

    /// Whether an `if` is a conditional break that comes last in its loop.
    bool is_last_test(u32 branch) const {
        const u32 exit = links_.guarded_exit(branch);
        return exit != no_index && body_[branch + 5].code == op::repeat &&
               links_.opener_of(exit) == links_.opener_of(branch + 5);
    }

private:
    struct fact {
        u32 parent;
        u32 loop = no_index, breakable = no_index; ///< The innermost of each, itself included.
        u32 continue_block = no_index;
        u32 last_switch = 0; ///< The innermost switch or block, itself included; 0 for none.
        bool needs_block = false, needs_flag = false, is_left_from_switch = false;
    };

    /// Returns the region that encloses what follows.
    u32 see_marker(u32 at, u32 enclosing) {
        const op code = body_[at].code;
        if (code == op::repeat && has_continue(enclosing) && !allows_continue(enclosing, at))
            facts_[enclosing].continue_block = no_index;
        if (code == op::else_ || code == op::case_ || code == op::repeat || code == op::fallthrough) return enclosing;
        if (code == op::end) {
            const u32 parent = facts_[enclosing].parent;
            if (body_[enclosing].code == op::block && parent != no_index && body_[parent].code == op::loop)
                facts_[parent].continue_block = enclosing;
            return parent;
        }
        facts_[at] = {enclosing};
        if (opens_region(code)) {
            facts_[at].loop = code == op::loop ? at : enclosing == no_index ? no_index : facts_[enclosing].loop;
            if (enclosing != no_index) facts_[at].last_switch = facts_[enclosing].last_switch;
            if (code == op::switch_ || code == op::block) facts_[at].last_switch = at;
            markers_.push_back(at);
            return at;
        }
        const u32 target = code == op::exit ? links_.opener_of(at) : 0;
        if (code == op::exit && target == enclosing && body_[target].code != op::loop) return enclosing;
        if (code == op::exit) markers_.push_back(at);
        if (code == op::exit && facts_[enclosing].last_switch > target) facts_[target].is_left_from_switch = true;
        if (code == op::exit && body_[target].code == op::if_) is_legal = false, facts_[target].needs_block = true;
        if (enclosing != no_index && !is_last_test(enclosing)) spoil_continues(enclosing, target);
        return enclosing;
    }

    bool allows_continue(u32 loop, u32 repeat) const {
        if (!rules_.continues_from_switch && facts_[facts_[loop].continue_block].is_left_from_switch) return false;
        if (rules_.longest_straight_continue == no_index) return true;
        const u32 first = links_.after_phis(links_.end_of(facts_[loop].continue_block));
        return repeat - first <= rules_.longest_straight_continue &&
               std::none_of(&body_[first], &body_[repeat], [&](const inst& each) {
                   return opens_region(each.code) || ir_.info(each.code).is(trait::convergent);
               });
    }

    /// Nothing but a last test may leave a continue construct.
    void spoil_continues(u32 from, u32 target) {
        for (u32 loop = facts_[from].loop; loop != no_index && loop >= target;) {
            facts_[loop].continue_block = no_index;
            const u32 parent = facts_[loop].parent;
            loop = parent == no_index ? no_index : facts_[parent].loop;
        }
    }

    void place_region(u32 opener) {
        fact& region = facts_[opener];
        const bool is_breakable = body_[opener].code == op::if_ ? region.needs_block : !is_continue(opener);
        region.breakable = is_breakable                ? opener
                           : region.parent == no_index ? no_index
                                                       : facts_[region.parent].breakable;
    }

    const ir_module& ir_;
    const inst_list& body_;
    structure links_;
    arena_vector<fact> facts_; ///< Set for openers and terminators.
    arena_vector<u32> markers_;
    exit_rules rules_;
};

} // namespace shaderkit
