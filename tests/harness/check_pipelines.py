#!/usr/bin/env python3
"""Links each pipeline in some folders, validates the stages, and renders it before and after on lavapipe.

    check_pipelines.py --harness PATH/compare_modules --cmd 'shaderkit link {in} -o {out}' FOLDER...

A pipeline is the files NAME.vert.spv, NAME.frag.spv and so on. One that has only middle stages borrows the others from
the first word of its name and "_base", as the Vulkan samples do. Exit status: as check_corpus.py.
"""

from __future__ import annotations

import argparse
import random
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import spirv_tools
from check_corpus import Result, exit_status, remark, summarise
from spirv_tools import ToolError

STAGES = ["vert", "tesc", "tese", "geom", "task", "mesh", "frag"]


def find_pipelines(folder: Path) -> dict[Path, list[Path]]:
    by_stem: dict[Path, dict[str, Path]] = defaultdict(dict)
    for stage in STAGES:
        for file in folder.rglob(f"*.{stage}.spv"):
            by_stem[file.with_name(file.name.removesuffix(f".{stage}.spv"))][stage] = file
    pipelines = {}
    for stem, own in sorted(by_stem.items()):
        stages = own
        if not own.keys() & {"vert", "mesh", "frag"}:
            stages = by_stem.get(stem.with_name(stem.name.partition("_")[0] + "_base"), {}) | own
        if "frag" in stages and stages.keys() & {"vert", "mesh"}:
            pipelines[stem] = [stages[stage] for stage in STAGES if stage in stages]
    return pipelines


def check(args: argparse.Namespace, name: Path, sources: list[Path]) -> Result:
    result = Result(name)
    environments = [found for source in sources if (found := spirv_tools.find_environment(source))]
    result.valid = len(environments) == len(sources)
    if not result.valid:
        return result
    with tempfile.TemporaryDirectory() as work:
        outputs = [Path(work, source.name) for source in sources]
        try:
            done = spirv_tools.run(*spirv_tools.expand(args.cmd, {"in": sources, "out": [f"{work}/"]}))
            if done.returncode == 1 and args.allow_refusals:
                print(f"refused {name}: {done.stderr.rpartition('error: ')[2].strip()}")
                return result
            spirv_tools.output_of(done)
            for source, output, environment in zip(sources, outputs, environments, strict=True):
                spirv_tools.check_output(source, output, environment)
            result.compiled = True
            if args.harness:
                result.comparison = spirv_tools.compare_pipelines(args.harness, sources, outputs, *args.options)
                if result.comparison.verdict == "different":
                    result.failure = result.comparison.reason
        except ToolError as error:
            result.failure = str(error)
    return result


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, help="searched recursively")
    parser.add_argument("--cmd", required=True, help="the linker; {in} stands for the stages and {out} for a folder")
    parser.add_argument("--harness", type=Path, help="the compare_modules program; without it nothing is rendered")
    parser.add_argument("--allow-refusals", action="store_true", help="only list those for which it exits with 1")
    parser.add_argument("--sample", type=int, metavar="N", help="the same N pipelines of each folder every time")
    parser.add_argument("--seeds", type=int, help="passed on to the harness")
    parser.add_argument("-v", "--verbose", action="store_true", help="name those that were skipped or did no work")
    args = parser.parse_args()
    args.harness = args.harness and args.harness.resolve()
    args.options = [f"--seeds={args.seeds}"] if args.seeds else []
    everything: list[Result] = []
    for folder in args.folders:
        pipelines = list(find_pipelines(folder).items())
        if args.sample is not None and args.sample < len(pipelines):
            pipelines = sorted(random.Random(0).sample(pipelines, args.sample))
        results = []
        for name, sources in pipelines:
            results.append(check(args, name, sources))
            if line := remark(results[-1], args.verbose):
                print(line, flush=True)
        print(summarise(folder, results, bool(args.harness), "pipelines"), flush=True)
        everything += results
    return exit_status(everything, bool(args.harness))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except OSError as missing:
        print(f"check_pipelines: {missing}", file=sys.stderr)
        sys.exit(2)
