// The options of `-t wgsl`. docs/wgsl.md describes them.
#include "target_arguments.hpp"

namespace shaderkit::cli {

void add_flags(flag_group& group, wgsl_options& language) {
    group.add_number("--sampler-offset", language.sampler_offset,
                     "From a combined sampler's binding to that of its sampler (default: 256)");
    group.add_text("--image-format", language.image_format, "FORMAT", "For storage images that state none");
    group.add_switch("--pad-varyings", language.pad_varyings, "Give every varying four lanes");
}

} // namespace shaderkit::cli
