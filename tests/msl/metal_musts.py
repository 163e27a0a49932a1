"""What each `must:` line of a case means for Metal text."""

from __future__ import annotations

import re

from metal_text import MetalText
from text_target import Must, Translate


def metal(translate: Translate, *options: str) -> MetalText:
    return MetalText(translate(list(options)).text)


def in_order(*patterns: str) -> Must:
    return lambda translate: bool(re.search(".*".join(patterns), metal(translate).body, re.DOTALL))


def varyings(translate: Translate) -> list[str]:
    return [each.attributes[0] for each in metal(translate).inputs if each.kind == "user"]


def declares(*members: str) -> Must:
    """The offsets of what is declared are asserted when the text is compiled."""
    return lambda translate: all(re.search(member, translate([]).text) for member in members)


def discards_only_at_the_end(translate: Translate) -> bool:
    body = metal(translate).body
    return body.count("discard_fragment") == 1 and body.rindex("fwidth(") < body.index(
        "if (sk_demoted) discard_fragment"
    )


def feeds_position_alike(translate: Translate) -> bool:
    def position(text: MetalText) -> str:
        """The expression that is stored, with each local replaced by what it holds."""
        values = dict(re.findall(r"(?m)^ +\w+ (\w+) = (.*);$", text.body))
        expression = re.findall(r"sk_position = (.*);", text.body)[0]
        for name in reversed(values):
            expression = re.sub(rf"(?<![.\w]){name}\b", f"({values[name]})", expression)
        return re.sub(r"[()]", "", expression)

    return position(metal(translate, "--spec", "SHADED=true")) == position(metal(translate, "--spec", "SHADED=false"))


MUSTS: dict[str, Must | None] = {
    "uniform members are read at bytes 0": declares(r"sk_padded<float2, 8> turn\[2\]", r" lamps\[2\]", r"float gain;"),
    "push constants are read at bytes 0, 4, 8": declares(r"float taps\[3\];\s+float bias;"),
    "each input keeps its own location and component": lambda translate: (
        varyings(translate) == ["user(locn0)", "user(locn0_2)", "user(locn0_3)", "user(locn1_2)"]
    ),
    "no two inputs get the same HLSL semantic": lambda translate: len(set(varyings(translate))) == 4,
    "a demoted invocation keeps running": discards_only_at_the_end,
    "a demoted invocation does not add to the counter": in_order(
        r"sk_demoted = true", r"if \(!sk_demoted\) \{[^}]*atomic_fetch_add"
    ),
    "the sample and the derivative execute before the branch": lambda translate: all(
        call in re.split(r"\bif \(| \? ", metal(translate).body)[0] for call in (".sample(", "dfdx(")
    ),
    "with OpKill or OpTerminateInvocation": in_order(r"discard_fragment\(\);\s+return sk_out;", r"\b(for|while) \("),
    "against a vertex stage that writes locations 0, 1 and 2": lambda translate: "user(locn2)" in varyings(translate),
    "location 1 is removed from both stages or from neither": lambda translate: "user(locn1)" in varyings(translate),
    "the position stays invariant": lambda translate: all(
        ("position", "invariant") in [each.attributes for each in metal(translate, *options).outputs]
        for options in ([], ["--spec", "SHADED=true"], ["--spec", "SHADED=false"])
    ),
    "the operations that feed it are the same": feeds_position_alike,
    "GLSL ES output compiles": None,
    "the sampled image given to the sample is decorated NonUniform": None,
    "GLSL output has nonuniformEXT": None,
}
