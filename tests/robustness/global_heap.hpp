#pragma once

#include <cstddef>
#include <cstdint>

namespace shaderkit::test {

/// Watches and starves `operator new`, which global_heap.cpp replaces.
struct global_heap {
    static inline std::size_t allocations = 0, live_blocks = 0;
    /// From this one on, every allocation fails.
    static inline std::size_t first_failing = SIZE_MAX;

    /// Runs `work` with a heap that is full after `allowed` allocations.
    template <class Work>
    static auto starved(std::size_t allowed, Work work) {
        struct relief {
            ~relief() { first_failing = SIZE_MAX; }
        } const afterwards;
        first_failing = allocations + allowed;
        return work();
    }
};

} // namespace shaderkit::test
