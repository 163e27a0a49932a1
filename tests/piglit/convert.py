"""Turns a piglit test into OpenGL SPIR-V modules and the commands that check them."""

from __future__ import annotations

import os
import re
import tempfile
from dataclasses import asdict, dataclass, field
from pathlib import Path

import modernise
import renumber
from check_corpus import digest
from glslang_batch import Glslang
from shader_test import ShaderTest
from store import Store


@dataclass(frozen=True)
class Program:
    failure: str = ""
    modules: dict[str, str] = field(default_factory=dict)  # Stage to file name, in pipeline order.
    requirements: str = ""  # Without the versions of GL and GLSL.
    commands: str = ""
    uses_64_bits: bool = False


class Converter:
    def __init__(self, glslang: Glslang, store: Store) -> None:
        self.glslang, self.store = glslang, store
        self.modules = store.folder / "modules"
        self.modules.mkdir(exist_ok=True)
        self.compiler_key = digest(glslang.program.read_bytes(), Path(renumber.__file__).read_bytes())
        self.key = digest(self.compiler_key, Path(modernise.__file__).read_bytes(), Path(__file__).read_bytes())

    def convert(self, test: ShaderTest) -> Program:
        return Program(**self.store.get(digest(self.key, test.text), lambda: asdict(self._convert(test))))

    def _convert(self, test: ShaderTest) -> Program:
        sources = modernise.stage_sources(test)
        modules = self.store.get(digest(self.compiler_key, repr(sources)), lambda: self._compile(sources))
        if isinstance(modules, str):
            return Program(failure=modules)
        code = "".join(unit for units in sources.values() for unit in units)
        return Program(
            modules=modules,
            requirements=re.sub(r"^\s*GL(SL)? .*\n", "", test.section("require"), flags=re.M),
            commands=modernise.commands_of(test, modernise.MVP in code),
            uses_64_bits=re.search(r"\b(double|dvec\d|dmat\d(x\d)?|u?int64_t|[iu]64vec\d)\b", code) is not None,
        )

    def _compile(self, sources: dict[str, list[str]]) -> dict[str, str] | str:
        """The modules' file names, or why there are none. Equal modules share a file."""
        with tempfile.TemporaryDirectory(dir=self.store.folder) as work:
            files = {Path(work, f"{i}.{stage}"): u for stage, units in sources.items() for i, u in enumerate(units)}
            for path, unit in files.items():
                path.write_text(unit)
            # glslang's checks between stages reject some valid programs, such as those with patch arrays.
            for stage in sources if self.glslang.compile("opengl4.5", files) else []:
                if failure := self.glslang.compile("opengl4.5", (f for f in files if f.suffix == f".{stage}")):
                    return failure
            modules = [
                renumber.Module(stage, Path(work, f"{stage}.spv").read_bytes(), "\n".join(units))
                for stage, units in sources.items()
            ]
            renumber.renumber(modules)
            names = {}
            for module in modules:
                binary = module.binary()
                names[module.stage] = f"{digest(binary)}.{module.stage}.spv"
                (draft := Path(work, "draft")).write_bytes(binary)
                os.replace(draft, self.modules / names[module.stage])
            return names
