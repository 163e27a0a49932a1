#pragma once

#include <shaderkit/ir/text/spelling.hpp>
#include <shaderkit/lower/matrices.hpp>
#include <shaderkit/targets/text/core_forms.hpp>
#include <shaderkit/targets/text/image_operands.hpp>
#include <shaderkit/targets/wgsl/subgroups.hpp>

namespace shaderkit::wgsl_text {

/// WGSL's name for a built-in; empty if it has none.
constexpr std::string_view built_in_name(spv::built_in which) {
    using enum spv::built_in;
    switch (which) {
    case position:
    case frag_coord: return "position";
    case clip_distance: return "clip_distances";
    case vertex_id:
    case vertex_index: return "vertex_index";
    case instance_index: return "instance_index";
    case primitive_id: return "primitive_index";
    case front_facing: return "front_facing";
    case sample_id: return "sample_index";
    case sample_mask: return "sample_mask";
    case frag_depth: return "frag_depth";
    case num_workgroups: return "num_workgroups";
    case workgroup_id: return "workgroup_id";
    case local_invocation_id: return "local_invocation_id";
    case global_invocation_id: return "global_invocation_id";
    case local_invocation_index: return "local_invocation_index";
    case subgroup_size: return "subgroup_size";
    case num_subgroups: return "num_subgroups";
    case subgroup_id: return "subgroup_id";
    case subgroup_local_invocation_id: return "subgroup_invocation_id";
    default: return {};
    }
}

/// Builds the operations and the built-ins that WGSL lacks, where a pattern in spellings.hpp will not do.
class missing_operations {
public:
    /// Takes the built-ins that WGSL lacks out of the shader's ports.
    explicit missing_operations(shader& owner) : s_(owner), ir_(owner.ir), replaced_(owner.memory()) {
        u32 kept = 0;
        for (const text::stage_port& port : s_.ports) {
            if (port.built_in == no_index || !built_in_name(spv::built_in{port.built_in}).empty())
                s_.ports[kept++] = port;
            else
                replaced_.push_back({port.variable, spv::built_in{port.built_in}});
        }
        s_.ports.truncate(kept);
    }

    bool matches(const inst_list& body, const inst& each) const {
        switch (each.code) {
        case op::load:
        case op::store: return !replaced_.empty() && find(address_of(body, body.arg(each, 0)).root);
        case op::select: return ir_.info(each.type).kind == type_kind::matrix;
        case op::refract: return ir_.def(body, body.arg(each, 2)).type != ir_.lane_type(each.type);
        case op::image_read:
            return text::image_type(ir_, ir_.def(body, body.arg(each, 0)).type).dim == spv::dim::subpass_data;
        case op::outer_product:
        case op::matrix_inverse:
        case op::foreign:
        case op::opaque: return true;
        default: return (each.code >= op::s_dot && each.code <= op::su_dot_acc_sat) || is_subgroup_operation(each.code);
        }
    }

    value rewrite(builder& b, const inst_view& each) {
        if (each.code == op::load || each.code == op::store) return access_built_in(b, each);
        if (each.code == op::image_read) return emit_with(b, each, 1, b.load(s_.fragment_position()));
        if (each.code == op::opaque || each.code == op::foreign) return extended(b, each);
        if (each.code == op::refract)
            return emit_with(b, each, 2, b.emit(op::f2f, ir_.lane_type(each.type), {each.arg(2)}));
        if (each.code <= op::matrix_inverse) return lower_matrices::rewrite(b, each);
        if (each.code <= op::su_dot_acc_sat) return integer_dot(b, each);
        s_.has_subgroups = true;
        return subgroup_builder(s_, b).lower(each);
    }

private:
    struct replaced_port {
        value variable;
        spv::built_in which;
    };

    const replaced_port* find(value variable) const {
        for (const replaced_port& each : replaced_)
            if (each.variable == variable) return &each;
        return nullptr;
    }

    value access_built_in(builder& b, const inst_view& access) {
        const address place = address_of(b.code, access.arg(0));
        const value whole = built_in_value(b, find(place.root)->which, s_.pointee(place.root));
        return place.path.empty() ? whole : b.emit(op::extract_dynamic, access.type, {whole, place.path[0]});
    }

    value built_in_value(builder& b, spv::built_in which, type_id type) {
        using enum spv::built_in;
        if (which == point_size) return float_constant(ir_, type, 1);
        if (which == device_index) return ir_.null(type);
        if (which == base_vertex || which == base_instance) return draw_base(b, which == base_instance);
        if (which == instance_id)
            return b.alu(op::isub, {b.load(s_.built_in(instance_index, type)), draw_base(b, true)});
        if (which < subgroup_eq_mask || which > subgroup_lt_mask || type != ir_.vector_type(s_.word(), 4))
            s_.lacks("the built-in ", text::name_of(spv::built_in_names, static_cast<u32>(which)));
        return subgroup_builder(s_, b).mask(which);
    }

    value draw_base(builder& b, bool of_instances) {
        if (s_.options.bases == draw_bases::zero) return ir_.uint_constant(0);
        if (s_.options.bases == draw_bases::built_in) s_.lacks("built-ins for the base vertex and instance");
        const type_id word = s_.word();
        if (!s_.draw_bases) {
            static constexpr std::string_view member_names[] = {"sk_base_vertex", "sk_base_instance"};
            const value members[] = {word.as_value(), word.as_value()};
            constexpr u32 offset = static_cast<u32>(spv::decoration::offset), first[] = {0, offset, 0},
                          second[] = {1, offset, 4};
            const u32 offsets =
                ir_.add_note(spv::op_member_decorate, first, ir_.add_note(spv::op_member_decorate, second));
            const type_id block(ir_.add_global({op::type_struct, {}, members, {{}, offsets}}));
            s_.own_names.push_back({block.as_value(), {}, member_names});
            s_.draw_bases = s_.add_variable(spv::storage_class::uniform, block);
            s_.own_names.push_back({s_.draw_bases, "sk_draw_bases"});
            s_.state(s_.draw_bases).is_used = true;
        }
        const value member = ir_.uint_constant(of_instances);
        return b.load(text::extend_chain(b, s_.draw_bases, {&member, 1}, word));
    }

    /// What has no core form is refused.
    value extended(builder& b, const inst_view& each) {

        const auto lowered = [&](const inst_view& core) {
            const value replacement = rewrite(b, core);
            return replacement ? replacement : b.emit(core);
        };
        if (const value core = text::core_form(b, each, lowered)) return core;
        if (each.arg(0).index() == spv::op_ptr_access_chain) s_.lacks("variable pointers and buffer device addresses");
        if (each.arg(0).index() != spv::op_ext_inst) s_.lacks(text::spirv_opcode_name(each.arg(0).index()));
        arena_vector<u32> words(ir_.home().scratch());
        const std::span<const u32> set = text::instruction_set_of(ir_, each.arg(1), words);
        s_.lacks("the instructions of ", text::text_buffer(s_.memory()).put_packed(set));
    }

    value integer_dot(builder& b, const inst_view& each) {
        const bool accumulates = each.code >= op::s_dot_acc_sat;
        const bool is_unsigned = each.code == op::u_dot || each.code == op::u_dot_acc_sat;
        const bool is_mixed = each.code == op::su_dot || each.code == op::su_dot_acc_sat;
        const u32 lanes = b.shape_of(each.arg(0)).lanes;
        const auto factor = [&](u32 operand, u32 lane) {
            if (lanes > 1) return b.bitcast(each.type, part_of(b, each.arg(operand), lane));
            return b.emit(is_unsigned || (is_mixed && operand) ? op::ubitfield_extract : op::sbitfield_extract,
                          each.type,
                          {b.bitcast(each.type, each.arg(operand)), ir_.uint_constant(8 * lane), ir_.uint_constant(8)});
        };
        const value sum = lanes == 1 && !is_mixed
                              ? b.emit(is_unsigned ? op::u_dot : op::s_dot, each.type, each.args.first(2))
                              : reduce(b, op::iadd, lanes == 1 ? 4 : lanes, [&](u32 lane) {
                                    return b.emit(op::imul, each.type, {factor(0, lane), factor(1, lane)});
                                });
        return accumulates ? saturating_add(b, sum, each.arg(2), is_unsigned) : sum;
    }

    /// Limits the second term to the room that the first leaves.
    value saturating_add(builder& b, value first, value second, bool is_unsigned) {
        const type_id type = b.type_of(first);
        const auto with = [&](op code, value x, value y) { return b.emit(code, type, {x, y}); };
        if (is_unsigned) return with(op::iadd, first, with(op::umin, second, b.emit(op::inot, type, {first})));
        const value zero = b.splat(type, 0), lowest = b.splat(type, 0x80000000), highest = b.splat(type, 0x7FFFFFFF);
        const value low = with(op::isub, lowest, with(op::smin, first, zero));
        const value high = with(op::isub, highest, with(op::smax, first, zero));
        return with(op::iadd, first, b.emit(op::sclamp, type, {second, low, high}));
    }

    shader& s_;
    ir_module& ir_;
    arena_vector<replaced_port> replaced_;
};

} // namespace shaderkit::wgsl_text
