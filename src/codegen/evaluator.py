"""Writes the ALU opcodes' constant expressions as C++, one switch for each combination of operand and result kinds."""

from __future__ import annotations

import re
from collections import defaultdict

from op_model import OPS, Op, Trait

LANE_READERS = {"uint": "u64 {} = in[{}].bits", "sint": "i64 {} = in[{}].as_signed()"}
LANE_READERS["real"] = "soft_float {} = in[{}].as_float()"
VECTOR_READERS = {"uint": "uint_lanes {}{{*in[{}]}}", "real": "float_lanes {}{{*in[{}]}}"}

Signature = tuple[tuple[str, ...], bool]  # How to read the operands, and whether the result is a float.


def signature(entry: Op) -> Signature:
    assert entry.result and entry.fold, f"{entry.name} has no constant expression"
    kinds = ["uint" if arg.kind == "boolean" else arg.kind for arg in entry.args]
    kinds += [kinds[-1]] * (4 - len(kinds))
    return tuple(kinds), entry.result.kind == "real"


def case(entry: Op, gives_float: bool) -> str:
    guard = f"if ({entry.undefined}) return {{}}; " if entry.undefined else ""
    expression = entry.fold if gives_float else f"static_cast<u64>({entry.fold})"
    return f"        case op::{entry.name}: {guard}result = {expression}; break;"


def group(entries: list[Op], readers: dict[str, str]) -> list[str]:
    kinds, gives_float = signature(entries[0])
    used = set(re.findall(r"\w+", " ".join(f"{entry.fold} {entry.undefined}" for entry in entries)))
    labels = [f"case op::{entry.name}:" for entry in entries]
    lines = ["    " + " ".join(labels[at : at + 5]) for at in range(0, len(labels), 5)]
    lines[-1] += " {"
    lines += [f"        const {readers[kinds[i]].format(name, i)};" for i, name in enumerate("abcd") if name in used]
    lines += ["        soft_float result;" if gives_float else "        u64 result = 0;", "        switch (code) {"]
    lines += [*(case(entry, gives_float) for entry in entries), "        default: break;", "        }"]
    bits = "result.bits(width)" if gives_float else "result & low_bits(width)"
    return [*lines, f"        return {{{bits}, true}};", "    }"]


def function(head: str, per_lane: bool) -> list[str]:
    groups: dict[Signature, list[Op]] = defaultdict(list)
    for entry in OPS.values():
        if entry.result and (Trait.PER_LANE in entry.traits) == per_lane:
            groups[signature(entry)].append(entry)
    lines = [f"SHADERKIT_NOINLINE inline scalar_result {head} {{", "    switch (code) {"]
    for entries in groups.values():
        lines += group(entries, LANE_READERS if per_lane else VECTOR_READERS)
    return [*lines, "    default: return {};", "    }", "}", ""]


def header() -> list[str]:
    lines = ["#include <shaderkit/eval/shader_math.hpp>", "#include <shaderkit/generated/opcodes.hpp>", ""]
    lines += ["namespace shaderkit::eval {", ""]
    lines += function("evaluate_lane(op code, u32 width, const scalar_bits (&in)[4])", per_lane=True)
    lines += function("evaluate_across_lanes(op code, u32 width, u32 i, const numeric* const (&in)[3])", per_lane=False)
    return [*lines, "} // namespace shaderkit::eval"]
