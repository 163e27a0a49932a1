#pragma once

#include <shaderkit/eval/evaluate.hpp>
#include <shaderkit/ir/builder.hpp>
#include <shaderkit/ir/structure.hpp>

namespace shaderkit {

/// Counts a loop's iterations by running the scalar arithmetic that depends on constants alone.
///
/// Only the loop's own sequence is looked at, since every iteration that repeats runs all of it.
class trip_counter {
public:
    trip_counter(builder& output, const inst_list& body, u32 loop)
        : b_(output), ir_(output.ir), body_(body), links_(body), loop_(loop), first_(links_.after_phis(loop)),
          end_(links_.end_of(loop)), state_(ir_.home().scratch(), end_ - loop), steps_(ir_.home().scratch()) {}

    /// How often the loop takes its back edge at most, or `no_index` if unknown or above `limit`.
    /// `outer` maps an operand from before the loop to what it has become.
    template <class Outer>
    u32 repeats(u32 limit, Outer&& outer) {
        const auto lookup = [&](value arg) -> known_bits {
            if (arg.is_local() && arg.index() > loop_) return state_[arg.index() - loop_];
            const value constant = outer(arg);
            return ir_.is_scalar_constant(constant) ? known_bits{ir_.constant_bits(constant), true} : known_bits{};
        };
        for (u32 phi = loop_ + 1; phi < first_; ++phi) state_[phi - loop_] = lookup(body_.arg(phi, 0));
        for (u32 at = first_; at < end_; at = links_.next(at)) steps_.push_back(at);
        arena_vector<known_bits> next(ir_.home().scratch(), first_ - loop_ - 1);
        for (u32 repeats = 0; repeats <= limit; ++repeats) {
            u32 kept = 0;
            bool tests = false;
            for (const u32 at : steps_) {
                if (body_[at].code == op::if_) {
                    const known_bits condition = lookup(body_.arg(at, 1));
                    if (!condition.is_known) continue;
                    if (!(condition.bits ? links_.then_reaches_end(at) : links_.else_reaches_end(at))) return repeats;
                    tests = true;
                } else if (!(state_[at - loop_] = evaluate_step(body_[at], lookup)).is_known) {
                    continue;
                }
                steps_[kept++] = at;
            }
            if (!tests) break;
            steps_.truncate(kept);
            for (u32 i = 0; i < next.size(); ++i) next[i] = lookup(body_.arg(loop_ + 1 + i, 1));
            std::copy(next.begin(), next.end(), state_.begin() + 1);
        }
        return no_index;
    }

    /// After `repeats`: whether this operand is a constant in every iteration.
    bool is_known(value arg) const {
        return arg.is_local() && arg.index() > loop_ && state_[arg.index() - loop_].is_known;
    }

private:
    struct known_bits {
        u64 bits = 0;
        bool is_known = false;
    };

    template <class Lookup>
    known_bits evaluate_step(const inst& step, Lookup& lookup) const {
        const type_info& type = ir_.info(step.type);
        if (type.lanes != 1 || has(step.flags, inst_flags::decorated)) return {};
        const bool retypes = step.code == op::bitcast && ir_.info(ir_.def(body_, body_.arg(step, 0)).type).lanes == 1;
        if (retypes || step.code == op::copy) return lookup(body_.arg(step, 0));
        // The device must agree to the last bit, or its loop would run longer than the copies made of it.
        if (!is_builtin_alu(step.code) || step.code == op::fdiv) return {};
        const op_info& info = ir_.info(step.code);
        if (info.is(trait::approximate) || !info.is(trait::per_lane)) return {};
        scalar_bits args[4];
        for (u32 i = 0; i < step.count; ++i) {
            const known_bits arg = lookup(body_.arg(step, i));
            const type_info& arg_type = ir_.info(ir_.def(body_, body_.arg(step, i)).type);
            if (!arg.is_known || !is_exact(arg_type)) return {};
            args[i] = {arg.bits, arg_type.width};
        }
        const scalar_result result = evaluate_scalar(step.code, type.width, {args, step.count});
        const bool is_nan = type.scalar == scalar_kind::real && eval::is_nan_bits(result.bits, type.width);
        return {result.bits, result.defined && !is_nan && is_exact(type)};
    }

    /// Whether the builder is sure to fold arithmetic of this type.
    bool is_exact(const type_info& type) const {
        return !type.is(type_flags::storage_only) &&
               (type.scalar != scalar_kind::real || b_.allows(float_loss::none, type.width, inst_flags::none));
    }

    builder& b_;
    ir_module& ir_;
    const inst_list& body_;
    structure links_;
    u32 loop_, first_, end_;
    arena_vector<known_bits> state_;
    arena_vector<u32> steps_;
};

} // namespace shaderkit
