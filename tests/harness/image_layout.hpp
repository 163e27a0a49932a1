// Chooses a format and a size for an image or a texel buffer.
#pragma once

#include "plan.hpp"

namespace harness {

/// Named operands of an OpTypeImage.
struct image_type {
    image_type(const spirv_module& module, word type);

    scalar sampled;
    spv::Dim dim;
    bool arrayed;
    bool multisampled;
    bool storage;
    spv::ImageFormat format;
};

region image_region(const image_type& type, bool depth, std::string name);

} // namespace harness
