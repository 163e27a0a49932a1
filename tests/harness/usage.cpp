#include "usage.hpp"

#include <span>

namespace harness {
namespace {

/// The operands that may be a pointer to a resource or to workgroup memory. Literals must not pass for ids.
std::span<const word> pointer_operands(const instruction& inst) {
    const std::span<const word> all = inst.operands;
    if (inst.op >= spv::OpAtomicLoad && inst.op <= spv::OpAtomicXor) return all;
    switch (inst.op) {
    case spv::OpLoad: return all.first(3);
    case spv::OpStore:
    case spv::OpCopyMemory: return all.first(2);
    case spv::OpArrayLength: return all.first(3);
    case spv::OpExtInst: return all.subspan(4);
    case spv::OpAccessChain:
    case spv::OpInBoundsAccessChain:
    case spv::OpPtrAccessChain:
    case spv::OpImageTexelPointer:
    case spv::OpAtomicFAddEXT:
    case spv::OpAtomicFMinEXT:
    case spv::OpAtomicFMaxEXT:
    case spv::OpCopyObject:
    case spv::OpSelect:
    case spv::OpPhi:
    case spv::OpFunctionCall:
    case spv::OpReturnValue: return all;
    default: return {};
    }
}

} // namespace

std::set<word> used_variables(const spirv_module& module, const entry_point& entry) {
    std::set<word> variables, functions{entry.function};
    for (words pending{entry.function}; !pending.empty();) {
        const instruction* inst = &module.definition(pending.back());
        pending.pop_back();
        for (++inst; inst->op != spv::OpFunctionEnd; ++inst) {
            if (inst->op == spv::OpFunctionCall && functions.insert((*inst)[2]).second) pending.push_back((*inst)[2]);
            for (const word id : pointer_operands(*inst)) {
                const instruction& used = module.definition(id);
                if (used.op == spv::OpVariable && used[2] != spv::StorageClassFunction) variables.insert(id);
            }
        }
    }
    return variables;
}

std::set<word> depth_compared_ids(const spirv_module& module) {
    std::multimap<word, word> sources;
    words pending;
    for (const instruction& inst : module.code) {
        switch (inst.op) {
        case spv::OpImageSampleDrefImplicitLod:
        case spv::OpImageSampleDrefExplicitLod:
        case spv::OpImageSampleProjDrefImplicitLod:
        case spv::OpImageSampleProjDrefExplicitLod:
        case spv::OpImageDrefGather: pending.push_back(inst[2]); break;
        case spv::OpSampledImage: sources.insert({{inst[1], inst[2]}, {inst[1], inst[3]}}); break;
        case spv::OpLoad:
        case spv::OpImage:
        case spv::OpCopyObject:
        case spv::OpAccessChain:
        case spv::OpInBoundsAccessChain: sources.emplace(inst[1], inst[2]); break;
        case spv::OpStore: sources.emplace(inst[0], inst[1]); break;
        case spv::OpFunctionCall: {
            std::size_t argument = 3;
            for (const instruction* at = &module.definition(inst[2]); argument < inst.operands.size(); ++at)
                if (at->op == spv::OpFunctionParameter) sources.emplace((*at)[1], inst[argument++]);
            break;
        }
        default: break;
        }
    }
    std::set<word> compared;
    while (!pending.empty()) {
        const word id = pending.back();
        pending.pop_back();
        if (!compared.insert(id).second) continue;
        for (auto [at, end] = sources.equal_range(id); at != end; ++at) pending.push_back(at->second);
    }
    return compared;
}

} // namespace harness
