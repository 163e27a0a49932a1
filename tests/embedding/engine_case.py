"""A copy of engine/ outside the checkout, in a folder with a space in its name, as an engine's programmer has it."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
LIBRARY = "third_party/shaderkit"
CMAKE, CXX = os.environ.get("CMAKE", "cmake"), os.environ.get("CXX", "c++")


class EngineCase(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="my engine ")))
        shutil.copytree(HERE / "engine", self.folder, dirs_exist_ok=True)
        for name in ("lit.vert", "lit.frag"):
            shutil.copy(ROOT / "examples/shaders" / name, self.folder)
            self.output_of("glslangValidator", "-V", name, "-o", f"{name}.spv")

    def copy_library(self, to=LIBRARY):
        """Without the tests, the examples or any Python."""
        for part in ("cmake", "generated", "include", "schemas", "src"):
            shutil.copytree(ROOT / part, self.folder / to / part, ignore=shutil.ignore_patterns("codegen"))
        shutil.copy(ROOT / "CMakeLists.txt", self.folder / to)
        return self.folder / to

    def output_of(self, *command, stdin=b""):
        done = subprocess.run(command, cwd=self.folder, input=stdin, capture_output=True)
        self.assertEqual(done.returncode, 0, (done.stdout + done.stderr).decode(errors="replace")[-3000:])
        return done.stdout

    def build(self, *settings, source=".", folder="build"):
        """Configures and builds without a warning, and returns what the build printed."""
        plain = ["-DCMAKE_BUILD_TYPE=", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-Werror=dev", "--no-warn-unused-cli"]
        self.output_of(CMAKE, "-S", source, "-B", folder, *plain, *settings)
        log = self.output_of(CMAKE, "--build", folder, "--parallel", "1")
        self.assertNotIn(b"warning", log)
        return log

    def assert_cooks(self, engine):
        module = (self.folder / "lit.frag.spv").read_bytes()
        cooked = self.output_of(self.folder / engine, stdin=module)
        self.output_of("spirv-val", "-", stdin=cooked)
        self.assertLess(len(cooked), len(module) * 0.6)
        refused = subprocess.run([self.folder / engine], input=module[:-4], capture_output=True)
        self.assertEqual(refused.returncode, 1)
        self.assertIn(b"truncated", refused.stderr)

    def assert_engine_works(self):
        self.assert_cooks("build/engine")
        for name in ("lit.vert", "lit.frag"):
            self.output_of("spirv-val", f"build/shaders/{name}.spv")

    def assert_c_example_works(self, program):
        self.assertIn(b"4 compiled", self.output_of(self.folder / program, "lit.vert.spv", "lit.frag.spv"))
