#pragma once

#include <shaderkit/targets/msl/printer.hpp>

namespace shaderkit::msl_text {

/// The built-in inputs. Each becomes an entry value when code first asks for it.
class built_in_inputs {
public:
    explicit built_in_inputs(printer& output) : p_(output), s_(output.s), known_(output.memory()) {}

    /// Whether the fragment function runs once for each sample.
    bool shades_samples = false;

    /// For those that come from somewhere else: a buffer, or a member of the stage's inputs.
    void provide(spv::built_in which, u32 holder) { known_.push_back({which, holder}); }

    u32 find(spv::built_in which) {
        for (const known_built_in& each : known_)
            if (each.which == which) return each.holder;
        const u32 holder = add(which);
        return provide(which, holder), holder;
    }

    void put(spv::built_in which) { p_.put_entry_value(find(which)); }
    /// For the entry point's own statements.
    std::string_view name_of(spv::built_in which) { return p_.entry_values[find(which)].name; }

    [[noreturn]] void refuse(u32 built_in) const {
        p_.refuse("Metal lacks the built-in ", text::name_of(spv::built_in_names, built_in), " in this stage");
    }

private:
    using enum spv::built_in;

    struct known_built_in {
        spv::built_in which;
        u32 holder;
    };

    /// A parameter of the entry point, named after its attribute.
    u32 given(std::string_view type, std::string_view attribute, std::string_view more = {}) {
        const std::string_view name = p_.names.keep("sk_", attribute), parameter = p_.names.keep(type, ' ', name);
        return p_.add_entry_value({name, parameter, p_.names.keep(parameter, " [[", attribute, more, "]]")});
    }

    template <class... Parts>
    u32 computed(std::string_view type, std::string_view name, const Parts&... parts) {
        const std::string_view parameter = p_.names.keep(type, ' ', name);
        return p_.add_entry_value({name, parameter, {}, p_.names.keep(parameter, " = ", parts...)});
    }

    u32 add(spv::built_in which) {
        if (which == device_index) return computed("uint", "sk_device_index", "0u");
        u32 added = s_.is_fragment()      ? add_for_fragments(which)
                    : s_.has_workgroups() ? add_for_grids(which)
                                          : add_for_vertices(which);
        if (added == no_index && s_.stage != spv::execution_model::vertex) added = add_for_lanes(which);
        if (added == no_index) refuse(static_cast<u32>(which));
        return added;
    }

    /// Metal's indices include the draw's bases, as Vulkan's do.
    u32 add_for_vertices(spv::built_in which) {
        const bool has_bases = s_.options.bases != draw_bases::zero;
        switch (which) {
        case vertex_id: return find(vertex_index);
        case vertex_index: return given("uint", "vertex_id");
        case instance_index: return given("uint", "instance_id");
        case base_vertex: return has_bases ? given("uint", "base_vertex") : computed("uint", "sk_base_vertex", "0u");
        case base_instance:
            return has_bases ? given("uint", "base_instance") : computed("uint", "sk_base_instance", "0u");
        case instance_id: {
            const std::string_view index = name_of(instance_index);
            return computed("uint", "sk_instance", index, " - ", name_of(base_instance));
        }
        default: return no_index;
        }
    }

    u32 add_for_fragments(spv::built_in which) {
        switch (which) {
        case frag_coord: return add_frag_coord();
        case front_facing: return given("bool", "front_facing");
        case point_coord: return given("float2", "point_coord");
        case sample_id: return given("uint", "sample_id");
        case sample_position:
            return computed("float2", "sk_sample_position", "get_sample_position(", name_of(sample_id), ')');
        case sample_mask: return add_sample_mask();
        case layer: return given("uint", "render_target_array_index");
        case viewport_index: return given("uint", "viewport_array_index");
        case primitive_id: return p_.require(features::primitive_id), given("uint", "primitive_id");
        default: return no_index;
        }
    }

    /// Metal's position is the pixel's centre even where Vulkan's is the sample's.
    u32 add_frag_coord() {
        const u32 centre = given("float4", "position");
        const bool is_integer = s_.find_mode(spv::execution_mode::pixel_center_integer);
        if (!shades_samples && !is_integer) return centre;
        const std::string_view within = shades_samples ? name_of(sample_position) : "float2(0.5f)";
        return computed("float4", "sk_frag_coord", "sk_position + float4(", within, is_integer ? " - 1.0f" : " - 0.5f",
                        ", 0.0f, 0.0f)");
    }

    u32 add_sample_mask() {
        const bool is_late = s_.find_mode(spv::execution_mode::post_depth_coverage);
        if (is_late) p_.require(features::post_depth_coverage);
        const u32 coverage = given("uint", "sample_mask", is_late ? ", post_depth_coverage" : "");
        return shades_samples ? computed("uint", "sk_own_sample", "sk_sample_mask & (1u << ", name_of(sample_id), ')')
                              : coverage;
    }

    u32 add_for_grids(spv::built_in which) {
        switch (which) {
        case global_invocation_id: return given("uint3", "thread_position_in_grid");
        case local_invocation_id: return given("uint3", "thread_position_in_threadgroup");
        case local_invocation_index: return given("uint", "thread_index_in_threadgroup");
        case workgroup_id: return given("uint3", "threadgroup_position_in_grid");
        case num_workgroups: return given("uint3", "threadgroups_per_grid");
        case workgroup_size: return given("uint3", "threads_per_threadgroup");
        case subgroup_id: return p_.require(features::simd_groups), given("uint", "simdgroup_index_in_threadgroup");
        case num_subgroups: return p_.require(features::simd_groups), given("uint", "simdgroups_per_threadgroup");
        default: return no_index;
        }
    }

    u32 add_for_lanes(spv::built_in which) {
        if (which == subgroup_size || which == subgroup_local_invocation_id) {
            p_.require(s_.is_fragment() ? features::fragment_lanes : features::simd_groups);
            if (which != subgroup_size) return given("uint", "thread_index_in_simdgroup");
            return given("uint", s_.stage == spv::execution_model::gl_compute ? "thread_execution_width"
                                                                              : "threads_per_simdgroup");
        }
        if (which < subgroup_eq_mask || which > subgroup_lt_mask) return no_index;
        p_.need(helper::lanes_below);
        const std::string_view lane = name_of(subgroup_local_invocation_id), size = name_of(subgroup_size);
        const std::string_view next = p_.names.keep(lane, " + 1u");
        const auto between = [&](std::string_view name, std::string_view first, std::string_view end) {
            return computed("uint4", name, "sk_lanes_below(", end, ") & ~sk_lanes_below(", first, ')');
        };
        switch (which) {
        case subgroup_eq_mask: return between("sk_eq_mask", lane, next);
        case subgroup_ge_mask: return between("sk_ge_mask", lane, size);
        case subgroup_gt_mask: return between("sk_gt_mask", next, size);
        case subgroup_le_mask: return between("sk_le_mask", "0u", next);
        default: return between("sk_lt_mask", "0u", lane);
        }
    }

    printer& p_;
    shader& s_;
    arena_vector<known_built_in> known_;
};

} // namespace shaderkit::msl_text
