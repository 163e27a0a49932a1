#pragma once

// The calls of shaderkit.hpp that read or print the IR's text form.

#include <shaderkit/ir/print.hpp>
#include <shaderkit/read/text_reader.hpp>
#include <shaderkit/shaderkit.hpp>
#include <shaderkit/transform.hpp>

namespace shaderkit {

namespace detail {

SHADERKIT_API void load(ir_module& ir, text_form input, const options& settings) {
    if (settings.strip || settings.freeze || !settings.entry.empty() || !settings.specs.empty())
        ir.home().fail(error_code::invalid_option, "strip, entry, spec and freeze apply only to SPIR-V input");
    read_text(ir, input.text);
    transform(ir, settings);
}

template <class Target, class Input>
result<typename Target::output> compile_for(workspace& scratch, Input input, const options& chosen) {
    return run_job<Target>(scratch, write_options{chosen.strip_unused},
                           [&](ir_module& ir) { load(ir, input, chosen); });
}

/// Printing cannot fail, so it waits until the job is over.
struct ir_text {
    using output = std::string;
    static const ir_module* write(ir_module& ir, const write_options&) { return &ir; }
    static output keep(const ir_module* ir) { return to_text(*ir); }
};

} // namespace detail

SHADERKIT_API result<std::string> compile_to_ir(workspace& scratch, std::span<const std::uint32_t> words,
                                                const options& settings) {
    return detail::compile_for<detail::ir_text>(scratch, words, settings);
}

SHADERKIT_API result<std::vector<std::uint32_t>> compile(workspace& scratch, text_form input, const options& settings) {
    return detail::compile_for<spirv>(scratch, input, settings);
}

SHADERKIT_API result<std::string> compile_to_ir(workspace& scratch, text_form input, const options& settings) {
    return detail::compile_for<detail::ir_text>(scratch, input, settings);
}

} // namespace shaderkit
