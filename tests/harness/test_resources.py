"""Every kind of resource gets data that matters, and everything writable is compared."""

from __future__ import annotations

from fixture import HarnessTest


def fragment(declarations: str, colour: str) -> str:
    return f"""{declarations}
        layout(location = 0) in vec4 at;
        layout(location = 0) out vec4 colour;
        void main() {{ colour = vec4({colour}); }}"""


def compute(declarations: str, body: str) -> str:
    return f"""{declarations}
        layout(local_size_x = 4) in;
        void main() {{ int x = int(gl_GlobalInvocationID.x); {body} }}"""


class ResourceTest(HarnessTest):
    def test_sampled_images(self) -> None:
        reads = {
            "sampler1D": "texture(image, at.x)",
            "sampler1DArray": "texture(image, at.yx * 3.0)",
            "sampler2DArray": "texture(image, at.zyx * 3.0)",
            "sampler3D": "texture(image, at.zyx)",
            "samplerCube": "texture(image, at.zyx)",
            "samplerCubeArray": "texture(image, at.wzyx * 3.0)",
            "sampler2DShadow": "texture(image, at.zyx)",
            "samplerCubeShadow": "texture(image, at.wzyx)",
            "isampler2D": "texture(image, at.yx)",
            "usamplerBuffer": "texelFetch(image, int(abs(at.x) * 99.0))",
            "sampler2DMS": "texelFetch(image, ivec2(1), 2).x",
        }
        for kind, read in reads.items():
            with self.subTest(kind):
                text = fragment(f"layout(binding = 0) uniform {kind} image;", read)
                self.assert_catches(
                    "frag", text, [(read, read.replace("x)", "w)").replace("x *", "w *").replace(").x", ").y"))]
                )

    def test_separate_samplers(self) -> None:
        declarations = """
            layout(binding = 0) uniform texture2D image;
            layout(binding = 1) uniform sampler one;
            layout(binding = 2) uniform sampler two;"""
        text = fragment(declarations, "texture(sampler2D(image, one), at.xy * 2.0)")
        self.assert_verdict(self.compare_edit("frag", text, {"image, one": "image, two"}), "different", "binding 2")
        both = text.replace("* 2.0)", "* 2.0) + texture(sampler2D(image, two), at.zw)")
        self.assert_catches("frag", both, [("image, one", "image, two")])

    def test_input_attachments(self) -> None:
        declarations = """
            layout(input_attachment_index = 0, binding = 0) uniform subpassInput near;
            layout(input_attachment_index = 2, binding = 1) uniform subpassInput far;"""
        text = fragment(declarations, "subpassLoad(near) - subpassLoad(far)")
        self.assert_catches("frag", text, [("Load(far)", "Load(near)")])

    def test_descriptor_arrays(self) -> None:
        text = compute(
            """layout(binding = 0) uniform sampler2D images[3];
               layout(binding = 1) buffer Data { vec4 data[]; } buffers[2];""",
            "buffers[1].data[x] = texelFetch(images[2], ivec2(x), 1);",
        )
        self.assert_catches("comp", text, [("Fetch(images[2]", "Fetch(images[1]"), ("buffers[1]", "buffers[0]")])

    def test_storage_images(self) -> None:
        for layout, kind, place, step in [
            ("rgba8", "image2D", "ivec2(x, 1)", "0.125"),
            ("rgba16f", "imageCube", "ivec3(x % 8, 1, 5)", "0.125"),
            ("r32ui", "uimage3D", "ivec3(x, 1, 2)", "5u"),
            ("rg32f", "imageBuffer", "x", "0.125"),
        ]:
            with self.subTest(kind):
                text = compute(
                    f"layout(binding = 0, {layout}) uniform {kind} image;",
                    f"imageStore(image, {place}, imageLoad(image, {place}) / 2 + {step});",
                )
                self.assert_catches("comp", text, [("/ 2", "/ 4")])

    def test_buffer_device_addresses(self) -> None:
        text = compute(
            """#extension GL_EXT_buffer_reference : require
               layout(buffer_reference) buffer Node;
               layout(buffer_reference) buffer Node { Node next; float values[]; };
               layout(push_constant) uniform Roots { Node from; Node to; };""",
            "to.values[x] = from.next.values[x] + 1.0;",
        )
        self.assert_catches("comp", text, [("from.next", "from"), ("to.values", "from.values")], "vulkan1.2")

    def test_scalars_of_every_width(self) -> None:
        text = compute(
            """#extension GL_EXT_shader_explicit_arithmetic_types : require
               struct Mix { double wide; int64_t count; float16_t narrow; uint8_t small; };
               layout(binding = 0) buffer Data { Mix data[]; };""",
            """data[x].wide *= 1.5lf; data[x].count += 1l << 60;
               data[x].narrow *= 0.5hf; data[x].small >>= 3;""",
        )
        mutations = [("1.5lf", "1.501lf"), ("1l << 60", "(1l << 60) + 1l"), ("0.5hf", "0.51hf"), (">>= 3", ">>= 4")]
        self.assert_catches("comp", text, mutations, "vulkan1.2")

    def test_a_discard_shows_without_any_output(self) -> None:
        text = "layout(location = 0) in float alpha; void main() { if (alpha < 0.5) discard; }"
        self.assert_verdict(self.compare_edit("frag", text, {"0.5": "0.6"}), "different", "survival")
