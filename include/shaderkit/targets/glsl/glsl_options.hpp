#pragma once

#include <shaderkit/targets/text/text_options.hpp>

namespace shaderkit {

enum class glsl_dialect : std::uint8_t { desktop, es, vulkan };

/// Where OpenGL's shaders find the draw's base vertex and base instance.
enum class draw_bases : std::uint8_t {
    automatic, ///< Built in from GLSL 4.60, and uniforms before.
    built_in,
    uniforms, ///< `sk_base_vertex` and `sk_base_instance`.
    zero,
};

/// Reads an input attachment from the colour output at `location`.
struct framebuffer_fetch {
    std::uint32_t input_attachment = 0, location = 0;
};

/// docs/glsl.md describes each.
struct glsl_options : text_options {
    glsl_dialect dialect = glsl_dialect::desktop;
    /// As in `#version`. 0 is 450 for desktop GLSL, 300 for GLSL ES and 460 for Vulkan.
    std::uint32_t version = 0;
    /// GLSL ES 3.00 with only the extensions that WebGL 2 has.
    bool webgl = false;
    /// RelaxedPrecision becomes `mediump` in GLSL ES and Vulkan GLSL.
    bool mediump = true;

    // The rest is for OpenGL and OpenGL ES.

    /// Each uniform block, and the push constants, becomes one uniform array of four-lane vectors.
    bool flatten_uniform_blocks = false;
    /// Push constants become a uniform block instead of a uniform struct.
    bool push_constants_as_block = false;
    /// Where varyings cannot have locations they keep their names, instead of being named after their locations.
    bool keep_varying_names = false;
    /// Declares `gl_FragCoord` with the module's upper-left origin.
    bool keep_origin = false;
    draw_bases bases = draw_bases::automatic;
    /// The other input attachments become textures.
    std::span<const framebuffer_fetch> fetches;
};

} // namespace shaderkit
