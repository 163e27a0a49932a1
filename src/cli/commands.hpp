// What each subcommand is asked to do, apart from how that is spelled on the command line.
#pragma once

#include "../source/paths.hpp"
#include "shader_arguments.hpp"

#include <shaderkit/cook.hpp>

#include <cstdio>

namespace shaderkit::cli {

enum class exit_status { success = 0, failed_input = 1, usage = 2 };

/// What all subcommands that write files take.
struct build_flags {
    std::filesystem::path output;
    /// 0 is one for each core.
    unsigned threads = 0;
    bool report = false;
    /// Empty for none.
    std::filesystem::path depfile;
    /// Inputs besides the shaders, such as response files.
    std::vector<std::string> other_inputs;
    std::string header_namespace = "shaders";
};

struct compile_command : shader_recipe, build_flags {
    std::vector<std::string> inputs;
    bool output_is_folder = false;
    /// Each output is a C++ header. Its structs need names, so `strips_last` then stands for `settings.strip`.
    bool writes_headers = false, strips_last = false;
};

struct link_command {
    /// The stages are its inputs, and its output is a folder.
    compile_command stages;
};

struct specialize_command {
    /// Its one input is the uber-shader, and its output a folder.
    compile_command shader;
    /// Either may be empty.
    std::string variants, save_as;
};

struct reflect_command {
    /// It has no output. If it names an optimisation, what is described is the compiled module, not the input.
    compile_command modules;
};

struct cook_command : build_flags {
    std::string manifest;
    /// The rest of its fields follow from the others here.
    cook_options settings;
    /// Files whose change rebuilds everything.
    std::vector<std::string> salt_files;
    bool shows_progress = false;
};

struct stats_command {
    std::filesystem::path before, after;
};

exit_status run(const compile_command& command);
exit_status run(const link_command& command);
exit_status run(const specialize_command& command);
exit_status run(const reflect_command& command);
exit_status run(const cook_command& command);
exit_status run(const stats_command& command);

/// For messages that already name their file. Prints nothing if there are none.
inline void print_messages(const std::string& lines) {
    if (!lines.empty()) std::fprintf(stderr, "%s\n", lines.c_str());
}

inline std::string error_line(const std::string& file, const std::string& cause) { return file + ": error: " + cause; }

inline exit_status fail_input(const std::string& file, const std::string& cause) {
    print_messages(error_line(file, cause));
    return exit_status::failed_input;
}

/// Prints its warnings, or why it failed.
inline result<loaded_shader> load_and_report(const std::string& input, const source_options& settings) {
    result<loaded_shader> loaded = load_shader(input, settings);
    print_messages(loaded ? loaded->warnings : loaded.error().message());
    return loaded;
}

} // namespace shaderkit::cli
