#pragma once

#include <shaderkit/ir/check.hpp>
#include <shaderkit/read/parse_scalar.hpp>
#include <shaderkit/read/text/cursor.hpp>

namespace shaderkit::text {

/// Values by the names that the text gives them.
class name_table {
public:
    explicit name_table(arena& memory) : table_(memory, 64), entries_(memory) {}

    value find(std::string_view name) const {
        const u32 at = table_.find(hash_name(name), [&](u32 index) { return entries_[index].name == name; });
        return at == no_index ? value() : entries_[at].named;
    }

    void insert(std::string_view name, value named) {
        table_.insert(hash_name(name), entries_.size());
        entries_.push_back({name, named});
    }

    void clear() {
        table_.truncate(0);
        entries_.clear();
    }

private:
    struct entry {
        std::string_view name;
        value named;
    };

    static u32 hash_name(std::string_view name) {
        u64 state = 0;
        for (const char c : name) state = hash_step(state, static_cast<u8>(c));
        return hash_finish(state);
    }

    index_table table_;
    arena_vector<entry> entries_;
};

/// Reads operands: names, literals, and the types and constants that are spelled in place.
class operand_reader {
public:
    /// Stands for a global that is declared further down, until its user is read again.
    static constexpr value not_yet = value::global(0);

    /// A local that was used before its definition. Its uses hold the placeholder with this entry's number.
    struct early_use {
        std::string_view name;
        cursor::place place;
    };

    operand_reader(ir_module& target, std::string_view text)
        : ir(target), in(target.home(), text), globals(scratch()), locals(scratch()), early_uses(scratch()),
          opcodes_(scratch()) {
        for (u32 code = 0; code < ir.ops.size(); ++code) opcodes_.insert(ir.ops[code].name, value::immediate(code));
    }

    ir_module& ir;
    cursor in;
    name_table globals, locals;
    arena_vector<early_use> early_uses;
    bool in_function = false;
    /// While this is set an unknown global is `not_yet`, and counts in `forward_uses`.
    bool allows_forward = true;
    u32 forward_uses = 0;

    arena& scratch() const { return ir.home().scratch(); }

    void define(name_table& table, std::string_view name, value named) {
        if (table.find(name)) in.fail(name, " is defined twice");
        table.insert(name, named);
    }

    op opcode() {
        const std::string_view name = in.word("an opcode");
        const value found = opcodes_.find(name);
        if (!found) in.fail("there is no opcode `", name, "`");
        return static_cast<op>(found.index());
    }

    /// Decimal, or the bits themselves after 0x.
    u64 integer(std::string_view digits, u32 width, bool is_signed = false) const {
        if (const std::optional<u64> bits = parse_integer(digits, is_signed, width)) return *bits;
        if (!parse_integer(digits, digits.starts_with('-'), 64)) in.fail("`", digits, "` is not a number");
        in.fail(digits, " does not fit in ", width, " bits");
    }

    u32 word_number() { return static_cast<u32>(integer(in.word("a number"), 32)); }

    /// The bits of a scalar of this type.
    u64 scalar_bits(type_id type, std::string_view digits) const {
        const type_info& shape = ir.info(type);
        if (shape.lanes != 1) in.fail("`", digits, "` needs a scalar type");
        if (shape.scalar == scalar_kind::boolean) {
            if (digits != "true" && digits != "false") in.fail("`", digits, "` is not true or false");
            return digits == "true";
        }
        if (shape.scalar != scalar_kind::real || digits.starts_with("0x"))
            return integer(digits, shape.width, shape.scalar == scalar_kind::sint);
        if (const std::optional<u64> bits = parse_float(digits, shape.width)) return *bits;
        in.fail("`", digits, "` is not a float in range");
    }

    /// Appends the words of a SPIR-V string. `written` is either in quotes or plain.
    void pack_string(std::string_view written, arena_vector<u32>& words) const {
        const bool quoted = written.starts_with('"');
        if (quoted) written = written.substr(1, written.rfind('"') - 1);
        u32 length = 0;
        const auto put = [&](u32 byte) {
            if (length % 4 == 0) words.push_back(0);
            words.back() |= byte << (length++ % 4 * 8);
        };
        for (std::size_t at = 0; at < written.size(); ++at)
            put(quoted && written[at] == '\\' ? escaped_byte(written, ++at) : static_cast<u8>(written[at]));
        put(0);
    }

    /// Operand number `position` of an instruction, which decides what enumerants it may name.
    value operand(op code = op::nop, std::size_t position = 0) {
        switch (in.peek()) {
        case '%': return local();
        case '@': return with_contents(global());
        case '"': {
            arena_vector<u32> words(scratch());
            pack_string(in.quoted(), words);
            return ir.literal(words.from(0));
        }
        default: break;
        }
        const std::string_view word = in.word("an operand");
        if (const std::optional<u32> number = number_of(enumerants_of(code, position), word))
            return ir.literal(*number);
        if (position == 0 && starts_with_spirv_opcode(code) && word.starts_with("Op")) return spirv_opcode(word);
        if (is_digit(word[0]) || word[0] == '-') return number(word);
        if (word == "true" || word == "false") return ir.bool_constant(word == "true");
        if (word == "undef" || word == "null") return filled(word == "undef");
        if (word == "words") return raw_words();
        return with_contents(in.peek() == '<' ? parameterised_type(word) : simple_type(word).as_value());
    }

    type_id type() {
        const u32 forward_before = forward_uses;
        const value found = operand();
        if (forward_uses != forward_before) in.fail(last_forward_, " is not declared before it is used as a type");
        if (!is_type(found)) in.fail("expected a type");
        return type_id(found);
    }

    /// The rest of an instruction's operands, added to those in `args`.
    void operands(op code, arena_vector<value>& args) {
        if (in.at_statement_end() || in.peek() == '[' || in.peek() == '{') return;
        do args.push_back(operand(code, args.size()));
        while (in.accept(','));
    }

    /// A keyword with operands in parentheses; empty if it is not there.
    operand_list clause(std::string_view keyword) {
        arena_vector<value> args(scratch());
        if (in.accept(keyword)) in.list('(', ')', [&] { args.push_back(operand()); });
        return args.from(0);
    }

    /// Nothing may be added to the module before this has passed: describing a type trusts its operands.
    void check_global(const inst_view& added) const {
        if (const char* wrong = type_checker(ir, ir.globals).global(added))
            in.fail("invalid ", ir.info(added.code).name, ": ", wrong);
    }

    std::string_view last_forward() const { return last_forward_; }

private:
    bool is_type(value v) const { return v.is_global() && ir.info(type_id(v)).kind != type_kind::none; }

    u32 escaped_byte(std::string_view written, std::size_t& at) const {
        if (written[at] == 'n') return '\n';
        if (written[at] == '"' || written[at] == '\\') return static_cast<u8>(written[at]);
        const std::string_view digits = written.substr(at + 1, 2);
        const u32 byte = parse_whole<u8>(digits, 16).value_or(0);
        if (written[at] != 'x' || digits.size() < 2 || byte == 0) in.fail("a string has an unknown escape");
        at += 2;
        return byte;
    }

    value local() {
        const std::string_view name = in.name('%');
        if (!in_function) in.fail("only an instruction in a function can use ", name);
        if (const value found = locals.find(name)) return found;
        early_uses.push_back({name, in.here});
        return value::placeholder(early_uses.size() - 1);
    }

    value global() {
        const std::string_view name = in.name('@');
        if (const value found = globals.find(name)) return found;
        if (!allows_forward) in.fail(name, " is not declared");
        ++forward_uses;
        last_forward_ = name;
        return not_yet;
    }

    value spirv_opcode(std::string_view name) const {
        for (u32 number = 0; number < std::size(spv::shape_of_opcode); ++number)
            if (spirv_opcode_name(number) == name) return value::immediate(number);
        in.fail("SPIR-V has no opcode ", name);
    }

    value number(std::string_view word) {
        const auto constant = [&](scalar_kind kind, std::string_view digits) {
            const type_id scalar = ir.scalar_type(kind);
            return ir.constant(scalar, scalar_bits(scalar, digits));
        };
        if (word.back() == 'u' || word.back() == 'i')
            return constant(word.back() == 'u' ? scalar_kind::uint : scalar_kind::sint,
                            word.substr(0, word.size() - 1));
        if (!word.starts_with("0x") && word.find_first_of(".e") != word.npos) return constant(scalar_kind::real, word);
        return ir.literal(static_cast<u32>(integer(word, 32)));
    }

    value raw_words() {
        arena_vector<u32> words(scratch());
        in.list('(', ')', [&] { words.push_back(word_number()); });
        return ir.literal(words.from(0));
    }

    /// `undef(T)` or `null(T)`.
    value filled(bool undefined) {
        value of;
        in.list('(', ')', [&] { of = operand(); });
        if (of == not_yet) return not_yet;
        if (!is_type(of)) in.fail("expected a type");
        check_global({undefined ? op::undef : op::constant_null, type_id(of), {}, {}});
        return undefined ? ir.undef(type_id(of)) : ir.null(type_id(of));
    }

    value checked_intern(op code, type_id type, operand_list args) {
        for (const value arg : args) {
            if (arg == not_yet) return not_yet;
            if (arg.is_local() || arg.is_placeholder()) in.fail("a type or constant cannot use a local");
        }
        check_global({code, type, args, {}});
        return ir.intern(code, type, args);
    }

    /// `void`, `bool`, `u8`, `f32x4` and the like.
    type_id simple_type(std::string_view word) {
        if (word == "void") return ir.void_type();
        std::string_view name = word;
        u32 lanes = 1;
        if (name.ends_with("x2") || name.ends_with("x3") || name.ends_with("x4")) {
            lanes = static_cast<u32>(name.back() - '0');
            name.remove_suffix(2);
        }
        if (name == "bool") return ir.vector_type(ir.bool_type(), lanes);
        const scalar_kind kind = name.starts_with('u')   ? scalar_kind::uint
                                 : name.starts_with('i') ? scalar_kind::sint
                                 : name.starts_with('f') ? scalar_kind::real
                                                         : scalar_kind::none;
        const std::string_view width = kind == scalar_kind::none ? "" : name.substr(1);
        if (width != "16" && width != "32" && width != "64" && (width != "8" || kind == scalar_kind::real))
            in.fail("`", word, "` is not a type, a constant or an enumerant that may stand here");
        return ir.vector_type(ir.scalar_type(kind, static_cast<u32>(integer(width, 8))), lanes);
    }

    /// `name<operands>` stands for the opcode `type_name`.
    value parameterised_type(std::string_view word) {
        const auto found = std::find_if(ir.ops.begin(), ir.ops.end(), [&](const op_info& info) {
            return info.name.starts_with("type_") && info.name.substr(5) == (word == "ptr" ? "pointer" : word);
        });
        if (found == ir.ops.end()) in.fail("there is no type `", word, "`");
        const auto code = static_cast<op>(found - ir.ops.begin());
        arena_vector<value> args(scratch());
        in.list('<', '>', [&] { args.push_back(operand(code, args.size())); });
        return checked_intern(code, {}, args.from(0));
    }

    bool at_bare_number() {
        const std::string_view word = in.peek_word();
        if (word.empty() || word.back() == 'u' || word.back() == 'i') return false;
        return is_digit(word[0]) || word[0] == '-' || word == "inf" || word == "nan" || word == "true" ||
               word == "false";
    }

    /// A type followed by parentheses is a constant of that type.
    value with_contents(value named) {
        if (in.peek() != '(') return named;
        if (named != not_yet && !is_type(named)) in.fail("only a type can be followed by `(`");
        const type_id type(named), lane = ir.lane_type(type);
        const u32 lanes = ir.info(type).lanes;
        arena_vector<value> parts(scratch());
        in.list('(', ')', [&] {
            if (named == not_yet && at_bare_number())
                in.word("a number");
            else if (lanes == 1 || (lanes && at_bare_number()))
                parts.push_back(ir.constant(lane, scalar_bits(lane, in.word("a number"))));
            else
                parts.push_back(operand());
        });
        if (named == not_yet) return not_yet;
        if (lanes == 1 && parts.size() == 1) return parts[0];
        if (lanes && parts.size() == 1) parts.resize(lanes, parts[0]);
        return checked_intern(op::constant_composite, type, parts.from(0));
    }

    name_table opcodes_;
    std::string_view last_forward_;
};

} // namespace shaderkit::text
