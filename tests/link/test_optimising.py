"""Removal, propagation and packing between a vertex and a fragment stage."""

from pathlib import Path

import spirv_tools
from link_fixture import LinkTest, Listing

CASES = Path(__file__).parent.parent / "cases"


class Removal(LinkTest):
    def test_unread_outputs_and_lanes_go_with_their_code(self) -> None:
        vert, frag = self.link(
            vert="""@0 out vec4 unread; @1 out vec4 part; @2 out float undeclared;
                    void main() { PLACE; unread = sin(a); part = vec4(tan(b.x), a.x, exp(b.y), a.y);
                                  undeclared = cos(b.w); }""",
            frag="@0 in vec4 unread; @1 in vec4 part; void main() { colour = (part * part).ywyw; }",
        )
        self.assert_passes(vert, frag, "0.0 v2float")
        self.assertEqual([name for name in ("Sin", "Tan", "Exp", "Cos") if vert.has(name)], [])
        self.assertEqual(vert.inputs, ["0.0 v4float", "1.0 v4float", "2.0 v4float", "3.0 v4int"])

    def test_an_output_that_its_stage_reads_back(self) -> None:
        for level in ("-O", "-Os", "-O0"):
            vert, frag = self.link(
                level,
                vert="""@0 out vec4 sum; @1 out float list[3]; @4 out vec3 v;
                        void add(int i) { sum += a * i; sum.y += b.y; list[i % 3] = sum.x; }
                        void main() { PLACE; sum = b; list = float[](1, 2, 3); for (int i = 0; i < n.x; ++i) add(i);
                                      add(2); v = sum.xyw + list[n.y & 1]; }""",
                frag="@4 in vec3 v; void main() { colour = v.xyzz; }",
            )
            self.assert_passes(vert, frag, "0.0 v3float")

    def test_blocks_arrays_and_matrices_come_apart(self) -> None:
        block = "Data { mat3 m; vec2 list[4]; flat int k; S s; } d; "
        struct = "struct S { float u; vec2 v; }; "
        vert, frag = self.link(
            vert=f"""{struct} @2 out {block} void main() {{ PLACE; d.m = outerProduct(a.xyz, b.xyz); d.k = n.x;
                     d.list = vec2[](a.xy, a.zw, b.xy, b.zw); d.s = S(p.z, p.xy); }}""",
            frag=f"""{struct} @2 in {block}
                     void main() {{ S s = d.s; colour = vec4(d.m[1].z, d.list[2], s.v.y) * d.k; }}""",
        )
        self.assert_passes(vert, frag, "0.0 v2float", "0.2 float", "0.3 float", "1.0 int Flat")

    def test_what_is_indexed_at_run_time_moves_whole(self) -> None:
        block = "Data { vec4 unread; vec2 list[2]; vec3 lanes; flat int k; } d; "
        vert, frag = self.link(
            vert=f"""@3 out {block} void main() {{ PLACE; d.unread = a; d.list = vec2[](a.xy, vec2(1));
                     d.lanes = b.xyz; d.lanes[n.y & 1] = 5; d.k = n.x & 1; }}""",
            frag=f"@3 in {block} void main() {{ colour = vec4(d.list[d.k], d.lanes[d.k], 1); }}",
        )
        self.assert_passes(vert, frag, "0.0 v2float[2]", "2.0 v3float", "3.0 int Flat")

    def test_without_a_fragment_stage_only_built_ins_stay(self) -> None:
        [vert] = self.link(render=False, vert="@0 out vec4 v; void main() { gl_Position = cos(p); v = sin(a); }")
        self.assertEqual((vert.outputs, vert.has("Sin"), vert.has("Cos")), ([], False, True))

    def test_a_feature_switched_off_removes_its_vertex_work(self) -> None:
        sources = self.sources({
            "vert": "@0 out vec4 fog; @1 out vec4 v; void main() { PLACE; fog = exp(a); v = b; }",
            "frag": """layout(constant_id = 4) const bool FOG = true; @0 in vec4 fog; @1 in vec4 v;
                       void main() { colour = FOG ? v * fog : v; }""",
        })  # fmt: skip
        for options, keeps in ("", True), ("--spec FOG=false", False), ("--spec 4=false --strip", False):
            outputs = self.link_files(sources, *options.split())
            self.assertEqual(Listing.of(outputs[0]).has("Exp"), keeps)
            self.assert_renders_alike(sources, outputs, "--spec=4=false")
        self.assertIn("'SMOG'", self.run_tool(sources, "--spec", "SMOG=false").stderr)


class Propagation(LinkTest):
    def test_constants_reach_the_reader_and_free_more(self) -> None:
        vert, frag = self.link(
            vert="""@0 out vec4 v; @1 flat out int mode; @2 out vec4 other;
                    void main() { PLACE; v = vec4(a.x, 0.25, 0, 1); if (a.y > 0.5) mode = 3; else mode = 3;
                                  other = sin(b); }""",
            frag="@0 in vec4 v; @1 flat in int mode; @2 in vec4 other; void main() { colour = mode == 3 ? v : other; }",
        )
        self.assert_passes(vert, frag, "0.0 float")
        self.assertFalse(vert.has("Sin"))

    def test_what_only_looks_constant_stays(self) -> None:
        vert, frag = self.link(
            vert="""layout(constant_id = 0) const float OPEN = 2; @0 out float two; @1 out float open;
                    @2 out float infinite;
                    void main() { PLACE; two = 1; if (a.x > 0.5) two = 2; open = OPEN; infinite = 1.0 / 0.0; }""",
            frag="@0 in float two; @1 in float open; @2 in float i; void main() { colour = vec4(two, open, i, 1); }",
        )
        self.assert_passes(vert, frag, "0.0 float", "0.1 float", "0.2 float")

    def test_duplicates_merge_only_if_interpolated_alike(self) -> None:
        declared = "@0 {0} vec2 u; @1 {0} vec3 v; @2 flat {0} vec2 f; @3 noperspective {0} float w;"
        vert, frag = self.link(
            vert=declared.format("out") + "void main() { PLACE; u = a.xy; v = a.yxx; f = a.xy; w = a.x; }",
            frag=declared.format("in") + "void main() { colour = vec4(u + 2 * f, v.xy * v.z + w); }",
        )
        self.assert_passes(vert, frag, "0.0 v2float", "1.0 v2float Flat", "2.0 float NoPerspective")

    def test_the_same_values_on_different_paths_are_no_duplicates(self) -> None:
        vert, frag = self.link(
            vert="""@0 out float u; @1 out float v;
                    void main() { PLACE; float x = a.x, y = a.y; u = x; v = x; if (b.x > 0.5) u = y;
                                  if (b.y > 0.5) v = y; }""",
            frag="@0 in float u; @1 in float v; void main() { colour = vec4(u, v, 0, 1); }",
        )
        self.assert_passes(vert, frag, "0.0 float", "0.1 float")

    def test_an_initialiser_is_a_store(self) -> None:
        sources = self.sources({
            "vert": "@1 out vec3 v; void main() { PLACE; if (a.x > 0.5) v.y = b.x; }",
            "frag": "@1 in vec3 v; void main() { colour = v.xyzz; }",
        })  # fmt: skip
        line = "%v = OpVariable %_ptr_Output_v3float Output"
        start = "%start = OpConstantComposite %v3float %float_2 %float_4 %float_0_5"
        text = Listing.of(sources[0]).text.replace(line, "")
        text = text.replace("%main = OpFunction", f"{start}\n{line} %start\n%main = OpFunction")
        sources[0] = self.build("spvasm", text)
        outputs = self.link_files(sources)
        self.assertEqual(Listing.of(outputs[1]).inputs, ["0.0 float"])
        self.assert_renders_alike(sources, outputs)


class Packing(LinkTest):
    def pack(self, declared: str, writes: str, colour: str) -> list[Listing]:
        return self.link(
            vert=f"{declared.format('out')} void main() {{ PLACE; {writes} }}",
            frag=f"{declared.format('in')} void main() {{ colour = {colour}; }}",
        )

    def test_four_triples_take_three_locations(self) -> None:
        vert, frag = self.pack(
            "@0 {0} vec3 r; @2 {0} vec3 s; @4 {0} vec3 t; @6 {0} vec3 u;",
            "r = a.xyz; s = b.xyz; t = p.xyz; u = vec3(1); u.x = a.w; u.zy = vec2(b.w, p.w);",
            "vec4(r + 2 * s + 3 * t + 4 * u, 1)",
        )
        self.assert_passes(vert, frag, *(f"{at}.{part}" for at in range(3) for part in ("0 v3float", "3 float")))

    def test_precision_and_centroid_keep_apart(self) -> None:
        vert, frag = self.pack(
            "@0 {0} float r; @1 {0} mediump float s; @2 centroid {0} float t; @3 {0} float u;",
            "r = a.x; s = float(n.x & 1); t = a.z; u = a.w;",
            "vec4(r, s, t, u)",
        )
        self.assert_passes(vert, frag, "0.0 float", "0.1 float", "1.0 float Centroid", "2.0 float RelaxedPrecision")

    def test_flat_floats_and_integers_share_as_bits(self) -> None:
        vert, frag = self.pack(
            "@0 flat {0} vec2 r; @1 flat {0} int s; @2 flat {0} uint t;",
            "r = a.xy; s = -n.x; t = n.y;",
            "vec4(interpolateAtCentroid(r), s, t)",
        )
        self.assert_passes(vert, frag, "0.0 v2uint Flat", "0.2 uint Flat", "0.3 uint Flat")

    def test_doubles_take_two_components(self) -> None:
        vert, frag = self.pack(
            "@0 flat {0} dvec4 r; @2 flat {0} double s; @3 flat {0} float t;",
            "r = a; s = b.x; t = b.y;",
            "vec4(r.xzw, s) * t",
        )
        self.assert_passes(vert, frag, "0.0 float Flat", "1.0 v2double Flat", "2.0 double Flat", "2.2 double Flat")

    def test_halves_without_arithmetic_move_whole(self) -> None:
        vert, frag = self.pack(
            "#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require\n"
            "@1 {0} f16vec2 r; @2 {0} f16vec2 s; @3 {0} float t;",
            "r = f16vec2(a.xy); s = f16vec2(b.xy); t = a.w;",
            "vec4(vec2(r), vec2(s).x, t)",
        )
        self.assert_passes(vert, frag, "0.0 v2half", "0.2 v2half", "1.0 float")

    def test_a_tighter_declaration_is_kept(self) -> None:
        vert, frag = self.pack(
            "@0.0 {0} vec2 r; @0.2 {0} mediump vec2 s;", "r = a.xy; s = vec2(n.xy & 1);", "vec4(r, s)"
        )
        self.assert_passes(vert, frag, "0.0 v2float", "0.2 v2float RelaxedPrecision")

    def test_interpolation_functions_follow_their_input(self) -> None:
        vert, frag = self.pack(
            "@2 noperspective {0} vec4 r;",
            "r = vec4(a.xy, 2, a.w);",
            "vec4(interpolateAtOffset(r, vec2(0.25)).yzw, r.y)",
        )
        self.assert_passes(vert, frag, "0.0 v2float NoPerspective")
        self.assertTrue(frag.has("InterpolateAtOffset"))

    def test_per_vertex_inputs_stay_arrays(self) -> None:
        vert, frag = self.link(
            vert="@3 out vec4 v; @4 out float w; void main() { PLACE; v = a; w = a.y; }",
            frag="""#extension GL_EXT_fragment_shader_barycentric : require
                    @3 pervertexEXT in vec4 v[]; @4 in float w; void main() { colour = vec4(v[0].y, v[2].w, w, 1); }""",
        )
        self.assertEqual(vert.outputs, ["0.0 float", "1.0 v2float"])
        self.assertEqual(frag.inputs, ["0.0 float", "1.0 v2float[3] PerVertexKHR"])


class Cases(LinkTest):
    def link_case(self, name: str, vertex: str) -> list[Listing]:
        sources = [*self.sources({"vert": vertex}), self.folder / "case.spv"]
        spirv_tools.build(CASES / name, sources[1])
        outputs = self.link_files(sources)
        self.assert_renders_alike(sources, outputs)
        return [Listing.of(output) for output in outputs]

    def test_an_unread_input_goes_from_both_stages(self) -> None:
        vert, frag = self.link_case(
            "unused-input-signature.frag",
            "@0 out vec4 r; @1 out vec4 s; @2 out vec4 t; void main() { PLACE; r = a; s = p; t = b; }",
        )
        self.assert_passes(vert, frag, "0.0 v4float", "1.0 v4float")

    def test_inputs_that_share_a_location_do_not_collide(self) -> None:
        vert, frag = self.link_case(
            "component-varyings.frag",
            """@0.0 out vec2 r; @0.2 out float s[2]; @0.3 out float t;
               void main() { PLACE; r = a.xy; s = float[](b.x, b.y); t = a.w; }""",
        )
        self.assert_passes(vert, frag, "0.0 v2float", "0.2 float", "0.3 float", "1.0 float")

    def test_an_invariant_position_stays_so(self) -> None:
        sources = [self.folder / "case.spv", *self.sources({"frag": "void main() { colour = gl_FragCoord; }"})]
        spirv_tools.build(CASES / "invariant-position.vert", sources[0])
        outputs = self.link_files(sources)
        vert = Listing.of(outputs[0])
        self.assertEqual((vert.outputs, vert.has("Invariant")), ([], True))
        self.assert_renders_alike(sources, outputs, seeds=7)
