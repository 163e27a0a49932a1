#pragma once

// SPIR-V to HLSL in one call. docs/hlsl.md is the manual; targets/hlsl/target.hpp has the target for pipelines.

#include <shaderkit/shaderkit.hpp>
#include <shaderkit/targets/hlsl/hlsl_options.hpp>

namespace shaderkit {

/// Optimises a module and prints its first entry point, or the one that `settings` names. Resets `scratch`.
SHADERKIT_API result<text_shader> compile_to_hlsl(workspace& scratch, std::span<const std::uint32_t> spirv,
                                                  const hlsl_options& language = {}, const options& settings = {});
SHADERKIT_API result<text_shader> compile_to_hlsl(workspace& scratch, text_form input,
                                                  const hlsl_options& language = {}, const options& settings = {});

} // namespace shaderkit

#ifndef SHADERKIT_PREBUILT
#include <shaderkit/hlsl-inl.hpp>
#endif
