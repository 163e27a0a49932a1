#pragma once

#include <shaderkit/targets/wgsl/missing_operations.hpp>
#include <shaderkit/targets/wgsl/printer.hpp>

namespace shaderkit::wgsl_text {

/// The entry point's interface. Each input is a parameter of its own, since in a struct one that varies would make all
/// of them non-uniform. The outputs are the members of `sk_out`. What another function uses is a private variable.
class port_printer {
public:
    explicit port_printer(printer& owner)
        : p_(owner), s_(owner.s), ir_(owner.ir), out_(owner.out), declared_(owner.memory()) {}

    void name_ports(arena_vector<text::slot_view>& slots) {
        add_position();
        for (const text::stage_port& port : s_.ports) {
            const bool is_built_in = port.built_in != no_index;
            const bool is_named = !port.name.empty() && !is_built_in;
            const std::string_view name =
                is_named ? p_.names.claim(port.name)
                : is_built_in
                    ? p_.names.claim_exact(p_.names.keep("sk_", built_in_name(spv::built_in{port.built_in})))
                    : p_.names.claim_exact(p_.names.keep(port.is_input ? "sk_in_" : "sk_out_", port.location));
            const global_state& state = s_.state(port.variable);
            p_.named(port.variable).name = port.is_input ? name : p_.names.keep("sk_out.", name);
            declared_.push_back(port.is_input && state.is_used_by_callee ? p_.names.keep("sk_given_", declared_.size())
                                                                         : name);
            has_outputs_ |= !port.is_input;
            shares_outputs_ |= !port.is_input && state.is_used_by_callee;
            has_dual_source_ |= port.index != 0;
            if (!is_built_in) slots.push_back(port.as_slot(p_.names, name));
        }
    }

    std::string_view result() const { return has_outputs_ ? "sk_out" : ""; }

    void put_directives(text::text_buffer& out) const {
        if (has_dual_source_) out << "enable dual_source_blending;\n";
        for (const text::stage_port& port : s_.ports) {
            if (port.is(spv::built_in::clip_distance)) out << "enable clip_distances;\n";
            if (port.is(spv::built_in::primitive_id)) out << "enable primitive_index;\n";
        }
        if (s_.has_subgroups || has_port(spv::built_in::subgroup_size, spv::built_in::subgroup_local_invocation_id))
            out << "enable subgroups;\n";
        if (has_port(spv::built_in::num_subgroups, spv::built_in::subgroup_id)) out << "requires subgroup_id;\n";
    }

    void put_entry_signature() {
        constexpr u32 most_on_one_line = 1, most_parameters = 255;
        const auto inputs = static_cast<u32>(
            std::count_if(s_.ports.begin(), s_.ports.end(), [](const auto& port) { return port.is_input; }));
        if (inputs > most_parameters) exceed(ir_, most_parameters, " inputs");
        const bool wraps = inputs > most_on_one_line;
        if (s_.stage == spv::execution_model::gl_compute)
            put_workgroup_size();
        else
            out_ << (s_.stage == spv::execution_model::vertex ? "@vertex\n" : "@fragment\n");
        out_ << "fn " << p_.named(s_.entry).name << (wraps ? "(\n" : "(");
        for (u32 at = 0; at < s_.ports.size(); ++at)
            if (s_.ports[at].is_input) out_ << (wraps ? "    " : ""), put_port(at), out_ << (wraps ? ",\n" : "");
        out_ << (has_outputs_ ? ") -> sk_outputs" : ")");
    }

    void put_prologue() {
        if (has_outputs_ && !shares_outputs_) p_.begin_line() << "var sk_out: sk_outputs;\n";
        for (u32 at = 0; at < s_.ports.size(); ++at)
            if (is_copied(s_.ports[at]))
                p_.begin_line() << p_.named(s_.ports[at].variable).name << " = " << declared_[at] << ";\n";
    }

    void put_output_struct() {
        if (!has_outputs_) return;
        out_ << "struct sk_outputs {\n";
        for (u32 at = 0; at < s_.ports.size(); ++at)
            if (!s_.ports[at].is_input) out_ << "    ", put_port(at), out_ << ",\n";
        out_ << "}\n\n";
    }

    void put_private_copies() {
        if (shares_outputs_) out_ << "var<private> sk_out: sk_outputs;\n";
        for (const text::stage_port& port : s_.ports)
            if (is_copied(port))
                out_ << "var<private> " << p_.named(port.variable).name << ": ", p_.put_type(port.type), out_ << ";\n";
    }

private:
    bool is_copied(const text::stage_port& port) { return port.is_input && s_.state(port.variable).is_used_by_callee; }

    bool has_port(spv::built_in first, spv::built_in last) const {
        return std::any_of(s_.ports.begin(), s_.ports.end(), [&](const text::stage_port& port) {
            return port.built_in >= static_cast<u32>(first) && port.built_in <= static_cast<u32>(last);
        });
    }

    /// A vertex shader must have one.
    void add_position() {
        if (s_.stage != spv::execution_model::vertex || has_port(spv::built_in::position, spv::built_in::position))
            return;
        s_.built_in(spv::built_in::position, ir_.vector_type(ir_.scalar_type(scalar_kind::real), 4));
        s_.ports.back().is_input = false;
    }

    void put_port(u32 at) {
        const text::stage_port& port = s_.ports[at];
        if (port.built_in != no_index) {
            put_built_in(port);
        } else {
            if (port.location == no_index) s_.lacks("stage variables without a location");
            out_ << "@location(" << port.location << ") ";
            if (has_dual_source_ && !port.is_input) put_blend_source(port);
            if (port.is_input == (s_.stage == spv::execution_model::fragment)) put_interpolation(port);
        }
        out_ << declared_[at] << ": ", p_.put_type(port.type);
    }

    void put_built_in(const text::stage_port& port) {
        constexpr u32 most_clip_distances = 8;
        if (port.is(spv::built_in::clip_distance) && (port.is_input || ir_.info(port.type).count > most_clip_distances))
            s_.lacks("clip distances as inputs, or more than ", most_clip_distances);
        const bool is_subgroup = port.built_in >= static_cast<u32>(spv::built_in::subgroup_size) &&
                                 port.built_in <= static_cast<u32>(spv::built_in::subgroup_local_invocation_id);
        if (is_subgroup && s_.stage == spv::execution_model::vertex) s_.lacks("subgroup operations in vertex shaders");
        if (port.is(spv::built_in::position) && port.has(spv::decoration::invariant)) out_ << "@invariant ";
        out_ << "@builtin(" << built_in_name(spv::built_in{port.built_in}) << ") ";
    }

    void put_blend_source(const text::stage_port& port) {
        const auto is_partner = [&](const text::stage_port& other) {
            return !other.is_input && other.location == 0 && other.index != port.index && other.type == port.type;
        };
        if (port.location || std::none_of(s_.ports.begin(), s_.ports.end(), is_partner))
            s_.lacks("dual-source blending with anything but two outputs of one type at location 0");
        out_ << "@blend_src(" << port.index << ") ";
    }

    void put_interpolation(const text::stage_port& port) {
        using enum spv::decoration;
        if (port.has(explicit_interp_amd) || port.has(per_primitive_ext))
            s_.lacks("per-vertex and per-primitive inputs");
        if (port.has(flat) || ir_.info(port.type).scalar != scalar_kind::real)
            return void(out_ << "@interpolate(flat) ");
        if (!port.has(no_perspective) && !port.has(centroid) && !port.has(sample)) return;
        out_ << (port.has(no_perspective) ? "@interpolate(linear" : "@interpolate(perspective")
             << (port.has(sample)     ? ", sample) "
                 : port.has(centroid) ? ", centroid) "
                                      : ") ");
    }

    void put_workgroup_size() {
        operand_list sizes;
        for (const value mode : s_.modes) {
            const operand_list args = ir_.globals.view(mode.index()).args;
            const spv::execution_mode which{args[1].index()};
            if (which == spv::execution_mode::local_size || which == spv::execution_mode::local_size_id)
                sizes = args.subspan(2);
        }
        if (s_.workgroup_size) sizes = p_.view(s_.workgroup_size).args;
        if (sizes.size() != 3) ir_.home().fail(error_code::invalid_input, "a compute shader lacks its workgroup size");
        text::separator comma;
        out_ << "@compute @workgroup_size(";
        for (const value size : sizes) out_ << comma(), p_.put_as(size, scalar_kind::uint);
        out_ << ")\n";
    }

    printer& p_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
    arena_vector<std::string_view> declared_; ///< Each port's name as a parameter or a member.
    bool has_outputs_ = false, shares_outputs_ = false, has_dual_source_ = false;
};

} // namespace shaderkit::wgsl_text
