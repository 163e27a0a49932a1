#pragma once

#include <shaderkit/eval/numeric.hpp>
#include <shaderkit/eval/transcendental.hpp>

/// What the opcode table's constant expressions call, beyond plain arithmetic. A function that the specifications
/// define by a formula follows that formula, rounding at each step as a device would.
namespace shaderkit::eval {

/// A vector operand, read as floats.
struct float_lanes {
    const numeric& held;

    u32 size() const { return held.lanes; }
    soft_float operator[](u32 lane) const { return held[lane].as_float(); }
};

/// A vector operand, read as unsigned integers or booleans.
struct uint_lanes {
    const numeric& held;

    u32 size() const { return held.lanes; }
    u64 operator[](u32 lane) const { return held.bits[lane]; }
};

inline u32 count_true(uint_lanes a) {
    u32 count = 0;
    for (u32 i = 0; i < a.size(); ++i) count += a[i] != 0;
    return count;
}

inline bool any_nan(float_lanes a) {
    for (u32 i = 0; i < a.size(); ++i)
        if (a[i].is_nan()) return true;
    return false;
}

template <class Term>
soft_float sum_of(u32 count, Term&& term) {
    soft_float sum = term(0);
    for (u32 i = 1; i < count; ++i) sum = sum + term(i);
    return sum;
}

SHADERKIT_NOINLINE inline soft_float dot(float_lanes a, float_lanes b) {
    return sum_of(a.size(), [&](u32 i) { return a[i] * b[i]; });
}

inline soft_float length(float_lanes a) { return a.size() == 1 ? fabs(a[0]) : sqrt(dot(a, a)); }

inline soft_float distance(float_lanes a, float_lanes b) {
    numeric difference = a.held;
    for (u32 i = 0; i < a.size(); ++i) difference.set_float(i, a[i] - b[i]);
    return length({difference});
}

inline soft_float refract(float_lanes incident, float_lanes normal, soft_float eta, u32 lane) {
    const soft_float cosine = dot(normal, incident), k = 1 - eta * eta * (1 - cosine * cosine);
    return k < 0 ? 0 : eta * incident[lane] - (eta * cosine + sqrt(k)) * normal[lane];
}

inline soft_float smoothstep(soft_float position) {
    const soft_float t = clamp(position, 0, 1).to(position.width);
    return t * t * (3 - 2 * t);
}

/// Too small for a normal 16-bit float becomes zero.
inline soft_float quantize_f16(soft_float a) {
    return fabs(a) < soft_float(1).scaled(float_format(16).min_exponent()) ? soft_float().with_sign(a.negative)
                                                                           : a.to(16);
}

/// The lanes share 32 bits equally, the first lowest.
template <class Encode>
u64 pack_lanes(float_lanes a, Encode&& encode) {
    const u32 width = 32 / a.size();
    u64 word = 0;
    for (u32 i = 0; i < a.size(); ++i) word = with_field(word, encode(a[i]), i * width, width);
    return word;
}

SHADERKIT_NOINLINE inline u64 pack_normalized(float_lanes a, int least, int scale) {
    return pack_lanes(a, [&](soft_float lane) { return round_even(clamp(lane, least, 1) * scale).whole_bits(); });
}

inline u64 pack_halves(float_lanes a) {
    return pack_lanes(a, [](soft_float lane) { return lane.bits(16); });
}

SHADERKIT_NOINLINE inline soft_float unpack_unorm(u64 word, u32 lane, u32 width) {
    return from_unsigned(field_of(word, lane * width, width)) / from_unsigned(low_bits(width));
}

SHADERKIT_NOINLINE inline soft_float unpack_snorm(u64 word, u32 lane, u32 width) {
    return maximum(from_signed(sign_extend(word >> lane * width, width)) / from_unsigned(low_bits(width - 1)), -1);
}

inline soft_float unpack_half(u64 word, u32 lane) { return soft_float::from_bits(field_of(word, lane * 16, 16), 16); }
inline soft_float pack_double(uint_lanes a) { return soft_float::from_bits(a[1] << 32 | a[0], 64); }

} // namespace shaderkit::eval
