#pragma once

#include <shaderkit/ir/module.hpp>
#include <shaderkit/targets/text/text_target.hpp>
#include <shaderkit/targets/wgsl/wgsl_options.hpp>

namespace shaderkit {

/// The WGSL target, for `pipeline<..., emit<wgsl>>`.
struct wgsl : text::text_target {
    using options = wgsl_options;

    static text::written_shader write(ir_module& ir, const wgsl_options&) {
        ir.home().fail(error_code::unsupported, "the WGSL back end is not written yet");
    }
};

} // namespace shaderkit
