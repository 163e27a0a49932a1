#pragma once

#include <shaderkit/eval/matrices.hpp>
#include <shaderkit/generated/alu_evaluator.hpp>

/// What instructions compute, for the constant folder and the interpreter. Operands must pass `type_checker`.
namespace shaderkit {

/// One lane of an ALU opcode that has `trait::per_lane`. `width` is the result's. Any other opcode is undefined.
inline scalar_result evaluate_scalar(op code, u32 width, std::span<const scalar_bits> args) {
    scalar_bits padded[4];
    for (std::size_t i = 0; i < 4; ++i) padded[i] = args[i < args.size() ? i : 0];
    return eval::evaluate_lane(code, width, padded);
}
inline scalar_result evaluate_scalar(op code, u32 width, std::initializer_list<scalar_bits> args) {
    return evaluate_scalar(code, width, std::span(args.begin(), args.size()));
}

constexpr bool is_builtin_alu(op code) {
    return static_cast<u16>(code) < builtin_op_count && builtin_ops[static_cast<u16>(code)].is_alu();
}
constexpr bool is_matrix_op(op code) { return code >= op::transpose && code <= op::matrix_inverse; }
constexpr bool is_integer_dot(op code) { return code >= op::s_dot && code <= op::su_dot_acc_sat; }

constexpr bool can_evaluate(op code) {
    return is_builtin_alu(code) || code == op::bitcast || is_matrix_op(code) || is_integer_dot(code);
}

namespace eval {

inline void evaluate_lanes(op code, std::span<const numeric> args, numeric& result) {
    for (u32 lane = 0; lane < result.lanes; ++lane) {
        scalar_bits operands[4];
        bool defined = true, decided = false;
        for (std::size_t i = 0; i < args.size(); ++i) {
            const u32 from = args[i].lanes == 1 ? 0 : lane;
            operands[i] = args[i][from];
            defined = defined && args[i].is_defined(from);
            // False and anything is false, as it was in the branch or select that the instruction may have replaced.
            if (code == op::land || code == op::lor)
                decided = decided || (args[i].is_defined(from) && operands[i].bits == u64{code == op::lor});
        }
        result.set(lane, defined || decided ? evaluate_lane(code, result.width, operands) : scalar_result{});
    }
}

/// Lower lanes hold the lower bits.
inline void reinterpret(const numeric& from, numeric& result) {
    const u32 step = lesser(from.width, result.width);
    for (u32 lane = 0; lane < result.lanes; ++lane) {
        scalar_result made{0, true};
        for (u32 offset = 0; offset < result.width; offset += step) {
            const u32 position = lane * result.width + offset, source = position / from.width;
            made.bits |= field_of(from.bits[source], position % from.width, step) << offset;
            made.defined = made.defined && from.is_defined(source);
        }
        result.set(lane, made.defined ? made : scalar_result{});
    }
}

inline void integer_dot(op code, std::span<const numeric> args, numeric& result) {
    const bool is_signed = code != op::u_dot && code != op::u_dot_acc_sat;
    const bool second_signed = code == op::s_dot || code == op::s_dot_acc_sat;
    // Wide floats hold every 64-bit integer exactly, and show an overflow instead of wrapping.
    const auto number = [](scalar_bits of, bool signed_) {
        return signed_ ? from_signed(of.as_signed()) : from_unsigned(of.bits);
    };
    const bool packed = args[0].lanes == 1;
    const auto factor = [&](const numeric& of, u32 lane, bool signed_) {
        return number(packed ? scalar_bits{field_of(of.bits[0], lane * 8, 8), 8} : of[lane], signed_);
    };
    u64 wrapped = 0;
    soft_float gains, losses;
    for (u32 lane = 0; lane < (packed ? 4u : args[0].lanes); ++lane) {
        const soft_float a = factor(args[0], lane, is_signed), b = factor(args[1], lane, second_signed);
        wrapped += a.whole_bits() * b.whole_bits();
        soft_float& total = a.negative == b.negative ? gains : losses;
        total = total + a * b;
    }
    if (code < op::s_dot_acc_sat) return result.set_integer(0, wrapped);

    // Only the last addition saturates. An overflow before it, in any order of adding, is undefined.
    const soft_float most = from_unsigned(low_bits(result.width - u32{is_signed})), least = is_signed ? -most - 1 : 0;
    if (gains > most || losses < least) return result.set_all_undefined();
    result.set_integer(0, clamp(gains + losses + number(args[2][0], is_signed), least, most).whole_bits());
}

} // namespace eval

/// For an opcode that `can_evaluate`. The caller gives `result` its width, lanes and columns, and leaves literal
/// operands out of `args`. What depends on an undefined element is undefined.
SHADERKIT_NOINLINE inline void evaluate(op code, std::span<const numeric> args, numeric& result) {
    assert(can_evaluate(code));
    const numeric &a = args.front(), &b = args.back();
    if (code == op::bitcast) return eval::reinterpret(a, result);
    if (code == op::transpose) return eval::transpose(a, result);
    if (builtin_ops[static_cast<u16>(code)].is(trait::per_lane)) return eval::evaluate_lanes(code, args, result);
    for (const numeric& arg : args)
        if (arg.undefined) return result.set_all_undefined();
    if (is_integer_dot(code)) return eval::integer_dot(code, args, result);

    switch (code) {
    case op::matrix_times_scalar: return eval::multiply(a, b, a.size(), 1, result);
    case op::vector_times_matrix: return eval::multiply(a, b, 1, a.lanes, result);
    case op::matrix_times_vector:
    case op::matrix_times_matrix:
    case op::outer_product: return eval::multiply(a, b, a.lanes, a.columns, result);
    case op::determinant: return result.set_float(0, eval::determinant(a));
    case op::matrix_inverse: return eval::invert(a, result);
    default: break;
    }
    const numeric* const operands[] = {&a, &args[args.size() > 1], &b};
    for (u32 lane = 0; lane < result.lanes; ++lane)
        result.set(lane, eval::evaluate_across_lanes(code, result.width, lane, operands));
}

/// These give a struct of two members.
constexpr bool can_evaluate_pair(op code) { return code >= op::modf_struct && code <= op::s_mul_extended; }

/// As `evaluate`, for an opcode that `can_evaluate_pair`.
inline void evaluate_pair(op code, std::span<const numeric> args, numeric& first, numeric& second) {
    using eval::soft_float;
    const u32 width = first.width;
    for (u32 lane = 0; lane < first.lanes; ++lane) {
        const scalar_bits a = args.front()[lane], b = args.back()[lane];
        const auto give = [&](u64 one, u64 other) {
            first.set_integer(lane, one);
            second.set_integer(lane, other);
        };
        const auto high_half = [&](eval::double_word product) {
            return width == 64 ? product.high : product.low >> width;
        };
        first.set(lane, {});
        second.set(lane, {});
        if (!args.front().is_defined(lane) || !args.back().is_defined(lane)) continue;

        if (code == op::modf_struct) {
            const soft_float x = a.as_float(), fraction = x.is_inf() ? 0 : x - trunc(x);
            give(fraction.with_sign(x.negative).bits(width), trunc(x).bits(width));
        } else if (code == op::frexp_struct) {
            const soft_float x = a.as_float();
            const int places = x.is_zero() ? 0 : x.exponent + 1;
            if (x.is_finite()) give(x.scaled(-places).bits(width), static_cast<u64>(places));
        } else if (code == op::i_add_carry) {
            give(a.bits + b.bits, ((a.bits + b.bits) & eval::low_bits(width)) < a.bits);
        } else if (code == op::i_sub_borrow) {
            give(a.bits - b.bits, a.bits < b.bits);
        } else {
            // Read as unsigned, a negative factor is 2^width too large, which adds the other to the high half.
            const u64 excess = (a.as_signed() < 0 ? b.bits : 0) + (b.as_signed() < 0 ? a.bits : 0);
            give(a.bits * b.bits,
                 high_half(eval::full_product(a.bits, b.bits)) - (code == op::s_mul_extended ? excess : 0));
        }
    }
}

} // namespace shaderkit
