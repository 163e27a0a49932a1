#pragma once

// `default_target` and its options are generated from src/codegen/rule_options.py.

#include <shaderkit/generated/target_flags.hpp>

#include <bit>

namespace shaderkit {

/// The name of the first option in a set, which must not be empty.
constexpr std::string_view option_name(target_flags options) {
    return target_option_names[std::countr_zero(static_cast<std::uint32_t>(options))];
}

/// Two of these options that cannot go together, if there are any.
constexpr target_flags find_contradiction(target_flags options) {
    for (const target_flags pair : contradictions)
        if ((options & pair) == pair) return pair;
    return {};
}

template <class Target>
concept consistent_target = find_contradiction(chosen_options<Target>())
== target_flags::none;

} // namespace shaderkit
