#pragma once

// A cache of compiled shaders, in memory and optionally on disk. docs/permutations.md is the manual.

#include <shaderkit/permute/cached_shader.hpp>
#include <shaderkit/prepared.hpp>

#include <filesystem>
#include <functional>

namespace shaderkit {

struct cache_options {
    /// Past this, the entries used longest ago are dropped. Those that a caller still holds stay valid.
    std::size_t memory_bytes = std::size_t{64} << 20;
    /// Where entries also go, to outlast the process; empty for nowhere. Processes may share it.
    std::filesystem::path folder;
    std::uint64_t disk_bytes = std::uint64_t{256} << 20;
};

struct cache_statistics {
    std::uint64_t hits = 0; ///< Requests that waited for another thread's compile are among them.
    std::uint64_t disk_hits = 0, compiles = 0;
    std::size_t entries = 0, memory_bytes = 0;
};

/// Safe to use from any number of threads, each with its own workspace. Errors are not cached.
class shader_cache {
public:
    using handle = std::shared_ptr<const cached_shader>;

    SHADERKIT_API explicit shader_cache(cache_options settings = {});
    SHADERKIT_API ~shader_cache();
    shader_cache(const shader_cache&) = delete;
    shader_cache& operator=(const shader_cache&) = delete;

    /// `prepared_shader::specialize_stages`, cached.
    SHADERKIT_API result<handle> specialize(workspace& scratch, const prepared_shader& shader,
                                            const variant_options& wanted);
    /// `shaderkit::compile`, cached.
    SHADERKIT_API result<handle> compile(workspace& scratch, std::span<const std::uint32_t> spirv,
                                         const options& settings = {});

    /// The key of a variant. For another target, `target` holds its name and every option that it was given.
    SHADERKIT_API static digest key_of(const prepared_shader& shader, const variant_options& wanted,
                                       std::string_view target = {});
    /// What is cached for `key`. Calls `make` if there is nothing, on one of the threads that ask.
    SHADERKIT_API result<handle> find_or_make(digest key,
                                              const std::function<result<std::vector<shader_blob>>()>& make);

    SHADERKIT_API cache_statistics statistics() const;

private:
    class state;
    std::unique_ptr<state> state_;
};

} // namespace shaderkit

#ifndef SHADERKIT_PREBUILT
#include <shaderkit/cache-inl.hpp>
#endif
