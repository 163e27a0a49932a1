#pragma once

namespace shaderkit {

/// What a target wants of arithmetic. Derive from it and replace what differs; a rule whose condition is false
/// compiles to nothing.
struct default_target {};

} // namespace shaderkit
