"""Shows that the gate can fail. SHADERKIT and GLSLANG_BATCH name the tools."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import gate
from runner import Runner, program_for
from store import Store

if not program_for("").exists():
    sys.exit(gate.SKIPPED)


def drawing(position: str, colour: str, command: str = "") -> str:
    return f"""[require]
GLSL >= 1.30
[vertex shader]
in vec4 piglit_vertex;
void main() {{ gl_Position = {position}; }}
[fragment shader]
void main() {{ gl_FragColor = vec4({colour}); }}
[test]
{command}
draw rect -1 -1 2 2
probe all rgba 0 1 0 1
"""


class GateTest(unittest.TestCase):
    def setUp(self) -> None:
        self.work = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_sharing_a_process_changes_no_verdict(self) -> None:
        expected = {
            drawing("piglit_vertex", "0, 1, 0, 1"): True,
            drawing("vec4(0)", "0, 1, 0, 1"): False,  # Must not see the green of the one before.
            drawing("piglit_vertex", "1, 0, 0, 1"): False,
            drawing("piglit_vertex", "0, 1, 0, 1", "uniform float missing 1"): False,  # Ends the process.
            drawing("piglit_vertex", "0, 1, 0, 1.0"): True,
            drawing("piglit_vertex", "undeclared"): False,
            drawing("piglit_vertex", "0, 1.0, 0, 1"): True,
        }
        verdicts = Runner(Store(self.work)).verdicts(expected)
        self.assertEqual([not verdicts[text] for text in expected], [*expected.values()])

    def run_gate(self, afterwards: str) -> subprocess.CompletedProcess[str]:
        """With a tool that runs a shell command on each output file."""
        tool = self.work / "tool"
        real = shlex.quote(os.environ["SHADERKIT"])
        tool.write_text(f'#!/bin/sh\n{real} "$@"\nfor last; do :; done\n{afterwards} "$last"*\n')
        tool.chmod(0o755)
        options = ["--config", "O", "--config", "es300", "--only", r"1\.10/.*/[fv]s-min-float-float$"]
        tools = [f"--shaderkit={tool}", f"--glslang={os.environ['GLSLANG_BATCH']}", f"--cache={self.work / 'cache'}"]
        return subprocess.run([sys.executable, "-B", gate.__file__, *tools, *options], capture_output=True, text=True)

    def test_a_planted_fault_fails_although_the_cache_holds_passes(self) -> None:
        for afterwards, status, summary in [
            ("true", 0, "2 tests, 2 passed, 0 failed"),
            ("sed -i s/min/max/", 1, "2 tests, 0 passed, 2 failed"),
            ("rm", 1, "2 tests, 0 passed, 2 failed"),
            ("kill -KILL $$ #", 1, "2 tests, 0 passed, 2 failed"),
        ]:
            with self.subTest(afterwards):
                done = self.run_gate(afterwards)
                self.assertEqual((done.returncode, done.stdout.count(summary)), (status, 2), done.stdout + done.stderr)
