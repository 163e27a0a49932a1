#include "build_files.hpp"

#include "../source/input_file.hpp"
#include "../source/output_file.hpp"

#include <algorithm>

namespace shaderkit::cli {
namespace {

constexpr unsigned deepest_response_file = 16;

/// Quotes work as in a shell. A backslash escapes only a quote or a space, so that Windows paths need no doubling.
result<std::vector<std::string>> words_of(std::string_view text) {
    std::vector<std::string> words;
    bool is_in_word = false;
    char quote = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char each = text[at];
        const bool separates = !quote && (each == ' ' || each == '\t' || each == '\n');
        if (!separates && !is_in_word) words.emplace_back();
        is_in_word = !separates;
        if (separates) continue;
        const std::string_view escaped = !quote ? "\"' " : quote == '"' ? "\"" : "";
        if (each == '\\' && at + 1 < text.size() && escaped.find(text[at + 1]) != std::string_view::npos)
            words.back() += text[++at];
        else if (quote ? each == quote : each == '"' || each == '\'')
            quote = quote ? '\0' : each;
        else
            words.back() += each;
    }
    if (quote) return io::refusal("a quote is not closed");
    return words;
}

result<std::vector<std::string>> read_words(const std::string& file, unsigned depth) {
    if (depth == deepest_response_file) return io::refusal("response files nest too deeply, as when one names itself");
    result<std::string> text = io::read_file(io::path_of(file));
    if (text) text = io::clean_text(*std::move(text));
    return text ? words_of(*text) : text.error();
}

struct expansion {
    std::vector<std::string>& files;
    std::vector<std::string> words = {};
    bool is_past_flags = false;

    result<void> add(std::span<const std::string> arguments, unsigned depth) {
        for (const std::string& each : arguments) {
            is_past_flags |= each == "--";
            if (is_past_flags || !each.starts_with('@')) {
                words.push_back(each);
                continue;
            }
            const auto listed = read_words(files.emplace_back(each.substr(1)), depth);
            if (!listed) return io::refusal(error_line(files.back(), listed.error().message()));
            if (result<void> added = add(*listed, depth + 1); !added) return added;
        }
        return {};
    }
};

std::string for_make(std::string_view path) {
    std::string escaped;
    for (const char each : path) {
        if (each == ' ' || each == '#') escaped += '\\';
        if (each == '$') escaped += '$';
        escaped += each;
    }
    return escaped;
}

} // namespace

result<std::vector<std::string>> expand_response_files(std::span<const std::string> arguments,
                                                       std::vector<std::string>& files) {
    expansion expanded{files};
    if (const result<void> added = expanded.add(arguments, 0); !added) return added.error();
    return std::move(expanded.words);
}

exit_status write_depfile(const build_flags& flags, std::span<const std::filesystem::path> outputs,
                          std::vector<std::string> inputs) {
    if (flags.depfile.empty()) return exit_status::success;
    inputs.insert(inputs.end(), flags.other_inputs.begin(), flags.other_inputs.end());
    std::sort(inputs.begin(), inputs.end());
    inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
    std::string rule;
    for (const std::filesystem::path& each : outputs)
        rule.append(rule.empty() ? "" : " ") += for_make(io::text_of(each));
    rule += ':';
    for (const std::string& each : inputs) rule.append(" \\\n  ") += for_make(io::text_of(io::path_of(each)));
    const result<void> written = io::write_whole_file(flags.depfile, rule + '\n');
    return written ? exit_status::success : fail_input(io::text_of(flags.depfile), written.error().message());
}

} // namespace shaderkit::cli
