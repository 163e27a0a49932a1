// SPIRV-Cross in process. Both functions throw what it throws.
#pragma once

#include "module_set.hpp"

namespace bench {

/// Vulkan GLSL 4.60.
std::string print_with_spirv_cross(word_span module);

/// Asks for the resources, which of them are used, their bindings, their members' layouts and the specialisation
/// constants. Copies none of it, and returns a sum so that the work stays.
std::size_t reflect_with_spirv_cross(word_span module);

} // namespace bench
