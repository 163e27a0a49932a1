// The files that build systems give and take: response files and depfiles.
#pragma once

#include "commands.hpp"

namespace shaderkit::cli {

/// Replaces each `@FILE` before a `--` with the words in that file, and adds the file to `files`.
result<std::vector<std::string>> expand_response_files(std::span<const std::string> arguments,
                                                       std::vector<std::string>& files);

/// Writes the depfile, if one is asked for: one Makefile rule.
exit_status write_depfile(const build_flags& flags, std::span<const std::filesystem::path> outputs,
                          std::vector<std::string> inputs);

} // namespace shaderkit::cli
