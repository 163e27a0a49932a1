#pragma once

#include <shaderkit/targets/text/repair.hpp>

namespace shaderkit::hlsl_text {

/// FXC folds `x + 0` and `0 - x` even where they are precise, and so lets a negative zero through. This repair makes
/// the zero that they give positive again.
struct zero_sums {
    const ir_module& ir;

    bool matches(const inst_list& body, const inst& each) const {
        if (each.code != op::fadd && each.code != op::fsub) return false;
        return is_zero(body.arg(each, 0), false) || is_zero(body.arg(each, 1), each.code == op::fsub);
    }

    value rewrite(builder& b, const inst_view& each) const {
        const value sum = b.emit(each), zero = b.splat(each.type, 0);
        return b.select(b.feq(sum, zero), zero, sum);
    }

    /// Whether every lane is the zero of this sign.
    bool is_zero(value operand, bool is_negative) const {
        if (!ir.is_constant(operand)) return false;
        const inst_view given = ir.globals.view(operand.index());
        if (given.code == op::constant)
            return ir.constant_bits(operand) == u64{is_negative} << (ir.info(given.type).width - 1);
        return std::all_of(given.args.begin(), given.args.end(),
                           [&](value lane) { return is_zero(lane, is_negative); });
    }
};

} // namespace shaderkit::hlsl_text
