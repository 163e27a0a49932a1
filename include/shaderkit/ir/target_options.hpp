#pragma once

namespace shaderkit {

/// What a target wants of arithmetic. Derive from it and replace what differs; a rule whose condition is false
/// compiles to nothing. No rule builds an opcode that the target lowers.
struct default_target {
    static constexpr bool lower_fsub = false;  ///< To an addition and a negation.
    static constexpr bool lower_scale = false; ///< Vector times scalar, to a product of two vectors.
    static constexpr bool lower_fma = false;
    static constexpr bool lower_mix = false;
    static constexpr bool lower_fmod = false;
    static constexpr bool fuse_fma = false; ///< Needs `float_policy::fast`.
};

} // namespace shaderkit
