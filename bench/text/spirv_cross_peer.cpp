#include "spirv_cross_peer.hpp"

#include <spirv_cross/spirv_glsl.hpp>
#include <spirv_cross/spirv_hlsl.hpp>
#include <spirv_cross/spirv_msl.hpp>

namespace bench {

std::string glsl_by_spirv_cross(word_span module) {
    spirv_cross::CompilerGLSL compiler(module.data(), module.size());
    spirv_cross::CompilerGLSL::Options options;
    options.version = 460;
    options.vulkan_semantics = true;
    compiler.set_common_options(options);
    return compiler.compile();
}

std::string hlsl_by_spirv_cross(word_span module) {
    spirv_cross::CompilerHLSL compiler(module.data(), module.size());
    spirv_cross::CompilerHLSL::Options options;
    options.shader_model = 66;
    options.point_size_compat = options.point_coord_compat = true;
    compiler.set_hlsl_options(options);
    return compiler.compile();
}

std::string msl_by_spirv_cross(word_span module) {
    spirv_cross::CompilerMSL compiler(module.data(), module.size());
    spirv_cross::CompilerMSL::Options options;
    options.set_msl_version(3, 0);
    compiler.set_msl_options(options);
    return compiler.compile();
}

std::size_t reflect_with_spirv_cross(word_span module) {
    const spirv_cross::Compiler compiler(module.data(), module.size());
    const spirv_cross::ShaderResources all = compiler.get_shader_resources();
    std::size_t sum = compiler.get_active_interface_variables().size() + compiler.get_specialization_constants().size();
    for (const auto* list : {&all.uniform_buffers, &all.storage_buffers, &all.sampled_images, &all.separate_images,
                             &all.separate_samplers, &all.storage_images, &all.subpass_inputs})
        for (const spirv_cross::Resource& each : *list)
            sum += compiler.get_decoration(each.id, spv::DecorationDescriptorSet) +
                   compiler.get_decoration(each.id, spv::DecorationBinding);
    for (const auto* list : {&all.uniform_buffers, &all.storage_buffers, &all.push_constant_buffers})
        for (const spirv_cross::Resource& each : *list) {
            const spirv_cross::SPIRType& block = compiler.get_type(each.base_type_id);
            for (std::uint32_t member = 0; member < block.member_types.size(); ++member)
                sum += compiler.type_struct_member_offset(block, member) +
                       compiler.get_declared_struct_member_size(block, member);
        }
    return sum;
}

} // namespace bench
