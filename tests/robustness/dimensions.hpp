// Valid shaders that grow in one direction each, for the scaling benchmark and the tests of stack and memory.
#pragma once

#include "shader_sketch.hpp"

namespace shaderkit::test {

struct dimension {
    std::string_view name;
    /// At least ten times what real shaders have, or else as far as a limit lets it go.
    std::uint32_t largest;
    void (*write)(shader_sketch&, std::uint32_t size);

    words module(std::uint32_t size, spv::execution_model stage = spv::execution_model::fragment) const;
};

std::span<const dimension> dimensions();

/// Throws if there is none.
const dimension& dimension_named(std::string_view name);

} // namespace shaderkit::test
