// When two results count as the same.
#pragma once

#include "scalar.hpp"

#include <cmath>

namespace harness {

struct tolerance {
    double relative;
    double absolute;
};

inline constexpr tolerance float_tolerance{2e-5, 1e-6};
inline constexpr tolerance half_tolerance{0x1p-9, 0x1p-14}; ///< Two to four units in the last place.

/// Integers must be identical, and normalised texels within one step. Floats may differ by the tolerance and `slack`,
/// and in the sign of zero. An optimiser may turn a NaN or an infinity into anything (x * 0), but not the reverse.
inline bool agrees(scalar type, std::uint64_t before, std::uint64_t after, double slack) {
    if (before == after || std::isinf(slack)) return true;
    const double expected = decode(type, before), error = std::abs(decode(type, after) - expected);
    if (type.kind == scalar_kind::unorm || type.kind == scalar_kind::snorm) return error <= 1 + slack;
    if (type.kind != scalar_kind::real) return false;
    const tolerance allowed = type.bytes == 2 ? half_tolerance : float_tolerance;
    return !std::isfinite(expected) || error <= allowed.relative * std::abs(expected) + allowed.absolute + slack;
}

} // namespace harness
