#pragma once

// WGSL computes every offset and stride from the types, and has atomics as types. A buffer's or a workgroup variable's
// type therefore gives way to a *stored* type with the same bytes:
//
//     a gap after a member                       @size on that member
//     a longer stride                            each element in a struct of that size
//     a matrix with another stride               an array of its columns
//     a row-major matrix                         its transpose
//     a vector out of line, or stored by lanes   an array of scalars
//     a number that is accessed atomically       atomic<u32> or atomic<i32>

#include <shaderkit/lower/layout_table.hpp>
#include <shaderkit/targets/text/byte_addresses.hpp>
#include <shaderkit/targets/wgsl/shader.hpp>

#include <memory>

namespace shaderkit::wgsl_text {

struct stored_type {
    type_id logical;
    type_id stored = {}; ///< None if WGSL cannot lay it out so.
    u64 size = 0;
    u32 alignment = 1;
    /// A struct's members. For anything else that has changed, the one kind of part that it has in memory.
    const stored_type* const* parts = nullptr;
    bool is_padded = false, is_transposed = false, is_atomic = false;
    bool has_halves = false;
    /// No index into it, or into a part of it, needs changing, and every scalar, vector and matrix is itself.
    bool keeps_paths = true;
    std::string_view missing = {}; ///< What WGSL lacks, if more than the layout is at fault.

    bool is_direct() const { return stored == logical && !is_transposed; }
};

class stored_types {
public:
    /// How the scalars in a member, or in a variable that is no struct, are accessed.
    static constexpr u8 by_lanes = 1, atomically = 2;

    explicit stored_types(shader& owner) : s_(owner), ir_(owner.ir), marks_(owner.memory()), structs_(owner.memory()) {}

    /// `structure` is the innermost on the way, if there is one.
    void mark(value variable, type_id structure, u32 member, u8 how) {
        const u64 key = mark_key(variable, structure, member);
        u8* const known = marks_.find(key);
        (known ? *known : marks_.insert(key, 0)) |= how;
    }

    /// `is_marked`: whether `mark` has been told of the variable.
    const stored_type* of(value variable, bool is_marked) {
        marked_ = is_marked ? variable : value();
        rule_ = !s_.is_block_variable(variable)  ? rule::workgroup
                : s_.is_storage_buffer(variable) ? rule::storage
                                                 : rule::uniform;
        const text::layout_cursor whole{s_.pointee(variable)};
        const stored_type* const natural = build(whole, marks_of({}, 0));
        if (natural->stored || rule_ != rule::storage) return natural;
        rule_ = rule::scalar_storage;
        return build(whole, 0);
    }

private:
    enum class rule : u8 { workgroup, uniform, storage, scalar_storage };

    static u64 mark_key(value variable, type_id structure, u32 member) {
        return u64{variable.index()} << 40 | u64{structure.index()} << 16 | (member & 0xFFFF);
    }
    u8 marks_of(type_id structure, u32 member) {
        const u8* const found = marked_ ? marks_.find(mark_key(marked_, structure, member)) : nullptr;
        return found ? *found : u8{0};
    }

    template <class T>
    T* keep(const T& kept, u32 count = 1) {
        T* const first = static_cast<T*>(s_.memory().allocate(sizeof(T) * count));
        return std::uninitialized_fill_n(first, count, kept), first;
    }
    const stored_type* failure(type_id type, std::string_view missing = {}) {
        return keep(stored_type{.logical = type, .missing = missing});
    }

    const stored_type* build(const text::layout_cursor& at, u8 marks) {
        const type_info shape = ir_.info(at.type);
        if (shape.lanes) return number(at.type, marks);
        if (shape.kind == type_kind::matrix) return matrix(at, marks);
        if (shape.kind == type_kind::array) {
            if (!shape.count && rule_ != rule::workgroup && ir_.globals[at.type.index()].code == op::type_array)
                return failure(at.type, "arrays in buffers whose length is an override: fix that constant");
            const text::layout_cursor element{shape.element, 0, at.matrix_stride, at.is_row_major};
            const stored_type* const part = build(element, marks);
            return sequence(at.type, part, rule_ == rule::workgroup ? 0 : at.stride(ir_, s_.notes), shape.count);
        }
        if (shape.kind != type_kind::structure)
            return failure(at.type, shape.kind == type_kind::pointer
                                        ? "buffer device addresses"
                                        : "cooperative matrices, long vectors and handles in memory");
        const u64 key = u64{marked_.bits()} << 32 | at.type.index() << 2 | static_cast<u32>(rule_);
        if (const stored_type* const* const known = structs_.find(key)) return *known;
        const stored_type* const made = record(at.type);
        return structs_.insert(key, made);
    }

    const stored_type* number(type_id type, u8 marks) {
        const type_info shape = ir_.info(type);
        if (const std::string_view missing = shader::missing_number(shape.scalar, shape.width); !missing.empty())
            return failure(type, missing);
        if (shape.lanes > 1 && (marks || rule_ == rule::scalar_storage))
            return sequence(type, number(shape.element, marks), 0, shape.lanes);
        const u32 bytes = shape.width == 16 ? 2 : 4;
        stored_type made{type, type, u64{bytes} * shape.lanes, bytes * std::bit_ceil(u32{shape.lanes})};
        made.has_halves = bytes == 2;
        if (marks & atomically) {
            if (made.has_halves) return failure(type, "16-bit atomics");
            made.stored = atomic_type(shape.scalar == scalar_kind::sint);
            made.is_atomic = true;
            made.keeps_paths = false;
        }
        return keep(made);
    }

    type_id atomic_type(bool is_signed) {
        type_id& type = is_signed ? s_.atomic_sint : s_.atomic_uint;
        const value args[] = {value::immediate(32), value::immediate(is_signed)};
        if (!type) type = type_id(ir_.add_global({op::type_int, {}, args, {}}));
        return type;
    }

    const stored_type* matrix(const text::layout_cursor& at, u8 marks) {
        const type_info shape = ir_.info(at.type);
        const u32 rows = ir_.info(shape.element).lanes, count = at.is_row_major ? rows : shape.count;
        const type_id line =
            at.is_row_major ? ir_.vector_type(ir_.lane_type(shape.element), shape.count) : shape.element;
        const stored_type* const part = number(line, marks);
        const u32 stride = rule_ == rule::workgroup ? part->alignment : at.matrix_stride;
        if (stride == no_index) ir_.home().fail(error_code::invalid_input, "a matrix in a buffer lacks its stride");
        stored_type made{at.type, at.type, u64{stride} * count, part->alignment, keep(part)};
        made.has_halves = part->has_halves;
        if (!part->is_direct() || stride != part->alignment)
            made = *sequence(at.type, part, rule_ == rule::workgroup ? 0 : stride, count);
        else if (at.is_row_major)
            made.stored = type_id(ir_.intern(op::type_matrix, {}, {line.as_value(), value::immediate(count)}));
        made.is_transposed = at.is_row_major;
        made.keeps_paths = made.keeps_paths && !at.is_row_major;
        return keep(made);
    }

    /// An array that holds an array, a matrix or a vector. A `stride` of 0 is WGSL's own.
    const stored_type* sequence(type_id logical, const stored_type* part, u64 stride, u32 count) {
        if (!part->stored) return failure(logical, part->missing);
        const u64 natural = round_up(part->size, part->alignment);
        if (!stride) stride = natural;
        if (stride < natural || stride % part->alignment || (rule_ == rule::uniform && stride % 16))
            return failure(logical);
        const bool is_array = ir_.info(logical).kind == type_kind::array;
        stored_type made{logical, logical, (std::min)(stride * count, u64{no_index}), part->alignment, keep(part)};
        made.has_halves = part->has_halves;
        made.is_padded = stride != natural;
        made.keeps_paths = is_array && part->keeps_paths && !made.is_padded;
        if (is_array && part->is_direct() && !made.is_padded) return keep(made);
        const value element = (made.is_padded ? padded(part->stored, stride) : part->stored).as_value();
        if (ir_.globals[logical.index()].code == op::type_runtime_array)
            made.stored = type_id(ir_.add_global({op::type_runtime_array, {}, {&element, 1}, {}}));
        else
            made.stored = array_of(element, is_array ? ir_.globals.arg(logical.index(), 1) : ir_.uint_constant(count));
        return keep(made);
    }

    /// Never equal to the logical type, so that `is_direct` stays false.
    type_id array_of(value element, value length) {
        const value args[] = {element, length};
        return type_id(ir_.add_global({op::type_array, {}, args, {}}));
    }

    type_id padded(type_id element, u64 size) {
        static constexpr std::string_view member_names[] = {"value"};
        const value member = element.as_value();
        const type_id made(ir_.add_global({op::type_struct, {}, {&member, 1}, {}}));
        s_.own_names.push_back({made.as_value(), {}, member_names});
        s_.state(made).layout = keep(struct_layout{{keep(struct_layout::member{0, static_cast<u32>(size)}), 1}});
        return made;
    }

    const stored_type* record(type_id type) {
        const u32 count = ir_.info(type).count;
        if (!count) return rule_ == rule::workgroup ? keep(stored_type{type, type, 4, 4}) : failure(type);
        const stored_type** const parts = keep<const stored_type*>(nullptr, count);
        stored_type made{type, type, 0, 1, parts};
        bool is_natural = true;
        for (u32 index = 0; index < count; ++index) {
            const text::layout_cursor member = rule_ == rule::workgroup
                                                   ? text::layout_cursor{ir_.part_type(type, index)}
                                                   : text::layout_cursor{type}.part(ir_, s_.notes, index);
            const stored_type* const part = parts[index] = build(member, marks_of(type, index));
            if (!part->missing.empty()) return failure(type, part->missing);
            if (!part->stored) made.stored = {};
            made.alignment = (std::max)(made.alignment, part->alignment);
            made.has_halves |= part->has_halves;
            made.keeps_paths &= part->keeps_paths;
            const u64 offset = round_up(made.size, part->alignment);
            is_natural = is_natural && part->is_direct() && (rule_ == rule::workgroup || member.offset == offset);
            made.size = offset + part->size;
        }
        struct_layout layout;
        if (!made.stored || (rule_ != rule::workgroup && !place_members(made, layout))) return failure(type);
        made.size = round_up(made.size, made.alignment);
        if (!is_natural) made.stored = add_struct(made, layout);
        return keep(made);
    }

    /// Gives the struct the size that its offsets ask for. False if WGSL's rules forbid one of them.
    bool place_members(stored_type& made, struct_layout& layout) {
        const u32 count = ir_.info(made.logical).count;
        const auto offset_of = [&](u32 index) { return s_.notes.of_member(made.logical, index).offset; };
        struct_layout::member* const members = keep(struct_layout::member{}, count);
        for (u32 index = 0; index < count; ++index) members[index].index = index;
        std::sort(members, members + count, [&](const auto& a, const auto& b) {
            return std::pair(offset_of(a.index), a.index) < std::pair(offset_of(b.index), b.index);
        });
        for (u32 at = 0; at < count; ++at) {
            const stored_type& part = *made.parts[members[at].index];
            const u32 offset = offset_of(members[at].index);
            const bool takes_rows = rule_ == rule::uniform && ir_.info(part.stored).is_aggregate();
            if (offset % (takes_rows ? 16 : part.alignment)) return false;
            made.size = offset + part.size;
            if (at + 1 == count) break;
            const u32 next = offset_of(members[at + 1].index);
            if (!part.size || next < (takes_rows ? round_up(made.size, 16) : made.size)) return false;
            if (next != round_up(made.size, made.parts[members[at + 1].index]->alignment))
                members[at].size = next - offset;
        }
        layout = {{members, count}, offset_of(members[0].index)};
        if (layout.padding % 4 == 0 && layout.padding) made.alignment = (std::max)(made.alignment, u32{4});
        return true;
    }

    type_id add_struct(const stored_type& made, const struct_layout& layout) {
        arena_vector<value> members(ir_.home().scratch());
        for (u32 index = 0; index < ir_.info(made.logical).count; ++index)
            members.push_back(made.parts[index]->stored.as_value());
        const type_id added(ir_.add_global({op::type_struct, {}, members, ir_.globals[made.logical.index()].extras()}));
        if (!layout.members.empty()) s_.state(added).layout = keep(layout);
        return s_.stored_structs.push_back(added);
    }

    shader& s_;
    ir_module& ir_;
    sparse_map<u8> marks_;
    sparse_map<const stored_type*> structs_;
    value marked_;
    rule rule_{};
};

} // namespace shaderkit::wgsl_text
