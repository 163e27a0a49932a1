#pragma once

#include <shaderkit/eval/numeric.hpp>

#include <initializer_list>

namespace shaderkit::test {

/// Seeded numbers, most of them at or beside an edge. The same on every host.
class sampler {
public:
    explicit sampler(u64 seed) : state_(seed) {}

    u64 any() {
        state_ = state_ * 6364136223846793005 + 1442695040888963407;
        const u64 mixed = (state_ ^ state_ >> 32) * 0x9E3779B97F4A7C15;
        return mixed ^ mixed >> 29;
    }
    u32 below(u32 limit) { return static_cast<u32>(any() % limit); }
    bool one_in(u32 count) { return below(count) == 0; }

    template <class T>
    T among(std::initializer_list<T> choices) {
        return choices.begin()[below(static_cast<u32>(choices.size()))];
    }

    u64 integer(u32 width) {
        const u64 power = u64{1} << below(width), top = eval::sign_bit(width), random = any();
        const u64 amount = below(width + 1), modest = below(13), tiny = below(4);
        return among<u64>({0, tiny, modest, ~tiny, amount, amount, power, power, power - 1, 0 - power, top, top - 1,
                           random, random >> amount % 64}) &
               eval::low_bits(width);
    }

    /// From 1/4 to 8 in size.
    u64 moderate_float(u32 width) {
        const eval::float_format format(width);
        const u64 exponent = static_cast<u64>(format.max_exponent) - 2 + below(5);
        const u64 fraction = any() & eval::low_bits(static_cast<u64>(format.fraction_bits));
        const u64 size = exponent << format.fraction_bits | (one_in(4) ? 0 : fraction);
        return size | (any() & eval::sign_bit(width));
    }

    u64 real(u32 width) {
        const eval::float_format format(width);
        const u64 least_normal = u64{1} << format.fraction_bits, infinity = format.infinity();
        const u64 one = static_cast<u64>(format.max_exponent) << format.fraction_bits;
        const u64 random = any() & eval::low_bits(width), moderate = moderate_float(width);
        const u64 halves = eval::from_unsigned(below(12)).scaled(-1).bits(width);
        const u64 beside_power = (random & infinity) + below(3) - 1;
        const u64 size =
            among<u64>({0, 1, least_normal - 1, least_normal, random % least_normal, one, halves, moderate, moderate,
                        beside_power, random, random, infinity - 1, infinity, infinity | least_normal >> 1});
        return (size ^ (any() & eval::sign_bit(width))) & eval::low_bits(width);
    }

private:
    u64 state_;
};

} // namespace shaderkit::test
