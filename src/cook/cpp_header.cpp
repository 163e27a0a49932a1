#include "cpp_header.hpp"
#include "block_structs.hpp"

#include <cstdio>
#include <cstring>

namespace shaderkit::cooking {
namespace {

std::string opening_of(const std::string& name_space) {
    return "// Written by shaderkit. Do not edit.\n#pragma once\n\n#include <cstddef>\n#include <cstdint>\n"
           "#include <string_view>\n\nnamespace " +
           name_space + " {\n\n";
}

/// Text is a list of numbers too, since MSVC limits the length of a string. It ends with a zero.
std::string array_of(const std::string& name, std::string_view content, bool is_spirv) {
    std::string text = std::string("inline constexpr ") + (is_spirv ? "std::uint32_t " : "char ") + name + "[] = {";
    const std::size_t step = is_spirv ? sizeof(std::uint32_t) : 1, per_line = is_spirv ? 10 : 24;
    for (std::size_t at = 0; at < content.size(); at += step) {
        std::uint32_t number = static_cast<unsigned char>(content[at]);
        if (is_spirv) std::memcpy(&number, &content[at], step);
        char item[16];
        std::snprintf(item, sizeof item,
                      is_spirv       ? "0x%x,"
                      : number < 128 ? "%u,"
                                     : "'\\x%x',",
                      static_cast<unsigned>(number));
        text.append(at / step % per_line == 0 ? "\n    " : "") += item;
    }
    return text + (is_spirv ? "\n};\n" : "0\n};\n");
}

constexpr std::string_view shader_type = R"(struct shader {
    std::string_view program, permutation, target, stage;
    /// One of these is null. Text ends with a zero, which `bytes` does not count.
    const std::uint32_t* spirv;
    const char* text;
    std::size_t bytes;
};

)";

constexpr std::string_view look_up = R"(/// Null if there is no such shader.
constexpr const shader* find(std::string_view program, std::string_view permutation, std::string_view target,
                             std::string_view stage) {
    std::size_t first = 0, end = sizeof all / sizeof all[0];
    while (first < end) {
        const std::size_t middle = (first + end) / 2;
        const shader& found = all[middle];
        int order = program.compare(found.program);
        if (order == 0) order = permutation.compare(found.permutation);
        if (order == 0) order = target.compare(found.target);
        if (order == 0) order = stage.compare(found.stage);
        if (order == 0) return &found;
        if (order < 0) end = middle;
        if (order > 0) first = middle + 1;
    }
    return nullptr;
}

)";

} // namespace

std::string check_namespace(const std::string& name) {
    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 2) {
        end = name.find("::", start);
        const std::string part = name.substr(start, end - start);
        if (cpp_identifier(part, "_") != part) return "'" + name + "' cannot be the name of a namespace";
    }
    return {};
}

std::string header_of(const std::string& outer, const std::string& name, const text_shader& shader, bool is_spirv,
                      const reflection& module) {
    const std::string name_space = outer + "::" + cpp_identifier(name, "shader");
    const bool has_own_entry = !shader.entry_name.empty() || module.entry_points.empty();
    const labelled_module only{"", module};
    return opening_of(name_space) + block_structs::of({&only, 1}, {"entry_point", "spirv", "text"}) +
           "inline constexpr char entry_point[] = " +
           cpp_string(has_own_entry ? shader.entry_name : module.entry_points[0].name) + ";\n" +
           array_of(is_spirv ? "spirv" : "text", shader.text, is_spirv) + "\n} // namespace " + name_space + '\n';
}

void cooked_header::add_shader(const cook_item& item, const std::string& stage, std::string content, bool is_spirv) {
    const auto [known, is_new] = numbers_.emplace(std::move(content), numbers_.size());
    const std::string name = "data_" + std::to_string(known->second);
    if (is_new) arrays_ += array_of(name, known->first, is_spirv);
    rows_[{item.program, item.permutation, item.target, stage}] =
        (is_spirv ? "detail::" + name + ", nullptr, " : "nullptr, detail::" + name + ", ") +
        std::to_string(known->first.size());
}

void cooked_header::add_module(const cook_item& item, reflection module) {
    programs_[item.program].push_back({item.permutation + " for " + item.target, std::move(module)});
}

std::string cooked_header::text(const std::string& outer) const {
    std::string text = opening_of(outer);
    cpp_scope names{"all", "detail", "find", "shader"};
    for (const auto& [program, modules] : programs_) {
        const std::string name = names.add(cpp_identifier(program, "program"));
        text.append("namespace ").append(name).append(" {\n\n").append(block_structs::of(modules, {}));
        text.append("} // namespace ").append(name).append("\n\n");
    }
    text.append("namespace detail {\n").append(arrays_).append("} // namespace detail\n\n").append(shader_type);
    text += "inline constexpr shader all[] = {\n";
    for (const auto& [key, data] : rows_) {
        text += "    {";
        for (const std::string& each : key) text.append(cpp_string(each)) += ", ";
        text.append(data) += "},\n";
    }
    return text.append("};\n\n").append(look_up).append("} // namespace ").append(outer) + '\n';
}

} // namespace shaderkit::cooking
