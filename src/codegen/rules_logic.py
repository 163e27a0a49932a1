"""Rules for comparisons, booleans and selects. All are exact: a NaN compares as it did, under every policy."""

from __future__ import annotations

from rule_model import SPIRV_1_4, j, k, m, once, opcode, opcodes, rule, splat, variable, x, y, z

lnot, land, lor, leq, lne, select = opcodes("lnot land lor leq lne select")
iadd, isub, ineg, ixor, iabs, fneg = opcodes("iadd isub ineg ixor iabs fneg")
ieq, ine, ult, uge, slt, sge = opcodes("ieq ine ult uge slt sge")
c = variable("c")

ORDERS = ("lt", "le", "gt", "ge")
MIRRORED = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le", "eq": "eq", "ne": "ne"}
OPPOSITE = {"lt": "ge", "le": "gt", "gt": "le", "ge": "lt", "eq": "ne", "ne": "eq"}
# A family of opcodes and a relation: "f" is false for a NaN and "fu" true, so each is the other's opposite.
COMPARISONS = [("i", "eq"), ("i", "ne"), *((sign, order) for sign in "us" for order in ORDERS)]
COMPARISONS += [(family, relation) for family in ("f", "fu") for relation in MIRRORED]


def declare_booleans() -> None:
    rule("lnot_twice", lnot(lnot(x)), to=x)
    for name, dual, neutral in (("land", lor, True), ("lor", land, False)):
        combine = opcode(name)
        rule(f"{name}_neutral", combine(x, neutral), to=x)
        rule(f"{name}_decided", combine(x, not neutral), to=not neutral)
        rule(f"{name}_self", combine(x, x), to=x)
        rule(f"{name}_complement", combine(x, lnot(x)), to=not neutral)
        rule(f"{name}_again", combine(combine(x, y), y), to=combine(x, y))
        rule(f"{name}_absorbs", combine(dual(x, y), y), to=y)
        rule(f"{name}_implied", combine(dual(lnot(x), y), x), to=combine(x, y))
        rule(f"{name}_de_morgan", combine(once(lnot(x)), once(lnot(y))), to=lnot(dual(x, y)))
        rule(f"lnot_{name}_negated", lnot(once(combine(lnot(x), y))), to=dual(x, lnot(y)))
    for name, opposite, same in (("leq", lne, True), ("lne", leq, False)):
        compare = opcode(name)
        rule(f"{name}_keeps", compare(x, same), to=x)
        rule(f"{name}_negates", compare(x, not same), to=lnot(x))
        rule(f"{name}_self", compare(x, x), to=same)
        rule(f"{name}_negated", compare(lnot(x), y), to=opposite(x, y))
        rule(f"lnot_{name}", lnot(once(compare(x, y))), to=opposite(x, y))
    for name in ("any", "all"):
        rule(f"{name}_of_splat", opcode(name)(splat(x)), to=x)


def declare_comparisons() -> None:
    for family, relation in COMPARISONS:
        name, is_float = family + relation, family.startswith("f")
        compare, mirrored = opcode(name), opcode(family + MIRRORED[relation])
        opposite = opcode({"f": "fu", "fu": "f"}.get(family, family) + OPPOSITE[relation])
        # Where the comparison has other uses the negation stays, since a branch or a select absorbs it for nothing.
        rule(f"lnot_{name}", lnot(once(compare(x, y))), to=opposite(x, y))
        if relation in ORDERS:
            rule(f"{name}_constant_first", compare(k, x), to=mirrored(x, k))
        reflexive = relation in ("eq", "le", "ge")
        if not is_float or reflexive == (family == "fu"):
            rule(f"{name}_self", compare(x, x), to=reflexive)
        if is_float and (family == "f") != (relation == "ne"):  # The forms that source languages have.
            rule(f"{name}_negated", compare(fneg(x), k), to=mirrored(x, fneg(k)))
        rule(f"{name}_of_choice", compare(select(c, j, k), m), to=select(c, compare(j, m), compare(k, m)))
    rule("ult_zero", ult(x, 0), to=False)
    rule("uge_zero", uge(x, 0), to=True)
    for name in ("ieq", "ine"):
        compare = opcode(name)
        rule(f"{name}_offset", compare(once(iadd(x, j)), k), to=compare(x, isub(k, j)))
        rule(f"{name}_negated", compare(ineg(x), k), to=compare(x, ineg(k)))
        rule(f"{name}_difference", compare(once(isub(x, y)), 0), to=compare(x, y))
        rule(f"{name}_differing_bits", compare(once(ixor(x, y)), 0), to=compare(x, y))


def declare_selects() -> None:
    rule("select_condition", select(c, True, False), to=c)
    rule("select_negation", select(c, False, True), to=lnot(c))
    rule("select_and", select(c, x, False), to=land(c, x))
    rule("select_or", select(c, True, x), to=lor(c, x))
    rule("short_circuit_and", select(c, x, c), to=land(c, x))
    rule("short_circuit_or", select(c, c, x), to=lor(c, x))
    rule("short_circuit_and_not", select(c, lnot(c), x), to=select(c, False, x))
    rule("short_circuit_or_not", select(c, x, lnot(c)), to=select(c, x, True))
    rule("select_negated", select(lnot(c), x, y), to=select(c, y, x))
    rule("select_nested_first", select(c, select(c, x, y), z), to=select(c, x, z))
    rule("select_nested_second", select(c, x, select(c, y, z)), to=select(c, x, z))
    rule("select_by_splat", select(splat(c), x, y), to=select(c, x, y), when=SPIRV_1_4)

    # Integers only: a float comparison says what a NaN gives, and FMin does not.
    rule("select_if_equal", select(ieq(x, y), x, y), to=y)
    rule("select_if_unequal", select(ine(x, y), x, y), to=x)
    for sign in "us":
        for order in ORDERS:
            compare, least, most = opcode(sign + order), opcode(sign + "min"), opcode(sign + "max")
            first, second = (least, most) if order.startswith("l") else (most, least)
            rule(f"select_first_if_{sign}{order}", select(compare(x, y), x, y), to=first(x, y))
            rule(f"select_second_if_{sign}{order}", select(compare(x, y), y, x), to=second(x, y))
    rule("select_negated_if_negative", select(slt(x, 0), ineg(x), x), to=iabs(x))
    rule("select_kept_unless_negative", select(sge(x, 0), x, ineg(x)), to=iabs(x))

    # Arithmetic on a choice between constants is a choice between constants.
    choice = once(select(c, j, k))
    for name in ("s2f", "u2f", "f2s", "f2u", "f2f", "u2u", "s2s", "ineg", "fneg", "lnot"):
        apply = opcode(name)
        rule(f"{name}_of_choice", apply(choice), to=select(c, apply(j), apply(k)))
    for name in ("iadd", "imul", "iand", "ior", "shl", "fadd", "fsub", "fmul"):
        apply = opcode(name)
        rule(f"{name}_of_choice", apply(choice, m), to=select(c, apply(j, m), apply(k, m)))


def declare() -> None:
    declare_booleans()
    declare_comparisons()
    declare_selects()
