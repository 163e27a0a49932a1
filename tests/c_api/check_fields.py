"""Fails if the C++ options have a field that the C interface never sets."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STRUCT = re.compile(r"^struct \w*options\b.*?^};", re.MULTILINE | re.DOTALL)
FIELD = re.compile(r"^    [\w:<> ]+ (\w+)(?: = .*)?;", re.MULTILINE)
# `strip_unused` sets it.
IMPLIED = {"omit_unused"}

headers = ROOT / "include/shaderkit"
paths = [headers / "options.hpp", headers / "link/link_options.hpp", *headers.glob("targets/*/*_options.hpp")]
fields = {name for path in paths for struct in STRUCT.findall(path.read_text()) for name in FIELD.findall(struct)}
assigned = {name for path in ROOT.glob("src/c/*.?pp") for name in re.findall(r"chosen\.(\w+) =", path.read_text())}
if unset := fields - assigned - IMPLIED:
    sys.exit(f"shaderkit.h and src/c/arguments.hpp lack {', '.join(sorted(unset))}")
if len(fields) < 30:
    sys.exit(f"found only these options: {fields}")
