// The last steps of a stage, which the tool's subcommands and the cook share.
#pragma once

#include <shaderkit/reflect/reflection.hpp>
#include <shaderkit/translate.hpp>

namespace shaderkit::cooking {

/// What the target of a whole pipeline asks of one stage: only the last before the rasteriser converts the position.
inline any_target target_for_stage(any_target target, stage_mask stage, std::span<const stage_mask> pipeline) {
    bool is_followed = false;
    for (const stage_mask other : pipeline) {
        if (other == stage_mask::tessellation_evaluation) target = for_linked_stages(target);
        is_followed |= other > stage && other != stage_mask::fragment;
    }
    const auto keep_position = []<class Options>(Options& language) {
        if constexpr (std::derived_from<Options, text_options>) {
            language.flip_y = false;
            language.depth = depth_range::unchanged;
        }
    };
    if (is_followed) std::visit(keep_position, target);
    return target;
}

/// As `translate_finished`. Stripping can wait until here, so that reflection still finds the names.
inline result<text_shader> translate_last(workspace& scratch, std::span<const std::uint32_t> spirv,
                                          const any_target& target, bool strips) {
    if (!strips) return translate_finished(scratch, spirv, target);
    options settings;
    settings.level = opt_level::none;
    settings.strip = true;
    return translate(scratch, spirv, target, settings);
}

} // namespace shaderkit::cooking
