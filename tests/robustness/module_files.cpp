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
        code.resize(file_size(path) / 4);
        std::ifstream stream(path, std::ios::binary);
        if (!stream.read(reinterpret_cast<char*>(code.data()), static_cast<std::streamsize>(code.size() * 4)))
            throw std::runtime_error("cannot read " + path.string());
    }
    return modules;
}

void save_module(const module_file& module) {
    std::ofstream stream(module.path, std::ios::binary);
    stream.write(reinterpret_cast<const char*>(module.code.data()),
                 static_cast<std::streamsize>(module.code.size() * 4));
    if (!stream.flush()) throw std::runtime_error("cannot write " + module.path.string());
}

} // namespace shaderkit::test
