#!/usr/bin/env python3
"""Builds the fuzz targets with libFuzzer, ASan and UBSan, seeds them, and runs each for some minutes of CPU time.

Inputs that break something go to FOLDER/found/TARGET, one for each place, with their reports. The run goes on after
each, and the exit status is then 1. The corpus in FOLDER/corpus grows from run to run.
"""

import argparse
import hashlib
import os
import re
import resource
import signal
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TARGETS = ["spirv", "text", "prepared", "cache"]
FLAGS = [
    "-O1 -gline-tables-only -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS",
    "-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all",
    # Tracing comparisons would take most of the time, and the mutators know the formats' numbers.
    "-fno-sanitize-coverage=trace-cmp",
]
FUZZER_OPTIONS = ["-max_len=16384", "-len_control=0", "-mutate_depth=2", "-rss_limit_mb=2048", "-malloc_limit_mb=512"]
SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": "handle_abort=1:handle_sigill=1:malloc_context_size=4:quarantine_size_mb=16",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
SUPPORT_CODE = re.compile(r"/support/|/ir/(instruction|module|handles)\.hpp")


@dataclass
class Outcome:
    cpu_seconds: float = 0.0
    inputs: int = 0
    edges: int = 0
    faults: set[str] = field(default_factory=set)


def build(folder: Path, compiler: str) -> None:
    settings = [f"-DCMAKE_CXX_COMPILER={compiler}", "-DCMAKE_BUILD_TYPE=Fuzz", f"-DCMAKE_CXX_FLAGS={' '.join(FLAGS)}"]
    configure = ["cmake", "-S", ROOT, "-B", folder, "-G", "Ninja", "--log-level=WARNING", "-DSHADERKIT_LIBFUZZER=ON"]
    subprocess.run([*configure, *settings], check=True)
    programs = ["make_seeds", *(f"fuzz_{target}" for target in TARGETS)]
    subprocess.run(["cmake", "--build", folder, "--target", *programs], check=True)


def seed(folder: Path, more_modules: list[Path]) -> None:
    modules = folder / "modules"
    environment = os.environ | {"PYTHONPATH": str(ROOT / "tests/harness")}
    builder = ROOT / "tests/robustness/build_modules.py"
    subprocess.run([sys.executable, "-B", builder, modules], check=True, env=environment)
    subprocess.run([folder / "tests/fuzz/make_seeds", folder / "corpus", modules, *more_modules], check=True)


def place_of(report: str) -> str:
    """The broken promise, or else the innermost frame of the library that is not a container's."""
    if fault := re.search(r"^FAULT: (.*)", report, re.MULTILINE):
        return re.sub(r"`.*`|@\S+|\d+", "_", fault[1])
    frames = re.findall(r"^ +#\d+ .*/(?:include|generated)/shaderkit(/\S+?:\d+)", report, re.MULTILINE)
    summary = re.search(r"^SUMMARY: .*", report, re.MULTILINE)
    return next((frame for frame in frames if not SUPPORT_CODE.search(frame)), summary[0] if summary else "no report")


def keep_fault(failed: Path, report: str, corpus: Path, found: Path) -> str:
    place = place_of(report)
    name = hashlib.sha1(place.encode()).hexdigest()[:8]
    data = failed.read_bytes()
    if not (found / name).exists() or len(data) < (found / name).stat().st_size:
        (found / name).write_bytes(data)
        (found / f"{name}.txt").write_text(f"{place}\n{report}")
    # One that is in the corpus would stop every later start.
    for known in corpus.iterdir():
        if known.stat().st_size == len(data) and known.read_bytes() == data:
            known.unlink()
    return f"{found / name}: {place}"


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def fuzz(folder: Path, target: str, cpu_seconds: float, timeout: int) -> Outcome:
    corpus, found, failed = folder / "corpus" / target, folder / "found" / target, folder / f"{target}.failed"
    log = folder / f"{target}.log"
    found.mkdir(parents=True, exist_ok=True)
    command = [folder / f"tests/fuzz/fuzz_{target}", corpus, *FUZZER_OPTIONS, f"-timeout={timeout}"]
    command += [f"-exact_artifact_path={failed}", f"-report_slow_units={timeout}", "-print_final_stats=1"]
    outcome, start = Outcome(), children_cpu_seconds()
    while outcome.cpu_seconds < cpu_seconds:
        failed.unlink(missing_ok=True)
        with log.open("w") as output:
            fuzzer = subprocess.Popen(command, stderr=output, env=SANITIZER_OPTIONS | os.environ)
            stop_after(fuzzer, cpu_seconds - outcome.cpu_seconds)
        outcome.cpu_seconds = children_cpu_seconds() - start
        text = log.read_text(errors="replace")
        outcome.inputs += sum(map(int, re.findall(r"number_of_executed_units: (\d+)", text)))
        outcome.edges = max([outcome.edges, *map(int, re.findall(r" cov: (\d+)", text))])
        if failed.exists():
            report = re.sub(r"^(#\d+\t|INFO:|\tNEW_FUNC).*\n", "", text, flags=re.MULTILINE)
            outcome.faults.add(keep_fault(failed, report, corpus, found))
        elif "libFuzzer: run interrupted" not in text:
            sys.exit(f"fuzz_{target} stopped without an input to blame: see {log}")
    return outcome


def stop_after(process: subprocess.Popen[bytes], cpu_seconds: float) -> None:
    """libFuzzer's own limit is on the wall clock, which says little on a busy machine."""
    while True:
        try:
            process.wait(timeout=1)
            return
        except subprocess.TimeoutExpired:
            user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
            if int(user) + int(system) >= cpu_seconds * os.sysconf("SC_CLK_TCK"):
                process.send_signal(signal.SIGINT)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"of {', '.join(TARGETS)}; all by default")
    parser.add_argument("--minutes", type=float, default=20, help="of CPU time for each target")
    parser.add_argument("--timeout", type=int, default=20, help="an input that takes more seconds is a hang")
    parser.add_argument("--folder", type=Path, default=ROOT / "build/fuzz")
    parser.add_argument("--seeds", type=Path, action="append", default=[], help="a folder of further .spv files")
    parser.add_argument("--compiler", default="clang++")
    parser.add_argument("--no-build", action="store_true", help="use the programs and the corpus as they are")
    chosen = parser.parse_args()
    if unknown := set(chosen.targets) - set(TARGETS):
        parser.error(f"there is no target {min(unknown)}")
    if not chosen.no_build:
        build(chosen.folder, chosen.compiler)
        seed(chosen.folder, chosen.seeds)
    has_faults = False
    for target in chosen.targets or TARGETS:
        outcome = fuzz(chosen.folder, target, chosen.minutes * 60, chosen.timeout)
        totals = f"{outcome.cpu_seconds:.0f} s of CPU, {outcome.inputs} inputs, {outcome.edges} edges"
        print(f"{target}: {totals}, {len(outcome.faults)} faults", *sorted(outcome.faults), sep="\n  ", flush=True)
        has_faults |= bool(outcome.faults)
    return int(has_faults)


if __name__ == "__main__":
    sys.exit(main())
