#version 450
// Feeds surface.frag, and the examples' lit.frag: lit.vert reads a storage buffer, which WebGL lacks.

layout(set = 0, binding = 0) uniform view_block {
    layout(row_major) mat4 view_projection;
    mat4 instances[8];
} view;
layout(push_constant) uniform draw_block {
    vec4 uv_transform;
} draw;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in uint packed_uv;

// Named unlike the fragment shaders' inputs, as WebGL matches varyings by name.
layout(location = 0) out vec3 out_position;
layout(location = 1) out vec3 out_normal;
layout(location = 2) out vec4 out_tangent;
layout(location = 3) out vec2 out_uv;

void main() {
    mat4 model = view.instances[gl_InstanceIndex & 7];
    out_position = (model * vec4(position, 1)).xyz;
    out_normal = transpose(inverse(mat3(model))) * normal;
    out_tangent = tangent;
    out_uv = unpackUnorm4x8(packed_uv).xy * draw.uv_transform.xy + draw.uv_transform.zw;
    gl_Position = view.view_projection * vec4(out_position, 1);
}
