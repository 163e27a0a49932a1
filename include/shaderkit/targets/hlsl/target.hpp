#pragma once

#include <shaderkit/targets/hlsl/module_printer.hpp>
#include <shaderkit/targets/hlsl/prepare.hpp>

namespace shaderkit {

/// The HLSL target, for `pipeline<..., emit<hlsl>>`.
struct hlsl : text::text_target {
    using options = hlsl_options;

    /// Prints the first entry point, changing the module as it goes. Runs inside `workspace::attempt`.
    static text::written_shader write(ir_module& ir, const hlsl_options& chosen) {
        return ir.home().with_scratch([&] {
            hlsl_text::shader printed(ir, chosen);
            hlsl_text::preparation(printed).run();
            return hlsl_text::module_printer(printed).print();
        });
    }
};

} // namespace shaderkit
