// What the "before" module does with each seed, and how far that can be trusted.
#pragma once

#include "plan.hpp"
#include "tolerance.hpp"

#include <string_view>

namespace harness {

/// A field that the shader changed. All others must keep their seeded value.
struct expectation {
    word region;
    word field;
    std::uint64_t bits;
    std::uint64_t poisoned; ///< The bits with undefined values poisoned instead of zeroed.
    double slack;           ///< How far rounding errors may move it; infinite for an output that is never written.

    bool is_defined(scalar type) const {
        return agrees(type, bits, poisoned, slack) && agrees(type, poisoned, bits, slack);
    }
};

struct seed_baseline {
    enum class soundness : word {
        sound,
        out_of_range, ///< The inputs made the shader do something undefined, so a difference proves nothing.
        undefined,    ///< Some results come from uninitialised values.
        unstable,     ///< Two identical runs differed.
    };

    word seed = 0;
    soundness state = soundness::sound;
    std::vector<expectation> changes; ///< In the order of regions and their observed fields.
};

using baseline = std::vector<seed_baseline>;

/// Opens a device: call it in a child process.
baseline record_baseline(const program& stages, const plan& with, word seeds);

std::string serialise(const baseline& runs);
baseline deserialise(std::string_view bytes);

} // namespace harness
