#pragma once

#include "commands.hpp"

namespace shaderkit::cli {

struct reflect_command {
    /// Its inputs, target and settings. It has no output.
    compile_command modules;
    /// Set if a level or passes were given: what is described is then the compiled module, not the input.
    bool optimises = false;
};

exit_status run(const reflect_command& command);

} // namespace shaderkit::cli
