"""Prints a converted test's modules as GLSL, with shaderkit or with the reference, and makes a test of the result."""

from __future__ import annotations

import re
import shlex
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import spirv_tools
from convert import Program
from shader_test import STAGES

CRASH = "shaderkit crashed"


@dataclass(frozen=True)
class Configuration:
    version: int
    es: bool
    options: str

    def requirements(self, program: Program) -> str:
        """The other API's extensions are core in this one, or else the shader fails to print or to compile."""
        number = f"{self.version // 100}.{self.version % 100:02}"
        if not self.es:
            kept = re.sub(r"^\s*GL_OES_.*\n", "", program.requirements, flags=re.M)
            return f"GL COMPAT >= 4.5\nGLSL >= 4.50\n{kept}"
        kept = re.sub(r"^\s*GL_(ARB|AMD|MESA|INTEL)_.*\n", "", program.requirements, flags=re.M)
        return f"GL ES >= {number[:-1]}\nGLSL ES >= {number}\n{kept}"

    def commands(self, program: Program) -> str:
        if not self.es:
            return program.commands
        # In ES an image's unit cannot be set, and its texture must be immutable.
        return re.sub(
            r"^uniform int tex 0\ntexture rgbw 0 \((\d+), (\d+)\) GL_RGBA8(?=\nimage texture 0 )",
            r"texture storage 0 2D GL_RGBA8 (1 \1 \2)",
            program.commands,
            flags=re.M,
        )

    def lacks(self, program: Program) -> str:
        """What plainly keeps the program out of this dialect."""
        if program.uses_64_bits and (self.es or self.version < 400):
            return "64-bit types"
        stages = {300: "vert frag", 310: "vert frag comp", 330: "vert geom frag"}.get(self.version, " ".join(STAGES))
        return "" if set(program.modules) <= set(stages.split()) else "a stage"


@dataclass(frozen=True)
class Printed:
    text: str = ""
    failure: str = ""


def print_with_shaderkit(tool: Path, chosen: Configuration, modules: Iterable[Path]) -> dict[str, Printed]:
    """By file name. One process prints all the modules; if it crashes, each half is tried again."""
    files = sorted(set(modules))
    if not files:
        return {}
    target = ["-t", "essl" if chosen.es else "glsl", "--glsl-version", str(chosen.version)]
    with tempfile.TemporaryDirectory() as work:
        options = [*target, *shlex.split(chosen.options), "-j", "1", "-o", f"{work}/"]
        done = spirv_tools.run(tool, "compile", *files, *options)
        if done.returncode in (0, 1):
            errors = dict(re.findall(r"^.*/([^/:]+): error: (.*)", done.stderr, re.M))
            outputs = {f"{output.stem}.spv": output.read_text(errors="replace") for output in Path(work).iterdir()}
            return {
                file.name: Printed(outputs.get(file.name, ""), errors.get(file.name, ""))
                if file.name in outputs or file.name in errors
                else Printed(failure="no output")
                for file in files
            }
    if done.returncode == 2:
        spirv_tools.output_of(done)
    if len(files) == 1:
        return {files[0].name: Printed(failure=f"{CRASH} with status {done.returncode}: {done.stderr[:200].strip()}")}
    return print_with_shaderkit(tool, chosen, files[::2]) | print_with_shaderkit(tool, chosen, files[1::2])


# Faults of SPIRV-Cross 1.3.239 that would drop tests which have nothing wrong with them.
REFERENCE_REPAIRS = [
    (r"^(layout\((?:binding|offset) = [^)]*\)) (?:highp )?uint ", r"\1 uniform highp atomic_uint "),
    (r"\bgl_BuiltIn_14\b", "gl_PatchVerticesIn"),
    (r"^precision mediump float;", "precision highp float;"),
]


def print_with_reference(chosen: Configuration, module: Path) -> Printed:
    try:
        done = spirv_tools.run(
            "spirv-cross", module, "--version", str(chosen.version), "--es" if chosen.es else "--no-es"
        )
        text = spirv_tools.output_of(done)
    except spirv_tools.ToolError as error:
        return Printed(failure=str(error))
    for pattern, replacement in REFERENCE_REPAIRS:
        text = re.sub(pattern, replacement, text, flags=re.M)
    return Printed(text)


def qualify_block_members(commands: str, glsl: str) -> str:
    """GL calls a member `Block.member` once the translator gives its block an instance name."""
    for block, body in re.findall(r"\buniform\s+(\w+)\s*\{([^}]*)\}\s*\w", glsl):
        for member in re.findall(r"(\w+)\s*(?:\[[^;]*\])?\s*;", body):
            if member != block:
                setter = rf"^(\s*uniform\s+\w+\s+)(?={member}\b)"
                commands = re.sub(setter, rf"\g<1>{block}.", commands, flags=re.M)
    return commands


def assemble(program: Program, chosen: Configuration, printed: dict[str, Printed]) -> Printed:
    """The .shader_test with the printed modules in place of the original shaders."""
    shaders = ""
    for stage, module in program.modules.items():
        if printed[module].failure:
            return Printed(failure=f"printing {stage}: {printed[module].failure}")
        shaders += f"[{STAGES[stage]}]\n{printed[module].text}\n"
    commands = qualify_block_members(chosen.commands(program), shaders)
    return Printed(f"[require]\n{chosen.requirements(program)}\n{shaders}{commands}")
