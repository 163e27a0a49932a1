// kind: buffers whose strides, offsets and matrix order are not WGSL's own
#version 450
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 1) in;
struct Small { float x; };
struct Mixed { vec3 place; mat2 turn; float weights[2]; };
layout(set = 0, binding = 0, std140) uniform Padded {
  Small small; float after; Mixed mixed[2]; layout(row_major) mat4x3 rows; layout(row_major) mat2x3 narrow[2];
} padded;
layout(set = 0, binding = 1, scalar) uniform Tight { float first; vec3 points[2]; mat3 basis; } tight;
layout(set = 0, binding = 2, scalar) buffer Packed { float first; vec3 points[2]; mat3 basis; vec3 rest[]; } packed_;
layout(set = 0, binding = 3, std140) buffer Wide { Mixed mixed; layout(row_major) mat4x3 rows; float rest[]; } wide;
layout(push_constant) uniform Pushed { layout(offset = 24) uint pick; layout(offset = 16) vec2 shift; };

void main() {
  if (gl_GlobalInvocationID != uvec3(0u)) return;
  uint i = pick & 1u;
  wide.mixed = padded.mixed[i];
  wide.rows = padded.rows;
  wide.rows[i] = padded.narrow[i][1u - i] + padded.rows[i + 1u];
  wide.rows[3][i] = padded.narrow[1][i][2] + padded.small.x * padded.after;
  wide.rest[i] = float(wide.rest.length() + packed_.rest.length()) + shift[i];
  packed_.points = tight.points;
  packed_.basis = tight.basis * packed_.first;
  packed_.rest[i] = tight.basis[i] * tight.first;
}
