"""Builds engine/ around a copy of the library, outside the checkout, as an engine's programmer would."""

import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
LIBRARY = "third_party/shaderkit"
BARE_FLAGS = ["-std=c++20", "-fno-exceptions", "-fno-rtti", f"-I{LIBRARY}/include", f"-I{LIBRARY}/generated"]


def first_include(header):
    found = re.search(r"^#include <(.+)>", header.read_text(), re.MULTILINE)
    return found and found[1]


class Embedding(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="my engine ")))
        shutil.copytree(HERE / "engine", self.folder, dirs_exist_ok=True)
        for part in ("cmake", "generated", "include", "src"):
            shutil.copytree(ROOT / part, self.folder / LIBRARY / part)
        shutil.copy(ROOT / "CMakeLists.txt", self.folder / LIBRARY)

    def output_of(self, *command, stdin=b""):
        done = subprocess.run(command, cwd=self.folder, input=stdin, capture_output=True)
        self.assertEqual(done.returncode, 0, (done.stdout + done.stderr).decode(errors="replace")[-3000:])
        return done.stdout

    def assert_cooks(self, engine):
        self.output_of("glslangValidator", "-V", ROOT / "examples/shaders/lit.frag", "-o", "in.spv")
        module = (self.folder / "in.spv").read_bytes()
        cooked = self.output_of(engine, stdin=module)
        self.output_of("spirv-val", "-", stdin=cooked)
        self.assertLess(len(cooked), len(module) * 0.6)
        refused = subprocess.run([engine], input=module[:-4], capture_output=True)
        self.assertEqual(refused.returncode, 1)
        self.assertIn(b"truncated", refused.stderr)

    def test_vendored_build_gives_the_library_and_nothing_else(self):
        cmake, build = os.environ["CMAKE"], self.folder / "build"
        unset = ["-DCMAKE_BUILD_TYPE=", "-DCMAKE_CXX_FLAGS="]
        self.output_of(cmake, "-B", build, *unset, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-Werror=dev")
        self.assertNotIn(b"warning", self.output_of(cmake, "--build", build))
        self.assert_cooks(build / "engine")

        commands = {
            Path(each["file"]).name: shlex.split(each["command"])
            for each in json.loads((build / "compile_commands.json").read_text())
        }
        self.assertEqual(set(commands) - {path.name for path in ROOT.glob("src/*.cpp")}, {"cook.cpp", "main.cpp"})
        added = [flag for flag in commands["main.cpp"] if flag.startswith(("-W", "-f", "-O", "-D"))]
        self.assertEqual(added, ["-DSHADERKIT_PREBUILT"])
        self.assertNotIn("-Werror", commands["shaderkit.cpp"])
        self.assertEqual([path for path in build.rglob("CTestTestfile.cmake") if "add_test" in path.read_text()], [])
        self.assertNotRegex((build / "CMakeCache.txt").read_text(), "CLI11|doctest|nlohmann|Python3|FETCHCONTENT")

    def test_header_only_without_exceptions_or_rtti(self):
        strict = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]
        self.output_of(os.environ["CXX"], *BARE_FLAGS, *strict, "-O0", "main.cpp", "cook.cpp", "-o", "engine")
        self.assert_cooks(self.folder / "engine")

    def test_each_header_compiles_on_its_own(self):
        include = self.folder / LIBRARY / "include"
        # An -inl.hpp is the second half of the header that includes it.
        paths = [path for path in include.rglob("*.hpp") if not path.stem.endswith("-inl")]
        # A header that another includes before all else is proved along with that one.
        headers = {path.relative_to(include).as_posix() for path in paths} - set(map(first_include, paths))
        self.assertTrue(headers)
        # Precompiling the standard library saves most of the time, though it hides a missing standard include.
        texts = "".join(path.read_text() for path in paths)
        standard = sorted(set(re.findall(r"^#include <[a-z_]+>$", texts, re.MULTILINE)))
        (self.folder / "standard.hpp").write_text("\n".join(standard) + "\n")
        compiler = [os.environ["CXX"], *BARE_FLAGS]
        self.output_of(*compiler, "-xc++-header", "standard.hpp", "-o", "standard.hpp.gch")
        command = [*compiler, "-include", "standard.hpp", "-fsyntax-only", "-xc++", "-"]
        for header in sorted(headers):
            with self.subTest(header):
                self.output_of(*command, stdin=f"#include <{header}>\n".encode())
        with self.subTest("no two declare the same name"):
            self.output_of(*command, stdin="".join(f"#include <{header}>\n" for header in sorted(headers)).encode())
