// The command line's grammar. docs/command-line.md describes it.
#include "compile_arguments.hpp"
#include "link_command.hpp"
#include "reflect_command.hpp"

#include <shaderkit/version.hpp>

#include <CLI/CLI.hpp>

namespace shaderkit::cli {
namespace {

using outputs = compile_arguments::outputs;

exit_status run_tool(std::span<char*> arguments) {
    CLI::App app("A fast shader compiler for SPIR-V.", "shaderkit");
    app.set_version_flag("--version", std::string("shaderkit ").append(version));
    app.require_subcommand(0, 1);

    compile_arguments compiling(*app.add_subcommand("compile", "Optimise or translate SPIR-V modules"),
                                "SPIR-V modules, or the IR's text form if named *.ir", outputs::file_or_folder);

    compile_arguments linking(*app.add_subcommand("link", "Optimise the stages of a pipeline together"),
                              "The stages, in any order", outputs::folder);
    link_command link;
    linking.sub.add_flag("--separable", link.separable, "Keep the interfaces at both ends as declared");
    linking.sub.add_option("--pin", link.pins, "Keep this input or output as declared; may be repeated")
        ->allow_extra_args(false)
        ->take_all()
        ->type_name("NAME");

    compile_arguments specializing(*app.add_subcommand("specialize", "Make variants of an uber-shader"),
                                   "One SPIR-V module, or a prepared shader if named *.skps", outputs::folder);
    std::string variants, save_as;
    specializing.sub.add_option("--variants", variants, R"(JSON: {"name": {"ID or NAME": value, ...}, ...})")
        ->needs(specializing.sub.get_option("-o")->required(false))
        ->type_name("FILE");
    specializing.sub.add_option("--save", save_as, "Write the prepared shader, for a game to load")->type_name("FILE");

    compile_arguments reflecting(*app.add_subcommand("reflect", "Describe modules' interfaces as JSON"),
                                 "A module, or the stages of a pipeline", outputs::none);

    std::string before, after;
    CLI::App* const stats = app.add_subcommand("stats", "Compare the sizes of two folders of SPIR-V modules");
    stats->add_option("BEFORE", before, "A folder of .spv files")->required()->type_name("DIR");
    stats->add_option("AFTER", after, "A folder with files of the same names")->required()->type_name("DIR");

    try {
        app.parse(compile_arguments::for_parser(arguments));
        if (compiling.sub.parsed()) return run(compiling.finish());
        if (reflecting.sub.parsed()) return run(reflect_command{reflecting.finish(), reflecting.names_optimisation()});
        if (stats->parsed()) return run(stats_command{before, after});
        if (linking.sub.parsed()) {
            link.stages = linking.finish();
            return run(link);
        }
        if (!specializing.sub.parsed()) throw CLI::RequiredError("A subcommand");
        const specialize_command command{specializing.finish(), variants, save_as};
        if (command.shader.inputs.size() > 1) throw CLI::ValidationError("IN", "specialize takes one module");
        if (variants.empty() && save_as.empty()) throw CLI::RequiredError("--variants or --save");
        return run(command);
    } catch (const CLI::ParseError& failure) {
        return app.exit(failure) == 0 ? exit_status::success : exit_status::usage;
    }
}

} // namespace
} // namespace shaderkit::cli

int main(int argc, char** argv) { return static_cast<int>(shaderkit::cli::run_tool({argv + 1, argv + argc})); }
