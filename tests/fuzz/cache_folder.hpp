#pragma once

#include "fuzz_target.hpp"

#include <shaderkit/cache.hpp>

#include <unistd.h>

namespace shaderkit::test {

/// A temporary disk cache that only ever holds one entry.
class cache_folder {
public:
    cache_folder() { store({words{0}}); }
    cache_folder(const cache_folder&) = delete;
    cache_folder& operator=(const cache_folder&) = delete;
    ~cache_folder() {
        std::error_code ignored;
        remove_all(folder_, ignored);
    }

    std::filesystem::path entry_file() const { return std::filesystem::directory_iterator(folder_)->path(); }

    void store(const std::vector<shader_blob>& stages) const {
        remove_all(folder_);
        require(static_cast<bool>(open().find_or_make(key, [&] { return stages; })), "an entry cannot be stored");
    }

    /// Null for a miss.
    shader_cache::handle find() const {
        const auto found = open().find_or_make(key, [] { return error(error_code::invalid_input, "a miss"); });
        return found ? *found : nullptr;
    }

private:
    static constexpr digest key{1, 2};

    shader_cache open() const { return shader_cache({.folder = folder_}); }

    std::filesystem::path folder_ =
        std::filesystem::temp_directory_path() / ("shaderkit-fuzz-" + std::to_string(getpid()));
};

} // namespace shaderkit::test
