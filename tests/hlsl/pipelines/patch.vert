#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec3 tint;

void main() {
    gl_Position = vec4(point.xy * 2.0 - 1.0, 0.5, 1.0);
    tint = point.wzy;
}
