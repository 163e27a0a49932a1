// A decoded SPIR-V module. It shares no code with shaderkit's reader, because the harness judges that reader.
// Modules are expected to have passed spirv-val; a malformed one ends in an exception.
#pragma once

#include "scalar.hpp"

#define SPV_ENABLE_UTILITY_CODE
#include <spirv/unified1/spirv.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace harness {

using word = std::uint32_t;
using words = std::vector<word>;

/// Values of specialisation constants by SpecId, as bit patterns.
using spec_values = std::map<word, std::uint64_t>;

struct instruction {
    spv::Op op = spv::OpNop;
    words operands; ///< Every word after the first, result type and result id included.

    word operator[](std::size_t index) const { return operands.at(index); }
    /// Zero when there is none, or the opcode is newer than the headers.
    word result() const;
};

struct entry_point {
    spv::ExecutionModel model;
    word function;
    std::string name;
    words interface;
};

class spirv_module {
public:
    static constexpr word whole = ~word{0}; ///< The member index of a decoration on the id itself.

    explicit spirv_module(const words& binary);

    word version = 0;
    word bound = 0;
    std::vector<instruction> code;
    std::vector<entry_point> entries;
    std::set<word> capabilities;

    /// OpNop for an id that nothing known defines.
    const instruction& definition(word id) const;
    /// The type of a value, or zero.
    word type_of(word id) const;
    /// What a variable, or any other pointer value, points at.
    word pointee_of(word id) const { return definition(type_of(id))[2]; }
    /// The decoration's first literal, or zero if it has none.
    std::optional<word> decoration(word id, spv::Decoration which, word member = whole) const;
    /// Refuses any type but an integer or a float.
    scalar scalar_of(word type) const;
    /// Evaluates an integer or boolean constant, such as an array's length.
    word evaluate(word id, const spec_values& specs) const;
    /// The size in bytes of each specialisation constant, by SpecId.
    std::map<word, word> spec_sizes() const;

private:
    void index(const instruction& inst);
    word evaluate_operation(const instruction& inst, const spec_values& specs) const;

    std::map<word, std::size_t> definitions_;
    std::map<std::tuple<word, word, word>, word> decorations_;
};

/// One entry point of a module.
struct shader {
    const spirv_module* module;
    const entry_point* entry;
};

/// What runs together, in the pipeline's order: one shader, or several that end with a fragment shader.
using program = std::vector<shader>;

/// Reads a file of either byte order.
words read_spirv(const std::string& path);

} // namespace harness
