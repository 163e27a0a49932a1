#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 1) in;
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Node { float lead; vec4 colour; mat2x3 turn; uint count; };
layout(push_constant) uniform Roots { Node from; Node to; };
layout(binding = 0, std430) buffer Floats { float floats[4]; };
layout(binding = 0, std430) buffer Words { uint words[4]; };
layout(binding = 1, std430) buffer Many { vec4 items[]; } many[2];

void main() {
    to.colour = from.colour.wzyx + vec4(from.turn[1], from.lead);
    to.turn[0].y = float(atomicAdd(from.count, 1u) & 7u);
    floats[1] = 2.0;
    words[1] += 1u << 23;
    floats[2] = floats[1] + many[1].items[0].x + float(many[0].items.length());
}
