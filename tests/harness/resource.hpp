// The Vulkan objects behind one region of a plan.
#pragma once

#include "device.hpp"
#include "plan.hpp"

namespace harness {

struct resource {
    /// `use` is the type of the descriptor that refers to the region, if it has texels.
    resource(const device& on, const region& of, VkDescriptorType use);

    /// Both do nothing for a buffer. Images stay in the general layout.
    void record_upload(VkCommandBuffer commands) const;
    void record_download(VkCommandBuffer commands) const;

    const region* area;
    host_buffer buffer; ///< For an image, a staging copy.
    VkBufferView texels = VK_NULL_HANDLE;
    VkImage image = VK_NULL_HANDLE;
    VkImageView view = VK_NULL_HANDLE;
};

inline VkSampleCountFlagBits sample_count(const region& of) {
    return of.image && of.image->multisampled ? VK_SAMPLE_COUNT_4_BIT : VK_SAMPLE_COUNT_1_BIT;
}

} // namespace harness
