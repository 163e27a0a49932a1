#pragma once

// SPIR-V to WGSL in one call. docs/wgsl.md is the manual; targets/wgsl/target.hpp has the target for pipelines.

#include <shaderkit/shaderkit.hpp>
#include <shaderkit/targets/wgsl/wgsl_options.hpp>

namespace shaderkit {

/// Optimises a module and prints its first entry point, or the one that `settings` names. Resets `scratch`.
SHADERKIT_API result<text_shader> compile_to_wgsl(workspace& scratch, std::span<const std::uint32_t> spirv,
                                                  const wgsl_options& language = {}, const options& settings = {});
SHADERKIT_API result<text_shader> compile_to_wgsl(workspace& scratch, text_form input,
                                                  const wgsl_options& language = {}, const options& settings = {});

} // namespace shaderkit

#ifndef SHADERKIT_PREBUILT
#include <shaderkit/wgsl-inl.hpp>
#endif
