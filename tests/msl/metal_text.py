"""Reads the structs and the entry point's signature out of Metal text, shaderkit's or SPIRV-Cross's."""

from __future__ import annotations

import re
from dataclasses import dataclass

ENTRY = re.compile(r"(?:\b(vertex|fragment|kernel)|\[\[(mesh|object)\]\]) ?(\w+) (\w+)\((.*?)\)\s*\{", re.DOTALL)
DECLARATION = re.compile(r"\s*(.*?)\s*\b(\w+) ?(?:\[\[(.*?)\]\])? ?((?:\[[^\[\]]*\])*)\s*", re.DOTALL)


@dataclass(frozen=True)
class Declaration:
    type: str
    name: str
    attributes: tuple[str, ...]
    dimensions: str

    @property
    def kind(self) -> str:
        """The first attribute without its argument."""
        return self.attributes[0].partition("(")[0] if self.attributes else ""

    @property
    def number(self) -> int | None:
        found = re.search(r"\((\d+)\)", self.attributes[0]) if self.attributes else None
        return int(found[1]) if found else None

    @property
    def count(self) -> int:
        """How many slots or ids it takes."""
        found = re.fullmatch(r"array<.*, ?(\d+)>", self.type) or re.fullmatch(r"\[(\d+)\]", self.dimensions)
        return int(found[1]) if found else 1


def split_outside_brackets(text: str) -> list[str]:
    parts, depth = [""], 0
    for character in text:
        depth += (character in "<[(") - (character in ">])")
        if character == "," and not depth:
            parts.append("")
        else:
            parts[-1] += character
    return [part.strip() for part in parts if part.strip()]


def declarations(texts: list[str]) -> list[Declaration]:
    found = [DECLARATION.fullmatch(text) for text in texts]
    return [Declaration(m[1], m[2], tuple(split_outside_brackets(m[3] or "")), m[4]) for m in found if m]


class MetalText:
    def __init__(self, text: str) -> None:
        self.text = text
        found = ENTRY.search(text)
        if not found:
            raise ValueError("there is no entry point")
        self.stage, self.result, self.entry = found[1] or found[2], found[3], found[4]
        self.parameters = declarations(split_outside_brackets(found[5]))
        self.body = text[found.end() :]
        self.structs = {
            name: declarations(members.split(";")[:-1])
            for name, members in re.findall(r"\bstruct (\w+)\s*\{([^{}]*)\};", text)
        }

    @property
    def inputs(self) -> list[Declaration]:
        """The parameters, with the members of a stage_in struct in its place."""
        return [
            each
            for parameter in self.parameters
            for each in (self.structs[parameter.type] if parameter.kind == "stage_in" else [parameter])
        ]

    @property
    def outputs(self) -> list[Declaration]:
        """Of a mesh function, those of its vertices and of its primitives."""
        mesh = re.search(r"\bmesh<(\w+), ?(\w+)", self.text)
        names = mesh.groups() if mesh else [self.result]
        return [member for name in names for member in self.structs.get(name, [])]
