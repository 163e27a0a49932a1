#pragma once

#include <shaderkit/support/containers.hpp>

namespace shaderkit::text {

/// Growing text in an arena. A view of it stays valid, whatever is added later.
class text_buffer {
public:
    explicit text_buffer(arena& memory) : chars_(memory) {}

    u32 size() const { return chars_.size(); }
    bool empty() const { return chars_.empty(); }
    std::string_view from(u32 first) const { return {chars_.data() + first, chars_.size() - first}; }
    std::string_view view() const { return from(0); }
    void reserve(std::size_t count) { chars_.reserve(count); }
    void truncate(u32 count) { chars_.truncate(count); }

    SHADERKIT_ALWAYS_INLINE text_buffer& operator<<(char next) { return chars_.push_back(next), *this; }
    text_buffer& operator<<(std::string_view part) {
        char* to = chars_.extend(part.size());
        for (const char next : part) *to++ = next;
        return *this;
    }
    text_buffer& operator<<(u32 number) { return put_digits(number); }

    /// For long text.
    void append(std::string_view part) { std::copy_n(part.data(), part.size(), chars_.extend(part.size())); }
    void repeat(char filler, u32 count) { std::fill_n(chars_.extend(count), count, filler); }

    /// Takes what `std::to_chars` does.
    template <class Number, class... Format>
    text_buffer& put_digits(Number number, Format... format) {
        constexpr u32 longest = 32;
        char* const first = chars_.extend(longest);
        truncate(static_cast<u32>(std::to_chars(first, first + longest, number, format...).ptr - chars_.data()));
        return *this;
    }

    /// Adds a SPIR-V string and returns it.
    std::string_view put_packed(std::span<const u32> words) {
        const u32 first = size();
        for (u32 word : words)
            for (; word & 0xFF; word >>= 8) *this << static_cast<char>(word & 0xFF);
        return from(first);
    }

    /// Adds the parts and returns them as one.
    template <class... Parts>
    std::string_view join(const Parts&... parts) {
        const u32 first = size();
        (*this << ... << parts);
        return from(first);
    }

private:
    arena_vector<char> chars_;
};

/// Gives nothing the first time, and then its text.
class separator {
public:
    explicit separator(std::string_view between = ", ") : between_(between) {}

    std::string_view operator()() { return std::exchange(is_used_, true) ? between_ : std::string_view(); }
    bool is_used() const { return is_used_; }

private:
    std::string_view between_;
    bool is_used_ = false;
};

} // namespace shaderkit::text
