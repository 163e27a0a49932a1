#pragma once

#include <shaderkit/eval/soft_float.hpp>
#include <shaderkit/ir/type_info.hpp>

namespace shaderkit {

namespace detail {

template <class Number, class... Format>
std::optional<Number> parse_whole(std::string_view text, Format... format) {
    Number number{};
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number, format...);
    return failure == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

inline std::optional<u64> parse_float(std::string_view text, u32 width) {
    if (width == 32) {
        const std::optional<float> number = parse_whole<float>(text);
        return number ? std::optional<u64>(std::bit_cast<u32>(*number)) : std::nullopt;
    }
    const std::optional<double> number = parse_whole<double>(text);
    if (!number) return {};
    const eval::soft_float exact = eval::soft_float::from_bits(std::bit_cast<u64>(*number), 64);
    const u64 bits = exact.bits(width);
    const bool overflows = eval::soft_float::from_bits(bits, width).is_inf() && !exact.is_inf();
    return overflows ? std::nullopt : std::optional(bits);
}

inline std::optional<u64> parse_integer(std::string_view text, bool is_signed, u32 width) {
    const bool negative = is_signed && text.starts_with('-');
    text.remove_prefix(negative);
    const bool hex = text.starts_with("0x");
    text.remove_prefix(hex ? 2 : 0);
    const std::optional<u64> magnitude = parse_whole<u64>(text, hex ? 16 : 10);
    const u64 mask = ~u64{0} >> (64 - width);
    // Hexadecimal gives bits, so it may reach the sign bit.
    const u64 largest = negative ? mask / 2 + 1 : is_signed && !hex ? mask / 2 : mask;
    if (!magnitude || *magnitude > largest) return {};
    return (negative ? 0 - *magnitude : *magnitude) & mask;
}

} // namespace detail

/// The bits of a scalar written as "true", "-3", "0x10" or "0.5"; none if the text is no value of that type.
inline std::optional<u64> parse_scalar(std::string_view text, const type_info& type) {
    if (type.scalar == scalar_kind::real) return detail::parse_float(text, type.width);
    if (type.scalar == scalar_kind::boolean && (text == "true" || text == "false")) return text == "true";
    return detail::parse_integer(text, type.scalar == scalar_kind::sint, type.width);
}

} // namespace shaderkit
