// The fixed-function surroundings of graphics shaders.
#pragma once

#include "resource.hpp"

namespace harness {

/// Has input attachments only, since outputs go to the capture buffer.
struct render_target {
    render_target(const device& on, const plan& of, const std::vector<resource>& resources);

    VkRenderPass pass = VK_NULL_HANDLE;
    VkFramebuffer framebuffer = VK_NULL_HANDLE;
};

inline constexpr VkRect2D whole_frame{{0, 0}, {frame_side, frame_side}};

VkPipelineShaderStageCreateInfo make_stage(const device& on, VkShaderStageFlagBits stage, const words& code);

/// A lone vertex shader draws points, which are not rasterised. A lone fragment shader gets a vertex shader that passes
/// the plan's attributes on.
VkPipeline make_graphics_pipeline(const device& on, const plan& of, std::vector<VkPipelineShaderStageCreateInfo> stages,
                                  VkPipelineLayout layout, VkRenderPass pass);

} // namespace harness
