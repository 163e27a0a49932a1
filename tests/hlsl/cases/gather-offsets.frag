// kind: HLSL's gather with four offsets takes other texels
#version 450
layout(set = 0, binding = 0) uniform sampler2D plain;
layout(location = 0) in vec2 coord;
layout(location = 0) out vec4 colour;

void main() {
    const ivec2 corners[4] = ivec2[](ivec2(-2, 1), ivec2(1, 0), ivec2(0, 2), ivec2(-1, -1));
    colour = textureGatherOffsets(plain, coord, corners, 1);
}
