// kind: invocations write neighbouring 16-bit elements of shared memory
// in: 1 2 3 4
// out: 0xFFFE 0xFFFD 0xFFFC 0xFFFF
// refused: 8- and 16-bit types
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
layout(local_size_x = 4) in;
layout(set = 0, binding = 0, std430) buffer Data { uint data[]; };

shared int16_t halves[4];

void main() {
  uint self = gl_LocalInvocationIndex;
  halves[self] = -int16_t(data[self]);
  barrier();
  data[self] = uint(int(halves[(self + 1u) % 4u])) & 0xFFFFu;
}
