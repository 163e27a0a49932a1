#pragma once

#include <shaderkit/ir/module.hpp>
#include <shaderkit/targets/msl/msl_options.hpp>
#include <shaderkit/targets/text/text_target.hpp>

namespace shaderkit {

/// The MSL target, for `pipeline<..., emit<msl>>`.
struct msl : text::text_target {
    using options = msl_options;

    static text::written_shader write(ir_module& ir, const msl_options&) {
        ir.home().fail(error_code::unsupported, "the MSL back end is not written yet");
    }
};

} // namespace shaderkit
