"""Rewrites a test's GLSL, of any version, as core 4.50, which glslang can compile to SPIR-V."""

from __future__ import annotations

import re

from shader_test import PASSTHROUGH, STAGES, ShaderTest

MVP = "piglit_mvp"
FIXED_VERTEX = "void main() { gl_Position = ftransform(); %s }"
FIXED_FRAGMENT = "void main() { gl_FragColor = gl_Color; }"
PASSTHROUGH_VERTEX = "void main() { gl_Position = gl_Vertex; }"
# Per stage: (pattern, replacement, declaration that the replacement needs).
BUILTINS = {
    "vert": [
        ("gl_Vertex", "piglit_vertex", "in vec4 piglit_vertex;"),
        ("gl_MultiTexCoord0", "piglit_texcoord", "in vec4 piglit_texcoord;"),
        ("gl_(?:ModelView)?ProjectionMatrix", MVP, f"uniform mat4 {MVP};"),
        ("gl_ModelViewMatrix", "mat4(1.0)", ""),
        ("gl_FrontColor", "piglit_color", "out vec4 piglit_color;"),
        ("gl_TexCoord", "piglit_coords", "out vec4 piglit_coords[8];"),
        ("attribute", "in", ""),
        ("varying", "out", ""),
    ],
    "frag": [
        ("gl_FragColor", "piglit_frag", "layout(location = 0) out vec4 piglit_frag;"),
        ("gl_FragData", "piglit_data", "layout(location = 0) out vec4 piglit_data[8];"),
        ("gl_Color", "piglit_color", "in vec4 piglit_color;"),
        ("gl_TexCoord", "piglit_coords", "in vec4 piglit_coords[8];"),
        ("varying", "in", ""),
    ],
}
OLD_TEXTURE_CALL = r"(?:[123]D|Cube)(?:Rect|Array)?(Proj)?(Lod|Grad)?(?:ARB|EXT)?(?=\s*\()"
REWRITES = [
    (r"/\*[\s\S]*?\*/|//.*", " "),
    (r"^[ \t]*#[ \t]*version.*", ""),
    (r"^([ \t]*#[ \t]*extension.*:\s*)require", r"\1enable"),
    (r"^(?=writeonly uniform image2D tex;)", "layout(rgba8) "),  # ES needs a format. The generated tests bind this one.
    (r"\bftransform\s*\(\s*\)", "(gl_ModelViewProjectionMatrix * gl_Vertex)"),
    (r"\btexture" + OLD_TEXTURE_CALL, r"texture\1\2"),
    (r"\bshadow" + OLD_TEXTURE_CALL + r"(\([^;]*\))(?=\s*;)", r"vec4(vec3(texture\1\2\3), 1.0)"),
]


def modernise(stage: str, source: str) -> str:
    for pattern, replacement in REWRITES:
        source = re.sub(pattern, replacement, source, flags=re.M)
    preamble = ["#version 450"]
    for pattern, replacement, declaration in BUILTINS.get(stage, []):
        source, count = re.subn(rf"\b{pattern}\b", replacement, source)
        if count and not (declaration and declaration in source):
            preamble.append(declaration)
    return "\n".join([*preamble, source])


def stage_sources(test: ShaderTest) -> dict[str, list[str]]:
    """Return each stage's compilation units, standing in for fixed-function stages."""
    units = {stage: test.bodies(title) for stage, title in STAGES.items()}
    fragment = "".join(units["frag"])
    if test.bodies(PASSTHROUGH):
        units["vert"].append(PASSTHROUGH_VERTEX)
    elif fragment and not units["vert"]:
        coords = "gl_TexCoord[0] = gl_MultiTexCoord0;" if "gl_TexCoord" in fragment else ""
        units["vert"].append(FIXED_VERTEX % coords)
    if not fragment and "gl_FrontColor" in "".join(units["vert"]):
        units["frag"].append(FIXED_FRAGMENT)
    return {stage: [modernise(stage, u) for u in us] for stage, us in units.items() if us}


def set_projection(command: str, bounds: list[float]) -> str:
    """Return the `uniform` command that does what `ortho` or `frustum` does."""
    left, right, bottom, top, near, far = [*bounds, -1.0, 1.0][:6]
    x, y, z = right - left, top - bottom, far - near
    centre = [(right + left) / x, (top + bottom) / y]
    if command == "ortho":
        columns = [2 / x, 0, 0, 0, 0, 2 / y, 0, 0, 0, 0, -1, 0, -centre[0], -centre[1], 0, 1]
    else:
        columns = [
            2 * near / x,
            0,
            0,
            0,
            0,
            2 * near / y,
            0,
            0,
            *centre,
            -(far + near) / z,
            -1,
            0,
            0,
            -2 * far * near / z,
            0,
        ]
    return f"uniform mat4 {MVP} {' '.join(map(str, columns))}"


def commands_of(test: ShaderTest, uses_projection: bool) -> str:
    """The sections that follow the shaders, with the fixed-function projection as a uniform."""
    commands = test.section("test")
    if uses_projection:
        size = re.search(r"^SIZE (\d+) (\d+)", test.section("require"), re.M)
        width, height = map(float, size.groups()) if size else (250.0, 250.0)
        commands = f"uniform mat4 {MVP} 1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1\n" + re.sub(
            r"^[ \t]*(ortho|frustum)((?: +[-.\d]+){4,6})?[ \t]*$",
            lambda m: set_projection(str(m[1]), [float(n) for n in m[2].split()] if m[2] else [0, width, 0, height]),
            commands,
            flags=re.M,
        )
    data = test.section("vertex data")
    return (f"[vertex data]\n{data}" if data else "") + f"[test]\n{commands}"
