// kind: a barrier that some invocations never reach, and one in a loop that they leave at different times
// in: 3 5 7 9 11 13 15 17
// out: 15 24 42 31 11 13 15 17
#version 450
layout(local_size_x = 8) in;
layout(set = 0, binding = 0, std430) buffer Data { uint data[]; };
shared uint tile[4];

void main() {
  uint self = gl_LocalInvocationIndex;
  if (self >= 4u) return;
  uint sum = tile[self] = data[self];
  barrier();
  for (uint step = 0u; step <= min(self, 2u); ++step) {
    sum += tile[(self + step + 1u) & 3u];
    memoryBarrierShared();
  }
  switch (self) {
    case 0u: sum += 4u; memoryBarrierShared();
    case 1u: sum += 3u; break;
    case 2u: sum += 18u; break;
    default: memoryBarrierShared(); sum += 7u;
  }
  data[self] = sum;
}
