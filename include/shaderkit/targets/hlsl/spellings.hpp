#pragma once

// How HLSL writes the IR's opcodes. text/spelling.hpp explains the patterns; HLSL adds:
//
//     $w0  an operand as a 32-bit uint     $s1  a shift's count, in the type of what is shifted
//     $c1  Candidate or Committed          $p0  the payload that the last operand names
//     $h0  the hit attributes
//
// A matrix is declared transposed, so that indexing it gives SPIR-V's columns. Its products therefore swap operands.

#include <shaderkit/targets/hlsl/helpers.hpp>
#include <shaderkit/targets/text/spelling.hpp>

namespace shaderkit::hlsl_text {

using text::level;
using text::sign;
using text::spelling;

struct operation_row {
    spelling form = {};
    /// What it calls, after what that calls.
    std::string_view helpers[2] = {};
};

struct special_row {
    op code;
    operation_row row;
};

/// For scalar doubles, where `operations` would compute in single precision.
inline constexpr special_row double_operations[] = {
    {op::trunc, {"sk_trunc($0)", {helper::double_trunc}}},
    {op::floor, {"sk_floor($0)", {helper::double_trunc, helper::double_floor}}},
    {op::ceil, {{"-sk_floor(-$0)", level::unary}, {helper::double_trunc, helper::double_floor}}},
    {op::fract, {{"$0 - sk_floor($0)", level::additive}, {helper::double_trunc, helper::double_floor}}},
    {op::round, {"sk_round($0)", {helper::double_trunc, helper::double_round}}},
    {op::round_even, {"sk_round($0)", {helper::double_trunc, helper::double_round}}},
    {op::sqrt, {"sk_sqrt($0)", {helper::double_split_exponent, helper::double_sqrt}}},
    {op::ldexp, {"sk_ldexp($0, int($i1))", {helper::double_load_exponent}}},
    {op::frexp_struct, {"$r.$m0 = sk_frexp($0, $r.$m1)", {helper::double_split_exponent}}},
    {op::modf_struct, {"$r.$m1 = sk_trunc($0), $r.$m0 = $0 - $r.$m1", {helper::double_trunc}}},
    {op::fsign, {"($0 > 0.0L ? 1.0L : $0 < 0.0L ? -1.0L : 0.0L)"}},
    {op::step, {"($1 < $0 ? 0.0L : 1.0L)"}},
    {op::fma, {"fma($0, $1, $2)"}},
};

class operation_table {
public:
    constexpr operation_table() {
        add_integers();
        add_logic();
        add_floats();
        add_functions();
        add_waves();
    }

    constexpr const operation_row& operator[](op code) const {
        return rows_[static_cast<u16>(code) < builtin_op_count ? static_cast<u16>(code) : 0];
    }

private:
    using enum op;

    constexpr void add(op code, spelling form, std::string_view first = {}, std::string_view second = {}) {
        rows_[static_cast<u16>(code)] = {form, {first, second}};
    }
    constexpr void add_pair(op signed_, op unsigned_, spelling form) {
        add(signed_, form.on(sign::sint));
        add(unsigned_, form.on(sign::uint));
    }

    constexpr void add_integers() {
        struct wrapping {
            op code;
            spelling form;
        };
        for (const wrapping& each : std::initializer_list<wrapping>{{ineg, {"-$0", level::unary}},
                                                                    {inot, {"~$0", level::unary}},
                                                                    {iadd, {"$0 + $1", level::additive}},
                                                                    {isub, {"$0 - $1", level::additive}},
                                                                    {imul, {"$0 * $1", level::multiplicative}},
                                                                    {iand, {"$0 & $1", level::bit_and}},
                                                                    {ior, {"$0 | $1", level::bit_or}},
                                                                    {ixor, {"$0 ^ $1", level::bit_xor}},
                                                                    {shl, {"$0 << $s1", level::shift}}})
            add(each.code, each.form.on(sign::of_result));
        add_pair(sshr, ushr, {"$0 >> $s1", level::shift});
        add_pair(sdiv, udiv, {"$0 / $1", level::multiplicative});
        add(umod, spelling("$0 % $1", level::multiplicative).on(sign::uint));
        // HLSL defines % only for operands of one sign.
        add(srem, spelling("$0 - $1 * ($0 / $1)", level::additive).on(sign::sint));
        add(smod, spelling("sk_mod_$I($0, $1)").on(sign::sint), helper::modulo);
        add(iabs, spelling("abs($0)").on(sign::sint));
        add(isign, "$T(sign($i0))");
        add_pair(smin, umin, "min($0, $1)");
        add_pair(smax, umax, "max($0, $1)");
        add_pair(sclamp, uclamp, "clamp($0, $1, $2)");

        add(bitfield_insert, spelling("sk_with_field_$U($0, $1, $w2, $w3)").on(sign::uint), helper::with_field);
        add(ubitfield_extract, spelling("sk_field_$U($0, $w1, $w2)").on(sign::uint), helper::unsigned_field);
        add(sbitfield_extract, spelling("sk_field_$I($0, $w1, $w2)").on(sign::sint), helper::signed_field);
        add(bit_reverse, spelling("reversebits($0)").on(sign::uint));
        add(bit_count, "$T(countbits($u0))");
        add(find_lsb, "$T(firstbitlow($u0))");
        add(find_umsb, "$T(firstbithigh($u0))");
        add(find_smsb, "$T(firstbithigh($U($i0 ^ $i0 >> 31)))");
        add(i_add_carry, "$r.$m0 = sk_add_carry_$U($u0, $u1, $r.$m1)", helper::add_carry);
        add(i_sub_borrow, "$r.$m0 = sk_sub_borrow_$U($u0, $u1, $r.$m1)", helper::sub_borrow);
        add(u_mul_extended, "$r.$m0 = $u0 * $u1, $r.$m1 = sk_high_product_$U($u0, $u1)", helper::high_product);
        add(s_mul_extended, "$r.$m0 = $u0 * $u1, $r.$m1 = sk_high_product_$I($i0, $i1)", helper::high_product,
            helper::signed_high_product);
    }

    constexpr void add_logic() {
        add(lnot, {"!$0", level::unary});
        add(land, {"$0 && $1", level::logical_and});
        add(lor, {"$0 || $1", level::logical_or});
        add(any, "any($0)");
        add(all, "all($0)");
        add(is_nan, "isnan($0)");
        add(is_inf, "isinf($0)");
        for (const op code : {leq, ieq, feq}) add(code, spelling("$0 == $1", level::equality).on(sign::of_first));
        for (const op code : {lne, ine, fune}) add(code, spelling("$0 != $1", level::equality).on(sign::of_first));
        const auto order = [&](op signed_, op unsigned_, op real, op opposite, std::string_view plain,
                               spelling negated) {
            add_pair(signed_, unsigned_, {plain, level::relational});
            add(real, {plain, level::relational});
            add(opposite, negated);
        };
        order(slt, ult, flt, fuge, "$0 < $1", {"!($0 < $1)", level::unary});
        order(sle, ule, fle, fugt, "$0 <= $1", {"!($0 <= $1)", level::unary});
        order(sgt, ugt, fgt, fule, "$0 > $1", {"!($0 > $1)", level::unary});
        order(sge, uge, fge, fult, "$0 >= $1", {"!($0 >= $1)", level::unary});
    }

    constexpr void add_floats() {
        add(fneg, {"-$0", level::unary});
        add(fadd, {"$0 + $1", level::additive});
        add(fsub, {"$0 - $1", level::additive});
        for (const op code : {fmul, scale, matrix_times_scalar}) add(code, {"$0 * $1", level::multiplicative});
        for (const op code : {vector_times_matrix, matrix_times_vector, matrix_times_matrix}) add(code, "mul($1, $0)");
        add(fdiv, {"$0 / $1", level::multiplicative});
        add(frem, {"$0 - $1 * trunc($0 / $1)", level::additive});
        add(fmod, {"$0 - $1 * floor($0 / $1)", level::additive});
        add(fsign, "$T(sign($0))");
        add(ldexp, "$T(sk_ldexp_$F($0, $I($i1)))", helper::load_exponent);
        add(modf_struct, "$r.$m1 = trunc($0), $r.$m0 = $0 - $r.$m1");
        add(frexp_struct, "$r.$m0 = sk_frexp_$F($0, $r.$m1)", helper::split_exponent);
        add(quantize_f16, "sk_quantize_$F($0)", helper::quantize);
        add(asinh, {"$T(sign($0)) * log(abs($0) + sqrt($0 * $0 + 1))", level::multiplicative});
        add(acosh, "log($0 + sqrt($0 * $0 - 1))");
        add(atanh, {"log((1 + $0) / (1 - $0)) / 2", level::multiplicative});
        add(f2u, spelling("$U($0)").on(sign::uint));
        add(f2s, spelling("$I($0)").on(sign::sint));
        for (const op code : {u2f, u2u, f2f}) add(code, "$T($u0)");
        for (const op code : {s2f, s2s}) add(code, "$T($i0)");
        add(pack_half2x16, spelling("sk_pack_half($0)").on(sign::uint), helper::pack_half);
        add(unpack_half2x16, "f16tof32(uint2($u0, $u0 >> 16u))");
        add(pack_double2x32, "asdouble($u0.x, $u0.y)");
        add(unpack_double2x32, spelling("sk_bits($0)").on(sign::uint), helper::double_bits);
    }

    constexpr void add_functions() {
        struct named {
            op code;
            std::string_view text;
        };
        constexpr named calls[] = {
            {fabs, "abs($0)"},
            {floor, "floor($0)"},
            {ceil, "ceil($0)"},
            {trunc, "trunc($0)"},
            {fract, "frac($0)"},
            // Direct3D rounds to even, and its minimum and maximum prefer a number to a NaN.
            {round, "round($0)"},
            {round_even, "round($0)"},
            {fmin, "min($0, $1)"},
            {nmin, "min($0, $1)"},
            {fmax, "max($0, $1)"},
            {nmax, "max($0, $1)"},
            {fclamp, "clamp($0, $1, $2)"},
            {nclamp, "min(max($0, $1), $2)"},
            {fma, "mad($0, $1, $2)"},
            {step, "step($0, $1)"},
            {mix, "lerp($0, $1, $2)"},
            {smoothstep, "smoothstep($0, $1, $2)"},
            {radians, "radians($0)"},
            {degrees, "degrees($0)"},
            {sin, "sin($0)"},
            {cos, "cos($0)"},
            {tan, "tan($0)"},
            {asin, "asin($0)"},
            {acos, "acos($0)"},
            {atan, "atan($0)"},
            {atan2, "atan2($0, $1)"},
            {sinh, "sinh($0)"},
            {cosh, "cosh($0)"},
            {tanh, "tanh($0)"},
            {exp, "exp($0)"},
            {log, "log($0)"},
            {exp2, "exp2($0)"},
            {log2, "log2($0)"},
            {pow, "pow($0, $1)"},
            {sqrt, "sqrt($0)"},
            {rsqrt, "rsqrt($0)"},
            {dot, "dot($0, $1)"},
            {length, "length($0)"},
            {distance, "distance($0, $1)"},
            {cross, "cross($0, $1)"},
            {normalize, "normalize($0)"},
            {face_forward, "faceforward($0, $1, $2)"},
            {reflect, "reflect($0, $1)"},
            {refract, "refract($0, $1, $2)"},
            {transpose, "transpose($0)"},
            {determinant, "determinant($0)"},
            {ddx, "ddx($0)"},
            {ddy, "ddy($0)"},
            {fwidth, "fwidth($0)"},
            {ddx_fine, "ddx_fine($0)"},
            {ddy_fine, "ddy_fine($0)"},
            {fwidth_fine, "(abs(ddx_fine($0)) + abs(ddy_fine($0)))"},
            {ddx_coarse, "ddx_coarse($0)"},
            {ddy_coarse, "ddy_coarse($0)"},
            {fwidth_coarse, "(abs(ddx_coarse($0)) + abs(ddy_coarse($0)))"},
            {demote_to_helper_invocation, "discard"},
            {is_helper_invocation, "IsHelperLane()"},
            {interpolate_at_centroid, "EvaluateAttributeCentroid($0)"},
            {interpolate_at_sample, "EvaluateAttributeAtSample($0, $w1)"},
            {interpolate_at_offset, "EvaluateAttributeSnapped($0, clamp(int2(floor($1 * 16)), -8, 7))"},
            {image_sparse_texels_resident, "CheckAccessFullyMapped($u0)"},
            {set_mesh_outputs, "SetMeshOutputCounts($u0, $u1)"},
            {ignore_intersection, "IgnoreHit()"},
            {terminate_ray, "AcceptHitAndEndSearch()"},
        };
        for (const named& each : calls) add(each.code, each.text);
    }

    /// Their first operand is the scope. wave_calls.hpp has the reductions and scans.
    constexpr void add_waves() {
        add(subgroup_elect, "WaveIsFirstLane()");
        add(subgroup_all, "WaveActiveAllTrue($1)");
        add(subgroup_any, "WaveActiveAnyTrue($1)");
        add(subgroup_all_equal, "all(WaveActiveAllEqual($1))");
        add(subgroup_broadcast, "WaveReadLaneAt($1, $w2)");
        add(subgroup_broadcast_first, "WaveReadLaneFirst($1)");
        add(subgroup_ballot, "WaveActiveBallot($1)");
        add(subgroup_inverse_ballot, "sk_has_lane($1, WaveGetLaneIndex())", helper::has_lane);
        add(subgroup_ballot_bit_extract, "sk_has_lane($1, $w2)", helper::has_lane);
        add(subgroup_ballot_find_lsb, "$T(sk_first_lane($1))", helper::first_lane);
        add(subgroup_ballot_find_msb, "$T(sk_last_lane($1))", helper::lanes_below, helper::last_lane);
        add(subgroup_shuffle, "WaveReadLaneAt($1, $w2)");
        add(subgroup_shuffle_xor, "WaveReadLaneAt($1, WaveGetLaneIndex() ^ $w2)");
        add(subgroup_shuffle_up, "WaveReadLaneAt($1, WaveGetLaneIndex() - $w2)");
        add(subgroup_shuffle_down, "WaveReadLaneAt($1, WaveGetLaneIndex() + $w2)");
        add(subgroup_quad_broadcast, "QuadReadLaneAt($1, $w2)");
    }

    operation_row rows_[builtin_op_count] = {};
};

inline constexpr operation_table operations;

} // namespace shaderkit::hlsl_text
