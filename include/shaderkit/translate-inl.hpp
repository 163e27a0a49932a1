#pragma once

#include <shaderkit/glsl.hpp>
#include <shaderkit/hlsl.hpp>
#include <shaderkit/msl.hpp>
#include <shaderkit/translate.hpp>
#include <shaderkit/wgsl.hpp>

namespace shaderkit {

namespace detail {

inline text_shader bytes_of(std::span<const std::uint32_t> words) {
    return {.text = {reinterpret_cast<const char*>(words.data()), words.size_bytes()}};
}

template <class Input>
result<text_shader> translate_input(workspace& scratch, Input input, const any_target& target, const options& chosen) {
    if (const auto* language = std::get_if<glsl_options>(&target))
        return compile_to_glsl(scratch, input, *language, chosen);
    if (const auto* language = std::get_if<hlsl_options>(&target))
        return compile_to_hlsl(scratch, input, *language, chosen);
    if (const auto* language = std::get_if<msl_options>(&target))
        return compile_to_msl(scratch, input, *language, chosen);
    if (const auto* language = std::get_if<wgsl_options>(&target))
        return compile_to_wgsl(scratch, input, *language, chosen);
    if (std::holds_alternative<ir_output>(target)) {
        result<std::string> text = compile_to_ir(scratch, input, chosen);
        if (!text) return text.error();
        return text_shader{.text = *std::move(text)};
    }
    const auto words = compile(scratch, input, chosen);
    if (!words) return words.error();
    return bytes_of(*words);
}

} // namespace detail

SHADERKIT_API result<text_shader> translate(workspace& scratch, std::span<const std::uint32_t> words,
                                            const any_target& target, const options& settings) {
    return detail::unless_heap_is_full([&] { return detail::translate_input(scratch, words, target, settings); });
}

SHADERKIT_API result<text_shader> translate(workspace& scratch, text_form input, const any_target& target,
                                            const options& settings) {
    return detail::unless_heap_is_full([&] { return detail::translate_input(scratch, input, target, settings); });
}

SHADERKIT_API result<text_shader> translate_finished(workspace& scratch, std::span<const std::uint32_t> words,
                                                     const any_target& target) {
    if (std::holds_alternative<spirv_output>(target))
        return detail::unless_heap_is_full([&]() -> result<text_shader> { return detail::bytes_of(words); });
    options settings;
    settings.level = opt_level::none;
    return translate(scratch, words, target, settings);
}

} // namespace shaderkit
