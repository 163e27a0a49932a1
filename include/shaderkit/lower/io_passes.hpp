#pragma once

// The passes that bring in lowered opcodes, and the one that takes registers out again. See docs/lowering-io.md.

#include <shaderkit/lower/explicit_io.hpp>
#include <shaderkit/lower/from_ssa.hpp>
#include <shaderkit/lower/io.hpp>
#include <shaderkit/lower/locals_to_regs.hpp>
#include <shaderkit/lower/regs_to_ssa.hpp>

namespace shaderkit {

using io_passes = pass_types<
    lower_system_values, assign_locations<>, lower_io<>, lower_io<split_64bit_io>, lower_vars_to_explicit_types<>,
    lower_explicit_io<>, lower_explicit_io<global_address_formats<address_format::global32>>,
    lower_explicit_io<global_address_formats<address_format::global64>>, lower_locals_to_regs, from_ssa, regs_to_ssa>;

} // namespace shaderkit
