"""Adds to HLSL what a Direct3D application would set up around it, so that glslang's module fits the original's data.

Registers and semantics get the bindings and locations that the final slots say they came from.
"""

from __future__ import annotations

import re
from typing import Any

LOCATED = re.compile(r"^    (?=.* : (?:TEXCOORD|SV_Target)(\d+);$)", re.MULTILINE)
PATCHED = re.compile(r"^    (?=.* : PATCH(\d+);$)", re.MULTILINE)
FIRST_PATCH_LOCATION = 20  # Vulkan has one row of locations where Direct3D has two.
PARAMETERS = re.compile(r"^cbuffer sk_parameters.*?^};$", re.MULTILINE | re.DOTALL)
FIRST_DRAW = "static const uint sk_base_vertex = 0u, sk_draw_index = 0u;"


class NotRunnable(Exception):
    pass


def with_binding(text: str, slot: dict[str, Any]) -> str:
    if slot["kind"] == "push_constants":
        attribute = "[[vk::push_constant]]"
    elif source := slot.get("source"):
        attribute = f"[[vk::binding({source['binding']}, {source['set']})]]"
    else:
        return text
    declaration = rf"^(?!\[\[)(.*\b{slot['name']}(?:\[.*\])?) : register\(.*\)"
    return re.sub(declaration, rf"{attribute} \1", text, count=1, flags=re.MULTILINE)


def with_point_size(text: str) -> str:
    """Direct3D's is always 1."""
    text = text.replace(
        "struct sk_output {\n", 'struct sk_output {\n    [[vk::builtin("PointSize")]] float sk_size : PSIZE;\n'
    )
    return text.replace("return sk_out;", "sk_out.sk_size = 1.0f; return sk_out;")


def with_first_instance(text: str) -> str:
    """The harness starts some draws at a later instance, which Direct3D's index would leave out."""
    if "sk_base_instance" not in text and "sk_instance" not in text:
        return text
    field = '    [[vk::builtin("BaseInstance")]] uint sk_first : FIRST;\n'
    text = text.replace("struct sk_input {\n", f"struct sk_input {{\n{field}")
    text = text.replace("sk_in.sk_instance", "(sk_in.sk_instance - sk_base_instance)")
    return text.replace("sk_base_instance", "sk_in.sk_first")


def annotated(text: str, stage: str, slots: list[dict[str, Any]]) -> str:
    if "sk_num_workgroups" in PARAMETERS.sub("", text):
        raise NotRunnable("the harness does not fill sk_parameters")
    if any(slot["kind"] == "input_attachment" for slot in slots):
        raise NotRunnable("the harness binds no texture for an input attachment")
    if any(slot["name"].startswith("SV_Target") and slot["name"] != f"SV_Target{slot['location']}" for slot in slots):
        raise NotRunnable("dual-source blending")
    text = LOCATED.sub(r"    [[vk::location(\1)]] ", PARAMETERS.sub(FIRST_DRAW, text))
    text = PATCHED.sub(lambda found: f"    [[vk::location({FIRST_PATCH_LOCATION + int(found[1])})]] ", text)
    for slot in slots:
        text = with_binding(text, slot)
    return with_first_instance(with_point_size(text)) if stage == "vert" else text


def specialised(text: str, values: dict[int, int]) -> str:
    """Defines the macros as `-D` would, from each constant's bits."""
    for number, bits in values.items():
        is_float = re.search(rf"#define SPEC_CONSTANT_{number} .*(\..*f|asfloat.*)$", text, re.MULTILINE)
        literal = f"asfloat({bits}u)" if is_float else str(bits - (bits >> 31 << 32))
        first, _, rest = text.partition("\n")
        text = f"{first}\n#define SPEC_CONSTANT_{number} {literal}\n{rest}"
    return text
