#pragma once

#include <shaderkit/support/attributes.hpp>

#include <cstdint>

namespace shaderkit {

/// What a rewrite of float arithmetic may fail to preserve.
enum class float_loss : std::uint8_t {
    none = 0,
    nan = 1 << 0,
    inf = 1 << 1,
    signed_zero = 1 << 2,
    /// A constant is worked out more exactly than a device might: sin(1.0), dot products.
    device_rounding = 1 << 3,
    /// Finite results may change: reassociating, fusing, distributing, reciprocals.
    rounding = 1 << 4,
};
SHADERKIT_BIT_SET(float_loss, std::uint8_t)

enum class float_policy : std::uint8_t { strict, standard, fast };

constexpr float_loss allowed_by(float_policy policy) {
    constexpr float_loss standard =
        float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding;
    if (policy == float_policy::strict) return float_loss::none;
    return policy == float_policy::standard ? standard : standard | float_loss::rounding;
}

} // namespace shaderkit
