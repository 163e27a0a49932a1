// Splits stage inputs and outputs into scalars, named in a way that does not depend on how a compiler groups them.
#pragma once

#include "spirv_module.hpp"

namespace harness {

struct stage_scalar {
    std::string name; ///< Such as "location 2.y" or "Position[3]".
    word variable;
    words path; ///< The indices that lead from the variable to the scalar.
    word type;
    std::optional<word> location; ///< None for a built-in.
};

/// `storage` is Input or Output.
std::vector<stage_scalar> stage_scalars(const spirv_module& module, const entry_point& entry, spv::StorageClass storage,
                                        const spec_values& specs);

} // namespace harness
