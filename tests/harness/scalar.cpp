#include "scalar.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <sstream>

namespace harness {
namespace {

static_assert(std::endian::native == std::endian::little, "load and store copy the low bytes");

/// Truncates, and flushes what is too small to zero: seeded values need no better.
std::uint64_t encode_half(double value) {
    const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(value));
    const std::uint32_t sign = bits >> 16 & 0x8000, exponent = bits >> 23 & 0xff;
    if (exponent <= 112) return sign;
    return sign | std::min(exponent - 112, 30U) << 10 | (bits >> 13 & 0x3ff);
}

double decode_half(std::uint64_t bits) {
    const auto exponent = static_cast<int>(bits >> 10 & 31);
    const auto fraction = static_cast<double>(bits & 0x3ff);
    double size = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 1024, exponent - 25);
    if (exponent == 31) size = fraction == 0 ? HUGE_VAL : std::numeric_limits<double>::quiet_NaN();
    return bits & 0x8000 ? -size : size;
}

std::uint64_t all_ones(scalar type) { return ~std::uint64_t{0} >> (64 - 8 * type.bytes); }

std::int64_t sign_extend(scalar type, std::uint64_t bits) {
    const int spare = 64 - 8 * type.bytes;
    return static_cast<std::int64_t>(bits << spare) >> spare;
}

} // namespace

std::uint64_t encode(scalar type, double value) {
    if (type.kind == scalar_kind::real) {
        if (type.bytes == 2) return encode_half(value);
        if (type.bytes == 4) return std::bit_cast<std::uint32_t>(static_cast<float>(value));
        return std::bit_cast<std::uint64_t>(value);
    }
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(value)) & all_ones(type);
}

double decode(scalar type, std::uint64_t bits) {
    switch (type.kind) {
    case scalar_kind::real:
        if (type.bytes == 2) return decode_half(bits);
        if (type.bytes == 4) return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
        return std::bit_cast<double>(bits);
    case scalar_kind::sint:
    case scalar_kind::snorm: return static_cast<double>(sign_extend(type, bits));
    default: return static_cast<double>(bits);
    }
}

std::string to_text(scalar type, std::uint64_t bits) {
    std::ostringstream text;
    text.precision(10);
    text << decode(type, bits) << " (0x" << std::hex << bits << ')';
    return text.str();
}

std::uint64_t load(std::span<const std::uint8_t> memory, std::uint32_t offset, scalar type) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, memory.data() + offset, type.bytes);
    return bits;
}

void store(std::span<std::uint8_t> memory, std::uint32_t offset, scalar type, std::uint64_t bits) {
    std::memcpy(memory.data() + offset, &bits, type.bytes);
}

} // namespace harness
