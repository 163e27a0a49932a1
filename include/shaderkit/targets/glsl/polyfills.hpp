#pragma once

#include <shaderkit/targets/glsl/spellings.hpp>

namespace shaderkit::glsl_text {

/// Stands in for an operation that a version lacks, or that no version has with SPIR-V's meaning.
struct polyfill {
    op code;
    spelling call;
    /// A pattern too, printed once for each type that it is used with. Empty if the call needs none.
    std::string_view definition = {};
};

inline constexpr polyfill polyfills[] = {
    {op::fma, {"$0 * $1 + $2", level::additive}},
    {op::ddx_coarse, "dFdx($0)"},
    {op::ddy_coarse, "dFdy($0)"},
    {op::fwidth_coarse, "fwidth($0)"},
    // OpenGL leaves % undefined for negative operands.
    {op::smod, spelling("sk_mod($0, $1)").on(sign::sint), R"($I sk_mod($I a, $I b) {
    $I rest = a - b * (a / b);
    return rest - b * min(sign(rest) * sign(b), $I(0));
})"},
    {op::nmin, "sk_min($0, $1)", R"($T sk_min($T a, $T b) {
    return mix(mix(min(a, b), a, isnan(b)), b, isnan(a));
})"},
    {op::nmax, "sk_max($0, $1)", R"($T sk_max($T a, $T b) {
    return mix(mix(max(a, b), a, isnan(b)), b, isnan(a));
})"},
    {op::nclamp, "sk_clamp($0, $1, $2)", R"($T sk_clamp($T x, $T low, $T high) {
    x = mix(mix(max(x, low), x, isnan(low)), low, isnan(x));
    return mix(mix(min(x, high), x, isnan(high)), high, isnan(x));
})"},
    {op::quantize_f16, "sk_quantize($0)", R"($T sk_quantize($T x) {
    $U bits = floatBitsToUint(x);
    $U size = (bits & 0x7fffffffu) + 0xfffu + (bits >> 13 & 1u) & 0xffffe000u;
    size *= min(size / 0x38800000u, 1u);
    size = max(min(size, 0x47800000u), min(size / 0x47800000u, 1u) * 0x7f800000u);
    return mix(uintBitsToFloat(size | bits & 0x80000000u), x, isnan(x));
})"},
    {op::bit_count, spelling("sk_bit_count($0)").on(sign::uint, sign::sint), R"($I sk_bit_count($U x) {
    x -= x >> 1 & 0x55555555u;
    x = (x & 0x33333333u) + (x >> 2 & 0x33333333u);
    return $I((x + (x >> 4) & 0xf0f0f0fu) * 0x1010101u >> 24);
})"},
    {op::bit_reverse, spelling("sk_reverse($0)").on(sign::uint), R"($U sk_reverse($U x) {
    x = x >> 1 & 0x55555555u | (x & 0x55555555u) << 1;
    x = x >> 2 & 0x33333333u | (x & 0x33333333u) << 2;
    x = x >> 4 & 0xf0f0f0fu | (x & 0xf0f0f0fu) << 4;
    x = x >> 8 & 0xff00ffu | (x & 0xff00ffu) << 8;
    return x >> 16 | x << 16;
})"},
    // These three read the exponent of a float that cannot have been rounded up to the next power of two.
    {op::find_lsb, spelling("sk_lowest_bit($0)").on(sign::uint, sign::sint), R"($I sk_lowest_bit($U x) {
    return max((floatBitsToInt($F(x & ~x + 1u)) >> 23) - 127, -1);
})"},
    {op::find_umsb, spelling("sk_highest_bit($0)").on(sign::uint, sign::sint), R"($I sk_highest_bit($U x) {
    return max((floatBitsToInt($F(x & ~(x >> 1))) >> 23) - 127, -1);
})"},
    {op::find_smsb, spelling("sk_highest_bit($0)").on(sign::sint), R"($I sk_highest_bit($I x) {
    x ^= x >> 31;
    return max((floatBitsToInt($F(x & ~(x >> 1))) >> 23) - 127, -1);
})"},
    {op::ubitfield_extract, spelling("sk_field($0, $w1, $w2)").on(sign::uint),
     R"($U sk_field($U x, int offset, int bits) {
    return bits == 0 ? $U(0) : x << 32 - offset - bits >> 32 - bits;
})"},
    {op::sbitfield_extract, spelling("sk_field($0, $w1, $w2)").on(sign::sint),
     R"($I sk_field($I x, int offset, int bits) {
    return bits == 0 ? $I(0) : x << 32 - offset - bits >> 32 - bits;
})"},
    {op::bitfield_insert, spelling("sk_with_field($0, $1, $w2, $w3)").on(sign::uint),
     R"($U sk_with_field($U x, $U field, int offset, int bits) {
    return bits == 0 ? x : x ^ (x ^ field << offset) & 0xffffffffu >> 32 - bits << offset;
})"},
    {op::i_add_carry, "$r.$m0 = sk_add_carry($0, $1, $r.$m1)", R"($U sk_add_carry($U a, $U b, out $U carry) {
    carry = (a & b | (a | b) & ~(a + b)) >> $W - 1;
    return a + b;
})"},
    {op::i_sub_borrow, "$r.$m0 = sk_sub_borrow($0, $1, $r.$m1)", R"($U sk_sub_borrow($U a, $U b, out $U borrow) {
    borrow = (~a & b | (~a | b) & a - b) >> $W - 1;
    return a - b;
})"},
    {op::u_mul_extended, "sk_product($0, $1, $r.$m1, $r.$m0)", R"(void sk_product($U a, $U b, out $U high, out $U low) {
    const int h = $W / 2;
    $U mask = ~$U(0) >> h;
    $U first = (a >> h) * (b & mask) + ((a & mask) * (b & mask) >> h);
    $U second = (a & mask) * (b >> h) + (first & mask);
    high = (a >> h) * (b >> h) + (first >> h) + (second >> h);
    low = a * b;
})"},
    {op::s_mul_extended, "sk_signed_product($i0, $i1, $r.$m1, $r.$m0)",
     R"(void sk_signed_product($I a, $I b, out $A high, out $A low) {
    const int h = $W / 2;
    $I mask = $I(~$U(0) >> h);
    $I first = (a >> h) * (b & mask) + $I($U(a & mask) * $U(b & mask) >> h);
    $I second = (a & mask) * (b >> h) + (first & mask);
    high = $A((a >> h) * (b >> h) + (first >> h) + (second >> h));
    low = $A(a * b);
})"},
    // Each of the three factors is a normal float.
    {op::ldexp, "sk_ldexp($0, $w1)", R"($T sk_ldexp($T x, $I exponent) {
    exponent = clamp(exponent, -300, 300);
    $I third = exponent / 3;
    $T factor = intBitsToFloat(third + 127 << 23);
    return x * factor * factor * intBitsToFloat(exponent - 2 * third + 127 << 23);
})"},
    {op::frexp_struct, "$r.$m0 = sk_frexp($0, $r.$m1)", R"($F sk_frexp($F x, out $I exponent) {
    $U bits = floatBitsToUint(x);
    $U is_normal = min(bits >> 23 & 0xffu, 1u);
    exponent = ($I(bits >> 23 & 0xffu) - 126) * $I(is_normal);
    return uintBitsToFloat(bits & 0x80000000u | (bits & 0x7fffffu | 0x3f000000u) * is_normal);
})"},
    {op::pack_unorm4x8, spelling("sk_pack_unorm8($0)").on(sign::uint), R"(uint sk_pack_unorm8(vec4 x) {
    uvec4 parts = uvec4(roundEven(clamp(x, 0.0, 1.0) * 255.0)) << uvec4(0, 8, 16, 24);
    return parts.x | parts.y | parts.z | parts.w;
})"},
    {op::pack_snorm4x8, spelling("sk_pack_snorm8($0)").on(sign::uint), R"(uint sk_pack_snorm8(vec4 x) {
    uvec4 parts = uvec4(ivec4(roundEven(clamp(x, -1.0, 1.0) * 127.0)) & 0xff) << uvec4(0, 8, 16, 24);
    return parts.x | parts.y | parts.z | parts.w;
})"},
    {op::pack_unorm2x16, spelling("sk_pack_unorm16($0)").on(sign::uint), R"(uint sk_pack_unorm16(vec2 x) {
    uvec2 parts = uvec2(roundEven(clamp(x, 0.0, 1.0) * 65535.0));
    return parts.x | parts.y << 16;
})"},
    {op::pack_snorm2x16, spelling("sk_pack_snorm16($0)").on(sign::uint), R"(uint sk_pack_snorm16(vec2 x) {
    uvec2 parts = uvec2(ivec2(roundEven(clamp(x, -1.0, 1.0) * 32767.0)) & 0xffff);
    return parts.x | parts.y << 16;
})"},
    {op::unpack_unorm4x8, "sk_unpack_unorm8($u0)", R"(vec4 sk_unpack_unorm8(uint x) {
    return vec4(uvec4(x) >> uvec4(0, 8, 16, 24) & 0xffu) / 255.0;
})"},
    {op::unpack_snorm4x8, "sk_unpack_snorm8($u0)", R"(vec4 sk_unpack_snorm8(uint x) {
    return max(vec4(ivec4(x) << ivec4(24, 16, 8, 0) >> 24) / 127.0, -1.0);
})"},
    {op::unpack_unorm2x16, "sk_unpack_unorm16($u0)", R"(vec2 sk_unpack_unorm16(uint x) {
    return vec2(x & 0xffffu, x >> 16) / 65535.0;
})"},
    {op::unpack_snorm2x16, "sk_unpack_snorm16($u0)", R"(vec2 sk_unpack_snorm16(uint x) {
    return max(vec2(ivec2(x << 16, x) >> 16) / 32767.0, -1.0);
})"},
    {op::pack_half2x16, spelling("sk_pack_half($0)").on(sign::uint), R"(uint sk_pack_half(vec2 x) {
    uvec2 bits = floatBitsToUint(x);
    uvec2 size = bits & 0x7fffffffu;
    uvec2 normal = min(max(size, 0x38800000u) - 0x38000000u + 0xfffu + (size >> 13 & 1u) >> 13, 0x7c00u);
    uvec2 small = uvec2(roundEven(uintBitsToFloat(min(size, 0x38800000u)) * 16777216.0));
    uvec2 parts = normal + small - 0x400u | uvec2(greaterThan(size, uvec2(0x7f800000u))) << 9 | bits >> 16 & 0x8000u;
    return parts.x | parts.y << 16;
})"},
    {op::unpack_half2x16, "sk_unpack_half($u0)", R"(vec2 sk_unpack_half(uint x) {
    uvec2 parts = uvec2(x, x >> 16);
    uvec2 size = parts & 0x7fffu;
    vec2 normal = uintBitsToFloat((size << 13) + 0x38000000u * (1u + size / 0x7c00u));
    vec2 both = mix(normal, vec2(size) / 16777216.0, lessThan(size, uvec2(0x400u)));
    return uintBitsToFloat(floatBitsToUint(both) | (parts & 0x8000u) << 16);
})"},
};

inline const polyfill* find_polyfill(op code) {
    const auto found = std::find_if(std::begin(polyfills), std::end(polyfills),
                                    [&](const polyfill& each) { return each.code == code; });
    return found == std::end(polyfills) ? nullptr : found;
}

} // namespace shaderkit::glsl_text
