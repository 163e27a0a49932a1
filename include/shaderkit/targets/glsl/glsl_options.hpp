#pragma once

#include <shaderkit/targets/text/text_options.hpp>

namespace shaderkit {

enum class glsl_dialect : std::uint8_t { desktop, es, vulkan };

/// docs/glsl.md describes each.
struct glsl_options : text_options {
    glsl_dialect dialect = glsl_dialect::desktop;
    /// As in `#version`. 0 is 450 for desktop GLSL, 300 for GLSL ES and 460 for Vulkan.
    std::uint32_t version = 0;
    /// GLSL ES 3.00 with only the extensions that WebGL 2 has.
    bool webgl = false;
    /// RelaxedPrecision becomes `mediump` in GLSL ES and Vulkan GLSL.
    bool mediump = true;

    /// A tessellation control shader's spacing, winding and point mode are left out, as the evaluation shader repeats
    /// them. That is so after linking.
    bool evaluation_has_tessellator_modes = false;

    // The rest is for OpenGL and OpenGL ES.

    /// Each uniform block, and the push constants, becomes one uniform array of four-lane vectors.
    bool flatten_uniform_blocks = false;
    /// Push constants become a uniform block instead of a uniform struct.
    bool push_constants_as_block = false;
    /// Where varyings cannot have locations they keep their names, instead of being named after their locations.
    bool keep_varying_names = false;
    /// Declares `gl_FragCoord` with the module's upper-left origin.
    bool keep_origin = false;
};

} // namespace shaderkit
