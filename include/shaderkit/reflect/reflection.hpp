#pragma once

// What reflection says of a module and of a pipeline. docs/reflection.md has the rules.

#include <shaderkit/support/attributes.hpp>
#include <shaderkit/targets/text/text_options.hpp>

#include <array>
#include <bit>

namespace shaderkit {

/// The values are VkShaderStageFlagBits.
enum class stage_mask : std::uint32_t {
    none = 0,
    vertex = 1 << 0,
    tessellation_control = 1 << 1,
    tessellation_evaluation = 1 << 2,
    geometry = 1 << 3,
    fragment = 1 << 4,
    compute = 1 << 5,
    task = 1 << 6,
    mesh = 1 << 7,
    ray_generation = 1 << 8,
    any_hit = 1 << 9,
    closest_hit = 1 << 10,
    miss = 1 << 11,
    intersection = 1 << 12,
    callable = 1 << 13,
};
SHADERKIT_BIT_SET(stage_mask, std::uint32_t)

/// In the order of the bits.
inline constexpr const char* stage_names[] = {"vertex",
                                              "tessellation_control",
                                              "tessellation_evaluation",
                                              "geometry",
                                              "fragment",
                                              "compute",
                                              "task",
                                              "mesh",
                                              "ray_generation",
                                              "any_hit",
                                              "closest_hit",
                                              "miss",
                                              "intersection",
                                              "callable"};

/// Of exactly one stage.
constexpr const char* stage_name(stage_mask stage) {
    return stage_names[std::countr_zero(static_cast<std::uint32_t>(stage))];
}

/// Up to `tensor`, the values are VkDescriptorType.
enum class resource_kind : std::uint32_t {
    sampler = 0,
    combined_image_sampler = 1,
    sampled_image = 2,
    storage_image = 3,
    uniform_texel_buffer = 4,
    storage_texel_buffer = 5,
    uniform_buffer = 6,
    storage_buffer = 7,
    input_attachment = 10,
    acceleration_structure = 1000150000,
    tensor = 1000460000,
    push_constants = 1u << 31,
    shader_record,
    atomic_counter, ///< OpenGL's.
    plain_uniform,  ///< OpenGL's, outside any block.
    other,          ///< A handle of an extension that is not listed here.
};

constexpr bool is_descriptor(resource_kind kind) { return kind < resource_kind::push_constants; }

enum class base_type : std::uint8_t { boolean, sint, uint, real, structure, address, opaque };

/// An array's length or a workgroup's extent.
struct extent {
    std::uint32_t size = 0; ///< With the constants at their defaults. 0 for a runtime array.
    bool is_specializable = false;
    std::uint32_t spec_id = no_slot; ///< If it is one constant rather than an expression.
};

struct array_dimension : extent {
    std::uint32_t stride = 0;
};

struct data_type {
    base_type base = base_type::opaque;
    std::uint8_t bits = 0;
    std::uint32_t rows = 1, columns = 1; ///< A vector has one column.
    /// In `reflection::structs`: the struct itself, or the one that a buffer address points to.
    std::uint32_t structure = no_slot;
    std::vector<array_dimension> dimensions; ///< Outermost first.
};

/// Where a stage variable, or a member of a block of them, is found and how it is interpolated.
struct stage_slot {
    std::uint32_t location = no_slot, component = 0;
    std::uint32_t index = 0;          ///< Of a dual-source blending output.
    std::uint32_t built_in = no_slot; ///< SPIR-V's BuiltIn number.
    bool flat = false, no_perspective = false, centroid = false, sample = false;
    bool patch = false, per_primitive = false, per_vertex = false;
};

struct struct_member : stage_slot {
    std::string name;
    data_type type;
    std::uint32_t offset = no_slot;
    std::uint64_t size = 0; ///< In bytes, if it has an offset. 0 for a runtime array.
    std::uint32_t matrix_stride = 0;
    bool row_major = false;
    bool readonly = false, writeonly = false;
};

struct struct_type {
    std::string name;
    std::uint64_t size = 0; ///< Where its last member ends, without padding.
    std::vector<struct_member> members;
};

enum class image_dimension : std::uint8_t { none, d1, d2, d3, cube, rectangle, buffer, attachment };

struct image_type {
    image_dimension dimension = image_dimension::none;
    base_type texel = base_type::opaque;
    std::uint8_t texel_bits = 0;
    bool arrayed = false, multisampled = false, depth = false;
    std::uint32_t format = 0; ///< SPIR-V's Image Format number; 0 is unknown.
};

/// What the code that entry points can reach does with a variable.
struct variable_use {
    stage_mask stages = stage_mask::none;
    bool read = false, written = false; ///< Asking for a size is neither.
    bool comparison = false;            ///< Takes part in sampling with a depth reference.

    bool used() const { return stages != stage_mask::none; }
};

struct shader_resource : variable_use {
    std::string name; ///< The variable's. A block's own name is its struct's.
    resource_kind kind = resource_kind::other;
    std::uint32_t set = no_slot, binding = no_slot;
    std::uint32_t count = 1; ///< The product of its array lengths; 0 if one is only known at run time.
    data_type type;
    image_type image;
    std::uint32_t input_attachment = no_slot;
    std::uint32_t location = no_slot; ///< Of an OpenGL uniform.
    /// The bytes that a block's members span. For an atomic counter, its place in its buffer.
    std::uint32_t offset = 0;
    std::uint64_t size = 0;
    bool readonly = false, writeonly = false; ///< As declared.
};

struct stage_io : stage_slot {
    std::string name;
    data_type type;
    bool used = false;
};

struct entry_point_info {
    std::string name;
    stage_mask stage = stage_mask::none;
    std::vector<stage_io> inputs, outputs;
    std::array<extent, 3> workgroup_size = {}; ///< Zeros if the stage has no workgroups.
};

struct spec_constant_info {
    std::string name;
    std::uint32_t id = no_slot;
    base_type base = base_type::opaque;
    std::uint8_t bits = 0;
    std::uint64_t default_bits = 0;       ///< Zero-extended.
    stage_mask stages = stage_mask::none; ///< Those of the modules that declare it.
};

/// Everything is in the module's order.
struct reflection {
    std::vector<entry_point_info> entry_points;
    std::vector<shader_resource> resources;
    std::vector<shader_resource> push_constants;
    std::vector<spec_constant_info> spec_constants;
    std::vector<struct_type> structs;
};

struct layout_binding : variable_use {
    std::string name;
    resource_kind kind = resource_kind::other;
    std::uint32_t set = 0, binding = 0;
    std::uint32_t count = 1;
    std::uint64_t size = 0; ///< The most that any stage declares of a buffer.
    stage_mask declared_in = stage_mask::none;
};

struct push_constant_range {
    stage_mask stages = stage_mask::none;
    std::uint32_t offset = 0, size = 0;
};

/// What a VkPipelineLayout is made from.
struct pipeline_layout {
    stage_mask stages = stage_mask::none;
    std::vector<layout_binding> bindings;            ///< By set, then binding.
    std::vector<push_constant_range> push_constants; ///< No stage is in two.
    std::vector<spec_constant_info> spec_constants;  ///< By id.
};

} // namespace shaderkit
