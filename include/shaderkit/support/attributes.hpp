#pragma once

// The CMake target shaderkit::shaderkit defines SHADERKIT_PREBUILT and links the functions so marked ready-made.
#ifdef SHADERKIT_PREBUILT
#define SHADERKIT_API
#else
#define SHADERKIT_API inline
#endif

#if defined(_MSC_VER) && !defined(__clang__)
#define SHADERKIT_NOINLINE __declspec(noinline)
#define SHADERKIT_COLD __declspec(noinline)
#define SHADERKIT_ALWAYS_INLINE __forceinline
#else
#define SHADERKIT_NOINLINE __attribute__((noinline))
#define SHADERKIT_COLD __attribute__((noinline, cold))
#ifdef __OPTIMIZE_SIZE__
#define SHADERKIT_ALWAYS_INLINE inline
#else
#define SHADERKIT_ALWAYS_INLINE __attribute__((always_inline)) inline
#endif
#endif

// Under AddressSanitizer the arena marks what it has not handed out, so that overruns inside it are seen.
#if defined(__SANITIZE_ADDRESS__)
#define SHADERKIT_ASAN 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SHADERKIT_ASAN 1
#endif
#endif

/// Gives a scoped enum the operators of a bit set.
#define SHADERKIT_BIT_SET(Enum, Bits)                                                                                  \
    constexpr Enum operator|(Enum a, Enum b) { return Enum(Bits(a) | Bits(b)); }                                       \
    constexpr Enum operator&(Enum a, Enum b) { return Enum(Bits(a) & Bits(b)); }                                       \
    constexpr Enum operator~(Enum a) { return Enum(Bits(~Bits(a))); }                                                  \
    constexpr Enum& operator|=(Enum& a, Enum b) { return a = a | b; }                                                  \
    constexpr Enum& operator&=(Enum& a, Enum b) { return a = a & b; }                                                  \
    constexpr bool has(Enum set, Enum any_of) { return Bits(set & any_of) != 0; }
