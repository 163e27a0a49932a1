#pragma once

// Bit-field operations and packing from shifts and masks. No shift here reaches the width of its type.

#include <shaderkit/lower/lanes.hpp>

namespace shaderkit::detail {

/// Integer arithmetic in one type. Steps are named one by one, so that they are built in the same order everywhere.
class bit_expander {
public:
    bit_expander(builder& output, type_id type) : b_(output), type_(type), width_(output.ir.info(type).width) {}

    value field(const inst_view& inst) {
        const type_id scalar = b_.ir.lane_type(type_);
        const value offset = resize_integer(b_, scalar, inst.arg(inst.count() - 2), scalar_kind::uint);
        const value count = resize_integer(b_, scalar, inst.args.back(), scalar_kind::uint);
        const value zero = b_.splat(scalar, 0), ones = b_.splat(scalar, -1), last = b_.splat(scalar, width_ - 1);
        const value unused = b_.iand(b_.isub(b_.splat(scalar, width_), count), last);
        const value any_bits = b_.select(b_.ieq(count, zero), zero, ones), base = inst.arg(0);
        const auto wide = [&](value lane) { return broadcast(b_, type_, lane); };
        if (inst.code == op::sbitfield_extract) {
            const value raised = b_.shl(base, wide(b_.iand(b_.isub(unused, offset), last)));
            return b_.alu(op::iand, {b_.sshr(raised, wide(unused)), wide(any_bits)});
        }
        const value mask = b_.ushr(any_bits, unused), shift = b_.iand(offset, last);
        if (inst.code == op::ubitfield_extract) return b_.alu(op::iand, {b_.ushr(base, wide(shift)), wide(mask)});
        const value changes = b_.ixor(base, b_.shl(inst.arg(1), wide(shift)));
        return b_.ixor(base, b_.iand(changes, wide(b_.shl(mask, shift))));
    }

    value reversed(value bits) {
        for (u32 run = 1; run < width_; run *= 2) {
            const value down = masked(down_by(bits, run), low_runs(run));
            bits = b_.ior(down, up_by(masked(bits, low_runs(run)), run));
        }
        return bits;
    }

    value population(value bits) {
        for (u32 run = 1; run < 8; run *= 2) {
            const value down = masked(down_by(bits, run), low_runs(run));
            bits = b_.iadd(down, masked(bits, low_runs(run)));
        }
        return down_by(b_.imul(bits, number(~u64{0} / 0xFF)), width_ - 8);
    }

    value pack(const inst_view& inst) {
        const u32 lanes = b_.shape_of(inst.arg(0)).lanes, size = 32 / lanes;
        return reduce(b_, op::ior, lanes, [&](u32 i) {
            const value lane = part_of(b_, inst.arg(0), i);
            return up_by(inst.code == op::pack_half2x16 ? to_half(lane)
                                                        : to_normalized(lane, size, is_signed(inst.code)),
                         i * size);
        });
    }

    value unpack(const inst_view& inst) {
        const u32 size = 32u / b_.ir.info(inst.type).lanes;
        const type_id real = b_.ir.lane_type(inst.type);
        return assemble(b_, inst.type, [&](u32 i) {
            if (inst.code == op::unpack_half2x16) return from_half(real, down_by(inst.arg(0), i * size));
            const value most = float_constant(b_.ir, real, largest(size, is_signed(inst.code)));
            if (!is_signed(inst.code))
                return b_.fdiv(b_.emit(op::u2f, real, {masked(down_by(inst.arg(0), i * size), (1u << size) - 1)}),
                               most);
            const value whole = b_.alu(op::sshr, {up_by(inst.arg(0), 32 - size - i * size), number(32 - size)});
            return b_.alu(op::fmax, {b_.fdiv(b_.emit(op::s2f, real, {whole}), most), float_constant(b_.ir, real, -1)});
        });
    }

private:
    static constexpr u32 half_to_float_bias = 112u << 23, least_normal_half = 113u << 23;
    static constexpr u32 float_infinity = 0x7F800000, half_infinity = 0x7C00, half_sign = 0x8000;

    static bool is_signed(op code) {
        return code == op::pack_snorm4x8 || code == op::pack_snorm2x16 || code == op::unpack_snorm4x8 ||
               code == op::unpack_snorm2x16;
    }
    static int largest(u32 size, bool has_sign) { return (1 << (size - has_sign)) - 1; }
    /// 0x55..., 0x33..., 0x0F0F... for runs of 1, 2, 4...
    static u64 low_runs(u32 run) { return ~u64{0} / ((u64{1} << run) + 1); }

    value number(u64 bits) { return b_.ir.constant(type_, bits); }
    value masked(value bits, u64 mask) { return b_.iand(bits, number(mask)); }
    value up_by(value bits, u32 count) { return count ? b_.shl(bits, number(count)) : bits; }
    value down_by(value bits, u32 count) { return count ? b_.ushr(bits, number(count)) : bits; }

    value to_normalized(value lane, u32 size, bool has_sign) {
        const auto real = [&](int whole) { return float_constant(b_.ir, b_.type_of(lane), whole); };
        const value clamped = b_.alu(op::fclamp, {lane, real(has_sign ? -1 : 0), real(1)});
        const value rounded = b_.round_even(b_.fmul(clamped, real(largest(size, has_sign))));
        const value whole = b_.emit(op::f2s, type_, {rounded});
        return has_sign ? masked(whole, (1u << size) - 1) : whole;
    }

    /// Rounds to nearest even and keeps denormals.
    value to_half(value lane) {
        const type_id real = b_.type_of(lane);
        const value bits = b_.bitcast(type_, lane), size = masked(bits, 0x7FFFFFFF);
        const value rebased = b_.iadd(size, number(0xFFF - half_to_float_bias));
        const value rounded = down_by(b_.iadd(rebased, masked(down_by(size, 13), 1)), 13);
        const value normal = b_.umin(rounded, number(half_infinity));
        const value capped = b_.bitcast(real, b_.umin(size, number(least_normal_half)));
        const value steps = b_.round_even(b_.fmul(capped, float_constant(b_.ir, real, 1 << 24)));
        const value denormal = b_.emit(op::f2s, type_, {steps});
        const value finite = b_.select(b_.ult(size, number(least_normal_half)), denormal, normal);
        const value is_nan = b_.ugt(size, number(float_infinity));
        const value magnitude = b_.select(is_nan, number(half_infinity | 0x200), finite);
        return b_.ior(magnitude, masked(down_by(bits, 16), half_sign));
    }

    value from_half(type_id real, value bits) {
        constexpr u32 denormal_step = (127u - 24) << 23;
        const value size = masked(bits, 0x7FFF), raised = up_by(size, 13);
        const value normal = b_.iadd(raised, number(half_to_float_bias));
        const value special = b_.ior(raised, number(float_infinity));
        const value large = b_.select(b_.ult(size, number(half_infinity)), normal, special);
        const value steps = b_.emit(op::u2f, real, {size});
        const value denormal = b_.bitcast(type_, b_.fmul(steps, b_.ir.constant(real, denormal_step)));
        const value magnitude = b_.select(b_.ult(size, number(0x400)), denormal, large);
        return b_.bitcast(real, b_.ior(magnitude, up_by(masked(bits, half_sign), 16)));
    }

    builder& b_;
    type_id type_;
    u32 width_;
};

} // namespace shaderkit::detail
