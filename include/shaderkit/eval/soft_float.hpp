#pragma once

#include <shaderkit/eval/integer_math.hpp>
#include <shaderkit/support/attributes.hpp>

namespace shaderkit::eval {

/// The layout of an IEEE 754 binary float of 16, 32 or 64 bits.
struct float_format {
    constexpr explicit float_format(u32 width)
        : fraction_bits(width == 16 ? 10 : (width == 32 ? 23 : 52)),
          max_exponent(width == 16 ? 15 : (width == 32 ? 127 : 1023)) {}

    int fraction_bits;
    int max_exponent; ///< Also the bias.

    constexpr int min_exponent() const { return 1 - max_exponent; }
    constexpr u64 infinity() const { return static_cast<u64>(2 * max_exponent + 1) << fraction_bits; }
};

constexpr bool is_nan_bits(u64 bits, u32 width) { return (bits & ~sign_bit(width)) > float_format(width).infinity(); }

enum class rounding : u8 { nearest_even, toward_zero, away_from_zero };

/// `bits` divided by 2^`dropped`, which is at least 2.
constexpr u64 shifted_right(u64 bits, int dropped, rounding mode) {
    const u64 kept = dropped < 64 ? bits >> dropped : 0;
    const u64 lost = dropped <= 64 ? bits << (64 - dropped) : u64{bits != 0};
    if (mode == rounding::nearest_even) return kept + (lost > sign_bit(64) - (kept & 1));
    return kept + (mode == rounding::away_from_zero && lost != 0);
}

/// IEEE 754 arithmetic in integers, so that no result depends on the host's compiler, library or rounding mode.
///
/// An operation works out 64 bits and sets the last one if anything was lost ("round to odd"), after which rounding
/// to the operands' width is still correct. A `wide` number skips that second step and has no exponent limits: series
/// use it, and so do literals, which thereby take the width of the other operand.
struct soft_float {
    enum class category : u8 { zero, finite, infinite, nan }; // In order of magnitude.
    static constexpr u8 wide = 0;

    u64 significand = 0; ///< A finite number's has its top bit set; a NaN's is its payload.
    int exponent = 0;    ///< Of that top bit.
    category kind = category::zero;
    bool negative = false;
    u8 width = wide;

    constexpr soft_float() = default;
    constexpr soft_float(int whole) : soft_float(exactly(whole < 0, magnitude(whole))) {}

    /// `digits` times 2^`scale`, wide.
    static constexpr soft_float exactly(bool is_negative, u64 digits, int scale = 0) {
        if (!digits) return special(category::zero, is_negative);
        soft_float made = special(category::finite, is_negative);
        made.significand = digits << std::countl_zero(digits);
        made.exponent = highest_set_bit(digits) + scale;
        return made;
    }

    static constexpr soft_float special(category which, bool is_negative = false, u32 of_width = wide) {
        soft_float made;
        made.kind = which;
        made.negative = is_negative;
        made.width = static_cast<u8>(of_width);
        return made;
    }

    SHADERKIT_NOINLINE static soft_float from_bits(u64 bits, u32 of_width) {
        const float_format format(of_width);
        const bool is_negative = bits & sign_bit(of_width);
        const u64 leading_one = u64{1} << format.fraction_bits, fraction = bits & (leading_one - 1);
        if ((bits & format.infinity()) == format.infinity()) {
            soft_float made = special(fraction ? category::nan : category::infinite, is_negative, of_width);
            made.significand = fraction << (64 - format.fraction_bits);
            return made;
        }
        const int biased = static_cast<int>((bits & format.infinity()) >> format.fraction_bits);
        soft_float made = exactly(is_negative, biased ? leading_one | fraction : fraction,
                                  greater(biased, 1) - format.max_exponent - format.fraction_bits);
        made.width = static_cast<u8>(of_width);
        return made;
    }

    /// The nearest number of that width.
    SHADERKIT_NOINLINE soft_float to(u32 new_width) const {
        soft_float made = *this;
        if (kind == category::finite && new_width != wide) {
            const float_format format(new_width);
            const int last_place = greater(exponent, format.min_exponent()) - format.fraction_bits;
            const u64 digits = shifted_right(significand, last_place - (exponent - 63), rounding::nearest_even);
            made = exactly(negative, digits, last_place);
            if (made.exponent > format.max_exponent) made = special(category::infinite, negative);
        }
        made.width = static_cast<u8>(new_width);
        return made;
    }

    /// The encoding of `to(of_width)`.
    SHADERKIT_NOINLINE u64 bits(u32 of_width) const {
        const float_format format(of_width);
        const soft_float rounded = to(of_width);
        const u64 sign = negative ? sign_bit(of_width) : 0;
        if (rounded.is_zero()) return sign;
        if (rounded.is_inf()) return sign | format.infinity();
        if (rounded.is_nan()) {
            const u64 payload = significand >> (64 - format.fraction_bits);
            return sign | format.infinity() | (payload ? payload : u64{1} << (format.fraction_bits - 1));
        }
        // The leading one of a normal number carries into the exponent field.
        const int above_minimum = rounded.exponent - format.min_exponent();
        const u64 digits = rounded.significand >> (63 - format.fraction_bits - lesser(above_minimum, 0));
        return sign | ((static_cast<u64>(greater(above_minimum, 0)) << format.fraction_bits) + digits);
    }

    constexpr bool is_zero() const { return kind == category::zero; }
    constexpr bool is_inf() const { return kind == category::infinite; }
    constexpr bool is_nan() const { return kind == category::nan; }
    constexpr bool is_finite() const { return kind <= category::finite; }

    constexpr soft_float with_sign(bool is_negative) const {
        soft_float made = *this;
        made.negative = is_negative;
        return made;
    }
    constexpr soft_float operator-() const { return with_sign(!negative); }

    /// Times 2^`places`, exactly, and so wide.
    constexpr soft_float scaled(int places) const {
        soft_float made = *this;
        if (kind == category::finite) made.exponent += places;
        made.width = wide;
        return made;
    }

    /// The low 64 bits of the whole part, in two's complement.
    constexpr u64 whole_bits() const {
        if (kind != category::finite || exponent < 0 || exponent > 126) return 0;
        const u64 size = exponent < 64 ? significand >> (63 - exponent) : significand << (exponent - 63);
        return negative ? 0 - size : size;
    }
};

constexpr soft_float fabs(soft_float a) { return a.with_sign(false); }
constexpr soft_float from_unsigned(u64 number) { return soft_float::exactly(false, number); }
constexpr soft_float from_signed(i64 number) { return soft_float::exactly(number < 0, magnitude(number)); }
inline constexpr soft_float not_a_number = soft_float::special(soft_float::category::nan);
inline constexpr soft_float infinity = soft_float::special(soft_float::category::infinite);

// Comparisons, all false for a NaN but `!=`.

constexpr bool unordered(soft_float a, soft_float b) { return a.is_nan() || b.is_nan(); }

constexpr bool smaller_in_magnitude(soft_float a, soft_float b) {
    if (a.kind != b.kind || a.kind != soft_float::category::finite) return a.kind < b.kind;
    return a.exponent != b.exponent ? a.exponent < b.exponent : a.significand < b.significand;
}

/// As `<`, but -0 comes before +0.
SHADERKIT_NOINLINE inline bool precedes(soft_float a, soft_float b) {
    if (unordered(a, b)) return false;
    if (a.negative != b.negative) return a.negative;
    return a.negative ? smaller_in_magnitude(b, a) : smaller_in_magnitude(a, b);
}

inline bool operator<(soft_float a, soft_float b) { return precedes(a, b) && !(a.is_zero() && b.is_zero()); }
inline bool operator>(soft_float a, soft_float b) { return b < a; }
inline bool operator<=(soft_float a, soft_float b) { return !unordered(a, b) && !(b < a); }
inline bool operator>=(soft_float a, soft_float b) { return b <= a; }
inline bool operator==(soft_float a, soft_float b) { return a <= b && b <= a; }

/// Both prefer a number to a NaN.
inline soft_float minimum(soft_float a, soft_float b) { return a.is_nan() || precedes(b, a) ? b : a; }
inline soft_float maximum(soft_float a, soft_float b) { return a.is_nan() || precedes(a, b) ? b : a; }
inline soft_float clamp(soft_float a, soft_float low, soft_float high) { return minimum(maximum(a, low), high); }

// Arithmetic

/// `digits` times 2^(`scale` - 64), rounded to odd.
constexpr soft_float from_double_word(bool negative, double_word digits, int scale) {
    if (!digits.high) return soft_float::exactly(negative, digits.low, scale - 64);
    const int spare = std::countl_zero(digits.high);
    const u64 top = digits.high << spare | (spare ? digits.low >> (64 - spare) : 0);
    return soft_float::exactly(negative, top | u64{digits.low << spare != 0}, scale - spare);
}

SHADERKIT_NOINLINE inline soft_float operator+(soft_float a, soft_float b) {
    const u32 width = greater(a.width, b.width);
    if (smaller_in_magnitude(a, b)) std::swap(a, b);
    const bool subtracts = a.negative != b.negative;
    if (a.is_inf() && b.is_inf() && subtracts) return not_a_number.to(width);
    if (a.is_zero()) return a.with_sign(a.negative && b.negative).to(width);
    if (!a.is_finite() || b.is_zero()) return a.to(width);

    // Both move right by one more place, to leave room for a carry.
    const auto aligned = [](u64 digits, int places) -> double_word {
        if (places < 64) return {digits >> places, digits << (64 - places)};
        if (places >= 128) return {0, 1};
        return {0, digits >> (places - 64) | u64{(digits & low_bits(static_cast<u64>(places - 64))) != 0}};
    };
    const double_word upper = aligned(a.significand, 1), lower = aligned(b.significand, 1 + a.exponent - b.exponent);
    const u64 low = subtracts ? upper.low - lower.low : upper.low + lower.low;
    const u64 high =
        subtracts ? upper.high - lower.high - (upper.low < lower.low) : upper.high + lower.high + (low < lower.low);
    return from_double_word(a.negative && (high | low), {high, low}, a.exponent - 62).to(width);
}

inline soft_float operator-(soft_float a, soft_float b) { return a + -b; }

SHADERKIT_NOINLINE inline soft_float operator*(soft_float a, soft_float b) {
    const u32 width = greater(a.width, b.width);
    const bool negative = a.negative != b.negative;
    if (a.kind < b.kind) std::swap(a, b);
    if (a.is_inf() && b.is_zero()) return not_a_number.to(width);
    if (!a.is_finite()) return a.with_sign(negative).to(width);
    return from_double_word(negative, full_product(a.significand, b.significand), a.exponent + b.exponent - 62)
        .to(width);
}

SHADERKIT_NOINLINE inline soft_float operator/(soft_float a, soft_float b) {
    using category = soft_float::category;
    const u32 width = greater(a.width, b.width);
    const bool negative = a.negative != b.negative;
    if (unordered(a, b)) return (a.is_nan() ? a : b).with_sign(negative).to(width);
    if (a.kind != b.kind)
        return soft_float::special(a.kind < b.kind ? category::zero : category::infinite, negative, width);
    if (a.kind != category::finite) return not_a_number.to(width);

    u64 quotient = 0, rest = a.significand;
    bool carried = false;
    if (const u64 divisor = b.significand >> 32; divisor << 32 == b.significand) { // As for every 32-bit float.
        quotient = (rest / divisor << 31) + (rest % divisor << 31) / divisor;
        rest = (rest % divisor << 31) % divisor;
    } else {
        for (int place = 0; place < 64; ++place) {
            const bool fits = carried || rest >= b.significand;
            quotient = quotient << 1 | u64{fits};
            rest -= fits ? b.significand : 0;
            carried = rest >> 63;
            rest <<= 1;
        }
    }
    return from_double_word(negative, {quotient, u64{carried || rest}}, a.exponent - b.exponent - 63).to(width);
}

SHADERKIT_NOINLINE inline soft_float sqrt(soft_float a) {
    if (a < 0) return not_a_number.to(a.width);
    if (a.kind != soft_float::category::finite) return a;

    // One bit of the root for every two of the operand. With 61 of them the remainder still fits a word.
    constexpr int root_bits = 61;
    const bool odd = a.exponent & 1;
    u64 unread = odd ? a.significand : a.significand >> 1 | (a.significand & 1), root = 0, rest = 0;
    for (int place = 0; place < root_bits; ++place) {
        rest = rest << 2 | unread >> 62;
        unread <<= 2;
        const u64 trial = root << 2 | 1;
        const bool fits = rest >= trial;
        rest -= fits ? trial : 0;
        root = root << 1 | u64{fits};
    }
    return from_double_word(false, {root, u64{rest != 0}}, (a.exponent >> 1) - (root_bits - 1)).to(a.width);
}

// Whole numbers

SHADERKIT_NOINLINE inline soft_float whole(soft_float a, rounding mode) {
    if (a.kind != soft_float::category::finite || a.exponent >= 63) return a;
    return soft_float::exactly(a.negative, shifted_right(a.significand, 63 - a.exponent, mode)).to(a.width);
}

inline soft_float trunc(soft_float a) { return whole(a, rounding::toward_zero); }
inline soft_float round_even(soft_float a) { return whole(a, rounding::nearest_even); }
inline soft_float floor(soft_float a) {
    return whole(a, a.negative ? rounding::away_from_zero : rounding::toward_zero);
}
inline soft_float ceil(soft_float a) { return -floor(-a); }
inline bool is_halfway(soft_float a) { return fabs(a - trunc(a)).scaled(1) == 1; }

/// Whether an integer of that width holds the whole part.
inline bool fits_unsigned(soft_float a, u32 width) {
    return a > -1 && a < soft_float(1).scaled(static_cast<int>(width));
}
inline bool fits_signed(soft_float a, u32 width) {
    const soft_float limit = soft_float(1).scaled(static_cast<int>(width) - 1);
    return trunc(a) >= -limit && a < limit;
}

inline soft_float ldexp(soft_float a, i64 places) {
    constexpr i64 beyond_any_format = 1 << 14;
    return a.scaled(static_cast<int>(std::clamp(places, -beyond_any_format, beyond_any_format))).to(a.width);
}

} // namespace shaderkit::eval
