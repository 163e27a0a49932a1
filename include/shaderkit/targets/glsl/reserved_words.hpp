#pragma once

#include <shaderkit/targets/text/identifier_table.hpp>

namespace shaderkit::glsl_text {

/// Those of every version and extension, but for the families below.
inline constexpr text::word_set<256> keywords(
    "main defined attribute const uniform varying buffer shared coherent volatile restrict readonly writeonly "
    "atomic_uint "
    "layout centroid flat smooth noperspective patch sample break continue do for while switch case default if else "
    "subroutine in out inout float double int uint void bool true false invariant precise discard return lowp mediump "
    "highp "
    "precision struct common partition active asm class union enum typedef template this resource goto inline noinline "
    "public static extern external interface long short half fixed unsigned superp input output filter sizeof cast "
    "namespace using packed row_major demote terminateInvocation devicecoherent queuefamilycoherent workgroupcoherent "
    "subgroupcoherent shadercallcoherent nonprivate nontemporal coopmat VULKAN char length ");

inline constexpr text::word_set<512> built_in_functions(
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
inline bool is_type_like(std::string_view word) {
    const std::size_t size = word.size();
    if (word.ends_with("_t"))
        return size > 2 &&
               is_made_of(word.substr(0, size - 2), {"u", "b", "int", "float", "8", "16", "32", "64", "e4m3", "e5m2"});
    const auto is_family = [&](std::string_view stem, std::initializer_list<std::string_view> endings) {
        const std::size_t at = word.substr(0, 4 + stem.size()).find(stem);
        return at != word.npos &&
               is_made_of(word.substr(0, at), {"i", "u", "b", "d", "f", "h", "8", "16", "32", "64"}) &&
               is_made_of(word.substr(at + stem.size()), endings);
    };
    if (word.back() >= '2' && word.back() <= '4')
        return is_family("vec", {"2", "3", "4"}) || is_family("mat", {"2", "3", "4", "x"});
    if (size < 7 || std::string_view("DSyweturdj").find(word.back()) == word.npos) return false;
    const std::initializer_list<std::string_view> shapes = {"1D", "2D",    "3D",     "Cube", "Rect", "Buffer",
                                                            "MS", "Array", "Shadow", "Proj", "Lod"};
    return is_family("sampler", shapes) || is_family("texture", shapes) || is_family("image", shapes) ||
           is_family("shadow", shapes) || is_family("subpassInput", {"MS"});
}

/// What not even a struct's member may be called.
inline bool is_keyword(std::string_view word) {
    if (word.starts_with("x_")) return false;
    if (keywords.contains(word) || is_type_like(word)) return true;
    for (const std::string_view start : {"gl_", "GL_", "webgl_", "_webgl_", "spirv_", "SPEC_CONSTANT_"})
        if (word[0] == start[0] && word.starts_with(start)) return true;
    if (word.back() < 'A' || word.back() > 'Z') return false;
    // What extensions add is in camel case and ends in its vendor's tag.
    for (const std::string_view tag : {"EXT", "KHR", "ARB", "OES", "NV", "AMD", "ARM", "QCOM", "INTEL"})
        if (word.size() > tag.size() + 3 && word.ends_with(tag) && word.find('_') == word.npos && word[1] >= 'a')
            return true;
    return false;
}

inline bool is_reserved(std::string_view word) {
    for (const std::string_view start : {"subgroup", "coopMat", "imageAtomic", "memoryBarrier"})
        if (word[0] == start[0] && word.starts_with(start) && word.find('_') == word.npos) return true;
    return is_keyword(word) || built_in_functions.contains(word);
}

} // namespace shaderkit::glsl_text
