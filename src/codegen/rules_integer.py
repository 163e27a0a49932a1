"""Rules for integers. Arithmetic wraps, so the laws of a ring hold on overflow too; those of division do not."""

from __future__ import annotations

from op_model import OPS
from rule_model import (
    Term,
    is_power_of_two,
    j,
    k,
    m,
    once,
    opcode,
    opcodes,
    rebuilt,
    rule,
    variable,
    width,
    x,
    y,
    z,
)

iadd, isub, imul, ineg, iabs = opcodes("iadd isub imul ineg iabs")
udiv, umod, sdiv, smod, umin, umax = opcodes("udiv umod sdiv smod umin umax")
iand, ior, ixor, inot, shl, ushr, sshr = opcodes("iand ior ixor inot shl ushr sshr")
ieq, ine, ult, ule, ugt, uge, sgt = opcodes("ieq ine ult ule ugt uge sgt")
bitcast, find_lsb = opcodes("bitcast find_lsb")


def declare_identities() -> None:
    for name in ("iadd", "ior", "ixor", "shl", "ushr", "sshr", "umax"):
        rule(f"{name}_zero", opcode(name)(x, 0), to=x)
    for name in ("imul", "iand", "umin"):
        rule(f"{name}_zero", opcode(name)(x, 0), to=0)
    for name in ("shl", "ushr", "sshr", "udiv", "sdiv", "umod", "srem", "smod"):
        rule(f"{name}_of_zero", opcode(name)(0, x), to=0)
    for name in ("imul", "udiv", "sdiv"):
        rule(f"{name}_one", opcode(name)(x, 1), to=x)
    for name in ("umod", "srem", "smod"):
        rule(f"{name}_one", opcode(name)(x, 1), to=0)
    rule("imul_minus_one", imul(x, -1), to=ineg(x))
    rule("sdiv_minus_one", sdiv(x, -1), to=ineg(x))
    rule("iand_all_ones", iand(x, -1), to=x)
    rule("ior_all_ones", ior(x, -1), to=-1)
    rule("ixor_all_ones", ixor(x, -1), to=inot(x))
    rule("isub_from_zero", isub(0, x), to=ineg(x))
    rule("isub_self", isub(x, x), to=0)
    rule("ixor_self", ixor(x, x), to=0)
    rule("isub_constant", isub(x, k), to=iadd(x, ineg(k)))  # Later rules need only know about addition.


def declare_negation() -> None:
    rule("ineg_twice", ineg(ineg(x)), to=x)
    rule("ineg_difference", ineg(isub(x, y)), to=isub(y, x))
    rule("ineg_sum", ineg(iadd(x, k)), to=isub(ineg(k), x))
    rule("ineg_product", ineg(imul(x, k)), to=imul(x, ineg(k)))
    rule("iadd_negated", iadd(ineg(x), y), to=isub(y, x))
    rule("isub_negated", isub(x, ineg(y)), to=iadd(x, y))
    rule("imul_negated_by_constant", imul(ineg(x), k), to=imul(x, ineg(k)))
    rule("imul_both_negated", imul(ineg(x), ineg(y)), to=imul(x, y))
    rule("iabs_twice", iabs(iabs(x)), to=iabs(x))
    rule("iabs_negated", iabs(ineg(x)), to=iabs(x))


def declare_sums() -> None:
    rule("undo_iadd", isub(iadd(x, y), y), to=x)
    rule("undo_isub", iadd(isub(x, y), y), to=x)
    rule("isub_own_sum", isub(x, iadd(x, y)), to=ineg(y))
    rule("isub_own_difference", isub(x, isub(x, y)), to=y)
    rule("isub_minuend", isub(isub(x, y), x), to=ineg(y))
    rule("isub_common_term", isub(iadd(x, y), iadd(x, z)), to=isub(y, z))

    for name in ("iadd", "imul", "iand", "ior", "ixor", "umin", "umax", "smin", "smax"):
        combine = opcode(name)
        rule(f"{name}_constants", combine(combine(x, j), k), to=combine(x, combine(j, k)))
    rule("iadd_to_difference", iadd(isub(j, x), k), to=isub(iadd(j, k), x))
    rule("isub_sum_from_constant", isub(k, iadd(x, j)), to=isub(isub(k, j), x))
    rule("isub_difference_from_constant", isub(k, isub(j, x)), to=iadd(x, isub(k, j)))
    rule("imul_shifted", imul(shl(x, j), k), to=imul(x, shl(k, j)))
    rule("shl_product", shl(imul(x, j), k), to=imul(x, shl(j, k)))

    for name in ("iadd", "isub"):
        combine = opcode(name)
        rule(f"{name}_multiples", combine(imul(x, j), imul(x, k)), to=imul(x, combine(j, k)))
        rule(f"{name}_to_multiple", combine(imul(x, k), x), to=imul(x, combine(k, 1)))
        rule(f"{name}_common_factor", combine(once(imul(x, y)), once(imul(x, z))), to=imul(x, combine(y, z)))

    # Offsets move outwards, where they meet, and the addresses in an unrolled loop come to share one base.
    rule("iadd_offset_last", iadd(once(iadd(x, k)), y), to=iadd(iadd(x, y), k))
    rule("imul_offset_last", imul(once(iadd(x, j)), k), to=iadd(imul(x, k), imul(j, k)))


def declare_division() -> None:
    rule("udiv_twice", udiv(udiv(x, j), k), to=udiv(x, imul(j, k)), when=ule(j, udiv(-1, k)))
    rule("umod_twice", umod(umod(x, j), k), to=umod(x, k), when=ieq(umod(j, k), 0))
    rule("udiv_power_of_two", udiv(x, k), to=ushr(x, find_lsb(k)), when=is_power_of_two(k))
    rule("umod_power_of_two", umod(x, k), to=iand(x, isub(k, 1)), when=is_power_of_two(k))
    # Unlike OpSRem, OpSMod takes the sign of the divisor.
    rule("smod_power_of_two", smod(x, k), to=iand(x, isub(k, 1)), when=(is_power_of_two(k), sgt(k, 0)))
    rule("round_down_by_shift", imul(ushr(x, j), k), to=iand(x, ineg(k)), when=ieq(k, shl(1, j)))
    rule("isub_own_bits", isub(x, iand(x, k)), to=iand(x, inot(k)))


def declare_bits() -> None:
    rule("inot_twice", inot(inot(x)), to=x)
    rule("undo_ixor", ixor(ixor(x, y), y), to=x)
    for name, dual, with_complement in (("iand", ior, 0), ("ior", iand, -1)):
        combine = opcode(name)
        rule(f"{name}_self", combine(x, x), to=x)
        rule(f"{name}_complement", combine(x, inot(x)), to=with_complement)
        rule(f"{name}_again", combine(combine(x, y), y), to=combine(x, y))
        rule(f"{name}_absorbs", combine(dual(x, y), y), to=y)
        rule(f"{name}_de_morgan", combine(once(inot(x)), once(inot(y))), to=inot(dual(x, y)))
        rule(f"{name}_two_masks", combine(dual(x, j), dual(x, k)), to=dual(x, combine(j, k)))
        rule(f"{name}_common_mask", combine(once(dual(x, y)), once(dual(x, z))), to=dual(x, combine(y, z)))
    rule("iand_drops_set_bits", iand(ior(x, j), k), to=iand(x, k), when=ieq(iand(j, k), 0))
    rule("iand_keeps_set_bits", iand(ior(x, j), k), to=k, when=ieq(iand(j, k), k))
    rule("ior_sets_cleared_bits", ior(iand(x, j), k), to=ior(x, k), when=ieq(ior(j, k), -1))


def declare_shifts() -> None:
    # Each amount is in range, but their sum may not be.
    in_range, total = (ult(j, width(x)), ult(k, width(x))), iadd(j, k)
    rule("shl_everything_out", shl(shl(x, j), k), to=0, when=(*in_range, uge(total, width(x))))
    for name in ("shl", "ushr", "sshr"):
        shift = opcode(name)
        rule(f"{name}_twice", shift(shift(x, j), k), to=shift(x, total), when=(*in_range, ult(total, width(x))))
    for name in ("shl", "ushr"):
        shift = opcode(name)
        kept = shift(-1, j)
        rule(f"iand_after_{name}_keeps_all", iand(shift(x, j), k), to=shift(x, j), when=ieq(iand(k, kept), kept))
        rule(f"iand_after_{name}_keeps_none", iand(shift(x, j), k), to=0, when=ieq(iand(k, kept), 0))
        rule(f"{name}_drops_cleared_bits", shift(iand(x, k), j), to=shift(x, j), when=ieq(shift(k, j), kept))
        masked_twice = iand(once(shift(iand(x, m), j)), k)
        rule(f"iand_around_{name}", masked_twice, to=iand(shift(x, j), iand(shift(m, j), k)))
    rule("clear_high_bits", ushr(shl(x, k), k), to=iand(x, ushr(-1, k)))
    rule("clear_low_bits", shl(ushr(x, k), k), to=iand(x, shl(-1, k)))
    rule("clear_low_bits_signed", shl(sshr(x, k), k), to=iand(x, shl(-1, k)))


def declare_bounds() -> None:
    for prefix in "us":
        least, most, clamp, at_most = (opcode(prefix + name) for name in ("min", "max", "clamp", "le"))
        for name, pick, other in ((prefix + "min", least, most), (prefix + "max", most, least)):
            rule(f"{name}_self", pick(x, x), to=x)
            rule(f"{name}_again", pick(pick(x, y), y), to=pick(x, y))
            rule(f"{name}_absorbs", pick(other(x, y), y), to=y)
        rule(f"{prefix}clamp_from_min", least(most(x, j), k), to=clamp(x, j, k), when=at_most(j, k))
        rule(f"{prefix}clamp_from_max", most(least(x, k), j), to=clamp(x, j, k), when=at_most(j, k))
        rule(f"{prefix}clamp_twice", clamp(clamp(x, y, z), y, z), to=clamp(x, y, z))


def declare_conversions() -> None:
    for name, mixed in (("u2u", "s2s"), ("s2s", "u2u")):
        convert = opcode(name)
        inner = convert(x)
        widens = ugt(width(inner), width(x))
        rule(f"{name}_there_and_back", convert(inner), to=x, when=widens)
        rule(f"{name}_there_and_back_mixed", opcode(mixed)(inner), to=x, when=widens)
        rule(f"{name}_after_widening", convert(inner), to=rebuilt(inner), when=widens)
        rule(f"{name}_narrows_twice", convert(inner), to=rebuilt(inner), when=ult(width(convert(inner)), width(inner)))
        to_float = opcode(name[0] + "2f")
        rule(f"{name[0]}2f_after_widening", to_float(inner), to=to_float(x), when=widens)


def declare_signedness() -> None:
    """The opcode says how bits are read, so most instructions need no cast between int and uint on either side."""
    integer = variable("x", kind="int")
    arithmetic = ["iadd", "isub", "imul", "ineg", "iand", "ior", "ixor", "inot", "shl", "ushr", "sshr"]
    comparisons = [sign + order for sign in "us" for order in ("lt", "le", "gt", "ge")]
    for name in (*arithmetic, *comparisons, "ieq", "ine", "u2f", "s2f"):
        apply = opcode(name)
        others: list[Term] = [y] * (len(OPS[name].args) - 1)
        rule(f"{name}_of_cast", apply(bitcast(integer), *others), to=apply(integer, *others))
        if name in ("isub", "shl", "ushr", "sshr", *comparisons):
            rule(f"{name}_by_cast", apply(y, bitcast(integer)), to=apply(y, integer))
        if name in arithmetic:
            rule(f"cast_of_{name}", bitcast(once(apply(x, *others))), to=rebuilt(apply(x, *others)))


def declare() -> None:
    declare_identities()
    declare_negation()
    declare_sums()
    declare_division()
    declare_bits()
    declare_shifts()
    declare_bounds()
    declare_conversions()
    declare_signedness()
