#pragma once

// Prints what a pointer leads to: variables, members of blocks and built-ins.

#include <shaderkit/targets/glsl/printer.hpp>

namespace shaderkit::glsl_text {

class place_printer {
public:
    explicit place_printer(printer& output) : p_(output), s_(output.s), ir_(output.ir), out_(output.out) {}

    /// Whether the descriptor that is being printed may differ between invocations.
    bool is_non_uniform = false;

    /// `root` and `path` are those of `address_of`.
    void put(value root, operand_list path, bool is_stored_to = false) {
        type_id type = p_.shape_of(root).element;
        if (p_.shape_of(root).storage() == spv::storage_class::physical_storage_buffer) {
            p_.put(root, level::postfix);
            if (ir_.info(type).kind != type_kind::structure) out_ << ".value";
        } else if (root.is_global()) {
            type = put_variable(root, path, is_stored_to);
        } else if (p_.def(root).code == op::variable || p_.def(root).code == op::param) {
            p_.put(root);
        } else {
            p_.refuse("GLSL lacks variable and untyped pointers");
        }
        for (const value index : path) type = put_step(type, index);
    }

    void put_pointee(value pointer, bool is_stored_to = false) {
        const address place = address_of(p_.body(), pointer);
        const bool outer = is_non_uniform;
        is_non_uniform |= has(p_.def(pointer).flags, inst_flags::non_uniform);
        put(place.root, place.path, is_stored_to);
        is_non_uniform = outer;
    }

    /// The signedness of the built-in that a pointer leads into, if it does.
    scalar_kind fixed_kind(value pointer) {
        const address place = address_of(p_.body(), pointer);
        if (!place.root.is_global() || !is_integer(ir_.info(p_.shape_of(pointer).element).scalar))
            return scalar_kind::none;
        const global_state& state = s_.state(place.root);
        u32 number = no_index;
        if (state.shape == form::built_in) number = p_.notes.of(place.root).built_in;
        if (state.shape == form::dissolved)
            number =
                p_.notes.of_member(s_.per_vertex_type(place.root), member_at(place.path[state.is_arrayed])).built_in;
        const built_in_row* const row = number == no_index ? nullptr : find_built_in(number);
        if (row && row->which == spv::built_in::view_index && !s_.language.is_vulkan) return scalar_kind::uint;
        return row ? row->kind : scalar_kind::none;
    }

    /// The global that stands for a pointer's or handle's memory: a variable, or the type behind a buffer reference.
    global_state* owner_of(value derived) {
        while (derived.is_local() && !is_reference(derived)) {
            const op code = p_.def(derived).code;
            if (code != op::access_chain && code != op::load && code != op::image_texel_pointer) return nullptr;
            derived = p_.view(derived).arg(0);
        }
        return is_reference(derived) ? &s_.state(p_.shape_of(derived).element) : &s_.state(derived);
    }

    /// Takes in a load's or store's memory operands, which GLSL can only say of the whole buffer.
    void see_access(const inst_view& access, u32 mask_at) {
        if (s_.has_access_limits)
            if (global_state* const buffer =
                    is_buffer(p_.shape_of(access.arg(0)).storage()) ? owner_of(access.arg(0)) : nullptr)
                (access.type ? buffer->is_read : buffer->is_written) = true;
        constexpr u32 is_volatile = 1, aligned = 2, is_shared = 8 | 16 | 32;
        global_state* const owner = access.count() > mask_at ? owner_of(access.arg(0)) : nullptr;
        if (!owner) return;
        const u32 mask = ir_.literal_word(access.arg(mask_at));
        owner->is_volatile |= (mask & is_volatile) != 0;
        owner->is_coherent |= (mask & is_shared) != 0;
        const address place = address_of(p_.body(), access.arg(0));
        if (!(mask & aligned) || access.count() <= mask_at + 1 || !is_reference(place.root)) return;
        const u32 known = ir_.literal_word(access.arg(mask_at + 1));
        const type_info& accessed = ir_.info(p_.shape_of(access.arg(0)).element);
        owner->number = (std::min)(owner->number, base_alignment(place, known));
        owner->is_wide |= known >= 8 && (accessed.width == 64 || accessed.kind == type_kind::pointer);
    }

    /// The name of a built-in that needs no more than that.
    void put_built_in(spv::built_in which, bool is_input) {
        using enum spv::built_in;
        using stage = spv::execution_model;
        const built_in_row* const row = find_built_in(static_cast<u32>(which));
        if (!row)
            p_.refuse("GLSL output lacks the built-in ", text::name_of(spv::built_in_names, static_cast<u32>(which)));
        if (s_.has_arb_ballot && put_arb_ballot(which)) return;
        if (row->needs) p_.require(*row->needs);
        const bool is_gl = !s_.language.is_vulkan;
        switch (which) {
        case vertex_index:
        case vertex_id: out_ << (is_gl ? "gl_VertexID" : "gl_VertexIndex"); return;
        case instance_index:
            if (!is_gl) break;
            if (s_.options.bases == draw_bases::zero) return void(out_ << "gl_InstanceID");
            return out_ << "(gl_InstanceID + ", put_built_in(base_instance, true), void(out_ << ')');
        case instance_id:
            if (!is_gl && s_.stage == stage::vertex)
                return p_.require(features::draw_parameters),
                       void(out_ << "(gl_InstanceIndex - gl_BaseInstance" << arb_suffix() << ')');
            break;
        case base_vertex:
        case base_instance:
            if (is_gl && put_supplied_base(which == base_vertex)) return;
            [[fallthrough]];
        case draw_index:
            if (s_.stage != stage::vertex) break;
            return p_.require(features::draw_parameters), void(out_ << row->name << arb_suffix());
        case view_index:
            p_.require(is_gl ? features::ovr_multiview : features::multiview);
            return void(out_ << (is_gl ? "gl_ViewID_OVR" : row->name));
        case primitive_id:
            if (s_.stage == stage::fragment) p_.require(features::geometry);
            return void(out_ << row->name << (s_.stage == stage::geometry && is_input ? "In" : ""));
        case sample_mask:
            if (is_input) return p_.require(features::sample_mask_in), void(out_ << "gl_SampleMaskIn");
            break;
        case layer:
        case viewport_index:
            if (s_.stage == stage::fragment) p_.require(features::fragment_layer);
            if (s_.stage == stage::vertex || s_.stage == stage::tessellation_evaluation)
                p_.require(features::vertex_layer);
            break;
        case frag_depth:
            for (const value mode : s_.modes)
                if (s_.language.is_es && spv::execution_mode{ir_.globals.arg(mode.index(), 1).index()} ==
                                             spv::execution_mode::early_fragment_tests)
                    p_.refuse("GLSL ES cannot write the depth after early fragment tests");
            break;
        case point_size:
            if (s_.stage != stage::vertex)
                p_.require(s_.stage == stage::geometry ? features::geometry_point_size
                                                       : features::tessellation_point_size);
            break;
        default: break;
        }
        out_ << row->name << (row->is_ray ? s_.ray_suffix() : "");
    }

    /// Compilers check a constant index against the default of a specialised length, even in code that it turns off.
    /// Prints nothing and returns false if there is no such risk.
    bool put_within_specialised_length(type_id whole, value index) {
        const inst_view array = ir_.globals.view(whole.index());
        if (array.code != op::type_array || ir_.info(whole).count || ir_.is_undef(index)) return false;
        const value length = array.arg(1);
        if (index.is_immediate() || ir_.is_scalar_constant(index)) {
            const u64 number = index.is_immediate() ? index.index() : ir_.constant_bits(index);
            const bool has_default = s_.language.is_vulkan && ir_.is_global(length, op::spec_constant);
            if (number < (has_default ? ir_.constant_bits(length) : 1)) return false;
        }
        out_ << "[uint(", p_.put(index), out_ << ") < uint(", p_.put(length), out_ << ") ? uint(", p_.put(index),
            out_ << ") : 0u]";
        return true;
    }

    /// The array of blocks that holds an arrayed built-in.
    std::string_view array_holding(spv::built_in which, bool is_input) const {
        if (!s_.is_mesh()) return is_input ? "gl_in" : "gl_out";
        if (s_.stage == spv::execution_model::mesh_nv)
            return is_per_vertex(which) ? "gl_MeshVerticesNV" : "gl_MeshPrimitivesNV";
        return is_per_vertex(which) ? "gl_MeshVerticesEXT" : "gl_MeshPrimitivesEXT";
    }

private:
    bool is_reference(value v) const {
        const type_info& type = p_.shape_of(v);
        return type.kind == type_kind::pointer && type.storage() == spv::storage_class::physical_storage_buffer &&
               p_.def(v).code != op::access_chain;
    }

    /// The most that a reference may claim without an access claiming more than `known`. GLSL takes an access to be as
    /// aligned as the reference and the offsets on its way allow.
    u32 base_alignment(const address& place, u32 known) const {
        constexpr u32 usual = 16;
        u32 offsets = 0;
        type_id type = p_.shape_of(place.root).element;
        for (const value index : place.path) {
            const bool is_struct = ir_.info(type).kind == type_kind::structure;
            const u32 step =
                is_struct ? p_.notes.of_member(type, member_at(index)).offset : p_.notes.of(type).array_stride;
            if (step != no_index) offsets |= step;
            type = ir_.part_type(type, is_struct ? member_at(index) : 0);
        }
        return offsets & (2 * known - 1) ? (std::max)(known, usual) : known;
    }

    u32 member_at(value index) const { return static_cast<u32>(ir_.constant_bits(index)); }
    std::string_view arb_suffix() const { return s_.language.has(features::draw_parameters) ? "" : "ARB"; }

    /// OpenGL drivers have these more often than their successors.
    bool put_arb_ballot(spv::built_in which) {
        const bool is_mask = which >= spv::built_in::subgroup_eq_mask && which <= spv::built_in::subgroup_lt_mask;
        if (!is_mask && which != spv::built_in::subgroup_size && which != spv::built_in::subgroup_local_invocation_id)
            return false;
        p_.require(features::arb_ballot);
        if (!is_mask)
            return out_ << (which == spv::built_in::subgroup_size ? "gl_SubGroupSizeARB" : "gl_SubGroupInvocationARB"),
                   true;
        p_.require(features::int64);
        const std::string_view mask = find_built_in(static_cast<u32>(which))->name.substr(std::size("gl_Subgroup") - 1);
        return out_ << "uvec4(unpackUint2x32(gl_SubGroup" << mask << "ARB), 0, 0)", true;
    }

    bool put_supplied_base(bool is_vertex) {
        const draw_bases source = s_.options.bases;
        if (source == draw_bases::built_in ||
            (source == draw_bases::automatic && s_.language.has(features::draw_parameters)))
            return false;
        if (source != draw_bases::zero) (is_vertex ? p_.uses_base_vertex : p_.uses_base_instance) = true;
        out_ << (source == draw_bases::zero ? "0" : is_vertex ? "sk_base_vertex" : "sk_base_instance");
        return true;
    }

    /// Compilers check a specialisation constant's default, and a macro's value whatever it is.
    bool may_fold_out_of_range(value index, u32 count) const {
        if (!count || ir_.is_global(index, op::spec_constant_op)) return count != 0;
        return ir_.is_global(index, op::spec_constant) && (!s_.language.is_vulkan || ir_.constant_bits(index) >= count);
    }

    type_id put_step(type_id whole, value index) {
        if (ir_.info(whole).kind == type_kind::structure) return p_.put_part(whole, member_at(index));
        if (!index.is_local() && put_within_specialised_length(whole, index)) return ir_.info(whole).element;
        const bool outer = std::exchange(is_non_uniform, false);
        if (may_fold_out_of_range(index, ir_.info(whole).count))
            out_ << "[min(uint(", p_.put(index), out_ << "), " << ir_.info(whole).count - 1 << "u)]";
        else
            p_.put_index(whole, index);
        is_non_uniform = outer;
        return ir_.info(whole).element;
    }

    static value take(operand_list& path) {
        const value first = path.front();
        path = path.subspan(1);
        return first;
    }

    /// Prints the variable with as much of `path` as its form decides. Returns the type reached.
    type_id put_variable(value variable, operand_list& path, bool is_stored_to) {
        if (ir_.global(variable).code != op::variable) p_.refuse("GLSL lacks variable and untyped pointers");
        p_.need(variable);
        const global_state state = s_.state(variable);
        type_id type = s_.pointee(variable);
        const bool has_members = state.shape == form::dissolved || state.shape == form::anonymous_block;
        if (path.size() < std::size_t{state.is_arrayed} + has_members)
            p_.refuse("GLSL cannot name a whole block or all vertices' inputs");
        const value vertex = state.is_arrayed ? take(path) : value();
        if (vertex) type = ir_.info(type).element;
        const u32 member = has_members ? member_at(take(path)) : 0;
        if (state.shape == form::built_in || state.shape == form::dissolved) {
            const decorations& own = has_members ? p_.notes.of_member(type, member) : p_.notes.of(variable);
            if (own.built_in != no_index)
                return put_built_in_place(variable, own, has_members ? ir_.part_type(type, member) : type, vertex, path,
                                          is_stored_to);
        }
        out_ << (has_members ? state.members[member] : state.name);
        if (vertex) put_vertex(variable, vertex, is_stored_to);
        if (has_members) return ir_.part_type(type, member);
        if (path.empty() || ir_.info(type).kind != type_kind::array) return type;
        if (s_.storage(variable) == spv::storage_class::output && s_.stage == spv::execution_model::fragment &&
            path[0].is_local())
            p_.require(features::dynamic_outputs);
        if (path[0].is_local() && s_.is_storage_buffer(variable)) p_.require(features::dynamic_storage);
        const bool is_descriptor = is_buffer(s_.storage(variable)) || ir_.info(type).is(type_flags::has_handle);
        while (is_descriptor && !path.empty() && ir_.info(type).kind == type_kind::array)
            type = put_descriptor_index(type, take(path));
        return type;
    }

    /// A tessellation control shader may write only its own vertex, and must say so in these very words.
    void put_vertex(value variable, value vertex, bool is_stored_to) {
        if (is_stored_to && s_.stage == spv::execution_model::tessellation_control)
            out_ << "[gl_InvocationID]";
        else
            put_step(s_.pointee(variable), vertex);
    }

    type_id put_descriptor_index(type_id array, value index) {
        if (!index.is_local()) return put_step(array, index);
        p_.require(features::dynamic_resources);
        const bool varies = is_non_uniform || has(p_.def(index).flags, inst_flags::non_uniform);
        if (varies || ir_.globals[array.index()].code == op::type_runtime_array) p_.require(features::non_uniform);
        if (!varies) return put_step(array, index);
        const bool outer = std::exchange(is_non_uniform, false);
        out_ << "[nonuniformEXT(", p_.put_as_word(index), out_ << ")]";
        is_non_uniform = outer;
        return ir_.info(array).element;
    }

    type_id put_built_in_place(value variable, const decorations& own, type_id type, value vertex, operand_list path,
                               bool is_stored_to) {
        const spv::built_in which{own.built_in};
        const bool is_input = s_.storage(variable) == spv::storage_class::input;
        auto use = std::find_if(p_.built_ins.begin(), p_.built_ins.end(), [&](const built_in_use& known) {
            return known.notes == &own && known.variable == variable;
        });
        if (use == p_.built_ins.end()) use = &p_.built_ins.push_back({which, variable, type, &own});
        use->is_indexed_dynamically |= !path.empty() && !ir_.is_constant(path[0]);
        if (vertex) out_ << array_holding(which, is_input), put_vertex(variable, vertex, is_stored_to), out_ << '.';
        put_built_in(which, is_input);
        return type;
    }

    printer& p_;
    shader& s_;
    ir_module& ir_;
    text::text_buffer& out_;
};

} // namespace shaderkit::glsl_text
