// kind: scans and ballot arithmetic that HLSL has no intrinsic for, with one of four lanes inactive
// in: 7 -3 100 5 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
// out: 7 -3 100 5 7 0x7FFFFFFF 49 31 4 7 49 30 0 0 0 0 9 -3 50 8
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
layout(local_size_x = 4) in;
layout(set = 0, binding = 0, std430) buffer Data { int given[4]; ivec4 results[4]; };

void main() {
    uint me = gl_SubgroupInvocationID;
    if (me == 2u) return;
    uvec4 positive = subgroupBallot(given[me] > 0);
    results[me] = ivec4(subgroupInclusiveAdd(given[me]), subgroupExclusiveMin(given[me]),
                        subgroupBallotInclusiveBitCount(positive) + 16u * subgroupBallotFindMSB(positive),
                        (gl_SubgroupGeMask.x & 15u) + 16u * uint(subgroupInclusiveXor(given[me] > 0)));
}
