#include "output_file.hpp"

#include <cerrno>
#include <cstdio>
#include <random>
#include <string>

namespace shaderkit::cli {
namespace {

namespace fs = std::filesystem;

std::error_code write(const fs::path& file, std::span<const std::byte> content) {
    std::FILE* const stream = std::fopen(file.string().c_str(), "wb");
    if (!stream) return {errno, std::generic_category()};
    const bool is_whole = std::fwrite(content.data(), 1, content.size(), stream) == content.size();
    if (std::fclose(stream) != 0 || !is_whole) return {errno, std::generic_category()};
    return {};
}

/// Differs between the threads and processes that write to one folder.
std::string temporary_name() {
    thread_local std::mt19937_64 numbers = [] {
        std::random_device entropy;
        return std::mt19937_64(std::uint64_t{entropy()} << 32 | entropy());
    }();
    return ".shaderkit-" + std::to_string(numbers()) + ".tmp";
}

std::error_code replace(const fs::path& file, fs::file_status old, std::span<const std::byte> content) {
    const fs::path temporary = file.parent_path() / temporary_name();
    std::error_code failure = write(temporary, content), ignored;
    if (!failure && exists(old)) permissions(temporary, old.permissions(), ignored);
    if (!failure) rename(temporary, file, failure);
    if (failure) remove(temporary, ignored);
    return failure;
}

} // namespace

std::error_code write_whole_file(const fs::path& file, std::span<const std::byte> content) {
    std::error_code failure;
    const fs::file_status old = status(file, failure);
    if (!exists(old)) return replace(file, old, content);
    // Renaming would put a file in the place of a device, a pipe or a link.
    if (!is_regular_file(old)) return write(file, content);
    const fs::path linked = canonical(file, failure);
    return failure ? failure : replace(linked, old, content);
}

} // namespace shaderkit::cli
