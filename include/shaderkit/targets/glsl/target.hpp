#pragma once

#include <shaderkit/targets/glsl/module_printer.hpp>
#include <shaderkit/targets/glsl/prepare.hpp>

namespace shaderkit {

/// The GLSL target, for `pipeline<..., emit<glsl>>`.
struct glsl : text::text_target {
    using options = glsl_options;

    /// Prints the first entry point, changing the module as it goes. Runs inside `workspace::attempt`.
    static text::written_shader write(ir_module& ir, const glsl_options& chosen) {
        return ir.home().with_scratch([&] {
            glsl_text::shader printed(ir, chosen);
            glsl_text::preparation(printed).run();
            return glsl_text::module_printer(printed).print();
        });
    }
};

} // namespace shaderkit
