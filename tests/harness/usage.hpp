// Which ids an entry point uses, and how.
#pragma once

#include "spirv_module.hpp"

namespace harness {

/// The global variables that the entry point's call tree accesses.
std::set<word> used_variables(const spirv_module& module, const entry_point& entry);

/// The ids from which a depth comparison takes its image or sampler. Types cannot tell: samplers have no such flag,
/// and HLSL compilers leave it open on images.
std::set<word> depth_compared_ids(const spirv_module& module);

} // namespace harness
