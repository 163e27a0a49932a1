#pragma once

#include <cstdint>

namespace shaderkit::spv {

/// How to decode one SPIR-V instruction.
struct instruction_shape {
    const char* name;
    /// A letter for each operand after the type and result: `i` an id, `l` a literal word, `s` a string, `n` all
    /// remaining words as literals, a capital a mask (see `mask_shape`). `*` repeats the letter before it.
    const char* operands;
    std::uint8_t min_words;
    bool has_type;
    bool has_result;
    bool only_ids;
};

/// The operands that follow a mask for one of its bits.
struct mask_shape {
    char mask;
    std::uint32_t bit;
    const char* operands;
};

struct enumerant {
    std::uint32_t number;
    const char* name;
};

} // namespace shaderkit::spv
