#!/usr/bin/env python3
"""Runs piglit's execution tests through glslang and shaderkit's GLSL back ends, on llvmpipe.

    gate.py --shaderkit PATH/shaderkit --glslang PATH/glslang_batch [--sample N] [--config NAME]...

A test that shaderkit does not pass is a failure, unless exemptions.txt lists it or the gate cannot keep it: because
it fails untouched, or through SPIRV-Cross as well. docs/glsl-testing.md has the details.
Exit status: 0, 1 if a test failed or none passed, 2 for usage or a missing tool, 77 if piglit is not installed.
"""

from __future__ import annotations

import argparse
import os
import re
import shutil
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

sys.path += [str(Path(__file__).resolve().parents[1] / folder) for folder in ("harness", "glslang_batch")]

from convert import Converter, Program
from glslang_batch import Glslang
from runner import Runner, program_for
from shader_test import ShaderTest, discover
from spirv_tools import ToolError
from store import Store
from translate import CRASH, Configuration, Printed, assemble, print_with_reference, print_with_shaderkit

SCALARISING = "optimize,lower-to-scalar"
CONFIGURATIONS = {
    "O": Configuration(450, False, "-O"),
    "O0": Configuration(450, False, "-O0"),
    "scalar": Configuration(450, False, f"--passes {SCALARISING}"),
    # 3.30 has no locations between stages, and a geometry shader cannot name both its sides after theirs.
    "330": Configuration(330, False, "-O --keep-varying-names"),
    "es320": Configuration(320, True, "-O"),
    "es300": Configuration(300, True, "-O"),
}
TESTS_PER_PROCESS = 250
SKIPPED = 77


@dataclass(frozen=True)
class Outcome:
    name: str
    verdict: str  # "passed", "failed", "exempt", or "dropped (why)"
    detail: str = ""


def read_exemptions() -> list[tuple[str, str]]:
    """Patterns for a test's name and for the configuration's."""
    lines = Path(__file__).with_name("exemptions.txt").read_text().splitlines()
    return [(test, config) for test, config in (line.split() for line in lines if line and not line.startswith("#"))]


class Gate:
    def __init__(self, args: argparse.Namespace) -> None:
        self.tool: Path = args.shaderkit.resolve()
        self.keep: Path | None = args.keep
        self.store = Store(args.cache)
        self.converter = Converter(Glslang(args.glslang.resolve()), self.store)
        self.runner = Runner(self.store)
        self.exemptions = read_exemptions()

    def check(self, config: str, tests: list[ShaderTest]) -> list[Outcome]:
        chosen = CONFIGURATIONS[config]
        outcomes, candidates = [], []
        for test in tests:
            program = self.converter.convert(test)
            if program.failure:
                outcomes.append(Outcome(test.name, "dropped (no valid SPIR-V from glslang)", program.failure))
            elif missing := chosen.lacks(program):
                outcomes.append(Outcome(test.name, f"dropped (the dialect lacks {missing})"))
            else:
                candidates.append((test, program))
        modules = (self.converter.modules / name for _, program in candidates for name in program.modules.values())
        printed = print_with_shaderkit(self.tool, chosen, modules)
        translations = [assemble(program, chosen, printed) for _, program in candidates]
        verdicts = self.runner.verdicts(each.text for each in translations if not each.failure)
        for (test, program), ours in zip(candidates, translations, strict=True):
            failure = ours.failure or verdicts[ours.text]
            outcomes.append(self.judge(config, test, program, failure))
            if outcomes[-1].verdict == "failed" and self.keep:
                self.save(self.keep / config / test.name, program, ours)
        return outcomes

    def judge(self, config: str, test: ShaderTest, program: Program, failure: str) -> Outcome:
        if not failure:
            return Outcome(test.name, "passed")
        if CRASH not in failure and (cause := self.reference_failure(CONFIGURATIONS[config], program)):
            if untouched := self.runner.verdict(test.text):
                return Outcome(test.name, "dropped (fails untouched)", untouched)
            return Outcome(test.name, "dropped (fails through SPIRV-Cross too)", f"{failure} | SPIRV-Cross: {cause}")
        exempt = any(re.search(name, test.name) and re.fullmatch(where, config) for name, where in self.exemptions)
        return Outcome(test.name, "exempt" if exempt else "failed", failure)

    def reference_failure(self, chosen: Configuration, program: Program) -> str:
        printed = {
            name: print_with_reference(chosen, self.converter.modules / name) for name in program.modules.values()
        }
        reference = assemble(program, chosen, printed)
        return reference.failure or self.runner.verdict(reference.text)

    def save(self, folder: Path, program: Program, ours: Printed) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "translated.shader_test").write_text(ours.text)
        for stage, name in program.modules.items():
            shutil.copyfile(self.converter.modules / name, folder / f"{stage}.spv")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shaderkit", type=Path, required=True, help="the command-line tool")
    parser.add_argument("--glslang", type=Path, required=True, help="the glslang_batch program")
    parser.add_argument("--config", action="append", choices=CONFIGURATIONS, help="may be repeated (default: all)")
    parser.add_argument("--only", default="", metavar="REGEX", help="tests whose name matches")
    parser.add_argument("--sample", type=int, metavar="N", help="the same N tests every time")
    parser.add_argument("--seed", type=int, default=0, help="picks another sample")
    parser.add_argument("--cache", type=Path, default=Path("build/piglit-cache"), metavar="DIR")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="a folder for the failing tests' files")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    parser.add_argument("-v", "--verbose", action="store_true", help="name the dropped and exempt tests too")
    return parser.parse_args()


def run_configurations(args: argparse.Namespace, pool: ThreadPoolExecutor) -> bool:
    gate = Gate(args)
    tests = list(islice(discover(args.only, args.seed), args.sample))
    batches = [tests[at : at + TESTS_PER_PROCESS] for at in range(0, len(tests), TESTS_PER_PROCESS)]
    all_well = True
    for config in args.config or CONFIGURATIONS:
        counts: Counter[str] = Counter()
        for outcomes in pool.map(partial(gate.check, config), batches):
            for each in outcomes:
                counts[each.verdict] += 1
                if each.verdict == "failed" or (args.verbose and each.detail):
                    print(f"{config}: {each.verdict} {each.name}: {each.detail}", flush=True)
        passed, failed = counts.pop("passed", 0), counts.pop("failed", 0)
        others = "".join(f"\n  {count} {verdict}" for verdict, count in counts.most_common())
        print(f"{config}: {len(tests)} tests, {passed} passed, {failed} failed{others}", flush=True)
        all_well &= passed > 0 and failed == 0
    return all_well


def main() -> int:
    args = parse_arguments()
    if not program_for("").exists():
        print("gate: piglit is not installed", file=sys.stderr)
        return SKIPPED
    pool = ThreadPoolExecutor(args.jobs)
    try:
        return 0 if run_configurations(args, pool) else 1
    except (OSError, ToolError) as error:
        print(f"gate: {error}", file=sys.stderr)
        return 2
    finally:
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    sys.exit(main())
