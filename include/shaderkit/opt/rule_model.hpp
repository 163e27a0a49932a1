#pragma once

#include <shaderkit/generated/opcodes.hpp>
#include <shaderkit/ir/float_policy.hpp>
#include <shaderkit/ir/target_options.hpp>
#include <shaderkit/support/containers.hpp>

/// An algebraic rule as data. src/codegen/rule_steps.py writes it and `rule_matcher` runs it.
namespace shaderkit {

enum class rule_role : u8 {
    // The pattern. An op::construct is a splat, with one operand.
    instruction,
    variable,
    constant,
    literal, ///< In the replacement too.
    // The replacement, and what the conditions test.
    width,
    compute,
    build,
    // Checks on what was matched.
    has_single_use,
    has_kind,
    has_width,
    has_lanes,
    same_scalar,
    same_width,
    same_lanes,
    different_width,
    is_unsigned,
    is_vector,
    is_spirv_1_4,
    // Checks on constants, which every lane must pass.
    is_true,
    is_normal,
    is_power_of_two,
    is_axis,
};

struct rule_step {
    static constexpr u8 none = 255;

    rule_role role;
    scalar_kind kind; ///< `uint` for either signedness, `none` for any type at all.
    u8 scalar_from;   ///< The pattern step that has its scalar type. With none: a boolean, or 32 bits.
    u8 lanes_from;    ///< The pattern step that has as many lanes. With none: a scalar.
    u8 arity;
    u8 args[4];
    op code;
    u16 number; ///< A size or a lane; for a literal, a signed integer or a 16-bit float.
};

/// Its steps are the pattern (root first), the values to make (operands first), type checks and constant checks.
struct rule {
    static constexpr u32 max_pattern = 16, max_values = 28;

    u16 first_step;
    u8 pattern_end, values_end, type_checks_end, end;
    u8 result;
    float_loss loses;
    target_flags needs;
    target_flags barred_by; ///< The options that lower something that it builds.
};

} // namespace shaderkit
