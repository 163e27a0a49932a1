// Written by src/codegen/generate.py: edit the tables there.
// clang-format off
#pragma once

#include <shaderkit/opt/rule_model.hpp>

namespace shaderkit::rule_table {

using R = rule_role;
using K = scalar_kind;

inline constexpr rule_step steps[] = {
    // lower_fsub: fsub(x, y) -> fadd(x, fneg(y))
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fsub, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 1, 1, 1, {2}, op::fneg, 0}, {R::build, K::real, 0, 0, 2, {1, 3}, op::fadd, 0},
    // lower_scale: scale(x, y) -> fmul(x, splat(y))
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::scale, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 255, 0, {}, {}, 0}, {R::build, K::real, 1, 1, 1, {2}, op::construct, 0}, {R::build, K::real, 0, 0, 2, {1, 3}, op::fmul, 0}, {R::is_vector, K::none, 255, 255, 1, {0}, {}, 0},
    // lower_fma: fma(x, y, z) -> fadd(fmul(x, y), z)
    {R::instruction, K::real, 0, 0, 3, {1, 2, 3}, op::fma, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 3, 3, 2, {1, 2}, op::fmul, 0}, {R::build, K::real, 0, 0, 2, {4, 3}, op::fadd, 0},
    // lower_mix: mix(x, y, z) -> fadd(fmul(x, fsub(1.0, z)), fmul(y, z))
    {R::instruction, K::real, 0, 0, 3, {1, 2, 3}, op::mix, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::literal, K::real, 3, 3, 0, {}, {}, 15360}, {R::build, K::real, 1, 1, 2, {4, 3}, op::fsub, 0}, {R::build, K::real, 0, 0, 2, {1, 5}, op::fmul, 0}, {R::build, K::real, 0, 0, 2, {2, 3}, op::fmul, 0}, {R::build, K::real, 0, 0, 2, {6, 7}, op::fadd, 0},
    // lower_fmod: fmod(x, y) -> fsub(x, fmul(y, floor(fdiv(x, y))))
    {R::instruction, K::real, 0, 0, 2, {1, 2}, op::fmod, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 2, {1, 2}, op::fdiv, 0}, {R::build, K::real, 2, 2, 1, {3}, op::floor, 0}, {R::build, K::real, 1, 1, 2, {2, 4}, op::fmul, 0}, {R::build, K::real, 0, 0, 2, {1, 5}, op::fsub, 0},
    // fuse_fma: fadd(once(fmul(x, y)), z) -> fma(x, y, z)
    {R::instruction, K::real, 0, 0, 2, {1, 4}, op::fadd, 0}, {R::instruction, K::real, 0, 0, 2, {2, 3}, op::fmul, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::variable, K::real, 0, 0, 0, {}, {}, 0}, {R::build, K::real, 0, 0, 3, {2, 3, 4}, op::fma, 0}, {R::has_single_use, K::none, 255, 255, 1, {1}, {}, 0},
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
    // ult_masked: ult(iand(x, j), k) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 4}, op::ult, 0}, {R::instruction, K::uint, 1, 0, 2, {2, 3}, op::iand, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 0, 0, 2, {3, 4}, op::ult, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // uge_masked: uge(iand(x, j), k) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 4}, op::uge, 0}, {R::instruction, K::uint, 1, 0, 2, {2, 3}, op::iand, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 0, 0, 2, {3, 4}, op::ult, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // umod_small_masked: umod(iand(x, j), k) -> iand(x, j)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::umod, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {3, 4}, op::ult, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // udiv_small_masked: udiv(iand(x, j), k) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::udiv, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {3, 4}, op::ult, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {5}, {}, 0},
    // ushr_small_masked: ushr(iand(x, j), k) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::ushr, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::iand, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 4, 0, 0, {}, {}, 0}, {R::compute, K::uint, 0, 0, 2, {3, 4}, op::ushr, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {5, 6}, op::ieq, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // ult_remainder: ult(umod(x, j), k) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 4}, op::ult, 0}, {R::instruction, K::uint, 1, 0, 2, {2, 3}, op::umod, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::uint, 3, 3, 0, {}, {}, 1}, {R::compute, K::uint, 4, 4, 2, {3, 5}, op::isub, 0}, {R::compute, K::boolean, 0, 0, 2, {6, 4}, op::ult, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // uge_remainder: uge(umod(x, j), k) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 4}, op::uge, 0}, {R::instruction, K::uint, 1, 0, 2, {2, 3}, op::umod, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::uint, 3, 3, 0, {}, {}, 1}, {R::compute, K::uint, 4, 4, 2, {3, 5}, op::isub, 0}, {R::compute, K::boolean, 0, 0, 2, {6, 4}, op::ult, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // umod_small_remainder: umod(umod(x, j), k) -> umod(x, j)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::umod, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::umod, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 3, 3, 0, {}, {}, 1}, {R::compute, K::uint, 4, 4, 2, {3, 5}, op::isub, 0}, {R::compute, K::boolean, 255, 0, 2, {6, 4}, op::ult, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // udiv_small_remainder: udiv(umod(x, j), k) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::udiv, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::umod, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 3, 3, 0, {}, {}, 1}, {R::compute, K::uint, 4, 4, 2, {3, 5}, op::isub, 0}, {R::compute, K::boolean, 255, 0, 2, {6, 4}, op::ult, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // ushr_small_remainder: ushr(umod(x, j), k) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::ushr, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::umod, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 4, 0, 0, {}, {}, 0}, {R::literal, K::uint, 3, 3, 0, {}, {}, 1}, {R::compute, K::uint, 0, 0, 2, {3, 5}, op::isub, 0}, {R::compute, K::uint, 0, 0, 2, {6, 4}, op::ushr, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {7, 8}, op::ieq, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {9}, {}, 0},
    // iand_small_remainder: iand(umod(x, j), k) -> umod(x, j)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::umod, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 4, 4, 0, {}, {}, 1}, {R::compute, K::uint, 4, 4, 2, {4, 5}, op::iadd, 0}, {R::compute, K::uint, 0, 0, 2, {4, 6}, op::iand, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {7, 8}, op::ieq, 0}, {R::literal, K::uint, 3, 3, 0, {}, {}, 1}, {R::compute, K::uint, 4, 4, 2, {3, 10}, op::isub, 0}, {R::compute, K::boolean, 255, 0, 2, {11, 4}, op::ule, 0}, {R::is_true, K::none, 255, 255, 1, {9}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {12}, {}, 0},
    // ult_shifted: ult(ushr(x, j), k) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 4}, op::ult, 0}, {R::instruction, K::uint, 1, 0, 2, {2, 3}, op::ushr, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::uint, 1, 1, 0, {}, {}, 65535}, {R::compute, K::uint, 4, 4, 2, {5, 3}, op::ushr, 0}, {R::compute, K::boolean, 0, 0, 2, {6, 4}, op::ult, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // uge_shifted: uge(ushr(x, j), k) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 4}, op::uge, 0}, {R::instruction, K::uint, 1, 0, 2, {2, 3}, op::ushr, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::uint, 1, 1, 0, {}, {}, 65535}, {R::compute, K::uint, 4, 4, 2, {5, 3}, op::ushr, 0}, {R::compute, K::boolean, 0, 0, 2, {6, 4}, op::ult, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // umod_small_shifted: umod(ushr(x, j), k) -> ushr(x, j)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::umod, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ushr, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::compute, K::uint, 4, 4, 2, {5, 3}, op::ushr, 0}, {R::compute, K::boolean, 255, 0, 2, {6, 4}, op::ult, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // udiv_small_shifted: udiv(ushr(x, j), k) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::udiv, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ushr, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::compute, K::uint, 4, 4, 2, {5, 3}, op::ushr, 0}, {R::compute, K::boolean, 255, 0, 2, {6, 4}, op::ult, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // ushr_small_shifted: ushr(ushr(x, j), k) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::ushr, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ushr, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 4, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::compute, K::uint, 0, 0, 2, {5, 3}, op::ushr, 0}, {R::compute, K::uint, 0, 0, 2, {6, 4}, op::ushr, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {7, 8}, op::ieq, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {9}, {}, 0},
    // iand_small_shifted: iand(ushr(x, j), k) -> ushr(x, j)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::ushr, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 3, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 4, 4, 0, {}, {}, 1}, {R::compute, K::uint, 4, 4, 2, {4, 5}, op::iadd, 0}, {R::compute, K::uint, 0, 0, 2, {4, 6}, op::iand, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {7, 8}, op::ieq, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 65535}, {R::compute, K::uint, 4, 4, 2, {10, 3}, op::ushr, 0}, {R::compute, K::boolean, 255, 0, 2, {11, 4}, op::ule, 0}, {R::is_true, K::none, 255, 255, 1, {9}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {12}, {}, 0},
    // ult_quotient: ult(udiv(x, j), k) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 4}, op::ult, 0}, {R::instruction, K::uint, 1, 0, 2, {2, 3}, op::udiv, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::uint, 3, 3, 0, {}, {}, 65535}, {R::compute, K::uint, 4, 4, 2, {5, 3}, op::udiv, 0}, {R::compute, K::boolean, 0, 0, 2, {6, 4}, op::ult, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 65535}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // uge_quotient: uge(udiv(x, j), k) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 4}, op::uge, 0}, {R::instruction, K::uint, 1, 0, 2, {2, 3}, op::udiv, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::uint, 3, 3, 0, {}, {}, 65535}, {R::compute, K::uint, 4, 4, 2, {5, 3}, op::udiv, 0}, {R::compute, K::boolean, 0, 0, 2, {6, 4}, op::ult, 0}, {R::literal, K::boolean, 0, 0, 0, {}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // umod_small_quotient: umod(udiv(x, j), k) -> udiv(x, j)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::umod, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::udiv, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 3, 3, 0, {}, {}, 65535}, {R::compute, K::uint, 4, 4, 2, {5, 3}, op::udiv, 0}, {R::compute, K::boolean, 255, 0, 2, {6, 4}, op::ult, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // udiv_small_quotient: udiv(udiv(x, j), k) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::udiv, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::udiv, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 3, 3, 0, {}, {}, 65535}, {R::compute, K::uint, 4, 4, 2, {5, 3}, op::udiv, 0}, {R::compute, K::boolean, 255, 0, 2, {6, 4}, op::ult, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {7}, {}, 0},
    // ushr_small_quotient: ushr(udiv(x, j), k) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::ushr, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::udiv, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 4, 0, 0, {}, {}, 0}, {R::literal, K::uint, 3, 3, 0, {}, {}, 65535}, {R::compute, K::uint, 0, 0, 2, {5, 3}, op::udiv, 0}, {R::compute, K::uint, 0, 0, 2, {6, 4}, op::ushr, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {7, 8}, op::ieq, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {9}, {}, 0},
    // iand_small_quotient: iand(udiv(x, j), k) -> udiv(x, j)
    {R::instruction, K::uint, 0, 0, 2, {1, 4}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 2, {2, 3}, op::udiv, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 4, 4, 0, {}, {}, 1}, {R::compute, K::uint, 4, 4, 2, {4, 5}, op::iadd, 0}, {R::compute, K::uint, 0, 0, 2, {4, 6}, op::iand, 0}, {R::literal, K::uint, 0, 0, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 0, 2, {7, 8}, op::ieq, 0}, {R::literal, K::uint, 3, 3, 0, {}, {}, 65535}, {R::compute, K::uint, 4, 4, 2, {10, 3}, op::udiv, 0}, {R::compute, K::boolean, 255, 0, 2, {11, 4}, op::ule, 0}, {R::is_true, K::none, 255, 255, 1, {9}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {12}, {}, 0},
    // ult_field: ult(ubitfield_extract(x, y, j), k) -> True
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::ult, 0}, {R::instruction, K::uint, 1, 0, 3, {2, 3, 4}, op::ubitfield_extract, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::variable, K::uint, 3, 255, 0, {}, {}, 0}, {R::constant, K::uint, 4, 255, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::uint, 1, 255, 0, {}, {}, 65535}, {R::compute, K::uint, 1, 255, 2, {6, 4}, op::shl, 0}, {R::compute, K::uint, 5, 255, 1, {7}, op::inot, 0}, {R::compute, K::boolean, 0, 255, 2, {8, 5}, op::ult, 0}, {R::literal, K::boolean, 0, 255, 0, {}, {}, 65535}, {R::has_lanes, K::none, 255, 255, 1, {0}, {}, 1}, {R::is_true, K::none, 255, 255, 1, {9}, {}, 0},
    // uge_field: uge(ubitfield_extract(x, y, j), k) -> False
    {R::instruction, K::boolean, 0, 0, 2, {1, 5}, op::uge, 0}, {R::instruction, K::uint, 1, 0, 3, {2, 3, 4}, op::ubitfield_extract, 0}, {R::variable, K::uint, 1, 0, 0, {}, {}, 0}, {R::variable, K::uint, 3, 255, 0, {}, {}, 0}, {R::constant, K::uint, 4, 255, 0, {}, {}, 0}, {R::constant, K::uint, 1, 0, 0, {}, {}, 0}, {R::literal, K::uint, 1, 255, 0, {}, {}, 65535}, {R::compute, K::uint, 1, 255, 2, {6, 4}, op::shl, 0}, {R::compute, K::uint, 5, 255, 1, {7}, op::inot, 0}, {R::compute, K::boolean, 0, 255, 2, {8, 5}, op::ult, 0}, {R::literal, K::boolean, 0, 255, 0, {}, {}, 0}, {R::has_lanes, K::none, 255, 255, 1, {0}, {}, 1}, {R::is_true, K::none, 255, 255, 1, {9}, {}, 0},
    // umod_small_field: umod(ubitfield_extract(x, y, j), k) -> ubitfield_extract(x, y, j)
    {R::instruction, K::uint, 0, 0, 2, {1, 5}, op::umod, 0}, {R::instruction, K::uint, 0, 0, 3, {2, 3, 4}, op::ubitfield_extract, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 3, 255, 0, {}, {}, 0}, {R::constant, K::uint, 4, 255, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 255, 0, {}, {}, 65535}, {R::compute, K::uint, 0, 255, 2, {6, 4}, op::shl, 0}, {R::compute, K::uint, 5, 255, 1, {7}, op::inot, 0}, {R::compute, K::boolean, 255, 255, 2, {8, 5}, op::ult, 0}, {R::has_lanes, K::none, 255, 255, 1, {0}, {}, 1}, {R::is_true, K::none, 255, 255, 1, {9}, {}, 0},
    // udiv_small_field: udiv(ubitfield_extract(x, y, j), k) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 5}, op::udiv, 0}, {R::instruction, K::uint, 0, 0, 3, {2, 3, 4}, op::ubitfield_extract, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 3, 255, 0, {}, {}, 0}, {R::constant, K::uint, 4, 255, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 255, 0, {}, {}, 65535}, {R::compute, K::uint, 0, 255, 2, {6, 4}, op::shl, 0}, {R::compute, K::uint, 5, 255, 1, {7}, op::inot, 0}, {R::compute, K::boolean, 255, 255, 2, {8, 5}, op::ult, 0}, {R::literal, K::uint, 0, 255, 0, {}, {}, 0}, {R::has_lanes, K::none, 255, 255, 1, {0}, {}, 1}, {R::is_true, K::none, 255, 255, 1, {9}, {}, 0},
    // ushr_small_field: ushr(ubitfield_extract(x, y, j), k) -> 0
    {R::instruction, K::uint, 0, 0, 2, {1, 5}, op::ushr, 0}, {R::instruction, K::uint, 0, 0, 3, {2, 3, 4}, op::ubitfield_extract, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 3, 255, 0, {}, {}, 0}, {R::constant, K::uint, 4, 255, 0, {}, {}, 0}, {R::constant, K::uint, 5, 0, 0, {}, {}, 0}, {R::literal, K::uint, 0, 255, 0, {}, {}, 65535}, {R::compute, K::uint, 0, 255, 2, {6, 4}, op::shl, 0}, {R::compute, K::uint, 0, 255, 1, {7}, op::inot, 0}, {R::compute, K::uint, 0, 255, 2, {8, 5}, op::ushr, 0}, {R::literal, K::uint, 0, 255, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 255, 2, {9, 10}, op::ieq, 0}, {R::literal, K::uint, 0, 255, 0, {}, {}, 0}, {R::has_lanes, K::none, 255, 255, 1, {0}, {}, 1}, {R::is_true, K::none, 255, 255, 1, {11}, {}, 0},
    // iand_small_field: iand(ubitfield_extract(x, y, j), k) -> ubitfield_extract(x, y, j)
    {R::instruction, K::uint, 0, 0, 2, {1, 5}, op::iand, 0}, {R::instruction, K::uint, 0, 0, 3, {2, 3, 4}, op::ubitfield_extract, 0}, {R::variable, K::uint, 0, 0, 0, {}, {}, 0}, {R::variable, K::uint, 3, 255, 0, {}, {}, 0}, {R::constant, K::uint, 4, 255, 0, {}, {}, 0}, {R::constant, K::uint, 0, 0, 0, {}, {}, 0}, {R::literal, K::uint, 5, 255, 0, {}, {}, 1}, {R::compute, K::uint, 5, 255, 2, {5, 6}, op::iadd, 0}, {R::compute, K::uint, 0, 255, 2, {5, 7}, op::iand, 0}, {R::literal, K::uint, 0, 255, 0, {}, {}, 0}, {R::compute, K::boolean, 255, 255, 2, {8, 9}, op::ieq, 0}, {R::literal, K::uint, 0, 255, 0, {}, {}, 65535}, {R::compute, K::uint, 0, 255, 2, {11, 4}, op::shl, 0}, {R::compute, K::uint, 5, 255, 1, {12}, op::inot, 0}, {R::compute, K::boolean, 255, 255, 2, {13, 5}, op::ule, 0}, {R::has_lanes, K::none, 255, 255, 1, {0}, {}, 1}, {R::is_true, K::none, 255, 255, 1, {10}, {}, 0}, {R::is_true, K::none, 255, 255, 1, {14}, {}, 0},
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
    {0, 3, 5, 5, 5, 4, {}},
    {5, 3, 5, 6, 6, 4, {}},
    {11, 4, 6, 6, 6, 5, float_loss::device_rounding},
    {17, 4, 9, 9, 9, 8, float_loss::device_rounding},
    {26, 3, 7, 7, 7, 6, float_loss::device_rounding},
    {33, 5, 6, 7, 7, 5, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {40, 3, 3, 3, 3, 1, {}},
    {43, 3, 3, 3, 3, 1, {}},
    {46, 3, 3, 3, 3, 1, {}},
    {49, 3, 3, 3, 3, 1, {}},
    {52, 3, 3, 3, 3, 1, {}},
    {55, 3, 3, 3, 3, 1, {}},
    {58, 3, 3, 3, 3, 1, {}},
    {61, 3, 4, 4, 4, 3, {}},
    {65, 3, 4, 4, 4, 3, {}},
    {69, 3, 4, 4, 4, 3, {}},
    {73, 3, 4, 4, 4, 3, {}},
    {77, 3, 4, 4, 4, 3, {}},
    {81, 3, 4, 4, 4, 3, {}},
    {85, 3, 4, 4, 4, 3, {}},
    {89, 3, 4, 4, 4, 3, {}},
    {93, 3, 4, 4, 4, 3, {}},
    {97, 3, 4, 4, 4, 3, {}},
    {101, 3, 4, 4, 4, 3, {}},
    {105, 3, 3, 3, 3, 1, {}},
    {108, 3, 3, 3, 3, 1, {}},
    {111, 3, 3, 3, 3, 1, {}},
    {114, 3, 4, 4, 4, 3, {}},
    {118, 3, 4, 4, 4, 3, {}},
    {122, 3, 4, 4, 4, 3, {}},
    {126, 3, 4, 4, 4, 3, {}},
    {130, 3, 4, 4, 4, 3, {}},
    {134, 3, 3, 3, 3, 1, {}},
    {137, 3, 4, 4, 4, 3, {}},
    {141, 3, 4, 4, 4, 3, {}},
    {145, 3, 4, 4, 4, 3, {}},
    {149, 2, 3, 3, 3, 2, {}},
    {152, 2, 3, 3, 3, 2, {}},
    {155, 3, 5, 5, 5, 4, {}},
    {160, 3, 3, 3, 3, 2, {}},
    {163, 4, 5, 5, 5, 4, {}},
    {168, 4, 6, 6, 6, 5, {}},
    {174, 4, 6, 6, 6, 5, {}},
    {180, 4, 5, 5, 5, 4, {}},
    {185, 4, 5, 5, 5, 4, {}},
    {190, 4, 6, 6, 6, 5, {}},
    {196, 5, 6, 6, 6, 5, {}},
    {202, 3, 3, 3, 3, 1, {}},
    {205, 3, 4, 4, 4, 3, {}},
    {209, 4, 4, 4, 4, 2, {}},
    {213, 4, 4, 4, 4, 2, {}},
    {217, 4, 5, 5, 5, 4, {}},
    {222, 4, 4, 4, 4, 3, {}},
    {226, 4, 5, 5, 5, 4, {}},
    {231, 6, 7, 7, 7, 6, {}},
    {238, 5, 7, 7, 7, 6, {}},
    {245, 5, 7, 7, 7, 6, {}},
    {252, 5, 7, 7, 7, 6, {}},
    {259, 5, 7, 7, 7, 6, {}},
    {266, 5, 7, 7, 7, 6, {}},
    {273, 5, 7, 7, 7, 6, {}},
    {280, 5, 7, 7, 7, 6, {}},
    {287, 5, 7, 7, 7, 6, {}},
    {294, 5, 7, 7, 7, 6, {}},
    {301, 5, 7, 7, 7, 6, {}},
    {308, 5, 7, 7, 7, 6, {}},
    {315, 5, 7, 7, 7, 6, {}},
    {322, 5, 7, 7, 7, 6, {}},
    {329, 5, 7, 7, 7, 6, {}},
    {336, 6, 8, 8, 8, 7, {}},
    {344, 4, 7, 7, 7, 6, {}},
    {351, 6, 8, 10, 10, 7, {}},
    {361, 6, 8, 8, 8, 7, {}},
    {369, 4, 7, 7, 7, 6, {}},
    {376, 6, 8, 10, 10, 7, {}},
    {386, 5, 7, 8, 8, 6, {}},
    {394, 5, 8, 9, 9, 7, {}},
    {403, 5, 7, 7, 8, 6, {}},
    {411, 5, 7, 7, 8, 6, {}},
    {419, 5, 6, 6, 7, 1, {}},
    {426, 5, 7, 7, 8, 6, {}},
    {434, 5, 9, 9, 10, 8, {}},
    {444, 5, 9, 9, 10, 8, {}},
    {454, 5, 9, 9, 10, 8, {}},
    {464, 5, 8, 8, 9, 1, {}},
    {473, 5, 9, 9, 10, 8, {}},
    {483, 5, 11, 11, 12, 10, {}},
    {495, 5, 13, 13, 15, 1, {}},
    {510, 5, 9, 9, 10, 8, {}},
    {520, 5, 9, 9, 10, 8, {}},
    {530, 5, 8, 8, 9, 1, {}},
    {539, 5, 9, 9, 10, 8, {}},
    {549, 5, 11, 11, 12, 10, {}},
    {561, 5, 13, 13, 15, 1, {}},
    {576, 5, 9, 9, 10, 8, {}},
    {586, 5, 9, 9, 10, 8, {}},
    {596, 5, 8, 8, 9, 1, {}},
    {605, 5, 9, 9, 10, 8, {}},
    {615, 5, 11, 11, 12, 10, {}},
    {627, 5, 13, 13, 15, 1, {}},
    {642, 6, 11, 12, 13, 10, {}},
    {655, 6, 11, 12, 13, 10, {}},
    {668, 6, 10, 11, 12, 1, {}},
    {680, 6, 11, 12, 13, 10, {}},
    {693, 6, 13, 14, 15, 12, {}},
    {708, 6, 15, 16, 18, 1, {}},
    {726, 5, 10, 12, 13, 9, {}},
    {739, 5, 9, 12, 13, 8, {}},
    {752, 3, 5, 5, 6, 4, {}},
    {758, 3, 6, 6, 7, 5, {}},
    {765, 3, 8, 8, 10, 7, {}},
    {775, 5, 10, 10, 11, 9, {}},
    {786, 4, 6, 6, 6, 5, {}},
    {792, 3, 3, 3, 3, 2, {}},
    {795, 4, 4, 4, 4, 2, {}},
    {799, 2, 2, 2, 2, 1, {}},
    {801, 3, 4, 4, 4, 3, {}},
    {805, 4, 4, 4, 4, 1, {}},
    {809, 4, 4, 4, 4, 3, {}},
    {813, 5, 7, 9, 9, 6, {}},
    {822, 6, 8, 8, 8, 7, {}},
    {830, 6, 8, 10, 10, 7, {}},
    {840, 2, 2, 2, 2, 1, {}},
    {842, 3, 4, 4, 4, 3, {}},
    {846, 4, 4, 4, 4, 1, {}},
    {850, 4, 4, 4, 4, 3, {}},
    {854, 5, 7, 9, 9, 6, {}},
    {863, 6, 8, 8, 8, 7, {}},
    {871, 6, 8, 10, 10, 7, {}},
    {881, 5, 9, 9, 10, 8, {}},
    {891, 5, 7, 7, 8, 4, {}},
    {899, 5, 9, 9, 10, 8, {}},
    {909, 5, 13, 14, 17, 12, {}},
    {926, 5, 14, 15, 18, 13, {}},
    {944, 5, 14, 15, 18, 13, {}},
    {962, 5, 14, 15, 18, 13, {}},
    {980, 5, 11, 11, 12, 1, {}},
    {992, 5, 11, 11, 12, 10, {}},
    {1004, 5, 10, 10, 11, 9, {}},
    {1015, 7, 11, 12, 12, 10, {}},
    {1027, 5, 11, 11, 12, 1, {}},
    {1039, 5, 11, 11, 12, 10, {}},
    {1051, 5, 10, 10, 11, 9, {}},
    {1062, 7, 11, 12, 12, 10, {}},
    {1074, 4, 7, 7, 7, 6, {}},
    {1081, 4, 7, 7, 7, 6, {}},
    {1088, 4, 7, 7, 7, 6, {}},
    {1095, 2, 2, 2, 2, 1, {}},
    {1097, 4, 4, 4, 4, 1, {}},
    {1101, 4, 4, 4, 4, 3, {}},
    {1105, 2, 2, 2, 2, 1, {}},
    {1107, 4, 4, 4, 4, 1, {}},
    {1111, 4, 4, 4, 4, 3, {}},
    {1115, 5, 7, 7, 8, 6, {}},
    {1123, 5, 7, 7, 8, 6, {}},
    {1131, 5, 5, 5, 5, 1, {}},
    {1136, 2, 2, 2, 2, 1, {}},
    {1138, 4, 4, 4, 4, 1, {}},
    {1142, 4, 4, 4, 4, 3, {}},
    {1146, 2, 2, 2, 2, 1, {}},
    {1148, 4, 4, 4, 4, 1, {}},
    {1152, 4, 4, 4, 4, 3, {}},
    {1156, 5, 7, 7, 8, 6, {}},
    {1164, 5, 7, 7, 8, 6, {}},
    {1172, 5, 5, 5, 5, 1, {}},
    {1177, 3, 6, 7, 8, 2, {}},
    {1185, 3, 6, 7, 8, 2, {}},
    {1193, 3, 7, 9, 10, 6, {}},
    {1203, 3, 7, 9, 10, 6, {}},
    {1213, 3, 7, 7, 8, 6, {}},
    {1221, 3, 6, 7, 8, 2, {}},
    {1229, 3, 6, 7, 8, 2, {}},
    {1237, 3, 7, 8, 9, 6, {}},
    {1246, 3, 7, 8, 9, 6, {}},
    {1255, 3, 7, 7, 8, 6, {}},
    {1263, 4, 5, 8, 8, 4, {}},
    {1271, 4, 5, 9, 9, 4, {}},
    {1280, 4, 5, 8, 8, 4, {}},
    {1288, 4, 5, 8, 8, 4, {}},
    {1296, 4, 5, 9, 9, 4, {}},
    {1305, 4, 5, 8, 8, 4, {}},
    {1313, 4, 5, 9, 9, 4, {}},
    {1322, 3, 4, 7, 7, 3, {}},
    {1329, 3, 4, 8, 8, 3, {}},
    {1337, 4, 5, 8, 8, 4, {}},
    {1345, 4, 5, 9, 9, 4, {}},
    {1354, 4, 5, 8, 8, 4, {}},
    {1362, 4, 5, 9, 9, 4, {}},
    {1371, 4, 5, 8, 8, 4, {}},
    {1379, 4, 5, 9, 9, 4, {}},
    {1388, 3, 4, 7, 7, 3, {}},
    {1395, 3, 4, 8, 8, 3, {}},
    {1403, 4, 5, 8, 8, 4, {}},
    {1411, 4, 5, 7, 7, 4, {}},
    {1418, 4, 5, 9, 9, 4, {}},
    {1427, 4, 5, 8, 8, 4, {}},
    {1435, 4, 5, 7, 7, 4, {}},
    {1442, 4, 5, 9, 9, 4, {}},
    {1451, 4, 5, 8, 8, 4, {}},
    {1459, 4, 5, 7, 7, 4, {}},
    {1466, 4, 5, 9, 9, 4, {}},
    {1475, 4, 5, 8, 8, 4, {}},
    {1483, 4, 5, 8, 8, 4, {}},
    {1491, 4, 5, 8, 8, 4, {}},
    {1499, 4, 5, 8, 8, 4, {}},
    {1507, 4, 5, 8, 8, 4, {}},
    {1515, 4, 5, 8, 8, 4, {}},
    {1523, 4, 5, 8, 8, 4, {}},
    {1531, 4, 5, 8, 8, 4, {}},
    {1539, 4, 5, 8, 8, 4, {}},
    {1547, 4, 5, 8, 8, 4, {}},
    {1555, 4, 5, 8, 8, 4, {}},
    {1563, 4, 5, 8, 8, 4, {}},
    {1571, 4, 5, 8, 8, 4, {}},
    {1579, 4, 5, 8, 8, 4, {}},
    {1587, 4, 5, 8, 8, 4, {}},
    {1595, 4, 5, 8, 8, 4, {}},
    {1603, 4, 5, 8, 8, 4, {}},
    {1611, 4, 5, 8, 8, 4, {}},
    {1619, 3, 4, 6, 6, 3, {}},
    {1625, 3, 4, 6, 6, 3, {}},
    {1631, 3, 3, 3, 3, 1, float_loss::signed_zero},
    {1634, 3, 3, 3, 3, 1, {}},
    {1637, 3, 3, 3, 3, 1, {}},
    {1640, 3, 3, 3, 3, 1, float_loss::signed_zero},
    {1643, 3, 4, 4, 4, 3, float_loss::signed_zero},
    {1647, 3, 4, 4, 4, 3, {}},
    {1651, 2, 3, 3, 3, 2, float_loss::nan | float_loss::inf},
    {1654, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero},
    {1658, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero},
    {1662, 3, 3, 3, 3, 1, {}},
    {1665, 3, 4, 4, 4, 3, {}},
    {1669, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero},
    {1673, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero},
    {1677, 3, 3, 3, 3, 1, {}},
    {1680, 3, 4, 4, 4, 3, {}},
    {1684, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero},
    {1688, 3, 4, 5, 5, 3, {}},
    {1693, 3, 4, 4, 4, 3, float_loss::nan | float_loss::signed_zero},
    {1697, 3, 8, 8, 10, 7, {}},
    {1707, 3, 3, 3, 3, 2, {}},
    {1710, 4, 5, 5, 5, 4, {}},
    {1715, 4, 5, 5, 5, 4, {}},
    {1720, 4, 6, 6, 6, 5, {}},
    {1726, 4, 5, 6, 6, 4, float_loss::signed_zero},
    {1732, 4, 6, 6, 6, 5, float_loss::signed_zero},
    {1738, 5, 6, 6, 6, 5, {}},
    {1744, 4, 6, 6, 6, 5, {}},
    {1750, 4, 6, 7, 7, 5, {}},
    {1757, 5, 6, 7, 7, 5, {}},
    {1764, 6, 8, 10, 10, 7, {}},
    {1774, 5, 6, 6, 6, 5, {}},
    {1780, 4, 6, 6, 6, 5, {}},
    {1786, 4, 6, 7, 7, 5, {}},
    {1793, 5, 6, 7, 7, 5, {}},
    {1800, 6, 8, 10, 10, 7, {}},
    {1810, 4, 6, 6, 6, 5, {}},
    {1816, 4, 6, 7, 7, 5, {}},
    {1823, 5, 6, 7, 7, 5, {}},
    {1830, 4, 6, 7, 7, 5, {}},
    {1837, 4, 6, 8, 8, 5, {}},
    {1845, 5, 6, 8, 8, 5, {}},
    {1853, 6, 8, 11, 11, 7, {}},
    {1864, 4, 6, 7, 7, 5, {}},
    {1871, 4, 6, 8, 8, 5, {}},
    {1879, 5, 6, 7, 7, 5, {}},
    {1886, 4, 6, 7, 7, 5, {}},
    {1893, 3, 4, 4, 4, 3, {}},
    {1897, 3, 3, 3, 3, 1, {}},
    {1900, 3, 4, 4, 4, 3, {}},
    {1904, 3, 3, 3, 3, 1, float_loss::nan},
    {1907, 3, 4, 4, 4, 3, float_loss::nan},
    {1911, 5, 7, 10, 10, 6, {}},
    {1921, 5, 7, 10, 10, 6, {}},
    {1931, 5, 7, 10, 10, 6, {}},
    {1941, 5, 7, 10, 10, 6, {}},
    {1951, 4, 5, 6, 6, 4, {}},
    {1957, 4, 6, 8, 8, 5, {}},
    {1965, 2, 2, 2, 2, 1, {}},
    {1967, 4, 4, 4, 4, 1, float_loss::nan | float_loss::signed_zero},
    {1971, 5, 7, 7, 7, 6, float_loss::nan | float_loss::signed_zero},
    {1978, 2, 2, 2, 2, 1, {}},
    {1980, 4, 4, 4, 4, 1, float_loss::nan | float_loss::signed_zero},
    {1984, 5, 7, 7, 7, 6, float_loss::nan | float_loss::signed_zero},
    {1991, 2, 2, 2, 2, 1, {}},
    {1993, 4, 4, 4, 4, 1, float_loss::nan | float_loss::signed_zero},
    {1997, 5, 7, 7, 7, 6, float_loss::nan | float_loss::signed_zero},
    {2004, 2, 2, 2, 2, 1, {}},
    {2006, 4, 4, 4, 4, 1, float_loss::nan | float_loss::signed_zero},
    {2010, 5, 7, 7, 7, 6, float_loss::nan | float_loss::signed_zero},
    {2017, 5, 7, 7, 8, 6, float_loss::nan | float_loss::signed_zero},
    {2025, 5, 7, 7, 8, 6, float_loss::nan | float_loss::signed_zero},
    {2033, 5, 7, 7, 8, 6, float_loss::nan | float_loss::signed_zero},
    {2041, 5, 7, 7, 8, 6, float_loss::nan | float_loss::signed_zero},
    {2049, 5, 7, 7, 8, 6, float_loss::nan | float_loss::signed_zero},
    {2057, 5, 7, 7, 8, 6, float_loss::nan | float_loss::signed_zero},
    {2065, 5, 7, 7, 8, 6, float_loss::nan | float_loss::signed_zero},
    {2073, 5, 7, 7, 8, 6, float_loss::nan | float_loss::signed_zero},
    {2081, 5, 5, 5, 5, 1, float_loss::nan | float_loss::signed_zero},
    {2086, 7, 9, 9, 11, 1, float_loss::nan | float_loss::signed_zero},
    {2097, 6, 7, 7, 8, 1, float_loss::nan | float_loss::signed_zero},
    {2105, 6, 7, 7, 8, 1, float_loss::nan | float_loss::signed_zero},
    {2113, 5, 7, 7, 8, 1, float_loss::nan | float_loss::signed_zero},
    {2121, 5, 5, 5, 5, 1, float_loss::nan | float_loss::signed_zero},
    {2126, 7, 9, 9, 11, 1, float_loss::nan | float_loss::signed_zero},
    {2137, 6, 7, 7, 8, 1, float_loss::nan | float_loss::signed_zero},
    {2145, 6, 7, 7, 8, 1, float_loss::nan | float_loss::signed_zero},
    {2153, 5, 7, 7, 8, 1, float_loss::nan | float_loss::signed_zero},
    {2161, 4, 6, 6, 7, 1, float_loss::nan | float_loss::signed_zero},
    {2168, 3, 3, 3, 3, 1, {}},
    {2171, 3, 3, 3, 3, 1, {}},
    {2174, 3, 3, 3, 3, 1, {}},
    {2177, 3, 3, 3, 3, 1, {}},
    {2180, 3, 3, 3, 3, 1, {}},
    {2183, 3, 3, 3, 3, 1, {}},
    {2186, 3, 3, 3, 3, 1, {}},
    {2189, 3, 4, 4, 4, 3, {}},
    {2193, 3, 3, 3, 3, 1, {}},
    {2196, 3, 4, 5, 5, 3, {}},
    {2201, 3, 6, 7, 8, 2, {}},
    {2209, 3, 7, 8, 9, 6, {}},
    {2218, 4, 4, 4, 4, 1, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding},
    {2222, 4, 4, 4, 4, 2, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding},
    {2226, 4, 5, 5, 5, 4, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding},
    {2231, 7, 8, 8, 8, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding},
    {2239, 4, 5, 5, 5, 4, float_loss::signed_zero},
    {2244, 4, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero},
    {2248, 4, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero},
    {2252, 4, 5, 5, 5, 4, {}},
    {2257, 4, 5, 5, 5, 4, {}},
    {2262, 3, 4, 4, 4, 3, float_loss::device_rounding},
    {2266, 3, 3, 3, 3, 1, float_loss::signed_zero | float_loss::device_rounding},
    {2269, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero},
    {2273, 3, 4, 4, 5, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero},
    {2278, 3, 4, 4, 5, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero},
    {2283, 3, 4, 4, 5, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero},
    {2288, 3, 4, 4, 5, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero},
    {2293, 2, 3, 4, 4, 2, float_loss::inf | float_loss::device_rounding},
    {2297, 4, 5, 6, 6, 4, float_loss::device_rounding},
    {2303, 3, 4, 5, 5, 3, float_loss::device_rounding},
    {2308, 5, 11, 11, 14, 10, float_loss::inf},
    {2322, 5, 11, 12, 15, 10, float_loss::inf},
    {2337, 5, 8, 8, 9, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2346, 5, 8, 8, 9, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2355, 5, 8, 8, 9, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2364, 5, 8, 9, 10, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2374, 5, 8, 9, 10, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2384, 5, 8, 8, 9, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2393, 5, 8, 9, 10, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2403, 5, 8, 9, 10, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2413, 3, 8, 8, 9, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2422, 5, 8, 8, 9, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2431, 5, 8, 8, 9, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2440, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2447, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2454, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2461, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2468, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2475, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2482, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2489, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2496, 5, 7, 7, 7, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2503, 4, 4, 4, 4, 2, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2507, 4, 4, 4, 4, 2, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2511, 4, 4, 4, 4, 2, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2515, 4, 4, 4, 4, 2, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2519, 6, 8, 10, 10, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2529, 6, 8, 10, 10, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2539, 6, 8, 11, 11, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2550, 6, 8, 11, 11, 7, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2561, 5, 6, 7, 7, 5, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2568, 4, 7, 9, 9, 6, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2577, 4, 6, 7, 7, 5, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2584, 3, 3, 3, 3, 1, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2587, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2591, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2595, 3, 4, 4, 4, 3, float_loss::nan | float_loss::inf | float_loss::signed_zero | float_loss::device_rounding | float_loss::rounding},
    {2599, 3, 3, 3, 3, 2, {}},
    {2602, 3, 3, 3, 3, 1, {}},
    {2605, 3, 4, 4, 4, 3, {}},
    {2609, 2, 2, 2, 2, 1, {}},
    {2611, 3, 4, 4, 4, 3, {}},
    {2615, 4, 4, 4, 4, 1, {}},
    {2619, 4, 4, 4, 4, 3, {}},
    {2623, 5, 6, 6, 6, 5, {}},
    {2629, 5, 7, 9, 9, 6, {}},
    {2638, 5, 7, 8, 8, 6, {}},
    {2646, 3, 3, 3, 3, 1, {}},
    {2649, 3, 4, 4, 4, 3, {}},
    {2653, 2, 2, 2, 2, 1, {}},
    {2655, 3, 4, 4, 4, 3, {}},
    {2659, 4, 4, 4, 4, 1, {}},
    {2663, 4, 4, 4, 4, 3, {}},
    {2667, 5, 6, 6, 6, 5, {}},
    {2673, 5, 7, 9, 9, 6, {}},
    {2682, 5, 7, 8, 8, 6, {}},
    {2690, 3, 3, 3, 3, 1, {}},
    {2693, 3, 4, 4, 4, 3, {}},
    {2697, 2, 3, 3, 3, 2, {}},
    {2700, 4, 5, 5, 5, 4, {}},
    {2705, 4, 5, 6, 6, 4, {}},
    {2711, 3, 3, 3, 3, 1, {}},
    {2714, 3, 4, 4, 4, 3, {}},
    {2718, 2, 3, 3, 3, 2, {}},
    {2721, 4, 5, 5, 5, 4, {}},
    {2726, 4, 5, 6, 6, 4, {}},
    {2732, 3, 3, 3, 3, 2, {}},
    {2735, 3, 3, 3, 3, 2, {}},
    {2738, 4, 5, 6, 6, 4, {}},
    {2744, 2, 3, 3, 3, 2, {}},
    {2747, 6, 9, 9, 9, 8, {}},
    {2756, 4, 5, 6, 6, 4, {}},
    {2762, 2, 3, 3, 3, 2, {}},
    {2765, 6, 9, 9, 9, 8, {}},
    {2774, 4, 5, 6, 6, 4, {}},
    {2780, 3, 4, 4, 4, 3, {}},
    {2784, 2, 3, 3, 3, 2, {}},
    {2787, 6, 9, 9, 9, 8, {}},
    {2796, 4, 5, 6, 6, 4, {}},
    {2802, 3, 4, 4, 4, 3, {}},
    {2806, 2, 3, 3, 3, 2, {}},
    {2809, 6, 9, 9, 9, 8, {}},
    {2818, 4, 5, 6, 6, 4, {}},
    {2824, 3, 4, 4, 4, 3, {}},
    {2828, 2, 3, 3, 3, 2, {}},
    {2831, 6, 9, 9, 9, 8, {}},
    {2840, 4, 5, 6, 6, 4, {}},
    {2846, 3, 4, 4, 4, 3, {}},
    {2850, 2, 3, 3, 3, 2, {}},
    {2853, 6, 9, 9, 9, 8, {}},
    {2862, 4, 5, 6, 6, 4, {}},
    {2868, 3, 4, 4, 4, 3, {}},
    {2872, 2, 3, 3, 3, 2, {}},
    {2875, 6, 9, 9, 9, 8, {}},
    {2884, 4, 5, 6, 6, 4, {}},
    {2890, 3, 4, 4, 4, 3, {}},
    {2894, 2, 3, 3, 3, 2, {}},
    {2897, 6, 9, 9, 9, 8, {}},
    {2906, 4, 5, 6, 6, 4, {}},
    {2912, 3, 4, 4, 4, 3, {}},
    {2916, 2, 3, 3, 3, 2, {}},
    {2919, 6, 9, 9, 9, 8, {}},
    {2928, 4, 5, 6, 6, 4, {}},
    {2934, 3, 4, 4, 4, 3, {}},
    {2938, 2, 3, 3, 3, 2, {}},
    {2941, 6, 9, 9, 9, 8, {}},
    {2950, 4, 5, 6, 6, 4, {}},
    {2956, 3, 4, 4, 4, 3, {}},
    {2960, 2, 3, 3, 3, 2, {}},
    {2963, 4, 6, 6, 6, 5, {}},
    {2969, 6, 9, 9, 9, 8, {}},
    {2978, 4, 5, 6, 6, 4, {}},
    {2984, 3, 4, 4, 4, 3, {}},
    {2988, 4, 6, 6, 6, 5, {}},
    {2994, 6, 9, 9, 9, 8, {}},
    {3003, 4, 5, 6, 6, 4, {}},
    {3009, 3, 4, 4, 4, 3, {}},
    {3013, 2, 3, 3, 3, 2, {}},
    {3016, 4, 6, 6, 6, 5, {}},
    {3022, 6, 9, 9, 9, 8, {}},
    {3031, 4, 5, 6, 6, 4, {}},
    {3037, 3, 4, 4, 4, 3, {}},
    {3041, 4, 6, 6, 6, 5, {}},
    {3047, 6, 9, 9, 9, 8, {}},
    {3056, 4, 5, 6, 6, 4, {}},
    {3062, 4, 6, 6, 6, 5, {}},
    {3068, 6, 9, 9, 9, 8, {}},
    {3077, 4, 5, 6, 6, 4, {}},
    {3083, 2, 3, 3, 3, 2, {}},
    {3086, 6, 9, 9, 9, 8, {}},
    {3095, 4, 5, 6, 6, 4, {}},
    {3101, 3, 4, 4, 4, 3, {}},
    {3105, 6, 9, 9, 9, 8, {}},
    {3114, 4, 5, 6, 6, 4, {}},
    {3120, 3, 4, 4, 4, 3, {}},
    {3124, 2, 3, 3, 3, 2, {}},
    {3127, 6, 9, 9, 9, 8, {}},
    {3136, 4, 5, 6, 6, 4, {}},
    {3142, 3, 4, 4, 4, 3, {}},
    {3146, 6, 9, 9, 9, 8, {}},
    {3155, 4, 5, 6, 6, 4, {}},
    {3161, 3, 4, 4, 4, 3, {}},
    {3165, 2, 3, 3, 3, 2, {}},
    {3168, 6, 9, 9, 9, 8, {}},
    {3177, 4, 5, 6, 6, 4, {}},
    {3183, 2, 3, 3, 3, 2, {}},
    {3186, 6, 9, 9, 9, 8, {}},
    {3195, 4, 5, 6, 6, 4, {}},
    {3201, 4, 6, 6, 6, 5, {}},
    {3207, 6, 9, 9, 9, 8, {}},
    {3216, 3, 4, 4, 4, 3, {}},
    {3220, 3, 4, 4, 4, 3, {}},
    {3224, 5, 7, 8, 8, 6, {}},
    {3232, 4, 6, 6, 6, 5, {}},
    {3238, 5, 6, 7, 7, 5, {}},
    {3245, 5, 6, 7, 7, 5, {}},
    {3252, 5, 7, 8, 8, 6, {}},
    {3260, 4, 6, 6, 6, 5, {}},
    {3266, 5, 6, 7, 7, 5, {}},
    {3273, 5, 6, 7, 7, 5, {}},
    {3280, 4, 4, 6, 6, 1, {}},
    {3286, 4, 5, 7, 7, 4, {}},
    {3293, 4, 5, 7, 7, 4, {}},
    {3300, 4, 5, 7, 7, 4, {}},
    {3307, 3, 4, 4, 4, 3, {}},
    {3311, 3, 4, 4, 4, 3, {}},
    {3315, 4, 6, 6, 6, 5, {}},
    {3321, 4, 6, 6, 6, 5, {}},
    {3327, 5, 6, 8, 8, 5, {}},
    {3335, 6, 7, 9, 9, 6, {}},
    {3344, 6, 7, 9, 9, 6, {}},
    {3353, 5, 6, 9, 9, 5, {}},
    {3362, 4, 4, 4, 4, 3, {}},
    {3366, 4, 4, 4, 4, 2, {}},
    {3370, 4, 5, 5, 5, 4, {}},
    {3375, 4, 5, 5, 5, 4, {}},
    {3380, 4, 5, 5, 5, 4, {}},
    {3385, 4, 5, 5, 5, 4, {}},
    {3390, 4, 5, 5, 5, 4, {}},
    {3395, 4, 5, 5, 5, 4, {}},
    {3400, 4, 5, 5, 5, 4, {}},
    {3405, 4, 5, 5, 5, 4, {}},
    {3410, 4, 5, 5, 5, 4, {}},
    {3415, 4, 5, 5, 5, 4, {}},
    {3420, 4, 5, 5, 5, 4, {}},
    {3425, 4, 5, 5, 5, 4, {}},
    {3430, 4, 5, 5, 5, 4, {}},
    {3435, 4, 5, 5, 5, 4, {}},
    {3440, 4, 5, 5, 5, 4, {}},
    {3445, 4, 5, 5, 5, 4, {}},
    {3450, 5, 6, 6, 6, 5, {}},
    {3456, 5, 6, 6, 6, 5, {}},
    {3462, 5, 8, 9, 9, 7, {}},
    {3471, 5, 8, 9, 9, 7, {}},
    {3480, 5, 8, 9, 9, 7, {}},
    {3489, 5, 8, 9, 9, 7, {}},
    {3498, 5, 8, 9, 9, 7, {}},
    {3507, 5, 8, 9, 9, 7, {}},
    {3516, 5, 8, 9, 9, 7, {}},
    {3525, 5, 8, 9, 9, 7, {}},
    {3534, 5, 8, 9, 9, 7, {}},
    {3543, 5, 8, 9, 9, 7, {}},
    {3552, 6, 9, 10, 10, 8, {}},
    {3562, 6, 9, 10, 10, 8, {}},
    {3572, 6, 9, 10, 10, 8, {}},
    {3582, 6, 9, 10, 10, 8, {}},
    {3592, 6, 9, 10, 10, 8, {}},
    {3602, 6, 9, 10, 10, 8, {}},
    {3612, 6, 9, 10, 10, 8, {}},
    {3622, 6, 9, 10, 10, 8, {}},
};

inline constexpr const char* names[] = {
    "lower_fsub",
    "lower_scale",
    "lower_fma",
    "lower_mix",
    "lower_fmod",
    "fuse_fma",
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
    "ult_masked",
    "uge_masked",
    "umod_small_masked",
    "udiv_small_masked",
    "ushr_small_masked",
    "ult_remainder",
    "uge_remainder",
    "umod_small_remainder",
    "udiv_small_remainder",
    "ushr_small_remainder",
    "iand_small_remainder",
    "ult_shifted",
    "uge_shifted",
    "umod_small_shifted",
    "udiv_small_shifted",
    "ushr_small_shifted",
    "iand_small_shifted",
    "ult_quotient",
    "uge_quotient",
    "umod_small_quotient",
    "udiv_small_quotient",
    "ushr_small_quotient",
    "iand_small_quotient",
    "ult_field",
    "uge_field",
    "umod_small_field",
    "udiv_small_field",
    "ushr_small_field",
    "iand_small_field",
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
