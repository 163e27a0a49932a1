#pragma once

#include "output_folder.hpp"

#include "../source/paths.hpp"
#include "../source/source_files.hpp"

namespace shaderkit::cooking {

/// Reads each file once, so that a whole cook sees one version of it even if it is saved meanwhile.
class source_snapshot {
public:
    source_snapshot(const std::string& folder, const file_reader& read)
        : folder_(folder), prefix_(folder.empty() ? "" : io::joined(folder, "")), open_(source::opener_for(read)) {}

    /// Jobs may use these at once. Each file that is asked for, found or not, joins `seen`.
    source::file_opener opener(input_set& seen) {
        return [this, &seen](const std::string& path) {
            const known_file& file = look_up(path);
            seen.insert({path.starts_with(prefix_) ? path.substr(prefix_.size()) : path, file.hash});
            return file.content;
        };
    }

    std::string path_of(const input_state& input) const { return io::joined(folder_, input.path); }

    bool is_current(const input_set* inputs) {
        const auto [verdict, is_new] = verdicts_.emplace(inputs, false);
        if (is_new)
            verdict->second = std::all_of(inputs->begin(), inputs->end(), [&](const input_state& each) {
                return look_up(path_of(each)).hash == each.content;
            });
        return verdict->second;
    }

private:
    struct known_file {
        result<std::string> content;
        std::optional<digest> hash = {};
    };

    const known_file& look_up(const std::string& path) {
        const std::lock_guard lock(reading_);
        if (const auto found = files_.find(path); found != files_.end()) return found->second;
        known_file& file = files_.emplace(path, known_file{open_(path)}).first->second;
        if (file.content) file.hash = digest_of_text(*file.content);
        return file;
    }

    std::string folder_, prefix_;
    source::file_opener open_;
    std::mutex reading_;
    std::unordered_map<std::string, known_file> files_;
    std::unordered_map<const input_set*, bool> verdicts_;
};

} // namespace shaderkit::cooking
