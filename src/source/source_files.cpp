#include "source_files.hpp"
#include "input_file.hpp"
#include "paths.hpp"

#include <algorithm>

namespace shaderkit::source {
namespace {

constexpr std::size_t deepest_include = 200;
/// An include of this and a file's name gives that file, whatever its guard says.
constexpr std::string_view unguarded = "sk_unguarded:";

bool take_word(std::string_view& line, std::string_view word) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    if (!line.starts_with(word)) return false;
    line.remove_prefix(word.size());
    return true;
}

/// glslang ignores `#pragma once`, so each becomes the definition of `guard`.
bool replace_pragma_once(std::string& text, const std::string& guard) {
    bool found = false;
    for (std::size_t at = text.find("pragma"); at != std::string::npos; at = text.find("pragma", at + 1)) {
        const std::size_t start = text.rfind('\n', at) + 1;
        std::string_view rest = std::string_view(text).substr(start);
        const bool is_once = take_word(rest, "#") && take_word(rest, "pragma") && take_word(rest, "once") &&
                             (rest.empty() || std::string_view(" \t\n/").find(rest[0]) != std::string_view::npos);
        if (is_once) text.replace(start, text.size() - rest.size() - start, "#define " + guard);
        found |= is_once;
        at = std::min(text.find('\n', start), text.size());
    }
    return found;
}

} // namespace

file_opener opener_for(const file_reader& read) {
    if (!read) return [](const std::string& path) { return io::read_file(io::path_of(path)); };
    return [read](const std::string& path) -> result<std::string> {
        std::optional<std::string> content = read(io::normal_form(path));
        if (!content) return io::refusal("cannot read it: there is no such file");
        return *std::move(content);
    };
}

const source_file& source_files::add(const std::string& path, std::string name, std::string text) {
    // The front end quotes it in a #line.
    std::replace_if(
        name.begin(), name.end(), [](char each) { return each == '"' || each == '\\' || each == '\n'; }, '_');
    while (named(name)) name += '\'';
    source_file& added = files_.emplace_back(source_file{path, std::move(name), text, std::move(text)});
    const std::string guard = "SK_INCLUDED_" + std::to_string(files_.size());
    if (replace_pragma_once(added.text, guard)) added.guard = guard;
    return added;
}

const source_file* source_files::named(std::string_view name) const {
    const auto found = std::find_if(files_.begin(), files_.end(), [&](const auto& each) { return each.name == name; });
    return found == files_.end() ? nullptr : &*found;
}

const source_file* source_files::included_again(const source_file& file) {
    if (file.guard.empty()) return &file;
    const std::string text =
        "#ifndef " + file.guard + "\n#include \"" + std::string(unguarded) + file.name + "\"\n#endif\n";
    return &guards_.emplace_back(source_file{file.path, file.guard, text, text});
}

result<const source_file*> source_files::open(const std::string& path, const std::string& name) {
    result<std::string> content = open_(path);
    if (!content) return nullptr;
    result<std::string> text = io::clean_text(*std::move(content));
    if (!text) return io::refusal(path + ": " + text.error().message());
    // The texts must agree too: through a symbolic link, two files can have one normal path.
    const std::string normal = io::normal_form(path);
    for (const source_file& earlier : files_)
        if (earlier.original == *text && io::normal_form(earlier.path) == normal) return included_again(earlier);
    return &add(path, io::normal_form(name), *std::move(text));
}

result<const source_file*> source_files::include(std::string written, std::string_view includer, std::size_t depth) {
    is_too_deep_ |= depth > deepest_include;
    if (is_too_deep_) return io::refusal("includes nest too deeply, as when a file includes itself");
    if (written.starts_with(unguarded))
        if (const source_file* const file = named(written.substr(unguarded.size()))) return file;

    std::replace(written.begin(), written.end(), '\\', '/');
    const std::filesystem::path as_path = io::path_of(written);
    const std::string name = as_path.is_absolute() ? io::text_of(as_path.filename()) : written;
    if (const source_file* const from = named(includer)) {
        auto beside = open(io::joined(io::folder_of(from->path), written), io::joined(io::folder_of(from->name), name));
        if (!beside || *beside) return beside;
    }
    for (const std::string& folder : folders_)
        if (auto found = open(io::joined(folder, written), name); !found || *found) return found;
    return io::refusal("cannot find the file");
}

} // namespace shaderkit::source
