#pragma once

#include <shaderkit/options.hpp>
#include <shaderkit/read/text_reader.hpp>

namespace shaderkit {

/// Lets a job start from the text form.
inline void read_input(ir_module& ir, text_form input, const read_options& chosen) {
    if (chosen.strip || chosen.freeze || !chosen.entry.empty() || !chosen.specs.empty())
        ir.home().fail(error_code::invalid_option, "strip, entry, spec and freeze apply only to SPIR-V input");
    read_text(ir, input.text);
}

} // namespace shaderkit
