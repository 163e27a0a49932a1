#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace demo {

struct picture {
    std::uint32_t width = 0, height = 0;
    std::vector<std::uint8_t> rgba; ///< sRGB, from the top left.
};

struct pen {
    float height; ///< Of a capital, in pixels.
    std::uint8_t color[3];
};

/// Draws capitals, digits, '.', 's' and 'u' (as µ), centred on `x` and standing on `y`.
void draw_text(picture& on, std::string_view text, float x, float y, const pen& with);

/// Throws if the file cannot be written.
void write_png(const picture& image, const char* path);

} // namespace demo
