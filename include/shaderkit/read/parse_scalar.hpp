#pragma once

#include <shaderkit/ir/type_info.hpp>
#include <shaderkit/read/parse_decimal.hpp>

namespace shaderkit {

/// None unless all of the text is the number.
template <class Number, class... Format>
std::optional<Number> parse_whole(std::string_view text, Format... format) {
    Number number{};
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number, format...);
    return failure == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// A double's bits, rounded to this width; none if it is finite but too large.
inline std::optional<u64> narrowed_float(u64 double_bits, u32 width) {
    const eval::soft_float exact = eval::soft_float::from_bits(double_bits, 64);
    const u64 bits = exact.bits(width);
    return eval::soft_float::from_bits(bits, width).is_inf() && !exact.is_inf() ? std::nullopt : std::optional(bits);
}

/// None if the integer is out of the type's range.
inline std::optional<u64> fitted_integer(bool negative, u64 magnitude, bool is_signed, u32 width) {
    const u64 mask = ~u64{0} >> (64 - width);
    if (magnitude > (is_signed ? mask / 2 + negative : negative ? 0 : mask)) return {};
    return (negative ? 0 - magnitude : magnitude) & mask;
}

inline std::optional<u64> parse_float(std::string_view text, u32 width) {
    if (width != 16) return parse_decimal(text, width);
    const std::optional<u64> wide = parse_decimal(text, 64); // So that what is too small for a half is zero.
    return wide ? narrowed_float(*wide, width) : std::nullopt;
}

/// Decimal, or the bits themselves after 0x.
inline std::optional<u64> parse_integer(std::string_view text, bool is_signed, u32 width) {
    const bool negative = text.starts_with('-'), hex = text.starts_with("0x");
    text.remove_prefix(hex ? 2 : negative);
    const std::optional<u64> magnitude = parse_whole<u64>(text, hex ? 16 : 10);
    return magnitude ? fitted_integer(negative, *magnitude, is_signed && !hex, width) : std::nullopt;
}

/// The bits of a scalar written as "true", "-3", "0x10" or "0.5"; none if the text is no value of that type.
inline std::optional<u64> parse_scalar(std::string_view text, const type_info& type) {
    if (type.scalar == scalar_kind::real) return parse_float(text, type.width);
    if (type.scalar == scalar_kind::boolean && (text == "true" || text == "false")) return text == "true";
    return parse_integer(text, type.scalar == scalar_kind::sint, type.width);
}

} // namespace shaderkit
