#pragma once

#include <shaderkit/targets/hlsl/resources.hpp>
#include <shaderkit/targets/hlsl/signature.hpp>

namespace shaderkit::hlsl_text {

/// The entry point's attributes, parameters and first lines. It is the module's own function, except in hull and
/// amplification shaders, which get one that calls that.
class entry_printer {
public:
    entry_printer(printer& code, signature& ports)
        : p_(code), s_(code.s), ir_(code.ir), out_(code.out), io_(ports), modes_(code.s) {}

    std::string_view name;

    bool has_caller() const { return s_.stage == stage::tessellation_control || s_.stage == stage::task_ext; }
    bool returns_outputs() const {
        return (s_.stage == stage::vertex || s_.stage == stage::tessellation_evaluation ||
                s_.stage == stage::fragment) &&
               !io_.outputs[0].fields.empty();
    }

    /// The structs, and those of their variables that several functions share.
    void put_declarations() {
        for (const signature::group* const each : {&io_.inputs, &io_.patch, &io_.primitives}) put_struct(*each);
        for (u32 stream = 0; stream < io_.streams; ++stream) put_struct(io_.outputs[stream]);
        if (s_.stage == stage::tessellation_control)
            out_ << "static sk_patch_constants sk_patch;\nstatic sk_output sk_out[" << io_.outputs[0].vertices
                 << "];\n";
        if (shares_ports() && !io_.inputs.fields.empty()) out_ << "static sk_input sk_in;\n";
        if (shares_ports() && returns_outputs()) out_ << "static sk_output sk_out;\n";
        if (s_.stage == stage::task_ext) out_ << "static uint3 sk_groups;\n";
        if (s_.stage != stage::task_ext && !s_.is_ray_stage()) return;
        out_ << "struct sk_nothing {\n    uint unused;\n};\n";
        if (s_.stage == stage::intersection_khr && !s_.find_variable(hit_attribute_khr))
            out_ << "static sk_nothing sk_no_attributes;\n";
        if (s_.stage == stage::task_ext && !s_.find_variable(task_payload_workgroup_ext))
            out_ << "groupshared sk_nothing sk_no_payload;\n";
    }

    void put_signature(value printed) {
        if (has_caller()) return out_ << "void " << p_.named(printed).name << '(', put_inputs(), void(out_ << ')');
        put_attributes();
        out_ << (returns_outputs() ? "sk_output " : "void ") << name << '(';
        put_parameters();
        out_ << ')';
    }

    void put_prologue() {
        if (shares_ports() && !io_.inputs.fields.empty()) p_.begin_line() << "sk_in = sk_given;\n";
        if ((returns_outputs() && !shares_ports()) || s_.stage == stage::geometry)
            for (u32 stream = 0; stream < io_.streams; ++stream) {
                const signature::group& each = io_.outputs[stream];
                p_.begin_line() << each.type_name << ' ' << each.name << " = (" << each.type_name << ")0;\n";
            }
        if (s_.find_port(spv::built_in::frag_coord, true)) {
            p_.begin_line() << "sk_in.sk_position.w = 1.0f / sk_in.sk_position.w;\n";
            if (s_.find_mode(spv::execution_mode::pixel_center_integer))
                p_.begin_line() << "sk_in.sk_position.xy -= 0.5f;\n";
        }
        if (s_.stage == stage::tessellation_evaluation) copy_factors(true);
    }

    /// What comes after the module's functions.
    void put_caller() {
        if (s_.stage == stage::tessellation_control) return put_hull_functions();
        if (s_.stage != stage::task_ext) return;
        out_ << '\n', put_attributes(), out_ << "void " << name << '(', put_inputs(), out_ << ") {\n    ";
        out_ << p_.named(s_.entry).name << (io_.inputs.fields.empty() ? "();\n" : "(sk_in);\n");
        out_ << "    DispatchMesh(sk_groups.x, sk_groups.y, sk_groups.z, ";
        const value payload = s_.find_variable(task_payload_workgroup_ext);
        payload ? p_.put_name(payload, {}) : void(out_ << "sk_no_payload");
        out_ << ");\n}\n";
    }

private:
    using enum spv::storage_class;

    bool shares_ports() const { return s_.allows_calls() && s_.functions.size() > 1; }

    void put_struct(const signature::group& declared) {
        if (!declared.fields.empty()) io_.put_struct(declared), out_ << '\n';
    }

    void put_attributes() {
        constexpr std::string_view ray_stages[] = {"raygeneration", "intersection", "anyhit",
                                                   "closesthit",    "miss",         "callable"};
        if (s_.is_ray_stage())
            out_ << "[shader(\"" << ray_stages[static_cast<u32>(s_.stage) - static_cast<u32>(stage::ray_generation_khr)]
                 << "\")]\n";
        if (s_.is_tessellation()) out_ << "[domain(\"" << modes_.domain_name() << "\")]\n";
        if (s_.is_mesh()) out_ << "[outputtopology(\"" << modes_.mesh_output().word << "\")]\n";
        if (s_.find_mode(spv::execution_mode::early_fragment_tests)) out_ << "[earlydepthstencil]\n";
        if (s_.stage == stage::geometry) {
            out_ << "[maxvertexcount(" << s_.output_vertices() << ")]\n";
            if (const u32 count = s_.mode_number(spv::execution_mode::invocations, 1); count > 1)
                out_ << "[instance(" << count << ")]\n";
        }
        if (!s_.has_workgroups()) return;
        text::separator comma;
        out_ << "[numthreads(";
        for (const value axis : modes_.workgroup_size()) out_ << comma(), p_.put(axis);
        out_ << ")]\n";
    }

    void put_inputs() {
        if (s_.is_tessellation())
            out_ << (s_.stage == stage::tessellation_control ? "InputPatch" : "const OutputPatch") << "<sk_input, "
                 << io_.inputs.vertices << "> sk_in";
        else if (s_.stage == stage::geometry)
            out_ << modes_.geometry_input().word << " sk_input sk_in[" << io_.inputs.vertices << ']';
        else if (!io_.inputs.fields.empty())
            out_ << (shares_ports() ? "sk_input sk_given" : "sk_input sk_in");
    }

    void put_payload(std::string_view direction, spv::storage_class storage, std::string_view otherwise) {
        const value variable = s_.find_variable(storage);
        out_ << direction;
        if (variable)
            p_.need(variable), resource_printer::put_payload(p_, variable);
        else
            out_ << otherwise;
    }

    void put_ray_parameters() {
        if (s_.stage == stage::ray_generation_khr || s_.stage == stage::intersection_khr) return;
        put_payload("inout ", s_.stage == stage::callable_khr ? incoming_callable_data_khr : incoming_ray_payload_khr,
                    "sk_nothing sk_no_payload");
        if (s_.stage == stage::any_hit_khr || s_.stage == stage::closest_hit_khr)
            put_payload(", in ", hit_attribute_khr, "sk_nothing sk_no_attributes");
    }

    void put_mesh_parameters() {
        if (!io_.inputs.fields.empty()) out_ << ", ";
        if (s_.find_variable(task_payload_workgroup_ext))
            put_payload("in payload ", task_payload_workgroup_ext, {}), out_ << ", ";
        out_ << "out vertices sk_output sk_out[" << io_.outputs[0].vertices << "], out indices uint"
             << modes_.mesh_output().vertices << " sk_indices[" << io_.primitives.vertices << ']';
        if (!io_.primitives.fields.empty())
            out_ << ", out primitives sk_primitive sk_primitives[" << io_.primitives.vertices << ']';
    }

    void put_parameters() {
        if (s_.is_ray_stage()) return put_ray_parameters();
        put_inputs();
        if (s_.stage == stage::tessellation_evaluation) out_ << ", sk_patch_constants sk_patch";
        for (const signature::field& each : io_.loose.fields) out_ << ", ", io_.put_field(each);
        if (s_.is_mesh()) put_mesh_parameters();
        for (u32 stream = 0; s_.stage == stage::geometry && stream < io_.streams; ++stream)
            out_ << ", inout " << modes_.geometry_stream() << '<' << io_.outputs[stream].type_name << "> sk_stream"
                 << stream;
    }

    // Tessellation

    /// SPIR-V has four outer and two inner factors in every domain.
    void copy_factors(bool is_input) {
        for (const bool is_outer : {true, false}) {
            const stage_port* const port =
                s_.find_port(is_outer ? spv::built_in::tess_level_outer : spv::built_in::tess_level_inner, is_input);
            const u32 count = !port ? 0
                                    : (std::min)(is_outer ? modes_.outer_factors() : modes_.inner_factors(),
                                                 ir_.info(port->type).count);
            for (u32 at = 0; at < count; ++at) {
                const std::string_view own = p_.capture([&] { p_.put(port->variable); });
                const std::string_view stated = is_outer ? "sk_patch.sk_outer" : "sk_patch.sk_inner";
                out_ << "    " << (is_input ? own : stated) << '[' << at << "] = " << (is_input ? stated : own) << '['
                     << at << "];\n";
            }
        }
    }

    void open_hull_function(bool is_for_patch) {
        put_inputs();
        if (!is_for_patch) out_ << ", uint sk_point : SV_OutputControlPointID";
        const stage_port* const patch = s_.find_port(spv::built_in::primitive_id, true);
        out_ << (patch ? ", uint sk_primitive_id : SV_PrimitiveID) {\n" : ") {\n");
        if (!io_.loose.fields.empty()) s_.lacks("the system value ", io_.loose.fields[0].semantic, " in hull shaders");
        if (patch) out_ << "    ", p_.put(patch->variable), out_ << " = sk_primitive_id;\n";
        if (s_.is_patch_pass)
            out_ << "    ", p_.put(s_.is_patch_pass), out_ << (is_for_patch ? " = true;\n" : " = false;\n");
    }

    void put_phase_call(value phase, std::string_view invocation) {
        p_.put(s_.invocation), out_ << " = " << invocation << ", " << p_.named(phase).name << "(sk_in);\n";
    }

    void put_phase_loop(u32 phase) {
        const std::string_view counter = p_.names.keep("sk_turn", phase);
        out_ << "    [unroll] for (uint " << counter << " = 0u; " << counter << " < " << io_.outputs[0].vertices
             << "u; " << counter << "++) ";
        put_phase_call(s_.phases[phase], counter);
    }

    /// hull_phases.hpp explains them.
    void put_hull_functions() {
        out_ << "\nsk_patch_constants sk_whole_patch(", open_hull_function(true);
        for (u32 phase = 0; phase < s_.phases.size(); ++phase) put_phase_loop(phase);
        copy_factors(false);
        out_ << "    return sk_patch;\n}\n\n", put_attributes();
        out_ << "[partitioning(\"" << modes_.partitioning() << "\")]\n[outputtopology(\""
             << modes_.tessellated_topology() << "\")]\n[outputcontrolpoints(" << io_.outputs[0].vertices
             << ")]\n[patchconstantfunc(\"sk_whole_patch\")]\n";
        out_ << "sk_output " << name << '(', open_hull_function(false);
        for (u32 phase = 0; phase < s_.last_point_phase; ++phase) put_phase_loop(phase);
        out_ << "    ", put_phase_call(s_.phases[s_.last_point_phase], "sk_point");
        out_ << "    return sk_out[sk_point];\n}\n";
    }

    printer& p_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
    signature& io_;
    stage_modes modes_;
};

} // namespace shaderkit::hlsl_text
