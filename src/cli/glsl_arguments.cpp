// The options of `-t glsl`, `-t essl` and `-t vulkan-glsl`. docs/glsl.md describes them.
#include "target_arguments.hpp"

namespace shaderkit::cli {

void add_flags(flag_group& group, glsl_options& language) {
    group.add_number("--glsl-version", language.version, "As in #version (default: 450; essl 300; vulkan-glsl 460)");
    group.add_switch("--webgl", language.webgl, "Use only the extensions of WebGL 2");
    group.add_switch("--flatten-uniform-blocks", language.flatten_uniform_blocks,
                     "Make each uniform block an array of vectors");
    group.add_switch("--push-constants-as-block", language.push_constants_as_block,
                     "Make push constants a uniform block");
    group.add_switch("--keep-varying-names", language.keep_varying_names, "Do not name varyings after their locations");
    group.add_switch("--keep-origin", language.keep_origin, "Declare gl_FragCoord with an upper-left origin");
    group.add_switch("--evaluation-has-tessellator-modes", language.evaluation_has_tessellator_modes,
                     "Leave out a control shader's spacing, winding and point mode");
    group.add_switch("--no-mediump", language.mediump, "Ignore RelaxedPrecision", false);
}

} // namespace shaderkit::cli
