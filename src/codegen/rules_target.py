"""Rules that a target asks for through its options (ir/target_options.hpp). Only these may add instructions."""

from __future__ import annotations

from rule_model import DEVICE_ROUNDING, EXACTNESS, once, opcodes, rule, splat, x, y, z

fadd, fsub, fmul, fdiv, fneg, scale = opcodes("fadd fsub fmul fdiv fneg scale")
fma, mix, fmod, floor = opcodes("fma mix fmod floor")


def declare() -> None:
    rule("lower_fsub", fsub(x, y), to=fadd(x, fneg(y)), option="lower_fsub")
    rule("lower_scale", scale(x, y), to=fmul(x, splat(y)), option="lower_scale")
    rule("lower_fma", fma(x, y, z), to=fadd(fmul(x, y), z), loses=DEVICE_ROUNDING, option="lower_fma")
    blend = fadd(fmul(x, fsub(1.0, z)), fmul(y, z))
    rule("lower_mix", mix(x, y, z), to=blend, loses=DEVICE_ROUNDING, option="lower_mix")
    remainder = fsub(x, fmul(y, floor(fdiv(x, y))))
    rule("lower_fmod", fmod(x, y), to=remainder, loses=DEVICE_ROUNDING, option="lower_fmod")
    rule("fuse_fma", fadd(once(fmul(x, y)), z), to=fma(x, y, z), loses=EXACTNESS, option="fuse_fma")
