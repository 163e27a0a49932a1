#include "module_set.hpp"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <system_error>

namespace bench {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> list_modules(const fs::path& folder, std::error_code& error) {
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator it(folder, error), end; !error && it != end; it.increment(error))
        if (it->path().extension() == ".spv" && !it->is_directory(error)) files.push_back(it->path());
    std::sort(files.begin(), files.end());
    return files;
}

std::optional<std::vector<std::uint32_t>> read_words(const fs::path& file) {
    std::error_code error;
    const std::uintmax_t bytes = fs::file_size(file, error);
    if (error) return std::nullopt;
    std::vector<std::uint32_t> words(bytes % 4 == 0 ? bytes / 4 : 0);
    std::ifstream stream(file, std::ios::binary);
    if (!stream.read(reinterpret_cast<char*>(words.data()), static_cast<std::streamsize>(words.size() * 4)))
        return std::nullopt;
    return words;
}

std::nullopt_t refuse(const fs::path& path, const std::string& reason) {
    std::fprintf(stderr, "%s: %s\n", path.c_str(), reason.c_str());
    return std::nullopt;
}

} // namespace

std::optional<module_set> load_set(const fs::path& path) {
    std::error_code error;
    const fs::path root = fs::canonical(path, error);
    const bool is_folder = !error && fs::is_directory(root, error);
    const std::vector<fs::path> files = is_folder ? list_modules(root, error) : std::vector{root};
    if (error) return refuse(path, error.message());
    if (files.empty()) return refuse(path, "holds no .spv files");

    module_set set{root.filename().string(), {}};
    for (const fs::path& file : files) {
        auto words = read_words(file);
        if (!words) return refuse(file, "cannot be read");
        set.modules.push_back({file.lexically_relative(root.parent_path()).string(), std::move(*words)});
    }
    return set;
}

} // namespace bench
