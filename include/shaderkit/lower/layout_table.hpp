#pragma once

#include <shaderkit/ir/lowered.hpp>

namespace shaderkit {

/// What the decorations of a variable or a struct member say about where it is and how it is accessed.
struct qualifiers {
    u32 present = 0; ///< A bit for each decoration below 32.
    u32 component = 0, matrix_stride = 0;
    u32 offset = no_index, location = no_index, built_in = no_index;

    bool has(spv::decoration kind) const { return present >> static_cast<u32>(kind) & 1; }

    /// Takes in a decoration's kind and operands.
    void add(std::span<const u32> words) {
        if (words[0] < 32) present |= 1u << words[0];
        if (words.size() < 2) return;
        switch (spv::decoration{words[0]}) {
        case spv::decoration::component: component = words[1]; break;
        case spv::decoration::matrix_stride: matrix_stride = words[1]; break;
        case spv::decoration::offset: offset = words[1]; break;
        case spv::decoration::location: location = words[1]; break;
        case spv::decoration::built_in: built_in = words[1]; break;
        default: break;
        }
    }

    static qualifiers of(const ir_module& ir, const inst& owner) {
        qualifiers found;
        for (u32 at = has_own_notes(owner) ? owner.notes : 0; at; at = ir.notes[at].next)
            if (ir.notes[at].opcode == spv::op_decorate) found.add(ir.words(ir.notes[at]));
        return found;
    }

private:
    static bool has_own_notes(const inst& owner) { return !shaderkit::has(owner.flags, inst_flags::borrowed_notes); }
};

struct memory_extent {
    u32 size, alignment;
};

constexpr u64 round_up(u64 number, u32 step) { return (number + step - 1) / step * step; }

/// Whether it is a matrix or an array of them, whose layout in a buffer the enclosing struct gives.
inline bool holds_matrices(const ir_module& ir, type_id type) {
    while (ir.info(type).kind == type_kind::array) type = ir.info(type).element;
    return ir.info(type).kind == type_kind::matrix;
}

/// Sizes, strides and offsets by type. Lives in scratch memory.
class layout_table {
public:
    static constexpr u32 unknown_size = no_index;

    struct entry {
        memory_extent extent{0, 1};
        /// Between elements or columns. For an interface vector that fills two slots, between those.
        u32 stride = 0;
        u32 first_member = 0;
    };

    /// What the Offset, ArrayStride and MatrixStride decorations say. A composite that lacks some is not `known`.
    explicit layout_table(const ir_module& ir) : layout_table(ir, {}, nullptr) {
        for (u32 at = 1; at < ir.globals.size(); ++at)
            if (ir.info(type_id(value::global(at))).is_aggregate()) add_decorated(type_id(value::global(at)));
    }

    /// What the op::type_layout globals of one storage class say.
    layout_table(const ir_module& ir, spv::storage_class storage) : layout_table(ir, storage, nullptr) {
        for (const inst& each : ir.globals.insts)
            if (each.code == op::type_layout && ir.globals.arg(each, 0) == enum_operand(storage))
                add_recorded(ir.globals.args(each));
    }

    bool known(type_id type) const { return type.index() < positions_.size() && positions_[type.index()]; }
    const entry& operator[](type_id type) const { return entries_[known(type) ? positions_[type.index()] : 0]; }
    const qualifiers& member(type_id structure, u32 index) const {
        return members_[(*this)[structure].first_member + index];
    }

    /// Lays out a type and its parts, and records that in the module. `measure` is given each type with the extent
    /// of its packed parts (of one element, for an array or matrix) and returns the extent that it is to have.
    template <class Measure>
    memory_extent lay_out(ir_module& ir, type_id type, Measure&& measure, u32 slot_size = 0) {
        if (known(type)) return (*this)[type].extent;
        const type_info shape = ir.info(type);
        arena_vector<value> record(ir.home().scratch(), 4);
        const auto number = [&](u64 size) {
            if (size >= value::index_limit) ir.home().fail(error_code::limit_exceeded, "a type is too large");
            return static_cast<u32>(size);
        };
        const auto measured = [&](u64 size, u32 alignment) {
            const memory_extent given = measure(shape, memory_extent{number(size), alignment});
            if (!std::has_single_bit(given.alignment))
                ir.home().fail(error_code::invalid_option, "a layout's alignment is not a power of two");
            return given;
        };
        memory_extent whole{0, 1};
        if (shape.kind == type_kind::structure) {
            for (u32 i = 0; i < shape.count; ++i) {
                const memory_extent part = lay_out(ir, ir.part_type(type, i), measure, slot_size);
                const u64 offset = round_up(whole.size, part.alignment);
                whole = {number(offset + part.size), (std::max)(whole.alignment, part.alignment)};
                record.push_back(value::immediate(number(offset)));
            }
            whole = measured(whole.size, whole.alignment);
        } else if (shape.kind == type_kind::array || shape.kind == type_kind::matrix) {
            const memory_extent part = lay_out(ir, shape.element, measure, slot_size);
            whole = measured(part.size, part.alignment);
            const u64 stride = round_up(whole.size, whole.alignment);
            whole.size = number(stride * shape.count);
            record.push_back(value::immediate(number(stride)));
        } else {
            whole = measured(lane_bytes(shape) * (std::max)(u32{shape.lanes}, 1u), lane_bytes(shape));
            const bool fills_two_slots = shape.width == 64 && shape.lanes > 2 && whole.size > slot_size;
            record.push_back(value::immediate(fills_two_slots ? slot_size : 0));
        }
        record[0] = enum_operand(storage_);
        record[1] = type.as_value();
        record[2] = value::immediate(number(whole.size));
        record[3] = value::immediate(number(whole.alignment));
        ir.add_global({op::type_layout, {}, record, {}});
        add_recorded(record);
        return whole;
    }

private:
    layout_table(const ir_module& ir, spv::storage_class storage, std::nullptr_t)
        : ir_(&ir), storage_(storage), positions_(ir.home().scratch()), entries_(ir.home().scratch(), 1),
          members_(ir.home().scratch()) {}

    void add(type_id type, const entry& added) {
        if (type.index() >= positions_.size()) positions_.resize(ir_->globals.size(), 0);
        positions_[type.index()] = entries_.size();
        entries_.push_back(added);
    }

    u32 add_members(type_id structure) {
        const u32 first = members_.size(), count = ir_->info(structure).count;
        members_.resize(first + count);
        for (u32 at = ir_->global(structure.as_value()).notes; at; at = ir_->notes[at].next) {
            const std::span<const u32> words = ir_->words(ir_->notes[at]);
            if (ir_->notes[at].opcode == spv::op_member_decorate && words[0] < count)
                members_[first + words[0]].add(words.subspan(1));
        }
        return first;
    }

    void add_recorded(operand_list record) {
        const type_id type(record[1]);
        entry added{{record[2].index(), record[3].index()}};
        if (ir_->info(type).kind == type_kind::structure) {
            added.first_member = add_members(type);
            for (u32 i = 4; i < record.size(); ++i) {
                members_[added.first_member + i - 4].offset = record[i].index();
                members_[added.first_member + i - 4].matrix_stride = 0;
            }
        } else {
            added.stride = record[4].index();
        }
        add(type, added);
    }

    void add_decorated(type_id type) {
        const type_info& shape = ir_->info(type);
        entry added;
        u64 size = 0;
        if (shape.kind == type_kind::array) {
            const auto stride = ir_->find_decoration(ir_->global(type.as_value()).notes, spv::decoration::array_stride);
            if (stride.size() < 2 || !stride[1] || !is_described(shape.element)) return;
            added.stride = stride[1];
            size = shape.count ? u64{shape.count} * stride[1] : unknown_size;
        } else {
            added.first_member = add_members(type);
            for (u32 i = 0; i < shape.count; ++i) {
                const qualifiers& member = members_[added.first_member + i];
                const type_id part = ir_->part_type(type, i);
                if (member.offset == no_index || !is_described(part)) return;
                if (holds_matrices(*ir_, part) && !member.matrix_stride) return;
                size = (std::max)(size, member.offset + decorated_size(part, member));
            }
        }
        added.extent.size = static_cast<u32>((std::min)(size, u64{unknown_size}));
        add(type, added);
    }

    bool is_described(type_id type) const { return !ir_->info(type).is_aggregate() || known(type); }

    u64 decorated_size(type_id type, const qualifiers& member) const {
        const type_info& shape = ir_->info(type);
        if (shape.is_aggregate()) return (*this)[type].extent.size;
        if (shape.kind != type_kind::matrix) return lane_bytes(shape) * (std::max)(u32{shape.lanes}, 1u);
        const u64 rows = ir_->info(shape.element).lanes, columns = shape.count;
        const bool row_major = member.has(spv::decoration::row_major);
        return ((row_major ? rows : columns) - 1) * member.matrix_stride +
               (row_major ? columns : rows) * lane_bytes(shape);
    }

    const ir_module* ir_;
    spv::storage_class storage_;
    arena_vector<u32> positions_; ///< By type, in `entries_`; 0 if unknown.
    arena_vector<entry> entries_;
    arena_vector<qualifiers> members_;
};

/// The layouts that `assign_locations` recorded.
class io_layouts {
public:
    explicit io_layouts(const ir_module& ir)
        : tables_{{ir, spv::storage_class::uniform_constant},
                  {ir, spv::storage_class::input},
                  {ir, spv::storage_class::output}} {}

    const layout_table& operator[](spv::storage_class storage) const {
        return tables_[storage == spv::storage_class::output ? 2 : storage == spv::storage_class::input];
    }

private:
    layout_table tables_[3];
};

/// Where an input with these decorations is interpolated when it is simply loaded.
inline op default_barycentric(const qualifiers& said) {
    if (said.has(spv::decoration::sample)) return op::barycentric_sample;
    return said.has(spv::decoration::centroid) ? op::barycentric_centroid : op::barycentric_pixel;
}

inline interpolation interpolation_of(const qualifiers& said) {
    return said.has(spv::decoration::no_perspective) ? interpolation::no_perspective : interpolation::smooth;
}

} // namespace shaderkit
