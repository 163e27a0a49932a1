"""The language of algebraic rules. docs/rules.md is the guide."""

from __future__ import annotations

import enum
from collections.abc import Callable
from dataclasses import dataclass, field, replace


class Loss(enum.Flag):
    """As float_loss in C++."""

    NONE = 0
    NAN = enum.auto()
    INF = enum.auto()
    SIGNED_ZERO = enum.auto()
    DEVICE_ROUNDING = enum.auto()
    ROUNDING = enum.auto()


NAN, INF, SIGNED_ZERO, DEVICE_ROUNDING = Loss.NAN, Loss.INF, Loss.SIGNED_ZERO, Loss.DEVICE_ROUNDING
SPECIAL_VALUES = NAN | INF | SIGNED_ZERO
EXACTNESS = SPECIAL_VALUES | DEVICE_ROUNDING | Loss.ROUNDING  # What the algebra of real numbers loses.


@dataclass(frozen=True)
class Term:
    role: str  # An enumerator of rule_role in opt/rule_model.hpp.
    name: str = ""  # The opcode, the variable, or a literal's spelling (which tells 0 from -0.0).
    args: tuple[Term, ...] = ()
    number: float = 0
    restriction: tuple[tuple[str, str | int], ...] = ()
    single_use: bool = field(default=False, compare=False)
    is_rebuilt: bool = False

    def __str__(self) -> str:
        label = self.name or self.role
        text = f"{label}({', '.join(map(str, self.args))})" if self.args else label
        return f"once({text})" if self.single_use else text


Operand = Term | float
Opcode = Callable[..., Term]


def term(operand: Operand) -> Term:
    if isinstance(operand, Term):
        return operand
    kind = {bool: "boolean", int: "int", float: "real"}[type(operand)]
    return Term("literal", str(operand), number=-1 if operand is True else operand, restriction=(("kind", kind),))


def opcode(name: str) -> Opcode:
    return lambda *args: Term("instruction", name, tuple(map(term, args)))


def opcodes(names: str) -> list[Opcode]:
    return [opcode(name) for name in names.split()]


def variable(name: str, **restriction: str | int) -> Term:
    """Matches any value, or only those of a `kind` ("int", "real", "boolean"), a `width` or a number of `lanes`."""
    return Term("variable", name, restriction=tuple(restriction.items()))


def constant(name: str) -> Term:
    """Matches a constant, whose lanes may differ."""
    return Term("constant", name)


x, y, z = map(variable, "xyz")
j, k, m, n = map(constant, "jkmn")
splat = opcode("splat")  # A vector built from one scalar.


def once(matched: Term) -> Term:
    """Only if nothing else uses the instruction, so that the rewrite removes it."""
    return replace(matched, single_use=True)


def rebuilt(matched: Term) -> Term:
    """A new instruction like a matched one, for another result type. Without this, the matched one is reused."""
    return replace(matched, is_rebuilt=True)


def width(of: Term) -> Term:
    """The number of bits in a lane of something matched, as an integer constant."""
    return Term("width", args=(of,))


def like(matched: Term, number: float) -> Term:
    """A literal of the same type as something matched, where no opcode says what its type is."""
    return replace(term(number), args=(matched,))


def lane(of: Term, index: int) -> Term:
    return Term("instruction", "extract", (of,), index)


# Conditions. Any boolean expression of constants is one too.

SPIRV_1_4 = Term("is_spirv_1_4")


def is_normal(number: Term) -> Term:
    """A float that is neither zero, denormal, infinite nor NaN."""
    return Term("is_normal", args=(number,))


def is_power_of_two(number: Term) -> Term:
    """An integer with one bit set, or a normal float of either sign."""
    return Term("is_power_of_two", args=(number,))


def is_axis(vector: Term, index: int) -> Term:
    """1.0 in that lane and 0.0 in the others."""
    return Term("is_axis", args=(vector,), number=index)


@dataclass(frozen=True)
class Rule:
    name: str
    pattern: Term
    to: Term
    when: tuple[Term, ...]
    loses: Loss
    option: str


RULES: dict[str, Rule] = {}


def rule(
    name: str, pattern: Term, to: Operand, when: Term | tuple[Term, ...] = (), loses: Loss = Loss.NONE, option: str = ""
) -> None:
    """`option` is a member of the target's options that must be true."""
    assert name not in RULES, f"two rules are named {name}"
    RULES[name] = Rule(name, pattern, term(to), when if isinstance(when, tuple) else (when,), loses, option)
