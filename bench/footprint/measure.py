"""Reports the stripped size of programs that use shaderkit, beside the peers' libraries, and users' compile times."""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]

# The program, what it does, and the limit in KB.
PROGRAMS = [
    ("optimise", "SPIR-V to SPIR-V", None),
    ("specialise", "With specialising, linking, saving and loading", 600),
    ("named_passes", "The same, with every named pass", None),
    ("all_targets", "All targets, with specialising and linking", 1500),
    ("c", "The C interface: all of that, reflection and the cache", None),
]
# The source, whether it links the library, what it is, and the limit in seconds.
USERS = [
    ("optimise.cpp", True, "Calls the prebuilt `compile`", 1.5),
    ("all_targets.cpp", True, "Specialises and translates, prebuilt", None),
    ("custom_pipeline.cpp", True, "A custom pipeline, with the prebuilt optimiser", None),
    ("custom_pipeline.cpp", False, "A custom pipeline, header-only", 30.0),
]


def stripped_kilobytes(paths: list[Path]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        total = 0
        for path in paths:
            subprocess.run(["strip", path, "-o", f"{folder}/stripped"], check=True)
            total += os.path.getsize(f"{folder}/stripped")
    return total / 1000


def compile_seconds(compiler: str, source: str, prebuilt: bool) -> float:
    flags = ["-std=c++20", "-O2", "-DNDEBUG", f"-I{ROOT}/include", f"-I{ROOT}/generated"]
    flags += ["-DSHADERKIT_PREBUILT"] if prebuilt else []
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([compiler, *flags, "-c", HERE / source, "-o", os.devnull], check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def print_row(title: str, figure: float, digits: int, limit: float | None = None) -> bool:
    """Returns whether the figure is within its limit."""
    holds = limit is None or figure < limit
    verdict = "" if limit is None else f"{limit:,g}" + ("" if holds else ": missed")
    print(f"| {title} | {figure:,.{digits}f} | {verdict} |", flush=True)
    return holds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder in which footprint_programs is built")
    parser.add_argument("peers", type=Path, help="a prefix with SPIRV-Tools' shared libraries")
    parser.add_argument("--compiler", default=os.environ.get("CXX", "c++"))
    chosen = parser.parse_args()
    find_cross = [chosen.compiler, "-print-file-name=libspirv-cross-c-shared.so"]
    cross = Path(subprocess.run(find_cross, check=True, capture_output=True, text=True).stdout.strip())
    tools = [chosen.peers / "lib" / name for name in ("libSPIRV-Tools-opt.so", "libSPIRV-Tools.so")]

    print("| Program | Stripped, KB | Limit |\n|---|---|---|")
    held = [
        print_row(title, stripped_kilobytes([chosen.build / f"bench/footprint/footprint_{name}"]), 0, limit)
        for name, title, limit in PROGRAMS
    ]
    print_row("spirv-opt's two libraries", stripped_kilobytes(tools), 0)
    print_row("SPIRV-Cross's library", stripped_kilobytes([cross]), 0)

    print("\n| A user's file, at -O2 | CPU seconds | Limit |\n|---|---|---|")
    for source, prebuilt, title, seconds in USERS:
        held.append(print_row(title, compile_seconds(chosen.compiler, source, prebuilt), 2, seconds))
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
