"""Gives a program's stages the same locations and bindings: glslang numbers each stage alone."""

from __future__ import annotations

import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

OP_NAME, OP_BOOL, OP_VECTOR, OP_MATRIX, OP_ARRAY = 5, 20, 23, 24, 28
OP_STRUCT, OP_POINTER, OP_CONSTANT, OP_VARIABLE = 30, 32, 43, 59
OP_FUNCTION, OP_DECORATE, OP_MEMBER_DECORATE = 54, 71, 72
OPAQUE_TYPES = (25, 26, 27)  # Image, sampler, sampled image.
BLOCK, BUFFER_BLOCK, PATCH, LOCATION, BINDING, DESCRIPTOR_SET = 2, 3, 15, 30, 33, 34
UNIFORM_CONSTANT, INPUT, OUTPUT = 0, 1, 3
# shader_runner feeds its rectangles to these attribute locations.
FIXED_ATTRIBUTES = {"piglit_vertex": 0, "piglit_texcoord": 1}


@dataclass
class Slot:
    """One Location or Binding literal, and the range that it claims in a number space."""

    space: str
    name: str
    size: int
    fixed: int | None
    words: list[int]
    index: int


class Module:
    """Just enough of a SPIR-V reader to renumber a stage's interface in place."""

    def __init__(self, stage: str, binary: bytes, source: str) -> None:
        self.stage, self.source = stage, source
        self.words = list(struct.unpack(f"<{len(binary) // 4}I", binary))
        self.names: dict[int, str] = {}
        self.types: dict[int, tuple[int, list[int]]] = {}
        self.constants: dict[int, int] = {}
        self.variables: list[tuple[int, int, int]] = []
        # (target, decoration) to the index of the decoration's first literal.
        self.decorations: dict[tuple[int, int], int] = {}
        at = 5
        while at < len(self.words):
            count, op = divmod(self.words[at], 1 << 16)
            args = self.words[at + 1 : at + count]
            if op == OP_FUNCTION:
                break
            if op == OP_NAME:
                self.names[args[0]] = binary[4 * at + 8 : 4 * (at + count)].split(b"\0", 1)[0].decode()
            elif OP_BOOL <= op <= OP_POINTER:  # The type declarations.
                self.types[args[0]] = (op, args[1:])
            elif op == OP_CONSTANT:
                self.constants[args[1]] = args[2]
            elif op == OP_VARIABLE:
                self.variables.append((args[1], self.types[args[0]][1][1], args[2]))
            elif op == OP_DECORATE:
                self.decorations[args[0], args[1]] = at + 3
            elif op == OP_MEMBER_DECORATE and args[2] == PATCH:
                self.decorations[args[0], PATCH] = at + 4
            at += count
        # glslang also gives some non-opaque uniforms a binding, which GLSL cannot express.
        self.dropped: set[int] = set()
        for variable, type_id, storage in self.variables:
            opaque = self.types[self.element(type_id)[0]][0] in OPAQUE_TYPES
            if storage == UNIFORM_CONSTANT and not opaque:
                for decoration in (BINDING, DESCRIPTOR_SET):
                    if index := self.decorations.pop((variable, decoration), 0):
                        self.dropped.update(range(index - 3, index + 1))

    def binary(self) -> bytes:
        words = [word for index, word in enumerate(self.words) if index not in self.dropped]
        return struct.pack(f"<{len(words)}I", *words)

    def element(self, type_id: int) -> tuple[int, int]:
        """Strip all array levels; return the element type and the element count."""
        count = 1
        while self.types[type_id][0] == OP_ARRAY:
            type_id, length = self.types[type_id][1]
            count *= self.constants[length]
        return type_id, count

    def locations(self, type_id: int, space: str) -> int:
        type_id, count = self.element(type_id)
        op, args = self.types[type_id]
        if op == OP_STRUCT:
            return count * sum(self.locations(member, space) for member in args)
        if op == OP_MATRIX and space != "uniform":
            return count * args[1] * self.locations(args[0], space)
        if op == OP_VECTOR and space.startswith("varying"):
            return count * (2 if args[1] > 2 and self.types[args[0]][1][:1] == [64] else 1)
        return count

    def slots(self, position: int) -> Iterator[Slot]:
        """List the numbers to assign, for the stage at this position in the pipeline."""
        for variable, type_id, storage in self.variables:
            element, count = self.element(type_id)
            block = next((d for d in (BLOCK, BUFFER_BLOCK) if (element, d) in self.decorations), 0)
            name = self.names.get(element if block else variable, "")
            if (variable, BINDING) in self.decorations:
                yield self.slot(variable, BINDING, f"binding {storage} {block}", name, count)
            if (variable, LOCATION) not in self.decorations:
                continue
            if storage == UNIFORM_CONSTANT:
                space = "uniform"
            elif (self.stage, storage) == ("vert", INPUT):
                space = "attribute"
            else:
                space = f"varying {position + (storage == OUTPUT)}"
                per_vertex = self.stage == "tesc" or (self.stage in ("tese", "geom") and storage == INPUT)
                per_patch = any((i, PATCH) in self.decorations for i in (variable, element))
                if per_vertex and not per_patch:
                    type_id = self.types[type_id][1][0]
            yield self.slot(variable, LOCATION, space, name, self.locations(type_id, space))

    def slot(self, variable: int, decoration: int, space: str, name: str, size: int) -> Slot:
        index = self.decorations[variable, decoration]
        keyword = "location" if decoration == LOCATION else "binding"
        explicit = re.search(rf"\b{keyword}\s*=[^;{{]*\b{re.escape(name)}\b", self.source)
        fixed = self.words[index] if explicit else FIXED_ATTRIBUTES.get(name)
        return Slot(space, name, size, fixed, self.words, index)


def renumber(modules: list[Module]) -> None:
    """Give equal names equal numbers in all stages; keep the numbers the source chose."""
    spaces: dict[str, dict[str, list[Slot]]] = defaultdict(lambda: defaultdict(list))
    for position, module in enumerate(modules):
        for slot in module.slots(position):
            spaces[slot.space][slot.name].append(slot)
    for by_name in spaces.values():
        free = max((s.fixed + s.size for group in by_name.values() for s in group if s.fixed is not None), default=0)
        for group in by_name.values():
            number = next((s.fixed for s in group if s.fixed is not None), None)
            if number is None:
                number, free = free, free + max(s.size for s in group)
            for slot in group:
                slot.words[slot.index] = number if slot.fixed is None else slot.fixed
