"""Random pipelines, linked and rendered. LINK_SEEDS=FIRST:END runs others than the usual few."""

from __future__ import annotations

import os
import random
from dataclasses import dataclass

from link_fixture import LinkTest

SHAPES: list[list[str]] = [[], [], ["geom"], ["tesc", "tese"], ["tesc", "tese", "geom"]]


@dataclass
class Varying:
    name: str
    prefix: str  # Of the vector type: "", "i", "u" or "d".
    lanes: int
    length: int  # 0 unless it is an array.
    qualifier: str

    def type(self, lanes: int) -> str:
        return {"": "float", "i": "int", "u": "uint", "d": "double"}[self.prefix] if lanes == 1 else self.vector(lanes)

    def vector(self, lanes: int) -> str:
        return f"{self.prefix}vec{lanes}"

    def declaration(self) -> str:
        return f"{self.type(self.lanes)} {self.name}{{}}" + (f"[{self.length}]" if self.length else "")

    def locations(self) -> int:
        return max(self.length, 1) * (2 if self.prefix == "d" and self.lanes > 2 else 1)


class Interface:
    """Up to four varyings, loose or in a block."""

    def __init__(self, dice: random.Random, tag: str, interpolated: bool) -> None:
        self.dice, self.tag, self.in_block = dice, tag, dice.random() < 0.3
        self.varyings = []
        for i in range(dice.randint(1, 4)):
            prefix = dice.choice(["", "", "", "", "i", "u", "d" if interpolated else ""])
            qualifier = "flat" if prefix else dice.choice(["", "", "", "flat", "noperspective"])
            length = 0 if prefix == "d" else dice.choice([0, 0, 0, 2])
            lanes = dice.randint(1, 4)
            self.varyings.append(Varying(f"{tag}{i}", prefix, lanes, length, qualifier if interpolated else ""))

    def declare(self, direction: str, array: str) -> str:
        if self.in_block:
            members = "".join(f"{one.qualifier} {one.declaration().format('')}; " for one in self.varyings)
            return f"@1 {direction} Block{self.tag} {{ {members} }} {self.tag}{array};\n"
        text, location = "", 1
        for one in self.varyings:
            text += f"@{location} {one.qualifier} {direction} {one.declaration().format(array)};\n"
            location += one.locations() + 1
        return text

    def name(self, one: Varying, vertex: str, element: str) -> str:
        whole = f"{self.tag}{vertex}.{one.name}" if self.in_block else one.name + vertex
        return f"{whole}[{element}]" if one.length else whole

    def lane(self, one: Varying, vertex: str, run_time_bit: str) -> str:
        index = run_time_bit if self.dice.random() < 0.15 else str(self.dice.randrange(2))
        whole = self.name(one, vertex, index)
        return f"{whole}[{self.dice.randrange(one.lanes)}]" if one.lanes > 1 else whole

    def reads(self, vertices: list[str], run_time_bit: str) -> list[str]:
        picks = [self.dice.choice(self.varyings) for _ in range(self.dice.randint(2, 8))]
        return [f"float({self.lane(one, self.dice.choice(vertices), run_time_bit)})" for one in picks]

    def writes(self, vertex: str, inputs: list[str]) -> str:
        """Sets everything, from few enough values that some repeat, then changes some lanes under a branch."""
        dice, text = self.dice, "".join(f"float t{i} = {value}; " for i, value in enumerate(inputs))
        values = [f"t{i}" for i in range(len(inputs))] * 2 + ["2.0", "3.0", "t0 * 3 + t1"]
        for one in self.varyings:
            for element in range(max(one.length, 1)):
                parts = ", ".join(f"abs({dice.choice(values)})" for _ in range(one.lanes))
                text += f"{self.name(one, vertex, str(element))} = {one.type(one.lanes)}({parts});\n"
        for one in dice.choices(self.varyings, k=dice.randint(0, 2)):
            bit = "int(t1 > 0.37)"
            read_back = f"float({self.lane(dice.choice(self.varyings), vertex, bit)})"
            value = dice.choice([*values, read_back, read_back, read_back])
            text += f"if (t0 > 0.43) {self.lane(one, vertex, bit)} = {one.type(1)}(abs({value}));\n"
        return text


def random_pipeline(dice: random.Random) -> dict[str, str]:
    middle = dice.choice(SHAPES)
    passed = Interface(dice, "v", not middle)
    inputs = ["a.x", "a.y", "a.z", "b.x", "b.y", "float(n.x)"]
    stages = {"vert": f"{passed.declare('out', '')} void main() {{ PLACE; {passed.writes('', inputs)} }}"}
    for stage in middle:
        given, passed = passed, Interface(dice, stage, stage == middle[-1])
        own = {"tesc": "[I]", "tese": "[1]", "geom": "[i]"}[stage]
        inputs = given.reads([own, own, "[0]", "[2]"], "(gl_PrimitiveIDIn & 1)" if stage == "geom" else "int(1)")
        writes = passed.writes(own if stage == "tesc" else "", inputs)
        body = {
            "tesc": f"gl_out[I].gl_Position = gl_in[I].gl_Position; LEVELS; {writes}",
            "tese": f"gl_Position = MIX(gl_in, .gl_Position); {writes}",
            "geom": f"for (int i = 0; i < 3; ++i) {{ gl_Position = gl_in[i].gl_Position; {writes} EmitVertex(); }}",
        }[stage]
        declared = given.declare("in", "[]") + passed.declare("out", "[]" if stage == "tesc" else "")
        stages[stage] = f"{declared} void main() {{ {body} }}"
    reads = passed.reads([""], "(int(gl_FragCoord.x) & 1)")
    sums = "".join(f"colour[{i % 4}] += {i + 1} * {read}; " for i, read in enumerate(reads))
    return stages | {"frag": f"{passed.declare('in', '')} void main() {{ colour = vec4(1); {sums} }}"}


class RandomPipelines(LinkTest):
    def test_each_renders_as_before(self) -> None:
        for seed in range(*map(int, os.environ.get("LINK_SEEDS", "0:8").split(":"))):
            dice = random.Random(seed)
            stages = random_pipeline(dice)
            with self.subTest(seed=seed):
                self.link(dice.choice(["-O", "-O", "-Os", "-O0"]), render=True, **stages)
