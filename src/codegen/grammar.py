"""Reads the digest of the SPIR-V grammar and writes it out as C++ enums and tables."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

DIGEST = Path(__file__).with_name("spirv_grammar.txt")
ADDITIONS = Path(__file__).with_name("spirv_additions.txt")
# Bit masks whose set bits bring further operands.
MASK_LETTERS = {
    "ImageOperands": "I",
    "MemoryAccess": "M",
    "LoopControl": "L",
    "TensorAddressingOperands": "A",
    "TensorOperands": "O",
}
CPP_KEYWORDS = {"private", "volatile", "restrict"}


@dataclass
class Grammar:
    opcodes: dict[str, int] = field(default_factory=dict)
    patterns: dict[str, str] = field(default_factory=dict)
    glsl: dict[str, int] = field(default_factory=dict)
    enums: dict[str, dict[str, int]] = field(default_factory=dict)
    masks: list[tuple[str, str, str]] = field(default_factory=list)


def load() -> Grammar:
    grammar = Grammar()
    for line in (DIGEST.read_text(encoding="utf-8") + ADDITIONS.read_text(encoding="utf-8")).splitlines():
        match line.split():
            case ["op", name, number, pattern]:
                grammar.opcodes[name] = int(number)
                grammar.patterns[name] = pattern.strip("-")
            case ["glsl", name, number]:
                grammar.glsl[name] = int(number)
            case ["enum", kind, name, number]:
                grammar.enums.setdefault(kind, {})[name] = int(number)
            case ["mask", letter, bit, pattern]:
                grammar.masks.append((letter, bit, pattern))
    return grammar


def snake(name: str) -> str:
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()
    if words[0].isdigit():
        return "d" + words[0]
    return words + "_" if words in CPP_KEYWORDS else words


def enums_header(grammar: Grammar) -> list[str]:
    lines = ["#include <cstdint>", "", "namespace shaderkit::spv {", "", "enum opcode : std::uint16_t {"]
    lines += [f"    {snake(name)} = {number}," for name, number in grammar.opcodes.items()]
    lines.append("};")
    for kind, entries in grammar.enums.items():
        lines += ["", f"enum class {snake(kind)} : std::uint32_t {{"]
        lines += [f"    {snake(name)} = {number}," for name, number in entries.items()]
        lines.append("};")
    return [*lines, "", "} // namespace shaderkit::spv"]


def instruction_row(name: str, pattern: str) -> str:
    has_type, has_result = "T" in pattern, "R" in pattern
    operands = pattern.replace("T", "").replace("R", "")
    required = len(re.sub(r".[?*]", "", operands))
    only_ids = set(operands) <= set("i?*")
    flags = ", ".join(str(flag).lower() for flag in (has_type, has_result, only_ids))
    return f'    {{"{name}", "{operands.replace("?", "")}", {1 + has_type + has_result + required}, {flags}}},'


def wrapped(numbers: list[int]) -> list[str]:
    return ["    " + " ".join(f"{n}," for n in numbers[at : at + 24]) for at in range(0, len(numbers), 24)]


def tables_header(grammar: Grammar) -> list[str]:
    rows = [0] * (max(grammar.opcodes.values()) + 1)
    for row, number in enumerate(grammar.opcodes.values(), start=1):
        rows[number] = row
    lines = ["#include <shaderkit/ir/spirv_shapes.hpp>", "", "namespace shaderkit::spv {", ""]
    lines += ["inline constexpr instruction_shape instruction_shapes[] = {", '    {"", "", 0, false, false, false},']
    lines += [instruction_row(name, pattern) for name, pattern in grammar.patterns.items()]
    lines += ["};", "", "inline constexpr std::uint16_t shape_of_opcode[] = {", *wrapped(rows), "};", ""]
    lines.append("inline constexpr mask_shape mask_shapes[] = {")
    lines += [f"    {{'{letter}', {bit}, \"{pattern}\"}}," for letter, bit, pattern in grammar.masks]
    lines.append("};")
    for kind, entries in grammar.enums.items():
        lines += ["", f"inline constexpr enumerant {snake(kind)}_names[] = {{"]
        lines += [f'    {{{number}, "{name}"}},' for name, number in entries.items()]
        lines.append("};")
    return [*lines, "", "} // namespace shaderkit::spv"]
