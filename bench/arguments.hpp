// The benchmark's command line.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace bench {

/// What both optimisers are asked to do.
struct goal {
    bool for_size = false;
    bool strip = false;
    /// spirv-opt always removes unused variables, and at -Os unused members of blocks. This has shaderkit do the same.
    bool strip_unused = false;
};

struct arguments {
    std::vector<std::filesystem::path> sets;
    goal wanted;
    /// The start of the titles of the jobs to run.
    std::string only;
    unsigned repeat = 5;
    bool per_module = false;
    bool ours_only = false;
    bool help = false;
};

extern const char* const usage;

/// Reports a mistake on standard error and returns nothing.
std::optional<arguments> parse_arguments(std::span<char* const> args);

} // namespace bench
