#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace shaderkit {

/// One stage's output: SPIR-V or text.
class shader_blob {
public:
    shader_blob(std::vector<std::uint32_t> spirv) : size_(spirv.size() * 4), words_(std::move(spirv)) {}
    explicit shader_blob(std::span<const std::byte> contents) : size_(contents.size()), words_((size_ + 3) / 4) {
        std::copy(contents.begin(), contents.end(), reinterpret_cast<std::byte*>(words_.data()));
    }

    std::span<const std::uint32_t> words() const { return words_; }
    std::span<const std::byte> bytes() const { return std::as_bytes(words()).first(size_); }
    std::string_view text() const { return {reinterpret_cast<const char*>(words_.data()), size_}; }

private:
    std::size_t size_;
    std::vector<std::uint32_t> words_;
};

struct cached_shader {
    /// Equal outputs in one cache are one object, so their addresses can key an engine's own pipelines.
    std::vector<std::shared_ptr<const shader_blob>> stages;
};

} // namespace shaderkit
