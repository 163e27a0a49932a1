#include "interface_match.hpp"

namespace harness {
namespace {

/// Empty for a struct.
std::string signature(const spirv_module& module, word type) {
    const instruction& inst = module.definition(type);
    if (inst.op == spv::OpTypeFloat) return 'f' + std::to_string(inst[1]);
    if (inst.op == spv::OpTypeInt) return (inst[2] ? 'i' : 'u') + std::to_string(inst[1]);
    if (inst.op != spv::OpTypeVector && inst.op != spv::OpTypeMatrix && inst.op != spv::OpTypeArray) return {};
    const std::string part = signature(module, inst[1]);
    if (part.empty()) return {};
    if (inst.op == spv::OpTypeArray) return part + '[' + std::to_string(module.evaluate(inst[2], {})) + ']';
    return part + 'x' + std::to_string(inst[2]);
}

bool is_arrayed(const shader& stage, word variable, bool is_input) {
    if (stage.module->decoration(variable, spv::DecorationPatch)) return false;
    switch (stage.entry->model) {
    case spv::ExecutionModelTessellationControl: return true;
    case spv::ExecutionModelTessellationEvaluation:
    case spv::ExecutionModelGeometry: return is_input;
    case spv::ExecutionModelMeshEXT: return !is_input;
    default: return stage.module->decoration(variable, spv::DecorationPerVertexKHR).has_value();
    }
}

std::set<std::string> declarations(const shader& stage, spv::StorageClass storage) {
    const spirv_module& module = *stage.module;
    std::set<std::string> found;
    for (const word variable : stage.entry->interface) {
        const auto location = module.decoration(variable, spv::DecorationLocation);
        if (module.definition(variable)[2] != storage || !location) continue;
        word type = module.pointee_of(variable);
        if (is_arrayed(stage, variable, storage == spv::StorageClassInput)) type = module.definition(type)[1];
        std::string text = signature(module, type);
        if (text.empty()) continue;
        if (module.decoration(variable, spv::DecorationPatch)) text += " per patch";
        if (module.decoration(variable, spv::DecorationPerPrimitiveEXT)) text += " per primitive";
        found.insert(text + " at location " + std::to_string(*location) + ", component " +
                     std::to_string(module.decoration(variable, spv::DecorationComponent).value_or(0)));
    }
    return found;
}

} // namespace

std::string find_mismatch(const program& stages) {
    for (std::size_t i = 1; i < stages.size(); ++i) {
        const std::set<std::string> outputs = declarations(stages[i - 1], spv::StorageClassOutput);
        for (const std::string& input : declarations(stages[i], spv::StorageClassInput))
            if (!outputs.contains(input)) return "no output matches the input " + input;
    }
    return {};
}

} // namespace harness
