#pragma once

#include <shaderkit/permute/bytes.hpp>
#include <shaderkit/permute/cached_shader.hpp>

#include <atomic>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <thread>

// libstdc++'s directory_iterator allocates inside a noexcept function, so a full heap would end the program.
#if defined(__GLIBCXX__) && !defined(_WIN32)
#define SHADERKIT_LISTS_WITH_DIRENT
#include <dirent.h>
#endif

namespace shaderkit {

/// One sealed file for each key. A file is written under another name and renamed, so others see all of it or none.
/// Nothing here reports a failure: an entry that cannot be written or read back is a miss.
class disk_cache {
public:
    disk_cache(std::filesystem::path folder, u64 capacity) : folder_(std::move(folder)), capacity_(capacity) {}

    std::optional<std::vector<shader_blob>> read(digest key) const {
        const path file = folder_ / (hex(key) + entry_suffix);
        std::error_code failure;
        const std::uintmax_t size = file_size(file, failure);
        if (failure || size > capacity_) return {};
        std::vector<std::byte> bytes(static_cast<std::size_t>(size));
        std::ifstream(file, std::ios::binary)
            .read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size));
        std::span<const std::byte> contents = bytes;
        if (!byte_reader::unseal(contents)) return {};

        byte_reader in(contents);
        if (in.word() != magic || in.hash() != key) return {};
        std::vector<shader_blob> stages;
        for (u32 count = in.word(); count && !in.has_overrun(); --count) stages.emplace_back(in.block());
        if (!in.is_complete() || stages.empty()) return {};
        last_write_time(file, std::filesystem::file_time_type::clock::now(), failure); // Marks it as used.
        return stages;
    }

    void write(digest key, std::span<const shader_blob> stages) {
        byte_writer out;
        out.word(magic);
        out.hash(key);
        out.word(static_cast<u32>(stages.size()));
        for (const shader_blob& stage : stages) out.block(stage.bytes());
        out.seal();
        if (out.bytes.size() > capacity_ / 2) return;

        std::error_code failure;
        create_directories(folder_, failure);
        make_room(out.bytes.size());
        const path partial = folder_ / (hex(unique_name()) + partial_suffix);
        std::ofstream stream(partial, std::ios::binary);
        stream.write(reinterpret_cast<const char*>(out.bytes.data()), static_cast<std::streamsize>(out.bytes.size()));
        stream.close();
        if (stream) rename(partial, folder_ / (hex(key) + entry_suffix), failure);
        if (!stream || failure) remove(partial, failure);
    }

private:
    using path = std::filesystem::path;

    static constexpr u32 magic = 0x31434B53; // "SKC1"
    static constexpr const char* entry_suffix = ".skc";
    static constexpr const char* partial_suffix = ".skc-part";

    static std::string hex(digest number) {
        std::string digits;
        for (const u64 half : {number.high, number.low})
            for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[half >> shift & 15];
        return digits;
    }

    /// Two writers that did pick one name would only leave a file whose checksum fails.
    digest unique_name() {
        const u64 seeds[] = {static_cast<u64>(std::chrono::system_clock::now().time_since_epoch().count()),
                             std::hash<std::thread::id>()(std::this_thread::get_id()),
                             reinterpret_cast<std::uintptr_t>(this), names_made_++};
        return digest_of(std::as_bytes(std::span(seeds)));
    }

    /// Listing the folder is slow, so each listing clears a quarter of it and allows this process a sixteenth. Four
    /// processes at once then stay within the capacity.
    void make_room(u64 bytes) {
        const std::lock_guard lock(trimming_);
        if (bytes > allowance_) {
            trim_to(capacity_ - (std::max)(capacity_ / 4, bytes));
            allowance_ = (std::max)(capacity_ / 16, bytes);
        }
        allowance_ -= bytes;
    }

    template <class Visit>
    void for_each_file(Visit&& visit) const {
#ifdef SHADERKIT_LISTS_WITH_DIRENT
        const auto close = [](DIR* opened) { closedir(opened); };
        const std::unique_ptr<DIR, decltype(close)> listing(opendir(folder_.c_str()), close);
        while (const dirent* entry = listing ? readdir(listing.get()) : nullptr) visit(folder_ / entry->d_name);
#else
        std::error_code failure;
        for (std::filesystem::directory_iterator at(folder_, failure), end; !failure && at != end;
             at.increment(failure))
            visit(at->path());
#endif
    }

    /// Removes our own files, the longest unused first; those that a killed writer left age out with the rest.
    void trim_to(u64 limit) const {
        struct listed {
            std::filesystem::file_time_type used;
            u64 size;
            path file;
        };
        std::vector<listed> files;
        u64 total = 0;
        std::error_code ignored;
        for_each_file([&](const path& file) {
            if (file.extension() != entry_suffix && file.extension() != partial_suffix) return;
            const u64 size = file_size(file, ignored);
            if (ignored) return;
            files.push_back({last_write_time(file, ignored), size, file});
            total += size;
        });
        std::sort(files.begin(), files.end(), [](const listed& a, const listed& b) { return a.used < b.used; });
        for (auto oldest = files.begin(); total > limit; total -= oldest++->size) remove(oldest->file, ignored);
    }

    const path folder_;
    const u64 capacity_;
    std::atomic<u64> names_made_ = 0;
    std::mutex trimming_;
    u64 allowance_ = 0;
};

} // namespace shaderkit
