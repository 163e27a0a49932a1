#!/usr/bin/env python3
"""Translates each stage of each pipeline on its own, and checks that the stages fit together.

Every input in a compiled stage's signature must lie in the register that the stage before writes it to, as Direct3D
demands. With --harness the pipeline is also rendered on lavapipe, as glslang compiles it, and compared with the
original. A pipeline is the files NAME.vert.spv, NAME.frag.spv and so on, or their sources.
Exit status: 0, 1 for a failure or if nothing was checked, 77 for a missing tool.
"""

from __future__ import annotations

import argparse
import itertools
import re
import struct
import sys
import tempfile
from collections import Counter
from pathlib import Path

from check_hlsl import Hlsl
from compilers import signature
from for_vulkan import NotRunnable
from judge import Judge
from text_target import MissingTool, Shader

# isort: split
import modules
import spirv_tools
from check_pipelines import find_pipelines
from run_cases import EXIT_SKIPPED

# What an engine would pass to both tessellation stages, by the execution mode that one of them has.
FLAGS_OF_MODES = {
    1: "--tess-spacing=equal", 2: "--tess-spacing=fractional-even", 3: "--tess-spacing=fractional-odd",
    4: "--tess-output=cw", 5: "--tess-output=ccw", 10: "--tess-output=points",
    22: "--tess-domain=triangles", 24: "--tess-domain=quads", 25: "--tess-domain=isolines",
}  # fmt: skip
OUTPUT_VERTICES = 26
# The rasteriser supplies these.
GENERATED = re.compile("SV_(IsFrontFace|PrimitiveID|SampleIndex|Barycentrics|ShadingRate|ViewID)")


def modes_of(module: Path) -> dict[int, bytes]:
    found = modules.instructions(module.read_bytes())
    return {struct.unpack_from("<I", words, 4)[0]: words[8:] for op, words in found if op == modules.OP_EXECUTION_MODE}


def flags_for(stage: Path, stages: list[Path]) -> list[str]:
    modes = {}
    for each in stages:
        if each.name.endswith((".tesc.spv", ".tese.spv")):
            modes |= modes_of(each)
    flags = dict(FLAGS_OF_MODES[mode].split("=") for mode in sorted(modes) if mode in FLAGS_OF_MODES)
    if stage.name.endswith(".tese.spv") and OUTPUT_VERTICES in modes:
        flags["--patch-size"] = str(int.from_bytes(modes[OUTPUT_VERTICES], "little"))
    return [f"{name}={value}" for name, value in flags.items()]


def links_in_vulkan(shaders: list[Shader]) -> bool:
    """Files may share a name although other stages belong between them."""

    def locations(shader: Shader, kind: str) -> set[int]:
        return {slot["location"] for slot in shader.reflection["target"] if slot["kind"] == kind}

    return all(
        locations(reader, "input") <= locations(writer, "output") for writer, reader in itertools.pairwise(shaders)
    )


class Stages(Hlsl):
    def options_for(self, module: Path) -> list[str]:
        return []

    def mismatch(self, shaders: list[Shader]) -> str:
        compiled = [self.compilers.compile(shader.text, keep=True) for shader in shaders]
        if errors := [each.error for each in compiled if each.error]:
            return errors[0]
        for (first, writer), (_, reader) in itertools.pairwise(zip(shaders, compiled, strict=True)):
            if first.stage in ("task", "mesh"):  # These link by semantic alone.
                continue
            pairs = [("Output", "Input"), *[("Patch Constant", "Patch Constant")] * (first.stage == "tesc")]
            for written, read in pairs:
                outputs, inputs = signature(writer.listing, written), signature(reader.listing, read)
                if not inputs:
                    return f"the listing after the {first.stage} stage has no {read} signature"
                for semantic, place in inputs.items():
                    if outputs.get(semantic) != place and not GENERATED.match(semantic):
                        return f"the {first.stage} stage writes {semantic} to {outputs.get(semantic)}, not to {place}"
        return ""

    def rendered(self, shaders: list[Shader]) -> tuple[str, str]:
        try:
            after = [self.through_glslang(shader, shader.text) for shader in shaders]
        except NotRunnable as error:
            return "linked, not run", str(error)
        before = [shader.module for shader in shaders]
        result = spirv_tools.compare_pipelines(self.args.harness, before, after, "--seeds", self.args.seeds)
        return {"equal": "linked and equal", "different": "failed"}.get(
            result.verdict, "linked, not run"
        ), result.reason

    def check(self, judge: Judge, stages: list[Path]) -> tuple[str, str]:
        translated = [judge.translate([stage], flags_for(stage, stages))[0] for stage in stages]
        if refusals := [refusal for _, refusal in translated if refusal]:
            return "refused", refusals[0]
        shaders = [shader for shader, _ in translated]
        if cause := self.mismatch(shaders):
            return "failed" if links_in_vulkan(shaders) else "not a pipeline", cause
        return self.rendered(shaders) if self.args.harness else ("linked, not run", "")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--shaderkit", type=Path, required=True, help="the command-line tool")
    parser.add_argument("--options", default="", help="for `shaderkit compile`, as in --options=-O0")
    parser.add_argument("--only", default="", metavar="REGEX", help="the pipelines with a file whose name matches")
    parser.add_argument("--all-equal", action="store_true", help="fail unless every pipeline is run and equal")
    parser.add_argument("-v", "--verbose", action="store_true", help="say why a pipeline is refused or not run")
    parser.set_defaults(cache=None, keep=None)
    Hlsl.add_arguments(parser)
    return parser.parse_args()


def check_folders(args: argparse.Namespace, work: Path) -> bool:
    target = Stages(args, work)
    judge, total = Judge(target, args), Counter[str]()
    for number, folder in enumerate(args.folders):
        counts = Counter[str]()
        built = modules.find(folder, work / str(number))[0].parent
        for name, stages in find_pipelines(built).items():
            if any(re.search(args.only, stage.name) for stage in stages):
                verdict, cause = target.check(judge, stages)
                counts[verdict] += 1
                if verdict == "failed" or (cause and (args.verbose or args.all_equal)):
                    print(f"{verdict}: {name.name}: {cause}", flush=True)
        print(
            f"{folder.name}: {counts.total()} pipelines", *(f"{n} {what}" for what, n in counts.most_common()), sep="; "
        )
        total += counts
    if args.all_equal:
        return 0 < total["linked and equal"] == total.total()
    return total.total() > total["refused"] and not total["failed"]


def main() -> int:
    try:
        with tempfile.TemporaryDirectory() as work:
            return 0 if check_folders(parse_arguments(), Path(work)) else 1
    except MissingTool as error:
        print(f"skipped: {error}", file=sys.stderr)
        return EXIT_SKIPPED


if __name__ == "__main__":
    sys.exit(main())
