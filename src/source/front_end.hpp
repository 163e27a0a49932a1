// The seam between shaderkit and glslang. One of two files implements it, as the build has glslang or not.
#pragma once

#include "source_files.hpp"

namespace shaderkit::source {

struct front_end_output {
    /// Empty on failure.
    std::vector<std::uint32_t> spirv;
    /// As glslang words it.
    std::string log;
};

/// Empty without glslang.
std::string front_end_version();

// `settings` name their stage, language and environment and give each macro a value, and `files` holds the main file.
front_end_output run_front_end(source_files& files, const source_options& settings);
std::optional<std::string> run_preprocessor(source_files& files, const source_options& settings);

} // namespace shaderkit::source
