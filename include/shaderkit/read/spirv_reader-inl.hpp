#pragma once

#include <shaderkit/read/spirv_reader.hpp>

namespace shaderkit {

SHADERKIT_API void read_specialized(std::span<ir_module* const> stages, std::span<const std::span<const u32>> words,
                                    const read_options& options, std::span<const std::string_view> entries,
                                    bool keeps_names) {
    const bool needs_names = keeps_names || !options.specs.empty();
    for (std::size_t i = 0; i < stages.size(); ++i) {
        read_options own = options;
        if (i < entries.size() && !entries[i].empty()) own.entry = entries[i];
        stages[i]->home().with_scratch([&] { spv::module_reader(*stages[i], words[i], own, needs_names).read(); });
    }
    if (!stages.empty() && (!options.specs.empty() || options.freeze))
        fix_values(stages, options.specs, options.freeze);
    for (ir_module* stage : stages)
        if (needs_names && !keeps_names && (options.strip || !stage->tracks_debug)) strip_names(*stage);
}

} // namespace shaderkit
