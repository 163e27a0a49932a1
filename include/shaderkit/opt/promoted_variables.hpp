#pragma once

#include <shaderkit/ir/builder.hpp>
#include <shaderkit/opt/variable_usage.hpp>

namespace shaderkit {

/// Variables that live in a builder's slots instead of memory. A pointer into one is a placeholder value.
///
/// A struct or array whose parts are addressed is split into a slot for each leaf, so that each part gets its own phis.
class promoted_variables {
public:
    explicit promoted_variables(builder& output)
        : b_(output), ir_(output.ir), places_(output.ir.home().scratch()), parts_(output.ir.home().scratch()) {}

    static bool is_promotable(const type_info& type, usage use) {
        if (has(use, usage::escapes | usage::indexed) || type.is(type_flags::storage_only)) return false;
        // No phi may carry a handle, so there must be no need for one.
        return !type.is(type_flags::has_handle) || (has(use, usage::scoped) && !has(use, usage::rewritten));
    }

    /// Stands for a variable that is never read.
    static constexpr value unread = value::placeholder(0);

    void restart() { places_.assign(1, {}); }

    value declare(const inst_view& variable, usage use) {
        const type_id type = ir_.info(variable.type).element;
        const place whole{b_.next_slot(), type, {}, {}, variable.extras.notes, has(use, usage::partial)};
        const inst_flags flags = (variable.extras.flags & inst_flags::relaxed) | inst_flags::borrowed_notes;
        if (whole.is_split)
            declare_leaves(type, flags);
        else
            b_.declare(type, {flags, variable.extras.notes});
        return add(whole);
    }

    /// The slots of the part that starts `leaf` leaves into `pointer`'s target and has the type `part`.
    void list_slots(value pointer, u32 leaf, type_id part, arena_vector<slot>& slots) const {
        if (pointer == unread) return;
        const place& at = places_[pointer.index()];
        for (u32 i = 0; i < (at.is_split ? ir_.info(part).leaves : 1u); ++i)
            slots.push_back({at.first.index + leaf + i});
    }

    value access_chain(value base, operand_list indices) {
        if (base == unread) return unread;
        place at = places_[base.index()];
        at.notes = 0;
        for (const value index : indices) {
            if (ir_.info(at.type).is_aggregate()) {
                const auto number = static_cast<u32>(ir_.constant_bits(index));
                at.first.index += variable_usage::leaves_before(ir_, at.type, number);
                at.type = ir_.part_type(at.type, number);
            } else {
                (ir_.info(at.type).kind == type_kind::matrix && !at.column ? at.column : at.lane) = index;
            }
        }
        return add(at);
    }

    value load(value pointer) {
        place at = places_[pointer.index()];
        if (at.is_split && is_split(at.type)) return assemble(at.type, at.first);
        value held = b_.get(at.first);
        if (at.column) held = part_of(held, at.column);
        return at.lane ? part_of(held, at.lane) : held;
    }

    void store(value pointer, value stored) {
        if (pointer == unread) return;
        place at = places_[pointer.index()];
        if (at.is_split && is_split(at.type)) return scatter(stored, at.first);
        if (at.lane) {
            const value held = b_.get(at.first);
            stored = with_part(at.column ? part_of(held, at.column) : held, at.lane, stored);
        }
        if (at.column) stored = with_part(b_.get(at.first), at.column, stored);
        b_.set(at.first, stored);
        if (stored.is_local() && at.notes) lend_name(b_.code[stored.index()], at.notes);
    }

private:
    struct place {
        slot first;
        type_id type;       ///< Before `column` and `lane`.
        value column, lane; ///< Indices into a matrix or vector, which have one slot.
        u32 notes = 0;
        bool is_split = false;
    };

    value add(const place& added) {
        places_.push_back(added);
        return value::placeholder(places_.size() - 1);
    }

    static void lend_name(inst& holder, u32 notes) {
        if (holder.notes) return;
        holder.notes = notes;
        holder.flags |= inst_flags::borrowed_notes;
    }

    bool is_split(type_id type) const { return ir_.info(type).is_aggregate() && ir_.info(type).count; }

    void declare_leaves(type_id type, inst_flags flags) {
        if (!is_split(type)) return void(b_.declare(type, {flags}));
        for (u32 i = 0; i < ir_.info(type).count; ++i) declare_leaves(ir_.part_type(type, i), flags);
    }

    value assemble(type_id type, slot& next) {
        if (!is_split(type)) return b_.get({next.index++});
        const u32 first = parts_.size();
        for (u32 i = 0; i < ir_.info(type).count; ++i) {
            const value part = assemble(ir_.part_type(type, i), next);
            parts_.push_back(part);
        }
        const value whole = b_.emit(op::construct, type, parts_.from(first));
        parts_.truncate(first);
        return whole;
    }

    void scatter(value whole, slot& next) {
        const inst_view made = b_.view(whole);
        if (!is_split(made.type)) return b_.set({next.index++}, whole);
        for (u32 i = 0; i < ir_.info(made.type).count; ++i)
            scatter(made.code == op::construct ? made.arg(i) : b_.extract(whole, i), next);
    }

    /// A vector's index may have become a constant that is out of range; it then stays dynamic.
    bool is_fixed(value whole, value index) const {
        return ir_.is_scalar_constant(index) && ir_.constant_bits(index) < b_.shape_of(whole).count;
    }

    value part_of(value whole, value index) {
        if (is_fixed(whole, index)) return b_.extract(whole, static_cast<u32>(ir_.constant_bits(index)));
        return b_.emit(op::extract_dynamic, b_.shape_of(whole).element, {whole, index});
    }

    value with_part(value whole, value index, value part) {
        if (is_fixed(whole, index)) return b_.insert(part, whole, static_cast<u32>(ir_.constant_bits(index)));
        return b_.emit(op::insert_dynamic, b_.type_of(whole), {whole, part, index});
    }

    builder& b_;
    ir_module& ir_;
    arena_vector<place> places_;
    arena_vector<value> parts_;
};

} // namespace shaderkit
