"""Compares the interface of shaderkit's text with that of SPIRV-Cross's."""

from __future__ import annotations

import re

from metal_text import Declaration, MetalText

# What SPIRV-Cross prints for the same thing, or adds for its own emulations.
SYNONYMS = {"threads_per_simdgroup": "thread_execution_width"}
OWN_NAMES = re.compile(r"spv[A-Z]|.*_atomic$")


def described(each: Declaration) -> tuple[str, ...] | None:
    """Without slots, which each assigns in its own way, and without the access that a texture is declared with."""
    if not each.attributes:
        return None
    if each.kind == "buffer":
        return ("buffer", "device" if "device" in each.type else "constant" if "constant" in each.type else "handle")
    if each.kind in ("texture", "sampler", "payload"):
        # SPIRV-Cross takes a depth texture's type from its declaration, and shaderkit from its use.
        shape = re.search(r"(?:texture|depth)(\w+<\w+)", each.type)
        return (each.kind, shape[1] if shape else "")
    attributes = (SYNONYMS.get(attribute, attribute) for attribute in each.attributes if attribute != "index(0)")
    if each.kind == "user" and not re.search("float|half", each.type):
        attributes = (attribute for attribute in attributes if attribute != "flat")  # Integers always are.
    return (each.type, *attributes)


def differs_by_design(theirs: Declaration, ours: MetalText) -> bool:
    """shaderkit takes the view's index from a buffer, and moves what outgrows the slots into buffers."""
    if theirs.kind in ("instance_id", "base_instance"):
        return "sk_view_index" in ours.text
    return theirs.kind in ("buffer", "texture", "sampler") and bool(re.search(r"device sk_entry<|sk_set_", ours.text))


def missing_from(ours: MetalText, theirs: MetalText) -> str:
    """SPIRV-Cross leaves out what is unused, so all that it declares has to be among what we do."""
    if ours.stage != theirs.stage:
        return f"SPIRV-Cross prints a {theirs.stage} function"
    for side, own, peer in (("input", ours.inputs, theirs.inputs), ("output", ours.outputs, theirs.outputs)):
        known = {described(each) for each in own} | {None}
        if ("float4", "position", "invariant") in known:
            known.add(("float4", "position"))  # It drops the mark from a position that is never written.
        for each in peer:
            if described(each) not in known and not OWN_NAMES.match(each.name) and not differs_by_design(each, ours):
                return f"SPIRV-Cross has the {side} {each.type} [[{', '.join(each.attributes)}]]"
    return ""
