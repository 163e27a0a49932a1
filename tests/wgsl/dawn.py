"""Dawn, with its compiler Tint, in one Node process that serves many shaders."""

from __future__ import annotations

import json
import os
import select
import shutil
import subprocess
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parent / "dawn"
PATIENCE_SECONDS = 120
LOST = {"error": "Dawn crashed or hung"}


class Unavailable(Exception):
    pass


def default_package() -> Path:
    """Where scripts/install-webgpu has unpacked it."""
    return Path(os.environ.get("WEBGPU_DIR", SCRIPTS.parents[2] / "build" / "webgpu"))


def new_lavapipe() -> str:
    """The driver's manifest, if one is named or scripts/install-lavapipe has run. Dawn refuses Debian 12's."""
    installed = sorted((SCRIPTS.parents[2] / "build" / "lavapipe").glob("share/vulkan/icd.d/lvp_icd.*.json"))
    return os.environ.get("VK_ICD_FILENAMES", str(installed[0]) if installed else "")


class Dawn:
    """Starts when it is first asked, and again after a shader has crashed it or made it hang."""

    def __init__(self, package: Path, mode: str) -> None:
        if not shutil.which("node") or not (package / "index.js").exists():
            raise Unavailable("WGSL's tests need Node and scripts/install-webgpu")
        self.command = ["node", SCRIPTS / "main.mjs", package.resolve(), mode]
        self.process: subprocess.Popen[str] | None = None

    def ask(self, **request: object) -> dict[str, str]:
        if not self.process:
            self.start()
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return self.reply()

    def start(self) -> None:
        pipe = subprocess.PIPE
        environment = os.environ | ({"VK_ICD_FILENAMES": new_lavapipe()} if new_lavapipe() else {})
        self.process = subprocess.Popen(
            self.command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True, env=environment
        )
        if error := self.reply().get("error"):
            raise Unavailable(error)

    def reply(self) -> dict[str, str]:
        # Bytewise, since `select` does not see what a buffer has read ahead. Dawn prints its warnings here too.
        output, line = self.process.stdout.buffer.raw, b""
        while select.select([output], [], [], PATIENCE_SECONDS)[0] and (byte := output.read(1)):
            line += byte
            if byte == b"\n":
                if line == b"{}\n" or line.startswith(b'{"'):
                    return json.loads(line)
                line = b""
        self.close()
        return LOST

    def close(self) -> None:
        if self.process:
            self.process.kill()
            self.process.communicate()
        self.process = None
