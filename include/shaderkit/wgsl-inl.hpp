#pragma once

#include <shaderkit/targets/text/compile_to_text.hpp>
#include <shaderkit/targets/wgsl/target.hpp>
#include <shaderkit/wgsl.hpp>

namespace shaderkit {

SHADERKIT_API result<text_shader> compile_to_wgsl(workspace& scratch, std::span<const std::uint32_t> words,
                                                  const wgsl_options& language, const options& settings) {
    return detail::compile_to_text<wgsl>(scratch, words, language, settings);
}

SHADERKIT_API result<text_shader> compile_to_wgsl(workspace& scratch, text_form input, const wgsl_options& language,
                                                  const options& settings) {
    return detail::compile_to_text<wgsl>(scratch, input, language, settings);
}

} // namespace shaderkit
