#pragma once

#include <shaderkit/targets/msl/printer.hpp>
#include <shaderkit/targets/text/literals.hpp>

namespace shaderkit::msl_text {

/// Prints subgroup operations as SIMD-group functions. Their first operand is the scope.
class subgroup_printer {
public:
    explicit subgroup_printer(printer& output) : p_(output), ir_(output.ir), out_(output.out) {}

    void put(const inst_view& operation, level needed) {
        if (p_.s.stage == spv::execution_model::vertex)
            p_.refuse("Metal lacks SIMD-group functions in vertex functions");
        const bool is_in_quad =
            operation.code == op::subgroup_quad_broadcast || operation.code == op::subgroup_quad_swap;
        if (!is_in_quad) p_.require(features::simd_groups);
        if (operation.code >= op::subgroup_i_add && operation.code <= op::subgroup_logical_xor)
            return put_reduction(operation, needed);
        p_.put_spelled(spelling_of(operation), operation, needed);
    }

private:
    enum group_operation : u32 { reduce, inclusive_scan, exclusive_scan, clustered_reduce };

    /// How a reduction combines two numbers.
    struct combiner {
        std::string_view name, expression;
        sign reads = sign::of_result;
    };

    void need_ballot() { p_.need(p_.s.language.is_ios ? helper::narrow_ballot : helper::wide_ballot); }

    spelling spelling_of(const inst_view& operation) {
        const auto counted = [](spelling form) { return form.on(sign::uint); };
        switch (operation.code) {
        case op::subgroup_elect: return "simd_is_first()";
        case op::subgroup_all: return "simd_all($1)";
        case op::subgroup_any: return "simd_any($1)";
        case op::subgroup_quad_all: return p_.require(features::simd_reductions), "quad_all($0)";
        case op::subgroup_quad_any: return p_.require(features::simd_reductions), "quad_any($0)";
        case op::subgroup_broadcast: return "simd_broadcast($1, ushort($2))";
        case op::subgroup_broadcast_first: return "simd_broadcast_first($1)";
        case op::subgroup_shuffle: return "simd_shuffle($1, ushort($2))";
        case op::subgroup_shuffle_xor: return "simd_shuffle_xor($1, ushort($2))";
        // Metal's own need the same distance in every lane.
        case op::subgroup_shuffle_up: return "simd_shuffle($1, ushort($l0 - $w2))";
        case op::subgroup_shuffle_down: return "simd_shuffle($1, ushort($l0 + $w2))";
        case op::subgroup_quad_broadcast: return "quad_broadcast($1, ushort($2))";
        case op::subgroup_quad_swap: return "quad_shuffle_xor($1, ushort($w2 + 1u))";
        case op::subgroup_rotate:
            return operation.count() < 4 ? "simd_shuffle($1, ushort(($l0 + $w2) % $z0))"
                                         : "simd_shuffle($1, ushort($l0 - $l0 % $w3 + ($l0 + $w2) % $w3))";
        case op::subgroup_ballot: return need_ballot(), counted("sk_ballot($1)");
        case op::subgroup_inverse_ballot: return p_.need(helper::has_lane), "sk_has_lane($u1, $l0)";
        case op::subgroup_ballot_bit_extract: return p_.need(helper::has_lane), "sk_has_lane($u1, $w2)";
        default: break;
        }
        p_.need(helper::lanes_below);
        if (operation.code == op::subgroup_ballot_find_lsb)
            return p_.need(helper::first_lane), "$T(sk_first_lane($u1 & sk_lanes_below($z0)))";
        if (operation.code == op::subgroup_ballot_find_msb)
            return p_.need(helper::last_lane), "$T(sk_last_lane($u1 & sk_lanes_below($z0)))";
        p_.need(helper::sum);
        switch (ir_.literal_word(operation.arg(1))) {
        case reduce: return "$T(sk_sum(popcount($u2 & sk_lanes_below($z0))))";
        case inclusive_scan: return "$T(sk_sum(popcount($u2 & sk_lanes_below($l0 + 1u))))";
        default: return "$T(sk_sum(popcount($u2 & sk_lanes_below($l0))))";
        }
    }

    static combiner combiner_of(op code) {
        switch (code) {
        case op::subgroup_i_add: return {"sum", "total + other", sign::uint};
        case op::subgroup_f_add: return {"sum", "total + other"};
        case op::subgroup_i_mul: return {"product", "total * other", sign::uint};
        case op::subgroup_f_mul: return {"product", "total * other"};
        case op::subgroup_s_min: return {"min", "min(total, other)", sign::sint};
        case op::subgroup_s_max: return {"max", "max(total, other)", sign::sint};
        case op::subgroup_u_min: return {"min", "min(total, other)", sign::uint};
        case op::subgroup_u_max: return {"max", "max(total, other)", sign::uint};
        case op::subgroup_f_min: return {"min", "min(total, other)"};
        case op::subgroup_f_max: return {"max", "max(total, other)"};
        case op::subgroup_bitwise_and:
        case op::subgroup_logical_and: return {"and", "total & other"};
        case op::subgroup_bitwise_or:
        case op::subgroup_logical_or: return {"or", "total | other"};
        default: return {"xor", "total ^ other"};
        }
    }

    value identity_of(op code, type_id type) {
        const u32 width = ir_.info(type).width;
        const u64 sign_bit = u64{1} << (width - 1);
        switch (code) {
        case op::subgroup_i_mul: return ir_.constant(type, 1);
        case op::subgroup_f_mul: return float_constant(ir_, type, 1);
        case op::subgroup_s_min: return ir_.constant(type, sign_bit - 1);
        case op::subgroup_s_max: return ir_.constant(type, sign_bit);
        case op::subgroup_f_min: return ir_.constant(type, text::infinity_bits(width));
        case op::subgroup_f_max: return ir_.constant(type, text::infinity_bits(width) | sign_bit);
        case op::subgroup_u_min:
        case op::subgroup_bitwise_and:
        case op::subgroup_logical_and: return ir_.constant(type, ~u64{0});
        default: return ir_.null(type);
        }
    }

    void put_reduction(const inst_view& operation, level needed) {
        p_.require(features::simd_reductions);
        const combiner combine = combiner_of(operation.code);
        const u32 how = ir_.literal_word(operation.arg(1));
        if (how > clustered_reduce || (how == clustered_reduce && operation.count() < 4))
            p_.refuse("Metal lacks partitioned SIMD-group operations");
        const bool is_quad = how == clustered_reduce && ir_.is_scalar_constant(operation.arg(3)) &&
                             ir_.constant_bits(operation.arg(3)) == 4;
        const bool has_prefix = operation.code <= op::subgroup_f_mul && how != clustered_reduce;
        if (how == reduce || is_quad || has_prefix) {
            constexpr std::string_view families[] = {"simd_", "simd_prefix_inclusive_", "simd_prefix_exclusive_",
                                                     "quad_"};
            return p_.put_spelled(spelling(p_.names.keep(families[how], combine.name, "($2)")).on(combine.reads),
                                  operation, needed);
        }
        need_ballot(), p_.need(helper::has_lane);
        p_.add_helper([&] {
            out_ << helper::fold[0] << combine.name << helper::fold[1] << combine.expression << helper::fold[2];
        });
        constexpr std::string_view ranges[] = {"", "0u, $l0 + 1u)", "0u, $l0)", "$l0 - $l0 % $w3, $w3)"};
        const value args[] = {operation.arg(0), identity_of(operation.code, operation.type), operation.arg(2),
                              operation.args.back()};
        p_.put_spelled(spelling(p_.names.keep("sk_fold_", combine.name, "($2, $1, ", ranges[how])).on(combine.reads),
                       {operation.code, operation.type, args, operation.extras}, needed);
    }

    printer& p_;
    ir_module& ir_;
    text::text_buffer& out_;
};

} // namespace shaderkit::msl_text
