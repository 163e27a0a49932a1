#pragma once

#include <shaderkit/workspace.hpp>

#include <span>

namespace shaderkit::test {

struct verdict {
    bool is_accepted = false;
    /// The promise that was broken, if any.
    std::string fault;
};

/// Compiles at each level and to text. The input may be refused with a cause; if not, its IR must be valid all along.
/// The bits of `variation` pick the other options.
verdict try_input(workspace& scratch, std::span<const std::uint32_t> input, std::uint64_t variation);

} // namespace shaderkit::test
