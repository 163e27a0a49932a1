#pragma once

#include <shaderkit/permute/digest.hpp>
#include <shaderkit/support/containers.hpp>

#ifndef XXH_INLINE_ALL
#define XXH_INLINE_ALL
#endif
#include <xxhash.h>

#include <vector>

// The layout that saved shaders and cache entries share: little-endian words, sealed by a checksum of them.

namespace shaderkit {

inline digest digest_of(std::span<const std::byte> bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return {hash.low64, hash.high64};
}

class byte_writer {
public:
    std::vector<std::byte> bytes;

    void word(u32 number) {
        bytes.resize(bytes.size() + 4);
        for (std::size_t i = 0; i < 4; ++i) bytes[bytes.size() - 4 + i] = static_cast<std::byte>(number >> 8 * i);
    }
    void hash(digest written) {
        for (const u64 half : {written.low, written.high}) {
            word(static_cast<u32>(half));
            word(static_cast<u32>(half >> 32));
        }
    }
    /// Its length, then its bytes.
    void block(std::span<const std::byte> contents) {
        word(static_cast<u32>(contents.size()));
        bytes.insert(bytes.end(), contents.begin(), contents.end());
    }
    void text(std::string_view characters) { block(std::as_bytes(std::span(characters))); }
    void words(std::span<const u32> numbers) {
        word(static_cast<u32>(numbers.size() * 4));
        bytes.reserve(bytes.size() + numbers.size() * 4 + sizeof(digest));
        for (const u32 number : numbers) word(number);
    }
    void seal() { hash(digest_of(bytes)); }
};

/// Reading past the end gives zeros and empty blocks, and makes `is_complete` false.
class byte_reader {
public:
    explicit byte_reader(std::span<const std::byte> input) : rest_(input) {}

    /// Takes the checksum off the end. False if it does not match what comes before it.
    static bool unseal(std::span<const std::byte>& sealed) {
        if (sealed.size() < sizeof(digest)) return false;
        const digest stored = byte_reader(sealed.last(sizeof(digest))).hash();
        sealed = sealed.first(sealed.size() - sizeof(digest));
        return stored == digest_of(sealed);
    }

    bool has_overrun() const { return overran_; }
    bool is_complete() const { return !overran_ && rest_.empty(); }

    u32 word() {
        u32 number = 0, shift = 0;
        for (const std::byte each : take(4)) number |= static_cast<u32>(each) << std::exchange(shift, shift + 8);
        return number;
    }
    digest hash() {
        digest read;
        for (u64* half : {&read.low, &read.high}) {
            *half = word();
            *half |= u64{word()} << 32;
        }
        return read;
    }
    std::span<const std::byte> block() { return take(word()); }
    std::string_view text() {
        const std::span<const std::byte> characters = block();
        return {reinterpret_cast<const char*>(characters.data()), characters.size()};
    }

private:
    std::span<const std::byte> take(std::size_t count) {
        if (count > rest_.size()) return overran_ = true, rest_ = {};
        return std::exchange(rest_, rest_.subspan(count)).first(count);
    }

    std::span<const std::byte> rest_;
    bool overran_ = false;
};

} // namespace shaderkit
