#!/usr/bin/env python3
"""Prints every module in some folders as Vulkan GLSL, compiles that with glslang, and compares the two on lavapipe.

    roundtrip.py --shaderkit PATH/shaderkit --glslang PATH/glslang_batch --harness PATH/compare_modules FOLDER...

A module that shaderkit cannot take through glslang is a failure if SPIRV-Cross can. A different result always is.
Exit status: 0, 1 if a module failed or none could be checked, 2 for usage or a missing tool.
"""

from __future__ import annotations

import argparse
import os
import random
import shlex
import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path += [str(Path(__file__).resolve().parents[1] / folder) for folder in ("harness", "glslang_batch")]

import modules
import spirv_tools
from check_corpus import Checker, digest
from glslang_batch import Glslang
from spirv_tools import ToolError

FAILED, EQUAL, COMPILED = "failed", "equal", "compiled, not run"


class RoundTrip:
    def __init__(self, args: argparse.Namespace) -> None:
        self.printer = [args.shaderkit.resolve(), "compile", "-t", "vulkan-glsl", *shlex.split(args.options)]
        self.glslang = Glslang(args.glslang.resolve())
        self.keep: Path | None = args.keep
        defaults = {"cmd": "", "no_run": args.harness is None, "vary_specs": None, "spec": []}
        self.checker = Checker(argparse.Namespace(**defaults, **vars(args)))

    def check(self, source: Path) -> tuple[str, str]:
        """A verdict and its cause."""
        binary = source.read_bytes()
        key = digest(self.checker.validator_key, binary)
        environment = self.checker.cache.get(key, lambda: spirv_tools.find_environment(source))
        if environment is None:
            return "invalid", ""
        with tempfile.TemporaryDirectory() as work:
            verdict, cause = self.translate(binary, environment, Path(work))
            if verdict == FAILED and self.keep:
                shutil.copytree(work, self.keep / source.stem, dirs_exist_ok=True)
        return verdict, cause

    def translate(self, binary: bytes, environment: list[str], work: Path) -> tuple[str, str]:
        try:
            entry = modules.EntryPoint(binary)
        except ToolError:
            return "no entry point", ""
        before, text = work / "before.spv", work / f"shaderkit.{entry.stage}"
        before.write_bytes(entry.alone(entry.name))
        if cause := self.print_and_compile([*self.printer, before, "-o", text], text, binary):
            theirs = work / f"spirv-cross.{entry.stage}"
            reference: list[str | Path] = [
                "spirv-cross",
                before,
                "-V",
                "--version",
                "460",
                "--no-es",
                "--output",
                theirs,
            ]
            if not self.print_and_compile(reference, theirs, binary):
                return FAILED, cause
            return f"{'rejected by glslang' if text.exists() else 'refused'} and beyond SPIRV-Cross", cause
        after = work / f"{entry.stage}.spv"
        after.write_bytes(modules.EntryPoint(after.read_bytes()).alone(entry.name))
        comparison = self.checker.compare(before, after, environment)
        if comparison is None or comparison.verdict == "not runnable":
            return COMPILED, ""
        return (EQUAL, "") if comparison.verdict == "equal" else (FAILED, f"different: {comparison.reason}")

    def print_and_compile(self, command: list[str | Path], text: Path, source: bytes) -> str:
        """Why that failed, or the empty string."""
        try:
            spirv_tools.output_of(spirv_tools.run(*command))
        except ToolError as error:
            return str(error).replace(f"{text.parent}/", "")
        minor = spirv_tools.Requirements.of(source).minor_version
        cause = self.glslang.compile(f"vulkan1.{1 if minor < 4 else 2 if minor < 6 else 3}", [text])
        too_old = "not supported for current targeted SPIR-V version" in cause
        return self.glslang.compile("vulkan1.2", [text]) if too_old else cause


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, help="of .spv files, searched recursively; or of sources")
    parser.add_argument("--shaderkit", type=Path, required=True, help="the command-line tool")
    parser.add_argument("--glslang", type=Path, required=True, help="the glslang_batch program")
    parser.add_argument("--harness", type=Path, help="the compare_modules program; without it nothing is run")
    parser.add_argument("--options", default="-O", help="for `shaderkit compile`, as in --options=-O0")
    parser.add_argument("--sample", type=int, metavar="N", help="the same N modules of each folder every time")
    parser.add_argument("--seeds", type=int, metavar="N", help="passed on to the harness")
    parser.add_argument("--timeout", type=int, metavar="S", help="passed on to the harness")
    parser.add_argument("--cache", type=Path, help="a folder for results that later runs can reuse")
    parser.add_argument("--keep", type=Path, help="a folder for the failing modules and their text")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    parser.add_argument("-v", "--verbose", action="store_true", help="name what is beyond SPIRV-Cross too")
    return parser.parse_args()


def check_folders(args: argparse.Namespace, pool: ThreadPoolExecutor, work: Path) -> Counter[str]:
    trip = RoundTrip(args)
    total: Counter[str] = Counter()
    for number, folder in enumerate(args.folders):
        files = modules.find(folder, work / str(number))
        if args.sample is not None and args.sample < len(files):
            files = sorted(random.Random(0).sample(files, args.sample))
        counts: Counter[str] = Counter()
        for file, (verdict, cause) in zip(files, pool.map(trip.check, files), strict=True):
            counts[verdict] += 1
            if verdict == FAILED or (args.verbose and cause):
                print(f"{verdict}: {file}: {cause}", flush=True)
        print(
            f"{folder}: {len(files)} modules",
            *(f"{n} {what}" for what, n in counts.most_common()),
            sep="; ",
            flush=True,
        )
        total += counts
    return total


def main() -> int:
    args = parse_arguments()
    pool = ThreadPoolExecutor(args.jobs)
    try:
        with tempfile.TemporaryDirectory() as work:
            total = check_folders(args, pool, Path(work))
    except (OSError, ToolError) as error:
        print(f"roundtrip: {error}", file=sys.stderr)
        return 2
    finally:
        pool.shutdown(cancel_futures=True)
    return 0 if total[EQUAL if args.harness else COMPILED] and not total[FAILED] else 1


if __name__ == "__main__":
    sys.exit(main())
