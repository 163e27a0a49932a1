"""Lowers each case, validates the SPIR-V written for it, and checks on Vulkan that it gives the case's words.

Needs glslangValidator and spirv-val on PATH, and tests/harness and tests/cases on PYTHONPATH.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

import spirv_tools
from run_cases import fields, word

MEMORY = "lower-system-values,lower-vars-to-explicit-types,lower-explicit-io"
ORDERS = (MEMORY, f"optimize,lower-locals-to-regs,{MEMORY},optimize,from-ssa")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tool", required=True, type=Path, help="the shaderkit program")
    parser.add_argument("--runner", required=True, type=Path, help="the run_compute program")
    args = parser.parse_args()
    cases = sorted(args.folder.glob("*.comp"))
    failures = 0
    with tempfile.TemporaryDirectory() as work:
        source, output = Path(work, "in.spv"), Path(work, "out.spv")
        for case in cases:
            spirv_tools.build(case, source)
            for passes in ORDERS:
                spirv_tools.output_of(spirv_tools.run(args.tool, "compile", source, "-o", output, "--passes", passes))
                spirv_tools.check_output(source, output, ["--target-env", "vulkan1.1"])
                printed = spirv_tools.output_of(
                    spirv_tools.run(args.runner, output, stdin=" ".join(fields(case, "in")))
                )
                if [word(text) for text in printed.split()] != [word(text) for text in fields(case, "out")]:
                    print(f"failed: {case.name} after {passes}: got {printed}")
                    failures += 1
    return 1 if failures or not cases else 0


if __name__ == "__main__":
    sys.exit(main())
