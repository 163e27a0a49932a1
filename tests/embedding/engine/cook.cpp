#include "cook.hpp"

shaderkit::result<std::vector<std::uint32_t>> cook(shaderkit::workspace& scratch,
                                                   std::span<const std::uint32_t> spirv) {
    shaderkit::options settings;
    settings.strip = true;
    return shaderkit::compile(scratch, spirv, settings);
}
