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

inline VkShaderStageFlagBits stage_of(const plan& of) {
    if (of.model == spv::ExecutionModelVertex) return VK_SHADER_STAGE_VERTEX_BIT;
    return of.model == spv::ExecutionModelFragment ? VK_SHADER_STAGE_FRAGMENT_BIT : VK_SHADER_STAGE_COMPUTE_BIT;
}

} // namespace harness
