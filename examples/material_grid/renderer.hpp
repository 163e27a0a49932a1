#pragma once

#include "materials.hpp"
#include "picture.hpp"

#include <span>

namespace demo {

struct constant_value {
    std::uint32_t id, bits;
};

/// One cell of the grid: a pipeline of its own, and one triangle.
struct tile {
    std::vector<std::uint32_t> vertex, fragment;
    parameters values;
    /// For the driver to specialise the fragment stage with.
    std::vector<constant_value> constants = {};
};

struct grid {
    std::uint32_t columns, tile_width, tile_height;
};

/// Draws the tiles, which fill whole rows, on the first Vulkan device that can. Needs no window. Throws on failure.
picture render(std::span<const tile> tiles, const grid& layout);

} // namespace demo
