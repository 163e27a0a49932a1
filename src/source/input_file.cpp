#include "input_file.hpp"

#include <shaderkit/limits.hpp>
#include <shaderkit/module_size.hpp>

#include <cerrno>
#include <cstring>
#include <fstream>

namespace shaderkit::io {
namespace {

std::string why_not_spirv(std::string_view content) {
    if (content.find("#version") != std::string_view::npos && content.find('\0') == std::string_view::npos)
        return "it looks like GLSL source; give it its stage's extension, such as .frag, or use --stage";
    if (content.find("OpMemoryModel") != std::string_view::npos)
        return "it looks like SPIR-V assembly; assemble it first, as with `spirv-as`";
    return "it does not start with the magic number";
}

} // namespace

result<std::string> read_file(const std::filesystem::path& file, std::size_t limit) {
    std::error_code failure;
    const std::uintmax_t bytes = file_size(file, failure);
    if (failure == std::errc::is_a_directory) return refusal("it is a folder; name the files in it");
    if (failure == std::errc::not_supported) return refusal("it is not a regular file");
    if (failure) return refusal("cannot read it: " + failure.message());
    if (bytes > limit) return refusal("the file is larger than the limit of " + std::to_string(limit >> 20) + " MiB");
    std::ifstream stream(file, std::ios::binary);
    if (!stream) return refusal("cannot read it: " + std::generic_category().message(errno));
    std::string content(static_cast<std::size_t>(bytes), '\0');
    if (!stream.read(content.data(), static_cast<std::streamsize>(bytes))) return refusal("cannot read all of it");
    return content;
}

result<std::string> read_file(const std::filesystem::path& file) { return read_file(file, limits::module_bytes); }

result<std::string> read_text_file(const std::filesystem::path& file) {
    result<std::string> content = read_file(file);
    if (content && content->empty()) return refusal("the file is empty");
    return content;
}

bool is_spirv(std::string_view content) {
    std::uint32_t first = 0;
    if (content.size() >= sizeof first) std::memcpy(&first, content.data(), sizeof first);
    return starts_as_spirv({&first, 1});
}

result<std::vector<std::uint32_t>> spirv_of(std::string_view content) {
    if (!is_spirv(content)) return refusal("not SPIR-V: " + why_not_spirv(content));
    if (content.size() % 4 != 0)
        return refusal("truncated or damaged: its size, " + std::to_string(content.size()) +
                       " bytes, is not a multiple of 4");
    std::vector<std::uint32_t> words(content.size() / 4);
    std::memcpy(words.data(), content.data(), content.size());
    return words;
}

result<std::string> clean_text(std::string content) {
    if (content.starts_with("\xFF\xFE") || content.starts_with("\xFE\xFF"))
        return refusal("it is UTF-16; save it as UTF-8");
    if (content.find('\0') != std::string::npos) return refusal("it is not text: it holds a zero byte");
    if (content.starts_with("\xEF\xBB\xBF")) content.erase(0, 3);
    std::size_t kept = content.find('\r');
    if (kept == std::string::npos) return content;
    for (std::size_t at = kept; at < content.size(); ++at) {
        if (content[at] != '\r')
            content[kept++] = content[at];
        else if (content[at + 1] != '\n')
            content[kept++] = '\n';
    }
    content.resize(kept);
    return content;
}

} // namespace shaderkit::io
