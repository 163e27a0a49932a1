#pragma once

#include <shaderkit/ir/float_policy.hpp>

#include <span>
#include <string_view>

namespace shaderkit {

enum class opt_level : std::uint8_t { none, speed, size };

/// Fixes one specialisation constant.
struct spec_value {
    std::string_view constant; ///< Its id in decimal, or its name.
    std::string_view value;    ///< "true", "-3", "0x10", "0.5": read as the constant's type.
};

/// What to take from the input. Nothing here is owned: it need only outlive the call.
struct read_options {
    /// Drops names, source text and line locations.
    bool strip = false;
    /// Keeps only the entry points of this name; empty keeps all.
    std::string_view entry;
    std::span<const spec_value> specs;
    /// Fixes the specialisation constants that `specs` leaves open at their defaults.
    bool freeze = false;
};

struct options : read_options {
    opt_level level = opt_level::speed;
    float_policy floats = float_policy::standard;
    /// Also removes the bindings, stage inputs and outputs and specialisation constants that no code uses.
    bool strip_unused = false;
    /// Pass names, separated by commas, to run in place of the level's pipeline.
    std::string_view passes;
};

} // namespace shaderkit
