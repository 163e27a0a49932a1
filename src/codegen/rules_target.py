"""Rules that form what a target asks for (rule_options.py). include/shaderkit/lower has the other direction."""

from __future__ import annotations

from rule_model import (
    DEVICE_ROUNDING,
    EXACTNESS,
    NAN,
    SIGNED_ZERO,
    is_power_of_two,
    j,
    k,
    like,
    m,
    once,
    opcode,
    opcodes,
    rule,
    variable,
    width,
    x,
    y,
    z,
)

fadd, fsub, fmul, fdiv, fma, mix, sqrt, rsqrt = opcodes("fadd fsub fmul fdiv fma mix sqrt rsqrt")
iadd, isub, imul, iand, ior, inot, shl, ushr, sshr = opcodes("iadd isub imul iand ior inot shl ushr sshr")
ieq, ult, ule, bit_count = opcodes("ieq ult ule bit_count")


def declare_floats() -> None:
    blend = fadd(once(fmul(x, fsub(1.0, z))), once(fmul(y, z)))
    rule("form_mix", blend, to=mix(x, y, z), loses=DEVICE_ROUNDING, option="form_mix")
    moved = fadd(once(fmul(once(fsub(y, x)), z)), x)
    rule("form_mix_from_difference", moved, to=mix(x, y, z), loses=EXACTNESS, option="form_mix")
    rule("fuse_fma", fadd(once(fmul(x, y)), z), to=fma(x, y, z), loses=EXACTNESS, option="fuse_fma")
    for kind in "fn":
        least, most, clamp = opcodes(f"{kind}min {kind}max {kind}clamp")
        for order, pattern in (("min", least(most(x, 0.0), 1.0)), ("max", most(least(x, 1.0), 0.0))):
            name = f"form_saturate_from_{kind}{order}"
            rule(name, pattern, to=clamp(x, 0.0, 1.0), loses=NAN | SIGNED_ZERO, option="form_saturate")
    power = opcode("exp2")(once(fmul(opcode("log2")(x), y)))
    rule("form_pow", power, to=opcode("pow")(x, y), loses=EXACTNESS, option="form_pow")
    rule("form_sqrt_from_reciprocal", fdiv(1.0, rsqrt(x)), to=sqrt(x), loses=EXACTNESS, option="form_sqrt")
    rule("form_sqrt_from_product", fmul(rsqrt(x), x), to=sqrt(x), loses=EXACTNESS, option="form_sqrt")
    for name, rounded in (("fmod", "floor"), ("frem", "trunc")):
        pattern = fsub(x, once(fmul(y, opcode(rounded)(fdiv(x, y)))))
        rule(f"form_{name}", pattern, to=opcode(name)(x, y), loses=DEVICE_ROUNDING | NAN, option="form_fmod")


def declare_integers() -> None:
    for name, quotient in (("umod", "udiv"), ("srem", "sdiv")):
        rule(f"form_{name}", isub(x, once(imul(opcode(quotient)(x, y), y))), to=opcode(name)(x, y), option="form_imod")

    word = variable("x", width=32, lanes=1)  # Vulkan has bit fields in no other width.
    ones = iadd(bit_count(k), like(k, 0))  # The sum gives the count a type.
    rule(
        "form_ubitfield_extract",
        iand(once(ushr(word, j)), k),
        to=opcode("ubitfield_extract")(word, j, ones),
        when=(is_power_of_two(iadd(k, 1)), ule(k, ushr(-1, j))),
        option="form_bitfield",
    )
    rule(
        "form_sbitfield_extract",
        sshr(once(shl(word, j)), k),
        to=opcode("sbitfield_extract")(word, isub(k, j), isub(width(word), k)),
        when=(ule(j, k), ult(k, width(word))),
        option="form_bitfield",
    )
    field = ushr(k, j)
    rule(
        "form_bitfield_insert",
        ior(once(iand(word, m)), once(iand(once(shl(y, j)), k))),
        to=opcode("bitfield_insert")(word, y, j, ones),
        when=(ieq(m, inot(k)), ieq(shl(field, j), k), is_power_of_two(iadd(field, 1))),
        option="form_bitfield",
    )


def declare() -> None:
    declare_floats()
    declare_integers()
