#version 450
layout(location = 0) in vec4 position;
layout(location = 1) in mat2 spin;
layout(location = 0) out float weights[4];

void main() {
    for (int i = 0; i < 4; ++i) weights[i] = position[i];
    gl_Position = position;
    if (position.x > 0.5) return;
    gl_Position.xy = inverse(spin * 0.25 + mat2(4.0)) * gl_Position.xy;
    weights[gl_VertexIndex & 3] *= 2.0;
}
