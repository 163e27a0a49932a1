// Specialises one uber-shader for each material at run time, draws the variants with Vulkan and writes a PNG.
//
//     material_grid OUT.png     Each tile shows its variant's compile time and size.
//     material_grid --check     Compares small tiles with those that the driver specialises from the original modules.
#include "renderer.hpp"

#include <shaderkit/prepared.hpp>
#include <shaderkit/reflect.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <stdexcept>

namespace sk = shaderkit;
using namespace demo;

namespace {

using words = std::vector<std::uint32_t>;

words read_words(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path);
    words read;
    for (std::uint32_t word = 0; file.read(reinterpret_cast<char*>(&word), sizeof word);) read.push_back(word);
    return read;
}

template <class Value>
Value value_of(sk::result<Value> outcome) {
    if (!outcome) throw std::runtime_error(outcome.error().message());
    return *std::move(outcome);
}

template <class Work>
double median_microseconds(Work work) {
    double times[15];
    for (double& each : times) {
        const auto start = std::chrono::steady_clock::now();
        work();
        each = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(times);
    return times[std::size(times) / 2];
}

class scene {
public:
    /// Both stages of each material, specialised and linked.
    scene() {
        const sk::link_stage stages[] = {{vertex_}, {fragment_}};
        sk::link_options settings;
        settings.strip = true;
        const sk::prepared_shader uber = value_of(sk::prepared_shader::prepare(scratch_, stages, settings));

        for (const material& each : materials_) {
            std::vector<sk::spec_value> values;
            for (const feature& chosen : each.features) {
                const bool is_switch = constant_named(chosen.name).base == sk::base_type::boolean;
                values.push_back({chosen.name, is_switch ? sk::spec_literal(true) : chosen.value});
            }
            std::vector<words> variant;
            times_.push_back(median_microseconds([&] {
                variant = value_of(uber.specialize_stages(scratch_, {values, true}));
            }));
            tiles_.push_back({variant[0], variant[1], each.values});
        }
    }

    void draw(const char* path) const {
        constexpr grid layout{6, 180, 216};
        picture image = render(tiles_, layout);
        for (std::uint32_t i = 0; i < tiles_.size(); ++i) {
            const double kilobytes = double(tiles_[i].fragment.size()) * 4 / 1000;
            std::printf("%-14s %6.0f us %5.1f KB\n", materials_[i].name, times_[i], kilobytes);
            char figures[64];
            std::snprintf(figures, sizeof figures, "%.0f us  %.1f KB", times_[i], kilobytes);
            const std::uint32_t middle = i % layout.columns * layout.tile_width + layout.tile_width / 2;
            const std::uint32_t bottom = (i / layout.columns + 1) * layout.tile_height;
            draw_text(image, materials_[i].name, float(middle), float(bottom) - 32.5f, {10, {235, 238, 244}});
            draw_text(image, figures, float(middle), float(bottom) - 14.5f, {9, {130, 200, 255}});
        }
        write_png(image, path);
        std::printf("The uber-shader has %.1f KB. Wrote %s\n", double(fragment_.size()) * 4 / 1000, path);
    }

    bool agrees_with_driver() const {
        std::vector<tile> originals;
        for (const material& each : materials_) {
            originals.push_back({vertex_, fragment_, each.values});
            for (const feature& chosen : each.features)
                originals.back().constants.push_back({constant_named(chosen.name).id, chosen.value});
        }
        constexpr grid layout{6, 30, 36};
        const picture ours = render(tiles_, layout), drivers = render(originals, layout);
        int largest = 0, brightest = 0;
        for (std::size_t at = 0; at < ours.rgba.size(); ++at) {
            largest = std::max(largest, std::abs(ours.rgba[at] - drivers.rgba[at]));
            if (at % 4 != 3) brightest = std::max<int>(brightest, ours.rgba[at]);
        }
        std::printf("The pictures differ by at most %d of %d\n", largest, brightest);
        return largest <= 2 && brightest > 200;
    }

private:
    const sk::spec_constant_info& constant_named(const std::string& name) const {
        for (const sk::spec_constant_info& each : reflected_.spec_constants)
            if (each.name == name) return each;
        throw std::runtime_error("the shader has no constant named " + name);
    }

    sk::workspace scratch_;
    const words vertex_ = read_words(SHADER_FOLDER "/tile.vert.spv"),
                fragment_ = read_words(SHADER_FOLDER "/uber.frag.spv");
    const sk::reflection reflected_ = value_of(sk::reflect(scratch_, fragment_));
    const std::vector<material> materials_ = all_materials();
    std::vector<tile> tiles_;
    std::vector<double> times_;
};

} // namespace

int main(int argc, char** argv) try {
    if (argc == 2 && std::string_view(argv[1]) == "--check") return scene().agrees_with_driver() ? 0 : 1;
    if (argc != 2 || argv[1][0] == '-') {
        std::fputs("usage: material_grid OUT.png | --check\n", stderr);
        return 2;
    }
    scene().draw(argv[1]);
} catch (const std::exception& failure) {
    std::fprintf(stderr, "error: %s\n", failure.what());
    return 1;
}
