"""WGSL's options, slots, names and refusals, through the command line. Tint must accept every text."""

import json
import re
import unittest

from dawn import Dawn, Unavailable, default_package
from tool_case import ToolCase

RESOURCES = """#version 450
layout(set = 1, binding = 2) uniform sampler2D albedo;
layout(set = 1, binding = 3) uniform sampler2D idle;
layout(set = 0, binding = 0) uniform texture2D depths;
layout(set = 0, binding = 1) uniform texture2D colours;
layout(set = 0, binding = 1) uniform sampler both;
layout(push_constant) uniform Draw { vec2 shift; } draw;
layout(constant_id = 7) const float gain = 1.5;
layout(location = 1) in vec2 at;
layout(location = 0) out vec4 colour;
void main() {
    colour = texture(albedo, at + draw.shift) * texture(sampler2D(colours, both), at) * gain;
    colour *= texture(sampler2DShadow(depths, both), vec3(at, 0.5));
}
"""
VERTEX = """#version 460
layout(location = 0) in vec4 point;
layout(location = 0) out float base;
void main() { gl_Position = point; base = float(gl_BaseVertex); }
"""
BUFFER = "#version 450\nlayout(binding = 0) buffer Data { uint data[]; };\n"


class Options(ToolCase):
    @classmethod
    def setUpClass(cls):
        try:
            cls.tint = Dawn(default_package(), "validate")
        except Unavailable as error:
            raise unittest.SkipTest(str(error)) from None
        cls.addClassCleanup(cls.tint.close)

    def text(self, name, source, *options):
        self.build(name, source)
        text = self.compiled("-t", "wgsl", *options, source=name.split(".")[0] + ".spv").decode()
        self.assertEqual(self.tint.ask(text=text), {}, text)
        return text

    def slots(self, *options):
        self.text("a.frag", RESOURCES, *options)
        slots = json.loads(self.tool("reflect", "a.spv", "-t", "wgsl", *options).stdout)["target"]
        return {slot["name"]: (slot["set"], slot["binding"]) for slot in slots if "binding" in slot}

    def refuses(self, name, source, cause, *options):
        self.build(name, source)
        self.assert_refused(["-t", "wgsl", *options, name.split(".")[0] + ".spv"], cause)

    def test_default_slots(self):
        expected = {
            "albedo": (1, 2), "albedo_sampler": (1, 258), "idle": (1, 3), "idle_sampler": (1, 259), "depths": (0, 0),
            "colours": (0, 1), "both": (0, 257), "both_comparison": (0, 513), "draw": (0, 254),
        }  # fmt: skip
        self.assertEqual(self.slots(), expected)

    def test_moved_slots(self):
        slots = self.slots("--bind", "1.2=3.4", "--bind", "push=2.0", "--sampler-offset", "16", "--strip-unused")
        self.assertEqual([slots[name] for name in ("albedo", "albedo_sampler", "draw")], [(3, 4), (3, 20), (2, 0)])
        self.assertNotIn("idle", slots)
        self.refuses("a.frag", RESOURCES, "two resources are at group 0, binding 0", "--bind", "1.2=0.0")
        self.refuses("a.frag", RESOURCES, "two resources are at group 1, binding 2", "--bind", "push=1.2")

    def test_depth_and_comparison_are_inferred(self):
        text = self.text("a.frag", RESOURCES)
        for declaration in ("depths: texture_depth_2d;", "colours: texture_2d<f32>;", "both: sampler;"):
            self.assertIn(declaration, text)
        self.assertIn("textureSampleCompare(depths, both_comparison,", text)

    def test_overrides(self):
        self.assertIn("@id(7) override gain: f32 = 1.5;", self.text("a.frag", RESOURCES))
        self.assertNotIn("override", self.text("a.frag", RESOURCES, "--spec", "gain=2.5"))
        sized = BUFFER + "layout(constant_id = 0) const int N = 2;\n"
        sized += "void main() { uint a[N]; a[data[0]] = 1u; data[1] = a[data[2]]; }"
        self.refuses("a.comp", sized, "fix that constant")
        self.assertIn("array<u32, 5>", self.text("a.comp", sized, "--spec", "N=5"))

    def test_one_id_with_two_defaults_must_be_given(self):
        source = BUFFER + "layout(local_size_x_id = 0) in; layout(constant_id = 0) const int N = %d;\n"
        source += "void main() { data[0] = uint(N); }"
        self.assertRegex(self.text("a.comp", source % 32), r"@id\(0\) override \w+: \w+;")
        self.assertRegex(self.text("a.comp", source % 1), r"@id\(0\) override \w+: \w+ = 1")

    def test_entry_name(self):
        self.assertIn("fn colour(", self.text("a.frag", RESOURCES, "--rename-entry", "colour"))
        for name in ("loop", "select", "a-b", "1a", "sk_out"):
            self.refuses("a.frag", RESOURCES, f"cannot be named {name}", "--rename-entry", name)

    def test_clip_space(self):
        self.assertRegex(self.text("a.vert", VERTEX, "--flip-y"), r"-\S+\.y")
        self.assertIn("* 0.5", self.text("a.vert", VERTEX, "--depth-range", "vulkan"))

    def test_draw_bases(self):
        self.assertIn("@binding(255) var<uniform> sk_draw_bases", self.text("a.vert", VERTEX))
        self.assertNotIn("sk_draw_bases", self.text("a.vert", VERTEX, "--draw-bases", "zero"))
        self.refuses("a.vert", VERTEX, "base vertex", "--draw-bases", "built-in")

    def test_padded_varyings(self):
        self.assertIn("base: vec4f", self.text("a.vert", VERTEX, "--pad-varyings"))

    def test_minify(self):
        small, plain = self.text("a.frag", RESOURCES, "--minify"), self.text("a.frag", RESOURCES)
        self.assertEqual(small.count("\n"), 1)
        self.assertLess(len(small), len(plain))

    def test_options_that_wgsl_cannot_honour(self):
        self.refuses("a.frag", RESOURCES, "no line directives", "--line-directives")
        self.refuses("a.frag", RESOURCES, "no framebuffer fetch", "--fetch", "0=0")
        self.refuses("a.frag", RESOURCES, "may not be 0", "--sampler-offset", "0")

    def test_image_format(self):
        source = "#version 450\nlayout(binding = 0) uniform writeonly image2D a;\n"
        source += "void main() { imageStore(a, ivec2(0), vec4(1)); }"
        self.refuses("a.comp", source, "without a format")
        self.refuses("a.comp", source, "without a format", "--image-format", "r32uint")
        self.refuses("a.comp", source, "is not a storage format", "--image-format", "rgba8> x")
        self.assertIn("<bgra8unorm, write>", self.text("a.comp", source, "--image-format", "bgra8unorm"))

    def test_names_that_wgsl_has_a_use_for(self):
        names = [
            "loop",
            "fn",
            "ref",
            "mod_",
            "self",
            "target",
            "array",
            "f32",
            "vec4f",
            "select",
            "max",
            "read_write",
            "storage",
            "rgba8unorm",
            "sk_out",
        ]
        members = "".join(f"float {name};" for name in names)
        sums = "".join(f"float {name} = data.{name}; data.{name} = {name} < 1.0 ? {name} : 2.0;" for name in names)
        source = f"#version 450\nlayout(binding = 0) buffer Data {{ {members} }} data;\nvoid main() {{ {sums} }}"
        self.assertEqual(len(re.findall(r"var x_", self.text("a.comp", source, "-O0"))), len(names) - 1)

    def test_uniform_barriers_are_left_alone(self):
        source = BUFFER + "void main() { for (uint i = 0u; i < %s; ++i) { data[i] += i; barrier(); } }"
        for level in ("-O0", "-O"):
            self.assertNotIn("sk_any_in_workgroup", self.text("a.comp", source % "gl_WorkGroupID.x", level))
            self.assertIn("sk_any_in_workgroup", self.text("a.comp", source % "data[0]", level))

    def test_refusals_name_the_feature(self):
        for name, source, feature in (
            ("a.vert", "#version 450\nvoid main() { gl_PointSize = 2.0; }", "point sizes other than 1"),
            ("a.vert", BUFFER + "void main() { data[0] = 1u; }", "writes to memory in vertex shaders"),
            ("a.frag", BUFFER + "void main() { data[0] = uint(gl_PointCoord.x); }", "PointCoord"),
            ("a.comp", BUFFER + "void main() { data[0] = uint(double(data[1]) / 3.0); }", "64-bit floats"),
            ("a.comp", BUFFER + "void main() { memoryBarrier(); atomicAdd(data[0], 1u); }", "beyond a workgroup"),
            ("a.tese", "#version 450\nlayout(quads) in; void main() {}", "TessellationEvaluation"),
        ):  # fmt: skip
            with self.subTest(feature):
                self.refuses(name, source, feature)

    def test_nesting_limit(self):
        def nested(depth):
            opened = "".join(f"if (data[{at}] > 0u) {{ data[{at}] = 0u; " for at in range(depth))
            return BUFFER + f"void main() {{ {opened}{'}' * depth} }}"

        self.text("a.comp", nested(62))
        self.refuses("a.comp", nested(64), "nested statements")
