#pragma once

#include <shaderkit/workspace.hpp>

#include <algorithm>
#include <cstring>

namespace shaderkit::test {

/// An allocator that keeps count, and that can be made to fail.
struct counting_heap {
    std::size_t allocations = 0, held = 0, peak = 0;
    std::size_t failing_allocation = SIZE_MAX, capacity = SIZE_MAX;
    std::optional<unsigned char> fill = {};

    allocator source() { return {allocate, release, this}; }

    static void* allocate(void* user, std::size_t bytes) {
        auto& heap = *static_cast<counting_heap*>(user);
        if (heap.allocations++ == heap.failing_allocation || bytes > heap.capacity - heap.held) return nullptr;
        heap.held += bytes;
        heap.peak = std::max(heap.peak, heap.held);
        void* const block = std::malloc(bytes);
        return block && heap.fill ? std::memset(block, *heap.fill, bytes) : block;
    }

    static void release(void* user, void* block, std::size_t bytes) {
        static_cast<counting_heap*>(user)->held -= bytes;
        std::free(block);
    }
};

} // namespace shaderkit::test
