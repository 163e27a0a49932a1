"""Checks a text target with its language's own tools.

    corpus FOLDER...    translates every module, has the text compiled and run, and prints a table for each folder
    cases [FOLDER...]   runs self-checking shaders (those of tests/cases by default) at -O0 and -O

Text that is rejected or computes something else is a failure. So is a refusal of what SPIRV-Cross translates.
Exit status: 0, 1 for a failure or if nothing was checked, 2 for usage or a broken tool, 77 for a missing one.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

from cases import check_cases
from corpus import check_folders
from judge import Judge
from text_target import MissingTool, Target

# isort: split
from run_cases import EXIT_SKIPPED
from spirv_tools import ToolError


def parse_arguments(kind: type[Target]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("mode", choices=("corpus", "cases"))
    parser.add_argument("folders", nargs="*", type=Path, help="of .spv files, searched recursively; or of sources")
    parser.add_argument("--shaderkit", type=Path, required=True, help="the command-line tool")
    parser.add_argument("--options", default="", help="for `shaderkit compile`, as in --options=-O0")
    parser.add_argument("--only", default="", metavar="REGEX", help="the files whose names match")
    parser.add_argument("--sample", type=int, metavar="N", help="the same N modules of each folder every time")
    parser.add_argument("--execute", type=int, metavar="N", help="run only N accepted modules of each folder")
    parser.add_argument("--cache", type=Path, help="a folder for verdicts that later runs can reuse")
    parser.add_argument("--keep", type=Path, help="a folder for the failing modules and their text")
    parser.add_argument("-v", "--verbose", action="store_true", help="name the refused and invalid modules too")
    kind.add_arguments(parser)
    return parser.parse_intermixed_args()


def main(kind: type[Target]) -> int:
    args = parse_arguments(kind)
    try:
        with tempfile.TemporaryDirectory() as work:
            check = check_cases if args.mode == "cases" else check_folders
            return 0 if check(Judge(kind(args, Path(work)), args), args) else 1
    except MissingTool as error:
        print(f"skipped: {error}", file=sys.stderr)
        return EXIT_SKIPPED
    except (OSError, ToolError) as error:
        print(f"{kind.name}: {error}", file=sys.stderr)
        return 2
