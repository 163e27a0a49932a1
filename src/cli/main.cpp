// The command line's grammar. docs/command-line.md describes it.
#include "build_files.hpp"

#include "../cook/cpp_header.hpp"

#include <shaderkit/version.hpp>

#include <CLI/CLI.hpp>

namespace shaderkit::cli {
namespace {

/// Declares a subcommand's flags, and gives what runs it once they are parsed.
using runner = std::function<exit_status(const std::vector<std::string>& response_files)>;

CLI::Option* add_path(CLI::App& sub, const std::string& name, std::filesystem::path& path, const std::string& form,
                      const std::string& help) {
    return sub
        .add_option_function<std::string>(
            name, [&path](const std::string& given) { path = io::path_of(given); }, help)
        ->check([](const std::string& given) { return given.empty() ? "it cannot be empty" : ""; })
        ->type_name(form);
}

void add_build_flags(CLI::App& sub, build_flags& flags, bool may_write_one_file) {
    add_path(sub, "-o", flags.output, may_write_one_file ? "FILE|DIR/" : "DIR/",
             may_write_one_file ? "The output file, or a folder for outputs named after their inputs"
                                : "The folder for the outputs")
        ->required()
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    sub.option_defaults()->take_last();
    sub.add_option("-j", flags.threads, "Make N outputs at a time (default: one for each core)")
        ->check(CLI::Range(1, 1024).description(""))
        ->type_name("N");
    sub.add_flag("--report", flags.report, "Print what was done, and what it gained or took");
    add_path(sub, "--depfile", flags.depfile, "FILE", "Write the files that were read as a rule for Make or Ninja");
    sub.add_option("--namespace", flags.header_namespace, "The namespace of --header (default: shaders)")
        ->check(cooking::check_namespace)
        ->type_name("NAME");
}

/// The subcommands that take shaders. The parser writes to it, so it must stay where it is.
class shader_subcommand {
public:
    enum class outputs { none, file_or_folder, folder };

    shader_subcommand(CLI::App& sub, const std::string& inputs_help, outputs written, bool links = false)
        : written_(written) {
        sub.add_option("IN", command_.inputs, inputs_help)->required()->take_all()->type_name("FILE");
        if (written != outputs::none) {
            add_build_flags(sub, command_, written == outputs::file_or_folder);
            sub.add_flag("--header", command_.writes_headers, "Write C++ headers, with structs for the blocks");
        }
        arguments_.emplace(sub, links);
    }

    compile_command finish(const std::vector<std::string>& response_files) {
        static_cast<shader_recipe&>(command_) = arguments_->finish();
        command_.other_inputs = response_files;
        command_.strips_last = command_.writes_headers && std::exchange(command_.settings.strip, false);
        std::error_code absent;
        command_.output_is_folder = written_ != outputs::file_or_folder || !command_.output.has_filename() ||
                                    is_directory(command_.output, absent);
        if (command_.inputs.size() > 1 && !command_.output_is_folder)
            refuse_flag("-o", "several inputs need a folder: write '" + io::text_of(command_.output) + "/'");
        return command_;
    }

private:
    outputs written_;
    compile_command command_;
    std::optional<shader_arguments> arguments_;
};

using outputs = shader_subcommand::outputs;

runner declare_compile(CLI::App& sub) {
    const auto given = std::make_shared<shader_subcommand>(
        sub, "SPIR-V modules, GLSL or HLSL source, or the IR's text form if named *.ir", outputs::file_or_folder);
    return [given](const auto& response_files) { return run(given->finish(response_files)); };
}

runner declare_link(CLI::App& sub) {
    const auto given = std::make_shared<shader_subcommand>(sub, "The stages, in any order", outputs::folder, true);
    return [given](const auto& response_files) { return run(link_command{given->finish(response_files)}); };
}

runner declare_reflect(CLI::App& sub) {
    const auto given = std::make_shared<shader_subcommand>(sub, "A shader, or the stages of a pipeline", outputs::none);
    return [given](const auto& response_files) { return run(reflect_command{given->finish(response_files)}); };
}

runner declare_specialize(CLI::App& sub) {
    const auto given =
        std::make_shared<shader_subcommand>(sub, "One shader, or a prepared shader if named *.skps", outputs::folder);
    const auto command = std::make_shared<specialize_command>();
    sub.add_option("--variants", command->variants, R"(JSON: {"name": {"ID or NAME": value, ...}, ...})")
        ->needs(sub.get_option("-o")->required(false))
        ->type_name("FILE");
    sub.add_option("--save", command->save_as, "Write the prepared shader, for a game to load")
        ->excludes("--header")
        ->type_name("FILE");
    return [given, command](const auto& response_files) {
        command->shader = given->finish(response_files);
        if (command->shader.inputs.size() > 1) refuse_flag("IN", "specialize takes one module");
        if (command->variants.empty() && command->save_as.empty()) throw CLI::RequiredError("--variants or --save");
        return run(*command);
    };
}

void read_shard(const std::string& given, cook_options& settings) {
    const auto numbers = numbers_in(given, "N/N");
    if (!numbers || (*numbers)[0] == 0 || (*numbers)[0] > (*numbers)[1])
        refuse_flag("--shard", "'" + given + "' is not of the form I/N, with I from 1 to N");
    settings.shard = (*numbers)[0];
    settings.shards = (*numbers)[1];
}

runner declare_cook(CLI::App& sub) {
    const auto command = std::make_shared<cook_command>();
    cook_options& settings = command->settings;
    sub.add_option("MANIFEST", command->manifest, "JSON: programs, permutations and targets")
        ->required()
        ->type_name("FILE");
    add_build_flags(sub, *command, false);
    add_path(sub, "--header", settings.header, "FILE", "Also write a C++ header with all shaders and their structs");
    sub.add_option_function<std::string>(
           "--shard", [&settings](const std::string& given) { read_shard(given, settings); },
           "Cook only part I of N, counting from 1")
        ->excludes("--header")
        ->type_name("I/N");
    sub.add_flag("--force", settings.force, "Take nothing over from earlier cooks");
    sub.add_option("--depends-on", command->salt_files, "Rebuild everything when this file changes; may be repeated")
        ->allow_extra_args(false)
        ->take_all()
        ->type_name("FILE");
    sub.add_flag("--progress", command->shows_progress, "Show progress even if not on a terminal");
    return [command](const auto& response_files) {
        command->other_inputs = response_files;
        return run(*command);
    };
}

runner declare_stats(CLI::App& sub) {
    const auto command = std::make_shared<stats_command>();
    add_path(sub, "BEFORE", command->before, "DIR", "A folder of .spv files")->required();
    add_path(sub, "AFTER", command->after, "DIR", "A folder with files of the same names")->required();
    return [command](const auto&) { return run(*command); };
}

struct subcommand {
    const char *name, *summary;
    runner (*declare)(CLI::App&);
};

constexpr subcommand subcommands[] = {
    {"compile", "Optimise or translate shaders", declare_compile},
    {"link", "Optimise the stages of a pipeline together", declare_link},
    {"specialize", "Make variants of an uber-shader", declare_specialize},
    {"reflect", "Describe shaders' interfaces as JSON", declare_reflect},
    {"cook", "Build every permutation of a manifest's programs for its targets", declare_cook},
    {"stats", "Compare the sizes of two folders of SPIR-V modules", declare_stats}};

exit_status run_tool(std::span<const std::string> given) {
    std::vector<std::string> response_files;
    const auto arguments = expand_response_files(given, response_files);
    if (!arguments) {
        print_messages(arguments.error().message());
        return exit_status::usage;
    }
    CLI::App app("A fast shader compiler. @FILE stands for the arguments in that file.", "shaderkit");
    app.set_version_flag("--version", std::string("shaderkit ").append(version));
    app.require_subcommand(0, 1);
    std::vector<std::pair<CLI::App*, runner>> declared;
    for (const subcommand& each : subcommands) {
        CLI::App* const sub = app.add_subcommand(each.name, each.summary);
        // Declaring all their flags would take longer than compiling a shader.
        if (std::find(arguments->begin(), arguments->end(), each.name) != arguments->end())
            declared.emplace_back(sub, each.declare(*sub));
    }
    try {
        app.parse(shader_arguments::for_parser(*arguments));
        for (const auto& [sub, run_it] : declared)
            if (sub->parsed()) return run_it(response_files);
        throw CLI::RequiredError("A subcommand");
    } catch (const CLI::ParseError& failure) {
        return app.exit(failure) == 0 ? exit_status::success : exit_status::usage;
    }
}

} // namespace
} // namespace shaderkit::cli

#ifdef _WIN32
int wmain(int argc, wchar_t** argv) {
    std::vector<std::string> arguments;
    for (int i = 1; i < argc; ++i) {
        const std::u8string text = std::filesystem::path(argv[i]).u8string();
        arguments.emplace_back(text.begin(), text.end());
    }
    return static_cast<int>(shaderkit::cli::run_tool(arguments));
}
#else
int main(int argc, char** argv) {
    return static_cast<int>(shaderkit::cli::run_tool(std::vector<std::string>(argv + 1, argv + argc)));
}
#endif
