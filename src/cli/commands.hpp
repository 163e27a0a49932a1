// What each subcommand is asked to do, apart from how that is spelled on the command line.
#pragma once

#include <shaderkit/translate.hpp>

#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

namespace shaderkit::cli {

enum class exit_status { success = 0, failed_input = 1, usage = 2 };

struct compile_command {
    std::vector<std::filesystem::path> inputs;
    std::filesystem::path output;
    bool output_is_folder = false;
    any_target target;
    options settings;
    /// 0 is one for each core.
    unsigned threads = 0;
    bool report = false;
};

struct specialize_command {
    /// Its one input is the uber-shader, and its output a folder.
    compile_command shader;
    /// Either may be empty.
    std::filesystem::path variants, save_as;
};

struct stats_command {
    std::filesystem::path before, after;
};

exit_status run(const compile_command& command);
exit_status run(const specialize_command& command);
exit_status run(const stats_command& command);

inline void print_error(const std::filesystem::path& file, const std::string& cause) {
    std::fprintf(stderr, "%s: error: %s\n", file.string().c_str(), cause.c_str());
}

inline exit_status fail_input(const std::filesystem::path& file, const std::string& cause) {
    print_error(file, cause);
    return exit_status::failed_input;
}

} // namespace shaderkit::cli
