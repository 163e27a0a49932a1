"""Quick forms of the checks that exhaustive.py makes with one compiler call for each header."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import headers


class Headers(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    @unittest.skipUnless(shutil.which("clang++"), "needs clang++")
    def test_each_header_includes_what_it_uses(self):
        """As a Clang submodule each is parsed once, yet sees only what it includes.

        The standard library's headers cannot be told apart in this way, so any of them stands for all.
        """
        (self.folder / "foreign.hpp").write_text(headers.foreign_includes())
        for name, path in headers.PATHS.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(headers.FOREIGN_INCLUDE.sub("#include <foreign.hpp>", path.read_text()))
        names = enumerate(["foreign.hpp", *headers.PATHS])
        modules = "".join(f'module m{index} {{ header "{name}" export * }}\n' for index, name in names)
        (self.folder / "kit.modulemap").write_text(f"module kit {{\n{modules}}}\n")
        as_modules = ["-fmodules", "-fno-implicit-module-maps", "-fmodule-name=kit"]
        as_modules += ["-Xclang", "-fmodules-local-submodule-visibility", "-Xclang", "-emit-module"]
        command = [
            "clang++",
            *headers.FLAGS,
            "-DSHADERKIT_PREBUILT",
            "-I.",
            *as_modules,
            "-xc++",
            "-c",
            "kit.modulemap",
        ]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        errors = "\n".join(line for line in done.stderr.splitlines() if "error:" in line)
        self.assertEqual(done.returncode, 0, errors or done.stderr)

    @unittest.skipUnless(shutil.which(headers.MINGW), "needs MinGW")
    def test_all_headers_compile_after_windows_h(self):
        # Microsoft's standard library puts up with these macros, and GCC's does not.
        source = (
            headers.foreign_includes(but="sanitizer/|range/|xxhash")
            + headers.WINDOWS_H
            + headers.includes_of(headers.PATHS)
        )
        errors = headers.errors_in(source, [*headers.mingw_command(self.folder), "-DSHADERKIT_PREBUILT"])
        self.assertFalse(errors, errors)
