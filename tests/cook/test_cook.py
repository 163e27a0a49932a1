"""What a cook makes, what it makes again, and what it leaves when things go wrong."""

import json
import os
import pty
import shutil
import signal
import subprocess

import spirv_tools
from cook_case import FILES, FRAGMENT, CookCase, manifest
from test_files import forbid_files_over_100_bytes


class Outputs(CookCase):
    def test_each_permutation_is_linked_specialised_and_described(self):
        counts = self.cook()
        self.assert_counts(counts, permutations=6, cooked=12, preprocessed=4, compiled=3)
        for fog in ("false", "true"):
            for lights in (2, 4):
                text = self.text(f"FOG={fog},lights={lights}")
                self.assertEqual(("7.5" in text, "4.0" in text), (fog == "true", lights == 4))
            self.assertEqual("sk_varying_1" in self.text(f"FOG={fog},lights=1", "vertex"), fog == "true")
        files = self.index()["lit"]["FOG=true,lights=2"]
        self.assert_valid("out/" + files["vulkan"]["fragment"])
        pair = [
            self.write(f"es.{stage[:4]}", self.text("FOG=true,lights=2", stage)) for stage in ("vertex", "fragment")
        ]
        spirv_tools.output_of(spirv_tools.run("glslangValidator", "-l", *pair))
        self.assertEqual(
            json.loads(self.read("out/" + files["web"]["reflection"]))["pipeline"]["bindings"][0]["size"], 16
        )
        slots = json.loads(self.read("out/" + files["web"]["slots"]))["fragment"]["slots"]
        self.assertIn("Material", [each["name"] for each in slots])
        # Two vertex stages and six fragment stages for each target.
        self.assertEqual(len(self.files("out/shaders")), 16)

    def test_it_gives_what_link_gives(self):
        self.describe(manifest(axes=[], defines={"FOG": True}, flags=["-Os"], targets=["vulkan"]))
        self.cook()
        self.tool("link", "lit.vert", "lit.frag", "-DFOG", "-Ilib", "-Os", "-o", "linked/")
        files = self.index()["lit"]["default"]
        self.assertEqual(list(files), ["vulkan"])
        self.assertEqual(self.read("out/" + files["vulkan"]["fragment"]), self.read("linked/lit.frag.spv"))

    def test_exclusions_cases_and_a_macro_that_an_axis_undefines(self):
        quality = {"name": "quality", "cases": {"low": {}, "high": {"constants": {"lights": 8}}}}
        axes = [{"macro": "FOG"}, quality, {"macro": "N", "values": [1, 2, 3]}]
        exclude = [{"FOG": True, "quality": "low"}, {"N": [1, 3], "FOG": False}, {"N": 2, "FOG": True}]
        self.describe(manifest(axes=axes, exclude=exclude, defines={"FOG": 1}))
        self.cook()
        names = ["false,quality=high,N=2", "false,quality=low,N=2", "true,quality=high,N=1", "true,quality=high,N=3"]
        self.assertEqual(list(self.index()["lit"]), [f"FOG={name}" for name in names])
        self.assertIn("8.0", self.text(f"FOG={names[0]}"))
        self.assertNotIn("7.5", self.text(f"FOG={names[0]}"))

    def test_stripped_shaders_keep_their_names_in_the_reflection(self):
        self.describe(manifest(axes=[], targets={"vulkan": ["--strip"]}))
        self.cook()
        files = self.index()["lit"]["default"]["vulkan"]
        self.assertNotIn(b"tint", self.read("out/" + files["fragment"]))
        self.assertIn(b"tint", self.read("out/" + files["reflection"]))

    def test_only_the_last_stage_before_the_rasteriser_flips(self):
        self.write("a.vert", "#version 450\nvoid main() { gl_Position = vec4(gl_VertexIndex); }")
        self.write("a.geom", "#version 450\nlayout(points) in;\nlayout(points, max_vertices = 1) out;\n"
            "void main() { gl_Position = gl_in[0].gl_Position; EmitVertex(); }")  # fmt: skip
        program = {"stages": {"vertex": "a.vert", "geometry": "a.geom"}}
        self.describe({"targets": {"web": {"format": "glsl", "flags": ["--flip-y"]}}, "programs": {"lit": program}})
        self.cook()
        self.assertEqual(["-gl_Position.y" in self.text("default", each) for each in program["stages"]], [False, True])

    def test_hlsl_entry_points_and_spirv(self):
        self.write("both.hlsl", "float4 vs(float4 p : P) : SV_Position { return p; }\n"
            "float4 ps() : SV_Target { return float(C); }")  # fmt: skip
        spirv_tools.build(self.folder / "lit.vert", self.folder / "ready.spv")
        stages = {"vertex": {"file": "both.hlsl", "entry": "vs"}, "fragment": {"file": "both.hlsl", "entry": "ps"}}
        content = manifest(stages=stages, axes=[{"macro": "C", "values": ["'a'", "'b'"]}])
        content["programs"] |= {name: {"stages": {name: "ready.spv"}} for name in ("vertex", "fragment")}
        self.describe(content)
        self.assert_counts(self.cook(status=1), cooked=6, failed=2)
        self.assertIn("ready.spv must have just one entry point, for the fragment stage", self.done.stderr)
        self.assertIn("97.0", self.text("C='a'"))
        self.assertIn("98.0", self.text("C='b'"))

    def test_neither_place_nor_threads_nor_history_change_the_outputs(self):
        self.describe(manifest(flags=["-g"]))
        self.cook("-j1")
        there = self.folder / "ailleurs é"
        for name, text in (FILES | {"tone.glsl": "float tone(float x) { return x; }"}).items():
            self.write(there / name, text)
        shutil.copy(self.folder / "shaders.json", there)
        self.tool("cook", there / "shaders.json", "-o", there / "out")
        self.write(there / "tone.glsl", FILES["tone.glsl"])
        self.tool("cook", there / "shaders.json", "-o", there / "out", "-j8")
        self.assertEqual(self.tree(there / "out"), self.tree())

    def test_shards_cover_the_cook_and_merge_without_compiling(self):
        self.cook(output="whole")
        seen = []
        for shard in "1234":
            self.cook("--shard", f"{shard}/4", output=shard)
            seen += self.index(f"{shard}/index-{shard}-of-4.json").get("lit", {})
            shutil.copytree(self.folder / shard, self.folder / "out", dirs_exist_ok=True)
        self.assertEqual(sorted(seen), list(self.index("whole/index.json")["lit"]))
        self.assert_counts(self.cook(), up_to_date=12, preprocessed=0)
        self.assertEqual(self.tree(), self.tree("whole"))
        for bad in ("0/2", "3/2", "1", "1/0", "-1/2"):
            self.cook(f"--shard={bad}", status=2)

    def test_progress_goes_only_to_a_terminal(self):
        self.assertEqual(self.tool("cook", "shaders.json", "-o", "quiet").stderr, "")
        ours, theirs = pty.openpty()
        command = [os.environ["SHADERKIT"], "cook", "shaders.json", "-o", "out"]
        subprocess.run(command, cwd=self.folder, stdout=theirs, stderr=theirs, check=True)
        os.close(theirs)
        with open(ours, "rb", buffering=0) as terminal:
            self.assertIn(b"\rpreprocessing 4/4", terminal.read(4096))


class Rebuilding(CookCase):
    def setUp(self):
        super().setUp()
        self.cook()

    def test_nothing_changed(self):
        index = (self.folder / "out/index.json").stat()
        os.utime(self.folder / "tone.glsl")
        self.assert_counts(self.cook(), up_to_date=12, preprocessed=0, written=0)
        self.assertEqual((self.folder / "out/index.json").stat().st_mtime_ns, index.st_mtime_ns)
        self.assert_counts(self.cook("--force"), cooked=12, written=0)
        self.assert_counts(self.cook("--depends-on", "lit.vert"), cooked=12)

    def test_an_include_of_some_permutations_with_its_old_size_and_time(self):
        before, old = self.files("out/shaders"), (self.folder / "lib/fog.glsl").stat()
        mine = self.write("out/shaders/notes.txt", "mine")
        changed = self.write("lib/fog.glsl", FILES["lib/fog.glsl"].replace("7.5", "6.5"))
        os.utime(changed, ns=(old.st_atime_ns, old.st_mtime_ns))
        self.assert_counts(self.cook(), cooked=6, up_to_date=6, preprocessed=2)
        self.assertIn("6.5", self.text("FOG=true,lights=1"))
        mine.unlink()
        self.assertEqual(len(self.files("out/shaders")), len(before))

    def test_a_comment_compiles_nothing(self):
        self.write("lit.frag", FRAGMENT.replace("void main", "// The entry.\n\nvoid main"))
        self.assert_counts(self.cook(), up_to_date=12, compiled=0)
        self.assert_counts(self.cook(), preprocessed=0)

    def test_a_new_file_that_hides_an_include(self):
        (self.folder / "tone.glsl").rename(self.folder / "lib/tone.glsl")
        self.assert_counts(self.cook(), compiled=0)
        self.write("tone.glsl", "float tone(float x) { return x * 9.75; }")
        self.cook()
        self.assertIn("9.75", self.text("FOG=false,lights=1"))

    def test_the_manifest(self):
        content = manifest(axes=[{"macro": "FOG"}, {"constant": "lights", "values": [1, 2, 5]}])
        self.describe(content)
        self.assert_counts(self.cook(), cooked=4, up_to_date=8)
        content["targets"]["web"]["flags"] = ["--glsl-version", "320"]
        self.describe(content)
        self.assert_counts(self.cook(), cooked=6, up_to_date=6)
        self.assertIn("#version 320 es", self.text("FOG=true,lights=5"))

    def test_damaged_outputs_are_made_again(self):
        expected = self.tree()
        first, second = (f"out/shaders/{name}" for name in self.files("out/shaders")[:2])
        for name, content in (
            (first, None),
            (second, b"edited"),
            ("out/index.json", b"{}"),
            ("out/.ledger", b"?" * 99),
        ):
            (self.folder / name).unlink() if content is None else self.write(name, content)
            self.cook()
            self.assertEqual(self.tree(), expected, name)

    def test_every_failure_is_reported_and_keeps_its_last_good_files(self):
        good = self.text("FOG=true,lights=4")
        self.write("lib/fog.glsl", "\ncolour *= absent;\n")
        self.write("tone.glsl", "float tone(float x) { return x * 9.75; }")
        for _ in range(2):
            self.assert_counts(self.cook(status=1), failed=6)
            lines = self.done.stderr.splitlines()
            self.assertEqual(lines[0], "lib/fog.glsl:2: error: 'absent' : undeclared identifier")
            self.assertEqual(lines[1:], [f"  in lit [FOG=true,lights={n}] for vulkan, web" for n in (1, 2, 4)])
        self.assertEqual(self.text("FOG=true,lights=4"), good)
        self.assertTrue(self.index()["lit"]["FOG=true,lights=4"]["web"]["stale"])
        self.assertIn("9.75", self.text("FOG=false,lights=4"))
        self.write("lib/fog.glsl", FILES["lib/fog.glsl"])
        self.cook()
        self.assertNotIn(b"stale", self.read("out/index.json"))

    def test_equal_code_fails_at_its_own_line(self):
        self.write("lit.vert", "#version 450\n#ifdef FOG\nint a = b;\n#else\nint a = b;\n#endif\n")
        self.cook(status=1)
        self.assertRegex(self.done.stderr, r"(?s)^lit.vert:5: [^[]*\[FOG=false.*lit.vert:3: [^[]*\[FOG=true")

    def test_a_full_disk(self):
        before = self.tree()
        self.write("tone.glsl", "float tone(float x) { return x; }")
        done = self.tool("cook", "shaders.json", "-o", "out", status=1, preexec_fn=forbid_files_over_100_bytes)
        self.assertIn("cannot write", done.stderr)
        self.assertEqual(self.tree(), before)

    def test_an_interrupted_cook_leaves_the_last_outputs_whole(self):
        before = self.tree()
        del before[".ledger"]
        self.describe(manifest(axes=[{"constant": "lights", "values": list(range(20000))}]))
        command = [os.environ["SHADERKIT"], "cook", "shaders.json", "-o", "out", "-j1"]
        for number in (signal.SIGKILL, signal.SIGINT):
            count = len(self.files("out/shaders"))
            with subprocess.Popen(
                command, cwd=self.folder, preexec_fn=lambda: signal.signal(2, signal.SIG_DFL)
            ) as cook:
                while cook.poll() is None and len(self.files("out/shaders")) < count + 20:
                    pass
                cook.send_signal(number)
            self.assertEqual(cook.returncode, -number)
            self.assertLessEqual(before.items(), self.tree().items())
        self.describe(manifest(axes=[{"constant": "lights", "values": [2, 3]}]))
        self.assert_counts(self.cook(), up_to_date=4)
        self.assertEqual(len(self.files("out/shaders")), 6)
