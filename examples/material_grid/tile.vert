#version 450
// One triangle that covers the viewport.

layout(location = 0) out vec2 screen; // -1 to 1, y up.

void main() {
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0;
    screen = vec2(corner.x, -corner.y);
    gl_Position = vec4(corner, 0.0, 1.0);
}
