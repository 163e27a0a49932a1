// Reads the tool's inputs, and says why a file is not one.
#pragma once

#include <shaderkit/result.hpp>

#include <filesystem>
#include <vector>

namespace shaderkit::cli {

/// A whole number of words that starts with the magic number.
result<std::vector<std::uint32_t>> read_spirv_file(const std::filesystem::path& file);

result<std::string> read_text_file(const std::filesystem::path& file);

} // namespace shaderkit::cli
