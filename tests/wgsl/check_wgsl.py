#!/usr/bin/env python3
"""Has Tint compile WGSL output, and Dawn run it on lavapipe. tests/text_targets/driver.py explains the arguments."""

from __future__ import annotations

import argparse
import contextlib
import json
import os
import re
import shutil
import struct
import sys
from collections.abc import Sequence
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "text_targets"))

import driver
from text_target import TESTS, BufferRun, MissingTool, Shader, Target

# isort: split
import spirv_tools
from check_corpus import digest
from dawn import SCRIPTS, Dawn, Unavailable
from spirv_tools import Comparison
from wgsl_musts import MUSTS

# What WebGPU's pipelines refuse although the text is valid.
API_LIMITS = re.compile(
    r"exceeds the (maximum|per-stage limit|limit)|exceeds? maximum|more than the maximum|greater than the maximum"
)


class Wgsl(Target):
    name = extension = "wgsl"
    musts = MUSTS
    refused_cases = {
        "spec-sized-array": "WGSL lacks arrays whose length is an override",
    }

    @staticmethod
    def add_arguments(parser: argparse.ArgumentParser) -> None:
        package = os.environ.get("WEBGPU_DIR", TESTS.parent / "build" / "webgpu")
        parser.add_argument("--webgpu", type=Path, default=package, help="where scripts/install-webgpu unpacked it")
        parser.add_argument("--harness", type=Path, help="compare_modules; without it nothing is compared")
        parser.add_argument("--seeds", default="7", help="sets of inputs for each shader")

    def __init__(self, args: argparse.Namespace, work: Path) -> None:
        super().__init__(args, work)
        if not shutil.which("node") or not (args.webgpu / "index.js").exists():
            raise MissingTool("WGSL's tests need Node and scripts/install-webgpu")
        self.validator, self.runner = Dawn(args.webgpu, "validate"), Dawn(args.webgpu, "run")

    def identity(self) -> str:
        sources = [self.args.webgpu / "package.json", *sorted(SCRIPTS.iterdir())]
        return digest(*(source.read_bytes() for source in sources), self.driver_name(), self.args.seeds)

    def driver_name(self) -> str:
        return spirv_tools.output_of(spirv_tools.run(self.args.harness, "--device")) if self.args.harness else ""

    def accept(self, shaders: Sequence[Shader]) -> list[str]:
        return [self.validator.ask(text=shader.text).get("error", "") for shader in shaders]

    def run(self, shader: Shader, folder: Path) -> dict[str, str]:
        slots = shader.reflection["target"]
        try:
            return self.runner.ask(text=shader.text, stage=shader.stage, slots=slots, folder=str(folder))
        except Unavailable as error:
            raise MissingTool(f"{error}: VK_ICD_FILENAMES must name lavapipe 26.2 or later") from None

    def execute(self, shaders: Sequence[Shader]) -> list[Comparison]:
        return [self.compare(shader) for shader in shaders] if self.args.harness else super().execute(shaders)

    def harness(self, shader: Shader, step: str, folder: Path, driver: str) -> Comparison:
        """`driver` runs the module; the empty string stands for the system's lavapipe."""
        key = digest(shader.module.read_bytes(), self.args.seeds, driver)
        cache = (self.args.cache or self.work) / "baselines" / key
        command = [f"VK_ICD_FILENAMES={driver}"] if driver else ["-u", "VK_ICD_FILENAMES"]
        command += [self.args.harness, shader.module, step, folder, "--seeds", self.args.seeds, "--cache", cache]
        return spirv_tools.compare_pipelines(Path("env"), [], [], *command)

    def compare(self, shader: Shader) -> Comparison:
        folder, driver = self.work / "job", os.environ.get("VK_ICD_FILENAMES", "")
        shutil.rmtree(folder, ignore_errors=True)
        if (exported := self.harness(shader, "--export", folder, driver)).verdict != "equal":
            return exported
        reply = self.run(shader, folder)
        cause = " ".join(reply.get("error", "").split())[:300]
        if "skipped" in reply or API_LIMITS.search(cause):
            return Comparison("not runnable", reply.get("skipped", f"over a limit of WebGPU: {cause}"))
        if cause:
            return Comparison("different", cause)
        result = self.harness(shader, "--judge", folder, driver)
        if result.verdict == "different" and driver:
            # The lavapipe that Dawn needs gets some modules wrong itself, such as arrays with a Component.
            with contextlib.suppress(spirv_tools.ToolError):
                if (second := self.harness(shader, "--judge", folder, "")).verdict == "equal":
                    print(f"equal only to what the system's lavapipe computes: {shader.module.name}")
                    return second
        return result

    def run_buffers(self, runs: Sequence[BufferRun]) -> list[list[int] | str]:
        return [self.run_buffer(run) for run in runs]

    def run_buffer(self, run: BufferRun) -> list[int] | str:
        folder, form = self.work / "buffer", f"<{len(run.words)}I"
        plan = {
            "regions": [{"size": struct.calcsize(form), "returned": True}],
            "bindings": [{"set": 0, "binding": 0, "regions": [0]}],
            "specs": run.specs,
            "runs": [{"workgroups": [1, 1, 1]}],
        }
        folder.mkdir(exist_ok=True)
        (folder / "plan.json").write_text(json.dumps(plan))
        (folder / "inputs.bin").write_bytes(struct.pack(form, *run.words))
        return self.run(run.shader, folder).get("error") or list(
            struct.unpack(form, (folder / "results.bin").read_bytes())
        )

    def may_refuse(self, cause: str) -> bool:
        return True  # SPIRV-Cross has no WGSL.


if __name__ == "__main__":
    sys.exit(driver.main(Wgsl))
