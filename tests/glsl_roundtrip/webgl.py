#!/usr/bin/env python3
"""Prints each NAME.vert and NAME.frag in some folders as GLSL ES 3.00, and links them in headless Chromium's WebGL 2.

    webgl.py --shaderkit PATH/shaderkit FOLDER...

The page is a local file, and the browser can resolve no host.
Exit status: 0, 1 if a program failed or there was none, 2 for usage or a broken tool, 77 if there is no Chromium.
"""

from __future__ import annotations

import argparse
import html
import json
import os
import re
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "harness"))

import modules
import spirv_tools
from spirv_tools import ToolError

SKIPPED = 77
BROWSER_SECONDS = 600
BROWSER_OPTIONS = [
    "--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--no-first-run", "--disable-quic",
    "--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND", "--dump-dom",
]  # fmt: skip
PAGE = """<!doctype html><meta charset="utf-8"><pre id="logs"></pre><script>
const gl = document.createElement("canvas").getContext("webgl2");
for (const name of gl.getSupportedExtensions()) gl.getExtension(name);
function logOf([vertex, fragment]) {
    const program = gl.createProgram();
    for (const [stage, text] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]]) {
        const shader = gl.createShader(stage);
        gl.shaderSource(shader, text);
        gl.compileShader(shader);
        if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) return "compiling: " + gl.getShaderInfoLog(shader);
        gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    return gl.getProgramParameter(program, gl.LINK_STATUS) ? "" : "linking: " + gl.getProgramInfoLog(program);
}
document.getElementById("logs").textContent = JSON.stringify(PROGRAMS.map(logOf));
</script>"""
# Its stages compile but disagree on a varying, which shows that the page can tell.
UNLINKABLE = (
    "#version 300 es\nout vec2 v; void main() { v = vec2(0); gl_Position = vec4(0); }",
    "#version 300 es\nin highp vec4 v; out highp vec4 colour; void main() { colour = v; }",
)


def link_logs(browser: str, programs: list[tuple[str, ...]], work: Path) -> list[str]:
    """For each program, why it failed or the empty string."""
    page = work / "link.html"
    page.write_text(PAGE.replace("PROGRAMS", json.dumps([UNLINKABLE, *programs]).replace("<", "\\u003c")))
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []  # It will not start otherwise.
    command = [browser, *BROWSER_OPTIONS, *as_root, f"--user-data-dir={work / 'profile'}", page.as_uri()]
    found = re.search(
        r'<pre id="logs">(.+?)</pre>', spirv_tools.output_of(spirv_tools.run(*command, timeout=BROWSER_SECONDS))
    )
    if not found:
        raise ToolError("the browser has no WebGL 2")
    logs: list[str] = json.loads(html.unescape(found[1]))
    if not logs[0].startswith("linking"):
        raise ToolError(f"a program that cannot link gave '{logs[0]}'")
    return logs[1:]


def pairs_of(args: argparse.Namespace, work: Path) -> Iterator[tuple[str, Path, Path]]:
    for number, folder in enumerate(args.folders):
        for vertex in modules.find(folder, work / str(number)):
            fragment = vertex.with_name(vertex.name.replace(".vert.", ".frag."))
            if fragment != vertex and fragment.exists():
                yield str(folder / vertex.name.removesuffix(".vert.spv")), vertex, fragment
    for vertex, fragment in args.pair:
        yield f"{vertex} with {fragment}", modules.built(vertex, work), modules.built(fragment, work)


def check(args: argparse.Namespace, browser: str, work: Path) -> bool:
    def text_of(module: Path) -> str:
        output = work / "printed.glsl"
        options = ["-t", "essl", "--webgl", *shlex.split(args.options)]
        spirv_tools.output_of(spirv_tools.run(args.shaderkit.resolve(), "compile", module, "-o", output, *options))
        return output.read_text()

    programs, failures = {}, {}
    for name, vertex, fragment in pairs_of(args, work):
        try:
            programs[name] = (text_of(vertex), text_of(fragment))
        except ToolError as error:
            failures[name] = str(error)
    logs = link_logs(browser, [*programs.values()], work)
    failures |= {name: " ".join(log.split())[:300] for name, log in zip(programs, logs, strict=True) if log}
    for name, cause in failures.items():
        print(f"FAIL {name}: {cause}")
    print(f"{logs.count('')} programs linked, {len(failures)} failed")
    return bool(logs) and not failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, help="of .spv files, searched recursively; or of sources")
    parser.add_argument("--shaderkit", type=Path, required=True, help="the command-line tool")
    parser.add_argument("--options", default="-O", help="for `shaderkit compile`, as in --options=-O0")
    parser.add_argument("--pair", nargs=2, type=Path, action="append", default=[], metavar=("VERTEX", "FRAGMENT"))
    parser.add_argument("--browser", default="chromium", help="its name on PATH, or its path")
    args = parser.parse_args()
    browser = shutil.which(args.browser)
    if browser is None:
        print(f"webgl: {args.browser} is not installed", file=sys.stderr)
        return SKIPPED
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
            return 0 if check(args, browser, Path(work)) else 1
    except (OSError, ToolError) as error:
        print(f"webgl: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
