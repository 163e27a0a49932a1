#version 460
#extension GL_EXT_nonuniform_qualifier : require
// One of each kind of descriptor, each used in its own way.

layout(constant_id = 7) const int cube_count = 3;

layout(binding = 0) uniform sampler plain;
layout(binding = 1) uniform sampler comparing; // SPIR-V has no type for a comparison sampler: only its use tells.
layout(binding = 2) uniform texture2D depth;
layout(binding = 3) uniform samplerCubeArray cubes[cube_count];
layout(binding = 4, rgba8) uniform image2D source;
layout(binding = 5, r32ui) uniform uimage3D counted;
layout(binding = 6) uniform samplerBuffer texels;
layout(binding = 7, r32f) uniform imageBuffer sink;
layout(binding = 8, input_attachment_index = 2) uniform subpassInput previous;
layout(set = 1, binding = 0) uniform texture2D bindless[];
layout(set = 2, binding = 0) buffer measured_block { float items[]; } measured;
layout(set = 2, binding = 1) buffer log_block { vec4 last; } log;
layout(set = 2, binding = 2) uniform idle_block { float never; } idle[4];

layout(location = 0) flat in int which;

float shadow(texture2D map, sampler filtering) { return texture(sampler2DShadow(map, filtering), vec3(0.5)); }
vec4 look_up(texture2D map, sampler filtering) { return texture(sampler2D(map, filtering), vec2(0.5)); }

void main() {
    vec4 sum = look_up(bindless[nonuniformEXT(which)], plain) * shadow(depth, comparing);
    sum += imageLoad(source, ivec2(0)) + texelFetch(texels, 0) + subpassLoad(previous);
    sum += textureSize(cubes[0], 0).x + measured.items.length() + imageAtomicAdd(counted, ivec3(0), 1u);
    imageStore(sink, 0, sum);
    log.last = sum;
}
