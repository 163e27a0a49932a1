#!/usr/bin/env python3
"""Writes compute shaders whose invocations take different paths past memory barriers: FOLDER COUNT.

A memory barrier may stand anywhere in SPIR-V, but in WGSL it waits for the workgroup. So each of these is predicated.
"""

from __future__ import annotations

import random
import sys
from pathlib import Path

HEAD = """#version 450
layout(local_size_x = 8) in;
layout(set = 0, binding = 0, std430) buffer Data { uint given[8]; uint results[8][4]; };
void main() {
  if (gl_WorkGroupID != uvec3(0u)) return;
  uint self = gl_LocalInvocationIndex, a = given[self] + self, b = self * 3u, table[4] = uint[](1u, 2u, 3u, 4u);
"""
TAIL = "results[self][0] = a; results[self][1] = b; results[self][2] = table[a & 3u];\n}\n"


class Program:
    def __init__(self, seed: int) -> None:
        self.dice, self.loops = random.Random(seed), 0

    def number(self) -> str:
        return self.dice.choice(["a", "b", "self", "(a ^ b >> 2u)", "table[b & 3u]", f"{self.dice.randrange(9)}u"])

    def test(self) -> str:
        return f"({self.number()} + a) % {self.dice.randrange(2, 5)}u == 0u"

    def block(self, depth: int, in_loop: bool) -> str:
        return "".join(self.statement(depth, in_loop) for _ in range(self.dice.randrange(1, 4)))

    def loop(self, depth: int) -> str:
        self.loops += 1
        counter, limit = f"i{self.loops}", f"({self.number()} & 3u)"
        body = self.block(depth - 1, True)
        if self.dice.randrange(2):
            return f"for (uint {counter} = 0u; {counter} < {limit}; ++{counter}, b += a) {{\n{body}}}\n"
        return f"{{ uint {counter} = 0u; do {{\n{body}}} while (++{counter} < {limit}); }}\n"

    def switch(self, depth: int, in_loop: bool) -> str:
        labels = self.dice.sample(["case 0u:", "case 1u: case 2u:", "case 3u:", "default:"], 3)
        cases = (f"{label} {self.block(depth - 1, in_loop)}{self.dice.choice(['', 'break;'])}\n" for label in labels)
        return f"switch ({self.number()} % 5u) {{\n{''.join(cases)}}}\n"

    def statement(self, depth: int, in_loop: bool) -> str:
        kind = self.dice.randrange(10 if depth else 5)
        if kind < 2:
            target = self.dice.choice(["a", "b", "table[a & 3u]", "results[self][3]"])
            return f"{target} = {target} * 5u + {self.number()};\n"
        if kind < 4:
            return "memoryBarrierShared(); a += b;\n"
        if kind == 4:
            jump = self.dice.choice(["break", "continue", "break", "continue", "return"]) if in_loop else "return"
            return f"if ({self.test()} && {self.test()}) {{ results[self][3] += a; {jump}; }}\n"
        if kind < 7:
            test, arms = self.test(), [self.block(depth - 1, in_loop) for _ in range(2)]
            return f"if ({test}) {{\n{arms[0]}}} else {{\n{arms[1]}}}\n"
        return self.loop(depth) if kind < 9 else self.switch(depth, in_loop)


def main(folder: Path, count: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(count):
        program = Program(seed)
        (folder / f"random{seed}.comp").write_text(HEAD + program.block(3, False) + program.loop(3) + TAIL)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
