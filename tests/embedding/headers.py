"""The library's headers, and what surrounds them in a Windows program."""

import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = [ROOT / "include", ROOT / "generated"]
FLAGS = ["-std=c++20", "-fno-exceptions", "-fno-rtti"]
PATHS = {path.relative_to(top).as_posix(): path for top in FOLDERS for path in sorted(top.rglob("*.h*"))}
FOREIGN_INCLUDE = re.compile(r"^#include <(?!shaderkit/).*>$", re.MULTILINE)
MINGW = "x86_64-w64-mingw32-g++-posix"

# MinGW leaves out what Microsoft's own windows.h defines here.
WINDOWS_H = """
#include <windows.h>
#define small char
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
"""


def includes_of(headers):
    return "".join(f"#include <{header}>\n" for header in headers)


def foreign_includes(but="sanitizer/"):
    """Those of the standard library, xxHash and range-v3."""
    found = {line for path in PATHS.values() for line in FOREIGN_INCLUDE.findall(path.read_text())}
    wanted = [line for line in sorted(found) if not re.search(but, line)]
    return "\n".join(["#define XXH_INLINE_ALL", *wanted, ""])


def mingw_command(folder):
    """The cross compiler must see the two dependencies and no other header of the system's."""
    for name in ("xxhash.h", "range", "concepts", "meta", "std"):
        (folder / name).symlink_to(Path("/usr/include") / name)
    return [MINGW, "-idirafter", str(folder)]


def errors_in(source, compiler):
    command = [*compiler, *FLAGS, *(f"-I{top}" for top in FOLDERS), "-fsyntax-only", "-xc++", "-"]
    done = subprocess.run(command, input=source, capture_output=True, text=True)
    return done.stderr[:3000] if done.returncode else ""
