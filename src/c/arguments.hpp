// The C interface's option structs, checked and turned into the library's.
#pragma once

#include "context.hpp"

#include <shaderkit/permute/bytes.hpp>
#include <shaderkit/translate.hpp>

namespace shaderkit::c_api {

static_assert(SHADERKIT_DEPTH_TO_ZERO_TO_ONE == int(depth_range::to_zero_to_one));
static_assert(SHADERKIT_BASES_ZERO == int(draw_bases::zero));
static_assert(SHADERKIT_DOMAIN_ISOLINES == int(tessellator_domain::isolines));
static_assert(SHADERKIT_SPACING_FRACTIONAL_ODD == int(tessellator_spacing::fractional_odd));
static_assert(SHADERKIT_TESSELLATED_COUNTER_CLOCKWISE == int(tessellator_output::counter_clockwise));
static_assert(SHADERKIT_METAL_SAMPLER == int(metal_resource::sampler));

/// What it gives points into it. After a mistake it goes on with defaults, and `problem` has the first.
class argument_reader {
public:
    std::optional<error> problem;

    variant_options read(const shaderkit_variant& given) {
        return {list(given.specs, given.spec_count, "`specs`", [&](const shaderkit_spec& each) { return read(each); }),
                given.freeze};
    }

    link_options read(const shaderkit_options& given) {
        link_options chosen;
        chosen.level = choice(given.level, "`level`", {opt_level::speed, opt_level::size, opt_level::none});
        chosen.floats =
            choice(given.floats, "`floats`", {float_policy::standard, float_policy::strict, float_policy::fast});
        chosen.strip = given.strip;
        chosen.strip_unused = given.strip_unused;
        const variant_options fixed = read(given.fixed);
        chosen.specs = fixed.specs;
        chosen.freeze = fixed.freeze;
        chosen.passes = text_of(given.passes);
        chosen.separable = given.separable;
        chosen.packs = !given.no_packs;
        chosen.pins = list(given.pins, given.pin_count, "`pins`", text_of);
        return chosen;
    }

    any_target read(const shaderkit_target& given) {
        if (given.language == SHADERKIT_SPIRV) return spirv_output();
        switch (noted(given.language)) {
        case SHADERKIT_GLSL: return read_glsl(given, glsl_dialect::desktop);
        case SHADERKIT_ESSL: return read_glsl(given, glsl_dialect::es);
        case SHADERKIT_VULKAN_GLSL: return read_glsl(given, glsl_dialect::vulkan);
        case SHADERKIT_HLSL: return read_hlsl(given);
        case SHADERKIT_MSL: return read_msl(given);
        case SHADERKIT_WGSL: return read_wgsl(given);
        case SHADERKIT_IR: return ir_output();
        default: refuse_value("`language`", given.language); return spirv_output();
        }
    }

    /// Every field of the target that was read, for a cache key. Empty for SPIR-V.
    std::string_view target_key() const {
        return {reinterpret_cast<const char*>(target_.bytes.data()), target_.bytes.size()};
    }

private:
    spec_value read(const shaderkit_spec& given) {
        const spec_key key = given.name ? spec_key(given.name) : spec_key(given.id);
        switch (given.kind) {
        case SHADERKIT_VALUE_TEXT: return {key, text_of(given.value.text)};
        case SHADERKIT_VALUE_BOOL: return {key, given.value.boolean};
        case SHADERKIT_VALUE_SINT: return {key, given.value.sint};
        case SHADERKIT_VALUE_UINT: return {key, given.value.uint};
        case SHADERKIT_VALUE_REAL: return {key, given.value.real};
        default: refuse_value("a spec's `kind`", given.kind); return {key, 0};
        }
    }

    template <class Language>
    Language read_shared(const shaderkit_target& given) {
        Language chosen;
        chosen.bindings = noted(given.bindings, given.binding_count, "`bindings`");
        chosen.fetches = noted_list(given.fetches, given.fetch_count, "`fetches`", [&](const shaderkit_fetch& each) {
            return framebuffer_fetch{noted(each.input_attachment), noted(each.location)};
        });
        chosen.entry_name = noted(given.entry_name);
        chosen.depth = noted_up_to(depth_range::to_zero_to_one, given.depth, "`depth`");
        chosen.bases = noted_up_to(draw_bases::zero, given.bases, "`bases`");
        chosen.flip_y = noted(given.flip_y);
        chosen.minify = noted(given.minify);
        chosen.line_directives = noted(given.line_directives);
        return chosen;
    }

    glsl_options read_glsl(const shaderkit_target& given, glsl_dialect dialect) {
        auto chosen = read_shared<glsl_options>(given);
        chosen.dialect = dialect;
        chosen.version = noted(given.glsl.version);
        chosen.webgl = noted(given.glsl.webgl);
        chosen.mediump = !noted(given.glsl.no_mediump);
        chosen.flatten_uniform_blocks = noted(given.glsl.flatten_uniform_blocks);
        chosen.push_constants_as_block = noted(given.glsl.push_constants_as_block);
        chosen.keep_varying_names = noted(given.glsl.keep_varying_names);
        chosen.keep_origin = noted(given.glsl.keep_origin);
        chosen.evaluation_has_tessellator_modes = noted(given.glsl.evaluation_has_tessellator_modes);
        return chosen;
    }

    hlsl_options read_hlsl(const shaderkit_target& target) {
        auto chosen = read_shared<hlsl_options>(target);
        const shaderkit_hlsl_options& given = target.hlsl;
        chosen.shader_model = noted(given.shader_model);
        chosen.compact_signatures = noted(given.compact_signatures);
        chosen.ignore_point_size = noted(given.ignore_point_size);
        chosen.read_only_as_uav = noted(given.read_only_as_uav);
        chosen.least_varyings = noted(given.least_varyings);
        chosen.parameters = noted(given.parameters ? *given.parameters : shaderkit_binding{no_slot, no_slot});
        chosen.domain = noted_up_to(tessellator_domain::isolines, given.domain, "`domain`");
        chosen.spacing = noted_up_to(tessellator_spacing::fractional_odd, given.spacing, "`spacing`");
        chosen.tessellated = noted_up_to(tessellator_output::counter_clockwise, given.tessellated, "`tessellated`");
        chosen.patch_size = noted(given.patch_size);
        return chosen;
    }

    msl_options read_msl(const shaderkit_target& target) {
        auto chosen = read_shared<msl_options>(target);
        const shaderkit_msl_options& given = target.msl;
        chosen.version = noted(given.version);
        chosen.ios = noted(given.ios);
        chosen.device_argument_buffers = noted(given.device_argument_buffers);
        chosen.point_size = !noted(given.no_point_size);
        chosen.widen_varyings = noted(given.widen_varyings);
        chosen.sampler_bindings = noted(given.sampler_bindings, given.sampler_binding_count, "`sampler_bindings`");
        chosen.argument_buffers = noted_list(given.argument_buffers, given.argument_buffer_count, "`argument_buffers`",
                                             [&](const shaderkit_metal_argument_buffer& each) {
                                                 return metal_argument_buffer{noted(each.set), noted(each.buffer)};
                                             });
        chosen.arguments =
            noted_list(given.arguments, given.argument_count, "`arguments`", [&](const shaderkit_metal_argument& each) {
                return metal_argument{noted(each.source),
                                      noted_up_to(metal_resource::sampler, each.kind, "an argument's `kind`"),
                                      noted(each.id), noted(each.count ? each.count : 1)};
            });
        chosen.sizes_buffer = noted(given.sizes_buffer ? *given.sizes_buffer : chosen.sizes_buffer);
        return chosen;
    }

    wgsl_options read_wgsl(const shaderkit_target& target) {
        auto chosen = read_shared<wgsl_options>(target);
        const shaderkit_wgsl_options& given = target.wgsl;
        chosen.sampler_offset = noted(given.sampler_offset ? given.sampler_offset : chosen.sampler_offset);
        chosen.image_format = noted(given.image_format);
        chosen.pad_varyings = noted(given.pad_varyings);
        return chosen;
    }

    // A target's field passes through one of these, which adds it to the key.

    template <std::integral Number>
    Number noted(Number number) {
        target_.word(static_cast<u32>(number));
        return number;
    }

    binding_point noted(shaderkit_binding point) { return {noted(point.set), noted(point.binding)}; }

    std::string_view noted(const char* text) {
        target_.text(text_of(text));
        return text_of(text);
    }

    std::span<const binding_remap> noted(const shaderkit_remap* remaps, std::size_t count, const char* field) {
        return noted_list(remaps, count, field, [&](const shaderkit_remap& each) {
            return binding_remap{noted(each.from), noted(each.to)};
        });
    }

    template <class Choice>
    Choice noted_up_to(Choice last, u32 number, const char* field) {
        if (noted(number) <= u32(last)) return Choice(number);
        refuse_value(field, number);
        return {};
    }

    template <class Item, class Convert>
    std::span<const std::invoke_result_t<Convert, Item>> noted_list(const Item* items, std::size_t count,
                                                                    const char* field, Convert convert) {
        return list(items, noted(count), field, convert);
    }

    template <class Item, class Convert>
    std::span<const std::invoke_result_t<Convert, Item>> list(const Item* items, std::size_t count, const char* field,
                                                              Convert convert) {
        if (items) return {lists_.keep_each(std::span(items, count), convert), count};
        if (count && !problem) problem = missing(field);
        return {};
    }

    template <class Choice>
    Choice choice(u32 number, const char* field, std::initializer_list<Choice> choices) {
        if (number < choices.size()) return choices.begin()[number];
        refuse_value(field, number);
        return {};
    }

    void refuse_value(const char* field, u32 number) {
        if (!problem) problem = error(error_code::invalid_option, field + (" cannot be " + std::to_string(number)));
    }

    holdings lists_;
    byte_writer target_;
};

template <class Struct>
Struct or_defaults(const Struct* given) {
    return given ? *given : Struct{};
}

} // namespace shaderkit::c_api
