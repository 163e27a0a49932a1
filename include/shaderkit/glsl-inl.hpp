#pragma once

#include <shaderkit/glsl.hpp>
#include <shaderkit/targets/glsl/target.hpp>
#include <shaderkit/targets/text/compile_to_text.hpp>

namespace shaderkit {

SHADERKIT_API result<text_shader> compile_to_glsl(workspace& scratch, std::span<const std::uint32_t> words,
                                                  const glsl_options& language, const options& settings) {
    return detail::compile_to_text<glsl>(scratch, words, language, settings);
}

SHADERKIT_API result<text_shader> compile_to_glsl(workspace& scratch, text_form input, const glsl_options& language,
                                                  const options& settings) {
    return detail::compile_to_text<glsl>(scratch, input, language, settings);
}

} // namespace shaderkit
