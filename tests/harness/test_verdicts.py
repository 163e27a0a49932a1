"""What the harness allows, what it refuses to judge, and how it counts real work."""

from __future__ import annotations

import spirv_tools
from fixture import SEEDS, HarnessTest, edited


def compute(body: str, declarations: str = "") -> str:
    return f"""{declarations}
        layout(local_size_x = 8) in;
        layout(binding = 0) readonly buffer Source {{ int count; float source[]; }};
        layout(binding = 1) buffer Result {{ float result[]; }};
        void main() {{ uint i = gl_GlobalInvocationID.x; float x = source[i]; {body} }}"""


ADDRESSES = """
    #extension GL_EXT_buffer_reference : require
    #extension GL_EXT_buffer_reference_uvec2 : require
    layout(buffer_reference) buffer Cell { float value; };"""
WILD_LOAD = "Cell(uvec2(count * 16, 0)).value"

# A long body, because llvmpipe limits the number of iterations.
SPIN = "for (uint k = 0u; k < 60000u; ++k) { " + "x = sin(x + source[k & 7u]);" * 20 + " }"

TWO_ENTRY_POINTS = """
    OpCapability Shader
    OpMemoryModel Logical GLSL450
    OpEntryPoint Vertex %first "first" %out
    OpEntryPoint Fragment %second "second" %out
    OpExecutionMode %second OriginUpperLeft
    OpDecorate %out Location 0
    %void = OpTypeVoid
    %signature = OpTypeFunction %void
    %float = OpTypeFloat 32
    %pointer = OpTypePointer Output %float
    %out = OpVariable %pointer Output
    %one = OpConstant %float 1.5
    %two = OpConstant %float 2.5
    %first = OpFunction %void None %signature
    %1 = OpLabel
    OpStore %out %one
    OpReturn
    OpFunctionEnd
    %second = OpFunction %void None %signature
    %2 = OpLabel
    OpStore %out %two
    OpReturn
    OpFunctionEnd
"""


class VerdictTest(HarnessTest):
    def judge(self, body: str, edits: dict[str, str], declarations: str = "") -> spirv_tools.Comparison:
        return self.compare_edit("comp", compute(body, declarations), edits)

    def test_rounding_is_allowed_and_little_more(self) -> None:
        self.assert_verdict(self.judge("result[i] = x * 3.0;", {"3.0": "3.00001"}), "equal")
        self.assert_verdict(self.judge("result[i] = x * 3.0;", {"3.0": "3.0002"}), "different")

    def test_amplified_rounding_is_allowed(self) -> None:
        body = "result[i] = sin(x * 4000.0);"
        self.assert_verdict(self.judge(body, {"4000.0": "4000.0003"}), "equal")
        self.assert_verdict(self.judge(body, {"4000.0": "4000.1"}), "different")

    def test_a_nan_may_vanish_but_not_appear(self) -> None:
        nan = "sqrt(-9.0 - x)"
        self.assert_verdict(self.judge(f"result[i] = {nan};", {nan: "0.0"}), "equal")
        self.assert_verdict(self.judge("result[i] = x + x;", {"x + x": nan}), "different")

    def test_zeros_and_nans_are_not_real_work(self) -> None:
        for value, working in (("x", SEEDS), ("0.0", 0), ("sqrt(-9.0 - x)", 0)):
            result = self.judge(f"result[i] = {value};", {})
            self.assertEqual((result.seeds, result.working_seeds), (SEEDS, working), value)

    def test_an_unwritten_output_may_become_anything(self) -> None:
        text = "layout(location = 0) out vec2 pair; void main() { pair.x = 2.0; }"
        self.assert_verdict(self.compare_edit("vert", text, {"pair.x = 2.0": "pair = vec2(2.0)"}), "equal")

    def test_undefined_values_are_not_runnable(self) -> None:
        for declarations, local in (("", "float y;"), ("float y;", ""), ("shared float y;", "")):
            with self.subTest(declarations or local):
                result = self.judge(f"{local} if (count > 9999) y = x; result[i] = y;", {}, declarations)
                self.assert_verdict(result, "not runnable", "undefined values")

    def test_a_choice_of_undefined_values_is_told_from_other_results(self) -> None:
        body = "float y; result[i] = x + y;"
        self.assert_verdict(self.judge(body, {"x + y": "x"}), "not runnable", "equal once they are fixed")
        self.assertEqual(self.judge(body, {"x + y": "-x"}).reason, "depends on undefined values")

    def test_seeds_that_read_undefined_values_are_not_counted(self) -> None:
        result = self.judge("float y; if (count < 2) y = x; result[i] = y;", {})
        self.assert_verdict(result, "equal")
        self.assertLess(result.seeds, SEEDS)
        other = self.judge("float y; if (count < 2) y = x; result[i] = y;", {"float y;": "float y = 5.0;"})
        self.assert_verdict(other, "not runnable", "undefined values")

    def test_undefined_values_do_not_hide_other_differences(self) -> None:
        body = "float y; result[2u * i] = y; result[2u * i + 1u] = x * 3.0;"
        self.assert_verdict(self.judge(body, {"3.0": "4.0"}), "different")

    def test_a_module_that_differs_from_itself_is_not_runnable(self) -> None:
        clock = "#extension GL_ARB_shader_clock : require"
        result = self.judge("result[i] = float(clock2x32ARB().x);", {}, clock)
        self.assert_verdict(result, "not runnable", "differs from itself")

    def test_seeds_that_go_out_of_range_prove_nothing(self) -> None:
        sometimes = self.judge("result[i] = vec2(x, 2.0)[count];", {"[count]": "[count & 1]"})
        self.assert_verdict(sometimes, "equal")
        self.assertLess(sometimes.seeds, SEEDS)
        always = self.judge("result[i] = float(7 / (count >> 30));", {"7 / (count >> 30)": "5"})
        self.assert_verdict(always, "not runnable", "out of range")

    def test_a_crash_is_a_failure_only_after(self) -> None:
        self.assert_verdict(self.judge(f"result[i] = {WILD_LOAD};", {}, ADDRESSES), "not runnable", "driver crash")
        after = self.judge("result[i] = x + x;", {"x + x": WILD_LOAD}, ADDRESSES)
        self.assert_verdict(after, "different", "only after: driver crash")

    def test_a_hang_is_a_failure_only_after(self) -> None:
        wide = {"local_size_x = 8": "local_size_x = 1024"}
        quick = self.build("comp", edited(compute("result[i] = x;"), wide))
        slow = self.build("comp", edited(compute(f"{SPIN} result[i] = x;"), wide))
        self.assert_verdict(self.compare(slow, slow, "--timeout=1", "--seeds=1"), "not runnable", "time-out")
        self.assert_verdict(self.compare(quick, slow, "--timeout=1"), "different", "only after: time-out")

    def test_specialisation_constants(self) -> None:
        text = compute("result[i] = FANCY ? x * 3.0 : x;", "layout(constant_id = 7) const bool FANCY = false;")
        for option, verdict in (
            ("--vary-specs=0", "equal"),
            ("--spec=7=true", "different"),
            ("--vary-specs=1", "different"),
        ):
            self.assert_verdict(self.compare_edit("comp", text, {"3.0": "4.0"}, option), verdict)

    def test_every_entry_point_is_run(self) -> None:
        self.assertEqual(self.compare_edit("spvasm", TWO_ENTRY_POINTS, {}, "--seeds=3").working_seeds, 6)
        for old, new, reason in (("1.5", "9", "of vertex"), ("2.5", "9", "of pixel"), ('"second"', '"other"', "gone")):
            self.assert_verdict(self.compare_edit("spvasm", TWO_ENTRY_POINTS, {old: new}), "different", reason)

    def test_other_stages_are_not_runnable(self) -> None:
        result = self.compare_edit("tesc", "layout(vertices = 1) out; void main() {}", {})
        self.assert_verdict(result, "not runnable", "other stage")

    def test_a_missing_driver_or_a_bad_file_is_an_error(self) -> None:
        module = self.build("comp", compute("result[i] = x;"))
        absent = self.folder / "absent.json"
        done = spirv_tools.run(
            "env", f"VK_ICD_FILENAMES={absent}", f"VK_DRIVER_FILES={absent}", self.harness, module, module
        )
        self.assertEqual(done.returncode, 2)
        self.assertIn("cannot open a Vulkan device", done.stderr)
        with self.assertRaisesRegex(spirv_tools.ToolError, "is not SPIR-V"):
            self.compare(module, module.with_suffix(".comp"))
