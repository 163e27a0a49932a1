#pragma once

#include <shaderkit/generated/spirv_grammar.hpp>
#include <shaderkit/ir/module.hpp>

namespace shaderkit {

constexpr bool starts_with_spirv_opcode(op code) {
    return code == op::opaque || code == op::opaque_global || code == op::type_opaque || code == op::foreign ||
           code == op::debug_value || code == op::spec_constant_op;
}

namespace detail {

/// An instruction that keeps SPIR-V's operands has literals, strings and values where SPIR-V's grammar has them. The
/// SPIR-V reader decodes by the grammar, so only text and passes can break this. Every operand must be a sound handle.
class grammar_rules {
public:
    grammar_rules(const ir_module& ir, const inst_view& checked) : ir_(ir), inst_(checked), rest_(checked.args) {}

    /// What is wrong, or null.
    const char* check() {
        const op_info& info = ir_.info(inst_.code);
        u32 opcode = info.spirv;
        if (starts_with_spirv_opcode(inst_.code)) {
            if (rest_.empty() || !rest_[0].is_immediate()) return "it lacks its SPIR-V opcode";
            opcode = take().index();
        } else if (!opcode) {
            return nullptr;
        }
        const spv::instruction_shape& shape =
            spv::instruction_shapes[opcode < std::size(spv::shape_of_opcode) ? spv::shape_of_opcode[opcode] : 0];
        if (!shape.min_words) return "its SPIR-V opcode is unknown";
        if (shape.has_type != static_cast<bool>(inst_.type))
            return shape.has_type ? "it lacks a result type" : "it cannot have a result type";
        if (info.glsl ? rest_.empty() : rest_.size() + 1 + shape.has_type + shape.has_result < shape.min_words)
            return "it has too few operands";
        if (inst_.code == op::function) return nullptr;
        return follow(info.glsl ? "i*" : inst_.code == op::execution_mode_id ? "ili*" : shape.operands);
    }

private:
    static constexpr const char* wrong_kind = "an operand is not of the kind that SPIR-V has there";

    value take() { return std::exchange(rest_, rest_.subspan(1))[0]; }

    bool is(char kind, value arg) const {
        const bool has_words = ir_.is_global(arg, op::literal);
        const operand_list words = has_words ? ir_.globals.view(arg.index()).args : operand_list();
        if (kind == 'i') return !has_words && !arg.is_immediate();
        if (kind != 's') return arg.is_immediate() || (words.size() == 1 && words[0].bits() >= value::index_limit);
        const auto ends_string = [](value word) { return (word.bits() - 0x01010101) & ~word.bits() & 0x80808080; };
        return !words.empty() && std::find_if(words.begin(), words.end(), ends_string) == words.end() - 1;
    }

    const char* follow(const char* pattern) {
        for (; !rest_.empty(); pattern += *pattern == 'n' || pattern[1] == '*' ? 0 : 1) {
            if (!*pattern) return "it has too many operands";
            const value arg = take();
            if (!is(*pattern, arg)) return wrong_kind;
            if (*pattern < 'a')
                if (const char* rule = follow_mask(*pattern, ir_.literal_word(arg))) return rule;
        }
        return nullptr;
    }

    const char* follow_mask(char letter, u32 mask) {
        for (const spv::mask_shape& shape : spv::mask_shapes)
            for (const char* kind = shape.operands; shape.mask == letter && (mask & shape.bit) && *kind; ++kind) {
                if (rest_.empty()) return "an operand that its mask announces is missing";
                if (!is(*kind, take())) return wrong_kind;
            }
        return nullptr;
    }

    const ir_module& ir_;
    const inst_view& inst_;
    operand_list rest_;
};

} // namespace detail

} // namespace shaderkit
