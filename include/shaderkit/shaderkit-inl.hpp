#pragma once

#include <shaderkit/ir/print.hpp>
#include <shaderkit/pass_registry.hpp>
#include <shaderkit/shaderkit.hpp>

namespace shaderkit {

namespace detail {

inline void transform(ir_module& ir, const options& chosen) {
    const build_settings settings{default_settings.simplify, chosen.floats};
    if (!chosen.passes.empty())
        run_passes(ir, chosen.passes, settings);
    else if (chosen.level == opt_level::speed)
        speed_pipeline::run(ir, settings);
    else if (chosen.level == opt_level::size)
        size_pipeline::run(ir, settings);
}

template <class Target>
result<typename Target::output> compile_for(workspace& scratch, std::span<const u32> words, const options& chosen) {
    return run_job<Target, default_config>(scratch, words, chosen, {chosen.strip_unused},
                                           [&](ir_module& ir) { transform(ir, chosen); });
}

/// Printing cannot fail, so it waits until the job is over.
struct ir_text {
    using output = std::string;
    static const ir_module* write(ir_module& ir, const write_options&) { return &ir; }
    static output keep(const ir_module* ir) { return to_text(*ir); }
};

} // namespace detail

SHADERKIT_API result<std::vector<std::uint32_t>> compile(workspace& scratch, std::span<const std::uint32_t> words,
                                                         const options& settings) {
    return detail::compile_for<spirv>(scratch, words, settings);
}

SHADERKIT_API result<std::string> compile_to_ir(workspace& scratch, std::span<const std::uint32_t> words,
                                                const options& settings) {
    return detail::compile_for<detail::ir_text>(scratch, words, settings);
}

} // namespace shaderkit
