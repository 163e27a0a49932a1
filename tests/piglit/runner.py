"""Runs .shader_test texts on llvmpipe, many to a process."""

from __future__ import annotations

import os
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from check_corpus import digest
from shader_test import PIGLIT
from store import Store

SECONDS_ALONE, SECONDS_TOGETHER = 30, 120
LLVMPIPE = {
    "PIGLIT_PLATFORM": "surfaceless_egl",
    "LIBGL_ALWAYS_SOFTWARE": "1",
    "GALLIUM_DRIVER": "llvmpipe",
    "LP_NUM_THREADS": "0",
}
NOISE = ("PIGLIT", "Mesa warning", "piglit: debug")


def program_for(text: str) -> Path:
    es = re.search(r"^GL(?:SL)? ES >= (\d)", text, re.M)
    return PIGLIT / "bin" / ("shader_runner" + ("" if not es else "_gles3" if es[1] == "3" else "_gles2"))


def summarise(output: str) -> str:
    lines = [line.strip() for line in output.splitlines() if line.strip() and not line.startswith(NOISE)]
    errors = [line for line in lines if "error" in line.lower()]
    return (errors[0] if errors else " ".join(lines[:3]))[:200]


class Runner:
    """A verdict is the empty string for a pass, or else the cause. Only a pass is believed of a shared process."""

    def __init__(self, store: Store) -> None:
        self.store = store
        driver = PIGLIT.parent / "dri" / "swrast_dri.so"
        self.key = digest(*(f"{file}:{file.stat().st_size}" for file in (program_for(""), driver)))
        # LLVM takes nine tenths of a test's time. Mesa's cache saves it wherever Mesa's own optimiser ends at a shader
        # that it has seen, as it mostly does for two translations of one test.
        self.fast = {
            "GALLIVM_PERF": "nopt",
            "MESA_SHADER_CACHE_DIR": str(store.folder / "mesa"),
            "MESA_SHADER_CACHE_MAX_SIZE": "4G",
        }

    def verdicts(self, texts: Iterable[str]) -> dict[str, str]:
        known = {text: self.store.find(digest(self.key, text)) for text in texts}
        # shader_runner makes a new context whenever one of these lines changes.
        by_context = defaultdict(list)
        for text in (text for text, verdict in known.items() if verdict is None):
            by_context[tuple(re.findall(r"^(?:GL |GLSL |SIZE |depthbuffer).*", text, re.M))].append(text)
        for group in by_context.values():
            for text in self._passing_together(group) if len(group) > 1 else []:
                known[text] = ""
                self.store.put(digest(self.key, text), "")
        return {text: self.verdict(text) if verdict is None else verdict for text, verdict in known.items()}

    def verdict(self, text: str) -> str:
        """In a process of its own, with Mesa's usual settings."""

        def run() -> str:
            output = self._run([text], {"MESA_SHADER_CACHE_DISABLE": "true"}, SECONDS_ALONE)
            return "" if 'PIGLIT: {"result": "pass"' in output else summarise(output) or "failed or crashed silently"

        return self.store.get(digest(self.key, text), run)

    def _passing_together(self, texts: list[str]) -> list[str]:
        passing = []
        while texts:
            output = self._run(texts, self.fast, SECONDS_TOGETHER, "-report-subtests")
            reported = re.findall(r'^PIGLIT: {"subtest": {"(\d+)" : "(\w+)"', output, re.M)
            passing += [texts[int(number)] for number, result in reported if result == "pass"]
            texts = texts[int(reported[-1][0]) + 2 if reported else 1 :]  # Past the one that ended the process.
        return passing

    def _run(self, texts: list[str], settings: dict[str, str], seconds: int, *options: str) -> str:
        with tempfile.TemporaryDirectory() as work:
            files = [Path(work, f"{number}.shader_test") for number in range(len(texts))]
            for file, text in zip(files, texts, strict=True):
                file.write_text(text)
            # A limit on processor time, unlike one on the clock, gives the same verdict on a busy machine.
            limited = ["sh", "-c", f'ulimit -t {seconds}; ulimit -c 0; exec "$@"', "sh"]
            return subprocess.run(
                [*limited, program_for(texts[0]), *files, "-auto", "-fbo", *options],
                env=os.environ | LLVMPIPE | settings,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
            ).stdout
