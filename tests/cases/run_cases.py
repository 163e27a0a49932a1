"""Runs self-checking shaders through a compiler, at each optimisation level.

A compute case gives its buffer before and after one workgroup in `in:` and `out:` comments, and its specialisation
constants in `spec:`. A graphics case is compared with its input by the differential harness, and each of its `must:`
comments is checked by musts.py.

Needs glslangValidator, spirv-as, spirv-dis and spirv-val on PATH, and tests/harness on PYTHONPATH.
Exit status: 0, 1 if a check failed, 77 if none did but some case could not be executed at all.
"""

from __future__ import annotations

import argparse
import re
import struct
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import musts
import spirv_tools
from listing import Listing
from spirv_tools import ToolError

LEVELS = (["-O0"], ["-O"], ["-Os"], ["-O", "--float", "strict"])
ENVIRONMENT = ["--target-env", "vulkan1.1"]
# lavapipe itself gives other words for these two; only an exact interpreter can judge them.
INTERPRETER_ONLY = {"int-remainder-signs", "signed-zero"}
INTERPRETER_REFUSES = 3
EXIT_SKIPPED = 77


class Failed(Exception):
    pass


class Skipped(Exception):
    pass


def comments(case: Path, key: str) -> list[str]:
    return re.findall(rf"^(?://|;) {key}: (.*)$", case.read_text(), re.MULTILINE)


def fields(case: Path, key: str) -> list[str]:
    return " ".join(comments(case, key)).split()


def word(text: str) -> int:
    if "." in text:
        return int.from_bytes(struct.pack("<f", float(text)), "little")
    return int(text, 0) & 0xFFFFFFFF


@dataclass
class Trial:
    """One case at one level."""

    case: Path
    source: Path
    level: list[str]
    tools: argparse.Namespace

    def compile(self, options: list[str]) -> Path:
        output = self.source.with_name(f"out{''.join(self.level + options)}.spv")
        if not output.exists():
            draft = self.source.with_name("draft.spv")
            spirv_tools.run_template(self.tools.cmd, self.source, draft, *self.level, *options)
            spirv_tools.check_output(self.source, draft, ENVIRONMENT)
            draft.rename(output)
        return output

    def check_buffer(self, runner: Path | None) -> None:
        module = self.compile([])
        if runner is None:
            raise Skipped("no --interpreter")
        done = spirv_tools.run(runner, module, *fields(self.case, "spec"), stdin=" ".join(fields(self.case, "in")))
        if runner == self.tools.interpreter and done.returncode == INTERPRETER_REFUSES:
            raise Skipped(done.stderr.strip())
        got = [int(text, 16) for text in spirv_tools.output_of(done).split()]
        expected = [word(text) for text in fields(self.case, "out")]
        if got != expected:
            raise Failed(f"got {' '.join(map(hex, got))}, expected {' '.join(map(hex, expected))}")

    def check_difference(self) -> None:
        cache = f"--cache={self.source.with_name('baseline')}"
        result = spirv_tools.compare(self.tools.harness, self.source, self.compile([]), "--vary-specs=1", cache)
        if result.verdict == "not runnable" and result.reason.startswith("device lacks"):
            raise Skipped(result.reason)
        if result.verdict != "equal" or result.working_seeds == 0:
            raise Failed(f"{result.verdict}: {result.reason or 'no real work'}")

    def check_must(self, line: str) -> None:
        if not musts.holds(line, lambda options: Listing(spirv_tools.disassemble(self.compile(options)))):
            raise Failed("does not hold")

    def executions(self) -> dict[str, Callable[[], None]]:
        if not comments(self.case, "out"):
            return {"harness": self.check_difference}
        runners = {"interpreter": self.tools.interpreter}
        if self.case.stem not in INTERPRETER_ONLY:
            runners["Vulkan"] = self.tools.runner
        return {name: partial(self.check_buffer, runner) for name, runner in runners.items()}

    def inspections(self) -> dict[str, Callable[[], None]]:
        lines = [line for line in comments(self.case, "must") if not line.startswith(musts.TEXT_TARGETS_ONLY)]
        return {f"must: {line}": partial(self.check_must, line) for line in lines}

    def attempt(self, checks: dict[str, Callable[[], None]]) -> Counter[str]:
        tally: Counter[str] = Counter()
        for name, check in checks.items():
            try:
                check()
                tally["passed"] += 1
            except (Skipped, Failed, ToolError) as error:
                ending = "skipped" if isinstance(error, Skipped) else "failed"
                tally[ending] += 1
                print(f"{ending}: {self.case.name} {' '.join(self.level)}, {name}: {error}")
        return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="+", type=Path)
    parser.add_argument("--cmd", required=True, help="the compiler, with {in} and {out}; options are appended")
    parser.add_argument("--runner", required=True, type=Path, help="the run_compute program")
    parser.add_argument("--harness", required=True, type=Path, help="the compare_modules program")
    parser.add_argument("--interpreter", type=Path, help="an exact interpreter that is called like run_compute")
    args = parser.parse_args()
    total: Counter[str] = Counter()
    all_executed = True
    for case in args.cases:
        with tempfile.TemporaryDirectory() as work:
            source = Path(work, "in.spv")
            spirv_tools.build(case, source)
            for level in LEVELS:
                trial = Trial(case, source, level, args)
                executed = trial.attempt(trial.executions())
                all_executed &= executed["passed"] > 0
                total += executed + trial.attempt(trial.inspections())
    print(f"{total['passed']} checks passed, {total['failed']} failed, {total['skipped']} skipped")
    return 1 if total["failed"] else 0 if all_executed else EXIT_SKIPPED


if __name__ == "__main__":
    sys.exit(main())
