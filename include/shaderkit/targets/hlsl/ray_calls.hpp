#pragma once

// The ray-tracing instructions, which the IR carries as `opaque`.

#include <shaderkit/targets/hlsl/spellings.hpp>

namespace shaderkit::hlsl_text {

struct ray_call {
    u32 opcode;
    std::string_view pattern;
};

inline constexpr std::string_view trace_ray = "TraceRay($0, $u1, $u2, $u3, $u4, $u5, sk_ray($6, $7, $8, $9), $p0)";

inline constexpr ray_call ray_calls[] = {
    {spv::op_trace_ray_khr, trace_ray},
    {spv::op_trace_nv, trace_ray},
    {spv::op_execute_callable_khr, "CallShader($u0, $p0)"},
    {spv::op_execute_callable_nv, "CallShader($u0, $p0)"},
    {spv::op_report_intersection_khr, "ReportHit($0, $u1, $h0)"},
    {spv::op_ignore_intersection_nv, "IgnoreHit()"},
    {spv::op_terminate_ray_nv, "AcceptHitAndEndSearch()"},
    {spv::op_ray_query_initialize_khr, "$0.TraceRayInline($1, $u2, $u3, sk_ray($4, $5, $6, $7))"},
    {spv::op_ray_query_terminate_khr, "$0.Abort()"},
    {spv::op_ray_query_generate_intersection_khr, "$0.CommitProceduralPrimitiveHit($1)"},
    {spv::op_ray_query_confirm_intersection_khr, "$0.CommitNonOpaqueTriangleHit()"},
    {spv::op_ray_query_proceed_khr, "$0.Proceed()"},
    {spv::op_ray_query_get_ray_t_min_khr, "$0.RayTMin()"},
    {spv::op_ray_query_get_ray_flags_khr, "$0.RayFlags()"},
    {spv::op_ray_query_get_world_ray_origin_khr, "$0.WorldRayOrigin()"},
    {spv::op_ray_query_get_world_ray_direction_khr, "$0.WorldRayDirection()"},
    {spv::op_ray_query_get_intersection_instance_custom_index_khr, "$0.$c1InstanceID()"},
    {spv::op_ray_query_get_intersection_instance_id_khr, "$0.$c1InstanceIndex()"},
    {spv::op_ray_query_get_intersection_instance_shader_binding_table_record_offset_khr,
     "$0.$c1InstanceContributionToHitGroupIndex()"},
    {spv::op_ray_query_get_intersection_geometry_index_khr, "$0.$c1GeometryIndex()"},
    {spv::op_ray_query_get_intersection_primitive_index_khr, "$0.$c1PrimitiveIndex()"},
    {spv::op_ray_query_get_intersection_barycentrics_khr, "$0.$c1TriangleBarycentrics()"},
    {spv::op_ray_query_get_intersection_front_face_khr, "$0.$c1TriangleFrontFace()"},
    {spv::op_ray_query_get_intersection_candidate_aabb_opaque_khr, "(!$0.CandidateProceduralPrimitiveNonOpaque())"},
    {spv::op_ray_query_get_intersection_object_ray_origin_khr, "$0.$c1ObjectRayOrigin()"},
    {spv::op_ray_query_get_intersection_object_ray_direction_khr, "$0.$c1ObjectRayDirection()"},
    {spv::op_ray_query_get_intersection_object_to_world_khr, "$0.$c1ObjectToWorld4x3()"},
    {spv::op_ray_query_get_intersection_world_to_object_khr, "$0.$c1WorldToObject4x3()"},
};

/// Empty if HLSL has no such call. `is_committed` matters only for a query about an intersection.
constexpr std::string_view ray_pattern(u32 opcode, bool is_committed) {
    if (opcode == spv::op_ray_query_get_intersection_type_khr)
        return is_committed ? "$0.CommittedStatus()" : "$0.CandidateType()";
    if (opcode == spv::op_ray_query_get_intersection_tkhr)
        return is_committed ? "$0.CommittedRayT()" : "$0.CandidateTriangleRayT()";
    for (const ray_call& call : ray_calls)
        if (call.opcode == opcode) return call.pattern;
    return {};
}

/// The built-ins of the ray-tracing stages; empty for any other.
constexpr std::string_view ray_built_in(spv::built_in which) {
    using enum spv::built_in;
    switch (which) {
    case launch_id_khr: return "DispatchRaysIndex()";
    case launch_size_khr: return "DispatchRaysDimensions()";
    case world_ray_origin_khr: return "WorldRayOrigin()";
    case world_ray_direction_khr: return "WorldRayDirection()";
    case object_ray_origin_khr: return "ObjectRayOrigin()";
    case object_ray_direction_khr: return "ObjectRayDirection()";
    case ray_tmin_khr: return "RayTMin()";
    case ray_tmax_khr:
    case hit_tnv: return "RayTCurrent()";
    case instance_custom_index_khr: return "InstanceID()";
    case instance_id: return "InstanceIndex()";
    case primitive_id: return "PrimitiveIndex()";
    case ray_geometry_index_khr: return "GeometryIndex()";
    case object_to_world_khr: return "ObjectToWorld4x3()";
    case world_to_object_khr: return "WorldToObject4x3()";
    case hit_kind_khr: return "HitKind()";
    case incoming_ray_flags_khr: return "RayFlags()";
    default: return {};
    }
}

} // namespace shaderkit::hlsl_text
