#pragma once

#include <shaderkit/opt/fold_constants.hpp>
#include <shaderkit/opt/rule_model.hpp>

namespace shaderkit {

/// Whether a commutative instruction reads with its operands exchanged, so that its constant is on the right.
SHADERKIT_ALWAYS_INLINE bool has_constant_first(const ir_module& ir, op code, value first) {
    return ir.is_constant(first) && ir.info(code).is(trait::commutes);
}

inline u64 literal_bits(const rule_step& literal, u32 width) {
    if (literal.kind == scalar_kind::real) return eval::soft_float::from_bits(literal.number, 16).bits(width);
    return static_cast<u64>(eval::sign_extend(literal.number, 16)) & eval::low_bits(width);
}

/// One rule, at an instruction whose shape fits its pattern: checks the rest, then builds the replacement. It adds
/// nothing to the module until every check has passed.
class rule_rewrite {
public:
    rule_rewrite(builder& b, const inst_view& root, const rule& applied, const rule_step* steps)
        : b_(b), root_(root), rule_(applied), steps_(steps) {}

    /// `swaps` has a bit for each pattern step whose first two operands matched the other way round.
    value run(u32 swaps) {
        bind(swaps);
        for (u32 at = rule_.values_end; at < rule_.type_checks_end; ++at)
            if (!passes_type_check(steps_[at])) return {};
        if (!is_allowed()) return {};
        for (u32 at = 0; at < rule_.values_end; ++at)
            if (!work_out(at)) return {};
        for (u32 at = rule_.type_checks_end; at < rule_.end; ++at)
            if (!passes_constant_check(steps_[at])) return {};
        return build();
    }

private:
    const type_info& shape(u32 matched) const { return b_.ir.info(types_[matched]); }
    u32 width_of(u32 at) const {
        const rule_step& step = steps_[at];
        if (step.scalar_from != rule_step::none) return shape(step.scalar_from).width;
        return step.kind == scalar_kind::boolean ? 1 : 32;
    }
    u32 lanes_of(u32 at) const {
        return steps_[at].lanes_from == rule_step::none ? 1 : shape(steps_[at].lanes_from).lanes;
    }

    void bind(u32 swaps) {
        for (u32 at = 0; at < rule_.pattern_end; ++at) {
            const rule_step& step = steps_[at];
            types_[at] = at ? b_.type_of(values_[at]) : root_.type;
            if (step.role != rule_role::instruction) continue;
            const inst_view matched = at ? b_.view(values_[at]) : root_;
            any_flags_ |= matched.extras.flags;
            all_relaxed_ = all_relaxed_ && matched.flagged(inst_flags::relaxed);
            const u32 swap = (swaps >> at & 1) ^ u32 { has_constant_first(b_.ir, matched.code, matched.arg(0)) };
            for (u32 i = 0; i < step.arity; ++i) values_[step.args[i]] = matched.arg(i < 2 ? i ^ swap : i);
        }
    }

    bool passes_type_check(const rule_step& check) const {
        const type_info &first = shape(check.args[0]), &second = shape(check.args[1]);
        switch (check.role) {
        case rule_role::has_single_use: return b_.single_use(values_[check.args[0]]);
        case rule_role::has_kind:
            return first.lanes && (is_integer(check.kind) ? is_integer(first.scalar) : first.scalar == check.kind);
        case rule_role::has_width: return first.width == check.number;
        case rule_role::has_lanes: return first.lanes == check.number;
        case rule_role::same_scalar:
            return b_.ir.lane_type(types_[check.args[0]]) == b_.ir.lane_type(types_[check.args[1]]);
        case rule_role::same_width: return first.width == second.width;
        case rule_role::same_lanes: return first.lanes == second.lanes;
        case rule_role::different_width: return first.width != second.width;
        case rule_role::is_unsigned: return first.scalar == scalar_kind::uint;
        case rule_role::is_vector: return first.lanes > 1;
        default: return b_.ir.version >= 0x10400;
        }
    }

    bool is_allowed() const {
        for (u32 at = 0; at < rule_.pattern_end; ++at) {
            if (shape(at).is(type_flags::storage_only)) return false;
            if (steps_[at].kind == scalar_kind::real && !b_.allows(rule_.loses, shape(at).width, any_flags_))
                return false;
        }
        return true;
    }

    /// Fills in a constant step's lanes. A scalar fills all four, so that it can meet a vector.
    bool work_out(u32 at) {
        const rule_step& step = steps_[at];
        if (step.role == rule_role::constant) return read(at);
        if (step.role == rule_role::compute) return compute(at);
        if (step.role == rule_role::literal) std::fill_n(bits_[at], max_lanes, literal_bits(step, width_of(at)));
        if (step.role == rule_role::width) std::fill_n(bits_[at], max_lanes, shape(step.args[0]).width);
        return true;
    }

    bool read(u32 at) {
        const u32 lanes = shape(at).lanes;
        std::fill_n(bits_[at], max_lanes, 0);
        if (!lanes || !detail::read_elements(b_.ir, values_[at], bits_[at], lanes)) return false;
        if (lanes == 1) std::fill_n(bits_[at] + 1, max_lanes - 1, bits_[at][0]);
        return true;
    }

    bool compute(u32 at) {
        const rule_step& step = steps_[at];
        const u32 width = width_of(at), lanes = lanes_of(at);
        for (u32 lane = 0; lane < lanes; ++lane) {
            scalar_bits args[4];
            for (u32 i = 0; i < step.arity; ++i) args[i] = {bits_[step.args[i]][lane], width_of(step.args[i])};
            const scalar_result result = eval::evaluate_lane(step.code, width, args);
            if (!result.defined) return false;
            if (step.kind == scalar_kind::real && !scalar_bits{result.bits, width}.as_float().is_finite()) return false;
            std::fill_n(bits_[at] + lane, max_lanes - lane, result.bits);
        }
        return true;
    }

    bool passes_constant_check(const rule_step& check) const {
        const u32 at = check.args[0];
        for (u32 lane = 0; lane < lanes_of(at); ++lane)
            if (!lane_passes(check, {bits_[at][lane], width_of(at)}, lane)) return false;
        return check.role != rule_role::is_axis || check.number < lanes_of(at);
    }

    bool lane_passes(const rule_step& check, scalar_bits number, u32 lane) const {
        if (check.role == rule_role::is_true) return number.bits != 0;
        if (steps_[check.args[0]].kind != scalar_kind::real) return std::has_single_bit(number.bits);
        const eval::soft_float real = number.as_float();
        if (check.role == rule_role::is_axis) return real == (lane == check.number ? 1 : 0);
        const bool normal = real.kind == eval::soft_float::category::finite &&
                            real.exponent >= eval::float_format(number.width).min_exponent();
        return normal && (check.role == rule_role::is_normal || std::has_single_bit(real.significand));
    }

    type_id type_for(u32 at) {
        const rule_step& step = steps_[at];
        if (step.scalar_from == rule_step::none) return b_.ir.vector_type(b_.ir.bool_type(), lanes_of(at));
        if (step.scalar_from == step.lanes_from) return types_[step.scalar_from];
        return b_.ir.vector_type(b_.ir.lane_type(types_[step.scalar_from]), lanes_of(at));
    }

    value operand(u32 at) {
        return values_[at] ? values_[at] : detail::intern_elements(b_.ir, type_for(at), bits_[at]);
    }

    value build() {
        // The new instructions do the work of all the matched ones, so they are as exact as the most exact of those.
        const inst_flags outer = b_.ambient.flags;
        b_.ambient.flags |= any_flags_ & inst_flags::precise;
        if (!all_relaxed_) b_.ambient.flags &= ~inst_flags::relaxed;
        for (u32 at = rule_.pattern_end; at < rule_.values_end; ++at) {
            const rule_step& step = steps_[at];
            if (step.role != rule_role::build) continue;
            value args[max_lanes];
            u32 count = 0;
            for (; count < step.arity; ++count) args[count] = operand(step.args[count]);
            if (step.code == op::extract) args[count++] = value::immediate(step.number);
            while (step.code == op::construct && count < lanes_of(at)) args[count++] = args[0];
            values_[at] = b_.emit(step.code, type_for(at), operand_list(args, count));
        }
        const value result = b_.bitcast(root_.type, operand(rule_.result));
        b_.ambient.flags = outer;
        return result;
    }

    builder& b_;
    const inst_view& root_;
    const rule& rule_;
    const rule_step* steps_;
    inst_flags any_flags_ = inst_flags::none;
    bool all_relaxed_ = true;
    type_id types_[rule::max_pattern];
    value values_[rule::max_values];
    u64 bits_[rule::max_values][max_lanes]; // Only those of constant steps are ever set or read.
};

} // namespace shaderkit
