#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_vote : require
layout(local_size_x = 8) in;
layout(binding = 0, std430) readonly buffer Given { int numbers[8]; };
layout(binding = 1, std430) writeonly buffer Made { ivec4 made[8][8]; };

void main() {
    uint lane = gl_SubgroupInvocationID;
    int own = (numbers[lane] & 255) + int(lane * 5u % 8u) - 4;
    bool odd = (own & 1) != 0;
    uvec4 votes = subgroupBallot(odd || lane == 2u);
    made[lane][0] = ivec4(subgroupAdd(own), subgroupMin(own), subgroupMax(uint(own)), subgroupXor(own));
    made[lane][1] = ivec4(subgroupExclusiveAdd(own), subgroupInclusiveMul(own & 3), subgroupExclusiveMin(own), subgroupInclusiveOr(own));
    made[lane][2] = ivec4(subgroupAnd(odd), subgroupInclusiveXor(odd), subgroupAllEqual(ivec2(own, 1)), subgroupShuffle(odd, 7u - lane));
    made[lane][3] = ivec4(subgroupBallotBitCount(votes), subgroupBallotExclusiveBitCount(votes), subgroupBallotFindLSB(votes), subgroupBallotFindMSB(votes));
    made[lane][4] = ivec4(gl_SubgroupEqMask.x, gl_SubgroupGtMask.x & 255u, gl_SubgroupLeMask.x, subgroupInverseBallot(votes));
    int below = subgroupShuffleUp(own, 1u), above = subgroupShuffleDown(own, 2u);
    made[lane][5] = ivec4(lane >= 1u ? below : 0, lane < 6u ? above : 0, subgroupQuadSwapVertical(own), subgroupQuadBroadcast(own, 3u));
    if (lane % 3u != 0u) made[lane][6] = ivec4(subgroupElect(), subgroupBroadcastFirst(own), subgroupInclusiveMax(own), subgroupAny(odd));
}
