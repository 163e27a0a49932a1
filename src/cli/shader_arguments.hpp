// The flags that say how to make a shader. The subcommands and a cook's manifest share them.
#pragma once

#include "target_arguments.hpp"

#include <shaderkit/link/link_options.hpp>
#include <shaderkit/source.hpp>

namespace shaderkit::cli {

/// It points into the `shader_arguments` that made it.
struct shader_recipe {
    source_options source;
    link_options settings;
    any_target target;
    /// Whether a level or passes were given.
    bool names_optimisation = false;
};

/// The parser writes to it, so it must stay where it is.
class shader_arguments {
public:
    shader_arguments(CLI::App& subcommand, bool links);

    /// After parsing.
    shader_recipe finish();

    /// In CLI11's order, last first. CLI11 cannot tell `-O IN` from `-Os`, so levels become values of a hidden option.
    static std::vector<std::string> for_parser(std::vector<std::string> arguments);

private:
    void add_settings();
    void add_source_flags();

    CLI::App& sub_;
    std::vector<std::string> specs_, pins_;
    std::string format_ = "spirv", level_ = "-O", floats_ = "standard", passes_, entry_;
    bool keeps_locations_ = false;
    std::vector<spec_value> spec_values_;
    std::vector<std::string_view> pin_names_;
    shader_recipe recipe_;
    std::optional<target_arguments> targets_;
};

/// For flags that come from elsewhere than the command line.
result<std::shared_ptr<const shader_recipe>> parse_recipe(const std::vector<std::string>& flags);

} // namespace shaderkit::cli
