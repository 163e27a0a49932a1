#pragma once

// SPIR-V to GLSL in one call. docs/glsl.md is the manual; targets/glsl/target.hpp has the target for pipelines.

#include <shaderkit/shaderkit.hpp>
#include <shaderkit/targets/glsl/glsl_options.hpp>

namespace shaderkit {

/// Optimises a module and prints its first entry point, or the one that `settings` names. Resets `scratch`.
SHADERKIT_API result<text_shader> compile_to_glsl(workspace& scratch, std::span<const std::uint32_t> spirv,
                                                  const glsl_options& language = {}, const options& settings = {});
SHADERKIT_API result<text_shader> compile_to_glsl(workspace& scratch, text_form input,
                                                  const glsl_options& language = {}, const options& settings = {});

} // namespace shaderkit

#ifndef SHADERKIT_PREBUILT
#include <shaderkit/glsl-inl.hpp>
#endif
