// Finds and holds the files of one compilation.
#pragma once

#include <shaderkit/source.hpp>

#include <deque>

namespace shaderkit::source {

/// As `file_reader`, but it says why it fails, and gets paths as they were put together.
using file_opener = std::function<result<std::string>(const std::string& path)>;

file_opener opener_for(const file_reader& read);

struct source_file {
    std::string path;
    /// What the front end calls it. It reaches debug information, so it never tells where the sources are kept.
    std::string name;
    /// As the front end gets it, and as it was read.
    std::string text, original;
    /// Set if the text has `#pragma once`.
    std::string guard = {};
};

class source_files {
public:
    source_files(const std::vector<std::string>& include_folders, file_opener open)
        : folders_(include_folders), open_(std::move(open)) {}

    /// The first is the main file.
    const source_file& add(const std::string& path, std::string name, std::string text);

    /// What `#include "written"` stands for in the file named `includer`; with no `includer`, `#include <written>`.
    result<const source_file*> include(std::string written, std::string_view includer, std::size_t depth);

    const std::deque<source_file>& all() const { return files_; }
    const source_file* named(std::string_view name) const;

private:
    /// Null if there is no such file.
    result<const source_file*> open(const std::string& path, const std::string& name);
    const source_file* included_again(const source_file& file);

    const std::vector<std::string>& folders_;
    file_opener open_;
    std::deque<source_file> files_, guards_;
    bool is_too_deep_ = false;
};

} // namespace shaderkit::source
