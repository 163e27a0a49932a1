// Written by src/codegen/generate.py: edit the tables there.
// clang-format off
#pragma once

#include <shaderkit/generated/opcodes.hpp>

namespace shaderkit {

/// What a target wants of arithmetic. Derive from it and replace what differs.
struct default_target {
    static constexpr bool lower_fsub = false; ///< To `x + -y`.
    static constexpr bool lower_fneg = false; ///< To `x * -1`.
    static constexpr bool lower_ineg = false; ///< To `0 - x`.
    static constexpr bool lower_scale = false; ///< Vector times scalar, to a product of two vectors.
    static constexpr bool lower_fma = false; ///< To a product and a sum.
    static constexpr bool lower_mix = false; ///< To `x * (1 - t) + y * t`.
    static constexpr bool lower_saturate = false; ///< A clamp between 0 and 1, to a maximum and a minimum.
    static constexpr bool lower_fclamp = false; ///< Any other float clamp, likewise.
    static constexpr bool lower_pow = false; ///< To `exp2` and `log2`.
    static constexpr bool lower_fdiv = false; ///< To `x * (1 / y)`.
    static constexpr bool lower_sqrt = false; ///< To `1 / rsqrt(x)`.
    static constexpr bool lower_rsqrt = false; ///< To `1 / sqrt(x)`.
    static constexpr bool lower_fmod = false; ///< Float remainders, to a division.
    static constexpr bool lower_imod = false; ///< Integer remainders, to a division.
    static constexpr bool lower_bitfield = false; ///< To shifts and masks.
    static constexpr bool lower_bit_reverse = false; ///< To shifts and masks.
    static constexpr bool lower_bit_count = false; ///< To shifts, masks and sums.
    static constexpr bool lower_pack_normalized = false; ///< Packing and unpacking snorm and unorm, to conversions and shifts.
    static constexpr bool lower_pack_half = false; ///< To 32-bit arithmetic.
    static constexpr bool lower_pack_double = false; ///< To a bitcast.
    static constexpr bool lower_matrices = false; ///< As the pass of this name.
    static constexpr bool lower_alu_to_scalar = false; ///< As the pass of this name.
    static constexpr bool lower_load_const_to_scalar = false; ///< As the pass of this name.
    static constexpr bool fuse_fma = false; ///< Needs `float_policy::fast`.
    static constexpr bool form_mix = false; ///< From either formula for a blend.
    static constexpr bool form_saturate = false; ///< Even where other clamps are lowered.
    static constexpr bool form_pow = false; ///< Needs `float_policy::fast`.
    static constexpr bool form_sqrt = false; ///< From `rsqrt`. Needs `float_policy::fast`.
    static constexpr bool form_fmod = false; ///< From a division that is rounded and multiplied back.
    static constexpr bool form_imod = false; ///< From a division that is multiplied back.
    static constexpr bool form_bitfield = false; ///< From constant shifts and masks of 32-bit scalars.
    static constexpr bool form_packing = false; ///< Packing and unpacking unorm.
};

/// The same options as a set.
enum class target_flags : std::uint32_t {
    none = 0,
    lower_fsub = 1u << 0,
    lower_fneg = 1u << 1,
    lower_ineg = 1u << 2,
    lower_scale = 1u << 3,
    lower_fma = 1u << 4,
    lower_mix = 1u << 5,
    lower_saturate = 1u << 6,
    lower_fclamp = 1u << 7,
    lower_pow = 1u << 8,
    lower_fdiv = 1u << 9,
    lower_sqrt = 1u << 10,
    lower_rsqrt = 1u << 11,
    lower_fmod = 1u << 12,
    lower_imod = 1u << 13,
    lower_bitfield = 1u << 14,
    lower_bit_reverse = 1u << 15,
    lower_bit_count = 1u << 16,
    lower_pack_normalized = 1u << 17,
    lower_pack_half = 1u << 18,
    lower_pack_double = 1u << 19,
    lower_matrices = 1u << 20,
    lower_alu_to_scalar = 1u << 21,
    lower_load_const_to_scalar = 1u << 22,
    fuse_fma = 1u << 23,
    form_mix = 1u << 24,
    form_saturate = 1u << 25,
    form_pow = 1u << 26,
    form_sqrt = 1u << 27,
    form_fmod = 1u << 28,
    form_imod = 1u << 29,
    form_bitfield = 1u << 30,
    form_packing = 1u << 31,
};
SHADERKIT_BIT_SET(target_flags, std::uint32_t)

inline constexpr target_flags forming_options = target_flags::fuse_fma | target_flags::form_mix | target_flags::form_saturate | target_flags::form_pow | target_flags::form_sqrt | target_flags::form_fmod | target_flags::form_imod | target_flags::form_bitfield | target_flags::form_packing;

/// By bit, spelled as passes.
inline constexpr std::string_view target_option_names[] = {
    "lower-fsub",
    "lower-fneg",
    "lower-ineg",
    "lower-scale",
    "lower-fma",
    "lower-mix",
    "lower-saturate",
    "lower-fclamp",
    "lower-pow",
    "lower-fdiv",
    "lower-sqrt",
    "lower-rsqrt",
    "lower-fmod",
    "lower-imod",
    "lower-bitfield",
    "lower-bit-reverse",
    "lower-bit-count",
    "lower-pack-normalized",
    "lower-pack-half",
    "lower-pack-double",
    "lower-matrices",
    "lower-alu-to-scalar",
    "lower-load-const-to-scalar",
    "fuse-fma",
    "form-mix",
    "form-saturate",
    "form-pow",
    "form-sqrt",
    "form-fmod",
    "form-imod",
    "form-bitfield",
    "form-packing",
};

/// Pairs of options that would undo each other for ever.
inline constexpr target_flags contradictions[] = {
    target_flags::lower_rsqrt | target_flags::lower_sqrt,
    target_flags::fuse_fma | target_flags::lower_fma,
    target_flags::form_mix | target_flags::lower_mix,
    target_flags::form_saturate | target_flags::lower_saturate,
    target_flags::form_pow | target_flags::lower_pow,
    target_flags::form_sqrt | target_flags::lower_sqrt,
    target_flags::form_fmod | target_flags::lower_fmod,
    target_flags::form_imod | target_flags::lower_imod,
    target_flags::form_bitfield | target_flags::lower_bitfield,
    target_flags::form_packing | target_flags::lower_pack_normalized,
};

template <class Target>
constexpr target_flags chosen_options() {
    target_flags chosen{};
    if (Target::lower_fsub) chosen |= target_flags::lower_fsub;
    if (Target::lower_fneg) chosen |= target_flags::lower_fneg;
    if (Target::lower_ineg) chosen |= target_flags::lower_ineg;
    if (Target::lower_scale) chosen |= target_flags::lower_scale;
    if (Target::lower_fma) chosen |= target_flags::lower_fma;
    if (Target::lower_mix) chosen |= target_flags::lower_mix;
    if (Target::lower_saturate) chosen |= target_flags::lower_saturate;
    if (Target::lower_fclamp) chosen |= target_flags::lower_fclamp;
    if (Target::lower_pow) chosen |= target_flags::lower_pow;
    if (Target::lower_fdiv) chosen |= target_flags::lower_fdiv;
    if (Target::lower_sqrt) chosen |= target_flags::lower_sqrt;
    if (Target::lower_rsqrt) chosen |= target_flags::lower_rsqrt;
    if (Target::lower_fmod) chosen |= target_flags::lower_fmod;
    if (Target::lower_imod) chosen |= target_flags::lower_imod;
    if (Target::lower_bitfield) chosen |= target_flags::lower_bitfield;
    if (Target::lower_bit_reverse) chosen |= target_flags::lower_bit_reverse;
    if (Target::lower_bit_count) chosen |= target_flags::lower_bit_count;
    if (Target::lower_pack_normalized) chosen |= target_flags::lower_pack_normalized;
    if (Target::lower_pack_half) chosen |= target_flags::lower_pack_half;
    if (Target::lower_pack_double) chosen |= target_flags::lower_pack_double;
    if (Target::lower_matrices) chosen |= target_flags::lower_matrices;
    if (Target::lower_alu_to_scalar) chosen |= target_flags::lower_alu_to_scalar;
    if (Target::lower_load_const_to_scalar) chosen |= target_flags::lower_load_const_to_scalar;
    if (Target::fuse_fma) chosen |= target_flags::fuse_fma;
    if (Target::form_mix) chosen |= target_flags::form_mix;
    if (Target::form_saturate) chosen |= target_flags::form_saturate;
    if (Target::form_pow) chosen |= target_flags::form_pow;
    if (Target::form_sqrt) chosen |= target_flags::form_sqrt;
    if (Target::form_fmod) chosen |= target_flags::form_fmod;
    if (Target::form_imod) chosen |= target_flags::form_imod;
    if (Target::form_bitfield) chosen |= target_flags::form_bitfield;
    if (Target::form_packing) chosen |= target_flags::form_packing;
    return chosen;
}

constexpr target_flags options_lowering(op code) {
    switch (code) {
    case op::fsub: return target_flags::lower_fsub;
    case op::fneg: return target_flags::lower_fneg;
    case op::ineg: return target_flags::lower_ineg;
    case op::scale: return target_flags::lower_scale;
    case op::fma: return target_flags::lower_fma;
    case op::mix: return target_flags::lower_mix;
    case op::fclamp: return target_flags::lower_saturate | target_flags::lower_fclamp;
    case op::nclamp: return target_flags::lower_saturate | target_flags::lower_fclamp;
    case op::pow: return target_flags::lower_pow;
    case op::fdiv: return target_flags::lower_fdiv;
    case op::sqrt: return target_flags::lower_sqrt;
    case op::rsqrt: return target_flags::lower_rsqrt;
    case op::fmod: return target_flags::lower_fmod;
    case op::frem: return target_flags::lower_fmod;
    case op::umod: return target_flags::lower_imod;
    case op::srem: return target_flags::lower_imod;
    case op::smod: return target_flags::lower_imod;
    case op::bitfield_insert: return target_flags::lower_bitfield;
    case op::ubitfield_extract: return target_flags::lower_bitfield;
    case op::sbitfield_extract: return target_flags::lower_bitfield;
    case op::bit_reverse: return target_flags::lower_bit_reverse;
    case op::bit_count: return target_flags::lower_bit_count;
    case op::pack_snorm4x8: return target_flags::lower_pack_normalized;
    case op::pack_snorm2x16: return target_flags::lower_pack_normalized;
    case op::pack_unorm4x8: return target_flags::lower_pack_normalized;
    case op::pack_unorm2x16: return target_flags::lower_pack_normalized;
    case op::unpack_snorm4x8: return target_flags::lower_pack_normalized;
    case op::unpack_snorm2x16: return target_flags::lower_pack_normalized;
    case op::unpack_unorm4x8: return target_flags::lower_pack_normalized;
    case op::unpack_unorm2x16: return target_flags::lower_pack_normalized;
    case op::pack_half2x16: return target_flags::lower_pack_half;
    case op::unpack_half2x16: return target_flags::lower_pack_half;
    case op::pack_double2x32: return target_flags::lower_pack_double;
    case op::unpack_double2x32: return target_flags::lower_pack_double;
    default: return {};
    }
}

} // namespace shaderkit
