"""What each `must:` line of a graphics case means for WGSL. Running the case on Dawn has checked its results."""

from __future__ import annotations

import re

from text_target import Must, Translate


def in_order(*patterns: str) -> Must:
    return lambda translate: re.search(".*".join(patterns), translate([]).text, re.DOTALL) is not None


def has_all(*patterns: str) -> Must:
    return lambda translate: all(re.search(pattern, translate([]).text) for pattern in patterns)


def same_position(translate: Translate) -> bool:
    def position(shaded: str) -> str:
        text = translate(["--spec", f"0={shaded}"]).text
        expression = re.search(r"sk_position = (.*);", text)[1]
        for name, definition in reversed(re.findall(r"let (\w+) = (.*);", text)):
            expression = re.sub(rf"(?<![.\w]){name}\b", definition, expression)
        return expression

    return position("true") == position("false")


MUSTS: dict[str, Must | None] = {
    "uniform members are read at": has_all(
        r"turn: array<\w+, 2>", r"@size\(16\) value: vec2f", r"lamps: array<Lamp, 2>"
    ),
    "push constants are read at": has_all(r"data: array<vec4u, 1>", r"\.data\[0\]\.w"),
    "each input keeps its own location": has_all(r"@location\(0\) \w+: vec4f"),
    "no two inputs get the same HLSL": None,
    "a demoted invocation keeps running": in_order(r"discard;\s*}", r"dpd[xy]|fwidth"),
    "a demoted invocation does not add": in_order("discard;", "atomicAdd"),
    "the sample and the derivative execute before": in_order("textureSample", "dpdx", r"if \(|select\("),
    "with OpKill or OpTerminateInvocation": in_order(r"discard;\s*return", "for"),
    "the position stays invariant": has_all(r"@invariant @builtin\(position\)"),
    "the operations that feed it": same_position,
    "GLSL ES output": None,
    "the sampled image given to the sample": None,
    "GLSL output has nonuniformEXT": None,
    "against a vertex stage that writes": has_all(r"@location\(2\) tint"),
    "location 1 is removed from both": has_all(r"@location\(1\) unread"),
}
