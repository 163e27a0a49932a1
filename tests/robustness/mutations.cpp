// Blind damage seldom gets past the reader, so most of these keep the module plausible and reach the optimiser.
#include "mutations.hpp"

#include "dice.hpp"

#include <shaderkit/generated/spirv_enums.hpp>
#include <shaderkit/generated/spirv_grammar.hpp>

#include <algorithm>
#include <span>
#include <string_view>

namespace shaderkit::test {
namespace {

using word = std::uint32_t;
constexpr std::size_t header_words = 5;

const spv::instruction_shape& shape_of(word first) {
    const word opcode = first & 0xFFFF;
    return spv::instruction_shapes[opcode < std::size(spv::shape_of_opcode) ? spv::shape_of_opcode[opcode] : 0];
}

class mutator {
public:
    mutator(words& code, dice& random) : code_(code), random_(random) {
        for (std::size_t at = header_words; at < code.size() && code[at] >> 16 && code[at] >> 16 <= code.size() - at;
             at += code[at] >> 16)
            instructions_.emplace_back(code.data() + at, code[at] >> 16);
    }

    void apply_one() {
        if (instructions_.empty()) return;
        const std::size_t index = below(instructions_.size());
        const instruction chosen = instructions_[index];
        switch (below(30)) {
        case 0: code_[below(code_.size())] ^= word{1} << below(32); break;
        case 1: chosen[0] = (chosen[0] & 0xFFFF) | edge_number() << 16; break;
        case 2: set_opcode(chosen, static_cast<word>(below(below(2) ? 420 : std::size(spv::shape_of_opcode)))); break;
        case 3:
        case 4: set_similar_opcode(chosen); break;
        case 5: operand_of(chosen) = edge_number(); break;
        case 6: operand_of(chosen) += below(2) ? 1 : ~word{0}; break;
        case 7: operand_of(chosen) = result_of(near(index)); break;
        case 8: operand_of(chosen) = static_cast<word>(below(code_[3] + std::size_t{1})); break;
        case 9: std::swap(operand_of(chosen), operand_of(chosen)); break;
        case 10: resize(chosen); break;
        case 11: code_.erase(position(chosen), position(chosen) + std::ssize(chosen)); break;
        case 12: duplicate(chosen, near(index)); break;
        case 13: swap(chosen, near(index)); break;
        case 14: set_constant(); break;
        case 15:
        case 16: retarget_branch(); break;
        case 17:
        case 18: decorate(); break;
        case 19: add_mode(); break;
        case 20: set_enumerant(); break;
        case 21: retype(); break;
        case 22:
        case 23: invent(index); break;
        case 24: add_variable(); break;
        case 25: rename(); break;
        default: substitute_alike(operand_of(chosen), index);
        }
    }

private:
    using instruction = std::span<word>;

    std::size_t below(std::size_t limit) { return random_.below(limit); }

    word edge_number() {
        constexpr word edges[] = {0xFF,       0xFFFF,     0x10000,    0x3FFFFFFF, 0x40000000,
                                  0x7F800000, 0x7FFFFFFF, 0x80000000, ~0u};
        return below(2) ? edges[below(std::size(edges))] : static_cast<word>(below(below(2) ? 8 : 66));
    }

    instruction near(std::size_t index) {
        const std::size_t reach = below(4) ? 16 : instructions_.size();
        const std::size_t first = index - std::min(index, reach);
        return instructions_[first + below(std::min(index + reach / 4 + 1, instructions_.size()) - first)];
    }

    /// Falls back on any instruction.
    template <class Wanted>
    std::size_t find(Wanted wanted) {
        std::size_t index = 0;
        for (int tries = 0; tries < 200; ++tries)
            if (wanted(instructions_[index = below(instructions_.size())][0] & 0xFFFF)) break;
        return index;
    }

    words::iterator position(instruction of) { return code_.begin() + (of.data() - code_.data()); }
    word& operand_of(instruction of) { return of[of.size() == 1 ? 0 : 1 + below(of.size() - 1)]; }
    static void set_opcode(instruction of, word opcode) { of[0] = (of[0] & 0xFFFF0000) | opcode; }

    static word* result_word(instruction of) {
        const spv::instruction_shape& shape = shape_of(of[0]);
        return shape.has_result && of.size() > 1u + shape.has_type ? &of[1u + shape.has_type] : nullptr;
    }
    static word result_of(instruction of) { return result_word(of) ? *result_word(of) : 0; }

    void set_similar_opcode(instruction of) {
        const spv::instruction_shape& old = shape_of(of[0]);
        const std::size_t range = below(4) ? 420 : std::size(spv::shape_of_opcode);
        for (int tries = 0; tries < 400; ++tries) {
            const auto opcode = static_cast<word>(below(range));
            const spv::instruction_shape& other = shape_of(opcode);
            if (other.min_words == old.min_words && other.has_type == old.has_type &&
                other.has_result == old.has_result)
                return set_opcode(of, opcode);
        }
    }

    /// Takes another value of the same type, or another type or label.
    void substitute_alike(word& id, std::size_t user) {
        const auto old = std::ranges::find(instructions_, id, result_of);
        if (old == instructions_.end() || !id) return;
        const bool has_type = shape_of(old->front()).has_type;
        for (int tries = 0; tries < 200; ++tries) {
            const instruction other = near(user);
            if (!result_of(other) || result_of(other) == id || shape_of(other[0]).has_type != has_type) continue;
            if (has_type ? other[1] != (*old)[1] : other[0] != old->front()) continue;
            id = result_of(other);
            return;
        }
    }

    void retarget_branch() {
        const std::size_t index = find([](word opcode) { return opcode >= spv::op_phi && opcode <= spv::op_switch; });
        substitute_alike(operand_of(instructions_[index]), index);
    }

    void set_constant() {
        instructions_[find([](word opcode) { return opcode == spv::op_constant; })].back() = edge_number();
    }

    static bool is_type(word opcode) { return opcode >= spv::op_type_void && opcode <= spv::op_type_pointer; }
    static bool is_value(word opcode) { return shape_of(opcode).has_type && opcode != spv::op_function; }
    static bool is_variable(word opcode) { return opcode == spv::op_variable; }
    word any_type() { return result_of(instructions_[find(is_type)]); }

    template <class Wanted>
    instruction earliest(Wanted wanted) {
        const auto found =
            std::ranges::find_if(instructions_, [&](instruction each) { return wanted(each[0] & 0xFFFF); });
        return found == instructions_.end() ? instructions_.back() : *found;
    }

    /// The low numbers are those of the core specification, which have the most code behind them.
    word any_of(std::span<const spv::enumerant> names) {
        return names[below(below(4) ? std::min(names.size(), std::size_t{44}) : names.size())].number;
    }

    void insert(instruction before, word opcode, words operands) {
        operands.insert(operands.begin(), static_cast<word>(operands.size() + 1) << 16 | opcode);
        code_.insert(position(before), operands.begin(), operands.end());
    }

    void add_literals(words& operands) {
        for (std::size_t left = below(8) ? below(2) : below(4); left > 0; --left) operands.push_back(edge_number());
    }

    void decorate() {
        const instruction target = instructions_[below(2) ? find(is_variable) : find([](word opcode) {
            return opcode == spv::op_type_struct || opcode == spv::op_type_array || opcode == spv::op_spec_constant;
        })];
        const bool on_member = (target[0] & 0xFFFF) == spv::op_type_struct && below(4);
        words operands{result_of(below(4) ? target : random_.pick(instructions_))};
        if (on_member) operands.push_back(static_cast<word>(below(target.size())));
        if (below(4)) {
            operands.push_back(any_of(spv::decoration_names));
            add_literals(operands);
        } else {
            operands.insert(operands.end(),
                            {static_cast<word>(spv::decoration::built_in), any_of(spv::built_in_names)});
        }
        insert(earliest(is_type), on_member ? spv::op_member_decorate : spv::op_decorate, operands);
    }

    void add_mode() {
        const instruction entry = earliest([](word opcode) { return opcode == spv::op_entry_point; });
        if (entry.size() < 3) return;
        if (below(3) == 0) return insert(instructions_.front(), spv::op_capability, {any_of(spv::capability_names)});
        words operands{entry[2], any_of(spv::execution_mode_names)};
        add_literals(operands);
        insert(earliest(is_type), spv::op_execution_mode, operands);
    }

    void set_enumerant() {
        const instruction chosen = instructions_[find([](word opcode) {
            return opcode == spv::op_entry_point || opcode == spv::op_decorate || opcode == spv::op_member_decorate ||
                   opcode == spv::op_type_image || opcode == spv::op_type_pointer || opcode == spv::op_ext_inst;
        })];
        if (chosen.size() < 4) return;
        switch (chosen[0] & 0xFFFF) {
        case spv::op_entry_point: chosen[1] = any_of(spv::execution_model_names); break;
        case spv::op_type_image:
            chosen[3 + below(chosen.size() - 3)] = static_cast<word>(below(below(2) ? 3 : 42));
            break;
        case spv::op_type_pointer: replace_storage(chosen[2], any_of(spv::storage_class_names)); break;
        case spv::op_ext_inst:
            chosen[std::min(chosen.size() - 1, std::size_t{4})] = static_cast<word>(below(82));
            break;
        default: chosen.back() = any_of(spv::built_in_names);
        }
    }

    /// Everywhere at once, or the pointers would no longer agree.
    void replace_storage(word old, word storage) {
        for (const instruction each : instructions_) {
            const word opcode = each[0] & 0xFFFF;
            if (each.size() < 4 || (opcode != spv::op_type_pointer && opcode != spv::op_variable)) continue;
            if (word& held = each[is_variable(opcode) ? 3 : 2]; held == old) held = storage;
        }
    }

    /// Gives a value another type, or a type another part.
    void retype() {
        const instruction chosen = instructions_[below(2) ? find(is_value) : find(is_type)];
        if (chosen.size() < 3) return;
        const word type = any_type();
        chosen[is_type(chosen[0] & 0xFFFF) ? 2 + below(chosen.size() - 2) : 1] = type;
    }

    /// A value from a little before instruction `index`, or else a constant or variable.
    word value_before(std::size_t index) {
        for (int tries = 0; index && tries < 8 && below(4); ++tries)
            if (const instruction other = instructions_[index - 1 - below(std::min(index, std::size_t{12}))];
                is_value(other[0] & 0xFFFF))
                return result_of(other);
        return result_of(
            instructions_[find([](word opcode) { return opcode == spv::op_constant || is_variable(opcode); })]);
    }

    /// Adds any instruction of the grammar. It takes over the result of the one before it, so that it is used.
    void invent(std::size_t index) {
        word opcode = 0;
        while (!shape_of(opcode).min_words || opcode < spv::op_image_texel_pointer)
            opcode = static_cast<word>(below(below(3) ? 404 : std::size(spv::shape_of_opcode)));
        const spv::instruction_shape& shape = shape_of(opcode);
        const instruction earlier = instructions_[index ? index - 1 : 0];
        words operands;
        if (shape.has_result) {
            word id = code_[3]++, type = any_type();
            if (is_value(earlier[0] & 0xFFFF) && result_word(earlier) && below(4)) {
                std::swap(id, *result_word(earlier));
                type = earlier[1];
            }
            operands = shape.has_type ? words{type, id} : words{id};
        }
        for (const char* kind = shape.operands; *kind && (operands.size() + 1 < shape.min_words || below(2)); ++kind)
            operands.push_back(*kind == 'i' || *kind == '*' ? value_before(index) : static_cast<word>(below(4)));
        insert(instructions_[index], opcode, operands);
    }

    /// An unused variable of any type still has to be declared, laid out and reflected.
    void add_variable() {
        const word pointer = code_[3]++, variable = code_[3]++, storage = static_cast<word>(below(13));
        const words declarations{4 << 16 | spv::op_type_pointer, pointer, storage,  any_type(),
                                 4 << 16 | spv::op_variable,     pointer, variable, storage};
        const instruction entry = earliest([](word opcode) { return opcode == spv::op_entry_point; });
        const auto entry_start = entry.data() - code_.data(), entry_size = std::ssize(entry);
        code_.insert(position(earliest([](word opcode) { return opcode == spv::op_function; })), declarations.begin(),
                     declarations.end());
        code_.begin()[entry_start] += 0x10000;
        code_.insert(code_.begin() + entry_start + entry_size, variable);
    }

    void rename() {
        constexpr std::string_view names[] = {"",  "main", "gl_Position", "float", "sk_x", "_", "__a", "1",
                                              "a", "a_1",  "a.1",         "x\n#",  "*/",   "é", "_12"};
        const words name = packed_string(random_.pick(names));
        words operands{result_of(below(2) ? instructions_[find(is_variable)] : random_.pick(instructions_))};
        const bool on_member = below(4) == 0;
        if (on_member) operands.push_back(static_cast<word>(below(4)));
        operands.insert(operands.end(), name.begin(), name.end());
        insert(instructions_.front(), on_member ? spv::op_member_name : spv::op_name, operands);
    }

    void resize(instruction of) {
        const auto end = position(of) + std::ssize(of);
        if (of.size() > 1 && below(2)) {
            of[0] -= 0x10000;
            code_.erase(end - 1);
        } else {
            const word added = below(2) ? of.back() : edge_number();
            of[0] += 0x10000;
            code_.insert(end, added);
        }
    }

    void duplicate(instruction source, instruction before) {
        words copy(source.begin(), source.end());
        if (word* const id = result_word(copy); id && below(8)) *id = code_[3]++;
        code_.insert(position(before), copy.begin(), copy.end());
    }

    void swap(instruction first, instruction second) {
        if (first.data() == second.data()) return;
        if (first.data() > second.data()) std::swap(first, second);
        const auto end = position(second) + std::ssize(second);
        const auto moved_first = std::rotate(position(first), position(second), end);
        std::rotate(moved_first, moved_first + std::ssize(first), end);
    }

    words& code_;
    dice& random_;
    std::vector<instruction> instructions_;
};

} // namespace

words mutated(const words& original, std::uint64_t seed) {
    dice random(seed ^ dice(original.size()).next()); // So that modules do not all get the same kinds of change.
    words code = original;
    for (std::uint64_t left = seed ? 1 + random.below(5) / 2 : 0; left > 0; --left) mutator(code, random).apply_one();
    code.shrink_to_fit(); // So that AddressSanitizer sees a read past the end.
    return code;
}

} // namespace shaderkit::test
