#pragma once

#include <shaderkit/eval/soft_float.hpp>

/// Elementary functions, from power series on wide soft floats. SPIR-V has them for 16 and 32 bits only, and the
/// results, which the caller rounds, are good to about 50. Each expects an operand in its domain, or a NaN.
namespace shaderkit::eval {

inline constexpr soft_float pi = soft_float::exactly(false, 0xC90FDAA22168C235, -62);
inline constexpr soft_float half_pi = pi.scaled(-1);
inline constexpr soft_float ln_2 = soft_float::exactly(false, 0xB17217F7D1CF79AC, -64);

constexpr soft_float widened(soft_float a) { return a.scaled(0); }

constexpr bool negligible(soft_float term, soft_float sum) {
    return term.kind != soft_float::category::finite || term.exponent < sum.exponent - 60;
}

/// `first` + `first` * `factor` * n! / (n + step)! + ..., where `first` is the term of order n.
SHADERKIT_NOINLINE inline soft_float factorial_series(soft_float first, soft_float factor, int n, int step) {
    soft_float sum = first;
    for (soft_float term = first; !negligible(term, sum); sum = sum + term) {
        n += step;
        term = term * factor / (step == 1 ? n : n * (n - 1));
    }
    return sum;
}

/// x + x * factor / 3 + x * factor^2 / 5 + ...: atanh for a factor of x^2, atan for -x^2.
SHADERKIT_NOINLINE inline soft_float odd_series(soft_float x, soft_float factor) {
    soft_float sum = x;
    for (int n = 3; !negligible(x, sum); n += 2) {
        x = x * factor;
        sum = sum + x / n;
    }
    return sum;
}

// Exponentials and logarithms

SHADERKIT_NOINLINE inline soft_float exp2(soft_float a) {
    constexpr int beyond_any_format = 1 << 14;
    if (a.is_nan()) return a;
    const soft_float x = widened(clamp(a, -beyond_any_format, beyond_any_format)), places = round_even(x);
    return ldexp(factorial_series(1, (x - places) * ln_2, 0, 1), static_cast<i64>(places.whole_bits()));
}

inline soft_float exp(soft_float a) { return exp2(widened(a) / ln_2); }

SHADERKIT_NOINLINE inline soft_float log2(soft_float a) {
    if (a.is_zero()) return -infinity;
    if (!a.is_finite()) return a;
    const int places = a.exponent + static_cast<int>(a.significand >> 62 & 1); // Leaves 0.75 to 1.5.
    const soft_float near_one = fabs(a).scaled(-places), ratio = (near_one - 1) / (near_one + 1);
    return odd_series(ratio, ratio * ratio).scaled(1) / ln_2 + places;
}

inline soft_float log(soft_float a) { return log2(a) * ln_2; }
inline soft_float pow(soft_float base, soft_float power) { return exp2(widened(power) * log2(base)); }

// Hyperbolic functions. Near zero the closed forms would cancel.

constexpr bool is_small(soft_float a) { return a.is_finite() && (a.is_zero() || a.exponent < -2); }

inline soft_float sinh(soft_float a) {
    const soft_float x = widened(a);
    return is_small(x) ? factorial_series(x, x * x, 1, 2) : (exp(x) - exp(-x)).scaled(-1);
}
inline soft_float cosh(soft_float a) { return (exp(a) + exp(-a)).scaled(-1); }
inline soft_float tanh(soft_float a) { return sinh(a) / cosh(a); }

inline soft_float atanh(soft_float a) {
    const soft_float x = widened(a);
    return is_small(x) ? odd_series(x, x * x) : log((1 + x) / (1 - x)).scaled(-1);
}
inline soft_float asinh(soft_float a) {
    const soft_float x = widened(a), hypotenuse = sqrt(x * x + 1);
    return is_small(x) ? atanh(x / hypotenuse) : log(fabs(x) + hypotenuse).with_sign(x.negative);
}
inline soft_float acosh(soft_float a) {
    const soft_float x = widened(a);
    return log(x + sqrt(x * x - 1));
}

// Trigonometry

/// The sine of `angle` plus some quarter turns.
SHADERKIT_NOINLINE inline soft_float turned_sine(soft_float angle, u64 quarters) {
    if (!angle.is_finite()) return not_a_number;
    // 2/pi in pieces so short that each product is exact, and enough of them for the largest 32-bit float.
    static constexpr u32 two_over_pi[] = {0xA2F983, 0x6E4E44, 0x1529FC, 0x2757D1, 0xF534DD, 0xC0DB62,
                                          0x95993C, 0x439041, 0xFE5163, 0xABDEBB, 0xC561B7};
    soft_float rest = widened(angle);
    if (!is_small(angle)) {
        rest = 0;
        int place = 0;
        for (const u32 piece : two_over_pi) {
            rest = rest + widened(angle) * soft_float::exactly(false, piece, place -= 24);
            const soft_float turned = round_even(rest);
            quarters += turned.whole_bits();
            rest = rest - turned;
        }
        rest = rest * half_pi;
    }
    const soft_float factor = -(rest * rest);
    const soft_float sine = quarters & 1 ? factorial_series(1, factor, 0, 2) : factorial_series(rest, factor, 1, 2);
    return quarters & 2 ? -sine : sine;
}

inline soft_float sin(soft_float a) { return turned_sine(a, 0); }
inline soft_float cos(soft_float a) { return turned_sine(a, 1); }
inline soft_float tan(soft_float a) { return sin(a) / cos(a); }

SHADERKIT_NOINLINE inline soft_float atan(soft_float a) {
    if (a.is_nan()) return a;
    if (a.is_inf()) return half_pi.with_sign(a.negative);
    soft_float x = widened(a);
    int halvings = 0;
    for (; !is_small(x); ++halvings) x = x / (1 + sqrt(1 + x * x));
    return odd_series(x, -(x * x)).scaled(halvings);
}

SHADERKIT_NOINLINE inline soft_float atan2(soft_float y, soft_float x) {
    const soft_float acute = atan(y.is_inf() && x.is_inf() ? 1 : fabs(widened(y) / widened(x)));
    return (x.negative ? pi - acute : acute).with_sign(y.negative);
}

inline soft_float other_leg(soft_float a) { return sqrt(1 - widened(a) * widened(a)); }
inline soft_float asin(soft_float a) { return atan2(a, other_leg(a)); }
inline soft_float acos(soft_float a) { return atan2(other_leg(a), a); }

} // namespace shaderkit::eval
