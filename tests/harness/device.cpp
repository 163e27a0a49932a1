#include "device.hpp"

#include "refusal.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace harness {
namespace {

/// Defaults only: each yields to the caller's environment.
void configure_driver() {
    if (!std::getenv("VK_ICD_FILENAMES") && !std::getenv("VK_DRIVER_FILES"))
        setenv("VK_LOADER_DRIVERS_SELECT", "*lvp*", 0);
    setenv("NODEVICE_SELECT", "1", 0);
    setenv("LP_NUM_THREADS", "0", 0);  // Workgroups and tiles run in order, so atomics give the same results each time.
    setenv("GALLIVM_PERF", "nopt", 0); // Compiling takes far longer than running.
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 0);
}

VkPhysicalDevice pick_device() {
    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
    const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
    VkInstance instance = VK_NULL_HANDLE;
    check(vkCreateInstance(&info, nullptr, &instance), "vkCreateInstance (is lavapipe installed?)");
    word count = 0;
    check(vkEnumeratePhysicalDevices(instance, &count, nullptr), "vkEnumeratePhysicalDevices");
    if (count == 0) throw std::runtime_error("no Vulkan device (is lavapipe installed?)");
    std::vector<VkPhysicalDevice> devices(count);
    check(vkEnumeratePhysicalDevices(instance, &count, devices.data()), "vkEnumeratePhysicalDevices");
    for (VkPhysicalDevice candidate : devices) {
        VkPhysicalDeviceProperties properties;
        vkGetPhysicalDeviceProperties(candidate, &properties);
        if (properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU) return candidate;
    }
    return devices[0];
}

word pick_queue_family(VkPhysicalDevice physical) {
    constexpr VkQueueFlags wanted = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    word count = 0;
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, nullptr);
    std::vector<VkQueueFamilyProperties> families(count);
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families.data());
    for (word i = 0; i < count; ++i)
        if ((families[i].queueFlags & wanted) == wanted) return i;
    throw std::runtime_error("no queue for both graphics and compute");
}

struct extension_capability {
    word capability;
    const char* extension;
};

// Capabilities newer than Debian's headers go by number.
constexpr auto extension_capabilities = std::to_array<extension_capability>({
    {spv::CapabilityRayQueryKHR, "VK_KHR_ray_query"},
    {spv::CapabilityRayTracingKHR, "VK_KHR_ray_tracing_pipeline"},
    {spv::CapabilityMeshShadingEXT, "VK_EXT_mesh_shader"},
    {spv::CapabilityFragmentBarycentricKHR, "VK_KHR_fragment_shader_barycentric"},
    {spv::CapabilityFragmentShadingRateKHR, "VK_KHR_fragment_shading_rate"},
    {spv::CapabilityFragmentDensityEXT, "VK_EXT_fragment_density_map"},
    {spv::CapabilityFragmentFullyCoveredEXT, "VK_EXT_conservative_rasterization"},
    {spv::CapabilityFragmentShaderPixelInterlockEXT, "VK_EXT_fragment_shader_interlock"},
    {spv::CapabilityFragmentShaderSampleInterlockEXT, "VK_EXT_fragment_shader_interlock"},
    {spv::CapabilityInt64ImageEXT, "VK_EXT_shader_image_atomic_int64"},
    {spv::CapabilityWorkgroupMemoryExplicitLayoutKHR, "VK_KHR_workgroup_memory_explicit_layout"},
    {spv::CapabilityGroupNonUniformRotateKHR, "VK_KHR_shader_subgroup_rotate"},
    {spv::CapabilityCooperativeMatrixNV, "VK_NV_cooperative_matrix"},
    {5116, "VK_KHR_shader_bfloat16"},
    {5433, "VK_NV_cooperative_matrix2"},
    {5629, "VK_KHR_shader_expect_assume"},
    {6022, "VK_KHR_cooperative_matrix"},
    {6029, "VK_KHR_shader_float_controls2"},
});

} // namespace

void check(VkResult result, const char* call) {
    if (result < 0) throw std::runtime_error(std::string(call) + " returned " + std::to_string(result));
}

device::device() {
    configure_driver();
    physical = pick_device();
    word count = 0;
    check(vkEnumerateDeviceExtensionProperties(physical, nullptr, &count, nullptr), "listing extensions");
    std::vector<VkExtensionProperties> offered(count);
    check(vkEnumerateDeviceExtensionProperties(physical, nullptr, &count, offered.data()), "listing extensions");
    for (const VkExtensionProperties& extension : offered) extensions_.insert(extension.extensionName);
    for (const auto& [capability, extension] : extension_capabilities)
        if (!extensions_.contains(extension)) missing_[capability] = extension;

    VkPhysicalDeviceVulkan12Properties v12{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_PROPERTIES};
    VkPhysicalDeviceVulkan11Properties v11{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_PROPERTIES, &v12};
    VkPhysicalDeviceProperties2 all{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &v11};
    vkGetPhysicalDeviceProperties2(physical, &all);
    limits = all.properties.limits;
    description = std::string(all.properties.deviceName) + ", " + v12.driverInfo;
    if (!(v11.subgroupSupportedOperations & VK_SUBGROUP_FEATURE_CLUSTERED_BIT))
        missing_[spv::CapabilityGroupNonUniformClustered] = "clustered subgroup operations";
    create_logical_device();
}

void device::create_logical_device() {
    VkPhysicalDeviceRobustness2FeaturesEXT robust{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ROBUSTNESS_2_FEATURES_EXT};
    VkPhysicalDeviceMeshShaderFeaturesEXT mesh{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MESH_SHADER_FEATURES_EXT};
    if (extensions_.contains("VK_EXT_mesh_shader")) robust.pNext = &mesh;
    VkPhysicalDeviceShaderAtomicFloatFeaturesEXT atomics{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT, &robust};
    VkPhysicalDeviceVulkan13Features v13{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES, &atomics};
    VkPhysicalDeviceVulkan12Features v12{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, &v13};
    VkPhysicalDeviceVulkan11Features v11{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, &v12};
    VkPhysicalDeviceFeatures2 all{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &v11};
    vkGetPhysicalDeviceFeatures2(physical, &all);
    if (!v12.runtimeDescriptorArray) missing_[spv::CapabilityRuntimeDescriptorArray] = "descriptor indexing";
    if (!v12.shaderSampledImageArrayNonUniformIndexing)
        missing_[spv::CapabilityShaderNonUniform] = "descriptor indexing";
    if (!v11.storageInputOutput16) missing_[spv::CapabilityStorageInputOutput16] = "16-bit stage inputs and outputs";
    if (!all.features.shaderResourceResidency) missing_[spv::CapabilitySparseResidency] = "sparse residency";
    if (!all.features.shaderResourceMinLod) missing_[spv::CapabilityMinLod] = "minimum LOD clamps";

    std::vector<const char*> enabled;
    for (const std::string& name : extensions_) {
        const auto named = [&](const extension_capability& row) { return name == row.extension; };
        const bool ray_tracing = name.starts_with("VK_KHR_ray"); // Needs others, and is never run.
        if (!ray_tracing && (name.find("_shader_") != name.npos || name == "VK_EXT_robustness2" ||
                             std::ranges::any_of(extension_capabilities, named)))
            enabled.push_back(name.c_str());
    }
    const float priority = 1;
    const word family = pick_queue_family(physical);
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = family,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .pNext = &all,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = count_of(enabled),
                                  .ppEnabledExtensionNames = enabled.data()};
    check(vkCreateDevice(physical, &info, nullptr, &handle), "vkCreateDevice");
    vkGetDeviceQueue(handle, family, 0, &queue_);

    VkCommandPool pool = create(*this, vkCreateCommandPool,
                                {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                 .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT,
                                 .queueFamilyIndex = family});
    const VkCommandBufferAllocateInfo one{
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = pool, .commandBufferCount = 1};
    check(vkAllocateCommandBuffers(handle, &one, &commands_), "vkAllocateCommandBuffers");
}

void device::require_capabilities(const spirv_module& module) const {
    for (const auto& [capability, needed] : missing_)
        if (module.capabilities.contains(capability)) throw refusal("device lacks " + needed);
}

VkDeviceMemory device::allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags properties) const {
    VkPhysicalDeviceMemoryProperties offered;
    vkGetPhysicalDeviceMemoryProperties(physical, &offered);
    const VkMemoryAllocateFlagsInfo addressable{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                                .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
    for (word i = 0; i < offered.memoryTypeCount; ++i)
        if ((needs.memoryTypeBits >> i & 1) && (offered.memoryTypes[i].propertyFlags & properties) == properties)
            return create(*this, vkAllocateMemory,
                          {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, &addressable, needs.size, i});
    throw std::runtime_error("no suitable memory type");
}

host_buffer device::make_buffer(VkDeviceSize size) const {
    constexpr VkBufferUsageFlags any_use =
        VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT | VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT |
        VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
        VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT |
        VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
    VkBuffer buffer =
        create(*this, vkCreateBuffer, {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = any_use});
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(handle, buffer, &needs);
    VkDeviceMemory backing =
        allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    check(vkBindBufferMemory(handle, buffer, backing, 0), "vkBindBufferMemory");
    void* mapped = nullptr;
    check(vkMapMemory(handle, backing, 0, size, 0, &mapped), "vkMapMemory");
    const VkBufferDeviceAddressInfo which{.sType = VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, .buffer = buffer};
    return {buffer, static_cast<std::uint8_t*>(mapped), vkGetBufferDeviceAddress(handle, &which)};
}

VkCommandBuffer device::begin_commands() const {
    const VkCommandBufferBeginInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    check(vkBeginCommandBuffer(commands_, &info), "vkBeginCommandBuffer");
    return commands_;
}

void device::submit_and_wait() const {
    check(vkEndCommandBuffer(commands_), "vkEndCommandBuffer");
    const VkSubmitInfo info{
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands_};
    check(vkQueueSubmit(queue_, 1, &info, VK_NULL_HANDLE), "vkQueueSubmit");
    check(vkQueueWaitIdle(queue_), "vkQueueWaitIdle");
}

} // namespace harness
