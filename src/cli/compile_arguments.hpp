// The options that compile, link, specialize and reflect share.
#pragma once

#include "commands.hpp"
#include "target_arguments.hpp"

namespace shaderkit::cli {

/// Owns the text that `options` only points to, so it must stay where it is.
class compile_arguments {
public:
    enum class outputs { none, file_or_folder, folder };

    compile_arguments(CLI::App& subcommand, const std::string& inputs_help, outputs written);

    CLI::App& sub;

    /// Whether a level or passes were given.
    bool names_optimisation() const;
    /// After parsing.
    compile_command finish();

    /// In CLI11's order, last first. CLI11 cannot tell `-O IN` from `-Os`, so levels become values of a hidden option.
    static std::vector<std::string> for_parser(std::span<char*> given);

private:
    void add_outputs();
    void add_settings();

    outputs written_;
    std::vector<std::string> inputs_, specs_;
    std::string output_, format_ = "spirv", level_ = "-O", floats_ = "standard", passes_, entry_;
    std::vector<spec_value> spec_values_;
    compile_command command_;
    std::optional<target_arguments> targets_;
};

} // namespace shaderkit::cli
