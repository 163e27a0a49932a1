"""Each option of `compile` reaches the library, and a misused one is a usage error."""

import re

from tool_case import ToolCase

TWO_ENTRY_POINTS = """
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %first "first"
OpEntryPoint GLCompute %second "second"
OpExecutionMode %first LocalSize 1 1 1
OpExecutionMode %second LocalSize 2 1 1
%void = OpTypeVoid
%type = OpTypeFunction %void
%first = OpFunction %void None %type
%1 = OpLabel
OpReturn
OpFunctionEnd
%second = OpFunction %void None %type
%2 = OpLabel
OpReturn
OpFunctionEnd
"""
REPEATED_CALLS = """#version 450
layout(binding = 0) buffer Data { float x[8]; };
float shaped(float v) { return sin(cos(exp(v) + v) * tan(v) - log(v)) / sqrt(abs(v) + floor(v)); }
void main() { x[0] = shaped(shaped(shaped(shaped(x[1])))); }
"""


class Options(ToolCase):
    def test_success_is_silent(self):
        done = self.tool("compile", "in.spv", "-o", "out.spv")
        self.assertEqual(done.stdout + done.stderr, "")

    def test_defaults(self):
        self.assertEqual(self.compiled(), self.compiled("-t", "spirv", "--float", "standard", "-O"))
        for kept in ("OpName", "SpecId 3", "SpecId 7", "Binding 1"):
            self.assertIn(kept, self.listing())

    def test_levels(self):
        self.assertIn("OpFunctionCall", self.listing("-O0"))
        self.assertNotIn("OpFunctionCall", self.listing("-O"))
        self.build("calls.comp", REPEATED_CALLS)
        self.assertLess(len(self.compiled("-Os", source="calls.spv")), len(self.compiled("-O", source="calls.spv")))

    def test_the_last_level_wins(self):
        self.assertEqual(self.compiled("-O", "-O0"), self.compiled("-O0"))

    def test_float_policies(self):
        self.assertEqual(self.listing("--float", "strict").count("OpFMul"), self.listing().count("OpFMul") + 1)
        self.assertIn("OpFDiv", self.listing())
        self.assertNotIn("OpFDiv", self.listing("--float", "fast"))

    def test_passes_replace_the_level(self):
        self.assertIn("OpFunctionCall", self.listing("--passes", "dead-code"))
        self.assertNotIn("OpFunctionCall", self.listing("-O0", "--passes", "inline,dead-code"))

    def test_every_pass_in_the_help_runs(self):
        names = self.tool("compile", "--help").stdout.split("Passes:")[1].replace(",", " ").split()
        self.assertIn("inline", names)
        for name in names:
            self.compiled("--passes", name, "-t", "ir")

    def test_entry(self):
        self.build("two.spvasm", TWO_ENTRY_POINTS)
        self.assertEqual(re.findall(r'"(\w+)"', self.listing("--entry", "second", source="two.spv")), ["second"])
        self.assert_refused(["two.spv", "--entry", "third"], "no entry point named 'third'")

    def test_spec_by_id_and_by_name(self):
        by_id = self.listing("--spec", "3=-99")
        self.assertRegex(by_id, r"OpConstant %\d+ -99")
        self.assertEqual(re.findall(r"SpecId \d+", by_id), ["SpecId 7"])
        self.assertEqual(self.listing("--spec", "count=-99"), by_id)
        self.assertNotIn("SpecId", self.listing("--spec", "count=1", "--spec", "gain=0.25"))

    def test_freeze_takes_the_defaults(self):
        self.assertEqual(self.listing("--spec", "3=9", "--freeze"), self.listing("--spec", "3=9", "--spec", "7=1.5"))

    def test_spec_that_the_module_cannot_take(self):
        self.assert_refused(["in.spv", "--spec", "absent=1"], "'absent'")
        self.assert_refused(["in.spv", "--spec", "count=0.5"], "32-bit signed integer")

    def test_strip(self):
        self.assertNotIn("OpName", self.listing("--strip"))

    def test_strip_unused(self):
        self.assertEqual(re.findall(r"Binding \d", self.listing("--strip-unused")), ["Binding 0"])

    def test_the_text_form_replays(self):
        self.tool("compile", "in.spv", "-O0", "-t", "ir", "-o", "./")
        self.assertIn(b"function @main", self.read("in.ir"))
        self.assertIn("OpFunctionCall", self.listing("-O0", source="in.ir"))
        self.assertNotIn("OpFunctionCall", self.listing(source="in.ir"))
        self.assertEqual(self.compiled("-O0", "-t", "ir", source="in.ir"), self.read("in.ir"))
        self.assert_refused(["in.ir", "--freeze"], "only to SPIR-V input")

    def test_a_fault_in_the_text_form_names_its_line(self):
        self.write("bad.ir", "capability Shader\nnonsense\n")
        self.assert_refused(["bad.ir"], "line 2")

    def test_report(self):
        report = self.tool("compile", "in.spv", "-o", "out.spv", "--report").stdout
        sizes = f"{len(self.module)} -> {len(self.read('out.spv'))} bytes"
        listing = self.listing()
        after = len(listing[listing.index("= OpFunction ") :].splitlines())
        self.assertRegex(report, rf"\Ain.spv: \d+ -> {after} instructions, {sizes}, \d+ us\n\Z")

    def test_version(self):
        self.assertRegex(self.tool("--version").stdout, r"\Ashaderkit \d+\.\d+\.\d+\n\Z")

    def test_usage_errors(self):
        for arguments, cause in [
            ([], "IN is required"),
            (["in.spv", "in.spv"], "several inputs need a folder"),
            (["in.spv", "-o", "other.spv"], "-o"),
            (["in.spv", "-t", "dxil"], "dxil not in {"),
            (["in.spv", "-O2"], "-O0, -O and -Os"),
            (["in.spv", "--float", "loose"], "strict"),
            (["in.spv", "--passes", "inline,magic"], "no pass named 'magic'; the passes are optimize"),
            (["in.spv", "--passes", ""], "no pass named ''"),
            (["in.spv", "--spec", "count"], "NAME=VALUE"),
            (["in.spv", "--entry", ""], "empty"),
            (["in.spv", "-j", "0"], "-j"),
            (["in.spv", "--fast"], "--fast"),
        ]:
            with self.subTest(arguments):
                self.assert_refused(arguments, cause, status=2)
        self.assertIn("-o is required", self.tool("compile", "in.spv", status=2).stderr)
        self.assertIn("A subcommand is required", self.tool(status=2).stderr)
        self.assertIn("optimise", self.tool("optimise", status=2).stderr)
