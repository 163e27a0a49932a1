"""Rewrites spirv_grammar.txt from the Khronos grammar: digest_grammar.py .../include/spirv/unified1

The digest is committed so that the generated tables do not depend on which headers a machine has.
"""

from __future__ import annotations

import argparse
import json
from pathlib import Path
from typing import Any

from grammar import DIGEST, MASK_LETTERS

ENUMS = ["Capability", "ExecutionModel", "ExecutionMode", "StorageClass", "Decoration", "BuiltIn", "Dim"]
LETTERS = {
    "IdResultType": "T",
    "IdResult": "R",
    "LiteralString": "s",
    "LiteralContextDependentNumber": "n",
    "PairLiteralIntegerIdRef": "l",  # The reader decodes the three instructions with pairs by hand.
    "PairIdRefLiteralInteger": "l",
    "PairIdRefIdRef": "l",
    "Decoration": "n",  # These two come last, and bring their own literals.
    "ExecutionMode": "n",
    **MASK_LETTERS,
}


def pattern(operands: list[dict[str, str]]) -> str:
    letters = (LETTERS.get(o["kind"], "i" if o["kind"].startswith("Id") else "l") for o in operands)
    return "".join(letter + o.get("quantifier", "") for letter, o in zip(letters, operands, strict=True)) or "-"


def digest(core: Any, glsl: Any) -> list[str]:
    version = f"{core['major_version']}.{core['minor_version']} revision {core['revision']}"
    lines = [f"# Numbers and operand shapes of SPIR-V {version}, from The Khronos Group's grammar (MIT licence)."]
    for entry in core["instructions"]:
        lines.append(f"op {entry['opname']} {entry['opcode']} {pattern(entry.get('operands', []))}")
    lines += [f"glsl {entry['opname']} {entry['opcode']}" for entry in glsl["instructions"]]
    for kind in core["operand_kinds"]:
        for entry in kind.get("enumerants", []):
            if kind["kind"] in ENUMS:
                lines.append(f"enum {kind['kind']} {entry['enumerant']} {entry['value']}")
            elif "parameters" in entry:
                lines.append(f"mask {MASK_LETTERS[kind['kind']]} {entry['value']} {pattern(entry['parameters'])}")
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    core, glsl = (
        json.loads((folder / name).read_text(encoding="utf-8"))
        for name in ("spirv.core.grammar.json", "extinst.glsl.std.450.grammar.json")
    )
    DIGEST.write_text("\n".join(digest(core, glsl)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
