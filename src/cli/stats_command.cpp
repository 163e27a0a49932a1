#include "commands.hpp"

#include "../source/input_file.hpp"

#include <shaderkit/module_size.hpp>

#include <set>

namespace shaderkit::cli {
namespace {

namespace fs = std::filesystem;

/// Paths relative to the folder.
std::optional<std::set<fs::path>> list_modules(const fs::path& folder) {
    std::set<fs::path> names;
    std::error_code failure, unknown_kind;
    for (fs::recursive_directory_iterator at(folder, failure), end; !failure && at != end; at.increment(failure))
        if (at->path().extension() == ".spv" && !at->is_directory(unknown_kind))
            names.insert(at->path().lexically_relative(folder));
    if (!failure && !names.empty()) return names;
    fail_input(io::text_of(folder), failure ? "cannot list it: " + failure.message() : "it holds no .spv files");
    return std::nullopt;
}

std::optional<module_size> measure(const fs::path& file) {
    const result<std::string> content = io::read_text_file(file);
    const auto words = content ? io::spirv_of(*content) : content.error();
    const std::optional<module_size> size = words ? size_of(*words) : std::nullopt;
    if (!size)
        fail_input(io::text_of(file),
                   words ? "truncated or damaged: it is not whole instructions" : words.error().message());
    return size;
}

/// One measure, over the modules that both folders have.
struct tally {
    std::size_t before = 0, after = 0, helped = 0, hurt = 0;

    void add(std::size_t old_size, std::size_t new_size) {
        before += old_size;
        after += new_size;
        helped += new_size < old_size;
        hurt += new_size > old_size;
    }

    void print(const char* name) const {
        std::printf("%s: %zu -> %zu", name, before, after);
        if (before) std::printf(" (%+.2f%%)", 100 * (static_cast<double>(after) / static_cast<double>(before) - 1));
        std::printf(", %zu helped, %zu hurt\n", helped, hurt);
    }
};

void print_missing(const std::set<fs::path>& wanted, const std::set<fs::path>& found, const fs::path& folder) {
    for (const fs::path& name : wanted)
        if (!found.contains(name)) std::printf("missing: %s\n", io::text_of(folder / name).c_str());
}

} // namespace

exit_status run(const stats_command& command) {
    const auto old_names = list_modules(command.before), new_names = list_modules(command.after);
    if (!old_names || !new_names) return exit_status::failed_input;
    print_missing(*new_names, *old_names, command.before);
    print_missing(*old_names, *new_names, command.after);

    std::size_t shared = 0, compared = 0;
    tally instructions, bytes;
    for (const fs::path& name : *old_names) {
        if (!new_names->contains(name)) continue;
        ++shared;
        const auto before = measure(command.before / name), after = measure(command.after / name);
        if (!before || !after) continue;
        ++compared;
        instructions.add(before->instructions, after->instructions);
        bytes.add(before->bytes, after->bytes);
        if (after->instructions > before->instructions)
            std::printf("hurt: %s: %zu -> %zu instructions\n", io::text_of(name).c_str(), before->instructions,
                        after->instructions);
    }
    if (shared == 0) {
        fail_input(io::text_of(command.after),
                   "none of its .spv files has the same name as one in " + io::text_of(command.before));
        return exit_status::failed_input;
    }
    std::printf("modules: %zu\n", compared);
    instructions.print("instructions");
    bytes.print("bytes");
    return compared == shared ? exit_status::success : exit_status::failed_input;
}

} // namespace shaderkit::cli
