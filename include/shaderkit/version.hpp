#pragma once

#include <string_view>

namespace shaderkit {

/// Part of every cache key. CMakeLists.txt reads it from here.
inline constexpr std::string_view version = "0.1.0";

} // namespace shaderkit
