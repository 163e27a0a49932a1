#pragma once

// Reflection in one call. docs/reflection.md is the manual; reflect/describe_module.hpp has the target for pipelines.

#include <shaderkit/reflect/reflection.hpp>
#include <shaderkit/shaderkit.hpp>

namespace shaderkit {

/// Describes a SPIR-V module as it stands, without optimising it. Resets `scratch`.
SHADERKIT_API result<reflection> reflect(workspace& scratch, std::span<const std::uint32_t> spirv,
                                         const read_options& settings = {});

/// Merges a pipeline's modules, in any order. Fails if they use one binding as two kinds of descriptor.
SHADERKIT_API result<pipeline_layout> merge_reflections(std::span<const reflection> modules);

} // namespace shaderkit

#ifndef SHADERKIT_PREBUILT
#include <shaderkit/reflect-inl.hpp>
#endif
