#pragma once

#include <shaderkit/targets/glsl/code_printer.hpp>

namespace shaderkit::glsl_text {

struct mode_row {
    spv::execution_mode mode;
    std::string_view word;
    bool is_output = false;
    const feature* needs = nullptr;
};

/// Prints the entry point's execution modes, and redeclares the built-ins that need it.
class stage_layout_printer {
public:
    explicit stage_layout_printer(code_printer& output) : p_(output), s_(output.s), ir_(output.ir), out_(output.out) {}

    /// Before any code is printed. In Vulkan a specialisation constant that sizes the workgroup exists only as a lane
    /// of `gl_WorkGroupSize`.
    void prepare() {
        for (const value mode : s_.modes) {
            const inst_view given = ir_.globals.view(mode.index());
            if (mode_of(given) != local_size && mode_of(given) != local_size_id) continue;
            if (given.count() != 5)
                ir_.home().fail(error_code::invalid_input, "a workgroup size does not have three parts");
            sizes_ = given.args.subspan(2);
        }
        if (s_.workgroup_size && s_.has_workgroups()) sizes_ = ir_.globals.view(s_.workgroup_size.index()).args;
        for (u32 axis = 0; s_.language.is_vulkan && axis < sizes_.size(); ++axis) {
            if (!is_specialised(sizes_[axis])) continue;
            const std::string_view lane = p_.names.keep("gl_WorkGroupSize.", "xyz"[axis]);
            s_.state(sizes_[axis]).name =
                p_.shape_of(sizes_[axis]).scalar == scalar_kind::sint ? p_.names.keep("int(", lane, ')') : lane;
            s_.state(sizes_[axis]).is_implicit = true;
            share_with_copies(sizes_[axis]);
        }
    }

    void require_stage() {
        switch (s_.stage) {
        case stage::vertex:
        case stage::fragment: return;
        case stage::geometry: return p_.require(features::geometry);
        case stage::tessellation_control:
        case stage::tessellation_evaluation: return p_.require(features::tessellation);
        case stage::gl_compute: return p_.require(features::compute);
        case stage::task_nv:
        case stage::mesh_nv: p_.require(features::mesh_nv); break;
        case stage::task_ext:
        case stage::mesh_ext: p_.require(features::mesh); break;
        default:
            p_.require(s_.has_nv_rays ? features::ray_tracing_nv : features::ray_tracing);
            if (s_.language.version < 460) p_.refuse("ray tracing needs GLSL 460");
        }
        if (s_.is_mesh() && (s_.options.flip_y || s_.options.depth != depth_range::unchanged))
            p_.refuse("changing the clip space of a mesh shader");
    }

    void put_modes() {
        const auto is_domain = [&](value mode) {
            const spv::execution_mode given = mode_of(ir_.globals.view(mode.index()));
            return given == triangles || given == quads || given == isolines;
        };
        if (s_.stage == stage::tessellation_evaluation && std::none_of(s_.modes.begin(), s_.modes.end(), is_domain))
            p_.refuse("GLSL takes the tessellator's domain only from the evaluation shader: link the two stages");
        if (!sizes_.empty()) put_workgroup_size();
        for (const value mode : s_.modes) put_mode(ir_.globals.view(mode.index()));
        put_special_floats();
        if (!frag_coord_.empty())
            p_.require(features::coordinate_conventions),
                out_ << "layout(" << frag_coord_ << ") in vec4 gl_FragCoord;\n";
    }

    /// Those that name constants, and so follow them.
    void put_late_modes() {
        for (const value mode : s_.modes) {
            const inst_view given = ir_.globals.view(mode.index());
            if (given.code == op::execution_mode_id && mode_of(given) != local_size_id &&
                mode_of(given) != fp_fast_math_default)
                put_intrinsic_mode(given);
        }
    }

    void put_redeclarations() {
        for (const value variable : s_.variables)
            if (is_trimmed_block(variable)) list_all_members(variable);
        for (const bool is_input : {true, false}) {
            const auto is_here = [&](const built_in_use& use) {
                return is_per_vertex(use.which) && (s_.storage(use.variable) == spv::storage_class::input) == is_input;
            };
            const bool as_block = std::any_of(p_.built_ins.begin(), p_.built_ins.end(), [&](const built_in_use& use) {
                return is_here(use) && needs_block(use);
            });
            if (as_block) put_per_vertex_block(is_input, is_here);
            for (const built_in_use& use : p_.built_ins) {
                if (as_block || !is_here(use) || s_.state(use.variable).is_arrayed) continue;
                if (ir_.info(use.type).kind == type_kind::array)
                    out_ << (is_input ? "in " : "out "), put_built_in_declarator(use);
                if (is_invariant(use)) out_ << "invariant " << name_of(use) << ";\n";
            }
        }
    }

private:
    using enum spv::execution_mode;
    using stage = spv::execution_model;

    static spv::execution_mode mode_of(const inst_view& mode) { return spv::execution_mode{mode.arg(1).index()}; }
    static std::string_view name_of(const built_in_use& use) {
        return find_built_in(static_cast<u32>(use.which))->name;
    }
    bool is_specialised(value size) const {
        return ir_.is_global(size, op::spec_constant) && p_.notes.of(size).spec_id != no_index;
    }

    /// glslang declares a specialised size a second time for `gl_WorkGroupSize`, without a name.
    void share_with_copies(value size) {
        for (u32 at = 1; at < ir_.globals.size(); ++at) {
            const value copy = value::global(at);
            if (copy == size || !is_specialised(copy) || s_.state(copy).is_implicit ||
                !p_.notes.of(copy).name.empty() || p_.notes.of(copy).spec_id != p_.notes.of(size).spec_id ||
                p_.type_of(copy) != p_.type_of(size) || ir_.constant_bits(copy) != ir_.constant_bits(size))
                continue;
            s_.state(copy).name = s_.state(size).name;
            s_.state(copy).is_implicit = s_.state(copy).is_replaced = true;
        }
    }

    void put_workgroup_size() {
        text::separator comma;
        out_ << "layout(";
        for (u32 axis = 0; axis < 3; ++axis) {
            const value size = sizes_[axis];
            out_ << comma() << "local_size_"
                 << "xyz"[axis] << " = ";
            if (is_specialised(size) && !s_.language.is_vulkan)
                p_.need(size), out_ << s_.state(size).macro;
            else if (ir_.is_scalar_constant(size) || ir_.is_global(size, op::spec_constant))
                out_ << (std::max)(static_cast<u32>(ir_.constant_bits(size)), u32{1});
            else if (size.is_immediate() || (!s_.language.is_vulkan && s_.language.has(features::enhanced_layouts)))
                p_.put(size);
            else
                p_.refuse("GLSL cannot compute a workgroup size from specialisation constants");
            if (is_specialised(size) && s_.language.is_vulkan)
                out_ << ", local_size_"
                     << "xyz"[axis] << "_id = " << p_.notes.of(size).spec_id;
        }
        out_ << ") in;\n";
    }

    /// Those that are one word, or a word and their operand.
    static constexpr mode_row mode_rows[] = {
        {spacing_equal, "equal_spacing"},
        {spacing_fractional_even, "fractional_even_spacing"},
        {spacing_fractional_odd, "fractional_odd_spacing"},
        {vertex_order_cw, "cw"},
        {vertex_order_ccw, "ccw"},
        {point_mode, "point_mode"},
        {triangles, "triangles"},
        {quads, "quads"},
        {isolines, "isolines"},
        {input_points, "points"},
        {input_lines, "lines"},
        {input_lines_adjacency, "lines_adjacency"},
        {input_triangles_adjacency, "triangles_adjacency"},
        {invocations, "invocations", false, &features::geometry_instances},
        {output_points, "points", true},
        {output_line_strip, "line_strip", true},
        {output_triangle_strip, "triangle_strip", true},
        {output_lines_ext, "lines", true},
        {output_triangles_ext, "triangles", true},
        {output_vertices, "max_vertices", true},
        {output_primitives_ext, "max_primitives", true},
        {early_fragment_tests, "early_fragment_tests", false, &features::early_tests},
        {post_depth_coverage, "post_depth_coverage", false, &features::post_depth_coverage},
        {pixel_interlock_ordered_ext, "pixel_interlock_ordered", false, &features::interlock},
        {pixel_interlock_unordered_ext, "pixel_interlock_unordered", false, &features::interlock},
        {sample_interlock_ordered_ext, "sample_interlock_ordered", false, &features::interlock},
        {sample_interlock_unordered_ext, "sample_interlock_unordered", false, &features::interlock},
        {derivative_group_quads_khr, "derivative_group_quadsNV", false, &features::compute_derivatives},
        {derivative_group_linear_khr, "derivative_group_linearNV", false, &features::compute_derivatives},
        {quad_derivatives_khr, "quad_derivatives", false, &features::quad_control},
        {require_full_quads_khr, "full_quads", false, &features::quad_control},
    };

    void put_mode(const inst_view& given) {
        const spv::execution_mode mode = mode_of(given);
        const u32 operand = given.count() > 2 && given.arg(2).is_immediate() ? given.arg(2).index() : 0;
        const auto row = std::find_if(std::begin(mode_rows), std::end(mode_rows),
                                      [&](const mode_row& each) { return each.mode == mode; });
        if (row == std::end(mode_rows)) return put_other_mode(given);
        if (s_.stage == stage::tessellation_control) {
            if (mode == output_vertices) return void(out_ << "layout(vertices = " << operand << ") out;\n");
            return put_tessellator_mode(given, row->word);
        }
        if ((mode == invocations && operand == 1) ||
            (mode == output_vertices && s_.stage == stage::tessellation_evaluation))
            return;
        if (row->needs == &features::compute_derivatives && s_.stage != stage::gl_compute)
            return p_.require(features::mesh_derivatives),
                   void(out_ << "layout(derivative_group_" << (mode == derivative_group_quads_khr ? "quads" : "linear")
                             << "KHR) in;\n");
        if (row->needs) p_.require(*row->needs);
        out_ << "layout(" << row->word;
        if (given.count() > 2) out_ << " = " << operand;
        out_ << (row->is_output ? ") out;\n" : ") in;\n");
    }

    /// GLSL has words for these only in the evaluation shader, which is refused if it lacks the domain.
    void put_tessellator_mode(const inst_view& given, std::string_view word) {
        const spv::execution_mode mode = mode_of(given);
        const bool is_default = mode == spacing_equal || mode == vertex_order_ccw || mode >= triangles;
        if (s_.options.evaluation_has_tessellator_modes || is_default) return;
        if (!s_.language.is_vulkan)
            p_.refuse("OpenGL takes the tessellator's ", word, " only from the evaluation shader: link the two stages");
        put_intrinsic_mode(given);
    }

    /// What is left of SPV_KHR_float_controls2.
    void put_special_floats() {
        for (const u32 width : {16u, 32u, 64u}) {
            if (!(s_.special_float_widths & width)) continue;
            if (!s_.language.is_vulkan) p_.refuse("OpenGL cannot promise to keep signed zeros, infinities and NaNs");
            p_.require(features::intrinsics);
            out_ << "spirv_execution_mode(extensions = [\"SPV_KHR_float_controls\"], capabilities = ["
                 << static_cast<u32>(spv::capability::signed_zero_inf_nan_preserve) << "], "
                 << static_cast<u32>(signed_zero_inf_nan_preserve) << ", " << width << ");\n";
        }
    }

    void put_other_mode(const inst_view& given) {
        const spv::execution_mode mode = mode_of(given);
        switch (mode) {
        case local_size:
        case local_size_id:
        case origin_lower_left:
        case xfb:
        case depth_replacing:
        case stencil_ref_replacing_ext:
        case subgroup_uniform_control_flow_khr:
        case fp_fast_math_default:
        case maximally_reconverges_khr: return;
        case origin_upper_left:
            if (!s_.options.keep_origin || s_.language.is_vulkan) return;
            [[fallthrough]];
        case pixel_center_integer:
            frag_coord_ = p_.names.keep(frag_coord_, frag_coord_.empty() ? "" : ", ",
                                        mode == origin_upper_left ? "origin_upper_left" : "pixel_center_integer");
            return;
        case depth_greater:
        case depth_less:
        case depth_unchanged:
            if (s_.language.has(features::conservative_depth))
                out_ << "layout(depth_"
                     << (mode == depth_less      ? "less"
                         : mode == depth_greater ? "greater"
                                                 : "unchanged")
                     << ") out float gl_FragDepth;\n";
            return;
        default: break;
        }
        if (!s_.language.is_vulkan)
            p_.refuse("GLSL lacks the execution mode ", text::name_of(spv::execution_mode_names, given.arg(1).index()),
                      " (", given.arg(1).index(), ")");
        if (given.code == op::execution_mode) put_intrinsic_mode(given);
    }

    void put_intrinsic_mode(const inst_view& given) {
        out_ << (given.code == op::execution_mode ? "spirv_execution_mode(" : "spirv_execution_mode_id("),
            p_.extensions.put_requirements(), p_.put_list(given.args.subspan(1)), out_ << ");\n";
    }

    bool is_invariant(const built_in_use& use) const {
        return s_.storage(use.variable) == spv::storage_class::output &&
               (use.notes->has(spv::decoration::invariant) ||
                p_.notes.of(use.variable).has(spv::decoration::invariant));
    }

    bool is_captured(const built_in_use& use) const {
        return use.notes->offset != no_index && p_.notes.of(use.variable).xfb_buffer != no_index;
    }

    /// Whether the source redeclared `gl_PerVertex` to size its distances. Stages link only if all do so alike.
    bool is_trimmed_block(value variable) const {
        constexpr u32 all_members = 4;
        if (s_.state(variable).shape != form::dissolved || !s_.state(variable).is_needed || s_.language.is_es ||
            s_.stage == stage::fragment)
            return false;
        const type_id block = s_.per_vertex_type(variable);
        bool has_distances = false;
        for (u32 member = 0; member < ir_.info(block).count; ++member) {
            if (!is_per_vertex(spv::built_in{p_.notes.of_member(block, member).built_in})) return false;
            const type_info& type = ir_.info(ir_.part_type(block, member));
            has_distances |= type.kind == type_kind::array && type.count > 1;
        }
        return has_distances && ir_.info(block).count < all_members;
    }

    void list_all_members(value variable) {
        const type_id block = s_.per_vertex_type(variable);
        for (u32 member = 0; member < ir_.info(block).count; ++member) {
            const decorations& own = p_.notes.of_member(block, member);
            if (const feature* const needs = find_built_in(own.built_in)->needs) p_.require(*needs);
            p_.built_ins.push_back({spv::built_in{own.built_in}, variable, ir_.part_type(block, member), &own});
        }
    }

    bool needs_block(const built_in_use& use) const {
        if (is_captured(use) || is_trimmed_block(use.variable)) return true;
        if (!s_.state(use.variable).is_arrayed) return false;
        const bool is_output = s_.storage(use.variable) == spv::storage_class::output;
        return is_invariant(use) ||
               (ir_.info(use.type).kind == type_kind::array && (use.is_indexed_dynamically || is_output));
    }

    void put_built_in_declarator(const built_in_use& use) {
        if (s_.language.is_es) out_ << "highp ";
        p_.put_typed_name(use.type, false, name_of(use));
        out_ << ";\n";
    }

    template <class IsHere>
    void put_per_vertex_block(bool is_input, IsHere&& is_here) {
        const value variable = std::find_if(p_.built_ins.begin(), p_.built_ins.end(), is_here)->variable;
        if (const decorations& own = p_.notes.of(variable);
            own.xfb_buffer != no_index && own.xfb_stride != no_index && !is_input)
            p_.require(features::enhanced_layouts),
                out_ << "layout(xfb_buffer = " << own.xfb_buffer << ", xfb_stride = " << own.xfb_stride << ") ";
        out_ << (is_input ? "in " : "out ")
             << (!s_.is_mesh()                ? "gl_PerVertex"
                 : s_.stage == stage::mesh_nv ? "gl_MeshPerVertexNV"
                                              : "gl_MeshPerVertexEXT")
             << " {\n";
        using spv::built_in;
        for (const built_in which :
             {built_in::position, built_in::point_size, built_in::clip_distance, built_in::cull_distance}) {
            const auto use = std::find_if(p_.built_ins.begin(), p_.built_ins.end(), [&](const built_in_use& each) {
                return each.which == which && is_here(each);
            });
            if (use == p_.built_ins.end()) {
                if (which == built_in::position && !is_trimmed_block(variable)) out_ << "    vec4 gl_Position;\n";
                continue;
            }
            out_ << "    ";
            if (is_captured(*use)) out_ << "layout(xfb_offset = " << use->notes->offset << ") ";
            if (is_invariant(*use)) out_ << "invariant ";
            put_built_in_declarator(*use);
        }
        out_ << '}';
        if (s_.state(variable).is_arrayed) out_ << ' ' << p_.places.array_holding(built_in::position, is_input) << "[]";
        out_ << ";\n";
    }

    code_printer& p_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
    operand_list sizes_;
    std::string_view frag_coord_;
};

} // namespace shaderkit::glsl_text
