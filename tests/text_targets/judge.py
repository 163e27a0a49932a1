"""Translates modules in batches, and keeps a target's verdicts on the text."""

from __future__ import annotations

import argparse
import re
import shlex
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import TypeVar

from text_target import BufferRun, Shader, Target

# isort: split
import spirv_tools
from check_corpus import Cache, digest
from spirv_tools import Comparison, ToolError

Item = TypeVar("Item")
Answer = TypeVar("Answer")
BATCH = 200  # What an interrupted run loses at most.
CRASHED = "shaderkit crashed"


class Miss(Exception):
    pass


def miss() -> None:
    raise Miss


def batches(items: Sequence[Item], size: int = BATCH) -> Iterator[Sequence[Item]]:
    return (items[first : first + size] for first in range(0, len(items), size))


class Judge:
    def __init__(self, target: Target, args: argparse.Namespace) -> None:
        self.target = target
        self.shaderkit: Path = args.shaderkit.resolve()
        self.options = ["-t", target.name, *shlex.split(args.options)]
        self.keep: Path | None = args.keep
        self.cache = Cache(args.cache)
        self.identity = digest(target.name, target.identity())

    def remembered(
        self, items: Sequence[Item], key_of: Callable[[Item], str], compute: Callable[[Sequence[Item]], list[Answer]]
    ) -> list[Answer]:
        """Computes only what is not in the cache, and equal keys once."""
        keys = [digest(self.identity, key_of(item)) for item in items]
        answers, missing = {}, {}
        for key, item in zip(keys, items, strict=True):
            try:
                answers[key] = self.cache.get(key, miss)
            except Miss:
                missing[key] = item
        for batch in batches(list(missing)):
            for key, answer in zip(batch, compute([missing[key] for key in batch]), strict=True):
                answers[key] = self.cache.get(key, lambda answer=answer: answer)
        return [answers[key] for key in keys]

    def translate(self, files: Sequence[Path], extra: Sequence[str] = ()) -> list[tuple[Shader, str]]:
        """Each module's text, or no text and the refusal."""
        groups: dict[tuple[str, ...], list[Path]] = defaultdict(list)
        for file in files:
            groups[(*self.options, *extra, *self.target.options_for(file))].append(file)
        results = {}
        for options, group in groups.items():
            for batch in batches(group):
                results.update(zip(batch, self.translate_alike(batch, list(options)), strict=True))
        return [results[file] for file in files]

    def translate_alike(self, files: Sequence[Path], options: list[str]) -> list[tuple[Shader, str]]:
        with tempfile.TemporaryDirectory() as work:
            links = [Path(work, f"{number}.spv") for number in range(len(files))]  # Names repeat between folders.
            for link, file in zip(links, files, strict=True):
                link.symlink_to(file.resolve())
            done = spirv_tools.run(self.shaderkit, "compile", *links, "-o", f"{work}/", "-j1", *options)
            if done.returncode == 2:
                spirv_tools.output_of(done)
            if done.returncode in (0, 1):
                causes = dict(re.findall(r"^(.*?\.spv): error: (.*)$", done.stderr, re.MULTILINE))
                outputs = [link.with_suffix(f".{self.target.extension}") for link in links]
                texts = [output.read_text() if output.exists() else "" for output in outputs]
                return [
                    (Shader(file, text, self.shaderkit, options), "" if text else causes[str(link)])
                    for file, link, text in zip(files, links, texts, strict=True)
                ]
        if len(files) == 1:
            return [(Shader(files[0], "", self.shaderkit, options), f"{CRASHED} with status {done.returncode}")]
        half = len(files) // 2
        return self.translate_alike(files[:half], options) + self.translate_alike(files[half:], options)

    def accept(self, shaders: Sequence[Shader]) -> list[str]:
        return self.remembered(shaders, lambda shader: digest("accept", key_of(shader)), self.target.accept)

    def execute(self, shaders: Sequence[Shader]) -> list[Comparison]:
        answers = self.remembered(
            shaders,
            lambda shader: digest("execute", key_of(shader)),
            lambda batch: [asdict(comparison) for comparison in self.target.execute(batch)],
        )
        return [Comparison(**answer) for answer in answers]

    def run_buffers(self, runs: Sequence[BufferRun]) -> list[list[int] | str]:
        return self.remembered(
            runs, lambda run: digest("run", key_of(run.shader), repr((run.words, run.specs))), self.target.run_buffers
        )

    def is_valid(self, module: Path) -> bool:
        return (
            self.cache.get(digest("valid", module.read_bytes()), lambda: spirv_tools.find_environment(module))
            is not None
        )

    def peer_translates(self, shaders: Sequence[Shader]) -> list[bool]:
        """Whether SPIRV-Cross prints text for each module, and that is accepted."""

        def compute(batch: Sequence[Shader]) -> list[bool]:
            theirs = [replace(shader, text=self.peer_text(shader)) for shader in batch]
            rejections = iter(self.target.accept_peer([shader for shader in theirs if shader.text]))
            return [bool(shader.text) and not next(rejections) for shader in theirs]

        return self.remembered(shaders, lambda shader: digest("peer", key_of(shader)), compute)

    def peer_text(self, shader: Shader) -> str:
        try:
            options = self.target.peer_options(shader)
            return spirv_tools.output_of(spirv_tools.run("spirv-cross", shader.module, *options)) if options else ""
        except ToolError:
            return ""

    def keep_failure(self, shader: Shader) -> None:
        if self.keep:
            self.keep.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(shader.module, self.keep / shader.module.name)
            (self.keep / f"{shader.module.stem}.{self.target.extension}").write_text(shader.text)


def key_of(shader: Shader) -> str:
    # The optimisation level matters only through the text.
    return digest(shader.text, shader.module.read_bytes(), *(o for o in shader.options if not o.startswith("-O")))
