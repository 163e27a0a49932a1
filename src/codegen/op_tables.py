"""Writes the opcode table as C++: the enum, a row for each opcode, and the builder's named methods."""

from __future__ import annotations

from grammar import Grammar, wrapped
from op_model import OPS, Op, Shape, Trait

RELATIVE = {"result": "operand_shape::of_result", "first": "operand_shape::of_first", "any": "operand_shape::any"}


def shape_text(shape: Shape | None) -> str:
    if shape is None:
        return "{}"
    lanes, width = (RELATIVE.get(str(size), size) for size in (shape.lanes, shape.width))
    return f"{{scalar_kind::{shape.kind}, {lanes}, {width}, {str(shape.exact).lower()}}}"


def row(entry: Op, grammar: Grammar) -> str:
    traits = " | ".join(f"trait::{str(t.name).lower()}" for t in Trait if t and t in entry.traits) or "trait::none"
    is_glsl = entry.spirv in grammar.glsl
    opcode = grammar.opcodes["OpExtInst" if is_glsl else entry.spirv or "OpNop"]
    glsl = grammar.glsl[entry.spirv] if is_glsl else 0
    args = ", ".join(shape_text(arg) for arg in entry.args)
    shapes = f"{len(entry.args)}, {shape_text(entry.result)}, {{{args}}}"
    return f'    {{"{entry.name.rstrip("_")}", {traits}, {opcode}, {glsl}, {shapes}}},'


def inverse(numbers: dict[str, int]) -> list[str]:
    table = [0] * (max(numbers.values()) + 1)
    for index, entry in enumerate(OPS.values()):
        if entry.spirv in numbers:
            table[numbers[entry.spirv]] = index
    return wrapped(table)


def opcodes_header(grammar: Grammar) -> list[str]:
    lines = ["#include <shaderkit/ir/op_info.hpp>", "", "namespace shaderkit {", "", "enum class op : std::uint16_t {"]
    lines += [f"    {name}," for name in OPS]
    lines += ["};", "", f"inline constexpr std::uint16_t builtin_op_count = {len(OPS)};", ""]
    lines += ["inline constexpr op_info builtin_ops[] = {", *(row(entry, grammar) for entry in OPS.values()), "};", ""]
    lines += ["/// Zero where the IR has no opcode of its own.", "inline constexpr std::uint16_t op_of_spirv[] = {"]
    lines += [*inverse(grammar.opcodes), "};", "inline constexpr std::uint16_t op_of_glsl[] = {"]
    return [*lines, *inverse(grammar.glsl), "};", "", "} // namespace shaderkit"]


def builder_method(entry: Op, result: Shape) -> str:
    names = "abcd"[: len(entry.args)]
    parameters = [f"value {name}" for name in names]
    # Only a conversion leaves its result type open.
    if result.kind != "boolean" and result.width == "result" and entry.args[0].width == "any":
        parameters.insert(0, "type_id to")
        call = f"emit(op::{entry.name}, to, "
    else:
        call = f"alu(op::{entry.name}, "
    body = f"return static_cast<Builder*>(this)->{call}{{{', '.join(names)}}});"
    return f"    value {entry.name}({', '.join(parameters)}) {{ {body} }}"


def builder_header() -> list[str]:
    lines = ["#include <shaderkit/generated/opcodes.hpp>", "#include <shaderkit/ir/handles.hpp>", ""]
    lines += ["namespace shaderkit {", "", "template <class Builder>", "struct alu_methods {"]
    lines += [builder_method(entry, entry.result) for entry in OPS.values() if entry.result]
    return [*lines, "};", "", "} // namespace shaderkit"]
