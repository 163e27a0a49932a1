#pragma once

#include <shaderkit/interpret/request.hpp>
#include <shaderkit/ir/module.hpp>

namespace shaderkit::test {

/// Whether the seed's program marks all its arithmetic `precise`, so that no float policy may change its results.
constexpr bool is_precise(u64 seed) { return seed % 3 == 0; }

/// Fills an empty module with a valid program that has no undefined behaviour, and never shows a NaN's payload.
void generate_program(ir_module& ir, u64 seed);

/// Inputs that suit every generated program.
run_request generate_request(u64 seed);

} // namespace shaderkit::test
