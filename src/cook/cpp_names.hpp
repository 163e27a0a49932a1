// Turns users' names into C++ identifiers and literals.
#pragma once

#include <set>
#include <string>

namespace shaderkit::cooking {

/// Keywords, macros that common headers and compilers define, and the names that our headers use.
inline bool is_reserved_in_cpp(const std::string& name) {
    constexpr std::string_view words =
        " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class"
        " co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype"
        " default delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline"
        " int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public "
        "register"
        " reinterpret_cast requires return short signed sizeof static static_assert static_cast struct switch template"
        " this thread_local throw true try typedef typeid typename typeof union unsigned using virtual void volatile"
        " wchar_t while xor xor_eq"
        " EOF IN NULL OUT errno far interface linux near small stderr stdin stdout unix"
        " padded std ";
    return words.find(' ' + name + ' ') != std::string_view::npos;
}

/// Each run of other characters becomes one underscore; at either end, none.
inline std::string cpp_identifier(std::string_view name, std::string_view if_empty) {
    std::string made;
    bool is_after_gap = false;
    for (const char each : name) {
        const bool fits = each == '_' || (each >= '0' && each <= '9') || ((each | 0x20) >= 'a' && (each | 0x20) <= 'z');
        if (fits && is_after_gap && !made.empty()) made += '_';
        if (fits) made += each;
        is_after_gap = !fits;
    }
    if (made.empty()) return std::string(if_empty);
    if (made[0] <= '9') made.insert(0, "_");
    return is_reserved_in_cpp(made) ? made + '_' : made;
}

/// The names of one scope.
class cpp_scope {
public:
    cpp_scope(std::initializer_list<std::string> taken = {}) : taken_(taken) {}

    std::string add(const std::string& identifier) {
        std::string name = identifier;
        for (unsigned number = 2; !taken_.insert(name).second; ++number)
            name = identifier + '_' + std::to_string(number);
        return name;
    }

private:
    std::set<std::string> taken_;
};

/// In plain ASCII, so that it means the same in any source character set.
inline std::string cpp_string(std::string_view text) {
    std::string literal = "\"";
    for (const char each : text) {
        const auto code = static_cast<unsigned char>(each);
        if (code >= ' ' && code <= '~' && each != '"' && each != '\\' && each != '?') {
            literal += each;
            continue;
        }
        literal += '\\';
        for (const int shift : {6, 3, 0}) literal += static_cast<char>('0' + (code >> shift & 7));
    }
    return literal + '"';
}

} // namespace shaderkit::cooking
