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

struct translated_stage {
    stage_mask stage;
    text_shader shader;
};

std::string to_json(const reflected_file& file);
std::string to_json(std::span<const reflected_file> files, const pipeline_layout& layout);
/// Each stage's entry point and slots, as a cook stores them for a text target.
std::string to_json(std::span<const translated_stage> stages);

} // namespace shaderkit::cli
