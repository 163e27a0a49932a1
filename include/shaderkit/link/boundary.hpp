#pragma once

#include <shaderkit/link/interface_usage.hpp>
#include <shaderkit/link/match.hpp>
#include <shaderkit/link/packing.hpp>

namespace shaderkit::linking {

/// Decides, once for both sides, what becomes of each lane that passes from one stage to the next.
class boundary {
public:
    /// Without a `reader` nothing reads the outputs.
    boundary(const stage& writer, const stage* reader)
        : outputs(writer, spv::storage_class::output),
          inputs(reader ? *reader : writer, reader ? spv::storage_class::input : no_storage), pieces(outputs.scratch()),
          history_(outputs), originals_(outputs.scratch()) {
        // Folding a constant may round differently from the same shader in another pipeline.
        takes_constants_ = reader && !reader->has_invariant_output();
        match(outputs, inputs);
        interface_usage(outputs, &history_).analyse();
        interface_usage(inputs, nullptr).analyse();
        keep_sample_rate();
        agree_on_what_stays();
        for (field& each : outputs.fields) decide(each);
    }

    stage_interface outputs, inputs;
    /// Where they were declared, until `pack`.
    arena_vector<piece> pieces;
    u32 constants = 0, duplicates = 0;

    /// Leaves the pieces where they are if they were packed tighter than the rules here allow.
    void pack() {
        packer tighter(outputs.scratch(), taken_locations());
        if (tighter.pack(pieces) && count_locations(tighter.packed) <= count_locations(pieces)) pieces = tighter.packed;
    }

    /// Tells the rows and fields of both sides which pieces carry them.
    void settle() {
        for (u32 index = 0; index < pieces.size(); ++index) {
            const piece& each = pieces[index];
            row& source = outputs.rows[each.source];
            field& whole = outputs.fields[source.field];
            if (each.is_whole) whole.piece = inputs.fields[whole.partner].piece = index;
            for (u8 lane = 0; !each.is_whole && lane < each.count; ++lane)
                source.fates[each.lanes[lane]] = {index, lane};
        }
        for (row& each : outputs.rows) {
            for (lane_fate& fate : each.fates)
                if (fate.is_copy) {
                    const lane_fate& original = outputs.rows[fate.piece].fates[fate.lane];
                    fate = {original.piece, original.lane, true};
                }
            if (each.partner != no_index) inputs.rows[each.partner].fates = each.fates;
        }
    }

private:
    static constexpr auto no_storage = spv::storage_class{no_index};

    struct original_lane {
        u32 row;
        u8 lane;
    };

    /// An input that is declared per sample can make the whole stage run per sample.
    void keep_sample_rate() {
        const auto is_per_sample = [](const row& each) { return has(each.marks, qualifier::sample); };
        const auto is_used = [&](const row& each) { return is_per_sample(each) && each.read; };
        row* const first = std::find_if(inputs.rows.begin(), inputs.rows.end(), is_per_sample);
        if (inputs.owner.kind == stage_kind::fragment && first != inputs.rows.end() &&
            std::none_of(first, inputs.rows.end(), is_used))
            inputs.variable_of(*first).stays = true;
    }

    /// A block on one side may face several variables on the other, so staying spreads.
    void agree_on_what_stays() {
        for (bool spread = true; std::exchange(spread, false);) {
            for (field& input : inputs.fields) {
                field& output = outputs.fields[input.partner];
                input.is_whole = output.is_whole = input.is_whole || output.is_whole;
                bool &here = inputs.variables[input.variable].stays, &there = outputs.variables[output.variable].stays;
                const bool holds_block = inputs.ir.info(input.type).is(type_flags::block) ||
                                         outputs.ir.info(output.type).is(type_flags::block);
                if (here == there && (here || !input.is_whole || !holds_block)) continue;
                here = there = spread = true;
            }
        }
    }

    /// Only the fragment stage's interpolation counts.
    qualifier shared_marks(const row& output) const {
        constexpr qualifier always = qualifier::patch | qualifier::per_primitive | qualifier::relaxed;
        qualifier marks = inputs.rows[output.partner].marks & ~qualifier::invariant;
        if (inputs.owner.kind != stage_kind::fragment) marks &= always;
        if (has(marks, qualifier::flat)) marks &= ~(qualifier::centroid | qualifier::no_perspective);
        return marks;
    }

    piece piece_of(u32 index) const {
        const row& source = outputs.rows[index];
        const type_info& shape = outputs.ir.info(source.type);
        return {index, source.at, shared_marks(source), shape.scalar, shape.width};
    }

    void decide(field& output) {
        if (output.partner == no_index || outputs.variables[output.variable].stays) return;
        if (output.is_whole) return keep_whole(output);
        for (u32 index = output.first_row; index < output.first_row + output.row_count; ++index) {
            piece kept = piece_of(index);
            for (u8 lane = 0; lane < max_lanes; ++lane) {
                if (!(inputs.rows[outputs.rows[index].partner].read >> lane & 1) || propagate(kept, lane)) continue;
                if (kept.size() == 4) {
                    pieces.push_back(kept);
                    kept.count = 0;
                    ++kept.at.location;
                }
                kept.lanes[kept.count++] = lane;
            }
            if (kept.count) pieces.push_back(kept);
        }
    }

    void keep_whole(field& output) {
        const std::span<row> readers = inputs.rows_of(inputs.fields[output.partner]);
        if (std::none_of(readers.begin(), readers.end(), [](const row& each) { return each.read; })) return;
        piece kept = piece_of(output.first_row);
        kept.is_whole = true;
        const type_info& shape = outputs.ir.info(output.type);
        if (shape.lanes && locations_of(shape) == 1)
            kept.count = shape.lanes;
        else
            for (const row& each : outputs.rows_of(output)) kept.locations += locations_of(outputs.ir.info(each.type));
        pieces.push_back(kept);
    }

    static bool is_finite(u64 bits, u32 width) {
        const u64 exponent = width == 16 ? 0x7C00 : width == 32 ? 0x7F80'0000 : 0x7FF0'0000'0000'0000;
        return (bits & exponent) != exponent;
    }

    /// True if the reader can do without the lane.
    bool propagate(const piece& from, u8 lane) {
        const output_history::lane& given = history_.of(from.source, lane);
        row& source = outputs.rows[from.source];
        const u64 bits = given.varies || !given.constant ? 0 : outputs.ir.constant_bits(given.constant);
        // Interpolating an infinity may give NaN.
        const bool survives = from.scalar != scalar_kind::real || is_finite(bits, from.width) ||
                              inputs.owner.kind != stage_kind::fragment || has(from.marks, qualifier::flat);
        if (takes_constants_ && !given.varies && survives && !has(from.marks, qualifier::sample)) {
            source.fates[lane] = {.is_constant = true, .bits = bits};
            return ++constants, true;
        }
        if (!given.stores) return false;
        const auto vertices = [](stage_interface& side, const row& of) { return side.variable_of(of).vertices; };
        const qualifier own_marks = source.marks & (qualifier::invariant | qualifier::relaxed);
        const u64 key = u64{given.stores} << 32 | u32(from.marks) << 16 | u32(own_marks);
        const original_lane* const original = originals_.find(key);
        if (!original) return originals_.insert(key, {from.source, lane}), false;
        const row& other = outputs.rows[original->row];
        if (vertices(inputs, inputs.rows[other.partner]) != vertices(inputs, inputs.rows[source.partner])) return false;
        source.fates[lane] = {original->row, original->lane, true}; // `settle` turns the row into its piece.
        return ++duplicates, true;
    }

    /// Ends where the declared interface ends, so that linking never needs more of a device.
    arena_vector<bool> taken_locations() {
        arena_vector<bool> taken(outputs.scratch());
        for (const row& each : outputs.rows) {
            const u32 end = each.at.location + locations_of(outputs.ir.info(each.type));
            if (taken.size() < end) taken.resize(end, false);
            if (outputs.variable_of(each).stays) std::fill(&taken[each.at.location], taken.begin() + end, true);
        }
        for (const stage_variable& each : outputs.variables) {
            if (!each.is_unsized) continue;
            // It may grow up to the next variable.
            const row& last = outputs.rows[each.first_row + each.row_count - 1];
            u32 end = taken.size();
            for (const row& other : outputs.rows)
                if (other.at.location > last.at.location &&
                    !has(qualifier(u16(other.marks) ^ u16(last.marks)), qualifier::patch))
                    end = (std::min)(end, other.at.location);
            std::fill(&taken[(std::min)(outputs.rows[each.first_row].at.location, last.at.location)],
                      taken.begin() + end, true);
        }
        return taken;
    }

    output_history history_;
    sparse_map<original_lane> originals_;
    bool takes_constants_;
};

} // namespace shaderkit::linking
