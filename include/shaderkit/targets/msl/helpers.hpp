#pragma once

// The types and functions that the text defines for itself, when it needs them.

#include <string_view>

namespace shaderkit::msl_text::helper {

inline constexpr std::string_view array = R"(
template <typename T, uint N>
struct sk_array {
    T elements[N];
    thread T& operator[](uint i) thread { return elements[i]; }
    constexpr const thread T& operator[](uint i) const thread { return elements[i]; }
    constexpr const constant T& operator[](uint i) const constant { return elements[i]; }
};
)";

inline constexpr std::string_view padded = R"(
template <typename T, uint Gap>
struct sk_padded {
    T value;
    char gap[Gap];
};
)";

inline constexpr std::string_view entry = R"(
template <typename T>
struct sk_entry {
    T value;
};
)";

// Fast math neither fuses nor reorders what it may not optimise.
inline constexpr std::string_view precise_add = R"(
template <typename T>
[[clang::optnone]] T sk_add(T a, T b) {
    return fma(T(1.0f), a, b);
}
)";

inline constexpr std::string_view precise_subtract = R"(
template <typename T>
[[clang::optnone]] T sk_subtract(T a, T b) {
    return fma(T(-1.0f), b, a);
}
)";

inline constexpr std::string_view precise_multiply = R"(
template <typename T>
[[clang::optnone]] T sk_multiply(T a, T b) {
    return fma(a, b, T(-0.0f));
}
)";

// Metal leaves `%` undefined for negative operands.
inline constexpr std::string_view modulo = R"(
template <typename T>
constexpr T sk_modulo(T a, T b) {
    T rest = T(a - b * (a / b));
    return T(rest + b * T(rest != T(0) && (rest < T(0)) != (b < T(0))));
}
)";

inline constexpr std::string_view refract = R"(
template <typename T>
T sk_refract(T incident, T normal, T eta) {
    T cosine = normal * incident;
    T k = T(1.0f) - eta * eta * (T(1.0f) - cosine * cosine);
    return k < T(0.0f) ? T(0.0f) : eta * incident - (eta * cosine + sqrt(k)) * normal;
}
)";

inline constexpr std::string_view quantize = R"(
template <typename Half, typename T>
[[clang::optnone]] T sk_quantize(T x) {
    T rounded = T(Half(x));
    return select(rounded, copysign(T(0.0f), x), abs(rounded) < T(6.103515625e-05f));
}
)";

inline constexpr std::string_view frexp = R"(
template <typename Signed, typename T, typename E>
T sk_frexp(T x, thread E& exponent) {
    Signed found;
    T fraction = frexp(x, found);
    exponent = E(found);
    return fraction;
}
)";

inline constexpr std::string_view sum = R"(
template <typename T>
T sk_sum(vec<T, 4> v) {
    return v.x + v.y + v.z + v.w;
}
)";

inline constexpr std::string_view compare_exchange = R"(
template <typename Pointer, typename T>
T sk_compare_exchange(Pointer target, T wanted, T expected) {
    T seen = expected;
    while (!atomic_compare_exchange_weak_explicit(target, &seen, wanted, memory_order_relaxed, memory_order_relaxed) &&
           seen == expected) {
    }
    return seen;
}
)";

inline constexpr std::string_view compare_exchange_texel = R"(
template <typename Texture, typename T, typename... Place>
T sk_compare_exchange_texel(Texture image, T wanted, T expected, Place... place) {
    vec<T, 4> seen = vec<T, 4>(expected);
    while (!image.atomic_compare_exchange_weak(place..., &seen, vec<T, 4>(wanted)) && seen.x == expected) {
    }
    return seen.x;
}
)";

/// `how` is 0 for the minimum, 1 for the maximum and 2 for the sum.
inline constexpr std::string_view float_atomic = R"(
template <typename Pointer>
float sk_atomic_float(Pointer target, float operand, uint how) {
    uint seen = atomic_load_explicit(target, memory_order_relaxed);
    for (;;) {
        float old = as_type<float>(seen);
        uint wanted = as_type<uint>(how == 0u ? fmin(old, operand) : how == 1u ? fmax(old, operand) : old + operand);
        if (atomic_compare_exchange_weak_explicit(target, &seen, wanted, memory_order_relaxed, memory_order_relaxed))
            return old;
    }
}
)";

// Without the fence a thread need not see its own writes.
inline constexpr std::string_view fenced = R"(
template <typename Texture>
Texture sk_fenced(Texture image) {
    image.fence();
    return image;
}
)";

inline constexpr std::string_view resident = R"(
template <typename Sparse, typename T>
uint sk_resident(Sparse found, thread T& texel) {
    texel = T(found.value());
    return uint(found.resident());
}
)";

inline constexpr std::string_view wide_ballot = R"(
inline uint4 sk_ballot(bool vote) {
    return uint4(as_type<uint2>((simd_vote::vote_t)simd_ballot(vote)), 0u, 0u);
}
)";

inline constexpr std::string_view narrow_ballot = R"(
inline uint4 sk_ballot(bool vote) {
    return uint4(uint((simd_vote::vote_t)simd_ballot(vote)), 0u, 0u, 0u);
}
)";

inline constexpr std::string_view lanes_below = R"(
inline uint4 sk_lanes_below(uint end) {
    return uint4(extract_bits(~0u, 0u, min(end, 32u)), extract_bits(~0u, 0u, max(end, 32u) - 32u), 0u, 0u);
}
)";

inline constexpr std::string_view has_lane = R"(
inline bool sk_has_lane(uint4 lanes, uint lane) {
    return (lanes[lane / 32u] >> (lane % 32u) & 1u) != 0u;
}
)";

inline constexpr std::string_view first_lane = R"(
inline uint sk_first_lane(uint4 lanes) {
    return lanes.x != 0u ? ctz(lanes.x) : 32u + ctz(lanes.y);
}
)";

inline constexpr std::string_view last_lane = R"(
inline uint sk_last_lane(uint4 lanes) {
    return lanes.y != 0u ? 63u - clz(lanes.y) : 31u - clz(lanes.x);
}
)";

/// The scans and clusters that Metal lacks. Between the parts go a name, and an expression of `total` and `other`.
inline constexpr std::string_view fold[] = {R"(
template <typename T>
T sk_fold_)",
                                            R"((T own, T total, uint first, uint count) {
    uint4 active = sk_ballot(true);
    for (uint lane = 0u; lane < 64u; lane++) {
        if (!sk_has_lane(active, lane)) continue;
        T other = simd_shuffle(own, ushort(lane));
        if (lane - first < count) total = T()",
                                            R"();
    }
    return total;
}
)"};

inline constexpr std::string_view ray_flags = R"(
inline raytracing::intersection_params sk_ray_flags(uint flags) {
    raytracing::intersection_params params;
    if ((flags & 1u) != 0u) params.force_opacity(raytracing::forced_opacity::opaque);
    if ((flags & 2u) != 0u) params.force_opacity(raytracing::forced_opacity::non_opaque);
    if ((flags & 4u) != 0u) params.accept_any_intersection(true);
    if ((flags & 16u) != 0u) params.set_triangle_cull_mode(raytracing::triangle_cull_mode::back);
    if ((flags & 32u) != 0u) params.set_triangle_cull_mode(raytracing::triangle_cull_mode::front);
    if ((flags & 64u) != 0u) params.set_opacity_cull_mode(raytracing::opacity_cull_mode::opaque);
    if ((flags & 128u) != 0u) params.set_opacity_cull_mode(raytracing::opacity_cull_mode::non_opaque);
    if ((flags & 256u) != 0u) params.set_geometry_cull_mode(raytracing::geometry_cull_mode::triangle);
    if ((flags & 512u) != 0u) params.set_geometry_cull_mode(raytracing::geometry_cull_mode::bounding_box);
    return params;
}
)";

} // namespace shaderkit::msl_text::helper
