#include "global_heap.hpp"

#include <cstdlib>
#include <new>

using shaderkit::test::global_heap;

void* operator new(std::size_t bytes, const std::nothrow_t&) noexcept {
    if (global_heap::allocations++ >= global_heap::first_failing) return nullptr;
    ++global_heap::live_blocks;
    return std::malloc(bytes ? bytes : 1);
}

void* operator new(std::size_t bytes) {
    if (void* const block = operator new(bytes, std::nothrow)) return block;
    throw std::bad_alloc();
}

void operator delete(void* block) noexcept {
    global_heap::live_blocks -= block != nullptr;
    std::free(block);
}

void operator delete(void* block, std::size_t) noexcept { operator delete(block); }
