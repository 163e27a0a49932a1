// The disk cache's entries. What a hit gives goes on as SPIR-V.
#include "cache_folder.hpp"
#include "sealed_files.hpp"

using namespace shaderkit;
using namespace shaderkit::test;

namespace {

shader_cache::handle find_in(std::span<const std::byte> entry) {
    static const cache_folder cache;
    static const std::filesystem::path file = cache.entry_file();
    write_file(file, entry);
    return cache.find();
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::span<const std::byte> entry = bytes_at(data, size);
    const bytes repaired = resealed(entry);
    require(std::ranges::equal(entry, repaired) || !find_in(entry), "a wrong checksum was accepted");
    const shader_cache::handle found = find_in(repaired);
    if (!found) return 0;
    require(!found->stages.empty(), "a hit has no stages");
    for (const auto& stage : found->stages) try_module(words_of(stage->bytes()));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    dice random(seed);
    return mutate_sealed_file(data, size, room, random);
}
