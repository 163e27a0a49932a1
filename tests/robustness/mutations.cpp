// Blind damage seldom gets past the reader, so most of these keep the module plausible and reach the optimiser.
#include "mutations.hpp"

#include <shaderkit/generated/spirv_enums.hpp>
#include <shaderkit/generated/spirv_grammar.hpp>

#include <algorithm>
#include <random>
#include <span>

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
    mutator(words& code, std::mt19937_64& random) : code_(code), random_(random) {
        for (std::size_t at = header_words; at < code.size() && code[at] >> 16 && code[at] >> 16 <= code.size() - at;
             at += code[at] >> 16)
            instructions_.emplace_back(code.data() + at, code[at] >> 16);
    }

    void apply_one() {
        if (instructions_.empty()) return;
        const std::size_t index = below(instructions_.size());
        const instruction chosen = instructions_[index];
        switch (below(20)) {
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
        default: substitute_alike(operand_of(chosen), index);
        }
    }

private:
    using instruction = std::span<word>;

    // Not a distribution: those differ between standard libraries.
    std::size_t below(std::size_t limit) { return random_() % limit; }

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
        const bool is_value = shape_of(old->front()).has_type;
        for (int tries = 0; tries < 200; ++tries) {
            const instruction other = near(user);
            if (!result_of(other) || result_of(other) == id || shape_of(other[0]).has_type != is_value) continue;
            if (is_value ? other[1] != (*old)[1] : other[0] != old->front()) continue;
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
    std::mt19937_64& random_;
    std::vector<instruction> instructions_;
};

} // namespace

words mutated(const words& original, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    words code = original;
    for (std::uint64_t left = seed ? 1 + random() % 5 / 2 : 0; left > 0; --left) mutator(code, random).apply_one();
    code.shrink_to_fit(); // So that AddressSanitizer sees a read past the end.
    return code;
}

} // namespace shaderkit::test
