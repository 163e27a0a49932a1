#pragma once

#include <shaderkit/generated/spirv_enums.hpp>
#include <shaderkit/ir/op_info.hpp>
#include <shaderkit/targets/glsl/features.hpp>

#include <array>

namespace shaderkit::glsl_text {

struct built_in_row {
    spv::built_in which;
    std::string_view name;
    /// For integers, their signedness in GLSL.
    scalar_kind kind = scalar_kind::none;
    const feature* needs = nullptr;
    /// Takes the suffix of the ray tracing extension in use.
    bool is_ray = false;
};

inline constexpr auto built_in_rows = [] {
    using enum spv::built_in;
    using enum scalar_kind;
    using namespace features;
    return std::to_array<built_in_row>({
        {position, "gl_Position"},
        {frag_coord, "gl_FragCoord"},
        {global_invocation_id, "gl_GlobalInvocationID", uint},
        {local_invocation_id, "gl_LocalInvocationID", uint},
        {local_invocation_index, "gl_LocalInvocationIndex", uint},
        {workgroup_id, "gl_WorkGroupID", uint},
        {workgroup_size, "gl_WorkGroupSize", uint},
        {num_workgroups, "gl_NumWorkGroups", uint},
        {vertex_index, "gl_VertexIndex", sint},
        {instance_index, "gl_InstanceIndex", sint},
        {point_size, "gl_PointSize"},
        {spv::built_in::clip_distance, "gl_ClipDistance", none, &features::clip_distance},
        {spv::built_in::cull_distance, "gl_CullDistance", none, &features::cull_distance},
        {vertex_id, "gl_VertexID", sint},
        {instance_id, "gl_InstanceID", sint},
        {primitive_id, "gl_PrimitiveID", sint},
        {invocation_id, "gl_InvocationID", sint},
        {layer, "gl_Layer", sint},
        {viewport_index, "gl_ViewportIndex", sint, &viewports},
        {tess_level_outer, "gl_TessLevelOuter"},
        {tess_level_inner, "gl_TessLevelInner"},
        {tess_coord, "gl_TessCoord"},
        {patch_vertices, "gl_PatchVerticesIn", sint},
        {point_coord, "gl_PointCoord"},
        {front_facing, "gl_FrontFacing"},
        {sample_id, "gl_SampleID", sint, &sample_variables},
        {sample_position, "gl_SamplePosition", none, &sample_variables},
        {sample_mask, "gl_SampleMask", sint, &sample_variables},
        {frag_depth, "gl_FragDepth"},
        {spv::built_in::helper_invocation, "gl_HelperInvocation", none, &features::helper_invocation},
        {base_vertex, "gl_BaseVertex", sint},
        {base_instance, "gl_BaseInstance", sint},
        {draw_index, "gl_DrawID", sint},
        {subgroup_size, "gl_SubgroupSize", uint, &subgroups},
        {num_subgroups, "gl_NumSubgroups", uint, &subgroups},
        {subgroup_id, "gl_SubgroupID", uint, &subgroups},
        {subgroup_local_invocation_id, "gl_SubgroupInvocationID", uint, &subgroups},
        {subgroup_eq_mask, "gl_SubgroupEqMask", uint, &ballot},
        {subgroup_ge_mask, "gl_SubgroupGeMask", uint, &ballot},
        {subgroup_gt_mask, "gl_SubgroupGtMask", uint, &ballot},
        {subgroup_le_mask, "gl_SubgroupLeMask", uint, &ballot},
        {subgroup_lt_mask, "gl_SubgroupLtMask", uint, &ballot},
        {device_index, "gl_DeviceIndex", sint, &device_group},
        {view_index, "gl_ViewIndex", sint},
        {primitive_shading_rate_khr, "gl_PrimitiveShadingRateEXT", sint, &shading_rate},
        {shading_rate_khr, "gl_ShadingRateEXT", sint, &shading_rate},
        {frag_size_ext, "gl_FragSizeEXT", sint, &density},
        {frag_invocation_count_ext, "gl_FragInvocationCountEXT", sint, &density},
        {frag_stencil_ref_ext, "gl_FragStencilRefARB", sint, &stencil_export},
        {fully_covered_ext, "gl_FragFullyCoveredNV", none, &underestimation},
        {bary_coord_khr, "gl_BaryCoordEXT", none, &barycentrics},
        {bary_coord_no_persp_khr, "gl_BaryCoordNoPerspEXT", none, &barycentrics},
        {bary_coord_no_persp_amd, "gl_BaryCoordNoPerspAMD", none, &amd_barycentrics},
        {bary_coord_no_persp_centroid_amd, "gl_BaryCoordNoPerspCentroidAMD", none, &amd_barycentrics},
        {bary_coord_no_persp_sample_amd, "gl_BaryCoordNoPerspSampleAMD", none, &amd_barycentrics},
        {bary_coord_smooth_amd, "gl_BaryCoordSmoothAMD", none, &amd_barycentrics},
        {bary_coord_smooth_centroid_amd, "gl_BaryCoordSmoothCentroidAMD", none, &amd_barycentrics},
        {bary_coord_smooth_sample_amd, "gl_BaryCoordSmoothSampleAMD", none, &amd_barycentrics},
        {bary_coord_pull_model_amd, "gl_BaryCoordPullModelAMD", none, &amd_barycentrics},
        {viewport_mask_nv, "gl_ViewportMask", sint, &viewport_mask},
        {warps_per_smnv, "gl_WarpsPerSMNV", uint, &sm_built_ins},
        {sm_count_nv, "gl_SMCountNV", uint, &sm_built_ins},
        {warp_idnv, "gl_WarpIDNV", uint, &sm_built_ins},
        {smidnv, "gl_SMIDNV", uint, &sm_built_ins},
        {core_idarm, "gl_CoreIDARM", uint, &core_built_ins},
        {core_count_arm, "gl_CoreCountARM", uint, &core_built_ins},
        {core_max_idarm, "gl_CoreMaxIDARM", uint, &core_built_ins},
        {warp_idarm, "gl_WarpIDARM", uint, &core_built_ins},
        {warp_max_idarm, "gl_WarpMaxIDARM", uint, &core_built_ins},
        {primitive_point_indices_ext, "gl_PrimitivePointIndicesEXT", uint},
        {primitive_line_indices_ext, "gl_PrimitiveLineIndicesEXT", uint},
        {primitive_triangle_indices_ext, "gl_PrimitiveTriangleIndicesEXT", uint},
        {cull_primitive_ext, "gl_CullPrimitiveEXT"},
        {task_count_nv, "gl_TaskCountNV", uint},
        {primitive_count_nv, "gl_PrimitiveCountNV", uint},
        {primitive_indices_nv, "gl_PrimitiveIndicesNV", uint},
        {mesh_view_count_nv, "gl_MeshViewCountNV", uint},
        {mesh_view_indices_nv, "gl_MeshViewIndicesNV", uint},
        {launch_id_khr, "gl_LaunchID", uint, nullptr, true},
        {launch_size_khr, "gl_LaunchSize", uint, nullptr, true},
        {world_ray_origin_khr, "gl_WorldRayOrigin", none, nullptr, true},
        {world_ray_direction_khr, "gl_WorldRayDirection", none, nullptr, true},
        {object_ray_origin_khr, "gl_ObjectRayOrigin", none, nullptr, true},
        {object_ray_direction_khr, "gl_ObjectRayDirection", none, nullptr, true},
        {ray_tmin_khr, "gl_RayTmin", none, nullptr, true},
        {ray_tmax_khr, "gl_RayTmax", none, nullptr, true},
        {instance_custom_index_khr, "gl_InstanceCustomIndex", sint, nullptr, true},
        {object_to_world_khr, "gl_ObjectToWorld", none, nullptr, true},
        {world_to_object_khr, "gl_WorldToObject", none, nullptr, true},
        {hit_tnv, "gl_HitT", none, nullptr, true},
        {hit_kind_khr, "gl_HitKind", uint, nullptr, true},
        {incoming_ray_flags_khr, "gl_IncomingRayFlags", uint, nullptr, true},
        {ray_geometry_index_khr, "gl_GeometryIndexEXT", sint},
        {cull_mask_khr, "gl_CullMaskEXT", uint, &ray_cull_mask},
        {current_ray_time_nv, "gl_CurrentRayTimeNV", none, &ray_motion},
        {hit_triangle_vertex_positions_khr, "gl_HitTriangleVertexPositionsEXT", none, &ray_positions},
        {cluster_idnv, "gl_ClusterIDNV", sint, &ray_clusters},
        {hit_is_sphere_nv, "gl_HitIsSphereNV", none, &ray_spheres},
        {hit_is_lssnv, "gl_HitIsLSSNV", none, &ray_spheres},
        {hit_sphere_position_nv, "gl_HitSpherePositionNV", none, &ray_spheres},
        {hit_sphere_radius_nv, "gl_HitSphereRadiusNV", none, &ray_spheres},
        {hit_lss_positions_nv, "gl_HitLSSPositionsNV", none, &ray_spheres},
        {hit_lss_radii_nv, "gl_HitLSSRadiiNV", none, &ray_spheres},
        {hit_micro_triangle_vertex_positions_nv, "gl_HitMicroTriangleVertexPositionsNV", none, &micro_triangles},
        {hit_micro_triangle_vertex_barycentrics_nv, "gl_HitMicroTriangleVertexBarycentricsNV", none, &micro_triangles},
        {hit_kind_front_facing_micro_triangle_nv, "gl_HitKindFrontFacingMicroTriangleNV", uint, &micro_triangles},
        {hit_kind_back_facing_micro_triangle_nv, "gl_HitKindBackFacingMicroTriangleNV", uint, &micro_triangles},
    });
}();

inline const built_in_row* find_built_in(u32 number) {
    for (const built_in_row& row : built_in_rows)
        if (static_cast<u32>(row.which) == number) return &row;
    return nullptr;
}

/// Whether it is a member of `gl_PerVertex`.
constexpr bool is_per_vertex(spv::built_in which) {
    using enum spv::built_in;
    return which == position || which == point_size || which == clip_distance || which == cull_distance;
}

/// Whether a mesh shader writes it as a member of `gl_MeshPerPrimitiveEXT`.
constexpr bool is_per_primitive(spv::built_in which) {
    using enum spv::built_in;
    return which == primitive_id || which == layer || which == viewport_index || which == cull_primitive_ext ||
           which == primitive_shading_rate_khr;
}

} // namespace shaderkit::glsl_text
