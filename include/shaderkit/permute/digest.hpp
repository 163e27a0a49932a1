#pragma once

#include <cstdint>

namespace shaderkit {

/// A 128-bit XXH3 hash.
struct digest {
    std::uint64_t low = 0, high = 0;
    bool operator==(const digest&) const = default;
};

} // namespace shaderkit
