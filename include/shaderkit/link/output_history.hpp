#pragma once

#include <shaderkit/link/stage_interface.hpp>
#include <shaderkit/opt/fold_vectors.hpp>

namespace shaderkit::linking {

/// What each lane of the outputs is given. Where it is given nothing it is undefined, so a lane is constant if all its
/// stores bring one constant. Two lanes are equal if they get the same values, for the same vertices, in the same
/// stretches of code that nothing enters, leaves or observes midway.
class output_history {
public:
    struct lane {
        u32 stores = 0; ///< Equal for equal lists of stores; 0 for none.
        value constant;
        bool varies = false;
    };

    explicit output_history(stage_interface& outputs)
        : outputs_(outputs), ir_(outputs.ir), lanes_(outputs.scratch(), outputs.rows.size() * max_lanes),
          stores_(outputs.scratch(), 1), known_(outputs.scratch(), 64), reader_(ir_, {}, 0) {}

    const lane& of(u32 row_index, u32 lane_index) const { return lanes_[row_index * max_lanes + lane_index]; }

    void enter(const inst_list& body) {
        reader_.code = body;
        end_stretch();
    }
    void end_stretch() { ++stretch_; }

    void record(const place& target, value stored) { record(target, stored, 0); }

private:
    struct store {
        u32 earlier, stretch;
        value vertex, source;
        u32 part; ///< Of the source, in lanes.
        bool operator==(const store&) const = default;
    };

    /// `stored` holds the target from its lane `part` on.
    void record(const place& target, value stored, u32 part) {
        const type_info shape = ir_.info(target.type);
        if (target.lane != no_index) return record_lane(target, target.lane, stored, 0);
        for (u32 i = 0; i < shape.lanes; ++i) record_lane(target, i, stored, part + i);
        if (shape.lanes) return;
        const inst_view made = reader_.view(stored);
        const bool has_parts = made.code == op::construct || made.code == op::constant_composite;
        for (u32 i = 0; i < shape.count; ++i) {
            const place inner = outputs_.part_of(target, i);
            if (has_parts)
                record(inner, made.arg(i), 0);
            else
                record(inner, stored, part + (inner.first_row - target.first_row) * max_lanes);
        }
    }

    void record_lane(const place& target, u32 lane_index, value source, u32 part) {
        if (reader_.shape_of(source).lanes > 1) {
            const vector_folder::origin from = vector_folder(reader_).trace(source, part);
            source = from.vector ? from.vector : from.scalar;
            part = from.vector ? from.lane : 0;
        } else if (const inst_view made = reader_.view(source);
                   made.code == op::extract && reader_.shape_of(made.arg(0)).lanes) {
            source = made.arg(0);
            part = made.arg(1).index();
        }
        if (ir_.is_global(source, op::constant_null)) {
            source = ir_.null(ir_.lane_type(target.type));
            part = 0;
        }
        lane& written = lanes_[target.first_row * max_lanes + lane_index];
        written.stores = intern({written.stores, stretch_, target.vertex, source, part});
        if (!source || ir_.is_undef(source)) return;
        written.varies |= !ir_.is_scalar_constant(source) || (written.constant && written.constant != source);
        written.constant = source;
    }

    u32 intern(const store& added) {
        u64 state = hash_step(0, u64{added.earlier} << 32 | added.stretch);
        state = hash_step(hash_step(state, u64{added.vertex.bits()} << 32 | added.source.bits()), added.part);
        const u32 found = known_.find(hash_finish(state), [&](u32 index) { return stores_[index] == added; });
        if (found != no_index) return found;
        known_.insert(hash_finish(state), stores_.size());
        stores_.push_back(added);
        return stores_.size() - 1;
    }

    stage_interface& outputs_;
    ir_module& ir_;
    arena_vector<lane> lanes_;
    arena_vector<store> stores_;
    index_table known_;
    builder reader_; ///< Builds nothing: it shows the function to the vector folder.
    u32 stretch_ = 0;
};

} // namespace shaderkit::linking
