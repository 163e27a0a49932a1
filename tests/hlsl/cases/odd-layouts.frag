// kind: constant buffers that need padding, packoffset or words
#version 450
#extension GL_EXT_scalar_block_layout : require
struct Padded { float first; vec2 aligned; mat3x2 turn; vec4 last; };
struct Tight { vec3 place; vec3 tint; float gains[3]; };
layout(set = 0, binding = 0, std140) uniform Stated { layout(row_major) Padded padded[2]; mat3 basis; float after; } stated;
layout(set = 0, binding = 1, scalar) uniform Packed { float lead; Tight tight[2]; layout(row_major) mat2x3 frame; } packed_;
layout(set = 1, binding = 0, std140) uniform Each { vec2 shift; vec3 tint; } each[2];
layout(set = 1, binding = 1, scalar) readonly buffer Stored { float lead; layout(row_major) mat3x2 turns[2]; Tight tight; } stored;
layout(location = 0) in vec4 coord;
layout(location = 0) out vec4 colours[3];

void main() {
    int which = int(coord.w > 0.5);
    Padded whole = stated.padded[which];
    Tight copy = packed_.tight[which];
    colours[0] = vec4(whole.turn * stated.basis[which] + whole.aligned, whole.first, whole.last.w + stated.after);
    colours[1] = vec4(copy.tint + packed_.frame * each[1].shift, copy.gains[which + 1]);
    colours[2] = vec4(stored.turns[which] * each[0].tint, stored.tight.gains[which], stored.tight.place.z);
}
