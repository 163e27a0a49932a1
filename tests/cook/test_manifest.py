"""The tool and the schema agree on what a manifest is. Debian's jsonschema judges the schema."""

import json
import re

import spirv_tools
from cook_case import ROOT, CookCase, manifest

SCHEMA = ROOT / "schemas/cook-manifest.schema.json"

MALFORMED = {
    "it must be an object": [],
    "'programs' is missing": {},
    "unknown key 'program'": manifest() | {"program": {}},
    "needs a program and a target": manifest() | {"targets": {}},
    "targets.t: 'format' is missing": manifest() | {"targets": {"t": {}}},
    "dxil not in": manifest() | {"targets": {"t": {"format": "dxil"}}},
    "programs.lit: unknown key 'excludes'": manifest(excludes=[]),
    "it has no stages": manifest(stages={}),
    "stages.pixel: there is no such stage": manifest(stages={"pixel": "lit.frag"}),
    "stages.vertex: it must be a string": manifest(stages={"vertex": 3}),
    "flags: it must be an array": manifest(flags="-Os"),
    "'1A' cannot be the name of a macro": manifest(defines={"1A": 1}),
    "axes[0]: an axis is an object": manifest(axes=["FOG"]),
    "unknown key 'constant'": manifest(axes=[{"macro": "A", "constant": "a"}]),
    "values[1]: it must be a number": manifest(axes=[{"macro": "A", "values": [1, None]}]),
    "the axis 'A' has no values": manifest(axes=[{"macro": "A", "values": []}]),
    "an exclusion names no axis": manifest(exclude=[{}]),
    "it lists no target": manifest(targets=[]),
}
# The schema cannot see these.
SENSELESS = {
    "there is no target 'metal'": manifest(targets=["metal"]),
    "'FOGG', which is not one of its axes": manifest(exclude=[{"FOGG": True}]),
    "'3', which is not a value of 'lights'": manifest(exclude=[{"lights": 3}]),
    "leave no permutation": manifest(exclude=[{"FOG": [False, True]}]),
    "the axis 'A' is given twice": manifest(axes=[{"macro": "A"}] * 2),
    "'1' is given twice": manifest(axes=[{"macro": "A", "values": [1, 1]}]),
    "both set the macro 'A'": manifest(axes=[{"macro": "A"}, {"name": "b", "cases": {"c": {"defines": {"A": 1}}}}]),
    "limit of 1,000,000 permutations": manifest(axes=[{"macro": f"A{n}"} for n in range(70)]),
    "a compute stage must be a program of its own": manifest(stages={"vertex": "a", "compute": "b"}),
    "target 'vulkan': -t: the GLSL options need": manifest(flags=["--webgl"]),
    "not expected: --help": manifest(flags=["--help"]),
}


def manifests_in_the_manual():
    blocks = re.findall(r"```json\n(.*?)```", (ROOT / "docs/cooking.md").read_text(), re.DOTALL)
    return [content for content in map(json.loads, blocks) if "targets" in content]


class Manifests(CookCase):
    def test_the_tool_names_each_fault_and_writes_nothing(self):
        for cause, content in (MALFORMED | SENSELESS).items():
            with self.subTest(cause):
                self.describe(content)
                self.cook(status=1)
                self.assertRegex(self.done.stderr, "^shaders.json: error: .*" + re.escape(cause))
                self.assertNotIn("out", self.files())

    def test_broken_json(self):
        for text, cause in {'{"programs":\n}': "line 2", '{"a": [{"b": 1}, {"b": 1}], "a": 2}': "'a' is given"}.items():
            self.write("shaders.json", text)
            self.cook(status=1)
            self.assertIn(cause, self.done.stderr)

    def test_the_schema_refuses_just_the_malformed(self):
        good = [*SENSELESS.values(), *manifests_in_the_manual()]
        paths = [self.write(f"{at}.json", json.dumps(each)) for at, each in enumerate([*MALFORMED.values(), *good])]
        instances = [word for path in paths for word in ("-i", path)]
        verdicts = spirv_tools.run("jsonschema", "--output", "pretty", *instances, SCHEMA).stdout
        self.assertEqual(re.findall(r"\[SUCCESS\]===\((.*)\)", verdicts), list(map(str, paths[len(MALFORMED) :])))

    def test_the_manual_s_manifest_cooks(self):
        (content,) = manifests_in_the_manual()
        self.write("shaders.json", b"\xef\xbb\xbf" + json.dumps(content).encode())
        self.write("blur.hlsl", "RWStructuredBuffer<float> b;\n[numthreads(8, 1, 1)] void blur() { b[0] = RADIUS; }")
        self.assert_counts(self.cook(), permutations=7, failed=0)
