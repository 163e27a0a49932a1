#pragma once

#include <shaderkit/result.hpp>
#include <shaderkit/support/arena.hpp>

#include <charconv>
#include <concepts>
#include <csetjmp>
#include <cstdlib>
#include <string_view>
#include <type_traits>

namespace shaderkit {

/// The engine's allocator. `allocate` returns memory aligned to 16 bytes, or null.
struct allocator {
    void* (*allocate)(void* user, std::size_t bytes) = [](void*, std::size_t bytes) { return std::malloc(bytes); };
    void (*release)(void* user, void* block, std::size_t bytes) = [](void*, void* block, std::size_t) {
        std::free(block);
    };
    void* user = nullptr;
};

/// All the memory of a job, and the way out of one that fails. Keep one for each thread and reuse it.
///
/// Everything that builds or changes IR runs inside `attempt`. `fail` returns there directly, without running
/// destructors, so code in between keeps its state in the arenas and owns nothing else.
class workspace {
public:
    explicit workspace(allocator source = {}) : source_(source) {}
    workspace(const workspace&) = delete;
    workspace& operator=(const workspace&) = delete;
    ~workspace() { release_memory(); }

    /// The most that this workspace has held from its allocator at one time.
    std::size_t peak_bytes() const { return peak_bytes_; }

    /// Ends the life of every module made here, keeping the memory for the next.
    void reset() {
        modules_.rewind({});
        scratch_.rewind({});
    }

    /// As `reset`, and gives the memory back.
    void release_memory() {
        modules_.release_chunks();
        scratch_.release_chunks();
    }

    /// Gives back the scratch memory only, once no job is running.
    void release_scratch() { scratch_.release_chunks(); }

    /// Lives until `reset`.
    arena& module_memory() { return modules_; }
    /// Lives until the innermost `with_scratch` or `attempt` returns.
    arena& scratch() { return scratch_; }

    template <class Step>
    auto with_scratch(Step&& step) {
        const arena::mark start = scratch_.position();
        if constexpr (std::is_void_v<decltype(step())>) {
            step();
            scratch_.rewind(start);
        } else {
            auto outcome = step();
            scratch_.rewind(start);
            return outcome;
        }
    }

    /// Runs `job` and turns a `fail` inside it into an error value.
    template <class Job>
    result<void> attempt(Job job) {
        if (completes([](void* state) { (*static_cast<Job*>(state))(); }, &job)) return {};
        return detail::unless_heap_is_full([&] { return last_failure(); });
    }

    /// As above, and then lets `keep` copy the job's output to the heap.
    template <class Job, class Keep>
    auto attempt(Job job, Keep keep) {
        return detail::unless_heap_is_full([&]() -> result<decltype(keep())> {
            if (!completes([](void* state) { (*static_cast<Job*>(state))(); }, &job)) return last_failure();
            return keep();
        });
    }

    /// Abandons the innermost `attempt`. The message is the parts, text or integers, joined.
    template <class... Parts>
    [[noreturn]] void fail(error_code code, const Parts&... parts) {
        fail_at(std::nullopt, code, parts...);
    }

    template <class... Parts>
    [[noreturn]] SHADERKIT_COLD void fail_at(std::optional<std::size_t> word_offset, error_code code,
                                             const Parts&... parts) {
        failure_ = code;
        failure_offset_ = word_offset;
        message_length_ = 0;
        (append(parts), ...);
        if (!landing_) std::abort(); // IR was used outside `attempt`: a bug in the caller, whatever the input.
        std::longjmp(*landing_, 1);
    }

private:
    friend class arena;

    SHADERKIT_NOINLINE bool completes(void (*job)(void*), void* state) {
        std::jmp_buf landing;
        std::jmp_buf* const outer = landing_;
        const arena::mark start = scratch_.position();
        landing_ = &landing;
        if (setjmp(landing) != 0) {
            leave_attempt(outer, start);
            return false;
        }
        job(state);
        leave_attempt(outer, start);
        return true;
    }

    error last_failure() const { return {failure_, std::string(message_, message_length_), failure_offset_}; }

    void leave_attempt(std::jmp_buf* outer, arena::mark start) {
        landing_ = outer;
        scratch_.rewind(start);
    }

    SHADERKIT_COLD void append(std::string_view text) {
        message_length_ += text.copy(message_ + message_length_, sizeof message_ - message_length_);
    }

    template <std::integral Number>
    void append(Number number) {
        char digits[24];
        append(std::string_view(digits, std::to_chars(digits, digits + sizeof digits, number).ptr));
    }

    allocator source_;
    arena modules_{*this};
    arena scratch_{*this};
    std::size_t held_bytes_ = 0;
    std::size_t peak_bytes_ = 0;
    std::jmp_buf* landing_ = nullptr;
    error_code failure_{};
    std::optional<std::size_t> failure_offset_;
    std::size_t message_length_ = 0;
    char message_[400] = {};
};

void arena::open_chunk(std::size_t bytes) {
    constexpr std::size_t smallest_chunk = std::size_t{128} << 10;
    const std::size_t needed = bytes + sizeof(chunk);
    chunk** const next = current_ ? &current_->next : &first_;
    // The oldest that fits: a repeated job then makes the choices it made the first time, and needs no new chunk.
    chunk** link = nullptr;
    for (chunk** at = next; *at; at = &(*at)->next)
        if ((*at)->bytes >= needed && (!link || (*at)->held_before < (*link)->held_before)) link = at;
    chunk* found = link ? *link : nullptr;
    if (found) {
        *link = found->next;
    } else {
        std::size_t size = smallest_chunk + owner_->held_bytes_ / 16;
        if (size < needed) size = needed;
        found = static_cast<chunk*>(owner_->source_.allocate(owner_->source_.user, size));
        if (!found) owner_->fail(error_code::out_of_memory, "out of memory");
        found->bytes = size;
        found->held_before = owner_->held_bytes_;
        poison(found);
        owner_->held_bytes_ += size;
        if (owner_->held_bytes_ > owner_->peak_bytes_) owner_->peak_bytes_ = owner_->held_bytes_;
    }
    found->next = *next;
    *next = current_ = found;
    top_ = found->begin();
    end_ = found->end();
}

inline void arena::release_chunks() {
    rewind({});
    while (chunk* const released = first_) {
        first_ = released->next;
        owner_->held_bytes_ -= released->bytes;
        unpoison(released);
        owner_->source_.release(owner_->source_.user, released, released->bytes);
    }
}

} // namespace shaderkit
