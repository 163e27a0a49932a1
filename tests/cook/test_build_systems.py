"""Response files, depfiles, and shaderkit_add_shaders in a project outside the checkout."""

import os
import re
import shutil

import spirv_tools
from cook_case import FILES, ROOT, CookCase

PROJECT = """cmake_minimum_required(VERSION 3.16)
project(game CXX)
include("${SHADERKIT_ROOT}/cmake/shaderkit_add_shaders.cmake")
shaderkit_add_shaders(plain SOURCES lit.vert lit.frag FORMAT essl INCLUDE_DIRECTORIES lib
    DEFINES "$<$<BOOL:${FOG}>:FOG;ALSO>" "SUM(a,b)=(a + b)" "QUOTED='x'" FLAGS --glsl-version 310 OUTPUT_DIRECTORY data)
shaderkit_add_shaders(linked SOURCES lit.vert lit.frag LINK EMBED DEFINES FOG INCLUDE_DIRECTORIES lib)
shaderkit_add_shaders(cooked MANIFEST shaders.json EMBED NAMESPACE game)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE linked cooked)
"""
MAIN = """#include "cooked.hpp"
#include "lit.frag.spv.hpp"
#include <cstdio>
static_assert(sizeof(linked::lit_frag::Material) == sizeof(game::lit::Material));
int main() { std::puts(game::find("lit", "FOG=true,lights=2", "web", "fragment")->text); }
"""


class Files(CookCase):
    def test_response_files(self):
        shutil.copy(self.folder / "lit.frag", self.folder / "it's a\\b.frag")
        self.write("outer.rsp", "\ufeffcompile \"it's a\\b.frag\"\r\n@inner.rsp -o 'my out'/ --depfile my\\ rule.d\r\n")
        self.write("inner.rsp", "-DFOG\t-Ilib")
        self.tool("@outer.rsp")
        self.assertEqual(self.read("my out/it's a\\b.frag.spv"), self.compiled("-DFOG", "-Ilib", source="lit.frag"))
        self.assertIn(b"inner.rsp", self.read("my rule.d"))

    def test_bad_response_files(self):
        self.write("loop.rsp", "@loop.rsp")
        self.write("open.rsp", "'-O")
        for name, cause in {
            "absent.rsp": "cannot read it",
            "loop.rsp": "response files nest",
            "open.rsp": "a quote",
        }.items():
            self.assert_refused(["lit.vert", f"@{name}"], f"{name}: error: {cause}", status=2)

    def test_depfiles(self):
        self.write("a #$/fog.glsl", FILES["lib/fog.glsl"])
        self.write("v.json", '{"x": {}}')
        rules = {
            ("compile", "lit.frag", "-DFOG", "-Ia #$"): r"o/lit.frag.spv: a\ \#$$/fog.glsl lit.frag tone.glsl",
            ("link", "lit.vert", "lit.frag"): "o/lit.vert.spv o/lit.frag.spv: lit.frag lit.vert tone.glsl",
            ("specialize", "lit.frag", "--variants", "v.json"): "o/x.spv: lit.frag tone.glsl v.json",
            ("cook", "shaders.json"): "o/index.json: lib/fog.glsl lit.frag lit.vert shaders.json tone.glsl",
        }
        for arguments, rule in [*rules.items(), list(rules.items())[-1]]:
            self.tool(*arguments, "-o", "o/", "--depfile", "rule.d")
            self.assertEqual(self.read("rule.d").decode().replace("\\\n  ", ""), rule + "\n")


class CMake(CookCase):
    def steps_of_a_build(self):
        printed = spirv_tools.output_of(spirv_tools.run("cmake", "--build", self.tree_folder))
        return sorted(re.findall(r"(?:Compiling shader|Linking shaders|Cooking) (\S+)", printed))

    def configure(self, *options):
        tool = f"-DSHADERKIT_EXECUTABLE={os.environ['SHADERKIT']}"
        folders = ["-S", self.folder, "-B", self.tree_folder]
        spirv_tools.output_of(spirv_tools.run("cmake", *folders, f"-DSHADERKIT_ROOT={ROOT}", tool, *options))

    def check_with(self, generator):
        self.folder = shutil.copytree(self.folder, self.folder / "my game")
        self.tree_folder = self.folder / "build tree"
        self.write("CMakeLists.txt", PROJECT)
        self.write("main.cpp", MAIN)
        self.configure("-G", generator)
        self.assertEqual(self.steps_of_a_build(), ["cooked", "linked", "lit.frag.glsl", "lit.vert.glsl"])
        self.assertEqual(self.steps_of_a_build(), [])
        self.write("lib/fog.glsl", FILES["lib/fog.glsl"].replace("7.5", "6.5"))
        self.assertEqual(self.steps_of_a_build(), ["cooked", "linked"])
        self.assertIn("6.5", spirv_tools.output_of(spirv_tools.run(self.tree_folder / "game")))
        self.configure("-DFOG=ON")
        self.assertEqual(self.steps_of_a_build(), ["lit.frag.glsl", "lit.vert.glsl"])
        self.assertRegex(self.read("build tree/data/lit.frag.glsl").decode(), r"(?s)310 es.*6\.5")

    def test_ninja(self):
        self.check_with("Ninja")

    def test_make(self):
        self.check_with("Unix Makefiles")
