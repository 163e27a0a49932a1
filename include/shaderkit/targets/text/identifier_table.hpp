#pragma once

#include <shaderkit/ir/text/spelling.hpp>
#include <shaderkit/targets/text/text_buffer.hpp>

#include <array>

namespace shaderkit::text {

inline constexpr auto word_characters = [] {
    std::array<bool, 256> table{};
    for (const char c : std::string_view("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"))
        table[static_cast<u8>(c)] = true;
    return table;
}();

constexpr bool is_word_character(char c) { return word_characters[static_cast<u8>(c)]; }

/// An identifier that several tables are going to be asked about.
struct hashed_word {
    std::string_view text;
    u32 hash = 0;

    constexpr explicit hashed_word(std::string_view word) : text(word) {
        for (const char c : word) hash = (hash + static_cast<u8>(c)) * 0x9E3779B1;
        hash ^= hash >> 16;
    }
};

/// A fixed set of words, given as one text with a space after each. `Buckets` is a power of two above their number.
template <u32 Buckets>
class word_set {
public:
    constexpr explicit word_set(std::string_view words) : words_(words) {
        for (u32 first = 0, at = 0; at < words.size(); ++at) {
            if (words[at] != ' ') continue;
            u32 bucket = hashed_word({words.data() + first, at - first}).hash;
            while (buckets_[bucket % Buckets].length) ++bucket;
            buckets_[bucket % Buckets] = {static_cast<u16>(first), static_cast<u16>(at - first)};
            first = at + 1;
        }
    }

    constexpr bool contains(const hashed_word& word) const {
        for (u32 bucket = word.hash; buckets_[bucket % Buckets].length; ++bucket) {
            const place known = buckets_[bucket % Buckets];
            if (std::string_view(words_.data() + known.first, known.length) == word.text) return true;
        }
        return false;
    }

private:
    struct place {
        u16 first = 0, length = 0;
    };

    std::string_view words_;
    std::array<place, Buckets> buckets_{};
};

/// Turns any names into distinct, harmless identifiers, changing as little as it can.
///
/// An underscore and digits, or `sk_` and anything, is left to the printer's own names.
class identifier_table {
public:
    /// Must be false for any word with an `x_` before it.
    using reserved_test = bool (*)(const hashed_word&);

    identifier_table(arena& memory, reserved_test is_reserved)
        : pool_(memory), table_(memory, 127), entries_(memory), is_reserved_(is_reserved) {}

    /// Text that lives as long as the table.
    template <class... Parts>
    std::string_view keep(const Parts&... parts) {
        return pool_.join(parts...);
    }
    std::string_view unpack(std::span<const u32> words) { return pool_.put_packed(words); }

    /// The name in a SPIR-V string, or something like it. A name without a letter or digit gives a numbered one.
    std::string_view claim(std::span<const u32> wanted) {
        const hashed_word base(as_identifier(wanted));
        return base.text.empty() ? numbered() : claim_checked(base);
    }

    /// For the printer's own names.
    std::string_view claim_exact(std::string_view base) {
        const hashed_word name(base);
        const u32 taken = find(name);
        return add(taken == no_index ? name : with_suffix(taken));
    }

    std::string_view numbered() { return pool_.join('_', next_number_++); }

    /// The next of a, b, ..., Z, aa, ba, ... that is free.
    std::string_view shortest() {
        constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
        for (;;) {
            const u32 first = pool_.size();
            for (u32 rest = ++next_short_; rest; rest = (rest - 1) / 52) pool_ << letters[(rest - 1) % 52];
            const hashed_word name(pool_.from(first));
            if (find(name) == no_index && !is_reserved_(name)) return name.text;
        }
    }

    struct scope {
        u32 entries, next_number, next_short;
    };
    scope open_scope() const { return {entries_.size(), next_number_, next_short_}; }
    /// Frees the names given since.
    void close_scope(scope opened) {
        table_.truncate(opened.entries);
        entries_.truncate(opened.entries);
        next_number_ = opened.next_number;
        next_short_ = opened.next_short;
    }

private:
    struct entry {
        std::string_view name;
        u32 last_suffix;
    };

    /// WebGL allows 256 characters, and suffixes need some.
    static constexpr u32 longest_name = 200;

    u32 find(const hashed_word& name) const {
        return table_.find(name.hash, [&](u32 index) { return entries_[index].name == name.text; });
    }

    std::string_view add(const hashed_word& name) {
        table_.insert(name.hash, entries_.size());
        return entries_.push_back({name.text, 0}).name;
    }

    hashed_word with_suffix(u32 taken) {
        for (const std::string_view base = entries_[taken].name;;) {
            const hashed_word name(
                pool_.join(base, base.back() == '_' ? std::string_view() : "_", ++entries_[taken].last_suffix));
            if (find(name) == no_index) return name;
        }
    }

    std::string_view claim_checked(hashed_word name) {
        if (const u32 taken = find(name); taken != no_index) name = with_suffix(taken);
        if (!is_own(name.text) && !is_reserved_(name)) return add(name);
        return claim_exact(pool_.join(name.text[0] == '_' ? "x" : "x_", name.text));
    }

    static bool is_own(std::string_view name) {
        return name[0] == '_' ? name.find_first_not_of("0123456789", 1) == name.npos : name.starts_with("sk_");
    }

    /// Drops the parameters that front ends add to a function's name, and leaves no two underscores together.
    std::string_view as_identifier(std::span<const u32> wanted) {
        wanted = wanted.first((std::min)(wanted.size(), std::size_t{longest_name / 4}));
        const u32 first = pool_.size();
        if (!wanted.empty() && is_digit(static_cast<char>(wanted[0]))) pool_ << "x_";
        pool_.fill(wanted.size() * 4, [&](char* to) {
            char last = '\0';
            for (u32 word : wanted)
                for (; word & 0xFF; word >>= 8) {
                    char next = static_cast<char>(word);
                    if (!is_word_character(next)) {
                        if (next == '(') return to;
                        next = '_';
                    }
                    if (next != '_' || last != '_') *to++ = last = next;
                }
            return to;
        });
        return pool_.from(first) == "_" ? std::string_view() : pool_.from(first);
    }

    text_buffer pool_;
    index_table table_;
    arena_vector<entry> entries_;
    reserved_test is_reserved_;
    u32 next_number_ = 0, next_short_ = 0;
};

} // namespace shaderkit::text
