"""Drives the glslang_batch program (main.cpp)."""

from __future__ import annotations

import subprocess
import threading
from collections.abc import Iterable
from pathlib import Path


class Glslang:
    """Keeps one process for each thread that uses it. A process ends with the script, when its input closes."""

    def __init__(self, program: Path) -> None:
        self.program = program
        self._local = threading.local()

    def compile(self, environment: str, files: Iterable[Path]) -> str:
        """Links the files into STAGE.spv beside the first. Returns why that failed, or the empty string."""
        process: subprocess.Popen[str] | None = getattr(self._local, "process", None)
        if process is None:
            pipe = subprocess.PIPE
            process = subprocess.Popen(
                [self.program], stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True, errors="replace"
            )
            self._local.process = process
        assert process.stdin and process.stdout
        print(environment, *files, sep="\t", file=process.stdin, flush=True)
        for line in process.stdout:
            if line.startswith("answer "):  # glslang prints some warnings itself.
                answer = " ".join(line.split()[1:])
                return "" if answer == "ok" else answer[:300]
        self._local.process = None
        return f"glslang: crashed with status {process.wait()}"
