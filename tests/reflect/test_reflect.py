"""`shaderkit reflect`, with values worked out from the GLSL and Vulkan specifications. SHADERKIT names the tool."""

from __future__ import annotations

import json
import os
import random
import tempfile
import unittest
from pathlib import Path
from typing import Any

import spirv_tools
from compare_reflection import compare

TOOL = Path(os.environ["SHADERKIT"])
ROOT = Path(__file__).resolve().parents[2]
HERE = Path(__file__).resolve().parent


def by_name(items: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    return {item["name"]: item for item in items}


class Reflect(unittest.TestCase):
    def setUp(self) -> None:
        self.work = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def build(self, source: Path) -> Path:
        spirv_tools.build(source, module := self.work / f"{source.name}.spv")
        return module

    def shader(self, stage: str, text: str) -> Path:
        (source := self.work / f"shader.{stage}").write_text(f"#version 460\n{text}")
        return self.build(source)

    def reflect(self, *arguments: str | Path) -> Any:
        return json.loads(spirv_tools.output_of(spirv_tools.run(TOOL, "reflect", *arguments)))

    def assert_has(self, item: dict[str, Any], **expected: object) -> None:
        self.assertEqual({key: item.get(key) for key in expected}, expected, item.get("name"))

    def test_descriptor_kinds_and_counts(self) -> None:
        found = by_name(self.reflect(self.build(HERE / "resources.frag"))["resources"])
        kinds = {name: (each["kind"], each["set"], each["binding"], each["count"]) for name, each in found.items()}
        self.assertEqual(kinds, {
            "plain": ("sampler", 0, 0, 1), "comparing": ("sampler", 0, 1, 1), "depth": ("sampled_image", 0, 2, 1),
            "bindless": ("sampled_image", 1, 0, 0), "cubes": ("combined_image_sampler", 0, 3, 3),
            "source": ("storage_image", 0, 4, 1), "counted": ("storage_image", 0, 5, 1),
            "texels": ("uniform_texel_buffer", 0, 6, 1), "sink": ("storage_texel_buffer", 0, 7, 1),
            "previous": ("input_attachment", 0, 8, 1), "measured": ("storage_buffer", 2, 0, 1),
            "log": ("storage_buffer", 2, 1, 1), "idle": ("uniform_buffer", 2, 2, 4),
        })  # fmt: skip
        self.assert_has(found["previous"], input_attachment=2)
        self.assertEqual(found["cubes"]["array"], [{"size": 3, "specializable": True, "spec_id": 7}])
        self.assert_has(found["cubes"]["image"], dimension="cube", arrayed=True, texel="float32")
        self.assert_has(found["counted"]["image"], dimension="3d", texel="uint32", format="r32ui")

    def test_use_follows_arguments_and_ignores_sizes(self) -> None:
        resources = self.reflect(self.build(HERE / "resources.frag"))["resources"]
        uses = {
            each["name"]: [key for key in ("used", "read", "written", "comparison") if each.get(key)]
            for each in resources
        }
        read, compared, written = ["used", "read"], ["used", "read", "comparison"], ["used", "written"]
        self.assertEqual(uses, {
            "plain": read, "comparing": compared, "depth": compared, "bindless": read, "cubes": ["used"],
            "source": read, "counted": ["used", "read", "written"], "texels": read, "sink": written, "previous": read,
            "measured": ["used"], "log": written, "idle": [],
        })  # fmt: skip

    def test_each_entry_point_has_its_own_stages(self) -> None:
        module = self.build(HERE / "two_stages.spvasm")
        report = self.reflect(module)
        self.assertEqual(
            [(e["name"], e["stage"]) for e in report["entry_points"]], [("vs", "vertex"), ("cs", "compute")]
        )
        found = by_name(report["resources"])
        self.assert_has(found["shared"], stages=["vertex", "compute"], read=True, written=False)
        self.assert_has(found["left"], stages=["compute"], read=False, written=True)  # Through a phi and a return.
        self.assert_has(found["right"], stages=["compute"], read=False, written=True)
        self.assert_has(found["stranded"], stages=[], used=False, written=False)  # Nothing calls its user.
        self.assert_has(by_name(self.reflect(module, "--entry", "vs")["resources"])["left"], used=False)

    def test_layouts(self) -> None:
        report = self.reflect(self.shader("vert", """
            #extension GL_EXT_buffer_reference : require
            layout(constant_id = 0) const int n = 2;
            layout(buffer_reference) buffer node;
            layout(buffer_reference, std430) buffer node { float weight; node next; };
            struct pair { vec3 a; float b; };
            layout(binding = 0, std140) uniform block {
                float x; layout(row_major) mat2x3 rows; mat2x3 columns; float grid[2][3]; pair p; node head;
                vec2 tail[n * 2 + 1];
            } u;
            void main() { gl_Position = vec4(u.head.next.weight); }"""))  # fmt: skip
        block = report["structs"][report["resources"][0]["struct"]]
        members = by_name(block["members"])
        self.assert_has(members["rows"], offset=16, size=48, rows=3, columns=2, matrix_stride=16, row_major=True)
        self.assert_has(members["columns"], offset=64, size=32, matrix_stride=16, row_major=False)
        self.assert_has(
            members["grid"], offset=96, size=96, array=[{"size": 2, "stride": 48}, {"size": 3, "stride": 16}]
        )
        self.assert_has(members["p"], offset=192, size=16, type="struct")
        self.assert_has(members["head"], offset=208, size=8, type="address")
        self.assert_has(members["tail"], offset=224, size=80, array=[{"size": 5, "specializable": True, "stride": 16}])
        self.assert_has(block, name="block", size=304)
        node = members["head"]["struct"]
        self.assert_has(report["structs"][node]["members"][1], name="next", offset=8, struct=node)

    def test_constants_and_workgroup_size(self) -> None:
        module = self.shader("comp", """
            #extension GL_EXT_shader_explicit_arithmetic_types : require
            layout(local_size_x = 8, local_size_x_id = 9, local_size_y = 4) in;
            layout(constant_id = 0) const bool b = true;
            layout(constant_id = 1) const int16_t i = -3s;
            layout(constant_id = 2) const float16_t h = 0.25hf;
            layout(constant_id = 3) const double d = 1e100lf;
            layout(constant_id = 4) const uint64_t u = 0xFFFFFFFFFFFFFFFFul;
            void main() {}""")  # fmt: skip
        report = self.reflect(module)
        self.assertEqual({each["id"]: (each["type"], each["default"]) for each in report["spec_constants"]}, {
            0: ("bool", True), 1: ("int16", -3), 2: ("float16", 0.25), 3: ("float64", 1e100),
            4: ("uint64", 2**64 - 1), 9: ("uint32", 8),
        })  # fmt: skip
        size = [{"size": 8, "specializable": True, "spec_id": 9}, {"size": 4}, {"size": 1}]
        self.assertEqual(report["entry_points"][0]["workgroup_size"], size)
        self.assertEqual(self.reflect(module, "--spec", "9=32")["entry_points"][0]["workgroup_size"][0], {"size": 32})

    def test_inputs_and_outputs(self) -> None:
        entry = self.reflect(self.shader("frag", """
            layout(location = 1, component = 2) flat in ivec2 cell;
            layout(location = 2) centroid in mat2 unread;
            layout(location = 0, index = 1) out vec4 blend;
            void main() { blend = gl_FragCoord + cell.x; }"""))["entry_points"][0]  # fmt: skip
        inputs = by_name(entry["inputs"])
        self.assert_has(inputs["cell"], type="int32", rows=2, location=1, component=2, flat=True, used=True)
        self.assert_has(inputs["unread"], columns=2, centroid=True, flat=None, used=False)
        self.assert_has(inputs["gl_FragCoord"], built_in="FragCoord", location=None)
        self.assert_has(entry["outputs"][0], name="blend", location=0, index=1)

    def test_a_level_describes_the_optimised_module(self) -> None:
        module = self.shader("frag", """
            layout(constant_id = 0) const bool mapped = true;
            layout(binding = 0) uniform sampler2D map;
            layout(location = 0) out vec4 colour;
            void main() { colour = vec4(1); if (mapped) colour = texture(map, vec2(0)); }""")  # fmt: skip
        self.assertTrue(self.reflect(module, "--spec", "mapped=false")["resources"][0]["used"])
        self.assertFalse(self.reflect(module, "--spec", "mapped=false", "-O")["resources"][0]["used"])

    def test_pipeline(self) -> None:
        common = "layout(constant_id = 1) const int k = 5; layout(set = 1, binding = 0) buffer data { vec4 v; };\n"
        vertex = self.shader("vert", common + """
            layout(binding = 3) uniform texture2D t[2];
            layout(binding = 4) uniform idle { float unused; };
            layout(push_constant) uniform push { vec4 a; };
            void main() { gl_Position = v + a * k; }""")  # fmt: skip
        fragment = self.shader("frag", common + """
            layout(binding = 3) uniform sampler2DShadow s[4];
            layout(push_constant) uniform push { layout(offset = 16) vec3 b; };
            void main() { v = vec4(texture(s[k - 5], b)); }""")  # fmt: skip
        pipeline = self.reflect(fragment, vertex)["pipeline"]
        both = ["vertex", "fragment"]
        textures, idle, data = pipeline["bindings"]
        self.assert_has(textures, binding=3, kind="combined_image_sampler", count=4, comparison=True)
        self.assert_has(textures, stages=["fragment"], declared_in=both)
        self.assert_has(idle, binding=4, stages=[], declared_in=["vertex"])
        self.assert_has(data, set=1, stages=both, read=True, written=True, size=16)
        self.assertEqual(pipeline["push_constants"], [
            {"stages": ["vertex"], "offset": 0, "size": 16}, {"stages": ["fragment"], "offset": 16, "size": 12},
        ])  # fmt: skip
        self.assertEqual([(each["id"], each["stages"]) for each in pipeline["spec_constants"]], [(1, both)])

    def test_a_binding_used_as_two_kinds_is_refused(self) -> None:
        vertex = self.shader("vert", "layout(binding = 2) uniform a { vec4 v; } x; void main() { gl_Position = x.v; }")
        fragment = self.shader("frag", "layout(binding = 2) buffer b { vec4 v; } y; void main() { y.v = vec4(0); }")
        done = spirv_tools.run(TOOL, "reflect", vertex, fragment)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("set 0, binding 2 is used as two kinds of descriptor, by 'x' and 'y'", done.stderr)

    def test_final_names_and_slots(self) -> None:
        module = self.build(ROOT / "tests/glsl_roundtrip/webgl/surface.frag")
        self.assertNotIn("target", self.reflect(module))
        slots = self.reflect(module, "-t", "glsl")["target"]
        spirv_tools.output_of(spirv_tools.run(TOOL, "compile", module, "-t", "glsl", "-o", self.work / "out.glsl"))
        [texture] = [each for each in slots if each["kind"] == "texture"]
        self.assert_has(texture, source={"set": 1, "binding": 0}, source_sampler={"set": 1, "binding": 1})
        declaration = rf"binding = {texture['binding']}\) uniform sampler2D {texture['name']};"
        self.assertRegex((self.work / "out.glsl").read_text(), declaration)

    def test_damaged_input_gives_json_or_an_error(self) -> None:
        whole, dice = self.build(HERE / "resources.frag").read_bytes(), random.Random(0)
        for _ in range(150):
            damaged = bytearray(whole)
            damaged[dice.randrange(5, len(whole) // 4) * 4] = dice.randrange(256)
            (module := self.work / "damaged.spv").write_bytes(damaged)
            done = spirv_tools.run(TOOL, "reflect", module)
            if done.returncode == 0:
                json.loads(done.stdout)
            else:
                self.assertRegex(f"{done.returncode} {done.stderr}", r"^1 \S+damaged.spv: error: ")

    def test_spirv_cross_agrees(self) -> None:
        folders = [HERE, ROOT / "examples/shaders", ROOT / "tests/cases"]
        for source in (f for folder in folders for f in folder.iterdir() if f.suffix in (".vert", ".frag", ".comp")):
            with self.subTest(source.name):
                self.assertEqual(compare(TOOL, self.build(source)), ("agree", []))
