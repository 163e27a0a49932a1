// The options of `-t msl`. docs/msl.md describes them.
#include "target_arguments.hpp"

namespace shaderkit::cli {

void add_flags(flag_group&, msl_options&) {}

} // namespace shaderkit::cli
