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
    /// Most parts are short, and two overlapping moves copy them faster than a call would.
    text_buffer& operator<<(std::string_view part) {
        char* const to = chars_.extend(part.size());
        const char* const from = part.data();
        const std::size_t size = part.size();
        if (size > 16) {
            std::memcpy(to, from, size);
        } else if (size >= 8) {
            std::memcpy(to, from, 8), std::memcpy(to + size - 8, from + size - 8, 8);
        } else if (size >= 4) {
            std::memcpy(to, from, 4), std::memcpy(to + size - 4, from + size - 4, 4);
        } else if (size) {
            to[0] = from[0], to[size / 2] = from[size / 2], to[size - 1] = from[size - 1];
        }
        return *this;
    }
    /// A string literal.
    template <std::size_t Size>
    text_buffer& operator<<(const char (&part)[Size]) {
        return std::copy_n(part, Size - 1, chars_.extend(Size - 1)), *this;
    }
    text_buffer& operator<<(u32 number) {
        return number < 10 ? *this << static_cast<char>('0' + number) : put_digits(number);
    }

    /// `write(first)` fills at most `room` characters, and returns where they end.
    template <class Write>
    text_buffer& fill(std::size_t room, Write&& write) {
        const char* const end = write(chars_.extend(room));
        truncate(static_cast<u32>(end - chars_.data()));
        return *this;
    }

    void repeat(char filler, u32 count) { std::fill_n(chars_.extend(count), count, filler); }

    /// Takes what `std::to_chars` does.
    template <class Number, class... Format>
    text_buffer& put_digits(Number number, Format... format) {
        constexpr u32 longest = 32;
        return fill(longest, [&](char* first) { return std::to_chars(first, first + longest, number, format...).ptr; });
    }

    /// Adds a SPIR-V string and returns it.
    std::string_view put_packed(std::span<const u32> words) {
        const u32 first = size();
        fill(words.size() * 4, [&](char* to) {
            for (u32 word : words)
                for (; word & 0xFF; word >>= 8) *to++ = static_cast<char>(word);
            return to;
        });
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
