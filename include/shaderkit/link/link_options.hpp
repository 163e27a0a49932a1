#pragma once

#include <shaderkit/options.hpp>

namespace shaderkit {

struct link_options : options {
    /// Other programs come before or after these stages, so the interfaces at both ends stay as declared.
    bool separable = false;
    /// Stage inputs and outputs that stay as declared, by the name of the variable, its block or a member.
    std::span<const std::string_view> pins;
    /// Lets varyings share locations. Without it, what is left of each stays where it was declared.
    bool packs = true;
};

struct before_and_after {
    std::uint32_t before = 0, after = 0;
};

/// Summed over the stages, or over the interfaces that were linked.
struct link_savings {
    /// Of the IR; `before` is what compiling each stage alone leaves.
    before_and_after instructions;
    before_and_after locations;
    /// Components that were read, and that the reading stage now has as a constant or takes from an equal one.
    std::uint32_t constants = 0, duplicates = 0;
};

} // namespace shaderkit
