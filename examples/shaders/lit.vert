#version 450
// Linear-blend skinning with four joints a vertex. Pairs with lit.frag.

layout(constant_id = 4) const bool use_skinning = true;

layout(set = 0, binding = 0) uniform camera_block {
    mat4 world_to_clip;
} camera;

layout(set = 2, binding = 0) readonly buffer joint_block {
    mat4 joints[];
};

layout(push_constant) uniform draw_block {
    mat4 model_to_world;
    vec4 uv_scale_offset;
    uint first_joint;
} draw;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 texcoord;
layout(location = 4) in uvec4 joint_indices;
layout(location = 5) in vec4 joint_weights;

layout(location = 0) out vec3 world_position;
layout(location = 1) out vec3 world_normal;
layout(location = 2) out vec4 world_tangent;
layout(location = 3) out vec2 uv;

mat4 skin_matrix() {
    // Quantised weights rarely sum to exactly one.
    vec4 weights = joint_weights / dot(joint_weights, vec4(1.0));
    mat4 blended = mat4(0.0);
    for (int i = 0; i < 4; ++i) blended += joints[draw.first_joint + joint_indices[i]] * weights[i];
    return blended;
}

// The inverse transpose times the determinant: enough for a normal, and needs no division.
mat3 cofactors(mat3 m) { return mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])); }

void main() {
    mat4 to_world = draw.model_to_world;
    if (use_skinning) to_world *= skin_matrix();

    world_position = (to_world * vec4(position, 1.0)).xyz;
    world_normal = normalize(cofactors(mat3(to_world)) * normal);
    world_tangent = vec4(normalize(mat3(to_world) * tangent.xyz), tangent.w);
    uv = texcoord * draw.uv_scale_offset.xy + draw.uv_scale_offset.zw;
    gl_Position = camera.world_to_clip * vec4(world_position, 1.0);
}
