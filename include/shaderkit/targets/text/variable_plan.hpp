#pragma once

#include <shaderkit/targets/text/expression_plan.hpp>

// Gives every named value a variable, and every variable a place to be declared.
//
// A phi would like its operands to be computed straight into its variable, and an insert its composite; such wishes
// join values into webs. A forward walk keeps, for each web and in step with the scopes, its current variable and the
// value that this holds. A value takes the variable if nothing can read the holder any more, and otherwise starts a new
// one. Whatever did not meet is copied at the jumps.

namespace shaderkit::text {

class variable_plan {
public:
    struct variable {
        type_id type;
        inst_flags flags = inst_flags::none;
        u32 notes = 0;
        /// The statement that declares it, or the opener that its declaration comes before.
        u32 declared_at = 0;
        u32 last_mention = 0;
        u32 claimed_by = no_index; ///< The last marker whose phi took it.
        u32 next_declared = no_index;
        bool is_declared = false;
        /// Holds one value, which its declaration gives it.
        bool is_constant = true;
        std::string_view name = {};
    };

    variable_plan(const ir_module& ir, const inst_list& body, const expression_plan& expressions)
        : variables(ir.home().scratch()), ir_(ir), body_(body), links_(body), expressions_(expressions),
          places_(ir.home().scratch(), body.size()), sequences_(ir.home().scratch()), webs_(ir.home().scratch()),
          reads_(ir.home().scratch()), log_(ir.home().scratch()) {
        find_sequences();
        if (expressions.has_merges) find_webs();
        for (u32 at = 0; at < body.size(); ++at)
            if (expressions.facts[at].place == placement::statement || body[at].code == op::param) assign(at);
        for (u32 index = variables.size(); index-- > 0;)
            if (const u32 at = variables[index].declared_at; opens_region(body[at].code))
                variables[index].next_declared = std::exchange(places_[at].variable, index);
    }

    arena_vector<variable> variables;

    /// `no_index` for a value without one.
    u32 variable_of(value v) const { return v.is_local() ? places_[v.index()].variable : no_index; }
    /// The first variable declared before an opener; `next_declared` leads to the rest.
    u32 first_declared(u32 opener) const { return places_[opener].variable; }

private:
    struct place {
        u32 sequence = 0, variable = no_index, web = no_index, first_read = no_index;
    };
    struct sequence {
        u32 opener, stop, parent;
        u32 loop; ///< The innermost, as a sequence; 0 for none.
        u32 log_size = 0;
    };
    struct web_state {
        u32 variable = no_index, holder = no_index;
    };
    struct read_range {
        u32 first, last, next;
    };
    struct log_entry {
        u32 web;
        web_state before;
    };

    /// Beyond this much searching a value counts as live, which only costs a copy.
    static constexpr u32 most_steps = 64;

    void find_sequences() {
        sequences_.push_back({no_index, body_.size(), 0, 0});
        u32 current = 0;
        const auto begin = [&](u32 opener, u32 stop, u32 parent) {
            current = sequences_.size();
            sequences_.push_back(
                {opener, stop, parent, body_[opener].code == op::loop ? current : sequences_[parent].loop});
        };
        for (u32 at = 0; at < body_.size(); ++at) {
            const op code = body_[at].code;
            if (code == op::end) current = sequences_[current].parent;
            places_[at].sequence = current;
            if (code > op::case_) continue;
            const sequence open = sequences_[current];
            if (opens_region(code)) begin(at, code == op::if_ ? links_.else_of(at) : links_.end_of(at), current);
            if (code == op::else_) begin(open.opener, links_.end_of(open.opener), open.parent);
            if (code == op::case_) begin(open.opener, links_.after_case(at), open.parent);
        }
    }

    // Webs

    template <class Visit>
    void for_each_phi(u32 label, Visit&& visit) const {
        for (u32 at = label + 1; body_[at].code == op::phi; ++at) visit(at);
    }

    void find_webs() {
        for (u32 at = body_.size(); at-- > 0;) {
            const inst& each = body_[at];
            if (expressions_.facts[at].place != placement::statement) continue;
            if (each.code == op::end)
                for_each_phi(at, [&](u32 phi) {
                    for (const value arg : body_.args(body_[phi])) join(arg, phi);
                });
            if (each.code == op::repeat) {
                const u32 loop = links_.opener_of(at), body_start = links_.after_phis(loop);
                for_each_phi(loop, [&](u32 phi) {
                    const value again = body_.arg(phi, 1);
                    join(again.index() >= body_start ? again : value(), phi);
                });
            }
            if (each.code == op::loop) for_each_phi(at, [&](u32 phi) { join(body_.arg(phi, 0), phi); });
            if (const value whole = updated_whole(each); whole.is_local()) join(whole, at);
        }
        for (u32 at = 0; at < body_.size(); ++at) list_reads(at);
    }

    value updated_whole(const inst& each) const {
        return each.code == op::insert           ? body_.arg(each, 1)
               : each.code == op::insert_dynamic ? body_.arg(each, 0)
                                                 : value();
    }

    void join(value operand, u32 user) {
        if (places_[user].web == no_index) {
            places_[user].web = webs_.size();
            webs_.push_back({});
        }
        if (!operand.is_local() || places_[operand.index()].web != no_index || expressions_.is_nested(operand)) return;
        const inst& source = body_[operand.index()];
        if (source.code != op::param &&
            !has(source.flags, inst_flags::relaxed) == !has(body_[user].flags, inst_flags::relaxed))
            places_[operand.index()].web = places_[user].web;
    }

    void list_reads(u32 at) {
        const inst& each = body_[at];
        const expression_plan::fact& fact = expressions_.facts[at];
        if (fact.place == placement::unused) return;
        const bool nests = fact.place == placement::nested;
        for (const value arg : expressions_.read_operands(each))
            if (is_in_web(arg)) add_read(arg, nests ? fact.first_read : at, nests ? fact.last_read : at);
        if (each.code > op::fallthrough) return;
        const auto read_edge = [&](u32 label, u32 edge, u32 jump) {
            for_each_phi(label, [&](u32 phi) {
                if (is_in_web(body_.arg(phi, edge))) add_read(body_.arg(phi, edge), jump, jump);
            });
        };
        switch (each.code) {
        case op::exit: return read_edge(links_.end_of(links_.opener_of(at)), body_.arg(each, 1).index(), at);
        case op::loop: return read_edge(at, 0, at);
        case op::repeat: return read_edge(links_.opener_of(at), 1, at);
        case op::case_: return read_edge(at, 0, sequences_[places_[at].sequence].opener);
        case op::fallthrough: return read_edge(at + 1, 1, at);
        default: return;
        }
    }

    bool is_in_web(value v) const { return v.is_local() && places_[v.index()].web != no_index; }

    /// What a loop reads from outside is needed until the loop ends.
    void add_read(value read, u32 first, u32 last) {

        for (u32 loop = sequences_[places_[last].sequence].loop; loop && sequences_[loop].opener > read.index();
             loop = sequences_[sequences_[loop].parent].loop)
            last = sequences_[loop].stop;
        reads_.push_back({first, last, std::exchange(places_[read.index()].first_read, reads_.size())});
    }

    /// Whether a statement from `from` on, reached from the sequence of `at`, may read the value.
    bool is_live(u32 holder, u32 at, u32 from) const {
        if (holder == no_index) return false;
        u32 steps = 0;
        for (u32 next = places_[holder].first_read; next != no_index; next = reads_[next].next)
            if (++steps > most_steps || (reads_[next].last >= from && !is_in_other_arm(at, reads_[next]))) return true;
        return false;
    }

    bool is_in_other_arm(u32 at, const read_range& read) const {
        u32 inner = places_[at].sequence;
        for (u32 steps = 0; inner && steps < most_steps && sequences_[inner].stop < read.first; ++steps) {
            const sequence& arm = sequences_[inner];
            if (read.last < links_.end_of(arm.opener)) return body_[arm.stop - 1].code != op::fallthrough;
            inner = arm.parent;
        }
        return false;
    }

    // Variables

    void assign(u32 at) {
        const inst& each = body_[at];
        if (ir_.info(each.code).is(trait::control)) return pass_marker(at);
        const expression_plan::fact& fact = expressions_.facts[at];
        const bool in_steps = has(fact.asks, demands::steps);
        if (each.code == op::variable) return assign_memory(at);
        if (each.code == op::phi || (!fact.uses && !in_steps && each.code != op::param && each.code != op::load))
            return;
        const u32 web = places_[at].web;
        if (web == no_index) return give(at, add_variable(each.type, at), at);
        const u32 holder = webs_[web].holder;
        const bool is_in_place = holder != no_index && updated_whole(each) == value::local(holder);
        take_web_variable(at, at, is_live(holder, at, in_steps && !is_in_place ? at : at + 1));
        set_web(web, {places_[at].variable, at});
    }

    /// A variable whose first store comes before all its other uses is declared by that store.
    void assign_memory(u32 at) {
        const expression_plan::fact& fact = expressions_.facts[at];
        const inst& first = body_[fact.first_user];
        const bool starts_at_store = first.code == op::store && body_.arg(first, 0) == value::local(at) &&
                                     fact.last_read < sequences_[places_[fact.first_user].sequence].stop;
        const u32 declared_at = starts_at_store ? fact.first_user : at;
        give(at, add_variable(ir_.info(body_[at].type).element, declared_at), declared_at);
        variables.back().last_mention = fact.last_read;
    }

    void pass_marker(u32 at) {
        const op code = body_[at].code;
        if (opens_region(code)) {
            const u32 end = links_.end_of(at);
            claim_for_phis(end, at, code == op::loop ? at + 1 : end);
            if (code == op::switch_)
                for (u32 label = at + 1; label != end; label = links_.after_case(label))
                    for_each_phi(label, [&](u32 phi) { give(phi, add_variable(body_[phi].type, at), at); });
            sequences_[places_[at].sequence].log_size = log_.size();
            if (code == op::loop) claim_for_phis(at, at, at + 1), hold_phis(at);
        } else if (code == op::else_ || code == op::case_ || code == op::end) {
            const u32 outer = code == op::end ? places_[at].sequence : sequences_[places_[at].sequence].parent;
            while (log_.size() > sequences_[outer].log_size) {
                const log_entry undone = log_.pop_back();
                webs_[undone.web] = undone.before;
            }
            if (code == op::end) hold_phis(at);
        }
    }

    /// Phis choose at the opener, so that their operands inside the region can follow them.
    void claim_for_phis(u32 label, u32 opener, u32 written_from) {
        for_each_phi(label, [&](u32 phi) {
            const web_state current = webs_[places_[phi].web];
            if (current.variable != no_index && variables[current.variable].claimed_by == label)
                return give(phi, add_variable(body_[phi].type, opener), opener);
            take_web_variable(phi, opener, is_live(current.holder, opener, written_from));
            variables[places_[phi].variable].claimed_by = label;
        });
    }

    void hold_phis(u32 label) {
        for_each_phi(label, [&](u32 phi) {
            if (webs_[places_[phi].web].variable == places_[phi].variable)
                set_web(places_[phi].web, {places_[phi].variable, phi});
        });
    }

    /// A web's first variable is never taken back, so that the arms of a branch agree on it.
    void take_web_variable(u32 member, u32 at, bool is_occupied) {
        const u32 web = places_[member].web;
        if (webs_[web].variable == no_index)
            webs_[web].variable = add_variable(body_[member].type, at);
        else if (is_occupied)
            set_web(web, {add_variable(body_[member].type, at), no_index});
        give(member, webs_[web].variable, at);
    }

    void set_web(u32 web, web_state state) { log_.push_back({web, std::exchange(webs_[web], state)}); }

    u32 add_variable(type_id type, u32 at) {
        variables.push_back({.type = type, .declared_at = at});
        return variables.size() - 1;
    }

    /// Moves the declaration outwards until `at` can see it.
    void give(u32 member, u32 index, u32 at) {
        variable& given = variables[places_[member].variable = index];
        while (sequences_[places_[given.declared_at].sequence].stop < at)
            given.declared_at = sequences_[places_[given.declared_at].sequence].opener;
        given.flags |= body_[member].flags;
        given.is_constant = given.is_constant && member == given.declared_at && body_[member].code != op::variable &&
                            !has(expressions_.facts[member].asks, demands::steps);
        given.last_mention = (std::max)(given.last_mention, member);
        if (!given.notes) given.notes = body_[member].notes;
    }

    const ir_module& ir_;
    const inst_list& body_;
    structure links_;
    const expression_plan& expressions_;
    arena_vector<place> places_;
    arena_vector<sequence> sequences_;
    arena_vector<web_state> webs_;
    arena_vector<read_range> reads_;
    arena_vector<log_entry> log_;
};

} // namespace shaderkit::text
