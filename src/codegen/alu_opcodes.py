"""Arithmetic on scalars and vectors: each opcode with its types and its constant expression.

`fold` is C++ over the operands a, b, c and d, which are u64, i64 or soft_float as their shapes say, and the result's
`width`; include/shaderkit/eval has the functions. Where an opcode is not lanewise the operands are vectors, and `fold`
gives lane `i`. `undefined` says when the specification gives no result, or leaves the choice to the device.
"""

from __future__ import annotations

from dataclasses import replace

from op_model import Shape, Trait, op

BOOL, SINT, UINT, REAL = Shape("boolean"), Shape("sint"), Shape("uint"), Shape("real")
SAME_UINT, SAME_SINT = replace(UINT, exact=True), replace(SINT, exact=True)
ANY_UINT, ANY_SINT, ANY_REAL = UINT.of(width="any"), SINT.of(width="any"), REAL.of(width="any")
BIT_INDEX = ANY_UINT.of(lanes=1)
NONE, COMMUTES, APPROXIMATE = Trait.NONE, Trait.COMMUTES, Trait.APPROXIMATE

Shapes = tuple[Shape, ...]


def alu(
    name: str, spirv: str, args: Shapes, result: Shape, fold: str, traits: Trait = NONE, undefined: str = ""
) -> None:
    op(name, Trait.PURE | Trait.SPECULATES | traits, spirv, args, result, fold, undefined)


def lanewise(
    name: str, spirv: str, args: Shapes, result: Shape, fold: str, traits: Trait = NONE, undefined: str = ""
) -> None:
    alu(name, spirv, args, result, fold, traits | Trait.PER_LANE, undefined)


def compare(name: str, spirv: str, operand: Shape, fold: str, traits: Trait = NONE) -> None:
    lanewise(name, spirv, (operand.of(width="any"), operand.of(width="first")), BOOL, fold, traits)


def divide(name: str, spirv: str, operand: Shape, fold: str) -> None:
    """Dividing by zero is undefined behaviour, so these never leave their branch."""
    undefined = "bad_division(a, b, width)" if operand == SINT else "b == 0"
    op(name, Trait.PURE | Trait.PER_LANE, spirv, (operand, operand), operand, fold, undefined)


def declare_integers() -> None:
    lanewise("ineg", "OpSNegate", (UINT,), UINT, "0 - a")
    lanewise("iadd", "OpIAdd", (UINT, UINT), UINT, "a + b", COMMUTES)
    lanewise("isub", "OpISub", (UINT, UINT), UINT, "a - b")
    lanewise("imul", "OpIMul", (UINT, UINT), UINT, "a * b", COMMUTES)
    divide("udiv", "OpUDiv", SAME_UINT, "a / b")
    divide("umod", "OpUMod", SAME_UINT, "a % b")
    divide("sdiv", "OpSDiv", SINT, "a / b")
    divide("srem", "OpSRem", SINT, "a % b")
    divide("smod", "OpSMod", SINT, "floored_remainder(a, b)")
    lanewise("iabs", "SAbs", (SINT,), SINT, "magnitude(a)")
    lanewise("isign", "SSign", (SINT,), SINT, "(a > 0) - (a < 0)")
    for prefix, shape in (("u", UINT), ("s", SINT)):
        upper, two, three = prefix.upper(), (shape, shape), (shape, shape, shape)
        lanewise(prefix + "min", upper + "Min", two, shape, "lesser(a, b)", COMMUTES)
        lanewise(prefix + "max", upper + "Max", two, shape, "greater(a, b)", COMMUTES)
        lanewise(prefix + "clamp", upper + "Clamp", three, shape, "lesser(greater(a, b), c)", undefined="b > c")


def declare_bits() -> None:
    lanewise("inot", "OpNot", (UINT,), UINT, "~a")
    lanewise("iand", "OpBitwiseAnd", (UINT, UINT), UINT, "a & b", COMMUTES)
    lanewise("ior", "OpBitwiseOr", (UINT, UINT), UINT, "a | b", COMMUTES)
    lanewise("ixor", "OpBitwiseXor", (UINT, UINT), UINT, "a ^ b", COMMUTES)
    lanewise("shl", "OpShiftLeftLogical", (UINT, ANY_UINT), UINT, "a << b", undefined="b >= width")
    lanewise("ushr", "OpShiftRightLogical", (UINT, ANY_UINT), UINT, "a >> b", undefined="b >= width")
    lanewise("sshr", "OpShiftRightArithmetic", (SINT, ANY_UINT), SINT, "a >> b", undefined="b >= width")
    field, fold = (BIT_INDEX, BIT_INDEX), "with_field(a, b, c, d)"
    outside = "bad_field(c, d, width)"
    lanewise("bitfield_insert", "OpBitFieldInsert", (SAME_UINT, SAME_UINT, *field), UINT, fold, undefined=outside)
    outside, fold = "bad_field(b, c, width)", "field_of(a, b, c)"
    lanewise("ubitfield_extract", "OpBitFieldUExtract", (SAME_UINT, *field), UINT, fold, undefined=outside)
    fold = "sign_extend(field_of(static_cast<u64>(a), b, c), c)"
    lanewise("sbitfield_extract", "OpBitFieldSExtract", (SAME_SINT, *field), SINT, fold, undefined=outside)
    lanewise("bit_reverse", "OpBitReverse", (SAME_UINT,), UINT, "reversed_bits(a, width)")
    lanewise("bit_count", "OpBitCount", (ANY_UINT,), UINT, "std::popcount(a)")
    lanewise("find_lsb", "FindILsb", (UINT,), UINT, "lowest_set_bit(a)")
    lanewise("find_umsb", "FindUMsb", (UINT,), UINT, "highest_set_bit(a)")
    lanewise("find_smsb", "FindSMsb", (SINT,), SINT, "highest_set_bit(static_cast<u64>(a < 0 ? ~a : a))")


def declare_logic() -> None:
    lanewise("lnot", "OpLogicalNot", (BOOL,), BOOL, "!a")
    lanewise("land", "OpLogicalAnd", (BOOL, BOOL), BOOL, "a && b", COMMUTES)
    lanewise("lor", "OpLogicalOr", (BOOL, BOOL), BOOL, "a || b", COMMUTES)
    lanewise("leq", "OpLogicalEqual", (BOOL, BOOL), BOOL, "a == b", COMMUTES)
    lanewise("lne", "OpLogicalNotEqual", (BOOL, BOOL), BOOL, "a != b", COMMUTES)
    alu("any", "OpAny", (BOOL.of(lanes="any"),), BOOL.of(lanes=1), "count_true(a) != 0")
    alu("all", "OpAll", (BOOL.of(lanes="any"),), BOOL.of(lanes=1), "count_true(a) == a.size()")
    lanewise("is_nan", "OpIsNan", (ANY_REAL,), BOOL, "a.is_nan()")
    lanewise("is_inf", "OpIsInf", (ANY_REAL,), BOOL, "a.is_inf()")
    equalities = (("eq", "Equal", "=="), ("ne", "NotEqual", "!="))
    orders = (("lt", "LessThan", "<"), ("le", "LessThanEqual", "<="))
    orders_down = (("gt", "GreaterThan", ">"), ("ge", "GreaterThanEqual", ">="))
    for name, spirv, sign in equalities:
        compare("i" + name, "OpI" + spirv, UINT, f"a {sign} b", COMMUTES)
    for name, spirv, sign in orders + orders_down:
        compare("u" + name, "OpU" + spirv, UINT, f"a {sign} b")
        compare("s" + name, "OpS" + spirv, SINT, f"a {sign} b")
    for name, spirv, sign in equalities + orders + orders_down:
        traits = COMMUTES if name in ("eq", "ne") else NONE
        compare("f" + name, "OpFOrd" + spirv, REAL, f"!unordered(a, b) && a {sign} b", traits)
        compare("fu" + name, "OpFUnord" + spirv, REAL, f"unordered(a, b) || a {sign} b", traits)


def declare_conversions() -> None:
    lanewise("f2u", "OpConvertFToU", (ANY_REAL,), UINT, "a.whole_bits()", undefined="!fits_unsigned(a, width)")
    lanewise("f2s", "OpConvertFToS", (ANY_REAL,), SINT, "a.whole_bits()", undefined="!fits_signed(a, width)")
    lanewise("u2f", "OpConvertUToF", (ANY_UINT,), REAL, "from_unsigned(a)")
    lanewise("s2f", "OpConvertSToF", (ANY_SINT,), REAL, "from_signed(a)")
    lanewise("u2u", "OpUConvert", (ANY_UINT,), UINT, "a")
    lanewise("s2s", "OpSConvert", (ANY_SINT,), SINT, "a")
    lanewise("f2f", "OpFConvert", (ANY_REAL,), REAL, "a")
    lanewise("quantize_f16", "OpQuantizeToF16", (REAL,), REAL, "quantize_f16(a)", APPROXIMATE)
    word = UINT.of(lanes=1, width=32)
    for form, lanes, pack, unpack in (
        ("Snorm4x8", 4, "pack_normalized(a, -1, 127)", "unpack_snorm(a[0], i, 8)"),
        ("Unorm4x8", 4, "pack_normalized(a, 0, 255)", "unpack_unorm(a[0], i, 8)"),
        ("Snorm2x16", 2, "pack_normalized(a, -1, 32767)", "unpack_snorm(a[0], i, 16)"),
        ("Unorm2x16", 2, "pack_normalized(a, 0, 65535)", "unpack_unorm(a[0], i, 16)"),
        ("Half2x16", 2, "pack_halves(a)", "unpack_half(a[0], i)"),
    ):
        floats = REAL.of(lanes=lanes, width=32)
        alu("pack_" + form.lower(), "Pack" + form, (floats,), word, pack, APPROXIMATE, undefined="any_nan(a)")
        alu("unpack_" + form.lower(), "Unpack" + form, (word,), floats, unpack, APPROXIMATE)
    halves, double = UINT.of(lanes=2, width=32), REAL.of(lanes=1, width=64)
    fold = "pack_double(a)"
    alu("pack_double2x32", "PackDouble2x32", (halves,), double, fold, undefined=f"!{fold}.is_finite()")
    alu("unpack_double2x32", "UnpackDouble2x32", (double,), halves, "a[0].bits(64) >> 32 * i")


def declare_floats() -> None:
    one, two, three = (REAL,), (REAL, REAL), (REAL, REAL, REAL)
    lanewise("fneg", "OpFNegate", one, REAL, "-a")
    lanewise("fadd", "OpFAdd", two, REAL, "a + b", COMMUTES)
    lanewise("fsub", "OpFSub", two, REAL, "a - b")
    lanewise("fmul", "OpFMul", two, REAL, "a * b", COMMUTES)
    lanewise("fdiv", "OpFDiv", two, REAL, "a / b")
    lanewise("frem", "OpFRem", two, REAL, "a - b * trunc(a / b)", APPROXIMATE, undefined="b.is_zero()")
    lanewise("fmod", "OpFMod", two, REAL, "a - b * floor(a / b)", APPROXIMATE, undefined="b.is_zero()")
    lanewise("scale", "OpVectorTimesScalar", (REAL, REAL.of(lanes=1)), REAL, "a * b")
    lanewise("fabs", "FAbs", one, REAL, "fabs(a)")
    lanewise("fsign", "FSign", one, REAL, "(a > 0) - (a < 0)", undefined="a.is_nan()")
    for name in ("Floor", "Ceil", "Trunc"):
        lanewise(name.lower(), name, one, REAL, f"{name.lower()}(a)")
    lanewise("fract", "Fract", one, REAL, "a - floor(a)")
    lanewise("round", "Round", one, REAL, "round_even(a)", undefined="is_halfway(a)")
    lanewise("round_even", "RoundEven", one, REAL, "round_even(a)")
    lanewise("fmin", "FMin", two, REAL, "minimum(a, b)", undefined="unordered(a, b)")
    lanewise("fmax", "FMax", two, REAL, "maximum(a, b)", undefined="unordered(a, b)")
    lanewise("fclamp", "FClamp", three, REAL, "clamp(a, b, c)", undefined="a.is_nan() || !(b <= c)")
    lanewise("nmin", "NMin", two, REAL, "minimum(a, b)")
    lanewise("nmax", "NMax", two, REAL, "maximum(a, b)")
    lanewise("nclamp", "NClamp", three, REAL, "clamp(a, b, c)", undefined="b > c")
    lanewise("step", "Step", two, REAL, "b < a ? 0 : 1")
    too_large = "b > float_format(width).max_exponent + 1 || (a.is_finite() && ldexp(a, b).is_inf())"
    lanewise("ldexp", "Ldexp", (REAL, ANY_SINT), REAL, "ldexp(a, b)", undefined=too_large)
    lanewise("fma", "Fma", three, REAL, "a * b + c", APPROXIMATE)
    lanewise("mix", "FMix", three, REAL, "a * (1 - c) + b * c", APPROXIMATE)
    position = "((c - a) / (b - a))"
    undefined = f"a >= b || {position}.is_nan()"
    lanewise("smoothstep", "SmoothStep", three, REAL, f"smoothstep{position}", APPROXIMATE, undefined)


def declare_functions() -> None:
    one, two = (REAL,), (REAL, REAL)
    lanewise("radians", "Radians", one, REAL, "a * (pi / 180)", APPROXIMATE)
    lanewise("degrees", "Degrees", one, REAL, "a * (180 / pi)", APPROXIMATE)
    outside_domain = {"Asin": "fabs(a) > 1", "Acos": "fabs(a) > 1", "Acosh": "a < 1", "Atanh": "fabs(a) >= 1"}
    outside_domain |= {"Log": "a <= 0", "Log2": "a <= 0", "Sqrt": "a < 0"}
    functions = "Sin Cos Tan Asin Acos Atan Sinh Cosh Tanh Asinh Acosh Atanh Exp Log Exp2 Log2 Sqrt"
    for name in functions.split():
        lanewise(name.lower(), name, one, REAL, f"{name.lower()}(a)", APPROXIMATE, outside_domain.get(name, ""))
    lanewise("rsqrt", "InverseSqrt", one, REAL, "1 / sqrt(widened(a))", APPROXIMATE, undefined="a <= 0")
    lanewise("atan2", "Atan2", two, REAL, "atan2(a, b)", APPROXIMATE, undefined="a.is_zero() && b.is_zero()")
    lanewise("pow", "Pow", two, REAL, "pow(a, b)", APPROXIMATE, undefined="a < 0 || (a.is_zero() && b <= 0)")


def declare_geometry() -> None:
    vector, other, scalar = REAL.of(lanes="any"), REAL.of(lanes="first"), REAL.of(lanes=1)
    alu("dot", "OpDot", (vector, other), scalar, "dot(a, b)", COMMUTES | APPROXIMATE)
    alu("length", "Length", (vector,), scalar, "length(a)", APPROXIMATE)
    alu("distance", "Distance", (vector, other), scalar, "distance(a, b)", APPROXIMATE)
    fold = "a[(i + 1) % 3] * b[(i + 2) % 3] - b[(i + 1) % 3] * a[(i + 2) % 3]"
    alu("cross", "Cross", (REAL, REAL), REAL.of(lanes=3), fold, APPROXIMATE)
    alu("normalize", "Normalize", (REAL,), REAL, "a[i] / length(a)", APPROXIMATE)
    alu("face_forward", "FaceForward", (REAL, REAL, REAL), REAL, "dot(c, b) < 0 ? a[i] : -a[i]", APPROXIMATE)
    alu("reflect", "Reflect", (REAL, REAL), REAL, "a[i] - 2 * dot(b, a) * b[i]", APPROXIMATE)
    fold = "refract(a, b, c[0].to(width), i)"
    alu("refract", "Refract", (REAL, REAL, ANY_REAL.of(lanes=1)), REAL, fold, APPROXIMATE)


def declare() -> None:
    declare_integers()
    declare_bits()
    declare_logic()
    declare_conversions()
    declare_floats()
    declare_functions()
    declare_geometry()
