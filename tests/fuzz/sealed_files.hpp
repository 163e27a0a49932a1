#pragma once

#include "fuzz_target.hpp"

#include <shaderkit/permute/bytes.hpp>

namespace shaderkit::test {

/// With its checksum put right, as no mutation would ever manage.
inline bytes resealed(std::span<const std::byte> file) {
    byte_writer out;
    out.bytes.assign(file.begin(), file.end() - static_cast<std::ptrdiff_t>(std::min(file.size(), sizeof(digest))));
    out.seal();
    return out.bytes;
}

/// Changes one of the modules in a stored file, which are the blocks that start with SPIR-V's magic number.
/// Leaves the rest to libFuzzer.
inline std::size_t mutate_sealed_file(std::uint8_t* data, std::size_t size, std::size_t room, dice& random) {
    const std::span<const std::byte> file = bytes_at(data, size);
    std::vector<std::span<const std::byte>> modules;
    for (std::size_t at = 0; at < size; ++at) {
        const std::span<const std::byte> block = byte_reader(file.subspan(at)).block();
        if (byte_reader(block).word() != 0x07230203) continue;
        modules.push_back(block);
        at += block.size();
    }
    if (modules.empty() || random.one_in(10)) return LLVMFuzzerMutate(data, size, room);
    const std::span<const std::byte> chosen = random.pick(modules);
    byte_writer out;
    out.bytes.assign(file.data(), chosen.data() - 4);
    out.words(mutated_module(words_of(chosen), random));
    out.bytes.insert(out.bytes.end(), chosen.data() + chosen.size(), file.data() + size);
    return replace_input(out.bytes, data, size, room);
}

} // namespace shaderkit::test
