#!/usr/bin/env python3
"""Has Dawn make a render pipeline of each vertex and fragment shader that share a stem, compiled apart and linked."""

from __future__ import annotations

import argparse
import shlex
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "text_targets"))

import text_target  # noqa: F401

# isort: split
import modules
import spirv_tools
from dawn import Dawn, Unavailable, default_package
from run_cases import EXIT_SKIPPED


def check(dawn: Dawn, command: list[str | Path], stages: list[Path], work: Path) -> str:
    if spirv_tools.run(*command, *stages, "-o", f"{work}/").returncode == 1:
        return "refused"
    vertex, fragment = ((work / stage.with_suffix(".wgsl").name).read_text() for stage in stages)
    error = dawn.ask(vertex=vertex, fragment=fragment).get("error")
    if error:
        print(f"{command[1]} {stages[0]}: {error.splitlines()[0]}")
    return "rejected" if error else "accepted"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--shaderkit", type=Path, required=True)
    parser.add_argument("--options", default="")
    args = parser.parse_args()
    tally: Counter[str] = Counter()
    try:
        dawn = Dawn(default_package(), "validate")
    except Unavailable as error:
        print(f"skipped: {error}", file=sys.stderr)
        return EXIT_SKIPPED
    with tempfile.TemporaryDirectory() as work:
        for vertex in (file for folder in args.folders for file in modules.find(folder, Path(work, "built"))):
            fragment = vertex.with_name(vertex.name.replace(".vert.", ".frag."))
            for verb in ("compile", "link") if fragment != vertex and fragment.exists() else ():
                command = [args.shaderkit, verb, "-t", "wgsl", *shlex.split(args.options)]
                tally[f"{verb} {check(dawn, command, [vertex, fragment], Path(work))}"] += 1
    print(", ".join(f"{count} {ending}" for ending, count in sorted(tally.items())))
    return 0 if tally["link accepted"] and not tally["compile rejected"] + tally["link rejected"] else 1


if __name__ == "__main__":
    sys.exit(main())
