#include "probe.hpp"

#include <utility>

namespace harness {
namespace {

/// llvmpipe stops looping after 65,535 iterations, counted over all the loops of several invocations.
constexpr word iteration_limit = 16384;

} // namespace

probe::probe(const spirv_module& module, const spec_values& specs, spirv_editor& edit)
    : module_(module), specs_(specs), edit_(edit), bool_(edit.type(spv::OpTypeBool)),
      flag_(edit.variable(spv::StorageClassPrivate, bool_, {edit.constant(spv::OpConstantFalse, bool_)})),
      iterations_(edit.variable(spv::StorageClassPrivate, edit.uint_type(), {edit.uint_constant(0)})) {
    for (instruction& inst : std::exchange(edit_.functions, {})) {
        watch(inst);
        edit_.functions.push_back(std::move(inst));
    }
}

void probe::flag_if(spv::Op comparison, word value, word limit) {
    const word type = module_.type_of(value);
    if (type == 0 || module_.definition(value).op == spv::OpConstant) return;
    const instruction& shape = module_.definition(type);
    const bool vector = shape.op == spv::OpTypeVector;
    if (!vector && shape.op != spv::OpTypeInt) return;
    const word bound = edit_.number(module_.scalar_of(vector ? shape[1] : type), limit, vector ? shape[2] : 1);
    word bad =
        edit_.emit(comparison, vector ? edit_.type(spv::OpTypeVector, {bool_, shape[2]}) : bool_, {value, bound});
    if (vector) bad = edit_.emit(spv::OpAny, bool_, {bad});
    edit_.emit_store(flag_, edit_.emit(spv::OpLogicalOr, bool_, {edit_.emit(spv::OpLoad, bool_, {flag_}), bad}));
}

/// Runtime arrays go unchecked: robust buffer access defines what lies beyond them.
void probe::check_chain(const instruction& chain) {
    if (module_.definition(module_.type_of(chain[2])).op != spv::OpTypePointer) return;
    word type = module_.pointee_of(chain[2]);
    for (std::size_t at = 3; at < chain.operands.size(); ++at) {
        const instruction& outer = module_.definition(type);
        switch (outer.op) {
        case spv::OpTypeStruct: type = outer[1 + module_.evaluate(chain[at], specs_)]; continue;
        case spv::OpTypeArray: flag_if(spv::OpUGreaterThanEqual, chain[at], module_.evaluate(outer[2], specs_)); break;
        case spv::OpTypeVector:
        case spv::OpTypeMatrix: flag_if(spv::OpUGreaterThanEqual, chain[at], outer[2]); break;
        case spv::OpTypeRuntimeArray: break;
        default: return;
        }
        type = outer[1];
    }
}

void probe::watch(const instruction& inst) {
    switch (inst.op) {
    case spv::OpAccessChain:
    case spv::OpInBoundsAccessChain: check_chain(inst); break;
    case spv::OpVectorExtractDynamic:
    case spv::OpVectorInsertDynamic:
        if (const word vector = module_.type_of(inst[2]))
            flag_if(spv::OpUGreaterThanEqual, inst.operands.back(), module_.definition(vector)[2]);
        break;
    case spv::OpUDiv:
    case spv::OpSDiv:
    case spv::OpUMod:
    case spv::OpSMod:
    case spv::OpSRem: flag_if(spv::OpIEqual, inst[3], 0); break;
    case spv::OpShiftLeftLogical:
    case spv::OpShiftRightLogical:
    case spv::OpShiftRightArithmetic: {
        const instruction& type = module_.definition(inst[0]);
        flag_if(spv::OpUGreaterThanEqual, inst[3],
                type.op == spv::OpTypeVector ? module_.definition(type[1])[1] : type[1]);
        break;
    }
    case spv::OpLoopMerge: {
        const word so_far = edit_.emit(spv::OpLoad, edit_.uint_type(), {iterations_});
        edit_.emit_store(iterations_, edit_.emit(spv::OpIAdd, edit_.uint_type(), {so_far, edit_.uint_constant(1)}));
        break;
    }
    default: break;
    }
}

word probe::emit_misbehaved() {
    const word iterations = edit_.emit(spv::OpLoad, edit_.uint_type(), {iterations_});
    const word overran = edit_.emit(spv::OpUGreaterThan, bool_, {iterations, edit_.uint_constant(iteration_limit)});
    return edit_.emit(spv::OpLogicalOr, bool_, {edit_.emit(spv::OpLoad, bool_, {flag_}), overran});
}

} // namespace harness
