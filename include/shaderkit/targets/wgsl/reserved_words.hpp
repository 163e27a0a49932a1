#pragma once

#include <shaderkit/targets/text/identifier_table.hpp>

namespace shaderkit::wgsl_text {

/// Never an identifier.
inline constexpr text::word_set<512> keywords(
    "alias break case const const_assert continue continuing default diagnostic discard else enable false fn for if "
    "let loop override requires return struct switch true var while NULL Self abstract active alignas alignof as "
    "asm asm_fragment async attribute auto await become binding_array cast catch class co_await co_return co_yield "
    "coherent column_major common compile compile_fragment concept const_cast consteval constexpr constinit crate "
    "debugger decltype delete demote demote_to_helper do dynamic_cast enum explicit export extends extern external "
    "fallthrough filter final finally friend from fxgroup get goto groupshared highp impl implements import inline "
    "instanceof interface layout lowp macro macro_rules match mediump meta mod module move mut mutable namespace "
    "new nil noexcept noinline nointerpolation non_coherent noncoherent noperspective null nullptr of operator "
    "package packoffset partition pass patch pixelfragment precise precision premerge priv protected pub public "
    "readonly ref regardless register reinterpret_cast require resource restrict self set shared sizeof smooth "
    "snorm static static_assert static_cast std subroutine super target template this thread_local throw trait try "
    "type typedef typeid typename typeof union unless unorm unsafe unsized use using varying virtual volatile wgsl "
    "where with writeonly yield ");

/// A declaration may hide these, but the text has to be able to use them.
inline constexpr text::word_set<512> predeclared_words(
    "array atomic bool f16 f32 i32 u32 ptr sampler sampler_comparison vec2 vec2f vec2h vec2i vec2u vec3 vec3f vec3h "
    "vec3i vec3u vec4 vec4f vec4h vec4i vec4u mat2x2f mat2x2h mat2x3f mat2x3h mat2x4f mat2x4h mat3x2f mat3x2h "
    "mat3x3f mat3x3h mat3x4f mat3x4h mat4x2f mat4x2h mat4x3f mat4x3h mat4x4f mat4x4h texture_1d texture_2d "
    "texture_2d_array texture_3d texture_cube texture_cube_array texture_multisampled_2d texture_depth_2d "
    "texture_depth_2d_array texture_depth_cube texture_depth_cube_array texture_storage_1d texture_storage_2d "
    "texture_storage_2d_array texture_storage_3d function private workgroup uniform storage read write read_write "
    "abs acos acosh all any arrayLength asin asinh atan atan2 atanh bitcast ceil clamp cos cosh countOneBits cross "
    "degrees determinant distance dot dot4I8Packed dot4U8Packed dpdx dpdxCoarse dpdxFine dpdy dpdyCoarse dpdyFine "
    "exp exp2 extractBits faceForward firstLeadingBit firstTrailingBit floor fma fract frexp fwidth fwidthCoarse "
    "fwidthFine insertBits inverseSqrt ldexp length log log2 max min mix modf normalize pack2x16float pack2x16snorm "
    "pack2x16unorm pack4x8snorm pack4x8unorm pow quantizeToF16 radians reflect refract reverseBits round select "
    "sign sin sinh smoothstep sqrt step tan tanh transpose trunc unpack2x16float unpack2x16snorm unpack2x16unorm "
    "unpack4x8snorm unpack4x8unorm atomicAdd atomicAnd atomicCompareExchangeWeak atomicExchange atomicLoad "
    "atomicMax atomicMin atomicOr atomicStore atomicSub atomicXor storageBarrier textureBarrier workgroupBarrier "
    "workgroupUniformLoad textureDimensions textureGather textureGatherCompare textureLoad textureNumLayers "
    "textureNumLevels textureNumSamples textureSample textureSampleBias textureSampleCompare "
    "textureSampleCompareLevel textureSampleGrad textureSampleLevel textureStore quadBroadcast quadSwapDiagonal "
    "quadSwapX quadSwapY subgroupAdd subgroupAll subgroupAnd subgroupAny subgroupBallot subgroupBroadcastFirst "
    "subgroupElect subgroupExclusiveAdd subgroupExclusiveMul subgroupInclusiveAdd subgroupInclusiveMul subgroupMax "
    "subgroupMin subgroupMul subgroupOr subgroupShuffle subgroupShuffleDown subgroupShuffleUp subgroupShuffleXor "
    "subgroupXor ");

/// By SPIR-V's numbers, from 1; the last is WGSL's own.
inline constexpr std::string_view texel_formats[] = {
    "rgba32float",   "rgba16float", "r32float",    "rgba8unorm",   "rgba8snorm", "rg32float",   "rg16float",
    "rg11b10ufloat", "r16float",    "rgba16unorm", "rgb10a2unorm", "rg16unorm",  "rg8unorm",    "r16unorm",
    "r8unorm",       "rgba16snorm", "rg16snorm",   "rg8snorm",     "r16snorm",   "r8snorm",     "rgba32sint",
    "rgba16sint",    "rgba8sint",   "r32sint",     "rg32sint",     "rg16sint",   "rg8sint",     "r16sint",
    "r8sint",        "rgba32uint",  "rgba16uint",  "rgba8uint",    "r32uint",    "rgb10a2uint", "rg32uint",
    "rg16uint",      "rg8uint",     "r16uint",     "r8uint",       "bgra8unorm"};

inline bool is_texel_format(std::string_view word) {
    return std::find(std::begin(texel_formats), std::end(texel_formats), word) != std::end(texel_formats);
}

inline bool is_keyword(const text::hashed_word& word) { return keywords.contains(word); }

inline bool is_reserved(const text::hashed_word& word) {
    return keywords.contains(word) || predeclared_words.contains(word) ||
           ((word.text.ends_with('t') || word.text.ends_with('m')) && is_texel_format(word.text));
}

} // namespace shaderkit::wgsl_text
