#version 450
layout(triangles, fractional_odd_spacing, ccw) in;
layout(location = 0) in vec3 own[];
layout(location = 1) in vec3 mixed[];
layout(location = 2) patch in float total[2];
layout(location = 0) out vec4 shade;

void main() {
    vec3 at = gl_TessCoord;
    gl_Position = at.x * gl_in[0].gl_Position + at.y * gl_in[1].gl_Position + at.z * gl_in[2].gl_Position;
    shade = vec4(mat3(mixed[0], mixed[1], own[2]) * at, total[0] * total[1] + gl_TessLevelOuter[1]);
}
