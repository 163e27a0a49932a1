// The options of `-t glsl`, `-t essl` and `-t vulkan-glsl`. docs/glsl.md describes them.
#pragma once

#include <shaderkit/targets/glsl/glsl_options.hpp>

#include <optional>

namespace CLI {
class App;
}

namespace shaderkit::cli {

/// Owns what `glsl_options` only points to, so it must stay where it is.
class glsl_arguments {
public:
    explicit glsl_arguments(CLI::App& subcommand);
    glsl_arguments(const glsl_arguments&) = delete;
    glsl_arguments& operator=(const glsl_arguments&) = delete;

    /// After parsing. None for any other target, which then must not have been given these options.
    std::optional<glsl_options> finish(const std::string& target);

private:
    CLI::App* group_;
    glsl_options options_;
    std::vector<binding_remap> bindings_;
    std::vector<framebuffer_fetch> fetches_;
};

} // namespace shaderkit::cli
