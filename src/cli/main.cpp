// The command line's grammar. docs/command-line.md describes it.
#include "commands.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <map>

namespace shaderkit::cli {
namespace {

const std::map<std::string, target> targets{{"spirv", target::spirv}, {"ir", target::ir}};
const std::map<std::string, opt_level> levels{
    {"-O0", opt_level::none}, {"-O", opt_level::speed}, {"-Os", opt_level::size}};
const std::map<std::string, float_policy> float_policies{
    {"strict", float_policy::strict}, {"standard", float_policy::standard}, {"fast", float_policy::fast}};

/// Owns the text that `options` only points to.
struct compile_arguments {
    std::vector<std::string> inputs, specs;
    std::string output, format = "spirv", level = "-O", floats = "standard", passes, entry;
    std::vector<spec_value> spec_values;
    compile_command command;
};

std::string check_passes(const std::string& list) {
    const std::vector<std::string_view> known = pass_names();
    for (const std::string& name : CLI::detail::split(list + ',', ','))
        if (std::find(known.begin(), known.end(), name) == known.end())
            return "there is no pass named '" + name + "'; the passes are " + CLI::detail::join(known, ", ");
    return {};
}

std::string check_spec(const std::string& spec) {
    const std::size_t equals = spec.find('=');
    if (equals != std::string::npos && equals != 0 && equals + 1 != spec.size()) return {};
    return "'" + spec + "' is not of the form ID=VALUE or NAME=VALUE";
}

std::string check_not_empty(const std::string& text) { return text.empty() ? "it cannot be empty" : ""; }

CLI::App* add_compile(CLI::App& app, compile_arguments& given) {
    options& settings = given.command.settings;
    CLI::App* const sub = app.add_subcommand("compile", "Optimise SPIR-V modules");
    sub->option_defaults()->take_last();
    sub->add_option("IN", given.inputs, "SPIR-V modules, or the IR's text form if named *.ir")
        ->required()
        ->take_all()
        ->type_name("FILE");
    sub->add_option("-o", given.output, "The output file, or a folder for outputs named after their inputs")
        ->required()
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw)
        ->check(check_not_empty)
        ->type_name("FILE|DIR/");
    sub->add_option("-t", given.format, "The target (default: spirv)")
        ->check(CLI::IsMember(targets))
        ->type_name("TARGET");
    sub->add_option("--level", given.level)->check(CLI::IsMember(levels))->group("");
    sub->add_option("--float", given.floats, "What may change in float arithmetic (default: standard)")
        ->check(CLI::IsMember(float_policies))
        ->type_name("POLICY");
    sub->add_option("--passes", given.passes, "Run these passes in place of the level's")
        ->check(check_passes)
        ->type_name("A,B,...");
    sub->add_option("--entry", given.entry, "Keep only the entry points of this name")
        ->check(check_not_empty)
        ->type_name("NAME");
    sub->add_option("--spec", given.specs, "Fix a specialisation constant; may be repeated")
        ->allow_extra_args(false)
        ->take_all()
        ->check(check_spec)
        ->type_name("ID|NAME=VALUE");
    sub->add_flag("--freeze", settings.freeze, "Fix the other specialisation constants at their defaults");
    sub->add_flag("--strip", settings.strip, "Drop names, source text and line locations");
    sub->add_flag("--strip-unused", settings.strip_unused, "Drop unused bindings, inputs, outputs and constants");
    sub->add_option("-j", given.command.threads, "Compile N files at a time (default: one for each core)")
        ->check(CLI::Range(1, 1024).description(""))
        ->type_name("N");
    sub->add_flag("--report", given.command.report, "Print each input's size before and after, and its compile time");
    sub->footer("Levels:\n"
                "  -O0                         Only read and write\n"
                "  -O                          Optimise for speed (default)\n"
                "  -Os                         Optimise for size\n\n"
                "Passes:\n  " +
                CLI::detail::join(pass_names(), ", "));
    return sub;
}

void finish(compile_arguments& given) {
    compile_command& command = given.command;
    command.inputs.assign(given.inputs.begin(), given.inputs.end());
    command.output = given.output;
    std::error_code absent;
    command.output_is_folder = !command.output.has_filename() || is_directory(command.output, absent);
    if (command.inputs.size() > 1 && !command.output_is_folder)
        throw CLI::ValidationError("-o", "several inputs need a folder: write '" + given.output + "/'");
    command.format = targets.at(given.format);
    for (const std::string_view spec : given.specs)
        given.spec_values.push_back({spec.substr(0, spec.find('=')), spec.substr(spec.find('=') + 1)});
    command.settings.specs = given.spec_values;
    command.settings.level = levels.at(given.level);
    command.settings.floats = float_policies.at(given.floats);
    command.settings.passes = given.passes;
    command.settings.entry = given.entry;
}

/// In CLI11's order, last first. CLI11 cannot tell `-O IN` from `-Os`, so levels become values of a hidden option.
std::vector<std::string> arguments_for_parser(std::span<char*> given) {
    std::vector<std::string> arguments(given.begin(), given.end());
    std::for_each(arguments.begin(), std::find(arguments.begin(), arguments.end(), "--"), [](std::string& each) {
        if (!each.starts_with("-O")) return;
        if (!levels.contains(each)) throw CLI::ValidationError(each, "the levels are -O0, -O and -Os");
        each.insert(0, "--level=");
    });
    std::reverse(arguments.begin(), arguments.end());
    return arguments;
}

exit_status run_tool(std::span<char*> arguments) {
    CLI::App app("A fast SPIR-V optimiser.", "shaderkit");
    app.set_version_flag("--version", "shaderkit " SHADERKIT_VERSION);
    app.require_subcommand(0, 1);

    compile_arguments compiling;
    const CLI::App* const compile = add_compile(app, compiling);

    std::string before, after;
    CLI::App* const stats = app.add_subcommand("stats", "Compare the sizes of two folders of SPIR-V modules");
    stats->add_option("BEFORE", before, "A folder of .spv files")->required()->type_name("DIR");
    stats->add_option("AFTER", after, "A folder with files of the same names")->required()->type_name("DIR");

    try {
        app.parse(arguments_for_parser(arguments));
        if (compile->parsed()) finish(compiling);
        if (app.get_subcommands().empty()) throw CLI::RequiredError("A subcommand, compile or stats,");
    } catch (const CLI::ParseError& failure) {
        return app.exit(failure) == 0 ? exit_status::success : exit_status::usage;
    }
    return compile->parsed() ? run(compiling.command) : run(stats_command{before, after});
}

} // namespace
} // namespace shaderkit::cli

int main(int argc, char** argv) { return static_cast<int>(shaderkit::cli::run_tool({argv + 1, argv + argc})); }
