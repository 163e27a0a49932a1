"""What `compile` does with files: naming, bad inputs, and never losing or half writing one."""

import os
import resource
import signal

from tool_case import ToolCase


def forbid_files_over_100_bytes():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


class Inputs(ToolCase):
    def test_missing(self):
        self.assert_refused(["absent.spv"], "absent.spv: error: cannot read it: No such file")

    def test_folder(self):
        self.assert_refused(["."], "it is a folder")

    def test_pipe(self):
        os.mkfifo(self.folder / "pipe.spv")
        self.assert_refused(["pipe.spv"], "not a regular file")

    def test_empty(self):
        self.write("empty.spv", b"")
        self.assert_refused(["empty.spv"], "the file is empty")

    def test_part_of_a_word(self):
        self.write("odd.spv", self.module + b"\n")
        self.assert_refused(["odd.spv"], f"{len(self.module) + 1} bytes, is not a multiple of 4")

    def test_truncated(self):
        self.write("cut.spv", self.module[:-4])
        self.assert_refused(["cut.spv"], "truncated")

    def test_too_large(self):
        # Sparse, and far more than could be read into memory.
        os.truncate(self.write("huge.spv", self.module), 1 << 40)
        self.assert_refused(["huge.spv"], "the limit of 256 MiB")

    def test_glsl_source_without_a_stage(self):
        self.write("in.txt", self.read("in.comp"))
        self.assert_refused(["in.txt"], "looks like GLSL source")

    def test_assembly(self):
        self.write("in.spvasm", self.listing())
        self.assert_refused(["in.spvasm"], "looks like SPIR-V assembly")

    def test_other_bytes(self):
        self.write("in.dxbc", b"DXB")
        self.assert_refused(["in.dxbc"], "not SPIR-V")


class Outputs(ToolCase):
    def test_a_folder_is_created_and_the_last_extension_replaced(self):
        names = ["lit.frag.spv", "deep/sky.bin", "plain", "mes ombres/éclairé 影.spv", "-O.spv"]
        for name in names:
            self.write(name, self.module)
        self.tool("compile", "-o", "new/où ça/", "--", *names)
        self.assertEqual(self.files("new/où ça"), ["-O.spv", "lit.frag.spv", "plain.spv", "sky.spv", "éclairé 影.spv"])
        self.assertEqual(self.read("new/où ça/éclairé 影.spv"), self.compiled())

    def test_an_existing_folder_needs_no_slash(self):
        (self.folder / "out").mkdir()
        self.tool("compile", "in.spv", "-t", "ir", "-o", "out")
        self.assertEqual(self.files("out"), ["in.ir"])

    def test_a_bad_input_does_not_stop_the_others(self):
        self.write("last.spv", self.module)
        done = self.tool("compile", "in.spv", "absent.spv", "last.spv", "-o", "out/", status=1)
        self.assertEqual(len(done.stderr.splitlines()), 1)
        self.assertEqual(self.files("out"), ["in.spv", "last.spv"])

    def test_inputs_that_would_share_an_output(self):
        for name in ("a/x.spv", "b/x.spv"):
            self.write(name, self.module)
        done = self.tool("compile", "b/x.spv", "a/x.spv", "in.spv", "-o", "a/", status=1)
        self.assertIn("b/x.spv: error: its output, a/x.spv, would also be that of a/x.spv", done.stderr)
        self.assertEqual(self.read("a/x.spv"), self.module)
        self.assertEqual(self.files("a"), ["in.spv", "x.spv"])

    def test_in_place_keeps_links_and_permissions(self):
        expected = self.compiled()
        (self.folder / "in.spv").chmod(0o640)
        (self.folder / "link.spv").symlink_to("in.spv")
        self.tool("compile", "link.spv", "-o", "link.spv")
        self.assertEqual(self.read("in.spv"), expected)
        self.assertEqual((self.folder / "in.spv").stat().st_mode & 0o777, 0o640)
        self.assertEqual(self.files(), ["in.comp", "in.spv", "link.spv", "out.spv"])

    def test_a_failed_write_leaves_the_old_file(self):
        done = self.tool("compile", "in.spv", "-o", "in.spv", status=1, preexec_fn=forbid_files_over_100_bytes)
        self.assertIn("cannot write in.spv", done.stderr)
        self.assertEqual(self.read("in.spv"), self.module)
        self.assertEqual(self.files(), ["in.comp", "in.spv"])

    def test_a_failed_compile_leaves_the_old_file(self):
        self.write("cut.spv", self.module[:-4])
        self.tool("compile", "cut.spv", "-o", "in.spv", status=1)
        self.assertEqual(self.read("in.spv"), self.module)

    def test_a_pipe_is_written_to_and_not_replaced(self):
        os.mkfifo(self.folder / "pipe")
        reader = os.open(self.folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reader)
        self.tool("compile", "in.spv", "-o", "pipe")
        self.assertEqual(os.read(reader, 1 << 16), self.compiled())

    def test_nowhere_to_write(self):
        self.assertIn("cannot write", self.tool("compile", "in.spv", "-o", "absent/out.spv", status=1).stderr)
        self.assertIn("cannot create the folder", self.tool("compile", "in.spv", "-o", "in.comp/", status=1).stderr)

    def test_threads_change_neither_outputs_nor_messages(self):
        kinds = [self.module, self.compiled(), self.module[:-4]]
        names = [self.write(f"{number:03}.spv", kinds[number % 3]).name for number in range(300)]
        runs = [self.tool("compile", *names, "-j", count, "-o", f"{count}/", status=1) for count in "18"]
        self.assertEqual(runs[0].stderr, runs[1].stderr)
        self.assertEqual(len(self.files("8")), 200)
        for name in self.files("1"):
            self.assertEqual(self.read(f"8/{name}"), self.read(f"1/{name}"))
