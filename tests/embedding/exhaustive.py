"""The packaging checks that take too long for every change. scripts/check-packaging runs them."""

import os
import re
import shutil
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import headers
from engine_case import CXX, ROOT, EngineCase


def first_include(path):
    found = re.search(r"^#include <(.+)>", path.read_text(), re.MULTILINE)
    return found and found[1]


class EachHeader(unittest.TestCase):
    def assert_each_compiles(self, compiler, before=""):
        # An -inl.hpp is the second half of its header. One that another includes before all else is proved with that.
        paths = {name: path for name, path in headers.PATHS.items() if not path.stem.endswith("-inl")}
        names = sorted(set(paths) - set(map(first_include, paths.values())))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            errors = pool.map(lambda name: headers.errors_in(before + headers.includes_of([name]), compiler), names)
            for name, error in zip(names, errors, strict=True):
                with self.subTest(name):
                    self.assertFalse(error, error)

    def test_alone(self):
        self.assert_each_compiles([CXX])

    def test_after_windows_h(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.assert_each_compiles(headers.mingw_command(folder), "#include <windows.h>\n")


class EveryPart(EngineCase):
    def test_vendored_with_its_own_tool_and_a_shared_c_library(self):
        self.copy_library()
        shutil.copy(ROOT / "examples/c_api/main.c", self.folder)
        with (self.folder / "CMakeLists.txt").open("a") as lists:
            lists.write("enable_language(C)\nadd_executable(c_engine main.c)\n")
            lists.write("target_link_libraries(c_engine PRIVATE shaderkit::c)\n")
        self.build(
            "-DWAY=subdirectory", "-DSHADERKIT_BUILD_TOOL=ON", "-DSHADERKIT_BUILD_C=ON", "-DBUILD_SHARED_LIBS=ON"
        )
        self.assert_engine_works()
        self.output_of(self.folder / "build/editor")
        self.assert_c_example_works("build/c_engine")
        self.assertIn(b"libshaderkit_c.so", self.output_of("ldd", "build/c_engine"))
