"""What a text target supplies to the shared driver, and what the driver hands it."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

TESTS = Path(__file__).resolve().parents[1]
sys.path += [str(TESTS / folder) for folder in ("harness", "glsl_roundtrip", "glslang_batch", "cases")]

import modules  # noqa: E402
import spirv_tools  # noqa: E402
from spirv_tools import Comparison  # noqa: E402


class MissingTool(Exception):
    """Makes the run a skip."""


@dataclass
class Shader:
    """A module's first entry point as text."""

    module: Path
    text: str
    shaderkit: Path
    options: list[str]  # From `-t` on, as given to `shaderkit compile`.

    @cached_property
    def entry(self) -> modules.EntryPoint:
        return modules.EntryPoint(self.module.read_bytes())

    @property
    def stage(self) -> str:
        """As glslang's file extensions."""
        return self.entry.stage

    @cached_property
    def reflection(self) -> Any:
        """What `shaderkit reflect` says with the same options. It costs a process."""
        return json.loads(spirv_tools.output_of(spirv_tools.run(self.shaderkit, "reflect", self.module, *self.options)))


@dataclass
class BufferRun:
    """One workgroup over the storage buffer at set 0, binding 0."""

    shader: Shader
    words: list[int]
    specs: dict[int, int]  # The bits of each specialisation constant, by id.


# Translates a case with these further options. The text has been accepted.
Translate = Callable[[list[str]], Shader]
Must = Callable[[Translate], bool]


class Target:
    """Each method that takes a list returns one answer for each item, in order."""

    name = ""  # As after `-t`.
    extension = ""
    # The check of each `must:` line of tests/cases, by its start, or None if the line is about another language.
    musts: Mapping[str, Must | None] = {}
    # The cases that the language cannot express, by stem, each with a part of the refusal that it must get.
    refused_cases: Mapping[str, str] = {}

    def __init__(self, args: argparse.Namespace, work: Path) -> None:
        """Raises MissingTool if one is. `work` is a folder that lasts as long as the run."""
        self.args, self.work = args, work

    @staticmethod
    def add_arguments(parser: argparse.ArgumentParser) -> None:
        """For the paths of the target's own tools."""

    def identity(self) -> str:
        """Changes whenever a verdict on the same text could: the tools' versions, and the code that drives them."""
        raise NotImplementedError

    def options_for(self, module: Path) -> list[str]:
        """Further options for `shaderkit compile`. Modules with equal ones share a process."""
        return []

    def accept(self, shaders: Sequence[Shader]) -> list[str]:
        """Why the language's compiler rejects each text, or the empty string."""
        raise NotImplementedError

    def execute(self, shaders: Sequence[Shader]) -> list[Comparison]:
        """Runs accepted texts against their modules."""
        return [Comparison("not runnable", "nothing executes it") for _ in shaders]

    def run_buffers(self, runs: Sequence[BufferRun]) -> list[list[int] | str]:
        """The words afterwards, or why that failed. A cause that starts with `skipped:` is no failure."""
        raise NotImplementedError

    def peer_options(self, shader: Shader) -> list[str] | None:
        """What makes spirv-cross print this language, if it can. The shader has no text."""
        return None

    def accept_peer(self, shaders: Sequence[Shader]) -> list[str]:
        """As `accept`, for the text of SPIRV-Cross."""
        return self.accept(shaders)

    def may_refuse(self, cause: str) -> bool:
        """Whether this refusal is right even if SPIRV-Cross prints text that is accepted."""
        return False
