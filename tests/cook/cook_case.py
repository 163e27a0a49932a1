"""A small game's shaders, and ways to look at what a cook made of them."""

import json
import re
from pathlib import Path

import spirv_tools
from tool_case import FolderCase

ROOT = Path(__file__).resolve().parents[2]

VERTEX = """#version 450
layout(location = 0) in vec4 position;
layout(location = 0) out vec2 uv;
layout(location = 1) out float depth;
layout(location = 2) out vec4 unread;
void main() { gl_Position = position; uv = position.xy * 0.5; depth = position.z; unread = position; }
"""
FRAGMENT = """#version 450
#include "tone.glsl"
layout(constant_id = 0) const int lights = 1;
layout(binding = 0) uniform Material { vec4 tint; } material;
layout(location = 0) in vec2 uv;
layout(location = 1) in float depth;
layout(location = 0) out vec4 colour;
void main() {
    colour = material.tint * tone(uv.x) + uv.y * float(lights);
#ifdef FOG
#include <fog.glsl>
#endif
}
"""
FILES = {
    "lit.vert": VERTEX,
    "lit.frag": FRAGMENT,
    "tone.glsl": "float tone(float x) { return x * 3.25; }\n",
    "lib/fog.glsl": "colour *= exp(depth * -7.5);\n",
}


def manifest(**changes):
    program = {
        "stages": {"vertex": "lit.vert", "fragment": "lit.frag"},
        "axes": [{"macro": "FOG"}, {"constant": "lights", "values": [1, 2, 4]}],
    }
    targets = {"vulkan": {"format": "spirv"}, "web": {"format": "essl"}}
    return {"include": ["lib"], "targets": targets, "programs": {"lit": program | changes}}


class CookCase(FolderCase):
    def setUp(self):
        super().setUp()
        for name, text in FILES.items():
            self.write(name, text)
        self.describe(manifest())

    def describe(self, content):
        self.write("shaders.json", json.dumps(content))

    def cook(self, *options, output="out", status=0):
        """Gives the report's counts by their names."""
        self.done = self.tool("cook", "shaders.json", "-o", output, "--report", *options, status=status)
        counts = re.findall(r"(\d+) (?:sources |files )?([a-z ]+)", self.done.stdout)
        return {name: int(count) for count, name in counts}

    def index(self, name="out/index.json"):
        return json.loads(self.read(name))["programs"]

    def text(self, permutation, stage="fragment"):
        return self.read("out/" + self.index()["lit"][permutation]["web"][stage]).decode()

    def tree(self, name="out"):
        files = (path for path in (self.folder / name).rglob("*") if path.is_file())
        return {str(path.relative_to(self.folder / name)): path.read_bytes() for path in files}

    def assert_counts(self, counts, **expected):
        self.assertEqual({name: counts[name.replace("_", " ")] for name in expected}, expected)

    def assert_valid(self, name):
        spirv_tools.output_of(spirv_tools.run("spirv-val", "--target-env", "vulkan1.3", self.folder / name))
