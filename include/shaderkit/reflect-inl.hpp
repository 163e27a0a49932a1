#pragma once

#include <shaderkit/read/spirv_reader.hpp>
#include <shaderkit/reflect.hpp>
#include <shaderkit/reflect/describe_module.hpp>
#include <shaderkit/reflect/merge.hpp>

namespace shaderkit {

SHADERKIT_API result<reflection> reflect(workspace& scratch, std::span<const std::uint32_t> spirv,
                                         const read_options& settings) {
    scratch.reset();
    const reflecting::analysis* found = nullptr;
    const auto job = [&] {
        ir_module& ir = *new (scratch.module_memory().allocate(sizeof(shader_module))) shader_module(scratch);
        read_spirv(ir, spirv, settings);
        found = reflected::write(ir);
    };
    return scratch.attempt(job, [&] { return reflected::keep(found); });
}

SHADERKIT_API result<pipeline_layout> merge_reflections(std::span<const reflection> modules) {
    return detail::unless_heap_is_full([&] { return reflecting::merge(modules); });
}

} // namespace shaderkit
