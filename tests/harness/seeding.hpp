// Type-aware inputs. The same plan and seed give the same bytes on every host.
#pragma once

#include "plan.hpp"

#include <array>

namespace harness {

/// Seeds cycle through this many styles of data, from the tamest to the wildest.
inline constexpr word seed_styles = 7;

struct inputs {
    memory regions;
    std::array<word, 3> workgroups{1, 1, 1};
    word instance = 0;
};

/// A non-zero `nudge` moves every inexact 32-bit float by a few units in its last place.
inputs seed_inputs(const plan& of, word seed, word nudge = 0);

/// Values for the module's boolean specialisation constants: variant 1 inverts every default, later ones are random.
spec_values seed_switches(const spirv_module& module, word variant);

} // namespace harness
