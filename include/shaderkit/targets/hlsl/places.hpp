#pragma once

// Prints what a pointer leads to: variables, ports, members of constant buffers and elements of descriptor arrays.

#include <shaderkit/targets/hlsl/printer.hpp>

namespace shaderkit::hlsl_text {

class place_printer {
public:
    explicit place_printer(printer& output) : p_(output), s_(output.s), ir_(output.ir), out_(output.out) {}

    /// `root` and `path` are those of `address_of`. `flags` may say that a descriptor differs between invocations.
    void put(value root, operand_list path, inst_flags flags = inst_flags::none) {
        const inst& source = p_.def(root);
        type_id type = ir_.info(source.type).element;
        if (source.code != op::variable && source.code != op::param) p_.refuse_pointer(ir_.info(source.type).storage());
        if (root.is_global())
            type = put_variable(root, type, path, flags);
        else
            p_.put(root);
        for (const value index : path) type = put_step(type, index);
    }

    void put_pointee(value pointer, inst_flags flags = inst_flags::none) {
        const address place = address_of(p_.body(), pointer);
        put(place.root, place.path, flags | p_.def(pointer).flags);
    }

    /// An op::buffer_index.
    void put_buffer(const inst_view& chosen) {
        const value variable = chosen.arg(0), origin = s_.state(variable).origin;
        p_.need(variable);
        p_.put_name(origin ? origin : variable, {});
        if (ir_.info(s_.pointee(variable)).kind == type_kind::array)
            put_descriptor_index(s_.pointee(variable), chosen.arg(1), chosen.extras.flags);
    }

private:
    static value take(operand_list& path) {
        const value first = path.front();
        path = path.subspan(1);
        return first;
    }

    u32 member_at(value index) const { return static_cast<u32>(ir_.constant_bits(index)); }

    /// Compilers reject an index that a macro's value puts out of range.
    void put_index(type_id whole, value index) {
        const u32 count = ir_.info(whole).count;
        if (!count || !(ir_.is_global(index, op::spec_constant) || ir_.is_global(index, op::spec_constant_op)))
            return p_.put_index(whole, index);
        out_ << "[min(uint(", p_.put(index), out_ << "), " << count - 1 << "u)]";
    }

    type_id put_step(type_id whole, value index) {
        if (ir_.info(whole).kind == type_kind::structure) return p_.put_part(whole, member_at(index));
        put_index(whole, index);
        return ir_.info(whole).element;
    }

    void put_descriptor_index(type_id array, value index, inst_flags flags) {
        if (!index.is_local()) return put_index(array, index);
        s_.require(51, "resource arrays that are indexed at run time");
        if (!has(flags | p_.def(index).flags, inst_flags::non_uniform)) return put_index(array, index);
        out_ << "[NonUniformResourceIndex(", p_.put_as_word(index), out_ << ")]";
    }

    /// DXC fails on arrays of arrays of constant buffers, so those are declared as one array.
    type_id put_joined_index(type_id type, operand_list& path, inst_flags flags) {
        u32 depth = 0;
        for (type_id level = type; ir_.info(level).kind == type_kind::array; level = ir_.info(level).element)
            flags |= p_.def(path[depth++]).flags;
        const bool varies = has(flags, inst_flags::non_uniform);
        out_ << (varies ? "[NonUniformResourceIndex" : "["), out_.repeat('(', depth);
        for (u32 level = 0; level < depth; ++level, type = ir_.info(type).element) {
            if (level) out_ << " * " << ir_.info(type).count << " + ";
            out_ << "uint(", p_.put(take(path)), out_ << "))";
        }
        out_ << ']';
        return type;
    }

    /// Prints the variable with as much of `path` as its form decides. Returns the type reached.
    type_id put_variable(value variable, type_id type, operand_list& path, inst_flags flags) {
        const variable_state& state = s_.state(variable);
        if (state.shape == form::port) return put_port(variable, type, path);
        if (state.shape == form::bytes) s_.lacks("pointers into storage buffers as values");
        p_.need(variable);
        if (state.shape == form::members) {
            if (path.empty()) s_.lacks("whole copies of constant buffers");
            const u32 member = member_at(take(path));
            out_ << p_.named(variable).members[member];
            return ir_.part_type(type, member);
        }
        if (p_.named(variable).name.empty())
            ir_.home().fail(error_code::invalid_input, "the entry point uses a stage variable that it does not list");
        out_ << p_.named(variable).name;
        if (state.shape == form::wrapped) out_ << ".value";
        if (state.shape == form::constant_buffer && ir_.info(ir_.info(type).element).kind == type_kind::array)
            return put_joined_index(type, path, flags);
        const bool is_descriptor = state.shape == form::constant_buffer ||
                                   (ir_.info(type).is(type_flags::has_handle) && !p_.is_ray_query(type));
        for (; is_descriptor && !path.empty() && ir_.info(type).kind == type_kind::array; type = ir_.info(type).element)
            put_descriptor_index(type, take(path), flags);
        return type;
    }

    type_id put_port(value variable, type_id type, operand_list& path) {
        out_ << p_.named(variable).name;
        const variable_state& state = s_.state(variable);
        if (!state.vertex_count) return type;
        const std::string_view after = state.after_vertex;
        const value vertex = take(path);
        // The array may be longer in the module than in the text.
        const bool is_outside = ir_.is_scalar_constant(vertex) && ir_.constant_bits(vertex) >= state.vertex_count;
        is_outside ? void(out_ << '0') : p_.put_as_word(vertex);
        out_ << after;
        return ir_.info(type).element;
    }

    printer& p_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
};

} // namespace shaderkit::hlsl_text
