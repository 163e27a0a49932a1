"""What the harness's own tests share. As a program, it is a compiler that edits a module's disassembly."""

from __future__ import annotations

import json
import os
import shlex
import sys
import tempfile
import unittest
from pathlib import Path

import spirv_tools
from spirv_tools import Comparison

SEEDS = 7  # The harness's default for compute shaders.


def edited(text: str, edits: dict[str, str]) -> str:
    for old, new in edits.items():
        if old not in text:
            raise ValueError(f"nothing to edit: {old}")
        text = text.replace(old, new)
    return text


def fake_compiler(edits: dict[str, str]) -> str:
    return shlex.join([sys.executable, "-B", __file__, json.dumps(edits), "{in}", "{out}"])


class HarnessTest(unittest.TestCase):
    def setUp(self) -> None:
        self.harness = Path(os.environ["COMPARE_MODULES"])
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.built = 0

    def build(self, stage: str, text: str, env: str = "vulkan1.1") -> Path:
        """`stage` is a file extension. GLSL gets a #version line if it has none."""
        self.built += 1
        source, module = self.folder / f"{self.built}.{stage}", self.folder / f"{self.built}.spv"
        source.write_text(text if stage == "spvasm" or "#version" in text else f"#version 460\n{text}")
        spirv_tools.build(source, module, env)
        return module

    def compare(self, before: Path, after: Path, *options: str) -> Comparison:
        return spirv_tools.compare(self.harness, before, after, *options)

    def compare_edit(self, stage: str, text: str, edits: dict[str, str], *options: str) -> Comparison:
        return self.compare(self.build(stage, text), self.build(stage, edited(text, edits)), *options)

    def assert_verdict(self, result: Comparison, verdict: str, reason: str = "") -> None:
        self.assertEqual(result.verdict, verdict, result.reason)
        self.assertIn(reason, result.reason)

    def assert_catches(self, stage: str, text: str, mutations: list[tuple[str, str]], env: str = "vulkan1.1") -> None:
        """The shader equals itself and does real work, and every mutation of it computes something else."""
        before = self.build(stage, text, env)
        cache = f"--cache={before.with_suffix('.cache')}"
        same = self.compare(before, before, cache)
        if same.reason.startswith("device lacks"):
            self.skipTest(same.reason)
        self.assert_verdict(same, "equal")
        self.assertEqual(same.working_seeds, same.seeds)
        for old, new in mutations:
            with self.subTest(old=old, new=new):
                after = self.build(stage, edited(text, {old: new}), env)
                self.assert_verdict(self.compare(before, after, cache), "different", " was ")


def main(edits: str, source: str, output: str) -> None:
    listing = Path(output).with_suffix(".spvasm")
    listing.write_text(edited(spirv_tools.disassemble(Path(source)), json.loads(edits)))
    spirv_tools.build(listing, Path(output))


if __name__ == "__main__":
    main(*sys.argv[1:4])
