#pragma once

// Any target, picked at run time. A program that calls this links every back end.

#include <shaderkit/shaderkit.hpp>
#include <shaderkit/targets/glsl/glsl_options.hpp>
#include <shaderkit/targets/hlsl/hlsl_options.hpp>
#include <shaderkit/targets/msl/msl_options.hpp>
#include <shaderkit/targets/wgsl/wgsl_options.hpp>

#include <variant>

namespace shaderkit {

struct spirv_output {};
/// The IR's text form.
struct ir_output {};

using any_target = std::variant<spirv_output, ir_output, glsl_options, hlsl_options, msl_options, wgsl_options>;

/// For SPIR-V, `text` holds the words' bytes, in the host's order. Resets `scratch`.
SHADERKIT_API result<text_shader> translate(workspace& scratch, std::span<const std::uint32_t> spirv,
                                            const any_target& target, const options& settings = {});
SHADERKIT_API result<text_shader> translate(workspace& scratch, text_form input, const any_target& target,
                                            const options& settings = {});

/// For SPIR-V that compiling, linking or specialising has already optimised.
SHADERKIT_API result<text_shader> translate_finished(workspace& scratch, std::span<const std::uint32_t> spirv,
                                                     const any_target& target);

/// The target for the stages of a pipeline that `link` has seen whole.
inline any_target for_linked_stages(any_target target) {
    if (auto* const language = std::get_if<glsl_options>(&target)) language->evaluation_has_tessellator_modes = true;
    return target;
}

/// Whether the target can state a varying's component, as `link_options::packs` needs.
inline bool takes_packed_varyings(const any_target& target) {
    const auto* const language = std::get_if<glsl_options>(&target);
    return !language || (language->dialect != glsl_dialect::es && (language->version == 0 || language->version >= 440));
}

/// Without the dot.
inline const char* extension_of(const any_target& target) {
    constexpr const char* extensions[] = {"spv", "ir", "glsl", "hlsl", "metal", "wgsl"};
    return extensions[target.index()];
}

} // namespace shaderkit

#ifndef SHADERKIT_PREBUILT
#include <shaderkit/translate-inl.hpp>
#endif
