#version 460
#extension GL_KHR_shader_subgroup_clustered : require
layout(local_size_x = 8) in;
layout(binding = 0, std430) readonly buffer Given { uint numbers[8]; };
layout(binding = 1, std430) writeonly buffer Made { uvec4 made[8]; };

void main() {
    uint lane = gl_SubgroupInvocationID, own = numbers[lane] + lane;
    made[lane] = uvec4(subgroupClusteredAdd(own, 2u), subgroupClusteredMax(own, 4u), subgroupClusteredAnd(own, 8u),
                       subgroupClusteredOr(own > 3u, 2u));
}
