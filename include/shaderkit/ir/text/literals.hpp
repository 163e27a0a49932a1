#pragma once

// Prints numbers, strings and names so that reading them gives back the same bits.

#include <shaderkit/ir/text/spelling.hpp>
#include <shaderkit/read/parse_decimal.hpp>

namespace shaderkit::text {

template <class Number, class... Format>
std::string digits_of(Number number, Format... format) {
    char digits[40];
    return {digits, std::to_chars(digits, digits + sizeof digits, number, format...).ptr};
}

inline std::string shortest_half(u16 bits) {
    constexpr int always_enough = 5;
    double rounded = 0;
    for (int precision = 1; precision <= always_enough; ++precision) {
        const std::string digits = digits_of(half_to_double(bits), std::chars_format::general, precision);
        rounded = std::bit_cast<double>(parse_decimal(digits, 64).value_or(0));
        if (double_to_half(rounded) == bits) break;
    }
    return digits_of(rounded);
}

inline bool is_finite(u64 bits, u32 width) { return (bits & infinity_bits(width)) != infinity_bits(width); }

inline std::string float_text(u64 bits, u32 width) {
    const u64 sign = u64{1} << (width - 1);
    if ((bits & ~sign) == infinity_bits(width)) return bits & sign ? "-inf" : "inf";
    if (!is_finite(bits, width)) return "0x" + digits_of(bits, 16);
    std::string digits = width == 16   ? shortest_half(static_cast<u16>(bits))
                         : width == 32 ? digits_of(std::bit_cast<float>(static_cast<u32>(bits)))
                                       : digits_of(std::bit_cast<double>(bits));
    if (digits.find_first_of(".e") == digits.npos) digits += ".0";
    return digits;
}

/// A scalar whose type the context gives.
inline std::string number_text(const type_info& type, u64 bits) {
    if (type.scalar == scalar_kind::boolean) return bits ? "true" : "false";
    if (type.scalar == scalar_kind::real) return float_text(bits, type.width);
    if (type.scalar != scalar_kind::sint) return bits >> 24 ? "0x" + digits_of(bits, 16) : digits_of(bits);
    const u32 unused = 64u - type.width;
    return digits_of(static_cast<std::int64_t>(bits << unused) >> unused);
}

inline std::string in_quotes(std::string_view bytes) {
    std::string text = "\"";
    for (const char c : bytes) {
        const auto byte = static_cast<u8>(c);
        if (c == '"' || c == '\\') text += '\\';
        if (c == '\n')
            text += "\\n";
        else if (byte < 0x20 || byte == 0x7F)
            text += (byte < 0x10 ? "\\x0" : "\\x") + digits_of(byte, 16);
        else
            text += c;
    }
    return text += '"';
}

/// None unless the words are exactly one SPIR-V string.
inline std::optional<std::string> unpack_string(std::span<const u32> words) {
    std::string bytes;
    for (const u32 word : words)
        for (u32 shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
    const std::size_t length = bytes.find('\0');
    if (length == bytes.npos || length / 4 + 1 != words.size() || bytes.find_first_not_of('\0', length) != bytes.npos)
        return {};
    bytes.resize(length);
    return bytes;
}

/// In quotes only if it would otherwise read as something else.
inline std::string name_text(std::string_view name) {
    const bool plain = !name.empty() && !is_digit(name[0]) && without_suffix(name) == name &&
                       std::all_of(name.begin(), name.end(), is_name_character);
    return plain ? std::string(name) : in_quotes(name);
}

/// Adds one entry to a list that commas separate.
inline void add_entry(std::string& list, std::string_view entry) {
    if (!list.empty()) list += ", ";
    list += entry;
}

inline std::string word_list(std::span<const u32> words) {
    std::string list;
    for (const u32 word : words) add_entry(list, digits_of(word));
    return list;
}

} // namespace shaderkit::text
