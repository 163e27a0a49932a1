#pragma once

// What every text target takes and gives.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shaderkit {

inline constexpr std::uint32_t no_slot = ~std::uint32_t{0};

struct binding_point {
    std::uint32_t set = no_slot, binding = no_slot;
    bool operator==(const binding_point&) const = default;
};

/// A target without descriptor sets uses only `to.binding`.
struct binding_remap {
    binding_point from, to;
};

enum class depth_range : std::uint8_t {
    unchanged,
    to_minus_one_to_one, ///< The shader writes Vulkan's 0 to w, and the target clips at -w to w.
    to_zero_to_one,
};

/// Where the draw's base vertex and base instance come from, for an API whose indices leave them out.
enum class draw_bases : std::uint8_t {
    automatic, ///< Each target's page says which.
    built_in,
    uniforms, ///< `sk_base_vertex` and `sk_base_instance`.
    zero,
};

/// Reads an input attachment from the colour output at `location`.
struct framebuffer_fetch {
    std::uint32_t input_attachment = 0, location = 0;
};

/// Nothing here is owned: it need only outlive the call.
struct text_options {
    std::span<const binding_remap> bindings;
    /// Negates the position's y. Like `depth`, it is for the last stage before the rasteriser.
    bool flip_y = false;
    depth_range depth = depth_range::unchanged;
    /// Short names and no spare white space. The names that an engine looks up stay.
    bool minify = false;
    /// Makes the target's compiler report the lines of the original source.
    bool line_directives = false;
    /// Leaves out the resources, stage variables and specialisation constants that no code uses.
    bool omit_unused = false;
    draw_bases bases = draw_bases::automatic;
    /// For targets with framebuffer fetch. The other input attachments become textures.
    std::span<const framebuffer_fetch> fetches;
    /// The entry point's name in the text, if not the target's default.
    std::string_view entry_name;
};

enum class slot_kind : std::uint8_t {
    input,
    output,
    uniform, ///< Set by name or location: a loose uniform, a flattened block or push constants.
    uniform_buffer,
    storage_buffer,
    push_constants,
    texture, ///< With or without a sampler.
    sampler,
    storage_image,
    input_attachment,
    acceleration_structure,
    atomic_counter,
    spec_constant,
};

/// What became of a resource, a stage variable or a specialisation constant. What does not apply is `no_slot`.
template <class Text>
struct basic_final_slot {
    slot_kind kind = slot_kind::input;
    /// The variable's name in the input; empty if it had none or the target added it.
    Text source_name = {};
    /// What the target's API looks up: a block's name, a variable's, or a specialisation constant's macro.
    Text name = {};
    binding_point source = {};
    /// The separate sampler that was combined with this texture.
    binding_point source_sampler = {};
    /// Where to bind it. If the language cannot state that, the engine assigns it by `name`.
    binding_point slot = {};
    /// Of a stage variable or a loose uniform; for a specialisation constant, its id.
    std::uint32_t location = no_slot;
    std::uint32_t component = 0;
};
using final_slot = basic_final_slot<std::string>;

struct text_shader {
    std::string text;
    std::vector<final_slot> slots = {};
    /// The function to name when creating the pipeline.
    std::string entry_name = {};
};

} // namespace shaderkit
