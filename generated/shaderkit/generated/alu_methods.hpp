// Written by src/codegen/generate.py: edit the tables there.
// clang-format off
#pragma once

#include <shaderkit/generated/opcodes.hpp>
#include <shaderkit/ir/handles.hpp>

namespace shaderkit {

template <class Builder>
struct alu_methods {
    value ineg(value a) { return static_cast<Builder*>(this)->alu(op::ineg, {a}); }
    value iadd(value a, value b) { return static_cast<Builder*>(this)->alu(op::iadd, {a, b}); }
    value isub(value a, value b) { return static_cast<Builder*>(this)->alu(op::isub, {a, b}); }
    value imul(value a, value b) { return static_cast<Builder*>(this)->alu(op::imul, {a, b}); }
    value udiv(value a, value b) { return static_cast<Builder*>(this)->alu(op::udiv, {a, b}); }
    value umod(value a, value b) { return static_cast<Builder*>(this)->alu(op::umod, {a, b}); }
    value sdiv(value a, value b) { return static_cast<Builder*>(this)->alu(op::sdiv, {a, b}); }
    value srem(value a, value b) { return static_cast<Builder*>(this)->alu(op::srem, {a, b}); }
    value smod(value a, value b) { return static_cast<Builder*>(this)->alu(op::smod, {a, b}); }
    value iabs(value a) { return static_cast<Builder*>(this)->alu(op::iabs, {a}); }
    value isign(value a) { return static_cast<Builder*>(this)->alu(op::isign, {a}); }
    value umin(value a, value b) { return static_cast<Builder*>(this)->alu(op::umin, {a, b}); }
    value umax(value a, value b) { return static_cast<Builder*>(this)->alu(op::umax, {a, b}); }
    value uclamp(value a, value b, value c) { return static_cast<Builder*>(this)->alu(op::uclamp, {a, b, c}); }
    value smin(value a, value b) { return static_cast<Builder*>(this)->alu(op::smin, {a, b}); }
    value smax(value a, value b) { return static_cast<Builder*>(this)->alu(op::smax, {a, b}); }
    value sclamp(value a, value b, value c) { return static_cast<Builder*>(this)->alu(op::sclamp, {a, b, c}); }
    value inot(value a) { return static_cast<Builder*>(this)->alu(op::inot, {a}); }
    value iand(value a, value b) { return static_cast<Builder*>(this)->alu(op::iand, {a, b}); }
    value ior(value a, value b) { return static_cast<Builder*>(this)->alu(op::ior, {a, b}); }
    value ixor(value a, value b) { return static_cast<Builder*>(this)->alu(op::ixor, {a, b}); }
    value shl(value a, value b) { return static_cast<Builder*>(this)->alu(op::shl, {a, b}); }
    value ushr(value a, value b) { return static_cast<Builder*>(this)->alu(op::ushr, {a, b}); }
    value sshr(value a, value b) { return static_cast<Builder*>(this)->alu(op::sshr, {a, b}); }
    value bitfield_insert(value a, value b, value c, value d) { return static_cast<Builder*>(this)->alu(op::bitfield_insert, {a, b, c, d}); }
    value ubitfield_extract(value a, value b, value c) { return static_cast<Builder*>(this)->alu(op::ubitfield_extract, {a, b, c}); }
    value sbitfield_extract(value a, value b, value c) { return static_cast<Builder*>(this)->alu(op::sbitfield_extract, {a, b, c}); }
    value bit_reverse(value a) { return static_cast<Builder*>(this)->alu(op::bit_reverse, {a}); }
    value bit_count(type_id to, value a) { return static_cast<Builder*>(this)->emit(op::bit_count, to, {a}); }
    value find_lsb(value a) { return static_cast<Builder*>(this)->alu(op::find_lsb, {a}); }
    value find_umsb(value a) { return static_cast<Builder*>(this)->alu(op::find_umsb, {a}); }
    value find_smsb(value a) { return static_cast<Builder*>(this)->alu(op::find_smsb, {a}); }
    value lnot(value a) { return static_cast<Builder*>(this)->alu(op::lnot, {a}); }
    value land(value a, value b) { return static_cast<Builder*>(this)->alu(op::land, {a, b}); }
    value lor(value a, value b) { return static_cast<Builder*>(this)->alu(op::lor, {a, b}); }
    value leq(value a, value b) { return static_cast<Builder*>(this)->alu(op::leq, {a, b}); }
    value lne(value a, value b) { return static_cast<Builder*>(this)->alu(op::lne, {a, b}); }
    value any(value a) { return static_cast<Builder*>(this)->alu(op::any, {a}); }
    value all(value a) { return static_cast<Builder*>(this)->alu(op::all, {a}); }
    value is_nan(value a) { return static_cast<Builder*>(this)->alu(op::is_nan, {a}); }
    value is_inf(value a) { return static_cast<Builder*>(this)->alu(op::is_inf, {a}); }
    value ieq(value a, value b) { return static_cast<Builder*>(this)->alu(op::ieq, {a, b}); }
    value ine(value a, value b) { return static_cast<Builder*>(this)->alu(op::ine, {a, b}); }
    value ult(value a, value b) { return static_cast<Builder*>(this)->alu(op::ult, {a, b}); }
    value slt(value a, value b) { return static_cast<Builder*>(this)->alu(op::slt, {a, b}); }
    value ule(value a, value b) { return static_cast<Builder*>(this)->alu(op::ule, {a, b}); }
    value sle(value a, value b) { return static_cast<Builder*>(this)->alu(op::sle, {a, b}); }
    value ugt(value a, value b) { return static_cast<Builder*>(this)->alu(op::ugt, {a, b}); }
    value sgt(value a, value b) { return static_cast<Builder*>(this)->alu(op::sgt, {a, b}); }
    value uge(value a, value b) { return static_cast<Builder*>(this)->alu(op::uge, {a, b}); }
    value sge(value a, value b) { return static_cast<Builder*>(this)->alu(op::sge, {a, b}); }
    value feq(value a, value b) { return static_cast<Builder*>(this)->alu(op::feq, {a, b}); }
    value fueq(value a, value b) { return static_cast<Builder*>(this)->alu(op::fueq, {a, b}); }
    value fne(value a, value b) { return static_cast<Builder*>(this)->alu(op::fne, {a, b}); }
    value fune(value a, value b) { return static_cast<Builder*>(this)->alu(op::fune, {a, b}); }
    value flt(value a, value b) { return static_cast<Builder*>(this)->alu(op::flt, {a, b}); }
    value fult(value a, value b) { return static_cast<Builder*>(this)->alu(op::fult, {a, b}); }
    value fle(value a, value b) { return static_cast<Builder*>(this)->alu(op::fle, {a, b}); }
    value fule(value a, value b) { return static_cast<Builder*>(this)->alu(op::fule, {a, b}); }
    value fgt(value a, value b) { return static_cast<Builder*>(this)->alu(op::fgt, {a, b}); }
    value fugt(value a, value b) { return static_cast<Builder*>(this)->alu(op::fugt, {a, b}); }
    value fge(value a, value b) { return static_cast<Builder*>(this)->alu(op::fge, {a, b}); }
    value fuge(value a, value b) { return static_cast<Builder*>(this)->alu(op::fuge, {a, b}); }
    value f2u(type_id to, value a) { return static_cast<Builder*>(this)->emit(op::f2u, to, {a}); }
    value f2s(type_id to, value a) { return static_cast<Builder*>(this)->emit(op::f2s, to, {a}); }
    value u2f(type_id to, value a) { return static_cast<Builder*>(this)->emit(op::u2f, to, {a}); }
    value s2f(type_id to, value a) { return static_cast<Builder*>(this)->emit(op::s2f, to, {a}); }
    value u2u(type_id to, value a) { return static_cast<Builder*>(this)->emit(op::u2u, to, {a}); }
    value s2s(type_id to, value a) { return static_cast<Builder*>(this)->emit(op::s2s, to, {a}); }
    value f2f(type_id to, value a) { return static_cast<Builder*>(this)->emit(op::f2f, to, {a}); }
    value quantize_f16(value a) { return static_cast<Builder*>(this)->alu(op::quantize_f16, {a}); }
    value pack_snorm4x8(value a) { return static_cast<Builder*>(this)->alu(op::pack_snorm4x8, {a}); }
    value unpack_snorm4x8(value a) { return static_cast<Builder*>(this)->alu(op::unpack_snorm4x8, {a}); }
    value pack_unorm4x8(value a) { return static_cast<Builder*>(this)->alu(op::pack_unorm4x8, {a}); }
    value unpack_unorm4x8(value a) { return static_cast<Builder*>(this)->alu(op::unpack_unorm4x8, {a}); }
    value pack_snorm2x16(value a) { return static_cast<Builder*>(this)->alu(op::pack_snorm2x16, {a}); }
    value unpack_snorm2x16(value a) { return static_cast<Builder*>(this)->alu(op::unpack_snorm2x16, {a}); }
    value pack_unorm2x16(value a) { return static_cast<Builder*>(this)->alu(op::pack_unorm2x16, {a}); }
    value unpack_unorm2x16(value a) { return static_cast<Builder*>(this)->alu(op::unpack_unorm2x16, {a}); }
    value pack_half2x16(value a) { return static_cast<Builder*>(this)->alu(op::pack_half2x16, {a}); }
    value unpack_half2x16(value a) { return static_cast<Builder*>(this)->alu(op::unpack_half2x16, {a}); }
    value pack_double2x32(value a) { return static_cast<Builder*>(this)->alu(op::pack_double2x32, {a}); }
    value unpack_double2x32(value a) { return static_cast<Builder*>(this)->alu(op::unpack_double2x32, {a}); }
    value fneg(value a) { return static_cast<Builder*>(this)->alu(op::fneg, {a}); }
    value fadd(value a, value b) { return static_cast<Builder*>(this)->alu(op::fadd, {a, b}); }
    value fsub(value a, value b) { return static_cast<Builder*>(this)->alu(op::fsub, {a, b}); }
    value fmul(value a, value b) { return static_cast<Builder*>(this)->alu(op::fmul, {a, b}); }
    value fdiv(value a, value b) { return static_cast<Builder*>(this)->alu(op::fdiv, {a, b}); }
    value frem(value a, value b) { return static_cast<Builder*>(this)->alu(op::frem, {a, b}); }
    value fmod(value a, value b) { return static_cast<Builder*>(this)->alu(op::fmod, {a, b}); }
    value scale(value a, value b) { return static_cast<Builder*>(this)->alu(op::scale, {a, b}); }
    value fabs(value a) { return static_cast<Builder*>(this)->alu(op::fabs, {a}); }
    value fsign(value a) { return static_cast<Builder*>(this)->alu(op::fsign, {a}); }
    value floor(value a) { return static_cast<Builder*>(this)->alu(op::floor, {a}); }
    value ceil(value a) { return static_cast<Builder*>(this)->alu(op::ceil, {a}); }
    value trunc(value a) { return static_cast<Builder*>(this)->alu(op::trunc, {a}); }
    value fract(value a) { return static_cast<Builder*>(this)->alu(op::fract, {a}); }
    value round(value a) { return static_cast<Builder*>(this)->alu(op::round, {a}); }
    value round_even(value a) { return static_cast<Builder*>(this)->alu(op::round_even, {a}); }
    value fmin(value a, value b) { return static_cast<Builder*>(this)->alu(op::fmin, {a, b}); }
    value fmax(value a, value b) { return static_cast<Builder*>(this)->alu(op::fmax, {a, b}); }
    value fclamp(value a, value b, value c) { return static_cast<Builder*>(this)->alu(op::fclamp, {a, b, c}); }
    value nmin(value a, value b) { return static_cast<Builder*>(this)->alu(op::nmin, {a, b}); }
    value nmax(value a, value b) { return static_cast<Builder*>(this)->alu(op::nmax, {a, b}); }
    value nclamp(value a, value b, value c) { return static_cast<Builder*>(this)->alu(op::nclamp, {a, b, c}); }
    value step(value a, value b) { return static_cast<Builder*>(this)->alu(op::step, {a, b}); }
    value ldexp(value a, value b) { return static_cast<Builder*>(this)->alu(op::ldexp, {a, b}); }
    value fma(value a, value b, value c) { return static_cast<Builder*>(this)->alu(op::fma, {a, b, c}); }
    value mix(value a, value b, value c) { return static_cast<Builder*>(this)->alu(op::mix, {a, b, c}); }
    value smoothstep(value a, value b, value c) { return static_cast<Builder*>(this)->alu(op::smoothstep, {a, b, c}); }
    value radians(value a) { return static_cast<Builder*>(this)->alu(op::radians, {a}); }
    value degrees(value a) { return static_cast<Builder*>(this)->alu(op::degrees, {a}); }
    value sin(value a) { return static_cast<Builder*>(this)->alu(op::sin, {a}); }
    value cos(value a) { return static_cast<Builder*>(this)->alu(op::cos, {a}); }
    value tan(value a) { return static_cast<Builder*>(this)->alu(op::tan, {a}); }
    value asin(value a) { return static_cast<Builder*>(this)->alu(op::asin, {a}); }
    value acos(value a) { return static_cast<Builder*>(this)->alu(op::acos, {a}); }
    value atan(value a) { return static_cast<Builder*>(this)->alu(op::atan, {a}); }
    value sinh(value a) { return static_cast<Builder*>(this)->alu(op::sinh, {a}); }
    value cosh(value a) { return static_cast<Builder*>(this)->alu(op::cosh, {a}); }
    value tanh(value a) { return static_cast<Builder*>(this)->alu(op::tanh, {a}); }
    value asinh(value a) { return static_cast<Builder*>(this)->alu(op::asinh, {a}); }
    value acosh(value a) { return static_cast<Builder*>(this)->alu(op::acosh, {a}); }
    value atanh(value a) { return static_cast<Builder*>(this)->alu(op::atanh, {a}); }
    value exp(value a) { return static_cast<Builder*>(this)->alu(op::exp, {a}); }
    value log(value a) { return static_cast<Builder*>(this)->alu(op::log, {a}); }
    value exp2(value a) { return static_cast<Builder*>(this)->alu(op::exp2, {a}); }
    value log2(value a) { return static_cast<Builder*>(this)->alu(op::log2, {a}); }
    value sqrt(value a) { return static_cast<Builder*>(this)->alu(op::sqrt, {a}); }
    value rsqrt(value a) { return static_cast<Builder*>(this)->alu(op::rsqrt, {a}); }
    value atan2(value a, value b) { return static_cast<Builder*>(this)->alu(op::atan2, {a, b}); }
    value pow(value a, value b) { return static_cast<Builder*>(this)->alu(op::pow, {a, b}); }
    value dot(value a, value b) { return static_cast<Builder*>(this)->alu(op::dot, {a, b}); }
    value length(value a) { return static_cast<Builder*>(this)->alu(op::length, {a}); }
    value distance(value a, value b) { return static_cast<Builder*>(this)->alu(op::distance, {a, b}); }
    value cross(value a, value b) { return static_cast<Builder*>(this)->alu(op::cross, {a, b}); }
    value normalize(value a) { return static_cast<Builder*>(this)->alu(op::normalize, {a}); }
    value face_forward(value a, value b, value c) { return static_cast<Builder*>(this)->alu(op::face_forward, {a, b, c}); }
    value reflect(value a, value b) { return static_cast<Builder*>(this)->alu(op::reflect, {a, b}); }
    value refract(value a, value b, value c) { return static_cast<Builder*>(this)->alu(op::refract, {a, b, c}); }
};

} // namespace shaderkit
