#include "renderer.hpp"

#include <vulkan/vulkan.h>

#include <functional>
#include <stdexcept>
#include <string>

namespace demo {
namespace {

constexpr VkFormat format = VK_FORMAT_R8G8B8A8_SRGB;

void check(VkResult result, const char* action) {
    if (result < 0) throw std::runtime_error(std::string("Vulkan cannot ") + action + ": " + std::to_string(result));
}

/// Undoes, latest first, what was made.
struct cleanup : std::vector<std::function<void()>> {
    ~cleanup() {
        for (; !empty(); pop_back()) back()();
    }
};

class renderer {
public:
    explicit renderer(VkExtent2D size) : size_(size) {
        open_device();
        make_target();
        const VkPushConstantRange range{VK_SHADER_STAGE_FRAGMENT_BIT, 0, sizeof(parameters)};
        layout_ = make(vkCreatePipelineLayout, vkDestroyPipelineLayout,
                       {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                        .pushConstantRangeCount = 1,
                        .pPushConstantRanges = &range});
        begin_commands();
    }

    void draw(const tile& drawn, VkRect2D area) {
        vkCmdBindPipeline(commands_, VK_PIPELINE_BIND_POINT_GRAPHICS, make_pipeline(drawn, area));
        vkCmdPushConstants(commands_, layout_, VK_SHADER_STAGE_FRAGMENT_BIT, 0, sizeof drawn.values, &drawn.values);
        vkCmdDraw(commands_, 3, 1, 0, 0);
    }

    picture finish() {
        const VkDeviceSize bytes = VkDeviceSize{size_.width} * size_.height * 4;
        const VkBuffer buffer = make(
            vkCreateBuffer, vkDestroyBuffer,
            {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = bytes, .usage = VK_BUFFER_USAGE_TRANSFER_DST_BIT});
        VkMemoryRequirements needs;
        vkGetBufferMemoryRequirements(device_, buffer, &needs);
        const VkDeviceMemory memory =
            allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
        check(vkBindBufferMemory(device_, buffer, memory, 0), "bind memory");

        vkCmdEndRenderPass(commands_);
        const VkBufferImageCopy whole{.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                                      .imageExtent = {size_.width, size_.height, 1}};
        vkCmdCopyImageToBuffer(commands_, image_, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, buffer, 1, &whole);
        const VkMemoryBarrier to_host{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_TRANSFER_WRITE_BIT,
                                      VK_ACCESS_HOST_READ_BIT};
        vkCmdPipelineBarrier(commands_, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &to_host, 0,
                             nullptr, 0, nullptr);
        check(vkEndCommandBuffer(commands_), "record commands");

        VkQueue queue;
        vkGetDeviceQueue(device_, family_, 0, &queue);
        const VkSubmitInfo work{
            .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands_};
        check(vkQueueSubmit(queue, 1, &work, VK_NULL_HANDLE), "submit commands");
        check(vkQueueWaitIdle(queue), "draw");

        void* mapped = nullptr;
        check(vkMapMemory(device_, memory, 0, bytes, 0, &mapped), "map memory");
        const auto* first = static_cast<const std::uint8_t*>(mapped);
        return {size_.width, size_.height, {first, first + bytes}};
    }

private:
    template <class Info, class Handle>
    Handle make(VkResult(VKAPI_PTR* create)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
                void(VKAPI_PTR* destroy)(VkDevice, Handle, const VkAllocationCallbacks*),
                const std::type_identity_t<Info>& info) {
        Handle made = VK_NULL_HANDLE;
        check(create(device_, &info, nullptr, &made), "create an object");
        undo_.emplace_back([=, this] { destroy(device_, made, nullptr); });
        return made;
    }

    void open_device() {
        const VkInstanceCreateInfo wanted{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO};
        VkInstance instance;
        check(vkCreateInstance(&wanted, nullptr, &instance), "find a driver");
        undo_.emplace_back([instance] { vkDestroyInstance(instance, nullptr); });
        if (!find_graphics_queue(instance)) throw std::runtime_error("no Vulkan device can draw");

        const float priority = 1;
        const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                            .queueFamilyIndex = family_,
                                            .queueCount = 1,
                                            .pQueuePriorities = &priority};
        const VkDeviceCreateInfo info{
            .sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, .queueCreateInfoCount = 1, .pQueueCreateInfos = &queue};
        check(vkCreateDevice(physical_, &info, nullptr, &device_), "open the device");
        undo_.emplace_back([this] { vkDestroyDevice(device_, nullptr); });
    }

    bool find_graphics_queue(VkInstance instance) {
        constexpr std::uint32_t most = 16;
        VkPhysicalDevice devices[most];
        std::uint32_t device_count = most;
        check(vkEnumeratePhysicalDevices(instance, &device_count, devices), "list devices");
        for (const VkPhysicalDevice each : std::span(devices, device_count)) {
            physical_ = each;
            VkQueueFamilyProperties families[most];
            std::uint32_t count = most;
            vkGetPhysicalDeviceQueueFamilyProperties(each, &count, families);
            for (family_ = 0; family_ < count; ++family_)
                if (families[family_].queueFlags & VK_QUEUE_GRAPHICS_BIT) return true;
        }
        return false;
    }

    VkDeviceMemory allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags wanted) {
        VkPhysicalDeviceMemoryProperties memory;
        vkGetPhysicalDeviceMemoryProperties(physical_, &memory);
        for (std::uint32_t type = 0; type < memory.memoryTypeCount; ++type)
            if (needs.memoryTypeBits >> type & 1 && (memory.memoryTypes[type].propertyFlags & wanted) == wanted)
                return make(vkAllocateMemory, vkFreeMemory,
                            {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, needs.size, type});
        throw std::runtime_error("the device has no suitable memory");
    }

    void make_target() {
        image_ = make(vkCreateImage, vkDestroyImage,
                      {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                       .imageType = VK_IMAGE_TYPE_2D,
                       .format = format,
                       .extent = {size_.width, size_.height, 1},
                       .mipLevels = 1,
                       .arrayLayers = 1,
                       .samples = VK_SAMPLE_COUNT_1_BIT,
                       .usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT});
        VkMemoryRequirements needs;
        vkGetImageMemoryRequirements(device_, image_, &needs);
        check(vkBindImageMemory(device_, image_, allocate(needs, 0), 0), "bind memory");
        const VkImageView view = make(vkCreateImageView, vkDestroyImageView,
                                      {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                       .image = image_,
                                       .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                       .format = format,
                                       .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1}});

        const VkAttachmentDescription attachment{.format = format,
                                                 .samples = VK_SAMPLE_COUNT_1_BIT,
                                                 .loadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
                                                 .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
                                                 .finalLayout = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL};
        const VkAttachmentReference color{0, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
        const VkSubpassDescription subpass{.colorAttachmentCount = 1, .pColorAttachments = &color};
        const VkSubpassDependency to_copy{0,
                                          VK_SUBPASS_EXTERNAL,
                                          VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
                                          VK_PIPELINE_STAGE_TRANSFER_BIT,
                                          VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT,
                                          VK_ACCESS_TRANSFER_READ_BIT};
        pass_ = make(vkCreateRenderPass, vkDestroyRenderPass,
                     {VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO, nullptr, 0, 1, &attachment, 1, &subpass, 1, &to_copy});
        framebuffer_ = make(
            vkCreateFramebuffer, vkDestroyFramebuffer,
            {VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO, nullptr, 0, pass_, 1, &view, size_.width, size_.height, 1});
    }

    void begin_commands() {
        const VkCommandPool pool = make(vkCreateCommandPool, vkDestroyCommandPool,
                                        {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, nullptr, 0, family_});
        const VkCommandBufferAllocateInfo one{VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, nullptr, pool,
                                              VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
        check(vkAllocateCommandBuffers(device_, &one, &commands_), "allocate commands");
        const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
        check(vkBeginCommandBuffer(commands_, &begin), "record commands");
        const VkRenderPassBeginInfo pass{
            VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO, nullptr, pass_, framebuffer_, {{}, size_}};
        vkCmdBeginRenderPass(commands_, &pass, VK_SUBPASS_CONTENTS_INLINE);
    }

    VkPipelineShaderStageCreateInfo make_stage(VkShaderStageFlagBits stage, std::span<const std::uint32_t> words) {
        const VkShaderModule module =
            make(vkCreateShaderModule, vkDestroyShaderModule,
                 {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, nullptr, 0, words.size_bytes(), words.data()});
        return {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, nullptr, 0, stage, module, "main"};
    }

    VkPipeline make_pipeline(const tile& drawn, VkRect2D area) {
        std::vector<VkSpecializationMapEntry> entries;
        std::vector<std::uint32_t> bits;
        for (const constant_value& each : drawn.constants) {
            entries.push_back({each.id, std::uint32_t(bits.size() * 4), 4});
            bits.push_back(each.bits);
        }
        const VkSpecializationInfo constants{std::uint32_t(entries.size()), entries.data(), bits.size() * 4,
                                             bits.data()};
        VkPipelineShaderStageCreateInfo stages[] = {make_stage(VK_SHADER_STAGE_VERTEX_BIT, drawn.vertex),
                                                    make_stage(VK_SHADER_STAGE_FRAGMENT_BIT, drawn.fragment)};
        stages[1].pSpecializationInfo = &constants;

        const VkViewport viewport{
            float(area.offset.x), float(area.offset.y), float(area.extent.width), float(area.extent.height), 0, 1};
        const VkPipelineVertexInputStateCreateInfo no_vertices{
            VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
        const VkPipelineInputAssemblyStateCreateInfo triangles{
            .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
            .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
        const VkPipelineViewportStateCreateInfo placed{
            VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, nullptr, 0, 1, &viewport, 1, &area};
        const VkPipelineRasterizationStateCreateInfo filled{
            .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
        const VkPipelineMultisampleStateCreateInfo one_sample{
            .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
            .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
        const VkPipelineColorBlendAttachmentState all_channels{.colorWriteMask = 0xF};
        const VkPipelineColorBlendStateCreateInfo opaque{.sType =
                                                             VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                         .attachmentCount = 1,
                                                         .pAttachments = &all_channels};
        const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                                .stageCount = 2,
                                                .pStages = stages,
                                                .pVertexInputState = &no_vertices,
                                                .pInputAssemblyState = &triangles,
                                                .pViewportState = &placed,
                                                .pRasterizationState = &filled,
                                                .pMultisampleState = &one_sample,
                                                .pColorBlendState = &opaque,
                                                .layout = layout_,
                                                .renderPass = pass_};
        VkPipeline pipeline;
        check(vkCreateGraphicsPipelines(device_, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline), "create a pipeline");
        undo_.emplace_back([=, this] { vkDestroyPipeline(device_, pipeline, nullptr); });
        return pipeline;
    }

    VkExtent2D size_;
    VkPhysicalDevice physical_ = VK_NULL_HANDLE;
    std::uint32_t family_ = 0;
    VkDevice device_ = VK_NULL_HANDLE;
    VkImage image_ = VK_NULL_HANDLE;
    VkRenderPass pass_ = VK_NULL_HANDLE;
    VkFramebuffer framebuffer_ = VK_NULL_HANDLE;
    VkPipelineLayout layout_ = VK_NULL_HANDLE;
    VkCommandBuffer commands_ = VK_NULL_HANDLE;
    cleanup undo_;
};

} // namespace

picture render(std::span<const tile> tiles, const grid& layout) {
    const auto count = static_cast<std::uint32_t>(tiles.size());
    renderer target({layout.columns * layout.tile_width, count / layout.columns * layout.tile_height});
    for (std::uint32_t i = 0; i < count; ++i) {
        const VkOffset2D corner{int(i % layout.columns * layout.tile_width),
                                int(i / layout.columns * layout.tile_height)};
        target.draw(tiles[i], {corner, {layout.tile_width, layout.tile_height}});
    }
    return target.finish();
}

} // namespace demo
