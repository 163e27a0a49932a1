// Stage outputs are observed through a storage buffer. A new entry point marks each output as unwritten, calls the
// real one, and copies the outputs to the invocation's row. Unlike attachments or transform feedback, this neither
// clamps nor rounds, takes any built-in, and tells an unwritten output from a wrong one. A discarded fragment never
// gets to the copy, so its row keeps the `discarded` mark.
#pragma once

#include "plan.hpp"

namespace harness {

enum class build_mode {
    reference, ///< "Before", with undefined values set to zero.
    probed,    ///< "Before", with undefined values poisoned (undefined.hpp) and the checks of probe.hpp.
    candidate, ///< "After", with undefined values poisoned, so that a lost initialisation to zero shows.
};

/// The capture buffer starts with the probe's flag and a word that absorbs its other stores. The rows follow.
inline constexpr word capture_header_words = 2;
inline constexpr word discarded = 0xc2f6e979;

/// The captured bits of an output that the shader left alone.
word unwritten_mark(scalar_kind kind, build_mode mode);

/// Adds the capture buffer's region, binding and output names.
void add_capture(plan& to, const program& stages);

/// Says which invocation's output lies at this offset of the capture buffer.
std::string describe_capture(const plan& of, word offset);

/// The modules to hand to the driver, each with one entry point, "main". Only the last stage's outputs are captured;
/// those of the others start out zeroed or poisoned, like any undefined value.
std::vector<words> instrument(const program& stages, const plan& with, build_mode mode);

} // namespace harness
