#pragma once

#include "dice.hpp"

#include <shaderkit/translate.hpp>

#include <array>

namespace shaderkit::test {

/// Seeded options, of which most are left at their defaults so that few inputs are refused for them.
class variations : public dice {
public:
    using dice::dice;

    options optimising() {
        options chosen;
        chosen.level = static_cast<opt_level>(below(3));
        chosen.floats = static_cast<float_policy>(below(3));
        chosen.strip_unused = one_in(4);
        return chosen;
    }

    void add_reading(read_options& chosen) {
        chosen.strip = one_in(5);
        chosen.freeze = coin();
        if (one_in(8)) chosen.entry = "main";
        if (one_in(16)) chosen.specs = values();
    }

    std::span<const spec_value> values() {
        static constexpr spec_value all[] = {{0, "0"},          {0, "1"}, {1, "3"},   {2, "-1"},
                                             {0, "0x7fffffff"}, {3, "7"}, {1, "0.5"}, {"color", "1,0,0,1"},
                                             {"count", "2"}};
        return {&pick(all), 1};
    }

    /// One of each language.
    std::array<any_target, std::variant_size_v<any_target>> targets() {
        return {spirv_output{}, ir_output{}, glsl(), hlsl(), msl(), wgsl()};
    }

private:
    template <class Language>
    Language text() {
        static constexpr binding_remap moved[] = {{{0, 0}, {1, 5}}, {{0, 1}, {0, 0}}};
        static constexpr framebuffer_fetch fetched[] = {{0, 0}};
        Language chosen;
        chosen.flip_y = one_in(4);
        chosen.minify = one_in(4);
        chosen.line_directives = one_in(4);
        if (one_in(4)) chosen.depth = static_cast<depth_range>(below(3));
        if (one_in(4)) chosen.bases = static_cast<draw_bases>(below(4));
        if (one_in(8)) chosen.bindings = moved;
        if (one_in(8)) chosen.fetches = fetched;
        return chosen;
    }

    glsl_options glsl() {
        constexpr std::uint32_t desktop_versions[] = {330, 410, 450, 460}, es_versions[] = {300, 310, 320};
        auto chosen = text<glsl_options>();
        chosen.dialect = static_cast<glsl_dialect>(below(3));
        if (chosen.dialect == glsl_dialect::vulkan) return chosen;
        chosen.version = chosen.dialect == glsl_dialect::es ? pick(es_versions) : pick(desktop_versions);
        chosen.webgl = chosen.version == 300 && coin();
        chosen.flatten_uniform_blocks = one_in(4);
        chosen.push_constants_as_block = one_in(4);
        chosen.keep_varying_names = one_in(4);
        chosen.keep_origin = one_in(4);
        return chosen;
    }

    hlsl_options hlsl() {
        constexpr std::uint32_t models[] = {0, 50, 51, 60, 66};
        auto chosen = text<hlsl_options>();
        chosen.shader_model = pick(models);
        chosen.compact_signatures = one_in(4);
        chosen.read_only_as_uav = one_in(4);
        chosen.ignore_point_size = !one_in(4);
        return chosen;
    }

    msl_options msl() {
        static constexpr metal_argument_buffer gathered[] = {{0, 0}};
        auto chosen = text<msl_options>();
        if (one_in(4)) chosen.version = 210;
        if (one_in(3)) chosen.argument_buffers = gathered;
        chosen.widen_varyings = one_in(4);
        return chosen;
    }

    wgsl_options wgsl() {
        auto chosen = text<wgsl_options>();
        if (coin()) chosen.image_format = "rgba8unorm";
        chosen.pad_varyings = one_in(4);
        return chosen;
    }
};

} // namespace shaderkit::test
