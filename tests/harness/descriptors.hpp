// The pipeline layout and descriptor sets of a plan.
#pragma once

#include "resource.hpp"

namespace harness {

struct descriptors {
    /// Refuses a plan that exceeds the device's limits.
    descriptors(const device& on, const plan& of, const std::vector<resource>& resources);

    VkPipelineLayout layout = VK_NULL_HANDLE;
    std::vector<VkDescriptorSet> sets;
};

inline VkShaderStageFlags stages_of(const plan& of) { return of.earlier_stages | stage_bit(of.model); }

} // namespace harness
