#include "translate.hpp"

#include <shaderkit/glsl.hpp>

namespace shaderkit::cli {
namespace {

std::string bytes_of(std::span<const std::uint32_t> words) {
    return {reinterpret_cast<const char*>(words.data()), words.size_bytes()};
}

template <class Input>
translation translate_with(workspace& scratch, Input input, const compile_command& command, const options& settings) {
    if (command.format == target::ir) return compile_to_ir(scratch, input, settings);
    if (command.format == target::glsl) {
        result<text_shader> shader = compile_to_glsl(scratch, input, command.language, settings);
        return shader ? translation(std::move(shader->text)) : shader.error();
    }
    const auto words = compile(scratch, input, settings);
    return words ? translation(bytes_of(*words)) : words.error();
}

} // namespace

translation translate(workspace& scratch, std::span<const std::uint32_t> words, const compile_command& command) {
    return translate_with(scratch, words, command, command.settings);
}

translation translate(workspace& scratch, text_form input, const compile_command& command) {
    return translate_with(scratch, input, command, command.settings);
}

translation translate_finished(workspace& scratch, std::span<const std::uint32_t> words,
                               const compile_command& command) {
    if (command.format == target::spirv) return bytes_of(words);
    options settings;
    settings.level = opt_level::none;
    return translate_with(scratch, words, command, settings);
}

const char* extension_of(target format) {
    return format == target::spirv ? "spv" : format == target::ir ? "ir" : "glsl";
}

} // namespace shaderkit::cli
