// Runs both optimisers over a set.
#pragma once

#include "arguments.hpp"
#include "module_set.hpp"

namespace bench {

/// What one optimiser made of one module, and its fastest time.
struct outcome {
    module_size size;
    double seconds = 0;
};

struct measurement {
    std::string name;
    module_size input;
    outcome theirs;
    outcome ours;
    double budget_share = 0; ///< A fresh workspace's peak over 20 x input bytes + 1 MB.
};

enum class fault { invalid_input, peer_failed, we_failed };

struct exclusion {
    std::string name;
    fault kind;
    std::string reason;
};

struct set_result {
    std::string name;
    std::vector<measurement> measured;
    std::vector<exclusion> left_out;

    [[nodiscard]] std::size_t count(fault kind) const;
};

set_result measure(const module_set& set, const arguments& args);

} // namespace bench
