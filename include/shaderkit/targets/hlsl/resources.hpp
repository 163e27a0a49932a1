#pragma once

#include <shaderkit/targets/hlsl/printer.hpp>
#include <shaderkit/targets/hlsl/registers.hpp>

namespace shaderkit::hlsl_text {

using text::slot_view;

/// Declares the global variables but for the ports, and lists their slots.
class resource_printer {
public:
    resource_printer(printer& code, arena_vector<slot_view>& slots)
        : packed_structs(code.memory()), p_(code), s_(code.s), ir_(code.ir), out_(code.out), slots_(slots),
          registers_(code.s), requests_(code.memory()), packed_names_(code.memory()) {}

    /// The structs that constant buffers need declared with their layout. Printing one may add more.
    arena_vector<type_id> packed_structs;

    /// For the variables that are needed by now.
    void assign_registers(bool has_parameters, u32 render_targets) {
        for (const bool has_binding : {true, false})
            for (const value variable : s_.variables)
                if (p_.named(variable).is_needed && has_binding == (p_.notes.of(variable).binding != no_index))
                    request_register(variable);
        const bool is_moved = s_.options.parameters.binding != no_slot;
        if (has_parameters)
            registers_.requests.push_back(
                {'b', is_moved ? s_.options.parameters : binding_point{0, parameters_register}, 1, is_moved});
        registers_.assign(render_targets);
    }

    void put_parameters() {
        const register_map::request& placed = registers_.requests.back();
        out_ << "cbuffer sk_parameters", put_register(placed), out_ << " {\n";
        out_ << (s_.stage == stage::vertex ? "    uint sk_base_vertex;\n    uint sk_base_instance;\n"
                                           : "    uint3 sk_num_workgroups;\n");
        out_ << "    uint sk_draw_index;\n};\n";
        slots_.push_back({.kind = slot_kind::uniform_buffer, .name = "sk_parameters", .slot = placed.given});
    }

    void put_variable(value variable) {
        const variable_state& state = s_.state(variable);
        const bool is_alias = state.shape == form::bytes && state.origin;
        if (const u32* const at = requests_.find((is_alias ? state.origin : variable).bits())) {
            const register_map::request& placed = registers_.requests[*at];
            list(variable, kind_of(variable), placed.given);
            if (!is_alias) put_resource(variable, placed);
            return;
        }
        switch (s_.storage(variable)) {
        case incoming_ray_payload_khr:
        case incoming_callable_data_khr: return put_wrapper(variable);
        case hit_attribute_khr:
            if (s_.stage != stage::intersection_khr) return put_wrapper(variable);
            return put_plain(variable, "static ");
        case task_payload_workgroup_ext:
            return s_.is_mesh() ? put_wrapper(variable) : put_plain(variable, "groupshared ");
        case workgroup:
            if (!s_.has_workgroups() && s_.stage != stage::tessellation_control)
                s_.lacks("shared memory in this stage");
            return put_plain(variable, s_.has_workgroups() ? "groupshared " : "static "); // A patch runs in one thread.
        case uniform_constant:
            list(variable, slot_kind::uniform, {});
            return put_plain(variable, needs_long_rows(s_.pointee(variable)) ? "uniform row_major " : "uniform ");
        case private_:
        case input:
        case output:
        case ray_payload_khr:
        case callable_data_khr: return put_plain(variable, "static ");
        default:
            s_.lacks("the storage class ",
                     text::name_of(spv::storage_class_names, static_cast<u32>(s_.storage(variable))));
        }
    }

    void put_packed_struct(type_id type) {
        out_ << "struct " << *packed_names_.find(type.index()) << " {\n";
        s_.layouts.walk(type, [&](u32 member, u32 first) {
            put_padding(first, p_.notes.of_member(type, member).offset);
            put_member(type, member, p_.member_name(type, member));
            out_ << ";\n";
        });
        out_ << "};\n";
    }

    /// The type and the name, as a parameter has them too.
    static void put_payload(printer& p, value variable) {
        const std::string_view name = p.named(variable).name;
        if (p.s.state(variable).shape == form::wrapped)
            p.out << "sk_holds_" << name << ' ' << name;
        else
            p.put_typed_name(p.s.pointee(variable), name);
    }

private:
    using enum spv::storage_class;

    /// The highest that every model has, so that they are the same in each stage and seldom in the way.
    static constexpr u32 push_register = 13, parameters_register = 12, record_register = 11;

    op inner_code(value variable) const {
        return ir_.globals[text::without_arrays(ir_, s_.pointee(variable)).index()].code;
    }

    /// DXC miscounts the size of a matrix of doubles whose registers hold its shorter side.
    bool needs_long_rows(type_id type) const {
        const type_info& shape = ir_.info(text::without_arrays(ir_, type));
        return shape.kind == type_kind::matrix && shape.width == 64 && ir_.info(shape.element).lanes > shape.count;
    }

    slot_kind kind_of(value variable) {
        const form shape = s_.state(variable).shape;
        if (shape == form::bytes) return slot_kind::storage_buffer;
        if (shape != form::plain)
            return s_.storage(variable) == push_constant ? slot_kind::push_constants : slot_kind::uniform_buffer;
        if (inner_code(variable) == op::type_sampler) return slot_kind::sampler;
        if (inner_code(variable) == op::type_opaque) return slot_kind::acceleration_structure;
        const text::image_type held(ir_, text::without_arrays(ir_, s_.pointee(variable)));
        if (held.dim == spv::dim::subpass_data) return slot_kind::input_attachment;
        return held.is_storage ? slot_kind::storage_image : slot_kind::texture;
    }

    /// 0 for a variable that takes no register of its own.
    char letter_of(value variable) {
        const variable_state& state = s_.state(variable);
        if (state.shape == form::members || state.shape == form::constant_buffer) return 'b';
        if (state.shape == form::bytes) return state.origin ? '\0' : state.is_written ? 'u' : 't';
        const op code = inner_code(variable);
        if (s_.storage(variable) != uniform_constant ||
            (code != op::type_sampler && code != op::type_image && code != op::type_opaque))
            return '\0';
        const slot_kind kind = kind_of(variable);
        return kind == slot_kind::sampler ? 's' : kind == slot_kind::storage_image ? 'u' : 't';
    }

    binding_point source_of(value variable) const {
        const decorations& own = p_.notes.of(variable);
        return {own.binding != no_index && own.set == no_index ? 0 : own.set, own.binding};
    }

    u32 count_of(value variable) const {
        u64 count = 1;
        for (type_id type = s_.pointee(variable); ir_.info(type).kind == type_kind::array;
             type = ir_.info(type).element) {
            // A macro may give it any length.
            if (!ir_.info(type).count) return register_map::unbounded;
            count = (std::min)(count * ir_.info(type).count, u64{register_map::unbounded});
        }
        return static_cast<u32>(count);
    }

    void request_register(value variable) {
        const char letter = letter_of(variable);
        if (!letter) return;
        const binding_point source = source_of(variable);
        const bool is_pushed = s_.storage(variable) == push_constant;
        register_map::request asked{letter, source, count_of(variable)};
        if (asked.count == register_map::unbounded) s_.require(51, "resource arrays whose length is not a constant");
        if (is_pushed) asked.wanted = {0, push_register};
        if (s_.storage(variable) == shader_record_buffer_khr) asked.wanted = {0, record_register};
        for (const binding_remap& remap : s_.options.bindings)
            if (remap.from == source && (is_pushed || source.binding != no_slot))
                asked.wanted = remap.to, asked.is_fixed = true;
        // Of several at one binding, only the first can have the register that it is moved to.
        if (asked.is_fixed) {
            const u64 key = u64{1} << 63 | u64{static_cast<u8>(letter) % 32u} << 56 |
                            u64{source.set % (1u << 24)} << 32 | source.binding;
            asked.is_fixed = !requests_.find(key);
            requests_.insert(key, 0);
        }
        requests_.insert(variable.bits(), registers_.requests.size());
        registers_.requests.push_back(asked);
    }

    void list(value variable, slot_kind kind, binding_point slot) {
        const decorations& own = p_.notes.of(variable);
        const value origin = s_.state(variable).shape == form::bytes ? s_.state(variable).origin : value();
        slots_.push_back({.kind = kind,
                          .source_name = p_.names.unpack(own.name),
                          .name = p_.named(origin ? origin : variable).name,
                          .source = source_of(variable),
                          .slot = slot,
                          .location = own.location});
    }

    void put_register(const register_map::request& placed) {
        out_ << " : register(" << placed.letter << placed.given.binding;
        if (placed.given.set && placed.given.set != no_slot) out_ << ", space" << placed.given.set;
        out_ << ')';
    }

    void put_resource(value variable, const register_map::request& placed) {
        const variable_state state = s_.state(variable);
        const type_id whole = s_.pointee(variable), inner = text::without_arrays(ir_, whole);
        if (state.shape == form::members) return put_cbuffer(variable, placed);
        if (placed.letter == 'u' && (state.is_coherent || p_.notes.of(variable).has(spv::decoration::coherent) ||
                                     p_.notes.of(variable).has(spv::decoration::volatile_)))
            out_ << "globallycoherent ";
        if (state.shape == form::bytes)
            out_ << (!state.is_written ? "" : s_.is_interlocked ? "RasterizerOrdered" : "RW") << "ByteAddressBuffer";
        else if (state.shape == form::constant_buffer)
            s_.require(51, "arrays of constant buffers"), out_ << "ConstantBuffer<" << packed_name(inner) << '>';
        else
            p_.put_type(inner);
        out_ << ' ' << p_.named(variable).name;
        if (state.shape == form::constant_buffer && placed.count != register_map::unbounded)
            out_ << '[' << placed.count << ']';
        else
            p_.put_dimensions(whole);
        put_register(placed), out_ << ";\n";
    }

    void put_cbuffer(value variable, const register_map::request& placed) {
        const type_id block = s_.pointee(variable);
        out_ << "cbuffer " << p_.named(variable).name, put_register(placed), out_ << " {\n";
        for (u32 member = 0; member < ir_.info(block).count; ++member) {
            const u32 offset = p_.notes.of_member(block, member).offset;
            put_member(block, member, p_.named(variable).members[member]);
            out_ << " : packoffset(c" << offset / constant_layouts::register_size;
            if (offset % constant_layouts::register_size) out_ << '.' << "xyzw"[offset / 4 % 4];
            out_ << ");\n";
        }
        out_ << "};\n";
    }

    std::string_view packed_name(type_id structure) {
        if (const std::string_view* const known = packed_names_.find(structure.index())) return *known;
        packed_structs.push_back(structure);
        return packed_names_.insert(structure.index(), p_.names.keep("sk_packed_", packed_structs.size()));
    }

    /// Since matrices are declared transposed, the two orders swap names.
    void put_member(type_id structure, u32 member, std::string_view name) {
        const type_id type = ir_.part_type(structure, member), inner = text::without_arrays(ir_, type);
        out_ << "    ";
        if (ir_.info(inner).kind == type_kind::matrix)
            p_.notes.of_member(structure, member).has(spv::decoration::row_major) ? out_ << "column_major "
                                                                                  : out_ << "row_major ";
        if (ir_.info(inner).kind != type_kind::structure || s_.layouts.is_plain(inner))
            return p_.put_typed_name(type, name);
        out_ << packed_name(inner) << ' ' << name, p_.put_dimensions(type);
    }

    void put_padding(u32 at, u32 end) {
        while (at < end) {
            const u32 registers =
                at % constant_layouts::register_size ? 0 : (end - at) / constant_layouts::register_size;
            out_ << (registers ? "    uint4 sk_pad" : "    uint sk_pad") << at;
            if (registers > 1) out_ << '[' << registers << ']';
            out_ << ";\n";
            at += registers ? registers * constant_layouts::register_size : 4;
        }
    }

    void put_wrapper(value variable) {
        if (s_.state(variable).shape != form::wrapped) return;
        out_ << "struct sk_holds_" << p_.named(variable).name << " {\n    ";
        p_.put_typed_name(s_.pointee(variable), "value");
        out_ << ";\n};\n";
    }

    void put_plain(value variable, std::string_view qualifier) {
        put_wrapper(variable);
        out_ << qualifier;
        if (has(ir_.global(variable).flags, inst_flags::precise)) out_ << "precise ";
        put_payload(p_, variable);
        const inst_view declared = p_.view(variable);
        if (declared.count() > 1 && s_.state(variable).shape == form::plain)
            out_ << " = ", ir_.is_constant(declared.arg(1))
                               ? p_.put_constant(declared.arg(1), p_.shape_of(declared.arg(1)).scalar, level::any)
                               : p_.put(declared.arg(1));
        out_ << ";\n";
    }

    printer& p_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
    arena_vector<slot_view>& slots_;
    register_map registers_;
    sparse_map<u32> requests_; ///< By variable.
    sparse_map<std::string_view> packed_names_;
};

} // namespace shaderkit::hlsl_text
