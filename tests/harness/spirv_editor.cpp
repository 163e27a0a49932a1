#include "spirv_editor.hpp"

#include <algorithm>

namespace harness {

spirv_editor::spirv_editor() {
    preamble_ = {{spv::OpCapability, {spv::CapabilityShader}},
                 {spv::OpMemoryModel, {spv::AddressingModelLogical, spv::MemoryModelGLSL450}}};
    main = fresh_id();
}

spirv_editor::spirv_editor(const spirv_module& module, const entry_point& entry)
    : interface(entry.interface), version_(module.version), bound_(module.bound) {
    main = fresh_id();
    for (const instruction& inst : module.code) {
        switch (inst.op) {
        case spv::OpCapability:
        case spv::OpExtension:
        case spv::OpExtInstImport:
        case spv::OpMemoryModel: preamble_.push_back(inst); break;
        case spv::OpEntryPoint: break;
        case spv::OpExecutionMode:
        case spv::OpExecutionModeId:
            if (inst[0] != entry.function) break;
            annotations_.push_back(inst);
            annotations_.back().operands[0] = main;
            break;
        case spv::OpString:
        case spv::OpSource:
        case spv::OpSourceContinued:
        case spv::OpSourceExtension:
        case spv::OpName:
        case spv::OpMemberName:
        case spv::OpModuleProcessed:
        case spv::OpDecorate:
        case spv::OpDecorateId:
        case spv::OpDecorateString:
        case spv::OpMemberDecorate:
        case spv::OpMemberDecorateString:
        case spv::OpDecorationGroup:
        case spv::OpGroupDecorate:
        case spv::OpGroupMemberDecorate: annotations_.push_back(inst); break;
        default: (inst.op == spv::OpFunction || !functions.empty() ? functions : globals).push_back(inst);
        }
    }
}

word spirv_editor::type(spv::Op op, const words& operands) {
    for (const instruction& inst : globals)
        if (inst.op == op &&
            std::equal(inst.operands.begin() + 1, inst.operands.end(), operands.begin(), operands.end()))
            return inst[0];
    return distinct_type(op, operands);
}

word spirv_editor::type(scalar element, word components) {
    const word bits = element.bytes * 8U;
    const word one = element.kind == scalar_kind::real
                         ? type(spv::OpTypeFloat, {bits})
                         : type(spv::OpTypeInt, {bits, element.kind == scalar_kind::sint});
    return components == 1 ? one : type(spv::OpTypeVector, {one, components});
}

word spirv_editor::distinct_type(spv::Op op, words operands) {
    operands.insert(operands.begin(), fresh_id());
    globals.push_back({op, std::move(operands)});
    return globals.back()[0];
}

word spirv_editor::constant(spv::Op op, word type, const words& operands) {
    words all = operands;
    all.insert(all.begin(), type);
    word& id = constants_[{op, all}];
    if (id == 0) {
        id = fresh_id();
        all.insert(all.begin() + 1, id);
        globals.push_back({op, std::move(all)});
    }
    return id;
}

word spirv_editor::number(scalar element, double value, word components) {
    if (components > 1)
        return constant(spv::OpConstantComposite, type(element, components), words(components, number(element, value)));
    const std::uint64_t bits = encode(element, value);
    words literal{static_cast<word>(bits), static_cast<word>(bits >> 32)};
    literal.resize(element.bytes == 8 ? 2 : 1);
    return constant(spv::OpConstant, type(element), literal);
}

word spirv_editor::variable(spv::StorageClass storage, word pointee, const words& initialiser) {
    const word id = fresh_id();
    words operands = initialiser;
    operands.insert(operands.begin(), {pointer_type(storage, pointee), id, storage});
    globals.push_back({spv::OpVariable, std::move(operands)});
    if (version_ >= 0x10400 || storage == spv::StorageClassInput || storage == spv::StorageClassOutput)
        interface.push_back(id);
    return id;
}

word spirv_editor::emit(spv::Op op, word type, words operands) {
    const word id = fresh_id();
    operands.insert(operands.begin(), {type, id});
    functions.push_back({op, std::move(operands)});
    return id;
}

void spirv_editor::begin_main() {
    const word nothing = type(spv::OpTypeVoid), signature = type(spv::OpTypeFunction, {nothing});
    functions.push_back({spv::OpFunction, {nothing, main, spv::FunctionControlMaskNone, signature}});
    functions.push_back({spv::OpLabel, {fresh_id()}});
}

words spirv_editor::finish(spv::ExecutionModel model) {
    constexpr word name_main = 'm' | 'a' << 8 | 'i' << 16 | 'n' << 24;
    functions.push_back({spv::OpReturn, {}});
    functions.push_back({spv::OpFunctionEnd, {}});
    words entry = interface;
    entry.insert(entry.begin(), {model, main, name_main, 0});
    preamble_.push_back({spv::OpEntryPoint, std::move(entry)});

    words binary{spv::MagicNumber, version_, 0, bound_, 0};
    for (const auto* section : {&preamble_, &annotations_, &globals, &functions}) {
        for (const instruction& inst : *section) {
            binary.push_back(static_cast<word>(inst.operands.size() + 1) << 16 | inst.op);
            binary.insert(binary.end(), inst.operands.begin(), inst.operands.end());
        }
    }
    return binary;
}

} // namespace harness
