#pragma once

#include <shaderkit/cache.hpp>

#include <doctest/doctest.h>

#include <fstream>

namespace shaderkit::test {

using words = std::vector<std::uint32_t>;

template <class T>
T value_of(result<T> outcome) {
    if (!outcome) FAIL(outcome.error().message());
    return *std::move(outcome);
}

template <class Element>
std::vector<Element> read_file(const std::filesystem::path& path) {
    std::vector<Element> contents(std::filesystem::file_size(path) / sizeof(Element));
    std::ifstream(path, std::ios::binary)
        .read(reinterpret_cast<char*>(contents.data()),
              static_cast<std::streamsize>(contents.size() * sizeof(Element)));
    return contents;
}

inline words sample(const char* name) { return read_file<std::uint32_t>(std::filesystem::path(BUILT_SHADERS) / name); }

inline prepared_shader prepared(const options& settings = {}) {
    workspace scratch;
    return value_of(prepared_shader::prepare(scratch, sample("uber.comp.spv"), settings));
}

} // namespace shaderkit::test
