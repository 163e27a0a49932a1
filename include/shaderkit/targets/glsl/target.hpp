#pragma once

#include <shaderkit/targets/glsl/module_printer.hpp>
#include <shaderkit/targets/glsl/prepare.hpp>

namespace shaderkit {

/// The GLSL target, for `pipeline<..., emit<glsl>>`.
struct glsl {
    using options = glsl_options;
    using output = text_shader;

    /// Prints the first entry point, changing the module as it goes. Runs inside `workspace::attempt`.
    static glsl_text::written_shader write(ir_module& ir, const glsl_options& chosen) {
        return ir.home().with_scratch([&] {
            glsl_text::shader printed(ir, chosen);
            glsl_text::preparation(printed).run();
            return glsl_text::module_printer(printed).print();
        });
    }

    static text_shader keep(const glsl_text::written_shader& written) {
        text_shader kept{std::string(written.text), {}};
        kept.slots.reserve(written.slots.size());
        for (const glsl_text::slot_view& each : written.slots)
            kept.slots.push_back({each.kind, std::string(each.source_name), std::string(each.name), each.source,
                                  each.source_sampler, each.slot, each.location, each.component});
        return kept;
    }
};

} // namespace shaderkit
