#pragma once

// The lowering passes that need no opcodes of their own. docs/lowering.md shows each.

#include <shaderkit/analysis/gather_info.hpp>
#include <shaderkit/lower/io_to_temporaries.hpp>
#include <shaderkit/lower/phis_to_scalar.hpp>
#include <shaderkit/lower/var_copies.hpp>
#include <shaderkit/pipeline.hpp>

namespace shaderkit {

/// Arithmetic, constants and phis on scalars; memory accesses on scalars and vectors. Best after `optimize`.
using scalar_lowering =
    pipeline<fused<lower_var_copies, lower_matrices, lower_alu_to_scalar, lower_load_const_to_scalar>,
             lower_all_phis_to_scalar>;

} // namespace shaderkit
