#pragma once

#include <shaderkit/ir/text/spelling.hpp>

namespace shaderkit::text {

/// Takes the text apart, one token at a time. A line break ends a statement, except between brackets.
class cursor {
public:
    struct place {
        std::size_t offset = 0;
        u32 line = 1;
    };

    cursor(workspace& home, std::string_view text) : home_(home), text_(text) {
        if (text_.starts_with("\xEF\xBB\xBF")) text_.remove_prefix(3);
    }

    place here;

    template <class... Parts>
    [[noreturn]] void fail(const Parts&... parts) const {
        home_.fail(error_code::invalid_input, "line ", here.line, ": ", parts...);
    }

    [[noreturn]] void fail_expecting(std::string_view wanted) {
        if (at_end()) fail("expected ", wanted, ", found the end of the text");
        if (peek() == '\n') fail("expected ", wanted, ", found the end of the line");
        const std::string_view rest = text_.substr(here.offset, 24);
        fail("expected ", wanted, ", found `", rest.substr(0, rest.find_first_of("\r\n")), "`");
    }

    /// The next character that is not blank; zero at the end.
    char peek() {
        for (;;) {
            if (current() == '/' && text_.substr(here.offset).starts_with("//"))
                here.offset = (std::min)(text_.find('\n', here.offset), text_.size());
            const char c = current();
            if (c != ' ' && c != '\t' && c != '\r' && (c != '\n' || !brackets_)) return c;
            advance();
        }
    }

    bool at_end() { return peek() == '\0' && here.offset == text_.size(); }
    bool at_statement_end() { return at_end() || peek() == '\n' || peek() == '}'; }

    void end_statement() {
        if (!at_statement_end()) fail_expecting("the end of the line");
    }

    void skip_empty_lines() {
        while (peek() == '\n') advance();
    }

    bool accept(char c) {
        if (peek() != c) return false;
        advance();
        return true;
    }

    void expect(char c) {
        const char wanted[] = {'`', c, '`'};
        if (!accept(c)) fail_expecting({wanted, sizeof wanted});
    }

    /// Reads `open`, entries with commas between them, and `close`.
    template <class Entry>
    void list(char open, char close, Entry&& entry) {
        constexpr u32 deepest = 64; // Inline types and constants are read recursively.
        expect(open);
        if (++brackets_ > deepest)
            home_.fail(error_code::limit_exceeded, "line ", here.line, ": brackets nest deeper than ", deepest);
        for (bool more = peek() != close; more; more = accept(',')) entry();
        expect(close);
        --brackets_;
    }

    /// A keyword, enumerant or number; empty if none comes next.
    std::string_view peek_word() {
        peek();
        std::size_t end = here.offset;
        while (end < text_.size() && (is_name_character(text_[end]) || text_[end] == '-' || text_[end] == '+')) ++end;
        return text_.substr(here.offset, end - here.offset);
    }

    std::string_view word(std::string_view wanted) {
        const std::string_view found = peek_word();
        if (found.empty()) fail_expecting(wanted);
        here.offset += found.size();
        return found;
    }

    bool accept(std::string_view keyword) {
        if (peek_word() != keyword) return false;
        here.offset += keyword.size();
        return true;
    }

    /// A name as it is written: sigil, quotes and suffix included. A zero `sigil` means that it has none.
    std::string_view name(char sigil) {
        peek();
        const std::size_t start = here.offset;
        if (sigil) expect(sigil);
        const std::size_t first = here.offset;
        if (current() == '"') skip_string();
        while (is_name_character(current())) advance();
        if (here.offset == first) fail_expecting("a name");
        return text_.substr(start, here.offset - start);
    }

    /// A string with its quotes and escapes.
    std::string_view quoted() {
        if (peek() != '"') fail_expecting("a string");
        const std::size_t start = here.offset;
        skip_string();
        return text_.substr(start, here.offset - start);
    }

    /// Passes over a statement, with all the lines that its brackets and braces span.
    void skip_statement() {
        const place start = here;
        for (u32 depth = 0; depth || (!at_end() && peek() != '\n');) {
            if (at_end()) {
                here = start;
                fail("a bracket or brace opened in this statement is never closed");
            }
            const char c = peek();
            depth += c == '{' || c == '[' || c == '(';
            depth -= depth && (c == '}' || c == ']' || c == ')');
            c == '"' ? skip_string() : advance();
        }
    }

private:
    char current() const { return here.offset < text_.size() ? text_[here.offset] : '\0'; }
    void advance() { here.line += text_[here.offset++] == '\n'; }

    void skip_string() {
        bool escaped = false;
        for (advance(); escaped || current() != '"'; advance()) {
            if (current() == '\0' || current() == '\n') fail("a string is not closed");
            escaped = !escaped && current() == '\\';
        }
        advance();
    }

    workspace& home_;
    std::string_view text_;
    u32 brackets_ = 0;
};

} // namespace shaderkit::text
