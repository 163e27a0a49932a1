"""Every opcode that is not arithmetic (see alu_opcodes.py). docs/ir.md gives the operands of each."""

from __future__ import annotations

from grammar import snake
from op_model import Trait, op

T = Trait
VALUE = T.PURE | T.SPECULATES


def family(traits: Trait, spirv_names: str, prefix: str = "Op", rename: str = "") -> None:
    """Opcodes that keep SPIR-V's operands and, in snake case, its name."""
    for name in spirv_names.split():
        op(rename + snake(name.removesuffix("KHR").removesuffix("EXT")), traits, prefix + name)


def declare_structure() -> None:
    op("nop", T.NONE)
    for name in ("block", "loop", "if_", "switch_", "else_", "case_", "end"):
        op(name, T.CONTROL)
    for name in ("exit", "repeat", "fallthrough"):
        op(name, T.CONTROL | T.TERMINATOR)
    op("return_", T.CONTROL | T.TERMINATOR | T.EFFECT)
    op("unreachable", T.CONTROL | T.TERMINATOR, "OpUnreachable")
    stops = "Kill TerminateInvocation IgnoreIntersectionKHR TerminateRayKHR EmitMeshTasksEXT AbortKHR"
    family(T.CONTROL | T.TERMINATOR | T.EFFECT | T.READS, stops)
    op("phi", T.NONE)
    op("param", T.NONE, "OpFunctionParameter")
    op("call", T.EFFECT | T.READS | T.WRITES | T.CONVERGENT, "OpFunctionCall")
    op("debug_value", T.NONE)
    # Operand 0 is the SPIR-V opcode. `foreign` is arithmetic on a type that the IR does not model.
    op("opaque", T.EFFECT | T.READS | T.WRITES | T.CONVERGENT)
    op("foreign", T.PURE | T.CONVERGENT)


def declare_globals() -> None:
    directives = """Capability Extension MemoryModel EntryPoint ExecutionMode ExecutionModeId Source SourceContinued
                    SourceExtension ModuleProcessed"""
    family(T.GLOBAL | T.EFFECT, directives)
    op("import_", T.GLOBAL, "OpExtInstImport")
    op("string", T.GLOBAL, "OpString")
    op("literal", T.GLOBAL | T.RAW)
    op("function", T.GLOBAL, "OpFunction")
    op("opaque_global", T.GLOBAL)
    types = "Void Bool Int Float Vector Matrix Image Sampler SampledImage Array RuntimeArray Struct Pointer Function"
    family(T.GLOBAL | T.TYPE, types, prefix="OpType", rename="type_")
    op("type_opaque", T.GLOBAL | T.TYPE)
    op("constant", T.GLOBAL | T.RAW)
    op("spec_constant", T.GLOBAL | T.RAW)
    family(T.GLOBAL, "ConstantComposite ConstantNull SpecConstantComposite SpecConstantOp Undef")


def declare_composites() -> None:
    op("copy", VALUE, "OpCopyObject")
    op("copy_logical", VALUE, "OpCopyLogical")
    op("construct", VALUE, "OpCompositeConstruct")
    op("extract", VALUE, "OpCompositeExtract")
    op("insert", VALUE, "OpCompositeInsert")
    op("shuffle", VALUE, "OpVectorShuffle")
    op("extract_dynamic", T.PURE, "OpVectorExtractDynamic")
    op("insert_dynamic", T.PURE, "OpVectorInsertDynamic")
    op("select", VALUE | T.PER_LANE, "OpSelect")
    op("bitcast", VALUE, "OpBitcast")
    op("transpose", VALUE, "OpTranspose")
    family(
        VALUE | T.APPROXIMATE, "MatrixTimesScalar VectorTimesMatrix MatrixTimesVector MatrixTimesMatrix OuterProduct"
    )
    family(VALUE | T.APPROXIMATE, "Determinant MatrixInverse", prefix="")
    family(VALUE, "ModfStruct FrexpStruct", prefix="")
    family(VALUE, "IAddCarry ISubBorrow UMulExtended SMulExtended SDot UDot SUDot SDotAccSat UDotAccSat SUDotAccSat")


def declare_memory() -> None:
    op("variable", T.NONE, "OpVariable")
    op("access_chain", T.PURE, "OpAccessChain")
    op("load", T.READS, "OpLoad")
    op("store", T.EFFECT | T.WRITES, "OpStore")
    op("copy_memory", T.EFFECT | T.READS | T.WRITES, "OpCopyMemory")
    family(T.PURE, "ArrayLength ImageTexelPointer ConvertUToPtr ConvertPtrToU ConvertUToAccelerationStructureKHR")
    atomics = """Load Store Exchange CompareExchange IIncrement IDecrement IAdd ISub SMin UMin SMax UMax And Or Xor
                 FMinEXT FMaxEXT FAddEXT"""
    ordered = T.EFFECT | T.READS | T.WRITES
    family(ordered, atomics, prefix="OpAtomic", rename="atomic_")
    family(ordered, "MemoryBarrier")
    family(ordered | T.CONVERGENT, "ControlBarrier DemoteToHelperInvocation SetMeshOutputsEXT")
    family(ordered, "EmitVertex EndPrimitive EmitStreamVertex EndStreamPrimitive")
    family(T.READS, "IsHelperInvocationEXT CooperativeMatrixLoadKHR")
    family(T.PURE, "InterpolateAtCentroid InterpolateAtSample", prefix="")
    family(T.PURE | T.CONVERGENT | T.DERIVATIVE, "InterpolateAtOffset", prefix="")


def declare_images() -> None:
    derivative = T.PURE | T.CONVERGENT | T.DERIVATIVE
    family(T.PURE, "SampledImage Image ImageQuerySizeLod ImageQuerySize ImageQueryLevels ImageQuerySamples")
    family(derivative, "ImageQueryLod")
    for image in ("Image", "ImageSparse"):
        for form in ("Sample", "SampleDref", "SampleProj", "SampleProjDref"):
            family(derivative, f"{image}{form}ImplicitLod")
            family(T.PURE, f"{image}{form}ExplicitLod")
        family(T.PURE, f"{image}Fetch")
        # An extension lets a gather take a bias, and so an implicit level of detail.
        family(T.PURE | T.CONVERGENT, f"{image}Gather {image}DrefGather")
        family(T.READS, f"{image}Read")
    family(VALUE, "ImageSparseTexelsResident")
    family(T.EFFECT | T.WRITES, "ImageWrite")
    for precision in ("", "Fine", "Coarse"):
        for name, spirv in (("ddx", "OpDPdx"), ("ddy", "OpDPdy"), ("fwidth", "OpFwidth")):
            op(snake(name + precision), derivative, spirv + precision)


def declare_subgroups() -> None:
    names = """Elect All Any AllEqual Broadcast BroadcastFirst Ballot InverseBallot BallotBitExtract BallotBitCount
               BallotFindLSB BallotFindMSB Shuffle ShuffleXor ShuffleUp ShuffleDown IAdd FAdd IMul FMul SMin UMin FMin
               SMax UMax FMax BitwiseAnd BitwiseOr BitwiseXor LogicalAnd LogicalOr LogicalXor QuadBroadcast QuadSwap
               RotateKHR QuadAllKHR QuadAnyKHR"""
    family(T.PURE | T.CONVERGENT, names, prefix="OpGroupNonUniform", rename="subgroup_")


def declare() -> None:
    declare_structure()
    declare_globals()
    declare_composites()
    declare_memory()
    declare_images()
    declare_subgroups()
