// Written by src/codegen/generate.py: edit the tables there.
// clang-format off
#pragma once

#include <shaderkit/opt/rule_model.hpp>

namespace shaderkit::rule_table {

using R = rule_role;
using K = scalar_kind;

inline constexpr rule_step steps[] = {
    // form_mix: fadd(once(fmul(x, fsub(1.0, z))), once(fmul(y, z))) -> mix(x, y, z)
    {R::instruction, K::real, 0, 0, 2, {1, 6}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {4, 5}, op::fsub, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 15360}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {7, 5}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 3, {2, 7, 5}, op::mix, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {6}, {}, 0},
    // form_mix_from_difference: fadd(once(fmul(once(fsub(y, x)), z)), x) -> mix(x, y, z)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 2, {2, 5}, op::fmul, 0}, {R::instruction, K::real, 0, 0, 2, {3, 4}, op::fsub, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 3, {4, 3, 5}, op::mix, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {2}, {}, 0},
    // fuse_fma: fadd(once(fmul(x, y)), z) -> fma(x, y, z)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 3, {2, 3, 4}, op::fma, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // form_saturate_from_fmin: fmin(fmax(x, 0.0), 1.0) -> fclamp(x, 0.0, 1.0)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fmin, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmax, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 15360}, {R::literal, K::real, 2, 2, 0, {}, {}, 0}, {R::literal, K::real, 2, 2, 0, {}, {}, 15360}, {R::build, K::real, 0, 0, 3, {2, 5, 6}, op::fclamp, 0},
    // form_saturate_from_fmax: fmax(fmin(x, 1.0), 0.0) -> fclamp(x, 0.0, 1.0)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fmax, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmin, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 15360}, {R::literal, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 2, 2, 0, {}, {}, 0}, {R::literal, K::real, 2, 2, 0, {}, {}, 15360}, {R::build, K::real, 0, 0, 3, {2, 5, 6}, op::fclamp, 0},
    // form_saturate_from_nmin: nmin(nmax(x, 0.0), 1.0) -> nclamp(x, 0.0, 1.0)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::nmin, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::nmax, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 15360}, {R::literal, K::real, 2, 2, 0, {}, {}, 0}, {R::literal, K::real, 2, 2, 0, {}, {}, 15360}, {R::build, K::real, 0, 0, 3, {2, 5, 6}, op::nclamp, 0},
    // form_saturate_from_nmax: nmax(nmin(x, 1.0), 0.0) -> nclamp(x, 0.0, 1.0)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::nmax, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::nmin, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 15360}, {R::literal, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 2, 2, 0, {}, {}, 0}, {R::literal, K::real, 2, 2, 0, {}, {}, 15360}, {R::build, K::real, 0, 0, 3, {2, 5, 6}, op::nclamp, 0},
    // form_pow: exp2(once(fmul(log2(x), y))) -> pow(x, y)
    {R::instruction, K::real, 0, 0, 1, {1}, op::exp2, 0}, {R::instruction, K::real, 0, 0, 2, {2, 4}, op::fmul, 0}, {R::instruction, K::real, 0, 0, 1, {3}, op::log2, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {3, 4}, op::pow, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // form_sqrt_from_reciprocal: fdiv(1.0, rsqrt(x)) -> sqrt(x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fdiv, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 15360}, {R::instruction, K::real, 0, 0, 1, {3}, op::rsqrt, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 1, {3}, op::sqrt, 0},
    // form_sqrt_from_product: fmul(rsqrt(x), x) -> sqrt(x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fmul, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::rsqrt, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 1, {2}, op::sqrt, 0},
    // form_fmod: fsub(x, once(fmul(y, floor(fdiv(x, y))))) -> fmod(x, y)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fsub, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {3, 4}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 1, {5}, op::floor, 0}, {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fdiv, 0}, {R::build, K::real, 0, 0, 2, {1, 3}, op::fmod, 0}, {R::has_single_use, K::none, 255, 255, 1, {2}, {}, 0},
    // form_frem: fsub(x, once(fmul(y, trunc(fdiv(x, y))))) -> frem(x, y)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fsub, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {3, 4}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 1, {5}, op::trunc, 0}, {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fdiv, 0}, {R::build, K::real, 0, 0, 2, {1, 3}, op::frem, 0}, {R::has_single_use, K::none, 255, 255, 1, {2}, {}, 0},
    // form_umod: isub(x, once(imul(udiv(x, y), y))) -> umod(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::isub, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {3, 4}, op::imul, 0}, {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::udiv, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {1, 4}, op::umod, 0}, {R::has_single_use, K::none, 255, 255, 1, {2}, {}, 0}, {R::same_scalar, K::none, 255, 255, 2, {1, 0}, {}, 0}, {R::same_scalar, K::none, 255, 255, 2, {4, 0}, {}, 0}, {R::is_unsigned, K::none, 255, 255, 1, {0}, {}, 0},
    // form_srem: isub(x, once(imul(sdiv(x, y), y))) -> srem(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::isub, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {3, 4}, op::imul, 0}, {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::sdiv, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {1, 4}, op::srem, 0}, {R::has_single_use, K::none, 255, 255, 1, {2}, {}, 0},
    // form_ubitfield_extract: iand(once(ushr(x, j)), k) -> ubitfield_extract(x, j, iadd(bit_count(k), 0(k)))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ushr, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 4, 255, 0, {}, {}, 1}, {R::compute, K::uint, 0, 255, 2, {4, 5}, op::iadd, 0}, {R::literal, K::uint, 0, 255, 0, {}, {}, 65535}, {R::compute, K::uint, 4, 255, 2, {7, 3}, op::ushr, 0}, {R::compute, K::boolean, 255, 255, 2, {4, 8}, op::ule, 0}, {R::compute, K::uint, 0, 255, 1, {4}, op::bit_count, 0}, {R::literal, K::uint, 0, 255, 0, {}, {}, 0}, {R::compute, K::uint, 2, 255, 2, {10, 11}, op::iadd, 0}, {R::build, K::uint, 0, 255, 3, {2, 3, 12}, op::ubitfield_extract, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_width, K::none, 255, 255, 1, {0}, {}, 32}, {R::has_lanes, K::none, 255, 255, 1, {0}, {}, 1}, {R::same_scalar, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::is_power_of_two, K::none, 255, 255, 1, {6}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {9}, {}, 0},
    // form_sbitfield_extract: sshr(once(shl(x, j)), k) -> sbitfield_extract(x, isub(k, j), isub(width(x), k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::sshr, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::shl, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 4, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 255, 2, {3, 4}, op::ule, 0}, {R::width, K::uint, 4, 255, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 255, 2, {4, 6}, op::ult, 0}, {R::compute, K::uint, 3, 255, 2, {4, 3}, op::isub, 0}, {R::width, K::uint, 4, 255, 1, {2}, {}, 0}, {R::compute, K::uint, 3, 255, 2, {9, 4}, op::isub, 0}, {R::build, K::uint, 0, 255, 3, {2, 8, 10}, op::sbitfield_extract, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_width, K::none, 255, 255, 1, {0}, {}, 32}, {R::same_width, K::none, 255, 255, 2, {4, 3}, {}, 0}, {R::has_lanes, K::none, 255, 255, 1, {0}, {}, 1}, {R::same_scalar, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // form_bitfield_insert: ior(once(iand(x, m)), once(iand(once(shl(y, j)), k))) -> bitfield_insert(x, y, j, iadd(bit_count(k), 0(k)))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::ior, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {5, 8}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {6, 7}, op::shl, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 7, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 3, 255, 1, {8}, op::inot, 0}, {R::compute, K::boolean, 255, 255, 2, {3, 9}, op::ieq, 0}, {R::compute, K::uint, 0, 255, 2, {8, 7}, op::ushr, 0}, {R::compute, K::uint, 8, 255, 2, {11, 7}, op::shl, 0}, {R::compute, K::boolean, 255, 255, 2, {12, 8}, op::ieq, 0}, {R::compute, K::uint, 0, 255, 2, {8, 7}, op::ushr, 0}, {R::literal, K::uint, 0, 255, 0, {}, {}, 1}, {R::compute, K::uint, 0, 255, 2, {14, 15}, op::iadd, 0}, {R::compute, K::uint, 0, 255, 1, {8}, op::bit_count, 0}, {R::literal, K::uint, 0, 255, 0, {}, {}, 0}, {R::compute, K::uint, 2, 255, 2, {17, 18}, op::iadd, 0}, {R::build, K::uint, 0, 255, 4, {2, 6, 7, 19}, op::bitfield_insert, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {4}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {5}, {}, 0}, {R::has_width, K::none, 255, 255, 1, {0}, {}, 32}, {R::has_lanes, K::none, 255, 255, 1, {0}, {}, 1}, {R::same_scalar, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::same_scalar, K::none, 255, 255, 2, {6, 0}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {10}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {13}, {}, 0}, {R::is_power_of_two, K::none, 255, 255, 1, {16}, {}, 0},
    // iadd_zero: iadd(x, 0) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::iadd, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // ior_zero: ior(x, 0) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::ior, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // ixor_zero: ixor(x, 0) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::ixor, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // shl_zero: shl(x, 0) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::shl, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 2, 0, 0, {}, {}, 0},
    // ushr_zero: ushr(x, 0) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::ushr, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 2, 0, 0, {}, {}, 0},
    // sshr_zero: sshr(x, 0) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::sshr, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 2, 0, 0, {}, {}, 0},
    // umax_zero: umax(x, 0) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::umax, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // imul_zero: imul(x, 0) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::imul, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // iand_zero: iand(x, 0) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // umin_zero: umin(x, 0) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::umin, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // shl_of_zero: shl(0, x) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::shl, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // ushr_of_zero: ushr(0, x) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::ushr, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // sshr_of_zero: sshr(0, x) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::sshr, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // udiv_of_zero: udiv(0, x) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::udiv, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // sdiv_of_zero: sdiv(0, x) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::sdiv, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // umod_of_zero: umod(0, x) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::umod, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // srem_of_zero: srem(0, x) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::srem, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // smod_of_zero: smod(0, x) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::smod, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // imul_one: imul(x, 1) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::imul, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 1},
    // udiv_one: udiv(x, 1) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::udiv, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 1},
    // sdiv_one: sdiv(x, 1) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::sdiv, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 1},
    // umod_one: umod(x, 1) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::umod, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 1}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // srem_one: srem(x, 1) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::srem, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 1}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // smod_one: smod(x, 1) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::smod, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 1}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // imul_minus_one: imul(x, -1) -> ineg(x)
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::imul, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::build, K::uint, 0, 0, 1, {1}, op::ineg, 0},
    // sdiv_minus_one: sdiv(x, -1) -> ineg(x)
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::sdiv, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::build, K::uint, 0, 0, 1, {1}, op::ineg, 0},
    // iand_all_ones: iand(x, -1) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535},
    // ior_all_ones: ior(x, -1) -> -1
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::ior, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535},
    // ixor_all_ones: ixor(x, -1) -> inot(x)
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::ixor, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::build, K::uint, 0, 0, 1, {1}, op::inot, 0},
    // isub_from_zero: isub(0, x) -> ineg(x)
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::isub, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 1, {2}, op::ineg, 0},
    // isub_self: isub(x, x) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 1}, op::isub, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // ixor_self: ixor(x, x) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 1}, op::ixor, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // isub_constant: isub(x, k) -> iadd(x, ineg(k))
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::isub, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 1, 1, 1, {2}, op::ineg, 0}, {R::build, K::uint, 0, 0, 2, {1, 3}, op::iadd, 0},
    // ineg_twice: ineg(ineg(x)) -> x
    {R::instruction, K::uint, 0, 0, 1, {1}, op::ineg, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::ineg, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // ineg_difference: ineg(isub(x, y)) -> isub(y, x)
    {R::instruction, K::uint, 0, 0, 1, {1}, op::ineg, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::isub, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {3, 2}, op::isub, 0},
    // ineg_sum: ineg(iadd(x, k)) -> isub(ineg(k), x)
    {R::instruction, K::uint, 0, 0, 1, {1}, op::ineg, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iadd, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 1, {3}, op::ineg, 0}, {R::build, K::uint, 0, 0, 2, {4, 2}, op::isub, 0},
    // ineg_product: ineg(imul(x, k)) -> imul(x, ineg(k))
    {R::instruction, K::uint, 0, 0, 1, {1}, op::ineg, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::imul, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 1, {3}, op::ineg, 0}, {R::build, K::uint, 0, 0, 2, {2, 4}, op::imul, 0},
    // iadd_negated: iadd(ineg(x), y) -> isub(y, x)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::iadd, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::ineg, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {3, 2}, op::isub, 0},
    // isub_negated: isub(x, ineg(y)) -> iadd(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::isub, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 1, {3}, op::ineg, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {1, 3}, op::iadd, 0},
    // imul_negated_by_constant: imul(ineg(x), k) -> imul(x, ineg(k))
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::imul, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::ineg, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 1, {3}, op::ineg, 0}, {R::build, K::uint, 0, 0, 2, {2, 4}, op::imul, 0},
    // imul_both_negated: imul(ineg(x), ineg(y)) -> imul(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::imul, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::ineg, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 1, {4}, op::ineg, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 4}, op::imul, 0},
    // iabs_twice: iabs(iabs(x)) -> iabs(x)
    {R::instruction, K::uint, 0, 0, 1, {1}, op::iabs, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::iabs, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // iabs_negated: iabs(ineg(x)) -> iabs(x)
    {R::instruction, K::uint, 0, 0, 1, {1}, op::iabs, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::ineg, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 1, {2}, op::iabs, 0},
    // undo_iadd: isub(iadd(x, y), y) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::isub, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iadd, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // undo_isub: iadd(isub(x, y), y) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::iadd, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::isub, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // isub_own_sum: isub(x, iadd(x, y)) -> ineg(y)
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::isub, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::iadd, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 1, {3}, op::ineg, 0},
    // isub_own_difference: isub(x, isub(x, y)) -> y
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::isub, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::isub, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // isub_minuend: isub(isub(x, y), x) -> ineg(y)
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::isub, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::isub, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 1, {3}, op::ineg, 0},
    // isub_common_term: isub(iadd(x, y), iadd(x, z)) -> isub(y, z)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::isub, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iadd, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 5}, op::iadd, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {3, 5}, op::isub, 0},
    // iadd_constants: iadd(iadd(x, j), k) -> iadd(x, iadd(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iadd, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iadd, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {3, 4}, op::iadd, 0}, {R::build, K::uint, 0, 0, 2, {2, 5}, op::iadd, 0},
    // imul_constants: imul(imul(x, j), k) -> imul(x, imul(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::imul, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::imul, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {3, 4}, op::imul, 0}, {R::build, K::uint, 0, 0, 2, {2, 5}, op::imul, 0},
    // iand_constants: iand(iand(x, j), k) -> iand(x, iand(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {3, 4}, op::iand, 0}, {R::build, K::uint, 0, 0, 2, {2, 5}, op::iand, 0},
    // ior_constants: ior(ior(x, j), k) -> ior(x, ior(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::ior, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ior, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {3, 4}, op::ior, 0}, {R::build, K::uint, 0, 0, 2, {2, 5}, op::ior, 0},
    // ixor_constants: ixor(ixor(x, j), k) -> ixor(x, ixor(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::ixor, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ixor, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {3, 4}, op::ixor, 0}, {R::build, K::uint, 0, 0, 2, {2, 5}, op::ixor, 0},
    // umin_constants: umin(umin(x, j), k) -> umin(x, umin(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::umin, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::umin, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {3, 4}, op::umin, 0}, {R::build, K::uint, 0, 0, 2, {2, 5}, op::umin, 0},
    // umax_constants: umax(umax(x, j), k) -> umax(x, umax(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::umax, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::umax, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {3, 4}, op::umax, 0}, {R::build, K::uint, 0, 0, 2, {2, 5}, op::umax, 0},
    // smin_constants: smin(smin(x, j), k) -> smin(x, smin(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::smin, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::smin, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {3, 4}, op::smin, 0}, {R::build, K::uint, 0, 0, 2, {2, 5}, op::smin, 0},
    // smax_constants: smax(smax(x, j), k) -> smax(x, smax(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::smax, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::smax, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {3, 4}, op::smax, 0}, {R::build, K::uint, 0, 0, 2, {2, 5}, op::smax, 0},
    // iadd_to_difference: iadd(isub(j, x), k) -> isub(iadd(j, k), x)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iadd, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::isub, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 3, 3, 2, {2, 4}, op::iadd, 0}, {R::build, K::uint, 0, 0, 2, {5, 3}, op::isub, 0},
    // isub_sum_from_constant: isub(k, iadd(x, j)) -> isub(isub(k, j), x)
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::isub, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {3, 4}, op::iadd, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 3, 3, 2, {1, 4}, op::isub, 0}, {R::build, K::uint, 0, 0, 2, {5, 3}, op::isub, 0},
    // isub_difference_from_constant: isub(k, isub(j, x)) -> iadd(x, isub(k, j))
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::isub, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {3, 4}, op::isub, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 4, 4, 2, {1, 3}, op::isub, 0}, {R::build, K::uint, 0, 0, 2, {4, 5}, op::iadd, 0},
    // imul_shifted: imul(shl(x, j), k) -> imul(x, shl(k, j))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::imul, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::shl, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {4, 3}, op::shl, 0}, {R::build, K::uint, 0, 0, 2, {2, 5}, op::imul, 0},
    // shl_product: shl(imul(x, j), k) -> imul(x, shl(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::shl, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::imul, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 4, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {3, 4}, op::shl, 0}, {R::build, K::uint, 0, 0, 2, {2, 5}, op::imul, 0},
    // iadd_multiples: iadd(imul(x, j), imul(x, k)) -> imul(x, iadd(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iadd, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::imul, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 5}, op::imul, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {3, 5}, op::iadd, 0}, {R::build, K::uint, 0, 0, 2, {2, 6}, op::imul, 0},
    // iadd_to_multiple: iadd(imul(x, k), x) -> imul(x, iadd(k, 1))
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::iadd, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::imul, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 3, 3, 0, {}, {}, 1}, {R::compute, K::uint, 2, 2, 2, {3, 4}, op::iadd, 0}, {R::build, K::uint, 0, 0, 2, {2, 5}, op::imul, 0},
    // iadd_common_factor: iadd(once(imul(x, y)), once(imul(x, z))) -> imul(x, iadd(y, z))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iadd, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::imul, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 5}, op::imul, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 2, 2, 2, {3, 5}, op::iadd, 0}, {R::build, K::uint, 0, 0, 2, {2, 6}, op::imul, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {4}, {}, 0},
    // isub_multiples: isub(imul(x, j), imul(x, k)) -> imul(x, isub(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::isub, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::imul, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 5}, op::imul, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {3, 5}, op::isub, 0}, {R::build, K::uint, 0, 0, 2, {2, 6}, op::imul, 0},
    // isub_to_multiple: isub(imul(x, k), x) -> imul(x, isub(k, 1))
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::isub, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::imul, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 3, 3, 0, {}, {}, 1}, {R::compute, K::uint, 2, 2, 2, {3, 4}, op::isub, 0}, {R::build, K::uint, 0, 0, 2, {2, 5}, op::imul, 0},
    // isub_common_factor: isub(once(imul(x, y)), once(imul(x, z))) -> imul(x, isub(y, z))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::isub, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::imul, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 5}, op::imul, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 2, 2, 2, {3, 5}, op::isub, 0}, {R::build, K::uint, 0, 0, 2, {2, 6}, op::imul, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {4}, {}, 0},
    // iadd_offset_last: iadd(once(iadd(x, k)), y) -> iadd(iadd(x, y), k)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iadd, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iadd, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 3, 3, 2, {2, 4}, op::iadd, 0}, {R::build, K::uint, 0, 0, 2, {5, 3}, op::iadd, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // imul_offset_last: imul(once(iadd(x, j)), k) -> iadd(imul(x, k), imul(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::imul, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iadd, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 4}, op::imul, 0}, {R::compute, K::uint, 0, 0, 2, {3, 4}, op::imul, 0}, {R::build, K::uint, 0, 0, 2, {5, 6}, op::iadd, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // udiv_twice: udiv(udiv(x, j), k) -> udiv(x, imul(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::udiv, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::udiv, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 4, 4, 0, {}, {}, 65535}, {R::compute, K::uint, 3, 3, 2, {5, 4}, op::udiv, 0}, {R::compute, K::boolean, 255, 0, 2, {3, 6}, op::ule, 0}, {R::compute, K::uint, 0, 0, 2, {3, 4}, op::imul, 0}, {R::build, K::uint, 0, 0, 2, {2, 8}, op::udiv, 0}, {R::same_scalar, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::is_unsigned, K::none, 255, 255, 1, {0}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // umod_twice: umod(umod(x, j), k) -> umod(x, k)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::umod, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::umod, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 0, 0, 2, {3, 4}, op::umod, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {5, 6}, op::ieq, 0}, {R::build, K::uint, 0, 0, 2, {2, 4}, op::umod, 0}, {R::same_scalar, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::same_scalar, K::none, 255, 255, 2, {4, 0}, {}, 0}, {R::is_unsigned, K::none, 255, 255, 1, {0}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // udiv_power_of_two: udiv(x, k) -> ushr(x, find_lsb(k))
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::udiv, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 1, 1, 1, {2}, op::find_lsb, 0}, {R::build, K::uint, 0, 0, 2, {1, 3}, op::ushr, 0}, {R::is_power_of_two, K::none, 255, 255, 1, {2}, {}, 0},
    // umod_power_of_two: umod(x, k) -> iand(x, isub(k, 1))
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::umod, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 2, 2, 0, {}, {}, 1}, {R::compute, K::uint, 1, 1, 2, {2, 3}, op::isub, 0}, {R::build, K::uint, 0, 0, 2, {1, 4}, op::iand, 0}, {R::is_power_of_two, K::none, 255, 255, 1, {2}, {}, 0},
    // smod_power_of_two: smod(x, k) -> iand(x, isub(k, 1))
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::smod, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 2, 2, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {2, 3}, op::sgt, 0}, {R::literal, K::uint, 2, 2, 0, {}, {}, 1}, {R::compute, K::uint, 1, 1, 2, {2, 5}, op::isub, 0}, {R::build, K::uint, 0, 0, 2, {1, 6}, op::iand, 0}, {R::is_power_of_two, K::none, 255, 255, 1, {2}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {4}, {}, 0},
    // round_down_by_shift: imul(ushr(x, j), k) -> iand(x, ineg(k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::imul, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ushr, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 1}, {R::compute, K::uint, 4, 4, 2, {5, 3}, op::shl, 0}, {R::compute, K::boolean, 255, 0, 2, {4, 6}, op::ieq, 0}, {R::compute, K::uint, 2, 2, 1, {4}, op::ineg, 0}, {R::build, K::uint, 0, 0, 2, {2, 8}, op::iand, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // isub_own_bits: isub(x, iand(x, k)) -> iand(x, inot(k))
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::isub, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::iand, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 1, 1, 1, {3}, op::inot, 0}, {R::build, K::uint, 0, 0, 2, {1, 4}, op::iand, 0},
    // inot_twice: inot(inot(x)) -> x
    {R::instruction, K::uint, 0, 0, 1, {1}, op::inot, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::inot, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // undo_ixor: ixor(ixor(x, y), y) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::ixor, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ixor, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // iand_self: iand(x, x) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 1}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // iand_complement: iand(x, inot(x)) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 1, {1}, op::inot, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0},
    // iand_again: iand(iand(x, y), y) -> iand(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // iand_absorbs: iand(ior(x, y), y) -> y
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ior, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // iand_de_morgan: iand(once(inot(x)), once(inot(y))) -> inot(ior(x, y))
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::inot, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 1, {4}, op::inot, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 4}, op::ior, 0}, {R::build, K::uint, 0, 0, 1, {5}, op::inot, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {3}, {}, 0},
    // iand_two_masks: iand(ior(x, j), ior(x, k)) -> ior(x, iand(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ior, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 5}, op::ior, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {3, 5}, op::iand, 0}, {R::build, K::uint, 0, 0, 2, {2, 6}, op::ior, 0},
    // iand_common_mask: iand(once(ior(x, y)), once(ior(x, z))) -> ior(x, iand(y, z))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ior, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 5}, op::ior, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 2, 2, 2, {3, 5}, op::iand, 0}, {R::build, K::uint, 0, 0, 2, {2, 6}, op::ior, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {4}, {}, 0},
    // ior_self: ior(x, x) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 1}, op::ior, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // ior_complement: ior(x, inot(x)) -> -1
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::ior, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 1, {1}, op::inot, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535},
    // ior_again: ior(ior(x, y), y) -> ior(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::ior, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ior, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // ior_absorbs: ior(iand(x, y), y) -> y
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::ior, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // ior_de_morgan: ior(once(inot(x)), once(inot(y))) -> inot(iand(x, y))
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::ior, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::inot, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 1, {4}, op::inot, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 4}, op::iand, 0}, {R::build, K::uint, 0, 0, 1, {5}, op::inot, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {3}, {}, 0},
    // ior_two_masks: ior(iand(x, j), iand(x, k)) -> iand(x, ior(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::ior, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 5}, op::iand, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {3, 5}, op::ior, 0}, {R::build, K::uint, 0, 0, 2, {2, 6}, op::iand, 0},
    // ior_common_mask: ior(once(iand(x, y)), once(iand(x, z))) -> iand(x, ior(y, z))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::ior, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 5}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 2, 2, 2, {3, 5}, op::ior, 0}, {R::build, K::uint, 0, 0, 2, {2, 6}, op::iand, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {4}, {}, 0},
    // iand_drops_set_bits: iand(ior(x, j), k) -> iand(x, k)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ior, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 0, 0, 2, {3, 4}, op::iand, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {5, 6}, op::ieq, 0}, {R::build, K::uint, 0, 0, 2, {2, 4}, op::iand, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // iand_keeps_set_bits: iand(ior(x, j), k) -> k
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ior, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 4, 4, 2, {3, 4}, op::iand, 0}, {R::compute, K::boolean, 255, 0, 2, {5, 4}, op::ieq, 0}, {R::is_true, K::none, 255, 255, 1, {6}, {}, 0},
    // ior_sets_cleared_bits: ior(iand(x, j), k) -> ior(x, k)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::ior, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 0, 0, 2, {3, 4}, op::ior, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::compute, K::boolean, 255, 0, 2, {5, 6}, op::ieq, 0}, {R::build, K::uint, 0, 0, 2, {2, 4}, op::ior, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // shl_everything_out: shl(shl(x, j), k) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::shl, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::shl, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 4, 0, 0, {}, {}, 0}, {R::width, K::uint, 3, 3, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {3, 5}, op::ult, 0}, {R::width, K::uint, 4, 4, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {4, 7}, op::ult, 0}, {R::compute, K::uint, 3, 3, 2, {3, 4}, op::iadd, 0}, {R::width, K::uint, 3, 3, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {9, 10}, op::uge, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {4, 3}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {6}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {8}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {11}, {}, 0},
    // shl_twice: shl(shl(x, j), k) -> shl(x, iadd(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::shl, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::shl, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 4, 0, 0, {}, {}, 0}, {R::width, K::uint, 3, 3, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {3, 5}, op::ult, 0}, {R::width, K::uint, 4, 4, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {4, 7}, op::ult, 0}, {R::compute, K::uint, 3, 3, 2, {3, 4}, op::iadd, 0}, {R::width, K::uint, 3, 3, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {9, 10}, op::ult, 0}, {R::compute, K::uint, 3, 3, 2, {3, 4}, op::iadd, 0}, {R::build, K::uint, 0, 0, 2, {2, 12}, op::shl, 0}, {R::same_width, K::none, 255, 255, 2, {4, 3}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {6}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {8}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {11}, {}, 0},
    // ushr_twice: ushr(ushr(x, j), k) -> ushr(x, iadd(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::ushr, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ushr, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 4, 0, 0, {}, {}, 0}, {R::width, K::uint, 3, 3, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {3, 5}, op::ult, 0}, {R::width, K::uint, 4, 4, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {4, 7}, op::ult, 0}, {R::compute, K::uint, 3, 3, 2, {3, 4}, op::iadd, 0}, {R::width, K::uint, 3, 3, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {9, 10}, op::ult, 0}, {R::compute, K::uint, 3, 3, 2, {3, 4}, op::iadd, 0}, {R::build, K::uint, 0, 0, 2, {2, 12}, op::ushr, 0}, {R::same_width, K::none, 255, 255, 2, {4, 3}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {6}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {8}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {11}, {}, 0},
    // sshr_twice: sshr(sshr(x, j), k) -> sshr(x, iadd(j, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::sshr, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::sshr, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 4, 0, 0, {}, {}, 0}, {R::width, K::uint, 3, 3, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {3, 5}, op::ult, 0}, {R::width, K::uint, 4, 4, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {4, 7}, op::ult, 0}, {R::compute, K::uint, 3, 3, 2, {3, 4}, op::iadd, 0}, {R::width, K::uint, 3, 3, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {9, 10}, op::ult, 0}, {R::compute, K::uint, 3, 3, 2, {3, 4}, op::iadd, 0}, {R::build, K::uint, 0, 0, 2, {2, 12}, op::sshr, 0}, {R::same_width, K::none, 255, 255, 2, {4, 3}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {6}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {8}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {11}, {}, 0},
    // iand_after_shl_keeps_all: iand(shl(x, j), k) -> shl(x, j)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::shl, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::compute, K::uint, 4, 4, 2, {5, 3}, op::shl, 0}, {R::compute, K::uint, 0, 0, 2, {4, 6}, op::iand, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::compute, K::uint, 0, 0, 2, {8, 3}, op::shl, 0}, {R::compute, K::boolean, 255, 0, 2, {7, 9}, op::ieq, 0}, {R::is_true, K::none, 255, 255, 1, {10}, {}, 0},
    // iand_after_shl_keeps_none: iand(shl(x, j), k) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::shl, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::compute, K::uint, 4, 4, 2, {5, 3}, op::shl, 0}, {R::compute, K::uint, 0, 0, 2, {4, 6}, op::iand, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {7, 8}, op::ieq, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {9}, {}, 0},
    // shl_drops_cleared_bits: shl(iand(x, k), j) -> shl(x, j)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::shl, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 4, 0, 0, {}, {}, 0}, {R::compute, K::uint, 0, 0, 2, {3, 4}, op::shl, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::compute, K::uint, 0, 0, 2, {6, 4}, op::shl, 0}, {R::compute, K::boolean, 255, 0, 2, {5, 7}, op::ieq, 0}, {R::build, K::uint, 0, 0, 2, {2, 4}, op::shl, 0}, {R::is_true, K::none, 255, 255, 1, {8}, {}, 0},
    // iand_around_shl: iand(once(shl(iand(x, m), j)), k) -> iand(shl(x, j), iand(shl(m, j), k))
    {R::instruction, K::uint, 0, 0, 2, {1, 6}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 5}, op::shl, 0}, {R::instruction, K::uint, 0, 0, 2, {3, 4}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 5, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {3, 5}, op::shl, 0}, {R::compute, K::uint, 6, 6, 2, {4, 5}, op::shl, 0}, {R::compute, K::uint, 0, 0, 2, {8, 6}, op::iand, 0}, {R::build, K::uint, 0, 0, 2, {7, 9}, op::iand, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // iand_after_ushr_keeps_all: iand(ushr(x, j), k) -> ushr(x, j)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ushr, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::compute, K::uint, 4, 4, 2, {5, 3}, op::ushr, 0}, {R::compute, K::uint, 0, 0, 2, {4, 6}, op::iand, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::compute, K::uint, 0, 0, 2, {8, 3}, op::ushr, 0}, {R::compute, K::boolean, 255, 0, 2, {7, 9}, op::ieq, 0}, {R::is_true, K::none, 255, 255, 1, {10}, {}, 0},
    // iand_after_ushr_keeps_none: iand(ushr(x, j), k) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ushr, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::compute, K::uint, 4, 4, 2, {5, 3}, op::ushr, 0}, {R::compute, K::uint, 0, 0, 2, {4, 6}, op::iand, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {7, 8}, op::ieq, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {9}, {}, 0},
    // ushr_drops_cleared_bits: ushr(iand(x, k), j) -> ushr(x, j)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::ushr, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 4, 0, 0, {}, {}, 0}, {R::compute, K::uint, 0, 0, 2, {3, 4}, op::ushr, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::compute, K::uint, 0, 0, 2, {6, 4}, op::ushr, 0}, {R::compute, K::boolean, 255, 0, 2, {5, 7}, op::ieq, 0}, {R::build, K::uint, 0, 0, 2, {2, 4}, op::ushr, 0}, {R::is_true, K::none, 255, 255, 1, {8}, {}, 0},
    // iand_around_ushr: iand(once(ushr(iand(x, m), j)), k) -> iand(ushr(x, j), iand(ushr(m, j), k))
    {R::instruction, K::uint, 0, 0, 2, {1, 6}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 5}, op::ushr, 0}, {R::instruction, K::uint, 0, 0, 2, {3, 4}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 5, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {3, 5}, op::ushr, 0}, {R::compute, K::uint, 6, 6, 2, {4, 5}, op::ushr, 0}, {R::compute, K::uint, 0, 0, 2, {8, 6}, op::iand, 0}, {R::build, K::uint, 0, 0, 2, {7, 9}, op::iand, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // clear_high_bits: ushr(shl(x, k), k) -> iand(x, ushr(-1, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::ushr, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::shl, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::compute, K::uint, 2, 2, 2, {4, 3}, op::ushr, 0}, {R::build, K::uint, 0, 0, 2, {2, 5}, op::iand, 0},
    // clear_low_bits: shl(ushr(x, k), k) -> iand(x, shl(-1, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::shl, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ushr, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::compute, K::uint, 2, 2, 2, {4, 3}, op::shl, 0}, {R::build, K::uint, 0, 0, 2, {2, 5}, op::iand, 0},
    // clear_low_bits_signed: shl(sshr(x, k), k) -> iand(x, shl(-1, k))
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::shl, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::sshr, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::compute, K::uint, 2, 2, 2, {4, 3}, op::shl, 0}, {R::build, K::uint, 0, 0, 2, {2, 5}, op::iand, 0},
    // umin_self: umin(x, x) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 1}, op::umin, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // umin_again: umin(umin(x, y), y) -> umin(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::umin, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::umin, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // umin_absorbs: umin(umax(x, y), y) -> y
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::umin, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::umax, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // umax_self: umax(x, x) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 1}, op::umax, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // umax_again: umax(umax(x, y), y) -> umax(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::umax, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::umax, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // umax_absorbs: umax(umin(x, y), y) -> y
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::umax, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::umin, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // uclamp_from_min: umin(umax(x, j), k) -> uclamp(x, j, k)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::umin, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::umax, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {3, 4}, op::ule, 0}, {R::build, K::uint, 0, 0, 3, {2, 3, 4}, op::uclamp, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // uclamp_from_max: umax(umin(x, k), j) -> uclamp(x, j, k)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::umax, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::umin, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {4, 3}, op::ule, 0}, {R::build, K::uint, 0, 0, 3, {2, 4, 3}, op::uclamp, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // uclamp_twice: uclamp(uclamp(x, y, z), y, z) -> uclamp(x, y, z)
    {R::instruction, K::uint, 0, 0, 3, {1, 3, 4}, op::uclamp, 0}, {R::instruction, K::uint, 0, 0, 3, {2, 3, 4}, op::uclamp, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // smin_self: smin(x, x) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 1}, op::smin, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // smin_again: smin(smin(x, y), y) -> smin(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::smin, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::smin, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // smin_absorbs: smin(smax(x, y), y) -> y
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::smin, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::smax, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // smax_self: smax(x, x) -> x
    {R::instruction, K::uint, 0, 0, 2, {1, 1}, op::smax, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // smax_again: smax(smax(x, y), y) -> smax(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::smax, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::smax, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // smax_absorbs: smax(smin(x, y), y) -> y
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::smax, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::smin, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // sclamp_from_min: smin(smax(x, j), k) -> sclamp(x, j, k)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::smin, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::smax, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {3, 4}, op::sle, 0}, {R::build, K::uint, 0, 0, 3, {2, 3, 4}, op::sclamp, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // sclamp_from_max: smax(smin(x, k), j) -> sclamp(x, j, k)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::smax, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::smin, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {4, 3}, op::sle, 0}, {R::build, K::uint, 0, 0, 3, {2, 4, 3}, op::sclamp, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // sclamp_twice: sclamp(sclamp(x, y, z), y, z) -> sclamp(x, y, z)
    {R::instruction, K::uint, 0, 0, 3, {1, 3, 4}, op::sclamp, 0}, {R::instruction, K::uint, 0, 0, 3, {2, 3, 4}, op::sclamp, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // u2u_there_and_back: u2u(u2u(x)) -> x
    {R::instruction, K::uint, 0, 0, 1, {1}, op::u2u, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::u2u, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::width, K::uint, 255, 255, 1, {1}, {}, 0}, {R::width, K::uint, 255, 255, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 255, 2, {3, 4}, op::ugt, 0}, {R::same_width, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // u2u_there_and_back_mixed: s2s(u2u(x)) -> x
    {R::instruction, K::uint, 0, 0, 1, {1}, op::s2s, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::u2u, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::width, K::uint, 255, 255, 1, {1}, {}, 0}, {R::width, K::uint, 255, 255, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 255, 2, {3, 4}, op::ugt, 0}, {R::same_width, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // u2u_after_widening: u2u(u2u(x)) -> u2u(x)
    {R::instruction, K::uint, 0, 0, 1, {1}, op::u2u, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::u2u, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::width, K::uint, 255, 255, 1, {1}, {}, 0}, {R::width, K::uint, 255, 255, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 255, 2, {3, 4}, op::ugt, 0}, {R::build, K::uint, 0, 0, 1, {2}, op::u2u, 0}, {R::is_unsigned, K::none, 255, 255, 1, {0}, {}, 0}, {R::different_width, K::none, 255, 255, 2, {0, 2}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // u2u_narrows_twice: u2u(u2u(x)) -> u2u(x)
    {R::instruction, K::uint, 0, 0, 1, {1}, op::u2u, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::u2u, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::width, K::uint, 255, 255, 1, {0}, {}, 0}, {R::width, K::uint, 255, 255, 1, {1}, {}, 0}, {R::compute, K::boolean, 255, 255, 2, {3, 4}, op::ult, 0}, {R::build, K::uint, 0, 0, 1, {2}, op::u2u, 0}, {R::is_unsigned, K::none, 255, 255, 1, {0}, {}, 0}, {R::different_width, K::none, 255, 255, 2, {0, 2}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // u2f_after_widening: u2f(u2u(x)) -> u2f(x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::u2f, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::u2u, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::width, K::uint, 255, 255, 1, {1}, {}, 0}, {R::width, K::uint, 255, 255, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 255, 2, {3, 4}, op::ugt, 0}, {R::build, K::real, 0, 0, 1, {2}, op::u2f, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // s2s_there_and_back: s2s(s2s(x)) -> x
    {R::instruction, K::uint, 0, 0, 1, {1}, op::s2s, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::s2s, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::width, K::uint, 255, 255, 1, {1}, {}, 0}, {R::width, K::uint, 255, 255, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 255, 2, {3, 4}, op::ugt, 0}, {R::same_width, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // s2s_there_and_back_mixed: u2u(s2s(x)) -> x
    {R::instruction, K::uint, 0, 0, 1, {1}, op::u2u, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::s2s, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::width, K::uint, 255, 255, 1, {1}, {}, 0}, {R::width, K::uint, 255, 255, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 255, 2, {3, 4}, op::ugt, 0}, {R::same_width, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // s2s_after_widening: s2s(s2s(x)) -> s2s(x)
    {R::instruction, K::uint, 0, 0, 1, {1}, op::s2s, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::s2s, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::width, K::uint, 255, 255, 1, {1}, {}, 0}, {R::width, K::uint, 255, 255, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 255, 2, {3, 4}, op::ugt, 0}, {R::build, K::uint, 0, 0, 1, {2}, op::s2s, 0}, {R::different_width, K::none, 255, 255, 2, {0, 2}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // s2s_narrows_twice: s2s(s2s(x)) -> s2s(x)
    {R::instruction, K::uint, 0, 0, 1, {1}, op::s2s, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::s2s, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::width, K::uint, 255, 255, 1, {0}, {}, 0}, {R::width, K::uint, 255, 255, 1, {1}, {}, 0}, {R::compute, K::boolean, 255, 255, 2, {3, 4}, op::ult, 0}, {R::build, K::uint, 0, 0, 1, {2}, op::s2s, 0}, {R::different_width, K::none, 255, 255, 2, {0, 2}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // s2f_after_widening: s2f(s2s(x)) -> s2f(x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::s2f, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::s2s, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::width, K::uint, 255, 255, 1, {1}, {}, 0}, {R::width, K::uint, 255, 255, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 255, 2, {3, 4}, op::ugt, 0}, {R::build, K::real, 0, 0, 1, {2}, op::s2f, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // iadd_of_cast: iadd(bitcast(x), y) -> iadd(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::iadd, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::iadd, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // cast_of_iadd: bitcast(once(iadd(x, y))) -> iadd(x, y)
    {R::instruction, K::none, 0, 0, 1, {1}, op::bitcast, 0}, {R::instruction, K::uint, 1, 1, 2, {2, 3}, op::iadd, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::iadd, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_kind, K::uint, 255, 255, 1, {0}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {1, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {1, 0}, {}, 0},
    // isub_of_cast: isub(bitcast(x), y) -> isub(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::isub, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::isub, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // isub_by_cast: isub(y, bitcast(x)) -> isub(y, x)
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::isub, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 1, {3}, op::bitcast, 0}, {R::variable, K::none, 3, 3, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {1, 3}, op::isub, 0}, {R::has_kind, K::uint, 255, 255, 1, {3}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {3, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {3, 0}, {}, 0},
    // cast_of_isub: bitcast(once(isub(x, y))) -> isub(x, y)
    {R::instruction, K::none, 0, 0, 1, {1}, op::bitcast, 0}, {R::instruction, K::uint, 1, 1, 2, {2, 3}, op::isub, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::isub, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_kind, K::uint, 255, 255, 1, {0}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {1, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {1, 0}, {}, 0},
    // imul_of_cast: imul(bitcast(x), y) -> imul(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::imul, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::imul, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // cast_of_imul: bitcast(once(imul(x, y))) -> imul(x, y)
    {R::instruction, K::none, 0, 0, 1, {1}, op::bitcast, 0}, {R::instruction, K::uint, 1, 1, 2, {2, 3}, op::imul, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::imul, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_kind, K::uint, 255, 255, 1, {0}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {1, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {1, 0}, {}, 0},
    // ineg_of_cast: ineg(bitcast(x)) -> ineg(x)
    {R::instruction, K::uint, 0, 0, 1, {1}, op::ineg, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 1, {2}, op::ineg, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // cast_of_ineg: bitcast(once(ineg(x))) -> ineg(x)
    {R::instruction, K::none, 0, 0, 1, {1}, op::bitcast, 0}, {R::instruction, K::uint, 1, 1, 1, {2}, op::ineg, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 1, {2}, op::ineg, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_kind, K::uint, 255, 255, 1, {0}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {1, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {1, 0}, {}, 0},
    // iand_of_cast: iand(bitcast(x), y) -> iand(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::iand, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // cast_of_iand: bitcast(once(iand(x, y))) -> iand(x, y)
    {R::instruction, K::none, 0, 0, 1, {1}, op::bitcast, 0}, {R::instruction, K::uint, 1, 1, 2, {2, 3}, op::iand, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::iand, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_kind, K::uint, 255, 255, 1, {0}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {1, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {1, 0}, {}, 0},
    // ior_of_cast: ior(bitcast(x), y) -> ior(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::ior, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::ior, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // cast_of_ior: bitcast(once(ior(x, y))) -> ior(x, y)
    {R::instruction, K::none, 0, 0, 1, {1}, op::bitcast, 0}, {R::instruction, K::uint, 1, 1, 2, {2, 3}, op::ior, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::ior, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_kind, K::uint, 255, 255, 1, {0}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {1, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {1, 0}, {}, 0},
    // ixor_of_cast: ixor(bitcast(x), y) -> ixor(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::ixor, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::ixor, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // cast_of_ixor: bitcast(once(ixor(x, y))) -> ixor(x, y)
    {R::instruction, K::none, 0, 0, 1, {1}, op::bitcast, 0}, {R::instruction, K::uint, 1, 1, 2, {2, 3}, op::ixor, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::ixor, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_kind, K::uint, 255, 255, 1, {0}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {1, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {1, 0}, {}, 0},
    // inot_of_cast: inot(bitcast(x)) -> inot(x)
    {R::instruction, K::uint, 0, 0, 1, {1}, op::inot, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 1, {2}, op::inot, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // cast_of_inot: bitcast(once(inot(x))) -> inot(x)
    {R::instruction, K::none, 0, 0, 1, {1}, op::bitcast, 0}, {R::instruction, K::uint, 1, 1, 1, {2}, op::inot, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 1, {2}, op::inot, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_kind, K::uint, 255, 255, 1, {0}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {1, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {1, 0}, {}, 0},
    // shl_of_cast: shl(bitcast(x), y) -> shl(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::shl, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 3, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::shl, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // shl_by_cast: shl(y, bitcast(x)) -> shl(y, x)
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::shl, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 2, 0, 1, {3}, op::bitcast, 0}, {R::variable, K::none, 3, 3, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {1, 3}, op::shl, 0}, {R::has_kind, K::uint, 255, 255, 1, {3}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {3, 0}, {}, 0},
    // cast_of_shl: bitcast(once(shl(x, y))) -> shl(x, y)
    {R::instruction, K::none, 0, 0, 1, {1}, op::bitcast, 0}, {R::instruction, K::uint, 1, 1, 2, {2, 3}, op::shl, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::variable, K::uint, 3, 1, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::shl, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_kind, K::uint, 255, 255, 1, {0}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {1, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {1, 0}, {}, 0},
    // ushr_of_cast: ushr(bitcast(x), y) -> ushr(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::ushr, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 3, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::ushr, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // ushr_by_cast: ushr(y, bitcast(x)) -> ushr(y, x)
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::ushr, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 2, 0, 1, {3}, op::bitcast, 0}, {R::variable, K::none, 3, 3, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {1, 3}, op::ushr, 0}, {R::has_kind, K::uint, 255, 255, 1, {3}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {3, 0}, {}, 0},
    // cast_of_ushr: bitcast(once(ushr(x, y))) -> ushr(x, y)
    {R::instruction, K::none, 0, 0, 1, {1}, op::bitcast, 0}, {R::instruction, K::uint, 1, 1, 2, {2, 3}, op::ushr, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::variable, K::uint, 3, 1, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::ushr, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_kind, K::uint, 255, 255, 1, {0}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {1, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {1, 0}, {}, 0},
    // sshr_of_cast: sshr(bitcast(x), y) -> sshr(x, y)
    {R::instruction, K::uint, 0, 0, 2, {1, 3}, op::sshr, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 3, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::sshr, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // sshr_by_cast: sshr(y, bitcast(x)) -> sshr(y, x)
    {R::instruction, K::uint, 0, 0, 2, {1, 2}, op::sshr, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 2, 0, 1, {3}, op::bitcast, 0}, {R::variable, K::none, 3, 3, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {1, 3}, op::sshr, 0}, {R::has_kind, K::uint, 255, 255, 1, {3}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {3, 0}, {}, 0},
    // cast_of_sshr: bitcast(once(sshr(x, y))) -> sshr(x, y)
    {R::instruction, K::none, 0, 0, 1, {1}, op::bitcast, 0}, {R::instruction, K::uint, 1, 1, 2, {2, 3}, op::sshr, 0}, {R::variable, K::uint, 1, 1, 0, {}, {}, 0}, {R::variable, K::uint, 3, 1, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::sshr, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_kind, K::uint, 255, 255, 1, {0}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {1, 0}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {1, 0}, {}, 0},
    // ult_of_cast: ult(bitcast(x), y) -> ult(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::ult, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::ult, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // ult_by_cast: ult(y, bitcast(x)) -> ult(y, x)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::ult, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 1, 0, 1, {3}, op::bitcast, 0}, {R::variable, K::none, 3, 3, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {1, 3}, op::ult, 0}, {R::has_kind, K::uint, 255, 255, 1, {3}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {3, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {3, 0}, {}, 0},
    // ule_of_cast: ule(bitcast(x), y) -> ule(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::ule, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::ule, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // ule_by_cast: ule(y, bitcast(x)) -> ule(y, x)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::ule, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 1, 0, 1, {3}, op::bitcast, 0}, {R::variable, K::none, 3, 3, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {1, 3}, op::ule, 0}, {R::has_kind, K::uint, 255, 255, 1, {3}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {3, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {3, 0}, {}, 0},
    // ugt_of_cast: ugt(bitcast(x), y) -> ugt(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::ugt, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::ugt, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // ugt_by_cast: ugt(y, bitcast(x)) -> ugt(y, x)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::ugt, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 1, 0, 1, {3}, op::bitcast, 0}, {R::variable, K::none, 3, 3, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {1, 3}, op::ugt, 0}, {R::has_kind, K::uint, 255, 255, 1, {3}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {3, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {3, 0}, {}, 0},
    // uge_of_cast: uge(bitcast(x), y) -> uge(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::uge, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::uge, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // uge_by_cast: uge(y, bitcast(x)) -> uge(y, x)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::uge, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 1, 0, 1, {3}, op::bitcast, 0}, {R::variable, K::none, 3, 3, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {1, 3}, op::uge, 0}, {R::has_kind, K::uint, 255, 255, 1, {3}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {3, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {3, 0}, {}, 0},
    // slt_of_cast: slt(bitcast(x), y) -> slt(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::slt, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::slt, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // slt_by_cast: slt(y, bitcast(x)) -> slt(y, x)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::slt, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 1, 0, 1, {3}, op::bitcast, 0}, {R::variable, K::none, 3, 3, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {1, 3}, op::slt, 0}, {R::has_kind, K::uint, 255, 255, 1, {3}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {3, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {3, 0}, {}, 0},
    // sle_of_cast: sle(bitcast(x), y) -> sle(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::sle, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::sle, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // sle_by_cast: sle(y, bitcast(x)) -> sle(y, x)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::sle, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 1, 0, 1, {3}, op::bitcast, 0}, {R::variable, K::none, 3, 3, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {1, 3}, op::sle, 0}, {R::has_kind, K::uint, 255, 255, 1, {3}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {3, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {3, 0}, {}, 0},
    // sgt_of_cast: sgt(bitcast(x), y) -> sgt(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::sgt, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::sgt, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // sgt_by_cast: sgt(y, bitcast(x)) -> sgt(y, x)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::sgt, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 1, 0, 1, {3}, op::bitcast, 0}, {R::variable, K::none, 3, 3, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {1, 3}, op::sgt, 0}, {R::has_kind, K::uint, 255, 255, 1, {3}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {3, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {3, 0}, {}, 0},
    // sge_of_cast: sge(bitcast(x), y) -> sge(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::sge, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::sge, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // sge_by_cast: sge(y, bitcast(x)) -> sge(y, x)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::sge, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 1, 0, 1, {3}, op::bitcast, 0}, {R::variable, K::none, 3, 3, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {1, 3}, op::sge, 0}, {R::has_kind, K::uint, 255, 255, 1, {3}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {3, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {3, 0}, {}, 0},
    // ieq_of_cast: ieq(bitcast(x), y) -> ieq(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::ieq, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::ieq, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // ine_of_cast: ine(bitcast(x), y) -> ine(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::ine, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::ine, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_width, K::none, 255, 255, 2, {2, 1}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // u2f_of_cast: u2f(bitcast(x)) -> u2f(x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::u2f, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 1, {2}, op::u2f, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // s2f_of_cast: s2f(bitcast(x)) -> s2f(x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::s2f, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::bitcast, 0}, {R::variable, K::none, 2, 2, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 1, {2}, op::s2f, 0}, {R::has_kind, K::uint, 255, 255, 1, {2}, {}, 0}, {R::same_lanes, K::none, 255, 255, 2, {2, 0}, {}, 0},
    // fadd_zero: fadd(x, 0.0) -> x
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fadd, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0},
    // fadd_minus_zero: fadd(x, -0.0) -> x
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fadd, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 32768},
    // fsub_zero: fsub(x, 0.0) -> x
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fsub, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0},
    // fsub_minus_zero: fsub(x, -0.0) -> x
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fsub, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 32768},
    // fsub_from_zero: fsub(0.0, x) -> fneg(x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fsub, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 1, {2}, op::fneg, 0},
    // fsub_from_minus_zero: fsub(-0.0, x) -> fneg(x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fsub, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 32768}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 1, {2}, op::fneg, 0},
    // fsub_self: fsub(x, x) -> 0.0
    {R::instruction, K::real, 0, 0, 2, {1, 1}, op::fsub, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0},
    // fmul_zero: fmul(x, 0.0) -> 0.0
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0},
    // fmul_minus_zero: fmul(x, -0.0) -> 0.0
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 32768}, {R::literal, K::real, 0, 0, 0, {}, {}, 0},
    // fmul_one: fmul(x, 1.0) -> x
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 15360},
    // fmul_minus_one: fmul(x, -1.0) -> fneg(x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 48128}, {R::build, K::real, 0, 0, 1, {1}, op::fneg, 0},
    // scale_zero: scale(x, 0.0) -> 0.0
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::scale, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 255, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0},
    // scale_minus_zero: scale(x, -0.0) -> 0.0
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::scale, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 255, 0, {}, {}, 32768}, {R::literal, K::real, 0, 0, 0, {}, {}, 0},
    // scale_one: scale(x, 1.0) -> x
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::scale, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 255, 0, {}, {}, 15360},
    // scale_minus_one: scale(x, -1.0) -> fneg(x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::scale, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 255, 0, {}, {}, 48128}, {R::build, K::real, 0, 0, 1, {1}, op::fneg, 0},
    // scale_zeros: scale(0.0, x) -> 0.0
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::scale, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0},
    // scale_ones: scale(1.0, x) -> splat(x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::scale, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 15360}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 1, {2}, op::construct, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // fdiv_of_zero: fdiv(0.0, x) -> 0.0
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fdiv, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0},
    // fdiv_power_of_two: fdiv(x, k) -> fmul(x, fdiv(1.0, k))
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fdiv, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 2, 2, 0, {}, {}, 15360}, {R::compute, K::real, 0, 0, 2, {3, 2}, op::fdiv, 0}, {R::literal, K::real, 2, 2, 0, {}, {}, 15360}, {R::compute, K::real, 1, 1, 2, {5, 2}, op::fdiv, 0}, {R::build, K::real, 0, 0, 2, {1, 6}, op::fmul, 0}, {R::is_power_of_two, K::none, 255, 255, 1, {2}, {}, 0}, {R::is_normal, K::none, 255, 255, 1, {4}, {}, 0},
    // fneg_twice: fneg(fneg(x)) -> x
    {R::instruction, K::real, 0, 0, 1, {1}, op::fneg, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // fadd_negated: fadd(fneg(x), y) -> fsub(y, x)
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {3, 2}, op::fsub, 0},
    // fsub_negated: fsub(x, fneg(y)) -> fadd(x, y)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fsub, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 1, {3}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {1, 3}, op::fadd, 0},
    // fsub_from_negated: fsub(fneg(x), k) -> fsub(fneg(k), x)
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fsub, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 1, {3}, op::fneg, 0}, {R::build, K::real, 0, 0, 2, {4, 2}, op::fsub, 0},
    // fneg_difference: fneg(once(fsub(x, y))) -> fsub(y, x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::fneg, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fsub, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {3, 2}, op::fsub, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fneg_sum: fneg(fadd(x, k)) -> fsub(fneg(k), x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::fneg, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fadd, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 1, {3}, op::fneg, 0}, {R::build, K::real, 0, 0, 2, {4, 2}, op::fsub, 0},
    // fmul_both_negated: fmul(fneg(x), fneg(y)) -> fmul(x, y)
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fmul, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 1, {4}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {2, 4}, op::fmul, 0},
    // fmul_negated_by_constant: fmul(fneg(x), k) -> fmul(x, fneg(k))
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fmul, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 1, {3}, op::fneg, 0}, {R::build, K::real, 0, 0, 2, {2, 4}, op::fmul, 0},
    // fneg_fmul_by_constant: fneg(once(fmul(x, k))) -> fmul(x, fneg(k))
    {R::instruction, K::real, 0, 0, 1, {1}, op::fneg, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 1, {3}, op::fneg, 0}, {R::build, K::real, 0, 0, 2, {2, 4}, op::fmul, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fneg_fmul_negated: fneg(once(fmul(fneg(x), y))) -> fmul(x, y)
    {R::instruction, K::real, 0, 0, 1, {1}, op::fneg, 0}, {R::instruction, K::real, 0, 0, 2, {2, 4}, op::fmul, 0}, {R::instruction, K::real, 0, 0, 1, {3}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {3, 4}, op::fmul, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fadd_fmul_negated: fadd(once(fmul(once(fneg(x)), y)), z) -> fsub(z, fmul(x, y))
    {R::instruction, K::real, 0, 0, 2, {1, 5}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 2, {2, 4}, op::fmul, 0}, {R::instruction, K::real, 0, 0, 1, {3}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 5, 5, 2, {3, 4}, op::fmul, 0}, {R::build, K::real, 0, 0, 2, {5, 6}, op::fsub, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {2}, {}, 0},
    // fdiv_both_negated: fdiv(fneg(x), fneg(y)) -> fdiv(x, y)
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fdiv, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 1, {4}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {2, 4}, op::fdiv, 0},
    // fdiv_negated_by_constant: fdiv(fneg(x), k) -> fdiv(x, fneg(k))
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fdiv, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 1, {3}, op::fneg, 0}, {R::build, K::real, 0, 0, 2, {2, 4}, op::fdiv, 0},
    // fneg_fdiv_by_constant: fneg(once(fdiv(x, k))) -> fdiv(x, fneg(k))
    {R::instruction, K::real, 0, 0, 1, {1}, op::fneg, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fdiv, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 1, {3}, op::fneg, 0}, {R::build, K::real, 0, 0, 2, {2, 4}, op::fdiv, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fneg_fdiv_negated: fneg(once(fdiv(fneg(x), y))) -> fdiv(x, y)
    {R::instruction, K::real, 0, 0, 1, {1}, op::fneg, 0}, {R::instruction, K::real, 0, 0, 2, {2, 4}, op::fdiv, 0}, {R::instruction, K::real, 0, 0, 1, {3}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {3, 4}, op::fdiv, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fadd_fdiv_negated: fadd(once(fdiv(once(fneg(x)), y)), z) -> fsub(z, fdiv(x, y))
    {R::instruction, K::real, 0, 0, 2, {1, 5}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 2, {2, 4}, op::fdiv, 0}, {R::instruction, K::real, 0, 0, 1, {3}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 5, 5, 2, {3, 4}, op::fdiv, 0}, {R::build, K::real, 0, 0, 2, {5, 6}, op::fsub, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {2}, {}, 0},
    // fdiv_constant_by_negated: fdiv(k, fneg(x)) -> fdiv(fneg(k), x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fdiv, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 1, {3}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 3, 3, 1, {1}, op::fneg, 0}, {R::build, K::real, 0, 0, 2, {4, 3}, op::fdiv, 0},
    // fneg_fdiv_of_constant: fneg(once(fdiv(k, x))) -> fdiv(fneg(k), x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::fneg, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fdiv, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 3, 3, 1, {2}, op::fneg, 0}, {R::build, K::real, 0, 0, 2, {4, 3}, op::fdiv, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // scale_both_negated: scale(fneg(x), fneg(y)) -> scale(x, y)
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::scale, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 255, 1, {4}, op::fneg, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {2, 4}, op::scale, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // scale_negated_by_constant: scale(fneg(x), k) -> scale(x, fneg(k))
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::scale, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 255, 0, {}, {}, 0}, {R::compute, K::real, 2, 255, 1, {3}, op::fneg, 0}, {R::build, K::real, 0, 0, 2, {2, 4}, op::scale, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // fneg_scale_by_constant: fneg(once(scale(x, k))) -> scale(x, fneg(k))
    {R::instruction, K::real, 0, 0, 1, {1}, op::fneg, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::scale, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 255, 0, {}, {}, 0}, {R::compute, K::real, 2, 255, 1, {3}, op::fneg, 0}, {R::build, K::real, 0, 0, 2, {2, 4}, op::scale, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // fneg_scale_negated: fneg(once(scale(fneg(x), y))) -> scale(x, y)
    {R::instruction, K::real, 0, 0, 1, {1}, op::fneg, 0}, {R::instruction, K::real, 0, 0, 2, {2, 4}, op::scale, 0}, {R::instruction, K::real, 0, 0, 1, {3}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {3, 4}, op::scale, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // fadd_scale_negated: fadd(once(scale(once(fneg(x)), y)), z) -> fsub(z, scale(x, y))
    {R::instruction, K::real, 0, 0, 2, {1, 5}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 2, {2, 4}, op::scale, 0}, {R::instruction, K::real, 0, 0, 1, {3}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 5, 5, 2, {3, 4}, op::scale, 0}, {R::build, K::real, 0, 0, 2, {5, 6}, op::fsub, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {2}, {}, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // scale_constant_by_negated: scale(k, fneg(x)) -> scale(fneg(k), x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::scale, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 255, 1, {3}, op::fneg, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::compute, K::real, 3, 0, 1, {1}, op::fneg, 0}, {R::build, K::real, 0, 0, 2, {4, 3}, op::scale, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // fneg_scale_of_constant: fneg(once(scale(k, x))) -> scale(fneg(k), x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::fneg, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::scale, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::compute, K::real, 3, 0, 1, {2}, op::fneg, 0}, {R::build, K::real, 0, 0, 2, {4, 3}, op::scale, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // dot_both_negated: dot(fneg(x), fneg(y)) -> dot(x, y)
    {R::instruction, K::real, 0, 255, 2, {1, 3}, op::dot, 0}, {R::instruction, K::real, 0, 1, 1, {2}, op::fneg, 0}, {R::variable, K::real, 0, 1, 0, {}, {}, 0}, {R::instruction, K::real, 0, 1, 1, {4}, op::fneg, 0}, {R::variable, K::real, 0, 1, 0, {}, {}, 0}, {R::build, K::real, 0, 255, 2, {2, 4}, op::dot, 0}, {R::is_vector, K::none, 255, 255, 1, {1}, {}, 0},
    // dot_negated_by_constant: dot(fneg(x), k) -> dot(x, fneg(k))
    {R::instruction, K::real, 0, 255, 2, {1, 3}, op::dot, 0}, {R::instruction, K::real, 0, 1, 1, {2}, op::fneg, 0}, {R::variable, K::real, 0, 1, 0, {}, {}, 0}, {R::constant, K::real, 0, 1, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 1, {3}, op::fneg, 0}, {R::build, K::real, 0, 255, 2, {2, 4}, op::dot, 0}, {R::is_vector, K::none, 255, 255, 1, {1}, {}, 0},
    // length_negated: length(fneg(x)) -> length(x)
    {R::instruction, K::real, 0, 255, 1, {1}, op::length, 0}, {R::instruction, K::real, 0, 1, 1, {2}, op::fneg, 0}, {R::variable, K::real, 0, 1, 0, {}, {}, 0}, {R::build, K::real, 0, 255, 1, {2}, op::length, 0},
    // fabs_twice: fabs(fabs(x)) -> fabs(x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::fabs, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::fabs, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // fabs_negated: fabs(fneg(x)) -> fabs(x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::fabs, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::fneg, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 1, {2}, op::fabs, 0},
    // fabs_square: fabs(fmul(x, x)) -> fmul(x, x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::fabs, 0}, {R::instruction, K::real, 0, 0, 2, {2, 2}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // square_of_fabs: fmul(fabs(x), fabs(x)) -> fmul(x, x)
    {R::instruction, K::real, 0, 0, 2, {1, 1}, op::fmul, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::fabs, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {2, 2}, op::fmul, 0},
    // fadd_splats: fadd(once(splat(x)), once(splat(y))) -> splat(fadd(x, y))
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::construct, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 1, {4}, op::construct, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::build, K::real, 0, 255, 2, {2, 4}, op::fadd, 0}, {R::build, K::real, 0, 0, 1, {5}, op::construct, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {3}, {}, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // fsub_splats: fsub(once(splat(x)), once(splat(y))) -> splat(fsub(x, y))
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fsub, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::construct, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 1, {4}, op::construct, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::build, K::real, 0, 255, 2, {2, 4}, op::fsub, 0}, {R::build, K::real, 0, 0, 1, {5}, op::construct, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {3}, {}, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // fmul_splats: fmul(once(splat(x)), once(splat(y))) -> splat(fmul(x, y))
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fmul, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::construct, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 1, {4}, op::construct, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::build, K::real, 0, 255, 2, {2, 4}, op::fmul, 0}, {R::build, K::real, 0, 0, 1, {5}, op::construct, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {3}, {}, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // fdiv_splats: fdiv(once(splat(x)), once(splat(y))) -> splat(fdiv(x, y))
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fdiv, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::construct, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 1, {4}, op::construct, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::build, K::real, 0, 255, 2, {2, 4}, op::fdiv, 0}, {R::build, K::real, 0, 0, 1, {5}, op::construct, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {3}, {}, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // fmul_splat: fmul(x, splat(y)) -> scale(x, y)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 1, {3}, op::construct, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {1, 3}, op::scale, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // scale_splat: scale(once(splat(x)), y) -> splat(fmul(x, y))
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::scale, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::construct, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::build, K::real, 0, 255, 2, {2, 3}, op::fmul, 0}, {R::build, K::real, 0, 0, 1, {4}, op::construct, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // fmin_self: fmin(x, x) -> x
    {R::instruction, K::real, 0, 0, 2, {1, 1}, op::fmin, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // fmin_again: fmin(fmin(x, y), y) -> fmin(x, y)
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fmin, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmin, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // fmin_constants: fmin(fmin(x, j), k) -> fmin(x, fmin(j, k))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fmin, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmin, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 2, {3, 4}, op::fmin, 0}, {R::build, K::real, 0, 0, 2, {2, 5}, op::fmin, 0},
    // fmax_self: fmax(x, x) -> x
    {R::instruction, K::real, 0, 0, 2, {1, 1}, op::fmax, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // fmax_again: fmax(fmax(x, y), y) -> fmax(x, y)
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fmax, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmax, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // fmax_constants: fmax(fmax(x, j), k) -> fmax(x, fmax(j, k))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fmax, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmax, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 2, {3, 4}, op::fmax, 0}, {R::build, K::real, 0, 0, 2, {2, 5}, op::fmax, 0},
    // nmin_self: nmin(x, x) -> x
    {R::instruction, K::real, 0, 0, 2, {1, 1}, op::nmin, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // nmin_again: nmin(nmin(x, y), y) -> nmin(x, y)
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::nmin, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::nmin, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // nmin_constants: nmin(nmin(x, j), k) -> nmin(x, nmin(j, k))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::nmin, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::nmin, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 2, {3, 4}, op::nmin, 0}, {R::build, K::real, 0, 0, 2, {2, 5}, op::nmin, 0},
    // nmax_self: nmax(x, x) -> x
    {R::instruction, K::real, 0, 0, 2, {1, 1}, op::nmax, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // nmax_again: nmax(nmax(x, y), y) -> nmax(x, y)
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::nmax, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::nmax, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // nmax_constants: nmax(nmax(x, j), k) -> nmax(x, nmax(j, k))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::nmax, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::nmax, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 2, {3, 4}, op::nmax, 0}, {R::build, K::real, 0, 0, 2, {2, 5}, op::nmax, 0},
    // fclamp_from_fmin_x_first: fmin(fmax(x, j), k) -> fclamp(x, j, k)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fmin, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmax, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {3, 4}, op::fle, 0}, {R::build, K::real, 0, 0, 3, {2, 3, 4}, op::fclamp, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // fclamp_from_fmin_swapped_x_first: fmin(k, fmax(x, j)) -> fclamp(x, j, k)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fmin, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {3, 4}, op::fmax, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {4, 1}, op::fle, 0}, {R::build, K::real, 0, 0, 3, {3, 4, 1}, op::fclamp, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // fclamp_from_fmax_x_first: fmax(fmin(x, k), j) -> fclamp(x, j, k)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fmax, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmin, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {4, 3}, op::fle, 0}, {R::build, K::real, 0, 0, 3, {2, 4, 3}, op::fclamp, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // fclamp_from_fmax_swapped_x_first: fmax(j, fmin(x, k)) -> fclamp(x, j, k)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fmax, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {3, 4}, op::fmin, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {1, 4}, op::fle, 0}, {R::build, K::real, 0, 0, 3, {3, 1, 4}, op::fclamp, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // fclamp_from_fmin_bound_first: fmin(fmax(j, x), k) -> fclamp(x, j, k)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fmin, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmax, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {2, 4}, op::fle, 0}, {R::build, K::real, 0, 0, 3, {3, 2, 4}, op::fclamp, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // fclamp_from_fmin_swapped_bound_first: fmin(k, fmax(j, x)) -> fclamp(x, j, k)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fmin, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {3, 4}, op::fmax, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {3, 1}, op::fle, 0}, {R::build, K::real, 0, 0, 3, {4, 3, 1}, op::fclamp, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // fclamp_from_fmax_bound_first: fmax(fmin(k, x), j) -> fclamp(x, j, k)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fmax, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmin, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {4, 2}, op::fle, 0}, {R::build, K::real, 0, 0, 3, {3, 4, 2}, op::fclamp, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // fclamp_from_fmax_swapped_bound_first: fmax(j, fmin(k, x)) -> fclamp(x, j, k)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fmax, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {3, 4}, op::fmin, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {1, 3}, op::fle, 0}, {R::build, K::real, 0, 0, 3, {4, 1, 3}, op::fclamp, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // fclamp_twice: fclamp(fclamp(x, y, z), y, z) -> fclamp(x, y, z)
    {R::instruction, K::real, 0, 0, 3, {1, 3, 4}, op::fclamp, 0}, {R::instruction, K::real, 0, 0, 3, {2, 3, 4}, op::fclamp, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // fclamp_wider: fclamp(fclamp(x, j, k), m, n) -> fclamp(x, j, k)
    {R::instruction, K::real, 0, 0, 3, {1, 5, 6}, op::fclamp, 0}, {R::instruction, K::real, 0, 0, 3, {2, 3, 4}, op::fclamp, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {5, 3}, op::fle, 0}, {R::compute, K::boolean, 255, 0, 2, {4, 6}, op::fle, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {8}, {}, 0},
    // fmax_below_fclamp: fmax(fclamp(x, j, k), m) -> fclamp(x, j, k)
    {R::instruction, K::real, 0, 0, 2, {1, 5}, op::fmax, 0}, {R::instruction, K::real, 0, 0, 3, {2, 3, 4}, op::fclamp, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {5, 3}, op::fle, 0}, {R::is_true, K::none, 255, 255, 1, {6}, {}, 0},
    // fmin_above_fclamp: fmin(fclamp(x, j, k), m) -> fclamp(x, j, k)
    {R::instruction, K::real, 0, 0, 2, {1, 5}, op::fmin, 0}, {R::instruction, K::real, 0, 0, 3, {2, 3, 4}, op::fclamp, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {4, 5}, op::fle, 0}, {R::is_true, K::none, 255, 255, 1, {6}, {}, 0},
    // fabs_fclamp: fabs(fclamp(x, j, k)) -> fclamp(x, j, k)
    {R::instruction, K::real, 0, 0, 1, {1}, op::fabs, 0}, {R::instruction, K::real, 0, 0, 3, {2, 3, 4}, op::fclamp, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 3, 3, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {3, 5}, op::fge, 0}, {R::is_true, K::none, 255, 255, 1, {6}, {}, 0},
    // nclamp_twice: nclamp(nclamp(x, y, z), y, z) -> nclamp(x, y, z)
    {R::instruction, K::real, 0, 0, 3, {1, 3, 4}, op::nclamp, 0}, {R::instruction, K::real, 0, 0, 3, {2, 3, 4}, op::nclamp, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // nclamp_wider: nclamp(nclamp(x, j, k), m, n) -> nclamp(x, j, k)
    {R::instruction, K::real, 0, 0, 3, {1, 5, 6}, op::nclamp, 0}, {R::instruction, K::real, 0, 0, 3, {2, 3, 4}, op::nclamp, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {5, 3}, op::fle, 0}, {R::compute, K::boolean, 255, 0, 2, {4, 6}, op::fle, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {8}, {}, 0},
    // fmax_below_nclamp: fmax(nclamp(x, j, k), m) -> nclamp(x, j, k)
    {R::instruction, K::real, 0, 0, 2, {1, 5}, op::fmax, 0}, {R::instruction, K::real, 0, 0, 3, {2, 3, 4}, op::nclamp, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {5, 3}, op::fle, 0}, {R::is_true, K::none, 255, 255, 1, {6}, {}, 0},
    // fmin_above_nclamp: fmin(nclamp(x, j, k), m) -> nclamp(x, j, k)
    {R::instruction, K::real, 0, 0, 2, {1, 5}, op::fmin, 0}, {R::instruction, K::real, 0, 0, 3, {2, 3, 4}, op::nclamp, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {4, 5}, op::fle, 0}, {R::is_true, K::none, 255, 255, 1, {6}, {}, 0},
    // fabs_nclamp: fabs(nclamp(x, j, k)) -> nclamp(x, j, k)
    {R::instruction, K::real, 0, 0, 1, {1}, op::fabs, 0}, {R::instruction, K::real, 0, 0, 3, {2, 3, 4}, op::nclamp, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 3, 3, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {3, 5}, op::fge, 0}, {R::is_true, K::none, 255, 255, 1, {6}, {}, 0},
    // fabs_fmax: fabs(fmax(x, k)) -> fmax(x, k)
    {R::instruction, K::real, 0, 0, 1, {1}, op::fabs, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmax, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 3, 3, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {3, 4}, op::fge, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // floor_twice: floor(floor(x)) -> floor(x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::floor, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::floor, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // ceil_twice: ceil(ceil(x)) -> ceil(x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::ceil, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::ceil, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // trunc_twice: trunc(trunc(x)) -> trunc(x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::trunc, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::trunc, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // round_twice: round(round(x)) -> round(x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::round, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::round, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // round_even_twice: round_even(round_even(x)) -> round_even(x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::round_even, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::round_even, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // fsign_twice: fsign(fsign(x)) -> fsign(x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::fsign, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::fsign, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // floor_s2f: floor(s2f(x)) -> s2f(x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::floor, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::s2f, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0},
    // f2s_trunc: f2s(trunc(x)) -> f2s(x)
    {R::instruction, K::uint, 0, 0, 1, {1}, op::f2s, 0}, {R::instruction, K::real, 1, 0, 1, {2}, op::trunc, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 1, {2}, op::f2s, 0},
    // floor_u2f: floor(u2f(x)) -> u2f(x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::floor, 0}, {R::instruction, K::real, 0, 0, 1, {2}, op::u2f, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0},
    // f2u_trunc: f2u(trunc(x)) -> f2u(x)
    {R::instruction, K::uint, 0, 0, 1, {1}, op::f2u, 0}, {R::instruction, K::real, 1, 0, 1, {2}, op::trunc, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 1, {2}, op::f2u, 0}, {R::is_unsigned, K::none, 255, 255, 1, {0}, {}, 0},
    // f2f_there_and_back: f2f(f2f(x)) -> x
    {R::instruction, K::real, 0, 0, 1, {1}, op::f2f, 0}, {R::instruction, K::real, 1, 0, 1, {2}, op::f2f, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::width, K::uint, 255, 255, 1, {1}, {}, 0}, {R::width, K::uint, 255, 255, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 255, 2, {3, 4}, op::ugt, 0}, {R::same_width, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // f2f_after_widening: f2f(f2f(x)) -> f2f(x)
    {R::instruction, K::real, 0, 0, 1, {1}, op::f2f, 0}, {R::instruction, K::real, 1, 0, 1, {2}, op::f2f, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::width, K::uint, 255, 255, 1, {1}, {}, 0}, {R::width, K::uint, 255, 255, 1, {2}, {}, 0}, {R::compute, K::boolean, 255, 255, 2, {3, 4}, op::ugt, 0}, {R::build, K::real, 0, 0, 1, {2}, op::f2f, 0}, {R::different_width, K::none, 255, 255, 2, {0, 2}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // mix_none: mix(x, y, 0.0) -> x
    {R::instruction, K::real, 0, 0, 3, {1, 2, 3}, op::mix, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0},
    // mix_all: mix(x, y, 1.0) -> y
    {R::instruction, K::real, 0, 0, 3, {1, 2, 3}, op::mix, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 15360},
    // mix_from_zero: mix(0.0, x, y) -> fmul(x, y)
    {R::instruction, K::real, 0, 0, 3, {1, 2, 3}, op::mix, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {2, 3}, op::fmul, 0},
    // mix_by_choice: mix(x, y, select(z, 1.0, 0.0)) -> select(z, y, x)
    {R::instruction, K::real, 0, 0, 3, {1, 2, 3}, op::mix, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 3, {4, 5, 6}, op::select, 0}, {R::variable, K::boolean, 4, 4, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 15360}, {R::literal, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 3, {4, 2, 1}, op::select, 0},
    // fma_plus_zero: fma(x, y, 0.0) -> fmul(x, y)
    {R::instruction, K::real, 0, 0, 3, {1, 2, 3}, op::fma, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {1, 2}, op::fmul, 0},
    // fma_times_zero: fma(x, 0.0, y) -> y
    {R::instruction, K::real, 0, 0, 3, {1, 2, 3}, op::fma, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // fma_zero_times: fma(0.0, x, y) -> y
    {R::instruction, K::real, 0, 0, 3, {1, 2, 3}, op::fma, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // fma_times_one: fma(x, 1.0, y) -> fadd(x, y)
    {R::instruction, K::real, 0, 0, 3, {1, 2, 3}, op::fma, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 15360}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {1, 3}, op::fadd, 0},
    // fma_one_times: fma(1.0, x, y) -> fadd(x, y)
    {R::instruction, K::real, 0, 0, 3, {1, 2, 3}, op::fma, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 15360}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {2, 3}, op::fadd, 0},
    // fmod_one: fmod(x, 1.0) -> fract(x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fmod, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 15360}, {R::build, K::real, 0, 0, 1, {1}, op::fract, 0},
    // pow_one: pow(x, 1.0) -> x
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::pow, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 15360},
    // dot_zero: dot(x, 0.0) -> 0.0
    {R::instruction, K::real, 0, 255, 2, {1, 2}, op::dot, 0}, {R::variable, K::real, 0, 1, 0, {}, {}, 0}, {R::literal, K::real, 0, 1, 0, {}, {}, 0}, {R::literal, K::real, 0, 255, 0, {}, {}, 0},
    // dot_axis_0: dot(x, k) -> extract(x)
    {R::instruction, K::real, 0, 255, 2, {1, 2}, op::dot, 0}, {R::variable, K::real, 0, 1, 0, {}, {}, 0}, {R::constant, K::real, 0, 1, 0, {}, {}, 0}, {R::build, K::real, 0, 255, 1, {1}, op::extract, 0}, {R::is_axis, K::none, 255, 255, 1, {2}, {}, 0},
    // dot_axis_1: dot(x, k) -> extract(x)
    {R::instruction, K::real, 0, 255, 2, {1, 2}, op::dot, 0}, {R::variable, K::real, 0, 1, 0, {}, {}, 0}, {R::constant, K::real, 0, 1, 0, {}, {}, 0}, {R::build, K::real, 0, 255, 1, {1}, op::extract, 1}, {R::is_axis, K::none, 255, 255, 1, {2}, {}, 1},
    // dot_axis_2: dot(x, k) -> extract(x)
    {R::instruction, K::real, 0, 255, 2, {1, 2}, op::dot, 0}, {R::variable, K::real, 0, 1, 0, {}, {}, 0}, {R::constant, K::real, 0, 1, 0, {}, {}, 0}, {R::build, K::real, 0, 255, 1, {1}, op::extract, 2}, {R::is_axis, K::none, 255, 255, 1, {2}, {}, 2},
    // dot_axis_3: dot(x, k) -> extract(x)
    {R::instruction, K::real, 0, 255, 2, {1, 2}, op::dot, 0}, {R::variable, K::real, 0, 1, 0, {}, {}, 0}, {R::constant, K::real, 0, 1, 0, {}, {}, 0}, {R::build, K::real, 0, 255, 1, {1}, op::extract, 3}, {R::is_axis, K::none, 255, 255, 1, {2}, {}, 3},
    // length_of_scalar: length(x) -> fabs(x)
    {R::instruction, K::real, 0, 255, 1, {1}, op::length, 0}, {R::variable, K::real, 0, 1, 0, {}, {}, 0}, {R::build, K::real, 0, 255, 1, {1}, op::fabs, 0}, {R::has_lanes, K::none, 255, 255, 1, {1}, {}, 1},
    // length_of_difference: length(once(fsub(x, y))) -> distance(x, y)
    {R::instruction, K::real, 0, 255, 1, {1}, op::length, 0}, {R::instruction, K::real, 0, 1, 2, {2, 3}, op::fsub, 0}, {R::variable, K::real, 0, 1, 0, {}, {}, 0}, {R::variable, K::real, 0, 1, 0, {}, {}, 0}, {R::build, K::real, 0, 255, 2, {2, 3}, op::distance, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // root_of_own_dot: sqrt(once(dot(x, x))) -> length(x)
    {R::instruction, K::real, 0, 255, 1, {1}, op::sqrt, 0}, {R::instruction, K::real, 0, 255, 2, {2, 2}, op::dot, 0}, {R::variable, K::real, 0, 2, 0, {}, {}, 0}, {R::build, K::real, 0, 255, 1, {2}, op::length, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fmul_after_doubling: fmul(fmul(x, j), k) -> fmul(x, fmul(j, k))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fmul, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 1, {3}, op::fabs, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 15360}, {R::compute, K::boolean, 255, 0, 2, {5, 6}, op::fge, 0}, {R::compute, K::real, 0, 0, 2, {3, 4}, op::fmul, 0}, {R::compute, K::real, 2, 2, 2, {3, 4}, op::fmul, 0}, {R::build, K::real, 0, 0, 2, {2, 9}, op::fmul, 0}, {R::is_power_of_two, K::none, 255, 255, 1, {3}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0}, {R::is_normal, K::none, 255, 255, 1, {8}, {}, 0},
    // scale_after_doubling: scale(scale(x, j), k) -> scale(x, fmul(j, k))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::scale, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::scale, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 255, 0, {}, {}, 0}, {R::constant, K::real, 0, 255, 0, {}, {}, 0}, {R::compute, K::real, 0, 255, 1, {3}, op::fabs, 0}, {R::literal, K::real, 0, 255, 0, {}, {}, 15360}, {R::compute, K::boolean, 255, 255, 2, {5, 6}, op::fge, 0}, {R::compute, K::real, 0, 255, 2, {3, 4}, op::fmul, 0}, {R::compute, K::real, 2, 255, 2, {3, 4}, op::fmul, 0}, {R::build, K::real, 0, 0, 2, {2, 9}, op::scale, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0}, {R::is_power_of_two, K::none, 255, 255, 1, {3}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0}, {R::is_normal, K::none, 255, 255, 1, {8}, {}, 0},
    // fmul_constants: fmul(fmul(x, j), k) -> fmul(x, fmul(j, k))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fmul, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 2, {3, 4}, op::fmul, 0}, {R::compute, K::real, 2, 2, 2, {3, 4}, op::fmul, 0}, {R::build, K::real, 0, 0, 2, {2, 6}, op::fmul, 0}, {R::is_normal, K::none, 255, 255, 1, {5}, {}, 0},
    // fmul_quotient: fmul(fdiv(j, x), k) -> fdiv(fmul(j, k), x)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fmul, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fdiv, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 2, {2, 4}, op::fmul, 0}, {R::compute, K::real, 3, 3, 2, {2, 4}, op::fmul, 0}, {R::build, K::real, 0, 0, 2, {6, 3}, op::fdiv, 0}, {R::is_normal, K::none, 255, 255, 1, {5}, {}, 0},
    // fmul_scaled: fmul(scale(x, j), k) -> fmul(x, scale(k, j))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fmul, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::scale, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 255, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 2, {4, 3}, op::scale, 0}, {R::compute, K::real, 2, 2, 2, {4, 3}, op::scale, 0}, {R::build, K::real, 0, 0, 2, {2, 6}, op::fmul, 0}, {R::is_normal, K::none, 255, 255, 1, {5}, {}, 0},
    // fmul_scaled_constant: fmul(scale(j, x), k) -> scale(fmul(j, k), x)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fmul, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::scale, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 2, {2, 4}, op::fmul, 0}, {R::compute, K::real, 3, 0, 2, {2, 4}, op::fmul, 0}, {R::build, K::real, 0, 0, 2, {6, 3}, op::scale, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0}, {R::is_normal, K::none, 255, 255, 1, {5}, {}, 0},
    // scale_constants: scale(scale(x, j), k) -> scale(x, fmul(j, k))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::scale, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::scale, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 255, 0, {}, {}, 0}, {R::constant, K::real, 0, 255, 0, {}, {}, 0}, {R::compute, K::real, 0, 255, 2, {3, 4}, op::fmul, 0}, {R::compute, K::real, 2, 255, 2, {3, 4}, op::fmul, 0}, {R::build, K::real, 0, 0, 2, {2, 6}, op::scale, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0}, {R::is_normal, K::none, 255, 255, 1, {5}, {}, 0},
    // scale_product: scale(fmul(x, j), k) -> fmul(x, scale(j, k))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::scale, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 255, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 2, {3, 4}, op::scale, 0}, {R::compute, K::real, 2, 2, 2, {3, 4}, op::scale, 0}, {R::build, K::real, 0, 0, 2, {2, 6}, op::fmul, 0}, {R::is_normal, K::none, 255, 255, 1, {5}, {}, 0},
    // scale_scaled_constant: scale(scale(j, x), k) -> scale(scale(j, k), x)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::scale, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::scale, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::constant, K::real, 0, 255, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 2, {2, 4}, op::scale, 0}, {R::compute, K::real, 3, 0, 2, {2, 4}, op::scale, 0}, {R::build, K::real, 0, 0, 2, {6, 3}, op::scale, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0}, {R::is_normal, K::none, 255, 255, 1, {5}, {}, 0},
    // scale_constant_by_product: scale(k, fmul(x, j)) -> scale(scale(k, j), x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::scale, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 255, 2, {3, 4}, op::fmul, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::constant, K::real, 0, 255, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 2, {1, 4}, op::scale, 0}, {R::compute, K::real, 3, 0, 2, {1, 4}, op::scale, 0}, {R::build, K::real, 0, 0, 2, {6, 3}, op::scale, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0}, {R::is_normal, K::none, 255, 255, 1, {5}, {}, 0},
    // fdiv_by_constant: fdiv(x, k) -> fmul(x, fdiv(1.0, k))
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fdiv, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 2, 2, 0, {}, {}, 15360}, {R::compute, K::real, 0, 0, 2, {3, 2}, op::fdiv, 0}, {R::literal, K::real, 2, 2, 0, {}, {}, 15360}, {R::compute, K::real, 1, 1, 2, {5, 2}, op::fdiv, 0}, {R::build, K::real, 0, 0, 2, {1, 6}, op::fmul, 0}, {R::is_normal, K::none, 255, 255, 1, {4}, {}, 0},
    // fdiv_by_product: fdiv(k, fmul(x, j)) -> fdiv(fdiv(k, j), x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fdiv, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {3, 4}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 2, {1, 4}, op::fdiv, 0}, {R::compute, K::real, 3, 3, 2, {1, 4}, op::fdiv, 0}, {R::build, K::real, 0, 0, 2, {6, 3}, op::fdiv, 0}, {R::is_normal, K::none, 255, 255, 1, {5}, {}, 0},
    // fdiv_by_quotient: fdiv(k, fdiv(j, x)) -> fmul(x, fdiv(k, j))
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fdiv, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {3, 4}, op::fdiv, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 2, {1, 3}, op::fdiv, 0}, {R::compute, K::real, 4, 4, 2, {1, 3}, op::fdiv, 0}, {R::build, K::real, 0, 0, 2, {4, 6}, op::fmul, 0}, {R::is_normal, K::none, 255, 255, 1, {5}, {}, 0},
    // fadd_constants: fadd(fadd(x, j), k) -> fadd(x, fadd(j, k))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fadd, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 2, {3, 4}, op::fadd, 0}, {R::build, K::real, 0, 0, 2, {2, 5}, op::fadd, 0},
    // fadd_to_difference: fadd(fsub(x, j), k) -> fadd(x, fsub(k, j))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fsub, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 2, {4, 3}, op::fsub, 0}, {R::build, K::real, 0, 0, 2, {2, 5}, op::fadd, 0},
    // fadd_to_complement: fadd(fsub(j, x), k) -> fsub(fadd(j, k), x)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fsub, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 3, 3, 2, {2, 4}, op::fadd, 0}, {R::build, K::real, 0, 0, 2, {5, 3}, op::fsub, 0},
    // fsub_from_sum: fsub(fadd(x, j), k) -> fadd(x, fsub(j, k))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fsub, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fadd, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 2, {3, 4}, op::fsub, 0}, {R::build, K::real, 0, 0, 2, {2, 5}, op::fadd, 0},
    // fsub_constants: fsub(fsub(x, j), k) -> fsub(x, fadd(j, k))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fsub, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fsub, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 2, {3, 4}, op::fadd, 0}, {R::build, K::real, 0, 0, 2, {2, 5}, op::fsub, 0},
    // fsub_from_complement: fsub(fsub(j, x), k) -> fsub(fsub(j, k), x)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fsub, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fsub, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 3, 3, 2, {2, 4}, op::fsub, 0}, {R::build, K::real, 0, 0, 2, {5, 3}, op::fsub, 0},
    // complement_of_sum: fsub(k, fadd(x, j)) -> fsub(fsub(k, j), x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fsub, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {3, 4}, op::fadd, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 3, 3, 2, {1, 4}, op::fsub, 0}, {R::build, K::real, 0, 0, 2, {5, 3}, op::fsub, 0},
    // complement_of_difference: fsub(k, fsub(x, j)) -> fsub(fadd(k, j), x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fsub, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {3, 4}, op::fsub, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 3, 3, 2, {1, 4}, op::fadd, 0}, {R::build, K::real, 0, 0, 2, {5, 3}, op::fsub, 0},
    // complement_twice: fsub(k, fsub(j, x)) -> fadd(x, fsub(k, j))
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fsub, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {3, 4}, op::fsub, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 4, 4, 2, {1, 3}, op::fsub, 0}, {R::build, K::real, 0, 0, 2, {4, 5}, op::fadd, 0},
    // undo_fadd: fsub(fadd(x, y), y) -> x
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fsub, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fadd, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // undo_fsub: fadd(fsub(x, y), y) -> x
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fsub, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // undo_fmul: fdiv(fmul(x, y), y) -> x
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fdiv, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // undo_fdiv: fmul(fdiv(x, y), y) -> x
    {R::instruction, K::real, 0, 0, 2, {1, 3}, op::fmul, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fdiv, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // fadd_common_factor: fadd(once(fmul(x, y)), once(fmul(x, z))) -> fmul(x, fadd(y, z))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {2, 5}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 2, 2, 2, {3, 5}, op::fadd, 0}, {R::build, K::real, 0, 0, 2, {2, 6}, op::fmul, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {4}, {}, 0},
    // fsub_common_factor: fsub(once(fmul(x, y)), once(fmul(x, z))) -> fmul(x, fsub(y, z))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fsub, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {2, 5}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 2, 2, 2, {3, 5}, op::fsub, 0}, {R::build, K::real, 0, 0, 2, {2, 6}, op::fmul, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {4}, {}, 0},
    // fadd_common_scale: fadd(once(scale(y, x)), once(scale(z, x))) -> scale(fadd(y, z), x)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::scale, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {5, 3}, op::scale, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 3, 0, 2, {2, 5}, op::fadd, 0}, {R::build, K::real, 0, 0, 2, {6, 3}, op::scale, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {4}, {}, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // fadd_common_vector: fadd(once(scale(x, y)), once(scale(x, z))) -> scale(x, fadd(y, z))
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::scale, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {2, 5}, op::scale, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::build, K::real, 2, 255, 2, {3, 5}, op::fadd, 0}, {R::build, K::real, 0, 0, 2, {2, 6}, op::scale, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {4}, {}, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // fmul_reciprocal: fmul(x, once(fdiv(1.0, y))) -> fdiv(x, y)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 2, {3, 4}, op::fdiv, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 15360}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {1, 4}, op::fdiv, 0}, {R::has_single_use, K::none, 255, 255, 1, {2}, {}, 0},
    // fdiv_by_splat: fdiv(x, once(splat(y))) -> scale(x, fdiv(1.0, y))
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fdiv, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 1, {3}, op::construct, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::literal, K::real, 3, 255, 0, {}, {}, 15360}, {R::build, K::real, 1, 255, 2, {4, 3}, op::fdiv, 0}, {R::build, K::real, 0, 0, 2, {1, 5}, op::scale, 0}, {R::has_single_use, K::none, 255, 255, 1, {2}, {}, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // fdiv_by_root: fdiv(x, once(sqrt(y))) -> fmul(x, rsqrt(y))
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fdiv, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::instruction, K::real, 0, 0, 1, {3}, op::sqrt, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 1, 1, 1, {3}, op::rsqrt, 0}, {R::build, K::real, 0, 0, 2, {1, 4}, op::fmul, 0}, {R::has_single_use, K::none, 255, 255, 1, {2}, {}, 0},
    // mix_same: mix(x, x, y) -> x
    {R::instruction, K::real, 0, 0, 3, {1, 1, 2}, op::mix, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0},
    // pow_square: pow(x, 2.0) -> fmul(x, x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::pow, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 16384}, {R::build, K::real, 0, 0, 2, {1, 1}, op::fmul, 0},
    // pow_half: pow(x, 0.5) -> sqrt(x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::pow, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 14336}, {R::build, K::real, 0, 0, 1, {1}, op::sqrt, 0},
    // pow_of_two: pow(2.0, x) -> exp2(x)
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::pow, 0}, {R::literal, K::real, 0, 0, 0, {}, {}, 16384}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 1, {2}, op::exp2, 0},
    // lnot_twice: lnot(lnot(x)) -> x
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 1, {2}, op::lnot, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0},
    // land_neutral: land(x, True) -> x
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::land, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535},
    // land_decided: land(x, False) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::land, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0},
    // land_self: land(x, x) -> x
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::land, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0},
    // land_complement: land(x, lnot(x)) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::land, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0},
    // land_again: land(land(x, y), y) -> land(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::land, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::land, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0},
    // land_absorbs: land(lor(x, y), y) -> y
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::land, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::lor, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0},
    // land_implied: land(lor(lnot(x), y), x) -> land(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::land, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 4}, op::lor, 0}, {R::instruction, K::boolean, 0, 0, 1, {3}, op::lnot, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {3, 4}, op::land, 0},
    // land_de_morgan: land(once(lnot(x)), once(lnot(y))) -> lnot(lor(x, y))
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::land, 0}, {R::instruction, K::boolean, 0, 0, 1, {2}, op::lnot, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::instruction, K::boolean, 0, 0, 1, {4}, op::lnot, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 4}, op::lor, 0}, {R::build, K::boolean, 0, 0, 1, {5}, op::lnot, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {3}, {}, 0},
    // lnot_land_negated: lnot(once(land(lnot(x), y))) -> lor(x, lnot(y))
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 4}, op::land, 0}, {R::instruction, K::boolean, 0, 0, 1, {3}, op::lnot, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::build, K::boolean, 3, 3, 1, {4}, op::lnot, 0}, {R::build, K::boolean, 0, 0, 2, {3, 5}, op::lor, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // lor_neutral: lor(x, False) -> x
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::lor, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0},
    // lor_decided: lor(x, True) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::lor, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535},
    // lor_self: lor(x, x) -> x
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::lor, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0},
    // lor_complement: lor(x, lnot(x)) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::lor, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535},
    // lor_again: lor(lor(x, y), y) -> lor(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::lor, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::lor, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0},
    // lor_absorbs: lor(land(x, y), y) -> y
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::lor, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::land, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0},
    // lor_implied: lor(land(lnot(x), y), x) -> lor(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::lor, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 4}, op::land, 0}, {R::instruction, K::boolean, 0, 0, 1, {3}, op::lnot, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {3, 4}, op::lor, 0},
    // lor_de_morgan: lor(once(lnot(x)), once(lnot(y))) -> lnot(land(x, y))
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::lor, 0}, {R::instruction, K::boolean, 0, 0, 1, {2}, op::lnot, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::instruction, K::boolean, 0, 0, 1, {4}, op::lnot, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 4}, op::land, 0}, {R::build, K::boolean, 0, 0, 1, {5}, op::lnot, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0}, {R::has_single_use, K::none, 255, 255, 1, {3}, {}, 0},
    // lnot_lor_negated: lnot(once(lor(lnot(x), y))) -> land(x, lnot(y))
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 4}, op::lor, 0}, {R::instruction, K::boolean, 0, 0, 1, {3}, op::lnot, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::build, K::boolean, 3, 3, 1, {4}, op::lnot, 0}, {R::build, K::boolean, 0, 0, 2, {3, 5}, op::land, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // leq_keeps: leq(x, True) -> x
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::leq, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535},
    // leq_negates: leq(x, False) -> lnot(x)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::leq, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 1, {1}, op::lnot, 0},
    // leq_self: leq(x, x) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::leq, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535},
    // leq_negated: leq(lnot(x), y) -> lne(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::leq, 0}, {R::instruction, K::boolean, 0, 0, 1, {2}, op::lnot, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::lne, 0},
    // lnot_leq: lnot(once(leq(x, y))) -> lne(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::leq, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::lne, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // lne_keeps: lne(x, False) -> x
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::lne, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0},
    // lne_negates: lne(x, True) -> lnot(x)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::lne, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535}, {R::build, K::boolean, 0, 0, 1, {1}, op::lnot, 0},
    // lne_self: lne(x, x) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::lne, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0},
    // lne_negated: lne(lnot(x), y) -> leq(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::lne, 0}, {R::instruction, K::boolean, 0, 0, 1, {2}, op::lnot, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::leq, 0},
    // lnot_lne: lnot(once(lne(x, y))) -> leq(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::lne, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::leq, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // any_of_splat: any(splat(x)) -> x
    {R::instruction, K::boolean, 0, 255, 1, {1}, op::any, 0}, {R::instruction, K::boolean, 0, 1, 1, {2}, op::construct, 0}, {R::variable, K::boolean, 0, 255, 0, {}, {}, 0},
    // all_of_splat: all(splat(x)) -> x
    {R::instruction, K::boolean, 0, 255, 1, {1}, op::all, 0}, {R::instruction, K::boolean, 0, 1, 1, {2}, op::construct, 0}, {R::variable, K::boolean, 0, 255, 0, {}, {}, 0},
    // lnot_ieq: lnot(once(ieq(x, y))) -> ine(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::ieq, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::ine, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // ieq_self: ieq(x, x) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::ieq, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535},
    // ieq_of_choice: ieq(select(c, j, k), m) -> select(c, ieq(j, m), ieq(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::ieq, 0}, {R::instruction, K::uint, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::ieq, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::ieq, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_ine: lnot(once(ine(x, y))) -> ieq(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::ine, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::ieq, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // ine_self: ine(x, x) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::ine, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0},
    // ine_of_choice: ine(select(c, j, k), m) -> select(c, ine(j, m), ine(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::ine, 0}, {R::instruction, K::uint, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::ine, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::ine, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_ult: lnot(once(ult(x, y))) -> uge(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::ult, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::uge, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // ult_constant_first: ult(k, x) -> ugt(x, k)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::ult, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 1}, op::ugt, 0},
    // ult_self: ult(x, x) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::ult, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0},
    // ult_of_choice: ult(select(c, j, k), m) -> select(c, ult(j, m), ult(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::ult, 0}, {R::instruction, K::uint, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::ult, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::ult, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_ule: lnot(once(ule(x, y))) -> ugt(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::ule, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::ugt, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // ule_constant_first: ule(k, x) -> uge(x, k)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::ule, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 1}, op::uge, 0},
    // ule_self: ule(x, x) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::ule, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535},
    // ule_of_choice: ule(select(c, j, k), m) -> select(c, ule(j, m), ule(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::ule, 0}, {R::instruction, K::uint, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::ule, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::ule, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_ugt: lnot(once(ugt(x, y))) -> ule(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::ugt, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::ule, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // ugt_constant_first: ugt(k, x) -> ult(x, k)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::ugt, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 1}, op::ult, 0},
    // ugt_self: ugt(x, x) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::ugt, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0},
    // ugt_of_choice: ugt(select(c, j, k), m) -> select(c, ugt(j, m), ugt(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::ugt, 0}, {R::instruction, K::uint, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::ugt, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::ugt, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_uge: lnot(once(uge(x, y))) -> ult(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::uge, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::ult, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // uge_constant_first: uge(k, x) -> ule(x, k)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::uge, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 1}, op::ule, 0},
    // uge_self: uge(x, x) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::uge, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535},
    // uge_of_choice: uge(select(c, j, k), m) -> select(c, uge(j, m), uge(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::uge, 0}, {R::instruction, K::uint, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::uge, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::uge, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_slt: lnot(once(slt(x, y))) -> sge(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::slt, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::sge, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // slt_constant_first: slt(k, x) -> sgt(x, k)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::slt, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 1}, op::sgt, 0},
    // slt_self: slt(x, x) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::slt, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0},
    // slt_of_choice: slt(select(c, j, k), m) -> select(c, slt(j, m), slt(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::slt, 0}, {R::instruction, K::uint, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::slt, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::slt, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_sle: lnot(once(sle(x, y))) -> sgt(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::sle, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::sgt, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // sle_constant_first: sle(k, x) -> sge(x, k)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::sle, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 1}, op::sge, 0},
    // sle_self: sle(x, x) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::sle, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535},
    // sle_of_choice: sle(select(c, j, k), m) -> select(c, sle(j, m), sle(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::sle, 0}, {R::instruction, K::uint, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::sle, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::sle, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_sgt: lnot(once(sgt(x, y))) -> sle(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::sgt, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::sle, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // sgt_constant_first: sgt(k, x) -> slt(x, k)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::sgt, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 1}, op::slt, 0},
    // sgt_self: sgt(x, x) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::sgt, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0},
    // sgt_of_choice: sgt(select(c, j, k), m) -> select(c, sgt(j, m), sgt(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::sgt, 0}, {R::instruction, K::uint, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::sgt, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::sgt, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_sge: lnot(once(sge(x, y))) -> slt(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::sge, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::variable, K::uint, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::slt, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // sge_constant_first: sge(k, x) -> sle(x, k)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::sge, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 1}, op::sle, 0},
    // sge_self: sge(x, x) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::sge, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535},
    // sge_of_choice: sge(select(c, j, k), m) -> select(c, sge(j, m), sge(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::sge, 0}, {R::instruction, K::uint, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::sge, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::sge, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_flt: lnot(once(flt(x, y))) -> fuge(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::flt, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::fuge, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // flt_constant_first: flt(k, x) -> fgt(x, k)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::flt, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 1}, op::fgt, 0},
    // flt_self: flt(x, x) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::flt, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0},
    // flt_negated: flt(fneg(x), k) -> fgt(x, fneg(k))
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::flt, 0}, {R::instruction, K::real, 1, 0, 1, {2}, op::fneg, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 1, {3}, op::fneg, 0}, {R::build, K::boolean, 0, 0, 2, {2, 4}, op::fgt, 0},
    // flt_of_choice: flt(select(c, j, k), m) -> select(c, flt(j, m), flt(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::flt, 0}, {R::instruction, K::real, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::flt, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::flt, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_fle: lnot(once(fle(x, y))) -> fugt(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::fle, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::fugt, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fle_constant_first: fle(k, x) -> fge(x, k)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::fle, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 1}, op::fge, 0},
    // fle_negated: fle(fneg(x), k) -> fge(x, fneg(k))
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::fle, 0}, {R::instruction, K::real, 1, 0, 1, {2}, op::fneg, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 1, {3}, op::fneg, 0}, {R::build, K::boolean, 0, 0, 2, {2, 4}, op::fge, 0},
    // fle_of_choice: fle(select(c, j, k), m) -> select(c, fle(j, m), fle(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::fle, 0}, {R::instruction, K::real, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::fle, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::fle, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_fgt: lnot(once(fgt(x, y))) -> fule(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::fgt, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::fule, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fgt_constant_first: fgt(k, x) -> flt(x, k)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::fgt, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 1}, op::flt, 0},
    // fgt_self: fgt(x, x) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::fgt, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0},
    // fgt_negated: fgt(fneg(x), k) -> flt(x, fneg(k))
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::fgt, 0}, {R::instruction, K::real, 1, 0, 1, {2}, op::fneg, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 1, {3}, op::fneg, 0}, {R::build, K::boolean, 0, 0, 2, {2, 4}, op::flt, 0},
    // fgt_of_choice: fgt(select(c, j, k), m) -> select(c, fgt(j, m), fgt(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::fgt, 0}, {R::instruction, K::real, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::fgt, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::fgt, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_fge: lnot(once(fge(x, y))) -> fult(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::fge, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::fult, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fge_constant_first: fge(k, x) -> fle(x, k)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::fge, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 1}, op::fle, 0},
    // fge_negated: fge(fneg(x), k) -> fle(x, fneg(k))
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::fge, 0}, {R::instruction, K::real, 1, 0, 1, {2}, op::fneg, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 1, {3}, op::fneg, 0}, {R::build, K::boolean, 0, 0, 2, {2, 4}, op::fle, 0},
    // fge_of_choice: fge(select(c, j, k), m) -> select(c, fge(j, m), fge(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::fge, 0}, {R::instruction, K::real, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::fge, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::fge, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_feq: lnot(once(feq(x, y))) -> fune(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::feq, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::fune, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // feq_negated: feq(fneg(x), k) -> feq(x, fneg(k))
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::feq, 0}, {R::instruction, K::real, 1, 0, 1, {2}, op::fneg, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 1, {3}, op::fneg, 0}, {R::build, K::boolean, 0, 0, 2, {2, 4}, op::feq, 0},
    // feq_of_choice: feq(select(c, j, k), m) -> select(c, feq(j, m), feq(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::feq, 0}, {R::instruction, K::real, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::feq, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::feq, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_fne: lnot(once(fne(x, y))) -> fueq(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::fne, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::fueq, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fne_self: fne(x, x) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::fne, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0},
    // fne_of_choice: fne(select(c, j, k), m) -> select(c, fne(j, m), fne(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::fne, 0}, {R::instruction, K::real, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::fne, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::fne, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_fult: lnot(once(fult(x, y))) -> fge(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::fult, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::fge, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fult_constant_first: fult(k, x) -> fugt(x, k)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::fult, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 1}, op::fugt, 0},
    // fult_of_choice: fult(select(c, j, k), m) -> select(c, fult(j, m), fult(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::fult, 0}, {R::instruction, K::real, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::fult, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::fult, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_fule: lnot(once(fule(x, y))) -> fgt(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::fule, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::fgt, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fule_constant_first: fule(k, x) -> fuge(x, k)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::fule, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 1}, op::fuge, 0},
    // fule_self: fule(x, x) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::fule, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535},
    // fule_of_choice: fule(select(c, j, k), m) -> select(c, fule(j, m), fule(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::fule, 0}, {R::instruction, K::real, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::fule, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::fule, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_fugt: lnot(once(fugt(x, y))) -> fle(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::fugt, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::fle, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fugt_constant_first: fugt(k, x) -> fult(x, k)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::fugt, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 1}, op::fult, 0},
    // fugt_of_choice: fugt(select(c, j, k), m) -> select(c, fugt(j, m), fugt(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::fugt, 0}, {R::instruction, K::real, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::fugt, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::fugt, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_fuge: lnot(once(fuge(x, y))) -> flt(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::fuge, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::flt, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fuge_constant_first: fuge(k, x) -> fule(x, k)
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::fuge, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 1}, op::fule, 0},
    // fuge_self: fuge(x, x) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::fuge, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535},
    // fuge_of_choice: fuge(select(c, j, k), m) -> select(c, fuge(j, m), fuge(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::fuge, 0}, {R::instruction, K::real, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::fuge, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::fuge, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_fueq: lnot(once(fueq(x, y))) -> fne(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::fueq, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::fne, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fueq_self: fueq(x, x) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 1}, op::fueq, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535},
    // fueq_of_choice: fueq(select(c, j, k), m) -> select(c, fueq(j, m), fueq(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::fueq, 0}, {R::instruction, K::real, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::fueq, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::fueq, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // lnot_fune: lnot(once(fune(x, y))) -> feq(x, y)
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 2, {2, 3}, op::fune, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::variable, K::real, 2, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::feq, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fune_negated: fune(fneg(x), k) -> fune(x, fneg(k))
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::fune, 0}, {R::instruction, K::real, 1, 0, 1, {2}, op::fneg, 0}, {R::variable, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::real, 2, 2, 1, {3}, op::fneg, 0}, {R::build, K::boolean, 0, 0, 2, {2, 4}, op::fune, 0},
    // fune_of_choice: fune(select(c, j, k), m) -> select(c, fune(j, m), fune(k, m))
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::fune, 0}, {R::instruction, K::real, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 2, {3, 5}, op::fune, 0}, {R::compute, K::boolean, 2, 0, 2, {4, 5}, op::fune, 0}, {R::build, K::boolean, 0, 0, 3, {2, 6, 7}, op::select, 0},
    // ult_zero: ult(x, 0) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::ult, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0},
    // uge_zero: uge(x, 0) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 2}, op::uge, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535},
    // ieq_offset: ieq(once(iadd(x, j)), k) -> ieq(x, isub(k, j))
    {R::instruction, K::boolean, 0, 0, 2, {1, 4}, op::ieq, 0}, {R::instruction, K::uint, 1, 0, 2, {2, 3}, op::iadd, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {4, 3}, op::isub, 0}, {R::build, K::boolean, 0, 0, 2, {2, 5}, op::ieq, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // ieq_negated: ieq(ineg(x), k) -> ieq(x, ineg(k))
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::ieq, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::ineg, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 1, {3}, op::ineg, 0}, {R::build, K::boolean, 0, 0, 2, {2, 4}, op::ieq, 0},
    // ieq_difference: ieq(once(isub(x, y)), 0) -> ieq(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 4}, op::ieq, 0}, {R::instruction, K::uint, 1, 0, 2, {2, 3}, op::isub, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::ieq, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // ieq_differing_bits: ieq(once(ixor(x, y)), 0) -> ieq(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 4}, op::ieq, 0}, {R::instruction, K::uint, 1, 0, 2, {2, 3}, op::ixor, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::ieq, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // ine_offset: ine(once(iadd(x, j)), k) -> ine(x, isub(k, j))
    {R::instruction, K::boolean, 0, 0, 2, {1, 4}, op::ine, 0}, {R::instruction, K::uint, 1, 0, 2, {2, 3}, op::iadd, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 2, {4, 3}, op::isub, 0}, {R::build, K::boolean, 0, 0, 2, {2, 5}, op::ine, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // ine_negated: ine(ineg(x), k) -> ine(x, ineg(k))
    {R::instruction, K::boolean, 0, 0, 2, {1, 3}, op::ine, 0}, {R::instruction, K::uint, 1, 0, 1, {2}, op::ineg, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::uint, 2, 2, 1, {3}, op::ineg, 0}, {R::build, K::boolean, 0, 0, 2, {2, 4}, op::ine, 0},
    // ine_difference: ine(once(isub(x, y)), 0) -> ine(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 4}, op::ine, 0}, {R::instruction, K::uint, 1, 0, 2, {2, 3}, op::isub, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::ine, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // ine_differing_bits: ine(once(ixor(x, y)), 0) -> ine(x, y)
    {R::instruction, K::boolean, 0, 0, 2, {1, 4}, op::ine, 0}, {R::instruction, K::uint, 1, 0, 2, {2, 3}, op::ixor, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::uint, 1, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {2, 3}, op::ine, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // select_condition: select(c, True, False) -> c
    {R::instruction, K::boolean, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::variable, K::boolean, 1, 1, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0}, {R::has_width, K::none, 255, 255, 1, {0}, {}, 1}, {R::same_lanes, K::none, 255, 255, 2, {1, 0}, {}, 0},
    // select_negation: select(c, False, True) -> lnot(c)
    {R::instruction, K::boolean, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::variable, K::boolean, 1, 1, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535}, {R::build, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::has_width, K::none, 255, 255, 1, {0}, {}, 1}, {R::same_lanes, K::none, 255, 255, 2, {1, 0}, {}, 0},
    // select_and: select(c, x, False) -> land(c, x)
    {R::instruction, K::boolean, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::variable, K::boolean, 1, 1, 0, {}, {}, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {1, 2}, op::land, 0}, {R::has_width, K::none, 255, 255, 1, {0}, {}, 1}, {R::same_lanes, K::none, 255, 255, 2, {1, 0}, {}, 0},
    // select_or: select(c, True, x) -> lor(c, x)
    {R::instruction, K::boolean, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::variable, K::boolean, 1, 1, 0, {}, {}, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {1, 3}, op::lor, 0}, {R::has_width, K::none, 255, 255, 1, {0}, {}, 1}, {R::same_lanes, K::none, 255, 255, 2, {1, 0}, {}, 0},
    // short_circuit_and: select(c, x, c) -> land(c, x)
    {R::instruction, K::boolean, 0, 0, 3, {1, 2, 1}, op::select, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {1, 2}, op::land, 0},
    // short_circuit_or: select(c, c, x) -> lor(c, x)
    {R::instruction, K::boolean, 0, 0, 3, {1, 1, 2}, op::select, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 2, {1, 2}, op::lor, 0},
    // short_circuit_and_not: select(c, lnot(c), x) -> select(c, False, x)
    {R::instruction, K::boolean, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::literal, K::boolean, 1, 1, 0, {}, {}, 0}, {R::build, K::boolean, 0, 0, 3, {1, 4, 3}, op::select, 0},
    // short_circuit_or_not: select(c, x, lnot(c)) -> select(c, x, True)
    {R::instruction, K::boolean, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::variable, K::boolean, 0, 0, 0, {}, {}, 0}, {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::literal, K::boolean, 1, 1, 0, {}, {}, 65535}, {R::build, K::boolean, 0, 0, 3, {1, 2, 4}, op::select, 0},
    // select_negated: select(lnot(c), x, y) -> select(c, y, x)
    {R::instruction, K::none, 0, 0, 3, {1, 3, 4}, op::select, 0}, {R::instruction, K::boolean, 1, 1, 1, {2}, op::lnot, 0}, {R::variable, K::boolean, 1, 1, 0, {}, {}, 0}, {R::variable, K::none, 0, 0, 0, {}, {}, 0}, {R::variable, K::none, 0, 0, 0, {}, {}, 0}, {R::build, K::none, 0, 0, 3, {2, 4, 3}, op::select, 0}, {R::same_scalar, K::none, 255, 255, 2, {4, 0}, {}, 0}, {R::same_scalar, K::none, 255, 255, 2, {3, 0}, {}, 0},
    // select_nested_first: select(c, select(c, x, y), z) -> select(c, x, z)
    {R::instruction, K::none, 0, 0, 3, {1, 2, 5}, op::select, 0}, {R::variable, K::boolean, 1, 1, 0, {}, {}, 0}, {R::instruction, K::none, 0, 0, 3, {1, 3, 4}, op::select, 0}, {R::variable, K::none, 0, 0, 0, {}, {}, 0}, {R::variable, K::none, 0, 0, 0, {}, {}, 0}, {R::variable, K::none, 0, 0, 0, {}, {}, 0}, {R::build, K::none, 0, 0, 3, {1, 3, 5}, op::select, 0}, {R::same_scalar, K::none, 255, 255, 2, {3, 0}, {}, 0}, {R::same_scalar, K::none, 255, 255, 2, {5, 0}, {}, 0},
    // select_nested_second: select(c, x, select(c, y, z)) -> select(c, x, z)
    {R::instruction, K::none, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::variable, K::boolean, 1, 1, 0, {}, {}, 0}, {R::variable, K::none, 0, 0, 0, {}, {}, 0}, {R::instruction, K::none, 0, 0, 3, {1, 4, 5}, op::select, 0}, {R::variable, K::none, 0, 0, 0, {}, {}, 0}, {R::variable, K::none, 0, 0, 0, {}, {}, 0}, {R::build, K::none, 0, 0, 3, {1, 2, 5}, op::select, 0}, {R::same_scalar, K::none, 255, 255, 2, {2, 0}, {}, 0}, {R::same_scalar, K::none, 255, 255, 2, {5, 0}, {}, 0},
    // select_by_splat: select(splat(c), x, y) -> select(c, x, y)
    {R::instruction, K::none, 0, 0, 3, {1, 3, 4}, op::select, 0}, {R::instruction, K::boolean, 1, 1, 1, {2}, op::construct, 0}, {R::variable, K::boolean, 1, 255, 0, {}, {}, 0}, {R::variable, K::none, 0, 0, 0, {}, {}, 0}, {R::variable, K::none, 0, 0, 0, {}, {}, 0}, {R::build, K::none, 0, 0, 3, {2, 3, 4}, op::select, 0}, {R::is_spirv_1_4, K::none, 255, 255, 0, {}, {}, 0}, {R::same_scalar, K::none, 255, 255, 2, {3, 0}, {}, 0}, {R::same_scalar, K::none, 255, 255, 2, {4, 0}, {}, 0},
    // select_if_equal: select(ieq(x, y), x, y) -> y
    {R::instruction, K::uint, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::ieq, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // select_if_unequal: select(ine(x, y), x, y) -> x
    {R::instruction, K::uint, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::ine, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0},
    // select_first_if_ult: select(ult(x, y), x, y) -> umin(x, y)
    {R::instruction, K::uint, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::ult, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::umin, 0},
    // select_second_if_ult: select(ult(x, y), y, x) -> umax(x, y)
    {R::instruction, K::uint, 0, 0, 3, {1, 3, 2}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::ult, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::umax, 0},
    // select_first_if_ule: select(ule(x, y), x, y) -> umin(x, y)
    {R::instruction, K::uint, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::ule, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::umin, 0},
    // select_second_if_ule: select(ule(x, y), y, x) -> umax(x, y)
    {R::instruction, K::uint, 0, 0, 3, {1, 3, 2}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::ule, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::umax, 0},
    // select_first_if_ugt: select(ugt(x, y), x, y) -> umax(x, y)
    {R::instruction, K::uint, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::ugt, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::umax, 0},
    // select_second_if_ugt: select(ugt(x, y), y, x) -> umin(x, y)
    {R::instruction, K::uint, 0, 0, 3, {1, 3, 2}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::ugt, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::umin, 0},
    // select_first_if_uge: select(uge(x, y), x, y) -> umax(x, y)
    {R::instruction, K::uint, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::uge, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::umax, 0},
    // select_second_if_uge: select(uge(x, y), y, x) -> umin(x, y)
    {R::instruction, K::uint, 0, 0, 3, {1, 3, 2}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::uge, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::umin, 0},
    // select_first_if_slt: select(slt(x, y), x, y) -> smin(x, y)
    {R::instruction, K::uint, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::slt, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::smin, 0},
    // select_second_if_slt: select(slt(x, y), y, x) -> smax(x, y)
    {R::instruction, K::uint, 0, 0, 3, {1, 3, 2}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::slt, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::smax, 0},
    // select_first_if_sle: select(sle(x, y), x, y) -> smin(x, y)
    {R::instruction, K::uint, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::sle, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::smin, 0},
    // select_second_if_sle: select(sle(x, y), y, x) -> smax(x, y)
    {R::instruction, K::uint, 0, 0, 3, {1, 3, 2}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::sle, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::smax, 0},
    // select_first_if_sgt: select(sgt(x, y), x, y) -> smax(x, y)
    {R::instruction, K::uint, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::sgt, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::smax, 0},
    // select_second_if_sgt: select(sgt(x, y), y, x) -> smin(x, y)
    {R::instruction, K::uint, 0, 0, 3, {1, 3, 2}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::sgt, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::smin, 0},
    // select_first_if_sge: select(sge(x, y), x, y) -> smax(x, y)
    {R::instruction, K::uint, 0, 0, 3, {1, 2, 3}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::sge, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::smax, 0},
    // select_second_if_sge: select(sge(x, y), y, x) -> smin(x, y)
    {R::instruction, K::uint, 0, 0, 3, {1, 3, 2}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::sge, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::build, K::uint, 0, 0, 2, {2, 3}, op::smin, 0},
    // select_negated_if_negative: select(slt(x, 0), ineg(x), x) -> iabs(x)
    {R::instruction, K::uint, 0, 0, 3, {1, 4, 2}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::slt, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::ineg, 0}, {R::build, K::uint, 0, 0, 1, {2}, op::iabs, 0},
    // select_kept_unless_negative: select(sge(x, 0), x, ineg(x)) -> iabs(x)
    {R::instruction, K::uint, 0, 0, 3, {1, 2, 4}, op::select, 0}, {R::instruction, K::boolean, 1, 0, 2, {2, 3}, op::sge, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::instruction, K::uint, 0, 0, 1, {2}, op::ineg, 0}, {R::build, K::uint, 0, 0, 1, {2}, op::iabs, 0},
    // s2f_of_choice: s2f(once(select(c, j, k))) -> select(c, s2f(j), s2f(k))
    {R::instruction, K::real, 0, 0, 1, {1}, op::s2f, 0}, {R::instruction, K::uint, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 1, {3}, op::s2f, 0}, {R::compute, K::real, 0, 0, 1, {4}, op::s2f, 0}, {R::build, K::real, 0, 0, 3, {2, 5, 6}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // u2f_of_choice: u2f(once(select(c, j, k))) -> select(c, u2f(j), u2f(k))
    {R::instruction, K::real, 0, 0, 1, {1}, op::u2f, 0}, {R::instruction, K::uint, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 1, {3}, op::u2f, 0}, {R::compute, K::real, 0, 0, 1, {4}, op::u2f, 0}, {R::build, K::real, 0, 0, 3, {2, 5, 6}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // f2s_of_choice: f2s(once(select(c, j, k))) -> select(c, f2s(j), f2s(k))
    {R::instruction, K::uint, 0, 0, 1, {1}, op::f2s, 0}, {R::instruction, K::real, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::uint, 0, 0, 1, {3}, op::f2s, 0}, {R::compute, K::uint, 0, 0, 1, {4}, op::f2s, 0}, {R::build, K::uint, 0, 0, 3, {2, 5, 6}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // f2u_of_choice: f2u(once(select(c, j, k))) -> select(c, f2u(j), f2u(k))
    {R::instruction, K::uint, 0, 0, 1, {1}, op::f2u, 0}, {R::instruction, K::real, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::uint, 0, 0, 1, {3}, op::f2u, 0}, {R::compute, K::uint, 0, 0, 1, {4}, op::f2u, 0}, {R::build, K::uint, 0, 0, 3, {2, 5, 6}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // f2f_of_choice: f2f(once(select(c, j, k))) -> select(c, f2f(j), f2f(k))
    {R::instruction, K::real, 0, 0, 1, {1}, op::f2f, 0}, {R::instruction, K::real, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::constant, K::real, 1, 0, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 1, {3}, op::f2f, 0}, {R::compute, K::real, 0, 0, 1, {4}, op::f2f, 0}, {R::build, K::real, 0, 0, 3, {2, 5, 6}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // u2u_of_choice: u2u(once(select(c, j, k))) -> select(c, u2u(j), u2u(k))
    {R::instruction, K::uint, 0, 0, 1, {1}, op::u2u, 0}, {R::instruction, K::uint, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::uint, 0, 0, 1, {3}, op::u2u, 0}, {R::compute, K::uint, 0, 0, 1, {4}, op::u2u, 0}, {R::build, K::uint, 0, 0, 3, {2, 5, 6}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // s2s_of_choice: s2s(once(select(c, j, k))) -> select(c, s2s(j), s2s(k))
    {R::instruction, K::uint, 0, 0, 1, {1}, op::s2s, 0}, {R::instruction, K::uint, 1, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::uint, 0, 0, 1, {3}, op::s2s, 0}, {R::compute, K::uint, 0, 0, 1, {4}, op::s2s, 0}, {R::build, K::uint, 0, 0, 3, {2, 5, 6}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // ineg_of_choice: ineg(once(select(c, j, k))) -> select(c, ineg(j), ineg(k))
    {R::instruction, K::uint, 0, 0, 1, {1}, op::ineg, 0}, {R::instruction, K::uint, 0, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 0, 0, 1, {3}, op::ineg, 0}, {R::compute, K::uint, 0, 0, 1, {4}, op::ineg, 0}, {R::build, K::uint, 0, 0, 3, {2, 5, 6}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fneg_of_choice: fneg(once(select(c, j, k))) -> select(c, fneg(j), fneg(k))
    {R::instruction, K::real, 0, 0, 1, {1}, op::fneg, 0}, {R::instruction, K::real, 0, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 1, {3}, op::fneg, 0}, {R::compute, K::real, 0, 0, 1, {4}, op::fneg, 0}, {R::build, K::real, 0, 0, 3, {2, 5, 6}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // lnot_of_choice: lnot(once(select(c, j, k))) -> select(c, lnot(j), lnot(k))
    {R::instruction, K::boolean, 0, 0, 1, {1}, op::lnot, 0}, {R::instruction, K::boolean, 0, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 0, 2, 0, {}, {}, 0}, {R::constant, K::boolean, 0, 0, 0, {}, {}, 0}, {R::constant, K::boolean, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 2, 0, 1, {3}, op::lnot, 0}, {R::compute, K::boolean, 2, 0, 1, {4}, op::lnot, 0}, {R::build, K::boolean, 0, 0, 3, {2, 5, 6}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // iadd_of_choice: iadd(once(select(c, j, k)), m) -> select(c, iadd(j, m), iadd(k, m))
    {R::instruction, K::uint, 0, 0, 2, {1, 5}, op::iadd, 0}, {R::instruction, K::uint, 0, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 0, 0, 2, {3, 5}, op::iadd, 0}, {R::compute, K::uint, 0, 0, 2, {4, 5}, op::iadd, 0}, {R::build, K::uint, 0, 0, 3, {2, 6, 7}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // imul_of_choice: imul(once(select(c, j, k)), m) -> select(c, imul(j, m), imul(k, m))
    {R::instruction, K::uint, 0, 0, 2, {1, 5}, op::imul, 0}, {R::instruction, K::uint, 0, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 0, 0, 2, {3, 5}, op::imul, 0}, {R::compute, K::uint, 0, 0, 2, {4, 5}, op::imul, 0}, {R::build, K::uint, 0, 0, 3, {2, 6, 7}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // iand_of_choice: iand(once(select(c, j, k)), m) -> select(c, iand(j, m), iand(k, m))
    {R::instruction, K::uint, 0, 0, 2, {1, 5}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 0, 0, 2, {3, 5}, op::iand, 0}, {R::compute, K::uint, 0, 0, 2, {4, 5}, op::iand, 0}, {R::build, K::uint, 0, 0, 3, {2, 6, 7}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // ior_of_choice: ior(once(select(c, j, k)), m) -> select(c, ior(j, m), ior(k, m))
    {R::instruction, K::uint, 0, 0, 2, {1, 5}, op::ior, 0}, {R::instruction, K::uint, 0, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::uint, 0, 0, 2, {3, 5}, op::ior, 0}, {R::compute, K::uint, 0, 0, 2, {4, 5}, op::ior, 0}, {R::build, K::uint, 0, 0, 3, {2, 6, 7}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // shl_of_choice: shl(once(select(c, j, k)), m) -> select(c, shl(j, m), shl(k, m))
    {R::instruction, K::uint, 0, 0, 2, {1, 5}, op::shl, 0}, {R::instruction, K::uint, 0, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 5, 0, 0, {}, {}, 0}, {R::compute, K::uint, 0, 0, 2, {3, 5}, op::shl, 0}, {R::compute, K::uint, 0, 0, 2, {4, 5}, op::shl, 0}, {R::build, K::uint, 0, 0, 3, {2, 6, 7}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fadd_of_choice: fadd(once(select(c, j, k)), m) -> select(c, fadd(j, m), fadd(k, m))
    {R::instruction, K::real, 0, 0, 2, {1, 5}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 2, {3, 5}, op::fadd, 0}, {R::compute, K::real, 0, 0, 2, {4, 5}, op::fadd, 0}, {R::build, K::real, 0, 0, 3, {2, 6, 7}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fsub_of_choice: fsub(once(select(c, j, k)), m) -> select(c, fsub(j, m), fsub(k, m))
    {R::instruction, K::real, 0, 0, 2, {1, 5}, op::fsub, 0}, {R::instruction, K::real, 0, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 2, {3, 5}, op::fsub, 0}, {R::compute, K::real, 0, 0, 2, {4, 5}, op::fsub, 0}, {R::build, K::real, 0, 0, 3, {2, 6, 7}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
    // fmul_of_choice: fmul(once(select(c, j, k)), m) -> select(c, fmul(j, m), fmul(k, m))
    {R::instruction, K::real, 0, 0, 2, {1, 5}, op::fmul, 0}, {R::instruction, K::real, 0, 0, 3, {2, 3, 4}, op::select, 0}, {R::variable, K::boolean, 2, 2, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::constant, K::real, 0, 0, 0, {}, {}, 0}, {R::compute, K::real, 0, 0, 2, {3, 5}, op::fmul, 0}, {R::compute, K::real, 0, 0, 2, {4, 5}, op::fmul, 0}, {R::build, K::real, 0, 0, 3, {2, 6, 7}, op::select, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
};

inline constexpr rule rules[] = {
    {0, 8, 9, 11, 11, 8, float_loss::device_rounding, target_flags::form_mix, target_flags::lower_mix},
    {11, 6, 7, 9, 9, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, target_flags::form_mix, target_flags::lower_mix},
    {20, 5, 6, 7, 7, 5, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, target_flags::fuse_fma, target_flags::lower_fma},
    {27, 5, 8, 8, 8, 7, float_loss::nan | float_loss::signed_zero, target_flags::form_saturate, target_flags::lower_saturate},
    {35, 5, 8, 8, 8, 7, float_loss::nan | float_loss::signed_zero, target_flags::form_saturate, target_flags::lower_saturate},
    {43, 5, 8, 8, 8, 7, float_loss::nan | float_loss::signed_zero, target_flags::form_saturate, target_flags::lower_saturate},
    {51, 5, 8, 8, 8, 7, float_loss::nan | float_loss::signed_zero, target_flags::form_saturate, target_flags::lower_saturate},
    {59, 5, 6, 7, 7, 5, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, target_flags::form_pow, target_flags::lower_pow},
    {66, 4, 5, 5, 5, 4, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, target_flags::form_sqrt, target_flags::lower_sqrt},
    {71, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, target_flags::form_sqrt, target_flags::lower_sqrt},
    {75, 6, 7, 8, 8, 6, float_loss::nan | float_loss::device_rounding, target_flags::form_fmod, target_flags::lower_fmod},
    {83, 6, 7, 8, 8, 6, float_loss::nan | float_loss::device_rounding, target_flags::form_fmod, target_flags::lower_fmod},
    {91, 5, 6, 10, 10, 5, {}, target_flags::form_imod, target_flags::lower_imod},
    {101, 5, 6, 7, 7, 5, {}, target_flags::form_imod, target_flags::lower_imod},
    {108, 5, 14, 18, 20, 13, {}, target_flags::form_bitfield, target_flags::lower_bitfield},
    {128, 5, 12, 17, 19, 11, {}, target_flags::form_bitfield, target_flags::lower_bitfield},
    {147, 9, 21, 28, 31, 20, {}, target_flags::form_bitfield, target_flags::lower_bitfield},
    {178, 3, 3, 3, 3, 1, {}, {}, {}},
    {181, 3, 3, 3, 3, 1, {}, {}, {}},
    {184, 3, 3, 3, 3, 1, {}, {}, {}},
    {187, 3, 3, 3, 3, 1, {}, {}, {}},
    {190, 3, 3, 3, 3, 1, {}, {}, {}},
    {193, 3, 3, 3, 3, 1, {}, {}, {}},
    {196, 3, 3, 3, 3, 1, {}, {}, {}},
    {199, 3, 4, 4, 4, 3, {}, {}, {}},
    {203, 3, 4, 4, 4, 3, {}, {}, {}},
    {207, 3, 4, 4, 4, 3, {}, {}, {}},
    {211, 3, 4, 4, 4, 3, {}, {}, {}},
    {215, 3, 4, 4, 4, 3, {}, {}, {}},
    {219, 3, 4, 4, 4, 3, {}, {}, {}},
    {223, 3, 4, 4, 4, 3, {}, {}, {}},
    {227, 3, 4, 4, 4, 3, {}, {}, {}},
    {231, 3, 4, 4, 4, 3, {}, {}, {}},
    {235, 3, 4, 4, 4, 3, {}, {}, {}},
    {239, 3, 4, 4, 4, 3, {}, {}, {}},
    {243, 3, 3, 3, 3, 1, {}, {}, {}},
    {246, 3, 3, 3, 3, 1, {}, {}, {}},
    {249, 3, 3, 3, 3, 1, {}, {}, {}},
    {252, 3, 4, 4, 4, 3, {}, {}, {}},
    {256, 3, 4, 4, 4, 3, {}, {}, {}},
    {260, 3, 4, 4, 4, 3, {}, {}, {}},
    {264, 3, 4, 4, 4, 3, {}, {}, target_flags::lower_ineg},
    {268, 3, 4, 4, 4, 3, {}, {}, target_flags::lower_ineg},
    {272, 3, 3, 3, 3, 1, {}, {}, {}},
    {275, 3, 4, 4, 4, 3, {}, {}, {}},
    {279, 3, 4, 4, 4, 3, {}, {}, {}},
    {283, 3, 4, 4, 4, 3, {}, {}, target_flags::lower_ineg},
    {287, 2, 3, 3, 3, 2, {}, {}, {}},
    {290, 2, 3, 3, 3, 2, {}, {}, {}},
    {293, 3, 5, 5, 5, 4, {}, {}, {}},
    {298, 3, 3, 3, 3, 2, {}, {}, {}},
    {301, 4, 5, 5, 5, 4, {}, {}, {}},
    {306, 4, 6, 6, 6, 5, {}, {}, {}},
    {312, 4, 6, 6, 6, 5, {}, {}, {}},
    {318, 4, 5, 5, 5, 4, {}, {}, {}},
    {323, 4, 5, 5, 5, 4, {}, {}, {}},
    {328, 4, 6, 6, 6, 5, {}, {}, {}},
    {334, 5, 6, 6, 6, 5, {}, {}, {}},
    {340, 3, 3, 3, 3, 1, {}, {}, {}},
    {343, 3, 4, 4, 4, 3, {}, {}, {}},
    {347, 4, 4, 4, 4, 2, {}, {}, {}},
    {351, 4, 4, 4, 4, 2, {}, {}, {}},
    {355, 4, 5, 5, 5, 4, {}, {}, target_flags::lower_ineg},
    {360, 4, 4, 4, 4, 3, {}, {}, {}},
    {364, 4, 5, 5, 5, 4, {}, {}, target_flags::lower_ineg},
    {369, 6, 7, 7, 7, 6, {}, {}, {}},
    {376, 5, 7, 7, 7, 6, {}, {}, {}},
    {383, 5, 7, 7, 7, 6, {}, {}, {}},
    {390, 5, 7, 7, 7, 6, {}, {}, {}},
    {397, 5, 7, 7, 7, 6, {}, {}, {}},
    {404, 5, 7, 7, 7, 6, {}, {}, {}},
    {411, 5, 7, 7, 7, 6, {}, {}, {}},
    {418, 5, 7, 7, 7, 6, {}, {}, {}},
    {425, 5, 7, 7, 7, 6, {}, {}, {}},
    {432, 5, 7, 7, 7, 6, {}, {}, {}},
    {439, 5, 7, 7, 7, 6, {}, {}, {}},
    {446, 5, 7, 7, 7, 6, {}, {}, {}},
    {453, 5, 7, 7, 7, 6, {}, {}, {}},
    {460, 5, 7, 7, 7, 6, {}, {}, {}},
    {467, 5, 7, 7, 7, 6, {}, {}, {}},
    {474, 6, 8, 8, 8, 7, {}, {}, {}},
    {482, 4, 7, 7, 7, 6, {}, {}, {}},
    {489, 6, 8, 10, 10, 7, {}, {}, {}},
    {499, 6, 8, 8, 8, 7, {}, {}, {}},
    {507, 4, 7, 7, 7, 6, {}, {}, {}},
    {514, 6, 8, 10, 10, 7, {}, {}, {}},
    {524, 5, 7, 8, 8, 6, {}, {}, {}},
    {532, 5, 8, 9, 9, 7, {}, {}, {}},
    {541, 5, 10, 12, 13, 9, {}, {}, {}},
    {554, 5, 9, 12, 13, 8, {}, {}, target_flags::lower_imod},
    {567, 3, 5, 5, 6, 4, {}, {}, {}},
    {573, 3, 6, 6, 7, 5, {}, {}, {}},
    {580, 3, 8, 8, 10, 7, {}, {}, {}},
    {590, 5, 10, 10, 11, 9, {}, {}, {}},
    {601, 4, 6, 6, 6, 5, {}, {}, {}},
    {607, 3, 3, 3, 3, 2, {}, {}, {}},
    {610, 4, 4, 4, 4, 2, {}, {}, {}},
    {614, 2, 2, 2, 2, 1, {}, {}, {}},
    {616, 3, 4, 4, 4, 3, {}, {}, {}},
    {620, 4, 4, 4, 4, 1, {}, {}, {}},
    {624, 4, 4, 4, 4, 3, {}, {}, {}},
    {628, 5, 7, 9, 9, 6, {}, {}, {}},
    {637, 6, 8, 8, 8, 7, {}, {}, {}},
    {645, 6, 8, 10, 10, 7, {}, {}, {}},
    {655, 2, 2, 2, 2, 1, {}, {}, {}},
    {657, 3, 4, 4, 4, 3, {}, {}, {}},
    {661, 4, 4, 4, 4, 1, {}, {}, {}},
    {665, 4, 4, 4, 4, 3, {}, {}, {}},
    {669, 5, 7, 9, 9, 6, {}, {}, {}},
    {678, 6, 8, 8, 8, 7, {}, {}, {}},
    {686, 6, 8, 10, 10, 7, {}, {}, {}},
    {696, 5, 9, 9, 10, 8, {}, {}, {}},
    {706, 5, 7, 7, 8, 4, {}, {}, {}},
    {714, 5, 9, 9, 10, 8, {}, {}, {}},
    {724, 5, 13, 14, 17, 12, {}, {}, {}},
    {741, 5, 14, 15, 18, 13, {}, {}, {}},
    {759, 5, 14, 15, 18, 13, {}, {}, {}},
    {777, 5, 14, 15, 18, 13, {}, {}, {}},
    {795, 5, 11, 11, 12, 1, {}, {}, {}},
    {807, 5, 11, 11, 12, 10, {}, {}, {}},
    {819, 5, 10, 10, 11, 9, {}, {}, {}},
    {830, 7, 11, 12, 12, 10, {}, {}, {}},
    {842, 5, 11, 11, 12, 1, {}, {}, {}},
    {854, 5, 11, 11, 12, 10, {}, {}, {}},
    {866, 5, 10, 10, 11, 9, {}, {}, {}},
    {877, 7, 11, 12, 12, 10, {}, {}, {}},
    {889, 4, 7, 7, 7, 6, {}, {}, {}},
    {896, 4, 7, 7, 7, 6, {}, {}, {}},
    {903, 4, 7, 7, 7, 6, {}, {}, {}},
    {910, 2, 2, 2, 2, 1, {}, {}, {}},
    {912, 4, 4, 4, 4, 1, {}, {}, {}},
    {916, 4, 4, 4, 4, 3, {}, {}, {}},
    {920, 2, 2, 2, 2, 1, {}, {}, {}},
    {922, 4, 4, 4, 4, 1, {}, {}, {}},
    {926, 4, 4, 4, 4, 3, {}, {}, {}},
    {930, 5, 7, 7, 8, 6, {}, {}, {}},
    {938, 5, 7, 7, 8, 6, {}, {}, {}},
    {946, 5, 5, 5, 5, 1, {}, {}, {}},
    {951, 2, 2, 2, 2, 1, {}, {}, {}},
    {953, 4, 4, 4, 4, 1, {}, {}, {}},
    {957, 4, 4, 4, 4, 3, {}, {}, {}},
    {961, 2, 2, 2, 2, 1, {}, {}, {}},
    {963, 4, 4, 4, 4, 1, {}, {}, {}},
    {967, 4, 4, 4, 4, 3, {}, {}, {}},
    {971, 5, 7, 7, 8, 6, {}, {}, {}},
    {979, 5, 7, 7, 8, 6, {}, {}, {}},
    {987, 5, 5, 5, 5, 1, {}, {}, {}},
    {992, 3, 6, 7, 8, 2, {}, {}, {}},
    {1000, 3, 6, 7, 8, 2, {}, {}, {}},
    {1008, 3, 7, 9, 10, 6, {}, {}, {}},
    {1018, 3, 7, 9, 10, 6, {}, {}, {}},
    {1028, 3, 7, 7, 8, 6, {}, {}, {}},
    {1036, 3, 6, 7, 8, 2, {}, {}, {}},
    {1044, 3, 6, 7, 8, 2, {}, {}, {}},
    {1052, 3, 7, 8, 9, 6, {}, {}, {}},
    {1061, 3, 7, 8, 9, 6, {}, {}, {}},
    {1070, 3, 7, 7, 8, 6, {}, {}, {}},
    {1078, 4, 5, 8, 8, 4, {}, {}, {}},
    {1086, 4, 5, 9, 9, 4, {}, {}, {}},
    {1095, 4, 5, 8, 8, 4, {}, {}, {}},
    {1103, 4, 5, 8, 8, 4, {}, {}, {}},
    {1111, 4, 5, 9, 9, 4, {}, {}, {}},
    {1120, 4, 5, 8, 8, 4, {}, {}, {}},
    {1128, 4, 5, 9, 9, 4, {}, {}, {}},
    {1137, 3, 4, 7, 7, 3, {}, {}, target_flags::lower_ineg},
    {1144, 3, 4, 8, 8, 3, {}, {}, target_flags::lower_ineg},
    {1152, 4, 5, 8, 8, 4, {}, {}, {}},
    {1160, 4, 5, 9, 9, 4, {}, {}, {}},
    {1169, 4, 5, 8, 8, 4, {}, {}, {}},
    {1177, 4, 5, 9, 9, 4, {}, {}, {}},
    {1186, 4, 5, 8, 8, 4, {}, {}, {}},
    {1194, 4, 5, 9, 9, 4, {}, {}, {}},
    {1203, 3, 4, 7, 7, 3, {}, {}, {}},
    {1210, 3, 4, 8, 8, 3, {}, {}, {}},
    {1218, 4, 5, 8, 8, 4, {}, {}, {}},
    {1226, 4, 5, 7, 7, 4, {}, {}, {}},
    {1233, 4, 5, 9, 9, 4, {}, {}, {}},
    {1242, 4, 5, 8, 8, 4, {}, {}, {}},
    {1250, 4, 5, 7, 7, 4, {}, {}, {}},
    {1257, 4, 5, 9, 9, 4, {}, {}, {}},
    {1266, 4, 5, 8, 8, 4, {}, {}, {}},
    {1274, 4, 5, 7, 7, 4, {}, {}, {}},
    {1281, 4, 5, 9, 9, 4, {}, {}, {}},
    {1290, 4, 5, 8, 8, 4, {}, {}, {}},
    {1298, 4, 5, 8, 8, 4, {}, {}, {}},
    {1306, 4, 5, 8, 8, 4, {}, {}, {}},
    {1314, 4, 5, 8, 8, 4, {}, {}, {}},
    {1322, 4, 5, 8, 8, 4, {}, {}, {}},
    {1330, 4, 5, 8, 8, 4, {}, {}, {}},
    {1338, 4, 5, 8, 8, 4, {}, {}, {}},
    {1346, 4, 5, 8, 8, 4, {}, {}, {}},
    {1354, 4, 5, 8, 8, 4, {}, {}, {}},
    {1362, 4, 5, 8, 8, 4, {}, {}, {}},
    {1370, 4, 5, 8, 8, 4, {}, {}, {}},
    {1378, 4, 5, 8, 8, 4, {}, {}, {}},
    {1386, 4, 5, 8, 8, 4, {}, {}, {}},
    {1394, 4, 5, 8, 8, 4, {}, {}, {}},
    {1402, 4, 5, 8, 8, 4, {}, {}, {}},
    {1410, 4, 5, 8, 8, 4, {}, {}, {}},
    {1418, 4, 5, 8, 8, 4, {}, {}, {}},
    {1426, 4, 5, 8, 8, 4, {}, {}, {}},
    {1434, 3, 4, 6, 6, 3, {}, {}, {}},
    {1440, 3, 4, 6, 6, 3, {}, {}, {}},
    {1446, 3, 3, 3, 3, 1, float_loss::signed_zero, {}, {}},
    {1449, 3, 3, 3, 3, 1, {}, {}, {}},
    {1452, 3, 3, 3, 3, 1, {}, {}, {}},
    {1455, 3, 3, 3, 3, 1, float_loss::signed_zero, {}, {}},
    {1458, 3, 4, 4, 4, 3, float_loss::signed_zero, {}, target_flags::lower_fneg},
    {1462, 3, 4, 4, 4, 3, {}, {}, target_flags::lower_fneg},
    {1466, 2, 3, 3, 3, 2, float_loss::nan | float_loss::inf, {}, {}},
    {1469, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero, {}, {}},
    {1473, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero, {}, {}},
    {1477, 3, 3, 3, 3, 1, {}, {}, {}},
    {1480, 3, 4, 4, 4, 3, {}, {}, target_flags::lower_fneg},
    {1484, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero, {}, {}},
    {1488, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero, {}, {}},
    {1492, 3, 3, 3, 3, 1, {}, {}, {}},
    {1495, 3, 4, 4, 4, 3, {}, {}, target_flags::lower_fneg},
    {1499, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero, {}, {}},
    {1503, 3, 4, 5, 5, 3, {}, {}, {}},
    {1508, 3, 4, 4, 4, 3, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1512, 3, 8, 8, 10, 7, {}, {}, {}},
    {1522, 3, 3, 3, 3, 2, {}, {}, {}},
    {1525, 4, 5, 5, 5, 4, {}, {}, target_flags::lower_fsub},
    {1530, 4, 5, 5, 5, 4, {}, {}, {}},
    {1535, 4, 6, 6, 6, 5, {}, {}, target_flags::lower_fsub},
    {1541, 4, 5, 6, 6, 4, float_loss::signed_zero, {}, target_flags::lower_fsub},
    {1547, 4, 6, 6, 6, 5, float_loss::signed_zero, {}, target_flags::lower_fsub},
    {1553, 5, 6, 6, 6, 5, {}, {}, {}},
    {1559, 4, 6, 6, 6, 5, {}, {}, {}},
    {1565, 4, 6, 7, 7, 5, {}, {}, {}},
    {1572, 5, 6, 7, 7, 5, {}, {}, {}},
    {1579, 6, 8, 10, 10, 7, {}, {}, target_flags::lower_fsub},
    {1589, 5, 6, 6, 6, 5, {}, {}, target_flags::lower_fdiv},
    {1595, 4, 6, 6, 6, 5, {}, {}, target_flags::lower_fdiv},
    {1601, 4, 6, 7, 7, 5, {}, {}, target_flags::lower_fdiv},
    {1608, 5, 6, 7, 7, 5, {}, {}, target_flags::lower_fdiv},
    {1615, 6, 8, 10, 10, 7, {}, {}, target_flags::lower_fdiv | target_flags::lower_fsub},
    {1625, 4, 6, 6, 6, 5, {}, {}, target_flags::lower_fdiv},
    {1631, 4, 6, 7, 7, 5, {}, {}, target_flags::lower_fdiv},
    {1638, 5, 6, 7, 7, 5, {}, {}, target_flags::lower_scale},
    {1645, 4, 6, 7, 7, 5, {}, {}, target_flags::lower_scale},
    {1652, 4, 6, 8, 8, 5, {}, {}, target_flags::lower_scale},
    {1660, 5, 6, 8, 8, 5, {}, {}, target_flags::lower_scale},
    {1668, 6, 8, 11, 11, 7, {}, {}, target_flags::lower_fsub | target_flags::lower_scale},
    {1679, 4, 6, 7, 7, 5, {}, {}, target_flags::lower_scale},
    {1686, 4, 6, 8, 8, 5, {}, {}, target_flags::lower_scale},
    {1694, 5, 6, 7, 7, 5, {}, {}, {}},
    {1701, 4, 6, 7, 7, 5, {}, {}, {}},
    {1708, 3, 4, 4, 4, 3, {}, {}, {}},
    {1712, 3, 3, 3, 3, 1, {}, {}, {}},
    {1715, 3, 4, 4, 4, 3, {}, {}, {}},
    {1719, 3, 3, 3, 3, 1, float_loss::nan, {}, {}},
    {1722, 3, 4, 4, 4, 3, float_loss::nan, {}, {}},
    {1726, 5, 7, 10, 10, 6, {}, {}, {}},
    {1736, 5, 7, 10, 10, 6, {}, {}, target_flags::lower_fsub},
    {1746, 5, 7, 10, 10, 6, {}, {}, {}},
    {1756, 5, 7, 10, 10, 6, {}, {}, target_flags::lower_fdiv},
    {1766, 4, 5, 6, 6, 4, {}, {}, target_flags::lower_scale},
    {1772, 4, 6, 8, 8, 5, {}, {}, {}},
    {1780, 2, 2, 2, 2, 1, {}, {}, {}},
    {1782, 4, 4, 4, 4, 1, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1786, 5, 7, 7, 7, 6, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1793, 2, 2, 2, 2, 1, {}, {}, {}},
    {1795, 4, 4, 4, 4, 1, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1799, 5, 7, 7, 7, 6, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1806, 2, 2, 2, 2, 1, {}, {}, {}},
    {1808, 4, 4, 4, 4, 1, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1812, 5, 7, 7, 7, 6, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1819, 2, 2, 2, 2, 1, {}, {}, {}},
    {1821, 4, 4, 4, 4, 1, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1825, 5, 7, 7, 7, 6, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1832, 5, 7, 7, 8, 6, float_loss::nan | float_loss::signed_zero, {}, target_flags::lower_fclamp | target_flags::lower_saturate},
    {1840, 5, 7, 7, 8, 6, float_loss::nan | float_loss::signed_zero, {}, target_flags::lower_fclamp | target_flags::lower_saturate},
    {1848, 5, 7, 7, 8, 6, float_loss::nan | float_loss::signed_zero, {}, target_flags::lower_fclamp | target_flags::lower_saturate},
    {1856, 5, 7, 7, 8, 6, float_loss::nan | float_loss::signed_zero, {}, target_flags::lower_fclamp | target_flags::lower_saturate},
    {1864, 5, 7, 7, 8, 6, float_loss::nan | float_loss::signed_zero, {}, target_flags::lower_fclamp | target_flags::lower_saturate},
    {1872, 5, 7, 7, 8, 6, float_loss::nan | float_loss::signed_zero, {}, target_flags::lower_fclamp | target_flags::lower_saturate},
    {1880, 5, 7, 7, 8, 6, float_loss::nan | float_loss::signed_zero, {}, target_flags::lower_fclamp | target_flags::lower_saturate},
    {1888, 5, 7, 7, 8, 6, float_loss::nan | float_loss::signed_zero, {}, target_flags::lower_fclamp | target_flags::lower_saturate},
    {1896, 5, 5, 5, 5, 1, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1901, 7, 9, 9, 11, 1, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1912, 6, 7, 7, 8, 1, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1920, 6, 7, 7, 8, 1, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1928, 5, 7, 7, 8, 1, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1936, 5, 5, 5, 5, 1, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1941, 7, 9, 9, 11, 1, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1952, 6, 7, 7, 8, 1, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1960, 6, 7, 7, 8, 1, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1968, 5, 7, 7, 8, 1, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1976, 4, 6, 6, 7, 1, float_loss::nan | float_loss::signed_zero, {}, {}},
    {1983, 3, 3, 3, 3, 1, {}, {}, {}},
    {1986, 3, 3, 3, 3, 1, {}, {}, {}},
    {1989, 3, 3, 3, 3, 1, {}, {}, {}},
    {1992, 3, 3, 3, 3, 1, {}, {}, {}},
    {1995, 3, 3, 3, 3, 1, {}, {}, {}},
    {1998, 3, 3, 3, 3, 1, {}, {}, {}},
    {2001, 3, 3, 3, 3, 1, {}, {}, {}},
    {2004, 3, 4, 4, 4, 3, {}, {}, {}},
    {2008, 3, 3, 3, 3, 1, {}, {}, {}},
    {2011, 3, 4, 5, 5, 3, {}, {}, {}},
    {2016, 3, 6, 7, 8, 2, {}, {}, {}},
    {2024, 3, 7, 8, 9, 6, {}, {}, {}},
    {2033, 4, 4, 4, 4, 1, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding, {}, {}},
    {2037, 4, 4, 4, 4, 2, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding, {}, {}},
    {2041, 4, 5, 5, 5, 4, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding, {}, {}},
    {2046, 7, 8, 8, 8, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding, {}, {}},
    {2054, 4, 5, 5, 5, 4, float_loss::signed_zero, {}, {}},
    {2059, 4, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero, {}, {}},
    {2063, 4, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero, {}, {}},
    {2067, 4, 5, 5, 5, 4, {}, {}, {}},
    {2072, 4, 5, 5, 5, 4, {}, {}, {}},
    {2077, 3, 4, 4, 4, 3, float_loss::device_rounding, {}, {}},
    {2081, 3, 3, 3, 3, 1, float_loss::signed_zero | float_loss::device_rounding, {}, {}},
    {2084, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero, {}, {}},
    {2088, 3, 4, 4, 5, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero, {}, {}},
    {2093, 3, 4, 4, 5, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero, {}, {}},
    {2098, 3, 4, 4, 5, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero, {}, {}},
    {2103, 3, 4, 4, 5, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero, {}, {}},
    {2108, 2, 3, 4, 4, 2, float_loss::inf | float_loss::device_rounding, {}, {}},
    {2112, 4, 5, 6, 6, 4, float_loss::device_rounding, {}, {}},
    {2118, 3, 4, 5, 5, 3, float_loss::device_rounding, {}, {}},
    {2123, 5, 11, 11, 14, 10, float_loss::inf, {}, {}},
    {2137, 5, 11, 12, 15, 10, float_loss::inf, {}, target_flags::lower_scale},
    {2152, 5, 8, 8, 9, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2161, 5, 8, 8, 9, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_fdiv},
    {2170, 5, 8, 8, 9, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2179, 5, 8, 9, 10, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_scale},
    {2189, 5, 8, 9, 10, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_scale},
    {2199, 5, 8, 8, 9, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2208, 5, 8, 9, 10, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_scale},
    {2218, 5, 8, 9, 10, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_scale},
    {2228, 3, 8, 8, 9, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2237, 5, 8, 8, 9, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_fdiv},
    {2246, 5, 8, 8, 9, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2255, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2262, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2269, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_fsub},
    {2276, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2283, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_fsub},
    {2290, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_fsub},
    {2297, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_fsub},
    {2304, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_fsub},
    {2311, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2318, 4, 4, 4, 4, 2, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2322, 4, 4, 4, 4, 2, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2326, 4, 4, 4, 4, 2, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2330, 4, 4, 4, 4, 2, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2334, 6, 8, 10, 10, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2344, 6, 8, 10, 10, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_fsub},
    {2354, 6, 8, 11, 11, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_scale},
    {2365, 6, 8, 11, 11, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_scale},
    {2376, 5, 6, 7, 7, 5, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_fdiv},
    {2383, 4, 7, 9, 9, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_fdiv | target_flags::lower_scale},
    {2392, 4, 6, 7, 7, 5, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_rsqrt},
    {2399, 3, 3, 3, 3, 1, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2402, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2406, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, target_flags::lower_sqrt},
    {2410, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding, {}, {}},
    {2414, 3, 3, 3, 3, 2, {}, {}, {}},
    {2417, 3, 3, 3, 3, 1, {}, {}, {}},
    {2420, 3, 4, 4, 4, 3, {}, {}, {}},
    {2424, 2, 2, 2, 2, 1, {}, {}, {}},
    {2426, 3, 4, 4, 4, 3, {}, {}, {}},
    {2430, 4, 4, 4, 4, 1, {}, {}, {}},
    {2434, 4, 4, 4, 4, 3, {}, {}, {}},
    {2438, 5, 6, 6, 6, 5, {}, {}, {}},
    {2444, 5, 7, 9, 9, 6, {}, {}, {}},
    {2453, 5, 7, 8, 8, 6, {}, {}, {}},
    {2461, 3, 3, 3, 3, 1, {}, {}, {}},
    {2464, 3, 4, 4, 4, 3, {}, {}, {}},
    {2468, 2, 2, 2, 2, 1, {}, {}, {}},
    {2470, 3, 4, 4, 4, 3, {}, {}, {}},
    {2474, 4, 4, 4, 4, 1, {}, {}, {}},
    {2478, 4, 4, 4, 4, 3, {}, {}, {}},
    {2482, 5, 6, 6, 6, 5, {}, {}, {}},
    {2488, 5, 7, 9, 9, 6, {}, {}, {}},
    {2497, 5, 7, 8, 8, 6, {}, {}, {}},
    {2505, 3, 3, 3, 3, 1, {}, {}, {}},
    {2508, 3, 4, 4, 4, 3, {}, {}, {}},
    {2512, 2, 3, 3, 3, 2, {}, {}, {}},
    {2515, 4, 5, 5, 5, 4, {}, {}, {}},
    {2520, 4, 5, 6, 6, 4, {}, {}, {}},
    {2526, 3, 3, 3, 3, 1, {}, {}, {}},
    {2529, 3, 4, 4, 4, 3, {}, {}, {}},
    {2533, 2, 3, 3, 3, 2, {}, {}, {}},
    {2536, 4, 5, 5, 5, 4, {}, {}, {}},
    {2541, 4, 5, 6, 6, 4, {}, {}, {}},
    {2547, 3, 3, 3, 3, 2, {}, {}, {}},
    {2550, 3, 3, 3, 3, 2, {}, {}, {}},
    {2553, 4, 5, 6, 6, 4, {}, {}, {}},
    {2559, 2, 3, 3, 3, 2, {}, {}, {}},
    {2562, 6, 9, 9, 9, 8, {}, {}, {}},
    {2571, 4, 5, 6, 6, 4, {}, {}, {}},
    {2577, 2, 3, 3, 3, 2, {}, {}, {}},
    {2580, 6, 9, 9, 9, 8, {}, {}, {}},
    {2589, 4, 5, 6, 6, 4, {}, {}, {}},
    {2595, 3, 4, 4, 4, 3, {}, {}, {}},
    {2599, 2, 3, 3, 3, 2, {}, {}, {}},
    {2602, 6, 9, 9, 9, 8, {}, {}, {}},
    {2611, 4, 5, 6, 6, 4, {}, {}, {}},
    {2617, 3, 4, 4, 4, 3, {}, {}, {}},
    {2621, 2, 3, 3, 3, 2, {}, {}, {}},
    {2624, 6, 9, 9, 9, 8, {}, {}, {}},
    {2633, 4, 5, 6, 6, 4, {}, {}, {}},
    {2639, 3, 4, 4, 4, 3, {}, {}, {}},
    {2643, 2, 3, 3, 3, 2, {}, {}, {}},
    {2646, 6, 9, 9, 9, 8, {}, {}, {}},
    {2655, 4, 5, 6, 6, 4, {}, {}, {}},
    {2661, 3, 4, 4, 4, 3, {}, {}, {}},
    {2665, 2, 3, 3, 3, 2, {}, {}, {}},
    {2668, 6, 9, 9, 9, 8, {}, {}, {}},
    {2677, 4, 5, 6, 6, 4, {}, {}, {}},
    {2683, 3, 4, 4, 4, 3, {}, {}, {}},
    {2687, 2, 3, 3, 3, 2, {}, {}, {}},
    {2690, 6, 9, 9, 9, 8, {}, {}, {}},
    {2699, 4, 5, 6, 6, 4, {}, {}, {}},
    {2705, 3, 4, 4, 4, 3, {}, {}, {}},
    {2709, 2, 3, 3, 3, 2, {}, {}, {}},
    {2712, 6, 9, 9, 9, 8, {}, {}, {}},
    {2721, 4, 5, 6, 6, 4, {}, {}, {}},
    {2727, 3, 4, 4, 4, 3, {}, {}, {}},
    {2731, 2, 3, 3, 3, 2, {}, {}, {}},
    {2734, 6, 9, 9, 9, 8, {}, {}, {}},
    {2743, 4, 5, 6, 6, 4, {}, {}, {}},
    {2749, 3, 4, 4, 4, 3, {}, {}, {}},
    {2753, 2, 3, 3, 3, 2, {}, {}, {}},
    {2756, 6, 9, 9, 9, 8, {}, {}, {}},
    {2765, 4, 5, 6, 6, 4, {}, {}, {}},
    {2771, 3, 4, 4, 4, 3, {}, {}, {}},
    {2775, 2, 3, 3, 3, 2, {}, {}, {}},
    {2778, 4, 6, 6, 6, 5, {}, {}, {}},
    {2784, 6, 9, 9, 9, 8, {}, {}, {}},
    {2793, 4, 5, 6, 6, 4, {}, {}, {}},
    {2799, 3, 4, 4, 4, 3, {}, {}, {}},
    {2803, 4, 6, 6, 6, 5, {}, {}, {}},
    {2809, 6, 9, 9, 9, 8, {}, {}, {}},
    {2818, 4, 5, 6, 6, 4, {}, {}, {}},
    {2824, 3, 4, 4, 4, 3, {}, {}, {}},
    {2828, 2, 3, 3, 3, 2, {}, {}, {}},
    {2831, 4, 6, 6, 6, 5, {}, {}, {}},
    {2837, 6, 9, 9, 9, 8, {}, {}, {}},
    {2846, 4, 5, 6, 6, 4, {}, {}, {}},
    {2852, 3, 4, 4, 4, 3, {}, {}, {}},
    {2856, 4, 6, 6, 6, 5, {}, {}, {}},
    {2862, 6, 9, 9, 9, 8, {}, {}, {}},
    {2871, 4, 5, 6, 6, 4, {}, {}, {}},
    {2877, 4, 6, 6, 6, 5, {}, {}, {}},
    {2883, 6, 9, 9, 9, 8, {}, {}, {}},
    {2892, 4, 5, 6, 6, 4, {}, {}, {}},
    {2898, 2, 3, 3, 3, 2, {}, {}, {}},
    {2901, 6, 9, 9, 9, 8, {}, {}, {}},
    {2910, 4, 5, 6, 6, 4, {}, {}, {}},
    {2916, 3, 4, 4, 4, 3, {}, {}, {}},
    {2920, 6, 9, 9, 9, 8, {}, {}, {}},
    {2929, 4, 5, 6, 6, 4, {}, {}, {}},
    {2935, 3, 4, 4, 4, 3, {}, {}, {}},
    {2939, 2, 3, 3, 3, 2, {}, {}, {}},
    {2942, 6, 9, 9, 9, 8, {}, {}, {}},
    {2951, 4, 5, 6, 6, 4, {}, {}, {}},
    {2957, 3, 4, 4, 4, 3, {}, {}, {}},
    {2961, 6, 9, 9, 9, 8, {}, {}, {}},
    {2970, 4, 5, 6, 6, 4, {}, {}, {}},
    {2976, 3, 4, 4, 4, 3, {}, {}, {}},
    {2980, 2, 3, 3, 3, 2, {}, {}, {}},
    {2983, 6, 9, 9, 9, 8, {}, {}, {}},
    {2992, 4, 5, 6, 6, 4, {}, {}, {}},
    {2998, 2, 3, 3, 3, 2, {}, {}, {}},
    {3001, 6, 9, 9, 9, 8, {}, {}, {}},
    {3010, 4, 5, 6, 6, 4, {}, {}, {}},
    {3016, 4, 6, 6, 6, 5, {}, {}, {}},
    {3022, 6, 9, 9, 9, 8, {}, {}, {}},
    {3031, 3, 4, 4, 4, 3, {}, {}, {}},
    {3035, 3, 4, 4, 4, 3, {}, {}, {}},
    {3039, 5, 7, 8, 8, 6, {}, {}, {}},
    {3047, 4, 6, 6, 6, 5, {}, {}, {}},
    {3053, 5, 6, 7, 7, 5, {}, {}, {}},
    {3060, 5, 6, 7, 7, 5, {}, {}, {}},
    {3067, 5, 7, 8, 8, 6, {}, {}, {}},
    {3075, 4, 6, 6, 6, 5, {}, {}, {}},
    {3081, 5, 6, 7, 7, 5, {}, {}, {}},
    {3088, 5, 6, 7, 7, 5, {}, {}, {}},
    {3095, 4, 4, 6, 6, 1, {}, {}, {}},
    {3101, 4, 5, 7, 7, 4, {}, {}, {}},
    {3108, 4, 5, 7, 7, 4, {}, {}, {}},
    {3115, 4, 5, 7, 7, 4, {}, {}, {}},
    {3122, 3, 4, 4, 4, 3, {}, {}, {}},
    {3126, 3, 4, 4, 4, 3, {}, {}, {}},
    {3130, 4, 6, 6, 6, 5, {}, {}, {}},
    {3136, 4, 6, 6, 6, 5, {}, {}, {}},
    {3142, 5, 6, 8, 8, 5, {}, {}, {}},
    {3150, 6, 7, 9, 9, 6, {}, {}, {}},
    {3159, 6, 7, 9, 9, 6, {}, {}, {}},
    {3168, 5, 6, 9, 9, 5, {}, {}, {}},
    {3177, 4, 4, 4, 4, 3, {}, {}, {}},
    {3181, 4, 4, 4, 4, 2, {}, {}, {}},
    {3185, 4, 5, 5, 5, 4, {}, {}, {}},
    {3190, 4, 5, 5, 5, 4, {}, {}, {}},
    {3195, 4, 5, 5, 5, 4, {}, {}, {}},
    {3200, 4, 5, 5, 5, 4, {}, {}, {}},
    {3205, 4, 5, 5, 5, 4, {}, {}, {}},
    {3210, 4, 5, 5, 5, 4, {}, {}, {}},
    {3215, 4, 5, 5, 5, 4, {}, {}, {}},
    {3220, 4, 5, 5, 5, 4, {}, {}, {}},
    {3225, 4, 5, 5, 5, 4, {}, {}, {}},
    {3230, 4, 5, 5, 5, 4, {}, {}, {}},
    {3235, 4, 5, 5, 5, 4, {}, {}, {}},
    {3240, 4, 5, 5, 5, 4, {}, {}, {}},
    {3245, 4, 5, 5, 5, 4, {}, {}, {}},
    {3250, 4, 5, 5, 5, 4, {}, {}, {}},
    {3255, 4, 5, 5, 5, 4, {}, {}, {}},
    {3260, 4, 5, 5, 5, 4, {}, {}, {}},
    {3265, 5, 6, 6, 6, 5, {}, {}, {}},
    {3271, 5, 6, 6, 6, 5, {}, {}, {}},
    {3277, 5, 8, 9, 9, 7, {}, {}, {}},
    {3286, 5, 8, 9, 9, 7, {}, {}, {}},
    {3295, 5, 8, 9, 9, 7, {}, {}, {}},
    {3304, 5, 8, 9, 9, 7, {}, {}, {}},
    {3313, 5, 8, 9, 9, 7, {}, {}, {}},
    {3322, 5, 8, 9, 9, 7, {}, {}, {}},
    {3331, 5, 8, 9, 9, 7, {}, {}, {}},
    {3340, 5, 8, 9, 9, 7, {}, {}, {}},
    {3349, 5, 8, 9, 9, 7, {}, {}, {}},
    {3358, 5, 8, 9, 9, 7, {}, {}, {}},
    {3367, 6, 9, 10, 10, 8, {}, {}, {}},
    {3377, 6, 9, 10, 10, 8, {}, {}, {}},
    {3387, 6, 9, 10, 10, 8, {}, {}, {}},
    {3397, 6, 9, 10, 10, 8, {}, {}, {}},
    {3407, 6, 9, 10, 10, 8, {}, {}, {}},
    {3417, 6, 9, 10, 10, 8, {}, {}, {}},
    {3427, 6, 9, 10, 10, 8, {}, {}, {}},
    {3437, 6, 9, 10, 10, 8, {}, {}, {}},
};

inline constexpr const char* names[] = {
    "form_mix",
    "form_mix_from_difference",
    "fuse_fma",
    "form_saturate_from_fmin",
    "form_saturate_from_fmax",
    "form_saturate_from_nmin",
    "form_saturate_from_nmax",
    "form_pow",
    "form_sqrt_from_reciprocal",
    "form_sqrt_from_product",
    "form_fmod",
    "form_frem",
    "form_umod",
    "form_srem",
    "form_ubitfield_extract",
    "form_sbitfield_extract",
    "form_bitfield_insert",
    "iadd_zero",
    "ior_zero",
    "ixor_zero",
    "shl_zero",
    "ushr_zero",
    "sshr_zero",
    "umax_zero",
    "imul_zero",
    "iand_zero",
    "umin_zero",
    "shl_of_zero",
    "ushr_of_zero",
    "sshr_of_zero",
    "udiv_of_zero",
    "sdiv_of_zero",
    "umod_of_zero",
    "srem_of_zero",
    "smod_of_zero",
    "imul_one",
    "udiv_one",
    "sdiv_one",
    "umod_one",
    "srem_one",
    "smod_one",
    "imul_minus_one",
    "sdiv_minus_one",
    "iand_all_ones",
    "ior_all_ones",
    "ixor_all_ones",
    "isub_from_zero",
    "isub_self",
    "ixor_self",
    "isub_constant",
    "ineg_twice",
    "ineg_difference",
    "ineg_sum",
    "ineg_product",
    "iadd_negated",
    "isub_negated",
    "imul_negated_by_constant",
    "imul_both_negated",
    "iabs_twice",
    "iabs_negated",
    "undo_iadd",
    "undo_isub",
    "isub_own_sum",
    "isub_own_difference",
    "isub_minuend",
    "isub_common_term",
    "iadd_constants",
    "imul_constants",
    "iand_constants",
    "ior_constants",
    "ixor_constants",
    "umin_constants",
    "umax_constants",
    "smin_constants",
    "smax_constants",
    "iadd_to_difference",
    "isub_sum_from_constant",
    "isub_difference_from_constant",
    "imul_shifted",
    "shl_product",
    "iadd_multiples",
    "iadd_to_multiple",
    "iadd_common_factor",
    "isub_multiples",
    "isub_to_multiple",
    "isub_common_factor",
    "iadd_offset_last",
    "imul_offset_last",
    "udiv_twice",
    "umod_twice",
    "udiv_power_of_two",
    "umod_power_of_two",
    "smod_power_of_two",
    "round_down_by_shift",
    "isub_own_bits",
    "inot_twice",
    "undo_ixor",
    "iand_self",
    "iand_complement",
    "iand_again",
    "iand_absorbs",
    "iand_de_morgan",
    "iand_two_masks",
    "iand_common_mask",
    "ior_self",
    "ior_complement",
    "ior_again",
    "ior_absorbs",
    "ior_de_morgan",
    "ior_two_masks",
    "ior_common_mask",
    "iand_drops_set_bits",
    "iand_keeps_set_bits",
    "ior_sets_cleared_bits",
    "shl_everything_out",
    "shl_twice",
    "ushr_twice",
    "sshr_twice",
    "iand_after_shl_keeps_all",
    "iand_after_shl_keeps_none",
    "shl_drops_cleared_bits",
    "iand_around_shl",
    "iand_after_ushr_keeps_all",
    "iand_after_ushr_keeps_none",
    "ushr_drops_cleared_bits",
    "iand_around_ushr",
    "clear_high_bits",
    "clear_low_bits",
    "clear_low_bits_signed",
    "umin_self",
    "umin_again",
    "umin_absorbs",
    "umax_self",
    "umax_again",
    "umax_absorbs",
    "uclamp_from_min",
    "uclamp_from_max",
    "uclamp_twice",
    "smin_self",
    "smin_again",
    "smin_absorbs",
    "smax_self",
    "smax_again",
    "smax_absorbs",
    "sclamp_from_min",
    "sclamp_from_max",
    "sclamp_twice",
    "u2u_there_and_back",
    "u2u_there_and_back_mixed",
    "u2u_after_widening",
    "u2u_narrows_twice",
    "u2f_after_widening",
    "s2s_there_and_back",
    "s2s_there_and_back_mixed",
    "s2s_after_widening",
    "s2s_narrows_twice",
    "s2f_after_widening",
    "iadd_of_cast",
    "cast_of_iadd",
    "isub_of_cast",
    "isub_by_cast",
    "cast_of_isub",
    "imul_of_cast",
    "cast_of_imul",
    "ineg_of_cast",
    "cast_of_ineg",
    "iand_of_cast",
    "cast_of_iand",
    "ior_of_cast",
    "cast_of_ior",
    "ixor_of_cast",
    "cast_of_ixor",
    "inot_of_cast",
    "cast_of_inot",
    "shl_of_cast",
    "shl_by_cast",
    "cast_of_shl",
    "ushr_of_cast",
    "ushr_by_cast",
    "cast_of_ushr",
    "sshr_of_cast",
    "sshr_by_cast",
    "cast_of_sshr",
    "ult_of_cast",
    "ult_by_cast",
    "ule_of_cast",
    "ule_by_cast",
    "ugt_of_cast",
    "ugt_by_cast",
    "uge_of_cast",
    "uge_by_cast",
    "slt_of_cast",
    "slt_by_cast",
    "sle_of_cast",
    "sle_by_cast",
    "sgt_of_cast",
    "sgt_by_cast",
    "sge_of_cast",
    "sge_by_cast",
    "ieq_of_cast",
    "ine_of_cast",
    "u2f_of_cast",
    "s2f_of_cast",
    "fadd_zero",
    "fadd_minus_zero",
    "fsub_zero",
    "fsub_minus_zero",
    "fsub_from_zero",
    "fsub_from_minus_zero",
    "fsub_self",
    "fmul_zero",
    "fmul_minus_zero",
    "fmul_one",
    "fmul_minus_one",
    "scale_zero",
    "scale_minus_zero",
    "scale_one",
    "scale_minus_one",
    "scale_zeros",
    "scale_ones",
    "fdiv_of_zero",
    "fdiv_power_of_two",
    "fneg_twice",
    "fadd_negated",
    "fsub_negated",
    "fsub_from_negated",
    "fneg_difference",
    "fneg_sum",
    "fmul_both_negated",
    "fmul_negated_by_constant",
    "fneg_fmul_by_constant",
    "fneg_fmul_negated",
    "fadd_fmul_negated",
    "fdiv_both_negated",
    "fdiv_negated_by_constant",
    "fneg_fdiv_by_constant",
    "fneg_fdiv_negated",
    "fadd_fdiv_negated",
    "fdiv_constant_by_negated",
    "fneg_fdiv_of_constant",
    "scale_both_negated",
    "scale_negated_by_constant",
    "fneg_scale_by_constant",
    "fneg_scale_negated",
    "fadd_scale_negated",
    "scale_constant_by_negated",
    "fneg_scale_of_constant",
    "dot_both_negated",
    "dot_negated_by_constant",
    "length_negated",
    "fabs_twice",
    "fabs_negated",
    "fabs_square",
    "square_of_fabs",
    "fadd_splats",
    "fsub_splats",
    "fmul_splats",
    "fdiv_splats",
    "fmul_splat",
    "scale_splat",
    "fmin_self",
    "fmin_again",
    "fmin_constants",
    "fmax_self",
    "fmax_again",
    "fmax_constants",
    "nmin_self",
    "nmin_again",
    "nmin_constants",
    "nmax_self",
    "nmax_again",
    "nmax_constants",
    "fclamp_from_fmin_x_first",
    "fclamp_from_fmin_swapped_x_first",
    "fclamp_from_fmax_x_first",
    "fclamp_from_fmax_swapped_x_first",
    "fclamp_from_fmin_bound_first",
    "fclamp_from_fmin_swapped_bound_first",
    "fclamp_from_fmax_bound_first",
    "fclamp_from_fmax_swapped_bound_first",
    "fclamp_twice",
    "fclamp_wider",
    "fmax_below_fclamp",
    "fmin_above_fclamp",
    "fabs_fclamp",
    "nclamp_twice",
    "nclamp_wider",
    "fmax_below_nclamp",
    "fmin_above_nclamp",
    "fabs_nclamp",
    "fabs_fmax",
    "floor_twice",
    "ceil_twice",
    "trunc_twice",
    "round_twice",
    "round_even_twice",
    "fsign_twice",
    "floor_s2f",
    "f2s_trunc",
    "floor_u2f",
    "f2u_trunc",
    "f2f_there_and_back",
    "f2f_after_widening",
    "mix_none",
    "mix_all",
    "mix_from_zero",
    "mix_by_choice",
    "fma_plus_zero",
    "fma_times_zero",
    "fma_zero_times",
    "fma_times_one",
    "fma_one_times",
    "fmod_one",
    "pow_one",
    "dot_zero",
    "dot_axis_0",
    "dot_axis_1",
    "dot_axis_2",
    "dot_axis_3",
    "length_of_scalar",
    "length_of_difference",
    "root_of_own_dot",
    "fmul_after_doubling",
    "scale_after_doubling",
    "fmul_constants",
    "fmul_quotient",
    "fmul_scaled",
    "fmul_scaled_constant",
    "scale_constants",
    "scale_product",
    "scale_scaled_constant",
    "scale_constant_by_product",
    "fdiv_by_constant",
    "fdiv_by_product",
    "fdiv_by_quotient",
    "fadd_constants",
    "fadd_to_difference",
    "fadd_to_complement",
    "fsub_from_sum",
    "fsub_constants",
    "fsub_from_complement",
    "complement_of_sum",
    "complement_of_difference",
    "complement_twice",
    "undo_fadd",
    "undo_fsub",
    "undo_fmul",
    "undo_fdiv",
    "fadd_common_factor",
    "fsub_common_factor",
    "fadd_common_scale",
    "fadd_common_vector",
    "fmul_reciprocal",
    "fdiv_by_splat",
    "fdiv_by_root",
    "mix_same",
    "pow_square",
    "pow_half",
    "pow_of_two",
    "lnot_twice",
    "land_neutral",
    "land_decided",
    "land_self",
    "land_complement",
    "land_again",
    "land_absorbs",
    "land_implied",
    "land_de_morgan",
    "lnot_land_negated",
    "lor_neutral",
    "lor_decided",
    "lor_self",
    "lor_complement",
    "lor_again",
    "lor_absorbs",
    "lor_implied",
    "lor_de_morgan",
    "lnot_lor_negated",
    "leq_keeps",
    "leq_negates",
    "leq_self",
    "leq_negated",
    "lnot_leq",
    "lne_keeps",
    "lne_negates",
    "lne_self",
    "lne_negated",
    "lnot_lne",
    "any_of_splat",
    "all_of_splat",
    "lnot_ieq",
    "ieq_self",
    "ieq_of_choice",
    "lnot_ine",
    "ine_self",
    "ine_of_choice",
    "lnot_ult",
    "ult_constant_first",
    "ult_self",
    "ult_of_choice",
    "lnot_ule",
    "ule_constant_first",
    "ule_self",
    "ule_of_choice",
    "lnot_ugt",
    "ugt_constant_first",
    "ugt_self",
    "ugt_of_choice",
    "lnot_uge",
    "uge_constant_first",
    "uge_self",
    "uge_of_choice",
    "lnot_slt",
    "slt_constant_first",
    "slt_self",
    "slt_of_choice",
    "lnot_sle",
    "sle_constant_first",
    "sle_self",
    "sle_of_choice",
    "lnot_sgt",
    "sgt_constant_first",
    "sgt_self",
    "sgt_of_choice",
    "lnot_sge",
    "sge_constant_first",
    "sge_self",
    "sge_of_choice",
    "lnot_flt",
    "flt_constant_first",
    "flt_self",
    "flt_negated",
    "flt_of_choice",
    "lnot_fle",
    "fle_constant_first",
    "fle_negated",
    "fle_of_choice",
    "lnot_fgt",
    "fgt_constant_first",
    "fgt_self",
    "fgt_negated",
    "fgt_of_choice",
    "lnot_fge",
    "fge_constant_first",
    "fge_negated",
    "fge_of_choice",
    "lnot_feq",
    "feq_negated",
    "feq_of_choice",
    "lnot_fne",
    "fne_self",
    "fne_of_choice",
    "lnot_fult",
    "fult_constant_first",
    "fult_of_choice",
    "lnot_fule",
    "fule_constant_first",
    "fule_self",
    "fule_of_choice",
    "lnot_fugt",
    "fugt_constant_first",
    "fugt_of_choice",
    "lnot_fuge",
    "fuge_constant_first",
    "fuge_self",
    "fuge_of_choice",
    "lnot_fueq",
    "fueq_self",
    "fueq_of_choice",
    "lnot_fune",
    "fune_negated",
    "fune_of_choice",
    "ult_zero",
    "uge_zero",
    "ieq_offset",
    "ieq_negated",
    "ieq_difference",
    "ieq_differing_bits",
    "ine_offset",
    "ine_negated",
    "ine_difference",
    "ine_differing_bits",
    "select_condition",
    "select_negation",
    "select_and",
    "select_or",
    "short_circuit_and",
    "short_circuit_or",
    "short_circuit_and_not",
    "short_circuit_or_not",
    "select_negated",
    "select_nested_first",
    "select_nested_second",
    "select_by_splat",
    "select_if_equal",
    "select_if_unequal",
    "select_first_if_ult",
    "select_second_if_ult",
    "select_first_if_ule",
    "select_second_if_ule",
    "select_first_if_ugt",
    "select_second_if_ugt",
    "select_first_if_uge",
    "select_second_if_uge",
    "select_first_if_slt",
    "select_second_if_slt",
    "select_first_if_sle",
    "select_second_if_sle",
    "select_first_if_sgt",
    "select_second_if_sgt",
    "select_first_if_sge",
    "select_second_if_sge",
    "select_negated_if_negative",
    "select_kept_unless_negative",
    "s2f_of_choice",
    "u2f_of_choice",
    "f2s_of_choice",
    "f2u_of_choice",
    "f2f_of_choice",
    "u2u_of_choice",
    "s2s_of_choice",
    "ineg_of_choice",
    "fneg_of_choice",
    "lnot_of_choice",
    "iadd_of_choice",
    "imul_of_choice",
    "iand_of_choice",
    "ior_of_choice",
    "shl_of_choice",
    "fadd_of_choice",
    "fsub_of_choice",
    "fmul_of_choice",
};

} // namespace shaderkit::rule_table
