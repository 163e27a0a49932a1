#pragma once

#include <shaderkit/pipeline.hpp>

namespace shaderkit {

/// A pass that is picked at run time, as by `--passes`.
struct named_pass {
    std::string_view name;
    bool (*run)(ir_module&, const build_settings&);
};

template <class Pass>
inline constexpr named_pass pass_entry{
    Pass::name, [](ir_module& ir, const build_settings& settings) { return pipeline<Pass>::run(ir, settings); }};

inline constexpr named_pass builtin_passes[] = {
    pass_entry<optimize<policy::fast>>, pass_entry<optimize<policy::small>>,
    pass_entry<inline_calls>,           pass_entry<vars_to_ssa>,
    pass_entry<simplify_code>,          pass_entry<unroll_loops>,
    pass_entry<remove_dead_code>,
};

/// Runs the passes named in a comma-separated list, inside `workspace::attempt`. Returns whether any changed the
/// module.
inline bool run_passes(ir_module& ir, std::string_view names, const build_settings& settings = default_settings,
                       std::span<const named_pass> registry = builtin_passes) {
    bool changed = false;
    for (std::size_t start = 0; start <= names.size();) {
        const std::string_view name(names.data() + start, (std::min)(names.find(',', start), names.size()) - start);
        const auto found =
            std::find_if(registry.begin(), registry.end(), [&](const named_pass& pass) { return pass.name == name; });
        if (found == registry.end()) ir.home().fail(error_code::invalid_option, "there is no pass named '", name, "'");
        changed |= found->run(ir, settings);
        start += name.size() + 1;
    }
    return changed;
}

} // namespace shaderkit
