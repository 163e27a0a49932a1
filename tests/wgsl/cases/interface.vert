// kind: vertex inputs and outputs that are matrices, blocks, built-ins or invariant, also in called functions
#version 460
layout(location = 0) in mat2 turn;
layout(location = 2) in ivec2 cell;
layout(location = 0) out Varyings { vec2 turned; flat int id; noperspective float fade[2]; } varyings;
layout(location = 4) invariant out float depth;
out float gl_ClipDistance[2];

void place() { gl_Position = vec4(turn[0], cell); }

void main() {
  place();
  gl_PointSize = 1.0;
  gl_ClipDistance[0] = turn[1].x;
  gl_ClipDistance[1] = gl_Position.y;
  varyings.turned = turn * vec2(cell);
  varyings.id = gl_VertexIndex + 100 * gl_InstanceIndex + 1000 * gl_BaseInstance;
  varyings.fade[cell.x & 1] = 1.0;
  varyings.fade[~cell.x & 1] = 2.0;
  depth = turn[0].x * turn[1].y + 0.5;
}
