#pragma once

#include <shaderkit/targets/msl/module_printer.hpp>
#include <shaderkit/targets/msl/prepare.hpp>

namespace shaderkit {

/// The MSL target, for `pipeline<..., emit<msl>>`.
struct msl : text::text_target {
    using options = msl_options;

    /// Prints the first entry point, changing the module as it goes. Runs inside `workspace::attempt`.
    static text::written_shader write(ir_module& ir, const msl_options& chosen) {
        return ir.home().with_scratch([&] {
            msl_text::shader printed(ir, chosen);
            const text::stage_interface io = msl_text::preparation(printed).run();
            return msl_text::module_printer(printed, io).print();
        });
    }
};

} // namespace shaderkit
