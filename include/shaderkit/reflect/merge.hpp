#pragma once

// Merges the reflections of a pipeline's stages into its layout.

#include <shaderkit/reflect/reflection.hpp>
#include <shaderkit/result.hpp>

#include <algorithm>

namespace shaderkit::reflecting {

inline layout_binding binding_of(const shader_resource& resource, stage_mask declared_in) {
    return {resource,
            resource.name,
            resource.kind,
            resource.set == no_slot ? 0 : resource.set,
            resource.binding,
            resource.count,
            resource.offset + resource.size,
            declared_in};
}

/// False if one descriptor cannot serve both.
inline bool merge_into(layout_binding& merged, const layout_binding& added) {
    using enum resource_kind;
    merged.declared_in |= added.declared_in;
    if (merged.kind != added.kind) {
        // Vulkan asks nothing of a declaration that is not used; those that are have been merged first.
        if (!added.used()) return true;
        if (merged.kind > sampled_image || added.kind > sampled_image) return false;
        merged.kind = combined_image_sampler;
    }
    if (merged.name.empty()) merged.name = added.name;
    merged.stages |= added.stages;
    merged.read = merged.read || added.read;
    merged.written = merged.written || added.written;
    merged.comparison = merged.comparison || added.comparison;
    merged.count = merged.count && added.count ? (std::max)(merged.count, added.count) : 0;
    merged.size = (std::max)(merged.size, added.size);
    return true;
}

inline result<std::vector<layout_binding>> merge_bindings(std::vector<layout_binding> declared) {
    std::stable_sort(declared.begin(), declared.end(), [](const layout_binding& a, const layout_binding& b) {
        return std::array{a.set, a.binding, std::uint32_t{!a.used()}} <
               std::array{b.set, b.binding, std::uint32_t{!b.used()}};
    });
    std::vector<layout_binding> merged;
    for (layout_binding& each : declared) {
        if (merged.empty() || merged.back().set != each.set || merged.back().binding != each.binding)
            merged.push_back(std::move(each));
        else if (!merge_into(merged.back(), each))
            return error(error_code::invalid_input, "set " + std::to_string(each.set) + ", binding " +
                                                        std::to_string(each.binding) +
                                                        " is used as two kinds of descriptor, by '" +
                                                        merged.back().name + "' and '" + each.name + "'");
    }
    return merged;
}

/// One range for each stage, over all that it uses; stages with equal ranges share one.
inline std::vector<push_constant_range> merge_push_constants(std::span<const reflection> modules) {
    std::vector<push_constant_range> ranges;
    for (stage_mask stage = stage_mask::vertex; stage <= stage_mask::callable;
         stage = stage_mask{static_cast<std::uint32_t>(stage) << 1}) {
        std::uint64_t first = no_slot, end = 0;
        for (const reflection& module : modules)
            for (const shader_resource& block : module.push_constants) {
                if (!has(block.stages, stage)) continue;
                first = (std::min)(first, std::uint64_t{block.offset});
                end = (std::max)(end, block.offset + block.size);
            }
        if (end <= first) continue;
        // Vulkan counts in fours, which 8-bit and 16-bit members need not.
        const auto offset = static_cast<std::uint32_t>(first / 4 * 4);
        const auto size = static_cast<std::uint32_t>((end + 3) / 4 * 4 - offset);
        const auto same = std::find_if(ranges.begin(), ranges.end(), [&](const push_constant_range& known) {
            return known.offset == offset && known.size == size;
        });
        if (same == ranges.end())
            ranges.push_back({stage, offset, size});
        else
            same->stages |= stage;
    }
    return ranges;
}

/// Stages are specialised one by one, so constants that share an id stay apart unless their types and defaults agree.
inline std::vector<spec_constant_info> merge_constants(std::vector<spec_constant_info> declared) {
    const auto key = [](const spec_constant_info& each) {
        return std::array<std::uint64_t, 4>{each.id, static_cast<std::uint64_t>(each.base), each.bits,
                                            each.default_bits};
    };
    std::stable_sort(declared.begin(), declared.end(), [&](const auto& a, const auto& b) { return key(a) < key(b); });
    std::vector<spec_constant_info> merged;
    for (spec_constant_info& each : declared) {
        if (merged.empty() || key(merged.back()) != key(each))
            merged.push_back(std::move(each));
        else
            merged.back().stages |= each.stages;
    }
    return merged;
}

inline result<pipeline_layout> merge(std::span<const reflection> modules) {
    stage_mask all_stages = stage_mask::none;
    std::vector<layout_binding> declared;
    std::vector<spec_constant_info> constants;
    for (const reflection& module : modules) {
        stage_mask stages = stage_mask::none;
        for (const entry_point_info& entry : module.entry_points) stages |= entry.stage;
        all_stages |= stages;
        for (const shader_resource& resource : module.resources)
            if (is_descriptor(resource.kind) && resource.binding != no_slot)
                declared.push_back(binding_of(resource, stages));
        constants.insert(constants.end(), module.spec_constants.begin(), module.spec_constants.end());
    }
    result<std::vector<layout_binding>> bindings = merge_bindings(std::move(declared));
    if (!bindings) return bindings.error();
    return pipeline_layout{all_stages, *std::move(bindings), merge_push_constants(modules),
                           merge_constants(std::move(constants))};
}

} // namespace shaderkit::reflecting
