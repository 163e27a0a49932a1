// Written by src/codegen/generate.py: edit the tables there.
// clang-format off
#pragma once

#include <shaderkit/eval/shader_math.hpp>
#include <shaderkit/generated/opcodes.hpp>

namespace shaderkit::eval {

SHADERKIT_NOINLINE inline scalar_result evaluate_lane(op code, u32 width, const scalar_bits (&in)[4]) {
    switch (code) {
    case op::ineg: case op::iadd: case op::isub: case op::imul: case op::udiv:
    case op::umod: case op::umin: case op::umax: case op::uclamp: case op::inot:
    case op::iand: case op::ior: case op::ixor: case op::shl: case op::ushr:
    case op::bitfield_insert: case op::ubitfield_extract: case op::bit_reverse: case op::bit_count: case op::find_lsb:
    case op::find_umsb: case op::lnot: case op::land: case op::lor: case op::leq:
    case op::lne: case op::ieq: case op::ine: case op::ult: case op::ule:
    case op::ugt: case op::uge: case op::u2u: {
        const u64 a = in[0].bits;
        const u64 b = in[1].bits;
        const u64 c = in[2].bits;
        const u64 d = in[3].bits;
        u64 result = 0;
        switch (code) {
        case op::ineg: result = static_cast<u64>(0 - a); break;
        case op::iadd: result = static_cast<u64>(a + b); break;
        case op::isub: result = static_cast<u64>(a - b); break;
        case op::imul: result = static_cast<u64>(a * b); break;
        case op::udiv: if (b == 0) return {}; result = static_cast<u64>(a / b); break;
        case op::umod: if (b == 0) return {}; result = static_cast<u64>(a % b); break;
        case op::umin: result = static_cast<u64>(lesser(a, b)); break;
        case op::umax: result = static_cast<u64>(greater(a, b)); break;
        case op::uclamp: if (b > c) return {}; result = static_cast<u64>(lesser(greater(a, b), c)); break;
        case op::inot: result = static_cast<u64>(~a); break;
        case op::iand: result = static_cast<u64>(a & b); break;
        case op::ior: result = static_cast<u64>(a | b); break;
        case op::ixor: result = static_cast<u64>(a ^ b); break;
        case op::shl: if (b >= width) return {}; result = static_cast<u64>(a << b); break;
        case op::ushr: if (b >= width) return {}; result = static_cast<u64>(a >> b); break;
        case op::bitfield_insert: if (bad_field(c, d, width)) return {}; result = static_cast<u64>(with_field(a, b, c, d)); break;
        case op::ubitfield_extract: if (bad_field(b, c, width)) return {}; result = static_cast<u64>(field_of(a, b, c)); break;
        case op::bit_reverse: result = static_cast<u64>(reversed_bits(a, width)); break;
        case op::bit_count: result = static_cast<u64>(std::popcount(a)); break;
        case op::find_lsb: result = static_cast<u64>(lowest_set_bit(a)); break;
        case op::find_umsb: result = static_cast<u64>(highest_set_bit(a)); break;
        case op::lnot: result = static_cast<u64>(!a); break;
        case op::land: result = static_cast<u64>(a && b); break;
        case op::lor: result = static_cast<u64>(a || b); break;
        case op::leq: result = static_cast<u64>(a == b); break;
        case op::lne: result = static_cast<u64>(a != b); break;
        case op::ieq: result = static_cast<u64>(a == b); break;
        case op::ine: result = static_cast<u64>(a != b); break;
        case op::ult: result = static_cast<u64>(a < b); break;
        case op::ule: result = static_cast<u64>(a <= b); break;
        case op::ugt: result = static_cast<u64>(a > b); break;
        case op::uge: result = static_cast<u64>(a >= b); break;
        case op::u2u: result = static_cast<u64>(a); break;
        default: break;
        }
        return {result & low_bits(width), true};
    }
    case op::sdiv: case op::srem: case op::smod: case op::iabs: case op::isign:
    case op::smin: case op::smax: case op::sclamp: case op::find_smsb: case op::slt:
    case op::sle: case op::sgt: case op::sge: case op::s2s: {
        const i64 a = in[0].as_signed();
        const i64 b = in[1].as_signed();
        const i64 c = in[2].as_signed();
        u64 result = 0;
        switch (code) {
        case op::sdiv: if (bad_division(a, b, width)) return {}; result = static_cast<u64>(a / b); break;
        case op::srem: if (bad_division(a, b, width)) return {}; result = static_cast<u64>(a % b); break;
        case op::smod: if (bad_division(a, b, width)) return {}; result = static_cast<u64>(floored_remainder(a, b)); break;
        case op::iabs: result = static_cast<u64>(magnitude(a)); break;
        case op::isign: result = static_cast<u64>((a > 0) - (a < 0)); break;
        case op::smin: result = static_cast<u64>(lesser(a, b)); break;
        case op::smax: result = static_cast<u64>(greater(a, b)); break;
        case op::sclamp: if (b > c) return {}; result = static_cast<u64>(lesser(greater(a, b), c)); break;
        case op::find_smsb: result = static_cast<u64>(highest_set_bit(static_cast<u64>(a < 0 ? ~a : a))); break;
        case op::slt: result = static_cast<u64>(a < b); break;
        case op::sle: result = static_cast<u64>(a <= b); break;
        case op::sgt: result = static_cast<u64>(a > b); break;
        case op::sge: result = static_cast<u64>(a >= b); break;
        case op::s2s: result = static_cast<u64>(a); break;
        default: break;
        }
        return {result & low_bits(width), true};
    }
    case op::sshr: case op::sbitfield_extract: {
        const i64 a = in[0].as_signed();
        const u64 b = in[1].bits;
        const u64 c = in[2].bits;
        u64 result = 0;
        switch (code) {
        case op::sshr: if (b >= width) return {}; result = static_cast<u64>(a >> b); break;
        case op::sbitfield_extract: if (bad_field(b, c, width)) return {}; result = static_cast<u64>(sign_extend(field_of(static_cast<u64>(a), b, c), c)); break;
        default: break;
        }
        return {result & low_bits(width), true};
    }
    case op::is_nan: case op::is_inf: case op::feq: case op::fueq: case op::fne:
    case op::fune: case op::flt: case op::fult: case op::fle: case op::fule:
    case op::fgt: case op::fugt: case op::fge: case op::fuge: case op::f2u:
    case op::f2s: {
        const soft_float a = in[0].as_float();
        const soft_float b = in[1].as_float();
        u64 result = 0;
        switch (code) {
        case op::is_nan: result = static_cast<u64>(a.is_nan()); break;
        case op::is_inf: result = static_cast<u64>(a.is_inf()); break;
        case op::feq: result = static_cast<u64>(!unordered(a, b) && a == b); break;
        case op::fueq: result = static_cast<u64>(unordered(a, b) || a == b); break;
        case op::fne: result = static_cast<u64>(!unordered(a, b) && a != b); break;
        case op::fune: result = static_cast<u64>(unordered(a, b) || a != b); break;
        case op::flt: result = static_cast<u64>(!unordered(a, b) && a < b); break;
        case op::fult: result = static_cast<u64>(unordered(a, b) || a < b); break;
        case op::fle: result = static_cast<u64>(!unordered(a, b) && a <= b); break;
        case op::fule: result = static_cast<u64>(unordered(a, b) || a <= b); break;
        case op::fgt: result = static_cast<u64>(!unordered(a, b) && a > b); break;
        case op::fugt: result = static_cast<u64>(unordered(a, b) || a > b); break;
        case op::fge: result = static_cast<u64>(!unordered(a, b) && a >= b); break;
        case op::fuge: result = static_cast<u64>(unordered(a, b) || a >= b); break;
        case op::f2u: if (!fits_unsigned(a, width)) return {}; result = static_cast<u64>(a.whole_bits()); break;
        case op::f2s: if (!fits_signed(a, width)) return {}; result = static_cast<u64>(a.whole_bits()); break;
        default: break;
        }
        return {result & low_bits(width), true};
    }
    case op::u2f: {
        const u64 a = in[0].bits;
        soft_float result;
        switch (code) {
        case op::u2f: result = from_unsigned(a); break;
        default: break;
        }
        return {result.bits(width), true};
    }
    case op::s2f: {
        const i64 a = in[0].as_signed();
        soft_float result;
        switch (code) {
        case op::s2f: result = from_signed(a); break;
        default: break;
        }
        return {result.bits(width), true};
    }
    case op::f2f: case op::quantize_f16: case op::fneg: case op::fadd: case op::fsub:
    case op::fmul: case op::fdiv: case op::frem: case op::fmod: case op::scale:
    case op::fabs: case op::fsign: case op::floor: case op::ceil: case op::trunc:
    case op::fract: case op::round: case op::round_even: case op::fmin: case op::fmax:
    case op::fclamp: case op::nmin: case op::nmax: case op::nclamp: case op::step:
    case op::fma: case op::mix: case op::smoothstep: case op::radians: case op::degrees:
    case op::sin: case op::cos: case op::tan: case op::asin: case op::acos:
    case op::atan: case op::sinh: case op::cosh: case op::tanh: case op::asinh:
    case op::acosh: case op::atanh: case op::exp: case op::log: case op::exp2:
    case op::log2: case op::sqrt: case op::rsqrt: case op::atan2: case op::pow: {
        const soft_float a = in[0].as_float();
        const soft_float b = in[1].as_float();
        const soft_float c = in[2].as_float();
        soft_float result;
        switch (code) {
        case op::f2f: result = a; break;
        case op::quantize_f16: result = quantize_f16(a); break;
        case op::fneg: result = -a; break;
        case op::fadd: result = a + b; break;
        case op::fsub: result = a - b; break;
        case op::fmul: result = a * b; break;
        case op::fdiv: result = a / b; break;
        case op::frem: if (b.is_zero()) return {}; result = a - b * trunc(a / b); break;
        case op::fmod: if (b.is_zero()) return {}; result = a - b * floor(a / b); break;
        case op::scale: result = a * b; break;
        case op::fabs: result = fabs(a); break;
        case op::fsign: if (a.is_nan()) return {}; result = (a > 0) - (a < 0); break;
        case op::floor: result = floor(a); break;
        case op::ceil: result = ceil(a); break;
        case op::trunc: result = trunc(a); break;
        case op::fract: result = a - floor(a); break;
        case op::round: if (is_halfway(a)) return {}; result = round_even(a); break;
        case op::round_even: result = round_even(a); break;
        case op::fmin: if (unordered(a, b)) return {}; result = minimum(a, b); break;
        case op::fmax: if (unordered(a, b)) return {}; result = maximum(a, b); break;
        case op::fclamp: if (a.is_nan() || !(b <= c)) return {}; result = clamp(a, b, c); break;
        case op::nmin: result = minimum(a, b); break;
        case op::nmax: result = maximum(a, b); break;
        case op::nclamp: if (b > c) return {}; result = clamp(a, b, c); break;
        case op::step: result = b < a ? 0 : 1; break;
        case op::fma: result = a * b + c; break;
        case op::mix: result = a * (1 - c) + b * c; break;
        case op::smoothstep: if (a >= b || ((c - a) / (b - a)).is_nan()) return {}; result = smoothstep((c - a) / (b - a)); break;
        case op::radians: result = a * (pi / 180); break;
        case op::degrees: result = a * (180 / pi); break;
        case op::sin: result = sin(a); break;
        case op::cos: result = cos(a); break;
        case op::tan: result = tan(a); break;
        case op::asin: if (fabs(a) > 1) return {}; result = asin(a); break;
        case op::acos: if (fabs(a) > 1) return {}; result = acos(a); break;
        case op::atan: result = atan(a); break;
        case op::sinh: result = sinh(a); break;
        case op::cosh: result = cosh(a); break;
        case op::tanh: result = tanh(a); break;
        case op::asinh: result = asinh(a); break;
        case op::acosh: if (a < 1) return {}; result = acosh(a); break;
        case op::atanh: if (fabs(a) >= 1) return {}; result = atanh(a); break;
        case op::exp: result = exp(a); break;
        case op::log: if (a <= 0) return {}; result = log(a); break;
        case op::exp2: result = exp2(a); break;
        case op::log2: if (a <= 0) return {}; result = log2(a); break;
        case op::sqrt: if (a < 0) return {}; result = sqrt(a); break;
        case op::rsqrt: if (a <= 0) return {}; result = 1 / sqrt(widened(a)); break;
        case op::atan2: if (a.is_zero() && b.is_zero()) return {}; result = atan2(a, b); break;
        case op::pow: if (a < 0 || (a.is_zero() && b <= 0)) return {}; result = pow(a, b); break;
        default: break;
        }
        return {result.bits(width), true};
    }
    case op::ldexp: {
        const soft_float a = in[0].as_float();
        const i64 b = in[1].as_signed();
        soft_float result;
        switch (code) {
        case op::ldexp: if (b > float_format(width).max_exponent + 1 || (a.is_finite() && ldexp(a, b).is_inf())) return {}; result = ldexp(a, b); break;
        default: break;
        }
        return {result.bits(width), true};
    }
    default: return {};
    }
}

SHADERKIT_NOINLINE inline scalar_result evaluate_across_lanes(op code, u32 width, u32 i, const numeric* const (&in)[3]) {
    switch (code) {
    case op::any: case op::all: {
        const uint_lanes a{*in[0]};
        u64 result = 0;
        switch (code) {
        case op::any: result = static_cast<u64>(count_true(a) != 0); break;
        case op::all: result = static_cast<u64>(count_true(a) == a.size()); break;
        default: break;
        }
        return {result & low_bits(width), true};
    }
    case op::pack_snorm4x8: case op::pack_unorm4x8: case op::pack_snorm2x16: case op::pack_unorm2x16: case op::pack_half2x16:
    case op::unpack_double2x32: {
        const float_lanes a{*in[0]};
        u64 result = 0;
        switch (code) {
        case op::pack_snorm4x8: if (any_nan(a)) return {}; result = static_cast<u64>(pack_normalized(a, -1, 127)); break;
        case op::pack_unorm4x8: if (any_nan(a)) return {}; result = static_cast<u64>(pack_normalized(a, 0, 255)); break;
        case op::pack_snorm2x16: if (any_nan(a)) return {}; result = static_cast<u64>(pack_normalized(a, -1, 32767)); break;
        case op::pack_unorm2x16: if (any_nan(a)) return {}; result = static_cast<u64>(pack_normalized(a, 0, 65535)); break;
        case op::pack_half2x16: if (any_nan(a)) return {}; result = static_cast<u64>(pack_halves(a)); break;
        case op::unpack_double2x32: result = static_cast<u64>(a[0].bits(64) >> 32 * i); break;
        default: break;
        }
        return {result & low_bits(width), true};
    }
    case op::unpack_snorm4x8: case op::unpack_unorm4x8: case op::unpack_snorm2x16: case op::unpack_unorm2x16: case op::unpack_half2x16:
    case op::pack_double2x32: {
        const uint_lanes a{*in[0]};
        soft_float result;
        switch (code) {
        case op::unpack_snorm4x8: result = unpack_snorm(a[0], i, 8); break;
        case op::unpack_unorm4x8: result = unpack_unorm(a[0], i, 8); break;
        case op::unpack_snorm2x16: result = unpack_snorm(a[0], i, 16); break;
        case op::unpack_unorm2x16: result = unpack_unorm(a[0], i, 16); break;
        case op::unpack_half2x16: result = unpack_half(a[0], i); break;
        case op::pack_double2x32: if (!pack_double(a).is_finite()) return {}; result = pack_double(a); break;
        default: break;
        }
        return {result.bits(width), true};
    }
    case op::dot: case op::length: case op::distance: case op::cross: case op::normalize:
    case op::face_forward: case op::reflect: case op::refract: {
        const float_lanes a{*in[0]};
        const float_lanes b{*in[1]};
        const float_lanes c{*in[2]};
        soft_float result;
        switch (code) {
        case op::dot: result = dot(a, b); break;
        case op::length: result = length(a); break;
        case op::distance: result = distance(a, b); break;
        case op::cross: result = a[(i + 1) % 3] * b[(i + 2) % 3] - b[(i + 1) % 3] * a[(i + 2) % 3]; break;
        case op::normalize: result = a[i] / length(a); break;
        case op::face_forward: result = dot(c, b) < 0 ? a[i] : -a[i]; break;
        case op::reflect: result = a[i] - 2 * dot(b, a) * b[i]; break;
        case op::refract: result = refract(a, b, c[0].to(width), i); break;
        default: break;
        }
        return {result.bits(width), true};
    }
    default: return {};
    }
}

} // namespace shaderkit::eval
