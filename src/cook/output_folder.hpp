// A cook's output folder: files named after their content, and the ledger of what they were made from.
//
// A file never changes once it has its name, the index is replaced in one step, and only then is anything removed. So
// at any moment the index and all that it names are whole.
#pragma once

#include "plan.hpp"

#include <mutex>
#include <set>

namespace shaderkit::cooking {

/// A file that was read, or with no content one that was looked for. Its path starts at the manifest's folder.
struct input_state {
    std::string path;
    std::optional<digest> content;

    bool operator==(const input_state&) const = default;
    bool operator<(const input_state& other) const {
        const auto fields = [](const input_state& of) {
            return std::tuple<const std::string&, u64, u64>(of.path, of.content.value_or(digest()).low,
                                                            of.content.value_or(digest()).high);
        };
        return fields(*this) < fields(other);
    }
};
using input_set = std::set<input_state>;

/// A path in the output folder, and whether the file is known to be there and whole.
using stored_file = std::pair<const std::string, bool>;

/// The role of a linked stage that is kept only so that a header can describe it.
inline constexpr std::string_view module_role = "module";

/// What became of an order.
struct record {
    /// Of its names; of what the manifest asks; and of what that came to after preprocessing.
    digest name, request, essence;
    const input_set* inputs = nullptr;
    std::vector<std::pair<std::string, const stored_file*>> files = {};

    bool is_whole() const {
        return std::all_of(files.begin(), files.end(), [](const auto& each) { return each.second->second; });
    }
};

class output_folder {
public:
    explicit output_folder(const cook_options& settings);

    /// Creates the folder, reads the ledgers of earlier cooks and checks their files.
    result<void> open(const parallel_for& run);

    /// This shard's own come first.
    const std::vector<record>& earlier() const { return earlier_; }
    const input_set* intern(input_set inputs) { return &*input_sets_.insert(std::move(inputs)).first; }

    /// Writes the file unless it is there. Jobs may call it at once.
    result<const stored_file*> store(std::string_view content, std::string_view extension);
    result<std::string> load(const stored_file& file) const;
    std::size_t files_written() const { return files_written_; }

    /// Notes work for a later cook to take over, and leaves the index alone.
    result<void> save_progress(std::span<const record* const> records) const;
    /// Whether the index and the ledger already say just this.
    bool is_committed(std::span<const record* const> records) const;
    /// Replaces the index and removes what it no longer names. An index with failures is never taken for current.
    result<void> commit(std::span<const record* const> records, const std::string& index, bool has_failures) const;

    const std::filesystem::path& index_path() const { return index_; }

private:
    void read_ledger(const std::filesystem::path& file);
    void check_files(const parallel_for& run);
    void remove_all_but(std::span<const record* const> records) const;

    std::filesystem::path folder_, index_, ledger_;
    bool is_shard_, trusts_nothing_;
    std::vector<std::filesystem::path> shard_ledgers_;
    std::vector<record> earlier_;
    std::set<input_set> input_sets_;
    std::unordered_map<std::string, bool> files_;
    std::mutex storing_;
    std::size_t files_written_ = 0;

    std::string own_ledger_;
    digest own_index_;
    std::filesystem::file_time_type oldest_ledger_ = std::filesystem::file_time_type::max();
    bool has_newer_files_ = false;
};

} // namespace shaderkit::cooking
