#pragma once

#include <stdexcept>

namespace harness {

/// Thrown when a module needs something that the harness or the device lacks. Reports group modules by the text
/// before the first colon, so put the cause there and the particulars after it.
struct refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace harness
