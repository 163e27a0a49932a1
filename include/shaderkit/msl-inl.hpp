#pragma once

#include <shaderkit/msl.hpp>
#include <shaderkit/targets/msl/target.hpp>
#include <shaderkit/targets/text/compile_to_text.hpp>

namespace shaderkit {

SHADERKIT_API result<text_shader> compile_to_msl(workspace& scratch, std::span<const std::uint32_t> words,
                                                 const msl_options& language, const options& settings) {
    return detail::compile_to_text<msl>(scratch, words, language, settings);
}

SHADERKIT_API result<text_shader> compile_to_msl(workspace& scratch, text_form input, const msl_options& language,
                                                 const options& settings) {
    return detail::compile_to_text<msl>(scratch, input, language, settings);
}

} // namespace shaderkit
