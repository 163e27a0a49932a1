#pragma once

// The text form, which docs/text-form.md describes. Printing never fails the workspace, whatever state the IR is in.

#include <shaderkit/ir/text/value_printer.hpp>

namespace shaderkit {

namespace text {

class printer : value_printer {
public:
    using value_printer::value_printer;

    std::string module_text() {
        std::string out = "version " + digits_of(ir.version >> 16) + "." + digits_of(ir.version >> 8 & 255) + "\n";
        if (ir.floats.bit_exact || ir.floats.untouched)
            out += "float_controls " + digits_of(ir.floats.bit_exact) + ", " + digits_of(ir.floats.untouched) + "\n";
        std::string entry_points, declarations;
        for (u32 at = 1; at < ir.globals.size(); ++at) {
            if (!is_declared(value::global(at))) continue;
            const op code = ir.globals[at].code;
            const bool leads = code == op::capability || code == op::extension || code == op::memory_model;
            (describes_entry_point(code) ? entry_points : leads ? out : declarations) += global_text(at) + "\n";
        }
        out += entry_points;
        if (!declarations.empty()) out += "\n" + declarations;
        for (const function& each : ir.functions) out += "\n" + function_text(each);
        return out;
    }

    std::string function_text(const function& printed) {
        const inst_list& body = printed.body;
        enter(body);
        const inst_view self = global_view(printed.self);
        std::string params;
        u32 first = 0;
        for (; first < body.size() && body[first].code == op::param; ++first)
            add_entry(params, result_text(value::local(first), body[first].type) +
                                  bracketed(attributes(view(body, first), true)));
        std::string out = "function " + operand(printed.self) + "(" + params + ")";
        if (shape(self.type).kind != type_kind::void_) out += ": " + operand(self.type.as_value());
        if (self.count() == 3 && is_declared(self.arg(1))) out += " signature(" + operand(self.arg(1)) + ")";
        if (self.count() == 3) out += control_text(self.args.first(1));
        out += bracketed(attributes(self, true));
        return first == body.size() ? out + "\n" : out + " {\n" + sequence_text(body, first, 1) + "}\n";
    }

    std::string code_text(const inst_list& code) {
        enter(code);
        return sequence_text(code, 0, 0);
    }

    std::string instruction_text(const inst_list& body, value which) {
        if (is_known(which)) return global_text(which.index());
        if (!which.is_local() || which.index() >= body.size()) return operand(which);
        enter(body);
        return is(body[which.index()].code, trait::control) ? marker_text(body, which.index())
                                                            : plain_text(which, view(body, which.index()));
    }

private:
    static std::string bracketed(const std::string& list) { return list.empty() ? "" : " [" + list + "]"; }
    static std::string spaced(const std::string& text) { return text.empty() ? "" : " " + text; }
    static bool is_opener(op code) {
        return code == op::block || code == op::loop || code == op::if_ || code == op::switch_;
    }
    static bool is_divider(op code) { return code == op::else_ || code == op::case_ || code == op::end; }
    static bool is_bare(const inst& each) { return each.flags == inst_flags::none && !each.notes && !each.location; }

    std::string result_text(value self, type_id type) const {
        return type ? operand(self) + ": " + operand(type.as_value()) : operand(self);
    }

    std::string control_text(operand_list controls) const {
        if (controls.empty() || (controls.size() == 1 && controls[0] == value::immediate(0))) return {};
        return " control(" + operands(op::nop, controls) + ")";
    }

    std::string global_text(u32 at) const {
        const value self = value::global(at);
        const inst_view global = view(ir.globals, at);
        if (!is_declared(self) && global.code != op::function) return operand(self);
        const bool annotated = global.extras.notes || global.extras.flags != inst_flags::none;
        const bool by_default = is(global.code, trait::global) && !refers_forward(at) &&
                                interned_by_default(ir.info(global.code), global.code, annotated);
        const std::string identity = is_interned(at) == by_default ? "" : by_default ? "distinct" : "interned";
        if (global.code != op::type_struct) return plain_text(self, global, identity);

        std::vector<member_text> members(global.count());
        std::string list = attributes(global, true, members);
        if (!identity.empty()) add_entry(list, identity);
        std::string out = operand(self) + " = type_struct" + bracketed(list) + " {\n";
        for (u32 i = 0; i < global.count(); ++i)
            out += "    " + (members[i].name ? name_text(*members[i].name) + ": " : "") + operand(global.arg(i)) +
                   bracketed(members[i].attributes) + "\n";
        return out + "}";
    }

    std::string plain_text(value self, const inst_view& printed, const std::string& identity = {}) const {
        const bool named = !spelling(self).empty();
        operand_list args = printed.args;
        if (printed.code == op::variable && !args.empty() && args[0] == value::immediate(shape(printed.type).count))
            args = args.subspan(1); // The type says it already.
        const bool is_number = printed.code == op::constant || printed.code == op::spec_constant;
        std::string list = attributes(printed, named);
        if (!identity.empty()) add_entry(list, identity);
        return (named ? result_text(self, printed.type) + " = " : "") + opcode(printed.code) +
               spaced(is_number ? constant_number(printed) : operands(printed.code, args)) + bracketed(list);
    }

    /// Names the locals, finds the exits that go without saying, and labels the regions that the others leave.
    void enter(const inst_list& body) {
        name_locals(body);
        labels_.assign(body.size(), {});
        implied_.assign(body.size(), false);
        std::vector<bool> needs_label(body.size());
        std::vector<u32> open;
        for (u32 at = 0; at < body.size(); ++at) {
            const inst_view each = view(body, at);
            if (is_opener(each.code)) open.push_back(at);
            if (each.code == op::end && !open.empty()) open.pop_back();
            if (each.code != op::exit || each.args.empty()) continue;
            const value target = each.arg(0);
            if (!target.is_local() || target.index() >= body.size()) continue;
            implied_[at] = !open.empty() && open.back() == target.index() && body[open.back()].code != op::loop &&
                           at + 1 < body.size() && is_divider(body[at + 1].code) && is_bare(body[at]) &&
                           !is(body[at - 1].code, trait::terminator);
            if (!implied_[at]) needs_label[target.index()] = true;
        }
        for (u32 at = 0, count = 0; at < body.size(); ++at)
            if (needs_label[at]) labels_[at] = "^" + opcode(body[at].code) + digits_of(count++);
    }

    std::string label_of(value opener) const {
        const bool labelled = opener.is_local() && opener.index() < labels_.size() && !labels_[opener.index()].empty();
        return labelled ? labels_[opener.index()] : "^?" + digits_of(opener.index());
    }

    /// Without braces, and without the links that the layout shows.
    std::string marker_text(const inst_list& body, u32 at) const {
        const inst_view marker = view(body, at);
        const auto from = [&](u32 first) { return marker.args.subspan((std::min)(first, marker.count())); };
        const auto tested = [&] { return " " + operand(marker.count() > 1 ? marker.arg(1) : value()); };
        std::string out = (labels_[at].empty() ? "" : labels_[at] + ": ") + opcode(marker.code);
        switch (marker.code) {
        case op::if_: out += tested() + control_text(from(3)); break;
        case op::switch_: out += tested() + control_text(from(2)); break;
        case op::loop: out += from(1).empty() ? "" : " control(" + operands(op::nop, from(1)) + ")"; break;
        case op::case_: out = from(1).empty() ? "default" : out + " " + operands(op::nop, from(1)); break;
        case op::exit: out += " " + label_of(marker.args.empty() ? value() : marker.arg(0)); break;
        case op::block:
        case op::else_:
        case op::end:
        case op::repeat:
        case op::fallthrough: break;
        default: out += spaced(operands(marker.code, marker.args));
        }
        return out + bracketed(attributes(marker, false));
    }

    std::string sequence_text(const inst_list& body, u32 first, std::size_t outer_depth) const {
        constexpr std::size_t deepest_indent = 40; // Keeps the text linear in the size of the function.
        std::string out;
        std::vector<op> open;
        const auto line = [&](const std::string& text) {
            out.append((std::min)(outer_depth + open.size(), deepest_indent) * 4, ' ');
            out += text + "\n";
        };
        const auto leave = [&] {
            if (!open.empty()) open.pop_back();
        };
        op previous = op::nop;
        for (u32 at = first; at < body.size(); ++at) {
            const inst_view each = view(body, at);
            if (each.code == op::nop) continue;
            if (is_divider(each.code) && previous != op::switch_ && !is(previous, trait::terminator))
                line("// no terminator");
            previous = each.code;
            const bool empty_else =
                each.code == op::else_ && is_bare(body[at]) && at + 1 < body.size() && implied_[at + 1];
            if (implied_[at] || empty_else) continue;
            if (is_divider(each.code) && !open.empty() && open.back() == op::case_) {
                leave();
                line("}");
            }
            if (each.code == op::else_ || each.code == op::end) leave();
            if (each.code == op::end) {
                line("}" + bracketed(attributes(each, false)));
            } else if (is_opener(each.code) || is_divider(each.code)) {
                line((each.code == op::else_ ? "} " : "") + marker_text(body, at) + " {");
                open.push_back(each.code);
            } else {
                line(is(each.code, trait::control) ? marker_text(body, at) : plain_text(value::local(at), each));
            }
        }
        return out;
    }

    std::vector<std::string> labels_;
    std::vector<bool> implied_;
};

} // namespace text

/// The whole module, as `read_text` reads it.
inline std::string to_text(const ir_module& ir) { return text::printer(ir).module_text(); }

inline std::string to_text(const ir_module& ir, const function& printed) {
    return text::printer(ir).function_text(printed);
}

/// A builder's `code`, finished or not.
inline std::string to_text(const ir_module& ir, const inst_list& code) { return text::printer(ir).code_text(code); }

/// One local of `body`, or a global, under the names that the whole text would use.
inline std::string to_text(const ir_module& ir, const inst_list& body, value which) {
    return text::printer(ir).instruction_text(body, which);
}

} // namespace shaderkit
