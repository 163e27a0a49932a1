/* The C interface. Link shaderkit::c; docs/c-api.md is the manual.
 *
 * A zeroed struct, or NULL in its place, asks for the defaults. Arguments need only outlive the call. */
#ifndef SHADERKIT_H
#define SHADERKIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A set, binding, location, offset or index that does not apply. */
#define SHADERKIT_NONE UINT32_MAX

typedef enum shaderkit_status {
    SHADERKIT_OK,
    SHADERKIT_INVALID_INPUT,
    SHADERKIT_UNSUPPORTED,
    SHADERKIT_LIMIT_EXCEEDED,
    SHADERKIT_INVALID_OPTION, /* Also a missing argument. */
    SHADERKIT_INVALID_IR,
    SHADERKIT_OUT_OF_MEMORY
} shaderkit_status;

const char* shaderkit_version(void);

/* ---- Contexts */

/* A workspace and the latest results. Keep one for each thread. */
typedef struct shaderkit_context shaderkit_context;

/* For a context's working memory and the shaders that it prepares. `allocate` aligns to 16 bytes, or gives NULL. */
typedef struct shaderkit_allocator {
    void* (*allocate)(void* user, size_t bytes);
    void (*release)(void* user, void* block, size_t bytes);
    void* user;
} shaderkit_allocator;

/* NULL if memory runs out or the allocator has only one of its functions. */
shaderkit_context* shaderkit_context_create(const shaderkit_allocator* allocator);
void shaderkit_context_destroy(shaderkit_context* context);
/* Why the context's latest call failed; empty if it did not. */
const char* shaderkit_error_message(const shaderkit_context* context);

/* ---- Inputs */

typedef struct shaderkit_module {
    const uint32_t* words;
    size_t word_count;
    const char* entry; /* Keeps only the entry points of this name. */
} shaderkit_module;

enum { SHADERKIT_VALUE_TEXT, SHADERKIT_VALUE_BOOL, SHADERKIT_VALUE_SINT, SHADERKIT_VALUE_UINT, SHADERKIT_VALUE_REAL };

/* Fixes a specialisation constant or a uniform member. */
typedef struct shaderkit_spec {
    const char* name; /* NULL picks a constant by `id`. */
    uint32_t kind;    /* SHADERKIT_VALUE_ */
    union {
        const char* text;
        bool boolean;
        int64_t sint;
        uint64_t uint;
        double real;
    } value;
    uint32_t id;
} shaderkit_spec;

typedef struct shaderkit_variant {
    const shaderkit_spec* specs;
    size_t spec_count;
    bool freeze; /* Fixes the other constants at their defaults. */
} shaderkit_variant;

enum { SHADERKIT_LEVEL_SPEED, SHADERKIT_LEVEL_SIZE, SHADERKIT_LEVEL_NONE };
enum { SHADERKIT_FLOATS_STANDARD, SHADERKIT_FLOATS_STRICT, SHADERKIT_FLOATS_FAST };

typedef struct shaderkit_options {
    uint32_t level;  /* SHADERKIT_LEVEL_ */
    uint32_t floats; /* SHADERKIT_FLOATS_ */
    bool strip, strip_unused;
    shaderkit_variant fixed;
    const char* passes; /* Names, separated by commas, to run in place of the level's. */
    /* For linking. */
    bool separable;
    bool no_packs; /* Give it to `shaderkit_prepare` for GLSL ES and GLSL before 440. `shaderkit_link` knows. */
    const char* const* pins;
    size_t pin_count;
} shaderkit_options;

enum {
    SHADERKIT_SPIRV,
    SHADERKIT_GLSL,
    SHADERKIT_ESSL,
    SHADERKIT_VULKAN_GLSL,
    SHADERKIT_HLSL,
    SHADERKIT_MSL,
    SHADERKIT_WGSL,
    SHADERKIT_IR
};
enum { SHADERKIT_DEPTH_UNCHANGED, SHADERKIT_DEPTH_TO_MINUS_ONE_TO_ONE, SHADERKIT_DEPTH_TO_ZERO_TO_ONE };
enum { SHADERKIT_BASES_AUTOMATIC, SHADERKIT_BASES_BUILT_IN, SHADERKIT_BASES_UNIFORMS, SHADERKIT_BASES_ZERO };

typedef struct shaderkit_binding {
    uint32_t set, binding;
} shaderkit_binding;

/* The push constants are `from` SHADERKIT_NONE, SHADERKIT_NONE. */
typedef struct shaderkit_remap {
    shaderkit_binding from, to;
} shaderkit_remap;

typedef struct shaderkit_fetch {
    uint32_t input_attachment, location;
} shaderkit_fetch;

typedef struct shaderkit_glsl_options {
    uint32_t version; /* As in #version. */
    bool webgl, no_mediump, flatten_uniform_blocks, push_constants_as_block, keep_varying_names, keep_origin;
    bool evaluation_has_tessellator_modes;
} shaderkit_glsl_options;

enum { SHADERKIT_DOMAIN_FROM_MODULE, SHADERKIT_DOMAIN_TRIANGLES, SHADERKIT_DOMAIN_QUADS, SHADERKIT_DOMAIN_ISOLINES };
enum {
    SHADERKIT_SPACING_FROM_MODULE,
    SHADERKIT_SPACING_EQUAL,
    SHADERKIT_SPACING_FRACTIONAL_EVEN,
    SHADERKIT_SPACING_FRACTIONAL_ODD
};
enum {
    SHADERKIT_TESSELLATED_FROM_MODULE,
    SHADERKIT_TESSELLATED_POINTS,
    SHADERKIT_TESSELLATED_CLOCKWISE,
    SHADERKIT_TESSELLATED_COUNTER_CLOCKWISE
};

typedef struct shaderkit_hlsl_options {
    uint32_t shader_model; /* 50, 51, 60 and so on. */
    bool compact_signatures, ignore_point_size, read_only_as_uav;
    uint32_t least_varyings;
    const shaderkit_binding* parameters;
    uint32_t domain, spacing, tessellated, patch_size;
} shaderkit_hlsl_options;

enum { SHADERKIT_METAL_BUFFER, SHADERKIT_METAL_TEXTURE, SHADERKIT_METAL_SAMPLER };

typedef struct shaderkit_metal_argument_buffer {
    uint32_t set, buffer;
} shaderkit_metal_argument_buffer;

typedef struct shaderkit_metal_argument {
    shaderkit_binding source;
    uint32_t kind; /* SHADERKIT_METAL_ */
    uint32_t id, count;
} shaderkit_metal_argument;

typedef struct shaderkit_msl_options {
    uint32_t version; /* As __METAL_VERSION__. */
    bool ios, device_argument_buffers, no_point_size, widen_varyings;
    const shaderkit_remap* sampler_bindings;
    const shaderkit_metal_argument_buffer* argument_buffers;
    const shaderkit_metal_argument* arguments;
    size_t sampler_binding_count, argument_buffer_count, argument_count;
    const uint32_t* sizes_buffer;
} shaderkit_msl_options;

typedef struct shaderkit_wgsl_options {
    uint32_t sampler_offset;
    const char* image_format;
    bool pad_varyings;
} shaderkit_wgsl_options;

/* The fields are those of the C++ options, which each language's page describes. Other languages' are ignored. */
typedef struct shaderkit_target {
    uint32_t language; /* SHADERKIT_SPIRV and so on. */
    const shaderkit_remap* bindings;
    size_t binding_count;
    const shaderkit_fetch* fetches;
    size_t fetch_count;
    const char* entry_name;
    uint32_t depth; /* SHADERKIT_DEPTH_ */
    uint32_t bases; /* SHADERKIT_BASES_ */
    bool flip_y, minify, line_directives;
    shaderkit_glsl_options glsl;
    shaderkit_hlsl_options hlsl;
    shaderkit_msl_options msl;
    shaderkit_wgsl_options wgsl;
} shaderkit_target;

/* ---- Compiling and linking */

enum {
    SHADERKIT_SLOT_INPUT,
    SHADERKIT_SLOT_OUTPUT,
    SHADERKIT_SLOT_UNIFORM,
    SHADERKIT_SLOT_UNIFORM_BUFFER,
    SHADERKIT_SLOT_STORAGE_BUFFER,
    SHADERKIT_SLOT_PUSH_CONSTANTS,
    SHADERKIT_SLOT_TEXTURE,
    SHADERKIT_SLOT_SAMPLER,
    SHADERKIT_SLOT_STORAGE_IMAGE,
    SHADERKIT_SLOT_INPUT_ATTACHMENT,
    SHADERKIT_SLOT_ACCELERATION_STRUCTURE,
    SHADERKIT_SLOT_ATOMIC_COUNTER,
    SHADERKIT_SLOT_SPEC_CONSTANT
};

/* What became of a resource, a stage variable or a constant in a text target. */
typedef struct shaderkit_slot {
    uint32_t kind; /* SHADERKIT_SLOT_ */
    const char *source_name, *name;
    shaderkit_binding source, source_sampler, slot;
    uint32_t location, component;
} shaderkit_slot;

/* One stage. The context owns what it points to, until its next successful compile, link or specialize. */
typedef struct shaderkit_output {
    const uint32_t* words;  /* Only for SPIR-V. */
    const char* text;       /* Only for the other languages; ends with a NUL that `size` leaves out. */
    size_t size;            /* In bytes. */
    const char* entry_name; /* With `text`: the function to name in the pipeline. */
    const shaderkit_slot* slots;
    size_t slot_count;
} shaderkit_output;

shaderkit_status shaderkit_compile(shaderkit_context* context, const shaderkit_module* module,
                                   const shaderkit_options* options, const shaderkit_target* target,
                                   shaderkit_output* output);
/* Gives an output for each stage, in their order. */
shaderkit_status shaderkit_link(shaderkit_context* context, const shaderkit_module* stages, size_t stage_count,
                                const shaderkit_options* options, const shaderkit_target* target,
                                shaderkit_output* outputs);

/* ---- Specialising */

/* An uber-shader or a pipeline, prepared once. Threads may share it, and it may outlive its context. */
typedef struct shaderkit_shader shaderkit_shader;

/* Each variant of several stages is linked. */
shaderkit_status shaderkit_prepare(shaderkit_context* context, const shaderkit_module* stages, size_t stage_count,
                                   const shaderkit_options* options, shaderkit_shader** shader);
/* `output_count` must be the shader's number of stages. */
shaderkit_status shaderkit_specialize(shaderkit_context* context, const shaderkit_shader* shader,
                                      const shaderkit_variant* variant, const shaderkit_target* target,
                                      shaderkit_output* outputs, size_t output_count);
size_t shaderkit_shader_stage_count(const shaderkit_shader* shader);
/* The context owns the bytes, until its next save. */
shaderkit_status shaderkit_shader_save(shaderkit_context* context, const shaderkit_shader* shader, const void** bytes,
                                       size_t* size);
shaderkit_status shaderkit_shader_load(shaderkit_context* context, const void* bytes, size_t size,
                                       shaderkit_shader** shader);
void shaderkit_shader_destroy(shaderkit_shader* shader);

/* ---- Caching */

/* Contexts on any number of threads may share one. */
typedef struct shaderkit_cache shaderkit_cache;

typedef struct shaderkit_cache_options {
    size_t memory_bytes;
    const char* folder; /* In UTF-8; NULL keeps entries only in memory. */
    uint64_t disk_bytes;
} shaderkit_cache_options;

typedef struct shaderkit_cache_counts {
    uint64_t hits, disk_hits, compiles;
    size_t entries, memory_bytes;
} shaderkit_cache_counts;

shaderkit_status shaderkit_cache_create(shaderkit_context* context, const shaderkit_cache_options* options,
                                        shaderkit_cache** cache);
/* From now on the context compiles, links and specialises through `cache`, or with NULL through none. */
void shaderkit_context_use_cache(shaderkit_context* context, shaderkit_cache* cache);
shaderkit_cache_counts shaderkit_cache_statistics(const shaderkit_cache* cache);
/* Contexts that use it keep its contents alive. */
void shaderkit_cache_destroy(shaderkit_cache* cache);

/* ---- Reflection. Stage masks are VkShaderStageFlags. */

enum {
    SHADERKIT_TYPE_BOOL,
    SHADERKIT_TYPE_SINT,
    SHADERKIT_TYPE_UINT,
    SHADERKIT_TYPE_REAL,
    SHADERKIT_TYPE_STRUCT,
    SHADERKIT_TYPE_ADDRESS,
    SHADERKIT_TYPE_OPAQUE
};
enum {
    SHADERKIT_IMAGE_NONE,
    SHADERKIT_IMAGE_1D,
    SHADERKIT_IMAGE_2D,
    SHADERKIT_IMAGE_3D,
    SHADERKIT_IMAGE_CUBE,
    SHADERKIT_IMAGE_RECTANGLE,
    SHADERKIT_IMAGE_BUFFER,
    SHADERKIT_IMAGE_ATTACHMENT
};

/* The kinds of resource that are no VkDescriptorType. */
#define SHADERKIT_RESOURCE_PUSH_CONSTANTS 0x80000000u
#define SHADERKIT_RESOURCE_SHADER_RECORD 0x80000001u
#define SHADERKIT_RESOURCE_ATOMIC_COUNTER 0x80000002u
#define SHADERKIT_RESOURCE_PLAIN_UNIFORM 0x80000003u
#define SHADERKIT_RESOURCE_OTHER 0x80000004u

typedef struct shaderkit_dimension {
    uint32_t size; /* 0 for a runtime array. */
    uint32_t stride, spec_id;
} shaderkit_dimension;

typedef struct shaderkit_type {
    uint32_t base; /* SHADERKIT_TYPE_ */
    uint32_t bits, rows, columns;
    uint32_t structure;                    /* An index in `structs`. */
    const shaderkit_dimension* dimensions; /* Outermost first. */
    size_t dimension_count;
} shaderkit_type;

typedef struct shaderkit_member {
    const char* name;
    shaderkit_type type;
    uint32_t offset, matrix_stride;
    uint64_t size;
    bool row_major;
    uint32_t location, built_in; /* In a block of stage variables. */
} shaderkit_member;

typedef struct shaderkit_struct {
    const char* name;
    uint64_t size;
    const shaderkit_member* members;
    size_t member_count;
} shaderkit_struct;

typedef struct shaderkit_image {
    uint32_t dimension; /* SHADERKIT_IMAGE_ */
    uint32_t texel;     /* SHADERKIT_TYPE_ */
    uint32_t format;    /* SPIR-V's Image Format number. */
    bool arrayed, multisampled, depth;
} shaderkit_image;

typedef struct shaderkit_resource {
    const char* name;
    uint32_t kind; /* A VkDescriptorType or SHADERKIT_RESOURCE_ */
    uint32_t set, binding, count;
    uint32_t stages; /* Those that use it. */
    bool read, written, comparison;
    shaderkit_type type;
    shaderkit_image image;
    uint32_t input_attachment, location, offset;
    uint64_t size;
} shaderkit_resource;

typedef struct shaderkit_stage_variable {
    const char* name;
    shaderkit_type type;
    uint32_t location, component, index, built_in;
    bool used;
} shaderkit_stage_variable;

typedef struct shaderkit_entry_point {
    const char* name;
    uint32_t stage;
    const shaderkit_stage_variable *inputs, *outputs;
    size_t input_count, output_count;
    uint32_t workgroup_size[3], workgroup_spec_ids[3];
} shaderkit_entry_point;

typedef struct shaderkit_constant {
    const char* name;
    uint32_t id, base, bits;
    uint64_t default_bits;
} shaderkit_constant;

typedef struct shaderkit_reflection {
    const shaderkit_entry_point* entry_points;
    const shaderkit_resource *resources, *push_constants;
    const shaderkit_constant* spec_constants;
    const shaderkit_struct* structs;
    size_t entry_point_count, resource_count, push_constant_count, spec_constant_count, struct_count;
} shaderkit_reflection;

typedef struct shaderkit_layout_binding {
    const char* name;
    uint32_t kind, set, binding, count;
    uint32_t stages, declared_in;
    uint64_t size;
} shaderkit_layout_binding;

typedef struct shaderkit_push_range {
    uint32_t stages, offset, size;
} shaderkit_push_range;

/* What a VkPipelineLayout is made from. */
typedef struct shaderkit_layout {
    const shaderkit_layout_binding* bindings; /* By set, then binding. */
    const shaderkit_push_range* push_constants;
    size_t binding_count, push_constant_count;
} shaderkit_layout;

/* The context owns what each result points to, until its next successful call of the same function. */
shaderkit_status shaderkit_reflect(shaderkit_context* context, const shaderkit_module* module,
                                   shaderkit_reflection* reflection);
shaderkit_status shaderkit_reflect_layout(shaderkit_context* context, const shaderkit_module* stages,
                                          size_t stage_count, shaderkit_layout* layout);

#ifdef __cplusplus
}
#endif

#endif
