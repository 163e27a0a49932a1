"""The opcodes that lowering brings in. docs/lowering-io.md gives their operands; ir/lowered.hpp reads them."""

from __future__ import annotations

from op_model import Trait, op

T = Trait
STORES = T.EFFECT | T.WRITES
ORDERED = T.EFFECT | T.READS | T.WRITES


def group(traits: Trait, names: str) -> None:
    for name in names.split():
        op(name, traits)


def declare() -> None:
    """ir/lowered.hpp relies on the order."""
    group(T.GLOBAL, "type_layout memory_size")
    group(T.PURE, "load_uniform load_input load_interpolated_input load_per_vertex_input")
    group(T.READS, "load_output load_per_vertex_output")
    group(STORES, "store_output store_per_vertex_output")
    group(T.PURE, "barycentric_pixel barycentric_centroid barycentric_sample barycentric_at_sample")
    group(T.PURE | T.CONVERGENT | T.DERIVATIVE, "barycentric_at_offset")
    group(T.PURE | T.SPECULATES, "load_system_value")
    group(T.READS, "load_changing_system_value")
    group(T.PURE, "buffer_index buffer_size buffer_base memory_base")
    group(T.PURE, "load_constant")
    group(T.READS, "load_memory")
    group(ORDERED, "load_volatile")
    group(STORES, "store_memory")
    group(ORDERED, "atomic_memory")
    group(T.NONE, "register_")
    group(T.READS, "load_register")
    group(STORES, "store_register")
