#pragma once

#include <shaderkit/lower/io_passes.hpp>
#include <shaderkit/lower/lower.hpp>

namespace shaderkit {

/// A pass that is picked at run time, as by `--passes`.
struct named_pass {
    std::string_view name;
    bool (*run)(ir_module&, const build_settings&);
    target_flags keeps{}; ///< See `kept_options`.
};

template <class Pass>
inline constexpr named_pass pass_entry{
    Pass::name, [](ir_module& ir, const build_settings& settings) { return pipeline<Pass>::run(ir, settings); },
    kept_options<Pass>()};

namespace detail {

template <class... First, class... Second>
constexpr pass_types<First..., Second...> operator+(pass_types<First...>, pass_types<Second...>) {
    return {};
}

/// The option with this bit as a pass, unless a pass of its own name does its work.
template <std::size_t Bit>
constexpr auto option_pass() {
    constexpr target_flags option{u32{1} << Bit};
    if constexpr (has(scalar_lowering::keeps, option))
        return pass_types<>();
    else if constexpr (has(forming_options, option))
        return pass_types<form_operation<option>>();
    else
        return pass_types<lower_operation<option>>();
}

template <std::size_t... Bits>
constexpr auto option_passes(std::index_sequence<Bits...>) {
    return (option_pass<Bits>() + ...);
}

template <class... Lists>
constexpr auto joined(Lists... lists) {
    return (lists + ...);
}

} // namespace detail

using optimizer_pass_types =
    pass_types<optimize<policy::fast>, optimize<policy::compact>, inline_calls, vars_to_ssa, simplify_code,
               unroll_loops, remove_dead_code, hoist_code, strip_unused_members>;

using lowering_pass_types = decltype(detail::joined(
    pass_types<lower_io_to_temporaries, lower_inputs_to_temporaries, lower_outputs_to_temporaries,
               lower_indirect_derefs, lower_var_copies, lower_matrices, lower_returns, lower_alu_to_scalar,
               lower_phis_to_scalar, lower_all_phis_to_scalar, lower_load_const_to_scalar, scalar_lowering,
               gather_info>(),
    io_passes(), detail::option_passes(std::make_index_sequence<std::size(target_option_names)>())));

/// The table for `run_passes`. Only the passes of a table that is used are compiled.
template <class Types>
inline constexpr std::array<named_pass, 0> registry_of{};
template <class... Passes>
inline constexpr std::array<named_pass, sizeof...(Passes)> registry_of<pass_types<Passes...>>{pass_entry<Passes>...};

using builtin_pass_types = decltype(detail::joined(optimizer_pass_types(), lowering_pass_types()));

inline constexpr const auto& optimizer_passes = registry_of<optimizer_pass_types>;
inline constexpr const auto& builtin_passes = registry_of<builtin_pass_types>;

/// Runs the passes named in a comma-separated list, inside `workspace::attempt`. Returns whether any changed the
/// module.
inline bool run_passes(ir_module& ir, std::string_view names, build_settings settings = default_settings,
                       std::span<const named_pass> registry = builtin_passes) {
    bool changed = false;
    for (std::size_t start = 0; start <= names.size();) {
        const std::string_view name(names.data() + start, (std::min)(names.find(',', start), names.size()) - start);
        const auto found =
            std::find_if(registry.begin(), registry.end(), [&](const named_pass& pass) { return pass.name == name; });
        if (found == registry.end()) ir.home().fail(error_code::invalid_option, "there is no pass named '", name, "'");
        if (found->keeps != target_flags::none) settings = with_options(ir, settings, found->keeps);
        changed |= found->run(ir, settings);
        start += name.size() + 1;
    }
    return changed;
}

} // namespace shaderkit
