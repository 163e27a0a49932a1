// SPIRV-Tools in process: spirv-opt as the peer, spirv-val as the judge.
#pragma once

#include "arguments.hpp"
#include "module_set.hpp"

#include <spirv-tools/optimizer.hpp>

namespace bench {

class peer {
public:
    explicit peer(goal wanted);

    /// Registers the passes again, as an Optimizer drops them when it runs. Kept out of the timed call.
    void prepare();

    /// Optimises without validating. Each call needs a prepare() before it.
    std::optional<std::vector<std::uint32_t>> run(word_span module);

    static const char* version();

private:
    goal wanted_;
    spvtools::Optimizer optimizer_;
    spvtools::OptimizerOptions options_;
};

/// The first line of spirv-val's complaint, or nothing for a valid module. A module does not say which API it is for,
/// so only the universal rules apply.
std::string validation_error(word_span module);

} // namespace bench
