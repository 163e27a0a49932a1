#include "picture.hpp"

#include <png.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>

namespace demo {
namespace {

/// Lines through points "xy" of a grid 4 wide, with the baseline at 2 and capitals up to 8. A space lifts the pen.
std::string_view strokes_of(char letter) {
    constexpr std::string_view capitals[] = {"022842 1434",
                                             "02083847463505 3544433202",
                                             "4738180703123243",
                                             "02083847433202",
                                             "48080242 0535",
                                             "480802 0535",
                                             "47381807031232434525",
                                             "0208 4248 0545",
                                             "1232 1838 2228",
                                             "4843321203",
                                             "0208 4804 1542",
                                             "080242",
                                             "0208244842",
                                             "02084248",
                                             "120307183847433212",
                                             "02083847463505",
                                             "120307183847433212 2441",
                                             "02083847463505 2542",
                                             "473818070615354443321203",
                                             "0848 2822",
                                             "080312324348",
                                             "082248",
                                             "0812263248",
                                             "0842 0248",
                                             "082548 2522",
                                             "08480242"};
    constexpr std::string_view digits[] = {
        "120307183847433212",          "172822 1232", "07183847460242",
        "07183847463525 354443321203", "32380444",    "480805354443321203",
        "38180703123243443505",        "084812",      "15060718384746351504031232434435",
        "12324347381807061545"};
    if (letter >= 'A' && letter <= 'Z') return capitals[letter - 'A'];
    if (letter >= '0' && letter <= '9') return digits[letter - '0'];
    return letter == '.' ? "2222" : letter == 'u' ? "0006 03123243 4642" : letter == 's' ? "4616051434433202" : "";
}

struct point {
    float x, y;
};

float distance_to_line(point from, point start, point end) {
    const point along{end.x - start.x, end.y - start.y}, offset{from.x - start.x, from.y - start.y};
    const float length_squared = std::max(along.x * along.x + along.y * along.y, 1e-6f);
    const float share = std::clamp((offset.x * along.x + offset.y * along.y) / length_squared, 0.0f, 1.0f);
    return std::hypot(offset.x - share * along.x, offset.y - share * along.y);
}

float distance_to_letter(point from, std::string_view strokes) {
    const auto point_at = [&](std::size_t at) { return point{float(strokes[at] - '0'), float(strokes[at + 1] - '0')}; };
    float nearest = 99;
    for (std::size_t at = 0; at + 3 < strokes.size(); at += strokes[at + 2] == ' ' ? 3u : 2u)
        if (strokes[at + 2] != ' ') nearest = std::min(nearest, distance_to_line(from, point_at(at), point_at(at + 2)));
    return nearest;
}

} // namespace

void draw_text(picture& on, std::string_view text, float x, float y, const pen& with) {
    constexpr float advance = 6, half_width = 0.38f;
    const float unit = with.height / 6, width = float(text.size()) * advance * unit, left = x - width / 2;
    const auto within = [](float at, std::uint32_t size) { return std::uint32_t(std::clamp(at, 0.0f, float(size))); };
    for (std::uint32_t row = within(y - 7 * unit, on.height); row < within(y + 4 * unit, on.height); ++row) {
        for (std::uint32_t column = within(left + 1, on.width); column < within(left + width, on.width); ++column) {
            const float across = (float(column) + 0.5f - left) / unit;
            const point at{std::fmod(across, advance) - 1, (y - float(row) - 0.5f) / unit + 2};
            const float away = distance_to_letter(at, strokes_of(text.at(std::size_t(across / advance))));
            const float cover = std::clamp((half_width - away) * unit + 0.5f, 0.0f, 1.0f);
            std::uint8_t* channel = &on.rgba[(std::size_t{row} * on.width + column) * 4];
            for (const std::uint8_t ink : with.color) {
                *channel = std::uint8_t(std::lerp(float(*channel), float(ink), cover));
                ++channel;
            }
        }
    }
}

void write_png(const picture& image, const char* path) {
    std::vector<std::uint8_t> rgb;
    for (std::size_t at = 0; at < image.rgba.size(); ++at)
        if (at % 4 != 3) rgb.push_back(image.rgba[at]);
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = image.width;
    header.height = image.height;
    header.format = PNG_FORMAT_RGB;
    if (!png_image_write_to_file(&header, path, 0, rgb.data(), 0, nullptr))
        throw std::runtime_error(std::string("cannot write ") + path + ": " + header.message);
}

} // namespace demo
