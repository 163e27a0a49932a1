#pragma once

#include <shaderkit/eval/evaluate.hpp>
#include <shaderkit/ir/builder.hpp>

namespace shaderkit::detail {

/// Turns a vector whose lanes all come from one operation into that operation on vectors, if that takes fewer
/// instructions: `vec2(a.x * b.x, a.y * b.y)` is `a * b`. The operands' vectors are built in turn, so a whole
/// expression follows.
class vectoriser {
public:
    vectoriser(builder& output, const inst_view& construct)
        : b_(output), construct_(construct), lanes_(construct.count()) {}

    /// Returns as a `rewrite_function`.
    value run() {
        if (!construct_.arg(0).is_local()) return {};
        const inst first = b_.def(construct_.arg(0));
        if (!is_builtin_alu(first.code) || !b_.ir.info(first.code).is(trait::per_lane)) return {};
        const op_info& info = b_.ir.info(first.code);
        for (u32 lane = 0; lane < lanes_; ++lane)
            if (!take_lane(lane, first, info)) return {};
        u32 cost = 0;
        for (u32 which = 0; which < info.arity; ++which) {
            if (info.args[which].lanes != operand_shape::of_result) return {};
            cost += !is_free(operands_[which]);
        }
        if (cost >= lanes_) return {};
        value args[4];
        for (u32 which = 0; which < info.arity; ++which) {
            const type_id type = b_.ir.vector_type(b_.type_of(operands_[which][0]), lanes_);
            args[which] = b_.emit({op::construct, type, {operands_[which], lanes_}, {{}, 0, first.location}});
        }
        return b_.emit({first.code,
                        construct_.type,
                        {args, info.arity},
                        {first.flags & ~inst_flags::borrowed_notes, 0, first.location}});
    }

private:
    bool take_lane(u32 lane, const inst& first, const op_info& info) {
        const value scalar = construct_.arg(lane);
        // Work from before a branch or a loop stays there.
        if (!b_.single_use(scalar) || !b_.is_in_current_block(scalar)) return false;
        const inst_view made = b_.view(scalar);
        const inst_flags flags = made.extras.flags & ~inst_flags::borrowed_notes;
        if (made.code != first.code || flags != (first.flags & ~inst_flags::borrowed_notes) ||
            has(flags, inst_flags::decorated | inst_flags::non_uniform) || (lane && scalar == construct_.arg(lane - 1)))
            return false;
        for (u32 which = 0; which < info.arity; ++which) operands_[which][lane] = made.arg(which);
        if (lane && info.is(trait::commutes) && source_of(made.arg(0)) != source_of(operands_[0][0]) &&
            (source_of(made.arg(1)) == source_of(operands_[0][0]) ||
             source_of(made.arg(0)) == source_of(operands_[1][0])))
            std::swap(operands_[0][lane], operands_[1][lane]);
        for (u32 which = 0; which < info.arity; ++which) {
            const value operand = operands_[which][lane];
            if (b_.type_of(operand) != b_.type_of(operands_[which][0]) ||
                b_.shape_of(operand).is(type_flags::storage_only))
                return false;
        }
        return true;
    }

    /// The vector that a scalar is a lane of, or else itself.
    value source_of(value scalar) const {
        const inst& made = b_.def(scalar);
        return made.code == op::extract && made.count == 2 ? b_.code.arg(made, 0) : scalar;
    }

    /// Whether the vector is a constant, or takes the place of at least one extract.
    bool is_free(const value* scalars) const {
        const auto all = [&](auto test) { return std::all_of(scalars, scalars + lanes_, test); };
        const value source = source_of(scalars[0]);
        return all([&](value scalar) { return b_.ir.is_scalar_constant(scalar); }) ||
               (b_.shape_of(source).lanes > 1 && all([&](value scalar) { return source_of(scalar) == source; }) &&
                std::any_of(scalars, scalars + lanes_, [&](value scalar) { return b_.single_use(scalar); }));
    }

    builder& b_;
    const inst_view& construct_;
    u32 lanes_;
    value operands_[4][max_lanes];
};

} // namespace shaderkit::detail
