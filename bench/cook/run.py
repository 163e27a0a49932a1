#!/usr/bin/env python3
"""Time `shaderkit cook` beside a script over glslang, spirv-opt and SPIRV-Cross, and time an unchanged re-cook.

Needs glslang, spirv-opt, spirv-cross and npm on PATH. Times are those of whole processes, the least of several runs.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import resource
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "corpus"))

import gltf_pbr
from common import CorpusError, run, with_defines

# Besides SPIR-V: our flags, and SPIRV-Cross's. It has no WGSL.
TEXT_TARGETS = {
    "glsl": ("", "--version 450"),
    "essl": ("--glsl-version 310", "--es --version 310"),
    "hlsl": ("", "--hlsl --shader-model 51 --hlsl-enable-compat"),
    "msl": ("", "--msl --msl-version 20100"),
}
TARGETS = {"spirv": {"format": "spirv"}} | {
    name: {"format": name, "flags": flags.split()} for name, (flags, _) in TEXT_TARGETS.items()
}

# Ten values on each of four axes. Every value reaches both stages, so no two permutations share an output.
MANY_AXES: list[dict[str, object]] = [{"macro": "A"}, {"macro": "B"}, {"constant": "c"}, {"constant": "d"}]
MANY_SOURCES = {
    "terms.glsl": "layout(constant_id = 0) const int c = 0;\nlayout(constant_id = 1) const int d = 0;\n"
    "#define TERMS vec4(A, B, c, d)\n",
    "many.vert": '#version 450\n#include "terms.glsl"\nlayout(location = 0) in vec4 position;\n'
    "void main() { gl_Position = position + TERMS; }\n",
    "many.frag": '#version 450\n#include "terms.glsl"\nlayout(location = 0) out vec4 colour;\n'
    "void main() { colour = gl_FragCoord + TERMS; }\n",
}


@dataclass(frozen=True, order=True)
class Timing:
    wall: float
    cpu: float
    # Of the time that its jobs took.
    front_end_share: float


def timed(work: Callable[[], float]) -> Timing:
    def children_cpu() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    wall, cpu = time.perf_counter(), children_cpu()
    share = work()
    return Timing(time.perf_counter() - wall, children_cpu() - cpu, share)


def write_manifest(folder: Path, name: str, axes: list[object], flags: list[str]) -> None:
    program = {"stages": {"vertex": f"{name}.vert", "fragment": f"{name}.frag"}, "axes": axes, "flags": flags}
    (folder / "shaders.json").write_text(json.dumps({"targets": TARGETS, "programs": {name: program}}))


def cook(tool: Path, folder: Path, jobs: int, expected: str) -> float:
    report = run(tool, "cook", "shaders.json", "-o", "cooked", "--report", f"-j{jobs}", cwd=folder)
    if expected not in report:
        raise CorpusError(f"expected '{expected}' of the cook, which says: {report}")
    front_end, rest = map(float, re.findall(r"([\d.]+) s in", report))
    return front_end / (front_end + rest) if front_end else 0.0


def script_one(folder: Path, name: str, defines: gltf_pbr.Defines) -> tuple[float, float]:
    """Gives the time in glslang and in all. Given both stages, glslang would refuse their uniforms' shared names."""
    here = folder / "scripted" / name
    here.mkdir(parents=True)
    start = time.perf_counter()
    macros = [f"-D{macro}={value}" for macro, value in defines.items()]
    for stage in gltf_pbr.STAGES:
        run("glslang", "-V", "--target-env", gltf_pbr.TARGET_ENV, *macros, folder / f"pbr.{stage}", cwd=here)
    compiled = time.perf_counter()
    for stage in gltf_pbr.STAGES:
        run("spirv-opt", "-O", f"{stage}.spv", "-o", f"{stage}.opt.spv", cwd=here)
        run("spirv-cross", f"{stage}.opt.spv", "--reflect", "--output", f"{stage}.json", cwd=here)
        for target, (_, flags) in TEXT_TARGETS.items():
            run("spirv-cross", f"{stage}.opt.spv", *flags.split(), "--output", f"{stage}.{target}", cwd=here)
    return compiled - start, time.perf_counter() - start


def script(folder: Path, cases: dict[str, gltf_pbr.Defines], jobs: int) -> float:
    with ThreadPoolExecutor(jobs) as pool:
        times = list(pool.map(lambda name: script_one(folder, name, cases[name]), cases))
    return sum(front_end for front_end, _ in times) / sum(whole for _, whole in times)


def from_nothing(output: Path, repeats: int, work: Callable[[], float]) -> Timing:
    timings = []
    for _ in range(repeats):
        shutil.rmtree(output, ignore_errors=True)
        timings.append(timed(work))
    return min(timings)


def show(name: str, timing: Timing) -> None:
    print(f"  {name:<10} {timing.wall:7.3f} s, {timing.cpu:7.3f} s of CPU, {timing.front_end_share:4.0%} in glslang")


def measure_gltf(tool: Path, folder: Path, jobs: int, repeats: int) -> None:
    for stage, text in gltf_pbr.load_sources(folder).items():
        (folder / f"pbr.{stage}").write_text(with_defines({}, gltf_pbr.to_vulkan(text, stage)))
    cases = {p.name: gltf_pbr.defines_for(p.mesh, p.switches) | p.counts for p in gltf_pbr.permutations()}
    axis = {"name": "material", "cases": {name: {"defines": defines} for name, defines in cases.items()}}
    write_manifest(folder, "pbr", [axis], ["--target-env", gltf_pbr.TARGET_ENV])

    expected = f" {len(cases) * len(TARGETS)} cooked"
    ours = from_nothing(folder / "cooked", repeats, lambda: cook(tool, folder, jobs, expected))
    theirs = from_nothing(folder / "scripted", repeats, lambda: script(folder, cases, jobs))
    print(f"gltf_pbr from source: {len(cases)} pipelines to {', '.join(TARGETS)}, with reflection, at -j{jobs}")
    show("script", theirs)
    show("cook", ours)
    print(f"  {theirs.wall / ours.wall:.1f} times as fast, {theirs.cpu / ours.cpu:.1f} times by CPU")


def measure_recook(tool: Path, folder: Path, jobs: int, repeats: int) -> None:
    for name, text in MANY_SOURCES.items():
        (folder / name).write_text(text)
    write_manifest(folder, "many", [axis | {"values": list(range(1, 11))} for axis in MANY_AXES], [])
    total = 10_000 * len(TARGETS)
    first = timed(lambda: cook(tool, folder, jobs, f" {total} cooked"))
    again = [timed(lambda: cook(tool, folder, jobs, f" {total} up to date")) for _ in range(repeats)]
    files = sum(len(names) for _, _, names in os.walk(folder / "cooked"))
    print(f"10,000 permutations of a small pipeline to {len(TARGETS)} targets, {files:,} files, at -j{jobs}")
    show("first", first)
    show("unchanged", min(again))
    show("  slowest", max(again))


def main() -> int:
    measures = {"gltf": measure_gltf, "recook": measure_recook}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shaderkit", type=Path, help="the tool, from an optimised build")
    parser.add_argument("-j", type=int, default=os.cpu_count(), help="jobs, on both sides")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", choices=measures)
    args = parser.parse_args()
    try:
        for name in [args.only] if args.only else measures:
            with tempfile.TemporaryDirectory() as folder:
                measures[name](args.shaderkit.resolve(), Path(folder), args.j, args.repeats)
    except CorpusError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
