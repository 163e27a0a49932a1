#pragma once

#include <shaderkit/targets/text/text_options.hpp>

namespace shaderkit {

/// docs/wgsl.md says where resources go.
struct wgsl_options : text_options {
    /// The sampler of a combined image sampler is this many bindings after its texture.
    std::uint32_t sampler_offset = 256;
    /// For storage images that state no format, as WGSL spells it: "rgba8unorm".
    std::string_view image_format;
    /// Gives every varying four lanes, for stages that declare different parts of a location.
    bool pad_varyings = false;
};

} // namespace shaderkit
