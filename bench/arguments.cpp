#include "arguments.hpp"

#include <charconv>
#include <cstdio>
#include <string_view>

namespace bench {

const char* const usage = R"(usage: shaderkit_bench [OPTION]... SET...

Times shaderkit beside spirv-opt. A SET is a folder, searched for .spv files, or one such file.

  -Os           compare the size pipelines instead of -O
  --strip       have both drop debug information
  --strip-unused
                have shaderkit drop the unused parts of the interface, as spirv-opt does
  --repeat N    rounds over each set; a module's fastest counts (default 5)
  --per-module  also print a line for each module
  --only TEXT   of the text targets' jobs, those that start so: hlsl, "glsl print"
  --ours-only   run only shaderkit, for a profiler or debugger

Exit status: 0, 1 if shaderkit alone fails on a module, 2 for usage or an unreadable set.
)";

namespace {

bool parse_positive(std::string_view text, unsigned& out) {
    const char* const end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), end, out);
    return parsed.ec == std::errc{} && parsed.ptr == end && out > 0;
}

} // namespace

std::optional<arguments> parse_arguments(std::span<char* const> args) {
    arguments parsed;
    for (std::size_t i = 0; i < args.size(); ++i) {
        const std::string_view arg = args[i];
        if (arg == "-O" || arg == "-Os") {
            parsed.wanted.for_size = arg == "-Os";
        } else if (arg == "--strip") {
            parsed.wanted.strip = true;
        } else if (arg == "--strip-unused") {
            parsed.wanted.strip_unused = true;
        } else if (arg == "--per-module") {
            parsed.per_module = true;
        } else if (arg == "--ours-only") {
            parsed.ours_only = true;
        } else if (arg == "-h" || arg == "--help") {
            parsed.help = true;
        } else if (arg == "--only" && i + 1 < args.size()) {
            parsed.only = args[++i];
        } else if (arg == "--repeat") {
            if (++i == args.size() || !parse_positive(args[i], parsed.repeat)) {
                std::fputs("--repeat needs a positive whole number\n", stderr);
                return std::nullopt;
            }
        } else if (arg.starts_with('-')) {
            std::fprintf(stderr, "unknown option %s; try --help\n", args[i]);
            return std::nullopt;
        } else {
            parsed.sets.emplace_back(arg);
        }
    }
    if (parsed.sets.empty() && !parsed.help) {
        std::fputs(usage, stderr);
        return std::nullopt;
    }
    return parsed;
}

} // namespace bench
