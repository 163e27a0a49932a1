"""The external tools that the harness's scripts share: glslang, SPIRV-Tools, a compiler and compare_modules."""

from __future__ import annotations

import json
import shlex
import struct
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

MAGIC = 0x07230203
OP_EXTENSION, OP_CAPABILITY = 10, 17
VULKAN_BY_MINOR_VERSION = ["vulkan1.0", "vulkan1.1", "vulkan1.1", "vulkan1.1", "vulkan1.1spv1.4", "vulkan1.2"]
NEWEST_VULKAN = "vulkan1.3"
TOOL_SECONDS = 120


class ToolError(Exception):
    """A tool ran and failed. A tool that is missing raises OSError instead, so that it is never taken for a verdict."""


def run(
    *command: str | Path, stdin: str = "", timeout: float | None = TOOL_SECONDS
) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(command, input=stdin, capture_output=True, text=True, errors="replace", timeout=timeout)
    except subprocess.TimeoutExpired:
        raise ToolError(f"{Path(command[0]).name} took over {timeout} s") from None


def output_of(done: subprocess.CompletedProcess[str]) -> str:
    if done.returncode:
        message = " ".join((done.stderr + done.stdout).split())[:400]
        raise ToolError(f"{Path(done.args[0]).name} exited with {done.returncode}: {message}")
    return done.stdout


def build(source: Path, output: Path, env: str = "vulkan1.1") -> None:
    """Compiles GLSL, whose extension names its stage, or assembles a .spvasm file."""
    tool = ["spirv-as"] if source.suffix == ".spvasm" else ["glslangValidator", "-V"]
    output_of(run(*tool, "--target-env", env, source, "-o", output))


def disassemble(module: Path) -> str:
    return output_of(run("spirv-dis", "--no-header", "--no-indent", "--raw-id", module))


def expand(template: str, values: Mapping[str, Sequence[str | Path]]) -> list[str]:
    """Splits a command. A word that is just {name} becomes all of its values; within a word it is the first."""
    command: list[str] = []
    for part in shlex.split(template):
        if part.startswith("{") and part.endswith("}") and part[1:-1] in values:
            command += map(str, values[part[1:-1]])
            continue
        for name, given in values.items():
            part = part.replace(f"{{{name}}}", str(given[0]) if given else "")
        command.append(part)
    return command


def run_template(template: str, source: Path, output: Path, *extra: str) -> None:
    """Runs a command in which {in} and {out} stand for files."""
    command = expand(template, {"in": [source], "out": [output]})
    output.unlink(missing_ok=True)
    output_of(run(*command, *extra))
    if not output.exists():
        raise ToolError(f"{Path(command[0]).name} wrote no output")


@dataclass(frozen=True)
class Requirements:
    """What a module asks of a driver."""

    minor_version: int
    capabilities: frozenset[int]
    extensions: frozenset[str]

    @staticmethod
    def of(module: bytes) -> Requirements:
        order = "<" if module.startswith(struct.pack("<I", MAGIC)) else ">"
        words = struct.unpack_from(f"{order}{len(module) // 4}I", module)
        if len(words) < 5 or words[0] != MAGIC:
            raise ToolError("not SPIR-V")
        capabilities: set[int] = set()
        extensions: set[str] = set()
        at = 5
        while at < len(words) and words[at] & 0xFFFF in (OP_CAPABILITY, OP_EXTENSION) and words[at] >> 16:
            operands = words[at + 1 : at + (words[at] >> 16)]
            if words[at] & 0xFFFF == OP_CAPABILITY:
                capabilities.update(operands)
            else:
                extensions.add(struct.pack(f"<{len(operands)}I", *operands).rstrip(b"\0").decode(errors="replace"))
            at += words[at] >> 16
        return Requirements(words[1] >> 8 & 0xFF, frozenset(capabilities), frozenset(extensions))

    def beyond(self, other: Requirements) -> list[str]:
        newer = [f"SPIR-V 1.{self.minor_version}"] if self.minor_version > other.minor_version else []
        capabilities = [f"capability {number}" for number in sorted(self.capabilities - other.capabilities)]
        return newer + capabilities + sorted(self.extensions - other.extensions)


def find_environment(module: Path) -> list[str] | None:
    """The strictest spirv-val options that accept the module, or None if it is invalid."""
    try:
        minor = Requirements.of(module.read_bytes()).minor_version
    except ToolError:
        return None
    vulkan = VULKAN_BY_MINOR_VERSION[minor] if minor < len(VULKAN_BY_MINOR_VERSION) else NEWEST_VULKAN
    for env in dict.fromkeys([vulkan, NEWEST_VULKAN, "opengl4.5", f"spv1.{minor}"]):
        for options in (["--target-env", env], ["--target-env", env, "--scalar-block-layout"]):
            if run("spirv-val", *options, module).returncode == 0:
                return options
    return None


def check_output(source: Path, output: Path, environment: list[str]) -> None:
    """Raises unless the output is valid wherever its source is."""
    output_of(run("spirv-val", *environment, output))
    if extra := Requirements.of(output.read_bytes()).beyond(Requirements.of(source.read_bytes())):
        raise ToolError(f"the output newly needs {', '.join(extra)}")


@dataclass(frozen=True)
class Comparison:
    verdict: str  # "equal", "different" or "not runnable"
    reason: str
    seeds: int = 0
    working_seeds: int = 0


def compare(harness: Path, before: Path, after: Path, *options: str | Path) -> Comparison:
    return compare_pipelines(harness, [before], [after], *options)


def compare_pipelines(harness: Path, before: list[Path], after: list[Path], *options: str | Path) -> Comparison:
    done = run(harness, *before, *after, *options, timeout=None)  # It limits its own time.
    report = json.loads(done.stdout if done.returncode in (1, 3) and done.stdout else output_of(done))
    seeds, working = (sum(entry[key] for entry in report["runs"]) for key in ("seeds", "working_seeds"))
    return Comparison(report["verdict"], report["reason"], seeds, working)
