"""The harness catches planted miscompiles in each stage: operators, constants, branches and stores."""

from __future__ import annotations

import re

import spirv_tools
from fixture import HarnessTest

VERTEX = """
layout(set = 0, binding = 0) uniform Scene { mat4 to_clip; mat4 joints[4]; vec4 plane; int skinned; };
layout(push_constant) uniform Draw { float size; };
layout(location = 0) in vec3 point;
layout(location = 1) in uvec2 joint;
layout(location = 3) in mat2 turn;
layout(location = 0) out Varyings { vec2 coord; flat int tag; } result;
out gl_PerVertex { vec4 gl_Position; float gl_PointSize; float gl_ClipDistance[1]; };
void main() {
  vec4 place = vec4(point, 1.0);
  if (skinned > 1) place = joints[joint.y] * place;
  gl_Position = to_clip * place;
  gl_PointSize = size * 2.5;
  gl_ClipDistance[0] = dot(place, plane);
  result.coord = turn * point.xy;
  result.tag = gl_VertexIndex + gl_InstanceIndex;
}
"""

FRAGMENT = """
layout(set = 1, binding = 2) uniform sampler2D albedo;
layout(set = 0, binding = 0) uniform Material { vec3 light; float cutoff; int layers; };
layout(location = 0) in vec2 coord;
layout(location = 1) in vec3 normal;
layout(location = 2) flat in uint object;
layout(location = 0) out vec4 colour;
layout(location = 1) out uint picked;
void main() {
  vec4 texel = texture(albedo, coord);
  float slope = dFdx(coord.y);
  if (texel.a < cutoff * 0.5) discard;
  float shade = max(dot(normalize(normal), light), 0.125);
  for (int i = 0; i < layers; ++i) shade += slope;
  colour = vec4(texel.rgb * shade, 0.0);
  if (gl_FrontFacing) colour.g = 0.75;
  picked = object + 1u;
  gl_FragDepth = gl_FragCoord.z * 0.5;
}
"""

COMPUTE = """
layout(local_size_x = 8) in;
struct Particle { vec3 place; float mass; ivec2 cell; };
layout(set = 0, binding = 0) buffer Particles { uint moved; Particle particles[]; };
layout(push_constant) uniform Step { float time; int rounds; };
shared float masses[8];
void main() {
  uint lane = gl_LocalInvocationID.x, self = gl_GlobalInvocationID.x;
  masses[lane] = particles[self].mass;
  barrier();
  for (int i = 0; i < rounds; ++i) particles[self].place += masses[7u - lane] * time;
  if (particles[self].mass > 0.5) atomicAdd(moved, 3u);
  particles[self].cell = particles[self].cell.yx / 2 + 1;
}
"""

OPCODE_SWAPS = {
    "OpFAdd": "OpFSub",
    "OpFMul": "OpFAdd",
    "OpIAdd": "OpIMul",
    "OpSDiv": "OpUDiv",
    "OpDPdx": "OpDPdy",
    "OpSLessThan": "OpSLessThanEqual",
    "OpSGreaterThan": "OpSGreaterThanEqual",
    "OpFOrdLessThan": "OpFOrdGreaterThan",
    "OpFOrdGreaterThan": "OpFOrdLessThan",
}


def mutate(line: str) -> str:
    if branch := re.fullmatch(r"(OpBranchConditional %\d+) (%\d+) (%\d+)", line):
        return f"{branch[1]} {branch[3]} {branch[2]}"
    return " ".join(OPCODE_SWAPS.get(part, part) for part in line.split(" "))


class MiscompileTest(HarnessTest):
    def test_vertex(self) -> None:
        mutations = [
            ("to_clip * place", "place * to_clip"),
            ("2.5", "2.501"),
            ("skinned > 1", "true"),
            ("skinned > 1", "false"),
            ("joint.y", "joint.x"),
            ("gl_ClipDistance[0] = dot(place, plane);", ""),
            ("result.coord = turn * point.xy;", ""),
            (" + gl_InstanceIndex", ""),
            ("location = 0) out", "location = 1) out"),
        ]
        self.assert_catches("vert", VERTEX, mutations)

    def test_fragment(self) -> None:
        mutations = [
            ("texel.rgb * shade", "texel.rgb + shade"),
            ("0.125", "0.126"),
            ("if (gl_FrontFacing) ", ""),
            (") discard;", ") {}"),
            ("texel.a < cutoff * 0.5", "true"),
            ("picked = object + 1u;", ""),
            ("gl_FragDepth = gl_FragCoord.z * 0.5;", ""),
            ("colour = vec4(texel.rgb * shade, 0.0);", "colour.rgb = texel.rgb * shade;"),
            ("texture(albedo, coord)", "textureLod(albedo, coord, 0.0)"),
            ("in vec3 normal", "noperspective in vec3 normal"),
        ]
        self.assert_catches("frag", FRAGMENT, mutations)

    def test_compute(self) -> None:
        mutations = [
            ("place +=", "place -="),
            ("3u", "4u"),
            ("mass > 0.5", "mass > -99.0"),
            ("particles[self].cell = particles[self].cell.yx / 2 + 1;", ""),
            ("7u - lane", "lane"),
            ("gl_GlobalInvocationID", "gl_LocalInvocationID"),
            ("vec3 place; float mass;", "float mass; vec3 place;"),
        ]
        self.assert_catches("comp", COMPUTE, mutations)

    def test_a_lost_initialisation_to_zero(self) -> None:
        text = """layout(binding = 0) buffer Data { float data[]; };
            float global;
            shared float group[2];
            void main() {
              float local = 0.0; global = 0.0; group[1] = 0.0;
              data[0] = data[1] + local + global + group[1];
            }"""
        self.assert_catches("comp", text, [("local = 0.0", "local"), ("global = 0.0", ""), ("group[1] = 0.0", "")])

    def test_every_swapped_opcode_and_branch(self) -> None:
        for stage, text in (("vert", VERTEX), ("frag", FRAGMENT), ("comp", COMPUTE)):
            before = self.build(stage, text)
            lines = spirv_tools.disassemble(before).splitlines()
            targets = [at for at, line in enumerate(lines) if mutate(line) != line]
            self.assertGreaterEqual(len(targets), 4)
            for at in targets:
                with self.subTest(stage=stage, line=lines[at]):
                    after = self.build("spvasm", "\n".join([*lines[:at], mutate(lines[at]), *lines[at + 1 :]]))
                    result = self.compare(before, after, f"--cache={self.folder / stage}", "--timeout=3")
                    self.assert_verdict(result, "different")
