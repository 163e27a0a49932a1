#pragma once

// How GLSL writes the instructions that the IR knows only by their SPIR-V opcode. Operands count from after it.

#include <shaderkit/targets/glsl/spellings.hpp>

namespace shaderkit::glsl_text {

struct extension_row {
    u32 number;
    spelling form;
    const feature* needs = nullptr;
};

constexpr spelling gives_uint(std::string_view pattern) { return spelling(pattern).on(sign::kept, sign::uint); }
constexpr spelling gives_int(std::string_view pattern) { return spelling(pattern).on(sign::kept, sign::sint); }
constexpr spelling on_uints(std::string_view pattern) { return spelling(pattern).on(sign::uint); }
constexpr spelling on_ints(std::string_view pattern) { return spelling(pattern).on(sign::sint); }

// clang-format off
inline constexpr extension_row opcode_rows[] = {
    {spv::op_trace_ray_khr, on_uints("traceRayEXT($0, $1, $2, $3, $4, $5, $6, $7, $8, $9, $p0)")},
    {spv::op_execute_callable_khr, "executeCallableEXT($u0, $p0)"},
    {spv::op_trace_nv, "traceNV($0, $u1, $u2, $u3, $u4, $u5, $6, $7, $8, $9, $p0)"},
    {spv::op_execute_callable_nv, "executeCallableNV($u0, $p0)"},
    {spv::op_ignore_intersection_nv, "ignoreIntersectionNV()"},
    {spv::op_terminate_ray_nv, "terminateRayNV()"},
    {spv::op_report_intersection_khr, "reportIntersection$x0($0, $u1)"},

    {spv::op_ray_query_initialize_khr, on_uints("rayQueryInitializeEXT($0, $1, $2, $3, $4, $5, $6, $7)")},
    {spv::op_ray_query_terminate_khr, "rayQueryTerminateEXT($0)"},
    {spv::op_ray_query_generate_intersection_khr, "rayQueryGenerateIntersectionEXT($0, $1)"},
    {spv::op_ray_query_confirm_intersection_khr, "rayQueryConfirmIntersectionEXT($0)"},
    {spv::op_ray_query_proceed_khr, "rayQueryProceedEXT($0)"},
    {spv::op_ray_query_get_ray_t_min_khr, "rayQueryGetRayTMinEXT($0)"},
    {spv::op_ray_query_get_ray_flags_khr, gives_uint("rayQueryGetRayFlagsEXT($0)")},
    {spv::op_ray_query_get_world_ray_direction_khr, "rayQueryGetWorldRayDirectionEXT($0)"},
    {spv::op_ray_query_get_world_ray_origin_khr, "rayQueryGetWorldRayOriginEXT($0)"},
    {spv::op_ray_query_get_intersection_type_khr, gives_uint("rayQueryGetIntersectionTypeEXT($0, $b1)")},
    {spv::op_ray_query_get_intersection_tkhr, "rayQueryGetIntersectionTEXT($0, $b1)"},
    {spv::op_ray_query_get_intersection_instance_custom_index_khr,
     gives_int("rayQueryGetIntersectionInstanceCustomIndexEXT($0, $b1)")},
    {spv::op_ray_query_get_intersection_instance_id_khr, gives_int("rayQueryGetIntersectionInstanceIdEXT($0, $b1)")},
    {spv::op_ray_query_get_intersection_instance_shader_binding_table_record_offset_khr,
     gives_uint("rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT($0, $b1)")},
    {spv::op_ray_query_get_intersection_geometry_index_khr,
     gives_int("rayQueryGetIntersectionGeometryIndexEXT($0, $b1)")},
    {spv::op_ray_query_get_intersection_primitive_index_khr,
     gives_int("rayQueryGetIntersectionPrimitiveIndexEXT($0, $b1)")},
    {spv::op_ray_query_get_intersection_barycentrics_khr, "rayQueryGetIntersectionBarycentricsEXT($0, $b1)"},
    {spv::op_ray_query_get_intersection_front_face_khr, "rayQueryGetIntersectionFrontFaceEXT($0, $b1)"},
    {spv::op_ray_query_get_intersection_candidate_aabb_opaque_khr, "rayQueryGetIntersectionCandidateAABBOpaqueEXT($0)"},
    {spv::op_ray_query_get_intersection_object_ray_direction_khr,
     "rayQueryGetIntersectionObjectRayDirectionEXT($0, $b1)"},
    {spv::op_ray_query_get_intersection_object_ray_origin_khr, "rayQueryGetIntersectionObjectRayOriginEXT($0, $b1)"},
    {spv::op_ray_query_get_intersection_object_to_world_khr, "rayQueryGetIntersectionObjectToWorldEXT($0, $b1)"},
    {spv::op_ray_query_get_intersection_world_to_object_khr, "rayQueryGetIntersectionWorldToObjectEXT($0, $b1)"},
    {spv::op_ray_query_get_intersection_triangle_vertex_positions_khr,
     "rayQueryGetIntersectionTriangleVertexPositionsEXT($0, $b1, $r)", &features::ray_positions},
    {spv::op_ray_query_get_intersection_cluster_id_nv, gives_int("rayQueryGetIntersectionClusterIdNV($0, $b1)"),
     &features::ray_clusters},

    {spv::op_ray_query_get_intersection_sphere_position_nv, "rayQueryGetIntersectionSpherePositionNV($0, $b1)",
     &features::ray_spheres},
    {spv::op_ray_query_get_intersection_sphere_radius_nv, "rayQueryGetIntersectionSphereRadiusNV($0, $b1)",
     &features::ray_spheres},
    {spv::op_ray_query_get_intersection_lss_positions_nv, "rayQueryGetIntersectionLSSPositionsNV($0, $b1, $r)",
     &features::ray_spheres},
    {spv::op_ray_query_get_intersection_lss_radii_nv, "rayQueryGetIntersectionLSSRadiiNV($0, $b1, $r)",
     &features::ray_spheres},
    {spv::op_ray_query_get_intersection_lss_hit_value_nv, "rayQueryGetIntersectionLSSHitValueNV($0, $b1)",
     &features::ray_spheres},
    {spv::op_ray_query_is_sphere_hit_nv, "rayQueryIsSphereHitNV($0, $b1)", &features::ray_spheres},
    {spv::op_ray_query_is_lss_hit_nv, "rayQueryIsLSSHitNV($0, $b1)", &features::ray_spheres},

    {spv::op_hit_object_get_cluster_id_nv, gives_int("hitObjectGetClusterIdNV($0)"), &features::ray_clusters},
    {spv::op_hit_object_get_sphere_position_nv, "hitObjectGetSpherePositionNV($0)", &features::ray_spheres},
    {spv::op_hit_object_get_sphere_radius_nv, "hitObjectGetSphereRadiusNV($0)", &features::ray_spheres},
    {spv::op_hit_object_get_lss_positions_nv, "hitObjectGetLSSPositionsNV($0, $r)", &features::ray_spheres},
    {spv::op_hit_object_get_lss_radii_nv, "hitObjectGetLSSRadiiNV($0, $r)", &features::ray_spheres},
    {spv::op_hit_object_is_sphere_hit_nv, "hitObjectIsSphereHitNV($0)", &features::ray_spheres},
    {spv::op_hit_object_is_lss_hit_nv, "hitObjectIsLSSHitNV($0)", &features::ray_spheres},
    {spv::op_trace_ray_motion_nv, on_uints("traceRayMotionNV($0, $1, $2, $3, $4, $5, $6, $7, $8, $9, $:, $p0)"),
     &features::ray_motion},
    {spv::op_fetch_micro_triangle_vertex_position_nv, "fetchMicroTriangleVertexPositionNV($0, $i1, $i2, $i3, $i4)",
     &features::micro_triangles},
    {spv::op_fetch_micro_triangle_vertex_barycentric_nv,
     "fetchMicroTriangleVertexBarycentricNV($0, $i1, $i2, $i3, $i4)", &features::micro_triangles},

    {spv::op_image_sample_weighted_qcom, "textureWeightedQCOM($0$*)", &features::image_processing},
    {spv::op_image_box_filter_qcom, "textureBoxFilterQCOM($0$*)", &features::image_processing},
    {spv::op_image_block_match_ssdqcom, "textureBlockMatchSSDQCOM($0$*)", &features::image_processing},
    {spv::op_image_block_match_sadqcom, "textureBlockMatchSADQCOM($0$*)", &features::image_processing},
    {spv::op_image_block_match_window_ssdqcom, "textureBlockMatchWindowSSDQCOM($0$*)", &features::image_processing2},
    {spv::op_image_block_match_window_sadqcom, "textureBlockMatchWindowSADQCOM($0$*)", &features::image_processing2},
    {spv::op_image_block_match_gather_ssdqcom, "textureBlockMatchGatherSSDQCOM($0$*)", &features::image_processing2},
    {spv::op_image_block_match_gather_sadqcom, "textureBlockMatchGatherSADQCOM($0$*)", &features::image_processing2},

    {spv::op_cooperative_matrix_store_khr, "coopMatStore($1, $e0, $u3, $i2)"},
    {spv::op_cooperative_matrix_mul_add_khr, "coopMatMulAdd($0, $1, $2)"},
    {spv::op_cooperative_matrix_length_khr, gives_int("$0(0).length()")},
    {spv::op_cooperative_matrix_load_nv, "coopMatLoadNV($r, $e0, $u1, $2)"},
    {spv::op_cooperative_matrix_store_nv, "coopMatStoreNV($1, $e0, $u2, $3)"},
    {spv::op_cooperative_matrix_mul_add_nv, "coopMatMulAddNV($0, $1, $2)"},
    {spv::op_cooperative_matrix_length_nv, gives_int("$0(0).length()")},
    {spv::op_cooperative_matrix_convert_nv, "$T($0)", &features::matrices2},
    {spv::op_cooperative_matrix_transpose_nv, "coopMatTransposeNV($r, $0)", &features::matrices2},
    {spv::op_cooperative_matrix_reduce_nv, "coopMatReduceNV($r, $0, $1, $2)", &features::matrices2},
    {spv::op_cooperative_matrix_per_element_op_nv, "coopMatPerElementNV($r, $0$*)", &features::matrices2},
    {spv::op_cooperative_matrix_load_tensor_nv, "$r = $1, coopMatLoadTensorNV($r, $e0, $2$t3)"},
    {spv::op_cooperative_matrix_store_tensor_nv, "coopMatStoreTensorNV($1, $e0, $2$t3)"},
    {spv::op_tensor_layout_set_dimension_nv, "setTensorLayoutDimensionNV($0$*)"},
    {spv::op_tensor_layout_set_stride_nv, "setTensorLayoutStrideNV($0$*)"},
    {spv::op_tensor_layout_set_block_size_nv, "setTensorLayoutBlockSizeNV($0$*)"},
    {spv::op_tensor_layout_set_clamp_value_nv, "setTensorLayoutClampValueNV($0$*)"},
    {spv::op_tensor_layout_slice_nv, "sliceTensorLayoutNV($0$*)"},
    {spv::op_tensor_view_set_dimension_nv, "setTensorViewDimensionsNV($0$*)"},
    {spv::op_tensor_view_set_stride_nv, "setTensorViewStrideNV($0$*)"},
    {spv::op_tensor_view_set_clip_nv, "setTensorViewClipNV($0$*)"},

    {spv::op_begin_invocation_interlock_ext, "beginInvocationInterlockARB()", &features::interlock},
    {spv::op_end_invocation_interlock_ext, "endInvocationInterlockARB()", &features::interlock},
    {spv::op_write_packed_primitive_indices4x8_nv, "writePackedPrimitiveIndices4x8NV($u0, $u1)"},
    {spv::op_group_non_uniform_partition_ext, "subgroupPartitionNV($0)", &features::partitions},
    {spv::op_subgroup_ballot_khr, "$T(unpackUint2x32(ballotARB($0)), 0, 0)", &features::arb_ballot},
    {spv::op_subgroup_first_invocation_khr, "readFirstInvocationARB($0)", &features::arb_ballot},
    {spv::op_subgroup_read_invocation_khr, "readInvocationARB($0, $u1)", &features::arb_ballot},
    {spv::op_subgroup_all_khr, "allInvocationsARB($0)", &features::arb_vote},
    {spv::op_subgroup_any_khr, "anyInvocationARB($0)", &features::arb_vote},
    {spv::op_subgroup_all_equal_khr, "allInvocationsEqualARB($0)", &features::arb_vote},
    {spv::op_group_i_add_non_uniform_amd, "addInvocations$s1NonUniformAMD($2)", &features::amd_ballot},
    {spv::op_group_f_add_non_uniform_amd, "addInvocations$s1NonUniformAMD($2)", &features::amd_ballot},
    {spv::op_group_f_min_non_uniform_amd, "minInvocations$s1NonUniformAMD($2)", &features::amd_ballot},
    {spv::op_group_u_min_non_uniform_amd, on_uints("minInvocations$s1NonUniformAMD($2)"), &features::amd_ballot},
    {spv::op_group_s_min_non_uniform_amd, on_ints("minInvocations$s1NonUniformAMD($2)"), &features::amd_ballot},
    {spv::op_group_f_max_non_uniform_amd, "maxInvocations$s1NonUniformAMD($2)", &features::amd_ballot},
    {spv::op_group_u_max_non_uniform_amd, on_uints("maxInvocations$s1NonUniformAMD($2)"), &features::amd_ballot},
    {spv::op_group_s_max_non_uniform_amd, on_ints("maxInvocations$s1NonUniformAMD($2)"), &features::amd_ballot},
    {spv::op_fragment_mask_fetch_amd, gives_uint("fragmentMaskFetchAMD($0$c1)"), &features::fragment_mask},
    {spv::op_fragment_fetch_amd, "fragmentFetchAMD($0$c1, $u2)", &features::fragment_mask},

    {spv::op_u_count_leading_zeros_intel, on_uints("countLeadingZeros($0)"), &features::intel_integers},
    {spv::op_u_count_trailing_zeros_intel, on_uints("countTrailingZeros($0)"), &features::intel_integers},
    {spv::op_abs_i_sub_intel, gives_uint("absoluteDifference($i0, $i1)"), &features::intel_integers},
    {spv::op_abs_u_sub_intel, on_uints("absoluteDifference($0, $1)"), &features::intel_integers},
    {spv::op_i_add_sat_intel, on_ints("addSaturate($0, $1)"), &features::intel_integers},
    {spv::op_u_add_sat_intel, on_uints("addSaturate($0, $1)"), &features::intel_integers},
    {spv::op_i_sub_sat_intel, on_ints("subtractSaturate($0, $1)"), &features::intel_integers},
    {spv::op_u_sub_sat_intel, on_uints("subtractSaturate($0, $1)"), &features::intel_integers},
    {spv::op_i_average_intel, on_ints("average($0, $1)"), &features::intel_integers},
    {spv::op_u_average_intel, on_uints("average($0, $1)"), &features::intel_integers},
    {spv::op_i_average_rounded_intel, on_ints("averageRounded($0, $1)"), &features::intel_integers},
    {spv::op_u_average_rounded_intel, on_uints("averageRounded($0, $1)"), &features::intel_integers},
    {spv::op_i_mul32x16_intel, on_ints("multiply32x16($0, $1)"), &features::intel_integers},
    {spv::op_u_mul32x16_intel, on_uints("multiply32x16($0, $1)"), &features::intel_integers},
};


inline constexpr extension_row printf_rows[] = {{1, "debugPrintfEXT($0$*)"}};
inline constexpr extension_row amd_interpolation_rows[] = {{1, "interpolateAtVertexAMD($0, $u1)"}};
inline constexpr extension_row amd_gcn_rows[] = {
    {1, "cubeFaceIndexAMD($0)"}, {2, "cubeFaceCoordAMD($0)"}, {3, "timeAMD()"}};
inline constexpr extension_row amd_ballot_rows[] = {
    {1, "swizzleInvocationsAMD($0, $u1)"}, {2, "swizzleInvocationsMaskedAMD($0, $u1)"},
    {3, "writeInvocationAMD($0, $1, $u2)"}, {4, gives_uint("mbcntAMD($0)")}};
// Drivers form these again where they have them, so no extension is needed.
inline constexpr std::string_view least_of_three = "min(min($0, $1), $2)", most_of_three = "max(max($0, $1), $2)",
                                  middle_of_three = "max(min($0, $1), min(max($0, $1), $2))";
inline constexpr extension_row amd_trinary_rows[] = {
    {1, least_of_three}, {2, on_uints(least_of_three)}, {3, on_ints(least_of_three)},
    {4, most_of_three}, {5, on_uints(most_of_three)}, {6, on_ints(most_of_three)},
    {7, middle_of_three}, {8, on_uints(middle_of_three)}, {9, on_ints(middle_of_three)}};
// clang-format on

struct instruction_set {
    std::string_view name;
    std::span<const extension_row> rows;
    const feature* needs = nullptr;
};

inline constexpr instruction_set instruction_sets[] = {

    {"NonSemantic.DebugPrintf", printf_rows, &features::debug_printf},
    {"SPV_AMD_shader_explicit_vertex_parameter", amd_interpolation_rows, &features::amd_barycentrics},
    {"SPV_AMD_gcn_shader", amd_gcn_rows, &features::amd_gcn},
    {"SPV_AMD_shader_ballot", amd_ballot_rows, &features::amd_ballot},
    {"SPV_AMD_shader_trinary_minmax", amd_trinary_rows},
};

inline const extension_row* find_row(std::span<const extension_row> rows, u32 number) {
    const auto found =
        std::find_if(rows.begin(), rows.end(), [&](const extension_row& row) { return row.number == number; });
    return found == rows.end() ? nullptr : &*found;
}

} // namespace shaderkit::glsl_text
