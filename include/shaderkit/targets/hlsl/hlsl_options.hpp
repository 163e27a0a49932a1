#pragma once

#include <shaderkit/targets/text/text_options.hpp>

namespace shaderkit {

enum class tessellator_domain : std::uint8_t { from_module, triangles, quads, isolines };
enum class tessellator_spacing : std::uint8_t { from_module, equal, fractional_even, fractional_odd };
enum class tessellator_output : std::uint8_t { from_module, points, clockwise, counter_clockwise };

/// docs/hlsl.md describes them. In `bindings` and in the final slots a set is a register space.
struct hlsl_options : text_options {
    /// 50, 51 or 60 to 66. With 0 the text uses what it needs, and its first line says which model that takes.
    std::uint32_t shader_model = 0;

    /// Declares varyings at their own size and leaves gaps out. The stages must then declare the same ones.
    bool compact_signatures = false;
    /// Declares at least this many varyings, so that the system values after them lie alike in two stages.
    std::uint32_t least_varyings = 0;
    /// Direct3D's points are one pixel wide. Without this, writing any other size is refused.
    bool ignore_point_size = false;

    /// Gives read-only storage buffers `u` registers, like the others, instead of `t` registers.
    bool read_only_as_uav = false;
    /// The constant buffer `sk_parameters`, which holds what Direct3D has no system values for.
    binding_point parameters = {};

    /// What a hull shader has to state, and SPIR-V may leave to the other stage. Linking the two supplies them.
    tessellator_domain domain = tessellator_domain::from_module;
    tessellator_spacing spacing = tessellator_spacing::from_module;
    tessellator_output tessellated = tessellator_output::from_module;
    /// The control points that a hull or domain shader is given, if not the default.
    std::uint32_t patch_size = 0;
};

} // namespace shaderkit
