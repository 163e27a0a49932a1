"""Rules for floats. Only those that lose EXACTNESS may change a finite result."""

from __future__ import annotations

from rule_model import (
    DEVICE_ROUNDING,
    EXACTNESS,
    INF,
    NAN,
    SIGNED_ZERO,
    SPECIAL_VALUES,
    Opcode,
    Term,
    is_axis,
    is_normal,
    is_power_of_two,
    j,
    k,
    lane,
    m,
    n,
    once,
    opcode,
    opcodes,
    rebuilt,
    rule,
    splat,
    variable,
    width,
    x,
    y,
    z,
)

fadd, fsub, fmul, fdiv, fneg, fabs, scale = opcodes("fadd fsub fmul fdiv fneg fabs scale")
fmin, fmax, fclamp, fle, fge, ugt, select = opcodes("fmin fmax fclamp fle fge ugt select")
fma, mix, fmod, fract, trunc, f2f = opcodes("fma mix fmod fract trunc f2f")
dot, length, distance, sqrt, rsqrt, power, exp2 = opcodes("dot length distance sqrt rsqrt pow exp2")


def declare_identities() -> None:
    rule("fadd_zero", fadd(x, 0.0), to=x, loses=SIGNED_ZERO)  # -0 + 0 is 0.
    rule("fadd_minus_zero", fadd(x, -0.0), to=x)
    rule("fsub_zero", fsub(x, 0.0), to=x)
    rule("fsub_minus_zero", fsub(x, -0.0), to=x, loses=SIGNED_ZERO)
    rule("fsub_from_zero", fsub(0.0, x), to=fneg(x), loses=SIGNED_ZERO)
    rule("fsub_from_minus_zero", fsub(-0.0, x), to=fneg(x))
    rule("fsub_self", fsub(x, x), to=0.0, loses=NAN | INF)
    for name in ("fmul", "scale"):
        times = opcode(name)
        rule(f"{name}_zero", times(x, 0.0), to=0.0, loses=SPECIAL_VALUES)  # inf * 0 is NaN, and -3 * 0 is -0.
        rule(f"{name}_minus_zero", times(x, -0.0), to=0.0, loses=SPECIAL_VALUES)
        rule(f"{name}_one", times(x, 1.0), to=x)
        rule(f"{name}_minus_one", times(x, -1.0), to=fneg(x))
    rule("scale_zeros", scale(0.0, x), to=0.0, loses=SPECIAL_VALUES)
    rule("scale_ones", scale(1.0, x), to=splat(x))
    rule("fdiv_of_zero", fdiv(0.0, x), to=0.0, loses=NAN | SIGNED_ZERO)
    # A device may flush a denormal reciprocal to zero.
    rule("fdiv_power_of_two", fdiv(x, k), to=fmul(x, fdiv(1.0, k)), when=(is_power_of_two(k), is_normal(fdiv(1.0, k))))


def declare_negation() -> None:
    rule("fneg_twice", fneg(fneg(x)), to=x)
    rule("fadd_negated", fadd(fneg(x), y), to=fsub(y, x))
    rule("fsub_negated", fsub(x, fneg(y)), to=fadd(x, y))
    rule("fsub_from_negated", fsub(fneg(x), k), to=fsub(fneg(k), x))
    rule("fneg_difference", fneg(once(fsub(x, y))), to=fsub(y, x), loses=SIGNED_ZERO)  # x - x is 0 both ways round.
    rule("fneg_sum", fneg(fadd(x, k)), to=fsub(fneg(k), x), loses=SIGNED_ZERO)
    for name in ("fmul", "fdiv", "scale"):
        apply = opcode(name)
        rule(f"{name}_both_negated", apply(fneg(x), fneg(y)), to=apply(x, y))
        rule(f"{name}_negated_by_constant", apply(fneg(x), k), to=apply(x, fneg(k)))
        rule(f"fneg_{name}_by_constant", fneg(once(apply(x, k))), to=apply(x, fneg(k)))
        rule(f"fneg_{name}_negated", fneg(once(apply(fneg(x), y))), to=apply(x, y))
        rule(f"fadd_{name}_negated", fadd(once(apply(once(fneg(x)), y)), z), to=fsub(z, apply(x, y)))
        if name != "fmul":
            rule(f"{name}_constant_by_negated", apply(k, fneg(x)), to=apply(fneg(k), x))
            rule(f"fneg_{name}_of_constant", fneg(once(apply(k, x))), to=apply(fneg(k), x))
    rule("dot_both_negated", dot(fneg(x), fneg(y)), to=dot(x, y))
    rule("dot_negated_by_constant", dot(fneg(x), k), to=dot(x, fneg(k)))
    rule("length_negated", length(fneg(x)), to=length(x))
    rule("fabs_twice", fabs(fabs(x)), to=fabs(x))
    rule("fabs_negated", fabs(fneg(x)), to=fabs(x))
    rule("fabs_square", fabs(fmul(x, x)), to=fmul(x, x), loses=NAN)  # The sign of a NaN.
    rule("square_of_fabs", fmul(fabs(x), fabs(x)), to=fmul(x, x), loses=NAN)


def declare_splats() -> None:
    for name in ("fadd", "fsub", "fmul", "fdiv"):
        apply = opcode(name)
        rule(f"{name}_splats", apply(once(splat(x)), once(splat(y))), to=splat(apply(x, y)))
    rule("fmul_splat", fmul(x, splat(y)), to=scale(x, y))
    rule("scale_splat", scale(once(splat(x)), y), to=splat(fmul(x, y)))


def declare_bounds() -> None:
    """Devices differ in which operand FMin and FMax give for a NaN or for two zeros, so most of these lose both."""
    choice = NAN | SIGNED_ZERO
    for name in ("fmin", "fmax", "nmin", "nmax"):
        pick = opcode(name)
        rule(f"{name}_self", pick(x, x), to=x)
        rule(f"{name}_again", pick(pick(x, y), y), to=pick(x, y), loses=choice)
        rule(f"{name}_constants", pick(pick(x, j), k), to=pick(x, pick(j, k)), loses=choice)
    for side, raised, lowered in (("x", fmax(x, j), fmin(x, k)), ("bound", fmax(j, x), fmin(k, x))):
        orders = {"fmin": fmin(raised, k), "fmin_swapped": fmin(k, raised)}
        orders |= {"fmax": fmax(lowered, j), "fmax_swapped": fmax(j, lowered)}
        for name, pattern in orders.items():
            rule(f"fclamp_from_{name}_{side}_first", pattern, to=fclamp(x, j, k), when=fle(j, k), loses=choice)
    for name in ("fclamp", "nclamp"):
        clamp = opcode(name)
        clamped = clamp(x, j, k)
        rule(f"{name}_twice", clamp(clamp(x, y, z), y, z), to=clamp(x, y, z), loses=choice)
        rule(f"{name}_wider", clamp(clamped, m, n), to=clamped, when=(fle(m, j), fle(k, n)), loses=choice)
        rule(f"fmax_below_{name}", fmax(clamped, m), to=clamped, when=fle(m, j), loses=choice)
        rule(f"fmin_above_{name}", fmin(clamped, m), to=clamped, when=fle(k, m), loses=choice)
        rule(f"fabs_{name}", fabs(clamped), to=clamped, when=fge(j, 0.0), loses=choice)
    rule("fabs_fmax", fabs(fmax(x, k)), to=fmax(x, k), when=fge(k, 0.0), loses=choice)


def declare_conversions() -> None:
    for name in ("floor", "ceil", "trunc", "round", "round_even", "fsign"):
        rule(f"{name}_twice", opcode(name)(opcode(name)(x)), to=opcode(name)(x))
    for sign in "su":
        to_float, to_integer = opcode(f"{sign}2f"), opcode(f"f2{sign}")
        rule(f"floor_{sign}2f", opcode("floor")(to_float(x)), to=to_float(x))
        rule(f"f2{sign}_trunc", to_integer(trunc(x)), to=to_integer(x))
    widens = ugt(width(f2f(x)), width(x))
    rule("f2f_there_and_back", f2f(f2f(x)), to=x, when=widens)
    rule("f2f_after_widening", f2f(f2f(x)), to=rebuilt(f2f(x)), when=widens)


def declare_functions() -> None:
    """Each gives just what the function's defining formula gives, which a device need only come near."""
    dropped_product = SPECIAL_VALUES | DEVICE_ROUNDING
    rule("mix_none", mix(x, y, 0.0), to=x, loses=dropped_product)
    rule("mix_all", mix(x, y, 1.0), to=y, loses=dropped_product)
    rule("mix_from_zero", mix(0.0, x, y), to=fmul(x, y), loses=dropped_product)
    rule("mix_by_choice", mix(x, y, select(z, 1.0, 0.0)), to=select(z, y, x), loses=dropped_product)
    rule("fma_plus_zero", fma(x, y, 0.0), to=fmul(x, y), loses=SIGNED_ZERO)
    rule("fma_times_zero", fma(x, 0.0, y), to=y, loses=SPECIAL_VALUES)
    rule("fma_zero_times", fma(0.0, x, y), to=y, loses=SPECIAL_VALUES)
    rule("fma_times_one", fma(x, 1.0, y), to=fadd(x, y))
    rule("fma_one_times", fma(1.0, x, y), to=fadd(x, y))
    rule("fmod_one", fmod(x, 1.0), to=fract(x), loses=DEVICE_ROUNDING)
    rule("pow_one", power(x, 1.0), to=x, loses=DEVICE_ROUNDING | SIGNED_ZERO)
    rule("dot_zero", dot(x, 0.0), to=0.0, loses=SPECIAL_VALUES)
    for index in range(4):
        rule(f"dot_axis_{index}", dot(x, k), to=lane(x, index), when=is_axis(k, index), loses=SPECIAL_VALUES)
    scalar = variable("x", lanes=1)
    rule("length_of_scalar", length(scalar), to=fabs(scalar), loses=DEVICE_ROUNDING | INF)
    rule("length_of_difference", length(once(fsub(x, y))), to=distance(x, y), loses=DEVICE_ROUNDING)
    rule("root_of_own_dot", sqrt(once(dot(x, x))), to=length(x), loses=DEVICE_ROUNDING)


def declare_exact_chains() -> None:
    """Multiplying by 2, 4, 8... rounds nothing, so the next factor can join it. Only an overflow can tell."""
    doubles = (is_power_of_two(j), fge(fabs(j), 1.0))
    for name in ("fmul", "scale"):
        times = opcode(name)
        joined = fmul(j, k)
        rule(
            f"{name}_after_doubling",
            times(times(x, j), k),
            to=times(x, joined),
            when=(*doubles, is_normal(joined)),
            loses=INF,
        )


def declare_real_algebra() -> None:
    def reassociate(name: str, pattern: Term, apply: Opcode, first: Term, second: Term) -> None:
        """A joined factor must neither overflow nor vanish."""
        factor = second if first == x else first
        rule(name, pattern, to=apply(first, second), when=is_normal(factor), loses=EXACTNESS)

    reassociate("fmul_constants", fmul(fmul(x, j), k), fmul, x, fmul(j, k))
    reassociate("fmul_quotient", fmul(fdiv(j, x), k), fdiv, fmul(j, k), x)
    reassociate("fmul_scaled", fmul(scale(x, j), k), fmul, x, scale(k, j))
    reassociate("fmul_scaled_constant", fmul(scale(j, x), k), scale, fmul(j, k), x)
    reassociate("scale_constants", scale(scale(x, j), k), scale, x, fmul(j, k))
    reassociate("scale_product", scale(fmul(x, j), k), fmul, x, scale(j, k))
    reassociate("scale_scaled_constant", scale(scale(j, x), k), scale, scale(j, k), x)
    reassociate("scale_constant_by_product", scale(k, fmul(x, j)), scale, scale(k, j), x)
    reassociate("fdiv_by_constant", fdiv(x, k), fmul, x, fdiv(1.0, k))
    reassociate("fdiv_by_product", fdiv(k, fmul(x, j)), fdiv, fdiv(k, j), x)
    reassociate("fdiv_by_quotient", fdiv(k, fdiv(j, x)), fmul, x, fdiv(k, j))
    for name, pattern, to in (
        ("fadd_constants", fadd(fadd(x, j), k), fadd(x, fadd(j, k))),
        ("fadd_to_difference", fadd(fsub(x, j), k), fadd(x, fsub(k, j))),
        ("fadd_to_complement", fadd(fsub(j, x), k), fsub(fadd(j, k), x)),
        ("fsub_from_sum", fsub(fadd(x, j), k), fadd(x, fsub(j, k))),
        ("fsub_constants", fsub(fsub(x, j), k), fsub(x, fadd(j, k))),
        ("fsub_from_complement", fsub(fsub(j, x), k), fsub(fsub(j, k), x)),
        ("complement_of_sum", fsub(k, fadd(x, j)), fsub(fsub(k, j), x)),
        ("complement_of_difference", fsub(k, fsub(x, j)), fsub(fadd(k, j), x)),
        ("complement_twice", fsub(k, fsub(j, x)), fadd(x, fsub(k, j))),
        ("undo_fadd", fsub(fadd(x, y), y), x),
        ("undo_fsub", fadd(fsub(x, y), y), x),
        ("undo_fmul", fdiv(fmul(x, y), y), x),
        ("undo_fdiv", fmul(fdiv(x, y), y), x),
        ("fadd_common_factor", fadd(once(fmul(x, y)), once(fmul(x, z))), fmul(x, fadd(y, z))),
        ("fsub_common_factor", fsub(once(fmul(x, y)), once(fmul(x, z))), fmul(x, fsub(y, z))),
        ("fadd_common_scale", fadd(once(scale(y, x)), once(scale(z, x))), scale(fadd(y, z), x)),
        ("fadd_common_vector", fadd(once(scale(x, y)), once(scale(x, z))), scale(x, fadd(y, z))),
        ("fmul_reciprocal", fmul(x, once(fdiv(1.0, y))), fdiv(x, y)),
        ("fdiv_by_splat", fdiv(x, once(splat(y))), scale(x, fdiv(1.0, y))),
        ("fdiv_by_root", fdiv(x, once(sqrt(y))), fmul(x, rsqrt(y))),
        ("mix_same", mix(x, x, y), x),
        ("pow_square", power(x, 2.0), fmul(x, x)),
        ("pow_half", power(x, 0.5), sqrt(x)),
        ("pow_of_two", power(2.0, x), exp2(x)),
    ):
        rule(name, pattern, to=to, loses=EXACTNESS)


def declare() -> None:
    declare_identities()
    declare_negation()
    declare_splats()
    declare_bounds()
    declare_conversions()
    declare_functions()
    declare_exact_chains()
    declare_real_algebra()
