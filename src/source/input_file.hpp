// Reads inputs, and says why a file is not one.
#pragma once

#include <shaderkit/result.hpp>

#include <filesystem>
#include <vector>

namespace shaderkit::io {

inline error refusal(std::string cause) { return {error_code::invalid_input, std::move(cause)}; }

/// A regular file of at most `limit` bytes.
result<std::string> read_file(const std::filesystem::path& file, std::size_t limit);
/// As much as a module may have.
result<std::string> read_file(const std::filesystem::path& file);
/// Refuses an empty file too.
result<std::string> read_text_file(const std::filesystem::path& file);

bool is_spirv(std::string_view content);
/// A whole number of words that starts with the magic number.
result<std::vector<std::uint32_t>> spirv_of(std::string_view content);

/// Drops a byte order mark, and ends every line with a line feed alone.
result<std::string> clean_text(std::string content);

} // namespace shaderkit::io
