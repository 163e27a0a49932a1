#pragma once

#include <shaderkit/targets/text/identifier_table.hpp>

namespace shaderkit::text {

/// Copies a printer's text without the white space that separates nothing. Directives and strings stay as they are.
inline void put_minified(text_buffer& out, std::string_view source) {
    const auto would_join = [](char a, char b) {
        return (is_word_character(a) && is_word_character(b)) || (a == b && (a == '+' || a == '-'));
    };
    char last = '\n';
    bool after_space = false;
    for (std::size_t at = 0; at < source.size(); ++at) {
        const std::size_t first = at;
        if (source[at] == ' ' || source[at] == '\n') {
            after_space = true;
            continue;
        }
        if (source[at] == '#') {
            if (last != '\n') out << '\n';
            at = source.find('\n', at);
        } else if (source[at] == '"') {
            while (source[++at] != '"') at += source[at] == '\\';
        } else if (after_space && would_join(last, source[at])) {
            out << ' ';
        }
        out << source.substr(first, at + 1 - first);
        last = source[at];
        after_space = false;
    }
    out << '\n';
}

} // namespace shaderkit::text
