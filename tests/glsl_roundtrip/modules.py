"""Finds the SPIR-V modules in a folder, and reads and edits their entry points."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from pathlib import Path

import spirv_tools

SOURCES = (".vert", ".tesc", ".tese", ".geom", ".frag", ".comp", ".spvasm")
OP_ENTRY_POINT, OP_EXECUTION_MODE, OP_EXECUTION_MODE_ID = 15, 16, 331
HEADER_BYTES = 20
# glslang's file extension for each execution model.
STAGES = {
    0: "vert", 1: "tesc", 2: "tese", 3: "geom", 4: "frag", 5: "comp", 5267: "task", 5268: "mesh", 5313: "rgen",
    5314: "rint", 5315: "rahit", 5316: "rchit", 5317: "rmiss", 5318: "rcall", 5364: "task", 5365: "mesh",
}  # fmt: skip


def find(folder: Path, work: Path) -> list[Path]:
    """Its .spv files. If it has none, its GLSL and assembly files, built in `work`."""
    if modules := sorted(folder.rglob("*.spv")):
        return modules
    return [built(source, work) for source in sorted(folder.iterdir()) if source.suffix in SOURCES]


def built(source: Path, work: Path) -> Path:
    if source.suffix == ".spv":
        return source
    work.mkdir(parents=True, exist_ok=True)
    spirv_tools.build(source, module := work / f"{source.name}.spv")
    return module


def instructions(module: bytes) -> Iterator[tuple[int, bytes]]:
    """Each opcode with the bytes of its operands."""
    at = HEADER_BYTES
    while at < len(module):
        opcode, words = struct.unpack_from("<HH", module, at)
        yield opcode, module[at + 4 : at + 4 * words]
        at += 4 * max(words, 1)


class EntryPoint:
    """A module's first, which is the one that gets printed."""

    def __init__(self, module: bytes) -> None:
        self.module = module
        operands = next((operands for opcode, operands in instructions(module) if opcode == OP_ENTRY_POINT), None)
        if operands is None:
            raise spirv_tools.ToolError("no entry point")
        self.stage = STAGES.get(struct.unpack_from("<I", operands)[0], "")
        name_end = operands.index(0, 8) // 4 * 4 + 4
        self.head, self.name, self.interface = operands[:8], operands[8:name_end], operands[name_end:]

    def alone(self, name: bytes) -> bytes:
        """The module with no other entry point, and this one under a name that is already padded to words."""
        pieces, is_first = [self.module[:HEADER_BYTES]], True
        for opcode, operands in instructions(self.module):
            if opcode == OP_ENTRY_POINT:
                if not is_first:
                    continue
                operands, is_first = self.head + name + self.interface, False
            elif opcode in (OP_EXECUTION_MODE, OP_EXECUTION_MODE_ID) and operands[:4] != self.head[4:]:
                continue
            pieces += [struct.pack("<HH", opcode, 1 + len(operands) // 4), operands]
        return b"".join(pieces)
