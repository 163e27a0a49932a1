#pragma once

#include "commands.hpp"

namespace shaderkit::cli {

struct link_command {
    /// The stages are its inputs, and its output is a folder.
    compile_command stages;
    bool separable = false;
    std::vector<std::string> pins;
};

exit_status run(const link_command& command);

} // namespace shaderkit::cli
