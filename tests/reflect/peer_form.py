"""Brings shaderkit's reflection and SPIRV-Cross's to one form, and finds where they differ."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

STAGES = {
    "vertex": "vert", "tessellation_control": "tesc", "tessellation_evaluation": "tese", "geometry": "geom",
    "fragment": "frag", "compute": "comp", "ray_generation": "rgen", "any_hit": "rahit", "closest_hit": "rchit",
    "miss": "rmiss", "intersection": "rint", "callable": "rcall",
}  # fmt: skip
# A scalar's name in GLSL, and the prefix of its vectors.
SCALARS = {
    "bool": ("bool", "b"), "int32": ("int", "i"), "uint32": ("uint", "u"), "float32": ("float", ""),
    "float64": ("double", "d"), "float16": ("float16_t", "f16"),
    **{f"int{bits}": (f"int{bits}_t", f"i{bits}") for bits in (8, 16, 64)},
    **{f"uint{bits}": (f"uint{bits}_t", f"u{bits}") for bits in (8, 16, 64)},
}  # fmt: skip
DIMENSIONS = {"1d": "1D", "2d": "2D", "3d": "3D", "cube": "Cube", "rectangle": "2DRect", "buffer": "Buffer"}
# The list that SPIRV-Cross puts each kind in, and the stem of its type's name.
KINDS = {
    "sampler": ("separate_samplers", "sampler"),
    "combined_image_sampler": ("textures", "sampler"),
    "sampled_image": ("separate_images", "texture"),
    "storage_image": ("images", "image"),
    "uniform_texel_buffer": ("texel_buffers", "sampler"),
    "storage_texel_buffer": ("images", "image"),
    "input_attachment": ("subpass_inputs", "subpassInput"),
    "acceleration_structure": ("acceleration_structures", "accelerationStructure"),
    "atomic_counter": ("counters", "atomic_uint"),
    "uniform_buffer": ("ubos", ""),
    "storage_buffer": ("ssbos", ""),
    "push_constants": ("push_constants", ""),
}
LISTS = ["inputs", "outputs", *dict.fromkeys(name for name, _ in KINDS.values())]
SHARED_KEYS = ["set", "binding", "location", "index", "offset", "matrix_stride", "input_attachment_index"]
SHARED_KEYS += ["row_major", "block_size", "format", "array_stride"]
ACCESS_KEYS = ["readonly", "writeonly"]
UNREPORTED = object()


class Names:
    """Equal to any of some names. SPIRV-Cross invents one where there is none, and numbers a repeated one."""

    def __init__(self, *names: str) -> None:
        self.names = names

    def __eq__(self, other: object) -> bool:
        return any(re.fullmatch(rf"{re.escape(name)}(_m?\d+)*", str(other)) for name in self.names)

    def __repr__(self) -> str:
        return " or ".join(map(repr, self.names))


def value_type(item: Json, report: Json) -> Any:
    if item["type"] == "struct":
        return [our_item(member, report, True) for member in report["structs"][item["struct"]]["members"]]
    if item["type"] not in SCALARS:
        return item["type"]
    scalar, prefix = SCALARS[item["type"]]
    rows, columns = item.get("rows", 1), item.get("columns", 1)
    if columns > 1:
        return f"{prefix}mat{columns}" + (f"x{rows}" if rows != columns else "")
    return f"{prefix}vec{rows}" if rows > 1 else scalar


def handle_type(resource: Json) -> str:
    stem, image = KINDS[resource["kind"]][1], resource.get("image")
    if not image:
        return stem
    shape = DIMENSIONS.get(image["dimension"], "") + "MS" * image.get("multisampled", False)
    shadow = image.get("depth", False) and resource["kind"] == "combined_image_sampler"
    return f"{SCALARS[image['texel']][1]}{stem}{shape}{'Array' * image.get('arrayed', False)}{'Shadow' * shadow}"


def our_item(item: Json, report: Json, is_member: bool = False) -> Json:
    dimensions = item.get("array", [])
    form = {key: item[key] for key in SHARED_KEYS if key in item and item[key] is not False}
    form["name"] = Names(item["name"], *([report["structs"][item["struct"]]["name"]] if "struct" in item else []))
    form["type"] = value_type(item, report)
    form["array"] = ["specialisable" if each.get("specializable") else each["size"] for each in dimensions]
    if dimensions and "stride" in dimensions[0] and is_member:
        form["array_stride"] = dimensions[0]["stride"]
    return form


def our_resource(resource: Json, report: Json) -> Json:
    form = our_item(resource, report) | {key: True for key in ACCESS_KEYS if key in resource}
    if KINDS[resource["kind"]][1]:
        form["type"] = handle_type(resource)
    else:
        offset = form.pop("offset")
        if resource["kind"] != "push_constants":
            form["block_size"] = offset + resource["size"]
    if resource["kind"] in ("storage_image", "storage_texel_buffer") and "format" in resource["image"]:
        form["format"] = resource["image"]["format"]
    if resource.get("image", {}).get("texel", "").endswith("64"):  # SPIRV-Cross takes it for a float image.
        form["type"] = form["type"][len("u64") :]
        form.pop("format", None)
    if "input_attachment" in resource:
        form["input_attachment_index"] = resource["input_attachment"]
    return form


def is_built_in(variable: Json, report: Json) -> bool:
    members = report["structs"][variable["struct"]]["members"] if variable["type"] == "struct" else []
    return any("built_in" in each for each in [variable, *members])


def from_shaderkit(report: Json, lists_unused: bool) -> Json:
    """SPIRV-Cross describes the first entry point. From SPIR-V 1.4 it leaves out what that does not list."""
    form: Json = {name: [] for name in LISTS}
    first = report["entry_points"][0]
    for side in ("inputs", "outputs"):
        form[side] = [our_item(each, report) for each in first[side] if not is_built_in(each, report)]
    for resource in report["resources"] + report["push_constants"]:
        if resource["kind"] in KINDS:
            optional = not lists_unused and first["stage"] not in resource["stages"]
            form[KINDS[resource["kind"]][0]].append(our_resource(resource, report) | {"optional": optional})
    form["entry_points"] = [
        {"name": entry["name"], "mode": STAGES.get(entry["stage"], "???")}
        | ({"size": [extent_of(each) for each in entry["workgroup_size"]]} if entry["stage"] == "compute" else {})
        for entry in report["entry_points"]
    ]
    form["constants"] = [
        constant_of(each, Names(each["name"]), value_type(each, report), each["default"])
        for each in report["spec_constants"]
    ]
    return form


def extent_of(extent: Json) -> Any:
    return f"constant {extent['spec_id']}" if "spec_id" in extent else extent["size"]


def constant_of(constant: Json, name: object, scalar: str, default: Any) -> Json:
    """SPIRV-Cross gives the defaults of 32-bit constants only, and takes bfloat16 for IEEE's."""
    scalar = "float16_t" if scalar == "opaque16" else scalar
    known = struct.pack("f", float(default)) if scalar == "float" else default
    return {"id": constant["id"], "name": name, "type": scalar} | (
        {"default": known} if scalar in ("bool", "int", "uint", "float") else {}
    )


def peer_item(item: Json, report: Json, within: tuple[str, ...] = ()) -> Json:
    form = {key: item[key] for key in ["name", "type", *SHARED_KEYS] if key in item}
    if form.get("index") == 0:
        del form["index"]
    lengths = zip(item.get("array", []), item.get("array_size_is_literal", []), strict=True)
    form["array"] = [length if is_literal else "specialisable" for length, is_literal in lengths][::-1]
    if item.get("physical_pointer") or item["type"] in within:
        form["type"] = "address"
    elif item["type"].startswith("_"):
        described = report["types"][item["type"]]
        while "members" not in described and described["type"].startswith("_"):  # An array of arrays.
            described = report["types"][described["type"]]
        members, inner = described.get("members"), (*within, item["type"])
        form["type"] = described["type"] if members is None else [peer_item(each, report, inner) for each in members]
    else:
        form["type"] = re.sub(r"(?<=accelerationStructure)\w+|(?<=^sampler)Shadow", "", item["type"])
    return form


def from_peer(report: Json) -> Json:
    form: Json = {name: [] for name in LISTS}
    for name in LISTS:
        for item in report.get(name, []):
            is_texels = name in ("textures", "separate_images") and item["type"].endswith("Buffer")
            access = {key: True for key in ACCESS_KEYS if key in item}
            form["texel_buffers" if is_texels else name].append(peer_item(item, report) | access)
    for variable in form["outputs"]:
        variable.pop("offset", None)  # For transform feedback, which shaderkit does not reflect.
    form["entry_points"] = [{"name": entry["name"], "mode": entry["mode"]} for entry in report["entryPoints"]]
    for entry, described in zip(form["entry_points"], report["entryPoints"], strict=True):
        if "workgroup_size" in described:
            sizes = zip(described["workgroup_size"], described["workgroup_size_is_spec_constant_id"], strict=True)
            # SPIRV-Cross gives 0 for a plain constant in LocalSizeId.
            entry["size"] = [f"constant {size}" if is_id else size or UNREPORTED for size, is_id in sizes]
    form["constants"] = [
        constant_of(each, each["name"], each["type"], each.get("default_value"))
        for each in report.get("specialization_constants", [])
    ]
    return form


def differences(ours: Any, theirs: Any, path: str = "") -> Iterator[str]:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        # SPIRV-Cross mixes a buffer address up with what it points to, and gives it that type's stride.
        ignored = {"type", "array", "array_stride"} if ours.get("type") == "address" else set()
        for key in sorted((ours.keys() | theirs.keys()) - ignored - {"optional"}):
            yield from differences(ours.get(key), theirs.get(key), f"{path}.{key}")
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for index, pair in enumerate(zip(ours, theirs, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif ours != theirs and theirs is not UNREPORTED:
        yield f"{path}: shaderkit has {str(ours)[:200]}, SPIRV-Cross {str(theirs)[:200]}"


def disagreements(ours: Json, theirs: Json) -> Iterator[str]:
    """The two list things in different orders, so each of SPIRV-Cross's is paired with the nearest of ours."""
    for name, items in theirs.items():
        unpaired = list(ours[name])
        for item in items:
            if not unpaired:
                yield f"{name}: shaderkit lacks {str(item)[:200]}"
                continue
            equal = (at for at, each in enumerate(unpaired) if not any(differences(each, item)))
            nearest = next(equal, None)
            if nearest is None:
                nearest = min((len(list(differences(each, item))), at) for at, each in enumerate(unpaired))[1]
            yield from differences(unpaired.pop(nearest), item, f"{name} {item['name']}")
        yield from (f"{name}: SPIRV-Cross lacks {str(each)[:200]}" for each in unpaired if not each.get("optional"))
