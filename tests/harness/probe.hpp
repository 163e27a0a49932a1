// Watches for what seeded inputs can provoke in a correct shader, after which an optimiser owes nothing: an index out
// of range, a division by zero, an overlong shift, or loops so long that llvmpipe cuts them short.
#pragma once

#include "spirv_editor.hpp"

namespace harness {

class probe {
public:
    /// Rewrites the editor's existing functions.
    probe(const spirv_module& module, const spec_values& specs, spirv_editor& edit);

    /// For the end of the new entry point: a boolean that says whether this invocation did any of that.
    word emit_misbehaved();

private:
    void watch(const instruction& inst);
    void flag_if(spv::Op comparison, word value, word limit);
    void check_chain(const instruction& chain);

    const spirv_module& module_;
    const spec_values& specs_;
    spirv_editor& edit_;
    word bool_;
    word flag_;
    word iterations_;
};

} // namespace harness
