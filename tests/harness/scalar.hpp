// The scalar types that a shader can find in memory, and their conversion to and from numbers.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace harness {

enum class scalar_kind : std::uint8_t { real, sint, uint, unorm, snorm, address, padding };

struct scalar {
    scalar_kind kind = scalar_kind::uint;
    std::uint8_t bytes = 4;
};

inline constexpr scalar f32{scalar_kind::real, 4};

std::uint64_t encode(scalar type, double value);
double decode(scalar type, std::uint64_t bits);
std::string to_text(scalar type, std::uint64_t bits);

std::uint64_t load(std::span<const std::uint8_t> memory, std::uint32_t offset, scalar type);
void store(std::span<std::uint8_t> memory, std::uint32_t offset, scalar type, std::uint64_t bits);

} // namespace harness
