"""The options of a target. They become `default_target` and `target_flags` in C++."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Option:
    name: str
    doc: str
    lowers: str = ""  # The opcodes that the target lacks. No rule may build them.
    contradicts: str = ""


OPTIONS = (
    Option("lower_fsub", "To `x + -y`.", "fsub"),
    Option("lower_fneg", "To `x * -1`.", "fneg"),
    Option("lower_ineg", "To `0 - x`.", "ineg"),
    Option("lower_scale", "Vector times scalar, to a product of two vectors.", "scale"),
    Option("lower_fma", "To a product and a sum.", "fma"),
    Option("lower_mix", "To `x * (1 - t) + y * t`.", "mix"),
    Option("lower_saturate", "A clamp between 0 and 1, to a maximum and a minimum.", "fclamp nclamp"),
    Option("lower_fclamp", "Any other float clamp, likewise.", "fclamp nclamp"),
    Option("lower_pow", "To `exp2` and `log2`.", "pow"),
    Option("lower_fdiv", "To `x * (1 / y)`.", "fdiv"),
    Option("lower_sqrt", "To `1 / rsqrt(x)`.", "sqrt"),
    Option("lower_rsqrt", "To `1 / sqrt(x)`.", "rsqrt", contradicts="lower_sqrt"),
    Option("lower_fmod", "Float remainders, to a division.", "fmod frem"),
    Option("lower_imod", "Integer remainders, to a division.", "umod srem smod"),
    Option("lower_bitfield", "To shifts and masks.", "bitfield_insert ubitfield_extract sbitfield_extract"),
    Option("lower_bit_reverse", "To shifts and masks.", "bit_reverse"),
    Option("lower_bit_count", "To shifts, masks and sums.", "bit_count"),
    Option(
        "lower_pack_normalized",
        "Packing and unpacking snorm and unorm, to conversions and shifts.",
        " ".join(f"{way}pack_{sign}norm{size}" for way in ("", "un") for sign in "su" for size in ("4x8", "2x16")),
    ),
    Option("lower_pack_half", "To 32-bit arithmetic.", "pack_half2x16 unpack_half2x16"),
    Option("lower_pack_double", "To a bitcast.", "pack_double2x32 unpack_double2x32"),
    Option("lower_matrices", "As the pass of this name."),
    Option("lower_alu_to_scalar", "As the pass of this name."),
    Option("lower_load_const_to_scalar", "As the pass of this name."),
    Option("fuse_fma", "Needs `float_policy::fast`.", contradicts="lower_fma"),
    Option("form_mix", "From either formula for a blend.", contradicts="lower_mix"),
    Option("form_saturate", "Even where other clamps are lowered.", contradicts="lower_saturate"),
    Option("form_pow", "Needs `float_policy::fast`.", contradicts="lower_pow"),
    Option("form_sqrt", "From `rsqrt`. Needs `float_policy::fast`.", contradicts="lower_sqrt"),
    Option("form_fmod", "From a division that is rounded and multiplied back.", contradicts="lower_fmod"),
    Option("form_imod", "From a division that is multiplied back.", contradicts="lower_imod"),
    Option("form_bitfield", "From constant shifts and masks of 32-bit scalars.", contradicts="lower_bitfield"),
    Option("form_packing", "Packing and unpacking unorm.", contradicts="lower_pack_normalized"),
)


def options_lowering(opcode: str) -> list[str]:
    return [option.name for option in OPTIONS if opcode in option.lowers.split()]


def flags(names: list[str]) -> str:
    return " | ".join(f"target_flags::{name}" for name in names) or "{}"


def header() -> list[str]:
    assert len(OPTIONS) <= 32, "widen target_flags"
    names = [option.name for option in OPTIONS]
    lowered = dict.fromkeys(opcode for option in OPTIONS for opcode in option.lowers.split())
    return [
        "#include <shaderkit/generated/opcodes.hpp>",
        "",
        "namespace shaderkit {",
        "",
        "/// What a target wants of arithmetic. Derive from it and replace what differs.",
        "struct default_target {",
        *(f"    static constexpr bool {option.name} = false; ///< {option.doc}" for option in OPTIONS),
        "};",
        "",
        "/// The same options as a set.",
        "enum class target_flags : std::uint32_t {",
        "    none = 0,",
        *(f"    {name} = 1u << {bit}," for bit, name in enumerate(names)),
        "};",
        "SHADERKIT_BIT_SET(target_flags, std::uint32_t)",
        "",
        f"inline constexpr target_flags forming_options = {flags([n for n in names if not n.startswith('lower')])};",
        "",
        "/// By bit, spelled as passes.",
        "inline constexpr std::string_view target_option_names[] = {",
        *(f'    "{name.replace("_", "-")}",' for name in names),
        "};",
        "",
        "/// Pairs of options that would undo each other for ever.",
        "inline constexpr target_flags contradictions[] = {",
        *(f"    {flags([option.name, option.contradicts])}," for option in OPTIONS if option.contradicts),
        "};",
        "",
        "template <class Target>",
        "constexpr target_flags chosen_options() {",
        "    target_flags chosen{};",
        *(f"    if (Target::{name}) chosen |= target_flags::{name};" for name in names),
        "    return chosen;",
        "}",
        "",
        "constexpr target_flags options_lowering(op code) {",
        "    switch (code) {",
        *(f"    case op::{opcode}: return {flags(options_lowering(opcode))};" for opcode in lowered),
        "    default: return {};",
        "    }",
        "}",
        "",
        "} // namespace shaderkit",
    ]
