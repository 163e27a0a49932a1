// kind: atomics on members, lanes and workgroup memory that are also loaded and stored plainly
// in: 1 2 3 4 9 0xfffffffb 7 0 0 0 0 0
// out: 1 8 3 4 21 0xfffffff8 7 4 0x40800000 16 6 0xfffffffd
#version 450
#extension GL_EXT_shader_atomic_float : require
layout(local_size_x = 4) in;
struct Pair { uint count; int least; };
layout(set = 0, binding = 0, std430) buffer Data { uvec4 lanes; Pair pair; uint lock, losers; float total; uint sum; Pair copy; };
shared Pair tally;

void main() {
  uint self = gl_LocalInvocationIndex;
  if (self == 0u) tally = Pair(0u, 0);
  barrier();
  atomicAdd(lanes.y, self);
  atomicAdd(pair.count, 3u);
  atomicMin(pair.least, -5 - int(self));
  if (atomicCompSwap(lock, 8u, 1u) == 7u) atomicAdd(losers, 1u);
  atomicAdd(total, 1.0);
  atomicAdd(tally.count, self);
  atomicMin(tally.least, -int(self));
  barrier();
  if (self == 0u) {
    uvec4 all_lanes = lanes;
    sum = all_lanes.x + all_lanes.y + all_lanes.z + all_lanes.w;
    copy = tally;
  }
}
