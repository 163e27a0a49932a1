"""Shaders as C++ headers. The offsets here are worked out from the rules of std140, std430, scalar layout and HLSL."""

import os

import spirv_tools
from cook_case import FRAGMENT, CookCase, manifest

BLOCKS = """#version 450
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_16bit_storage : require
struct Light { vec3 direction; };
struct Wide { double d; float f; };
layout(buffer_reference) buffer Node;
layout(buffer_reference, std430) buffer Node { int value; Node next; };
layout(binding = 0, std140) uniform Scene {
    float near; vec3 eye; bool new; float weights[3]; mat3 turn; layout(row_major) mat2x3 rows;
    Light Light[2]; vec2 grid[2][3];
} scene;
layout(binding = 1, std430) buffer Items { float16_t small; dvec2 wide; vec3 items[]; } items;
layout(binding = 2, scalar) buffer Tight { float a; vec3 b; Wide c; float d; } tight;
layout(push_constant) uniform Push { layout(offset = 16) Node list; } push;
void main() { items.items[0] = scene.eye + tight.b + float(push.list.next.value); }
"""
# `cbuffer Packed { float a[3]; float b; }` as Direct3D lays it out, which glslang does not.
PACKED = """OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1 1 1
OpName %Packed "Packed"
OpMemberName %Packed 0 "a"
OpMemberName %Packed 1 "b"
OpDecorate %floats ArrayStride 16
OpMemberDecorate %Packed 0 Offset 0
OpMemberDecorate %Packed 1 Offset 36
OpDecorate %Packed Block
%void = OpTypeVoid
%function = OpTypeFunction %void
%float = OpTypeFloat 32
%uint = OpTypeInt 32 0
%three = OpConstant %uint 3
%floats = OpTypeArray %float %three
%Packed = OpTypeStruct %floats %float
%pointer = OpTypePointer PushConstant %Packed
%packed = OpVariable %pointer PushConstant
%main = OpFunction %void None %function
%start = OpLabel
OpReturn
OpFunctionEnd
"""
BLOCK_CHECKS = """#define near
#include "blocks.comp.spv.hpp"
#include "packed.comp.spv.hpp"
#include <type_traits>
#define AT(Type, member, offset) static_assert(offsetof(Type, member) == offset)
using namespace game::gpu::blocks_comp;
AT(Scene, near_, 0); AT(Scene, eye[1], 20); AT(Scene, new_, 28); AT(Scene, weights[2].value, 64);
AT(Scene, turn[2].value[1], 116); AT(Scene, rows[2].value[1], 164); AT(Scene, Light[1].value.direction[2], 200);
AT(Scene, grid[1][2].value[1], 292); AT(Items, wide[1], 24); AT(Push, list, 16); AT(Node, next, 8);
AT(Tight, b[2], 12); AT(Tight, c, 16);
static_assert(sizeof(Scene) == 304 && sizeof(Items::small_) == 2 && std::is_same_v<decltype(Items::wide), double[2]>);
static_assert(Items::items_offset == 32 && sizeof(Items::items_element) == 16);
using game::gpu::packed_comp::Packed;
AT(Packed, a[1].value, 16); AT(Packed, a_last, 32); AT(Packed, b, 36);
#include <cstdio>
int main() { std::fwrite(spirv, 1, sizeof spirv, stdout); }
"""
COOKED_CHECKS = """#include "all.hpp"
#include <cstdio>
static_assert(sizeof(shaders::lit::Material_1) == 16 && sizeof(shaders::lit::Material_2) == 20);
static_assert(!shaders::find("lit", "FOG=true,lights=3", "web", "vertex"));
int main() {
    for (const shaders::shader& each : shaders::all) {
        if (shaders::find(each.program, each.permutation, each.target, each.stage) != &each) return 1;
        std::fwrite(each.text ? static_cast<const void*>(each.text) : each.spirv, 1, each.bytes, stdout);
    }
}
"""


class Headers(CookCase):
    def output_of(self, program):
        flags = ["-std=c++17", "-Wall", "-Wextra", "-Werror", "-o", self.folder / "program"]
        spirv_tools.output_of(spirv_tools.run(os.environ["CXX"], *flags, self.write("main.cpp", program)))
        spirv_tools.output_of(spirv_tools.run("sh", "-c", 'cd "$0" && ./program >printed', self.folder))
        return self.read("printed")

    def test_structs_have_the_layout_of_the_blocks_even_when_stripped(self):
        spirv_tools.build(self.write("packed.spvasm", PACKED), self.folder / "packed.comp.spv")
        names = [self.write("blocks.comp", BLOCKS).name, "packed.comp.spv"]
        self.tool("compile", *names, "--header", "--namespace", "game::gpu", "--strip", "-o", "./")
        self.assertIn(b"static_assert(offsetof(Scene, turn) == 80);", self.read("blocks.comp.spv.hpp"))
        embedded = self.output_of(BLOCK_CHECKS)
        self.assertEqual(embedded[:4], b"\x03\x02\x23\x07")
        self.assertNotIn(b"weights", embedded)
        spirv_tools.output_of(spirv_tools.run("spirv-val", "--scalar-block-layout", self.folder / "printed"))

    def test_linked_text(self):
        command = ["link", "lit.vert", "lit.frag", "-t", "essl", "-o", "./"]
        self.tool(*command)
        self.tool(*command, "--header")
        program = '#include "lit.vert.glsl.hpp"\n#include "lit.frag.glsl.hpp"\n#include <cstdio>\n'
        program += "int main() { std::fputs(shaders::lit_frag::text, stdout); }"
        self.assertEqual(self.output_of(program), self.read("lit.frag.glsl"))

    def test_a_cook_with_a_block_that_differs_between_permutations(self):
        self.write("lit.frag", FRAGMENT.replace("vec4 tint;", "vec4 tint;\n#ifdef FOG\nfloat density;\n#endif\n"))
        self.describe(manifest() | {"flags": ["--strip"]})
        self.cook("--header", "all.hpp")
        header = self.read("all.hpp")
        self.assertNotIn(b"struct Material {", header)
        entries = [files for targets in self.index()["lit"].values() for files in targets.values()]
        stored = b"".join(self.read("out/" + files[stage]) for files in entries for stage in ("fragment", "vertex"))
        self.assertEqual(self.output_of(COOKED_CHECKS), stored)
        (self.folder / "all.hpp").unlink()
        self.assert_counts(self.cook("--header", "all.hpp"), compiled=0)
        self.assertEqual(self.read("all.hpp"), header)

    def test_bad_namespaces(self):
        for name in ("a b", "class", "a::", "1a", ""):
            self.assert_refused(["lit.vert", "--header", "--namespace", name], "name of a namespace", status=2)
