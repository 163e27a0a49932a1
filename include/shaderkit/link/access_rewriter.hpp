#pragma once

#include <shaderkit/ir/sweep.hpp>
#include <shaderkit/link/interface_usage.hpp>

namespace shaderkit::linking {

/// The variables that stand in for one side's old ones.
struct replacements {
    arena_vector<bool> is_replaced; ///< By old variable.
    arena_vector<value> pieces;
    /// By row, or a whole field's first: the private copy from which a stage reads its own output back.
    arena_vector<value> copies;
};

/// Redirects a function's accesses from the old variables. A pointer into one becomes a placeholder.
class access_rewriter : public basic_sweep<access_rewriter> {
public:
    access_rewriter(builder& output, stage_interface& side, const replacements& with)
        : basic_sweep(output), side_(side), with_(with), targets_(scratch()), parts_(scratch()) {}

    /// The entry function's first act.
    void store_initialisers() {
        for (const stage_variable& each : side_.variables)
            if (const value pointer = target_for(each.self); pointer.is_placeholder() && ir.global(each.self).count > 1)
                store(targets_[pointer.index()], ir.globals.arg(each.self.index(), 1));
    }

private:
    friend class basic_sweep<access_rewriter>;

    struct target {
        place at;
        /// Within a whole field there are real pointers: into its piece and its copy, where it has them.
        bool in_whole = false;
        value piece = {}, copy = {};
    };

    value add(const target& added) {
        targets_.push_back(added);
        return value::placeholder(targets_.size() - 1);
    }

    value target_for(value pointer) {
        const place whole = side_.place_of(pointer);
        return whole && with_.is_replaced[whole.variable] ? add(entered({whole})) : mapped(pointer);
    }

    void visit(const inst& each, u32 at) {
        if (each.code == op::debug_value) return;
        const bool accesses = each.code == op::access_chain || each.code == op::store || reads_input(each.code);
        const value pointer = accesses ? target_for(source().arg(each, 0)) : value();
        const inst_view access = mapped(each);
        if (!pointer.is_placeholder()) return bind(at, b.emit(access));
        target to = targets_[pointer.index()];
        const inst_extras outer = std::exchange(b.ambient, inherited_extras(access));
        if (each.code == op::store) {
            store(to, access.arg(1));
        } else if (each.code == op::access_chain) {
            for (const value index : access.args.subspan(1)) to = step(to, index);
            bind(at, add(to));
        } else {
            reading_ = each.code;
            interpolated_at_ = each.code != op::load && each.count > 1 ? access.arg(1) : value();
            bind_forwarded(at, load(to, each.type));
        }
        b.ambient = outer;
    }

    // Pointers

    value chain(value base, value index) {
        if (!base || !index) return base;
        const type_info pointer = b.shape_of(base);
        const u32 member = ir.is_scalar_constant(index) ? static_cast<u32>(ir.constant_bits(index)) : 0;
        return b.emit(op::access_chain, ir.pointer_type(pointer.storage(), ir.part_type(pointer.element, member)),
                      {base, index});
    }

    value piece_pointer(u32 piece, const place& at) {
        return piece == no_index ? value() : chain(with_.pieces[piece], at.vertex);
    }

    target entered(target to) {
        const field& within = side_.fields[side_.rows[to.at.first_row].field];
        if (!within.is_whole || to.at.lacks_vertex || to.at.type != within.type) return to;
        return {to.at, true, piece_pointer(within.piece, to.at), with_.copies[within.first_row]};
    }

    target step(target to, value index) {
        if (to.in_whole) return {to.at, true, chain(to.piece, index), chain(to.copy, index)};
        if (std::exchange(to.at.lacks_vertex, false))
            to.at.vertex = index;
        else
            to.at = side_.part_of(to.at, static_cast<u32>(ir.constant_bits(index)));
        return entered(to);
    }

    // Loads

    value fetch(value pointer) {
        const type_id type = b.shape_of(pointer).element;
        if (is_integer(ir.info(type).scalar)) return b.load(pointer); // Even a flat float that travels as bits.
        const value args[] = {pointer, interpolated_at_};
        return b.emit(reading_, type, operand_list(args, interpolated_at_ ? 2 : 1));
    }

    value lane_of(value whole, u32 lane) { return b.shape_of(whole).lanes > 1 ? b.extract(whole, lane) : whole; }

    value load(const target& from, type_id type) {
        if (from.in_whole) {
            const value pointer = side_.is_output() ? from.copy : from.piece;
            return pointer ? fetch(pointer) : ir.undef(type);
        }
        if (from.at.lane != no_index) return load_lane(from.at, from.at.lane);
        const type_info shape = ir.info(type);
        if (shape.lanes == 1) return load_lane(from.at, 0);
        const u32 first = parts_.size();
        for (u32 i = 0; i < shape.count; ++i) {
            const value part =
                shape.lanes ? load_lane(from.at, i) : load(step(from, ir.uint_constant(i)), ir.part_type(type, i));
            parts_.push_back(part);
        }
        const value whole = b.emit(op::construct, type, parts_.from(first));
        parts_.truncate(first);
        return whole;
    }

    value load_lane(const place& from, u32 lane) {
        const type_id type = ir.lane_type(from.type);
        if (side_.is_output()) {
            const value copy = with_.copies[from.first_row];
            return copy ? lane_of(fetch(copy), lane) : ir.undef(type);
        }
        const lane_fate& fate = side_.rows[from.first_row].fates[lane];
        if (fate.is_constant) return ir.constant(type, fate.bits);
        if (fate.piece == no_index) return ir.undef(type);
        return b.bitcast(type, lane_of(fetch(piece_pointer(fate.piece, from)), fate.lane));
    }

    // Stores

    void store(const target& to, value stored) {
        if (to.in_whole) {
            if (to.piece) b.store(to.piece, stored);
            if (to.copy) b.store(to.copy, stored);
            return;
        }
        const type_info shape = ir.info(to.at.type);
        if (to.at.lane != no_index) return store_lane(to.at, stored);
        if (shape.lanes) return store_row(to.at, stored);
        for (u32 i = 0; i < shape.count; ++i) store(step(to, ir.uint_constant(i)), b.extract(stored, i));
    }

    void store_as_bits(value pointer, value stored) {
        b.store(pointer, b.bitcast(b.shape_of(pointer).element, stored));
    }

    /// Leaves the other lanes alone, which other invocations may be writing.
    void store_lane(const place& to, value stored) {
        if (const value copy = with_.copies[to.first_row]) b.store(chain(copy, ir.uint_constant(to.lane)), stored);
        const lane_fate& fate = side_.rows[to.first_row].fates[to.lane];
        if (fate.piece == no_index || fate.is_copy) return;
        const value pointer = piece_pointer(fate.piece, to);
        const bool is_vector = ir.info(b.shape_of(pointer).element).lanes > 1;
        store_as_bits(is_vector ? chain(pointer, ir.uint_constant(fate.lane)) : pointer, stored);
    }

    void store_row(const place& to, value stored) {
        if (const value copy = with_.copies[to.first_row]) b.store(copy, stored);
        const std::span<const lane_fate> fates = side_.rows[to.first_row].fates;
        for (const lane_fate& first : fates) {
            if (first.piece == no_index || first.is_copy || first.lane != 0) continue;
            value lanes[max_lanes];
            u32 count = 0;
            for (u32 i = 0; i < max_lanes; ++i)
                if (fates[i].piece == first.piece && !fates[i].is_copy) lanes[count++] = lane_of(stored, i);
            const type_id type = ir.vector_type(ir.lane_type(to.type), count);
            const value kept = count == 1 ? lanes[0] : b.emit(op::construct, type, operand_list(lanes, count));
            store_as_bits(piece_pointer(first.piece, to), kept);
        }
    }

    stage_interface& side_;
    const replacements& with_;
    arena_vector<target> targets_;
    arena_vector<value> parts_;
    op reading_ = op::load;
    value interpolated_at_; ///< The sample or offset of the read that is being rewritten.
};

} // namespace shaderkit::linking
