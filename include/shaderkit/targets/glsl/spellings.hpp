#pragma once

// How GLSL writes the IR's opcodes. text/spelling.hpp explains the patterns; GLSL adds:
//
//     $w0  an operand as a 32-bit int     $g0  the word for a group operation     $q0  the word for a quad swap
//     $b0  a constant as a boolean        $p0  the last operand's payload location
//     $v0  the vendor of a group operation     $e0  a pointer into an array, as the array and the index

#include <shaderkit/targets/glsl/features.hpp>
#include <shaderkit/targets/text/spelling.hpp>

namespace shaderkit::glsl_text {

using text::level;
using text::sign;
using text::spelling;

struct operation_row {
    spelling scalar = {};
    /// For vector operands, where that differs.
    spelling vector = {};
    /// Unless polyfills.hpp has a substitute.
    const feature* needs = nullptr;
};

class operation_table {
public:
    constexpr operation_table() {
        add_integers();
        add_logic();
        add_floats();
        add_functions();
        add_stages();
        add_subgroups();
    }

    constexpr const operation_row& operator[](op code) const {
        return rows_[static_cast<u16>(code) < builtin_op_count ? static_cast<u16>(code) : 0];
    }

private:
    using enum op;

    constexpr void add(op code, spelling form, const feature* needs = nullptr) {
        rows_[static_cast<u16>(code)] = {form, {}, needs};
    }
    constexpr void add(op code, spelling scalar, spelling vector) { rows_[static_cast<u16>(code)] = {scalar, vector}; }

    /// The same text for both signednesses.
    constexpr void add_pair(op signed_, op unsigned_, spelling form, spelling vector = {}) {
        add(signed_, form.on(sign::sint), vector.on(sign::sint));
        add(unsigned_, form.on(sign::uint), vector.on(sign::uint));
    }

    constexpr void add_integers() {
        const auto wrapping = [&](op code, std::string_view text, level binds) {
            add(code, spelling(text, binds).on(sign::of_result));
        };
        wrapping(ineg, "-$0", level::unary);
        wrapping(inot, "~$0", level::unary);
        wrapping(iadd, "$0 + $1", level::additive);
        wrapping(isub, "$0 - $1", level::additive);
        wrapping(imul, "$0 * $1", level::multiplicative);
        wrapping(iand, "$0 & $1", level::bit_and);
        wrapping(ior, "$0 | $1", level::bit_or);
        wrapping(ixor, "$0 ^ $1", level::bit_xor);
        wrapping(shl, "$0 << $n1", level::shift);
        add_pair(sshr, ushr, {"$0 >> $n1", level::shift});
        add_pair(sdiv, udiv, {"$0 / $1", level::multiplicative});
        add_pair(smod, umod, {"$0 % $1", level::multiplicative});
        add(srem, spelling("$0 - $1 * ($0 / $1)", level::additive).on(sign::sint));
        add(iabs, spelling("abs($0)").on(sign::sint));
        add(isign, spelling("sign($0)").on(sign::sint));
        add_pair(smin, umin, "min($0, $1)");
        add_pair(smax, umax, "max($0, $1)");
        add_pair(sclamp, uclamp, "clamp($0, $1, $2)");

        const feature* const bits = &features::bit_functions;
        add(bitfield_insert, "bitfieldInsert($0, $1, $w2, $w3)", bits);
        add(ubitfield_extract, spelling("bitfieldExtract($0, $w1, $w2)").on(sign::uint), bits);
        add(sbitfield_extract, spelling("bitfieldExtract($0, $w1, $w2)").on(sign::sint), bits);
        add(bit_reverse, "bitfieldReverse($0)", bits);
        add(bit_count, spelling("bitCount($0)").on(sign::kept, sign::sint), bits);
        add(find_lsb, spelling("findLSB($0)").on(sign::kept, sign::sint), bits);
        add(find_umsb, spelling("findMSB($0)").on(sign::uint, sign::sint), bits);
        add(find_smsb, spelling("findMSB($0)").on(sign::sint), bits);
        add(i_add_carry, "$r.$m0 = uaddCarry($0, $1, $r.$m1)", bits);
        add(i_sub_borrow, "$r.$m0 = usubBorrow($0, $1, $r.$m1)", bits);
        add(u_mul_extended, "umulExtended($0, $1, $r.$m1, $r.$m0)", bits);
        add(s_mul_extended, "imulExtended($0, $1, $r.$m1, $r.$m0)", bits);

        const auto dot_product = [&](op code, spelling packed, spelling lanes) {
            rows_[static_cast<u16>(code)] = {packed, lanes, &features::integer_dot};
        };
        dot_product(s_dot, "$T(dotPacked4x8EXT($i0, $i1))", "$T(dotEXT($i0, $i1))");
        dot_product(u_dot, "$T(dotPacked4x8EXT($u0, $u1))", "$T(dotEXT($u0, $u1))");
        dot_product(su_dot, "$T(dotPacked4x8EXT($i0, $u1))", "$T(dotEXT($i0, $u1))");
        dot_product(s_dot_acc_sat, "$T(dotPacked4x8AccSatEXT($i0, $i1, $i2))", "$T(dotAccSatEXT($i0, $i1, $i2))");
        dot_product(u_dot_acc_sat, "$T(dotPacked4x8AccSatEXT($u0, $u1, $u2))", "$T(dotAccSatEXT($u0, $u1, $u2))");
        dot_product(su_dot_acc_sat, "$T(dotPacked4x8AccSatEXT($i0, $u1, $i2))", "$T(dotAccSatEXT($i0, $u1, $i2))");
    }

    constexpr void add_logic() {
        add(lnot, {"!$0", level::unary}, "not($0)");
        add(land, {"$0 && $1", level::logical_and}, "$T($U($0) & $U($1))");
        add(lor, {"$0 || $1", level::logical_or}, "$T($U($0) | $U($1))");
        add(any, "any($0)");
        add(all, "all($0)");
        add(is_nan, "isnan($0)");
        add(is_inf, "isinf($0)");
        for (const op code : {leq, ieq, feq})
            add(code, spelling("$0 == $1", level::equality).on(sign::of_first),
                spelling("equal($0, $1)").on(sign::of_first));
        for (const op code : {lne, ine, fune})
            add(code, spelling("$0 != $1", level::equality).on(sign::of_first),
                spelling("notEqual($0, $1)").on(sign::of_first));
        const auto order = [&](op signed_, op unsigned_, op real, std::string_view scalar, spelling vector) {
            add_pair(signed_, unsigned_, {scalar, level::relational}, vector);
            add(real, {scalar, level::relational}, vector);
        };
        order(slt, ult, flt, "$0 < $1", "lessThan($0, $1)");
        order(sle, ule, fle, "$0 <= $1", "lessThanEqual($0, $1)");
        order(sgt, ugt, fgt, "$0 > $1", "greaterThan($0, $1)");
        order(sge, uge, fge, "$0 >= $1", "greaterThanEqual($0, $1)");
        add(fult, {"!($0 >= $1)", level::unary}, "not(greaterThanEqual($0, $1))");
        add(fule, {"!($0 > $1)", level::unary}, "not(greaterThan($0, $1))");
        add(fugt, {"!($0 <= $1)", level::unary}, "not(lessThanEqual($0, $1))");
        add(fuge, {"!($0 < $1)", level::unary}, "not(lessThan($0, $1))");
        add(fne, {"$0 < $1 || $0 > $1", level::logical_or}, "notEqual(lessThan($0, $1), greaterThan($0, $1))");
        add(fueq, {"!($0 < $1 || $0 > $1)", level::unary}, "equal(lessThan($0, $1), greaterThan($0, $1))");
    }

    constexpr void add_floats() {
        add(fneg, {"-$0", level::unary});
        add(fadd, {"$0 + $1", level::additive});
        add(fsub, {"$0 - $1", level::additive});
        for (const op code :
             {fmul, scale, matrix_times_scalar, vector_times_matrix, matrix_times_vector, matrix_times_matrix})
            add(code, {"$0 * $1", level::multiplicative});
        add(fdiv, {"$0 / $1", level::multiplicative});
        add(frem, {"$0 - $1 * trunc($0 / $1)", level::additive});
        add(fma, "fma($0, $1, $2)", &features::fma);
        add(ldexp, "ldexp($0, $w1)", &features::bit_functions);
        add(modf_struct, "$r.$m0 = modf($0, $r.$m1)");
        add(frexp_struct, "$r.$m0 = frexp($0, $r.$m1)", &features::bit_functions);
        add(f2u, spelling("$U($0)").on(sign::uint));
        add(f2s, spelling("$I($0)").on(sign::sint));
        for (const op code : {u2f, u2u}) add(code, "$T($u0)");
        for (const op code : {s2f, s2s}) add(code, "$T($i0)");
        for (const op code : {f2f, convert_u_to_ptr, convert_u_to_acceleration_structure}) add(code, "$T($u0)");

        const auto packing = [&](op pack, op unpack, spelling packs, spelling unpacks, const feature& needs) {
            add(pack, packs.on(sign::uint), &needs);
            add(unpack, unpacks.on(sign::uint), &needs);
        };
        packing(pack_snorm4x8, unpack_snorm4x8, "packSnorm4x8($0)", "unpackSnorm4x8($0)", features::bit_functions);
        packing(pack_unorm4x8, unpack_unorm4x8, "packUnorm4x8($0)", "unpackUnorm4x8($0)", features::bit_functions);
        packing(pack_snorm2x16, unpack_snorm2x16, "packSnorm2x16($0)", "unpackSnorm2x16($0)", features::pack_signed16);
        packing(pack_unorm2x16, unpack_unorm2x16, "packUnorm2x16($0)", "unpackUnorm2x16($0)", features::pack_unorm16);
        packing(pack_half2x16, unpack_half2x16, "packHalf2x16($0)", "unpackHalf2x16($0)", features::pack_signed16);
        packing(pack_double2x32, unpack_double2x32, "packDouble2x32($0)", "unpackDouble2x32($0)", features::float64);
    }

    constexpr void add_functions() {
        struct named {
            op code;
            std::string_view text;
        };
        constexpr named calls[] = {
            {fmod, "mod($0, $1)"},
            {fabs, "abs($0)"},
            {fsign, "sign($0)"},
            {floor, "floor($0)"},
            {ceil, "ceil($0)"},
            {trunc, "trunc($0)"},
            {fract, "fract($0)"},
            {round, "round($0)"},
            {round_even, "roundEven($0)"},
            {fmin, "min($0, $1)"},
            {fmax, "max($0, $1)"},
            {fclamp, "clamp($0, $1, $2)"},
            {step, "step($0, $1)"},
            {mix, "mix($0, $1, $2)"},
            {smoothstep, "smoothstep($0, $1, $2)"},
            {radians, "radians($0)"},
            {degrees, "degrees($0)"},
            {sin, "sin($0)"},
            {cos, "cos($0)"},
            {tan, "tan($0)"},
            {asin, "asin($0)"},
            {acos, "acos($0)"},
            {atan, "atan($0)"},
            {sinh, "sinh($0)"},
            {cosh, "cosh($0)"},
            {tanh, "tanh($0)"},
            {asinh, "asinh($0)"},
            {acosh, "acosh($0)"},
            {atanh, "atanh($0)"},
            {exp, "exp($0)"},
            {log, "log($0)"},
            {exp2, "exp2($0)"},
            {log2, "log2($0)"},
            {sqrt, "sqrt($0)"},
            {rsqrt, "inversesqrt($0)"},
            {atan2, "atan($0, $1)"},
            {pow, "pow($0, $1)"},
            {dot, "dot($0, $1)"},
            {length, "length($0)"},
            {distance, "distance($0, $1)"},
            {cross, "cross($0, $1)"},
            {normalize, "normalize($0)"},
            {face_forward, "faceforward($0, $1, $2)"},
            {reflect, "reflect($0, $1)"},
            {refract, "refract($0, $1, $2)"},
            {transpose, "transpose($0)"},
            {outer_product, "outerProduct($0, $1)"},
            {determinant, "determinant($0)"},
            {matrix_inverse, "inverse($0)"},
            {ddx, "dFdx($0)"},
            {ddy, "dFdy($0)"},
            {fwidth, "fwidth($0)"},
        };
        for (const named& each : calls) add(each.code, each.text);
        constexpr named controlled[] = {
            {ddx_fine, "dFdxFine($0)"},     {ddy_fine, "dFdyFine($0)"},     {fwidth_fine, "fwidthFine($0)"},
            {ddx_coarse, "dFdxCoarse($0)"}, {ddy_coarse, "dFdyCoarse($0)"}, {fwidth_coarse, "fwidthCoarse($0)"},
        };
        for (const named& each : controlled) add(each.code, each.text, &features::derivative_control);
    }

    constexpr void add_stages() {
        add(kill, "discard");
        add(terminate_invocation, "discard");
        add(demote_to_helper_invocation, "demote", &features::demote);
        add(is_helper_invocation, "helperInvocationEXT()", &features::demote);
        add(interpolate_at_centroid, "interpolateAtCentroid($0)", &features::interpolation);
        add(interpolate_at_sample, "interpolateAtSample($0, $w1)", &features::interpolation);
        add(interpolate_at_offset, "interpolateAtOffset($0, $1)", &features::interpolation);
        add(image_sparse_texels_resident, "sparseTexelsResidentARB($i0)", &features::sparse);
        add(emit_vertex, "EmitVertex()");
        add(end_primitive, "EndPrimitive()");
        add(emit_stream_vertex, "EmitStreamVertex($i0)", &features::streams);
        add(end_stream_primitive, "EndStreamPrimitive($i0)", &features::streams);
        add(set_mesh_outputs, "SetMeshOutputsEXT($u0, $u1)");
        add(emit_mesh_tasks, "EmitMeshTasksEXT($u0, $u1, $u2)");
        add(ignore_intersection, "ignoreIntersectionEXT");
        add(terminate_ray, "terminateRayEXT");
        add(cooperative_matrix_load, "coopMatLoad($r, $e0, $u2, $i1)");
    }

    /// Their first operand is the scope.
    constexpr void add_subgroups() {
        add(subgroup_elect, "subgroupElect()", &features::subgroups);
        add(subgroup_all, "subgroupAll($1)", &features::vote);
        add(subgroup_any, "subgroupAny($1)", &features::vote);
        add(subgroup_all_equal, "subgroupAllEqual($1)", &features::vote);
        add(subgroup_broadcast, "subgroupBroadcast($1, $u2)", &features::ballot);
        add(subgroup_broadcast_first, "subgroupBroadcastFirst($1)", &features::ballot);
        add(subgroup_ballot, "subgroupBallot($1)", &features::ballot);
        add(subgroup_inverse_ballot, "subgroupInverseBallot($1)", &features::ballot);
        add(subgroup_ballot_bit_extract, "subgroupBallotBitExtract($1, $u2)", &features::ballot);
        add(subgroup_ballot_bit_count, spelling("subgroupBallot$g1BitCount($2)").on(sign::uint), &features::ballot);
        add(subgroup_ballot_find_lsb, spelling("subgroupBallotFindLSB($1)").on(sign::uint), &features::ballot);
        add(subgroup_ballot_find_msb, spelling("subgroupBallotFindMSB($1)").on(sign::uint), &features::ballot);
        add(subgroup_shuffle, "subgroupShuffle($1, $u2)", &features::shuffle);
        add(subgroup_shuffle_xor, "subgroupShuffleXor($1, $u2)", &features::shuffle);
        add(subgroup_shuffle_up, "subgroupShuffleUp($1, $u2)", &features::relative_shuffle);
        add(subgroup_shuffle_down, "subgroupShuffleDown($1, $u2)", &features::relative_shuffle);
        add(subgroup_quad_broadcast, "subgroupQuadBroadcast($1, $u2)", &features::quads);
        add(subgroup_quad_swap, "subgroupQuadSwap$q2($1)", &features::quads);
        add(subgroup_rotate, "subgroupRotate($1, $u2)", &features::rotate);
        add(subgroup_quad_all, "subgroupQuadAll($0)", &features::quad_control);
        add(subgroup_quad_any, "subgroupQuadAny($0)", &features::quad_control);
        const auto reduction = [&](std::initializer_list<op> codes, spelling form) {
            for (const op code : codes) {
                const bool is_signed = code == subgroup_s_min || code == subgroup_s_max;
                const bool is_unsigned = code == subgroup_u_min || code == subgroup_u_max;
                add(code,
                    form.on(is_signed     ? sign::sint
                            : is_unsigned ? sign::uint
                                          : sign::of_result),
                    &features::reductions);
            }
        };
        reduction({subgroup_i_add, subgroup_f_add}, "subgroup$g1Add$v1($2$*)");
        reduction({subgroup_i_mul, subgroup_f_mul}, "subgroup$g1Mul$v1($2$*)");
        reduction({subgroup_s_min, subgroup_u_min, subgroup_f_min}, "subgroup$g1Min$v1($2$*)");
        reduction({subgroup_s_max, subgroup_u_max, subgroup_f_max}, "subgroup$g1Max$v1($2$*)");
        reduction({subgroup_bitwise_and, subgroup_logical_and}, "subgroup$g1And$v1($2$*)");
        reduction({subgroup_bitwise_or, subgroup_logical_or}, "subgroup$g1Or$v1($2$*)");
        reduction({subgroup_bitwise_xor, subgroup_logical_xor}, "subgroup$g1Xor$v1($2$*)");
    }

    operation_row rows_[builtin_op_count] = {};
};

inline constexpr operation_table operations;

} // namespace shaderkit::glsl_text
