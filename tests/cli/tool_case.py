"""Runs the tool in a folder of its own."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import spirv_tools

SHADER = """#version 450
layout(constant_id = 3) const int count = 4;
layout(constant_id = 7) const float gain = 1.5;
layout(binding = 0) buffer Data { float x, y, z; int n; } data;
layout(binding = 1) uniform Idle { float w; } idle;
float twice(float given) { return given + given; }
void main() {
    data.x = twice(data.x) * gain;
    data.y = data.y * 0.0;
    data.z = data.z / 3.0;
    data.n = count;
}
"""


class FolderCase(unittest.TestCase):
    """Starts with an empty folder."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def read(self, name):
        return (self.folder / name).read_bytes()

    def files(self, name="."):
        return sorted(path.name for path in (self.folder / name).iterdir())

    def tool(self, *arguments, status=0, **process_options):
        command = [os.environ["SHADERKIT"], *arguments]
        done = subprocess.run(
            command, cwd=self.folder, capture_output=True, encoding="utf-8", timeout=60, **process_options
        )
        self.assertEqual(done.returncode, status, done.stderr)
        # A sanitizer's report would otherwise pass for a failed input.
        self.assertNotRegex(done.stderr, "Sanitizer|runtime error")
        return done

    def compiled(self, *options, source="in.spv"):
        self.tool("compile", *options, source, "-o", "out.spv")
        return self.read("out.spv")

    def listing(self, *options, source="in.spv"):
        self.compiled(*options, source=source)
        spirv_tools.output_of(spirv_tools.run("spirv-val", self.folder / "out.spv"))
        return spirv_tools.disassemble(self.folder / "out.spv")

    def assert_refused(self, arguments, cause, status=1):
        before = self.files()
        self.assertIn(cause, self.tool("compile", *arguments, "-o", "refused.spv", status=status).stderr)
        self.assertEqual(self.files(), before)


class ToolCase(FolderCase):
    """Starts with SHADER as in.comp and in.spv."""

    def setUp(self):
        super().setUp()
        self.module = self.build("in.comp", SHADER)

    def build(self, name, source):
        path = self.write(name, source)
        spirv_tools.build(path, path.with_suffix(".spv"))
        return path.with_suffix(".spv").read_bytes()
