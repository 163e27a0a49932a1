// kind: subgroup operations that WGSL lacks, with only some invocations active
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_vote : require
layout(local_size_x = 16) in;
layout(set = 0, binding = 0, std430) buffer Data { uint given[16]; uvec4 results[16][7]; };

void main() {
  if (gl_WorkGroupID != uvec3(0u)) return;
  uint self = gl_LocalInvocationIndex, x = given[self] * 7u + self * 5u & 31u;
  results[self][0] = uvec4(subgroupShuffle(x > 9u, 3u), subgroupQuadSwapDiagonal(x), subgroupQuadBroadcast(x, 2u),
                           gl_SubgroupID + gl_NumSubgroups);
  if (self % 3u == 1u) return;
  uvec4 ballot = subgroupBallot(x > 9u || self % 8u == 0u);
  results[self][1] = uvec4(subgroupInclusiveMin(x), subgroupExclusiveMax(int(x) - 9), subgroupExclusiveAnd(x),
                           subgroupInclusiveXor(x));
  results[self][2] = uvec4(subgroupClusteredAdd(x, 4u), subgroupExclusiveAdd(x), subgroupInclusiveMax(float(x)),
                           subgroupXor(x > 9u));
  results[self][3] = uvec4(subgroupBallotBitCount(ballot), subgroupBallotInclusiveBitCount(ballot),
                           subgroupBallotExclusiveBitCount(ballot), subgroupInverseBallot(ballot));
  results[self][4] = uvec4(subgroupBallotFindLSB(ballot), subgroupBallotFindMSB(ballot),
                           subgroupBallotBitExtract(ballot, 2u), subgroupAllEqual(uvec2(x & 32u, gl_SubgroupID)));
  results[self][5] = uvec4(gl_SubgroupEqMask.x, gl_SubgroupLtMask.x, gl_SubgroupLeMask.x, gl_SubgroupGeMask.x);
  results[self][6] = uvec4(gl_SubgroupGtMask.x, subgroupElect(), subgroupBroadcastFirst(x), subgroupAllEqual(x));
}
