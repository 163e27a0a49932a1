#pragma once

#include <shaderkit/support/containers.hpp>

#include <initializer_list>
#include <random>
#include <vector>

namespace shaderkit::test {

/// The same rolls with every standard library, which its distributions do not promise.
class dice {
public:
    explicit dice(u64 seed) : engine_(seed) {}

    u64 bits() { return engine_(); }
    u32 below(std::size_t bound) { return static_cast<u32>(engine_() % bound); }
    u32 between(u32 least, u32 most) { return least + below(most - least + 1); }
    bool one_in(u32 count) { return below(count) == 0; }

    template <class T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[below(choices.size())];
    }
    template <class T>
    T pick(const std::vector<T>& choices) {
        return choices[below(choices.size())];
    }
    /// Favours the last ones.
    template <class T>
    T pick_recent(const std::vector<T>& choices) {
        return choices[choices.size() - 1 - below(1 + below(choices.size()))];
    }

private:
    std::mt19937_64 engine_;
};

} // namespace shaderkit::test
