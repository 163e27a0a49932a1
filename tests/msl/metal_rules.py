"""The rules of Metal that C++ does not know: attributes, slots and address spaces."""

from __future__ import annotations

import re
from collections.abc import Iterator

from metal_text import Declaration, MetalText

NUMBERS = r"(float|half|u?int|u?short|u?char)[234]?"
VARYING = rf"{NUMBERS}|interpolant<(float|half)[234]?, ?interpolation::(no_)?perspective>"
SPACES = r"\b(device|constant|thread|threadgroup|object_data)\b"
RESOURCES = {
    "buffer": r".*\b(device|constant) .*[&*]|(array<)?raytracing::acceleration_structure<.*",
    "texture": r"(array<)?(texture|depth).*",
    "sampler": r"sampler|array<sampler,.*",
}
SLOTS = {"buffer": 31, "texture": 128, "sampler": 16, "attribute": 31, "color": 8}
LANES = {"thread_index_in_simdgroup": "uint", "threads_per_simdgroup": "uint"}
GRID = LANES | {
    "thread_position_in_grid": "uint3", "thread_position_in_threadgroup": "uint3", "threads_per_threadgroup": "uint3",
    "threadgroup_position_in_grid": "uint3", "threadgroups_per_grid": "uint3", "thread_index_in_threadgroup": "uint",
    "simdgroup_index_in_threadgroup": "uint", "simdgroups_per_threadgroup": "uint",
}  # fmt: skip
LAYERS = {"render_target_array_index": "uint", "viewport_array_index": "uint"}
VERTEX_OUTPUTS = LAYERS | {"position": "float4", "point_size": "float", "clip_distance": "float", "user": NUMBERS}
# The type that each attribute may have, by stage.
INPUTS = {
    "vertex": {
        "attribute": NUMBERS, "vertex_id": "uint", "instance_id": "uint", "base_vertex": "uint",
        "base_instance": "uint",
    },
    "fragment": LANES | LAYERS | {
        "user": VARYING, "position": "float4", "front_facing": "bool", "point_coord": "float2", "sample_id": "uint",
        "sample_mask": "uint", "primitive_id": "uint", "barycentric_coord": "float3", "color": NUMBERS,
    },
    "kernel": GRID | {"thread_execution_width": "uint"},
    "object": GRID | {"payload": r"object_data .*&", "": "mesh_grid_properties"},
    "mesh": GRID | {"payload": r"const object_data .*&", "": "mesh<.*>"},
}  # fmt: skip
OUTPUTS = {
    "vertex": VERTEX_OUTPUTS,
    "fragment": {"color": NUMBERS, "depth": "float", "sample_mask": "uint", "stencil": "uint"},
    "mesh": VERTEX_OUTPUTS | {"primitive_id": "uint", "primitive_culled": "bool"},
}
FRAGMENT_ONLY = r"\b(dfdx|dfdy|fwidth|discard_fragment|simd_is_helper_thread|get_sample_position)\("


def attribute_faults(declared: list[Declaration], allowed: dict[str, str]) -> Iterator[str]:
    taken = set()
    for each in declared:
        if not re.fullmatch(allowed.get(each.kind, "(?!)"), each.type):
            yield f"{each.type} {each.name} cannot be [[{each.kind}]] here"
        index = tuple(attribute for attribute in each.attributes if attribute.startswith("index("))
        places = (
            [each.attributes[:1]]
            if each.number is None
            else [(each.kind, each.number + n, index) for n in range(each.count)]
        )
        if taken.intersection(places):
            yield f"{each.name} repeats [[{each.attributes[0]}]]"
        taken.update(places)
        if each.kind in SLOTS and each.number + each.count > SLOTS[each.kind]:
            yield f"{each.name} is beyond the last {each.kind} slot"


def interface_faults(metal: MetalText) -> Iterator[str]:
    yield from attribute_faults(metal.inputs, INPUTS[metal.stage] | RESOURCES)
    yield from attribute_faults(metal.outputs, OUTPUTS.get(metal.stage, {}))
    kinds = {each.kind for each in metal.outputs}
    if metal.stage != "fragment" and kinds and "position" not in kinds:
        yield "the outputs have no position"
    if "depth" in kinds and "early_fragment_tests" in metal.text:
        yield "depth is written after early fragment tests"
    for each in metal.inputs:
        if each.kind == "user" and not re.search("float|half", each.type) and "flat" not in each.attributes:
            yield f"the integer {each.name} is not flat"
    for name, members in metal.structs.items():
        ids = [member for member in members if member.kind == "id"]
        if any(before.number + before.count > after.number for before, after in zip(ids, ids[1:], strict=False)):
            yield f"the ids of {name} do not increase"
    if metal.stage != "fragment" and (call := re.search(FRAGMENT_ONLY, metal.text)):
        yield f"{call[1]} is outside a fragment function"


def references(code: str) -> Iterator[tuple[str, str]]:
    """The type and the name of each pointer and reference that is declared, but for an argument buffer's members."""
    for found in re.finditer(r"(?<=[\w>])(?:[&*] | \(&)(\w+)\b(?! \[\[id)", code):
        before = code[max(found.start() - 300, 0) : found.start()]
        yield re.split(r"[^\w :<>,\[\]*]|, (?![^<]*>)", before)[-1], found[1]


def address_space_faults(metal: MetalText) -> Iterator[str]:
    """shaderkit gives a variable the same name in every function that takes it, so its spaces have to agree."""
    code = re.sub(r'(?m)"(\\.|[^"\\])*"|^#.*', "", metal.text)
    spaces: dict[str, set[str]] = {}
    for declared, name in references(code):
        if not (space := re.search(SPACES, declared)):
            yield f"{name} has no address space"
        elif space[1] != "thread":
            spaces.setdefault(name, set()).add(space[1])
    for name in re.findall(r"(?m)^ +threadgroup [^;=]*? (\w+)(?:\[[^\]]*\])*;", code):
        spaces.setdefault(name, set()).add("threadgroup")
    yield from (f"{name} is in several address spaces" for name, found in spaces.items() if len(found) > 1)
    for space, name in re.findall(r"\((?:\w+ )?(device|threadgroup) \w+\*\)&(\w+)", code):
        if spaces.get(name) != {space}:
            yield f"a cast moves {name} to {space} memory"
    if metal.stage in ("vertex", "fragment") and re.search(r"\bthreadgroup\b", code):
        yield "threadgroup memory is outside a kernel"


def first_fault(metal: MetalText, is_minified: bool) -> str:
    return next(interface_faults(metal), "") or ("" if is_minified else next(address_space_faults(metal), ""))
