"""Stands in for the parts of HLSL that glslang's front end lacks or gets wrong, so that more text can be run."""

from __future__ import annotations

import re
from pathlib import Path

import spirv_tools

# It declares a built-in once for each function that calls one of these.
WAVE_QUERIES = ("WaveGetLaneCount", "WaveGetLaneIndex")
DOUBLE_WORDS = "uint2 sk_words(double x) { return uint2(x, x); }\n"
NARROW_NAMES = {"float16_t": "half", "uint16_t": "min16uint", "int16_t": "min16int"}
NARROW_ACCESS = re.compile(r"(\w+)\.(Load|Store)<(\w+16_t)(\d?)>\(")


def narrow_access(buffer: str, method: str, scalar: str, size: str) -> str:
    """A function for a 16-bit load or store. A store must leave the other half of its word alone."""
    name, lanes = f"sk_{method}_{buffer}_{scalar}{size}", range(int(size or 1))
    words = [(f"at + {2 * lane}u & ~3u", f"((at + {2 * lane}u & 2u) * 8u)") for lane in lanes]
    is_float = scalar == "float16_t"
    if method == "Load":
        parts = [f"{scalar}({'f16tof32' * is_float}({buffer}.Load({at}) >> {shift} & 0xffffu))" for at, shift in words]
        return f"{scalar}{size} {name}(uint at) {{ return {scalar}{size}({', '.join(parts)}); }}\n"
    steps = []
    for lane, (at, shift) in enumerate(words):
        given = f"x[{lane}]" if size else "x"
        bits = f"f32tof16(float({given}))" if is_float else f"uint({given})"
        steps += [f"{buffer}.InterlockedAnd({at}, ~(0xffffu << {shift}), old);"]
        steps += [f"{buffer}.InterlockedOr({at}, ({bits} & 0xffffu) << {shift}, old);"]
    return f"void {name}(uint at, {scalar}{size} x) {{ uint old; {' '.join(steps)} }}\n"


def with_narrow_types(text: str) -> str:
    functions = "".join(narrow_access(*found) for found in sorted(set(NARROW_ACCESS.findall(text))))
    text = NARROW_ACCESS.sub(r"sk_\2_\1_\3\4(", text)
    if functions:
        end = list(re.finditer(r"^.*ByteAddressBuffer.*\n", text, re.MULTILINE))[-1].end()
        text = text[:end] + functions + text[end:]
    text = re.sub(r"\b(float16_t|u?int16_t)(?=[\dx]*\b)", lambda found: NARROW_NAMES[found[1]], text)
    text = re.sub(r"\basfloat16\(", "sk_as_half(", re.sub(r"\basuint16\(", "sk_half_bits(", text))
    casts = "#define sk_as_half(x) half(f16tof32(uint(x)))\n#define sk_half_bits(x) min16uint(f32tof16(float(x)))\n"
    return casts + text


def patched(text: str) -> str:
    text = re.sub(r"(?<!image)\.GetDimensions\((\w+)\);", r"\g<0> \1 *= 4u;", text)  # It gives words, not bytes.
    text = re.sub(r" = \(\w+\[.*\]\)0;", ";", text)  # It cannot cast to an array, here to zero one.
    for query in WAVE_QUERIES:
        if query in text:
            text = f"uint sk_{query}() {{ return {query}(); }}\n" + text.replace(query, f"sk_{query}")
    text, count = re.subn(r"asuint\((.*), bits\.x, bits\.y\);", r"bits = sk_words(\1);", text)
    text = DOUBLE_WORDS * bool(count) + text
    return with_narrow_types(text) if "16_t" in text else text


def finish(module: Path, text: str) -> None:
    """Gives `sk_words` its real body, a bit cast, and makes the prefix operations exclusive, as they are in HLSL."""
    if "bits.x, bits.y" not in text and "WavePrefix" not in text:
        return
    listing = spirv_tools.output_of(spirv_tools.run("spirv-dis", module))
    function = (
        r"(%sk_words\S* = OpFunction .*\n *(\S+) = OpFunctionParameter .*\n.*OpLabel\n)(?:.*\n)*?( *OpFunctionEnd)"
    )
    body = r"%sk_given = OpLoad %double \2\n%sk_cast = OpBitcast %v2uint %sk_given\nOpReturnValue %sk_cast\n"
    assembly = module.with_suffix(".spvasm")
    assembly.write_text(re.sub(function, rf"\1{body}\3", listing).replace("InclusiveScan", "ExclusiveScan"))
    spirv_tools.build(assembly, module, "vulkan1.3" if "discard" in text else "vulkan1.1")
