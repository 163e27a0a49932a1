// SPIRV-Cross in process. These throw what it throws.
#pragma once

#include "module_set.hpp"

namespace bench {

/// Vulkan GLSL 4.60.
std::string glsl_by_spirv_cross(word_span module);
/// Shader model 6.6, with point sizes ignored.
std::string hlsl_by_spirv_cross(word_span module);
/// MSL 3.0 for macOS.
std::string msl_by_spirv_cross(word_span module);

/// Asks for the resources, which of them are used, their bindings, their members' layouts and the specialisation
/// constants. Copies none of it, and returns a sum so that the work stays.
std::size_t reflect_with_spirv_cross(word_span module);

} // namespace bench
