// Valid SPIR-V that GLSL cannot say directly: the text compiles and means the same, or the module is refused.
#include "glslang.hpp"

namespace shaderkit::test {
namespace {

sample ir_stage(const std::string& stage, const std::string& model, const std::string& listed,
                const std::string& declarations, const std::string& body, const std::string& capabilities = "") {
    return sample::of_ir(stage, "version 1.3\ncapability Shader\n" + capabilities +
                                    "\nmemory_model Logical, GLSL450\nentry_point " + model + ", @main, \"main\"" +
                                    listed + '\n' + declarations + "\nfunction @main() {\n" + body + "\n}\n");
}

const std::string one_invocation = "execution_mode @main, LocalSize, 1, 1, 1\n";
const std::string float_buffer = R"(@Data = type_struct [Block] { p: f32 [Offset(0)] }
@d: ptr<StorageBuffer, @Data> = variable [DescriptorSet(0), Binding(0)]
)";

TEST_CASE("an interlock in control flow becomes one around the whole shader") {
    const auto with_body = [](const std::string& body) {
        return ir_stage("frag", "Fragment", "",
                        "execution_mode @main, OriginUpperLeft\nexecution_mode @main, PixelInterlockOrderedEXT\n" +
                            float_buffer,
                        "%p = access_chain @d, 0u\n%x = load %p\n%c = flt %x, 1.0\n" + body,
                        "capability FragmentShaderPixelInterlockEXT\nextension \"SPV_EXT_fragment_shader_interlock\"")
            .text(vulkan());
    };
    const std::string section =
        "opaque OpBeginInvocationInterlockEXT\nstore %p, 2.0\nopaque OpEndInvocationInterlockEXT\n";
    check_has(
        with_body("if %c {\n" + section + "}"),
        {"void sk_main()", " = 2.0;",
         "void main() {\n    beginInvocationInterlockARB();\n    sk_main();\n    endInvocationInterlockARB();\n}"});
    check_lacks(with_body(section), "sk_main");
}

TEST_CASE("a constant index may lie beyond the default length of a specialised array") {
    const sample shader("comp", R"(layout(constant_id = 0) const int size = 2;
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { float data[]; };
shared float held[size];
void main() {
    int last = 4;
    held[1] = data[0];
    if (size > 4) held[last] = data[1];
    barrier();
    data[2] = held[gl_LocalInvocationIndex];
})");
    check_has(shader.text(vulkan()), {"held[1] = ", "held[uint(4) < uint(size) ? uint(4) : 0u] = "});
    check_has(shader.text(desktop()), {"held[uint(1) < uint(size)", "held[uint(4) < uint(size)"});
}

TEST_CASE("a write-only buffer that is read loses its qualifier") {
    const std::string buffer = R"(@Data = type_struct [Block] { p: f32 [Offset(0), NonReadable] }
@d: ptr<StorageBuffer, @Data> = variable [DescriptorSet(0), Binding(0)])";
    const auto text_of = [&](const std::string& body) {
        return ir_stage("comp", "GLCompute", "", one_invocation + buffer, "%p = access_chain @d, 0u\n" + body)
            .text(vulkan());
    };
    check_lacks(text_of("%x = load %p\n%y = fadd %x, 1.0\nstore %p, %y"), "writeonly");
    check_has(text_of("store %p, 1.0"), {"writeonly buffer"});
}

TEST_CASE("GLSL ES interpolates the whole vector to get a lane") {
    const sample shader("frag", R"(layout(location = 0) in vec3 colour;
layout(location = 0) out float result;
void main() { result = interpolateAtOffset(colour.y, vec2(0.25)); })");
    check_has(shader.text(es(320)), {"interpolateAtOffset(colour, vec2(0.25)).y"});
}

TEST_CASE("components of different types at one location are refused") {
    const auto with_second = [](const std::string& type) {
        return ir_stage("frag", "Fragment", ", @a, @b", R"(execution_mode @main, OriginUpperLeft
@a: ptr<Input, u32> = variable [Location(2), Flat]
@b: ptr<Input, )" + type + "> = variable [Location(2), Component(1), Flat]",
                        "");
    };
    check_has(with_second("f32").refusal(vulkan()), {"components of location 2"});
    check_has(with_second("u32").text(vulkan()), {"component = 1"});
}

TEST_CASE("one specialisation id with two defaults is exact in OpenGL and refused in Vulkan") {
    const auto with_second = [](const std::string& number) {
        return ir_stage("comp", "GLCompute", "",
                        one_invocation + "@a: u32 = spec_constant 1 [SpecId(3)]\n@b: i32 = spec_constant " + number +
                            " [SpecId(3)]",
                        "");
    };
    check_has(with_second("2").refusal(vulkan()), {"specialisation id 3"});
    check_has(with_second("2").text(desktop()),
              {"#ifndef SPEC_CONSTANT_3\n#define sk_value_", " 2\n#else\n#define sk_value_",
               "#ifndef SPEC_CONSTANT_3\n#define SPEC_CONSTANT_3 1u"});
    check_has(with_second("1").text(vulkan()), {"constant_id = 3", "= int("});
}

TEST_CASE("a control shader's tessellator modes are never lost") {
    const sample control = ir_stage("tesc", "TessellationControl", "",
                                    "execution_mode @main, OutputVertices, 3\nexecution_mode @main, Triangles\n"
                                    "execution_mode @main, SpacingFractionalOdd",
                                    "", "capability Tessellation");
    check_has(control.text(vulkan()), {"spirv_execution_mode(", "3);"});
    check_has(control.refusal(desktop()), {"fractional_odd_spacing", "link the two stages"});
    glsl_options linked = desktop();
    linked.evaluation_has_tessellator_modes = true;
    check_has(control.text(linked), {"layout(vertices = 3) out;"});
    const sample evaluation = ir_stage("tese", "TessellationEvaluation", "", "", "", "capability Tessellation");
    check_has(evaluation.refusal(vulkan()), {"domain"});
}

TEST_CASE("FPFastMathDefault becomes precise and the older float controls") {
    const auto with_mask = [](const std::string& mask) {
        return ir_stage("comp", "GLCompute", "",
                        one_invocation + "execution_mode_id @main, FPFastMathDefault, f32, " + mask + '\n' +
                            float_buffer,
                        "%p = access_chain @d, 0u\n%x = load %p\n%y = fmul %x, %x\n%z = fadd %y, %x\nstore %p, %z",
                        "capability FloatControls2\nextension \"SPV_KHR_float_controls2\"");
    };
    check_has(with_mask("0u").text(vulkan()), {"4461, 32);", "precise float"});
    check_has(with_mask("0u").refusal(desktop()), {"signed zeros"});
    check_has(with_mask("7u").text(desktop()), {"precise float"});
    check_lacks(with_mask("458767u").text(desktop()), "precise");
}

TEST_CASE("a buffer reference keeps its alignment") {
    const auto with_alignment = [](const std::string& bytes) {
        return sample("comp", R"(#version 460
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 1) in;
layout(buffer_reference, buffer_reference_align = )" +
                                  bytes + R"() buffer Node { vec4 wide; float a, b; };
layout(push_constant) uniform Root { Node node; };
void main() { node.wide = vec4(node.b); })")
            .text(vulkan());
    };
    check_has(with_alignment("16"), {"buffer_reference_align = 16"});
    check_has(with_alignment("4"), {"buffer_reference_align = 4"});
}

TEST_CASE("a uniform block and an output block may have one name") {
    const sample shader("vert", R"(layout(binding = 0) uniform Colours { vec4 colour; } given;
layout(location = 0) out Colours { vec4 colour; } passed;
void main() { passed.colour = given.colour; })");
    const std::string text = shader.text();
    check_has(text, {"uniform Colours {"});
    check_has(text, {"out Colours {"});
}

TEST_CASE("hit objects compile") {
    const sample rays("rgen", R"(#version 460
#extension GL_NV_ray_tracing : require
#extension GL_NV_shader_invocation_reorder : require
layout(binding = 0) uniform accelerationStructureNV scene;
layout(binding = 1) buffer Data { int instance; };
layout(location = 1) rayPayloadNV vec4 payload;
layout(location = 2) hitObjectAttributeNV vec2 weights;
void main() {
    hitObjectNV hit;
    hitObjectTraceRayNV(hit, scene, 0u, 255u, 0u, 1u, 0u, vec3(0), 0.5, vec3(1), 9.0, 1);
    reorderThreadNV(hit, 4u, 2u);
    hitObjectGetAttributesNV(hit, 2);
    instance = hitObjectGetInstanceIdNV(hit);
})");
    check_has(rays.text(vulkan()), {"hitObjectTraceRayNV(", "reorderThreadNV(", "hitObjectGetAttributesNV("});
}

} // namespace
} // namespace shaderkit::test
