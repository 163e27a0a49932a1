#pragma once

#include <shaderkit/targets/msl/built_ins.hpp>
#include <shaderkit/targets/text/stage_interface.hpp>

namespace shaderkit::msl_text {

/// Gives each of the stage's ports its home: a member of `sk_in` or `sk_out`, a built-in parameter, or a variable that
/// is copied to or from those. A mesh function keeps its outputs in threadgroup memory, and hands them over at its end.
class stage_structs {
public:
    stage_structs(printer& output, built_in_inputs& built_ins, const text::stage_interface& io)
        : p_(output), s_(output.s), ir_(output.ir), out_(output.out), built_ins_(built_ins), io_(io),
          members_(output.memory()) {}

    bool returns_outputs() const { return !s_.is_mesh() && has_members(outputs); }

    /// The variables that are left to the entry point to define go to `shader::variables`.
    void plan(arena_vector<text::slot_view>& slots) {
        built_ins_.shades_samples = std::any_of(io_.ports.begin(), io_.ports.end(), [](const text::stage_port& port) {
            return port.is_input && port.is_used &&
                   (port.has(mark::sample) || port.is(sample_id) || port.is(sample_position));
        });
        const text::identifier_table::scope scope = p_.member_names.open_scope();
        for (const text::stage_port& port : io_.ports) {
            if (port.built_in != no_index) {
                port.is_input ? add_built_in_input(port) : add_built_in_output(port);
                continue;
            }
            add_located(port);
            slots.push_back(port.as_slot(p_.names, members_.back().name));
        }
        p_.member_names.close_scope(scope);
        const bool needs_position = s_.is_mesh() || (!s_.is_fragment() && has_members(outputs));
        if (needs_position && !has_position_)
            members_.push_back({outputs, nullptr, "float4", "sk_position", "position"});
        if (s_.is_mesh()) add_mesh();
        if (s_.stage == spv::execution_model::task_ext)
            grid = p_.add_entry_value({"sk_grid", {}, "mesh_grid_properties sk_grid"});
    }

    u32 grid = no_index, mesh_counts = no_index; ///< Entry values.

    void put_declarations() {
        for (const group each : {inputs, outputs, primitives}) {
            if (!has_members(each)) continue;
            out_ << "\nstruct " << struct_names[each] << " {\n";
            for (const member& declared : members_)
                if (declared.owner == each) put_member(declared);
            out_ << "};\n";
        }
    }

    /// How an input that is interpolated on request is read when it is not.
    void put_default_interpolation(value variable) {
        const text::stage_port& port = io_.ports[io_.index_of(variable)];
        if (!port.has(mark::sample))
            return void(out_ << (port.has(mark::centroid) ? ".interpolate_at_centroid()" : ".interpolate_at_center()"));
        out_ << ".interpolate_at_sample(", built_ins_.put(sample_id), out_ << ')';
    }

    void put_epilogue() {
        if (s_.is_mesh()) return put_mesh_epilogue();
        for (const member& each : members_)
            if (each.owner == outputs && each.is_copied) put_copy(each);
    }

private:
    using enum spv::built_in;
    using mark = spv::decoration;

    /// A mesh's outputs are those of a vertex.
    enum group : u8 { inputs, outputs, primitives };
    static constexpr std::string_view struct_names[] = {"sk_inputs", "sk_outputs", "sk_primitive_outputs"};

    struct member {
        group owner;
        const text::stage_port* port;
        std::string_view type; ///< Empty for the port's.
        std::string_view name, attributes;
        bool is_copied = false;
        u32 element = no_index; ///< Of the clip distances, if it is just one.
    };

    bool has_members(group owner) const {
        return std::any_of(members_.begin(), members_.end(), [&](const member& each) { return each.owner == owner; });
    }

    u32 holder_of(bool is_input) {
        u32& holder = holders_[is_input];
        if (holder == no_index)
            holder = p_.add_entry_value(
                is_input ? entry_value{"sk_in", "thread sk_inputs& sk_in", "sk_inputs sk_in [[stage_in]]"}
                         : entry_value{"sk_out", "thread sk_outputs& sk_out", {}, "sk_outputs sk_out = {}"});
        return holder;
    }

    void add_member(const text::stage_port& port, std::string_view name, std::string_view attributes) {
        const bool is_per_primitive =
            s_.is_mesh() && (port.has(mark::per_primitive_ext) || port.is(primitive_id) || port.is(layer) ||
                             port.is(viewport_index) || port.is(cull_primitive_ext));
        members_.push_back({port.is_input      ? inputs
                            : is_per_primitive ? primitives
                                               : outputs,
                            &port,
                            {},
                            name,
                            attributes,
                            s_.is_mesh()});
        if (s_.is_mesh()) return add_variable(port);
        const u32 holder = holder_of(port.is_input);
        global_state& state = s_.state(port.variable);
        state.holder = holder, state.is_member = true, state.name = name;
    }

    void add_variable(const text::stage_port& port) {
        const std::string_view name = p_.names.keep("sk_port_", io_.index_of(port.variable));
        s_.state(port.variable).name = name;
        s_.state(port.variable).is_used = true;
        s_.variables.push_back(port.variable);
    }

    void add_located(const text::stage_port& port) {
        if (port.has(mark::per_vertex_khr) || port.has(mark::explicit_interp_amd))
            p_.refuse("MSL output lacks inputs for each vertex of a primitive");
        if (port.location == no_index) ir_.home().fail(error_code::invalid_input, "a stage variable lacks a location");
        std::string_view name =
            port.name.empty() || !port.name[0] ? std::string_view() : p_.member_names.claim(port.name);
        if (name.empty()) name = p_.member_names.claim_exact(p_.names.keep("sk_location_", port.location));
        add_member(port, name, p_.aside([&] { put_location(port); }));
    }

    void put_location(const text::stage_port& port) {
        constexpr u32 attribute_count = 31, colour_count = 8;
        global_state& state = s_.state(port.variable);
        const bool is_varying = s_.is_fragment() == port.is_input;
        if (!is_varying && port.location >= (port.is_input ? attribute_count : colour_count))
            p_.refuse("Metal lacks ", port.is_input ? "vertex attribute " : "colour attachment ", port.location);
        out_ << (is_varying ? "user(locn" : port.is_input ? "attribute(" : "color(") << port.location;
        if (is_varying && port.component) out_ << '_' << port.component;
        out_ << ')';
        if (port.index) out_ << ", index(" << port.index << ')';
        if (!is_varying || !port.is_input) return;
        const bool is_flat = port.has(mark::flat) || port.has(mark::per_primitive_ext) ||
                             ir_.info(port.type).scalar != scalar_kind::real;
        state.is_interpolant &= !is_flat;
        if (is_flat)
            out_ << ", flat";
        else if (!state.is_interpolant &&
                 (port.has(mark::sample) || port.has(mark::centroid) || port.has(mark::no_perspective)))
            out_ << (port.has(mark::sample)     ? ", sample"
                     : port.has(mark::centroid) ? ", centroid"
                                                : ", center")
                 << (port.has(mark::no_perspective) ? "_no_perspective" : "_perspective");
    }

    void add_built_in_input(const text::stage_port& port) {
        s_.state(port.variable).is_interpolant = false;
        if (s_.is_fragment() && (port.is(clip_distance) || port.is(cull_distance))) return add_distances(port);
        if (!port.is(bary_coord_khr) && !port.is(bary_coord_no_persp_khr)) {
            const u32 holder = built_ins_.find(spv::built_in{port.built_in});
            return void(s_.state(port.variable).holder = holder);
        }
        p_.require(features::barycentrics);
        if (std::exchange(has_barycentrics_, true) || port.has(mark::centroid) || port.has(mark::sample))
            p_.refuse("Metal lacks barycentric coordinates of several kinds, or away from the pixel's centre");
        add_member(port, "sk_barycentric_coord",
                   port.is(bary_coord_khr) ? "barycentric_coord, center_perspective"
                                           : "barycentric_coord, center_no_perspective");
    }

    void add_built_in_output(const text::stage_port& port) {
        const auto add = [&](std::string_view attribute, std::string_view more = {}) {
            add_member(port, p_.names.keep("sk_", attribute), p_.names.keep(attribute, more));
        };
        // After early tests these have no effect, and Metal rejects them.
        const bool is_tested = s_.find_mode(spv::execution_mode::early_fragment_tests);
        switch (spv::built_in{port.built_in}) {
        case position: return has_position_ = true, add("position", port.has(mark::invariant) ? ", invariant" : "");
        case point_size:
            return s_.options.point_size && (!s_.is_mesh() || corners() == 1) ? add("point_size") : add_variable(port);
        case clip_distance: return add_distances(port);
        case layer: return add("render_target_array_index");
        case viewport_index: return add("viewport_array_index");
        case primitive_id: return add("primitive_id");
        case cull_primitive_ext: return add("primitive_culled");
        case sample_mask: return add("sample_mask");
        case frag_stencil_ref_ext: return is_tested ? add_variable(port) : add("stencil");
        case frag_depth:
            return is_tested ? add_variable(port)
                             : add("depth", s_.find_mode(spv::execution_mode::depth_greater) ? "(greater)"
                                            : s_.find_mode(spv::execution_mode::depth_less)  ? "(less)"
                                                                                             : "(any)");
        case primitive_point_indices_ext:
        case primitive_line_indices_ext:
        case primitive_triangle_indices_ext: return indices_ = &port, add_variable(port);
        default: built_ins_.refuse(port.built_in);
        }
    }

    /// A fragment function cannot read clip or cull distances, so each is also a varying.
    void add_distances(const text::stage_port& port) {
        constexpr u32 most = 8;
        const u32 count = ir_.info(port.type).count;
        if (!count || count > most) p_.refuse("Metal lacks clip distances other than a constant 1 to ", most);
        const group owner = port.is_input ? inputs : outputs;
        const std::string_view kind = port.is(clip_distance) ? "clip" : "cull",
                               whole = p_.names.keep("sk_", kind, "_distance");
        if (!s_.is_mesh()) holder_of(port.is_input);
        if (!port.is_input) members_.push_back({owner, &port, "float", "sk_clip_distance", "clip_distance"});
        for (u32 at = 0; at < count; ++at) {
            const std::string_view name = p_.names.keep("sk_", kind, '_', at);
            members_.push_back({owner, &port, "float", name, p_.names.keep("user(", kind, at, ')'), true, at});
        }
        if (!port.is_input) return add_variable(port);
        const std::string_view parameter = p_.aside([&] { p_.put_named(port.type, whole, false); });
        const std::string_view definition = p_.aside([&] {
            out_ << parameter << " = {{";
            for (u32 at = 0; at < count; ++at) out_ << (at ? ", " : "") << "sk_in.sk_" << kind << '_' << at;
            out_ << "}}";
        });
        const u32 holder = p_.add_entry_value({whole, parameter, {}, definition});
        s_.state(port.variable).holder = holder;
    }

    void put_member(const member& declared) {
        const bool is_interpolant = declared.port && s_.state(declared.port->variable).is_interpolant;
        out_ << "    " << declared.type;
        if (is_interpolant) p_.require(features::interpolants), out_ << "interpolant<";
        if (declared.type.empty()) p_.put_type(declared.port->type);
        if (is_interpolant)
            out_ << ", interpolation::"
                 << (declared.port->has(mark::no_perspective) ? "no_perspective>" : "perspective>");
        out_ << ' ' << declared.name << " [[" << declared.attributes << "]]";
        if (declared.attributes == "clip_distance") out_ << " [" << ir_.info(declared.port->type).count << ']';
        out_ << ";\n";
    }

    void put_copy(const member& copied) {
        p_.begin_line() << "sk_out." << copied.name << " = ";
        if (copied.element != no_index) out_ << "sk_out.sk_clip_distance[" << copied.element << "] = ";
        out_ << s_.state(copied.port->variable).name << (s_.is_mesh() ? "[sk_at]" : "");
        if (copied.element != no_index) out_ << '[' << copied.element << ']';
        out_ << (copied.port->is(cull_primitive_ext) ? " != 0u;\n" : ";\n");
    }

    // Meshes

    u32 corners() const {
        return s_.find_mode(spv::execution_mode::output_points)      ? 1
               : s_.find_mode(spv::execution_mode::output_lines_ext) ? 2
                                                                     : 3;
    }

    void add_mesh() {
        const value *const vertices = s_.find_mode(spv::execution_mode::output_vertices),
                           *const shapes = s_.find_mode(spv::execution_mode::output_primitives_ext);
        if (!vertices || !shapes)
            ir_.home().fail(error_code::invalid_input, "a mesh shader lacks the sizes of its outputs");
        constexpr std::string_view topologies[] = {"point", "line", "triangle"};
        p_.add_entry_value(
            {"sk_mesh",
             {},
             p_.names.keep("mesh<sk_outputs, ", has_members(primitives) ? struct_names[primitives] : "void", ", ",
                           ir_.literal_word(*vertices), ", ", ir_.literal_word(*shapes),
                           ", topology::", topologies[corners() - 1], "> sk_mesh")});
        mesh_counts =
            p_.add_entry_value({"sk_counts", "threadgroup uint2& sk_counts", {}, "threadgroup uint2 sk_counts"});
        p_.add_entry_value({.name = {},
                            .parameter = {},
                            .definition = p_.names.keep("if (", built_ins_.name_of(local_invocation_index),
                                                        " == 0u) sk_counts = uint2(0u)")});
    }

    void put_mesh_epilogue() {
        const std::string_view size = built_ins_.name_of(workgroup_size),
                               first = built_ins_.name_of(local_invocation_index);
        p_.begin_line() << "threadgroup_barrier(mem_flags::mem_threadgroup);\n";
        p_.begin_line() << "sk_mesh.set_primitive_count(sk_counts.y);\n";
        p_.begin_line() << "uint sk_threads = " << size << ".x * " << size << ".y * " << size << ".z;\n";
        for (const group each : {outputs, primitives}) {
            p_.begin_line() << "for (uint sk_at = " << first << "; sk_at < sk_counts."
                            << "?xy"[each] << "; sk_at += sk_threads) {\n";
            p_.indented([&] {
                if (each == primitives && indices_) put_indices();
                if (!has_members(each)) return;
                p_.begin_line() << struct_names[each] << " sk_out = {};\n";
                for (const member& copied : members_)
                    if (copied.owner == each && copied.is_copied) put_copy(copied);
                p_.begin_line() << (each == outputs ? "sk_mesh.set_vertex" : "sk_mesh.set_primitive")
                                << "(sk_at, sk_out);\n";
            });
            p_.begin_line() << "}\n";
        }
    }

    void put_indices() {
        for (u32 corner = 0; corner < corners(); ++corner) {
            p_.begin_line() << "sk_mesh.set_index(sk_at * " << corners() << "u + " << corner << "u, uchar("
                            << s_.state(indices_->variable).name << "[sk_at]";
            if (corners() > 1) out_ << '.' << "xyz"[corner];
            out_ << "));\n";
        }
    }

    printer& p_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
    built_in_inputs& built_ins_;
    const text::stage_interface& io_;
    arena_vector<member> members_;
    u32 holders_[2] = {no_index, no_index};
    const text::stage_port* indices_ = nullptr;
    bool has_position_ = false, has_barycentrics_ = false;
};

} // namespace shaderkit::msl_text
