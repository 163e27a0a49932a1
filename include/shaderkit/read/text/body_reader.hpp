#pragma once

#include <shaderkit/ir/builder.hpp>
#include <shaderkit/read/text/attribute_reader.hpp>

namespace shaderkit::text {

/// Reads function bodies just as they are written. It fills in the links between markers and the terminators that go
/// without saying; every other rule is left to the validator.
class body_reader {
public:
    body_reader(operand_reader& operands, attribute_reader& attributes)
        : lines(operands.scratch()), operands_(operands), attributes_(attributes), ir_(operands.ir), in_(operands.in),
          build_(operands.ir), code_(build_.code), args_(operands.scratch()), open_(operands.scratch()),
          next_exit_(operands.scratch()) {}

    /// The line of every instruction added so far, one function after another.
    arena_vector<u32> lines;

    void begin() {
        code_.clear();
        next_exit_.clear();
        operands_.locals.clear();
        operands_.early_uses.clear();
    }

    void add_param(std::string_view name, type_id type, inst_extras extras) {
        operands_.define(operands_.locals, name, add({op::param, type, {}, extras}));
    }

    /// Reads the braces, if they come next, and fills `body`.
    void finish(inst_list& body) {
        if (in_.accept('{')) {
            operands_.in_function = true;
            while (statement()) {
            }
            operands_.in_function = false;
        }
        for (u32 at = 0; at < code_.size(); ++at) {
            for (value& arg : code_.args(code_[at]))
                if (arg.is_placeholder()) arg = defined_later(operands_.early_uses[arg.index()]);
            body.append(code_.view(at));
        }
    }

private:
    struct region {
        std::string_view name;
        u32 opener, label; ///< `label` starts the sequence being read.
        bool between_cases;
        u32 constructs; ///< The open regions that are not blocks, itself included.
        u32 first_exit = no_index, last_exit = no_index, exit_count = 0;
    };

    value add(const inst_view& added) {
        lines.push_back(in_.here.line);
        next_exit_.push_back(no_index);
        return build_.append(added);
    }
    value mark(op code, std::initializer_list<value> args, inst_extras extras = {}) {
        return add({code, {}, {args.begin(), args.size()}, extras});
    }
    value& link(u32 from, u32 which) { return code_.args(code_[from])[which]; }
    op kind(const region& of) const { return code_[of.opener].code; }
    inst_extras extras() { return attributes_.read().extras(); }

    value defined_later(const operand_reader::early_use& use) {
        if (const value found = operands_.locals.find(use.name)) return found;
        in_.here = use.place;
        in_.fail(use.name, " is not defined");
    }

    /// False after the function's closing brace.
    bool statement() {
        in_.skip_empty_lines();
        if (in_.accept('}')) return close_brace();
        if (!open_.empty() && open_.back().between_cases) {
            begin_case();
            return true;
        }
        std::string_view name;
        type_id type;
        if (in_.peek() == '^' || in_.peek() == '%') {
            name = in_.name(in_.peek());
            if (name[0] == '%' && in_.accept(':')) type = operands_.type();
            in_.expect(name[0] == '%' ? '=' : ':');
        }
        const op code = operands_.opcode();
        const bool opens = code == op::block || code == op::loop || code == op::if_ || code == op::switch_;
        if (name.starts_with('^') && !opens) in_.fail("only a block, loop, if or switch can have a label");
        if (name.starts_with('%') && ir_.info(code).is(trait::control)) in_.fail(ir_.info(code).name, " has no result");
        if (opens) {
            open_region(code, name);
        } else {
            instruction(code, name, type);
            in_.end_statement();
        }
        return true;
    }

    void instruction(op code, std::string_view name, type_id type) {
        if (code == op::else_ || code == op::case_ || code == op::end || ir_.info(code).is(trait::global))
            in_.fail("`", ir_.info(code).name, "` cannot stand here");
        if (code == op::exit) {
            const std::string_view label = in_.name('^');
            region& target = enclosing(label, [&](const region& each) { return each.name == label; });
            return add_exit(target, extras());
        }
        if (code == op::repeat || code == op::fallthrough) {
            const op wanted = code == op::repeat ? op::loop : op::switch_;
            const region& own =
                enclosing(ir_.info(wanted).name, [&](const region& each) { return kind(each) == wanted; });
            mark(code, {value::local(own.opener)}, extras());
            return;
        }
        args_.clear();
        if (code == op::variable) args_.push_back(value::immediate(ir_.info(type).count));
        operands_.operands(code, args_);
        if (!type && (!name.empty() || code == op::call)) type = evident_type(code);
        if (!type && !name.empty()) in_.fail(name, " needs a type");
        const value added = add({code, type, args_.from(0), attributes_.read(name).extras()});
        if (!name.empty()) operands_.define(operands_.locals, name, added);
    }

    /// The result type, where the operands leave no doubt.
    type_id evident_type(op code) {
        const auto type_of = [&](u32 which) {
            return which < args_.size() ? type_checker(ir_, code_).type_of(args_[which]) : type_id();
        };
        if (const op_info& info = ir_.info(code); info.is_alu()) {
            for (u32 i = 0; i < info.arity; ++i)
                if (!ir_.info(type_of(i)).lanes) return {};
            return build_.alu_result_type(code, args_.from(0));
        }
        switch (code) {
        case op::call: return !args_.empty() && args_[0].is_global() ? ir_.global(args_[0]).type : type_id();
        case op::copy:
        case op::phi:
        case op::insert_dynamic: return type_of(0);
        case op::insert:
        case op::select: return type_of(1);
        case op::load:
        case op::extract_dynamic: return ir_.info(type_of(0)).element;
        case op::extract: return part_type(type_of(0));
        case op::access_chain: {
            const type_info base = ir_.info(type_of(0));
            const type_id part = base.kind == type_kind::pointer ? part_type(base.element) : type_id();
            return part ? ir_.pointer_type(base.storage(), part) : type_id();
        }
        default: return {};
        }
    }

    /// Follows the indices after the first operand.
    type_id part_type(type_id whole) const {
        for (u32 i = 1; whole && i < args_.size(); ++i) {
            const u64 index = args_[i].is_immediate()            ? args_[i].index()
                              : ir_.is_scalar_constant(args_[i]) ? ir_.constant_bits(args_[i])
                                                                 : no_index;
            if (ir_.info(whole).kind == type_kind::structure && index >= ir_.info(whole).count) return {};
            whole = ir_.part_type(whole, static_cast<u32>(index));
        }
        return whole;
    }

    template <class Matches>
    region& enclosing(std::string_view wanted, Matches&& matches) {
        for (u32 depth = open_.size(); depth-- > 0;)
            if (matches(open_[depth])) return open_[depth];
        in_.fail("there is no enclosing ", wanted);
    }

    void add_exit(region& target, inst_extras with = {}) {
        const u32 at =
            mark(op::exit, {value::local(target.opener), value::immediate(target.exit_count++)}, with).index();
        (target.last_exit == no_index ? target.first_exit : next_exit_[target.last_exit]) = at;
        target.last_exit = at;
    }

    void open_region(op code, std::string_view name) {
        // SPIR-V at its limit has more regions than constructs: blocks for continues and joins, and an `if` for a
        // break.
        const u32 constructs = (open_.empty() ? 0 : open_.back().constructs) + (code != op::block);
        if (constructs > limits::control_nesting + 1 || open_.size() > 4 * limits::control_nesting)
            ir_.home().fail(error_code::limit_exceeded, "line ", in_.here.line,
                            ": regions nest deeper than the limit of ", limits::control_nesting);
        const bool branches = code == op::if_ || code == op::switch_;
        args_.assign(1, value());
        if (branches) args_.push_back(operands_.operand());
        if (code == op::if_) args_.push_back(value());
        const operand_list controls = operands_.clause("control");
        args_.append(controls);
        if (branches && controls.empty()) args_.push_back(value::immediate(0));
        const u32 opener = add({code, {}, args_.from(0), extras()}).index();
        open_.push_back({name, opener, opener, code == op::switch_, constructs});
        in_.expect('{');
    }

    void begin_case() {
        args_.assign(1, value());
        if (in_.accept("case"))
            operands_.operands(op::case_, args_);
        else if (!in_.accept("default"))
            in_.fail_expecting("`case` or `default`");
        const value label = add({op::case_, {}, args_.from(0), extras()});
        region& top = open_.back();
        if (top.label != top.opener) link(top.label, 0) = label;
        top.label = label.index();
        top.between_cases = false;
        in_.expect('{');
    }

    void end_sequence() {
        const inst last = code_.size() ? code_.insts.back() : inst();
        if (ir_.info(last.code).is(trait::terminator)) return;
        if (last.code == op::end && last.count == 1)
            mark(op::unreachable, {});
        else if (open_.empty())
            mark(op::return_, {});
        else if (kind(open_.back()) == op::loop)
            mark(op::repeat, {value::local(open_.back().opener)});
        else
            add_exit(open_.back());
    }

    bool close_brace() {
        if (open_.empty() || !open_.back().between_cases) end_sequence();
        if (open_.empty()) return false;
        region& top = open_.back();
        if (kind(top) == op::switch_ && !std::exchange(top.between_cases, true)) return true;
        if (kind(top) == op::if_ && top.label == top.opener) {
            const bool written = in_.accept("else");
            top.label = mark(op::else_, {}, written ? extras() : inst_extras()).index();
            link(top.opener, 2) = value::local(top.label);
            if (written) {
                in_.expect('{');
                return true;
            }
            add_exit(top);
        }
        args_.assign(1, value::local(top.opener));
        for (u32 at = top.first_exit; at != no_index; at = next_exit_[at]) args_.push_back(value::local(at));
        const value end = add({op::end, {}, args_.from(0), extras()});
        link(top.opener, 0) = end;
        if (kind(top) == op::switch_) link(top.label, 0) = end;
        open_.pop_back();
        return true;
    }

    operand_reader& operands_;
    attribute_reader& attributes_;
    ir_module& ir_;
    cursor& in_;
    builder build_;
    inst_list& code_;
    arena_vector<value> args_;
    arena_vector<region> open_;
    arena_vector<u32> next_exit_; ///< For each exit, the next one of the same region.
};

} // namespace shaderkit::text
