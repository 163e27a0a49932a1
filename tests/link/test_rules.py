"""What is refused, what is always active, and that the harness would notice a mislink."""

import spirv_tools
from fixture import edited
from link_fixture import LinkTest

VERTEX = "@1 out vec4 extra; @2 out vec4 v; void main() { PLACE; extra = sin(a); v = b; }"
FRAGMENT = "@2 in vec4 v; void main() { colour = v.xxyy; }"
GEOMETRY = """@1 in vec4 extra[]; @2 in vec4 v[]; @3 out vec4 g; @5 out vec4 never;
              void main() { gl_Position = gl_in[0].gl_Position; g = v[0].xxyy; EmitVertex(); }"""


class Mismatches(LinkTest):
    def test_each_is_named(self) -> None:
        for declared, message in [
            ("@3 in vec4 w;", "fragment input 'w' (location 3, component 0) matches no output of the vertex stage"),
            ("@2.1 in vec2 w;", "(location 2, component 1) matches no output"),
            ("@2 flat in ivec4 w;", "is i32x4, but vertex output 'v' is f32x4"),
            ("@2 in float w;", "is f32, but vertex output 'v' is f32x4"),
            ("@1 in vec4 w[2];", "is f32x4[2], but vertex output 'extra' is f32x4"),
            ("@2 in B { vec4 v; vec2 w; };", "input 'w' (location 3, component 0) matches no output"),
        ]:
            with self.subTest(declared):
                self.assert_refused(message, vert=VERTEX, frag=f"{declared} void main() {{ w; }}")

    def test_patch_must_agree(self) -> None:
        self.assert_refused(
            "is per patch, but tessellation control output 'c' is per vertex",
            "--separable",
            tesc="@0 out vec4 c[]; void main() { c[I] = vec4(1); }",
            tese="@0 patch in vec4 c; void main() { gl_Position = c; }",
        )

    def test_a_built_in_must_be_there(self) -> None:
        self.assert_refused(
            "reads the built-in PointSize, which the vertex stage lacks",
            vert="out gl_PerVertex { vec4 gl_Position; }; void main() { PLACE; }",
            geom="void main() { gl_Position = vec4(gl_in[0].gl_PointSize); EmitVertex(); }",
        )

    def test_stages_must_make_a_pipeline(self) -> None:
        empty = "void main() {}"
        self.assert_refused("can begin with a fragment stage", frag=empty)
        self.assert_refused("can end with a tessellation control stage", vert=empty, tesc=empty)
        self.assert_refused("evaluation stage cannot follow a vertex stage", vert=empty, tese=empty)
        [vertex], compute = self.sources({"vert": empty}), self.build("comp", empty)
        self.assertIn("two vertex stages", self.run_tool([vertex, *self.sources({"vert": empty})]).stderr)
        self.assertIn("graphics pipeline", self.run_tool([vertex, compute]).stderr)

    def test_what_vulkan_allows_to_differ(self) -> None:
        frag, vert = self.link(
            frag="@1 flat in vec2 fewer; @2 in Block { mediump vec4 v; }; void main() { colour = fewer.xyxy; }",
            vert=VERTEX,
        )
        self.assert_passes(vert, frag, "0.0 v2float Flat")


class AlwaysActive(LinkTest):
    def test_the_ends_of_a_separable_program(self) -> None:
        vert, geom = self.link("--separable", "--strip-unused", render=False, vert=VERTEX, geom=GEOMETRY)
        self.assertEqual((vert.outputs, geom.outputs), (["0.0 v2float"], ["3.0 v4float", "5.0 v4float"]))
        fragment = "@3 in vec4 g; @5 in vec4 never; void main() { colour = g; }"
        geom, frag = self.link("--separable", "--strip-unused", render=False, geom=GEOMETRY, frag=fragment)
        self.assertEqual(geom.inputs, ["1.0 v4float[3]", "2.0 v4float[3]"])
        self.assert_passes(geom, frag, "0.0 v2float")

    def test_pins(self) -> None:
        for options in ["-O"], ["--strip"]:
            vert, _ = self.link("--pin", "extra", *options, vert=VERTEX, frag=FRAGMENT)
            self.assertEqual(vert.outputs, ["0.0 v2float", "1.0 v4float"])
            self.assertTrue(vert.has("Sin"))

    def test_a_pin_holds_the_other_side_too(self) -> None:
        vert, frag = self.link("--pin", "w", vert=VERTEX, frag="@2 in vec4 w; void main() { colour = w.xxxx; }")
        self.assert_passes(vert, frag, "2.0 v4float")

    def test_an_unknown_pin(self) -> None:
        self.assert_refused("no stage has an input or output named 'x'", "--pin", "x", vert=VERTEX, frag=FRAGMENT)

    def test_transform_feedback(self) -> None:
        vert, _ = self.link(
            vert="""layout(location = 0, xfb_buffer = 0, xfb_offset = 0) out vec4 kept; @1 out vec4 dead;
                    @2 out vec4 v; void main() { PLACE; kept = vec4(1); dead = a; v = b; }""",
            frag=FRAGMENT,
        )
        self.assertEqual(vert.outputs, ["0.0 v4float", "1.0 v2float"])
        self.assertTrue(vert.has("Offset"))

    def test_built_ins_and_colour_outputs(self) -> None:
        vert, frag = self.link(
            vert="void main() { PLACE; gl_PointSize = sin(a.x); gl_ClipDistance[0] = cos(a.y); }",
            frag="@3 out vec2 second; void main() { colour = vec4(1); second = vec2(1); }",
        )
        self.assertTrue(vert.has("Sin") and vert.has("Cos"))
        self.assertEqual(frag.outputs, ["0.0 v4float", "3.0 v2float"])

    def test_shading_stays_per_sample(self) -> None:
        vertex = "@1 out float s; void main() { PLACE; s = 1; }"
        for colour, kept in ("s", "0.0 float Sample"), ("1", "1.0 float Sample"):
            _, frag = self.link(vert=vertex, frag=f"@1 sample in float s; void main() {{ colour = vec4({colour}); }}")
            self.assertEqual(frag.inputs, [kept])

    def test_an_array_of_open_length_keeps_its_room(self) -> None:
        declared = "layout(constant_id = 0) const int N = 1; @0 {0} float list[N]; @4 {0} vec4 unread; @6 {0} vec4 v;"
        vert, _ = self.link(
            vert=declared.format("out") + "void main() { PLACE; list[N - 1] = a.x; v = b; }",
            frag=declared.format("in") + "void main() { colour = v * list[N - 1]; }",
        )
        self.assertEqual([output[:3] for output in vert.outputs], ["0.0", "4.0"])


class PlantedMislinks(LinkTest):
    def test_the_harness_catches_each(self) -> None:
        right = {
            "vert": "@0.0 out vec2 u; @0.2 out vec2 v; void main() { PLACE; u = a.xy; v = b.xy; }",
            "tesc": """@0.0 in vec2 u[]; @0.2 in vec2 v[]; @0 out vec4 c[];
                       void main() { gl_out[I].gl_Position = gl_in[I].gl_Position; LEVELS;
                                     c[I] = vec4(u[I], v[I]); }""",
            "tese": """@0 in vec4 c[]; @0 out vec4 e;
                       void main() { gl_Position = MIX(gl_in, .gl_Position); e = MIX(c, .xyzw); }""",
            "geom": """@0 in vec4 e[]; @0 out vec4 f; void main() { for (int i = 0; i < 3; ++i) {
                       gl_Position = gl_in[i].gl_Position; f = e[i]; EmitVertex(); } }""",
            "frag": "@0 in vec4 f; void main() { colour = f; }",
        }
        sources = self.sources(right)
        self.assert_renders_alike(sources, sources)
        for stage, edits, reason in [
            ("vert", {"@0.0 out vec2 u; @0.2": "@0.2 out vec2 u; @0.0"}, " was "),
            ("vert", {" v = b.xy;": ""}, " was "),
            ("vert", {"PLACE;": "PLACE; gl_Position.x += 0.5;"}, " was "),
            ("tesc", {"v[I]": "v[0]"}, " was "),
            ("tese", {".xyzw": ".xyzz"}, " was "),
            ("geom", {"@0 out": "@1 out"}, "no output matches"),
            ("frag", {"@0 in": "@0 flat in"}, " was "),
        ]:
            with self.subTest(stage=stage, edits=edits):
                wrong = sources.copy()
                [wrong[list(right).index(stage)]] = self.sources({stage: edited(right[stage], edits)})
                options = ["--seeds=2", f"--cache={self.folder}/cache"]
                result = spirv_tools.compare_pipelines(self.harness, sources, wrong, *options)
                self.assert_verdict(result, "different", reason)
