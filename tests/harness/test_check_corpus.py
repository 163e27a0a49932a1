"""check_corpus.py counts modules rightly and fails for each kind of bad output."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

import check_corpus
import spirv_tools
from fixture import HarnessTest, fake_compiler

SHADER = "layout(location = 0) in vec4 point; void main() { gl_Position = point + point.yzwx; }"
COPY = "cp {in} {out}"


class CorpusTest(HarnessTest):
    def setUp(self) -> None:
        super().setUp()
        self.corpus = self.folder / "corpus"
        self.corpus.mkdir()

    def add(self, name: str, stage: str, text: str, env: str = "vulkan1.1") -> None:
        self.build(stage, text, env).rename(self.corpus / f"{name}.spv")

    def check(self, command: str, *options: str | Path) -> subprocess.CompletedProcess[str]:
        script = check_corpus.__file__
        return spirv_tools.run(
            sys.executable, "-B", script, self.corpus, "--harness", self.harness, "--cmd", command, *options
        )

    def assert_fails(self, done: subprocess.CompletedProcess[str], message: str) -> None:
        self.assertEqual(done.returncode, 1, done.stdout + done.stderr)
        self.assertIn(message, done.stdout + done.stderr)

    def test_counts(self) -> None:
        self.add("works", "vert", SHADER)
        self.add("idles", "vert", "void main() { gl_Position = vec4(0.0); }")
        self.add("patch", "tesc", "layout(vertices = 1) out; void main() {}")
        scalar = "#extension GL_EXT_scalar_block_layout : require\nlayout(binding = 0, scalar) buffer B { vec3 v[2]; };"
        self.add("scalar", "comp", scalar + "void main() { v[0] = v[1]; }")
        (self.corpus / "broken.spv").write_bytes(b"not a module")
        done = self.check(COPY, "--seeds=5")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertIn("5 modules, 4 valid, 4 compiled, 3 run, 3 equal, 0 failed", done.stdout)
        self.assertIn("real work: 2 modules, 10 of 15 runs", done.stdout)
        self.assertIn("not runnable: 1 other stage", done.stdout)

    def test_a_miscompile_is_kept_and_no_cache_hides_it(self) -> None:
        self.add("shader", "vert", SHADER)
        options = ("--cache", self.folder / "cache", "--keep", self.folder / "kept")
        wrong = fake_compiler({"OpFAdd": "OpFSub"})
        for _ in range(2):
            self.assertEqual(self.check(COPY, *options).returncode, 0)
            self.assert_fails(self.check(wrong, *options), "Position[0] of vertex 0 was")
        kept = sorted(path.name for path in (self.folder / "kept" / "corpus").iterdir())
        self.assertEqual(kept, ["shader.after.spv", "shader.before.spv"])
        self.assertEqual(self.check(wrong, "--no-run").returncode, 0)

    def test_bad_outputs(self) -> None:
        self.add("shader", "vert", SHADER)
        more = {"OpCapability Shader": "OpCapability Shader\nOpCapability Int64"}
        self.assert_fails(self.check(fake_compiler(more), "--no-run"), "newly needs capability 11")
        self.assert_fails(self.check(fake_compiler({"OpFAdd": "OpIAdd"}), "--no-run"), "spirv-val exited with")
        self.assert_fails(self.check("false", "--no-run"), "false exited with 1")
        self.assert_fails(self.check("true", "--no-run"), "wrote no output")

    def test_a_newer_version_fails(self) -> None:
        self.add("shader", "vert", SHADER, "spirv1.1")
        self.assert_fails(self.check(fake_compiler({}), "--no-run"), "newly needs SPIR-V 1.3")

    def test_checking_nothing_is_no_success(self) -> None:
        self.assert_fails(self.check(COPY), "no module could be checked")
        self.add("shader", "vert", SHADER)
        self.assertEqual(self.check(f"{self.folder / 'absent'} {{in}} {{out}}").returncode, 2)
