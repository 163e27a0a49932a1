#pragma once

#include <shaderkit/targets/msl/printer.hpp>
#include <shaderkit/targets/text/plain_forms.hpp>

namespace shaderkit::msl_text {

/// Prints the instructions that the IR carries as `opaque`: ray queries, Intel's integer functions and debugPrintf.
class extension_printer {
public:
    explicit extension_printer(printer& output) : p_(output), ir_(output.ir), out_(output.out) {}

    void put(const inst_view& operation, level needed) {
        const u32 opcode = operation.arg(0).index();
        const inst_view plain{operation.code, operation.type, operation.args.subspan(1), operation.extras};
        if (opcode == spv::op_ext_inst) return put_extended(plain);
        const spelling form = spelling_of(opcode, plain);
        if (form.pattern.empty()) p_.refuse("MSL output lacks ", text::spirv_opcode_name(opcode));
        p_.put_spelled(form, plain, needed);
    }

    bool is_committed(value intersection) const {
        if (!ir_.is_scalar_constant(intersection))
            ir_.home().fail(error_code::invalid_input, "a ray query's intersection is no constant");
        return ir_.constant_bits(intersection);
    }

    std::string_view string_of(value literal) {
        arena_vector<u32> words(ir_.home().scratch());
        for (const value word : ir_.globals.view(literal.index()).args) words.push_back(word.bits());
        return p_.names.unpack(words);
    }

private:
    spelling spelling_of(u32 opcode, const inst_view& operation) {
        const auto id = [](spelling form) { return form.on(sign::kept, sign::uint); };
        switch (opcode) {
        case spv::op_ray_query_initialize_khr:
            p_.need(helper::ray_flags);
            return "$0.reset(raytracing::ray($4, $6, $5, $7), $1, $u3 & 0xFFu, sk_ray_flags($u2))";
        case spv::op_ray_query_proceed_khr: return "$0.next()";
        case spv::op_ray_query_terminate_khr: return "$0.abort()";
        case spv::op_ray_query_generate_intersection_khr: return "$0.commit_bounding_box_intersection($1)";
        case spv::op_ray_query_confirm_intersection_khr: return "$0.commit_triangle_intersection()";
        case spv::op_ray_query_get_ray_t_min_khr: return "$0.get_ray_min_distance()";
        case spv::op_ray_query_get_world_ray_origin_khr: return "$0.get_world_space_ray_origin()";
        case spv::op_ray_query_get_world_ray_direction_khr: return "$0.get_world_space_ray_direction()";
        case spv::op_ray_query_get_intersection_candidate_aabb_opaque_khr:
            return {"!$0.is_candidate_non_opaque_bounding_box()", level::unary};
        case spv::op_ray_query_get_intersection_type_khr: // SPIR-V has no number for "none" among candidates.
            return is_committed(operation.arg(1)) ? "$T($0.get_committed_intersection_type())"
                                                  : "$T(uint($0.get_candidate_intersection_type()) - 1u)";
        case spv::op_ray_query_get_intersection_tkhr:
            return is_committed(operation.arg(1)) ? "$0.get_committed_distance()"
                                                  : "$0.get_candidate_triangle_distance()";
        case spv::op_ray_query_get_intersection_instance_custom_index_khr: return id("$0.get_$k1_user_instance_id()");
        case spv::op_ray_query_get_intersection_instance_id_khr: return id("$0.get_$k1_instance_id()");
        case spv::op_ray_query_get_intersection_geometry_index_khr: return id("$0.get_$k1_geometry_id()");
        case spv::op_ray_query_get_intersection_primitive_index_khr: return id("$0.get_$k1_primitive_id()");
        case spv::op_ray_query_get_intersection_barycentrics_khr: return "$0.get_$k1_triangle_barycentric_coord()";
        case spv::op_ray_query_get_intersection_front_face_khr: return "$0.is_$k1_triangle_front_facing()";
        case spv::op_ray_query_get_intersection_object_ray_origin_khr: return "$0.get_$k1_ray_origin()";
        case spv::op_ray_query_get_intersection_object_ray_direction_khr: return "$0.get_$k1_ray_direction()";
        case spv::op_ray_query_get_intersection_object_to_world_khr: return "$0.get_$k1_object_to_world_transform()";
        case spv::op_ray_query_get_intersection_world_to_object_khr: return "$0.get_$k1_world_to_object_transform()";
        case spv::op_f_dot2_mix_acc32_valve: return "(dot(float2($0), float2($1)) + $2)";
        default: return intel_spelling_of(opcode);
        }
    }

    static spelling intel_spelling_of(u32 opcode) {
        const auto on = [](sign kind, spelling form) { return form.on(kind); };
        switch (opcode) {
        case spv::op_u_count_leading_zeros_intel: return on(sign::uint, "clz($0)");
        case spv::op_u_count_trailing_zeros_intel: return on(sign::uint, "ctz($0)");
        case spv::op_abs_i_sub_intel: return spelling("absdiff($0, $1)").on(sign::sint, sign::uint);
        case spv::op_abs_u_sub_intel: return on(sign::uint, "absdiff($0, $1)");
        case spv::op_i_add_sat_intel: return on(sign::sint, "addsat($0, $1)");
        case spv::op_u_add_sat_intel: return on(sign::uint, "addsat($0, $1)");
        case spv::op_i_sub_sat_intel: return on(sign::sint, "subsat($0, $1)");
        case spv::op_u_sub_sat_intel: return on(sign::uint, "subsat($0, $1)");
        case spv::op_i_average_intel: return on(sign::sint, "hadd($0, $1)");
        case spv::op_u_average_intel: return on(sign::uint, "hadd($0, $1)");
        case spv::op_i_average_rounded_intel: return on(sign::sint, "rhadd($0, $1)");
        case spv::op_u_average_rounded_intel: return on(sign::uint, "rhadd($0, $1)");
        case spv::op_i_mul32x16_intel: return on(sign::uint, "($0 * $U(extract_bits($i1, 0u, 16u)))");
        case spv::op_u_mul32x16_intel: return on(sign::uint, "($0 * extract_bits($1, 0u, 16u))");
        default: return {};
        }
    }

    void put_extended(const inst_view& call) {
        arena_vector<u32> words(ir_.home().scratch());
        const std::span<const u32> set = text::instruction_set_of(ir_, call.arg(0), words);
        const u32 number = call.arg(1).index();
        const inst_view plain{call.code, call.type, call.args.subspan(2), call.extras};
        if (spv::string_equals(set, "NonSemantic.DebugPrintf")) return put_log(plain);
        p_.refuse("MSL output lacks instruction ", number, " of ", p_.names.unpack(set));
    }

    /// Metal's vector conversions are OpenCL's, which state the size of a lane: `%v3f` is `%v3hlf`.
    void put_log(const inst_view& call) {
        if (!call.count() || !ir_.is_global(call.arg(0), op::string))
            ir_.home().fail(error_code::invalid_input, "debugPrintf lacks its format");
        p_.require(features::logging);
        const std::string_view format = string_of(ir_.globals.arg(call.arg(0).index(), 0));
        text::text_buffer converted(ir_.home().scratch());
        bool is_conversion = false;
        for (std::size_t at = 0; at < format.size(); ++at) {
            converted << format[at];
            const bool is_flag = text::is_digit(format[at]) || format[at] == '.' || format[at] == 'v';
            is_conversion = format[at] == '%' ? !is_conversion : is_conversion && is_flag;
            if (is_conversion && format[at - (at > 0)] == 'v' && format.substr(at + 1, 1) != "l") converted << "hl";
        }
        out_ << "os_log_default.log(";
        text::put_quoted(out_, converted.view());
        for (const value argument : call.args.subspan(1)) out_ << ", ", p_.put(argument);
        out_ << ')';
    }

    printer& p_;
    ir_module& ir_;
    text::text_buffer& out_;
};

} // namespace shaderkit::msl_text
