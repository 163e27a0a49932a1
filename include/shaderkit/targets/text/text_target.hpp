#pragma once

#include <shaderkit/targets/text/text_options.hpp>

#include <string_view>

namespace shaderkit::text {

using slot_view = basic_final_slot<std::string_view>;

/// What a text target's `write` gives. It lies in the workspace.
struct written_shader {
    std::string_view text;
    std::span<const slot_view> slots;
    std::string_view entry_name = "main";
};

/// The part of a target that all languages share. Each adds its `options` and `write`.
struct text_target {
    using output = text_shader;

    static text_shader keep(const written_shader& written) {
        text_shader kept{std::string(written.text), {}, std::string(written.entry_name)};
        kept.slots.reserve(written.slots.size());
        for (const slot_view& each : written.slots)
            kept.slots.push_back({each.kind, std::string(each.source_name), std::string(each.name), each.source,
                                  each.source_sampler, each.slot, each.location, each.component});
        return kept;
    }
};

} // namespace shaderkit::text
