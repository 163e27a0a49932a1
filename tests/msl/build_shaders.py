#!/usr/bin/env python3
"""Builds the shaders of tests/msl/shaders, tests/cases and examples/shaders into the folder that it is given."""

import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path.append(str(TESTS / "harness"))

import spirv_tools  # noqa: E402

SOURCES = (".vert", ".frag", ".comp", ".task", ".mesh", ".spvasm")

if __name__ == "__main__":
    output = Path(sys.argv[1])
    for folder in (TESTS / "msl" / "shaders", TESTS / "cases", TESTS.parent / "examples" / "shaders"):
        (built := output / folder.parent.name).mkdir(parents=True, exist_ok=True)
        for source in (file for file in sorted(folder.iterdir()) if file.suffix in SOURCES):
            environment = "vulkan1.2" if source.suffix in (".task", ".mesh") else "vulkan1.1"
            spirv_tools.build(source, built / f"{source.name}.spv", environment)
