"""Each way of getting the library into an engine runs the main job. SHADERKIT_BUILD is a finished build of ours."""

import json
import os
import shlex
import shutil
from pathlib import Path

from engine_case import CMAKE, CXX, HERE, LIBRARY, ROOT, EngineCase

BUILD = Path(os.environ["SHADERKIT_BUILD"])
BARE_FLAGS = ["-std=c++20", "-fno-exceptions", "-fno-rtti", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
NAME_OF_A_PASS = b"lower-io-to-temporaries"


class Packaging(EngineCase):
    def test_vendored_by_fetch_content_and_by_add_subdirectory(self):
        origin = self.copy_library("origin")
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
        for step in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "Release"]):
            self.output_of("git", "-C", origin, *author, *step)
        tool = f"-DSHADERKIT_EXECUTABLE={BUILD / 'shaderkit'}"
        self.build("-DWAY=fetch", f"-DURL={origin.as_uri()}", tool)
        self.assert_engine_works()
        self.assert_parent_is_untouched()

        # The clone is now a submodule's checkout. Its objects are reused, and all else is made again.
        shutil.rmtree(origin)
        shutil.rmtree(self.folder / "build/shaders")
        for made in ("CMakeCache.txt", "engine"):
            (self.folder / "build" / made).unlink()
        self.build("-DWAY=subdirectory", tool)
        self.assert_engine_works()
        self.assert_parent_is_untouched()
        self.assertNotIn("FETCHCONTENT", (self.folder / "build/CMakeCache.txt").read_text())

    def assert_parent_is_untouched(self):
        build = self.folder / "build"
        commands = {
            Path(each["file"]).name: shlex.split(each["command"])
            for each in json.loads((build / "compile_commands.json").read_text())
        }
        self.assertEqual(set(commands) - {path.name for path in ROOT.glob("src/*.cpp")}, {"cook.cpp", "main.cpp"})
        parents = (self.folder / "CMakeLists.txt").read_text()
        added = [flag for flag in commands["main.cpp"] if flag.startswith(("-W", "-w", "-f", "-O", "-D"))]
        self.assertEqual([flag for flag in added if flag not in parents], ["-DSHADERKIT_PREBUILT"])
        self.assertEqual([path for path in build.rglob("CTestTestfile.cmake") if "add_test" in path.read_text()], [])
        cache = (build / "CMakeCache.txt").read_text()
        self.assertNotRegex(
            cache, "CLI11|doctest|nlohmann|Python3|glslang_DIR|XXHASH|CPACK_GENERATOR|CMAKE_PROJECT_VERSION"
        )
        self.assertRegex(cache, "CMAKE_BUILD_TYPE:STRING=\n")
        self.output_of(CMAKE, "--install", build, "--prefix", "installed")
        self.assertFalse((self.folder / "installed").exists())

    def test_installed_and_moved(self):
        self.output_of(CMAKE, "--install", BUILD, "--prefix", self.folder / "first")
        prefix = (self.folder / "first").rename(self.folder / "moved é")
        for path in prefix.rglob("*.cmake"):
            self.assertNotIn(str(ROOT), path.read_text(), path)
        self.build("-DWAY=package", f"-DCMAKE_PREFIX_PATH={prefix}")
        self.assert_engine_works()
        self.output_of(self.folder / "build/editor")
        self.assertIn(NAME_OF_A_PASS, (prefix / "bin/shaderkit").read_bytes())
        self.assertNotIn(NAME_OF_A_PASS, (self.folder / "build/engine").read_bytes())

        shutil.copytree(HERE / "c_engine", self.folder / "c")
        shutil.copy(ROOT / "examples/c_api/main.c", self.folder / "c")
        self.build(f"-DCMAKE_PREFIX_PATH={prefix}", source="c", folder="c/build")
        self.assert_c_example_works("c/build/c_engine")

    def test_archive_with_and_without_cmake(self):
        cpack = Path(shutil.which(CMAKE)).with_name("cpack")
        self.output_of(cpack, "--config", BUILD / "CPackConfig.cmake", "-B", self.folder / "packed")
        (archive,) = self.folder.glob("packed/shaderkit-*.tar.gz")
        shutil.unpack_archive(archive, self.folder / "sdk")
        (prefix,) = self.folder.glob("sdk/*")
        self.build("-DWAY=package", f"-DCMAKE_PREFIX_PATH={prefix}")
        self.assert_engine_works()

        library = next(prefix.rglob("libshaderkit.a"))
        flags = [
            *BARE_FLAGS,
            *shlex.split(os.environ.get("CXXFLAGS", "")),
            "-DSHADERKIT_PREBUILT",
            f"-I{prefix}/include",
        ]
        self.output_of(CXX, *flags, "main.cpp", "cook.cpp", library, "-o", "bare")
        self.assert_cooks("bare")

    def test_header_only_without_exceptions_or_rtti(self):
        self.copy_library()
        folders = [f"-I{LIBRARY}/include", f"-I{LIBRARY}/generated"]
        self.output_of(CXX, *BARE_FLAGS, *folders, "main.cpp", "cook.cpp", "-o", "engine")
        self.assert_cooks("engine")
        self.assertNotIn(NAME_OF_A_PASS, (self.folder / "engine").read_bytes())
