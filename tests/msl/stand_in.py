"""Compiles Metal text as C++, against the stand-in library in stand_in/."""

from __future__ import annotations

import itertools
import re
import shutil
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

import spirv_tools
from check_corpus import digest
from metal_text import MetalText
from spirv_tools import ToolError
from text_target import MissingTool

HEADERS = Path(__file__).with_name("stand_in")
# An overflow that Metal leaves undefined stops a kernel.
FLAGS = [
    "-std=c++20", "-fdeclspec", "-fsigned-char", "-fPIC", "-ffp-contract=off", "-fno-strict-aliasing",
    "-Xclang", "-ffloat16-excess-precision=none", "-fsanitize=signed-integer-overflow", "-fsanitize-trap=all",
    "-ferror-limit=0", "-fno-caret-diagnostics", "-fshow-overloads=best", "-Wno-unknown-attributes",
    "-Wno-duplicate-decl-specifier", "-Werror=return-type", "-Werror=c++20-extensions", "-Werror=array-bounds",
    "-fno-exceptions",
]  # fmt: skip
COMPILER_SECONDS = 1800
BUILT_INS = {
    "thread_position_in_threadgroup": "local",
    "threadgroup_position_in_grid": "group",
    "threads_per_threadgroup": "size",
    "threadgroups_per_grid": "uint3(at.group_count[0], at.group_count[1], at.group_count[2])",
    "thread_position_in_grid": "group * size + local",
    "thread_index_in_threadgroup": "at.index",
    "thread_index_in_simdgroup": "at.index % stand_in::simd_width",
    "simdgroup_index_in_threadgroup": "at.index / stand_in::simd_width",
    "simdgroups_per_threadgroup": "(size.x * size.y * size.z - 1) / stand_in::simd_width + 1",
    "thread_execution_width": "stand_in::simd_width",
}


def swizzles() -> str:
    lines = []
    for lanes in (2, 3, 4):
        lines.append(f"SK_SWIZZLES_BEGIN({lanes})")
        for count in range(1, 5):
            for picked in itertools.product(range(lanes), repeat=count):
                name = "".join("xyzw"[lane] for lane in picked)
                lines.append(f"SK_SWIZZLE({name}, {count}, {', '.join(map(str, picked))})")
        lines.append("SK_SWIZZLES_END")
    return "\n".join(lines) + "\n"


def as_cpp(text: str, specs: Mapping[int, int]) -> str:
    """Changes what macros cannot, and keeps the lines where they are."""

    def function_constant(found: re.Match[str]) -> str:
        kind, name, number = found[1], found[2], int(found[3])
        value = f"{specs.get(number, 0)}u" if kind != "float" else f"as_type<float>({specs.get(number, 0)}u)"
        is_defined = f"const bool {name}_is_defined = stand_in::opaque({int(number in specs)});"
        return f"const {kind} {name} = stand_in::opaque({kind}({value})); {is_defined}"

    text = re.sub(r"(?m)^#(include <metal_\w+>|pragma METAL .*)$", "", text)
    text = re.sub(r"constant (\w+) (\w+) ?\[\[function_constant\((\d+)\)\]\];", function_constant, text)
    text = re.sub(
        r"operator ?\[\]( ?\([^()]*\) ?(?:const )?)(constant|device|threadgroup|object_data)\b", r" in_\2\1", text
    )
    text = re.sub(r"\bvolatile (device|threadgroup)\b", r"\1", text)
    text = re.sub(r"(?<=[;{}])(\s*)threadgroup ([^;=&*()]*;)", r"\1static \2", text)
    text = re.sub(r"([\[, ])::(?=\w)", r"\1", text)  # The text is no longer in the global namespace.
    macros = set(re.findall(r"(?m)^#define (\w+)", text))
    given = "".join(f"#define SPEC_CONSTANT_{number} {value}\n" for number, value in specs.items())
    return given + "#line 1\n" + text + "".join(f"\n#undef {name}" for name in sorted(macros)) + "\n"


def launcher(metal: MetalText, symbol: str) -> str:
    """A `stand_in::kernel_function` that calls the kernel."""
    arguments = []
    for parameter in metal.parameters:
        attribute, number = parameter.attributes[0], parameter.number
        if parameter.name == "sk_buffer_sizes":
            arguments.append("at.buffer_sizes")
        elif parameter.type.endswith("*"):
            arguments.append(f"at.buffers[{number}]")
        elif parameter.type.endswith("&"):
            arguments.append(f"*({parameter.type[:-1].replace('volatile ', '')}*)at.buffers[{number}]")
        else:
            arguments.append(BUILT_INS.get(attribute, "{}"))
    vectors = ", ".join(
        f"{name}(at.{field}[0], at.{field}[1], at.{field}[2])"
        for name, field in (("local", "local"), ("group", "group"), ("size", "group_size"))
    )
    return f"""extern "C" void {symbol}(const stand_in::invocation& at, const stand_in::scheduler& threads) {{
    stand_in::threads = &threads;
    const uint3 {vectors};
    {metal.entry}({", ".join(arguments)});
}}
"""


class StandIn:
    def __init__(self, compiler: str, folder: Path) -> None:
        if not (found := shutil.which(compiler)):
            raise MissingTool(f"{compiler} is not installed")
        self.compiler = found
        version = spirv_tools.output_of(spirv_tools.run(found, "--version"))
        headers = [file.read_bytes() for file in sorted(HEADERS.iterdir())]
        self.identity = digest(version, str(HEADERS), *FLAGS, *headers)
        self.folder = folder / f"stand-in-{self.identity}"

    @cached_property
    def precompiled(self) -> Path:
        header = self.folder / "metal_stdlib.pch"
        if not header.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / "swizzles.inc").write_text(swizzles())
            source = ["-xc++-header", HEADERS / "metal_stdlib", f"-I{self.folder}", "-Xclang", "-fno-pch-timestamp"]
            spirv_tools.output_of(
                spirv_tools.run(self.compiler, *FLAGS, *source, "-fpch-instantiate-templates", "-o", header)
            )
        return header

    def compile(self, units: Sequence[str], *options: str | Path) -> list[str]:
        """Each unit is C++ for a namespace of its own. Returns the first error in each, or the empty string."""
        source = "".join(f'#line 1 "unit{n}"\nnamespace unit{n} {{\n{unit}}}\n' for n, unit in enumerate(units))
        command = [self.compiler, *FLAGS, "-include-pch", self.precompiled, "-xc++", "-", *options]
        done = spirv_tools.run(*command, stdin=source, timeout=COMPILER_SECONDS)
        errors = [""] * len(units)
        for report in re.split(r"(?m)^(?=.*: (?:fatal error|error|warning): )", done.stderr):
            # An error inside a template names its unit in a note.
            if (error := re.match(r".*error: (.*)", report)) and (place := re.search(r"(?m)^unit(\d+):(\d+)", report)):
                errors[int(place[1])] = errors[int(place[1])] or f"line {place[2]}: {error[1][:300]}"
        if done.returncode and not any(errors):
            raise ToolError(f"{self.compiler} failed: {done.stderr[:400]}")
        if any(errors) and not all(errors):
            # clang reports a bad instantiation only once, and skips work after an error.
            others = iter(
                self.compile([unit for unit, error in zip(units, errors, strict=True) if not error], *options)
            )
            return [error or next(others) for error in errors]
        return errors
