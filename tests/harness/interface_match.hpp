// lavapipe joins stages component by component, and so forgives interfaces that Vulkan does not.
#pragma once

#include "spirv_module.hpp"

namespace harness {

/// Names an input that no output of the stage before declares alike; empty if there is none. Looks only at
/// scalars, vectors, matrices and arrays of them.
std::string find_mismatch(const program& stages);

} // namespace harness
