// kind: 64-bit and 32-bit atomics side by side in shared memory
// in: 1 2 3 4
// out: 10 10 17 4
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_EXT_shader_atomic_int64 : require
layout(local_size_x = 4) in;
layout(set = 0, binding = 0, std430) buffer Data { uint data[]; };

shared uint sum;
shared int largest;
shared uint64_t wide;

void main() {
  uint self = gl_LocalInvocationIndex, own = data[self];
  if (self == 0u) { sum = 7u; largest = -1; wide = 0ul; }
  barrier();
  atomicAdd(sum, own);
  atomicMax(largest, int(own));
  atomicAdd(wide, uint64_t(own) * 0x100000001ul);
  barrier();
  data[self] = uint[](uint(wide), uint(wide >> 32), sum, uint(largest))[self];
}
