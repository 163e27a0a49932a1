"""Compiles every ```cpp and ```c block of the README and the docs. The pages need no marks.

A block's includes and definitions go to namespace scope and its other statements into a function. It sees the earlier
blocks of its page, the top headers and the names in context.hpp or context.h. Errors are reported at
the page's own lines.
"""

import argparse
import re
import subprocess
import sys
import textwrap
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BLOCK = re.compile(r"^ *```(cpp|c\+\+|c)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
NOT_CODE = re.compile(r"""//.*|/\*[\s\S]*?\*/|R"\([\s\S]*?\)"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""")
TYPE = r"(template|struct|class|enum|namespace|using|inline|typedef|void)\b"
FUNCTION = r"(?!(if|else|for|while|switch|return|do)\b)[\w:<>,&* ]+[ &*]\w+\([^;{]*\)\s*\{"
DEFINITION = re.compile(rf"\s*({TYPE}|{FUNCTION})")


def pieces_of(code, page, first_line):
    """Splits at the ends of top-level statements. Yields each one's place, "include", "definition" or "statement"."""
    lines = []
    for number, line in enumerate(textwrap.dedent(code).splitlines(), first_line):
        lines.append(line)
        bare = NOT_CODE.sub(" ", "\n".join(lines)).strip()
        is_closed = sum(map(bare.count, "({")) == sum(map(bare.count, ")}"))
        if bare.startswith("#") or (is_closed and bare.endswith((";", "}"))):
            place = "include" if bare.startswith("#") else "definition" if DEFINITION.match(bare) else "statement"
            yield place, f'\n#line {number + 1 - len(lines)} "{page}"\n' + "\n".join(lines) + "\n"
            lines = []
    if NOT_CODE.sub(" ", "\n".join(lines)).strip():
        sys.exit(f"{page}:{first_line}: error: the sample ends inside a statement")


def unit_of(pages, is_c):
    """One translation unit for all pages, and how many samples it has."""
    includes, code, count = "", "", 0
    for page in pages:
        text, definitions, statements, depth = page.read_text(), "", "", 0
        for block in BLOCK.finditer(text):
            if (block[1] == "c") != is_c:
                continue
            # Each block nests in the one before, so that it may use a name again.
            depth += 1
            definitions += "" if is_c else f"namespace block_{depth} {{"
            statements += "{"
            for place, piece in pieces_of(block[2], page.as_posix(), text.count("\n", 0, block.start(2)) + 1):
                includes += piece if place == "include" else ""
                definitions += piece if place == "definition" else ""
                statements += piece if place == "statement" else ""
        name = "page_" + re.sub(r"\W", "_", page.stem.lower())
        statements += "}" * depth
        if is_c:
            code += f"{definitions} int {name}(void) {{ {statements} return 0; }}\n"
        else:
            statements = re.sub(r"\breturn;", "return {};", statements)
            code += f"namespace docs::{name} {{ {definitions} anything run() {{ {statements} }} {'}' * depth} }}\n"
        count += depth
    public = [path for path in sorted(ROOT.glob("include/shaderkit/*.hpp")) if not path.stem.endswith("-inl")]
    context = ["context.h"] if is_c else [*(f"shaderkit/{path.name}" for path in public), "context.hpp"]
    return "".join(f"#include <{name}>\n" for name in context) + includes + code, count


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cc", default="cc")
    parser.add_argument("--cxx", default="c++")
    parser.add_argument("-I", action="append", default=[], dest="folders")
    parser.add_argument("pages", nargs="*", type=Path, default=[ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))])
    chosen = parser.parse_args()
    folders = [HERE, ROOT / "include", ROOT / "generated", ROOT / "examples/custom_backend", *chosen.folders]
    cxx = [chosen.cxx, "-xc++", "-std=c++20", "-DSHADERKIT_PREBUILT", "-Wno-return-type", "-Wno-unused"]
    cc = [chosen.cc, "-xc", "-std=c99", "-pedantic", "-Werror"]
    failures = total = 0
    for compiler in (cxx, cc):
        unit, count = unit_of(chosen.pages, compiler is cc)
        command = [*compiler, *(f"-I{each}" for each in folders), "-fsyntax-only", "-"]
        failures += bool(subprocess.run(command, input=unit, text=True).returncode)
        total += count
    print(f"{total} samples in {len(chosen.pages)} pages")
    return 1 if failures or not total else 0


if __name__ == "__main__":
    sys.exit(main())
