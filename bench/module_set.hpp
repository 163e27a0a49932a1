// Folders of SPIR-V modules, and the size of a module as neither optimiser reports it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace bench {

using word_span = std::span<const std::uint32_t>;

struct module_file {
    std::string name;
    std::vector<std::uint32_t> words; ///< Empty if the file is not a whole number of words.
};

struct module_set {
    std::string name;
    std::vector<module_file> modules;
};

struct module_size {
    std::size_t instructions = 0;
    std::size_t bytes = 0;

    module_size& operator+=(const module_size& other) {
        instructions += other.instructions;
        bytes += other.bytes;
        return *this;
    }
};

/// Reads one file, or the .spv files below a folder in name order. Reports a failure on standard error.
std::optional<module_set> load_set(const std::filesystem::path& path);

/// Counts instructions from the first OpFunction on, leaving out debug instructions.
module_size size_of(word_span module);

} // namespace bench
