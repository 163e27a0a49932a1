#include "descriptors.hpp"

#include "refusal.hpp"

namespace harness {
namespace {

void check_limits(const VkPhysicalDeviceLimits& limits, const plan& of) {
    const auto at_most = [](word wanted, word limit, const char* what) {
        if (wanted > limit) throw refusal("over a device limit: " + std::to_string(wanted) + ' ' + what);
    };
    std::map<VkDescriptorType, word> used;
    for (const binding& one : of.bindings) {
        used[one.type] += one.count;
        at_most(one.set + 1, limits.maxBoundDescriptorSets, "descriptor sets");
        if (one.type == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER)
            at_most(of.regions[one.regions[0]].size, limits.maxUniformBufferRange, "bytes of uniforms");
    }
    const word combined = used[VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER];
    at_most(combined + used[VK_DESCRIPTOR_TYPE_SAMPLER], limits.maxPerStageDescriptorSamplers, "samplers");
    at_most(combined + used[VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE] + used[VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER],
            limits.maxPerStageDescriptorSampledImages, "sampled images");
    at_most(used[VK_DESCRIPTOR_TYPE_STORAGE_IMAGE] + used[VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER],
            limits.maxPerStageDescriptorStorageImages, "storage images");
    at_most(used[VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER], limits.maxPerStageDescriptorUniformBuffers, "uniform buffers");
    at_most(used[VK_DESCRIPTOR_TYPE_STORAGE_BUFFER], limits.maxPerStageDescriptorStorageBuffers, "storage buffers");
    if (of.push_constants)
        at_most(of.regions[*of.push_constants].size, limits.maxPushConstantsSize, "bytes of push constants");
    at_most(count_of(of.attributes), limits.maxVertexInputAttributes, "input locations");
    for (const attribute& one : of.attributes)
        at_most(one.location + 1, limits.maxVertexInputAttributes, "input locations");
}

bool has_integer_texels(const plan& of, const binding& one) {
    if (one.regions.empty() || !of.regions[one.regions[0]].image) return false;
    const scalar_kind kind = of.regions[one.regions[0]].seeded[0].type.kind;
    return kind == scalar_kind::sint || kind == scalar_kind::uint;
}

/// Linear filters keep a sample continuous in its coordinates. Neighbouring samplers wrap differently, so that using
/// the wrong one shows.
VkSampler make_sampler(const device& on, const plan& of, const binding& one, word element) {
    const bool exact = has_integer_texels(of, one);
    const VkFilter filter = exact ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
    const VkSamplerAddressMode wrap =
        (one.number + element) % 2 ? VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT : VK_SAMPLER_ADDRESS_MODE_REPEAT;
    return create(on, vkCreateSampler,
                  {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                   .magFilter = filter,
                   .minFilter = filter,
                   .mipmapMode = exact ? VK_SAMPLER_MIPMAP_MODE_NEAREST : VK_SAMPLER_MIPMAP_MODE_LINEAR,
                   .addressModeU = wrap,
                   .addressModeV = wrap,
                   .addressModeW = wrap,
                   .compareEnable = one.compares_depth,
                   .compareOp = VK_COMPARE_OP_LESS,
                   .maxLod = VK_LOD_CLAMP_NONE});
}

void write_binding(const device& on, const plan& of, const std::vector<resource>& resources, const binding& one,
                   VkDescriptorSet set) {
    for (word element = 0; element < one.count; ++element) {
        VkDescriptorImageInfo image{.imageLayout = VK_IMAGE_LAYOUT_GENERAL};
        VkDescriptorBufferInfo buffer{.range = VK_WHOLE_SIZE};
        VkBufferView texels = VK_NULL_HANDLE;
        if (one.type == VK_DESCRIPTOR_TYPE_SAMPLER || one.type == VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER)
            image.sampler = make_sampler(on, of, one, element);
        if (!one.regions.empty()) {
            const resource& bound = resources[one.regions[element % one.regions.size()]];
            image.imageView = bound.view;
            buffer.buffer = bound.buffer.handle;
            texels = bound.texels;
        }
        const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                         .dstSet = set,
                                         .dstBinding = one.number,
                                         .dstArrayElement = element,
                                         .descriptorCount = 1,
                                         .descriptorType = one.type,
                                         .pImageInfo = &image,
                                         .pBufferInfo = &buffer,
                                         .pTexelBufferView = &texels};
        vkUpdateDescriptorSets(on.handle, 1, &write, 0, nullptr);
    }
}

} // namespace

descriptors::descriptors(const device& on, const plan& of, const std::vector<resource>& resources) {
    check_limits(on.limits, of);
    const VkShaderStageFlags stage = stages_of(of);
    std::vector<std::vector<VkDescriptorSetLayoutBinding>> by_set;
    std::vector<VkDescriptorPoolSize> sizes;
    for (const binding& one : of.bindings) {
        if (one.set >= by_set.size()) by_set.resize(one.set + 1);
        by_set[one.set].push_back({one.number, one.type, one.count, stage, nullptr});
        sizes.push_back({one.type, one.count});
    }
    std::vector<VkDescriptorSetLayout> set_layouts;
    set_layouts.reserve(by_set.size());
    for (const auto& bindings : by_set)
        set_layouts.push_back(create(on, vkCreateDescriptorSetLayout,
                                     {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                      .bindingCount = count_of(bindings),
                                      .pBindings = bindings.data()}));
    const VkPushConstantRange pushed{stage, 0, of.push_constants ? of.regions[*of.push_constants].size : 0};
    layout = create(on, vkCreatePipelineLayout,
                    {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                     .setLayoutCount = count_of(set_layouts),
                     .pSetLayouts = set_layouts.data(),
                     .pushConstantRangeCount = of.push_constants ? 1U : 0U,
                     .pPushConstantRanges = &pushed});

    VkDescriptorPool pool = create(on, vkCreateDescriptorPool,
                                   {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                    .maxSets = count_of(set_layouts),
                                    .poolSizeCount = count_of(sizes),
                                    .pPoolSizes = sizes.data()});
    const VkDescriptorSetAllocateInfo wanted{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, pool,
                                             count_of(set_layouts), set_layouts.data()};
    sets.resize(set_layouts.size());
    check(vkAllocateDescriptorSets(on.handle, &wanted, sets.data()), "vkAllocateDescriptorSets");
    for (const binding& one : of.bindings) write_binding(on, of, resources, one, sets[one.set]);
}

} // namespace harness
