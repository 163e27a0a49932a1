#include "output_folder.hpp"

#include "../source/input_file.hpp"
#include "../source/output_file.hpp"
#include "../source/paths.hpp"

#include <atomic>
#include <cinttypes>
#include <unordered_set>

namespace shaderkit::cooking {
namespace {

namespace fs = std::filesystem;

constexpr u32 ledger_magic = 0x314C4B53; // "SKL1"
constexpr std::size_t largest_ledger = std::size_t{2047} << 20, digits_of_name = 32;
constexpr const char* store_folders[] = {"shaders", "reflection"};
constexpr std::string_view ledger_prefix = ".ledger";

std::string name_for(std::string_view content) {
    const digest hash = digest_of_text(content);
    char digits[digits_of_name + 1];
    std::snprintf(digits, sizeof digits, "%016" PRIx64 "%016" PRIx64, hash.high, hash.low);
    return digits;
}

bool is_stored_name(std::string_view name) {
    return name.find_first_not_of("0123456789abcdef") == digits_of_name && name[digits_of_name] == '.';
}

template <class Visit>
void for_each_name(const fs::path& folder, Visit visit) {
    std::error_code failure;
    for (fs::directory_iterator at(folder, failure), end; !failure && at != end; at.increment(failure))
        visit(io::text_of(at->path().filename()));
}

/// Numbers things in the order of their first use. A new one is written in full after its number.
class numbering {
public:
    bool is_new(const void* thing, byte_writer& out) {
        const auto [entry, added] = numbers_.emplace(thing, static_cast<u32>(numbers_.size()));
        out.word(entry->second);
        return added;
    }

private:
    std::unordered_map<const void*, u32> numbers_;
};

/// The counterpart of `numbering`. Null for a number that is out of turn.
template <class Thing, class Read>
const Thing* read_numbered(byte_reader& in, std::vector<const Thing*>& known, Read read) {
    const u32 number = in.word();
    if (number == known.size()) known.push_back(read());
    return number < known.size() ? known[number] : nullptr;
}

std::string ledger_of(std::span<const record* const> records, digest index) {
    byte_writer out;
    out.word(ledger_magic);
    out.hash(index);
    out.word(static_cast<u32>(records.size()));
    numbering input_sets, files;
    for (const record* each : records) {
        for (const digest key : {each->name, each->request, each->essence}) out.hash(key);
        if (input_sets.is_new(each->inputs, out)) {
            out.word(static_cast<u32>(each->inputs->size()));
            for (const auto& [path, content] : *each->inputs) {
                out.text(path);
                out.word(content.has_value());
                if (content) out.hash(*content);
            }
        }
        out.word(static_cast<u32>(each->files.size()));
        for (const auto& [role, file] : each->files) {
            out.text(role);
            if (files.is_new(file, out)) out.text(file->first);
        }
    }
    out.seal();
    return {reinterpret_cast<const char*>(out.bytes.data()), out.bytes.size()};
}

input_set read_inputs(byte_reader& in) {
    input_set inputs;
    for (u32 count = in.word(); count && !in.has_overrun(); --count) {
        input_state input{std::string(in.text()), {}};
        if (in.word()) input.content = in.hash();
        inputs.insert(std::move(input));
    }
    return inputs;
}

} // namespace

output_folder::output_folder(const cook_options& settings)
    : folder_(settings.output), is_shard_(settings.shards > 1), trusts_nothing_(settings.force) {
    const std::string shard =
        is_shard_ ? '-' + std::to_string(settings.shard) + "-of-" + std::to_string(settings.shards) : "";
    index_ = folder_ / ("index" + shard + ".json");
    ledger_ = folder_ / (std::string(ledger_prefix) + shard);
}

result<void> output_folder::open(const parallel_for& run) {
    if (folder_.empty()) return error(error_code::invalid_option, "a cook needs an output folder");
    for (const char* each : store_folders)
        if (const result<void> created = io::create_folder(folder_ / each); !created)
            return io::refusal(io::text_of(folder_) + ": " + created.error().message());
    read_ledger(ledger_);
    if (is_shard_) {
        read_ledger(folder_ / ledger_prefix);
    } else {
        for_each_name(folder_, [&](const std::string& name) {
            if (name.starts_with(std::string(ledger_prefix) + '-'))
                shard_ledgers_.push_back(folder_ / io::path_of(name));
        });
        std::sort(shard_ledgers_.begin(), shard_ledgers_.end());
        for (const fs::path& each : shard_ledgers_) read_ledger(each);
    }
    check_files(run);
    return {};
}

/// A ledger that is missing or damaged only means that all is cooked again.
void output_folder::read_ledger(const fs::path& file) {
    result<std::string> content = io::read_file(file, largest_ledger);
    if (!content) return;
    std::span<const std::byte> bytes = std::as_bytes(std::span(*content));
    if (!byte_reader::unseal(bytes)) return;
    byte_reader in(bytes);
    if (in.word() != ledger_magic) return;
    const digest index = in.hash();
    std::vector<const input_set*> input_sets;
    std::vector<const stored_file*> files;
    for (u32 count = in.word(); count; --count) {
        record read{in.hash(), in.hash(), in.hash()};
        read.inputs = read_numbered(in, input_sets, [&] { return intern(read_inputs(in)); });
        for (u32 left = in.word(); left && !in.has_overrun(); --left) {
            auto& [role, stored] = read.files.emplace_back(in.text(), nullptr);
            stored = read_numbered(in, files, [&] { return &*files_.emplace(in.text(), false).first; });
            if (!stored) return;
        }
        if (!read.inputs || in.has_overrun()) return;
        earlier_.push_back(std::move(read));
    }
    std::error_code unknown;
    oldest_ledger_ = std::min(oldest_ledger_, last_write_time(file, unknown));
    if (file != ledger_) return;
    own_ledger_ = *std::move(content);
    own_index_ = index;
}

/// Only a file that may have been touched since the ledger was written is read.
void output_folder::check_files(const parallel_for& run) {
    constexpr std::size_t files_per_job = 256;
    std::vector<stored_file*> all;
    all.reserve(files_.size());
    for (stored_file& each : files_) all.push_back(&each);
    std::atomic<bool> has_newer = false;
    const auto check = [&](stored_file& file) {
        std::error_code absent;
        const fs::file_time_type written = last_write_time(folder_ / io::path_of(file.first), absent);
        file.second = !absent;
        if (absent || (written < oldest_ledger_ && !trusts_nothing_)) return;
        has_newer = true;
        const result<std::string> content = load(file);
        file.second = content && file.first.find('/' + name_for(*content) + '.') != std::string::npos;
    };
    run((all.size() + files_per_job - 1) / files_per_job, [&](std::size_t job) {
        for (std::size_t at = job * files_per_job; at < std::min(all.size(), (job + 1) * files_per_job); ++at)
            check(*all[at]);
    });
    has_newer_files_ = has_newer;
}

result<const stored_file*> output_folder::store(std::string_view content, std::string_view extension) {
    const std::string path =
        std::string(store_folders[extension == "json"]) + '/' + name_for(content) + '.' + std::string(extension);
    std::unique_lock lock(storing_);
    stored_file& file = *files_.emplace(path, false).first;
    // Another job may still be writing it. If that fails, so does the whole cook.
    if (std::exchange(file.second, true)) return &file;
    ++files_written_;
    lock.unlock();
    if (const result<void> written = io::update_file(folder_ / path, content); !written) return written.error();
    return &file;
}

result<std::string> output_folder::load(const stored_file& file) const {
    return io::read_file(folder_ / io::path_of(file.first));
}

result<void> output_folder::save_progress(std::span<const record* const> records) const {
    return io::write_whole_file(ledger_, ledger_of(records, {}));
}

bool output_folder::is_committed(std::span<const record* const> records) const {
    if (has_newer_files_ || files_written_ || !shard_ledgers_.empty() || ledger_of(records, own_index_) != own_ledger_)
        return false;
    const result<std::string> index = io::read_file(index_, largest_ledger);
    return index && digest_of_text(*index) == own_index_;
}

result<void> output_folder::commit(std::span<const record* const> records, const std::string& index,
                                   bool has_failures) const {
    if (result<void> written = io::update_file(index_, index); !written) return written;
    // Other shards may be at work in this folder.
    if (!is_shard_) remove_all_but(records);
    result<void> written =
        io::write_whole_file(ledger_, ledger_of(records, has_failures ? digest() : digest_of_text(index)));
    std::error_code ignored;
    for (const fs::path& each : written ? shard_ledgers_ : std::vector<fs::path>()) remove(each, ignored);
    return written;
}

/// Takes only files with names that a cook gives.
void output_folder::remove_all_but(std::span<const record* const> records) const {
    std::unordered_set<std::string_view> kept;
    for (const record* each : records)
        for (const auto& file : each->files) kept.insert(file.second->first);
    std::vector<std::string> unwanted;
    for (const char* folder : store_folders)
        for_each_name(folder_ / folder, [&](const std::string& name) {
            std::string path = folder + ('/' + name);
            if (name.starts_with(io::temporary_prefix) || (is_stored_name(name) && !kept.contains(path)))
                unwanted.push_back(std::move(path));
        });
    for (const fs::path& each : shard_ledgers_)
        unwanted.push_back("index" + io::text_of(each.filename()).substr(ledger_prefix.size()) + ".json");
    std::error_code ignored;
    for (const std::string& path : unwanted) remove(folder_ / io::path_of(path), ignored);
}

} // namespace shaderkit::cooking
