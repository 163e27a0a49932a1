#pragma once

// The functions that stand in for what HLSL lacks. Each is a pattern over the types of the operation that calls it, and
// has those in its name, because HLSL's literals and implicit conversions make overloads ambiguous.

#include <string_view>

namespace shaderkit::hlsl_text::helper {

inline constexpr std::string_view modulo = R"($I sk_mod_$I($I a, $I b) {
    $I rest = a - b * (a / b);
    return rest + b * $I((rest ^ b) < 0) * $I(rest != 0);
})";

inline constexpr std::string_view unsigned_field = R"($U sk_field_$U($U x, uint offset, uint bits) {
    return x << (32u - offset - bits & 31u) >> (32u - bits & 31u) & 0u - min(bits, 1u);
})";

inline constexpr std::string_view signed_field = R"($I sk_field_$I($I x, uint offset, uint bits) {
    return x << int(32u - offset - bits & 31u) >> int(32u - bits & 31u) & -int(min(bits, 1u));
})";

inline constexpr std::string_view with_field = R"($U sk_with_field_$U($U x, $U field, uint offset, uint bits) {
    uint mask = 0u - min(bits, 1u) >> (32u - bits & 31u) << (offset & 31u);
    return x ^ (x ^ field << (offset & 31u)) & mask;
})";

inline constexpr std::string_view add_carry = R"($U sk_add_carry_$U($U a, $U b, out $U carry) {
    carry = $U(a + b < a);
    return a + b;
})";

inline constexpr std::string_view sub_borrow = R"($U sk_sub_borrow_$U($U a, $U b, out $U borrow) {
    borrow = $U(a < b);
    return a - b;
})";

inline constexpr std::string_view high_product = R"($U sk_high_product_$U($U a, $U b) {
    $U h = $W / 2, mask = ~($U)0 >> h;
    $U first = (a >> h) * (b & mask) + ((a & mask) * (b & mask) >> h);
    $U second = (a & mask) * (b >> h) + (first & mask);
    return (a >> h) * (b >> h) + (first >> h) + (second >> h);
})";

inline constexpr std::string_view signed_high_product = R"($U sk_high_product_$I($I a, $I b) {
    return sk_high_product_$U($U(a), $U(b)) - $U(a < 0) * $U(b) - $U(b < 0) * $U(a);
})";

/// HLSL's own is `x * exp2(e)`, whose factor may overflow. Each of these three is a normal float.
inline constexpr std::string_view load_exponent = R"($F sk_ldexp_$F($F x, $I exponent) {
    exponent = clamp(exponent, -300, 300);
    $I third = exponent / 3;
    $F factor = asfloat(third + 127 << 23);
    precise $F scaled = x * factor * factor * asfloat(exponent - 2 * third + 127 << 23);
    return scaled;
})";

/// HLSL's own drops the sign and gives the exponent as a float.
inline constexpr std::string_view split_exponent = R"($F sk_frexp_$F($F x, out $I exponent) {
    $U bits = asuint(x), is_normal = min(bits >> 23u & 0xffu, 1u);
    exponent = ($I(bits >> 23u & 0xffu) - 126) * $I(is_normal);
    return asfloat(bits & 0x80000000u | (bits & 0x7fffffu | 0x3f000000u) * is_normal);
})";

inline constexpr std::string_view quantize = R"($F sk_quantize_$F($F x) {
    $U bits = asuint(x), given = bits & 0x7fffffffu;
    $U size = given + 0xfffu + (bits >> 13u & 1u) & 0xffffe000u;
    size *= $U(size >= 0x38800000u);
    size = max(min(size, 0x47800000u), $U(size >= 0x47800000u) * 0x7f800000u);
    return asfloat(size | $U(given > 0x7f800000u) << 22u | bits & 0x80000000u);
})";

inline constexpr std::string_view pack_half = R"(uint sk_pack_half(float2 x) {
    uint2 parts = f32tof16(x);
    return parts.x | parts.y << 16u;
})";

// Direct3D's doubles have arithmetic and comparisons, and the compilers do the rest in single precision.

inline constexpr std::string_view double_bits = R"(uint2 sk_bits(double x) {
    uint2 bits;
    asuint(x, bits.x, bits.y);
    return bits;
})";

inline constexpr std::string_view double_trunc = R"(double sk_trunc(double x) {
    uint2 bits;
    asuint(x, bits.x, bits.y);
    uint exponent = bits.y >> 20u & 0x7ffu;
    uint high = exponent < 1023u ? 0x80000000u : ~(0xfffffu >> min(exponent - 1023u, 20u));
    uint low = exponent < 1043u ? 0u : exponent < 1075u ? ~(0xffffffffu >> (exponent - 1043u & 31u)) : 0xffffffffu;
    return asdouble(bits.x & low, bits.y & high);
})";

inline constexpr std::string_view double_floor = R"(double sk_floor(double x) {
    double whole = sk_trunc(x);
    return whole > x ? whole - 1.0L : whole;
})";

inline constexpr std::string_view double_round = R"(double sk_round(double x) {
    double whole = sk_trunc(x), rest = abs(x - whole);
    bool is_odd = sk_trunc(whole * 0.5L) * 2.0L != whole;
    return rest > 0.5L || (rest == 0.5L && is_odd) ? whole + (x < 0.0L ? -1.0L : 1.0L) : whole;
})";

inline constexpr std::string_view double_load_exponent = R"(double sk_ldexp(double x, int exponent) {
    exponent = clamp(exponent, -2400, 2400);
    int third = exponent / 3;
    double factor = asdouble(0u, uint(third + 1023) << 20u);
    precise double scaled = x * factor * factor * asdouble(0u, uint(exponent - 2 * third + 1023) << 20u);
    return scaled;
})";

inline constexpr std::string_view double_split_exponent = R"(double sk_frexp(double x, out int exponent) {
    bool is_tiny = abs(x) < 1e-290L;
    uint2 bits;
    asuint(is_tiny ? x * 18446744073709551616.0L : x, bits.x, bits.y);
    exponent = x == 0.0L ? 0 : int(bits.y >> 20u & 0x7ffu) - (is_tiny ? 1086 : 1022);
    return x == 0.0L ? x : asdouble(bits.x, bits.y & 0x800fffffu | 0x3fe00000u);
})";

/// Two of Newton's steps from a float's root, with the exponent set aside.
inline constexpr std::string_view double_sqrt = R"(double sk_sqrt(double x) {
    int exponent;
    double part = sk_frexp(x, exponent);
    part *= (exponent & 1) != 0 ? 2.0L : 1.0L;
    double root = double(sqrt(float(part)));
    root = 0.5L * (root + part / root);
    root = 0.5L * (root + part / root);
    return x == 0.0L || x > 1.7976931348623157e308L ? x : root * asdouble(0u, uint((exponent >> 1) + 1023) << 20u);
})";

// Waves

inline constexpr std::string_view lanes_below = R"(uint4 sk_lanes_below(uint count) {
    uint4 first = uint4(0u, 32u, 64u, 96u), bits = min(max(first, count) - first, 32u);
    return (1u << (bits & 31u)) - 1u | 0u - (bits >> 5u);
})";

inline constexpr std::string_view has_lane = R"(bool sk_has_lane(uint4 lanes, uint lane) {
    return (lanes[lane >> 5u] >> (lane & 31u) & 1u) != 0u;
})";

inline constexpr std::string_view count_lanes = R"(uint sk_count_lanes(uint4 lanes, uint end) {
    uint4 counts = countbits(lanes & sk_lanes_below(end));
    return counts.x + counts.y + counts.z + counts.w;
})";

inline constexpr std::string_view first_lane = R"(uint sk_first_lane(uint4 lanes) {
    uint4 found = firstbitlow(lanes) | uint4(0u, 32u, 64u, 96u);
    return min(min(found.x, found.y), min(found.z, found.w));
})";

inline constexpr std::string_view last_lane = R"(uint sk_last_lane(uint4 lanes) {
    int4 found = int4(firstbithigh(lanes & sk_lanes_below(WaveGetLaneCount())) | uint4(0u, 32u, 64u, 96u));
    return uint(max(max(found.x, found.y), max(found.z, found.w)));
})";

inline constexpr std::string_view ray = R"(RayDesc sk_ray(float3 origin, float start, float3 direction, float end) {
    RayDesc ray = {origin, start, direction, end};
    return ray;
})";

} // namespace shaderkit::hlsl_text::helper
