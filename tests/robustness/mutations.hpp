#pragma once

#include "module_files.hpp"

namespace shaderkit::test {

/// `original` with up to three seeded changes. Seed 0 leaves it alone.
words mutated(const words& original, std::uint64_t seed);

} // namespace shaderkit::test
