"""Dawn, with its compiler Tint, in one Node process that serves many shaders."""

from __future__ import annotations

import json
import select
import subprocess
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parent / "dawn"
PATIENCE_SECONDS = 120


class Unavailable(Exception):
    pass


class Dawn:
    """Starts when it is first asked, and again after a shader has crashed it or made it hang."""

    def __init__(self, package: Path, mode: str) -> None:
        self.command = ["node", SCRIPTS / "main.mjs", package.resolve(), mode]
        self.process: subprocess.Popen[str] | None = None

    def ask(self, **request: object) -> dict[str, str]:
        if not self.process:
            self.start()
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return self.reply()

    def start(self) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(self.command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True)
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
        self.process.kill()
        self.process.wait()
        self.process = None
        return {"error": "Dawn crashed or hung"}
