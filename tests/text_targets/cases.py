"""Runs the self-checking shaders of tests/cases on a target. tests/cases/run_cases.py explains their format."""

from __future__ import annotations

import argparse
import re
from collections import Counter
from functools import partial
from pathlib import Path

from judge import Judge
from text_target import TESTS, BufferRun, Shader

# isort: split
import modules
from run_cases import Failed, comments, fields, word

LEVELS = ("-O0", "-O")
SKIP = "skipped:"


def buffer_run(case: Path, shader: Shader) -> BufferRun:
    specs = dict(spec.split("=") for spec in fields(case, "spec"))
    return BufferRun(shader, [word(text) for text in fields(case, "in")], {int(k): word(v) for k, v in specs.items()})


class CaseRunner:
    def __init__(self, judge: Judge) -> None:
        self.judge, self.target = judge, judge.target
        self.tally: Counter[str] = Counter()

    def record(self, case: Path, shader: Shader, check: str, cause: str) -> None:
        ending = "skipped" if cause.startswith(SKIP) else "failed" if cause else "passed"
        self.tally[ending] += 1
        if ending == "failed":
            self.judge.keep_failure(shader)
        if cause:
            print(f"{ending}: {case.name} {' '.join(shader.options)}, {check}: {cause.removeprefix(SKIP)}")

    def run(self, built: dict[Path, Path], level: str) -> None:
        printed = {}
        for case, (shader, refusal) in zip(built, self.judge.translate([*built.values()], [level]), strict=True):
            if expected := self.target.refused_cases.get(case.stem):
                self.record(case, shader, "refusal", "" if expected in refusal else f"'{refusal}' lacks '{expected}'")
            elif refusal:
                self.record(case, shader, "translation", refusal)
            else:
                printed[case] = shader
        accepted = {}
        for (case, shader), rejection in zip(printed.items(), self.judge.accept([*printed.values()]), strict=True):
            self.record(case, shader, "compilation", rejection)
            if not rejection:
                accepted[case] = shader
        self.check_buffers({case: shader for case, shader in accepted.items() if comments(case, "out")})
        self.check_differences({case: shader for case, shader in accepted.items() if not comments(case, "out")})
        for case, shader in accepted.items():
            for line in comments(case, "must"):
                self.check_must(case, shader, level, line)

    def check_buffers(self, shaders: dict[Path, Shader]) -> None:
        results = self.judge.run_buffers([buffer_run(case, shader) for case, shader in shaders.items()])
        for (case, shader), got in zip(shaders.items(), results, strict=True):
            expected = [word(text) for text in fields(case, "out")]
            if isinstance(got, list) and got != expected:
                got = f"got {' '.join(map(hex, got))}, expected {' '.join(map(hex, expected))}"
            self.record(case, shader, "buffer", got if isinstance(got, str) else "")

    def check_differences(self, shaders: dict[Path, Shader]) -> None:
        for (case, shader), result in zip(shaders.items(), self.judge.execute([*shaders.values()]), strict=True):
            causes = {"equal": "", "not runnable": f"{SKIP}{result.reason}"}
            self.record(case, shader, "execution", causes.get(result.verdict, f"different: {result.reason}"))

    def translated(self, plain: Shader, level: str, options: list[str]) -> Shader:
        if not options:
            return plain
        ((shader, refusal),) = self.judge.translate([plain.module], [level, *options])
        if cause := refusal or self.judge.accept([shader])[0]:
            raise Failed(cause)
        return shader

    def check_must(self, case: Path, shader: Shader, level: str, line: str) -> None:
        checks = [check for start, check in self.target.musts.items() if line.startswith(start)]
        if checks == [None]:
            return
        try:
            holds = checks and all(check(partial(self.translated, shader, level)) for check in checks)
            cause = "" if holds else "does not hold" if checks else "the target has no check for it"
        except Failed as error:
            cause = str(error)
        self.record(case, shader, f"must: {line}", cause)


def check_cases(judge: Judge, args: argparse.Namespace) -> bool:
    files = [file for folder in args.folders or [TESTS / "cases"] for file in sorted(folder.iterdir())]
    cases = [file for file in files if file.suffix in modules.SOURCES and re.search(args.only, file.name)]
    built = {case: modules.built(case, judge.target.work / "cases") for case in cases}
    runner = CaseRunner(judge)
    for level in LEVELS:
        runner.run(built, level)
    print("{passed} checks passed, {failed} failed, {skipped} skipped".format_map(runner.tally))
    return runner.tally["passed"] > 0 and not runner.tally["failed"]
