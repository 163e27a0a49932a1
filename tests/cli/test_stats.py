"""`stats`, on modules whose sizes are known."""

import struct

from tool_case import ToolCase

NOP, LINE, IMPORT, EXT_INST, CAPABILITY, FUNCTION, NO_LINE = 0, 8, 11, 12, 17, 54, 317


def module(*instructions, order="<"):
    words = [0x07230203, 0x10000, 0, 10, 0]
    for opcode, *operands in instructions:
        words += [(len(operands) + 1) << 16 | opcode, *operands]
    return struct.pack(f"{order}{len(words)}I", *words)


def module_of(count):
    """Takes 44 + 4 * count bytes."""
    return module((CAPABILITY, 1), (FUNCTION, 1, 2, 0, 3), *[(NOP,)] * (count - 1))


def string(text):
    return struct.unpack("<10I", text.encode().ljust(40, b"\0"))


class Stats(ToolCase):
    def test_totals_cover_the_modules_on_both_sides(self):
        for name, before, after in [("a", 10, 4), ("deep/b", 5, 6), ("c", 2, 2), ("d", 3, 2)]:
            self.write(f"old/{name}.spv", module_of(before))
            self.write(f"new/{name}.spv", module_of(after))
        self.write("old/lost.spv", module_of(100))
        self.write("new/gained.spv", module_of(100))
        self.write("new/notes.txt", "not a module")
        self.assertEqual(
            self.tool("stats", "old/", "new").stdout.splitlines(),
            [
                "missing: old/gained.spv",
                "missing: new/lost.spv",
                "hurt: deep/b.spv: 5 -> 6 instructions",
                "modules: 4",
                "instructions: 20 -> 14 (-30.00%), 2 helped, 1 hurt",
                "bytes: 256 -> 232 (-9.38%), 2 helped, 1 hurt",
            ],
        )

    def test_debug_instructions_are_left_out_in_either_byte_order(self):
        instructions = [
            (IMPORT, 4, *string("NonSemantic.Shader.DebugInfo.100")),
            (IMPORT, 5, *string("NonSemantic.DebugPrintf")),
            (FUNCTION, 1, 2, 0, 3),
            (LINE, 6, 1, 1),
            (EXT_INST, 1, 7, 4, 103),
            (EXT_INST, 1, 8, 5, 1),
            (NO_LINE,),
        ]
        self.write("old/a.spv", module(*instructions))
        self.write("new/a.spv", module(*instructions, order=">"))
        self.assertIn("instructions: 2 -> 2 ", self.tool("stats", "old", "new").stdout)

    def test_a_damaged_module_is_an_error_and_no_gain(self):
        for name in ("old/a.spv", "old/b.spv", "new/b.spv"):
            self.write(name, module_of(3))
        self.write("new/a.spv", module_of(1)[:-4])
        done = self.tool("stats", "old", "new", status=1)
        self.assertIn("new/a.spv: error: truncated", done.stderr)
        self.assertIn("instructions: 3 -> 3 ", done.stdout)

    def test_nothing_to_compare(self):
        self.write("old/a.spv", module_of(1))
        self.write("other/b.spv", module_of(1))
        self.write("none/a.txt", "")
        for folder, cause in [("absent", "No such file"), ("none", "no .spv files"), ("other", "same name")]:
            self.assertIn(cause, self.tool("stats", "old", folder, status=1).stderr)
        self.assertIn("AFTER is required", self.tool("stats", "old", status=2).stderr)
