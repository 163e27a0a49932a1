#pragma once

#include <shaderkit/targets/wgsl/module_printer.hpp>
#include <shaderkit/targets/wgsl/prepare.hpp>

namespace shaderkit {

/// The WGSL target, for `pipeline<..., emit<wgsl>>`.
struct wgsl : text::text_target {
    using options = wgsl_options;

    /// Prints the first entry point, changing the module as it goes. Runs inside `workspace::attempt`.
    static text::written_shader write(ir_module& ir, const wgsl_options& chosen) {
        return ir.home().with_scratch([&] {
            wgsl_text::shader printed(ir, chosen);
            wgsl_text::preparation(printed).run();
            return wgsl_text::module_printer(printed).print();
        });
    }
};

} // namespace shaderkit
