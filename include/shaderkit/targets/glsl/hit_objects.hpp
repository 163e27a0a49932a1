#pragma once

// Shader invocation reordering. Its NV and EXT forms differ in their opcodes and in the suffix of each name.

#include <shaderkit/targets/glsl/features.hpp>
#include <shaderkit/targets/text/spelling.hpp>

namespace shaderkit::glsl_text {

struct hit_object_row {
    u32 nv, ext; ///< 0 where that form lacks it.
    std::string_view name;
    /// For each operand: `n` as it is, `u` unsigned, `i` signed, `p` a variable's location.
    std::string_view operands = "n";
    scalar_kind gives = scalar_kind::none;
    const feature* needs = nullptr;
};

// clang-format off
inline constexpr auto hit_object_rows = [] {
    using namespace spv;
    using enum scalar_kind;
    const feature* const motion = &features::ray_motion;
    return std::to_array<hit_object_row>({
        {op_reorder_thread_with_hit_object_nv, op_reorder_thread_with_hit_object_ext, "reorderThread", "nuu"},
        {op_reorder_thread_with_hint_nv, op_reorder_thread_with_hint_ext, "reorderThread", "uu"},
        {op_hit_object_trace_ray_nv, op_hit_object_trace_ray_ext, "hitObjectTraceRay", "nnuuuuunnnnp"},
        {op_hit_object_trace_ray_motion_nv, op_hit_object_trace_ray_motion_ext, "hitObjectTraceRayMotion",
         "nnuuuuunnnnnp", none, motion},
        {op_hit_object_execute_shader_nv, op_hit_object_execute_shader_ext, "hitObjectExecuteShader", "np"},
        {op_hit_object_record_empty_nv, op_hit_object_record_empty_ext, "hitObjectRecordEmpty"},
        {op_hit_object_record_miss_nv, 0, "hitObjectRecordMiss", "nunnnn"},
        {0, op_hit_object_record_miss_ext, "hitObjectRecordMiss", "nuunnnn"},
        {op_hit_object_record_miss_motion_nv, 0, "hitObjectRecordMissMotion", "nunnnnn", none, motion},
        {0, op_hit_object_record_miss_motion_ext, "hitObjectRecordMissMotion", "nuunnnnn", none, motion},
        {op_hit_object_record_hit_nv, 0, "hitObjectRecordHit", "nniiiuuunnnnp"},
        {op_hit_object_record_hit_motion_nv, 0, "hitObjectRecordHitMotion", "nniiiuuunnnnnp", none, motion},
        {op_hit_object_record_hit_with_index_nv, 0, "hitObjectRecordHitWithIndex", "nniiiuunnnnp"},
        {op_hit_object_record_hit_with_index_motion_nv, 0, "hitObjectRecordHitWithIndexMotion", "nniiiuunnnnnp", none,
         motion},
        {0, op_hit_object_record_from_query_ext, "hitObjectRecordFromQuery", "nnupu"},
        {op_hit_object_is_empty_nv, op_hit_object_is_empty_ext, "hitObjectIsEmpty"},
        {op_hit_object_is_hit_nv, op_hit_object_is_hit_ext, "hitObjectIsHit"},
        {op_hit_object_is_miss_nv, op_hit_object_is_miss_ext, "hitObjectIsMiss"},
        {op_hit_object_get_attributes_nv, op_hit_object_get_attributes_ext, "hitObjectGetAttributes", "np"},
        {0, op_hit_object_get_ray_flags_ext, "hitObjectGetRayFlags", "n", uint},
        {op_hit_object_get_ray_t_min_nv, op_hit_object_get_ray_t_min_ext, "hitObjectGetRayTMin"},
        {op_hit_object_get_ray_t_max_nv, op_hit_object_get_ray_t_max_ext, "hitObjectGetRayTMax"},
        {op_hit_object_get_current_time_nv, op_hit_object_get_current_time_ext, "hitObjectGetCurrentTime"},
        {op_hit_object_get_world_ray_origin_nv, op_hit_object_get_world_ray_origin_ext, "hitObjectGetWorldRayOrigin"},
        {op_hit_object_get_world_ray_direction_nv, op_hit_object_get_world_ray_direction_ext,
         "hitObjectGetWorldRayDirection"},
        {op_hit_object_get_object_ray_origin_nv, op_hit_object_get_object_ray_origin_ext,
         "hitObjectGetObjectRayOrigin"},
        {op_hit_object_get_object_ray_direction_nv, op_hit_object_get_object_ray_direction_ext,
         "hitObjectGetObjectRayDirection"},
        {op_hit_object_get_object_to_world_nv, op_hit_object_get_object_to_world_ext, "hitObjectGetObjectToWorld"},
        {op_hit_object_get_world_to_object_nv, op_hit_object_get_world_to_object_ext, "hitObjectGetWorldToObject"},
        {op_hit_object_get_instance_custom_index_nv, op_hit_object_get_instance_custom_index_ext,
         "hitObjectGetInstanceCustomIndex", "n", sint},
        {op_hit_object_get_instance_id_nv, op_hit_object_get_instance_id_ext, "hitObjectGetInstanceId", "n", sint},
        {op_hit_object_get_geometry_index_nv, op_hit_object_get_geometry_index_ext, "hitObjectGetGeometryIndex", "n",
         sint},
        {op_hit_object_get_primitive_index_nv, op_hit_object_get_primitive_index_ext, "hitObjectGetPrimitiveIndex",
         "n", sint},
        {op_hit_object_get_hit_kind_nv, op_hit_object_get_hit_kind_ext, "hitObjectGetHitKind", "n", uint},
        {op_hit_object_get_shader_record_buffer_handle_nv, op_hit_object_get_shader_record_buffer_handle_ext,
         "hitObjectGetShaderRecordBufferHandle", "n", uint},
        {op_hit_object_get_shader_binding_table_record_index_nv,
         op_hit_object_get_shader_binding_table_record_index_ext, "hitObjectGetShaderBindingTableRecordIndex", "n",
         uint},
    });
}();
// clang-format on

} // namespace shaderkit::glsl_text
