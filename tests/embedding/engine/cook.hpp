#pragma once

#include <shaderkit/shaderkit.hpp>

shaderkit::result<std::vector<std::uint32_t>> cook(shaderkit::workspace& scratch, std::span<const std::uint32_t> spirv);
