#pragma once

#include <cstdint>
#include <iterator>

namespace shaderkit::test {

/// Seeded choices that are the same with every standard library. It is SplitMix64, which costs nothing to seed.
class dice {
public:
    explicit dice(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return mixed ^ mixed >> 31;
    }

    std::size_t below(std::size_t limit) { return static_cast<std::size_t>(next() % limit); }
    bool one_in(std::size_t chances) { return below(chances) == 0; }
    bool coin() { return one_in(2); }

    template <class Choices>
    decltype(auto) pick(Choices& choices) {
        return choices[below(std::size(choices))];
    }

private:
    std::uint64_t state_;
};

} // namespace shaderkit::test
