#pragma once

#include <shaderkit/targets/text/identifier_table.hpp>

namespace shaderkit::glsl_text {

/// Those of every version and extension, but for the families below.
inline constexpr text::word_set<512> keywords(
    "main defined attribute const uniform varying buffer shared coherent volatile restrict readonly writeonly "
    "atomic_uint "
    "layout centroid flat smooth noperspective patch sample break continue do for while switch case default if else "
    "subroutine in out inout float double int uint void bool true false invariant precise discard return lowp mediump "
    "highp "
    "precision struct common partition active asm class union enum typedef template this resource goto inline noinline "
    "public static extern external interface long short half fixed unsigned superp input output filter sizeof cast "
    "namespace using packed row_major demote terminateInvocation devicecoherent queuefamilycoherent workgroupcoherent "
    "subgroupcoherent shadercallcoherent nonprivate nontemporal coopmat VULKAN char length ");

inline constexpr text::word_set<1024> built_in_functions(
    "radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2 sqrt "
    "inversesqrt "
    "abs sign floor trunc round roundEven ceil fract mod modf min max clamp mix step smoothstep isnan isinf fma frexp "
    "ldexp "
    "floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat doubleBitsToInt64 doubleBitsToUint64 "
    "int64BitsToDouble "
    "uint64BitsToDouble float16BitsToInt16 float16BitsToUint16 int16BitsToFloat16 uint16BitsToFloat16 halfBitsToInt16 "
    "halfBitsToUint16 int16BitsToHalf uint16BitsToHalf pack16 pack32 pack64 unpack8 unpack16 unpack32 "
    "packUnorm2x16 packSnorm2x16 packUnorm4x8 packSnorm4x8 unpackUnorm2x16 unpackSnorm2x16 unpackUnorm4x8 "
    "unpackSnorm4x8 "
    "packHalf2x16 unpackHalf2x16 packDouble2x32 unpackDouble2x32 packInt2x32 packUint2x32 unpackInt2x32 unpackUint2x32 "
    "packFloat2x16 unpackFloat2x16 packInt2x16 packUint2x16 packInt4x16 packUint4x16 unpackInt2x16 unpackUint2x16 "
    "unpackInt4x16 unpackUint4x16 length distance dot cross normalize ftransform faceforward reflect refract "
    "matrixCompMult outerProduct transpose determinant inverse lessThan lessThanEqual greaterThan greaterThanEqual "
    "equal "
    "notEqual any all not uaddCarry usubBorrow umulExtended imulExtended bitfieldExtract bitfieldInsert "
    "bitfieldReverse "
    "bitCount findLSB findMSB min3 max3 mid3 countLeadingZeros countTrailingZeros absoluteDifference addSaturate "
    "subtractSaturate average averageRounded multiply32x16 anyInvocation allInvocations allInvocationsEqual "
    "texture textureSize textureQueryLod textureQueryLOD textureQueryLevels textureSamples textureProj textureLod "
    "textureOffset texelFetch texelFetchOffset textureProjOffset textureLodOffset textureProjLod textureProjLodOffset "
    "textureGrad textureGradOffset textureProjGrad textureProjGradOffset textureGather textureGatherOffset "
    "textureGatherOffsets atomicCounterIncrement atomicCounterDecrement atomicCounter atomicCounterAdd "
    "atomicCounterSubtract atomicCounterMin atomicCounterMax atomicCounterAnd atomicCounterOr atomicCounterXor "
    "atomicCounterExchange atomicCounterCompSwap atomicAdd atomicMin atomicMax atomicAnd atomicOr atomicXor "
    "atomicExchange "
    "atomicCompSwap atomicLoad atomicStore imageSize imageSamples imageLoad imageStore subpassLoad "
    "EmitStreamVertex EndStreamPrimitive EmitVertex EndPrimitive dFdx dFdy dFdxFine dFdyFine dFdxCoarse dFdyCoarse "
    "fwidth fwidthFine fwidthCoarse interpolateAtCentroid interpolateAtSample interpolateAtOffset noise1 noise2 noise3 "
    "noise4 barrier controlBarrier groupMemoryBarrier ");

/// As `starts_with`, but compilers inline this one.
template <std::size_t Size>
SHADERKIT_ALWAYS_INLINE bool begins(std::string_view word, const char (&start)[Size]) {
    return word.size() >= Size - 1 && word[0] == start[0] && !std::memcmp(word.data(), start, Size - 1);
}

/// Whether `word` is one or more of `parts`, or nothing.
inline bool is_made_of(std::string_view word, std::initializer_list<std::string_view> parts) {
    while (!word.empty()) {
        const auto found =
            std::find_if(parts.begin(), parts.end(), [&](std::string_view part) { return word.starts_with(part); });
        if (found == parts.end()) return false;
        word.remove_prefix(found->size());
    }
    return true;
}

/// Such as `u16vec3`, `float32_t`, `isampler2DMSArray` and the old `texture2DProjLod`.
inline bool is_type_like(std::string_view word, bool is_vulkan) {
    if (word.back() == 't' && word.ends_with("_t"))
        return word.size() > 2 && is_made_of(word.substr(0, word.size() - 2),
                                             {"u", "b", "int", "float", "8", "16", "32", "64", "e4m3", "e5m2"});
    const auto is_prefix = [](char c) {
        return c <= '9' || c == 'u' || c == 'b' || c == 'd' || c == 'f' || c == 'h' || c == 'i';
    };
    while (word.size() > 4 && is_prefix(word[0]) && !begins(word, "image")) word.remove_prefix(1);
    if (word.size() < 4) return false;
    if (begins(word, "vec") || begins(word, "mat"))
        return word[3] != 'x' && is_made_of(word.substr(3), {"2", "3", "4", "x"});
    if (word[0] != 's' && word[0] != 't' && word[0] != 'i') return false;
    if (!is_vulkan && (word[0] == 't' || word == "sampler" || word == "samplerShadow")) return false;
    for (const std::string_view stem : {"sampler", "texture", "image", "shadow", "subpassInput"})
        if (word[1] == stem[1] && word.starts_with(stem))
            return word != "image" && word != "shadow" && word != "texture" &&
                   is_made_of(word.substr(stem.size()),
                              {"1D", "2D", "3D", "Cube", "Rect", "Buffer", "MS", "Array", "Shadow", "Proj", "Lod"});
    return false;
}

/// What extensions add is in camel case and ends in its vendor's tag.
inline bool has_vendor_tag(std::string_view word) {
    if (word.size() < 6 || word.back() > 'Z' || word.back() < 'A' || word[1] < 'a' || word.find('_') != word.npos)
        return false;
    for (const std::string_view tag : {"EXT", "KHR", "ARB", "OES", "NV", "AMD", "ARM", "QCOM", "INTEL"})
        if (word.ends_with(tag)) return true;
    return false;
}

/// What not even a struct's member may be called.
template <bool IsVulkan>
bool is_keyword(const text::hashed_word& name) {
    const std::string_view word = name.text;
    return begins(word, "gl_") || begins(word, "GL_") || begins(word, "webgl_") || begins(word, "_webgl_") ||
           begins(word, "spirv_") || begins(word, "SPEC_CONSTANT_") || keywords.contains(name) ||
           is_type_like(word, IsVulkan) || has_vendor_tag(word);
}

template <bool IsVulkan>
bool is_reserved(const text::hashed_word& name) {
    const std::string_view word = name.text;
    const bool is_in_family = begins(word, "subgroup") || begins(word, "coopMat") || begins(word, "imageAtomic") ||
                              begins(word, "memoryBarrier");
    return (is_in_family && word.find('_') == word.npos) || is_keyword<IsVulkan>(name) ||
           built_in_functions.contains(name);
}

} // namespace shaderkit::glsl_text
