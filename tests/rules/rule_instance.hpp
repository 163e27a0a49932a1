#pragma once

#include "../eval/sample_numbers.hpp"

#include <shaderkit/ir/check.hpp>
#include <shaderkit/opt/rule_matcher.hpp>

#include <cmath>
#include <vector>

namespace shaderkit::test {

inline void declare_small_types(ir_module& ir) {
    for (const spv::capability each : {spv::capability::int8, spv::capability::int16, spv::capability::float16})
        ir.add_global({op::capability, {}, std::array{value::immediate(static_cast<u32>(each))}, {}});
}

/// The type checker's rules, and those that only SPIR-V has.
inline bool is_valid(const builder& b, const inst_view& inst) {
    if (type_checker(b.ir, b.code).instruction(inst)) return false;
    const type_info &result = b.ir.info(inst.type), &first = b.shape_of(inst.arg(0));
    switch (inst.code) {
    case op::udiv:
    case op::umod:
    case op::f2u: return result.scalar == scalar_kind::uint;
    case op::u2u: return result.scalar == scalar_kind::uint && result.width != first.width;
    case op::s2s:
    case op::f2f: return result.width != first.width;
    case op::scale:
    case op::dot:
    case op::any:
    case op::all: return first.lanes > 1;
    case op::pow:
    case op::exp2: return result.width <= 32;
    default: return true;
    }
}

/// A rule's pattern as real instructions, with random types and constants. Its variables are parameters.
class rule_instance {
public:
    rule_instance(builder& b, const rule& source, const rule_step* steps, sampler& random)
        : b_(b), steps_(steps), random_(random) {
        const u32 signs = random.below(4); // All unsigned, all signed, or mixed.
        for (u32 at = 0; at < source.pattern_end; ++at) types_[at] = pick_type(at, signs < 2 ? signs : random.below(2));
        root = make(0);
    }

    /// None if the types that were drawn do not suit the opcodes.
    value root;

private:
    type_id pick_type(u32 at, bool is_signed) {
        const rule_step& step = steps_[at];
        scalar_kind kind = step.kind;
        if (kind == scalar_kind::none)
            kind = random_.among({scalar_kind::boolean, scalar_kind::uint, scalar_kind::uint, scalar_kind::real});
        u32 width = kind == scalar_kind::real ? random_.among({16u, 32u, 64u}) : random_.among({8u, 16u, 32u, 64u});
        if (step.scalar_from < at) {
            kind = b_.ir.info(types_[step.scalar_from]).scalar;
            width = b_.ir.info(types_[step.scalar_from]).width;
        }
        if (is_integer(kind)) kind = is_signed ? scalar_kind::sint : scalar_kind::uint;
        u32 lanes = step.lanes_from == rule_step::none ? 1 : random_.among({1u, 1u, 2u, 3u, 4u});
        if (step.lanes_from < at) lanes = b_.ir.info(types_[step.lanes_from]).lanes;
        return b_.ir.vector_type(b_.ir.scalar_type(kind, width), lanes);
    }

    value random_constant(type_id type) {
        const type_info shape = b_.ir.info(type);
        const bool is_real = shape.scalar == scalar_kind::real;
        numeric made = numeric_of_type(b_.ir, type);
        const u32 form = random_.below(8), axis = random_.below(shape.lanes);
        for (u32 lane = 0; lane < shape.lanes; ++lane) {
            if (lane > 0 && form > 3)
                made.bits[lane] = made.bits[0];
            else if (!is_real)
                made.bits[lane] = random_.integer(shape.width);
            else if (form == 0)
                made.set_float(lane, lane == axis);
            else
                made.bits[lane] = form & 1 ? random_.moderate_float(shape.width) : random_.real(shape.width);
        }
        return make_constant(b_.ir, type, made);
    }

    value make(u32 at) {
        const rule_step& step = steps_[at];
        const type_id type = types_[at];
        if (values_[at]) return values_[at];
        if (step.role == rule_role::variable) return values_[at] = b_.append({op::param, type, {}, {}});
        if (step.role == rule_role::constant) return values_[at] = random_constant(type);
        if (step.role == rule_role::literal) return b_.ir.constant(type, literal_bits(step, b_.ir.info(type).width));

        value args[max_lanes];
        const u32 count = step.code == op::construct ? b_.ir.info(type).lanes : step.arity;
        for (u32 i = 0; i < count; ++i) {
            args[i] = make(step.args[i < step.arity ? i : 0]);
            if (!args[i]) return {};
        }
        if (b_.ir.info(step.code).is(trait::commutes) && random_.one_in(2)) std::swap(args[0], args[1]);
        const inst_view inst{step.code, type, {args, count}, {}};
        return is_valid(b_, inst) ? values_[at] = b_.append(inst) : value();
    }

    builder& b_;
    const rule_step* steps_;
    sampler& random_;
    type_id types_[rule::max_pattern];
    value values_[rule::max_pattern];
};

inline double to_double(scalar_bits number) { return std::bit_cast<double>(number.as_float().bits(64)); }

/// Runs straight-line code on random parameters, noting what kinds of float the first `watched` instructions met.
class trial {
public:
    trial(const builder& b, u32 watched, sampler& random) : b_(b), random_(random), moderate_(random.one_in(3)) {
        for (u32 at = 0; at < b.code.size(); ++at) {
            const inst_view inst = b.code.view(at);
            locals_.push_back(run(inst));
            if (at >= watched) continue;
            watch(value::local(at));
            for (const value arg : inst.args) watch(arg);
        }
    }

    numeric operator[](value of) const {
        numeric known;
        return of.is_local() ? locals_[of.index()] : (read_constant(b_.ir, of, known), known);
    }

    /// Whether `after` is `before`, but for what `loses` allows.
    bool agrees(value before, value after, float_loss loses) const {
        const numeric wanted = (*this)[before], got = (*this)[after];
        const bool is_real = b_.shape_of(before).scalar == scalar_kind::real;
        if ((met_nan_ && has(loses, float_loss::nan)) || (met_inf_ && has(loses, float_loss::inf))) return true;
        for (u32 lane = 0; lane < wanted.lanes; ++lane) {
            if (!wanted.is_defined(lane)) continue;
            if (has(loses, float_loss::rounding) && met_extreme_) continue;
            if (!got.is_defined(lane)) return false;
            if (wanted.bits[lane] == got.bits[lane]) continue;
            if (!is_real || !floats_agree(wanted[lane], got[lane], loses)) return false;
        }
        return true;
    }

private:
    bool floats_agree(scalar_bits wanted, scalar_bits got, float_loss loses) const {
        const double a = to_double(wanted), b = to_double(got);
        if (std::isnan(a) && std::isnan(b)) return true;
        if (has(loses, float_loss::rounding))
            return std::abs(a - b) <=
                   std::ldexp(largest_ * (1 + largest_), 2 - eval::float_format(wanted.width).fraction_bits);
        return a == b && has(loses, float_loss::signed_zero);
    }

    void watch(value seen) {
        if (b_.shape_of(seen).scalar != scalar_kind::real) return;
        const numeric lanes = (*this)[seen];
        for (u32 lane = 0; lane < lanes.lanes; ++lane) {
            const double size = std::abs(to_double(lanes[lane]));
            met_nan_ = met_nan_ || std::isnan(size);
            met_inf_ = met_inf_ || std::isinf(size);
            met_extreme_ = met_extreme_ || !(size >= 1.0 / 64 && size <= 64);
            largest_ = std::fmax(largest_, size);
        }
    }

    /// Often one of the instance's constants or parameters, or beside it, so that comparisons go both ways.
    u64 parameter_lane(const type_info& shape) {
        if (random_.one_in(3)) {
            const value other = random_.one_in(2) || locals_.empty()
                                    ? value::global(random_.below(b_.ir.globals.size()))
                                    : value::local(random_.below(static_cast<u32>(locals_.size())));
            const u64 beside = (*this)[other].bits[0] + random_.among<u64>({0, 0, 1, ~u64{0}});
            return beside & eval::low_bits(shape.width);
        }
        if (shape.scalar != scalar_kind::real) return random_.integer(shape.width);
        return moderate_ ? random_.moderate_float(shape.width) : random_.real(shape.width);
    }

    numeric run(const inst_view& inst) {
        numeric result = numeric_of_type(b_.ir, inst.type), args[max_lanes];
        for (u32 i = 0; i < inst.count(); ++i) args[i] = (*this)[inst.arg(i)];
        if (can_evaluate(inst.code)) return evaluate(inst.code, {args, inst.count()}, result), result;
        for (u32 lane = 0; lane < result.lanes; ++lane) {
            const auto take = [&](const numeric& from, u32 at) {
                result.set(lane, {from.bits[at], from.is_defined(at)});
            };
            if (inst.code == op::param) result.bits[lane] = parameter_lane(b_.ir.info(inst.type));
            if (inst.code == op::construct) take(args[lane], 0);
            if (inst.code == op::extract) take(args[0], inst.arg(1).index());
            if (inst.code == op::select) take(args[args[0].bits[lane % args[0].lanes] ? 1 : 2], lane);
        }
        return result;
    }

    const builder& b_;
    sampler& random_;
    bool moderate_;
    std::vector<numeric> locals_;
    bool met_nan_ = false, met_inf_ = false, met_extreme_ = false;
    double largest_ = 0;
};

} // namespace shaderkit::test
