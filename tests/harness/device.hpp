// A Vulkan device with every feature that shaders may ask for.
//
// Nothing made from it is ever destroyed: it is meant for a child process that exits after a few runs (isolate.hpp).
#pragma once

#include "spirv_module.hpp"

#include <vulkan/vulkan.h>

namespace harness {

/// Throws if `result` is an error.
void check(VkResult result, const char* call);

struct host_buffer {
    VkBuffer handle = VK_NULL_HANDLE;
    std::uint8_t* bytes = nullptr;
    VkDeviceAddress address = 0;
};

class device {
public:
    /// Opens lavapipe, unless the environment points the loader at another driver.
    device();

    VkPhysicalDevice physical = VK_NULL_HANDLE;
    VkDevice handle = VK_NULL_HANDLE;
    VkPhysicalDeviceLimits limits{};
    std::string description; ///< The device, its driver and their versions.

    /// Refuses a module with a capability that the device is known to lack.
    void require_capabilities(const spirv_module& module) const;

    /// A mapped buffer that is good for any use.
    host_buffer make_buffer(VkDeviceSize size) const;
    VkDeviceMemory allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags properties) const;

    VkCommandBuffer begin_commands() const;
    void submit_and_wait() const;

private:
    void create_logical_device();

    VkQueue queue_ = VK_NULL_HANDLE;
    VkCommandBuffer commands_ = VK_NULL_HANDLE;
    std::set<std::string> extensions_;
    std::map<word, std::string> missing_; ///< The name of what each unsupported capability needs.
};

/// Calls a vkCreate* function that takes one create-info structure.
template <class Info, class Handle>
Handle create(const device& on, VkResult (*function)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
              const std::type_identity_t<Info>& info) {
    Handle made = VK_NULL_HANDLE;
    check(function(on.handle, &info, nullptr, &made), "creating a Vulkan object");
    return made;
}

template <class Range>
word count_of(const Range& range) {
    return static_cast<word>(std::size(range));
}

} // namespace harness
