// kind: samples, gathers, fetches and queries whose operands WGSL takes apart or lacks
#version 450
layout(set = 0, binding = 0) uniform sampler2D flat_;
layout(set = 0, binding = 1) uniform sampler2DArray layers;
layout(set = 0, binding = 2) uniform samplerCubeArray cubes;
layout(set = 0, binding = 3) uniform sampler3D volume;
layout(set = 1, binding = 0) uniform sampler2DShadow shadow;
layout(set = 1, binding = 1) uniform sampler2DArrayShadow cascades;
layout(set = 1, binding = 2) uniform isampler2D whole;
layout(set = 1, binding = 3, input_attachment_index = 0) uniform subpassInput earlier;
layout(set = 2, binding = 0) uniform texture2D separate;
layout(set = 2, binding = 1) uniform sampler filtering;
layout(set = 2, binding = 2, rgba32f) uniform writeonly image2DArray written;
layout(location = 0) in vec4 at;
layout(location = 1) flat in ivec2 shift;
layout(location = 0) out vec4 colours[7];

void main() {
  const ivec2 offsets[4] = ivec2[](ivec2(1, 2), ivec2(-3, 0), ivec2(20, -9), ivec2(0, 7));
  vec3 projected = vec3(at.xy, 2.0 + abs(at.z));
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec2 corner = (vec2(pixel) + 0.25) / vec2(32.0, 16.0);
  colours[0] = textureProjLod(flat_, projected, 1.0) + textureLodOffset(flat_, at.xy, 0.5, ivec2(-2, 3));
  colours[1] = textureLod(layers, vec3(at.xy, pixel.x) - 0.3, 0.0) + textureLod(cubes, vec4(projected, pixel.y & 3), 1.0);
  colours[2] = textureGrad(volume, at.xyz, vec3(0.1), vec3(0.05)) + texture(sampler2D(separate, filtering), corner, 1.0);
  colours[3] = textureGatherOffsets(flat_, corner, offsets, 2) + textureGatherOffset(flat_, corner, shift & 7, 1);
  colours[4] = textureGather(shadow, corner, 0.5) + textureProjLod(shadow, vec4(corner, 0.75, 2.0), 0.0) +
               textureGrad(cascades, vec4(corner, 3.0, 0.5), vec2(0.0), vec2(0.0));
  colours[5] = vec4(texelFetchOffset(whole, pixel / 4, 1, ivec2(1, 2)) + textureGather(whole, corner, 3)) + subpassLoad(earlier);
  colours[6] = vec4(textureSize(cubes, 1), textureQueryLevels(volume) + imageSize(written).z);
  imageStore(written, ivec3(pixel, 5), at);
}
