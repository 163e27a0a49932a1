"""check_pipelines.py and check_variants.py pass the tool, and fail a wrong command."""

import json
import os
import shlex
import sys
from pathlib import Path

import spirv_tools
from link_fixture import LinkTest


class Scripts(LinkTest):
    def setUp(self) -> None:
        super().setUp()
        vert, frag = self.sources({
            "vert": "@0 out vec4 v; void main() { PLACE; v = a; }",
            "frag": """layout(constant_id = 0) const int N = 1; @0 in vec4 v; void main() { colour = v * N; }""",
        })  # fmt: skip
        self.stages = [vert.rename(self.folder / "one.vert.spv"), frag.rename(self.folder / "one.frag.spv")]

    def assert_outcome(self, script: str, command: str, status: int, text: str, *arguments: str | Path) -> None:
        file = Path(spirv_tools.__file__).with_name(script)
        template = f"{shlex.quote(os.environ['SHADERKIT'])} {command}"
        options = ["--harness", str(self.harness), "--seeds=2", "--cmd", template]
        done = spirv_tools.run(sys.executable, "-B", file, *options, *arguments)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        self.assertIn(text, done.stdout)

    def test_pipelines(self) -> None:
        self.assert_outcome("check_pipelines.py", "link {in} -o {out}", 0, "1 run, 1 equal", self.folder)
        self.assert_outcome("check_pipelines.py", "link {in} -o {out} --spec N=2", 1, " was ", self.folder)

    def test_variants(self) -> None:
        table = self.folder / "variants.json"
        table.write_text(json.dumps({"constants": ["N"], "permutations": {"triple": {"values": [3]}}}))
        for options, status, text in [("{specs}", 0, "1 equal"), ("--freeze", 1, " was "), ("", 1, "still has")]:
            command = "compile {in} -o {out} " + options
            self.assert_outcome("check_variants.py", command, status, text, "--variants", table, *self.stages)
