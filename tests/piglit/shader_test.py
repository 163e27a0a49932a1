"""Finds and parses piglit's .shader_test files."""

from __future__ import annotations

import hashlib
import re
import sysconfig
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PIGLIT = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH") or "", "piglit")
# File extension to section title, in pipeline order.
STAGES = {
    "vert": "vertex shader",
    "tesc": "tessellation control shader",
    "tese": "tessellation evaluation shader",
    "geom": "geometry shader",
    "frag": "fragment shader",
    "comp": "compute shader",
}
PASSTHROUGH = "vertex shader passthrough"
KNOWN_SECTIONS = {*STAGES.values(), PASSTHROUGH, "require", "vertex data", "test"}
# Over half of piglit is near-identical vertex input permutations; take one in this many.
VERTEX_INPUT_STRIDE = 50


@dataclass(frozen=True)
class ShaderTest:
    name: str
    text: str
    sections: list[tuple[str, str]]

    @staticmethod
    def parse(name: str, text: str) -> ShaderTest:
        parts = re.split(r"^\[([a-z ]+)\].*\n?", text, flags=re.M)
        return ShaderTest(name, text, list(zip(parts[1::2], parts[2::2], strict=True)))

    def bodies(self, title: str) -> list[str]:
        return [body for each, body in self.sections if each == title]

    def section(self, title: str) -> str:
        return "".join(self.bodies(title))

    def checks_results(self) -> bool:
        titles, commands = {title for title, _ in self.sections}, self.section("test")
        return (
            titles <= KNOWN_SECTIONS
            and not titles.isdisjoint(STAGES.values())
            and re.search(r"^\s*(relative )?probe ", commands, re.M) is not None
            and re.search(r"^\s*link error", commands, re.M) is None
            # These test the driver's memory use, fail untouched, and would leave their limit on a shared process.
            and re.search(r"^rlimit ", self.section("require"), re.M) is None
        )


def rank(name: str, seed: int) -> int:
    return int.from_bytes(hashlib.sha256(f"{seed}:{name}".encode()).digest()[:8], "big")


def discover(pattern: str, seed: int) -> Iterator[ShaderTest]:
    """The execution tests whose names match, shuffled by the seed: any prefix is a sample."""
    names = (str(path.relative_to(PIGLIT).with_suffix("")) for path in PIGLIT.glob("*tests/**/*.shader_test"))
    for name in sorted((name for name in names if re.search(pattern, name)), key=lambda name: rank(name, seed)):
        if "/vs_in/" in name and rank(name, -1) % VERTEX_INPUT_STRIDE:
            continue
        test = ShaderTest.parse(name, (PIGLIT / f"{name}.shader_test").read_text(errors="replace"))
        if test.checks_results():
            yield test
