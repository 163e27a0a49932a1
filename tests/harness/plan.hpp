// Everything that surrounds one entry point when it runs. The plan comes from the "before" module alone and serves
// both runs, so a binding, offset or location that moves shows as a difference.
#pragma once

#include "spirv_module.hpp"

#include <vulkan/vulkan.h>

#include <algorithm>

namespace harness {

/// Decides which seeded values suit a field.
enum class field_role : std::uint8_t {
    parameter, ///< May be a count, an index or a factor.
    bulk,      ///< An element of a runtime array, a texel or a vertex attribute.
    diagonal,  ///< Of a matrix.
    off_diagonal,
};

struct field {
    word offset = 0;
    scalar type;
    field_role role = field_role::parameter;
    word target = 0; ///< For an address, the region that it points at.
};

struct image_shape {
    VkImageViewType view = VK_IMAGE_VIEW_TYPE_2D;
    VkExtent3D extent{1, 1, 1};
    word layers = 1;
    word levels = 1;
    word texel_bytes = 0;
    bool multisampled = false;

    VkExtent3D extent_at(word level) const {
        return {std::max(extent.width >> level, 1U), std::max(extent.height >> level, 1U),
                std::max(extent.depth >> level, 1U)};
    }
    word bytes_at(word level) const {
        const VkExtent3D size = extent_at(level);
        return size.width * size.height * size.depth * layers * texel_bytes;
    }
};

/// A buffer, an image's texels, the push constants or the vertices.
struct region {
    std::string name;
    word size = 0;
    std::vector<field> seeded;   ///< What is filled in before a run.
    std::vector<field> observed; ///< What is compared after it; empty if the shader cannot write here.
    VkFormat format = VK_FORMAT_UNDEFINED;
    std::optional<image_shape> image;
};

/// The contents of every region of a plan.
using memory = std::vector<std::vector<std::uint8_t>>;

struct binding {
    word set = 0;
    word number = 0;
    VkDescriptorType type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    word count = 1;
    words regions; ///< Element `i` gets `regions[i % regions.size()]`. Empty for a sampler.
    bool compares_depth = false;
    word attachment = 0; ///< The index of an input attachment.
};

/// Four 32-bit components of each vertex, which feed one input location.
struct attribute {
    word location = 0;
    scalar_kind kind = scalar_kind::real;
};

struct plan {
    spv::ExecutionModel model = spv::ExecutionModelGLCompute;
    VkShaderStageFlags earlier_stages = 0; ///< Of a whole pipeline; `model` is then that of its fragment shader.
    VkPrimitiveTopology topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
    word patch_points = 3;
    spec_values specs;
    std::vector<region> regions;
    std::vector<binding> bindings;
    std::optional<word> push_constants; ///< A region.
    std::optional<word> vertices;       ///< A region: each vertex's attributes, in order.
    std::vector<attribute> attributes;  ///< For a lone fragment shader, the position comes first.
    word capture = 0;                   ///< The region that receives stage outputs; see capture.hpp.
    word capture_binding = 0;           ///< Its binding in set 0.
    std::vector<std::string> outputs;   ///< The names of one invocation's captured words.
    word index_limit = ~word{0};        ///< The length of the shortest array of descriptors.

    /// A fragment shader whose inputs the harness makes up.
    bool is_lone_fragment() const { return model == spv::ExecutionModelFragment && !earlier_stages; }

    word add(region added) {
        regions.push_back(std::move(added));
        return static_cast<word>(regions.size() - 1);
    }
};

inline constexpr word frame_side = 16;   ///< Fragment shaders cover a square of this many pixels a side.
inline constexpr word vertex_count = 24; ///< Points for a vertex shader, or eight triangles that tile the frame.
inline constexpr word attribute_bytes = 16;

/// Refuses an entry point that needs what the harness cannot provide.
plan make_plan(const program& stages, const spec_values& specs);

VkShaderStageFlagBits stage_bit(spv::ExecutionModel model);

} // namespace harness
