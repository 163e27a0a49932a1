"""Compiles the bundled shaders, checks every postcondition on them, then validates and runs their lowered forms."""

from __future__ import annotations

import argparse
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = (ROOT / "tests/lower/shaders", ROOT / "examples/shaders", ROOT / "tests/cases")
STAGES = (".vert", ".tesc", ".geom", ".frag", ".comp")
FULL = "lower-io-to-temporaries,lower-returns,lower-indirect-derefs,optimize,lower-to-scalar,optimize"


def compile_folder(folder: Path, output: Path, environment: str) -> Path:
    output.mkdir()
    for source in sorted(each for each in folder.iterdir() if each.suffix in STAGES):
        command = ["glslangValidator", "--quiet", "-V", "--target-env", environment, str(source)]
        subprocess.run([*command, "-o", str(output / f"{source.name}.spv")], check=True)
    return output


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checker", help="the check_lowering program")
    parser.add_argument("harness", help="the compare_modules program")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        sets = [compile_folder(folder, Path(scratch, str(i)), "vulkan1.1") for i, folder in enumerate(FOLDERS)]
        sets.append(compile_folder(FOLDERS[0], Path(scratch, "newer"), "vulkan1.2"))
        commands = [[given.checker, "corpus", scratch]]
        compare = [sys.executable, "-B", str(ROOT / "tests/harness/check_corpus.py"), "--harness", given.harness]
        compare += ["--seeds", "3", "--cache", str(Path(scratch, "cache"))]
        for passes, chosen in ((FULL, sets), ("random:1", sets[:2])):
            commands.append([*compare, "--cmd", f"{shlex.quote(given.checker)} apply {passes} {{in}} {{out}}"])
            commands[-1] += map(str, chosen)
        return max(subprocess.run(command).returncode != 0 for command in commands)


if __name__ == "__main__":
    sys.exit(main())
