#include "module_set.hpp"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <system_error>

namespace bench {
namespace {

namespace fs = std::filesystem;

constexpr std::uint32_t swapped_magic = 0x03022307;
constexpr std::size_t header_words = 5;

enum opcode : std::uint32_t {
    op_line = 8,
    op_ext_inst_import = 11,
    op_ext_inst = 12,
    op_function = 54,
    op_no_line = 317,
    op_ext_inst_with_forward_refs = 4433,
};

std::vector<std::uint32_t> in_host_order(word_span module) {
    std::vector<std::uint32_t> words(module.begin(), module.end());
    if (!words.empty() && words[0] == swapped_magic)
        for (std::uint32_t& w : words) w = w << 24 | (w & 0xff00) << 8 | (w >> 8 & 0xff00) | w >> 24;
    return words;
}

/// NonSemantic.DebugPrintf is an effect, so it does not qualify.
bool names_debug_set(word_span literal) {
    std::string name;
    for (const std::uint32_t word : literal)
        for (unsigned shift = 0; shift < 32; shift += 8) name += static_cast<char>(word >> shift);
    return name.find("DebugInfo") != std::string::npos;
}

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

module_size size_of(word_span module) {
    const std::vector<std::uint32_t> words = in_host_order(module);
    std::vector<std::uint32_t> debug_sets;
    module_size size{0, module.size_bytes()};
    bool in_functions = false;
    for (std::size_t at = header_words; at < words.size();) {
        const std::size_t length = words[at] >> 16;
        if (length == 0 || length > words.size() - at) break;
        const word_span inst = word_span(words).subspan(at, length);
        const std::uint32_t op = inst[0] & 0xffff;
        at += length;

        if (op == op_ext_inst_import && length > 2 && names_debug_set(inst.subspan(2))) debug_sets.push_back(inst[1]);
        const bool is_extended = (op == op_ext_inst || op == op_ext_inst_with_forward_refs) && length > 3;
        const bool is_debug = op == op_line || op == op_no_line ||
                              (is_extended && std::count(debug_sets.begin(), debug_sets.end(), inst[3]) != 0);
        in_functions = in_functions || op == op_function;
        if (in_functions && !is_debug) ++size.instructions;
    }
    return size;
}

} // namespace bench
