"""What an entry of the opcode table can say. include/shaderkit/ir/op_info.hpp is the C++ side."""

from __future__ import annotations

import enum
from dataclasses import dataclass, replace


class Trait(enum.Flag):
    NONE = 0
    PURE = enum.auto()
    SPECULATES = enum.auto()
    COMMUTES = enum.auto()
    PER_LANE = enum.auto()
    APPROXIMATE = enum.auto()
    CONVERGENT = enum.auto()
    DERIVATIVE = enum.auto()
    READS = enum.auto()
    WRITES = enum.auto()
    EFFECT = enum.auto()
    CONTROL = enum.auto()
    TERMINATOR = enum.auto()
    GLOBAL = enum.auto()
    TYPE = enum.auto()
    RAW = enum.auto()


@dataclass(frozen=True)
class Shape:
    """A scalar or vector type. Lanes and width are a number, "any", or those of the "result" or "first" operand."""

    kind: str  # boolean, sint, uint (how an integer is read, not how it is declared), real
    lanes: int | str = "result"
    width: int | str = "result"
    exact: bool = False  # SPIR-V wants the very type of the result, signedness included.

    def of(self, lanes: int | str | None = None, width: int | str | None = None) -> Shape:
        return replace(self, lanes=lanes or self.lanes, width=width or self.width)


@dataclass(frozen=True)
class Op:
    name: str
    traits: Trait
    args: tuple[Shape, ...] = ()
    result: Shape | None = None  # None: the types are checked by hand, or not relied on.
    fold: str = ""
    spirv: str = ""  # "OpName", or the name of a GLSL.std.450 instruction.
    undefined: str = ""  # When `fold` does not apply.


OPS: dict[str, Op] = {}


def op(
    name: str,
    traits: Trait,
    spirv: str = "",
    args: tuple[Shape, ...] = (),
    result: Shape | None = None,
    fold: str = "",
    undefined: str = "",
) -> None:
    assert name not in OPS, name
    OPS[name] = Op(name, traits, args, result, fold, spirv, undefined)
