// kind: a fragment's built-ins, interpolation and discards, and a derivative under a branch that is uniform
#version 450
layout(location = 0) noperspective in vec2 screen;
layout(location = 1) centroid in vec3 middle;
layout(location = 2) flat in float level;
layout(location = 0, index = 0) out vec4 colour;
layout(location = 0, index = 1) out vec4 blend;

void reject() { if (screen.x > 0.8) discard; }

void main() {
  colour = vec4(screen, gl_FragCoord.zw);
  if (level > 0.4) colour.xyz += dFdxFine(middle);
  reject();
  blend = vec4(middle, gl_FrontFacing ? gl_PrimitiveID : -1);
  gl_FragDepth = level;
  gl_SampleMask[0] = gl_SampleMaskIn[0] | 2;
}
