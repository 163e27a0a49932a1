#version 450
layout(location = 1, component = 3) in float fog;
layout(location = 3) in Lit { flat int material; vec3 tints[2]; } lit;
layout(location = 0) out vec4 colour;

void main() { colour = vec4(lit.tints[lit.material] * gl_FragCoord.w, fog + gl_FragCoord.x); }
