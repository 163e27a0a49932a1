#pragma once

#include <shaderkit/support/containers.hpp>
#include <shaderkit/targets/glsl/glsl_options.hpp>

namespace shaderkit::glsl_text {

/// Something that not every version of GLSL has. A version of 0 means never.
struct feature {
    std::string_view name;
    u16 desktop = 0;
    std::string_view desktop_extension = {};
    u16 es = 0;
    std::string_view es_extension = {};
    u16 es_extension_from = 310;
    bool is_vulkan_only = false;
    u16 desktop_extension_from = 330;
};

constexpr feature vulkan_extension(std::string_view name) { return {name, 0, name, 0, {}, 0, true}; }
constexpr feature from_version(u16 version, feature given) { return given.desktop_extension_from = version, given; }
constexpr feature desktop_extension(std::string_view name) { return from_version(450, {name, 0, name}); }
constexpr feature any_extension(std::string_view name) { return from_version(430, {name, 0, name, 0, name}); }

namespace features {

inline constexpr feature geometry{"geometry shaders", 150, {}, 320, "GL_EXT_geometry_shader"};
inline constexpr feature tessellation{"tessellation shaders", 400, "GL_ARB_tessellation_shader", 320,
                                      "GL_EXT_tessellation_shader"};
inline constexpr feature compute = from_version(420, {"compute shaders", 430, "GL_ARB_compute_shader", 310});
inline constexpr feature geometry_instances{"geometry shader invocations", 400, "GL_ARB_gpu_shader5", 320,
                                            "GL_EXT_geometry_shader"};
inline constexpr feature geometry_point_size{
    "a point size in geometry shaders", 150, {}, 0, "GL_EXT_geometry_point_size"};
inline constexpr feature tessellation_point_size{
    "a point size in tessellation shaders", 150, {}, 0, "GL_EXT_tessellation_point_size"};
inline constexpr feature streams{"vertex streams", 400, "GL_ARB_gpu_shader5"};

inline constexpr feature float64{"64-bit floats", 400, "GL_ARB_gpu_shader_fp64"};
inline constexpr feature float64_attributes{"64-bit vertex inputs", 410, "GL_ARB_vertex_attrib_64bit"};
inline constexpr feature int64 = from_version(400, {"64-bit integers", 0, "GL_ARB_gpu_shader_int64"});
inline constexpr feature explicit_int64 = vulkan_extension("GL_EXT_shader_explicit_arithmetic_types_int64");
inline constexpr feature int8 = vulkan_extension("GL_EXT_shader_explicit_arithmetic_types_int8");
inline constexpr feature int16 = vulkan_extension("GL_EXT_shader_explicit_arithmetic_types_int16");
inline constexpr feature float16 = vulkan_extension("GL_EXT_shader_explicit_arithmetic_types_float16");
inline constexpr feature amd_int16{"16-bit integers", 0, "GL_AMD_gpu_shader_int16"};
inline constexpr feature amd_float16{"16-bit floats", 0, "GL_AMD_gpu_shader_half_float"};
inline constexpr feature bfloat16 = vulkan_extension("GL_EXT_bfloat16");
inline constexpr feature float_e4m3 = vulkan_extension("GL_EXT_float_e4m3");
inline constexpr feature float_e5m2 = vulkan_extension("GL_EXT_float_e5m2");
inline constexpr feature arrays_of_arrays{"arrays of arrays", 430, "GL_ARB_arrays_of_arrays", 310};

inline constexpr feature precise{"precise arithmetic", 400, "GL_ARB_gpu_shader5", 320, "GL_EXT_gpu_shader5"};
inline constexpr feature fma{"fma", 400, {}, 320};
inline constexpr feature bit_functions{"bit functions", 400, {}, 310};
inline constexpr feature pack_unorm16{"packUnorm2x16", 400, {}, 300};
inline constexpr feature pack_signed16{"packSnorm2x16 and packHalf2x16", 420, {}, 300};
inline constexpr feature integer_mix{"mix of integers", 450, {}, 310};
inline constexpr feature derivative_control{"fine derivatives", 450, "GL_ARB_derivative_control"};
inline constexpr feature interpolation{"interpolation at samples and offsets", 400, "GL_ARB_gpu_shader5", 320,
                                       "GL_OES_shader_multisample_interpolation"};
inline constexpr feature no_perspective{"noperspective", 130, {}, 0, "GL_NV_shader_noperspective_interpolation", 300};

inline constexpr feature bindings{"binding qualifiers", 420, {}, 310};
inline constexpr feature varying_locations{"locations on varyings", 410, {}, 310};
inline constexpr feature uniform_locations{"locations on uniforms", 430, {}, 310};
inline constexpr feature uniform_initialisers{"initialisers of uniforms", 120};
inline constexpr feature enhanced_layouts{"components, member locations and transform feedback layouts", 440,
                                          "GL_ARB_enhanced_layouts"};
inline constexpr feature io_blocks{"input and output blocks", 150, {}, 320, "GL_EXT_shader_io_blocks"};
inline constexpr feature vertex_input_arrays{"arrays as vertex inputs", 150};
inline constexpr feature nested_varyings{"varyings that nest arrays and structs", 150};
inline constexpr feature dual_source{"dual-source blending", 330, {}, 0, "GL_EXT_blend_func_extended", 300};
inline constexpr feature storage_buffers =
    from_version(400, {"storage buffers", 430, "GL_ARB_shader_storage_buffer_object", 310});
inline constexpr feature dynamic_storage{"indexing arrays of storage buffers at run time", 400};
inline constexpr feature layered_shadow_offsets{"offsets into arrays of depth textures", 130};
inline constexpr feature dynamic_resources{"indexing arrays of samplers or blocks at run time", 400,
                                           "GL_ARB_gpu_shader5", 320, "GL_EXT_gpu_shader5"};
inline constexpr feature dynamic_outputs{"indexing fragment outputs at run time", 130};
inline constexpr feature atomic_counters{"atomic counters", 420, "GL_ARB_shader_atomic_counters", 310};
inline constexpr feature counter_operations{"arithmetic on atomic counters", 460, "GL_ARB_shader_atomic_counter_ops"};
inline constexpr feature memory_barriers{"memory barriers", 420, "GL_ARB_shader_image_load_store", 310};
inline constexpr feature early_tests{"early fragment tests", 420, "GL_ARB_shader_image_load_store", 310};
inline constexpr feature conservative_depth{"conservative depth", 420};
inline constexpr feature coordinate_conventions{"a choice of pixel centre or origin", 150};

inline constexpr feature images{"storage images", 420, "GL_ARB_shader_image_load_store", 310};
inline constexpr feature image_size{"the size of a storage image", 430, "GL_ARB_shader_image_size", 310};
inline constexpr feature image_atomics{"image atomics", 420, "GL_ARB_shader_image_load_store", 320,
                                       "GL_OES_shader_image_atomic"};
inline constexpr feature extended_formats{"this image format", 130, {}, 0, "GL_NV_image_formats"};
inline constexpr feature formatless_writes{"storage images without a format", 130};
inline constexpr feature formatless_reads = desktop_extension("GL_EXT_shader_image_load_formatted");
inline constexpr feature desktop_images{"1D and rectangle textures and multisampled storage images", 140};
inline constexpr feature texture_buffers{"texture buffers", 140, {}, 320, "GL_EXT_texture_buffer"};
inline constexpr feature cube_arrays{"cube map arrays", 400, "GL_ARB_texture_cube_map_array", 320,
                                     "GL_EXT_texture_cube_map_array"};
inline constexpr feature multisampling{"multisampled textures", 150, {}, 310};
inline constexpr feature multisampled_arrays{
    "multisampled texture arrays", 150, {}, 320, "GL_OES_texture_storage_multisample_2d_array"};
inline constexpr feature gather{"textureGather", 400, "GL_ARB_gpu_shader5", 310};
inline constexpr feature gather_offsets{"gathers with several or varying offsets", 400, "GL_ARB_gpu_shader5", 320,
                                        "GL_EXT_gpu_shader5"};
inline constexpr feature query_lod{"textureQueryLod", 400, "GL_ARB_texture_query_lod"};
inline constexpr feature query_levels{"textureQueryLevels", 430, "GL_ARB_texture_query_levels"};
inline constexpr feature query_samples{"textureSamples", 450, "GL_ARB_shader_texture_image_samples"};
inline constexpr feature shadow_lod{
    "a level or bias for this depth texture", 0, "GL_EXT_texture_shadow_lod", 0, "GL_EXT_texture_shadow_lod", 320};
inline constexpr feature sparse = desktop_extension("GL_ARB_sparse_texture2");
inline constexpr feature lod_clamp = desktop_extension("GL_ARB_sparse_texture_clamp");
inline constexpr feature gather_lod = desktop_extension("GL_AMD_texture_gather_bias_lod");
inline constexpr feature image_lod = desktop_extension("GL_AMD_shader_image_load_store_lod");
inline constexpr feature fragment_mask = desktop_extension("GL_AMD_shader_fragment_mask");
inline constexpr feature varying_offsets = vulkan_extension("GL_EXT_texture_offset_non_const");
inline constexpr feature image_int64 = vulkan_extension("GL_EXT_shader_image_int64");
inline constexpr feature samplerless = vulkan_extension("GL_EXT_samplerless_texture_functions");
inline constexpr feature framebuffer_fetch{
    "framebuffer fetch", 0, "GL_EXT_shader_framebuffer_fetch", 0, "GL_EXT_shader_framebuffer_fetch", 300};

inline constexpr feature clip_distance{"clip distances", 130, {}, 0, "GL_EXT_clip_cull_distance", 300};
inline constexpr feature cull_distance{
    "cull distances", 450, "GL_ARB_cull_distance", 0, "GL_EXT_clip_cull_distance", 300};
inline constexpr feature sample_variables{"sample variables", 400, "GL_ARB_sample_shading", 320,
                                          "GL_OES_sample_variables"};
inline constexpr feature sample_mask_in{"the input sample mask", 400, "GL_ARB_gpu_shader5", 320,
                                        "GL_OES_sample_variables"};
inline constexpr feature helper_invocation{"gl_HelperInvocation", 450, "GL_ARB_ES3_1_compatibility", 310};
inline constexpr feature viewports{"viewport arrays", 410, "GL_ARB_viewport_array", 0, "GL_OES_viewport_array", 320};
inline constexpr feature fragment_layer{"the layer or viewport in fragment shaders", 430,
                                        "GL_ARB_fragment_layer_viewport", 320, "GL_EXT_geometry_shader"};
inline constexpr feature vertex_layer = desktop_extension("GL_ARB_shader_viewport_layer_array");
inline constexpr feature draw_parameters{"draw parameters", 460, "GL_ARB_shader_draw_parameters"};
inline constexpr feature multiview = vulkan_extension("GL_EXT_multiview");
inline constexpr feature ovr_multiview{"multiview", 0, "GL_OVR_multiview2", 0, "GL_OVR_multiview2", 300};
inline constexpr feature device_group = vulkan_extension("GL_EXT_device_group");
inline constexpr feature shading_rate = vulkan_extension("GL_EXT_fragment_shading_rate");
inline constexpr feature density = vulkan_extension("GL_EXT_fragment_invocation_density");
inline constexpr feature barycentrics = desktop_extension("GL_EXT_fragment_shader_barycentric");
inline constexpr feature amd_barycentrics = desktop_extension("GL_AMD_shader_explicit_vertex_parameter");
inline constexpr feature stencil_export = desktop_extension("GL_ARB_shader_stencil_export");
inline constexpr feature post_depth_coverage = desktop_extension("GL_ARB_post_depth_coverage");
inline constexpr feature underestimation = desktop_extension("GL_NV_conservative_raster_underestimation");
inline constexpr feature viewport_mask = desktop_extension("GL_NV_viewport_array2");
inline constexpr feature passthrough = desktop_extension("GL_NV_geometry_shader_passthrough");
inline constexpr feature sm_built_ins = desktop_extension("GL_NV_shader_sm_builtins");
inline constexpr feature core_built_ins = desktop_extension("GL_ARM_shader_core_builtins");
inline constexpr feature interlock = desktop_extension("GL_ARB_fragment_shader_interlock");
inline constexpr feature compute_derivatives = desktop_extension("GL_NV_compute_shader_derivatives");
inline constexpr feature mesh_derivatives = vulkan_extension("GL_KHR_compute_shader_derivatives");

inline constexpr feature subgroups = any_extension("GL_KHR_shader_subgroup_basic");
inline constexpr feature vote = any_extension("GL_KHR_shader_subgroup_vote");
inline constexpr feature ballot = any_extension("GL_KHR_shader_subgroup_ballot");
inline constexpr feature shuffle = any_extension("GL_KHR_shader_subgroup_shuffle");
inline constexpr feature relative_shuffle = any_extension("GL_KHR_shader_subgroup_shuffle_relative");
inline constexpr feature reductions = any_extension("GL_KHR_shader_subgroup_arithmetic");
inline constexpr feature clusters = any_extension("GL_KHR_shader_subgroup_clustered");
inline constexpr feature quads = any_extension("GL_KHR_shader_subgroup_quad");
inline constexpr feature rotate = any_extension("GL_KHR_shader_subgroup_rotate");
inline constexpr feature partitions = any_extension("GL_NV_shader_subgroup_partitioned");
inline constexpr feature quad_control = vulkan_extension("GL_EXT_shader_quad_control");
inline constexpr feature subgroup_int8 = vulkan_extension("GL_EXT_shader_subgroup_extended_types_int8");
inline constexpr feature subgroup_int16 = vulkan_extension("GL_EXT_shader_subgroup_extended_types_int16");
inline constexpr feature subgroup_int64 = vulkan_extension("GL_EXT_shader_subgroup_extended_types_int64");
inline constexpr feature subgroup_float16 = vulkan_extension("GL_EXT_shader_subgroup_extended_types_float16");
inline constexpr feature arb_ballot = desktop_extension("GL_ARB_shader_ballot");
inline constexpr feature arb_vote = desktop_extension("GL_ARB_shader_group_vote");
inline constexpr feature amd_ballot = desktop_extension("GL_AMD_shader_ballot");
inline constexpr feature amd_gcn = desktop_extension("GL_AMD_gcn_shader");

inline constexpr feature uniform_control_flow = vulkan_extension("GL_EXT_subgroup_uniform_control_flow");
inline constexpr feature maximal_reconvergence = vulkan_extension("GL_EXT_maximal_reconvergence");

inline constexpr feature memory_scopes = vulkan_extension("GL_KHR_memory_scope_semantics");
inline constexpr feature atomic_int64 = vulkan_extension("GL_EXT_shader_atomic_int64");
inline constexpr feature atomic_float = vulkan_extension("GL_EXT_shader_atomic_float");
inline constexpr feature atomic_float2 = vulkan_extension("GL_EXT_shader_atomic_float2");
inline constexpr feature atomic_half_vectors = desktop_extension("GL_NV_shader_atomic_fp16_vector");
inline constexpr feature nv_atomic_int64 = desktop_extension("GL_NV_shader_atomic_int64");
inline constexpr feature nv_atomic_float = desktop_extension("GL_NV_shader_atomic_float");
inline constexpr feature intel_integers = desktop_extension("GL_INTEL_shader_integer_functions2");
inline constexpr feature non_uniform = vulkan_extension("GL_EXT_nonuniform_qualifier");
inline constexpr feature scalar_layout = vulkan_extension("GL_EXT_scalar_block_layout");
inline constexpr feature shared_blocks = vulkan_extension("GL_EXT_shared_memory_block");
inline constexpr feature null_initialiser = vulkan_extension("GL_EXT_null_initializer");
inline constexpr feature references = vulkan_extension("GL_EXT_buffer_reference");
inline constexpr feature reference_pairs = vulkan_extension("GL_EXT_buffer_reference_uvec2");
inline constexpr feature demote = vulkan_extension("GL_EXT_demote_to_helper_invocation");
inline constexpr feature hints = vulkan_extension("GL_EXT_control_flow_attributes");
inline constexpr feature file_names = vulkan_extension("GL_GOOGLE_cpp_style_line_directive");
inline constexpr feature debug_printf = vulkan_extension("GL_EXT_debug_printf");
inline constexpr feature intrinsics = vulkan_extension("GL_EXT_spirv_intrinsics");
inline constexpr feature integer_dot = vulkan_extension("GL_EXT_integer_dot_product");
inline constexpr feature clock = desktop_extension("GL_ARB_shader_clock");
inline constexpr feature realtime_clock = desktop_extension("GL_EXT_shader_realtime_clock");

inline constexpr feature mesh = vulkan_extension("GL_EXT_mesh_shader");
inline constexpr feature mesh_nv = desktop_extension("GL_NV_mesh_shader");
inline constexpr feature ray_tracing = vulkan_extension("GL_EXT_ray_tracing");
inline constexpr feature ray_tracing_nv = vulkan_extension("GL_NV_ray_tracing");
inline constexpr feature ray_query = vulkan_extension("GL_EXT_ray_query");
inline constexpr feature ray_culling = vulkan_extension("GL_EXT_ray_flags_primitive_culling");
inline constexpr feature ray_cull_mask = vulkan_extension("GL_EXT_ray_cull_mask");
inline constexpr feature ray_positions = vulkan_extension("GL_EXT_ray_tracing_position_fetch");
inline constexpr feature ray_motion = vulkan_extension("GL_NV_ray_tracing_motion_blur");
inline constexpr feature ray_clusters = vulkan_extension("GL_NV_cluster_acceleration_structure");
inline constexpr feature reorder = vulkan_extension("GL_NV_shader_invocation_reorder");
inline constexpr feature reorder_ext = vulkan_extension("GL_EXT_shader_invocation_reorder");
inline constexpr feature ray_spheres = vulkan_extension("GL_NV_linear_swept_spheres");
inline constexpr feature micro_triangles = vulkan_extension("GL_NV_displacement_micromap");
inline constexpr feature opacity_micromaps = vulkan_extension("GL_EXT_opacity_micromap");
inline constexpr feature image_processing = vulkan_extension("GL_QCOM_image_processing");
inline constexpr feature image_processing2 = vulkan_extension("GL_QCOM_image_processing2");
inline constexpr feature matrices = vulkan_extension("GL_KHR_cooperative_matrix");
inline constexpr feature matrices_nv = vulkan_extension("GL_NV_cooperative_matrix");
inline constexpr feature integer_matrices_nv = vulkan_extension("GL_NV_integer_cooperative_matrix");
inline constexpr feature vector_decoding = vulkan_extension("GL_NV_cooperative_matrix_decode_vector");
inline constexpr feature matrices2 = vulkan_extension("GL_NV_cooperative_matrix2");

} // namespace features

/// The language that is being written, and the extensions that the text has needed so far.
class dialect {
public:
    dialect(workspace& home, const glsl_options& options)
        : is_es(options.dialect == glsl_dialect::es), is_vulkan(options.dialect == glsl_dialect::vulkan),
          version(options.version ? options.version
                  : is_es         ? 300
                  : is_vulkan     ? 460
                                  : 450),
          extensions(home.module_memory()), home_(home), is_webgl_(options.webgl) {
        const bool is_known =
            is_es ? version >= 300 && version <= 320
                  : version <= 460 && (version >= (is_vulkan ? 450 : 400) || (version == 330 && !is_vulkan));
        if (!is_known || version % 10) home.fail(error_code::invalid_option, "there is no ", name(), " ", version);
        if (is_webgl_ && (!is_es || version != 300)) home.fail(error_code::invalid_option, "WebGL 2 takes GLSL ES 300");
    }

    const bool is_es, is_vulkan;
    const u32 version;
    arena_vector<std::string_view> extensions;

    /// Without an extension.
    bool has(const feature& wanted) const {
        const u32 since = is_es ? wanted.es : wanted.desktop;
        return since && version >= since;
    }

    /// Enables the extension that brings a feature, or refuses the module.
    void require(const feature& wanted) {
        if (!has(wanted)) enable(wanted);
    }

private:
    std::string_view name() const {
        return is_webgl_ ? "WebGL 2's GLSL ES" : is_es ? "GLSL ES" : is_vulkan ? "Vulkan GLSL" : "GLSL";
    }

    std::string_view extension_for(const feature& wanted) const {
        if (!is_es)
            return (wanted.is_vulkan_only && !is_vulkan) || version < wanted.desktop_extension_from
                       ? std::string_view()
                       : wanted.desktop_extension;
        if (version < wanted.es_extension_from) return {};
        if (is_webgl_ && wanted.es_extension == features::clip_distance.es_extension)
            return "GL_ANGLE_clip_cull_distance";
        if (is_webgl_ && &wanted == &features::framebuffer_fetch) return {};
        return wanted.es_extension;
    }

    SHADERKIT_NOINLINE void enable(const feature& wanted) {
        const std::string_view extension = extension_for(wanted);
        if (extension.empty()) home_.fail(error_code::unsupported, name(), " ", version, " lacks ", wanted.name);
        if (std::find(extensions.begin(), extensions.end(), extension) == extensions.end())
            extensions.push_back(extension);
    }

    workspace& home_;
    bool is_webgl_;
};

} // namespace shaderkit::glsl_text
