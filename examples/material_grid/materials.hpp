#pragma once

#include <cstdint>
#include <vector>

namespace demo {

/// The push constants of uber.frag.
struct parameters {
    float color[3], metallic;
    float accent[3], roughness;
};

/// A specialisation constant of uber.frag and its value. A switch is 1.
struct feature {
    const char* name;
    std::uint32_t value = 1;
};

struct material {
    const char* name;
    parameters values;
    std::vector<feature> features;
};

inline std::vector<material> all_materials() {
    enum pattern : std::uint32_t { marble = 1, wood, weave, cracks, clouds };
    enum relief : std::uint32_t { hammered = 1, plates };
    return {
        {"GOLD", {{1.0f, 0.62f, 0.16f}, 1, {}, 0.2f}, {}},
        {"CAR PAINT", {{0.62f, 0.01f, 0.02f}, 0.75f, {}, 0.5f}, {{"use_clearcoat"}}},
        {"MARBLE", {{0.85f, 0.83f, 0.79f}, 0, {0.07f, 0.08f, 0.1f}, 0.12f}, {{"pattern", marble}, {"lobe_samples", 8}}},
        {"COPPER", {{0.95f, 0.42f, 0.24f}, 1, {}, 0.22f}, {{"relief", hammered}}},
        {"GLASS", {{0.35f, 0.75f, 0.95f}, 0, {}, 0.02f}, {{"use_transmission"}, {"lobe_samples", 1}}},
        {"LAVA",
         {{0.025f, 0.02f, 0.02f}, 0, {9.0f, 1.2f, 0.08f}, 0.6f},
         {{"pattern", cracks}, {"relief", plates}, {"use_emission"}}},
        {"VELVET", {{0.04f, 0.008f, 0.16f}, 0, {0.5f, 0.25f, 1.0f}, 1.0f}, {{"use_sheen"}}},
        {"BRUSHED STEEL", {{0.72f, 0.74f, 0.77f}, 1, {}, 0.36f}, {{"use_anisotropy"}, {"lobe_samples", 48}}},
        {"WALNUT", {{0.42f, 0.17f, 0.05f}, 0, {0.07f, 0.02f, 0.008f}, 0.55f}, {{"pattern", wood}, {"use_clearcoat"}}},
        {"JADE", {{0.03f, 0.33f, 0.13f}, 0, {0.3f, 0.58f, 0.33f}, 0.16f}, {{"pattern", clouds}, {"use_subsurface"}}},
        {"CARBON",
         {{0.01f, 0.01f, 0.012f}, 0.8f, {0.16f, 0.165f, 0.18f}, 0.45f},
         {{"pattern", weave}, {"use_anisotropy"}, {"use_clearcoat"}}},
        {"THIN FILM", {{0.9f, 0.9f, 0.9f}, 1, {}, 0.36f}, {{"use_iridescence"}, {"use_clearcoat"}}},
    };
}

} // namespace demo
