#pragma once

#include <shaderkit/ir/builder.hpp>

namespace shaderkit {

/// Traces each lane of a construct, insert or shuffle to where it was computed, then rebuilds the vector from there in
/// at most one instruction. Front ends write `c.rgb = x` as three extracts and three inserts; this leaves one shuffle.
class vector_folder {
public:
    /// A lane is known as a scalar, as a lane of a vector, or both. Neither means that it is undefined.
    struct origin {
        value scalar, vector;
        u32 lane = 0;
    };

    explicit vector_folder(builder& output) : b_(output), ir_(output.ir) {}

    origin trace(value vector, u32 lane) const {
        constexpr u32 most_steps = 12;
        origin found{{}, vector, lane};
        for (u32 step = 0; step < most_steps; ++step) {
            const inst& made = b_.def(found.vector);
            if (!moves_lanes(made.code) || has(made.flags, inst_flags::non_uniform | inst_flags::decorated)) break;
            found = step_back(b_.view(found.vector), found.lane);
            if (!found.vector || found.scalar) break;
        }
        return found;
    }

    value fold(const inst_view& inst) {
        lanes_ = ir_.info(inst.type).lanes;
        for (u32 lane = 0; lane < lanes_; ++lane) {
            origin& from = from_[lane] = step_back(inst, lane);
            if (from.vector && !from.scalar) from = trace(from.vector, from.lane);
        }
        inst_view rebuilt{op::shuffle, inst.type, {}, inst.extras};
        const auto is_fixed = [&](const origin& from) {
            return is_undefined(from) || ir_.is_scalar_constant(from.scalar);
        };
        if (std::all_of(from_, from_ + lanes_, is_fixed)) return constant_lanes(inst.type);
        if (const value whole = only_source(inst.type)) return whole;
        // Scalars first, where the instruction has them anyway: a splat stays recognisable.
        // A shuffle is also the longer instruction, and needs a whole vector for any constant lane.
        const bool prefers_parts = (inst.code == op::construct && !frees_extracts()) || has_whole_parts();
        if (prefers_parts || !as_shuffle(inst.type)) {
            rebuilt.code = op::construct;
            if (!as_construct(inst.type)) return {};
        }
        rebuilt.args = {args_, count_};
        return rebuilt.code == inst.code && same_operands(rebuilt.args, inst.args) ? value() : b_.emit(rebuilt);
    }

private:
    static bool moves_lanes(op code) {
        return code == op::construct || code == op::insert || code == op::shuffle || code == op::constant_composite ||
               code == op::undef;
    }
    static bool is_undefined(const origin& from) { return !from.scalar && !from.vector; }

    origin of_scalar(value scalar) const {
        const inst& made = b_.def(scalar);
        if (made.code == op::undef) return {};
        if (made.code != op::extract || made.count != 2 || has(made.flags, inst_flags::non_uniform))
            return {scalar, {}};
        const value whole = b_.code.arg(made, 0);
        return b_.shape_of(whole).lanes ? origin{scalar, whole, b_.code.arg(made, 1).index()} : origin{scalar, {}};
    }

    origin step_back(const inst_view& made, u32 lane) const {
        if (made.code == op::undef) return {};
        if (made.code == op::insert)
            return lane == made.arg(2).index() ? of_scalar(made.arg(0)) : origin{{}, made.arg(1), lane};
        if (made.code == op::shuffle) {
            const u32 from = made.arg(2 + lane).index(), split = b_.shape_of(made.arg(0)).lanes;
            return from < split ? origin{{}, made.arg(0), from} : origin{{}, made.arg(1), from - split};
        }
        for (const value part : made.args) {
            const u32 lanes = b_.shape_of(part).lanes;
            if (lane < lanes) return lanes == 1 ? of_scalar(part) : origin{{}, part, lane};
            lane -= lanes;
        }
        return {};
    }

    /// The constant lanes in their places. The others repeat one of them, since any value will do.
    value constant_lanes(type_id type) {
        value parts[max_lanes], filler;
        for (u32 lane = lanes_; lane-- > 0;)
            if (ir_.is_scalar_constant(from_[lane].scalar)) filler = parts[lane] = from_[lane].scalar;
        if (!filler) return ir_.undef(type);
        std::replace(parts, parts + lanes_, value(), filler);
        return ir_.intern(op::constant_composite, type, operand_list(parts, lanes_));
    }

    value only_source(type_id type) const {
        value whole;
        for (u32 lane = 0; lane < lanes_; ++lane) {
            const origin& from = from_[lane];
            if (is_undefined(from)) continue;
            if (!from.vector || from.lane != lane || (whole && whole != from.vector)) return {};
            whole = from.vector;
        }
        return b_.type_of(whole) == type ? whole : value();
    }

    bool frees_extracts() const {
        return std::any_of(from_, from_ + lanes_, [&](const origin& from) { return from.scalar && from.vector; });
    }

    bool as_shuffle(type_id type) {
        value sources[2];
        bool has_constants = false;
        for (u32 lane = 0; lane < lanes_; ++lane) {
            const origin& from = from_[lane];
            if (!from.vector) {
                if (from.scalar && !ir_.is_scalar_constant(from.scalar)) return false;
                has_constants = has_constants || from.scalar;
            } else if (!sources[0] || sources[0] == from.vector) {
                sources[0] = from.vector;
            } else if (!sources[1] || sources[1] == from.vector) {
                sources[1] = from.vector;
            } else {
                return false;
            }
        }
        if (has_constants && sources[1]) return false;
        args_[0] = sources[0];
        args_[1] = has_constants ? constant_lanes(type) : sources[sources[1] ? 1 : 0];
        const u32 split = b_.shape_of(sources[0]).lanes;
        for (u32 lane = 0; lane < lanes_; ++lane) {
            const origin& from = from_[lane];
            u32 index = from.vector == sources[0] ? from.lane : split + from.lane;
            if (!from.vector) index = from.scalar ? split + lane : (std::min)(lane, split - 1);
            args_[2 + lane] = value::immediate(index);
        }
        count_ = 2 + lanes_;
        return true;
    }

    bool is_whole_vector_at(u32 first) const {
        if (!from_[first].vector) return false;
        const u32 lanes = b_.shape_of(from_[first].vector).lanes;
        for (u32 i = 0; i < lanes; ++i)
            if (first + i >= lanes_ || from_[first + i].vector != from_[first].vector || from_[first + i].lane != i)
                return false;
        return true;
    }

    /// Whether it consists of whole vectors, and of scalars that are no vector's lane.
    bool has_whole_parts() const {
        for (u32 lane = 0; lane < lanes_;) {
            const origin& from = from_[lane];
            if (from.vector ? !is_whole_vector_at(lane) : !from.scalar) return false;
            lane += from.vector ? b_.shape_of(from.vector).lanes : 1u;
        }
        return true;
    }

    bool as_construct(type_id type) {
        count_ = 0;
        for (u32 lane = 0; lane < lanes_; lane += b_.shape_of(args_[count_++]).lanes) {
            const origin& from = from_[lane];
            if (is_whole_vector_at(lane))
                args_[count_] = from.vector;
            else if (from.scalar)
                args_[count_] = from.scalar;
            else if (!from.vector)
                args_[count_] = ir_.undef(ir_.info(type).element);
            else
                return false;
        }
        return true;
    }

    builder& b_;
    ir_module& ir_;
    origin from_[max_lanes];
    value args_[2 + max_lanes];
    u32 lanes_ = 0, count_ = 0;
};

} // namespace shaderkit
