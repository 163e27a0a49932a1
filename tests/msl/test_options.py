"""The options, slots and refusals of `-t msl`. Every text that is printed also goes through the stand-in."""

from __future__ import annotations

import argparse
import json
import os
import tempfile
import unittest
from pathlib import Path

from check_msl import Metal

# isort: split
import spirv_tools
from metal_text import MetalText
from text_target import Shader

SHADERKIT, BUILT, CACHE = (Path(os.environ[name]) for name in ("SHADERKIT", "BUILT_SHADERS", "METAL_CACHE"))
RESOURCES = """#version 460
layout(set = 0, binding = 0) uniform Camera { vec4 eye; };
layout(set = 0, binding = 1) uniform sampler2D albedo;
layout(set = 0, binding = 2) uniform sampler2D idle;
layout(set = 0, binding = 3) buffer Lights { vec4 lights[]; };
layout(set = 1, binding = 0) uniform Material { vec4 tint; } material;
layout(set = 1, binding = 20) uniform sampler2D layers[2];
layout(push_constant) uniform Draw { int layer; } draw;
layout(constant_id = 4) const float gain = 2.0;
layout(location = 0) out vec4 colour;
void main() {
    colour = texture(albedo, eye.xy) * material.tint * gain + texture(layers[draw.layer], eye.zw) + lights.length();
}
"""


class MetalCase(unittest.TestCase):
    printed: list[Shader]

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        settings = {"apple": False, "clang": "clang++-19", "cache": CACHE, "signatures": False}
        cls.target = Metal(argparse.Namespace(**settings), cls.folder)
        cls.printed = []
        cls.modules: dict[str, Path] = {}

    @classmethod
    def tearDownClass(cls) -> None:
        for shader, fault in zip(cls.printed, cls.target.accept(cls.printed), strict=True):
            assert not fault, f"{shader.options}: {fault}\n{shader.text}"

    def module(self, source: str, stage: str = "frag") -> Path:
        """Of GLSL, or one that build_shaders.py has built."""
        if not source.startswith("#version"):
            return next(BUILT.rglob(f"{source}.spv"))
        if source not in self.modules:
            (file := self.folder / f"{len(self.modules)}.{stage}").write_text(source)
            spirv_tools.build(file, self.modules.setdefault(source, file.with_suffix(".spv")))
        return self.modules[source]

    def run_tool(self, source: str, options: tuple[str, ...], stage: str):
        output = self.folder / "out.metal"
        return spirv_tools.run(SHADERKIT, "compile", self.module(source, stage), "-o", output, "-t", "msl", *options)

    def shader(self, source: str, *options: str, stage: str = "frag") -> Shader:
        spirv_tools.output_of(self.run_tool(source, options, stage))
        text = (self.folder / "out.metal").read_text()
        self.printed.append(Shader(self.module(source), text, SHADERKIT, ["-t", "msl", *options]))
        return self.printed[-1]

    def text(self, source: str, *options: str, stage: str = "frag") -> str:
        return self.shader(source, *options, stage=stage).text

    def slots(self, source: str, *options: str) -> dict[str, tuple]:
        slots = self.shader(source, *options).reflection["target"]
        return {
            slot["name"]: tuple(slot[key] for key in ("set", "binding") if key in slot)
            for slot in slots
            if "binding" in slot
        }

    def assert_refused(self, cause: str, source: str, *options: str, stage: str = "frag") -> None:
        done = self.run_tool(source, options, stage)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertIn(cause, done.stderr)


def many_samplers(declared: int, used: int) -> str:
    samplers = "".join(f"layout(binding = {n}) uniform sampler2D t{n};\n" for n in range(declared))
    total = " + ".join(f"texture(t{n}, vec2(0))" for n in range(declared - used, declared))
    return f"#version 450\n{samplers}layout(location = 0) out vec4 colour;\nvoid main() {{ colour = {total}; }}"


class SlotTest(MetalCase):
    def test_a_resource_keeps_its_number_if_that_is_free(self) -> None:
        slots = self.slots(RESOURCES)
        wanted = {"albedo": 1, "albedo_sampler": 1, "idle": 2, "layers": 20, "layers_sampler": 3, "sk_buffer_sizes": 25}
        self.assertEqual({name: slots[name][0] for name in wanted}, wanted)
        self.assertEqual(sorted(slots[name][0] for name in ("camera", "material", "draw", "lights")), [0, 1, 2, 3])

    def test_the_text_and_the_slots_agree(self) -> None:
        declared = {each.name: (each.number,) for each in MetalText(self.text(RESOURCES)).parameters}
        self.assertEqual(declared, self.slots(RESOURCES))

    def test_remaps(self) -> None:
        options = ["--bind", "0.1=40", "--bind", "push=9", "--bind", "1.20=6", "--bind-sampler", "1.20=12"]
        slots = self.slots(RESOURCES, *options, "--sizes-buffer", "30")
        wanted = {
            "albedo": 40,
            "albedo_sampler": 1,
            "draw": 9,
            "layers": 6,
            "layers_sampler": 12,
            "sk_buffer_sizes": 30,
        }
        self.assertEqual({name: slots[name][0] for name in wanted}, wanted)
        self.assert_refused("buffer slot 31 is given twice, or is beyond", RESOURCES, "--bind", "0.0=31")
        self.assert_refused("buffer slot 5 is given twice", RESOURCES, "--bind", "0.0=5", "--bind", "1.0=5")

    def test_unused_resources_stay_unless_stripped_or_in_the_way(self) -> None:
        self.assertNotIn("idle", self.slots(RESOURCES, "--strip-unused"))
        self.assertEqual(self.slots(many_samplers(20, 1)), {"t19": (19,), "t19_sampler": (0,)})

    def test_too_many_samplers_go_to_an_argument_buffer(self) -> None:
        slots = self.slots(many_samplers(17, 17))
        self.assertEqual((slots["sk_set_0"], slots["t16"], slots["t16_sampler"]), ((0,), (0, 32), (0, 33)))
        self.assert_refused("more than 16 sampler slots", many_samplers(17, 17), "--bind", "0.0=0")

    def test_a_buffer_s_size_is_where_its_slot_says(self) -> None:
        for options, index in (([], 3), (["--argument-buffer", "0=7"], 31)):
            shader = self.shader(RESOURCES, *options)
            (lights,) = [slot for slot in shader.reflection["target"] if slot["name"] == "lights"]
            self.assertEqual(lights["location"], index)
            self.assertIn(f"sk_buffer_sizes[{index}] / 16u", shader.text)

    def test_an_argument_buffer_keeps_unused_entries(self) -> None:
        metal = MetalText(self.text(RESOURCES, "--argument-buffer", "0=7", "--strip-unused"))
        names = ["camera", "albedo", "albedo_sampler", "idle", "idle_sampler", "lights"]
        self.assertEqual(
            [(each.number, each.name) for each in metal.structs["sk_set_0_layout"]], list(enumerate(names))
        )
        self.assertIn("constant sk_set_0_layout& sk_set_0 [[buffer(7)]]", metal.text)

    def test_the_caller_lays_out_an_argument_buffer(self) -> None:
        entries = ["1.20=sampler:9:4", "1.5=texture:0:3", "1.0=buffer:3:2", "1.20=texture:5:4", "1.6=sampler:13"]
        options = ["--argument-buffer", "1=4", "--device-argument-buffers", *(f"--argument={each}" for each in entries)]
        members = MetalText(self.text(RESOURCES, *options)).structs["sk_set_1_layout"]
        self.assertEqual(
            [(each.number, each.type) for each in members],
            [
                (0, "array<texture2d<float>, 3>"),
                (3, "constant Material*"),
                (4, "constant uint*"),
                (5, "array<texture2d<float>, 4>"),
                (9, "array<sampler, 4>"),
                (13, "sampler"),
            ],
        )
        self.assertEqual(self.slots(RESOURCES, *options)["layers_sampler"], (4, 9))

    def test_bad_argument_layouts(self) -> None:
        def refused(cause: str, *entries: str) -> None:
            self.assert_refused(cause, RESOURCES, "--argument-buffer=1=4", *(f"--argument={each}" for each in entries))

        refused("binding 0 has no buffer", "1.20=texture:0:2", "1.20=sampler:2:2")
        refused("binding 20 needs 2 ids", "1.0=buffer:0", "1.20=texture:1", "1.20=sampler:2:2")
        refused("id 2 is given twice", "1.0=buffer:0", "1.20=texture:1:2", "1.20=sampler:2:2")
        refused("set 0 has a layout but no argument buffer", "0.0=buffer:0")
        self.assert_refused("have ids and no slots", RESOURCES, "--argument-buffer=1=4", "--bind=1.0=2")

    def test_opengl_s_counters_share_a_buffer(self) -> None:
        (source := self.folder / "counters.comp").write_text("""#version 450
layout(binding = 0, offset = 4) uniform atomic_uint hits;
layout(binding = 0, offset = 8) uniform atomic_uint misses[2];
layout(location = 0) uniform bool choices[2];
void main() { atomicCounterIncrement(misses[choices[1] ? atomicCounter(hits) : 0u]); }""")
        spirv_tools.output_of(spirv_tools.run("glslangValidator", "-G", source, "-o", self.folder / "counters.spv"))
        self.modules["#version, for OpenGL"] = self.folder / "counters.spv"
        text = self.text("#version, for OpenGL")
        self.assertRegex(text, r"hits = .*sk_buffer_0 \+ 4\)")
        self.assertRegex(text, r"misses = .*sk_buffer_0 \+ 8\)")

    def test_every_resource_goes_into_argument_buffers(self) -> None:
        for name in ("textures.frag", "addresses.comp", "ray-query.frag", "built-ins.frag"):
            self.assertIn("[[id(0)", self.text(name, "--argument-buffer=0=10", "--argument-buffer=1=11", "-O0"))


class OptionTest(MetalCase):
    def test_the_first_line_states_the_lowest_version(self) -> None:
        for name, version in (
            ("lit.frag", "2.1"),
            ("ray-query.frag", "2.4"),
            ("fan.mesh", "3.0"),
            ("textures.frag", "3.1"),
        ):
            self.assertTrue(self.text(name).startswith(f"// MSL {version} or later, for macOS\n"), name)
        self.assertTrue(self.text("subgroups.comp", "--ios").startswith("// MSL 2.3 or later, for iOS\n"))

    def test_what_a_version_lacks_is_refused_by_name(self) -> None:
        self.assert_refused(
            "MSL 2.4 for macOS lacks mesh and object functions: use 3.0", "fan.mesh", "--msl-version=2.4"
        )
        self.assert_refused(
            "MSL 2.2 for iOS lacks SIMD-group reductions", "subgroups.comp", "--ios", "--msl-version=2.2"
        )
        self.text("subgroups.comp", "--msl-version=2.1")

    def test_coherence_has_a_substitute_before_3_2(self) -> None:
        source = "#version 450\nlayout(binding = 0) coherent buffer B { mat2 m; } b;\nvoid main() { b.m *= b.m; }"
        self.assertIn("coherent device B& b", self.text(source, stage="comp"))
        self.assertIn("volatile device B& b", self.text(source, "--msl-version=3.1"))

    def test_a_lone_memory_barrier_does_not_become_a_control_barrier(self) -> None:
        source = "#version 450\nshared int n;\nvoid main() { if (n++ > 0) memoryBarrierShared(); }"
        self.assertNotIn("threadgroup_barrier", self.text(source, stage="comp"))
        self.assert_refused("lacks memory barriers without a control barrier", source, "--msl-version=3.1")

    def test_entry_names(self) -> None:
        self.assertEqual(MetalText(self.text(RESOURCES)).entry, "main0")
        self.assertEqual(MetalText(self.text(RESOURCES, "--rename-entry", "albedo")).entry, "albedo")
        for name in ("main", "kernel", "dot", "3d", "a b"):
            self.assert_refused("cannot be the name of a Metal function", RESOURCES, "--rename-entry", name)

    def test_clip_space(self) -> None:
        self.assertRegex(self.text("built-ins.vert", "--flip-y"), r"sk_position = float4\([^,]+, -")
        self.assertRegex(self.text("built-ins.vert", "--depth-range=vulkan"), r"sk_position = float4\(.*\* 0.5f")
        self.assertRegex(self.text("fan.mesh", "--flip-y"), r"float4\([^,]+, -")

    def test_draw_bases_and_point_size(self) -> None:
        self.assertIn("[[base_vertex]]", self.text("built-ins.vert"))
        self.assertIn("sk_draw_index [[buffer(23)]]", self.text("built-ins.vert"))
        self.assertIn("sk_base_vertex [[buffer(22)]]", self.text("built-ins.vert", "--draw-bases=uniforms"))
        self.assertIn("sk_base_vertex = 0u", self.text("built-ins.vert", "--draw-bases=zero"))
        self.assertIn("[[point_size]]", self.text("built-ins.vert"))
        self.assertNotIn("[[point_size]]", self.text("built-ins.vert", "--no-point-size"))

    def test_framebuffer_fetch(self) -> None:
        self.assertIn("texture2d<float> behind [[texture(10)]]", self.text("textures.frag"))
        self.assertIn("float4 behind [[color(2)]]", self.text("textures.frag", "--fetch=0=2"))

    def test_widened_varyings(self) -> None:
        types = {
            each.type
            for each in MetalText(self.text("built-ins.vert", "--widen-varyings")).outputs
            if "locn" in each.attributes[0]
        }
        self.assertEqual(types, {"float4", "int4"})

    def test_function_constants_and_array_lengths(self) -> None:
        slots = self.shader("shared-memory.comp").reflection["target"]
        names = {slot["id"]: slot["name"] for slot in slots if slot["kind"] == "spec_constant"}
        self.assertEqual(names, {0: "SPEC_CONSTANT_0", 1: "sk_given_1", 2: "SPEC_CONSTANT_2", 3: "sk_given_3"})
        self.assertIn("float sk_given_1 [[function_constant(1)]]", self.text("shared-memory.comp"))
        self.assertNotRegex(self.text("shared-memory.comp", "--freeze"), "SPEC_CONSTANT|function_constant")

    def test_minify_and_line_directives(self) -> None:
        for name in ("textures.frag", "layouts.comp", "fan.mesh", "shared-memory.comp"):
            self.assertLess(len(self.text(name, "--minify", "-O0")), len(self.text(name, "-O0")) * 0.9)
        (source := self.folder / "lines.frag").write_text(RESOURCES)
        spirv_tools.output_of(spirv_tools.run("glslangValidator", "-V", "-g", source, "-o", self.folder / "lines.spv"))
        self.modules["#version, with lines"] = self.folder / "lines.spv"
        self.assertRegex(self.text("#version, with lines", "--line-directives"), r'#line 12 ".*lines.frag"')

    def test_names_that_metal_has_taken(self) -> None:
        source = """#version 450
struct address { float kernel; };
struct Lamp { float M_PI_F; };
layout(binding = 0) buffer filter_ { Lamp Lamp; address gap; } constant;
float select(float level) { float half3 = level, simd_sum = half3; return simd_sum; }
void main() { address device = constant.gap; constant.Lamp.M_PI_F = select(device.kernel); }"""
        self.assertIn("struct x_address", self.text(source, "-O0", stage="comp"))

    def test_refusals_name_the_feature(self) -> None:
        for cause, stage, body in (
            ("64-bit floats", "comp", "layout(binding = 0) buffer B { double d; }; void main() { d *= d; }"),
            ("geometry shaders", "geom", "layout(points) in; layout(points, max_vertices = 1) out; void main() {}"),
            ("tessellation", "tese", "layout(quads) in; void main() {}"),
            ("CullDistance", "vert", "out float gl_CullDistance[1]; void main() { gl_CullDistance[0] = 1.0; }"),
        ):
            self.assert_refused(cause, f"#version 450\n{body}", stage=stage)

    def test_link_and_specialize(self) -> None:
        stages, output = [self.module("lit.vert"), self.module("lit.frag")], self.folder / "linked"
        spirv_tools.output_of(spirv_tools.run(SHADERKIT, "link", *stages, "-t", "msl", "-o", f"{output}/"))
        vertex, fragment = (MetalText((output / f"lit.{stage}.metal").read_text()) for stage in ("vert", "frag"))
        written = {(each.type, each.attributes[0]) for each in vertex.outputs}
        read = {(each.type, each.attributes[0]) for each in fragment.inputs if each.kind == "user"}
        self.assertTrue(read and read <= written, (read, written))
        (variants := self.folder / "variants.json").write_text(json.dumps({"dim": {"gain": 0.25}}))
        command = ["specialize", self.module(RESOURCES), "--variants", variants, "-t", "msl", "-o", f"{output}/"]
        spirv_tools.output_of(spirv_tools.run(SHADERKIT, *command))
        self.assertIn("0.25f", (output / "dim.metal").read_text())


class CheckerTest(MetalCase):
    """The stand-in, the rules and the assertions reject text that has been spoilt."""

    SPOILT = (
        ("layouts.comp", "packed_float3 v;", "float3 v;", "static assertion"),
        ("layouts.comp", "sk_padded<float, 12> numbers", "sk_padded<float, 4> numbers", "static assertion"),
        ("layouts.comp", "device Results&", "constant Results&", "const"),
        ("layouts.comp", "device Results&", "Results&", "buffer"),
        ("layouts.comp", "[[buffer(2)]]", "[[buffer(1)]]", "repeats"),
        ("arithmetic.comp", "int4(uint4(", "uint4(uint4(", "no viable"),
        ("shared-memory.comp", "(threadgroup atomic_uint*)", "(device atomic_uint*)", "a cast moves"),
        ("shared-memory.comp", "uint(SPEC_CONSTANT_0)", "uint(sk_given_1)", "line"),
        ("textures.frag", "gradientcube", "gradient3d", "no matching"),
        ("textures.frag", ", access::read_write", ", access::write", "no matching"),
        ("textures.frag", ", flat]]", "]]", "not flat"),
        ("built-ins.vert", "uint sk_vertex_id [[vertex_id]]", "uint sk_vertex_id [[sample_id]]", "cannot be"),
    )

    def test_each_fault_is_found(self) -> None:
        spoilt = []
        for name, before, after, _ in self.SPOILT:
            shader = self.shader(name)
            self.assertIn(before, shader.text)
            spoilt.append(Shader(shader.module, shader.text.replace(before, after), SHADERKIT, shader.options))
        for change, fault in zip(self.SPOILT, self.target.accept(spoilt), strict=True):
            self.assertIn(change[3], fault, change)

    def test_a_wrong_result_is_found(self) -> None:
        self.target.args.runner, self.target.args.seeds = Path(os.environ["RUN_METAL"]), 1
        shader = self.shader("overlap.spvasm")
        wrong = Shader(shader.module, shader.text.replace("data[5]", "data[6]"), SHADERKIT, shader.options)
        self.assertEqual([each.verdict for each in self.target.execute([shader, wrong])], ["equal", "different"])
