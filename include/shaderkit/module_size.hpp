#pragma once

// Works on the words alone, so that it measures any optimiser's output alike.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace shaderkit {

struct module_size {
    /// From the first OpFunction on, debug instructions left out.
    std::size_t instructions = 0;
    std::size_t bytes = 0;

    module_size& operator+=(const module_size& other) {
        instructions += other.instructions;
        bytes += other.bytes;
        return *this;
    }
};

/// Whether the first word is SPIR-V's magic number, in either byte order.
inline bool starts_as_spirv(std::span<const std::uint32_t> words) {
    return !words.empty() && (words[0] == 0x07230203 || words[0] == 0x03022307);
}

/// Empty unless the words are a SPIR-V header followed by whole instructions.
inline std::optional<module_size> size_of(std::span<const std::uint32_t> spirv) {
    constexpr std::size_t header_words = 5;
    enum : std::uint32_t {
        op_line = 8,
        op_ext_inst_import = 11,
        op_ext_inst = 12,
        op_function = 54,
        op_no_line = 317,
        op_ext_inst_with_forward_refs = 4433,
    };
    if (!starts_as_spirv(spirv) || spirv.size() < header_words) return std::nullopt;
    const auto word = [spirv, swapped = (spirv[0] & 0xFF) == 0x07](std::size_t at) {
        const std::uint32_t w = spirv[at];
        return swapped ? w << 24 | (w & 0xFF00) << 8 | (w >> 8 & 0xFF00) | w >> 24 : w;
    };
    // NonSemantic.DebugPrintf is an effect, so it does not qualify.
    const auto names_debug_set = [&](std::size_t first, std::size_t end) {
        std::string name;
        for (std::size_t at = first * 4; at < end * 4; ++at) name += static_cast<char>(word(at / 4) >> (at % 4 * 8));
        return name.find("DebugInfo") != std::string::npos;
    };

    std::vector<std::uint32_t> debug_sets;
    module_size size{0, spirv.size_bytes()};
    bool in_functions = false;
    for (std::size_t at = header_words, length = 0; at < spirv.size(); at += length) {
        length = word(at) >> 16;
        if (length == 0 || length > spirv.size() - at) return std::nullopt;
        const std::uint32_t opcode = word(at) & 0xFFFF;
        if (opcode == op_ext_inst_import && names_debug_set(at + 2, at + length)) debug_sets.push_back(word(at + 1));
        const bool is_extended = (opcode == op_ext_inst || opcode == op_ext_inst_with_forward_refs) && length > 3;
        const bool is_debug = opcode == op_line || opcode == op_no_line ||
                              (is_extended && std::count(debug_sets.begin(), debug_sets.end(), word(at + 3)) != 0);
        in_functions = in_functions || opcode == op_function;
        if (in_functions && !is_debug) ++size.instructions;
    }
    return size;
}

} // namespace shaderkit
