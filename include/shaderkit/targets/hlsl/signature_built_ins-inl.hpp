#pragma once

// The part of signature.hpp that knows each built-in.

#include <shaderkit/targets/hlsl/signature.hpp>

namespace shaderkit::hlsl_text {

/// A built-in that is a system value just as it stands.
struct system_value_row {
    spv::built_in which;
    std::string_view name, semantic;
    u32 model = 50;
};

inline constexpr system_value_row system_values[] = {
    {spv::built_in::position, "sk_position", "SV_Position"},
    {spv::built_in::frag_coord, "sk_position", "SV_Position"},
    {spv::built_in::clip_distance, "sk_clip", "SV_ClipDistance"},
    {spv::built_in::cull_distance, "sk_cull", "SV_CullDistance"},
    {spv::built_in::primitive_id, "sk_primitive_id", "SV_PrimitiveID"},
    {spv::built_in::invocation_id, "sk_invocation_id", "SV_GSInstanceID"},
    {spv::built_in::layer, "sk_layer", "SV_RenderTargetArrayIndex"},
    {spv::built_in::viewport_index, "sk_viewport", "SV_ViewportArrayIndex"},
    {spv::built_in::front_facing, "sk_is_front", "SV_IsFrontFace"},
    {spv::built_in::sample_id, "sk_sample", "SV_SampleIndex"},
    {spv::built_in::sample_mask, "sk_coverage", "SV_Coverage"},
    {spv::built_in::frag_depth, "sk_depth", "SV_Depth"},
    {spv::built_in::frag_stencil_ref_ext, "sk_stencil", "SV_StencilRef"},
    {spv::built_in::workgroup_id, "sk_group", "SV_GroupID"},
    {spv::built_in::local_invocation_id, "sk_local_id", "SV_GroupThreadID"},
    {spv::built_in::global_invocation_id, "sk_global_id", "SV_DispatchThreadID"},
    {spv::built_in::local_invocation_index, "sk_local_index", "SV_GroupIndex"},
    {spv::built_in::view_index, "sk_view", "SV_ViewID", 61},
    {spv::built_in::bary_coord_khr, "sk_weights", "SV_Barycentrics", 61},
    {spv::built_in::bary_coord_no_persp_khr, "sk_screen_weights", "SV_Barycentrics1", 61},
    {spv::built_in::shading_rate_khr, "sk_rate", "SV_ShadingRate", 64},
    {spv::built_in::primitive_shading_rate_khr, "sk_rate", "SV_ShadingRate", 64},
    {spv::built_in::cull_primitive_ext, "sk_is_culled", "SV_CullPrimitive", 65},
};

inline void signature::add_built_in(const stage_port& port) {
    using enum spv::built_in;
    const spv::built_in which{port.built_in};
    const bool is_hull = s_.stage == stage::tessellation_control;
    // These stay variables, which the entry point fills or reads if it has to.
    if (which == point_size || which == tess_level_outer || which == tess_level_inner ||
        (which == primitive_id && is_hull) ||
        (which == frag_depth && s_.find_mode(spv::execution_mode::early_fragment_tests))) {
        p_.named(port.variable).name = p_.names.claim_exact(which == tess_level_outer   ? "sk_outer"
                                                            : which == tess_level_inner ? "sk_inner"
                                                            : which == primitive_id     ? "sk_patch_id"
                                                                                        : "sk_ignored");
        return;
    }
    if (which == primitive_line_indices_ext || which == primitive_triangle_indices_ext)
        return call_it_element(port, "sk_indices[", "]", primitives.vertices);
    if (const std::string_view text = computed_built_in(port); !text.empty()) return call_it(port, text);
    if (!add_plain_built_in(port)) s_.lacks("the built-in ", text::name_of(spv::built_in_names, port.built_in));
}

inline bool signature::add_plain_built_in(const stage_port& port) {
    using enum spv::built_in;
    const auto row = std::find_if(std::begin(system_values), std::end(system_values),
                                  [&](const system_value_row& each) { return port.is(each.which); });
    if (row == std::end(system_values) || s_.is_ray_stage()) return false;
    if (row->model > s_.model) s_.require(row->model, row->semantic);
    field added{row->name, row->semantic, port.type};
    if (ir_.info(port.type).scalar == scalar_kind::sint) added.type = words(ir_.info(port.type).lanes);
    if (!port.is_input) added.marks = port.marks & decorations::mark_of(mark::invariant);
    if (port.is(clip_distance) || port.is(cull_distance))
        added.name = p_.names.keep(row->name, added.index = port.index);
    if (port.is(bary_coord_khr) || port.is(bary_coord_no_persp_khr))
        added.marks = qualifiers_of(port) | (port.is(bary_coord_khr) ? 0 : decorations::mark_of(mark::no_perspective));
    // A promise about the depth asks for the position at the centroid, which is not where Vulkan has it.
    const bool only_grows = s_.find_mode(spv::execution_mode::depth_greater);
    if (port.is(frag_depth) && (only_grows || s_.find_mode(spv::execution_mode::depth_less)) &&
        !s_.find_port(frag_coord, true)) {
        added.semantic = only_grows ? "SV_DepthGreaterEqual" : "SV_DepthLessEqual";
        inputs.fields[0].marks = decorations::mark_of(mark::no_perspective) | decorations::mark_of(mark::centroid);
    }
    if (port.is_input && !port.vertices && inputs.vertices) return call_it(port, once(loose, added).name), true;
    group& holder = group_of(port);
    if (s_.stage == stage::geometry && !is_ever_written(holder)) added.semantic.remove_prefix(std::size("SV"));
    call_it_field(port, holder, once(holder, added));
    return true;
}

/// Empty unless it is an expression of other things.
inline std::string_view signature::computed_built_in(const stage_port& port) {
    using enum spv::built_in;
    const spv::built_in which{port.built_in};
    if (s_.is_ray_stage() && !ray_built_in(which).empty()) {
        if (which == ray_geometry_index_khr) s_.require(65, "GeometryIndex");
        return ray_built_in(which);
    }
    switch (which) {
    case invocation_id: return s_.invocation ? p_.capture([&] { p_.put(s_.invocation); }) : "";
    case patch_vertices: return p_.names.keep(inputs.vertices, 'u');
    case tess_coord: {
        const bool has_three = modes_.domain() == tessellator_domain::triangles;
        const std::string_view given = system_value("sk_tess_coord", "SV_DomainLocation", floats(has_three ? 3 : 2));
        return has_three ? given : p_.names.keep("float3(", given, ", 0.0f)");
    }
    case point_coord:
        if (!s_.options.ignore_point_size) s_.lacks("point sprites; ignore the point size to read their centre");
        return "float2(0.5f, 0.5f)";
    case sample_position: {
        const std::string_view sample = system_value("sk_sample", "SV_SampleIndex", words());
        return p_.names.keep("(GetRenderTargetSamplePosition(", sample, ") + 0.5f)");
    }
    case sample_mask: { // Direct3D gives each sample the whole pixel's mask.
        if (!port.is_input || !runs_per_sample()) return {};
        const std::string_view sample = system_value("sk_sample", "SV_SampleIndex", words());
        const std::string_view mask = system_value("sk_coverage", "SV_Coverage", words());
        return p_.names.keep('(', mask, " & 1u << ", sample, ')');
    }
    case fully_covered_ext: {
        const std::string_view mask = system_value("sk_inner_coverage", "SV_InnerCoverage", words());
        return p_.names.keep("((", mask, " & 1u) != 0u)");
    }
    case helper_invocation: return s_.require(66, "IsHelperLane"), "IsHelperLane()";
    case device_index: return "0u";
    case num_workgroups: return uses_parameters = true, "sk_num_workgroups";
    case draw_index: return uses_parameters = true, "sk_draw_index";
    default:
        return s_.stage == stage::vertex && !draw_built_in(which).empty() ? draw_built_in(which) : wave_built_in(which);
    }
}

/// Direct3D's indices leave out the draw's first vertex and first instance.
inline std::string_view signature::draw_built_in(spv::built_in which) {
    using enum spv::built_in;
    const bool is_vertex = which == vertex_id || which == vertex_index || which == base_vertex;
    if (!is_vertex && which != instance_id && which != instance_index && which != base_instance) return {};
    const bool has_base = which != instance_id && s_.options.bases != draw_bases::zero;
    if (has_base && s_.options.bases == draw_bases::built_in)
        s_.require(68, "system values for the base vertex and instance");
    uses_parameters |= has_base;
    const std::string_view base = !has_base ? "0u" : is_vertex ? "sk_base_vertex" : "sk_base_instance";
    if (which == base_vertex || which == base_instance) return base;
    const std::string_view index = is_vertex ? system_value("sk_vertex", "SV_VertexID", words())
                                             : system_value("sk_instance", "SV_InstanceID", words());
    return has_base ? p_.names.keep('(', index, " + ", base, ')') : index;
}

inline std::string_view signature::wave_built_in(spv::built_in which) {
    using enum spv::built_in;
    const bool is_mask = which >= subgroup_eq_mask && which <= subgroup_lt_mask;
    if (!is_mask && which != subgroup_size && which != subgroup_local_invocation_id && which != subgroup_id &&
        which != num_subgroups)
        return {};
    s_.require(60, "wave operations");
    if (is_mask) p_.add_fixed_helper(helper::lanes_below);
    switch (which) {
    case subgroup_size: return "WaveGetLaneCount()";
    case subgroup_local_invocation_id: return "WaveGetLaneIndex()";
    case subgroup_eq_mask: return "(sk_lanes_below(WaveGetLaneIndex() + 1u) ^ sk_lanes_below(WaveGetLaneIndex()))";
    case subgroup_ge_mask: return "(sk_lanes_below(WaveGetLaneCount()) ^ sk_lanes_below(WaveGetLaneIndex()))";
    case subgroup_gt_mask: return "(sk_lanes_below(WaveGetLaneCount()) ^ sk_lanes_below(WaveGetLaneIndex() + 1u))";
    case subgroup_le_mask: return "sk_lanes_below(WaveGetLaneIndex() + 1u)";
    case subgroup_lt_mask: return "sk_lanes_below(WaveGetLaneIndex())";
    case subgroup_id: {
        const std::string_view index = system_value("sk_local_index", "SV_GroupIndex", words());
        return p_.names.keep('(', index, " / WaveGetLaneCount())");
    }
    default:
        return p_.capture([&] {
            text::separator times(" * ");
            p_.out << "((";
            for (const value axis : modes_.workgroup_size())
                p_.out << times(), p_.put_as(axis, scalar_kind::uint, level::unary);
            p_.out << " + WaveGetLaneCount() - 1u) / WaveGetLaneCount())";
        });
    }
}

} // namespace shaderkit::hlsl_text
