#pragma once

#include <shaderkit/ir/module.hpp>

namespace cpp_backend {

namespace sk = shaderkit;
using sk::op;
using sk::u32;
using sk::value;

/// a * b + c, wrapping.
inline constexpr op imad = sk::extra_op(0);

/// The traits let the kit number and remove the new opcode; the shapes let it check the types.
struct config : sk::default_config {
    static constexpr bool track_debug = false;
    static constexpr sk::operand_shape integer{sk::scalar_kind::uint};
    static constexpr std::array extra_ops{sk::op_info{
        .name = "imad",
        .traits = sk::trait::pure | sk::trait::speculates | sk::trait::commutes | sk::trait::per_lane,
        .arity = 3,
        .result = integer,
        .args = {integer, integer, integer},
    }};
};

struct spelling {
    op code;
    /// `$0` to `$3` are the operands, and `$t` is the result's type. Every integer is held unsigned; `s` signs it.
    std::string_view pattern;
};

// clang-format off
inline constexpr spelling spellings[] = {
    {imad, "$0 * $1 + $2"},
    {op::copy, "$0"}, {op::select, "$0 ? $1 : $2"}, {op::bitcast, "std::bit_cast<$t>($0)"},
    {op::ineg, "0 - $0"}, {op::iadd, "$0 + $1"}, {op::isub, "$0 - $1"}, {op::imul, "$0 * $1"},
    {op::udiv, "quotient($0, $1)"}, {op::sdiv, "$t(quotient(s($0), s($1)))"},
    {op::umod, "$0 - quotient($0, $1) * $1"}, {op::srem, "$0 - $t(quotient(s($0), s($1))) * $1"},
    {op::iabs, "s($0) < 0 ? 0 - $0 : $0"}, {op::isign, "$t((s($0) > 0) - (s($0) < 0))"},
    {op::umin, "std::min($0, $1)"}, {op::smin, "$t(std::min(s($0), s($1)))"},
    {op::umax, "std::max($0, $1)"}, {op::smax, "$t(std::max(s($0), s($1)))"},
    {op::uclamp, "std::min(std::max($0, $1), $2)"}, {op::sclamp, "$t(std::min(std::max(s($0), s($1)), s($2)))"},
    {op::inot, "~$0"}, {op::iand, "$0 & $1"}, {op::ior, "$0 | $1"}, {op::ixor, "$0 ^ $1"},
    {op::shl, "$0 << $1 % bits<$t>"}, {op::ushr, "$0 >> $1 % bits<$t>"}, {op::sshr, "$t(s($0) >> $1 % bits<$t>)"},
    {op::bit_count, "$t(std::popcount($0))"}, {op::find_lsb, "$0 ? $t(std::countr_zero($0)) : ~$t()"},
    {op::find_umsb, "$t(std::bit_width($0)) - 1"}, {op::find_smsb, "$t(std::bit_width(s($0) < 0 ? ~$0 : $0)) - 1"},
    {op::lnot, "!$0"}, {op::land, "$0 && $1"}, {op::lor, "$0 || $1"}, {op::leq, "$0 == $1"}, {op::lne, "$0 != $1"},
    {op::ieq, "$0 == $1"}, {op::ine, "$0 != $1"},
    {op::ult, "$0 < $1"}, {op::ule, "$0 <= $1"}, {op::ugt, "$0 > $1"}, {op::uge, "$0 >= $1"},
    {op::slt, "s($0) < s($1)"}, {op::sle, "s($0) <= s($1)"}, {op::sgt, "s($0) > s($1)"}, {op::sge, "s($0) >= s($1)"},
    {op::feq, "$0 == $1"}, {op::fne, "$0 < $1 || $0 > $1"}, {op::fueq, "!($0 < $1 || $0 > $1)"}, {op::fune, "$0 != $1"},
    {op::flt, "$0 < $1"}, {op::fle, "$0 <= $1"}, {op::fgt, "$0 > $1"}, {op::fge, "$0 >= $1"},
    {op::fult, "!($0 >= $1)"}, {op::fule, "!($0 > $1)"}, {op::fugt, "!($0 <= $1)"}, {op::fuge, "!($0 < $1)"},
    {op::is_nan, "std::isnan($0)"}, {op::is_inf, "std::isinf($0)"},
    {op::f2u, "whole<$t>($0)"}, {op::f2s, "$t(whole<std::make_signed_t<$t>>($0))"},
    {op::u2f, "$t($0)"}, {op::s2f, "$t(s($0))"}, {op::u2u, "$t($0)"}, {op::s2s, "$t(s($0))"}, {op::f2f, "$t($0)"},
    {op::fneg, "-$0"}, {op::fadd, "$0 + $1"}, {op::fsub, "$0 - $1"}, {op::fmul, "$0 * $1"}, {op::fdiv, "$0 / $1"},
    {op::frem, "$0 - $1 * std::trunc($0 / $1)"}, {op::fabs, "std::fabs($0)"}, {op::fsign, "$t(($0 > 0) - ($0 < 0))"},
    {op::floor, "std::floor($0)"}, {op::ceil, "std::ceil($0)"}, {op::trunc, "std::trunc($0)"},
    {op::fract, "$0 - std::floor($0)"}, {op::round, "std::round($0)"}, {op::round_even, "std::nearbyint($0)"},
    {op::fmin, "std::fmin($0, $1)"}, {op::fmax, "std::fmax($0, $1)"},
    {op::nmin, "std::fmin($0, $1)"}, {op::nmax, "std::fmax($0, $1)"},
    {op::fclamp, "std::fmin(std::fmax($0, $1), $2)"}, {op::nclamp, "std::fmin(std::fmax($0, $1), $2)"},
    {op::step, "$t(!($1 < $0))"}, {op::ldexp, "std::ldexp($0, int(s($1)))"},
    {op::sqrt, "std::sqrt($0)"}, {op::pow, "std::pow($0, $1)"},
    {op::exp, "std::exp($0)"}, {op::exp2, "std::exp2($0)"}, {op::log, "std::log($0)"}, {op::log2, "std::log2($0)"},
    {op::sin, "std::sin($0)"}, {op::cos, "std::cos($0)"}, {op::tan, "std::tan($0)"}, {op::tanh, "std::tanh($0)"},
    {op::asin, "std::asin($0)"}, {op::acos, "std::acos($0)"}, {op::atan, "std::atan($0)"},
    {op::atan2, "std::atan2($0, $1)"},
};
// clang-format on

} // namespace cpp_backend
