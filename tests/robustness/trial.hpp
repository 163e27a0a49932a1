// Takes untrusted input through the whole product. Any step may refuse it with a cause; nothing else may go wrong.
#pragma once

#include <shaderkit/options.hpp>
#include <shaderkit/workspace.hpp>

#include <span>

namespace shaderkit::test {

struct verdict {
    bool is_accepted = false;
    /// The promise that was broken, if any.
    std::string fault;
};

// In each of these, `variation` seeds the choice of options.

/// Optimises, with valid IR all along, and then writes every target. SPIR-V is also linked and reflected.
verdict try_input(workspace& scratch, std::span<const std::uint32_t> input, std::uint64_t variation);
verdict try_input(workspace& scratch, text_form input, std::uint64_t variation);

/// Loads a prepared shader, makes a variant, and takes its stages on as `try_input` does.
verdict try_prepared(workspace& scratch, std::span<const std::byte> saved, std::uint64_t variation);

} // namespace shaderkit::test
