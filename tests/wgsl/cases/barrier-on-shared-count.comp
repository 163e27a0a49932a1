// kind: a loop with barriers whose count is uniform, but comes from memory that the compiler cannot trust
// in: 1 2 3 4 3
// out: 20 24 20 16 3
#version 450
layout(local_size_x = 4) in;
layout(set = 0, binding = 0, std430) buffer Data { uint data[]; };
shared uint tile[4];

void exchange(uint self) {
  uint next = tile[(self + 1u) & 3u];
  barrier();
  tile[self] += next;
  barrier();
}

void main() {
  uint self = gl_LocalInvocationIndex;
  tile[self] = data[self];
  barrier();
  for (uint round = 0u; round < data[4]; ++round) exchange(self);
  data[self] = tile[self];
}
