"""Every kind of check that the cases rely on can fail."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

import musts
import run_cases
import spirv_tools
from fixture import HarnessTest, edited, fake_compiler
from listing import Listing

CASES = Path(__file__).parent

# A case, the start of one of its must: lines, and edits to its source that break that line.
VIOLATIONS = [
    ("cbuffer-packing.frag", "uniform members", {"float gain": "layout(offset = 112) float gain"}),
    ("cbuffer-packing.frag", "push constants", {"std430": "std140"}),
    ("component-varyings.frag", "each input", {"location = 0, component = 3": "location = 1, component = 3"}),
    ("demote-keeps-helpers.frag", "a demoted invocation keeps", {") demote;": ") discard;"}),
    ("demote-keeps-helpers.frag", "a demoted invocation does", {"  if (cov": "  atomicAdd(survivors, 1u);\n  if (cov"}),
    ("derivative-in-branch.frag", "the sample", {"float slope = dFdx(coord.y);": "", "* slope": "* dFdx(coord.y)"}),
    (
        "discard-terminates.frag",
        "with OpKill",
        {"if (stride == 0u) discard;": "", "  colour =": "  discard;\n  colour ="},
    ),
    ("invariant-position.vert", "the position", {"invariant gl_Position;": ""}),
    ("invariant-position.vert", "the operations", {"(scaled + shift)": "(scaled + shift * float(SHADED))"}),
    ("mixed-precision-loop.frag", "GLSL ES", {"highp float scale": "mediump float scale"}),
    ("nonuniform-index.frag", "the sampled image", {"nonuniformEXT(which)": "which"}),
    ("unused-input-signature.frag", "against", {"location = 2": "location = 3"}),
    ("unused-input-signature.frag", "location 1", {"layout(location = 1) in vec4 unread;": ""}),
]


class MustTest(HarnessTest):
    def holds(self, line: str, case: Path, source: str) -> bool:
        def compiled(options: list[str]) -> Listing:
            text = source.replace("SHADED = true", "SHADED = false") if "SHADED=false" in options else source
            return Listing(spirv_tools.disassemble(self.build(case.suffix[1:], text)))

        return musts.holds(line, compiled)

    def test_each_line_holds_for_its_case_and_not_for_a_broken_one(self) -> None:
        covered = set()
        for name, start, edits in VIOLATIONS:
            with self.subTest(case=name, line=start):
                case = CASES / name
                (line,) = [line for line in run_cases.comments(case, "must") if line.startswith(start)]
                self.assertTrue(self.holds(line, case, case.read_text()))
                self.assertFalse(self.holds(line, case, edited(case.read_text(), edits)))
                covered |= {known for known in musts.CHECKS if line.startswith(known)}
        self.assertEqual(covered, set(musts.CHECKS))


class RunnerTest(HarnessTest):
    def run_case(self, name: str, edits: dict[str, str]) -> subprocess.CompletedProcess[str]:
        tools = ["--runner", os.environ["RUN_COMPUTE"], "--harness", os.environ["COMPARE_MODULES"]]
        return spirv_tools.run(sys.executable, run_cases.__file__, CASES / name, "--cmd", fake_compiler(edits), *tools)

    def test_a_wrong_buffer_fails(self) -> None:
        self.assertEqual(self.run_case("shifts.spvasm", {}).returncode, 0)
        done = self.run_case("shifts.spvasm", {"OpShiftRightArithmetic": "OpShiftRightLogical"})
        self.assertEqual(done.returncode, 1)
        self.assertIn("Vulkan: got", done.stdout)

    def test_a_wrong_colour_fails(self) -> None:
        done = self.run_case("unused-input-signature.frag", {"OpFMul": "OpFAdd"})
        self.assertEqual(done.returncode, 1)
        self.assertIn("harness: different", done.stdout)

    def test_a_case_that_nothing_executes_is_a_skip(self) -> None:
        self.assertEqual(self.run_case("signed-zero.spvasm", {}).returncode, run_cases.EXIT_SKIPPED)
