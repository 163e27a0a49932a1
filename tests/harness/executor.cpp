#include "executor.hpp"

namespace harness {
namespace {

std::vector<resource> make_resources(const device& on, const plan& of) {
    std::vector uses(of.regions.size(), VK_DESCRIPTOR_TYPE_STORAGE_BUFFER);
    for (const binding& one : of.bindings)
        for (const word index : one.regions) uses[index] = one.type;
    std::vector<resource> resources;
    resources.reserve(uses.size());
    for (std::size_t i = 0; i < uses.size(); ++i) resources.emplace_back(on, of.regions[i], uses[i]);
    return resources;
}

void record_full_barrier(VkCommandBuffer commands) {
    const VkMemoryBarrier barrier{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_MEMORY_WRITE_BIT,
                                  VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT | VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0, nullptr, 0,
                         nullptr);
}

} // namespace

executor::executor(const device& on, const plan& of)
    : device_(on), plan_(of), resources_(make_resources(on, of)), descriptors_(on, of, resources_),
      target_(on, of, resources_) {}

VkPipeline executor::compile(std::span<const words> stages) const {
    std::vector<VkSpecializationMapEntry> entries;
    std::vector<std::uint64_t> values;
    std::vector<VkPipelineShaderStageCreateInfo> infos;
    std::map<word, word> sizes;
    for (const words& code : stages) {
        const spirv_module module(code);
        sizes.merge(module.spec_sizes());
        infos.push_back(make_stage(device_, stage_bit(module.entries.at(0).model), code));
    }
    for (const auto& [id, size] : sizes) {
        if (!plan_.specs.contains(id)) continue;
        entries.push_back({id, count_of(values) * 8, size});
        values.push_back(plan_.specs.at(id));
    }
    const VkSpecializationInfo specs{count_of(entries), entries.data(), values.size() * 8, values.data()};
    for (VkPipelineShaderStageCreateInfo& stage : infos) stage.pSpecializationInfo = &specs;
    if (plan_.model != spv::ExecutionModelGLCompute)
        return make_graphics_pipeline(device_, plan_, infos, descriptors_.layout, target_.pass);

    const VkComputePipelineCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .stage = infos[0], .layout = descriptors_.layout};
    VkPipeline pipeline = VK_NULL_HANDLE;
    check(vkCreateComputePipelines(device_.handle, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline),
          "vkCreateComputePipelines");
    return pipeline;
}

void executor::upload(const memory& contents) const {
    for (std::size_t i = 0; i < resources_.size(); ++i) {
        const std::span mapped(resources_[i].buffer.bytes, contents[i].size());
        std::ranges::copy(contents[i], mapped.begin());
        for (const field& slot : plan_.regions[i].seeded)
            if (slot.type.kind == scalar_kind::address)
                store(mapped, slot.offset, slot.type, resources_[slot.target].buffer.address);
    }
}

void executor::record_draw(VkCommandBuffer commands, word instance) const {
    const VkRenderPassBeginInfo begin{.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                      .renderPass = target_.pass,
                                      .framebuffer = target_.framebuffer,
                                      .renderArea = whole_frame};
    vkCmdBeginRenderPass(commands, &begin, VK_SUBPASS_CONTENTS_INLINE);
    const VkDeviceSize start = 0;
    if (plan_.vertices) vkCmdBindVertexBuffers(commands, 0, 1, &resources_[*plan_.vertices].buffer.handle, &start);
    if (plan_.earlier_stages & VK_SHADER_STAGE_MESH_BIT_EXT) {
        const auto draw = vkGetDeviceProcAddr(device_.handle, "vkCmdDrawMeshTasksEXT");
        reinterpret_cast<PFN_vkCmdDrawMeshTasksEXT>(draw)(commands, 1 + instance, 1, 1);
    } else {
        vkCmdDraw(commands, vertex_count, 1, 0, instance);
    }
    vkCmdEndRenderPass(commands);
}

memory executor::run(VkPipeline pipeline, const inputs& given) const {
    const bool compute = plan_.model == spv::ExecutionModelGLCompute;
    const VkPipelineBindPoint point = compute ? VK_PIPELINE_BIND_POINT_COMPUTE : VK_PIPELINE_BIND_POINT_GRAPHICS;
    upload(given.regions);
    VkCommandBuffer commands = device_.begin_commands();
    for (const resource& one : resources_) one.record_upload(commands);
    record_full_barrier(commands);
    vkCmdBindPipeline(commands, point, pipeline);
    vkCmdBindDescriptorSets(commands, point, descriptors_.layout, 0, count_of(descriptors_.sets),
                            descriptors_.sets.data(), 0, nullptr);
    if (plan_.push_constants) {
        const resource& pushed = resources_[*plan_.push_constants];
        vkCmdPushConstants(commands, descriptors_.layout, stages_of(plan_), 0, pushed.area->size, pushed.buffer.bytes);
    }
    if (compute) {
        vkCmdDispatch(commands, given.workgroups[0], given.workgroups[1], given.workgroups[2]);
    } else {
        record_draw(commands, given.instance);
    }
    record_full_barrier(commands);
    for (const resource& one : resources_) one.record_download(commands);
    record_full_barrier(commands);
    device_.submit_and_wait();

    memory result(resources_.size());
    for (std::size_t i = 0; i < result.size(); ++i)
        if (i == plan_.capture || !plan_.regions[i].observed.empty())
            result[i].assign(resources_[i].buffer.bytes, resources_[i].buffer.bytes + plan_.regions[i].size);
    return result;
}

} // namespace harness
