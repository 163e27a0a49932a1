#include "output_file.hpp"
#include "input_file.hpp"
#include "paths.hpp"

#include <cerrno>
#include <fstream>
#include <random>
#include <string>

namespace shaderkit::io {
namespace {

namespace fs = std::filesystem;

std::error_code write(const fs::path& file, std::string_view content) {
    errno = 0;
    std::ofstream stream(file, std::ios::binary);
    stream.write(content.data(), static_cast<std::streamsize>(content.size()));
    stream.close();
    return stream ? std::error_code() : std::error_code(errno ? errno : EIO, std::generic_category());
}

/// Differs between the threads and processes that write to one folder.
std::string temporary_name() {
    thread_local std::mt19937_64 numbers = [] {
        std::random_device entropy;
        return std::mt19937_64(std::uint64_t{entropy()} << 32 | entropy());
    }();
    return std::string(temporary_prefix) + std::to_string(numbers()) + ".tmp";
}

std::error_code replace(const fs::path& file, fs::file_status old, std::string_view content) {
    const fs::path temporary = file.parent_path() / temporary_name();
    std::error_code failure = write(temporary, content), ignored;
    if (!failure && exists(old)) permissions(temporary, old.permissions(), ignored);
    if (!failure) rename(temporary, file, failure);
    if (failure) remove(temporary, ignored);
    return failure;
}

std::error_code write_or_replace(const fs::path& file, std::string_view content) {
    std::error_code failure;
    const fs::file_status old = status(file, failure);
    if (!exists(old)) return replace(file, old, content);
    // Renaming would put a file in the place of a device, a pipe or a link.
    if (!is_regular_file(old)) return write(file, content);
    const fs::path linked = canonical(file, failure);
    return failure ? failure : replace(linked, old, content);
}

} // namespace

result<void> write_whole_file(const fs::path& file, std::string_view content) {
    const std::error_code failure = write_or_replace(file, content);
    if (failure) return refusal("cannot write " + text_of(file) + ": " + failure.message());
    return {};
}

result<void> update_file(const fs::path& file, std::string_view content) {
    const result<std::string> old = read_file(file, content.size());
    if (old && *old == content) return {};
    return write_whole_file(file, content);
}

result<void> create_folder(const fs::path& folder) {
    std::error_code failure;
    create_directories(folder, failure);
    if (failure) return refusal("cannot create the folder: " + failure.message());
    return {};
}

} // namespace shaderkit::io
