"""Takes folders of modules through a target, and prints a table of what became of them."""

from __future__ import annotations

import argparse
import random
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from judge import CRASHED, Judge
from text_target import Shader

# isort: split
import modules
from spirv_tools import Comparison

ACCEPTED, REFUSED, INVALID, FAILED = "accepted", "refused", "invalid", "failed"


@dataclass
class Outcome:
    shader: Shader
    verdict: str
    cause: str = ""
    comparison: Comparison | None = None


def sampled(items: list, count: int | None) -> list:
    """The same ones every time, in their order."""
    if count is None or count >= len(items):
        return items
    return [items[index] for index in sorted(random.Random(0).sample(range(len(items)), count))]


def judge_modules(judge: Judge, files: list[Path], executed: int | None) -> list[Outcome]:
    outcomes = [
        Outcome(shader, FAILED if cause.startswith(CRASHED) else REFUSED if cause else ACCEPTED, cause)
        for shader, cause in judge.translate(files)
    ]

    def having(verdict: str) -> list[Outcome]:
        return [outcome for outcome in outcomes if outcome.verdict == verdict]

    printed = having(ACCEPTED)
    for outcome, rejection in zip(printed, judge.accept([outcome.shader for outcome in printed]), strict=True):
        if rejection:
            outcome.verdict, outcome.cause = FAILED, f"rejected: {rejection}"
    chosen = sampled(having(ACCEPTED), executed)
    for outcome, comparison in zip(chosen, judge.execute([outcome.shader for outcome in chosen]), strict=True):
        outcome.comparison = comparison
        if comparison.verdict == "different":
            outcome.verdict, outcome.cause = FAILED, f"different: {comparison.reason}"
    # Validating everything would cost more than translating it.
    for outcome in having(REFUSED) + having(FAILED):
        if not outcome.cause.startswith(CRASHED) and not judge.is_valid(outcome.shader.module):
            outcome.verdict = INVALID
    doubted = [outcome for outcome in having(REFUSED) if not judge.target.may_refuse(outcome.cause)]
    for outcome, translates in zip(doubted, judge.peer_translates([each.shader for each in doubted]), strict=True):
        if translates:
            outcome.verdict, outcome.cause = FAILED, f"refused, but SPIRV-Cross translates it: {outcome.cause}"
    return outcomes


def compared(outcomes: list[Outcome], verdict: str) -> list[Comparison]:
    return [outcome.comparison for outcome in outcomes if outcome.comparison and outcome.comparison.verdict == verdict]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def print_tables(sets: dict[str, list[Outcome]]) -> None:
    print_row("Set", "Modules", "Invalid", "Refused", "Accepted", "Run", "Equal", "Failed")
    print("|---" * 8 + "|")
    for name, outcomes in sets.items():
        counts = Counter(outcome.verdict for outcome in outcomes)
        equal, different = len(compared(outcomes, "equal")), len(compared(outcomes, "different"))
        print_row(
            name,
            len(outcomes),
            counts[INVALID],
            counts[REFUSED],
            counts[ACCEPTED],
            equal + different,
            equal,
            counts[FAILED],
        )
    refusals: dict[str, Counter[str]] = {}
    for name, outcomes in sets.items():
        for outcome in outcomes:
            if outcome.verdict == REFUSED:
                feature = re.sub(r"\s*\([^()]*\)$", "", outcome.cause)  # Without the place.
                refusals.setdefault(feature, Counter())[name] += 1
    if refusals:
        print("\n| Refusal | Modules |\n|---|---|")
    for feature, counts in sorted(refusals.items(), key=lambda item: -item[1].total()):
        print_row(feature, ", ".join(f"{count} {name}" for name, count in counts.items()))
    unrun = [each.reason.partition(":")[0] for outcomes in sets.values() for each in compared(outcomes, "not runnable")]
    for reason, count in Counter(unrun).most_common():
        print(f"not run: {count} {reason}")


def check_folders(judge: Judge, args: argparse.Namespace) -> bool:
    sets = {}
    for number, folder in enumerate(args.folders):
        files = modules.find(folder, judge.target.work / f"built{number}") if folder.is_dir() else [folder]
        files = sampled([file for file in files if re.search(args.only, file.name)], args.sample)
        outcomes = judge_modules(judge, files, args.execute)
        sets.setdefault(folder.resolve().name, []).extend(outcomes)
        for outcome in outcomes:
            if outcome.verdict == FAILED:
                judge.keep_failure(outcome.shader)
            if outcome.verdict == FAILED or (args.verbose and outcome.cause):
                print(f"{outcome.verdict}: {outcome.shader.module}: {outcome.cause}", flush=True)
    print_tables(sets)
    verdicts = {outcome.verdict for outcomes in sets.values() for outcome in outcomes}
    return ACCEPTED in verdicts and FAILED not in verdicts
