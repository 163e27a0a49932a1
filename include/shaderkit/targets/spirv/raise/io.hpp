#pragma once

#include <shaderkit/lower/access_rewriter.hpp>
#include <shaderkit/lower/layout_table.hpp>

namespace shaderkit::spv {

[[noreturn]] inline void cannot_express(const ir_module& ir, std::string_view what) {
    ir.home().fail(error_code::unsupported, "SPIR-V cannot express ", what);
}

/// `left OP right` on 32-bit offsets. The builder that raises does not fold, so this does.
inline value offset_arithmetic(builder& b, op code, value left, u32 right) {
    if (right == (code == op::udiv ? 1 : 0) && code != op::iand) return left;
    if (!b.ir.is_scalar_constant(left)) return lowering::exactly(b, code, left, b.ir.uint_constant(right));
    const auto number = static_cast<u32>(b.ir.constant_bits(left));
    switch (code) {
    case op::iadd: return b.ir.uint_constant(number + right);
    case op::udiv: return b.ir.uint_constant(number / right);
    case op::umod: return b.ir.uint_constant(number % right);
    case op::shl: return b.ir.uint_constant(number << right);
    case op::ushr: return b.ir.uint_constant(number >> right);
    default: return b.ir.uint_constant(number & right);
    }
}

/// Turns `load_input`, `store_output` and their kin back into accesses to their variable. The base picks the struct
/// members; the offset is divided up among the arrays and matrices on the way.
class io_raiser {
public:
    explicit io_raiser(ir_module& module) : ir_(module), layouts_(module), path_(module.home().scratch()) {}

    value raise(builder& b, const inst_view& inst) {
        const io_access access(inst);
        find_vector(b, access);
        const type_info given = ir_.info(access.stored ? b.type_of(access.stored) : inst.type);
        const type_info leaf = ir_.info(vector_);
        const bool in_words = leaf.width == 64 && given.width == 32 && given.scalar == scalar_kind::uint;
        const u32 per_lane = components_per_lane(leaf), first = component_ / per_lane;
        const u32 lanes = in_words ? given.lanes / 2u : given.lanes;
        const bool agrees = in_words ? given.lanes % 2 == 0 : given.scalar == leaf.scalar && given.width == leaf.width;
        if (!agrees || component_ % per_lane || first + lanes > leaf.lanes)
            cannot_express(ir_, "an input or output access that is not to whole lanes of its variable");
        const bool is_whole = !in_words && lanes == leaf.lanes;
        if (access.stored) return store(b, access, is_whole, in_words, first), access.variable;
        if (is_whole) return load(b, access, pointer_to(b, no_index));
        value pair;
        return lowering::from_lanes(b, inst.type, [&](u32 lane) {
            if (!in_words) return load(b, access, pointer_to(b, first + lane));
            if (lane % 2 == 0) {
                const value whole = load(b, access, pointer_to(b, first + lane / 2));
                pair = b.bitcast(lowering::word_type(ir_, 2), whole);
            }
            return b.extract(pair, lane % 2);
        });
    }

private:
    void find_vector(builder& b, const io_access& access) {
        const inst variable = ir_.global(access.variable);
        const placement placed = placement_of(ir_, variable);
        storage_ = ir_.info(variable.type).storage();
        const layout_table& layouts = layouts_[storage_];
        said_ = qualifiers::of(ir_, variable);
        path_.assign(1, access.variable);
        if (access.vertex) path_.push_back(access.vertex);
        type_id type = io_type_of(ir_, variable, placed.kind);
        u32 rest = access.base - placed.start;
        value offset = access.offset;
        while (!ir_.info(type).lanes) {
            if (!layouts.known(type) || rest >= layouts[type].extent.size)
                cannot_express(ir_, "an input or output access outside its variable");
            u32 index = 0;
            if (ir_.info(type).kind == type_kind::structure) {
                while (index + 1 < ir_.info(type).count && layouts.member(type, index + 1).offset <= rest) ++index;
                const qualifiers& member = layouts.member(type, index);
                rest -= member.offset;
                said_.present |= member.present;
                said_.component += member.component;
                path_.push_back(ir_.uint_constant(index));
            } else {
                const u32 stride = layouts[type].stride;
                path_.push_back(
                    offset_arithmetic(b, op::iadd, offset_arithmetic(b, op::udiv, offset, stride), rest / stride));
                offset = stride == 1 ? ir_.uint_constant(0) : offset_arithmetic(b, op::umod, offset, stride);
                rest %= stride;
            }
            type = ir_.part_type(type, index);
        }
        vector_ = type;
        component_ = access.component + (rest ? 4 : 0) - said_.component;
    }

    /// `no_index` for the whole vector.
    value pointer_to(builder& b, u32 lane) {
        const bool picks = lane != no_index && ir_.info(vector_).lanes > 1;
        if (!picks && path_.size() == 1) return path_[0];
        if (picks) path_.push_back(ir_.uint_constant(lane));
        const type_id type = ir_.pointer_type(storage_, picks ? ir_.lane_type(vector_) : vector_);
        const value chain = b.emit({op::access_chain, type, path_, {{}, 0, b.ambient.location}});
        if (picks) path_.pop_back();
        return chain;
    }

    value load(builder& b, const io_access& access, value pointer) const {
        if (!access.barycentric) return b.load(pointer);
        const inst_view weights = b.view(access.barycentric);
        if (!is_barycentric(weights.code) || weights.arg(0) != enum_operand(interpolation_of(said_)))
            cannot_express(ir_, "barycentrics that are computed, or not of their input's kind");
        const type_id type = b.shape_of(pointer).element;
        if (weights.code == default_barycentric(said_)) return b.load(pointer);
        switch (weights.code) {
        case op::barycentric_centroid: return b.emit(op::interpolate_at_centroid, type, {pointer});
        case op::barycentric_at_sample: return b.emit(op::interpolate_at_sample, type, {pointer, weights.arg(1)});
        case op::barycentric_at_offset: return b.emit(op::interpolate_at_offset, type, {pointer, weights.arg(1)});
        default: cannot_express(ir_, "barycentric_pixel or barycentric_sample against an input's decorations");
        }
    }

    void store(builder& b, const io_access& access, bool is_whole, bool in_words, u32 first) {
        const u32 count = b.shape_of(access.stored).lanes, step = in_words ? 2 : 1;
        if (is_whole && access.write_mask == (1u << count) - 1)
            return void(b.store(pointer_to(b, no_index), access.stored));
        for (u32 lane = 0; lane < count; lane += step) {
            const u32 bits = access.write_mask >> lane & (2 * step - 1);
            if (!bits) continue;
            if (bits != 2 * step - 1) cannot_express(ir_, "a store to half of a 64-bit output");
            const auto word = [&](u32 half) { return lowering::take_lane(b, access.stored, lane + half); };
            const value stored =
                in_words ? b.bitcast(ir_.lane_type(vector_), lowering::from_lanes(b, lowering::word_type(ir_, 2), word))
                         : word(0);
            b.store(pointer_to(b, first + lane / step), stored);
        }
    }

    ir_module& ir_;
    io_layouts layouts_;
    // What `find_vector` found.
    arena_vector<value> path_;
    storage_class storage_{};
    qualifiers said_;
    type_id vector_;
    u32 component_ = 0;
};

} // namespace shaderkit::spv
