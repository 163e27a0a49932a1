"""Turns the offsets and strides that a module states into static assertions about the structs in its Metal text."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator
from typing import Any

import modules
from metal_text import MetalText

NAME, INT, FLOAT, VECTOR, MATRIX, ARRAY, RUNTIME_ARRAY, STRUCT, POINTER = 5, 21, 22, 23, 24, 28, 29, 30, 32
CONSTANT, COMPOSITE, SPEC_CONSTANT, SPEC_COMPOSITE, VARIABLE, DECORATE, MEMBER_DECORATE = 43, 44, 50, 51, 59, 71, 72
SPEC_ID, ROW_MAJOR, ARRAY_STRIDE, MATRIX_STRIDE, BUILT_IN, BINDING, SET, OFFSET = 1, 4, 6, 7, 11, 33, 34, 35
DECORATION_GROUP, FUNCTION = 73, 54
UNIFORM, PUSH_CONSTANT, STORAGE_BUFFER, ADDRESS = 2, 9, 12, 5349
LOCAL_SIZE, LOCAL_SIZE_ID, WORKGROUP_SIZE = 17, 38, 25


class Module:
    """The globals of a SPIR-V module."""

    def __init__(self, binary: bytes) -> None:
        self.globals: dict[int, tuple[int, ...]] = {}  # The opcode, then the operands but for the result.
        self.decorations: dict[tuple[int, ...], int] = {}  # By target, member if any, and kind.
        self.modes: dict[int, tuple[int, ...]] = {}
        self.names: dict[int, str] = {}
        self.has_groups = False
        for opcode, operands in modules.instructions(binary):
            words = struct.unpack(f"<{len(operands) // 4}I", operands)
            if opcode == FUNCTION:
                break
            if opcode == NAME:
                self.names[words[0]] = operands[4:].rstrip(b"\0").decode(errors="replace")
            elif opcode in (DECORATE, MEMBER_DECORATE):
                self.decorations[words[: 2 if opcode == DECORATE else 3]] = words[-1]
            elif opcode in (modules.OP_EXECUTION_MODE, modules.OP_EXECUTION_MODE_ID):
                self.modes.setdefault(words[1], words[2:])
            elif INT <= opcode <= POINTER:
                self.globals[words[0]] = (opcode, *words[1:])
            elif opcode in (CONSTANT, COMPOSITE, SPEC_CONSTANT, SPEC_COMPOSITE, VARIABLE):
                self.globals[words[1]] = (opcode, words[0], *words[2:])
            self.has_groups |= opcode == DECORATION_GROUP

    def workgroup_size(self, specs: dict[int, int]) -> list[int] | None:
        """None if an operation computes it."""
        built_in = [
            key[0] for key, value in self.decorations.items() if key[1:] == (BUILT_IN,) and value == WORKGROUP_SIZE
        ]
        sides = self.globals[built_in[0]][2:] if built_in else self.modes.get(LOCAL_SIZE_ID)
        if sides is None:
            return list(self.modes[LOCAL_SIZE])
        if not all(side in self.globals for side in sides):
            return None
        return [specs.get(self.decorations.get((side, SPEC_ID)), self.globals[side][2]) for side in sides]

    def innermost(self, type_id: int) -> int:
        while self.globals.get(type_id, (0,))[0] in (ARRAY, RUNTIME_ARRAY):
            type_id = self.globals[type_id][1]
        return type_id

    def is_empty(self, type_id: int) -> bool:
        opcode, *members = self.globals.get(self.innermost(type_id), (0,))
        return opcode == STRUCT and all(map(self.is_empty, members))

    def blocks(self) -> Iterator[tuple[int, dict[str, int] | None]]:
        """Each buffer's struct, with its binding as `shaderkit reflect` writes one."""
        for variable, (opcode, *operands) in self.globals.items():
            if (
                opcode == VARIABLE
                and operands[1] in (UNIFORM, PUSH_CONSTANT, STORAGE_BUFFER)
                and operands[0] in self.globals
            ):
                place = {
                    "set": self.decorations.get((variable, SET), 0),
                    "binding": self.decorations.get((variable, BINDING)),
                }
                yield self.innermost(self.globals[operands[0]][2]), None if operands[1] == PUSH_CONSTANT else place


class LayoutClaims:
    """Raises ValueError where the text's structs do not even have the module's shape."""

    def __init__(self, module: Module, metal: MetalText) -> None:
        self.module, self.metal = module, metal
        self.claims: list[str] = []
        self.seen: set[tuple[int, str]] = set()

    def struct_in(self, declared: str) -> str:
        return next(
            word
            for word in reversed(re.findall(r"\w+", declared))
            if word in self.metal.structs and word not in ("sk_entry", "sk_padded")
        )

    def add_struct(self, type_id: int, name: str) -> None:
        if (type_id, name) in self.seen:
            return
        self.seen.add((type_id, name))
        marks = self.module.decorations
        stated = sorted(
            (marks[type_id, index, OFFSET], index, member)
            for index, member in enumerate(self.module.globals[type_id][1:])
            if not self.module.is_empty(member)
        )
        declared = [member for member in self.metal.structs[name] if not member.name.startswith("sk_gap_")]
        if len(declared) != len(stated):
            raise ValueError(f"{name} has {len(declared)} members for {len(stated)}")
        for (offset, index, member), own in zip(stated, declared, strict=True):
            self.claims.append(f"__builtin_offsetof(struct {name}, {own.name}) == {offset}")
            matrix = marks.get((type_id, index, MATRIX_STRIDE)), (type_id, index, ROW_MAJOR) in marks
            self.add_type(member, f"decltype({name}::{own.name})", own.type, matrix)

    def add_elements(self, cpp: str, stride: int | None, count: int | None) -> str:
        self.claims.append(f"stand_in::elements<{cpp}>::stride == {stride}")
        if count:
            self.claims.append(f"stand_in::elements<{cpp}>::count == {count}")
        return f"stand_in::elements<{cpp}>::type"

    def add_number(self, cpp: str, scalar: int, lanes: int) -> None:
        opcode, width, *_ = self.module.globals[scalar]
        lane = f"stand_in::lane_of<{cpp}>"
        self.claims.append(f"stand_in::lanes_of<{cpp}> == {lanes} && sizeof({lane}) == {width // 8}")
        self.claims.append(f"stand_in::is_real<{lane}> == {int(opcode == FLOAT)}")

    def add_type(self, type_id: int, cpp: str, declared: str, matrix: tuple[int | None, bool]) -> None:
        opcode, *operands = self.module.globals[type_id]
        if opcode == STRUCT:
            self.add_struct(type_id, self.struct_in(declared))
        elif opcode in (ARRAY, RUNTIME_ARRAY):
            length = self.module.globals.get(operands[-1], (0,))
            count = length[2] if length[0] == CONSTANT else None
            self.add_type(
                operands[0],
                self.add_elements(cpp, self.module.decorations[type_id, ARRAY_STRIDE], count),
                declared,
                matrix,
            )
        elif opcode == MATRIX:
            _, scalar, rows = self.module.globals[operands[0]]
            vectors, lanes = (rows, operands[1]) if matrix[1] else (operands[1], rows)
            self.add_number(self.add_elements(cpp, matrix[0], vectors), scalar, lanes)
        elif opcode == POINTER:
            self.claims.append(f"sizeof({cpp}) == 8")
        else:
            self.add_number(cpp, *(operands if opcode == VECTOR else (type_id, 1)))

    def is_words(self, name: str, type_id: int) -> bool:
        """A block that no struct can state is an array of words, whose indices only execution can check."""
        members = self.metal.structs[name]
        return (
            [(each.type, each.name) for each in members] == [("uint", "data")]
            and self.module.globals[type_id][0] == STRUCT
            and self.module.globals.get(self.module.innermost(self.module.globals[type_id][1]), (0,))[0] != INT
        )


def layout_assertions(binary: bytes, metal: MetalText, slots: list[Any]) -> list[str]:
    module = Module(binary)
    if module.has_groups:
        return []
    claims = LayoutClaims(module, metal)
    blocks = list(module.blocks())
    for slot in slots:
        declared = re.search(rf"\b(?:constant|device) (\w+)[&*]+>?\*? ?{slot['name']}\b", metal.text)
        if (
            slot["kind"] not in ("uniform_buffer", "storage_buffer", "push_constants")
            or not declared
            or declared[1] not in metal.structs
        ):
            continue
        candidates = list(dict.fromkeys(block for block, place in blocks if place == slot.get("source")))
        if len(candidates) > 1:  # They alias.
            candidates = [block for block in candidates if module.names.get(block) == declared[1]]
        if len(candidates) == 1 and not claims.is_words(declared[1], candidates[0]):
            claims.add_struct(candidates[0], declared[1])
    referenced = set(re.findall(r"reinterpret_cast<(?:\w+ )?device (\w+)\*>", metal.text))
    targets = {each[2] for each in module.globals.values() if each[:2] == (POINTER, ADDRESS)}
    for name in sorted(referenced & metal.structs.keys()):
        if len(named := [target for target in targets if module.names.get(target) == name]) == 1:
            claims.add_struct(named[0], name)
    return [f"static_assert({claim});\n" for claim in claims.claims]
