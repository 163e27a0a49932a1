#pragma once

// Links the stages of one pipeline in one call. docs/linking.md has the rules; link/link_modules.hpp works on IR.

#include <shaderkit/link/link_options.hpp>
#include <shaderkit/shaderkit.hpp>

namespace shaderkit {

struct link_stage {
    std::span<const std::uint32_t> spirv;
    /// Picks one of the module's entry points, in place of `options::entry`.
    std::string_view entry = {};
};

struct linked_pipeline {
    /// Each stage's SPIR-V, in the order given.
    std::vector<std::vector<std::uint32_t>> stages;
    link_savings saved;
};

/// Compiles the stages, given in any order, and optimises the interfaces between them. A name in `specs` need only
/// exist in one stage. Resets `scratch`.
SHADERKIT_API result<linked_pipeline> link(workspace& scratch, std::span<const link_stage> stages,
                                           const link_options& settings = {});

} // namespace shaderkit

#ifndef SHADERKIT_PREBUILT
#include <shaderkit/link-inl.hpp>
#endif
