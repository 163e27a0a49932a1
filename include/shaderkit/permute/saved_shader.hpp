#pragma once

#include <shaderkit/link/link_options.hpp>
#include <shaderkit/permute/bytes.hpp>

namespace shaderkit {

/// The file format of a prepared shader; docs/permutations.md gives the layout. The stages are plain SPIR-V, so a file
/// outlives changes to the IR, and loading checks them as it would any input.
struct saved_shader {
    static constexpr u32 magic = 0x53504B53; // "SKPS"
    static constexpr u32 format_version = 1;
    static constexpr u32 most_stages = 8;
    enum flag : u32 {
        strips = 1,
        strips_unused = 2,
        is_separable = 4,
        is_linked = 8,
        is_unpacked = 16,
        all_flags = 31
    };

    link_options settings;
    bool links = false;
    std::span<const std::span<const std::byte>> stages;

    static std::vector<std::byte> write(const link_options& settings, bool links,
                                        std::span<const std::span<const u32>> stages) {
        byte_writer out;
        out.word(magic);
        out.word(format_version);
        out.word(static_cast<u32>(settings.level));
        out.word(static_cast<u32>(settings.floats));
        out.word(settings.strip * strips | settings.strip_unused * strips_unused | settings.separable * is_separable |
                 links * is_linked | !settings.packs * is_unpacked);
        out.text(settings.passes.names());
        out.word(static_cast<u32>(settings.pins.size()));
        for (const std::string_view pin : settings.pins) out.text(pin);
        out.word(static_cast<u32>(stages.size()));
        for (const std::span<const u32> stage : stages) out.words(stage);
        out.seal();
        return std::move(out.bytes);
    }

    /// Inside `workspace::attempt`. The result points into `bytes` and the workspace's module memory.
    static saved_shader read(workspace& home, std::span<const std::byte> bytes, pass_runner passes) {
        byte_reader header(bytes);
        if (header.word() != magic)
            home.fail(error_code::invalid_input, "not a prepared shader: it does not start with SKPS");
        if (const u32 found = header.word(); found != format_version && !header.has_overrun())
            home.fail(error_code::unsupported, "the prepared shader has format version ", found, "; this build reads ",
                      format_version);
        if (!byte_reader::unseal(bytes))
            home.fail(error_code::invalid_input,
                      "the prepared shader is damaged or cut short: its checksum does not match");

        byte_reader in(bytes);
        in.word();
        in.word();
        const u32 level = in.word(), floats = in.word(), flags = in.word();
        saved_shader saved;
        saved.settings.level = static_cast<opt_level>(level);
        saved.settings.floats = static_cast<float_policy>(floats);
        saved.settings.strip = flags & strips;
        saved.settings.strip_unused = flags & strips_unused;
        saved.settings.separable = flags & is_separable;
        saved.settings.packs = !(flags & is_unpacked);
        saved.links = flags & is_linked;
        saved.settings.passes = {in.text(), passes};
        arena_vector<std::string_view> pins(home.module_memory());
        for (u32 count = in.word(); count && !in.has_overrun(); --count) pins.push_back(in.text());
        saved.settings.pins = pins;
        arena_vector<std::span<const std::byte>> stages(home.module_memory());
        for (u32 count = in.word(); count && !in.has_overrun() && stages.size() <= most_stages; --count)
            stages.push_back(in.block());
        saved.stages = stages;

        const bool whole_words =
            std::all_of(stages.begin(), stages.end(), [](auto stage) { return stage.size() % 4 == 0; });
        if (!in.is_complete() || level > static_cast<u32>(opt_level::size) ||
            floats > static_cast<u32>(float_policy::fast) || flags > all_flags || stages.empty() ||
            stages.size() > (saved.links ? most_stages : 1) || !whole_words)
            home.fail(error_code::invalid_input, "the prepared shader is malformed");
        if (!passes && !saved.settings.passes.empty())
            home.fail(error_code::unsupported, "the prepared shader runs named passes, and was loaded without them");
        return saved;
    }
};

} // namespace shaderkit
