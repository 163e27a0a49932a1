#version 450
layout(vertices = 3) out;
layout(location = 0) in vec2 uvs[];
layout(location = 0) out vec2 corners[];

void main() {
    corners[gl_InvocationID] = uvs[gl_InvocationID];
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    barrier();
    gl_TessLevelOuter[gl_InvocationID] = corners[(gl_InvocationID + 1) % 3].x;
}
