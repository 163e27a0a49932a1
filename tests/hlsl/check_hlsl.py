#!/usr/bin/env python3
"""Has DXC or FXC compile HLSL output, and runs it on lavapipe. tests/text_targets/driver.py explains the arguments.

The profile in a text's first line picks the compiler, so --options='--shader-model 5.1' tests with FXC. A text runs as
glslang compiles it. A self-checking case for shader model 5.0 runs as FXC compiles it instead, through vkd3d.
"""

from __future__ import annotations

import argparse
import os
import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "text_targets"))

import driver
from text_target import BufferRun, MissingTool, Shader, Target

# isort: split
import glslang_gaps
import modules
import spirv_tools
from check_corpus import digest
from compilers import Compilers, profile_of
from for_vulkan import NotRunnable, annotated, specialised
from glslang_batch import Glslang
from hlsl_musts import musts_for
from run_cases import INTERPRETER_ONLY
from spirv_tools import Comparison, ToolError

# A stage on its own needs these; a module's own execution modes come first.
TESSELLATOR = ["--tess-domain", "triangles", "--tess-spacing", "equal", "--tess-output", "cw"]
PEER_PROFILES = {"vert": "vs", "frag": "ps", "comp": "cs", "mesh": "ms", "task": "as", "geom": "gs"}
# SPIRV-Cross prints something for these that compiles, and computes something else.
PEER_MISTRANSLATES = re.compile("depth comparisons with a bias|PostDepthCoverage|point sprites|lacks 16-bit types")
# vkd3d 1.2 has no doubles, and miscounts the bytes of a buffer.
BEYOND_VKD3D = re.compile("double|GetDimensions")


class Hlsl(Target):
    name = extension = "hlsl"

    @staticmethod
    def add_arguments(parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--glslang", type=Path, help="glslang_batch; without it nothing is run")
        parser.add_argument("--harness", type=Path, help="compare_modules, for modules that are compared")
        parser.add_argument("--runner", type=Path, help="run_compute, for cases that state their buffer")
        parser.add_argument("--interpreter", type=Path, help="run_interpreted, for those that lavapipe gets wrong")
        parser.add_argument("--seeds", default="5", help="sets of inputs for each shader")

    def __init__(self, args: argparse.Namespace, work: Path) -> None:
        super().__init__(args, work)
        self.compilers = Compilers(work)
        self.glslang = Glslang(args.glslang.resolve()) if args.glslang else None
        self.device = os.environ.get("VK_ICD_FILENAMES", "")
        self.musts = musts_for(self.compilers)
        self.is_for_fxc = bool(re.search(r"--shader-model[ =]5", args.options))
        if self.is_for_fxc:
            self.refused_cases = {
                "subgroup-merged": "lacks wave operations",
                "nonuniform-index": "shader model 5.0 lacks",
                "waves": "lacks wave operations",
                "odd-layouts": "arrays of constant buffers",
            }
        if args.runner and self.is_for_fxc and not shutil.which("vkd3d-compiler"):
            raise MissingTool("running FXC's code needs vkd3d-compiler")

    def identity(self) -> str:
        return digest(self.compilers.identity, self.args.seeds, self.device)

    def options_for(self, module: Path) -> list[str]:
        return TESSELLATOR

    def accept(self, shaders: Sequence[Shader]) -> list[str]:
        return [self.compilers.compile(shader.text).error for shader in shaders]

    def through_glslang(self, shader: Shader, text: str) -> Path:
        if not self.glslang:
            raise NotRunnable("no --glslang")
        source = self.work / f"hlsl.{shader.stage}"
        source.write_text(glslang_gaps.patched(annotated(text, shader.stage, shader.reflection["target"])))
        if cause := self.glslang.compile("hlsl1.3" if "discard" in text else "hlsl1.1", [source]):
            raise NotRunnable(f"beyond glslang's HLSL: {cause}")
        module = self.work / f"{shader.stage}.spv"
        glslang_gaps.finish(module, text)
        module.write_bytes(modules.EntryPoint(module.read_bytes()).alone(shader.entry.name))
        return module

    def through_fxc(self, text: str) -> Path:
        compiled = self.compilers.compile(text, keep=True)
        if compiled.error:
            raise ToolError(compiled.error)
        code, module = self.work / "code.dxbc", self.work / "vkd3d.spv"
        code.write_bytes(compiled.code)
        spirv_tools.output_of(spirv_tools.run("vkd3d-compiler", "--buffer-uav=storage-buffer", "-o", module, code))
        return module

    def compare(self, shader: Shader) -> Comparison:
        if shader.stage not in ("vert", "frag", "comp"):
            return Comparison("not runnable", "the harness does not run this stage alone")
        try:
            after, before = self.through_glslang(shader, shader.text), self.work / "before.spv"
        except NotRunnable as error:
            return Comparison("not runnable", str(error))
        before.write_bytes(shader.entry.alone(shader.entry.name))
        cache = (self.args.cache or self.work) / "baselines" / digest(before.read_bytes(), self.identity())
        try:
            return spirv_tools.compare(self.args.harness, before, after, "--seeds", self.args.seeds, "--cache", cache)
        except ToolError as error:
            return Comparison("different", str(error))

    def execute(self, shaders: Sequence[Shader]) -> list[Comparison]:
        return [self.compare(shader) for shader in shaders] if self.args.harness else super().execute(shaders)

    def run_buffer(self, run: BufferRun) -> list[int] | str:
        text = specialised(run.shader.text, run.specs)
        uses_fxc = profile_of(text)[0] == "cs_5_0" and not BEYOND_VKD3D.search(text)
        # vkd3d does not pass `precise` on, so lavapipe would simplify what FXC has kept.
        stem = run.shader.module.name.partition(".")[0]
        is_exact = stem in INTERPRETER_ONLY or (uses_fxc and stem == "precise-arithmetic")
        runner = self.args.interpreter if is_exact else self.args.runner
        if not runner or not self.glslang:
            return "skipped: it needs --glslang, and --runner or --interpreter"
        try:
            module = self.through_fxc(text) if uses_fxc else self.through_glslang(run.shader, text)
            done = spirv_tools.run(runner, module, stdin=" ".join(map(str, run.words)))
            words = spirv_tools.output_of(done).split()
            return f"got {' '.join(words)}" if "undefined" in words else [int(word, 16) for word in words]
        except (NotRunnable, ToolError) as error:
            return str(error)

    def run_buffers(self, runs: Sequence[BufferRun]) -> list[list[int] | str]:
        return [self.run_buffer(run) for run in runs]

    def peer_model(self) -> str:
        chosen = re.search(r"--shader-model[ =](\d)\.(\d)", self.args.options)
        return f"{chosen[1]}_{chosen[2]}" if chosen else "6_6"

    def peer_options(self, shader: Shader) -> list[str] | None:
        options = ["--hlsl", "--shader-model", self.peer_model().replace("_", "")]
        if shader.stage not in PEER_PROFILES:
            return None
        return options if self.is_for_fxc else [*options, "--hlsl-enable-16bit-types"]

    def accept_peer(self, shaders: Sequence[Shader]) -> list[str]:
        options = [] if self.is_for_fxc else ["-HV", "2018", "-enable-16bit-types"]
        return [
            self.compilers.compile(shader.text, [f"{PEER_PROFILES[shader.stage]}_{self.peer_model()}", *options]).error
            for shader in shaders
        ]

    def may_refuse(self, cause: str) -> bool:
        return bool(PEER_MISTRANSLATES.search(cause))


if __name__ == "__main__":
    sys.exit(driver.main(Hlsl))
