// The names that the docs' C++ samples take for granted: what a reader's own program would have.
#pragma once

#include "cpp_target.hpp"

#include <shaderkit/analysis/uniformity.hpp>
#include <shaderkit/interpret/interpret.hpp>

#include <vulkan/vulkan_core.h>

namespace docs {

namespace sk = shaderkit;
using namespace shaderkit;

/// What a sample's statements return, and what the engine's functions take.
struct anything {
    anything() = default;
    template <class Any>
    anything(const Any&);
};

struct engine_function {
    template <class... Arguments>
    anything operator()(const Arguments&...) const;
};

extern engine_function create_shader_module, fail, log, report, upload, use;

extern workspace scratch;
extern std::vector<std::uint32_t> words, spirv, spirv_words, uber_words, vertex_words, fragment_words;

namespace page_custom_backend {
using namespace cpp_backend;
extern std::vector<std::byte> bytes;
} // namespace page_custom_backend

namespace page_interpreter {
extern shader_module original, optimised;
}

namespace page_reflection {
extern std::vector<std::vector<VkDescriptorSetLayoutBinding>> sets;
}

} // namespace docs
