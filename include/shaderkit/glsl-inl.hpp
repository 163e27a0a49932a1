#pragma once

#include <shaderkit/glsl.hpp>
#include <shaderkit/read/text_input.hpp>
#include <shaderkit/targets/glsl/target.hpp>
#include <shaderkit/transform.hpp>

namespace shaderkit {

namespace detail {

template <class Input>
result<text_shader> compile_glsl(workspace& scratch, Input input, glsl_options language, const options& chosen) {
    language.omit_unused |= chosen.strip_unused;
    return run_job<glsl, default_config>(scratch, input, chosen, language,
                                         [&](ir_module& ir) { transform(ir, chosen); });
}

} // namespace detail

SHADERKIT_API result<text_shader> compile_to_glsl(workspace& scratch, std::span<const std::uint32_t> words,
                                                  const glsl_options& language, const options& settings) {
    return detail::compile_glsl(scratch, words, language, settings);
}

SHADERKIT_API result<text_shader> compile_to_glsl(workspace& scratch, text_form input, const glsl_options& language,
                                                  const options& settings) {
    return detail::compile_glsl(scratch, input, language, settings);
}

} // namespace shaderkit
