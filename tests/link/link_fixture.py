"""Builds pipelines from GLSL, links them with the tool, and reads the interfaces of what comes out."""

from __future__ import annotations

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import spirv_tools
from fixture import HarnessTest

PRELUDES = {
    "vert": """layout(location = 0) in vec4 p; layout(location = 1) in vec4 a; layout(location = 2) in vec4 b;
               layout(location = 3) in ivec4 n;
               #define PLACE gl_Position = vec4(p.xy * 2 - 1, 0.5, 1 + abs(p.w) / 4)""",
    "tesc": """layout(vertices = 3) out;
               #define I gl_InvocationID
               #define LEVELS gl_TessLevelInner[0] = 2; gl_TessLevelOuter[I] = 2""",
    "tese": """layout(triangles) in;
               #define MIX(v, m) (v[0]m * gl_TessCoord.x + v[1]m * gl_TessCoord.y + v[2]m * gl_TessCoord.z)""",
    "geom": "layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;",
    "task": "#extension GL_EXT_mesh_shader : require\nlayout(local_size_x = 1) in;",
    "mesh": """#extension GL_EXT_mesh_shader : require
               layout(local_size_x = 3) in; layout(triangles, max_vertices = 3, max_primitives = 1) out;
               #define I gl_LocalInvocationIndex
               #define PLACE SetMeshOutputsEXT(3, 1); gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2); \\
                   gl_MeshVerticesEXT[I].gl_Position = vec4(I == 1 ? 3 : -1, I == 2 ? 3 : -1, 0.5, 1)""",
    "frag": "layout(location = 0) out vec4 colour;",
}
QUALIFIERS = [
    "Flat",
    "NoPerspective",
    "Centroid",
    "Sample",
    "Patch",
    "PerPrimitiveEXT",
    "PerVertexKHR",
    "Invariant",
    "RelaxedPrecision",
]


@dataclass
class Listing:
    text: str

    @staticmethod
    def of(module: Path) -> Listing:
        text = spirv_tools.output_of(spirv_tools.run("spirv-dis", "--no-indent", module))
        return Listing(text.replace("PerPrimitiveNV", "PerPrimitiveEXT"))  # As older tools spell it.

    def interface(self, storage: str) -> list[str]:
        """Each variable with a location, as "1.2 v2float Flat"."""
        found = []
        for name, pointee in re.findall(rf"(%\w+) = OpVariable %_ptr_{storage}_(\w+) {storage}", self.text):
            marks = dict(re.findall(rf"OpDecorate {name} (\w+) ?(.*)", self.text))
            if "Location" in marks:
                kind = re.sub(r"_arr_(\w+)_u?int_(\d+)(_\d+)?", r"\1[\2]", pointee)
                place = f"{marks['Location']}.{marks.get('Component', 0)}"
                found.append(" ".join([place, kind, *(mark for mark in QUALIFIERS if mark in marks)]))
        return sorted(found)

    @property
    def inputs(self) -> list[str]:
        return self.interface("Input")

    @property
    def outputs(self) -> list[str]:
        return self.interface("Output")

    def has(self, word: str) -> bool:
        return re.search(rf"\b{word}\b", self.text) is not None


class LinkTest(HarnessTest):
    def sources(self, stages: dict[str, str]) -> list[Path]:
        """In the GLSL, @N stands for layout(location = N), and @N.C adds a component."""
        modules = []
        for stage, text in stages.items():
            text = re.sub(r"@(\d+)\.(\d)", r"layout(location = \1, component = \2)", text)
            text = re.sub(r"@(\d+)", r"layout(location = \1)", text)
            env = "vulkan1.2" if "mesh" in stages else "vulkan1.1"
            modules.append(self.build(stage, f"{PRELUDES[stage]}\n{text}", env))
        return modules

    def run_tool(self, sources: list[Path], *options: str) -> subprocess.CompletedProcess[str]:
        return spirv_tools.run(os.environ["SHADERKIT"], "link", *sources, "-o", f"{self.folder}/out/", *options)

    def link_files(self, sources: list[Path], *options: str) -> list[Path]:
        spirv_tools.output_of(self.run_tool(sources, *options))
        outputs = [self.folder / "out" / source.name for source in sources]
        for source, output in zip(sources, outputs, strict=True):
            environment = spirv_tools.find_environment(source)
            assert environment, f"{source} is invalid"
            spirv_tools.check_output(source, output, environment)
        return outputs

    def assert_renders_alike(self, sources: list[Path], outputs: list[Path], *options: str, seeds: int = 3) -> None:
        result = spirv_tools.compare_pipelines(self.harness, sources, outputs, f"--seeds={seeds}", *options)
        if result.reason.startswith("device lacks"):
            with self.subTest("rendering"):
                self.skipTest(result.reason)
            return
        self.assert_verdict(result, "equal")
        self.assertGreater(result.working_seeds, 0)

    def link(self, *options: str, render: bool = True, **stages: str) -> list[Listing]:
        """The linked stages, which are valid and render as the sources do."""
        sources = self.sources(stages)
        outputs = self.link_files(sources, *options)
        if render:
            self.assert_renders_alike(sources, outputs)
        return [Listing.of(output) for output in outputs]

    def assert_passes(self, writer: Listing, reader: Listing, *variables: str) -> None:
        self.assertEqual(writer.outputs, list(variables))
        self.assertEqual(reader.inputs, list(variables))

    def assert_refused(self, message: str, *options: str, **stages: str) -> None:
        done = self.run_tool(self.sources(stages), *options)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertIn(message, done.stderr)
        self.assertFalse((self.folder / "out").exists())
