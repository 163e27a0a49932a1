#pragma once

#include <shaderkit/read/text/operand_reader.hpp>

namespace shaderkit::text {

/// What names and brackets have said about one instruction so far.
struct attributes {
    inst_extras said;
    inst_flags denied = inst_flags::none;
    std::optional<bool> interned;
    bool has_decoration = false;
    u32 last_note = 0;

    inst_extras extras(bool is_directive = false) const {
        const inst_flags implied = implied_flags(is_directive, has_decoration, said.flags);
        return {(said.flags | implied) & ~denied, said.notes, said.location};
    }
};

/// Reads names, flags, decorations and locations. Where `member` is given, they belong to that member of a struct.
class attribute_reader {
public:
    explicit attribute_reader(operand_reader& operands)
        : operands_(operands), ir_(operands.ir), in_(operands.in), words_(operands.scratch()),
          locations_(operands.scratch(), 16) {}

    /// `written` has no sigil. A number names nothing.
    void add_name(attributes& to, std::string_view written, u32 member = no_index) {
        if (!ir_.tracks_debug || written.empty() || is_digit(written[0])) return;
        begin_note(member);
        operands_.pack_string(without_suffix(written), words_);
        add_note(to, member == no_index ? spv::op_name : spv::op_member_name);
    }

    /// A name with its sigil, if there is one, and the brackets that come next, if they do.
    attributes read(std::string_view name = {}) {
        attributes found;
        add_name(found, name.substr(!name.empty()));
        read_into(found);
        return found;
    }

    void read_into(attributes& to, u32 member = no_index) {
        if (in_.peek() != '[') return;
        // Only operands are patched once a later local is defined, so notes take no locals at all.
        const bool in_function = std::exchange(operands_.in_function, false);
        in_.list('[', ']', [&] {
            const std::string_view word = in_.word("an attribute");
            if (const std::optional<u32> kind = number_of(spv::decoration_names, word))
                decoration(to, *kind, member);
            else if (member != no_index || !other_attribute(to, word))
                in_.fail("`", word, "` is not an attribute that may stand here");
        });
        operands_.in_function = in_function;
    }

private:
    void begin_note(u32 member) {
        words_.clear();
        if (member != no_index) words_.push_back(member);
    }

    void add_note(attributes& to, spv::opcode kind) {
        const u32 added = ir_.add_note(kind, words_.from(0));
        (to.last_note ? ir_.notes[to.last_note].next : to.said.notes) = added;
        to.last_note = added;
        to.has_decoration |= is_decoration(kind);
    }

    /// The arguments say which instruction of the OpDecorate family it is.
    void decoration(attributes& to, u32 kind, u32 member) {
        const bool own = member == no_index;
        spv::opcode opcode = own ? spv::op_decorate : spv::op_member_decorate;
        begin_note(member);
        words_.push_back(kind);
        const auto argument = [&] {
            const std::string_view word = in_.peek_word();
            if (in_.peek() == '"') {
                opcode = own ? spv::op_decorate_string : spv::op_member_decorate_string;
                operands_.pack_string(in_.quoted(), words_);
            } else if (spv::decoration{kind} == spv::decoration::built_in && !word.empty() && !is_digit(word[0])) {
                const std::optional<u32> number = number_of(spv::built_in_names, in_.word("a built-in"));
                if (!number) in_.fail("there is no built-in `", word, "`");
                words_.push_back(*number);
            } else if (!word.empty() && is_digit(word[0]) && word.find_first_of("ui.") == word.npos) {
                words_.push_back(operands_.word_number());
            } else {
                opcode = own ? spv::op_decorate_id : spv::op_member_decorate_id_ext;
                words_.push_back(operands_.operand().bits());
            }
        };
        if (in_.peek() == '(') in_.list('(', ')', argument);
        add_note(to, opcode);
    }

    bool other_attribute(attributes& to, std::string_view word) {
        const bool denies = word == "not";
        const std::string_view flag = denies ? in_.word("a flag") : word;
        for (const flag_word& each : flag_words) {
            if (flag != each.word) continue;
            (denies ? to.denied : to.said.flags) |= each.flag;
            return true;
        }
        begin_note(no_index);
        if (word == "interned" || word == "distinct") {
            to.interned = word == "interned";
        } else if (word == "flags") {
            in_.list('(', ')', [&] { to.said.flags |= static_cast<inst_flags>(operands_.word_number()); });
        } else if (word == "debug") {
            in_.list('(', ')', [&] { words_.push_back(operand_or("self").bits()); });
            if (ir_.tracks_debug) add_note(to, spv::op_ext_inst);
        } else if (word == "placed") {
            in_.list('(', ')', [&] { words_.push_back(operands_.word_number()); });
            if (words_.size() != 2) in_.fail("a placement is a start and a kind");
            add_note(to, placement_note);
        } else if (word == "note") {
            raw_note(to);
        } else if (word == "at") {
            to.said.location = location();
        } else {
            return false;
        }
        return true;
    }

    value operand_or(std::string_view empty) { return in_.accept(empty) ? value() : operands_.operand(); }

    void raw_note(attributes& to) {
        std::optional<u32> opcode;
        in_.list('(', ')', [&] {
            if (opcode)
                words_.push_back(operands_.word_number());
            else
                opcode = operands_.word_number();
        });
        if (!opcode || *opcode > 0xFFFF || words_.size() < (*opcode == spv::op_member_decorate ? 2 : 1))
            in_.fail("a note is a SPIR-V opcode and its words");
        add_note(to, static_cast<spv::opcode>(*opcode));
    }

    /// Equal locations share an entry, since that is how the writer sees that a line goes on.
    u32 location() {
        source_location place;
        u32 count = 0;
        in_.list('(', ')', [&] {
            if (count == 1 || count == 2)
                (count == 1 ? place.line : place.column) = operands_.word_number();
            else
                (count == 0 ? place.file : count == 3 ? place.debug_line : place.debug_scope) = operand_or("none");
            ++count;
        });
        if (count != 3 && count != 5) in_.fail("`at` takes a file, a line and a column, and optionally two globals");
        if (!ir_.tracks_debug) return 0;
        u64 state = 0;
        for (const u32 word :
             {place.file.bits(), place.line, place.column, place.debug_line.bits(), place.debug_scope.bits()})
            state = hash_step(state, word);
        const u32 known = locations_.find(hash_finish(state), [&](u32 index) {
            const source_location& other = ir_.locations[index];
            return other.file == place.file && other.line == place.line && other.column == place.column &&
                   other.debug_line == place.debug_line && other.debug_scope == place.debug_scope;
        });
        if (known != no_index) return known;
        locations_.insert(hash_finish(state), ir_.locations.size());
        ir_.locations.push_back(place);
        return ir_.locations.size() - 1;
    }

    operand_reader& operands_;
    ir_module& ir_;
    cursor& in_;
    arena_vector<u32> words_;
    index_table locations_;
};

} // namespace shaderkit::text
