#pragma once

// A job is one module's way from input to output. Nothing here depends on the reader or the passes, so a target's own
// source file compiles neither.

#include <shaderkit/ir/module.hpp>

namespace shaderkit::detail {

/// Lets `fill` build a module and writes it for `Target`. Resets `scratch`.
template <class Target, class Config = default_config, class Writing, class Fill>
result<typename Target::output> run_job(workspace& scratch, const Writing& writing, Fill&& fill) {
    scratch.reset();
    decltype(Target::write(std::declval<ir_module&>(), writing)) written{};
    const auto job = [&] {
        ir_module& ir =
            *new (scratch.module_memory().allocate(sizeof(basic_module<Config>))) basic_module<Config>(scratch);
        fill(ir);
        written = Target::write(ir, writing);
    };
    return scratch.attempt(job, [&] { return Target::keep(written); });
}

} // namespace shaderkit::detail
