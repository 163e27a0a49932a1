"""Reports the stripped size of programs that use shaderkit, beside the peers' libraries, and users' compile times."""

import argparse
import os
import re
import resource
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]

# The program, what it does, and the limit in KB.
PROGRAMS = [
    ("optimise", "SPIR-V to SPIR-V", None),
    ("specialise", "With specialisation", 600),
    ("load", "Also with saving, loading and linking", None),
    ("named_passes", "Also with every named pass", None),
    ("all_targets", "All targets, with specialisation", 1500),
    ("c", "The C interface: all of these, reflection and the cache", None),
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


def print_row(title: str, figures: list[float], digits: int, limit: float | None = None) -> None:
    cells = [f"{each:,.{digits}f}" + (" (over)" if limit and each >= limit else "") for each in figures]
    print(f"| {title} | {' | '.join(cells)} | {f'{limit:,g}' if limit else ''} |", flush=True)


def print_head(*titles: str) -> None:
    print(f"\n| {' | '.join(titles)} |\n{'|---' * len(titles)}|")


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def type_of(build: Path) -> str:
    return str(re.findall(r"^CMAKE_BUILD_TYPE:\w+=(.*)", (build / "CMakeCache.txt").read_text(), re.MULTILINE)[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers", type=Path, help="a prefix with SPIRV-Tools' shared libraries")
    parser.add_argument("modules", type=Path, help="a folder of SPIR-V to time each build on")
    parser.add_argument("builds", type=Path, nargs="+", help="build folders in which footprint_programs is built")
    parser.add_argument("--compiler", default=os.environ.get("CXX", "c++"))
    chosen = parser.parse_args()
    folders = [build / "bench/footprint" for build in chosen.builds]

    print_head("Stripped program, KB", *map(type_of, chosen.builds), "Goal")
    for name, title, limit in PROGRAMS:
        print_row(title, [stripped_kilobytes([folder / f"footprint_{name}"]) for folder in folders], 0, limit)
    times = [float(output_of(folder / "footprint_speed", chosen.modules)) for folder in folders]
    print_row(f"Milliseconds to optimise `{chosen.modules.name}`", times, 1)

    print_head("Stripped shared libraries", "KB", "")
    tools = [chosen.peers / "lib" / name for name in ("libSPIRV-Tools-opt.so", "libSPIRV-Tools.so")]
    cross = Path(output_of(chosen.compiler, "-print-file-name=libspirv-cross-c-shared.so"))
    print_row("spirv-opt", [stripped_kilobytes(tools)], 0)
    print_row("SPIRV-Cross", [stripped_kilobytes([cross])], 0)

    print_head("A user's file, at -O2", "CPU seconds", "Goal")
    for source, prebuilt, title, seconds in USERS:
        print_row(title, [compile_seconds(chosen.compiler, source, prebuilt)], 2, seconds)


if __name__ == "__main__":
    main()
