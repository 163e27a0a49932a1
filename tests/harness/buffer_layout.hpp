// Turns the explicit layout of a block into a flat list of typed fields.
#pragma once

#include "plan.hpp"

namespace harness {

/// Adds a region for the block `variables`, which are views of the same bytes, and one for whatever the buffer device
/// addresses in it point at. Returns the first.
word add_buffer(plan& to, const spirv_module& module, const words& variables, const std::string& name);

/// The type of a descriptor variable, without the array around it.
word descriptor_type_of(const spirv_module& module, word variable);

bool is_storage_buffer(const spirv_module& module, word variable);

} // namespace harness
