// How long lavapipe takes to make a pipeline ready, and to run it.
#pragma once

#include "spirv_module.hpp"

namespace bench {

using stage_words = std::vector<harness::words>;

/// Processor milliseconds. lavapipe translates a pipeline when it is created, and runs LLVM at its first draw.
struct driver_time {
    double creation = 0, first_draw = 0;
    /// The mean of many more of the same, which run the compiled code. It includes copying the inputs.
    double later_draw = 0;
};

/// `stages` are in the pipeline's order, and use the resources of `original`. Empty if the harness cannot run them.
std::optional<driver_time> time_driver(const stage_words& original, const stage_words& stages,
                                       const harness::spec_values& specs);

} // namespace bench
