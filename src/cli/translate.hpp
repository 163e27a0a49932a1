// Compiles one module for the target that a command names.
#pragma once

#include "commands.hpp"

namespace shaderkit::cli {

/// The bytes of an output file.
using translation = result<std::string>;

translation translate(workspace& scratch, std::span<const std::uint32_t> words, const compile_command& command);
translation translate(workspace& scratch, text_form input, const compile_command& command);
/// For SPIR-V that linking or specialising has already optimised.
translation translate_finished(workspace& scratch, std::span<const std::uint32_t> words,
                               const compile_command& command);

/// Without the dot.
const char* extension_of(target format);

} // namespace shaderkit::cli
