#pragma once

#include <shaderkit/targets/text/identifier_table.hpp>

namespace shaderkit::hlsl_text {

/// Of FXC, DXC or glslang, with the words that they keep from C++.
inline constexpr text::word_set<512> keywords(
    "AppendStructuredBuffer BlendState Buffer BuiltInTriangleIntersectionAttributes ByteAddressBuffer CompileShader "
    "ComputeShader ConstantBuffer ConsumeStructuredBuffer DepthStencilState DepthStencilView DomainShader "
    "GeometryShader HullShader Hullshader InputPatch LineStream NULL OutputPatch PixelShader PointStream RWBuffer "
    "RWByteAddressBuffer RWStructuredBuffer RasterizerState RayDesc RayQuery RaytracingAccelerationStructure "
    "RenderTargetView ResourceDescriptorHeap SamplerComparisonState SamplerDescriptorHeap SamplerState "
    "StructuredBuffer "
    "SubpassInput SubpassInputMS TriangleStream VertexShader alignas alignof and asm asm_fragment auto break case "
    "catch "
    "cbuffer centroid char class column_major compile compile_fragment const const_cast constexpr continue decl "
    "decltype "
    "default defined delete discard do dx dynamic_cast else enum explicit export extern false for friend fxgroup "
    "globallycoherent goto groupshared if in indices inline inout interface layout line lineadj linear long matrix "
    "mutable namespace new nointerpolation noperspective not nullptr operator or out packoffset pass payload "
    "pixelfragment pixelshader point precise primitives private protected public register reinterpret_cast "
    "reordercoherent return row_major sample sampler sampler1D sampler2D sampler3D samplerCUBE sampler_state shared "
    "short signed sizeof snorm stateblock stateblock_state static static_assert static_cast string struct switch "
    "tbuffer "
    "technique technique10 technique11 template texture texture1D texture2D texture3D textureCUBE this throw triangle "
    "triangleadj true try typedef typeid typename typeof uniform union unorm unsigned using vector vertexfragment "
    "vertexshader vertices virtual vk void volatile while Asm ASM Decl DECL Pass PASS Technique TECHNIQUE Texture "
    "Sampler String Matrix Vector DWORD FLOAT VECTOR MATRIX STRING TEXTURE PIXELSHADER VERTEXSHADER ");

/// A variable of the same name would hide them, and a function would overload them.
inline constexpr text::word_set<512> intrinsics(
    "AcceptHitAndEndSearch AllMemoryBarrier AllMemoryBarrierWithGroupSync CallShader CheckAccessFullyMapped "
    "DeviceMemoryBarrier DeviceMemoryBarrierWithGroupSync DispatchMesh DispatchRaysDimensions DispatchRaysIndex "
    "EvaluateAttributeAtSample EvaluateAttributeCentroid EvaluateAttributeSnapped GeometryIndex GetAttributeAtVertex "
    "GetRenderTargetSamplePosition GroupMemoryBarrier GroupMemoryBarrierWithGroupSync HitKind IgnoreHit InstanceID "
    "InstanceIndex IsHelperLane NonUniformResourceIndex ObjectRayDirection ObjectRayOrigin ObjectToWorld4x3 "
    "PrimitiveIndex QuadReadAcrossDiagonal QuadReadAcrossX QuadReadAcrossY QuadReadLaneAt RayFlags RayTCurrent RayTMin "
    "ReportHit SetMeshOutputCounts TraceRay WorldRayDirection WorldRayOrigin WorldToObject4x3 abort abs acos all any "
    "asdouble asfloat asfloat16 asin asint asint16 asuint asuint16 atan atan2 ceil clamp clip cos cosh countbits cross "
    "ddx ddx_coarse ddx_fine ddy ddy_coarse ddy_fine degrees determinant distance dot dst exp exp2 f16tof32 f32tof16 "
    "faceforward firstbithigh firstbitlow floor fma fmod frac frexp fwidth isfinite isinf isnan ldexp length lerp lit "
    "log log10 log2 mad main max min modf mul noise normalize pow printf radians rcp reflect refract reversebits round "
    "rsqrt saturate select sign sin sincos sinh smoothstep sqrt step tan tanh tex1D tex2D tex3D texCUBE transpose "
    "trunc ");

inline constexpr text::word_set<64> scalar_names(
    "bool int uint dword half float double min10float min16float min12int min16int min16uint int8_t uint8_t int16_t "
    "uint16_t int32_t uint32_t int64_t uint64_t float16_t float32_t float64_t int8_t4_packed uint8_t4_packed ");

/// A scalar's name, alone or with a vector's or a matrix's size.
inline bool is_numeric_type(const text::hashed_word& name) {
    std::string_view word = name.text;
    const auto drops_size = [&] {
        const bool has_size = word.size() > 3 && word.back() >= '1' && word.back() <= '4';
        if (has_size) word.remove_suffix(1);
        return has_size;
    };
    if (!drops_size()) return scalar_names.contains(name);
    if (word.back() == 'x') word.remove_suffix(1), drops_size();
    return scalar_names.contains(text::hashed_word(word));
}

inline bool is_keyword(const text::hashed_word& name) {
    if (keywords.contains(name) || is_numeric_type(name)) return true;
    const std::string_view word = name.text;
    if (word[0] == '_') return word.size() > 1 && word[1] >= 'A' && word[1] <= 'Z'; // _Bool and its like.
    if (word[0] > 'Z') return false;
    for (const std::string_view family :
         {"Texture1D", "Texture2D", "Texture3D", "TextureCube", "TextureBuffer", "RWTexture", "RasterizerOrdered",
          "FeedbackTexture", "SPEC_CONSTANT_", "RAY_FLAG", "COMMITTED_", "CANDIDATE_", "HIT_KIND_"})
        if (word[0] == family[0] && word.starts_with(family)) return true;
    return false;
}

inline bool is_reserved(const text::hashed_word& name) {
    const std::string_view word = name.text;
    const bool is_in_family =
        (word[0] == 'W' && word.starts_with("Wave")) || (word[0] == 'I' && word.starts_with("Interlocked"));
    return is_in_family || intrinsics.contains(name) || is_keyword(name);
}

} // namespace shaderkit::hlsl_text
