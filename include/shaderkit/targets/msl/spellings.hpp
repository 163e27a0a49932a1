#pragma once

// How MSL writes the IR's opcodes. text/spelling.hpp explains the patterns; MSL adds:
//
//     $w0  an operand as a 32-bit uint            $c1  a shift's count, in the type of what is shifted
//     $h0  the name of the operand's type in halves      $s0  the same in 32-bit ints
//     $k1  which intersection a ray query means   $l0  this invocation's lane    $z0  the size of its SIMD-group
//     $e2  a scalar, in the type of the result's lanes

#include <shaderkit/targets/msl/features.hpp>
#include <shaderkit/targets/msl/helpers.hpp>
#include <shaderkit/targets/text/spelling.hpp>

namespace shaderkit::msl_text {

using text::level;
using text::sign;
using text::spelling;

/// Which instructions take a row's other spelling.
enum class variant : u8 { none, scalar_operand, half, narrow_scalar, precise, odd_exponent };

struct operation_row {
    spelling usual = {};
    variant when = variant::none;
    spelling other = {};
    /// For the other spelling if there is one, and else for the usual.
    const std::string_view* helper = nullptr;
    bool tests_special_floats = false;
};

class operation_table {
public:
    constexpr operation_table() {
        add_integers();
        add_bits();
        add_logic();
        add_floats();
        add_functions();
        add_geometry();
    }

    constexpr const operation_row& operator[](op code) const {
        return rows_[static_cast<u16>(code) < builtin_op_count ? static_cast<u16>(code) : 0];
    }

private:
    using enum op;

    constexpr operation_row& row(op code) { return rows_[static_cast<u16>(code)]; }
    constexpr void add(op code, spelling form, const std::string_view* needs = nullptr) {
        row(code) = {.usual = form, .helper = needs};
    }
    constexpr void vary(op code, variant when, spelling form, const std::string_view* needs = nullptr) {
        row(code) = {row(code).usual, when, form, needs};
    }
    constexpr void add_pair(op signed_, op unsigned_, spelling form) {
        add(signed_, form.on(sign::sint));
        add(unsigned_, form.on(sign::uint));
    }

    /// Signed overflow is undefined in Metal, so whatever may wrap is unsigned.
    constexpr void add_integers() {
        add(ineg, spelling("-$0", level::unary).on(sign::uint));
        add(iadd, spelling("$0 + $1", level::additive).on(sign::uint));
        add(isub, spelling("$0 - $1", level::additive).on(sign::uint));
        add(imul, spelling("$0 * $1", level::multiplicative).on(sign::uint));
        vary(imul, variant::narrow_scalar, spelling("uint($0) * uint($1)", level::multiplicative).on(sign::uint));
        add_pair(sdiv, udiv, {"$0 / $1", level::multiplicative});
        add(umod, {"$0 % $1", level::multiplicative});
        add(srem, spelling("$0 - $1 * ($0 / $1)", level::additive).on(sign::sint));
        add(smod, spelling("sk_modulo($0, $1)").on(sign::sint), &helper::modulo);
        add(iabs, spelling("abs($0)").on(sign::sint));
        add(isign, spelling("clamp($0, $A(-1), $A(1))").on(sign::sint));
        add_pair(smin, umin, "min($0, $1)");
        add_pair(smax, umax, "max($0, $1)");
        add_pair(sclamp, uclamp, "clamp($0, $1, $2)");
        add(i_add_carry, "$r.$m0 = $A($u0 + $u1), $r.$m1 = $A($U($r.$m0) < $u0)");
        add(i_sub_borrow, "$r.$m0 = $A($u0 - $u1), $r.$m1 = $A($u0 < $u1)");
        add(u_mul_extended, "$r.$m0 = $A($u0 * $u1), $r.$m1 = $A(mulhi($u0, $u1))");
        add(s_mul_extended, "$r.$m0 = $A($u0 * $u1), $r.$m1 = $A(mulhi($i0, $i1))");
        vary(u_mul_extended, variant::narrow_scalar, "$r.$m0 = $A(uint($0) * uint($1)), $r.$m1 = $A(mulhi($u0, $u1))");
        vary(s_mul_extended, variant::narrow_scalar, "$r.$m0 = $A(uint($0) * uint($1)), $r.$m1 = $A(mulhi($i0, $i1))");
    }

    constexpr void add_bits() {
        // Compilers warn about these beside any other operator, unless there are parentheses.
        const auto bitwise = [](std::string_view text, level binds) {
            return spelling(text, binds).between(level::unary);
        };
        add(inot, spelling("~$0", level::unary).on(sign::of_result));
        add(iand, bitwise("$0 & $1", level::bit_and).on(sign::of_result));
        add(ior, bitwise("$0 | $1", level::bit_or).on(sign::of_result));
        add(ixor, bitwise("$0 ^ $1", level::bit_xor).on(sign::of_result));
        add(shl, bitwise("$0 << $c1", level::shift).on(sign::uint));
        add_pair(sshr, ushr, bitwise("$0 >> $c1", level::shift));
        add(bitfield_insert, "insert_bits($0, $1, $w2, $w3)");
        add_pair(sbitfield_extract, ubitfield_extract, "extract_bits($0, $w1, $w2)");
        add(bit_reverse, "reverse_bits($0)");
        add(bit_count, "$T(popcount($0))");
        add(find_lsb, spelling("select(ctz($0), $A(-1), $0 == $A(0))").on(sign::sint));
        add(find_umsb, spelling("$A($W - 1) - clz($0)", level::additive).on(sign::sint));
        add(find_smsb, spelling("$A($W - 1) - clz($A($0 ^ ($0 >> $A($W - 1))))", level::additive).on(sign::sint));
    }

    constexpr void add_logic() {
        add(lnot, {"!$0", level::unary});
        add(land, {"$0 && $1", level::logical_and});
        add(lor, spelling("$0 || $1", level::logical_or).between(level::equality));
        add(any, "any($0)");
        add(all, "all($0)");
        const auto compare = [](std::string_view text, level binds) {
            return spelling(text, binds).between(level::shift);
        };
        for (const op code : {leq, ieq, feq}) add(code, compare("$0 == $1", level::equality).on(sign::of_first));
        for (const op code : {lne, ine, fune}) add(code, compare("$0 != $1", level::equality).on(sign::of_first));
        const auto order = [&](op signed_, op unsigned_, op real, std::string_view text) {
            add_pair(signed_, unsigned_, compare(text, level::relational));
            add(real, compare(text, level::relational));
        };
        order(slt, ult, flt, "$0 < $1");
        order(sle, ule, fle, "$0 <= $1");
        order(sgt, ugt, fgt, "$0 > $1");
        order(sge, uge, fge, "$0 >= $1");
        add(fult, {"!($0 >= $1)", level::unary});
        add(fule, {"!($0 > $1)", level::unary});
        add(fugt, {"!($0 <= $1)", level::unary});
        add(fuge, {"!($0 < $1)", level::unary});
        add(fne, {"$0 < $1 || $0 > $1", level::logical_or});
        add(fueq, {"!($0 < $1 || $0 > $1)", level::unary});
        add(is_nan, "isnan($0)");
        add(is_inf, "isinf($0)");
        for (const op code : {fult, fule, fugt, fuge, fne, fueq, is_nan, is_inf}) row(code).tests_special_floats = true;
    }

    constexpr void add_floats() {
        add(fneg, {"-$0", level::unary});
        add(fadd, {"$0 + $1", level::additive});
        add(fsub, {"$0 - $1", level::additive});
        for (const op code :
             {fmul, scale, matrix_times_scalar, vector_times_matrix, matrix_times_vector, matrix_times_matrix})
            add(code, {"$0 * $1", level::multiplicative});
        vary(fadd, variant::precise, "sk_add($0, $1)", &helper::precise_add);
        vary(fsub, variant::precise, "sk_subtract($0, $1)", &helper::precise_subtract);
        vary(fmul, variant::precise, "sk_multiply($0, $1)", &helper::precise_multiply);
        vary(scale, variant::precise, "sk_multiply($0, $T($1))", &helper::precise_multiply);
        add(fdiv, {"$0 / $1", level::multiplicative});
        add(fmod, {"$0 - $1 * floor($0 / $1)", level::additive});
        add(ldexp, "ldexp($0, $I($i1))");
        add(modf_struct, "$r.$m0 = modf($0, $r.$m1)");
        add(frexp_struct, "$r.$m0 = frexp($0, $r.$m1)");
        vary(frexp_struct, variant::odd_exponent, "$r.$m0 = sk_frexp<$s0>($0, $r.$m1)", &helper::frexp);
        add(quantize_f16, "sk_quantize<$h0>($0)", &helper::quantize);
        add(f2u, spelling("$U($0)").on(sign::uint));
        add(f2s, spelling("$I($0)").on(sign::sint));
        for (const op code : {u2f, u2u, f2f, convert_u_to_ptr, convert_ptr_to_u}) add(code, "$T($u0)");
        for (const op code : {s2f, s2s}) add(code, "$T($i0)");

        const auto packing = [&](op pack, op unpack, spelling packs, spelling unpacks) {
            add(pack, packs.on(sign::uint));
            add(unpack, unpacks.on(sign::uint));
        };
        packing(pack_snorm4x8, unpack_snorm4x8, "pack_float_to_snorm4x8($0)", "unpack_snorm4x8_to_float($0)");
        packing(pack_unorm4x8, unpack_unorm4x8, "pack_float_to_unorm4x8($0)", "unpack_unorm4x8_to_float($0)");
        packing(pack_snorm2x16, unpack_snorm2x16, "pack_float_to_snorm2x16($0)", "unpack_snorm2x16_to_float($0)");
        packing(pack_unorm2x16, unpack_unorm2x16, "pack_float_to_unorm2x16($0)", "unpack_unorm2x16_to_float($0)");
        packing(pack_half2x16, unpack_half2x16, "as_type<uint>(half2($0))", "float2(as_type<half2>($0))");
    }

    constexpr void add_functions() {
        constexpr std::pair<op, const char*> calls[] = {
            {frem, "fmod($0, $1)"},
            {fabs, "abs($0)"},
            {fsign, "sign($0)"},
            {floor, "floor($0)"},
            {ceil, "ceil($0)"},
            {trunc, "trunc($0)"},
            {fract, "fract($0)"},
            {round, "round($0)"},
            {round_even, "rint($0)"},
            {fmin, "min($0, $1)"},
            {fmax, "max($0, $1)"},
            {fclamp, "clamp($0, $1, $2)"},
            {step, "step($0, $1)"},
            {mix, "mix($0, $1, $2)"},
            {smoothstep, "smoothstep($0, $1, $2)"},
            {fma, "fma($0, $1, $2)"},
            {sqrt, "sqrt($0)"},
            {rsqrt, "rsqrt($0)"},
            {sin, "sin($0)"},
            {cos, "cos($0)"},
            {tan, "tan($0)"},
            {asin, "asin($0)"},
            {acos, "acos($0)"},
            {atan, "atan($0)"},
            {asinh, "asinh($0)"},
            {acosh, "acosh($0)"},
            {atanh, "atanh($0)"},
            {sinh, "sinh($0)"},
            {cosh, "cosh($0)"},
            {pow, "pow($0, $1)"},
            {exp, "exp($0)"},
            {log, "log($0)"},
            {exp2, "exp2($0)"},
            {log2, "log2($0)"},
            {transpose, "transpose($0)"},
            {determinant, "determinant($0)"},
        };
        for (const auto& [code, text] : calls) add(code, text);
        for (const op code : {ddx, ddx_fine, ddx_coarse}) add(code, "dfdx($0)");
        for (const op code : {ddy, ddy_fine, ddy_coarse}) add(code, "dfdy($0)");
        for (const op code : {fwidth, fwidth_fine, fwidth_coarse}) add(code, "fwidth($0)");
        add(radians, {"$0 * $T(0.017453292f)", level::multiplicative});
        add(degrees, {"$0 * $T(57.29578f)", level::multiplicative});

        // The fast forms of these lose NaNs, or make them. Only floats have precise forms.
        const auto exact = [&](op code, spelling floats, spelling halves) {
            add(code, floats), vary(code, variant::half, halves);
        };
        exact(nmin, "precise::min($0, $1)", "$T(precise::min($F($0), $F($1)))");
        exact(nmax, "precise::max($0, $1)", "$T(precise::max($F($0), $F($1)))");
        exact(nclamp, "precise::clamp($0, $1, $2)", "$T(precise::clamp($F($0), $F($1), $F($2)))");
        exact(tanh, "precise::tanh($0)", "$T(precise::tanh($F($0)))");
        exact(atan2, "precise::atan2($0, $1)", "$T(precise::atan2($F($0), $F($1)))");
    }

    /// Metal has these for vectors only.
    constexpr void add_geometry() {
        const auto both = [&](op code, spelling vectors, spelling scalars, const std::string_view* needs = nullptr) {
            add(code, vectors), vary(code, variant::scalar_operand, scalars, needs);
        };
        add(dot, "dot($0, $1)");
        add(cross, "cross($0, $1)");
        both(length, "length($0)", "abs($0)");
        both(distance, "distance($0, $1)", "abs($0 - $1)");
        both(normalize, "normalize($0)", "sign($0)");
        both(face_forward, "faceforward($0, $1, $2)", "($2 * $1 < $T(0.0f) ? $0 : -$0)");
        both(reflect, "reflect($0, $1)", {"$0 - $T(2.0f) * ($1 * $0) * $1", level::additive});
        both(refract, "refract($0, $1, $e2)", "sk_refract($0, $1, $e2)", &helper::refract);
    }

    operation_row rows_[builtin_op_count] = {};
};

inline constexpr operation_table operations;

} // namespace shaderkit::msl_text
