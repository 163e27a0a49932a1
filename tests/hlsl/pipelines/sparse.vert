// Writes more than sparse.frag reads, in types that a compiler would pack differently.
#version 450
layout(location = 0) in vec4 point;
layout(location = 1) in mat2 turn;
layout(location = 0) out vec2 unread;
layout(location = 1, component = 0) out vec2 coord;
layout(location = 1, component = 3) out float fog;
layout(location = 3) out Lit { flat int material; vec3 tints[2]; } lit;
layout(location = 7) out float last;

void main() {
    gl_Position = vec4(point.xy * 2.0 - 1.0, 0.5, 1.0);
    unread = point.zw;
    coord = turn * point.xy;
    fog = point.z;
    lit.material = gl_VertexIndex / 3 % 2;
    lit.tints[lit.material] = point.xyz;
    lit.tints[1 - lit.material] = point.wzy;
    last = point.w;
}
