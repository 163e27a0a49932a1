#pragma once

#include <shaderkit/ir/names.hpp>
#include <shaderkit/targets/legalize_exits.hpp>
#include <shaderkit/targets/text/statement_printer.hpp>

// Regions become `if`, `switch`, `for` and `while`. A loop's first test moves into its header, with its counter's
// declaration and step where scopes allow. A continue part that cannot be a step is repeated before each `continue`.
// A block is `do { } while (false)`, or a `switch` with only a default if a `continue` has to pass through it.

namespace shaderkit::text {

class function_printer : public statement_printer {
public:
    function_printer(ir_module& source, decoration_table& decorated, const text_options& options,
                     identifier_table::reserved_test is_reserved, syntax rules = {})
        : statement_printer(source, decorated, options, is_reserved, rules), open_(memory()) {}

    // What a language supplies

    virtual demands demands_of(const inst_view& operation) = 0;
    /// Everything before the function's opening brace. The parameters are its first locals.
    virtual void put_signature(const function& printed) = 0;
    /// Whole lines for the start of a function and for just before each of its returns.
    virtual void put_prologue(const function& printed) = 0;
    virtual void put_epilogue(const function& printed) = 0;
    /// What stands before an `if`, `switch` or loop that has SPIR-V's control hints.
    virtual void put_hint(op opener, u32 control) = 0;
    /// Any value of the type.
    virtual void put_arbitrary(type_id type) = 0;

    /// What a function returns although the IR has it return nothing, such as an entry point's outputs; or empty.
    virtual std::string_view implied_result(const function& /*printed*/) { return {}; }

    std::string_view local_name(u32 at) { return variable_at(variables_->variable_of(value::local(at))).name; }

    void put_function(const function& printed) {
        const exit_rules rules{.longest_straight_continue = 32,
                               .leaves_loop_from_switch = false,
                               .continues_from_switch = syntax_.continues_from_switch};
        ir.home().with_scratch([&] {
            with_legal_exits(ir, printed.body, rules, [&](const inst_list& legal, const exit_plan& exits) {
                body_ = &legal;
                const expression_plan expressions(ir, legal, [&](u32 at) { return demands_of(legal.view(at)); });
                variable_plan variables(ir, legal, expressions);
                expressions_ = &expressions;
                variables_ = &variables;
                exits_ = &exits;
                function_ = &printed;
                put_planned_function();
            });
        });
        body_ = &no_body_;
        expressions_ = nullptr;
        variables_ = nullptr;
        exits_ = nullptr;
    }

protected:
    ~function_printer() = default;

private:
    struct open_region {
        u32 opener;
        /// A loop's statements from here on are in its header.
        u32 step = no_index;
        /// Its closing brace is that of the `if` in its `else`.
        bool is_chained = false;
        /// For a switch whose cases may not fall through: the variable that says which comes first.
        std::string_view first_case = {};
        bool is_do_while = false, in_continued_body = false;
    };

    structure links() const { return structure(body()); }

    void put_planned_function() {
        const identifier_table::scope scope = names.open_scope();
        for (variable& each : variables_->variables)
            each.name = options_.minify || !each.notes ? unnamed() : names.claim(find_name(ir, each.notes));
        begin_function();
        out << '\n';
        put_signature(*function_);
        open_brace();
        put_prologue(*function_);
        for (u32 at = next_printed(0); at < body().size(); at = next_printed(at)) {
            if (ir.info(body()[at].code).is(trait::control))
                at = put_control(at);
            else if (!open_.empty() && at >= open_.back().step)
                ++at;
            else if (const u32 loop = loop_started_by(at); loop != no_index)
                at = put_loop(loop, at);
            else
                put_statement(at++);
        }
        const type_id returned = ir.global(function_->self).type;
        if (body().insts.back().code != op::return_ && ir.info(returned).kind != type_kind::void_)
            begin_line() << "return ", put_arbitrary(returned), out << ";\n";
        else if (body().insts.back().code != op::return_ && !implied_result(*function_).empty())
            begin_line() << "return " << implied_result(*function_) << ";\n";
        close_brace() << '\n';
        names.close_scope(scope);
    }

    u32 next_printed(u32 at) {
        while (at < body().size() && !is_printed(at)) ++at;
        return at;
    }

    void open_brace() { out << " {\n", ++indent_; }
    text_buffer& close_brace() { return --indent_, begin_line() << '}'; }

    open_region& open(u32 opener) {
        const bool inherits = !open_.empty() && open_.back().in_continued_body && body()[opener].code != op::loop;
        return open_.push_back({.opener = opener, .in_continued_body = inherits});
    }

    /// Returns the position to go on from.
    u32 put_control(u32 at) {
        const inst_view each = body().view(at);
        switch (each.code) {
        case op::if_: return put_declarations(at), mark_line(at), begin_line(), put_if(at);
        case op::else_: return put_else(at);
        case op::loop: return put_loop(at, no_index);
        case op::block: put_block(at); break;
        case op::switch_: put_switch(at); break;
        case op::case_: put_case(at); break;
        case op::end: put_end(); break;
        case op::exit: put_exit(at); break;
        case op::repeat: put_copies(links().opener_of(at), 1); break;
        case op::fallthrough: put_copies(at + 1, 1); break;
        case op::unreachable:
            if (!syntax_.falls_through && !syntax_.lists_cases && !open_.empty() &&
                body()[open_.back().opener].code == op::switch_)
                begin_line() << "break;\n";
            break;
        case op::return_: put_return(at); break;
        default: mark_line(at), begin_line(), put_operation(each, level::any), out << ";\n";
        }
        return at + 1;
    }

    void put_return(u32 at) {
        const inst_view each = body().view(at);
        const std::string_view implied = implied_result(*function_);
        put_epilogue(*function_);
        if (!each.count() && implied.empty() && at + 1 == body().size()) return;
        mark_line(at);
        begin_line() << "return";
        if (each.count()) out << ' ', put(each.arg(0));
        if (!implied.empty()) out << ' ' << implied;
        out << ";\n";
    }

    void put_end() {
        const open_region closed = open_.pop_back();
        if (closed.is_chained || (body()[closed.opener].code == op::block && exits_->is_continue(closed.opener)))
            return;
        if (closed.is_do_while && closed.first_case.empty()) return close_block(closed);
        if (body()[closed.opener].code == op::switch_) close_brace() << '\n';
        if (body()[closed.opener].code == op::block || !closed.first_case.empty()) return close_block(closed);
        close_brace() << '\n';
    }

    // Exits

    bool exit_needs_copies(u32 exit) const {
        return needs_copies(links().end_of(links().opener_of(exit)), body().arg(exit, 1).index());
    }

    /// Whether, from `first` on, a sequence does nothing but leave `opener`.
    bool only_leaves(u32 first, u32 opener) {
        const u32 next = next_printed(first);
        return links().is_exit_from(next, opener) && !exit_needs_copies(next);
    }

    void put_exit(u32 at) {
        const u32 target = links().opener_of(at), end = links().end_of(target);
        const op code = body()[target].code;
        put_copies(end, body().arg(at, 1).index());
        if (code == op::if_ || (code == op::block && at + 1 == end)) return;
        const bool ends_case = code == op::switch_ && (at + 1 == end || body()[at + 1].code == op::case_);
        if (ends_case && syntax_.lists_cases && open_.back().first_case.empty()) return;
        if (code != op::block || !exits_->is_continue(target)) return void(begin_line() << "break;\n");
        u32 depth = open_.size() - 1;
        while (open_[depth].opener != target) --depth;
        const open_region loop = open_[depth - 1];
        if (loop.step == no_index) {
            for (u32 next = next_printed(end + 1); body()[next].code != op::repeat; next = next_printed(next + 1))
                put_statement(next);
            put_copies(loop.opener, 1);
        }
        begin_line() << "continue;\n";
    }

    // Branches

    u32 put_if(u32 branch) {
        const u32 other = links().else_of(branch);
        const bool negates = only_leaves(branch + 1, branch) && !only_leaves(other + 1, branch);
        put_hint(op::if_, body().arg(branch, 3).index());
        out << "if (";
        put_condition(branch, negates);
        out << ')';
        open_brace();
        open(branch);
        return (negates ? other : branch) + 1;
    }

    void put_condition(u32 branch, bool negates) {
        if (negates)
            put_negation(body().arg(branch, 1), level::any);
        else
            put(body().arg(branch, 1));
    }

    u32 put_else(u32 other) {
        const u32 branch = open_.back().opener, first = next_printed(other + 1);
        if (only_leaves(first, branch)) return links().end_of(branch);
        close_brace() << " else";
        if (body()[first].code == op::if_ && variables_->first_declared(first) == no_index &&
            !options_.line_directives && only_leaves(links().end_of(first) + 1, branch)) {
            open_.back().is_chained = true;
            out << ' ';
            return put_if(first);
        }
        open_brace();
        return first;
    }

    void put_block(u32 block) {
        put_declarations(block);
        open_region& opened = open(block);
        if (exits_->is_continue(block)) return void(opened.in_continued_body = true);
        open_block(opened);
    }

    void open_block(open_region& opened) {
        opened.is_do_while = syntax_.has_do_while && (!opened.in_continued_body || !syntax_.continues_from_switch);
        begin_line() << (opened.is_do_while ? "do" : "switch (0)");
        open_brace();
        if (opened.is_do_while) return;
        begin_line() << "default:";
        syntax_.lists_cases ? open_brace() : void(out << '\n');
    }

    void close_block(const open_region& closed) {
        if (!closed.is_do_while && syntax_.lists_cases) close_brace() << '\n';
        if (!closed.is_do_while && !syntax_.falls_through && !syntax_.lists_cases) begin_line() << "break;\n";
        close_brace() << (closed.is_do_while ? " while (false);\n" : "\n");
    }

    /// A selector that is not 32 bits wide is mapped to the positions of the cases' labels.
    void put_switch(u32 opener) {
        const u32 end = links().end_of(opener);
        const value selector = body().arg(opener, 1);
        for (u32 label = opener + 1; label != end; label = links().after_case(label)) put_copies(label, 0, opener);
        put_declarations(opener);
        mark_line(opener);
        // FXC drops the body of a switch that has only a default.
        if (!syntax_.continues_from_switch && links().after_case(opener + 1) == end) return open_block(open(opener));
        const bool chains = !syntax_.falls_through && has_fallthrough(opener);
        const std::string_view first_case = chains ? unnamed() : std::string_view();
        if (chains) begin_line(), put_declarator(ir.scalar_type(scalar_kind::sint), {}, first_case), out << ";\n";
        begin_line();
        put_hint(op::switch_, body().arg(opener, 2).index());
        out << "switch (";
        if (shape_of(selector).width == 32) {
            put(selector);
        } else {
            for (u32 label = opener + 1; label != end; label = links().after_case(label))
                for (const value constant : body().view(label).args.subspan(1)) {
                    put(selector, level::unary);
                    out << " == ";
                    put_as(constant, shape_of(selector).scalar, level::unary);
                    out << " ? " << label - opener << " : ";
                }
            out << '0';
        }
        out << ')';
        open_brace();
        open(opener).first_case = first_case;
        if (chains) choose_first_case(opener, first_case);
    }

    bool has_fallthrough(u32 opener) const {
        for (u32 label = opener + 1; label != links().end_of(opener); label = links().after_case(label))
            if (body()[label - 1].code == op::fallthrough) return true;
        return false;
    }

    /// The switch only picks a number. The cases follow in a block, each under a test that lets it be fallen into.
    void choose_first_case(u32 opener, std::string_view first_case) {
        for (u32 label = opener + 1; label != links().end_of(opener); label = links().after_case(label)) {
            put_labels(label, opener);
            out << " { " << first_case << " = " << label - opener << (syntax_.lists_cases ? "; }\n" : "; break; }\n");
        }
        close_brace() << '\n';
        open_block(open_.back());
    }

    void put_case(u32 label) {
        const open_region& owner = open_.back();
        if (owner.is_do_while && owner.first_case.empty()) return;
        if (label != owner.opener + 1) close_brace() << '\n';
        if (owner.first_case.empty())
            put_labels(label, owner.opener);
        else
            begin_line() << "if (" << owner.first_case << " <= " << label - owner.opener << ')';
        open_brace();
    }

    void put_labels(u32 label, u32 opener) {
        const type_info& selector = shape_of(body().arg(opener, 1));
        const operand_list constants = body().view(label).args.subspan(1);
        begin_line();
        separator between(syntax_.lists_cases ? ", " : ": case ");
        if (constants.empty())
            out << "default:";
        else if (selector.width != 32)
            out << "case " << label - opener << ':';
        if (constants.empty() || selector.width != 32) return;
        out << "case ";
        for (const value constant : constants) out << between(), put_as(constant, selector.scalar);
        out << ':';
    }

    // Loops

    /// Whether the text of a value mentions only variables that are declared by the time that `loop` starts.
    bool is_visible_in_header(value read, u32 loop) {
        if (!read.is_local()) return true;
        const u32 index = variables_->variable_of(read);
        return index == no_index ? reads_only_visible(read.index(), loop) : variable_at(index).declared_at <= loop;
    }

    bool reads_only_visible(u32 at, u32 loop) {
        const operand_list args = expressions_->read_operands(body()[at]);
        return std::all_of(args.begin(), args.end(), [&](value arg) { return is_visible_in_header(arg, loop); });
    }

    /// The variable that a statement assigns as a whole, or `no_index`.
    u32 assigned_variable(u32 at) const {
        const inst& each = body()[at];
        if (ir.info(each.code).is(trait::control) || has(fact_at(at).asks, demands::steps)) return no_index;
        if (each.code == op::variable) return no_index;
        return variables_->variable_of(each.code == op::store ? body().arg(each, 0) : value::local(at));
    }

    bool can_be_step(u32 at, u32 loop) {
        const u32 index = assigned_variable(at);
        return index != no_index && variable_at(index).declared_at <= loop && !is_unsized(variable_at(index).type) &&
               reads_only_visible(at, loop);
    }

    /// With a `continue`, all of the continue part or nothing; without, a last statement that changes an integer.
    u32 find_step(u32 loop) {
        const u32 repeat = links().end_of(loop) - 1, block = exits_->continue_block(loop);
        if (needs_copies(loop, 1) ||
            (links().exits_of(loop).empty() && syntax_.inescapable_loop != syntax_.endless_loop))
            return no_index;
        if (block != no_index) {
            const u32 first = next_printed(links().end_of(block) + 1);
            for (u32 at = first; at != repeat; at = next_printed(at + 1))
                if (!can_be_step(at, loop) || (at != first && !syntax_.has_comma)) return no_index;
            return first == repeat ? no_index : first;
        }
        u32 last = repeat - 1;
        while (!is_printed(last)) --last;
        if (!can_be_step(last, loop)) return no_index;
        const type_info& counter = ir.info(variable_at(assigned_variable(last)).type);
        return counter.lanes == 1 && is_integer(counter.scalar) ? last : no_index;
    }

    /// The `if` that does nothing but end the loop before anything else happens, or `no_index`.
    u32 find_test(u32 loop) {
        const u32 first = next_printed(loop + 1),
                  branch = first == exits_->continue_block(loop) ? next_printed(first + 1) : first;
        const u32 exit = links().guarded_exit(branch);
        if (exit == no_index || links().opener_of(exit) != loop || exit_needs_copies(exit)) return no_index;
        const bool has_phis = body()[links().end_of(branch) + 1].code == op::phi;
        return !has_phis && variables_->first_declared(branch) == no_index && reads_only_visible(branch, loop)
                   ? branch
                   : no_index;
    }

    /// Whether a variable is the one that `step` changes, and is needed no longer than its loop.
    bool is_counter(u32 index, u32 loop, u32 step) {
        return step != no_index && assigned_variable(step) == index &&
               variable_at(index).last_mention < links().end_of(loop);
    }

    /// The loop whose counter the store at `at` declares, if that comes next; else `no_index`.
    u32 loop_started_by(u32 at) {
        if (body()[at].code != op::store) return no_index;
        const u32 index = assigned_variable(at), loop = next_printed(at + 1);
        if (index == no_index || variable_at(index).declared_at != at || body()[loop].code != op::loop) return no_index;
        return body()[loop + 1].code != op::phi && is_counter(index, loop, find_step(loop)) ? loop : no_index;
    }

    /// `start` is the store that declares the counter, if one does.
    u32 put_loop(u32 loop, u32 start) {
        const u32 step = find_step(loop), test = find_test(loop), repeat = links().end_of(loop) - 1;
        u32 counter = no_index;
        for (u32 phi = loop + 1; body()[phi].code == op::phi && counter == no_index; ++phi) {
            const u32 index = variables_->variable_of(value::local(phi));
            if (is_counter(index, loop, step) && is_stable_on_entry(body().arg(phi, 0), loop) &&
                take_declaration(index, loop))
                counter = phi;
        }
        put_copies(loop, 0, loop, counter);
        put_declarations(loop);
        mark_line(test == no_index ? loop : test);
        begin_line();
        put_hint(op::loop, body()[loop].count > 1 ? ir.literal_word(body().arg(loop, 1)) : 0);
        if (step == no_index && test == no_index) {
            out << (links().exits_of(loop).empty() ? syntax_.inescapable_loop : syntax_.endless_loop);
            return open_brace(), open(loop), loop + 1;
        }
        const bool is_while = step == no_index;
        out << (is_while ? "while (" : "for (");
        if (start != no_index) put_simple_statement(start);
        if (counter != no_index) put_target(assigned_variable(step), true), out << " = ", put(body().arg(counter, 0));
        if (!is_while) out << (test == no_index ? ";" : "; ");
        if (test != no_index) put_condition(test, links().guarded_exit(test) == test + 1);
        if (!is_while) out << "; ";
        separator comma;
        for (u32 at = step; at < repeat; at = next_printed(at + 1)) out << comma(), put_simple_statement(at);
        out << ')';
        open_brace();
        open(loop).step = step;
        if (test == no_index) return loop + 1;
        if (const u32 block = exits_->continue_block(loop); block < test) put_block(block);
        return links().end_of(test) + 1;
    }

    /// Whether the copies on the way into a loop leave a value as it is.
    bool is_stable_on_entry(value source, u32 loop) const {
        for (u32 phi = loop + 1; body()[phi].code == op::phi; ++phi)
            if (variables_->variable_of(value::local(phi)) == variables_->variable_of(source)) return false;
        return true;
    }

    arena_vector<open_region> open_;
    const exit_plan* exits_ = nullptr;
    const function* function_ = nullptr;
};

} // namespace shaderkit::text
