#version 460
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler1DArray strips;
layout(binding = 1) uniform sampler2D plain[2];
layout(binding = 3) uniform isampler3D volume;
layout(binding = 4) uniform samplerCubeArray cubes;
layout(binding = 5) uniform sampler2DArrayShadow shadows;
layout(binding = 6) uniform sampler2DMSArray samples;
layout(binding = 7) uniform usamplerBuffer texels;
layout(binding = 8, r32ui) uniform uimage2DArray counters;
layout(binding = 9, rgba8) uniform writeonly imageCubeArray faces;
layout(binding = 10, input_attachment_index = 0) uniform subpassInput behind;
layout(set = 1, binding = 0) uniform texture2D all_textures[];
layout(set = 1, binding = 1) uniform sampler shared_sampler;
layout(location = 0) in vec4 at;
layout(location = 1) flat in ivec3 whole;
layout(location = 0) out vec4 colour;

vec4 shaded(sampler2D from) { return textureProjGradOffset(from, at, at.xy, at.zw, ivec2(1, -1)); }

void main() {
    const ivec2 around[] = {ivec2(0, 1), ivec2(2, 1), ivec2(-1, 0), ivec2(3, 3)};
    vec4 sparse;
    colour = textureOffset(strips, at.xy, 2) + shaded(plain[1]) + textureGather(plain[0], at.xy, 2);
    colour += textureGatherOffsets(plain[0], at.xy, around, 1) + textureClampARB(plain[0], at.xy, 1.0, 0.5);
    colour += vec4(textureLodOffset(volume, at.xyz, 1.0, ivec3(1)) + texelFetchOffset(volume, whole, 2, ivec3(1)));
    colour += textureGrad(cubes, at, at.xyz, at.yzw) + textureGather(cubes, at, 3) + textureGather(shadows, at.xyz, at.w);
    colour.x += textureGrad(shadows, at, at.xy, at.zw) + textureQueryLod(cubes, at.xyz).y;
    colour += texelFetch(samples, whole, gl_SampleID) + vec4(texelFetch(texels, whole.x)) + subpassLoad(behind);
    colour.xyz += vec3(textureSize(cubes, 1) + imageSize(faces) + textureQueryLevels(volume) + textureSamples(samples));
    if (sparseTexelsResidentARB(sparseTextureARB(plain[0], at.xy, sparse))) colour += sparse;
    colour += texture(sampler2D(all_textures[nonuniformEXT(whole.z)], shared_sampler), at.xy);
    imageAtomicCompSwap(counters, whole, imageAtomicAdd(counters, whole, 1u), imageLoad(counters, whole).x);
    imageStore(faces, whole, colour);
}
