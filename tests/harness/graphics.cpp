#include "graphics.hpp"

#include "spirv_editor.hpp"

namespace harness {
namespace {

/// Attribute 0 becomes the position, and each of the others an output at its location.
words pass_through_shader(const std::vector<attribute>& attributes) {
    spirv_editor edit;
    edit.begin_main();
    for (word i = 0; i < attributes.size(); ++i) {
        const word type = edit.type({attributes[i].kind, 4}, 4);
        const word in = edit.variable(spv::StorageClassInput, type), out = edit.variable(spv::StorageClassOutput, type);
        edit.annotate(spv::OpDecorate, {in, spv::DecorationLocation, i});
        edit.annotate(spv::OpDecorate, i == 0 ? words{out, spv::DecorationBuiltIn, spv::BuiltInPosition}
                                              : words{out, spv::DecorationLocation, attributes[i].location});
        edit.emit_store(out, edit.emit(spv::OpLoad, type, {in}));
    }
    return edit.finish(spv::ExecutionModelVertex);
}

VkFormat attribute_format(scalar_kind kind) {
    if (kind == scalar_kind::real) return VK_FORMAT_R32G32B32A32_SFLOAT;
    return kind == scalar_kind::sint ? VK_FORMAT_R32G32B32A32_SINT : VK_FORMAT_R32G32B32A32_UINT;
}

} // namespace

render_target::render_target(const device& on, const plan& of, const std::vector<resource>& resources) {
    std::vector<VkAttachmentDescription> attachments;
    std::vector<VkImageView> views;
    std::vector<VkAttachmentReference> references;
    for (const binding& one : of.bindings) {
        if (one.type != VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT) continue;
        for (word i = 0; i < one.regions.size(); ++i) {
            const region& area = of.regions[one.regions[i]];
            references.resize(std::max(count_of(references), one.attachment + i + 1), {VK_ATTACHMENT_UNUSED});
            references[one.attachment + i] = {count_of(attachments), VK_IMAGE_LAYOUT_GENERAL};
            attachments.push_back({.format = area.format,
                                   .samples = sample_count(area),
                                   .initialLayout = VK_IMAGE_LAYOUT_GENERAL,
                                   .finalLayout = VK_IMAGE_LAYOUT_GENERAL});
            views.push_back(resources[one.regions[i]].view);
        }
    }
    const VkSubpassDescription subpass{.inputAttachmentCount = count_of(references),
                                       .pInputAttachments = references.data()};
    pass = create(on, vkCreateRenderPass,
                  {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                   .attachmentCount = count_of(attachments),
                   .pAttachments = attachments.data(),
                   .subpassCount = 1,
                   .pSubpasses = &subpass});
    framebuffer = create(on, vkCreateFramebuffer,
                         {.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                          .renderPass = pass,
                          .attachmentCount = count_of(views),
                          .pAttachments = views.data(),
                          .width = frame_side,
                          .height = frame_side,
                          .layers = 1});
}

VkPipelineShaderStageCreateInfo make_stage(const device& on, VkShaderStageFlagBits stage, const words& code) {
    VkShaderModule module = create(
        on, vkCreateShaderModule,
        {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = code.size() * 4, .pCode = code.data()});
    return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
            .stage = stage,
            .module = module,
            .pName = "main"};
}

VkPipeline make_graphics_pipeline(const device& on, const plan& of, std::vector<VkPipelineShaderStageCreateInfo> stages,
                                  VkPipelineLayout layout, VkRenderPass pass) {
    const bool fragment = of.is_lone_fragment();
    if (fragment) stages.push_back(make_stage(on, VK_SHADER_STAGE_VERTEX_BIT, pass_through_shader(of.attributes)));

    std::vector<VkVertexInputAttributeDescription> attributes(of.attributes.size());
    for (word i = 0; i < attributes.size(); ++i)
        attributes[i] = {fragment ? i : of.attributes[i].location, 0, attribute_format(of.attributes[i].kind),
                         i * attribute_bytes};
    const VkVertexInputBindingDescription vertices{.stride = count_of(attributes) * attribute_bytes};
    const VkPipelineVertexInputStateCreateInfo input{.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                                                     .vertexBindingDescriptionCount = attributes.empty() ? 0U : 1U,
                                                     .pVertexBindingDescriptions = &vertices,
                                                     .vertexAttributeDescriptionCount = count_of(attributes),
                                                     .pVertexAttributeDescriptions = attributes.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO, .topology = of.topology};
    const VkPipelineTessellationStateCreateInfo patches{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_STATE_CREATE_INFO, .patchControlPoints = of.patch_points};
    const VkViewport viewport{0, 0, frame_side, frame_side, 0, 1};
    const VkPipelineViewportStateCreateInfo viewports{.sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
                                                      .viewportCount = 1,
                                                      .pViewports = &viewport,
                                                      .scissorCount = 1,
                                                      .pScissors = &whole_frame};
    const VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .depthClampEnable = of.earlier_stages != 0,
        .rasterizerDiscardEnable = of.model != spv::ExecutionModelFragment,
        .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo samples{.sType =
                                                           VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                                                       .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .stageCount = count_of(stages),
                                            .pStages = stages.data(),
                                            .pVertexInputState = &input,
                                            .pInputAssemblyState = &assembly,
                                            .pTessellationState = &patches,
                                            .pViewportState = &viewports,
                                            .pRasterizationState = &raster,
                                            .pMultisampleState = &samples,
                                            .layout = layout,
                                            .renderPass = pass};
    VkPipeline pipeline = VK_NULL_HANDLE;
    check(vkCreateGraphicsPipelines(on.handle, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline),
          "vkCreateGraphicsPipelines");
    return pipeline;
}

} // namespace harness
