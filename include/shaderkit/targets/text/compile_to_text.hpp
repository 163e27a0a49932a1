#pragma once

#include <shaderkit/run_job.hpp>
#include <shaderkit/shaderkit.hpp>

namespace shaderkit::detail {

/// What `compile_to_glsl` and its like do.
template <class Target, class Input>
result<typename Target::output> compile_to_text(workspace& scratch, Input input, typename Target::options language,
                                                const options& chosen) {
    language.omit_unused |= chosen.strip_unused;
    return run_job<Target>(scratch, language, [&](ir_module& ir) { load(ir, input, chosen); });
}

} // namespace shaderkit::detail
