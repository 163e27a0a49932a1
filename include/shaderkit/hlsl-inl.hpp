#pragma once

#include <shaderkit/hlsl.hpp>
#include <shaderkit/targets/hlsl/target.hpp>
#include <shaderkit/targets/text/compile_to_text.hpp>

namespace shaderkit {

SHADERKIT_API result<text_shader> compile_to_hlsl(workspace& scratch, std::span<const std::uint32_t> words,
                                                  const hlsl_options& language, const options& settings) {
    return detail::compile_to_text<hlsl>(scratch, words, language, settings);
}

SHADERKIT_API result<text_shader> compile_to_hlsl(workspace& scratch, text_form input, const hlsl_options& language,
                                                  const options& settings) {
    return detail::compile_to_text<hlsl>(scratch, input, language, settings);
}

} // namespace shaderkit
