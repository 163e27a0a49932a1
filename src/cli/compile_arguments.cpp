#include "compile_arguments.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <map>

namespace shaderkit::cli {
namespace {

const std::map<std::string, opt_level> levels{
    {"-O0", opt_level::none}, {"-O", opt_level::speed}, {"-Os", opt_level::size}};
const std::map<std::string, float_policy> float_policies{
    {"strict", float_policy::strict}, {"standard", float_policy::standard}, {"fast", float_policy::fast}};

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

} // namespace

compile_arguments::compile_arguments(CLI::App& subcommand, const std::string& inputs_help, outputs written)
    : sub(subcommand), written_(written) {
    sub.option_defaults()->take_last();
    sub.add_option("IN", inputs_, inputs_help)->required()->take_all()->type_name("FILE");
    if (written != outputs::none) add_outputs();
    add_settings();
    targets_.emplace(sub);
}

void compile_arguments::add_outputs() {
    const bool is_folder = written_ == outputs::folder;
    sub.add_option("-o", output_,
                   is_folder ? "The folder for the outputs"
                             : "The output file, or a folder for outputs named after their inputs")
        ->required()
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw)
        ->check(check_not_empty)
        ->type_name(is_folder ? "DIR/" : "FILE|DIR/");
    sub.add_option("-j", command_.threads, "Make N outputs at a time (default: one for each core)")
        ->check(CLI::Range(1, 1024).description(""))
        ->type_name("N");
    sub.add_flag("--report", command_.report, "Print the sizes before and after");
}

void compile_arguments::add_settings() {
    sub.add_option("-t", format_, "The target (default: spirv)")
        ->check(CLI::IsMember(target_arguments::names()))
        ->type_name("TARGET");
    sub.add_option("--level", level_)->check(CLI::IsMember(levels))->group("");
    sub.add_option("--float", floats_, "What may change in float arithmetic (default: standard)")
        ->check(CLI::IsMember(float_policies))
        ->type_name("POLICY");
    sub.add_option("--passes", passes_, "Run these passes in place of the level's")
        ->check(check_passes)
        ->type_name("A,B,...");
    sub.add_option("--entry", entry_, "Keep only the entry points of this name")
        ->check(check_not_empty)
        ->type_name("NAME");
    sub.add_option("--spec", specs_, "Fix a specialisation constant or uniform member; may be repeated")
        ->allow_extra_args(false)
        ->take_all()
        ->check(check_spec)
        ->type_name("ID|NAME=VALUE");
    sub.add_flag("--freeze", command_.settings.freeze, "Fix the other specialisation constants at their defaults");
    sub.add_flag("--strip", command_.settings.strip, "Drop names, source text and line locations");
    sub.add_flag("--strip-unused", command_.settings.strip_unused,
                 "Drop unused bindings, inputs, outputs and constants");
    sub.footer("Levels:\n"
               "  -O0                         Only read and write\n"
               "  -O                          Optimise for speed (default)\n"
               "  -Os                         Optimise for size\n\n"
               "Passes:\n  " +
               CLI::detail::join(pass_names(), ", "));
}

bool compile_arguments::names_optimisation() const { return sub.count("--level") || sub.count("--passes"); }

compile_command compile_arguments::finish() {
    command_.inputs.assign(inputs_.begin(), inputs_.end());
    command_.output = output_;
    std::error_code absent;
    command_.output_is_folder =
        written_ != outputs::file_or_folder || !command_.output.has_filename() || is_directory(command_.output, absent);
    if (command_.inputs.size() > 1 && !command_.output_is_folder)
        throw CLI::ValidationError("-o", "several inputs need a folder: write '" + output_ + "/'");
    command_.target = targets_->finish(format_);
    for (const std::string_view spec : specs_)
        spec_values_.push_back({spec.substr(0, spec.find('=')), spec.substr(spec.find('=') + 1)});
    command_.settings.specs = spec_values_;
    command_.settings.level = levels.at(level_);
    command_.settings.floats = float_policies.at(floats_);
    command_.settings.passes = passes_;
    command_.settings.entry = entry_;
    return command_;
}

std::vector<std::string> compile_arguments::for_parser(std::span<char*> given) {
    std::vector<std::string> arguments(given.begin(), given.end());
    std::for_each(arguments.begin(), std::find(arguments.begin(), arguments.end(), "--"), [](std::string& each) {
        if (!each.starts_with("-O")) return;
        if (!levels.contains(each)) throw CLI::ValidationError(each, "the levels are -O0, -O and -Os");
        each.insert(0, "--level=");
    });
    std::reverse(arguments.begin(), arguments.end());
    return arguments;
}

} // namespace shaderkit::cli
