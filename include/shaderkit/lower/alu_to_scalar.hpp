#pragma once

#include <shaderkit/ir/target_options.hpp>
#include <shaderkit/lower/lanes.hpp>
#include <shaderkit/opt/op_set.hpp>

namespace shaderkit {

namespace detail {

inline constexpr op_set geometry_ops = op_set::between(op::dot, op::refract);
inline constexpr op_set pair_ops = op_set::between(op::modf_struct, op::s_mul_extended);
inline constexpr op_set integer_dot_ops = op_set::between(op::s_dot, op::su_dot_acc_sat);
inline constexpr op_set lane_moves{op::construct, op::insert, op::shuffle};
inline constexpr op_set lanewise_ops =
    op_set::where([](op code) { return builtin_ops[u16(code)].is(trait::per_lane); }) |
    op_set::between(op::ddx, op::fwidth_coarse);

/// For one of `lane_moves` that makes a vector: a lane of its result.
inline value moved_lane(builder& b, const inst_view& inst, u32 lane) {
    if (inst.code == op::insert) return lane == inst.arg(2).index() ? inst.arg(0) : part_of(b, inst.arg(1), lane);
    u32 from = inst.code == op::shuffle ? inst.arg(2 + lane).index() : lane, source = 0;
    while (from >= b.shape_of(inst.arg(source)).lanes) from -= b.shape_of(inst.arg(source++)).lanes;
    return lane_of(b, inst.arg(source), from);
}

inline value rebuild_from_lanes(builder& b, const inst_view& inst) {
    return assemble(b, inst.type, [&](u32 lane) { return moved_lane(b, inst, lane); });
}

/// The formulas are the specification's, in the evaluator's order of rounding.
class scalarizer {
public:
    scalarizer(builder& output, const inst_view& inst) : b_(output), inst_(inst) {}

    value run() {
        if (lanewise_ops.contains(inst_.code)) {
            const type_id type = b_.ir.lane_type(inst_.type);
            return each_lane([&](u32 lane) { return one_lane(type, lane); });
        }
        if (lane_moves.contains(inst_.code)) return rebuild_from_lanes(b_, inst_);
        if (pair_ops.contains(inst_.code)) return pair();
        if (integer_dot_ops.contains(inst_.code)) return integer_dot();
        switch (inst_.code) {
        case op::any: return reduce(b_, op::lor, lanes(), [&](u32 i) { return at(0, i); });
        case op::all: return reduce(b_, op::land, lanes(), [&](u32 i) { return at(0, i); });
        case op::bitcast: return bitcast();
        case op::extract_dynamic: return extract_dynamic();
        case op::insert_dynamic:
            return each_lane([&](u32 i) {
                const value chosen = is_index(i);
                return b_.select(chosen, inst_.arg(1), at(0, i));
            });
        default: return geometry();
        }
    }

private:
    u32 lanes() const { return b_.shape_of(inst_.arg(0)).lanes; }
    value at(u32 operand, u32 lane) { return lane_of(b_, inst_.arg(operand), lane); }
    value number(int whole) { return float_constant(b_.ir, b_.ir.lane_type(inst_.type), whole); }
    value is_index(u32 lane) { return b_.ieq(inst_.args.back(), b_.splat(b_.type_of(inst_.args.back()), lane)); }

    template <class Lane>
    value each_lane(Lane&& lane) {
        return assemble(b_, inst_.type, lane);
    }

    value one_lane(type_id type, u32 lane) {
        value args[4];
        for (u32 i = 0; i < inst_.count(); ++i) args[i] = at(i, lane);
        return b_.emit(inst_.code == op::scale ? op::fmul : inst_.code, type, operand_list(args, inst_.count()));
    }

    value pair() {
        const type_id halves[] = {b_.ir.part_type(inst_.type, 0), b_.ir.part_type(inst_.type, 1)};
        const type_id type(b_.ir.intern(
            op::type_struct, {}, {b_.ir.lane_type(halves[0]).as_value(), b_.ir.lane_type(halves[1]).as_value()}));
        value pairs[max_lanes];
        for (u32 lane = 0; lane < lanes(); ++lane) pairs[lane] = one_lane(type, lane);
        return each_lane([&](u32 half) {
            return assemble(b_, halves[half], [&](u32 lane) { return part_of(b_, pairs[lane], half); });
        });
    }

    value integer_dot() {
        const bool all_unsigned = inst_.code == op::u_dot || inst_.code == op::u_dot_acc_sat;
        const bool all_signed = inst_.code == op::s_dot || inst_.code == op::s_dot_acc_sat;
        const auto factor = [&](u32 operand, u32 lane, bool is_signed) {
            return resize_integer(b_, inst_.type, at(operand, lane), is_signed ? scalar_kind::sint : scalar_kind::uint);
        };
        const value sum = reduce(b_, op::iadd, lanes(), [&](u32 i) {
            return b_.alu(op::imul, {factor(0, i, !all_unsigned), factor(1, i, all_signed)});
        });
        if (inst_.code < op::s_dot_acc_sat) return sum;

        const value start = inst_.arg(2), total = b_.iadd(sum, start), ones = b_.splat(inst_.type, -1);
        if (all_unsigned) return b_.select(b_.ult(total, sum), ones, total);
        const u32 top = b_.ir.info(inst_.type).width - 1u;
        const value flipped = b_.alu(op::iand, {b_.ixor(total, sum), b_.ixor(total, start)});
        const value sign = b_.sshr(sum, b_.splat(inst_.type, top));
        const value bound = b_.ixor(sign, b_.ir.constant(inst_.type, (u64{1} << top) - 1));
        return b_.select(b_.slt(flipped, b_.splat(inst_.type, 0)), bound, total);
    }

    /// Where the lane counts differ, each wide lane is cast to or from a short vector.
    value bitcast() {
        const u32 to_lanes = b_.ir.info(inst_.type).lanes, groups = (std::min)(lanes(), to_lanes);
        const u32 taken = lanes() / groups, made = to_lanes / groups;
        const type_id from = b_.ir.vector_type(b_.ir.lane_type(b_.type_of(inst_.arg(0))), taken);
        const type_id to = b_.ir.vector_type(b_.ir.lane_type(inst_.type), made);
        value casts[max_lanes];
        for (u32 group = 0; group < groups; ++group)
            casts[group] = b_.bitcast(to, assemble(b_, from, [&](u32 i) { return at(0, group * taken + i); }));
        return each_lane([&](u32 lane) { return lane_of(b_, casts[lane / made], lane % made); });
    }

    value extract_dynamic() {
        value found = at(0, 0);
        for (u32 lane = 1; lane < lanes(); ++lane) {
            const value chosen = is_index(lane);
            found = b_.select(chosen, at(0, lane), found);
        }
        return found;
    }

    // Braces fix the order in which operands are built; a call's arguments would leave it to the compiler.
    value product(u32 first, u32 i, u32 second, u32 j) { return b_.alu(op::fmul, {at(first, i), at(second, j)}); }
    value dot(u32 first, u32 second) {
        return reduce(b_, op::fadd, lanes(), [&](u32 i) { return product(first, i, second, i); });
    }

    template <class Lane>
    value length(Lane&& lane) {
        if (lanes() == 1) return b_.fabs(lane(0u));
        return b_.sqrt(reduce(b_, op::fadd, lanes(), [&](u32 i) {
            const value side = lane(i);
            return b_.fmul(side, side);
        }));
    }

    value geometry() {
        const auto first = [&](u32 i) { return at(0, i); };
        switch (inst_.code) {
        case op::dot: return dot(0, 1);
        case op::length: return length(first);
        case op::distance: return length([&](u32 i) { return b_.alu(op::fsub, {at(0, i), at(1, i)}); });
        case op::cross:
            return each_lane([&](u32 i) {
                const u32 next = (i + 1) % 3, last = (i + 2) % 3;
                return b_.alu(op::fsub, {product(0, next, 1, last), product(1, next, 0, last)});
            });
        case op::normalize: {
            const value size = length(first);
            return each_lane([&](u32 i) { return b_.fdiv(first(i), size); });
        }
        case op::face_forward: {
            const value faces = b_.alu(op::flt, {dot(2, 1), number(0)});
            return each_lane([&](u32 i) {
                const value lane = first(i);
                return b_.select(faces, lane, b_.fneg(lane));
            });
        }
        case op::reflect: {
            const value twice = b_.alu(op::fmul, {number(2), dot(1, 0)});
            return each_lane([&](u32 i) { return b_.alu(op::fsub, {first(i), b_.fmul(twice, at(1, i))}); });
        }
        default: return refract();
        }
    }

    value refract() {
        const value zero = number(0), one = number(1), cosine = dot(1, 0), given = inst_.arg(2);
        const value eta = b_.type_of(given) == b_.type_of(one) ? given : b_.emit(op::f2f, b_.type_of(one), {given});
        const value sine_squared = b_.fsub(one, b_.fmul(cosine, cosine));
        const value k = b_.fsub(one, b_.fmul(b_.fmul(eta, eta), sine_squared));
        const value bend = b_.alu(op::fadd, {b_.fmul(eta, cosine), b_.sqrt(k)}), reflects = b_.flt(k, zero);
        return each_lane([&](u32 i) {
            return b_.select(reflects, zero, b_.alu(op::fsub, {b_.fmul(eta, at(0, i)), b_.fmul(bend, at(1, i))}));
        });
    }

    builder& b_;
    const inst_view& inst_;
};

} // namespace detail

/// Does arithmetic one lane at a time, so that value numbering sees what vectors hid. Afterwards a vector is only put
/// together from scalars, taken apart, packed or carried.
struct lower_alu_to_scalar {
    static constexpr std::string_view name = "lower-alu-to-scalar";
    static constexpr target_flags keeps = target_flags::lower_alu_to_scalar;
    static constexpr op_set matches = detail::lanewise_ops | detail::geometry_ops | detail::pair_ops |
                                      detail::integer_dot_ops | detail::lane_moves |
                                      op_set{op::any, op::all, op::bitcast, op::extract_dynamic, op::insert_dynamic};

    SHADERKIT_ALWAYS_INLINE static bool applies(const ir_module& ir, const inst_list& body, const inst_view& inst) {
        const u32 lanes = ir.info(inst.type).lanes;
        if (detail::lanewise_ops.contains(inst.code) || detail::lane_moves.contains(inst.code))
            return lanes > 1 && (inst.code != op::construct || inst.count() != lanes) && can_lower(ir, body, inst);
        const bool takes_vector = ir.info(ir.def(body, inst.arg(0)).type).lanes > 1;
        const bool is_wide = inst.code == op::bitcast ? takes_vector && lanes > 1
                                                      : takes_vector || detail::geometry_ops.contains(inst.code);
        return is_wide && can_lower(ir, body, inst);
    }

    SHADERKIT_NOINLINE static value rewrite(builder& b, const inst_view& inst) {
        return detail::scalarizer(b, inst).run();
    }
};

} // namespace shaderkit
