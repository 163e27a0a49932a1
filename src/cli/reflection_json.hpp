// Reflection as the JSON that docs/reflection.md describes.
#pragma once

#include <shaderkit/reflect.hpp>

namespace shaderkit::cli {

struct reflected_file {
    std::string path;
    reflection module;
    /// With a text target.
    std::optional<std::vector<final_slot>> slots;
};

std::string to_json(const reflected_file& file);
std::string to_json(std::span<const reflected_file> files, const pipeline_layout& layout);

} // namespace shaderkit::cli
