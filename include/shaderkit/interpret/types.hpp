#pragma once

#include <shaderkit/eval/numeric.hpp>
#include <shaderkit/ir/lowered.hpp>

#include <vector>

namespace shaderkit::interpreter {

/// A value is a run of cells, one for each scalar, pointer or handle in it.
using cell = scalar_result;

struct operand {
    type_id type; ///< None for a literal, which has no cells.
    std::span<const cell> cells;
    u32 literal = 0;

    cell operator[](std::size_t at) const { return at < cells.size() ? cells[at] : cell(); }
};

/// The first thing that went wrong. The run stops before its next instruction.
struct run_status {
    std::optional<error> failure;

    void fail(error_code code, const std::string& message) {
        if (!failure) failure.emplace(code, message);
    }
    void refuse(std::string_view feature) {
        fail(error_code::unsupported, "the interpreter cannot run " + std::string(feature));
    }
    void undefined_behaviour(std::string_view what) {
        fail(error_code::invalid_input, "undefined behaviour: " + std::string(what));
    }
};

/// A struct member's decorations give these to the matrices in it. Without a stride the columns are packed.
struct matrix_layout {
    u32 stride = 0;
    bool row_major = false;
};

/// How values of a type lie in cells and in memory: as its decorations say, and otherwise packed.
struct type_layout {
    struct member {
        u64 first_cell = 0, offset = 0;
        matrix_layout matrices;
    };

    u64 cells = 1, bytes = 8; ///< Both saturate.
    u64 length = 0;           ///< Of an array, after specialisation; 0 if only its buffer bounds it.
    u64 stride = 0;
    std::vector<member> members;
};

/// The operands of a member's decoration, the kind included; empty if it has none of that kind.
inline std::span<const u32> find_member_decoration(const ir_module& ir, type_id structure, u32 member,
                                                   spv::decoration kind) {
    for (u32 at = ir.global(structure.as_value()).notes; at; at = ir.notes[at].next) {
        const std::span<const u32> words = ir.words(ir.notes[at]);
        if (ir.notes[at].opcode == spv::op_member_decorate && words[0] == member && spv::decoration{words[1]} == kind)
            return words.subspan(1);
    }
    return {};
}

/// The number that a decoration gives.
inline std::optional<u32> argument_of(std::span<const u32> decoration) {
    return decoration.size() > 1 ? std::optional(decoration[1]) : std::nullopt;
}

class type_layouts {
public:
    explicit type_layouts(const ir_module& described) : ir(described), layouts_(described.globals.size()) {
        layouts_[0].cells = 0;
    }

    const ir_module& ir;

    const type_layout& operator[](type_id type) const { return layouts_[type.index()]; }

    /// Types must be added in the module's order.
    void add(type_id type, u64 array_length) {
        const type_info& shape = ir.info(type);
        type_layout& made = layouts_[type.index()];
        if (shape.kind == type_kind::void_) made.cells = 0;
        if (shape.kind == type_kind::scalar) made.bytes = lane_bytes(shape);
        if (shape.kind == type_kind::structure) add_members(type, made);
        if (shape.kind != type_kind::vector && shape.kind != type_kind::matrix && shape.kind != type_kind::array)
            return;
        const type_layout& part = (*this)[shape.element];
        const u32 notes = ir.global(type.as_value()).notes;
        made.length = shape.kind == type_kind::array ? capped(array_length) : shape.count;
        made.stride = capped(argument_of(ir.find_decoration(notes, spv::decoration::array_stride)).value_or(0));
        if (!made.stride) made.stride = part.bytes;
        made.cells = capped(made.length * part.cells);
        made.bytes = capped(made.length * made.stride);
    }

    /// Lanes, columns, elements or members.
    u64 part_count(type_id type) const {
        return ir.info(type).kind == type_kind::structure ? (*this)[type].members.size() : (*this)[type].length;
    }

    u64 first_cell(type_id whole, u64 part) const {
        const type_info& shape = ir.info(whole);
        return shape.kind == type_kind::structure ? (*this)[whole].members[part].first_cell
                                                  : part * (*this)[shape.element].cells;
    }

    /// How far a part is from the start of its composite. Updates `matrices` to what holds for the part.
    u64 offset_of(type_id whole, u64 part, matrix_layout& matrices) const {
        const type_info& shape = ir.info(whole);
        if (shape.kind == type_kind::structure) {
            matrices = (*this)[whole].members[part].matrices;
            return (*this)[whole].members[part].offset;
        }
        if (matrices.stride && shape.kind == type_kind::matrix)
            return part * (matrices.row_major ? lane_bytes(shape) : matrices.stride);
        return part * (matrices.row_major && shape.kind == type_kind::vector ? matrices.stride : (*this)[whole].stride);
    }

private:
    static u64 capped(u64 count) { return (std::min)(count, u64{no_index}); }

    void add_members(type_id structure, type_layout& made) const {
        made.cells = made.bytes = 0;
        for (u32 i = 0; i < ir.info(structure).count; ++i) {
            const auto find = [&](spv::decoration kind) { return find_member_decoration(ir, structure, i, kind); };
            const type_id type = ir.part_type(structure, i);
            type_layout::member added{made.cells, made.bytes, {}};
            if (const std::optional<u32> offset = argument_of(find(spv::decoration::offset))) added.offset = *offset;
            type_id inner = type;
            while (ir.info(inner).kind == type_kind::array) inner = ir.info(inner).element;
            u64 bytes = (*this)[type].bytes;
            const std::optional<u32> stride = argument_of(find(spv::decoration::matrix_stride));
            if (const type_info& matrix = ir.info(inner); stride && matrix.kind == type_kind::matrix) {
                added.matrices = {*stride, !find(spv::decoration::row_major).empty()};
                const u64 vectors = added.matrices.row_major ? ir.info(matrix.element).lanes : matrix.count;
                if (inner == type) bytes = vectors * *stride;
            }
            made.members.push_back(added);
            made.cells = capped(made.cells + (*this)[type].cells);
            made.bytes = capped((std::max)(made.bytes, added.offset + bytes));
        }
    }

    std::vector<type_layout> layouts_;
};

} // namespace shaderkit::interpreter
