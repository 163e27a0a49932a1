// Numbers as they are written on command lines and in test cases.
#pragma once

#include "spirv_module.hpp"

#include <bit>
#include <charconv>
#include <stdexcept>
#include <string_view>

namespace harness {

template <class T, class... Base>
T parse_number(std::string_view text, Base... base) {
    T value{};
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, value, base...);
    if (error != std::errc() || end != last) throw std::runtime_error("bad number: " + std::string(text));
    return value;
}

/// Decimal, 0x hex, a float with a dot, true or false.
inline word parse_word(std::string_view text) {
    if (text == "true" || text == "false") return text == "true";
    if (text.starts_with("0x")) return parse_number<word>(text.substr(2), 16);
    if (text.find('.') != text.npos) return std::bit_cast<word>(parse_number<float>(text));
    if (text.starts_with('-')) return static_cast<word>(parse_number<std::int32_t>(text));
    return parse_number<word>(text);
}

/// Each is ID=VALUE.
inline spec_values parse_specs(const std::vector<std::string>& settings) {
    spec_values specs;
    for (const std::string_view setting : settings) {
        const std::size_t equals = setting.find('=');
        if (equals == setting.npos) throw std::runtime_error("expected ID=VALUE: " + std::string(setting));
        specs[parse_number<word>(setting.substr(0, equals))] = parse_word(setting.substr(equals + 1));
    }
    return specs;
}

} // namespace harness
