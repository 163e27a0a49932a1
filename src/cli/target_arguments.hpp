// The flags that belong to one target, or to all that are text.
#pragma once

#include "flag_group.hpp"

#include <shaderkit/translate.hpp>

namespace shaderkit::cli {

void add_flags(flag_group& group, glsl_options& language);
void add_flags(flag_group& group, hlsl_options& language);
void add_flags(flag_group& group, msl_options& language);
void add_flags(flag_group& group, wgsl_options& language);

/// The parser writes to it, so it must stay where it is.
class target_arguments {
public:
    explicit target_arguments(CLI::App& subcommand);
    target_arguments(const target_arguments&) = delete;
    target_arguments& operator=(const target_arguments&) = delete;

    /// What `-t` takes.
    static std::vector<std::string> names();

    /// After parsing. Flags of any other target are a usage error.
    any_target finish(const std::string& name) const;

private:
    template <class Language>
    Language with_shared(Language language) const;

    text_options shared_;
    glsl_options glsl_;
    hlsl_options hlsl_;
    msl_options msl_;
    wgsl_options wgsl_;
    flag_group shared_group_, glsl_group_, hlsl_group_, msl_group_, wgsl_group_;
};

} // namespace shaderkit::cli
