// Builds a new module, or adds to a copy of an existing one.
#pragma once

#include "spirv_module.hpp"

namespace harness {

class spirv_editor {
public:
    /// An empty SPIR-V 1.0 shader module.
    spirv_editor();
    /// A copy of `module` in which `entry` is the only entry point, with the function `main` as its new body.
    spirv_editor(const spirv_module& module, const entry_point& entry);

    word main = 0;   ///< The id of the entry point's function, which `begin_main` defines.
    words interface; ///< The entry point's variables.
    std::vector<instruction> globals;
    std::vector<instruction> functions;

    word fresh_id() { return bound_++; }
    word version() const { return version_; }

    /// Finds or declares a type.
    word type(spv::Op op, const words& operands = {});
    word type(scalar element, word components = 1);
    word uint_type() { return type(scalar{}); }
    word pointer_type(spv::StorageClass storage, word pointee) { return type(spv::OpTypePointer, {storage, pointee}); }
    /// Declares a type that is not shared, so that it can be decorated.
    word distinct_type(spv::Op op, words operands);
    /// Finds or declares a constant.
    word constant(spv::Op op, word type, const words& operands = {});
    word uint_constant(word value) { return constant(spv::OpConstant, uint_type(), {value}); }
    /// A scalar, or a vector of equal components.
    word number(scalar element, double value, word components = 1);
    /// Declares a global variable, and lists it in the interface if the version asks for that.
    word variable(spv::StorageClass storage, word pointee, const words& initialiser = {});
    void annotate(spv::Op op, words operands) { annotations_.push_back({op, std::move(operands)}); }

    /// Appends an instruction with a result to `functions`.
    word emit(spv::Op op, word type, words operands);
    void emit_store(word pointer, word value) { functions.push_back({spv::OpStore, {pointer, value}}); }
    void begin_main();
    /// Closes `main` and encodes the module. Its entry point is called "main".
    words finish(spv::ExecutionModel model);

private:
    word version_ = 0x10000;
    word bound_ = 1;
    std::vector<instruction> preamble_;    ///< What precedes the entry point.
    std::vector<instruction> annotations_; ///< What lies between it and the types.
    std::map<std::pair<spv::Op, words>, word> constants_;
};

} // namespace harness
