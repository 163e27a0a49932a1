#pragma once

#include <shaderkit/shaderkit.hpp>
#include <shaderkit/transform.hpp>

namespace shaderkit {

SHADERKIT_API void detail::load(ir_module& ir, std::span<const std::uint32_t> words, const options& settings) {
    read_spirv(ir, words, settings);
    transform(ir, settings);
}

SHADERKIT_API result<std::vector<std::uint32_t>> compile(workspace& scratch, std::span<const std::uint32_t> words,
                                                         const options& settings) {
    return detail::run_job<spirv>(scratch, write_options{settings.strip_unused},
                                  [&](ir_module& ir) { detail::load(ir, words, settings); });
}

} // namespace shaderkit
