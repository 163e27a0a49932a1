#!/usr/bin/env python3
"""Checks that specialised modules render as an uber-shader does when the driver is given the same values.

    check_variants.py --harness PATH/compare_modules --variants specialisations.json \\
        --cmd 'shaderkit compile {in} -o {out} {specs} --freeze' uber.vert.spv uber.frag.spv

The command runs for each stage of each variant. {specs} stands for a --spec ID=VALUE for each constant that the stage
declares, and {variants} for a file with the same as {NAME: {ID: VALUE}}. It writes {out}, or else one .spv file
below the folder {dir}. Several stages are rendered as a pipeline. Exit status: as check_corpus.py.
"""

from __future__ import annotations

import argparse
import json
import random
import re
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import spirv_tools
from check_corpus import Result, digest, exit_status, remark, summarise
from spirv_tools import ToolError


@dataclass
class Stage:
    source: Path
    environment: list[str]
    ids: list[int]


def spec_ids(module: Path) -> list[int]:
    return [int(number) for number in re.findall(r" SpecId (\d+)", spirv_tools.disassemble(module))]


def specialise(command: str, stage: Stage, name: str, values: list[Any], folder: Path) -> Path:
    folder.mkdir()
    specs = [word for number in stage.ids for word in ("--spec", f"{number}={json.dumps(values[number])}")]
    table = folder.with_suffix(".json")
    table.write_text(json.dumps({name: {number: values[number] for number in stage.ids}}))
    places: dict[str, list[str | Path]] = {"in": [stage.source], "out": [folder / "out.spv"], "dir": [f"{folder}/"]}
    places |= {"variants": [table], "specs": [*specs]}
    spirv_tools.output_of(spirv_tools.run(*spirv_tools.expand(command, places)))
    written = list(folder.rglob("*.spv"))
    if len(written) != 1:
        raise ToolError(f"the command wrote {len(written)} modules for {stage.source.name}")
    spirv_tools.check_output(stage.source, written[0], stage.environment)
    if spec_ids(written[0]):  # The driver would specialise them, and hide a wrong value.
        raise ToolError(f"{stage.source.name} still has specialisation constants")
    return written[0]


def check(args: argparse.Namespace, stages: list[Stage], table: dict[str, Any], name: str) -> Result:
    result = Result(Path(name), valid=True)
    values = table["permutations"][name]["values"]
    options = [f"--seeds={args.seeds}", *(f"--spec={i}={json.dumps(value)}" for i, value in enumerate(values))]
    if args.cache:
        options.append(f"--cache={args.cache / args.cache_key / name}")
    with tempfile.TemporaryDirectory() as work:
        try:
            outputs = [specialise(args.cmd, stage, name, values, Path(work, str(i))) for i, stage in enumerate(stages)]
            result.compiled = True
            result.comparison = spirv_tools.compare_pipelines(args.harness, args.stages, outputs, *options)
            if result.comparison.verdict == "different":
                result.failure = result.comparison.reason
        except ToolError as error:
            result.failure = str(error)
    return result


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("stages", nargs="+", type=Path)
    parser.add_argument("--variants", required=True, type=Path, help='{"permutations": {NAME: {"values": [by id]}}}')
    parser.add_argument("--cmd", required=True)
    parser.add_argument("--harness", required=True, type=Path, help="the compare_modules program")
    parser.add_argument("--cache", type=Path, help="a folder for the uber-shader's results")
    parser.add_argument("--sample", type=int, metavar="N", help="the same N variants every time")
    parser.add_argument("--seeds", type=int, default=7, help="passed on to the harness")
    args = parser.parse_args()
    args.harness = args.harness.resolve()
    table = json.loads(args.variants.read_text())
    device = spirv_tools.output_of(spirv_tools.run(args.harness, "--device"))
    files = [args.harness, args.variants, *args.stages]
    args.cache_key = digest(device, str(args.seeds), *(file.read_bytes() for file in files))
    stages = []
    for source in args.stages:
        environment = spirv_tools.find_environment(source)
        if environment is None:
            parser.error(f"{source} is not valid SPIR-V")
        stages.append(Stage(source, environment, spec_ids(source)))
    names = list(table["permutations"])
    if args.sample is not None and args.sample < len(names):
        names = sorted(random.Random(0).sample(names, args.sample))
    results = []
    for name in names:
        results.append(check(args, stages, table, name))
        if line := remark(results[-1], True):
            print(line, flush=True)
    print(summarise(args.variants, results, True, "variants"))
    return exit_status(results, True)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, ToolError) as error:
        print(f"check_variants: {error}", file=sys.stderr)
        sys.exit(2)
