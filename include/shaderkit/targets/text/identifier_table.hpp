#pragma once

#include <shaderkit/targets/text/text_buffer.hpp>

#include <array>

namespace shaderkit::text {

constexpr bool is_word_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

constexpr u32 hash_of_word(std::string_view word) {
    u32 hash = 2166136261;
    for (const char c : word) hash = (hash ^ static_cast<u8>(c)) * 16777619;
    return hash ^ hash >> 15;
}

/// A fixed set of words, given as one text with a space after each. `Buckets` is a power of two above their number.
template <u32 Buckets>
class word_set {
public:
    constexpr explicit word_set(std::string_view words) : words_(words) {
        for (u32 first = 0, at = 0; at < words.size(); ++at) {
            if (words[at] != ' ') continue;
            u32 bucket = hash_of_word({words.data() + first, at - first});
            while (buckets_[bucket % Buckets].length) ++bucket;
            buckets_[bucket % Buckets] = {static_cast<u16>(first), static_cast<u16>(at - first)};
            first = at + 1;
        }
    }

    constexpr bool contains(std::string_view word) const {
        for (u32 bucket = hash_of_word(word); buckets_[bucket % Buckets].length; ++bucket) {
            const place known = buckets_[bucket % Buckets];
            if (std::string_view(words_.data() + known.first, known.length) == word) return true;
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
    using reserved_test = bool (*)(std::string_view);

    identifier_table(arena& memory, reserved_test is_reserved)
        : pool_(memory), table_(memory, 63), entries_(memory), is_reserved_(is_reserved) {}

    /// Text that lives as long as the table.
    template <class... Parts>
    std::string_view keep(const Parts&... parts) {
        return pool_.join(parts...);
    }
    std::string_view unpack(std::span<const u32> words) { return pool_.put_packed(words); }

    /// `wanted`, or something like it. A name without a letter or digit gives a numbered one.
    std::string_view claim(std::string_view wanted) {
        std::string_view base = as_identifier(wanted);
        if (base.empty()) return numbered();
        if (find(base) == no_index && (is_own(base) || is_reserved_(base)))
            base = pool_.join(base[0] == '_' ? "x" : "x_", base);
        return claim_exact(base);
    }

    /// For an identifier that is known to be harmless.
    std::string_view claim_exact(std::string_view base) {
        std::string_view name = base;
        if (const u32 taken = find(base); taken != no_index) {
            do {
                name = pool_.join(base, base.back() == '_' ? "" : "_", ++entries_[taken].last_suffix);
            } while (find(name) != no_index);
            if (!is_own(base) && (is_own(name) || is_reserved_(name))) return claim(name);
        }
        table_.insert(hash_of_word(name), entries_.size());
        entries_.push_back({name, 0});
        return name;
    }

    std::string_view numbered() { return pool_.join('_', next_number_++); }

    /// The next of a, b, ..., Z, aa, ba, ... that is free.
    std::string_view shortest() {
        constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
        for (;;) {
            const u32 first = pool_.size();
            for (u32 rest = ++next_short_; rest; rest = (rest - 1) / 52) pool_ << letters[(rest - 1) % 52];
            const std::string_view name = pool_.from(first);
            if (find(name) == no_index && !is_reserved_(name)) return name;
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

    u32 find(std::string_view name) const {
        return table_.find(hash_of_word(name), [&](u32 index) { return entries_[index].name == name; });
    }

    static bool is_own(std::string_view name) {
        return name.starts_with("sk_") || (name[0] == '_' && name.find_first_not_of("0123456789", 1) == name.npos);
    }

    /// Drops the parameters that front ends add to a function's name, and leaves no two underscores together.
    std::string_view as_identifier(std::string_view wanted) {
        const u32 first = pool_.size();
        char last = '\0';
        for (const char given : wanted.substr(0, longest_name)) {
            if (given == '(') break;
            const char next = is_word_character(given) ? given : '_';
            if (!last && next >= '0' && next <= '9') pool_ << "x_";
            if (next != '_' || last != '_') pool_ << (last = next);
        }
        return pool_.from(first) == "_" ? std::string_view() : pool_.from(first);
    }

    text_buffer pool_;
    index_table table_;
    arena_vector<entry> entries_;
    reserved_test is_reserved_;
    u32 next_number_ = 0, next_short_ = 0;
};

} // namespace shaderkit::text
