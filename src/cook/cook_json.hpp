#pragma once

#include <shaderkit/cook.hpp>

namespace shaderkit::cooking {

/// The text of index.json.
std::string index_of(std::span<const cooked_shader> shaders);

} // namespace shaderkit::cooking
