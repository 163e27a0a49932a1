#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace shaderkit::test {

using words = std::vector<std::uint32_t>;

/// As SPIR-V packs a string.
inline words packed_string(std::string_view text) {
    words packed(text.size() / 4 + 1);
    for (std::size_t at = 0; at < text.size(); ++at)
        packed[at / 4] |= std::uint32_t{static_cast<unsigned char>(text[at])} << at % 4 * 8;
    return packed;
}

struct module_file {
    std::filesystem::path path;
    words code;
};

/// One file, or the .spv files below a folder in name order. Throws if there are none.
std::vector<module_file> load_modules(const std::filesystem::path& file_or_folder);

/// These throw on failure.
std::vector<std::byte> read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::span<const std::byte> contents);

} // namespace shaderkit::test
