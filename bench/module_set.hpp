// Folders of SPIR-V modules.
#pragma once

#include <shaderkit/module_size.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace bench {

using shaderkit::module_size;
using word_span = std::span<const std::uint32_t>;

struct module_file {
    std::string name;
    std::vector<std::uint32_t> words; ///< Empty if the file is not a whole number of words.
};

struct module_set {
    std::string name;
    std::vector<module_file> modules;
};

/// Reads one file, or the .spv files below a folder in name order. Reports a failure on standard error.
std::optional<module_set> load_set(const std::filesystem::path& path);

} // namespace bench
