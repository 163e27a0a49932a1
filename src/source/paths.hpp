// Paths as text are UTF-8 on every host, whatever its code page.
#pragma once

#include <filesystem>
#include <string>

namespace shaderkit::io {

inline std::filesystem::path path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }

inline std::string text_of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

/// `path` itself if it is absolute.
inline std::string joined(std::string_view folder, std::string_view path) {
    return text_of(path_of(folder) / path_of(path));
}

inline std::string folder_of(std::string_view path) { return text_of(path_of(path).parent_path()); }
inline std::string normal_form(std::string_view path) { return text_of(path_of(path).lexically_normal()); }

} // namespace shaderkit::io
