// The options of `-t wgsl`. docs/wgsl.md describes them.
#include "target_arguments.hpp"

namespace shaderkit::cli {

void add_flags(flag_group&, wgsl_options&) {}

} // namespace shaderkit::cli
