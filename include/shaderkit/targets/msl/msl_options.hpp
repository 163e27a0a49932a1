#pragma once

#include <shaderkit/targets/text/text_options.hpp>

namespace shaderkit {

/// Metal numbers each of these on its own. An acceleration structure counts as a buffer.
enum class metal_resource : std::uint8_t { buffer, texture, sampler };

/// Gathers the resources of a descriptor set in one argument buffer.
struct metal_argument_buffer {
    std::uint32_t set = 0;
    std::uint32_t buffer = 0; ///< Where it is bound.
};

/// One entry of an argument buffer. A combined sampler has two: a texture and a sampler.
struct metal_argument {
    binding_point source;
    metal_resource kind = metal_resource::buffer;
    std::uint32_t id = 0;
    std::uint32_t count = 1; ///< It takes this many ids.
};

struct msl_options : text_options {
    /// As `__METAL_VERSION__`: 210 to 240 and 300 to 320. With 0 the text uses what it needs, and says which that is.
    std::uint32_t version = 0;
    bool ios = false; ///< Otherwise the text is for macOS.
    /// Moves only samplers, where `bindings` moves both halves of a combined one.
    std::span<const binding_remap> sampler_bindings;
    std::span<const metal_argument_buffer> argument_buffers;
    /// The whole layout of some argument buffers, with the entries that this shader lacks. The rest are numbered in
    /// the order of their bindings.
    std::span<const metal_argument> arguments;
    /// Puts argument buffers in the `device` address space, which has no limit on their size.
    bool device_argument_buffers = false;
    /// The buffer index of `sk_buffer_sizes`. The other buffers that the target adds come just below it.
    std::uint32_t sizes_buffer = 25;
    /// Metal rejects a point size in a pipeline whose topology class is lines or triangles.
    bool point_size = true;
    /// Gives each varying location four lanes, for stages whose types differ in size.
    bool widen_varyings = false;
};

} // namespace shaderkit
