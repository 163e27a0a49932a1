// The options of `-t hlsl`. docs/hlsl.md describes them.
#include "target_arguments.hpp"

namespace shaderkit::cli {
namespace {

void add_tessellator_flags(flag_group& group, hlsl_options& language) {
    group.add_choice("--tess-domain", language.domain,
                     {{"triangles", tessellator_domain::triangles},
                      {"quads", tessellator_domain::quads},
                      {"isolines", tessellator_domain::isolines}},
                     "The tessellator's domain, if the module has none");
    group.add_choice("--tess-spacing", language.spacing,
                     {{"equal", tessellator_spacing::equal},
                      {"fractional-even", tessellator_spacing::fractional_even},
                      {"fractional-odd", tessellator_spacing::fractional_odd}},
                     "The tessellator's spacing, if the module has none");
    group.add_choice("--tess-output", language.tessellated,
                     {{"points", tessellator_output::points},
                      {"cw", tessellator_output::clockwise},
                      {"ccw", tessellator_output::counter_clockwise}},
                     "The tessellator's winding or point mode, if the module has none");
    group.add_number("--patch-size", language.patch_size, "The control points that a hull or domain shader is given");
}

} // namespace

void add_flags(flag_group& group, hlsl_options& language) {
    group.add_choice("--shader-model", language.shader_model,
                     {{"5.0", 50},
                      {"5.1", 51},
                      {"6.0", 60},
                      {"6.1", 61},
                      {"6.2", 62},
                      {"6.3", 63},
                      {"6.4", 64},
                      {"6.5", 65},
                      {"6.6", 66}},
                     "Refuse what this model lacks (default: the lowest 6.x that the shader needs)");
    group.add_switch("--compact-signatures", language.compact_signatures,
                     "Do not widen varyings or fill the gaps between them");
    group.add_number("--least-varyings", language.least_varyings, "Declare at least this many varyings");
    group.add_switch("--ignore-point-size", language.ignore_point_size, "Drop point sizes other than 1");
    group.add_switch("--read-only-as-uav", language.read_only_as_uav, "Give read-only storage buffers u registers");
    group.add_value("--bind-parameters", "SPACE.REGISTER", "Move the constant buffer sk_parameters",
                    [&language](const std::string& text) {
                        const auto numbers = numbers_in(text, "N.N");
                        if (!numbers)
                            refuse_flag("--bind-parameters", "'" + text + "' is not of the form SPACE.REGISTER");
                        language.parameters = {(*numbers)[0], (*numbers)[1]};
                    });
    add_tessellator_flags(group, language);
}

} // namespace shaderkit::cli
