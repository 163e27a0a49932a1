#!/usr/bin/env python3
"""Build the benchmark's SPIR-V corpus from pinned npm and Debian 12 packages.

Needs glslang, spirv-val, npm, apt-get and dpkg-deb on PATH. With the same glslang the output is the same byte for
byte. Each set is a folder of NAME.STAGE.spv files, and an ABOUT with its source and licence.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

import gltf_pbr
import vkbasalt
from common import CorpusError

BUILDERS = {"gltf": gltf_pbr.build, "vkbasalt": vkbasalt.build}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("outdir", type=Path)
    parser.add_argument("--sets", nargs="+", choices=BUILDERS, default=list(BUILDERS))
    args = parser.parse_args()
    for name in args.sets:
        try:
            with tempfile.TemporaryDirectory() as work:
                BUILDERS[name](args.outdir.resolve(), Path(work))
        except CorpusError as error:
            print(f"cannot build {name}: {error}", file=sys.stderr)
            return 1
        print(f"built {name}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
