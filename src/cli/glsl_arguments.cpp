#include "glsl_arguments.hpp"

#include <CLI/CLI.hpp>

#include <charconv>
#include <map>

namespace shaderkit::cli {
namespace {

/// The numbers in `text`, if it is `pattern` with a number for each N.
std::optional<std::vector<std::uint32_t>> numbers_in(std::string_view text, std::string_view pattern) {
    std::vector<std::uint32_t> numbers;
    for (const char wanted : pattern) {
        std::size_t taken = text.starts_with(wanted);
        if (wanted == 'N') {
            const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), numbers.emplace_back());
            taken = failure == std::errc() ? static_cast<std::size_t>(end - text.data()) : 0;
        }
        if (!taken) return {};
        text.remove_prefix(taken);
    }
    return text.empty() ? std::optional(numbers) : std::nullopt;
}

binding_remap read_remap(const std::string& text) {
    if (const auto n = numbers_in(text, "N.N=N.N")) return {{(*n)[0], (*n)[1]}, {(*n)[2], (*n)[3]}};
    if (const auto n = numbers_in(text, "N.N=N")) return {{(*n)[0], (*n)[1]}, {(*n)[0], (*n)[2]}};
    if (const auto n = numbers_in(text, "push=N")) return {{}, {no_slot, (*n)[0]}};
    throw CLI::ValidationError("--bind", "'" + text + "' is not of the form SET.BINDING=[SET.]BINDING or push=BINDING");
}

framebuffer_fetch read_fetch(const std::string& text) {
    if (const auto n = numbers_in(text, "N=N")) return {(*n)[0], (*n)[1]};
    throw CLI::ValidationError("--fetch", "'" + text + "' is not of the form ATTACHMENT=LOCATION");
}

template <class Choice>
void add_choice(CLI::App& group, const std::string& name, Choice& chosen, const std::map<std::string, Choice>& choices,
                const std::string& help) {
    group
        .add_option_function<std::string>(
            name, [&chosen, choices](const std::string& word) { chosen = choices.at(word); }, help)
        ->check(CLI::IsMember(choices));
}

} // namespace

glsl_arguments::glsl_arguments(CLI::App& subcommand) : group_(subcommand.add_option_group("GLSL")) {
    CLI::App& group = *group_;
    const auto add_repeated = [&](const std::string& name, const std::string& form, const std::string& help,
                                  const std::function<void(std::string)>& take) {
        group.add_option(name, help)->each(take)->take_all()->allow_extra_args(false)->type_name(form);
    };
    group.add_option("--glsl-version", options_.version, "As in #version (default: 450; essl 300; vulkan-glsl 460)")
        ->type_name("N");
    group.add_flag("--webgl", options_.webgl, "Use only the extensions of WebGL 2");
    add_repeated("--bind", "SET.BINDING=[SET.]BINDING", "Move a resource; may be repeated",
                 [&](const std::string& text) { bindings_.push_back(read_remap(text)); });
    add_repeated("--fetch", "ATTACHMENT=LOCATION", "Read an input attachment from a colour output; may be repeated",
                 [&](const std::string& text) { fetches_.push_back(read_fetch(text)); });
    group.add_flag("--flip-y", options_.flip_y, "Negate the position's y");
    add_choice(group, "--depth-range", options_.depth,
               {{"gl", depth_range::to_minus_one_to_one}, {"vulkan", depth_range::to_zero_to_one}},
               "Convert the position's z to this API's range");
    add_choice(group, "--draw-bases", options_.bases,
               {{"built-in", draw_bases::built_in}, {"uniforms", draw_bases::uniforms}, {"zero", draw_bases::zero}},
               "Where the base vertex and instance come from");
    group.add_flag("--flatten-uniform-blocks", options_.flatten_uniform_blocks,
                   "Make each uniform block an array of vectors");
    group.add_flag("--push-constants-as-block", options_.push_constants_as_block,
                   "Make push constants a uniform block");
    group.add_flag("--keep-varying-names", options_.keep_varying_names, "Do not name varyings after their locations");
    group.add_flag("--keep-origin", options_.keep_origin, "Declare gl_FragCoord with an upper-left origin");
    group.add_flag_callback(
        "--no-mediump", [&] { options_.mediump = false; }, "Ignore RelaxedPrecision");
    group.add_flag("--line-directives", options_.line_directives, "Print #line for the original source");
    group.add_flag("--minify", options_.minify, "Print short names and no spare white space");
}

std::optional<glsl_options> glsl_arguments::finish(const std::string& target) {
    const std::map<std::string, glsl_dialect> dialects{
        {"glsl", glsl_dialect::desktop}, {"essl", glsl_dialect::es}, {"vulkan-glsl", glsl_dialect::vulkan}};
    if (!dialects.contains(target)) {
        if (group_->count_all()) throw CLI::ValidationError("-t", "the GLSL options need glsl, essl or vulkan-glsl");
        return {};
    }
    options_.dialect = dialects.at(target);
    options_.bindings = bindings_;
    options_.fetches = fetches_;
    return options_;
}

} // namespace shaderkit::cli
