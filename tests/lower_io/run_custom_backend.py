"""Turns the compute cases into C++ with examples/custom_backend, builds them as one program, and checks its output.

A case with a `refused:` comment must be refused with those words.

Needs glslangValidator and spirv-as on PATH, and tests/harness and tests/cases on PYTHONPATH.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

import spirv_tools
from run_cases import comments, fields, word

PROLOGUE = """#include "runtime.hpp"
#include <cstdio>

template <class Shader>
void run_case(std::vector<std::uint32_t> words) {
    cpp_runtime::run<Shader>({{{0, 0, 0, std::as_writable_bytes(std::span(words))}}});
    for (const std::uint32_t word : words) std::printf("%u ", word);
    std::printf("\\n");
}
"""


def tool_output(*command: str | Path) -> str:
    return spirv_tools.output_of(spirv_tools.run(*command))


def program(cases: list[Path], backend: Path, work: Path) -> str:
    shaders, calls = [], []
    for number, case in enumerate(cases):
        spirv_tools.build(case, work / "in.spv")
        source = tool_output(backend, work / "in.spv", *fields(case, "spec"))
        shaders.append(f"// {case.name}\nnamespace case{number} {{\n{source}}}\n")
        given = ", ".join(f"{word(text)}u" for text in fields(case, "in"))
        calls.append(f"    run_case<case{number}::shader>({{{given}}});\n")
    return f"{PROLOGUE}{''.join(shaders)}int main() {{\n{''.join(calls)}}}\n"


def is_refused_by_name(case: Path, backend: Path, work: Path) -> bool:
    spirv_tools.build(case, work / "in.spv")
    done = spirv_tools.run(backend, work / "in.spv")
    return done.returncode == 1 and f"cannot express {comments(case, 'refused')[0]}" in done.stderr


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--backend", required=True, type=Path, help="the spirv_to_cpp program")
    parser.add_argument("--runtime", required=True, type=Path, help="the folder of runtime.hpp")
    parser.add_argument("--compiler", required=True, type=Path, help="g++ or clang++")
    args = parser.parse_args()
    files = [path for folder in args.folders for kind in ("*.comp", "*.spvasm") for path in sorted(folder.glob(kind))]
    cases = [case for case in files if comments(case, "out") and not comments(case, "refused")]
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        accepted = [
            case for case in files if comments(case, "refused") and not is_refused_by_name(case, args.backend, work)
        ]
        text = program(cases, args.backend, work)
        (work / "cases.cpp").write_text(text)
        options = ["-std=c++20", "-ffp-contract=off", f"-I{args.runtime}"]
        tool_output(args.compiler, *options, work / "cases.cpp", "-o", work / "cases")
        lines = tool_output(work / "cases").splitlines()
    for case in accepted:
        print(f"failed: {case.name} was not refused by name")
    failures = 0
    for case, line in zip(cases, lines, strict=True):
        got, expected = [int(item) for item in line.split()], [word(item) for item in fields(case, "out")]
        if got != expected:
            print(f"failed: {case.name}: got {got}, expected {expected}")
            failures += 1
    print(f"{len(cases) - failures} of {len(cases)} cases passed")
    return 1 if failures or accepted or not cases else 0


if __name__ == "__main__":
    sys.exit(main())
