"""Usage: build_modules.py FOLDER. Fills it with SPIR-V of the examples and the cases, for the tests to damage."""

import shutil
import sys
from pathlib import Path

import spirv_tools

ROOT = Path(__file__).resolve().parents[2]
SUFFIXES = {".vert", ".frag", ".comp", ".spvasm"}
DEBUG_FORMS = {"lines": "-g", "debug_info": "-gVS"}


def main() -> None:
    folder = Path(sys.argv[1])
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for source in [*ROOT.glob("examples/shaders/*"), *ROOT.glob("tests/cases/*")]:
        if source.suffix in SUFFIXES:
            spirv_tools.build(source, folder / f"{source.name}.spv")
    source = ROOT / "examples/shaders/lit.vert"
    for name, flag in DEBUG_FORMS.items():
        output = folder / f"{name}.spv"
        spirv_tools.output_of(spirv_tools.run("glslangValidator", "-V", flag, source, "-o", output))


if __name__ == "__main__":
    main()
