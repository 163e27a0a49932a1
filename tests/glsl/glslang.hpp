// glslang makes the tests' inputs and judges their outputs. A shader that it rejects fails the test.
#pragma once

#include <shaderkit/glsl.hpp>

#include <doctest/doctest.h>

namespace shaderkit::test {

std::string read_file(const std::string& path);

/// `stage` is a file extension, such as "frag". `flags` choose the kind of SPIR-V.
std::vector<std::uint32_t> spirv_of(const std::string& source, const std::string& stage,
                                    const std::string& flags = "--target-env vulkan1.1");

/// A shader to translate.
class sample {
public:
    /// The source is Vulkan GLSL 450 unless it has a `#version`.
    sample(const std::string& stage, const std::string& source);
    static sample of_case(const std::string& file_name);
    /// The IR's text form.
    static sample of_ir(const std::string& stage, const std::string& text);

    /// What glslang has accepted as `language`.
    text_shader translated(const glsl_options& language = {}, opt_level level = opt_level::speed) const;
    std::string text(const glsl_options& language = {}, opt_level level = opt_level::speed) const {
        return translated(language, level).text;
    }
    /// For extensions that glslang lacks.
    std::string unchecked_text(const glsl_options& language) const;
    /// The message, or "no error".
    std::string refusal(const glsl_options& language) const;

private:
    sample() = default;
    result<text_shader> compile(const glsl_options& language, opt_level level) const;

    std::string stage_, ir_;
    std::vector<std::uint32_t> words_;
};

inline glsl_options dialect(glsl_dialect which, std::uint32_t version = 0) {
    glsl_options language;
    language.dialect = which;
    language.version = version;
    return language;
}
inline glsl_options desktop(std::uint32_t version = 0) { return dialect(glsl_dialect::desktop, version); }
inline glsl_options es(std::uint32_t version = 0) { return dialect(glsl_dialect::es, version); }
inline glsl_options vulkan() { return dialect(glsl_dialect::vulkan); }

/// Checks that `text` has each of `parts`, in their order.
void check_has(const std::string& text, std::initializer_list<std::string_view> parts);
void check_lacks(const std::string& text, std::string_view part);

} // namespace shaderkit::test
