#pragma once

#include <shaderkit/pipeline.hpp>

namespace shaderkit::detail {

inline build_settings settings_for(const options& chosen) { return {default_settings.simplify, chosen.floats}; }

/// Runs what run-time options ask for: their passes, or else their level.
inline void transform(ir_module& ir, const options& chosen) {
    if (chosen.passes.empty())
        run_level(ir, chosen.level, settings_for(chosen));
    else
        chosen.passes.runner()(ir, chosen.passes.names(), settings_for(chosen));
}

} // namespace shaderkit::detail
