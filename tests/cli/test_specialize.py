import json

import spirv_tools
from tool_case import ToolCase


class SpecializeTest(ToolCase):
    def specialize(self, variants, *options, source="in.spv", status=0):
        self.write("variants.json", variants if isinstance(variants, str | bytes) else json.dumps(variants))
        return self.tool("specialize", source, "--variants", "variants.json", "-o", "out", *options, status=status)

    def variant(self, name):
        spirv_tools.output_of(spirv_tools.run("spirv-val", self.folder / "out" / name))
        return spirv_tools.disassemble(self.folder / "out" / name)

    def test_each_variant_gets_its_values_and_leaves_the_rest_open(self):
        self.specialize({"few": {"count": 17}, "loud é": {"3": -2, "gain": 8}})
        self.assertEqual(self.files("out"), ["few.spv", "loud é.spv"])
        self.assertRegex(self.variant("few.spv"), r"OpConstant %\w+ 17\n")
        self.assertIn("SpecId 7", self.variant("few.spv"))
        self.assertRegex(self.variant("loud é.spv"), r"OpConstant %\w+ -2\n")
        self.assertNotIn("SpecId", self.variant("loud é.spv"))

    def test_spec_and_freeze_hold_for_every_variant(self):
        self.specialize({"a": {"count": 17}}, "--freeze")
        self.assertRegex(self.variant("a.spv"), r"OpConstant %\w+ 17\n")
        self.assertNotIn("SpecId", self.variant("a.spv"))
        self.specialize({"a": {}}, "--spec", "count=23")
        self.assertRegex(self.variant("a.spv"), r"OpConstant %\w+ 23\n")

    def test_a_text_target(self):
        self.specialize({"a": {"count": 17}}, "-t", "glsl")
        self.assertIn("data.n = 17;", self.read("out/a.glsl").decode())

    def test_a_bad_variant_does_not_stop_the_others(self):
        done = self.specialize({"bad": {"count": 0.5}, "good": {}, "lost": {"cuont": 1}}, status=1)
        self.assertEqual(self.files("out"), ["good.spv"])
        self.assertIn("variants.json: bad: error: the value for 'count' does not suit its type", done.stderr)
        self.assertIn("lost: error: there is no specialisation constant or uniform member 'cuont'", done.stderr)

    def test_a_saved_shader_gives_the_same_variants(self):
        self.specialize({"a": {"count": 17}}, "-Os")
        direct = self.read("out/a.spv")
        self.tool("specialize", "in.spv", "-Os", "--save", "uber.skps")
        self.specialize({"b": {"count": 17}}, source="uber.skps")
        self.assertEqual(self.read("out/b.spv"), direct)
        self.assertIn("keeps the options", self.specialize({}, "--strip", source="uber.skps", status=1).stderr)

    def test_a_byte_order_mark_and_crlf_change_nothing(self):
        self.specialize({"a": {"count": 17}})
        self.specialize(b'\xef\xbb\xbf{\r\n"b": {"count": 17}\r\n}\r\n')
        self.assertEqual(self.read("out/a.spv"), self.read("out/b.spv"))

    def test_a_malformed_file_writes_nothing(self):
        for text, cause in [
            ('{"a": {', "parse error at line 1"),
            ("[1]", "not of the form"),
            ('{"a": 1}', "'a' is not an object"),
            ('{"a": {"count": null}}', "in 'a', 'count' is not a number"),
            ('{"a": {}, "a": {"count": 1}}', "'a' is given twice"),
            ('{"../a": {}}', "cannot be the name of a file"),
        ]:
            self.assertIn(cause, self.specialize(text, status=1).stderr)
            self.assertNotIn("out", self.files())

    def test_usage(self):
        self.tool("specialize", "in.spv", "-o", "out", status=2)
        self.tool("specialize", "in.spv", "--variants", "variants.json", status=2)
        self.tool("specialize", "in.spv", "in.spv", "--save", "uber.skps", status=2)
