#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace shaderkit::test {

using words = std::vector<std::uint32_t>;

struct module_file {
    std::filesystem::path path;
    words code;
};

/// One file, or the .spv files below a folder in name order. Throws if there are none.
std::vector<module_file> load_modules(const std::filesystem::path& file_or_folder);

void save_module(const module_file& module);

} // namespace shaderkit::test
