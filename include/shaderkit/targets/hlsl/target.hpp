#pragma once

#include <shaderkit/ir/module.hpp>
#include <shaderkit/targets/hlsl/hlsl_options.hpp>
#include <shaderkit/targets/text/text_target.hpp>

namespace shaderkit {

/// The HLSL target, for `pipeline<..., emit<hlsl>>`.
struct hlsl : text::text_target {
    using options = hlsl_options;

    static text::written_shader write(ir_module& ir, const hlsl_options&) {
        ir.home().fail(error_code::unsupported, "the HLSL back end is not written yet");
    }
};

} // namespace shaderkit
