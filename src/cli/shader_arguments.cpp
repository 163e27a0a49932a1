#include "shader_arguments.hpp"

#include "../source/loading.hpp"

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

macro_definition read_macro(const std::string& given) {
    const std::size_t equals = given.find('=');
    macro_definition macro{given.substr(0, equals)};
    if (equals != std::string::npos) macro.value = given.substr(equals + 1);
    if (const std::string cause = source::check_macro(macro); !cause.empty()) refuse_flag("-D", cause);
    return macro;
}

void read_shift(const std::string& given, register_shifts& shifts) {
    const std::pair<const char*, std::uint32_t*> classes[] = {
        {"b=N", &shifts.b}, {"t=N", &shifts.t}, {"s=N", &shifts.s}, {"u=N", &shifts.u}};
    for (const auto& [form, shift] : classes) {
        const auto numbers = numbers_in(given, form);
        if (!numbers) continue;
        *shift = numbers->front();
        return;
    }
    refuse_flag("--shift-registers", "'" + given + "' is not of the form b=N, t=N, s=N or u=N");
}

} // namespace

shader_arguments::shader_arguments(CLI::App& subcommand, bool links) : sub_(subcommand) {
    sub_.option_defaults()->take_last();
    add_settings();
    if (links) {
        sub_.add_flag("--separable", recipe_.settings.separable, "Keep the interfaces at both ends as declared");
        sub_.add_flag("--no-pack", keeps_locations_,
                      "Let no varyings share a location (default for older GLSL and ES)");
        sub_.add_option("--pin", pins_, "Keep this input or output as declared; may be repeated")
            ->allow_extra_args(false)
            ->take_all()
            ->type_name("NAME");
    }
    add_source_flags();
    targets_.emplace(sub_);
}

void shader_arguments::add_settings() {
    sub_.add_option("-t", format_, "The target (default: spirv)")
        ->check(CLI::IsMember(target_arguments::names()))
        ->type_name("TARGET");
    sub_.add_option("--level", level_)->check(CLI::IsMember(levels))->group("");
    sub_.add_option("--float", floats_, "What may change in float arithmetic (default: standard)")
        ->check(CLI::IsMember(float_policies))
        ->type_name("POLICY");
    sub_.add_option("--passes", passes_, "Run these passes in place of the level's")
        ->check(check_passes)
        ->type_name("A,B,...");
    sub_.add_option("--entry", entry_, "Keep only the entry points of this name; HLSL's entry function")
        ->check(check_not_empty)
        ->type_name("NAME");
    sub_.add_option("--spec", specs_, "Fix a specialisation constant or uniform member; may be repeated")
        ->allow_extra_args(false)
        ->take_all()
        ->check(check_spec)
        ->type_name("ID|NAME=VALUE");
    sub_.add_flag("--freeze", recipe_.settings.freeze, "Fix the other specialisation constants at their defaults");
    sub_.add_flag("--strip", recipe_.settings.strip, "Drop names, source text and line locations");
    sub_.add_flag("--strip-unused", recipe_.settings.strip_unused,
                  "Drop unused bindings, inputs, outputs and constants");
    sub_.footer("Levels:\n"
                "  -O0                         Only read and write\n"
                "  -O                          Optimise for speed (default)\n"
                "  -Os                         Optimise for size\n\n"
                "Passes:\n  " +
                CLI::detail::join(pass_names(), ", "));
}

void shader_arguments::add_source_flags() {
    source_options& source = recipe_.source;
    flag_group group(sub_, "GLSL and HLSL input");
    group.add_value("-D", "NAME[=VALUE]", "Define a macro; may be repeated",
                    [&source](const std::string& given) { source.defines.push_back(read_macro(given)); });
    group.add_value("-I", "DIR", "Look for includes here; may be repeated",
                    [&source](const std::string& given) { source.include_folders.push_back(given); });
    group.add_value("--stage", "STAGE", "Such as frag or fragment (default: from the file's name)",
                    [&source](const std::string& given) {
                        source.stage = source::stage_named(given);
                        if (source.stage != stage_mask::none) return;
                        refuse_flag("--stage", "the stages are " + CLI::detail::join(source::stage_extensions, ", "));
                    });
    group.add_choice("-x", source.language, {{"glsl", source_language::glsl}, {"hlsl", source_language::hlsl}},
                     "The source's language (default: from the file's name)");
    group.add_choice("--target-env", source.environment,
                     {{"vulkan1.0", source_environment::vulkan_1_0},
                      {"vulkan1.1", source_environment::vulkan_1_1},
                      {"vulkan1.2", source_environment::vulkan_1_2},
                      {"vulkan1.3", source_environment::vulkan_1_3},
                      {"opengl", source_environment::opengl}},
                     "The API that the source is written for (default: the oldest Vulkan with its stage)");
    group.add_switch("-g", source.debug_info, "Keep the source text and line locations");
    group.add_switch("--auto-bind", source.auto_bind, "Number the bindings and locations that the source leaves open");
    group.add_value("--shift-registers", "b|t|s|u=N", "Add N to the bindings of a class of HLSL registers",
                    [&source](const std::string& given) { read_shift(given, source.shifts); });
}

shader_recipe shader_arguments::finish() {
    recipe_.target = targets_->finish(format_);
    for (const std::string_view spec : specs_)
        spec_values_.push_back({spec.substr(0, spec.find('=')), spec.substr(spec.find('=') + 1)});
    pin_names_.assign(pins_.begin(), pins_.end());
    recipe_.settings.specs = spec_values_;
    recipe_.settings.packs = !keeps_locations_ && takes_packed_varyings(recipe_.target);
    recipe_.settings.pins = pin_names_;
    recipe_.settings.level = levels.at(level_);
    recipe_.settings.floats = float_policies.at(floats_);
    recipe_.settings.passes = passes_;
    recipe_.settings.entry = entry_;
    recipe_.source.entry = entry_;
    recipe_.names_optimisation = sub_.count("--level") || sub_.count("--passes");
    return recipe_;
}

std::vector<std::string> shader_arguments::for_parser(std::vector<std::string> arguments) {
    std::for_each(arguments.begin(), std::find(arguments.begin(), arguments.end(), "--"), [](std::string& each) {
        if (!each.starts_with("-O")) return;
        if (!levels.contains(each)) throw CLI::ValidationError(each, "the levels are -O0, -O and -Os");
        each.insert(0, "--level=");
    });
    std::reverse(arguments.begin(), arguments.end());
    return arguments;
}

result<std::shared_ptr<const shader_recipe>> parse_recipe(const std::vector<std::string>& flags) {
    struct parsed_flags {
        CLI::App parser;
        std::optional<shader_arguments> arguments;
        shader_recipe recipe;
    };
    const auto parsed = std::make_shared<parsed_flags>();
    parsed->parser.set_help_flag();
    parsed->arguments.emplace(parsed->parser, true);
    try {
        parsed->parser.parse(shader_arguments::for_parser(flags));
        parsed->recipe = parsed->arguments->finish();
    } catch (const CLI::ParseError& failure) {
        return error(error_code::invalid_option, failure.what());
    }
    return std::shared_ptr<const shader_recipe>(parsed, &parsed->recipe);
}

} // namespace shaderkit::cli
