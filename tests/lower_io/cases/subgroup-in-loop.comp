// kind: invocations that skip a subgroup sum wait for the others before the next iteration
// in: 1 2 3 4
// out: 6 15 15 9
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 4) in;
layout(set = 0, binding = 0, std430) buffer Data { uint data[]; };

// Assumes that the four invocations share one subgroup.
void main() {
  uint lane = gl_LocalInvocationIndex, own = data[lane], total = 0u;
  for (uint round = 0u; round < 2u + own / 100u; ++round) {
    if (lane == 2u * round || lane == 1u || lane == 2u + round) total += subgroupAdd(own);
  }
  data[lane] = total;
}
