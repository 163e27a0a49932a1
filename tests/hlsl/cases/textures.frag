// kind: projection, offsets, comparisons, gathers, fetches, sizes and stores
#version 450
layout(set = 0, binding = 0) uniform sampler2DArray layers;
layout(set = 0, binding = 1) uniform sampler2D plain;
layout(set = 0, binding = 2) uniform sampler2DShadow shadow;
layout(set = 0, binding = 3) uniform samplerCube cube;
layout(set = 0, binding = 4) uniform usampler2D numbers;
layout(set = 0, binding = 5, r32f) uniform writeonly image2D single;
layout(location = 0) in vec4 coord;
layout(location = 0) out vec4 colours[5];

void main() {
    vec4 far = vec4(coord.xyz, abs(coord.w) + 1.0);
    colours[0] = textureProjOffset(plain, far, ivec2(1, -2)) + textureGrad(cube, coord.xyz + 0.1, coord.yzw, coord.zwx);
    colours[1] = vec4(textureProj(shadow, far), textureLod(shadow, coord.xyz, 0.0), textureQueryLevels(plain), 0.0);
    colours[2] = textureGatherOffset(plain, coord.xy, ivec2(-2, 1), 1);
    colours[3] = texelFetchOffset(layers, ivec3(1, 1, 0), 0, ivec2(1, -1)) + vec4(texelFetch(numbers, ivec2(2, 1), 0));
    colours[4] = vec4(textureSize(layers, 1), 0.0);
    imageStore(single, ivec2(gl_FragCoord.xy), coord);
}
