#pragma once

// Decimal text to the nearest float, in integers. libc++ before version 20 has no `std::from_chars` for floats, and
// `strtod` depends on the locale and the rounding mode.

#include <shaderkit/eval/soft_float.hpp>

#include <algorithm>
#include <optional>
#include <string_view>

namespace shaderkit {
namespace detail {

/// A natural number below 2^4096.
class big_number {
public:
    explicit big_number(u32 start) { multiply_add(1, start); }

    bool is_zero() const { return size_ == 0; }

    void multiply_add(u32 factor, u32 added = 0) {
        u64 carry = added;
        for (u32 i = 0; i < size_; ++i, carry >>= 32) limbs_[i] = static_cast<u32>(carry += u64{limbs_[i]} * factor);
        if (carry) limbs_[size_++] = static_cast<u32>(carry);
    }

    bool is_below(const big_number& other) const {
        u32 at = (std::max)(size_, other.size_);
        while (at > 1 && limbs_[at - 1] == other.limbs_[at - 1]) --at;
        return at && limbs_[at - 1] < other.limbs_[at - 1];
    }

    void subtract(const big_number& smaller) {
        u64 borrow = 0;
        for (u32 i = 0; i < size_; ++i) {
            const u64 difference = u64{limbs_[i]} - smaller.limbs_[i] - borrow;
            limbs_[i] = static_cast<u32>(difference);
            borrow = difference >> 63;
        }
        while (size_ && !limbs_[size_ - 1]) --size_;
    }

private:
    u32 limbs_[128] = {};
    u32 size_ = 0;
};

/// `digits` times 10^`exponent`, to 64 bits of which the last is set if any further one is.
inline eval::soft_float scaled_by_ten(bool negative, big_number digits, std::int64_t exponent) {
    big_number divisor(1);
    for (; exponent > 0; --exponent) digits.multiply_add(10);
    for (; exponent < 0; ++exponent) divisor.multiply_add(10);
    int scale = 0;
    for (; !digits.is_below(divisor); ++scale) divisor.multiply_add(2);
    u64 quotient = 0;
    for (; !(quotient >> 63); --scale) {
        digits.multiply_add(2);
        const bool fits = !digits.is_below(divisor);
        if (fits) digits.subtract(divisor);
        quotient = quotient << 1 | u64{fits};
    }
    return eval::soft_float::exactly(negative, quotient | u64{!digits.is_zero()}, scale);
}

constexpr bool is_decimal_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// Reads "e-7", or nothing as 0. One that is far beyond any float's stops growing.
inline std::optional<std::int64_t> parse_exponent(std::string_view text) {
    if (text.empty()) return 0;
    text.remove_prefix(1);
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    if (text.empty() || !std::all_of(text.begin(), text.end(), is_decimal_digit)) return {};
    std::int64_t size = 0;
    for (const char digit : text) size = (std::min)(size * 10 + (digit - '0'), std::int64_t{1} << 40);
    return negative ? -size : size;
}

inline bool is_word_in_any_case(std::string_view text, std::string_view word) {
    return std::equal(text.begin(), text.end(), word.begin(), word.end(),
                      [](char a, char b) { return (a | 0x20) == b; });
}

} // namespace detail

/// The bits of "-1.5e3", "inf" or "nan" as a float of this width. None unless all of the text is such a number, or if
/// rounding would make it zero or infinite.
SHADERKIT_COLD inline std::optional<u64> parse_decimal(std::string_view text, u32 width) {
    using eval::soft_float;
    // No number halfway between two doubles has as many digits, so of the rest it matters only whether they are zero.
    constexpr int most_digits = 780, beyond_doubles = 330;

    const bool negative = text.starts_with('-');
    text.remove_prefix(negative);
    if (detail::is_word_in_any_case(text, "inf") || detail::is_word_in_any_case(text, "infinity"))
        return soft_float::special(soft_float::category::infinite, negative).bits(width);
    if (detail::is_word_in_any_case(text, "nan"))
        return soft_float::special(soft_float::category::nan, negative).bits(width);

    const std::string_view mantissa(text.data(), (std::min)(text.find_first_of("eE"), text.size()));
    text.remove_prefix(mantissa.size());
    std::optional<std::int64_t> exponent = detail::parse_exponent(text);
    if (!exponent || mantissa.empty() || mantissa == ".") return {};

    detail::big_number digits(0);
    int count = 0;
    bool after_point = false, has_more = false;
    for (const char letter : mantissa) {
        if (letter == '.' && !after_point) {
            after_point = true;
        } else if (!detail::is_decimal_digit(letter)) {
            return {};
        } else if (count < most_digits) {
            digits.multiply_add(10, static_cast<u32>(letter - '0'));
            count += !digits.is_zero();
            *exponent -= after_point;
        } else {
            has_more |= letter != '0';
            *exponent += !after_point;
        }
    }
    if (digits.is_zero()) return soft_float::exactly(negative, 0).bits(width);
    if (*exponent + count > beyond_doubles || *exponent + count < -beyond_doubles) return {};
    digits.multiply_add(10, has_more);
    const soft_float rounded = detail::scaled_by_ten(negative, digits, *exponent - 1).to(width);
    return rounded.is_zero() || rounded.is_inf() ? std::nullopt : std::optional(rounded.bits(width));
}

} // namespace shaderkit
