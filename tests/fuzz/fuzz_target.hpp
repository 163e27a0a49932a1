// What the fuzz targets share. Each input holds the seed of its options in a place that its parser ignores, so that
// an input that failed is still an ordinary file, and fails the same way when it is cut down.
#pragma once

#include "dice.hpp"
#include "mutations.hpp"
#include "trial.hpp"

#include <algorithm>
#include <cstdio>
#include <cstring>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose the names.
extern "C" {
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed);
/// libFuzzer's own mutations, which know the values that the code compared the input with.
std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);
}
// NOLINTEND(readability-identifier-naming)

namespace shaderkit::test {

using bytes = std::vector<std::byte>;

inline std::span<const std::byte> bytes_at(const std::uint8_t* data, std::size_t size) {
    return std::as_bytes(std::span(data, size));
}

inline words words_of(std::span<const std::byte> input) {
    words code(input.size() / 4);
    std::copy_n(input.data(), code.size() * 4, reinterpret_cast<std::byte*>(code.data()));
    return code;
}

/// For a mutator to return. What has grown too long is left as it was.
inline std::size_t replace_input(std::span<const std::byte> changed, std::uint8_t* data, std::size_t size,
                                 std::size_t room) {
    if (changed.size() > room) return size;
    std::ranges::copy(changed, reinterpret_cast<std::byte*>(data));
    return changed.size();
}

/// A module's options are seeded by the header's word for its generator.
inline constexpr std::size_t variation_word = 2;

inline words mutated_module(words code, dice& random) {
    if (code.size() <= variation_word) return code;
    if (random.one_in(3)) code[variation_word] = static_cast<std::uint32_t>(random.next());
    if (!random.one_in(8)) return mutated(code, random.next());
    const std::size_t size = code.size() * 4;
    code.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(code.data()), size, size) / 4);
    return code;
}

/// One workspace serves every input, as in an engine, so whatever a refusal leaves behind meets the next input.
inline workspace& shared_workspace() {
    static workspace scratch;
    return scratch;
}

inline void require(bool holds, const std::string& otherwise) {
    if (holds) return;
    std::fprintf(stderr, "FAULT: %s\n", otherwise.c_str());
    std::abort();
}

inline void require_sound(const verdict& outcome) { require(outcome.fault.empty(), outcome.fault); }

inline void try_module(const words& code) {
    require_sound(try_input(shared_workspace(), code, code.size() > variation_word ? code[variation_word] : 0));
}

} // namespace shaderkit::test
