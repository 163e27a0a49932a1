#!/usr/bin/env python3
"""Compiles every .spv file in some folders, validates the outputs, and compares them with their inputs on lavapipe.

    check_corpus.py --harness PATH/compare_modules --cmd 'shaderkit compile {in} -o {out} -O' FOLDER...

Needs spirv-val on PATH. Exit status: 0, 1 if a module failed or none could be checked, 2 for usage or a missing tool.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import os
import random
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

import spirv_tools
from spirv_tools import Comparison, ToolError

T = TypeVar("T")


def digest(*parts: bytes | str) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:32]


@dataclass
class Cache:
    """JSON values under content hashes. With no folder, nothing is kept."""

    folder: Path | None

    def get(self, key: str, compute: Callable[[], T]) -> T:
        if self.folder is None:
            return compute()
        file = self.folder / f"{key}.json"
        value: T
        if file.exists():
            value = json.loads(file.read_text())
            return value
        value = compute()
        self.folder.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=self.folder, delete=False) as draft:
            json.dump(value, draft)
        os.replace(draft.name, file)
        return value


@dataclass
class Result:
    """How far one module got."""

    path: Path
    valid: bool = False
    compiled: bool = False
    comparison: Comparison | None = None
    failure: str = ""


class Checker:
    def __init__(self, args: argparse.Namespace) -> None:
        self.command: str = args.cmd
        self.keep: Path | None = args.keep
        self.harness: Path | None = None if args.no_run else args.harness
        self.cache = Cache(args.cache)
        self.options = [f"--{name}={value}" for name, value in harness_options(args)]
        version = spirv_tools.output_of(spirv_tools.run("spirv-val", "--version"))
        self.validator_key = digest(version, Path(spirv_tools.__file__).read_bytes())
        if self.harness:
            device = spirv_tools.output_of(spirv_tools.run(self.harness, "--device")).strip()
            print(f"device: {device}")
            self.harness_key = digest(device, self.harness.read_bytes(), *self.options)

    def check(self, source: Path) -> Result:
        result = Result(source)
        key = digest(self.validator_key, source.read_bytes())
        environment = self.cache.get(key, lambda: spirv_tools.find_environment(source))
        if environment is None:
            return result
        result.valid = True
        with tempfile.TemporaryDirectory() as work:
            output = Path(work, source.name)
            try:
                spirv_tools.run_template(self.command, source, output)
                validate = partial(spirv_tools.check_output, source, output, environment)
                self.cache.get(digest(key, output.read_bytes()), validate)
                result.compiled = True
                result.comparison = self.compare(source, output, environment)
                if result.comparison and result.comparison.verdict == "different":
                    result.failure = result.comparison.reason
            except ToolError as error:
                result.failure = str(error)
            if result.failure:
                self.keep_pair(source, output)
        return result

    def compare(self, source: Path, output: Path, environment: list[str]) -> Comparison | None:
        if self.harness is None:
            return None
        if not environment[1].startswith("vulkan"):
            return Comparison("not runnable", "not valid for Vulkan")
        key = digest(self.harness_key, source.read_bytes())
        options = [*self.options, *([f"--cache={self.cache.folder / key}"] if self.cache.folder else [])]
        compare = partial(spirv_tools.compare, self.harness, source, output, *options)
        return Comparison(**self.cache.get(digest(key, output.read_bytes()), lambda: asdict(compare())))

    def keep_pair(self, source: Path, output: Path) -> None:
        if self.keep is None:
            return
        folder = self.keep / source.resolve().parent.name
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / f"{source.stem}.before.spv")
        if output.exists():
            shutil.copyfile(output, folder / f"{source.stem}.after.spv")


def harness_options(args: argparse.Namespace) -> list[tuple[str, object]]:
    single = [("seeds", args.seeds), ("vary-specs", args.vary_specs), ("timeout", args.timeout)]
    return [(name, value) for name, value in single if value is not None] + [("spec", spec) for spec in args.spec]


def summarise(folder: Path, results: list[Result], ran: bool, noun: str = "modules") -> str:
    valid, compiled = sum(r.valid for r in results), sum(r.compiled for r in results)
    text = f"{folder}: {len(results)} {noun}, {valid} valid, {compiled} compiled"
    comparisons = [r.comparison for r in results if r.comparison]
    equal = [c for c in comparisons if c.verdict == "equal"]
    reasons = Counter(c.reason.partition(":")[0] for c in comparisons if c.verdict == "not runnable")
    if ran:
        text += f", {len(comparisons) - reasons.total()} run, {len(equal)} equal"
    text += f", {sum(bool(r.failure) for r in results)} failed"
    if equal:
        working, seeds = sum(c.working_seeds for c in equal), sum(c.seeds for c in equal)
        text += f"\n  real work: {sum(c.working_seeds > 0 for c in equal)} {noun}, {working} of {seeds} runs"
    return text + "".join(f"\n  not runnable: {count} {reason}" for reason, count in reasons.most_common())


def remark(result: Result, verbose: bool) -> str:
    if result.failure:
        return f"FAIL {result.path}: {result.failure}"
    if verbose and not result.valid:
        return f"invalid {result.path}"
    if verbose and result.comparison and result.comparison.verdict != "equal":
        return f"not runnable {result.path}: {result.comparison.reason}"
    if verbose and result.comparison and result.comparison.working_seeds == 0:
        return f"no real work {result.path}"
    return ""


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, help="searched recursively")
    parser.add_argument("--cmd", required=True, help="the compiler; {in} and {out} stand for files")
    parser.add_argument("--harness", type=Path, help="the compare_modules program")
    parser.add_argument("--no-run", action="store_true", help="only compile and validate")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--cache", type=Path, help="a folder for results that later runs can reuse")
    parser.add_argument("--keep", type=Path, help="a folder for the failing pairs")
    parser.add_argument("--sample", type=int, metavar="N", help="the same N modules of each folder every time")
    parser.add_argument("-v", "--verbose", action="store_true", help="name modules that were skipped or did no work")
    passed_on = parser.add_argument_group("passed on to the harness")
    passed_on.add_argument("--seeds", type=int)
    passed_on.add_argument("--vary-specs", type=int, metavar="N")
    passed_on.add_argument("--timeout", type=int, metavar="SECONDS")
    passed_on.add_argument("--spec", action="append", default=[], metavar="ID=VALUE")
    args = parser.parse_args()
    if not args.no_run and args.harness is None:
        parser.error("give --harness, or --no-run")
    if args.harness:
        args.harness = args.harness.resolve()
    for folder in args.folders:
        if not folder.is_dir():
            parser.error(f"{folder} is not a folder")
    return args


def check_folders(args: argparse.Namespace, pool: ThreadPoolExecutor) -> list[Result]:
    checker = Checker(args)
    everything: list[Result] = []
    for folder in args.folders:
        files = sorted(folder.rglob("*.spv"))
        if args.sample is not None and args.sample < len(files):
            files = sorted(random.Random(0).sample(files, args.sample))
        results = []
        for result in pool.map(checker.check, files):
            results.append(result)
            if line := remark(result, args.verbose):
                print(line, flush=True)
        print(summarise(folder, results, not args.no_run), flush=True)
        everything += results
    return everything


def exit_status(results: list[Result], ran: bool) -> int:
    if any(result.failure for result in results):
        return 1
    if not any(r.comparison and r.comparison.verdict == "equal" if ran else r.compiled for r in results):
        print("no module could be checked", file=sys.stderr)
        return 1
    return 0


def main() -> int:
    args = parse_arguments()
    pool = ThreadPoolExecutor(args.jobs)
    try:
        results = check_folders(args, pool)
    except (OSError, ToolError) as error:
        print(f"check_corpus: {error}", file=sys.stderr)
        return 2
    finally:
        pool.shutdown(cancel_futures=True)
    return exit_status(results, not args.no_run)


if __name__ == "__main__":
    sys.exit(main())
