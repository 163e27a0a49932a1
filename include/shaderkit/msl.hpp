#pragma once

// SPIR-V to MSL in one call. docs/msl.md is the manual; targets/msl/target.hpp has the target for pipelines.

#include <shaderkit/shaderkit.hpp>
#include <shaderkit/targets/msl/msl_options.hpp>

namespace shaderkit {

/// Optimises a module and prints its first entry point, or the one that `settings` names. Resets `scratch`.
SHADERKIT_API result<text_shader> compile_to_msl(workspace& scratch, std::span<const std::uint32_t> spirv,
                                                 const msl_options& language = {}, const options& settings = {});
SHADERKIT_API result<text_shader> compile_to_msl(workspace& scratch, text_form input, const msl_options& language = {},
                                                 const options& settings = {});

} // namespace shaderkit

#ifndef SHADERKIT_PREBUILT
#include <shaderkit/msl-inl.hpp>
#endif
