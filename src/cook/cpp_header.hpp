// C++ headers that hold shaders, with structs that have the layout of their blocks.
#pragma once

#include <shaderkit/cook.hpp>

namespace shaderkit::cooking {

/// Why this cannot follow `namespace`; empty if it can.
std::string check_namespace(const std::string& name);

/// One shader, in a namespace of its own inside `outer`.
std::string header_of(const std::string& outer, const std::string& name, const text_shader& shader, bool is_spirv,
                      const reflection& module);

struct labelled_module {
    std::string label;
    reflection module;
};

/// All the shaders of a cook, and a namespace of structs for each program.
class cooked_header {
public:
    void add_shader(const cook_item& item, const std::string& stage, std::string content, bool is_spirv);
    void add_module(const cook_item& item, reflection module);
    std::string text(const std::string& outer) const;

private:
    /// Each distinct content, and the number in the name of its array.
    std::map<std::string, std::size_t> numbers_;
    std::string arrays_;
    /// A row of the table for each program, permutation, target and stage.
    std::map<std::array<std::string, 4>, std::string> rows_;
    std::map<std::string, std::vector<labelled_module>> programs_;
};

} // namespace shaderkit::cooking
