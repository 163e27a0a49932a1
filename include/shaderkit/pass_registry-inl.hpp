#pragma once

#include <shaderkit/pass_registry.hpp>
#include <shaderkit/shaderkit.hpp>

namespace shaderkit {

SHADERKIT_API void run_builtin_passes(ir_module& ir, std::string_view names, const build_settings& settings) {
    run_passes(ir, names, settings);
}

SHADERKIT_API std::vector<std::string_view> pass_names() {
    std::vector<std::string_view> names;
    names.reserve(std::size(builtin_passes));
    for (const named_pass& pass : builtin_passes) names.push_back(pass.name);
    return names;
}

} // namespace shaderkit
