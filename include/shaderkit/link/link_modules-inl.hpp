#pragma once

#include <shaderkit/link/link_modules.hpp>

namespace shaderkit {

SHADERKIT_API link_savings link_modules(std::span<ir_module* const> modules, const link_options& chosen,
                                        const build_settings& settings) {
    if (modules.empty()) return {};
    return modules[0]->home().with_scratch([&] {
        linking::pin_variables(modules, chosen.pins);
        return linking::linker(modules, chosen, settings).run();
    });
}

} // namespace shaderkit
