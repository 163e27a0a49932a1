"""The checks of the `must:` lines of tests/cases, on the text and on what Microsoft's compilers make of it."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

from compilers import Compilers, signature
from text_target import Must, Translate

# From a vertex stage that writes locations 0, 1 and 2, as a compiler packs it.
THIRD_VARYING = 3


def body_of(text: str) -> str:
    return text[text.rindex(" main(") :]


def in_order(text: str, *patterns: str) -> bool:
    return bool(re.search(".*".join(patterns), text, re.DOTALL))


def listing(compilers: Compilers, translate: Translate) -> str:
    return compilers.compile(translate([]).text, keep=True).listing


def offsets(compilers: Compilers, translate: Translate) -> dict[str, int]:
    """Of the members of constant buffers, as the compiler reflects them."""
    found = re.findall(r"(\w+)(?:\[\d+\])?;+ *(?://|;) Offset: +(\d+)", listing(compilers, translate))
    return {name: int(offset) for name, offset in found}


def uniforms_lie_right(compilers: Compilers, translate: Translate) -> bool:
    found = offsets(compilers, translate)
    return [found.get(name) for name in ("turn", "lamps", "tint", "gain")] == [
        0,
        32,
        48,
        96,
    ] and "row_major float2x2" in translate([]).text


def push_constants_are_words(compilers: Compilers, translate: Translate) -> bool:
    """The comparison on lavapipe checks the arithmetic."""
    text = translate([]).text
    return offsets(compilers, translate).get("data") == 0 and "uint4 data[1]" in text and "data[0].w" in text


def inputs_keep_their_places(compilers: Compilers, translate: Translate) -> bool:
    inputs, text = signature(listing(compilers, translate), "Input"), translate([]).text
    places = [inputs.get(f"TEXCOORD{location}") for location in (0, 1)]
    return places == [(1, "xyzw"), (2, "xyzw")] and all(lanes in text for lanes in (".xy", ".z", ".w"))


def semantics_differ(translate: Translate) -> bool:
    semantics = re.findall(r" : (TEXCOORD\d+);", translate([]).text)
    return len(set(semantics)) == len(semantics) > 1


def third_register(compilers: Compilers, translate: Translate) -> bool:
    def register(options: list[str]) -> int:
        return signature(compilers.compile(translate(options).text, keep=True).listing, "Input")["TEXCOORD2"][0]

    return register([]) == register(["--strip-unused"]) == THIRD_VARYING


def same_position_arithmetic(compilers: Compilers, translate: Translate) -> bool:
    def precise_operations(shaded: str) -> list[str]:
        code = compilers.compile(translate(["--spec", f"SHADED={shaded}"]).text, keep=True).listing
        return sorted(re.findall(r"= (fmul|fadd) float|@dx.op.(tertiary).*!dx.precise|(mul|add|mad) \[precise", code))

    return precise_operations("true") == precise_operations("false") != []


def musts_for(compilers: Compilers) -> dict[str, Must | None]:
    def text_has(*patterns: str) -> Callable[[Translate], bool]:
        return lambda translate: in_order(translate([]).text, *patterns)

    return {
        "uniform members are read": partial(uniforms_lie_right, compilers),
        "push constants are read": partial(push_constants_are_words, compilers),
        "each input keeps": partial(inputs_keep_their_places, compilers),
        "no two inputs": semantics_differ,
        # HLSL's discard is a demotion, so nothing may follow it but the rest of the shader.
        "a demoted invocation keeps running": text_has(r"discard;\s*}", r"(ddx|fwidth|\.Sample)"),
        "a demoted invocation does not add": text_has("discard;", "InterlockedAdd"),
        "the sample and the derivative": lambda translate: all(
            in_order(body_of(translate([]).text), call, r"if \(| \? ")
            for call in (r"\.Sample\(", r"(ddx|ddy|fwidth)\(")
        ),
        "with OpKill": text_has(r"discard;\s*return", r"(for|while) \("),
        "the position stays invariant": text_has("precise float4 sk_position"),
        "the operations that feed it": partial(same_position_arithmetic, compilers),
        "GLSL ES output": None,
        "the sampled image given": None,
        "GLSL output has nonuniformEXT": text_has(
            r"\[NonUniformResourceIndex\(", r"\.Sample\w*\(\w+\[NonUniformResourceIndex\("
        ),
        "against a vertex stage": partial(third_register, compilers),
        "location 1 is removed": text_has(": TEXCOORD1;"),
    }
