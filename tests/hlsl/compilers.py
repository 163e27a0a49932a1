"""Microsoft's DXC and FXC under Wine, through compiler_batch/main.cpp."""

from __future__ import annotations

import atexit
import os
import re
import select
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "text_targets"))

from text_target import TESTS, MissingTool

# isort: split
import spirv_tools
from check_corpus import digest

SOURCE = Path(__file__).parent / "compiler_batch" / "main.cpp"
MINGW = "x86_64-w64-mingw32-g++-posix"
LIBRARIES = ("dxcompiler.dll", "d3dcompiler_47.dll")
WEBGPU = Path(os.environ.get("WEBGPU_DIR", TESTS.parent / "build" / "webgpu"))
HOME = Path(os.environ.get("HLSL_WINE_DIR", TESTS.parent / "build" / "wine"))
SECONDS = 90


@dataclass
class Compiled:
    error: str
    code: bytes = b""
    listing: str = ""


def profile_of(text: str) -> list[str]:
    """The profile and DXC's options, from the first line."""
    return text.partition("\n")[0].removeprefix("// Profile: ").split()


class Compilers:
    """`HOME` keeps the driver and Wine's prefix between runs."""

    def __init__(self, work: Path) -> None:
        libraries = [WEBGPU / "dist" / "win32-x64" / name for name in LIBRARIES]
        if not (shutil.which("wine") and shutil.which(MINGW) and all(library.exists() for library in libraries)):
            raise MissingTool("HLSL's tests need Wine, MinGW and scripts/install-webgpu")
        self.work = work
        self.identity = digest(SOURCE.read_bytes(), (WEBGPU / "package.json").read_bytes())
        self.program = HOME.resolve() / f"compiler_batch-{self.identity[:8]}.exe"
        self.process: subprocess.Popen[bytes] | None = None
        atexit.register(self.stop)
        if not self.program.exists():
            HOME.mkdir(parents=True, exist_ok=True)
            for library in libraries:
                shutil.copyfile(library, HOME / library.name)
            spirv_tools.output_of(spirv_tools.run(MINGW, "-std=c++20", "-static", SOURCE, "-o", self.program))

    def start(self) -> subprocess.Popen[bytes]:
        settings = {
            "WINEPREFIX": str(HOME.resolve() / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "d3dcompiler_47=n;mscoree,mshtml,winedbg.exe=",
        }
        pipe = subprocess.PIPE
        return subprocess.Popen(
            ["wine", self.program],
            cwd=self.work,
            env=os.environ | settings,
            stdin=pipe,
            stdout=pipe,
            stderr=subprocess.DEVNULL,
        )

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None

    def ask(self, *job: str) -> str:
        process = self.process = self.process or self.start()
        assert process.stdin and process.stdout
        process.stdin.write("\t".join(job).encode() + b"\n")
        process.stdin.flush()
        # Wine's services keep the pipe open, so a crash gives no end of file.
        for _ in range(SECONDS):
            if select.select([process.stdout], [], [], 1)[0] and (line := process.stdout.readline()):
                return line.decode(errors="replace").removeprefix("answer ").strip()
            if process.poll() is not None:
                break
        self.stop()
        return f"{job[0]}: error: it crashed or took over {SECONDS} s"

    def compile(self, text: str, profile: list[str] | None = None, keep: bool = False) -> Compiled:
        """With FXC for shader model 5, and otherwise with DXC."""
        name, *options = profile or profile_of(text)
        (self.work / "in.hlsl").write_text(text)
        answer = self.ask("fxc" if "_5_" in name else "dxc", name, "in.hlsl", "out" if keep else "-", *options)
        if answer != "ok":
            errors = [line for line in answer.split("\t") if "error" in line] or [answer]
            return Compiled(re.sub(r"\S*\\hlsl(?=\()", "", " ".join(errors[:2]))[:400])
        if not keep:
            return Compiled("")
        return Compiled("", (self.work / "out").read_bytes(), (self.work / "out.txt").read_text(errors="replace"))


def signature(listing: str, which: str) -> dict[str, tuple[int, str]]:
    """The register and lanes of each semantic in a listing's Input, Output or Patch Constant signature."""
    table = re.search(rf"{which} signature:\n.*\n.*Name.*\n.*---.*\n((?:(?://|;) \S.*\n)*)", listing)
    rows = re.findall(r"^\S+ (\w+) +(\d+) +([xyzw ]+?) +(\d+) ", table[1] if table else "", re.MULTILINE)
    return {name + index: (int(register), lanes.replace(" ", "")) for name, index, lanes, register in rows}
