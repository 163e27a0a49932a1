#include "resource.hpp"

#include "refusal.hpp"

#include <cstring>

namespace harness {
namespace {

VkImageAspectFlags aspect_of(const region& of) {
    return of.format == VK_FORMAT_D32_SFLOAT ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
}

VkImageSubresourceRange everything_in(const region& of) {
    return {aspect_of(of), 0, VK_REMAINING_MIP_LEVELS, 0, VK_REMAINING_ARRAY_LAYERS};
}

VkImageType image_type_of(VkImageViewType view) {
    if (view == VK_IMAGE_VIEW_TYPE_1D || view == VK_IMAGE_VIEW_TYPE_1D_ARRAY) return VK_IMAGE_TYPE_1D;
    return view == VK_IMAGE_VIEW_TYPE_3D ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D;
}

VkImage make_image(const device& on, const region& of, const image_shape& shape, VkDescriptorType use) {
    const bool cube = shape.view == VK_IMAGE_VIEW_TYPE_CUBE || shape.view == VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
    const VkImageUsageFlags usage = use == VK_DESCRIPTOR_TYPE_STORAGE_IMAGE      ? VK_IMAGE_USAGE_STORAGE_BIT
                                    : use == VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT ? VK_IMAGE_USAGE_INPUT_ATTACHMENT_BIT
                                                                                 : VK_IMAGE_USAGE_SAMPLED_BIT;
    const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                 .flags = cube ? VkImageCreateFlags{VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT} : 0,
                                 .imageType = image_type_of(shape.view),
                                 .format = of.format,
                                 .extent = shape.extent,
                                 .mipLevels = shape.levels,
                                 .arrayLayers = shape.layers,
                                 .samples = sample_count(of),
                                 .usage = usage | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT};
    VkImageFormatProperties supported;
    if (vkGetPhysicalDeviceImageFormatProperties(on.physical, info.format, info.imageType, info.tiling, info.usage,
                                                 info.flags, &supported) != VK_SUCCESS)
        throw refusal("device lacks an image format: " + std::to_string(of.format));
    VkImage image = create(on, vkCreateImage, info);
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(on.handle, image, &needs);
    check(vkBindImageMemory(on.handle, image, on.allocate(needs, 0), 0), "vkBindImageMemory");
    return image;
}

std::vector<VkBufferImageCopy> level_copies(const region& of, const image_shape& shape) {
    std::vector<VkBufferImageCopy> copies;
    VkDeviceSize offset = 0;
    for (word level = 0; level < shape.levels; ++level) {
        copies.push_back({.bufferOffset = offset,
                          .imageSubresource = {aspect_of(of), level, 0, shape.layers},
                          .imageExtent = shape.extent_at(level)});
        offset += shape.bytes_at(level);
    }
    return copies;
}

} // namespace

resource::resource(const device& on, const region& of, VkDescriptorType use)
    : area(&of), buffer(on.make_buffer(of.size)) {
    if (of.image) {
        image = make_image(on, of, *of.image, use);
        view = create(on, vkCreateImageView,
                      {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                       .image = image,
                       .viewType = of.image->view,
                       .format = of.format,
                       .subresourceRange = everything_in(of)});
    } else if (of.format != VK_FORMAT_UNDEFINED) {
        texels = create(on, vkCreateBufferView,
                        {.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                         .buffer = buffer.handle,
                         .format = of.format,
                         .range = of.size});
    }
}

void resource::record_upload(VkCommandBuffer commands) const {
    if (!area->image) return;
    const VkImageMemoryBarrier to_general{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                          .dstAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                          .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                          .image = image,
                                          .subresourceRange = everything_in(*area)};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 0, nullptr, 0,
                         nullptr, 1, &to_general);
    if (area->image->multisampled) { // Cannot be copied into, so every sample gets the first texel.
        VkClearColorValue colour;
        std::memcpy(&colour, buffer.bytes, sizeof colour);
        vkCmdClearColorImage(commands, image, VK_IMAGE_LAYOUT_GENERAL, &colour, 1, &to_general.subresourceRange);
        return;
    }
    const auto copies = level_copies(*area, *area->image);
    vkCmdCopyBufferToImage(commands, buffer.handle, image, VK_IMAGE_LAYOUT_GENERAL, count_of(copies), copies.data());
}

void resource::record_download(VkCommandBuffer commands) const {
    if (!area->image || area->observed.empty()) return;
    const auto copies = level_copies(*area, *area->image);
    vkCmdCopyImageToBuffer(commands, image, VK_IMAGE_LAYOUT_GENERAL, buffer.handle, count_of(copies), copies.data());
}

} // namespace harness
