// Saved prepared shaders. What stands in place of the checksum seeds the options.
#include "sealed_files.hpp"

#include <shaderkit/prepared.hpp>
#include <shaderkit/shaderkit.hpp>

using namespace shaderkit;
using namespace shaderkit::test;

namespace {

/// Gives the file other settings and named passes. docs/permutations.md has the layout.
bytes with_other_settings(std::span<const std::byte> file, dice& random) {
    static const std::vector<std::string_view> known_passes = pass_names();
    constexpr u32 is_linked = 8;
    byte_reader in(file);
    byte_writer out;
    out.word(in.word());
    out.word(in.word());
    for (const u32 choices : {3u, 3u}) {
        in.word();
        out.word(static_cast<u32>(random.below(choices)));
    }
    const u32 old_flags = in.word();
    out.word((old_flags & is_linked) | static_cast<u32>(random.below(16)));
    const std::size_t old_length = in.text().size();
    if (in.has_overrun()) return {file.begin(), file.end()};
    const std::span<const std::byte> rest = file.subspan(out.bytes.size() + 4 + old_length);
    std::string passes;
    while (random.coin()) passes.append(passes.empty() ? "" : ",").append(random.pick(known_passes));
    out.text(passes);
    out.bytes.insert(out.bytes.end(), rest.begin(), rest.end());
    return out.bytes;
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::span<const std::byte> file = bytes_at(data, size);
    const bytes repaired = resealed(file);
    require(std::ranges::equal(file, repaired) || !prepared_shader::load(file), "a wrong checksum was accepted");
    require_sound(try_prepared(shared_workspace(), repaired, size < 4 ? 0 : byte_reader(file.last(4)).word()));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    dice random(seed);
    if (size && random.one_in(3)) data[size - 1] = static_cast<std::uint8_t>(random.next());
    if (random.one_in(6)) return replace_input(with_other_settings(bytes_at(data, size), random), data, size, room);
    return mutate_sealed_file(data, size, room, random);
}
