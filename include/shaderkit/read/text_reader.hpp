#pragma once

#include <shaderkit/ir/validate.hpp>
#include <shaderkit/read/text/body_reader.hpp>

namespace shaderkit {

namespace text {

/// The text may name a global before it declares it, and the module keeps globals in the order of their use. So the
/// declarations are added first, then the functions' headers; declarations that looked ahead are read a second time,
/// and entry points and bodies come last.
class module_reader {
public:
    module_reader(ir_module& target, std::string_view text)
        : ir_(target), operands_(target, text), in_(operands_.in), attributes_(operands_),
          bodies_(operands_, attributes_), args_(operands_.scratch()), headers_(operands_.scratch()),
          entry_points_(operands_.scratch()), unfinished_(operands_.scratch()), global_lines_(operands_.scratch()) {}

    void read() {
        for (in_.skip_empty_lines(); !in_.at_end(); in_.skip_empty_lines()) statement();
        for (const cursor::place start : headers_) declare_function(start);
        operands_.allows_forward = false;
        for (const unfinished& each : unfinished_) finish_global(each);
        for (const cursor::place start : entry_points_) {
            in_.here = start;
            add_global();
        }
        for (u32 i = 0; i < headers_.size(); ++i) define_function(i);
        if (const violation found = find_violation(ir_)) detail::report(ir_, found, "line ", line_of(found), ": ");
    }

private:
    struct unfinished {
        cursor::place start;
        value global;
    };
    struct declaration {
        std::string_view name;
        inst_view global;
        std::optional<bool> interned;
    };

    void statement() {
        const std::string_view word = in_.peek_word();
        if (word == "function" || word == "entry_point" || word.starts_with("execution_mode")) {
            (word == "function" ? headers_ : entry_points_).push_back(in_.here);
            return in_.skip_statement();
        }
        if (in_.accept("version")) {
            const std::string_view number = in_.word("a version");
            if (number.size() != 3 || !number.starts_with("1.") || !is_digit(number[2]))
                in_.fail("`", number, "` is not a SPIR-V version");
            ir_.version = 0x10000 | static_cast<u32>(number[2] - '0') << 8;
        } else if (in_.accept("float_controls")) {
            ir_.floats.bit_exact = static_cast<u8>(operands_.integer(in_.word("a number"), 8));
            in_.expect(',');
            ir_.floats.untouched = static_cast<u8>(operands_.integer(in_.word("a number"), 8));
        } else {
            add_global();
        }
        in_.end_statement();
    }

    declaration read_declaration() {
        declaration read;
        if (in_.peek() == '@') {
            read.name = in_.name('@');
            if (in_.accept(':')) read.global.type = operands_.type();
            in_.expect('=');
        }
        const op code = read.global.code = operands_.opcode();
        if ((!ir_.info(code).is(trait::global) && code != op::variable) || code == op::function || code == op::literal)
            in_.fail("`", ir_.info(code).name, "` cannot stand here");
        args_.clear();
        if (code == op::variable) args_.push_back(value::immediate(ir_.info(read.global.type).count));
        if (code == op::constant || code == op::spec_constant) {
            const u64 bits = operands_.scalar_bits(read.global.type, in_.word("a number"));
            for (const u64 word : {bits, bits >> 32}) args_.push_back(value::from_bits(static_cast<u32>(word)));
        } else {
            operands_.operands(code, args_);
        }
        attributes found = attributes_.read(read.name);
        if (code == op::type_struct && in_.accept('{')) read_members(found);
        in_.end_statement();
        read.global.args = args_.from(0);
        read.global.extras = found.extras(ir_.info(code).is(trait::effect));
        read.interned = found.interned;
        return read;
    }

    void read_members(attributes& of_struct) {
        for (in_.skip_empty_lines(); !in_.accept('}'); in_.skip_empty_lines()) {
            const cursor::place start = in_.here;
            const std::string_view name = in_.peek() == '@' ? "" : in_.name(0);
            if (in_.accept(':'))
                attributes_.add_name(of_struct, name, args_.size());
            else
                in_.here = start;
            args_.push_back(operands_.type().as_value());
            attributes_.read_into(of_struct, args_.size() - 1);
            if (!in_.accept(',')) in_.end_statement();
        }
    }

    void add_global() {
        const cursor::place start = in_.here;
        const u32 forward_before = operands_.forward_uses;
        const auto [name, global, said_interned] = read_declaration();
        const op_info& info = ir_.info(global.code);
        const bool looks_ahead = !info.is(trait::raw) && std::ranges::count(global.args, operand_reader::not_yet);
        const bool is_pointer = global.code == op::type_pointer && global.count() == 2 && global.arg(0).is_immediate();
        if (!looks_ahead)
            operands_.check_global(global);
        else if (!is_pointer && global.code != op::opaque_global && !info.is(trait::effect))
            in_.fail(operands_.last_forward(), " is not declared before it is used");

        const bool annotated = global.extras.notes || global.extras.flags != inst_flags::none;
        const bool interned = !looks_ahead && said_interned.value_or(interned_by_default(info, global.code, annotated));
        const value added = interned ? ir_.intern(global.code, global.type, global.args) : ir_.add_global(global);
        if (interned && (annotated || global.extras.location)) set_extras(added, global.extras);
        if (!name.empty()) operands_.define(operands_.globals, name, added);
        if (operands_.forward_uses != forward_before) unfinished_.push_back({start, added});
        global_lines_.resize(ir_.globals.size(), start.line);
    }

    void finish_global(const unfinished& each) {
        in_.here = each.start;
        const inst_view global = read_declaration().global;
        operands_.check_global(global);
        std::ranges::copy(global.args, ir_.globals.args(ir_.globals[each.global.index()]).begin());
        set_extras(each.global, global.extras);
    }

    void set_extras(value global, inst_extras extras) {
        inst& changed = ir_.globals[global.index()];
        changed.flags = extras.flags;
        changed.notes = extras.notes;
        changed.location = extras.location;
        if (ir_.info(changed.code).is(trait::type)) ir_.describe_type(type_id(global));
    }

    /// Reads up to the function's attributes. Its operands are the control mask and the signature.
    template <class Param>
    declaration read_header(cursor::place start, Param&& param) {
        in_.here = start;
        in_.accept("function");
        const std::string_view name = in_.name('@');
        args_.assign(1, value());
        in_.list('(', ')', [&] {
            const std::string_view param_name = in_.name('%');
            in_.expect(':');
            args_.push_back(operands_.type().as_value());
            param(param_name, type_id(args_.back()), attributes_.read(param_name).extras());
        });
        args_[0] = (in_.accept(':') ? operands_.type() : ir_.void_type()).as_value();
        operands_.check_global({op::type_function, {}, args_.from(0), {}});
        const operand_list signature = operands_.clause("signature"), control = operands_.clause("control");
        if (!signature.empty() && !ir_.is_global(signature[0], op::type_function))
            in_.fail("a signature must be a function type");
        if (!control.empty() && !control[0].is_immediate()) in_.fail("a function's control must be a literal");
        const value type = signature.empty() ? ir_.intern(op::type_function, {}, args_.from(0)) : signature[0];
        args_.assign(1, control.empty() ? value::immediate(0) : control[0]);
        args_.push_back(type);
        return {name, {op::function, {}, args_.from(0), {}}, {}};
    }

    void declare_function(cursor::place start) {
        const declaration header = read_header(start, [](std::string_view, type_id, inst_extras) {});
        const value self = ir_.add_function(type_id(header.global.arg(1)), header.global.arg(0).index());
        operands_.define(operands_.globals, header.name, self);
        global_lines_.resize(ir_.globals.size(), start.line);
    }

    void define_function(u32 index) {
        bodies_.begin();
        const declaration header = read_header(headers_[index], [&](auto... param) { bodies_.add_param(param...); });
        set_extras(ir_.functions[index].self, attributes_.read(header.name).extras());
        bodies_.finish(ir_.functions[index].body);
        if (!in_.at_end() && in_.peek() != '\n') in_.fail_expecting("the end of the line");
        global_lines_.resize(ir_.globals.size(), headers_[index].line);
    }

    u32 line_of(const violation& found) const {
        if (found.function == no_index) return found.culprit ? global_lines_[found.culprit.index()] : 1;
        if (!found.culprit) return headers_[found.function].line;
        u32 position = found.culprit.index();
        for (u32 i = 0; i < found.function; ++i) position += ir_.functions[i].body.size();
        return bodies_.lines[position];
    }

    ir_module& ir_;
    operand_reader operands_;
    cursor& in_;
    attribute_reader attributes_;
    body_reader bodies_;
    arena_vector<value> args_;
    arena_vector<cursor::place> headers_;
    arena_vector<cursor::place> entry_points_;
    arena_vector<unfinished> unfinished_;
    arena_vector<u32> global_lines_;
};

} // namespace text

/// Fills an empty module from the text form (docs/text-form.md) and validates it. Every error names its line.
inline void read_text(ir_module& ir, std::string_view text) {
    if (ir.globals.size() > 1) ir.home().fail(error_code::invalid_option, "read_text needs an empty module");
    if (text.size() > limits::module_bytes)
        ir.home().fail(error_code::limit_exceeded, "the text is longer than the limit of ", limits::module_bytes,
                       " bytes");
    ir.home().with_scratch([&] { text::module_reader(ir, text).read(); });
}

} // namespace shaderkit
