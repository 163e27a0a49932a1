"""GLSL and HLSL as the input of each subcommand."""

import json

import spirv_tools
from cook_case import FILES, CookCase

COMPUTE = "#version 450\n%s\nlayout(binding = 0) buffer Data { int n; } data;\nvoid main() { data.n = %s; }\n"
HLSL = """struct Pair { Texture2D image; SamplerState filter; };
Texture2D image : register(t1);
SamplerState filter : register(s1);
cbuffer Scene : register(b1) { float4 tint; };
RWStructuredBuffer<float> counts : register(u1);
float4 fetch(Pair pair, float2 uv) { return pair.image.Sample(pair.filter, uv); }
float4 pixel(float2 uv : TEXCOORD0) : SV_Target {
    Pair pair = {image, filter};
    counts[0] = uv.x;
    return fetch(pair, uv) * tint * GAIN;
}
"""


class Source(CookCase):
    def stored(self, sources, *options):
        """The constant that each compute shader stores. One process takes them all, as glslang is slow to start."""
        names = [self.write(f"s{number}.comp", COMPUTE % source).name for number, source in enumerate(sources)]
        self.tool("compile", *names, *options, "-t", "vulkan-glsl", "-o", "out/")
        return [int(self.read(f"out/{name}.glsl").split(b".n = ")[1].split(b";")[0]) for name in names]

    def test_gives_what_glslang_and_then_the_optimiser_give(self):
        spirv_tools.build(self.folder / "lit.vert", self.folder / "ready.spv", "vulkan1.0")
        self.assertEqual(self.compiled("--strip", source="lit.vert"), self.compiled("--strip", source="ready.spv"))

    def test_macros(self):
        sources = [("", "A"), ("", "B"), ("", "TWICE(4)"), ("", "7 EMPTY")]
        flags = ["-DA", "-D", "B=2", "-DB=3", "-DTWICE(x)=(x+x)", "-DEMPTY="]
        self.assertEqual(self.stored(sources, *flags), [1, 3, 8, 7])
        for bad in ("1A", "A B=1", "A=1\n#error", "=1", "A=/*"):
            self.assert_refused(["lit.vert", "-D", bad], "macro", status=2)

    def test_where_includes_are_found(self):
        for folder, value in {".": 1, "first": 2, "second": 3, "second/deep": 4}.items():
            self.write(f"{folder}/value.h", f"#define VALUE {value}")
        self.write("second/deep/outer.h", '#include "value.h"\n')
        self.write("second/deep/up.h", '#include "../value.h"\n')
        self.write("empty.h", "")
        names = ['"value.h"', "<value.h>", '"deep/outer.h"', "<deep\\up.h>", '"empty.h"\n#define VALUE 5']
        sources = [(f"#include {name}", "VALUE") for name in names]
        self.assertEqual(self.stored(sources, "-Ifirst", "-I", "second"), [1, 2, 4, 3, 5])

    def test_pragma_once(self):
        self.write("once.h", '#pragma once\n#include "lib/../once.h"\nconst int once = 6;\n')
        self.write("never.h", "#if 0\n#pragma once\n#endif\n+ 1\n")
        twice = '0\n#include "never.h"\n#include "never.h"\n'
        self.assertEqual(self.stored([('#include "once.h"\n#include <once.h>', "once"), ("", twice)], "-I."), [6, 2])

    def test_errors_and_warnings_have_file_and_line(self):
        self.write("où ça/bad.h", "\n\nint broken = absent;\n")
        self.write("loop.h", '#include "loop.h"\n#include "loop.h"\n')
        self.write("wide.h", "int a;".encode("utf-16"))
        expected = {
            "#include <bad.h>": "où ça/bad.h:3: error: 'absent' : undeclared identifier",
            '#include "tone.glsl"\nint a = b;': "1.comp:3: error: 'b'",
            '#include "absent.h"': "2.comp:2: error: '#include' : cannot find the file for header name: absent.h",
            '#include "loop.h"': "loop.h:1: error: '#include' : includes nest too deeply",
            '#include "wide.h"': "wide.h: it is UTF-16",
            "#extension GL_made_up : enable": "5.comp:2: warning: ",
            "#error stop here": "6.comp:2: error: '#error' : stop here",
        }
        names = [self.write(f"{at}.comp", COMPUTE % (text, 0)).name for at, text in enumerate(expected)]
        names += [self.write("idle.comp", "#version 450\n").name, self.write("nameless.glsl", "#version 450\n").name]
        errors = self.tool("compile", *names, "-I", "où ça", "-o", "out/", status=1).stderr
        for message in [*expected.values(), "idle.comp: error: Linking", "nameless.glsl: error: its name does not"]:
            self.assertIn(message, errors)
        self.assertEqual(self.files("out"), ["5.comp.spv"])

    def test_neither_the_path_nor_the_line_ends_reach_the_output(self):
        for name, text in FILES.items():
            self.write(f"mes ombres/é/{name}", b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
        there = self.folder / "mes ombres/é"
        expected = self.compiled("-g", "-DFOG", "-Ilib", source="lit.frag")
        self.assertIn(b"exp(depth * -7.5)", expected)
        self.assertEqual(self.compiled("-g", "-DFOG", "-I", there / "lib", source=there / "lit.frag"), expected)
        self.assert_valid("out.spv")

    def test_stages_and_environments(self):
        self.write("sky.rmiss.glsl", "#version 460\n#extension GL_EXT_ray_tracing : require\nvoid main() {}\n")
        self.assertIn("OpEntryPoint Miss", self.listing(source="sky.rmiss.glsl"))
        self.write("gl.txt", "#version 330\nuniform vec4 tint;\nout vec4 colour;\nvoid main() { colour = tint; }\n")
        flags = ["--stage", "fragment", "--target-env", "opengl", "--auto-bind"]
        self.assertIn("OriginLowerLeft", self.listing(*flags, source="gl.txt"))

    def test_hlsl(self):
        self.write("lit.frag.hlsl", HLSL)
        shifts = [word for shift in ("t=10", "s=20", "u=30") for word in ("--shift-registers", shift)]
        self.compiled("--entry", "pixel", "-DGAIN=2", "--target-env", "vulkan1.3", *shifts, source="lit.frag.hlsl")
        self.assert_valid("out.spv")
        resources = json.loads(self.tool("reflect", "out.spv").stdout)["resources"]
        self.assertEqual(sorted(each["binding"] for each in resources), [1, 11, 21, 31])
        self.assert_refused(["lit.frag.hlsl", "-DGAIN"], "there is no entry function named 'main'")
        self.assert_refused(["lit.frag.hlsl", "--stage", "rgen"], "cannot compile HLSL for the ray_generation stage")

    def test_link_specialize_and_reflect(self):
        flags = ["-DFOG", "-Ilib", "-t", "essl"]
        self.tool("link", "lit.vert", "lit.frag", *flags, "-o", "out/")
        self.assertEqual(self.files("out"), ["lit.frag.glsl", "lit.vert.glsl"])
        self.assertNotIn(b"sk_varying_2", self.read("out/lit.vert.glsl"))
        self.write("variants.json", '{"many": {"lights": 9}}')
        self.tool("specialize", "lit.frag", "--variants", "variants.json", *flags, "-o", "out/")
        self.assertRegex(self.read("out/many.glsl").decode(), r"(?s)9\.0.*7\.5")
        pipeline = json.loads(self.tool("reflect", "lit.vert", "lit.frag", *flags).stdout)["pipeline"]
        self.assertEqual([each["size"] for each in pipeline["bindings"]], [16])

    def test_an_output_never_replaces_a_source(self):
        self.write("sky.vert.glsl", FILES["lit.vert"])
        before = self.tree(".")
        for arguments in (["sky.vert.glsl", "-t", "glsl", "-o", "./"], ["lit.frag", "-o", "tone.glsl"]):
            self.assertIn("would replace the source", self.tool("compile", *arguments, status=1).stderr)
        self.assertEqual(self.tree("."), before)
