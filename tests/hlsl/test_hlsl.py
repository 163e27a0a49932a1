"""The options, registers and refusals of `-t hlsl`, and the stages that nothing here can run. Each text is compiled."""

import json
import re
import sys
import tempfile
import unittest
from pathlib import Path

from compilers import Compilers, signature
from text_target import TESTS, MissingTool

sys.path.append(str(TESTS / "cli"))

import spirv_tools
from run_cases import EXIT_SKIPPED
from tool_case import ToolCase

PIPELINES = Path(__file__).parent / "pipelines"
RESOURCES = """#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(set = 0, binding = 0) uniform sampler2D maps[3];
layout(set = 0, binding = 1) uniform sampler2D covered;
layout(set = 1, binding = 1) uniform Scene { vec4 tint; };
layout(set = 1, binding = 0) readonly buffer Given { vec4 given; };
layout(set = 2, binding = 0) buffer Floats { float real; };
layout(set = 2, binding = 0) buffer Words { uint word; };
layout(push_constant) uniform Draw { vec2 coord; };
layout(location = 0) out vec4 colour;
void main() { colour = texture(maps[2], coord) * texture(covered, coord) + tint + given; real = float(word); }
"""
VERTEX = """#version 460
layout(location = 0) in vec4 point;
void main() { gl_Position = point * float(gl_VertexIndex + gl_BaseInstance); gl_PointSize = SIZE; }
"""
RAYS = "#version 460\n#extension GL_EXT_ray_tracing : require\n"
MESHES = """#version 460
#extension GL_EXT_mesh_shader : require
layout(local_size_x = 3) in;
taskPayloadSharedEXT uint chosen[3];
"""
# Each with its profile and something that it must call.
STAGES = {
    "in.rgen": ("lib_6_3", "dx.op.traceRay", RAYS + """
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1, rgba8) uniform image2D frame;
layout(location = 0) rayPayloadEXT vec3 seen;
layout(location = 0) callableDataEXT float weight;
void main() {
    traceRayEXT(scene, 0, 255, 0, 1, 0, vec3(gl_LaunchIDEXT), 0.1, vec3(0, 0, 1), 9.0, 0);
    executeCallableEXT(1, 0);
    imageStore(frame, ivec2(gl_LaunchIDEXT), vec4(seen, weight));
}"""),
    "in.rahit": ("lib_6_5", "dx.op.ignoreHit", RAYS + """
layout(location = 0) rayPayloadInEXT vec3 seen;
layout(shaderRecordEXT) buffer Record { float cutoff; };
hitAttributeEXT vec2 weights;
void test() { if (weights.x < cutoff) ignoreIntersectionEXT; }
void main() { seen = gl_ObjectToWorldEXT * vec4(weights, gl_GeometryIndexEXT, 1); test(); }"""),
    "in.rint": ("lib_6_3", "dx.op.reportHit", RAYS + """
hitAttributeEXT vec3 normal;
void main() { normal = gl_ObjectRayDirectionEXT; reportIntersectionEXT(gl_RayTminEXT + 1.0, 2); }"""),
    "in.task": ("as_6_5", "dx.op.dispatchMesh", MESHES + """
void main() {
    chosen[gl_LocalInvocationIndex] = gl_GlobalInvocationID.x;
    if (gl_WorkGroupID.x == 0) EmitMeshTasksEXT(0, 0, 0);
    EmitMeshTasksEXT(2, 1, 1);
}"""),
    "in.mesh": ("ms_6_5", "dx.op.storePrimitiveOutput", MESHES + """
layout(triangles, max_vertices = 3, max_primitives = 1) out;
layout(location = 0) out vec2 coord[];
layout(location = 1) perprimitiveEXT out uint material[];
void main() {
    uint me = gl_LocalInvocationIndex;
    if (chosen[0] == 0) { SetMeshOutputsEXT(0, 0); return; }
    SetMeshOutputsEXT(3, 1);
    gl_MeshVerticesEXT[me].gl_Position = vec4(me);
    coord[me] = vec2(chosen[me]);
    material[0] = chosen[1];
    gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2);
}"""),
    "query.comp": ("cs_6_5", "dx.op.rayQuery_Proceed", """#version 460
#extension GL_EXT_ray_query : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) buffer Data { float distance; };
void main() {
    rayQueryEXT query;
    rayQueryInitializeEXT(query, scene, 0, 255, vec3(0), 0.1, vec3(0, 0, 1), 9.0);
    while (rayQueryProceedEXT(query)) rayQueryConfirmIntersectionEXT(query);
    distance = rayQueryGetIntersectionTEXT(query, true);
}"""),
    "narrow.comp": ("cs_6_2 -enable-16bit-types", "dx.op.rawBufferStore.f16", """#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { f16vec3 halves; int16_t number; uint64_t wide; };
layout(push_constant) uniform Draw { float16_t gains[4]; };
void main() { halves *= gains[number]; wide += packUint2x16(u16vec2(number, -3)); }"""),
}  # fmt: skip


class HlslTest(ToolCase):
    compilers: Compilers

    def source(self, name, text):
        spirv_tools.build(self.write(name, text), self.folder / "in.spv", "vulkan1.2")

    def hlsl(self, *options):
        self.tool("compile", "in.spv", "-t", "hlsl", "-o", "out.hlsl", *options)
        text = self.read("out.hlsl").decode()
        compiled = self.compilers.compile(text, keep=True)
        self.assertEqual(compiled.error, "", text)
        self.listing = compiled.listing
        return text

    def refusal(self, *options):
        return self.tool("compile", "in.spv", "-t", "hlsl", "-o", "out.hlsl", *options, status=1).stderr

    def registers(self, *options):
        """As the text declares them, after checking that reflection says the same."""
        found = re.findall(r"(\w+)(?:\[\d*\])? : register\((\w)(\d+)(?:, space(\d+))?\)", self.hlsl(*options))
        slots = json.loads(self.tool("reflect", "in.spv", "-t", "hlsl", *options).stdout)["target"]
        reflected = {slot["name"]: (slot.get("set", 0), slot["binding"]) for slot in slots if "binding" in slot}
        self.assertEqual(reflected, {name: (int(space or 0), int(number)) for name, _, number, space in found})
        return {name: f"{letter}{number}.{space or 0}" for name, letter, number, space in found}

    def test_registers_follow_bindings_and_avoid_arrays(self):
        self.source("in.frag", RESOURCES)
        expected = {"maps": "t0.0", "maps_sampler": "s0.0", "covered": "t3.0", "covered_sampler": "s3.0"}
        expected |= {"Scene": "b1.1", "Given": "t0.1", "Floats": "u0.2", "Draw": "b13.0"}
        found = self.registers()
        found["Floats"] = found.pop("Words", None) or found["Floats"]  # One buffer stands for both.
        self.assertEqual(found, expected)

    def test_registers_can_be_moved(self):
        self.source("in.frag", RESOURCES)
        found = self.registers("--bind", "0.1=4.7", "--bind", "push=9.0", "--read-only-as-uav")
        self.assertEqual(
            [found[name] for name in ("covered", "covered_sampler", "Draw", "Given")], ["t7.4", "s7.4", "b0.9", "u0.1"]
        )
        self.assertIn("taken", self.refusal("-t", "hlsl", "--bind", "0.0=0.0", "--bind", "0.1=0.2"))

    def test_model_5_0_has_one_space_and_shares_u_with_targets(self):
        self.source("in.frag", RESOURCES)
        found = self.registers("--shader-model", "5.0")
        self.assertEqual((found["Given"], found.get("Floats") or found["Words"]), ("t4.0", "u1.0"))

    def test_an_unbounded_array_that_is_not_last_gets_a_space(self):
        self.source(
            "in.frag",
            RESOURCES.replace("maps[3]", "maps[]").replace("maps[2]", "maps[nonuniformEXT(int(gl_FragCoord.x))]"),
        )
        found = self.registers("--shader-model", "5.1")
        self.assertEqual((found["covered"], found["maps"]), ("t1.0", "t0.4"))
        self.assertIn("nonuniform", self.listing)
        self.assertIn("shader model 5.0 lacks", self.refusal("--shader-model", "5.0"))

    def test_an_array_of_arrays_of_constant_buffers_is_one_array(self):
        source = "#version 450\nlayout(binding = 0) uniform Each { vec4 tint; } each[3][2];\n"
        self.source("in.vert", source + "void main() { gl_Position = each[2][1].tint; }")
        self.assertIn("each[6] : register(b0)", self.hlsl())
        self.assertIn("i32 0, i32 5, i1 false", self.listing)

    def test_draw_bases(self):
        self.source("in.vert", VERTEX.replace("SIZE", "1.0"))
        self.assertEqual(self.registers(), {"sk_parameters": "b12.0"})
        self.assertEqual(self.registers("--bind-parameters", "2.3"), {"sk_parameters": "b3.2"})
        self.assertEqual(self.registers("--draw-bases", "zero"), {})
        self.assertIn("base vertex", self.refusal("--draw-bases", "built-in"))

    def test_point_size(self):
        self.source("in.vert", VERTEX.replace("SIZE", "2.0"))
        self.assertIn("point sizes other than 1", self.refusal())
        self.hlsl("--ignore-point-size")

    def test_clip_space(self):
        self.source("in.vert", VERTEX.replace("SIZE", "1.0"))
        self.assertRegex(self.hlsl("--flip-y"), r"sk_position = float4\((\w+)\.x, -\1\.y, \1\.z, \1\.w\)")
        self.assertRegex(self.hlsl("--depth-range", "vulkan"), r"\((\w+)\.z \+ \1\.w\) \* 0\.5f")

    def test_signatures(self):
        self.source("in.frag", (PIPELINES / "sparse.frag").read_text())
        self.hlsl("--least-varyings", "9")
        self.assertEqual(signature(self.listing, "Input")["TEXCOORD8"], (9, "xyzw"))
        self.hlsl("--compact-signatures")
        self.assertEqual(signature(self.listing, "Input")["TEXCOORD1"], (1, "xyzw"))

    def test_names_and_text(self):
        self.source("in.comp", self.read("in.comp").decode())
        self.assertLess(len(self.hlsl("--minify", "-O0")), len(self.hlsl("-O0")) * 0.9)
        self.assertIn("cbuffer Idle", self.hlsl())
        self.assertNotIn("Idle", self.hlsl("--strip-unused"))
        self.assertNotIn("SPEC_CONSTANT_3", self.hlsl("--spec", "count=2"))
        self.tool("compile", "in.spv", "-t", "hlsl", "-o", "out.hlsl", "--rename-entry", "cull")
        self.assertEqual(self.compilers.compile(self.read("out.hlsl").decode(), ["cs_6_0", "-E", "cull"]).error, "")
        for name in ("float4", "a b", "sk_in"):
            self.assertIn("entry point's name", self.refusal("--rename-entry", name))
        self.assertIn("framebuffer fetch", self.refusal("--fetch", "0=0"))

    def test_line_directives(self):
        spirv_tools.output_of(
            spirv_tools.run("glslangValidator", "-V", "-g", self.folder / "in.comp", "-o", self.folder / "in.spv")
        )
        self.assertRegex(self.hlsl("--line-directives"), r'#line \d+ ".*in\.comp"')

    def test_a_hull_shader_needs_the_tessellator(self):
        stages = [f"patch.{stage}.spv" for stage in ("vert", "tesc", "tese", "geom", "frag")]
        for stage in stages:
            spirv_tools.build(PIPELINES / stage.removesuffix(".spv"), self.folder / stage)
        self.write("in.spv", self.read("patch.tesc.spv"))
        self.assertIn("--tess-domain", self.refusal())
        self.tool("link", *stages, "-t", "hlsl", "-o", "linked/")
        hull = self.read("linked/patch.tesc.hlsl").decode()
        self.assertIn('[partitioning("fractional_odd")]\n[outputtopology("triangle_ccw")]', hull)
        self.assertEqual(self.compilers.compile(hull).error, "")

    def test_stages_of_model_6(self):
        for name, (profile, call, text) in STAGES.items():
            self.source(name, text)
            for level in ("-O0", "-O"):
                with self.subTest(name=name, level=level):
                    self.assertTrue(self.hlsl(level).startswith(f"// Profile: {profile}\n"))
                    self.assertIn(call, self.listing)
            self.assertIn("shader model 6.0 lacks", self.refusal("--shader-model", "6.0"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        try:
            HlslTest.compilers = Compilers(Path(work))
        except MissingTool as error:
            print(f"skipped: {error}", file=sys.stderr)
            sys.exit(EXIT_SKIPPED)
        unittest.main()
