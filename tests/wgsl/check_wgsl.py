#!/usr/bin/env python3
"""Has Tint compile WGSL output, and Dawn run it on lavapipe. tests/text_targets/driver.py explains the arguments."""

from __future__ import annotations

import argparse
import contextlib
import json
import re
import shutil
import struct
import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "text_targets"))

import driver
from text_target import BufferRun, MissingTool, Shader, Target

# isort: split
import spirv_tools
from check_corpus import digest
from dawn import LOST, SCRIPTS, Dawn, Unavailable, default_package, new_lavapipe
from spirv_tools import Comparison
from wgsl_musts import MUSTS

# What WebGPU's pipelines refuse although the text is valid.
API_LIMITS = re.compile(r"infringes limits|(exceeds?|than) (the )?(maximum|per-stage limit|limit)")
BASELINE_SECONDS = "6"  # Some test modules never end.


class Wgsl(Target):
    name = extension = "wgsl"
    musts = MUSTS
    refused_cases = {
        "spec-sized-array": "WGSL lacks arrays whose length is an override",
    }

    @staticmethod
    def add_arguments(parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--harness", type=Path, help="compare_modules; without it nothing is compared")
        parser.add_argument("--seeds", default="7", help="sets of inputs for each shader")

    def __init__(self, args: argparse.Namespace, work: Path) -> None:
        super().__init__(args, work)
        try:
            modes = ("validate", "run", "run-clamped")
            self.validator, self.runner, self.clamped_runner = (Dawn(default_package(), mode) for mode in modes)
        except Unavailable as error:
            raise MissingTool(str(error)) from None

    def identity(self) -> str:
        sources = [default_package() / "package.json", *sorted(SCRIPTS.iterdir())]
        return digest(*(source.read_bytes() for source in sources), self.harness_identity, self.args.seeds)

    @cached_property
    def harness_identity(self) -> str:
        return digest(self.args.harness.read_bytes(), new_lavapipe()) if self.args.harness else ""

    def accept(self, shaders: Sequence[Shader]) -> list[str]:
        return [self.validator.ask(text=shader.text).get("error", "") for shader in shaders]

    def run(self, shader: Shader, folder: Path) -> dict[str, str]:
        request = {
            "text": shader.text,
            "stage": shader.stage,
            "slots": shader.reflection["target"],
            "folder": str(folder),
        }
        try:
            reply = self.runner.ask(**request)
            return self.clamped_runner.ask(**request) if reply == LOST else reply  # A seed may index far out of range.
        except Unavailable as error:
            raise MissingTool(f"{error}: it needs the lavapipe of scripts/install-lavapipe") from None

    def execute(self, shaders: Sequence[Shader]) -> list[Comparison]:
        return [self.compare(shader) for shader in shaders] if self.args.harness else super().execute(shaders)

    def harness(self, shader: Shader, step: str, folder: Path, driver: str) -> Comparison:
        """`driver` runs the module; the empty string stands for the system's lavapipe."""
        key = digest(shader.module.read_bytes(), self.args.seeds, driver, self.harness_identity)
        cache = (self.args.cache or self.work) / "baselines" / key
        command = [f"VK_ICD_FILENAMES={driver}"] if driver else ["-u", "VK_ICD_FILENAMES"]
        command += [self.args.harness, shader.module, step, folder, "--seeds", self.args.seeds, "--cache", cache]
        command += ["--timeout", BASELINE_SECONDS]
        return spirv_tools.compare_pipelines(Path("env"), [], [], *command)

    def compare(self, shader: Shader) -> Comparison:
        folder, driver = self.work / "job", new_lavapipe()
        shutil.rmtree(folder, ignore_errors=True)
        if (exported := self.harness(shader, "--export", folder, driver)).verdict != "equal":
            return exported
        reply = self.run(shader, folder)
        cause = " ".join(reply.get("error", "").split())[:300]
        if "skipped" in reply or API_LIMITS.search(cause):
            return Comparison("not runnable", reply.get("skipped", f"over a limit of WebGPU: {cause}"))
        if "incompatible with non-filtering sampler" in cause:
            return Comparison("not runnable", "WebGPU filters a depth texture only when it compares")
        if re.search(r"@id\(\d+\) ?override \w+: ?\w+;", shader.text) and "uninitialized" in cause:
            return Comparison("not runnable", "an override has no default")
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
