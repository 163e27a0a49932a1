// Gives uninitialised variables and OpUndef a definite value: zero, or an unlikely "poison". Results that differ
// between the two depend on undefined values, and an optimiser may change them.
#pragma once

#include "spirv_editor.hpp"

namespace harness {

class undefined_values {
public:
    /// Rewrites the editor's existing functions.
    undefined_values(const spirv_module& module, const spec_values& specs, spirv_editor& edit, bool poison);

    /// Fills private and workgroup variables, at the start of the new entry point.
    void fill_variables(const entry_point& entry);
    /// Likewise the outputs that have a location.
    void fill_outputs(const entry_point& entry);

private:
    word filler(word type);
    void replace_global_undefs();
    void fill_workgroup_memory(word pointer, word type);
    void fill_workgroup_array(word pointer, const instruction& array);

    const spirv_module& module_;
    const spec_values& specs_;
    spirv_editor& edit_;
    bool poison_;
};

} // namespace harness
