#include "module_files.hpp"

#include <algorithm>
#include <fstream>

namespace shaderkit::test {

std::vector<module_file> load_modules(const std::filesystem::path& file_or_folder) {
    std::vector<module_file> modules;
    if (is_directory(file_or_folder)) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(file_or_folder))
            if (entry.path().extension() == ".spv") modules.push_back({entry.path(), {}});
    } else {
        modules.push_back({file_or_folder, {}});
    }
    if (modules.empty()) throw std::runtime_error(file_or_folder.string() + " holds no .spv files");
    std::ranges::sort(modules, {}, &module_file::path);
    for (auto& [path, code] : modules) {
        const std::vector<std::byte> contents = read_file(path);
        code.resize(contents.size() / 4);
        std::copy_n(contents.data(), code.size() * 4, reinterpret_cast<std::byte*>(code.data()));
    }
    return modules;
}

std::vector<std::byte> read_file(const std::filesystem::path& path) {
    std::vector<std::byte> contents(file_size(path));
    std::ifstream stream(path, std::ios::binary);
    if (!stream.read(reinterpret_cast<char*>(contents.data()), std::ssize(contents)))
        throw std::runtime_error("cannot read " + path.string());
    return contents;
}

void write_file(const std::filesystem::path& path, std::span<const std::byte> contents) {
    std::ofstream stream(path, std::ios::binary);
    stream.write(reinterpret_cast<const char*>(contents.data()), std::ssize(contents));
    if (!stream.flush()) throw std::runtime_error("cannot write " + path.string());
}

} // namespace shaderkit::test
