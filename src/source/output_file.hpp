#pragma once

#include <shaderkit/result.hpp>

#include <filesystem>
#include <span>

namespace shaderkit::io {

/// How the name of a file starts while it is being written.
inline constexpr std::string_view temporary_prefix = ".shaderkit-";

/// Afterwards `file` holds all of `content`, or is as it was.
result<void> write_whole_file(const std::filesystem::path& file, std::string_view content);

/// Leaves a file that has this content alone, so that nothing is rebuilt on account of it.
result<void> update_file(const std::filesystem::path& file, std::string_view content);

result<void> create_folder(const std::filesystem::path& folder);

} // namespace shaderkit::io
