"""Tessellation, geometry, task and mesh stages, and cascades through them."""

from link_fixture import LinkTest

FRAGMENT = "@0 in vec4 f; void main() { colour = f; }"
VERTEX = "@0 out vec4 v; void main() { PLACE; v = a; }"
PASS_POSITION = "gl_out[I].gl_Position = gl_in[I].gl_Position; LEVELS;"
MIX_POSITION = "gl_Position = MIX(gl_in, .gl_Position);"


class Cascades(LinkTest):
    def test_through_five_stages(self) -> None:
        stages = self.link(
            vert="""@0 out vec4 v; @1 out vec4 dead; @2 out float k;
                    void main() { PLACE; v = a; dead = sin(b); k = 3; gl_PointSize = cos(a.x); }""",
            tesc=f"""@0 in vec4 v[]; @1 in vec4 dead[]; @2 in float k[]; @0 out vec4 c[]; @1 out vec4 cdead[];
                     @2 out float ck[]; @3 patch out vec4 whole; @4 patch out float unread;
                     void main() {{ {PASS_POSITION} c[I] = v[I]; cdead[I] = dead[I]; ck[I] = k[I] * 2;
                                    if (I == 0) {{ whole = v[1] + v[2]; unread = dead[0].x; }} }}""",
            tese=f"""@0 in vec4 c[]; @1 in vec4 cdead[]; @2 in float ck[]; @3 patch in vec4 whole;
                     @0 out vec4 e; @1 out vec4 edead; @2 out float ek;
                     void main() {{ {MIX_POSITION} e = MIX(c, .xyzw) + whole.w; edead = cdead[1]; ek = ck[2] + 1; }}""",
            geom="""@0 in vec4 e[]; @1 in vec4 edead[]; @2 in float ek[]; @0 out vec4 f; @1 out vec4 gdead;
                    void main() { for (int i = 0; i < 3; ++i) { gl_Position = gl_in[i].gl_Position;
                        f = vec4(e[i].yz, ek[i], e[i].y); gdead = edead[i]; EmitVertex(); } }""",
            frag=FRAGMENT,
        )
        self.assertEqual(
            [stage.outputs for stage in stages[:4]],
            [["0.0 v3float"], ["0.0 v2float[3]", "1.0 float Patch"], ["0.0 v2float"], ["0.0 v2float"]],
        )
        self.assertFalse(stages[0].has("Sin") or stages[0].has("Cos"))
        self.assertTrue(stages[4].has("float_7"))
        self.assertTrue(stages[1].has("Triangles") and stages[2].has("OutputVertices"), "tessellator modes are shared")

    def test_values_that_agree_at_only_some_vertices_are_no_duplicates(self) -> None:
        _, geom, _ = self.link(
            vert=VERTEX,
            geom="""@0 in vec4 v[]; @0 out vec4 f;
                    void emit(int i) { gl_Position = gl_in[i].gl_Position; EmitVertex(); }
                    void main() { f = vec4(v[0].xx, 1, 1); emit(0); f = vec4(v[1].xy, 1, 1); emit(1);
                                  f = vec4(v[2].xx, 1, 2); emit(2); }""",
            frag=FRAGMENT,
        )
        self.assertEqual(geom.outputs, ["0.0 v3float"])

    def test_no_constant_is_folded_into_an_invariant_position(self) -> None:
        vert, _, _ = self.link(
            vert="@0 out float k; void main() { PLACE; k = 0.3; }",
            geom="""invariant gl_Position; @0 in float k[]; @0 out vec4 f;
                    void main() { for (int i = 0; i < 3; ++i) { gl_Position = gl_in[i].gl_Position + sin(k[i]);
                                  f = vec4(1); EmitVertex(); } }""",
            frag=FRAGMENT,
        )
        self.assertEqual(vert.outputs, ["0.0 float"])

    def test_a_position_that_the_next_stage_ignores(self) -> None:
        stages = {
            "vert": "@0 out vec4 v; void main() { gl_Position = sin(p); v = a; }",
            "geom": """@0 in vec4 v[]; @0 out vec4 f;
                       void main() { for (int i = 0; i < 3; ++i) { gl_Position = vec4(v[i].xy * 2 - 1, 0, 1);
                                     gl_PointSize = cos(v[i].x); f = v[i]; EmitVertex(); } }""",
            "frag": FRAGMENT,
        }
        vert, geom, _ = self.link(render=True, **stages)
        self.assertEqual((vert.has("Sin"), geom.has("Cos")), (False, True))
        self.assertTrue(self.link("--pin", "gl_Position", render=False, **stages)[0].has("Sin"))


class Tessellation(LinkTest):
    def control_outputs(self, reader: str) -> list[str]:
        return self.link(
            vert=VERTEX,
            tesc=f"""@0 in vec4 v[]; @1 out vec4 scratch[]; @3 out vec4 c[];
                     void main() {{ {PASS_POSITION} scratch[I] = v[I] * 2; barrier(); c[I] = scratch[{reader}]; }}""",
            tese=f"@3 in vec4 c[]; @0 out vec4 f; void main() {{ {MIX_POSITION} f = MIX(c, .xyxy); }}",
            frag=FRAGMENT,
        )[1].outputs

    def test_an_output_that_other_invocations_read_stays(self) -> None:
        self.assertEqual(self.control_outputs("(I + 1) % 3"), ["0.0 v2float[3]", "1.0 v4float[3]"])

    def test_an_output_that_only_its_own_invocation_reads_goes(self) -> None:
        self.assertEqual(self.control_outputs("I"), ["0.0 v2float[3]"])

    def test_invocations_write_lanes_of_one_patch_variable(self) -> None:
        _, tesc, _, _ = self.link(
            vert=VERTEX,
            tesc=f"""@0 in vec4 v[]; @2 patch out vec4 w;
                     void main() {{ {PASS_POSITION} if (I == 0) w.y = v[0].x; if (I == 1) w.w = v[1].x;
                                    if (I == 2) w.x = v[2].x; }}""",
            tese=f"@2 patch in vec4 w; @0 out vec4 f; void main() {{ {MIX_POSITION} f = w.ywyw; }}",
            frag=FRAGMENT,
        )
        self.assertEqual(tesc.outputs, ["0.0 v2float Patch"])


class Mesh(LinkTest):
    TASK = """struct P { vec4 used; vec4 unused; }; taskPayloadSharedEXT P sent;
              layout(binding = 0) uniform U { vec4 u; };
              void main() { sent.used = cos(u); sent.unused = sin(u); EmitMeshTasksEXT(1, 1, 1); }"""

    def test_removal_reaches_the_task_stage(self) -> None:
        task, mesh, frag = self.link(
            task=self.TASK,
            mesh="""struct P { vec4 used; vec4 unused; }; taskPayloadSharedEXT P sent;
                    @0 out vec4 dead[]; @1 out vec4 v[]; @2 perprimitiveEXT out vec2 face[];
                    void main() { PLACE; dead[I] = sent.unused; v[I] = vec4(sent.used.xy * I, 2, 3);
                                  face[0] = sent.used.zw; }""",
            frag="""#extension GL_EXT_mesh_shader : require
                    @1 in vec4 v; @2 perprimitiveEXT in vec2 face; void main() { colour = v * face.y; }""",
        )
        self.assertEqual(mesh.outputs, ["0.0 v2float[3]", "1.0 float[1] PerPrimitiveEXT"])
        self.assertEqual(frag.inputs, ["0.0 v2float", "1.0 float PerPrimitiveEXT"])
        self.assertEqual((task.has("Cos"), task.has("Sin")), (True, False))

    def test_constant_members_of_the_payload_reach_the_mesh_stage(self) -> None:
        payload = "struct P { vec2 same; uint two; uint counted; }; taskPayloadSharedEXT P sent;"
        _, mesh, frag = self.link(
            task=f"""{payload} void main() {{ sent.same = vec2(5, 7); sent.two = 1; sent.counted = 1;
                     if (gl_WorkGroupID.x == 1) sent.two = 2; atomicAdd(sent.counted, 2);
                     EmitMeshTasksEXT(1, 1, 1); }}""",
            mesh=f"""{payload} @0 out vec4 f[];
                     void main() {{ PLACE; f[I] = vec4(sent.same.y, sent.same.x, sent.two, sent.counted); }}""",
            frag=FRAGMENT,
        )
        self.assertEqual(mesh.outputs, ["0.0 v2float[3]"])
        self.assertTrue(frag.has("float_7"))

    def test_payloads_must_agree(self) -> None:
        self.assert_refused(
            "payload 'got' differs in type",
            task=self.TASK,
            mesh="taskPayloadSharedEXT vec4 got; @0 out vec4 f[]; void main() { PLACE; f[I] = got; }",
            frag=FRAGMENT,
        )

    def test_rates_must_agree(self) -> None:
        self.assert_refused(
            "is per vertex, but mesh output 'face' is per primitive",
            mesh="@0 perprimitiveEXT out vec4 face[]; void main() { PLACE; face[0] = vec4(1); }",
            frag=FRAGMENT,
        )
