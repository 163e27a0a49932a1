"""Arithmetic on scalars and vectors: each opcode with its types and its constant expression."""

from __future__ import annotations

from dataclasses import replace

from op_model import Shape, Trait, op

BOOL, SINT, UINT, REAL = Shape("boolean"), Shape("sint"), Shape("uint"), Shape("real")
SAME_UINT, SAME_SINT = replace(UINT, exact=True), replace(SINT, exact=True)
BIT_INDEX = UINT.of(lanes=1, width="any")
NONE, COMMUTES, APPROXIMATE = Trait.NONE, Trait.COMMUTES, Trait.APPROXIMATE


def alu(name: str, spirv: str, args: tuple[Shape, ...], result: Shape, traits: Trait = NONE, fold: str = "") -> None:
    op(name, Trait.PURE | Trait.SPECULATES | traits, spirv, args, result, fold)


def lanewise(
    name: str, spirv: str, args: tuple[Shape, ...], result: Shape, traits: Trait = NONE, fold: str = ""
) -> None:
    alu(name, spirv, args, result, traits | Trait.PER_LANE, fold)


def compare(name: str, spirv: str, operand: Shape, traits: Trait = NONE, fold: str = "") -> None:
    lanewise(name, spirv, (operand.of(width="any"), operand.of(width="first")), BOOL, traits, fold)


def divide(name: str, spirv: str, operand: Shape, fold: str = "") -> None:
    """Dividing by zero is undefined behaviour, so these never leave their branch."""
    op(name, Trait.PURE | Trait.PER_LANE, spirv, (operand, operand), operand, fold)


def declare_integers() -> None:
    lanewise("ineg", "OpSNegate", (UINT,), UINT)
    lanewise("iadd", "OpIAdd", (UINT, UINT), UINT, COMMUTES)
    lanewise("isub", "OpISub", (UINT, UINT), UINT)
    lanewise("imul", "OpIMul", (UINT, UINT), UINT, COMMUTES)
    divide("udiv", "OpUDiv", SAME_UINT)
    divide("umod", "OpUMod", SAME_UINT)
    divide("sdiv", "OpSDiv", SINT)
    divide("srem", "OpSRem", SINT)
    divide("smod", "OpSMod", SINT)
    lanewise("iabs", "SAbs", (SINT,), SINT)
    lanewise("isign", "SSign", (SINT,), SINT)
    for prefix, shape in (("u", UINT), ("s", SINT)):
        lanewise(prefix + "min", prefix.upper() + "Min", (shape, shape), shape, COMMUTES)
        lanewise(prefix + "max", prefix.upper() + "Max", (shape, shape), shape, COMMUTES)
        lanewise(prefix + "clamp", prefix.upper() + "Clamp", (shape, shape, shape), shape)


def declare_bits() -> None:
    lanewise("inot", "OpNot", (UINT,), UINT)
    lanewise("iand", "OpBitwiseAnd", (UINT, UINT), UINT, COMMUTES)
    lanewise("ior", "OpBitwiseOr", (UINT, UINT), UINT, COMMUTES)
    lanewise("ixor", "OpBitwiseXor", (UINT, UINT), UINT, COMMUTES)
    lanewise("shl", "OpShiftLeftLogical", (UINT, UINT.of(width="any")), UINT)
    lanewise("ushr", "OpShiftRightLogical", (UINT, UINT.of(width="any")), UINT)
    lanewise("sshr", "OpShiftRightArithmetic", (SINT, UINT.of(width="any")), SINT)
    lanewise("bitfield_insert", "OpBitFieldInsert", (SAME_UINT, SAME_UINT, BIT_INDEX, BIT_INDEX), UINT)
    lanewise("ubitfield_extract", "OpBitFieldUExtract", (SAME_UINT, BIT_INDEX, BIT_INDEX), UINT)
    lanewise("sbitfield_extract", "OpBitFieldSExtract", (SAME_SINT, BIT_INDEX, BIT_INDEX), SINT)
    lanewise("bit_reverse", "OpBitReverse", (SAME_UINT,), UINT)
    lanewise("bit_count", "OpBitCount", (UINT.of(width="any"),), UINT)
    lanewise("find_lsb", "FindILsb", (UINT,), UINT)
    lanewise("find_umsb", "FindUMsb", (UINT,), UINT)
    lanewise("find_smsb", "FindSMsb", (SINT,), SINT)


def declare_logic() -> None:
    lanewise("lnot", "OpLogicalNot", (BOOL,), BOOL)
    lanewise("land", "OpLogicalAnd", (BOOL, BOOL), BOOL, COMMUTES)
    lanewise("lor", "OpLogicalOr", (BOOL, BOOL), BOOL, COMMUTES)
    lanewise("leq", "OpLogicalEqual", (BOOL, BOOL), BOOL, COMMUTES)
    lanewise("lne", "OpLogicalNotEqual", (BOOL, BOOL), BOOL, COMMUTES)
    alu("any", "OpAny", (BOOL.of(lanes="any"),), BOOL.of(lanes=1))
    alu("all", "OpAll", (BOOL.of(lanes="any"),), BOOL.of(lanes=1))
    lanewise("is_nan", "OpIsNan", (REAL.of(width="any"),), BOOL)
    lanewise("is_inf", "OpIsInf", (REAL.of(width="any"),), BOOL)
    equalities = (("eq", "Equal"), ("ne", "NotEqual"))
    orders = (("lt", "LessThan"), ("le", "LessThanEqual"), ("gt", "GreaterThan"), ("ge", "GreaterThanEqual"))
    for name, spirv in equalities:
        compare("i" + name, "OpI" + spirv, UINT, COMMUTES)
    for name, spirv in orders:
        compare("u" + name, "OpU" + spirv, UINT)
        compare("s" + name, "OpS" + spirv, SINT)
    for name, spirv in equalities + orders:
        traits = COMMUTES if (name, spirv) in equalities else NONE
        compare("f" + name, "OpFOrd" + spirv, REAL, traits)
        compare("fu" + name, "OpFUnord" + spirv, REAL, traits)


def declare_conversions() -> None:
    lanewise("f2u", "OpConvertFToU", (REAL.of(width="any"),), UINT)
    lanewise("f2s", "OpConvertFToS", (REAL.of(width="any"),), SINT)
    lanewise("u2f", "OpConvertUToF", (UINT.of(width="any"),), REAL)
    lanewise("s2f", "OpConvertSToF", (SINT.of(width="any"),), REAL)
    lanewise("u2u", "OpUConvert", (UINT.of(width="any"),), UINT)
    lanewise("s2s", "OpSConvert", (SINT.of(width="any"),), SINT)
    lanewise("f2f", "OpFConvert", (REAL.of(width="any"),), REAL)
    lanewise("quantize_f16", "OpQuantizeToF16", (REAL,), REAL, APPROXIMATE)
    word = UINT.of(lanes=1, width=32)
    for form, lanes in (("Snorm4x8", 4), ("Unorm4x8", 4), ("Snorm2x16", 2), ("Unorm2x16", 2), ("Half2x16", 2)):
        floats = REAL.of(lanes=lanes, width=32)
        alu("pack_" + form.lower(), "Pack" + form, (floats,), word, APPROXIMATE)
        alu("unpack_" + form.lower(), "Unpack" + form, (word,), floats, APPROXIMATE)
    alu("pack_double2x32", "PackDouble2x32", (UINT.of(lanes=2, width=32),), REAL.of(lanes=1, width=64))
    alu("unpack_double2x32", "UnpackDouble2x32", (REAL.of(lanes=1, width=64),), UINT.of(lanes=2, width=32))


def declare_floats() -> None:
    one, two, three = (REAL,), (REAL, REAL), (REAL, REAL, REAL)
    lanewise("fneg", "OpFNegate", one, REAL)
    lanewise("fadd", "OpFAdd", two, REAL, COMMUTES)
    lanewise("fsub", "OpFSub", two, REAL)
    lanewise("fmul", "OpFMul", two, REAL, COMMUTES)
    lanewise("fdiv", "OpFDiv", two, REAL)
    lanewise("frem", "OpFRem", two, REAL, APPROXIMATE)
    lanewise("fmod", "OpFMod", two, REAL, APPROXIMATE)
    lanewise("scale", "OpVectorTimesScalar", (REAL, REAL.of(lanes=1)), REAL)
    lanewise("fabs", "FAbs", one, REAL)
    lanewise("fsign", "FSign", one, REAL)
    for name in ("Floor", "Ceil", "Trunc", "Fract"):
        lanewise(name.lower(), name, one, REAL)
    lanewise("round", "Round", one, REAL)
    lanewise("round_even", "RoundEven", one, REAL)
    for prefix in ("F", "N"):
        lanewise(prefix.lower() + "min", prefix + "Min", two, REAL)
        lanewise(prefix.lower() + "max", prefix + "Max", two, REAL)
        lanewise(prefix.lower() + "clamp", prefix + "Clamp", three, REAL)
    lanewise("step", "Step", two, REAL)
    lanewise("ldexp", "Ldexp", (REAL, SINT.of(width="any")), REAL)
    lanewise("fma", "Fma", three, REAL, APPROXIMATE)
    lanewise("mix", "FMix", three, REAL, APPROXIMATE)
    lanewise("smoothstep", "SmoothStep", three, REAL, APPROXIMATE)
    functions = "Radians Degrees Sin Cos Tan Asin Acos Atan Sinh Cosh Tanh Asinh Acosh Atanh Exp Log Exp2 Log2 Sqrt"
    for name in functions.split():
        lanewise(name.lower(), name, one, REAL, APPROXIMATE)
    lanewise("rsqrt", "InverseSqrt", one, REAL, APPROXIMATE)
    lanewise("atan2", "Atan2", two, REAL, APPROXIMATE)
    lanewise("pow", "Pow", two, REAL, APPROXIMATE)


def declare_geometry() -> None:
    vector, other, scalar = REAL.of(lanes="any"), REAL.of(lanes="first"), REAL.of(lanes=1)
    alu("dot", "OpDot", (vector, other), scalar, COMMUTES | APPROXIMATE)
    alu("length", "Length", (vector,), scalar, APPROXIMATE)
    alu("distance", "Distance", (vector, other), scalar, APPROXIMATE)
    alu("cross", "Cross", (REAL, REAL), REAL.of(lanes=3), APPROXIMATE)
    alu("normalize", "Normalize", (REAL,), REAL, APPROXIMATE)
    alu("face_forward", "FaceForward", (REAL, REAL, REAL), REAL, APPROXIMATE)
    alu("reflect", "Reflect", (REAL, REAL), REAL, APPROXIMATE)
    alu("refract", "Refract", (REAL, REAL, REAL.of(lanes=1, width="any")), REAL, APPROXIMATE)


def declare() -> None:
    declare_integers()
    declare_bits()
    declare_logic()
    declare_conversions()
    declare_floats()
    declare_geometry()
