#!/usr/bin/env python3
"""Checks the MSL back end with clang and a stand-in for Metal's library, or with Apple's compiler. See docs/msl.md."""

from __future__ import annotations

import argparse
import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "text_targets"))

import driver
from text_target import BufferRun, MissingTool, Shader, Target

# isort: split
import metal_rules
import signatures
import spirv_tools
from check_corpus import digest
from layouts import Module, layout_assertions
from metal_musts import MUSTS
from metal_text import MetalText
from spirv_tools import Comparison, ToolError
from stand_in import StandIn, as_cpp, launcher

HERE = Path(__file__).resolve().parent
BUFFERS = ("uniform_buffer", "storage_buffer", "push_constants")
# SPIRV-Cross prints text for these, which Metal rejects or which does something else.
BEYOND_METAL = re.compile(
    "tessellation|geometry shaders|ray tracing pipelines|64-bit floats|transform feedback|the built-in|"
    "initial values of uniforms|1D and 3D depth|atomics on|Metal lacks more than|multisampled|"
    "in vertex functions|derivatives outside|rectangle|gathers|towards zero|denormals|Metal lacks (vertex|colour)|"
    "AMD|for each vertex|bfloat16|arrays of arrays of resources|samplers in structs|is in a struct"
)


def apple_rejection(shader: Shader, work: Path) -> str:
    """Compiles for the version and the platform that the text's first line states."""
    version, platform = re.match(r"// MSL (\d\.\d) or later, for (\w+)", shader.text).groups()
    standard = f"metal{version}" if version >= "3" else f"{platform.lower()}-metal{version}"
    (source := work / "shader.metal").write_text(shader.text)
    sdk = "iphoneos" if platform == "iOS" else "macosx"
    done = spirv_tools.run("xcrun", "--sdk", sdk, "metal", f"-std={standard}", "-c", source, "-o", work / "shader.air")
    errors = re.findall(r"error: (.*)", done.stderr)
    return (errors[0] if errors else f"metal exited with {done.returncode}") if done.returncode else ""


class Metal(Target):
    name, extension = "msl", "metal"
    musts = MUSTS

    @staticmethod
    def add_arguments(parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--clang", default="clang++-19", help="version 16 or later")
        parser.add_argument("--runner", type=Path, help="the run_metal program; without it nothing is run")
        parser.add_argument("--seeds", type=int, default=3, help="sets of inputs for each kernel")
        parser.add_argument("--apple", action="store_true", help="have `xcrun metal` judge the text instead")
        parser.add_argument("--signatures", action="store_true", help="compare each interface with SPIRV-Cross's")

    def __init__(self, args: argparse.Namespace, work: Path) -> None:
        super().__init__(args, work)
        if not args.apple:
            self.stand_in = StandIn(args.clang, (args.cache or work).resolve())
        elif not shutil.which("xcrun") or spirv_tools.run("xcrun", "metal", "--version").returncode:
            raise MissingTool("Apple's Metal compiler is not installed")

    def identity(self) -> str:
        compiler = spirv_tools.run("xcrun", "metal", "--version").stdout if self.args.apple else self.stand_in.identity
        runner = self.args.runner.read_bytes() if self.args.runner else b""
        scripts = [file.read_bytes() for file in sorted(HERE.glob("*.py")) if not file.name.startswith("test_")]
        return digest(compiler, runner, str((self.args.signatures, self.args.seeds)), *scripts)

    # Compiling

    def accept(self, shaders: Sequence[Shader]) -> list[str]:
        if self.args.apple:
            return [apple_rejection(shader, self.work) for shader in shaders]
        faults, units = [], []
        for shader in shaders:
            try:
                metal = MetalText(shader.text)
                has_buffers = re.search(r"\[\[buffer\(", shader.text)
                claims = (
                    layout_assertions(shader.module.read_bytes(), metal, shader.reflection["target"])
                    if has_buffers
                    else []
                )
                faults.append(
                    metal_rules.first_fault(metal, "--minify" in shader.options) or self.signature_fault(shader, metal)
                )
            except (ValueError, KeyError) as error:
                claims = []
                faults.append(f"cannot be matched with its module: {error!r}")
            units.append(as_cpp(shader.text, {}) + "".join(claims))
        return [
            error or fault for error, fault in zip(self.stand_in.compile(units, "-fsyntax-only"), faults, strict=True)
        ]

    def signature_fault(self, shader: Shader, metal: MetalText) -> str:
        if not self.args.signatures:
            return ""
        done = spirv_tools.run("spirv-cross", shader.module, *self.peer_options(shader))
        try:
            return "" if done.returncode else signatures.missing_from(metal, MetalText(done.stdout))
        except ValueError:
            return ""  # It prints no valid function for a stage that it does not know.

    def peer_options(self, shader: Shader) -> list[str]:
        return ["--msl", "--msl-version", "30000", "--msl-texture-buffer-native"]

    def accept_peer(self, shaders: Sequence[Shader]) -> list[str]:
        """The stand-in lacks much that SPIRV-Cross uses, so its text counts unless it says itself that it is wrong."""
        admissions = [
            re.search(r"// unimplemented|unsupported-built-in|\bunknown\b|\?\?\?", shader.text) for shader in shaders
        ]
        return [found[0] if found else "" for found in admissions]

    def may_refuse(self, cause: str) -> bool:
        return bool(BEYOND_METAL.search(cause))

    # Running

    def build(self, kernels: Sequence[tuple[Shader, dict[int, int]]]) -> Path:
        units = [
            as_cpp(shader.text, specs) + launcher(MetalText(shader.text), f"kernel{n}")
            for n, (shader, specs) in enumerate(kernels)
        ]
        library = self.work / "kernels.so"
        if units and any(errors := self.stand_in.compile(units, "-shared", "-rtlib=libgcc", "-o", library)):
            raise ToolError(f"an accepted kernel does not build: {max(errors)}")
        return library

    def obstacle(self, shader: Shader) -> str:
        if self.args.apple or not self.args.runner:
            return "there is no runner"
        if shader.stage != "comp":
            return "the stand-in runs only kernels"
        if re.search(
            r"\.(sample|gather|read|write|get_|atomic_|sparse_|reset)\w*\(|sk_entry<.*\*>|_texel\(", shader.text
        ):
            return "the stand-in runs no textures, rays or tables"
        return "" if Module(shader.module.read_bytes()).workgroup_size({}) else "the workgroup's size is computed"

    def run(
        self, library: Path, number: int, shader: Shader, specs: dict[int, int], *rest: object, stdin: str = ""
    ) -> str:
        size = Module(shader.module.read_bytes()).workgroup_size(specs)
        command = [self.args.runner.resolve(), library, f"kernel{number}", *size, *rest]
        return spirv_tools.output_of(
            spirv_tools.run(*map(str, command), stdin=stdin, timeout=None if not stdin else 60)
        )

    def execute(self, shaders: Sequence[Shader]) -> list[Comparison]:
        obstacles = [self.obstacle(shader) for shader in shaders]
        kernels = [shader for shader, obstacle in zip(shaders, obstacles, strict=True) if not obstacle]
        library = self.build([(shader, {}) for shader in kernels])
        results = (self.compare(library, number, shader) for number, shader in enumerate(kernels))
        return [Comparison("not runnable", obstacle) if obstacle else next(results) for obstacle in obstacles]

    def compare(self, library: Path, number: int, shader: Shader) -> Comparison:
        environment = spirv_tools.find_environment(shader.module)
        if not environment or not environment[1].startswith("vulkan"):
            return Comparison("not runnable", "not valid for Vulkan")
        slots = [
            part
            for slot in shader.reflection["target"]
            if slot["kind"] in BUFFERS and slot["name"] != "sk_buffer_sizes"
            for part in (*slot.get("source", {"set": -1, "binding": -1}).values(), slot["binding"])
        ]
        verdict, seeds, working, reason = self.run(
            library, number, shader, {}, shader.module, self.args.seeds, *slots
        ).split("\n", 3)
        if "Floating point exception" in reason:  # That is undefined in SPIR-V, but only a CPU stops at it.
            return Comparison("not runnable", "the seeded inputs divide an integer by zero")
        return Comparison(verdict, reason.strip(), int(seeds), int(working))

    def run_buffers(self, runs: Sequence[BufferRun]) -> list[list[int] | str]:
        if self.args.apple or not self.args.runner:
            return ["skipped: there is no runner" for _ in runs]
        library = self.build([(run.shader, run.specs) for run in runs])
        results: list[list[int] | str] = []
        for number, run in enumerate(runs):
            try:
                words = self.run(
                    library, number, run.shader, run.specs, "words", 0, stdin=" ".join(map(str, run.words))
                )
                results.append([int(word) for word in words.split()])
            except ToolError as error:
                results.append(str(error))
        return results


if __name__ == "__main__":
    sys.exit(driver.main(Metal))
