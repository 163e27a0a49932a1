#pragma once

// The digits of literals. A language adds its suffixes.

#include <shaderkit/ir/text/spelling.hpp>
#include <shaderkit/targets/text/text_buffer.hpp>

namespace shaderkit::text {

/// Whether every compiler reads decimal digits back as these bits. Some flush denormals, and those that read a float
/// as a double round twice, which spoils the shortest digits of exactly one magnitude.
constexpr bool has_decimal_form(u64 bits, u32 width) {
    constexpr u64 rounds_twice = 0x15AE43FD;
    const u64 magnitude = bits & ~(u64{1} << (width - 1)), exponent = bits & infinity_bits(width);
    if (exponent == infinity_bits(width)) return false;
    return magnitude == 0 || (exponent != 0 && (width != 32 || magnitude != rounds_twice));
}

/// The fewest digits that give these bits. A half gets a float's, because compilers differ in how they round to one.
inline void put_decimal(text_buffer& out, u64 bits, u32 width) {
    if (width == 32 && bits < 0x47800000) { // Small whole numbers are the commonest.
        const float number = std::bit_cast<float>(static_cast<u32>(bits));
        if (const auto whole = static_cast<u32>(number); std::bit_cast<u32>(static_cast<float>(whole)) == bits)
            return void(out << whole << ".0");
    }
    const u32 first = out.size();
    if (width == 64)
        out.put_digits(std::bit_cast<double>(bits));
    else if (width == 32)
        out.put_digits(std::bit_cast<float>(static_cast<u32>(bits)));
    else
        out.put_digits(static_cast<float>(half_to_double(static_cast<u16>(bits))));
    const std::string_view digits = out.from(first);
    if (std::none_of(digits.begin(), digits.end(), [](char c) { return c == '.' || c == 'e'; })) out << ".0";
}

/// Large numbers are mostly masks, which read best in hexadecimal.
inline void put_unsigned(text_buffer& out, u64 number) {
    if (number >> 24 || number == 0xFFFFFF || number == 0xFFFF)
        (out << "0x").put_digits(number, 16);
    else
        out.put_digits(number);
}

inline void put_quoted(text_buffer& out, std::string_view bytes) {
    out << '"';
    for (const char c : bytes) {
        const auto byte = static_cast<u8>(c);
        if (c == '"' || c == '\\')
            out << '\\' << c;
        else if (c == '\n')
            out << "\\n";
        else if (byte < 0x20 || byte > 0x7E)
            out << '\\' << u32{byte} / 64 << u32{byte} / 8 % 8 << u32{byte} % 8;
        else
            out << c;
    }
    out << '"';
}

} // namespace shaderkit::text
