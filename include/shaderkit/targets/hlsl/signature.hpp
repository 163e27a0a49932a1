#pragma once

// Turns the ports into the structs that the entry point takes and gives.
//
// Direct3D links stages by register, and a compiler packs each stage's structs on its own. So that any two stages that
// Vulkan would link pack alike, every struct of varyings starts with the position, and location N is the whole of
// register N + 1, whether or not the stage declares it. The other system values come last.

#include <shaderkit/targets/hlsl/printer.hpp>
#include <shaderkit/targets/hlsl/ray_calls.hpp>
#include <shaderkit/targets/hlsl/stage_modes.hpp>

namespace shaderkit::hlsl_text {

class signature {
public:
    static constexpr u32 most_streams = 4, most_registers = 32;

    struct field {
        std::string_view name, semantic;
        type_id type;
        u32 index = no_index;
        u64 marks = 0;
        u32 length = 0; ///< If it is an array.
    };

    /// One struct, and the variable or parameter that has its type.
    struct group {
        std::string_view type_name, name;
        arena_vector<field> fields;
        u32 vertices = 0; ///< If the variable is an array.
        u32 next_location = 0;
    };

    signature(printer& output, arena_vector<text::slot_view>& slots)
        : inputs{"sk_input", "sk_in", fields(output)}, loose{{}, {}, fields(output)}, patch{"sk_patch_constants",
                                                                                            "sk_patch", fields(output)},
          primitives{"sk_primitive", "sk_primitives", fields(output)},
          outputs{{"sk_output", "sk_out", fields(output)},
                  {"sk_output1", "sk_out1", fields(output)},
                  {"sk_output2", "sk_out2", fields(output)},
                  {"sk_output3", "sk_out3", fields(output)}},
          p_(output), s_(output.s), ir_(output.ir), modes_(output.s), slots_(slots) {}

    /// `loose` holds the system values that have to be parameters of their own.
    group inputs, loose, patch, primitives, outputs[most_streams];
    u32 streams = 1, render_targets = 0;
    bool uses_parameters = false;

    void plan() {
        count_vertices();
        if (takes_varyings()) add_position(inputs);
        for (u32 stream = 0; gives_varyings() && stream < streams; ++stream) add_position(outputs[stream]);
        if (s_.is_tessellation()) add_factors();
        for (const bool is_input : {true, false}) {
            const text::identifier_table::scope scope = p_.member_names.open_scope();
            for (const stage_port& port : s_.ports)
                if (port.is_input == is_input && port.built_in == no_index) add_located(port);
            p_.member_names.close_scope(scope);
        }
        if (takes_varyings()) fill_gaps(inputs, s_.options.least_varyings);
        if (gives_varyings()) fill_gaps(outputs[0], s_.options.least_varyings);
        for (const stage_port& port : s_.ports)
            if (port.built_in != no_index) add_built_in(port);
        check_limits();
    }

    /// Of an instruction that emits a vertex or ends a primitive.
    u32 stream_of(const inst_view& emit) const {
        if (emit.code == op::emit_vertex || emit.code == op::end_primitive) return 0;
        if (!ir_.is_scalar_constant(emit.arg(0))) s_.lacks("streams that are not constants");
        return static_cast<u32>(ir_.constant_bits(emit.arg(0)) % most_streams);
    }

    void put_struct(const group& declared) {
        if (declared.fields.empty()) return;
        p_.out << "struct " << declared.type_name << " {\n";
        for (const field& each : declared.fields) p_.out << "    ", put_field(each), p_.out << ";\n";
        p_.out << "};\n";
    }

    void put_field(const field& each) {
        const auto has_mark = [&](mark kind) { return (each.marks & decorations::mark_of(kind)) != 0; };
        if (has_mark(mark::invariant)) p_.out << "precise ";
        if (has_mark(mark::flat)) {
            p_.out << "nointerpolation ";
        } else {
            if (has_mark(mark::no_perspective)) p_.out << "noperspective ";
            if (has_mark(mark::sample) || has_mark(mark::centroid))
                p_.out << (has_mark(mark::sample) ? "sample " : "centroid ");
        }
        p_.put_typed_name(each.type, each.name);
        if (each.length) p_.out << '[' << each.length << ']';
        p_.out << " : " << each.semantic;
        if (each.index != no_index) p_.out << each.index;
    }

private:
    using mark = spv::decoration;

    static arena_vector<field> fields(printer& output) { return arena_vector<field>(output.memory()); }

    bool takes_varyings() const { return s_.stage >= stage::tessellation_control && s_.stage <= stage::fragment; }
    bool gives_varyings() const { return s_.stage <= stage::geometry || s_.is_mesh(); }
    type_id floats(u32 lanes) { return ir_.vector_type(ir_.scalar_type(scalar_kind::real), lanes); }
    type_id words(u32 lanes = 1) { return ir_.vector_type(ir_.scalar_type(scalar_kind::uint), lanes); }

    // Shapes

    /// GLSL sizes a patch's array for the largest patch, so the code is a better guide.
    u32 patch_size(u32 usual) {
        if (s_.options.patch_size > most_registers)
            ir_.home().fail(error_code::invalid_option, "a patch has at most 32 control points");
        if (s_.options.patch_size) return s_.options.patch_size;
        for (const u32 index : s_.functions) {
            const inst_list& body = ir_.functions[index].body;
            for (const inst& each : body.insts)
                if (each.code == op::access_chain && each.count > 1 &&
                    ir_.info(each.type).storage() == spv::storage_class::input &&
                    ir_.is_scalar_constant(body.arg(each, 1)) && is_vertex_array(body.arg(each, 0)))
                    usual =
                        (std::max)(usual, static_cast<u32>(ir_.constant_bits(body.arg(each, 1)) % most_registers) + 1);
        }
        return usual;
    }

    bool is_vertex_array(value variable) const {
        return std::any_of(s_.ports.begin(), s_.ports.end(),
                           [&](const stage_port& port) { return port.variable == variable && port.vertices; });
    }

    void count_vertices() {
        if (s_.stage == stage::tessellation_control)
            inputs.vertices = patch_size(outputs[0].vertices = s_.output_vertices());
        if (s_.stage == stage::tessellation_evaluation)
            inputs.vertices = patch_size(s_.mode_number(spv::execution_mode::output_vertices, modes_.outer_factors()));
        if (s_.is_mesh()) outputs[0].vertices = s_.output_vertices(), primitives.vertices = modes_.mesh_primitives();
        if (s_.stage != stage::geometry) return;
        inputs.vertices = modes_.geometry_input().vertices;
        for (const stage_port& port : s_.ports) streams = (std::max)(streams, port.stream % most_streams + 1);
        const inst_list& body = s_.entry_function().body;
        for (const inst& each : body.insts)
            if (each.code == op::emit_stream_vertex || each.code == op::end_stream_primitive)
                streams = (std::max)(streams, stream_of(body.view(each)) + 1);
        if (streams > 1 && modes_.geometry_stream() != "PointStream")
            s_.lacks("several streams of anything but points");
    }

    void check_limits() {
        constexpr u32 most_emitted = 1024;
        for (const group* const each : {&inputs, &outputs[0]})
            if (each->fields.size() > most_registers + 8 ||
                each->next_location + (each == &outputs[0] || takes_varyings()) > most_registers)
                s_.lacks("more than 32 registers between stages");
        if (render_targets > 8) s_.lacks("more than 8 render targets");
        u64 lanes = 0;
        for (const field& each : outputs[0].fields) lanes += ir_.info(each.type).lanes;
        if (s_.stage == stage::geometry && lanes * s_.output_vertices() > most_emitted)
            s_.lacks("geometry shaders that emit over 1,024 scalars; compact signatures may help");
    }

    group& group_of(const stage_port& port) {
        if (port.has(mark::patch) && s_.is_tessellation()) return patch;
        if (port.is_input) return inputs;
        return s_.is_mesh() && port.has(mark::per_primitive_ext)
                   ? primitives
                   : outputs[s_.stage == stage::geometry ? port.stream % most_streams : 0];
    }

    // What the code calls a port

    /// System values are unsigned.
    void call_it(const stage_port& port, std::string_view text) {
        const type_info& type = ir_.info(port.type);
        if (port.built_in != no_index && type.scalar == scalar_kind::sint) {
            const std::string_view conversion = p_.capture([&] { p_.put_type(port.type); });
            text = text[0] == '(' ? p_.names.keep(conversion, text) : p_.names.keep(conversion, '(', text, ')');
        }
        p_.named(port.variable).name = text;
        s_.state(port.variable).shape = form::port;
    }

    void call_it_element(const stage_port& port, std::string_view before, std::string_view after, u32 count) {
        call_it(port, before);
        s_.state(port.variable).after_vertex = after;
        s_.state(port.variable).vertex_count = count;
    }

    void call_it_field(const stage_port& port, const group& holder, const field& declared) {
        const u32 lanes = ir_.info(port.type).lanes;
        const std::string_view swizzle =
            lanes < ir_.info(declared.type).lanes ? std::string_view(".xyzw", lanes + 1) : "";
        if (!port.vertices) return call_it(port, p_.names.keep(holder.name, '.', declared.name, swizzle));
        if (s_.stage == stage::fragment) {
            s_.require(61, "inputs of single vertices");
            const std::string_view before = p_.names.keep("GetAttributeAtVertex(sk_in.", declared.name, ", ");
            return call_it_element(port, before, p_.names.keep(')', swizzle), 3);
        }
        const std::string_view before = p_.names.keep(holder.name, '[');
        call_it_element(port, before, p_.names.keep("].", declared.name, swizzle), holder.vertices);
    }

    // Fields

    u64 qualifiers_of(const stage_port& port) const {
        const u64 invariance = port.is_input ? 0 : port.marks & decorations::mark_of(mark::invariant);
        if (port.is_input ? s_.stage != stage::fragment : !gives_varyings()) return invariance;
        const bool is_flat = ir_.info(port.type).scalar != scalar_kind::real || port.has(mark::per_vertex_khr) ||
                             port.has(mark::per_primitive_ext);
        const u64 kept = decorations::mark_of(mark::flat) | decorations::mark_of(mark::no_perspective) |
                         decorations::mark_of(mark::centroid) | decorations::mark_of(mark::sample);
        return invariance | (is_flat ? decorations::mark_of(mark::flat) : port.marks & kept);
    }

    std::string_view varying_semantic(const group& holder) const { return &holder == &patch ? "PATCH" : "TEXCOORD"; }

    /// A mesh's primitives share their locations with its vertices, and meet the pixel shader by semantic alone.
    void fill_gaps(group& holder, u32 end) {
        if (s_.options.compact_signatures || &holder == &primitives) return;
        if (end > most_registers) s_.lacks("more than 32 registers between stages");
        const auto is_per_primitive = [&](const stage_port& port) {
            return s_.is_mesh() && port.location == holder.next_location && port.has(mark::per_primitive_ext);
        };
        for (; holder.next_location < end; ++holder.next_location)
            if (std::none_of(s_.ports.begin(), s_.ports.end(), is_per_primitive))
                holder.fields.push_back({p_.names.keep("sk_gap", holder.next_location), varying_semantic(holder),
                                         floats(max_lanes), holder.next_location});
    }

    void add_located(const stage_port& port) {
        if (s_.has_workgroups() ? port.is_input || !s_.is_mesh() : s_.is_ray_stage()) return;
        if (port.has(mark::explicit_interp_amd) || port.has(mark::per_view_nv) || port.has(mark::passthrough_nv))
            s_.lacks("AMD's and NVIDIA's qualifiers of varyings");
        group& holder = group_of(port);
        field added{p_.member_names.claim(port.name), varying_semantic(holder), port.type, port.location,
                    qualifiers_of(port)};
        if (port.is_input ? takes_varyings() : gives_varyings()) {
            fill_gaps(holder, port.location);
            if (!s_.options.compact_signatures) added.type = ir_.vector_type(ir_.lane_type(port.type), max_lanes);
        } else if (!port.is_input) {
            added.semantic = "SV_Target";
            render_targets = (std::max)(render_targets, (added.index += port.index) + 1);
        }
        ++holder.next_location;
        call_it_field(port, holder, holder.fields.push_back(added));
        slots_.push_back(port.as_slot(p_.names, p_.names.keep(added.semantic, added.index)));
    }

    bool runs_per_sample() const {
        return std::any_of(s_.ports.begin(), s_.ports.end(), [](const stage_port& port) {
            return port.is_used && port.is_input &&
                   (port.has(mark::sample) || port.is(spv::built_in::sample_id) ||
                    port.is(spv::built_in::sample_position));
        });
    }

    /// DXC rejects a system value that no code writes. The other stages start their outputs at zero.
    bool is_ever_written(const group& holder) {
        if (&holder == &inputs) return true;
        if (s_.is_mesh())
            return s_.find_port(spv::built_in::position, false) &&
                   s_.find_port(spv::built_in::position, false)->is_used;
        if (s_.stage != stage::geometry) return true;
        const inst_list& body = s_.entry_function().body;
        return std::any_of(body.insts.begin(), body.insts.end(), [&](const inst& each) {
            return (each.code == op::emit_vertex || each.code == op::emit_stream_vertex) &&
                   &outputs[stream_of(body.view(each))] == &holder;
        });
    }

    void add_position(group& holder) {
        field& added = holder.fields.push_back(
            {"sk_position", is_ever_written(holder) ? "SV_Position" : "POSITION", floats(max_lanes)});
        if (&holder == &inputs && s_.find_port(spv::built_in::frag_coord, true) && runs_per_sample())
            added.marks = decorations::mark_of(mark::no_perspective) | decorations::mark_of(mark::sample);
    }

    void add_factors() {
        patch.fields.push_back({"sk_outer", "SV_TessFactor", floats(1), no_index, 0, modes_.outer_factors()});
        if (modes_.inner_factors())
            patch.fields.push_back({"sk_inner", "SV_InsideTessFactor", floats(1), no_index, 0, modes_.inner_factors()});
    }

    const field& once(group& holder, const field& wanted) {
        for (field& known : holder.fields)
            if (known.name == wanted.name) return known.marks |= wanted.marks, known;
        return holder.fields.push_back(wanted);
    }

    /// Declares an input, and returns its text.
    std::string_view system_value(std::string_view name, std::string_view semantic, type_id type) {
        if (inputs.vertices) return once(loose, {name, semantic, type}).name;
        return p_.names.keep("sk_in.", once(inputs, {name, semantic, type}).name);
    }

    inline void add_built_in(const stage_port& port);
    inline bool add_plain_built_in(const stage_port& port);
    inline std::string_view computed_built_in(const stage_port& port);
    inline std::string_view draw_built_in(spv::built_in which);
    inline std::string_view wave_built_in(spv::built_in which);

    printer& p_;
    shader& s_;
    ir_module& ir_;
    stage_modes modes_;
    arena_vector<text::slot_view>& slots_;
};

} // namespace shaderkit::hlsl_text

#include <shaderkit/targets/hlsl/signature_built_ins-inl.hpp>
