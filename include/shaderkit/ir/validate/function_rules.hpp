#pragma once

#include <shaderkit/ir/validate/global_rules.hpp>

namespace shaderkit::detail {

/// The rules for one function body, in three walks: sound records, then the layout of regions, then operands. The
/// second notes where each sequence ends, so that scope is a comparison of positions in the third.
class function_rules {
public:
    function_rules(const ir_module& ir, u32 function_index)
        : ir_(ir), index_(function_index), self_(ir.globals.view(ir.functions[function_index].self.index())),
          body_(ir.functions[function_index].body), types_(ir, body_), open_(ir.home().scratch()),
          sequence_of_(ir.home().scratch(), body_.size()), sequence_ends_(ir.home().scratch(), 1, no_index),
          depth_of_(ir.home().scratch(), body_.size(), no_index), case_values_(ir.home().scratch()) {}

    violation check() {
        if (const violation found = walk(&function_rules::record)) return found;
        if (body_.size() < parameters().size()) return {"it has fewer parameters than its signature", index_};
        if (const violation found = walk(&function_rules::layout)) return found;
        if (!open_.empty()) return {"its region never ends", index_, value::local(open_.back().opener)};
        if (body_.size() > parameters().size() && !terminates(body_.size() - 1))
            return {"the function does not end in a terminator", index_, value::local(body_.size() - 1)};
        return walk(&function_rules::operands);
    }

private:
    struct region {
        u32 opener, label; ///< `label` starts the current sequence.
        u32 outer_sequence;
        u32 exits = 0, defaults = 0;
    };

    static const char* expect(bool holds, const char* otherwise) { return holds ? nullptr : otherwise; }

    violation walk(const char* (function_rules::*rules)(u32)) {
        for (u32 at = 0; at < body_.size(); ++at)
            if (const char* rule = (this->*rules)(at)) return {rule, index_, value::local(at)};
        return {};
    }

    operand_list parameters() const { return ir_.globals.view(self_.arg(1).index()).args.subspan(1); }
    bool terminates(u32 at) const { return ir_.info(body_[at].code).is(trait::terminator); }
    bool is_literal(value v) const { return v.is_immediate() || ir_.is_global(v, op::literal); }
    bool links(u32 from, u32 which, u32 to) const { return body_.arg(from, which) == value::local(to); }
    op innermost() const { return open_.empty() ? op::nop : body_[open_.back().opener].code; }

    const char* record(u32 at) {
        const inst& checked = body_[at];
        if (const char* rule = check_record(ir_, body_, checked)) return rule;
        if (checked.code == op::nop) return "a nop was left in a finished function";
        const op_info& info = ir_.info(checked.code);
        if (info.is(trait::global)) return "its opcode belongs among the globals";
        if (info.is(trait::control) && checked.type) return "it cannot have a result type";
        const auto takes = [&](u32 least, u32 most) {
            return expect(checked.count >= least && checked.count <= most, "it has the wrong number of operands");
        };
        switch (checked.code) {
        case op::param:
        case op::else_: return takes(0, 0);
        case op::return_: return takes(0, 1);
        case op::block:
        case op::repeat:
        case op::fallthrough: return takes(1, 1);
        case op::loop:
        case op::case_:
        case op::end: return takes(1, no_index);
        case op::exit: return takes(2, 2);
        case op::switch_: return takes(3, 3);
        case op::if_: return takes(4, 4);
        default: return nullptr;
        }
    }

    const char* layout(u32 at) {
        const op code = body_[at].code, previous = at ? body_[at - 1].code : op::nop;
        if ((code == op::param) != (at < parameters().size()))
            return "a function starts with one param for each parameter of its signature, and has no others";
        if (previous == op::switch_ && code != op::case_) return "a switch must start with a case";
        if (previous == op::end && body_[at - 1].count == 1 && code != op::unreachable)
            return "only unreachable may follow a region that has no exits";
        const bool divides = code == op::else_ || code == op::case_ || code == op::end;
        if (!divides && at && terminates(at - 1)) return "it follows a terminator";
        if (divides && open_.empty()) return "it is outside any region";
        if (divides && previous != op::switch_ && !terminates(at - 1))
            return "the sequence before it has no terminator";
        if (divides) sequence_ends_[sequence_] = at;
        sequence_of_[at] = sequence_;
        switch (code) {
        case op::block:
        case op::loop:
        case op::if_:
        case op::switch_:
            depth_of_[at] = open_.size();
            open_.push_back({at, at, sequence_});
            begin_sequence(at);
            return nullptr;
        case op::else_:
            if (innermost() != op::if_ || open_.back().label != open_.back().opener) return "it has no if of its own";
            begin_sequence(at);
            return expect(links(open_.back().opener, 2, at), "its if does not link to it");
        case op::case_: return case_layout(at);
        case op::end: return end_layout(at);
        case op::exit: return exit_layout(at);
        case op::repeat:
            return expect(innermost() == op::loop && links(at, 0, open_.back().opener),
                          "it is not last in its loop's own sequence");
        case op::fallthrough:
            return expect(innermost() == op::switch_ && links(at, 0, open_.back().opener) && at + 1 < body_.size() &&
                              body_[at + 1].code == op::case_,
                          "it is not last in a case of its switch that another case follows");
        case op::phi:
            return expect(previous == op::phi || previous == op::end || previous == op::loop || previous == op::case_,
                          "a phi must directly follow an end, a loop or a case");
        default: return nullptr;
        }
    }

    void begin_sequence(u32 label) {
        open_.back().label = label;
        sequence_ = sequence_ends_.size();
        sequence_ends_.push_back(no_index);
    }

    const char* case_layout(u32 at) {
        if (innermost() != op::switch_) return "it is not directly inside a switch";
        region& top = open_.back();
        if (top.label != top.opener && !links(top.label, 0, at)) return "the case before it does not link to it";
        top.defaults += body_[at].count == 1;
        begin_sequence(at);
        const type_id selector = types_.type_of(body_.arg(top.opener, 1));
        for (const value constant : body_.view(at).args.subspan(1)) {
            if (!ir_.is_scalar_constant(constant) || ir_.global(constant).type != selector)
                return "a case value is not a constant of the selector's type";
            const u64 key = u64{top.opener} << 32 | constant.index();
            if (case_values_.find(key)) return "a case value appears twice";
            case_values_.insert(key, true);
        }
        return nullptr;
    }

    const char* end_layout(u32 at) {
        const op kind = innermost();
        const region closed = open_.pop_back();
        depth_of_[closed.opener] = no_index;
        sequence_ = closed.outer_sequence;
        if (!links(at, 0, closed.opener) || !links(closed.opener, 0, at))
            return "it and its opener do not link to each other";
        if (body_[at].count != closed.exits + 1) return "it does not list exactly its region's exits";
        if (kind == op::if_) return expect(closed.label != closed.opener, "its if has no else");
        if (kind == op::loop) return expect(body_[at - 1].code == op::repeat, "its loop does not end in a repeat");
        if (kind != op::switch_) return nullptr;
        if (!links(closed.label, 0, at)) return "the last case does not link to it";
        return expect(closed.defaults == 1, "a switch must have exactly one default");
    }

    const char* exit_layout(u32 at) {
        const value opener = body_.arg(at, 0);
        if (!opener.is_local() || depth_of_[opener.index()] == no_index) return "it leaves no enclosing region";
        const u32 edge = open_[depth_of_[opener.index()]].exits++;
        if (body_.arg(at, 1) != value::immediate(edge)) return "its edge number is not its place among the exits";
        const value end = body_.arg(opener.index(), 0);
        if (!end.is_local() || body_[end.index()].code != op::end) return "its region does not link to an end";
        return expect(edge + 1 < body_[end.index()].count && links(end.index(), edge + 1, at),
                      "its region's end does not list it");
    }

    const char* use(value used, u32 at) const {
        if (!used.is_local()) return nullptr;
        if (!body_[used.index()].type) return "an operand is not a value";
        if (used.index() >= at) return "an operand is used before it is defined";
        return expect(at < sequence_ends_[sequence_of_[used.index()]], "an operand is out of scope");
    }

    const char* operands(u32 at) {
        const inst_view checked = body_.view(at);
        if (checked.code != op::phi) marker_ = at;
        switch (checked.code) {
        case op::block:
        case op::else_:
        case op::case_:
        case op::end:
        case op::exit:
        case op::repeat:
        case op::fallthrough: return nullptr;
        case op::loop:
            for (const value control : checked.args.subspan(1))
                if (!is_literal(control)) return "a loop control is not a literal";
            return nullptr;
        case op::if_:
        case op::switch_: return branch(checked, at);
        case op::phi: return phi(checked);
        case op::param: return expect(checked.type.as_value() == parameters()[at], "its type is not the signature's");
        case op::return_:
            if (ir_.info(self_.type).kind == type_kind::void_)
                return expect(checked.args.empty(), "a void function returns a value");
            if (checked.args.empty() || types_.type_of(checked.arg(0)) != self_.type)
                return "it does not return a value of the function's type";
            return use(checked.arg(0), at);
        default: break;
        }
        for (const value arg : checked.args)
            if (const char* rule = use(arg, at)) return rule;
        if (const char* rule = types_.instruction(checked)) return rule;
        if (is_lowered(checked.code)) return lowered_rules(ir_, body_, checked).check();
        return expect(checked.code != op::variable || ir_.info(checked.type).storage() == spv::storage_class::function,
                      "a local variable must have the Function storage class");
    }

    const char* branch(const inst_view& opener, u32 at) const {
        const type_info& tested = ir_.info(types_.type_of(opener.arg(1)));
        if (opener.code == op::if_ && (tested.lanes != 1 || tested.scalar != scalar_kind::boolean))
            return "its condition is not a boolean";
        if (opener.code == op::switch_ && (tested.lanes != 1 || !is_integer(tested.scalar)))
            return "its selector is not an integer";
        return opener.args.back().is_immediate() ? use(opener.arg(1), at) : "its control is not a literal";
    }

    const char* phi(const inst_view& checked) const {
        const inst_view marker = body_.view(marker_);
        value two_jumps[2];
        operand_list jumps = two_jumps;
        if (marker.code == op::end) {
            jumps = marker.args.subspan(1);
        } else if (marker.code == op::loop) {
            two_jumps[0] = value::local(marker_);
            two_jumps[1] = value::local(marker.arg(0).index() - 1);
        } else {
            if (body_[marker_ - 1].code != op::fallthrough) return "nothing falls through to its case";
            two_jumps[0] = body_.arg(marker_ - 1, 0);
            two_jumps[1] = value::local(marker_ - 1);
        }
        if (checked.count() != jumps.size()) return "a phi needs one operand for each edge";
        for (u32 i = 0; i < checked.count(); ++i) {
            if (!checked.type || types_.type_of(checked.arg(i)) != checked.type) return "an operand has another type";
            if (const char* rule = use(checked.arg(i), jumps[i].index())) return rule;
        }
        return nullptr;
    }

    const ir_module& ir_;
    u32 index_;
    inst_view self_;
    const inst_list& body_;
    type_checker types_;
    arena_vector<region> open_;
    arena_vector<u32> sequence_of_;
    arena_vector<u32> sequence_ends_;
    arena_vector<u32> depth_of_; ///< In `open_`, for the openers that are there.
    sparse_map<bool> case_values_;
    u32 sequence_ = 0;
    u32 marker_ = 0; ///< The last instruction that was not a phi.
};

/// Searches the call graph depth first. Every body must already be valid.
inline violation find_recursion(const ir_module& ir) {
    enum class state : u8 { unseen, on_path, done };
    struct frame {
        u32 function, next;
    };
    arena_vector<state> states(ir.home().scratch(), ir.functions.size(), state::unseen);
    arena_vector<frame> path(ir.home().scratch());
    const auto visit = [&](u32 function_index) {
        if (states[function_index] != state::unseen) return;
        states[function_index] = state::on_path;
        path.push_back({function_index, 0});
    };
    for (u32 root = 0; root < ir.functions.size(); ++root) {
        for (visit(root); !path.empty();) {
            const frame top = path.back();
            const inst_list& body = ir.functions[top.function].body;
            ++path.back().next;
            if (top.next == body.size()) {
                states[path.pop_back().function] = state::done;
            } else if (body[top.next].code == op::call) {
                const u32 callee = ir.function_index(body.arg(top.next, 0));
                if (states[callee] == state::on_path)
                    return {"the call is recursive", top.function, value::local(top.next)};
                visit(callee);
            }
        }
    }
    return {};
}

} // namespace shaderkit::detail
