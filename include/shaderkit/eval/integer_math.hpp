#pragma once

#include <shaderkit/support/containers.hpp>

/// Integers of 1 to 64 bits, held in 64.
namespace shaderkit::eval {

using i64 = std::int64_t;

constexpr u64 low_bits(u64 count) { return count >= 64 ? ~u64{0} : (u64{1} << count) - 1; }
constexpr u64 sign_bit(u32 width) { return u64{1} << (width - 1); }
constexpr i64 sign_extend(u64 bits, u64 width) {
    return width ? static_cast<i64>(bits << (64 - width)) >> (64 - width) : 0;
}
constexpr u64 magnitude(i64 number) { return number < 0 ? 0 - static_cast<u64>(number) : static_cast<u64>(number); }

struct double_word {
    u64 high = 0, low = 0;
};

constexpr double_word full_product(u64 a, u64 b) {
    constexpr u64 half = low_bits(32);
    const u64 lowest = (a & half) * (b & half);
    const u64 middle = (a >> 32) * (b & half) + (lowest >> 32);
    const u64 other_middle = (a & half) * (b >> 32) + (middle & half);
    return {(a >> 32) * (b >> 32) + (middle >> 32) + (other_middle >> 32), a * b};
}

constexpr bool bad_division(i64 dividend, i64 divisor, u32 width) {
    return divisor == 0 || (divisor == -1 && dividend == sign_extend(sign_bit(width), width));
}

/// The remainder that has the divisor's sign.
constexpr i64 floored_remainder(i64 dividend, i64 divisor) {
    const i64 rest = dividend % divisor;
    return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

constexpr bool bad_field(u64 offset, u64 count, u32 width) { return offset > width || count > width - offset; }
constexpr u64 field_of(u64 bits, u64 offset, u64 count) { return count ? (bits >> offset) & low_bits(count) : 0; }
constexpr u64 with_field(u64 base, u64 inserted, u64 offset, u64 count) {
    return count ? base ^ ((field_of(base, offset, count) ^ (inserted & low_bits(count))) << offset) : base;
}

constexpr u64 reversed_bits(u64 bits, u32 width) {
    u64 reversed = 0;
    for (u32 i = 0; i < width; ++i) reversed = reversed << 1 | (bits >> i & 1);
    return reversed;
}

/// Both give -1 for zero.
constexpr int lowest_set_bit(u64 bits) { return bits ? std::countr_zero(bits) : -1; }
constexpr int highest_set_bit(u64 bits) { return 63 - std::countl_zero(bits); }

template <class Number>
constexpr Number lesser(Number a, Number b) {
    return b < a ? b : a;
}
template <class Number>
constexpr Number greater(Number a, Number b) {
    return a < b ? b : a;
}

} // namespace shaderkit::eval
