#pragma once

#include <shaderkit/targets/hlsl/shader.hpp>

namespace shaderkit::hlsl_text {

/// What the entry point's execution modes and the options say, in HLSL's words.
class stage_modes {
public:
    explicit stage_modes(shader& owner) : s_(owner), ir_(owner.ir) {}

    /// The start of the profile's name.
    std::string_view require_stage() {
        constexpr std::string_view classic[] = {"vs", "hs", "ds", "gs", "ps", "cs"};
        if (s_.stage <= stage::gl_compute) return classic[static_cast<u32>(s_.stage)];
        if (s_.is_ray_stage()) return s_.require(63, "ray-tracing stages"), "lib";
        if (s_.stage != stage::mesh_ext && s_.stage != stage::task_ext)
            s_.lacks("the stage ", text::name_of(spv::execution_model_names, static_cast<u32>(s_.stage)));
        s_.require(65, "mesh and amplification shaders");
        return s_.stage == stage::mesh_ext ? "ms" : "as";
    }

    /// Refuses the modes that nothing here honours.
    void check() {
        for (const value each : s_.modes) {
            const inst_view given = ir_.globals.view(each.index());
            const mode which{given.arg(1).index()};
            const bool is_32 = given.count() > 2 && given.arg(2) == value::immediate(32);
            if (which == mode::denorm_preserve && is_32) s_.require(62, "denormals"), s_.keeps_denormals = true;
            if (!is_honoured(which, is_32))
                s_.lacks("the execution mode ", text::name_of(spv::execution_mode_names, static_cast<u32>(which)));
        }
    }

    /// Three constants or literals.
    operand_list workgroup_size() const {
        if (s_.workgroup_size) return ir_.globals.view(s_.workgroup_size.index()).args;
        for (const mode which : {mode::local_size, mode::local_size_id})
            if (const value* const found = s_.find_mode(which, 3)) return {found, 3};
        ir_.home().fail(error_code::invalid_input, "the entry point has no workgroup size");
    }

    tessellator_domain domain() const {
        using enum tessellator_domain;
        return pick(s_.options.domain, "domain",
                    {{mode::triangles, triangles}, {mode::quads, quads}, {mode::isolines, isolines}});
    }
    std::string_view domain_name() const {
        return domain() == tessellator_domain::triangles ? "tri"
               : domain() == tessellator_domain::quads   ? "quad"
                                                         : "isoline";
    }
    /// Also the usual number of control points.
    u32 outer_factors() const {
        return domain() == tessellator_domain::triangles ? 3 : domain() == tessellator_domain::quads ? 4 : 2;
    }
    u32 inner_factors() const { return outer_factors() - 2; }

    std::string_view partitioning() const {
        using enum tessellator_spacing;
        const tessellator_spacing spacing = pick(s_.options.spacing, "spacing",
                                                 {{mode::spacing_equal, equal},
                                                  {mode::spacing_fractional_even, fractional_even},
                                                  {mode::spacing_fractional_odd, fractional_odd}});
        return spacing == equal ? "integer" : spacing == fractional_even ? "fractional_even" : "fractional_odd";
    }

    std::string_view tessellated_topology() const {
        using enum tessellator_output;
        if (s_.find_mode(mode::point_mode) || s_.options.tessellated == points) return "point";
        if (domain() == tessellator_domain::isolines) return "line";
        const tessellator_output winding =
            pick(s_.options.tessellated, "output",
                 {{mode::vertex_order_cw, clockwise}, {mode::vertex_order_ccw, counter_clockwise}});
        return winding == clockwise ? "triangle_cw" : "triangle_ccw";
    }

    struct primitive {
        std::string_view word;
        u32 vertices;
    };

    primitive geometry_input() const {
        if (s_.find_mode(mode::input_points)) return {"point", 1};
        if (s_.find_mode(mode::input_lines)) return {"line", 2};
        if (s_.find_mode(mode::input_lines_adjacency)) return {"lineadj", 4};
        if (s_.find_mode(mode::input_triangles_adjacency)) return {"triangleadj", 6};
        return {"triangle", 3};
    }
    std::string_view geometry_stream() const {
        return s_.find_mode(mode::output_points)       ? "PointStream"
               : s_.find_mode(mode::output_line_strip) ? "LineStream"
                                                       : "TriangleStream";
    }

    primitive mesh_output() const {
        if (s_.find_mode(mode::output_points)) s_.lacks("meshes of points");
        return s_.find_mode(mode::output_lines_ext) ? primitive{"line", 2} : primitive{"triangle", 3};
    }
    u32 mesh_primitives() const { return (std::max)(s_.mode_number(mode::output_primitives_ext, 1), u32{1}); }

private:
    using mode = spv::execution_mode;

    template <class Choice>
    Choice pick(Choice asked, std::string_view what, std::initializer_list<std::pair<mode, Choice>> choices) const {
        for (const auto& [which, choice] : choices)
            if (s_.find_mode(which)) return choice;
        if (asked == Choice::from_module)
            ir_.home().fail(error_code::invalid_option, "HLSL needs the tessellator's ", what,
                            " in this stage: link the two tessellation stages, or give --tess-", what);
        return asked;
    }

    /// Direct3D takes the groups of four from the workgroup's shape.
    bool is_one_row() const {
        const operand_list size = workgroup_size().subspan(1);
        return std::all_of(size.begin(), size.end(), [&](value axis) {
            return axis == value::immediate(1) || (ir_.is_scalar_constant(axis) && ir_.constant_bits(axis) == 1);
        });
    }

    bool is_honoured(mode which, bool is_32) const {
        using enum spv::execution_mode;
        switch (which) {
        case denorm_flush_to_zero: return is_32;
        case derivative_group_linear_khr: return is_one_row();
        case local_size_id:
        case denorm_preserve:
        case signed_zero_inf_nan_preserve:
        case rounding_mode_rte:
        case fp_fast_math_default:
        case subgroup_uniform_control_flow_khr:
        case maximally_reconverges_khr:
        case quad_derivatives_khr:
        case require_full_quads_khr:
        case stencil_ref_replacing_ext:
        case output_lines_ext:
        case output_primitives_ext:
        case output_triangles_ext:
        case derivative_group_quads_khr: return true;
        default:
            return which <= output_triangle_strip ||
                   (which >= pixel_interlock_ordered_ext && which <= sample_interlock_unordered_ext);
        }
    }

    shader& s_;
    ir_module& ir_;
};

} // namespace shaderkit::hlsl_text
