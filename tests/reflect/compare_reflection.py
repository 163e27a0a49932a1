#!/usr/bin/env python3
"""Compares `shaderkit reflect` with `spirv-cross --reflect` on every .spv file in some folders.

    compare_reflection.py --shaderkit PATH/shaderkit FOLDER...

Both are reduced to what SPIRV-Cross reports. Whether a resource is used is checked against the resources that
SPIRV-Cross keeps with --remove-unused-variables. docs/reflection.md lists where the two differ on purpose.
Exit status: 0, 1 if they disagree or no module could be compared, 2 for usage or a missing tool.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "harness"))

import spirv_tools
from peer_form import KINDS, Json, disagreements, from_peer, from_shaderkit


def report_of(*command: str | Path) -> Json:
    report: Json = json.loads(spirv_tools.output_of(spirv_tools.run(*command)), strict=False)
    return report


def compare_use(module: Path, ours: Json) -> list[str]:
    try:
        options = ["-V", "--remove-unused-variables", "--dump-resources"]
        listing = spirv_tools.run("spirv-cross", module, *options, timeout=20).stderr
    except spirv_tools.ToolError:  # It takes exponential time over some call graphs.
        return []
    # It describes only one entry point, and does not say where it binds an HLSL counter.
    if "Entry points:" not in listing or "HLSL counter buffer" in listing or len(ours["entry_points"]) > 1:
        return []
    theirs = {(int(s), int(b)) for s, b in re.findall(r"\(Set : (\d+)\) \(Binding : (\d+)\)", listing)}
    listed = (each for each in ours["resources"] if each["kind"] in KINDS and "set" in each and "binding" in each)
    used = {(each["set"], each["binding"]) for each in listed if each["used"]}
    return [
        f"only {'shaderkit' if at in used else 'SPIRV-Cross'} finds set and binding {at} used" for at in used ^ theirs
    ]


def compare(tool: Path, module: Path) -> tuple[str, list[str]]:
    """A verdict, and what is wrong."""
    try:
        theirs = report_of("spirv-cross", module, "--reflect")
    except (spirv_tools.ToolError, json.JSONDecodeError):
        theirs = {}
    try:
        ours = report_of(tool, "reflect", module)
        if not theirs:
            return "reflected by shaderkit alone", []
        lists_unused = spirv_tools.Requirements.of(module.read_bytes()).minor_version < 4
        found = [*disagreements(from_shaderkit(ours, lists_unused), from_peer(theirs)), *compare_use(module, ours)]
    except spirv_tools.ToolError as error:
        found = [str(error)]
    if found and spirv_tools.find_environment(module) is None:
        return "invalid", []
    return "disagree" if found else "agree", found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, help="searched recursively")
    parser.add_argument("--shaderkit", type=Path, required=True, help="the command-line tool")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    total: Counter[str] = Counter()
    with ThreadPoolExecutor(args.jobs) as pool:
        for folder in args.folders:
            counts: Counter[str] = Counter()
            modules = sorted(folder.rglob("*.spv"))
            results = pool.map(partial(compare, args.shaderkit.resolve()), modules)
            for module, (verdict, found) in zip(modules, results, strict=True):
                counts[verdict] += 1
                for line in found[:3]:
                    print(f"FAIL {module}: {line}", flush=True)
            print(f"{folder}: {len(modules)} modules", *(f"{n} {what}" for what, n in counts.most_common()), sep=", ")
            total += counts
    return 0 if total["agree"] and not total["disagree"] else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except OSError as error:
        print(f"compare_reflection: {error}", file=sys.stderr)
        sys.exit(2)
