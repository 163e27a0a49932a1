#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <system_error>

namespace shaderkit::cli {

/// Afterwards `file` holds all of `content`, or is as it was.
[[nodiscard]] std::error_code write_whole_file(const std::filesystem::path& file, std::span<const std::byte> content);

} // namespace shaderkit::cli
