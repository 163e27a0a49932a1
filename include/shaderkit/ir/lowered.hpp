#pragma once

// The operands of the opcodes that lowering brings in. docs/lowering-io.md describes them.

#include <shaderkit/ir/module.hpp>

namespace shaderkit {

constexpr bool is_lowered(op code) { return code >= op::type_layout && code <= op::store_register; }
constexpr bool is_io_access(op code) { return code >= op::load_uniform && code <= op::store_per_vertex_output; }
constexpr bool is_barycentric(op code) { return code >= op::barycentric_pixel && code <= op::barycentric_at_offset; }
constexpr bool is_memory_access(op code) { return code >= op::load_constant && code <= op::atomic_memory; }
constexpr bool is_register_op(op code) { return code >= op::register_ && code <= op::store_register; }
/// An atomic instruction on a pointer.
constexpr bool is_atomic(op code) { return code >= op::atomic_load && code <= op::atomic_f_add; }

template <class Enum>
constexpr value enum_operand(Enum enumerant) {
    return value::immediate(static_cast<u32>(enumerant));
}

/// The operands of an `is_io_access` instruction.
struct io_access {
    value variable;
    u32 base, component;
    value offset; ///< From `base`, in the units of the type-size function.
    value vertex{}, barycentric{}, stored{};
    u32 write_mask = 0;

    static constexpr bool is_per_vertex(op code) {
        return code == op::load_per_vertex_input || code == op::load_per_vertex_output ||
               code == op::store_per_vertex_output;
    }
    static constexpr bool is_store(op code) { return code == op::store_output || code == op::store_per_vertex_output; }

    explicit io_access(const inst_view& of)
        : variable(of.arg(0)), base(of.arg(1).index()), component(of.arg(2).index()), offset(of.arg(3)) {
        if (is_per_vertex(of.code)) vertex = of.arg(4);
        if (of.code == op::load_interpolated_input) barycentric = of.arg(4);
        if (!is_store(of.code)) return;
        stored = of.arg(of.count() - 2);
        write_mask = of.args.back().index();
    }
};

/// The operand of a barycentric.
enum class interpolation : u8 { smooth, no_perspective };

enum class access_flags : u32 {
    none = 0,
    is_volatile = 1 << 0,
    coherent = 1 << 1,
    unaliased = 1 << 2,
    non_writable = 1 << 3,
    non_readable = 1 << 4,
    nontemporal = 1 << 5,
    non_private = 1 << 6,
    /// MakePointerAvailable on a store, MakePointerVisible on a load. The scope is the last operand.
    scoped = 1 << 7,
};
SHADERKIT_BIT_SET(access_flags, u32)

/// The bits of SPIR-V's memory operands.
namespace memory_operand {
inline constexpr u32 is_volatile = 1, aligned = 2, nontemporal = 4, available = 8, visible = 16, non_private = 32;
}

enum class atomic_kind : u8 {
    load,
    store,
    exchange,
    compare_swap,
    add,
    smin,
    umin,
    smax,
    umax,
    and_,
    or_,
    xor_,
    fmin,
    fmax,
    fadd,
    fcompare_swap, ///< Compares as floats: NaN never matches, and the zeros do.
};

/// For each `atomic_kind`, the atomic on a pointer, and the arithmetic that it does.
struct atomic_meaning {
    op on_pointer, arithmetic = op::nop;
};
inline constexpr atomic_meaning atomic_meanings[] = {
    {op::atomic_load},
    {op::atomic_store},
    {op::atomic_exchange},
    {op::atomic_compare_exchange},
    {op::atomic_i_add, op::iadd},
    {op::atomic_s_min, op::smin},
    {op::atomic_u_min, op::umin},
    {op::atomic_s_max, op::smax},
    {op::atomic_u_max, op::umax},
    {op::atomic_and, op::iand},
    {op::atomic_or, op::ior},
    {op::atomic_xor, op::ixor},
    {op::atomic_f_min, op::nmin},
    {op::atomic_f_max, op::nmax},
    {op::atomic_f_add, op::fadd},
    {op::atomic_compare_exchange},
};

/// The kind of an atomic on a pointer to `held`. Incrementing, decrementing and subtracting are all `add`.
inline atomic_kind atomic_kind_of(op code, const type_info& held) {
    if (code == op::atomic_compare_exchange && held.scalar == scalar_kind::real) return atomic_kind::fcompare_swap;
    for (u32 kind = 0; kind < std::size(atomic_meanings); ++kind)
        if (atomic_meanings[kind].on_pointer == code) return static_cast<atomic_kind>(kind);
    return atomic_kind::add;
}

/// The operands of an `is_memory_access` instruction.
struct memory_access {
    /// Uniform, StorageBuffer, PushConstant, Workgroup, Private for scratch, or PhysicalStorageBuffer for global
    /// memory.
    spv::storage_class space;
    value buffer; ///< An index in the first two spaces; otherwise the literal 0.
    value address;
    u32 alignment;
    access_flags access;
    value stored{}, scope{};
    atomic_kind kind{};
    value semantics{}, comparator{}, unequal_semantics{};

    explicit memory_access(const inst_view& of)
        : space{of.arg(0).index()}, buffer(of.arg(1)), address(of.arg(2)),
          alignment(of.arg(3).index()), access{of.arg(4).index()} {
        if (of.code == op::store_memory) stored = of.arg(5);
        if (has(access, access_flags::scoped)) scope = of.args.back();
        if (of.code != op::atomic_memory) return;
        kind = static_cast<atomic_kind>(of.arg(5).index());
        scope = of.arg(6);
        semantics = of.arg(7);
        if (of.count() > 8) stored = of.arg(8);
        if (of.count() <= 10) return;
        comparator = of.arg(9);
        unequal_semantics = of.arg(10);
    }
};

/// The note that holds a variable's driver location, or its offset in shared or scratch memory.
inline constexpr spv::opcode placement_note = spv::op_nop;

/// How a stage input or output is reached.
enum class io_kind : u8 { plain, per_vertex, interpolated };

struct placement {
    u32 start = no_index;
    io_kind kind = io_kind::plain;

    /// False if no pass has placed the variable.
    explicit operator bool() const { return start != no_index; }
};

inline placement placement_of(const ir_module& ir, const inst& variable) {
    if (variable.code != op::variable || has(variable.flags, inst_flags::borrowed_notes)) return {};
    for (u32 at = variable.notes; at; at = ir.notes[at].next) {
        const std::span<const u32> words = ir.words(ir.notes[at]);
        if (ir.notes[at].opcode == placement_note && words.size() == 2)
            return {words[0], static_cast<io_kind>(words[1])};
    }
    return {};
}

inline void set_placement(ir_module& ir, inst& variable, placement given) {
    const u32 words[] = {given.start, static_cast<u32>(given.kind)};
    variable.notes = ir.add_note(placement_note, words, variable.notes);
}

/// What a placed input or output holds for one vertex.
inline type_id io_type_of(const ir_module& ir, const inst& variable, io_kind kind) {
    const type_id whole = ir.info(variable.type).element;
    return kind == io_kind::per_vertex ? ir.info(whole).element : whole;
}

/// Interface components are 32 bits wide, and narrower scalars fill one each.
constexpr u32 components_per_lane(const type_info& type) { return type.width == 64 ? 2 : 1; }

/// The bytes that one lane takes in memory.
constexpr u32 lane_bytes(const type_info& type) {
    return type.kind == type_kind::pointer ? 8 : type.scalar == scalar_kind::boolean ? 4 : type.width / 8u;
}

/// The op::memory_size of Workgroup, or of Private for scratch memory; none before any variable was placed there.
inline value find_memory_size(const ir_module& ir, spv::storage_class space) {
    for (u32 at = ir.globals.size(); at-- > 0;)
        if (ir.globals[at].code == op::memory_size && ir.globals.arg(at, 0) == enum_operand(space))
            return value::global(at);
    return {};
}

/// In bytes.
inline u32 memory_size_of(const ir_module& ir, spv::storage_class space) {
    const value record = find_memory_size(ir, space);
    return record ? ir.globals.arg(record.index(), 1).index() : 0;
}

inline void set_memory_size(ir_module& ir, spv::storage_class space, u64 bytes) {
    if (bytes >= value::index_limit) ir.home().fail(error_code::limit_exceeded, "variables need 1 GiB or more");
    const value args[] = {enum_operand(space), value::immediate(static_cast<u32>(bytes))};
    if (const value record = find_memory_size(ir, space))
        ir.globals.args(ir.globals[record.index()])[1] = args[1];
    else
        ir.add_global({op::memory_size, {}, args, {}});
}

} // namespace shaderkit
