// The options of `-t hlsl`. docs/hlsl.md describes them.
#include "target_arguments.hpp"

namespace shaderkit::cli {

void add_flags(flag_group&, hlsl_options&) {}

} // namespace shaderkit::cli
