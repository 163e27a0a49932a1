#pragma once

#include <shaderkit/shaderkit.hpp>

#include <doctest/doctest.h>

#include <cctype>
#include <map>

namespace shaderkit::test {

inline const std::string prelude = R"(version 1.3
capability Shader
memory_model Logical, GLSL450
entry_point Fragment, @main, "main"
@words = type_runtime_array u32 [ArrayStride(4)]
@Data = type_struct [Block] {
    items: @words [Offset(0)]
}
@data: ptr<StorageBuffer, @Data> = variable [DescriptorSet(0), Binding(0)]
@other: ptr<StorageBuffer, @Data> = variable [DescriptorSet(0), Binding(1)]
@alone: ptr<StorageBuffer, @Data> = variable [unaliased, Restrict, DescriptorSet(0), Binding(2)]
@coherent: ptr<StorageBuffer, @Data> = variable [volatile, Coherent, DescriptorSet(0), Binding(3)]
@n: ptr<Input, u32> = variable [Flat, Location(0)]
@x: ptr<Input, f32> = variable [Location(1)]
@v: ptr<Input, f32x4> = variable [Location(2)]
@helper: ptr<Input, bool> = variable [changing, BuiltIn(HelperInvocation)]
@count: ptr<Output, u32> = variable [Location(0)]
@level: ptr<Output, f32> = variable [Location(1)]
@colour: ptr<Output, f32x4> = variable [Location(2)]
)";

/// The text of @main, its locals and labels numbered in order, without the hints that names leave.
inline std::string main_of(const std::string& module) {
    const std::size_t start = module.find("function @main");
    std::string text = module.substr(start, module.find("\n}", start) - start), plain;
    for (const std::string hint : {" [borrowed]", ", borrowed"})
        for (std::size_t at; (at = text.find(hint)) != std::string::npos;) text.erase(at, hint.size());
    std::map<std::string, std::size_t> numbers;
    for (std::size_t at = 0; at < text.size();) {
        plain += text[at];
        if (text[at] != '%' && text[at] != '^') {
            ++at;
            continue;
        }
        const std::size_t first = at++;
        while (std::isalnum(text[at]) || text[at] == '_' || text[at] == '.') ++at;
        plain += std::to_string(numbers.emplace(text.substr(first, at - first), numbers.size()).first->second);
    }
    return plain;
}

/// `declarations` are further globals and functions.
inline std::string compiled_main(const std::string& body, const options& settings, const std::string& declarations) {
    workspace scratch;
    const std::string text = prelude + declarations + "\nfunction @main() {\n" + body + "\n}\n";
    const result<std::string> output = compile_to_ir(scratch, text_form(text), settings);
    if (!output) FAIL(output.error().message());
    return main_of(*output);
}

inline options at_level(opt_level level) {
    options settings;
    settings.level = level;
    return settings;
}

inline void check_becomes(const std::string& before, const std::string& after, const std::string& declarations = {},
                          const options& settings = {}) {
    CHECK(compiled_main(before, settings, declarations) ==
          compiled_main(after, at_level(opt_level::none), declarations));
}

inline void check_left_alone(const std::string& body, const std::string& declarations = {},
                             const options& settings = {}) {
    check_becomes(body, body, declarations, settings);
}

} // namespace shaderkit::test
