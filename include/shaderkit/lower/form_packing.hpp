#pragma once

#include <shaderkit/lower/lanes.hpp>

namespace shaderkit::detail {

/// Finds unsigned normalised packing written out by hand. The rule tables cannot, as it brings in a new vector type.
class packing_former {
public:
    packing_former(builder& output, const inst_view& root) : b_(output), root_(root) {}

    value run() {
        const type_info type = b_.ir.info(root_.type);
        if (type.lanes != 1 || type.width != 32 || !b_.allows(float_loss::device_rounding, 32, root_.extras.flags))
            return {};
        for (const u32 lanes : {4u, 2u}) {
            lanes_ = lanes;
            if (const value formed = root_.code == op::ior ? pack() : unpack()) return formed;
        }
        return {};
    }

private:
    u32 size() const { return 32 / lanes_; }
    int largest() const { return (1 << size()) - 1; }
    bool is_number(value tested, int number) const { return is_float_constant(b_.ir, b_.code, tested, number); }
    value operand(value of, u32 which) const { return b_.code.arg(of.index(), which); }

    bool is(value tested, op code) const {
        constexpr inst_flags hidden = inst_flags::decorated | inst_flags::non_uniform | inst_flags::precise;
        return tested.is_local() && b_.def(tested).code == code && !has(b_.def(tested).flags, hidden) &&
               b_.shape_of(tested).width == 32;
    }

    /// Steps through `code` with a constant right operand and gives that, or else `otherwise`.
    u64 strip(value& at, op code, u64 otherwise) const {
        if (!is(at, code) || !b_.ir.is_scalar_constant(operand(at, 1))) return otherwise;
        return b_.ir.constant_bits(operand(std::exchange(at, operand(at, 0)), 1));
    }

    /// `float(word >> 8 & 255) / 255`
    value unpack() {
        if (!is_number(root_.arg(1), largest()) || !is(root_.arg(0), op::u2f)) return {};
        value word = operand(root_.arg(0), 0);
        const u64 mask = strip(word, op::iand, 0xFFFFFFFF), shift = strip(word, op::ushr, 0);
        if (shift >= 32 || shift % size() || (mask & 0xFFFFFFFF >> shift) != static_cast<u64>(largest())) return {};
        if (b_.shape_of(word).width != 32) return {};
        const op code = lanes_ == 4 ? op::unpack_unorm4x8 : op::unpack_unorm2x16;
        return b_.extract(b_.emit(code, b_.ir.vector_type(root_.type, lanes_), {word}),
                          static_cast<u32>(shift) / size());
    }

    /// `uint(round(saturate(x) * 255)) << 8`, for every lane, joined in any order.
    value pack() {
        std::fill_n(found_, max_lanes, value());
        if (!collect(root_.arg(0), 1) || !collect(root_.arg(1), 1)) return {};
        if (std::count(found_, found_ + lanes_, value())) return {};
        const type_id type = b_.ir.vector_type(b_.type_of(found_[0]), lanes_);
        const value vector = assemble(b_, type, [&](u32 lane) { return found_[lane]; });
        return b_.emit(lanes_ == 4 ? op::pack_unorm4x8 : op::pack_unorm2x16, root_.type, {vector});
    }

    bool collect(value term, u32 depth) {
        if (is(term, op::ior))
            return depth < lanes_ && collect(operand(term, 0), depth + 1) && collect(operand(term, 1), depth + 1);
        const u64 shift = strip(term, op::shl, 0);
        if (shift >= 32 || shift % size() || !(is(term, op::f2u) || is(term, op::f2s))) return false;
        const value rounded = operand(term, 0);
        if (!is(rounded, op::round) && !is(rounded, op::round_even)) return false;
        const value scaled = operand(rounded, 0);
        if (!is(scaled, op::fmul) || !is_number(operand(scaled, 1), largest())) return false;
        const value clamped = operand(scaled, 0);
        if (!is(clamped, op::fclamp) || !is_number(operand(clamped, 1), 0) || !is_number(operand(clamped, 2), 1))
            return false;
        return !std::exchange(found_[shift / size()], operand(clamped, 0));
    }

    builder& b_;
    const inst_view& root_;
    u32 lanes_ = 0;
    value found_[max_lanes];
};

} // namespace shaderkit::detail
