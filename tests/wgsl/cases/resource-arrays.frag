// kind: arrays of textures, samplers and buffers, with indices that are constant, uniform and neither
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(set = 0, binding = 0) uniform sampler2D combined[3];
layout(set = 0, binding = 1) uniform texture2D textures[2];
layout(set = 0, binding = 2) uniform sampler samplers[2];
layout(set = 1, binding = 0) uniform Tint { vec4 tint; float scales[2]; } tints[2];
layout(set = 1, binding = 1) buffer Counter { uint count; } counters[2];
layout(push_constant) uniform Pushed { uint first, second; };
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 colours[3];

vec4 sampled(sampler2D from) { return texture(from, at); }

void main() {
  uint varying_ = uint(gl_FragCoord.y) / 8u;
  colours[0] = sampled(combined[2]) + texture(combined[nonuniformEXT(varying_)], at);
  colours[1] = textureLod(sampler2D(textures[first & 1u], samplers[second & 1u]), at * 3.0, 0.0);
  colours[2] = tints[first & 1u].tint * tints[1].scales[second & 1u];
  atomicAdd(counters[nonuniformEXT(varying_)].count, 1u);
}
