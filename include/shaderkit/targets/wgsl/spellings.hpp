#pragma once

// How WGSL writes each operation; text/spelling.hpp has the patterns' notation. Besides that, $p0 is the place that a
// pointer leads to, and $t1 the type of a member of the result.

#include <shaderkit/targets/text/spelling.hpp>

namespace shaderkit::wgsl_text {

using text::level;
using text::sign;
using text::spelling;

struct operation_row {
    spelling form = {};
    /// For scalar operands, where that differs.
    spelling scalar = {};
    /// A function of ours that `form` calls. WGSL has no overloading, so its name has a type in it.
    std::string_view helper = {};
};

class operation_table {
public:
    constexpr operation_table() {
        add_integers();
        add_bits();
        add_logic();
        add_float_comparisons();
        add_conversions();
        add_floats();
        add_functions();
        add_pairs();
        add_atomics();
        add_subgroups();
    }

    constexpr const operation_row& operator[](op code) const {
        return rows_[static_cast<u16>(code) < builtin_op_count ? static_cast<u16>(code) : 0];
    }

private:
    using enum op;

    constexpr operation_row& row(op code) { return rows_[static_cast<u16>(code)]; }
    constexpr void set(op code, spelling form, sign both = sign::kept) {
        row(code).form = both == sign::kept ? form : form.on(both);
    }
    constexpr void set_helper(op code, spelling form, std::string_view definition) {
        row(code) = {form, {}, definition};
    }

    /// WGSL gives these no precedence among themselves or over arithmetic.
    static constexpr spelling bitwise(std::string_view pattern) {
        return spelling(pattern, level::bit_or).between(level::unary);
    }
    static constexpr spelling comparison(std::string_view pattern, sign operands = sign::kept) {
        return spelling(pattern, level::relational).between(level::additive).on(operands, sign::kept);
    }

    constexpr void add_integers() {
        set(ineg, {"-$0", level::unary}, sign::sint);
        set(iadd, {"$0 + $1", level::additive}, sign::of_result);
        set(isub, {"$0 - $1", level::additive}, sign::of_result);
        set(imul, {"$0 * $1", level::multiplicative}, sign::of_result);
        set(udiv, {"$0 / $1", level::multiplicative}, sign::uint);
        set(umod, {"$0 % $1", level::multiplicative}, sign::uint);
        set(sdiv, {"$0 / $1", level::multiplicative}, sign::sint);
        set(srem, {"$0 % $1", level::multiplicative}, sign::sint);
        set_helper(smod, spelling("sk_mod_$I($0, $1)").on(sign::sint),
                   "fn sk_mod_$I(a: $I, b: $I) -> $I {\n"
                   "    let rest = a % b;\n"
                   "    return select(rest, rest + b, (rest != $I()) & ((a ^ b) < $I()));\n}");
        set(iabs, "abs($0)", sign::sint), set(isign, "sign($0)", sign::sint);
        set(umin, "min($0, $1)", sign::uint), set(smin, "min($0, $1)", sign::sint);
        set(umax, "max($0, $1)", sign::uint), set(smax, "max($0, $1)", sign::sint);
        set(uclamp, "clamp($0, $1, $2)", sign::uint), set(sclamp, "clamp($0, $1, $2)", sign::sint);
        set(s_dot, spelling("dot4I8Packed($0, $1)").on(sign::uint, sign::sint));
        set(u_dot, "dot4U8Packed($0, $1)", sign::uint);
    }

    constexpr void add_bits() {
        set(inot, {"~$0", level::unary}, sign::of_result);
        set(iand, bitwise("$0 & $1"), sign::of_result);
        set(ior, bitwise("$0 | $1"), sign::of_result);
        set(ixor, bitwise("$0 ^ $1"), sign::of_result);
        set(shl, bitwise("$0 << $u1"), sign::of_result);
        set(ushr, bitwise("$0 >> $u1"), sign::uint);
        set(sshr, bitwise("$0 >> $u1"), sign::sint);
        set(bitfield_insert, "insertBits($0, $1, $u2, $u3)", sign::of_result);
        set(ubitfield_extract, "extractBits($0, $u1, $u2)", sign::uint);
        set(sbitfield_extract, "extractBits($0, $u1, $u2)", sign::sint);
        set(bit_reverse, "reverseBits($0)", sign::of_result);
        set(bit_count, "countOneBits($0)", sign::of_result);
        set(find_lsb, "firstTrailingBit($0)", sign::of_result);
        set(find_umsb, "firstLeadingBit($0)", sign::uint);
        set(find_smsb, "firstLeadingBit($0)", sign::sint);
    }

    constexpr void add_logic() {
        set(lnot, {"!$0", level::unary});
        row(land) = {bitwise("$0 & $1"), {"$0 && $1", level::logical_and}};
        row(lor) = {bitwise("$0 | $1"), spelling("$0 || $1", level::logical_or).between(level::equality)};
        set(leq, comparison("$0 == $1")), set(lne, comparison("$0 != $1"));
        set(any, "any($0)"), set(all, "all($0)");
        set(select, "select($2, $1, $0)");
        set(ieq, comparison("$0 == $1", sign::of_first)), set(ine, comparison("$0 != $1", sign::of_first));
        set(ult, comparison("$0 < $1", sign::uint)), set(slt, comparison("$0 < $1", sign::sint));
        set(ule, comparison("$0 <= $1", sign::uint)), set(sle, comparison("$0 <= $1", sign::sint));
        set(ugt, comparison("$0 > $1", sign::uint)), set(sgt, comparison("$0 > $1", sign::sint));
        set(uge, comparison("$0 >= $1", sign::uint)), set(sge, comparison("$0 >= $1", sign::sint));
    }

    /// Compilers differ on whether `!=` holds for a NaN, so it is not used. A NaN itself is found by its bits.
    constexpr void add_float_comparisons() {
        set(feq, comparison("$0 == $1")), set(fune, {"!($0 == $1)", level::unary});
        set(flt, comparison("$0 < $1")), set(fuge, {"!($0 < $1)", level::unary});
        set(fle, comparison("$0 <= $1")), set(fugt, {"!($0 <= $1)", level::unary});
        set(fgt, comparison("$0 > $1")), set(fule, {"!($0 > $1)", level::unary});
        set(fge, comparison("$0 >= $1")), set(fult, {"!($0 >= $1)", level::unary});
        set(fne, "(($0 < $1) | ($0 > $1))"), set(fueq, {"!(($0 < $1) | ($0 > $1))", level::unary});
        set_helper(is_nan, "sk_is_nan_$A($0)",
                   "fn sk_is_nan_$A(x: $A) -> $T {\n"
                   "    return (bitcast<$U>($F(x)) & $U(0x7fffffff)) > $U(0x7f800000);\n}");
        set_helper(is_inf, "sk_is_inf_$A($0)",
                   "fn sk_is_inf_$A(x: $A) -> $T {\n"
                   "    return (bitcast<$U>($F(x)) & $U(0x7fffffff)) == $U(0x7f800000);\n}");
    }

    constexpr void add_conversions() {
        set(f2u, spelling("$U($0)").on(sign::kept, sign::uint)),
            set(f2s, spelling("$I($0)").on(sign::kept, sign::sint));
        set(u2f, "$T($u0)"), set(s2f, "$T($i0)"), set(f2f, "$T($0)");
        set(quantize_f16, "quantizeToF16($0)");
        set(pack_snorm4x8, "pack4x8snorm($0)", sign::uint), set(unpack_snorm4x8, "unpack4x8snorm($u0)");
        set(pack_unorm4x8, "pack4x8unorm($0)", sign::uint), set(unpack_unorm4x8, "unpack4x8unorm($u0)");
        set(pack_snorm2x16, "pack2x16snorm($0)", sign::uint), set(unpack_snorm2x16, "unpack2x16snorm($u0)");
        set(pack_unorm2x16, "pack2x16unorm($0)", sign::uint), set(unpack_unorm2x16, "unpack2x16unorm($u0)");
        set(pack_half2x16, "pack2x16float($0)", sign::uint), set(unpack_half2x16, "unpack2x16float($u0)");
    }

    constexpr void add_floats() {
        set(fneg, {"-$0", level::unary});
        set(fadd, {"$0 + $1", level::additive}), set(fsub, {"$0 - $1", level::additive});
        for (const op product :
             {fmul, scale, matrix_times_scalar, vector_times_matrix, matrix_times_vector, matrix_times_matrix})
            set(product, {"$0 * $1", level::multiplicative});
        set(fdiv, {"$0 / $1", level::multiplicative}), set(frem, {"$0 % $1", level::multiplicative});
        set_helper(fmod, "sk_mod_$T($0, $1)",
                   "fn sk_mod_$T(a: $T, b: $T) -> $T {\n    return a - b * floor(a / b);\n}");
        set(fabs, "abs($0)"), set(fsign, "sign($0)"), set(fract, "fract($0)");
        set(floor, "floor($0)"), set(ceil, "ceil($0)"), set(trunc, "trunc($0)");
        set(round, "round($0)"), set(round_even, "round($0)");
        set(fmin, "min($0, $1)"), set(fmax, "max($0, $1)"), set(fclamp, "clamp($0, $1, $2)");
        set_helper(nmin, "sk_min_$T($0, $1)",
                   "fn sk_min_$T(a: $T, b: $T) -> $T {\n"
                   "    return select(select(min(a, b), a, sk_is_nan_$T(b)), b, sk_is_nan_$T(a));\n}");
        set_helper(nmax, "sk_max_$T($0, $1)",
                   "fn sk_max_$T(a: $T, b: $T) -> $T {\n"
                   "    return select(select(max(a, b), a, sk_is_nan_$T(b)), b, sk_is_nan_$T(a));\n}");
        set(nclamp, "sk_min_$T(sk_max_$T($0, $1), $2)");
        set(step, "step($0, $1)"), set(ldexp, "ldexp($0, $i1)"), set(fma, "fma($0, $1, $2)");
        set(mix, "mix($0, $1, $2)"), set(smoothstep, "smoothstep($0, $1, $2)");
        set(transpose, "transpose($0)"), set(determinant, "determinant($0)");
    }

    constexpr void add_functions() {
        set(radians, "radians($0)"), set(degrees, "degrees($0)");
        set(sin, "sin($0)"), set(cos, "cos($0)"), set(tan, "tan($0)");
        set(asin, "asin($0)"), set(acos, "acos($0)"), set(atan, "atan($0)"), set(atan2, "atan2($0, $1)");
        set(sinh, "sinh($0)"), set(cosh, "cosh($0)"), set(tanh, "tanh($0)");
        set(asinh, "asinh($0)"), set(acosh, "acosh($0)"), set(atanh, "atanh($0)");
        set(exp, "exp($0)"), set(log, "log($0)"), set(exp2, "exp2($0)"), set(log2, "log2($0)");
        set(sqrt, "sqrt($0)"), set(rsqrt, "inverseSqrt($0)"), set(pow, "pow($0, $1)");
        set(dot, "dot($0, $1)"), set(length, "length($0)"), set(distance, "distance($0, $1)");
        set(cross, "cross($0, $1)");
        row(normalize) = {"normalize($0)", "sign($0)"};
        row(face_forward) = {"faceForward($0, $1, $2)", "faceForward(vec2($0, 0), vec2($1, 0), vec2($2, 0)).x"};
        row(reflect) = {"reflect($0, $1)", "reflect(vec2($0, 0), vec2($1, 0)).x"};
        row(refract) = {"refract($0, $1, $2)", "refract(vec2($0, 0), vec2($1, 0), $2).x"};
        set(ddx, "dpdx($0)"), set(ddx_fine, "dpdxFine($0)"), set(ddx_coarse, "dpdxCoarse($0)");
        set(ddy, "dpdy($0)"), set(ddy_fine, "dpdyFine($0)"), set(ddy_coarse, "dpdyCoarse($0)");
        set(fwidth, "fwidth($0)"), set(fwidth_fine, "fwidthFine($0)"), set(fwidth_coarse, "fwidthCoarse($0)");
        set(demote_to_helper_invocation, "discard");
    }

    /// Their results are the module's own structs.
    constexpr void add_pairs() {
        set_helper(
            modf_struct, "sk_modf_$T($0)",
            "fn sk_modf_$T(x: $A) -> $T {\n    let parts = modf(x);\n    return $T(parts.fract, parts.whole);\n}");
        set_helper(
            frexp_struct, "sk_frexp_$T($0)",
            "fn sk_frexp_$T(x: $A) -> $T {\n    let parts = frexp(x);\n    return $T(parts.fract, $t1(parts.exp));\n}");
        set_helper(i_add_carry, "sk_add_carry_$T($u0, $u1)",
                   "fn sk_add_carry_$T(a: $U, b: $U) -> $T {\n    return $T($A(a + b), $A(a + b < a));\n}");
        set_helper(i_sub_borrow, "sk_sub_borrow_$T($u0, $u1)",
                   "fn sk_sub_borrow_$T(a: $U, b: $U) -> $T {\n    return $T($A(a - b), $A(a < b));\n}");
        set_helper(
            u_mul_extended, "sk_umul_extended_$T($u0, $u1)",
            "fn sk_umul_extended_$T(a: $U, b: $U) -> $T {\n    return $T($A(a * b), $A(sk_mul_high_$U(a, b)));\n}");
        set_helper(s_mul_extended, "sk_smul_extended_$T($u0, $u1)",
                   "fn sk_smul_extended_$T(a: $U, b: $U) -> $T {\n"
                   "    return $T($A(a * b), $A(sk_mul_high_$U(a, b) - (a >> $U(31)) * b - (b >> $U(31)) * a));\n}");
    }

    constexpr void add_atomics() {
        set(atomic_load, "atomicLoad(&$p0)"), set(atomic_store, "atomicStore(&$p0, $3)");
        set(atomic_exchange, "atomicExchange(&$p0, $3)");
        set(atomic_compare_exchange, "atomicCompareExchangeWeak(&$p0, $5, $4)");
        for (const op add : {atomic_i_add, atomic_i_increment}) set(add, "atomicAdd(&$p0, $3)");
        for (const op subtract : {atomic_i_sub, atomic_i_decrement}) set(subtract, "atomicSub(&$p0, $3)");
        for (const op least : {atomic_s_min, atomic_u_min}) set(least, "atomicMin(&$p0, $3)");
        for (const op most : {atomic_s_max, atomic_u_max}) set(most, "atomicMax(&$p0, $3)");
        set(atomic_and, "atomicAnd(&$p0, $3)"), set(atomic_or, "atomicOr(&$p0, $3)"),
            set(atomic_xor, "atomicXor(&$p0, $3)");
    }

    /// $g1 is the word for a scan, and $q2 a quad's direction.
    constexpr void add_subgroups() {
        set(subgroup_elect, "subgroupElect()"), set(subgroup_ballot, "subgroupBallot($1)", sign::uint);
        set(subgroup_all, "subgroupAll($1)"), set(subgroup_any, "subgroupAny($1)");
        set(subgroup_broadcast_first, "subgroupBroadcastFirst($1)");
        set(subgroup_broadcast, "subgroupShuffle($1, $u2)"), set(subgroup_shuffle, "subgroupShuffle($1, $u2)");
        set(subgroup_shuffle_xor, "subgroupShuffleXor($1, $u2)");
        set(subgroup_shuffle_up, "subgroupShuffleUp($1, $u2)"),
            set(subgroup_shuffle_down, "subgroupShuffleDown($1, $u2)");
        set(subgroup_i_add, "subgroup$g1Add($2)"), set(subgroup_f_add, "subgroup$g1Add($2)");
        set(subgroup_i_mul, "subgroup$g1Mul($2)"), set(subgroup_f_mul, "subgroup$g1Mul($2)");
        set(subgroup_s_min, "subgroupMin($2)", sign::sint), set(subgroup_s_max, "subgroupMax($2)", sign::sint);
        set(subgroup_u_min, "subgroupMin($2)", sign::uint), set(subgroup_u_max, "subgroupMax($2)", sign::uint);
        set(subgroup_f_min, "subgroupMin($2)"), set(subgroup_f_max, "subgroupMax($2)");
        set(subgroup_bitwise_and, "subgroupAnd($2)"), set(subgroup_bitwise_or, "subgroupOr($2)");
        set(subgroup_bitwise_xor, "subgroupXor($2)");
        set(subgroup_quad_broadcast, "quadBroadcast($1, $u2)"), set(subgroup_quad_swap, "quadSwap$q2($1)");
        set_helper(subgroup_ballot_find_lsb, spelling("sk_first_lane($1)").on(sign::uint),
                   "fn sk_first_lane(ballot: vec4u) -> u32 {\n"
                   "    let found = firstTrailingBit(ballot) | vec4u(0, 32, 64, 96);\n"
                   "    return min(min(found.x, found.y), min(found.z, found.w));\n}");
        set_helper(subgroup_ballot_find_msb, spelling("sk_last_lane($1)").on(sign::uint, sign::sint),
                   "fn sk_last_lane(ballot: vec4u) -> i32 {\n"
                   "    let found = vec4i(firstLeadingBit(ballot) | vec4u(0, 32, 64, 96));\n"
                   "    return max(max(found.x, found.y), max(found.z, found.w));\n}");
    }

    operation_row rows_[builtin_op_count] = {};
};

inline constexpr operation_table operations;

inline constexpr std::string_view mul_high_helper =
    "fn sk_mul_high_$U(a: $U, b: $U) -> $U {\n"
    "    let low = $U(0xffff);\n"
    "    let up = $U(16);\n"
    "    let first = (a >> up) * (b & low) + (((a & low) * (b & low)) >> up);\n"
    "    let second = (a & low) * (b >> up) + (first & low);\n"
    "    return (a >> up) * (b >> up) + (first >> up) + (second >> up);\n}";

/// An argument is never a constant expression, which may not be an infinity or a NaN.
inline constexpr std::string_view float_helper =
    "\nfn sk_float(bits: u32) -> f32 {\n    return bitcast<f32>(bits);\n}\n";

/// `workgroupUniformLoad` is the one way to tell the compiler that the workgroup agrees on a value.
inline constexpr std::string_view vote_helper = "\nvar<workgroup> sk_votes: atomic<u32>;\n"
                                                "\nfn sk_any_in_workgroup(vote: bool) -> bool {\n"
                                                "    if (vote) {\n        atomicStore(&sk_votes, 1u);\n    }\n"
                                                "    let votes = workgroupUniformLoad(&sk_votes);\n"
                                                "    atomicStore(&sk_votes, 0u);\n"
                                                "    workgroupBarrier();\n"
                                                "    return votes != 0u;\n}\n";

} // namespace shaderkit::wgsl_text
