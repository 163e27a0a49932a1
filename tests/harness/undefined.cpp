#include "undefined.hpp"

#include "usage.hpp"

#include <algorithm>

namespace harness {
namespace {

/// The driver turns an initialiser into one store for each element, which is slow to compile.
constexpr word longest_filled_array = 256;

bool is_uninitialised_variable(const instruction& inst) {
    return inst.op == spv::OpVariable && inst.operands.size() == 3;
}

} // namespace

undefined_values::undefined_values(const spirv_module& module, const spec_values& specs, spirv_editor& edit,
                                   bool poison)
    : module_(module), specs_(specs), edit_(edit), poison_(poison) {
    replace_global_undefs();
    for (instruction& inst : edit_.functions) {
        if (is_uninitialised_variable(inst)) {
            if (const word value = filler(module_.pointee_of(inst[1]))) inst.operands.push_back(value);
        } else if (inst.op == spv::OpUndef) {
            if (const word value = filler(inst[0])) inst = {spv::OpCopyObject, {inst[0], inst[1], value}};
        }
    }
}

/// A constant of this type, or zero if there can be none.
word undefined_values::filler(word type) {
    const instruction& inst = module_.definition(type);
    words parts;
    switch (inst.op) {
    case spv::OpTypeBool: return edit_.constant(poison_ ? spv::OpConstantTrue : spv::OpConstantFalse, type);
    case spv::OpTypeInt: return edit_.number(module_.scalar_of(type), poison_ ? 1 : 0);
    case spv::OpTypeFloat:
        return inst.operands.size() > 2 ? 0 : edit_.number(module_.scalar_of(type), poison_ ? 0.8125 : 0);
    case spv::OpTypeVector:
    case spv::OpTypeMatrix: parts.assign(inst[2], filler(inst[1])); break;
    case spv::OpTypeArray: {
        const word length = module_.evaluate(inst[2], specs_);
        if (length > longest_filled_array) return 0;
        parts.assign(length, filler(inst[1]));
        break;
    }
    case spv::OpTypeStruct:
        for (std::size_t at = 1; at < inst.operands.size(); ++at) parts.push_back(filler(inst[at]));
        break;
    default: return 0;
    }
    return std::ranges::count(parts, 0U) ? 0 : edit_.constant(spv::OpConstantComposite, type, parts);
}

/// Each OpUndef becomes a constant after all the others, unless one of those refers to it.
void undefined_values::replace_global_undefs() {
    std::set<word> referenced;
    std::vector<instruction> undefs;
    for (const instruction& inst : edit_.globals) {
        if (inst.op == spv::OpUndef) undefs.push_back(inst);
        if (inst.op == spv::OpConstantComposite || inst.op == spv::OpSpecConstantComposite ||
            inst.op == spv::OpSpecConstantOp)
            referenced.insert(inst.operands.begin(), inst.operands.end());
    }
    for (const instruction& undef : undefs) {
        const word value = referenced.contains(undef[1]) ? 0 : filler(undef[0]);
        if (value == 0) continue;
        instruction replacement = *std::ranges::find(edit_.globals, value, &instruction::result);
        replacement.operands[1] = undef[1];
        edit_.globals.erase(std::ranges::find(edit_.globals, undef[1], &instruction::result));
        edit_.globals.push_back(std::move(replacement));
    }
}

void undefined_values::fill_workgroup_array(word pointer, const instruction& array) {
    const word integer = edit_.uint_type(), header = edit_.fresh_id(), body = edit_.fresh_id();
    const word latch = edit_.fresh_id(), done = edit_.fresh_id(), next = edit_.fresh_id();
    const word before =
        std::ranges::find(edit_.functions.rbegin(), edit_.functions.rend(), spv::OpLabel, &instruction::op)->result();
    const auto enter = [&](word block) {
        edit_.functions.push_back({spv::OpBranch, {block}});
        edit_.functions.push_back({spv::OpLabel, {block}});
    };
    enter(header);
    const word index = edit_.emit(spv::OpPhi, integer, {edit_.uint_constant(0), before, next, latch});
    edit_.functions.push_back({spv::OpLoopMerge, {done, latch, spv::LoopControlDontUnrollMask}});
    enter(body);
    const word element = edit_.pointer_type(spv::StorageClassWorkgroup, array[1]);
    fill_workgroup_memory(edit_.emit(spv::OpAccessChain, element, {pointer, index}), array[1]);
    enter(latch);
    edit_.functions.push_back({spv::OpIAdd, {integer, next, index, edit_.uint_constant(1)}});
    const word length = edit_.uint_constant(module_.evaluate(array[2], specs_));
    const word more = edit_.emit(spv::OpULessThan, edit_.type(spv::OpTypeBool), {next, length});
    edit_.functions.push_back({spv::OpBranchConditional, {more, header, done}});
    edit_.functions.push_back({spv::OpLabel, {done}});
}

void undefined_values::fill_workgroup_memory(word pointer, word type) {
    const instruction& inst = module_.definition(type);
    if (inst.op == spv::OpTypeArray) {
        fill_workgroup_array(pointer, inst);
    } else if (inst.op == spv::OpTypeStruct) {
        for (word member = 0; member + 1 < inst.operands.size(); ++member) {
            const word part = edit_.pointer_type(spv::StorageClassWorkgroup, inst[member + 1]);
            fill_workgroup_memory(edit_.emit(spv::OpAccessChain, part, {pointer, edit_.uint_constant(member)}),
                                  inst[member + 1]);
        }
    } else if (const word value = filler(type)) {
        edit_.emit_store(pointer, value);
    }
}

void undefined_values::fill_variables(const entry_point& entry) {
    bool shared = false;
    for (const word variable : used_variables(module_, entry)) {
        const instruction& inst = module_.definition(variable);
        if (!is_uninitialised_variable(inst)) continue;
        if (inst[2] == spv::StorageClassWorkgroup) {
            fill_workgroup_memory(variable, module_.pointee_of(variable));
            shared = true;
        } else if (inst[2] == spv::StorageClassPrivate) {
            if (const word value = filler(module_.pointee_of(variable))) edit_.emit_store(variable, value);
        }
    }
    if (!shared) return;
    const word scope = edit_.uint_constant(spv::ScopeWorkgroup);
    const word order =
        edit_.uint_constant(spv::MemorySemanticsAcquireReleaseMask | spv::MemorySemanticsWorkgroupMemoryMask);
    edit_.functions.push_back({spv::OpControlBarrier, {scope, scope, order}});
}

void undefined_values::fill_outputs(const entry_point& entry) {
    for (const word variable : entry.interface) {
        const instruction& declared = module_.definition(variable);
        if (declared[2] != spv::StorageClassOutput || declared.operands.size() > 3) continue;
        const word type = module_.pointee_of(variable);
        if (!module_.decoration(variable, spv::DecorationLocation) &&
            !module_.decoration(type, spv::DecorationLocation, 0))
            continue;
        if (const word contents = filler(type)) edit_.emit_store(variable, contents);
    }
}

} // namespace harness
