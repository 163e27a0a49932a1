#include "front_end.hpp"

namespace shaderkit::source {

std::string front_end_version() { return {}; }

front_end_output run_front_end(source_files&, const source_options&) {
    return {{}, "ERROR: this build has no glslang, so it cannot read GLSL or HLSL source; compile it to SPIR-V first"};
}

std::optional<std::string> run_preprocessor(source_files&, const source_options&) { return {}; }

} // namespace shaderkit::source
