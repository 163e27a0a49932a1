#include "input_file.hpp"

#include <shaderkit/limits.hpp>
#include <shaderkit/module_size.hpp>

#include <cerrno>
#include <cstdio>

namespace shaderkit::cli {
namespace {

error refusal(std::string cause) { return {error_code::invalid_input, std::move(cause)}; }

result<std::size_t> size_of_input(const std::filesystem::path& file) {
    std::error_code failure;
    const std::uintmax_t bytes = file_size(file, failure);
    if (failure == std::errc::is_a_directory) return refusal("it is a folder; name the files in it");
    if (failure == std::errc::not_supported) return refusal("it is not a regular file");
    if (failure) return refusal("cannot read it: " + failure.message());
    if (bytes == 0) return refusal("the file is empty");
    if (bytes > limits::module_bytes)
        return refusal("the file is larger than the limit of " + std::to_string(limits::module_bytes >> 20) + " MiB");
    return static_cast<std::size_t>(bytes);
}

result<void> read_into(void* destination, std::size_t bytes, const std::filesystem::path& file) {
    std::FILE* const stream = std::fopen(file.string().c_str(), "rb");
    if (!stream) return refusal("cannot read it: " + std::generic_category().message(errno));
    const bool is_whole = std::fread(destination, 1, bytes, stream) == bytes;
    std::fclose(stream);
    if (!is_whole) return refusal("cannot read all of it");
    return {};
}

std::string why_not_spirv(std::string_view content) {
    if (content.find("#version") != std::string_view::npos && content.find('\0') == std::string_view::npos)
        return "it looks like GLSL source; compile it first, as with `glslangValidator -V`";
    if (content.find("OpMemoryModel") != std::string_view::npos)
        return "it looks like SPIR-V assembly; assemble it first, as with `spirv-as`";
    return "it does not start with the magic number";
}

} // namespace

result<std::vector<std::uint32_t>> read_spirv_file(const std::filesystem::path& file) {
    const result<std::size_t> bytes = size_of_input(file);
    if (!bytes) return bytes.error();
    std::vector<std::uint32_t> words((*bytes + 3) / 4);
    if (const result<void> read = read_into(words.data(), *bytes, file); !read) return read.error();
    if (!starts_as_spirv(words))
        return refusal("not SPIR-V: " + why_not_spirv({reinterpret_cast<const char*>(words.data()), *bytes}));
    if (*bytes % 4 != 0)
        return refusal("truncated or damaged: its size, " + std::to_string(*bytes) + " bytes, is not a multiple of 4");
    return words;
}

result<std::string> read_text_file(const std::filesystem::path& file) {
    const result<std::size_t> bytes = size_of_input(file);
    if (!bytes) return bytes.error();
    std::string text(*bytes, '\0');
    if (const result<void> read = read_into(text.data(), *bytes, file); !read) return read.error();
    return text;
}

} // namespace shaderkit::cli
