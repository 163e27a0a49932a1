#pragma once

#include <shaderkit/support/attributes.hpp>

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>

#ifdef SHADERKIT_ASAN
#include <sanitizer/asan_interface.h>
#endif

namespace shaderkit {

class workspace;

/// Hands out memory by moving a pointer. It keeps its chunks when rewound, so a repeated job allocates nothing.
class arena {
    struct alignas(16) chunk {
        chunk* next;
        std::size_t bytes;
        std::size_t held_before; ///< By the workspace, which orders chunks by age.
        char* begin() { return reinterpret_cast<char*>(this + 1); }
        char* end() { return reinterpret_cast<char*>(this) + bytes; }
    };

public:
    struct mark {
        chunk* current = nullptr;
        char* top = nullptr;
    };

    explicit arena(workspace& owner) : owner_(&owner) {}
    arena(const arena&) = delete;
    arena& operator=(const arena&) = delete;

    workspace& owner() const { return *owner_; }

    /// Aligned to 8 bytes. Never null: running out of memory fails the workspace's job.
    void* allocate(std::size_t bytes) {
        const std::size_t taken = ((bytes + 7) & ~std::size_t{7}) + guard_bytes;
        if (taken > static_cast<std::size_t>(end_ - top_)) open_chunk(taken);
        char* block = top_;
        top_ += taken;
#ifdef SHADERKIT_ASAN
        ASAN_UNPOISON_MEMORY_REGION(block, bytes);
#endif
        return block;
    }

    /// An object that is never destroyed.
    template <class T, class... Args>
    T& make(Args&&... args) {
        static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= 8);
        return *new (allocate(sizeof(T))) T(std::forward<Args>(args)...);
    }

    mark position() const { return {current_, top_}; }

    void rewind(mark to) {
#ifdef SHADERKIT_ASAN
        if (to.current) ASAN_POISON_MEMORY_REGION(to.top, static_cast<std::size_t>(to.current->end() - to.top));
        for (chunk* c = to.current ? to.current->next : first_; c; c = c->next) poison(c);
#endif
        current_ = to.current;
        top_ = to.top;
        end_ = current_ ? current_->end() : nullptr;
    }

private:
    friend class workspace;

#ifdef SHADERKIT_ASAN
    static constexpr std::size_t guard_bytes = 16;
    static void poison(chunk* c) { ASAN_POISON_MEMORY_REGION(c->begin(), c->bytes - sizeof(chunk)); }
    static void unpoison(chunk* c) { ASAN_UNPOISON_MEMORY_REGION(c, c->bytes); }
#else
    static constexpr std::size_t guard_bytes = 0;
    static void poison(chunk*) {}
    static void unpoison(chunk*) {}
#endif

    SHADERKIT_NOINLINE inline void open_chunk(std::size_t bytes);
    inline void release_chunks();

    workspace* owner_;
    chunk* first_ = nullptr;
    chunk* current_ = nullptr;
    char* top_ = nullptr;
    char* end_ = nullptr;
};

} // namespace shaderkit
