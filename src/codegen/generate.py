"""Writes generated/ from the tables in this folder."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

import alu_opcodes
import evaluator
import grammar
import lowered_opcodes
import op_tables
import opcodes
import rule_tables
import rules_float
import rules_integer
import rules_logic
import rules_target

OUTPUT = Path(__file__).resolve().parents[2] / "generated" / "shaderkit" / "generated"
BANNER = ["// Written by src/codegen/generate.py: edit the tables there.", "// clang-format off", "#pragma once", ""]


def headers() -> dict[str, list[str]]:
    spirv = grammar.load()
    opcodes.declare()
    alu_opcodes.declare()
    lowered_opcodes.declare()
    for rules in (rules_target, rules_integer, rules_float, rules_logic):
        rules.declare()
    return {
        "spirv_enums.hpp": grammar.enums_header(spirv),
        "spirv_grammar.hpp": grammar.tables_header(spirv),
        "opcodes.hpp": op_tables.opcodes_header(spirv),
        "alu_methods.hpp": op_tables.builder_header(),
        "alu_evaluator.hpp": evaluator.header(),
        **rule_tables.headers(),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a file is stale")
    check = parser.parse_args().check
    stale = []
    for name, lines in headers().items():
        path, text = OUTPUT / name, "\n".join(BANNER + lines) + "\n"
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        stale.append(name)
        if not check:
            path.write_text(text, encoding="utf-8", newline="\n")
    if check and stale:
        print(f"stale: {', '.join(stale)}; run src/codegen/generate.py", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
