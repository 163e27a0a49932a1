// How the text reads, and that it keeps SPIR-V's meaning where GLSL's differs.
#include "glslang.hpp"

#include <map>

namespace shaderkit::test {
namespace {

const std::string data_buffer = "layout(local_size_x = 1) in;\nlayout(binding = 0) buffer Data { float data[]; };\n";

/// A compute shader in the IR's text form. `%a` and `%b` come from a buffer of `type`, and `%out` points into it.
sample ir_sample(const std::string& type, const std::string& body, const std::string& globals = "") {
    return sample::of_ir("comp", R"(version 1.3
capability Shader
memory_model Logical, GLSL450
entry_point GLCompute, @main, "main"
execution_mode @main, LocalSize, 1, 1, 1
@Data = type_struct [Block] { p: )" + type +
                                     " [Offset(0)]\n q: " + type + R"( [Offset(4)] }
@d: ptr<StorageBuffer, @Data> = variable [DescriptorSet(0), Binding(0)]
)" + globals + R"(
function @main() {
%out = access_chain @d, 0u
%second = access_chain @d, 1u
%a = load %out
%b = load %second
)" + body + "\n}\n");
}

TEST_CASE("loops, names and nesting come back at every level") {
    const sample shader("comp", data_buffer + R"(
void main() {
    float total = 0.0;
    for (int i = 0; i < data.length(); i++) {
        if (data[i] < 0.0) continue;
        total += (data[i] - 0.1) * data[i + 1];
    }
    data[0] = total;
})");
    for (const opt_level level : {opt_level::none, opt_level::speed}) {
        const std::string text = shader.text({}, level);
        check_has(text, {"    float total = 0.0;\n    for (int i = 0; i < data.length(); i++) {\n", "continue;",
                         "total += (", " - 0.1) * data[i + 1];\n    }\n    data[0] = total;\n}\n"});
    }
}

TEST_CASE("branches assign their results to one variable") {
    const sample shader("comp", data_buffer + R"(
void main() {
    float x;
    if (data[0] > 0.0) x = data[1]; else if (data[2] > 0.0) x = data[3]; else x = data[4];
    data[5] = x;
})");
    check_has(shader.text(), {R"(
    float x;
    if (data[0] > 0.0) {
        x = data[1];
    } else if (data[2] > 0.0) {
        x = data[3];
    } else {
        x = data[4];
    }
    data[5] = x;
)"});
}

TEST_CASE("phis that swap go through a saved copy") {
    const std::string body = R"(^turn: loop {
%x: u32 = phi %a, %y
%y: u32 = phi %b, %x
store %out, %x
%done = ult %x, %y
if %done { exit ^turn }
})";
    check_has(ir_sample("u32", body).text({}, opt_level::none),
              {"uint _0 = ", ";\n        ", " = ", ";\n        ", " = _0;"});
}

TEST_CASE("a load does not pass a store") {
    check_has(ir_sample("u32", "store %second, 1u\nstore %out, %b").text({}, opt_level::none),
              {"uint b = d.q;", "d.q = 1u;", "d.p = b;"});
}

TEST_CASE("a derivative does not move under a condition") {
    const sample shader("frag", R"(layout(location = 0) in float x;
layout(location = 0) out float colour;
void main() { float slope = dFdx(x); colour = x > 0.0 ? slope : 1.0; })");
    check_has(shader.text(), {"float slope = dFdx(x);", "? slope : 1.0"});
}

TEST_CASE("a barrier in a loop's step is not repeated at each continue") {
    const sample shader("comp", data_buffer + R"(void main() {
    for (int i = 0; i < 99; barrier(), i++) { if (data[i] < 0.0) continue; data[i] = 1.0; }
})");
    const std::string text = shader.text({}, opt_level::none);
    check_has(text, {"barrier();"});
    CHECK(text.find("barrier();") == text.rfind("barrier();"));
}

TEST_CASE("signedness follows the operation") {
    const auto printed = [](const std::string& type, const std::string& operation, const glsl_options& language = {}) {
        return ir_sample(type, "%c: " + type + " = " + operation + "\nstore %out, %c").text(language, opt_level::none);
    };
    check_has(printed("u32", "sdiv %a, %b"), {"d.p = uint(int(d.p) / int(d.q));"});
    check_has(printed("i32", "ushr %a, %b"), {"d.p = int(uint(d.p) >> d.q);"});
    check_has(printed("i32", "iadd %b, 4294967295u"), {"d.p = d.q + -1;"});
    check_has(printed("i32", "srem %a, %b"), {"a - b * (a / b)"});
    check_has(printed("i32", "smod %a, %b"), {"sk_mod(d.p, d.q)"});
    check_has(printed("f32", "frem %a, %b"), {"a - b * trunc(a / b)"});
}

TEST_CASE("comparisons keep their answer for NaN") {
    const auto printed = [](const std::string& comparison) {
        return ir_sample("f32", "%c = " + comparison + " %a, %b\nif %c { store %out, 1.0 }").text({}, opt_level::none);
    };
    check_has(printed("fult"), {"if (!(d.p >= d.q))"});
    check_has(printed("fne"), {"if (a < b || a > b)"});
    check_has(printed("fune"), {"if (d.p != d.q)"});
}

TEST_CASE("literals are short and exact") {
    const auto printed = [](const std::string& type, const std::string& literal) {
        return ir_sample(type, "store %out, " + literal).text();
    };
    check_has(printed("f32", "0.1"), {"= 0.1;"});
    check_has(printed("f32", "f32(0x80000000)"), {"= -0.0;"});
    check_has(printed("f32", "f32(0x7f800000)"), {"= uintBitsToFloat(0x7f800000u);"});
    check_has(printed("f32", "f32(0x00000001)"), {"= uintBitsToFloat(1u);"});
    check_has(printed("i32", "-2147483648i"), {"= (-2147483647 - 1);"});
}

TEST_CASE("an index that has become constant and out of range still compiles") {
    const sample shader("comp", data_buffer + R"(shared float table[4];
void main() { int past = 7, before = -1; vec2 v = vec2(data[1], data[2]); data[before] = table[past] + v[past]; })");
    check_has(shader.text(es(310)), {"table[0]"});
}

TEST_CASE("any name is safe") {
    std::string globals, body;
    std::map<std::string, int> seen;
    for (const char* name :
         {"gl_Position", "float", "texture", "main", "a__b", "9lives", "caf\\xc3\\xa9", "_0", "sk_mod", "x", "x", "x_1",
          "GL_ES", "u16vec2", "sampler2DShadow", "()", "webgl_x", "nonuniformEXT"}) {
        const std::string variable = seen[name]++ ? "@x.1" : "@\"" + std::string(name) + '"';
        globals += variable + ": ptr<Workgroup, u32> = variable\n";
        body += "store " + variable + ", %a\n";
    }
    for (const glsl_options& language : {vulkan(), es(310)})
        check_has(ir_sample("u32", body, globals).text(language, opt_level::none),
                  {"x_gl_Position", "x_float", "x_texture", "x_main", "a_b", "x_9lives", "x_0", "x_sk_mod", " x;",
                   " x_1;", " x_1_1;"});
}

TEST_CASE("members keep names that only functions have, and a struct is declared once") {
    const sample shader("frag", R"(struct Light { float distance; float step; };
layout(binding = 0) uniform Scene { Light light; } scene;
layout(location = 0) out float samplerColor;
void main() { Light copy = scene.light; samplerColor = copy.distance + copy.step; })");
    const std::string text = shader.text({}, opt_level::none);
    check_has(text,
              {"struct Light {\n    float distance;\n    float step;\n};", "out float samplerColor;", "Light copy;"});
    check_lacks(text, "Light_1");
}

TEST_CASE("a name that only Vulkan reserves stays in OpenGL") {
    const sample shader = sample::of_ir("frag", R"(capability Shader
memory_model Logical, GLSL450
entry_point Fragment, @main, "main"
@sampler: ptr<UniformConstant, sampled_image<image<f32, 2D, 0, 0, 0, 1, 0>>> = variable [DescriptorSet(0), Binding(0)]
function @main() {
})");
    check_has(shader.text(), {"sampler2D sampler;"});
    check_has(shader.text(vulkan()), {"sampler2D x_sampler;"});
}

TEST_CASE("a varying block has an instance, and either its own location or its members'") {
    const sample shader("vert", R"(layout(location = 0) out Plain { vec4 a; vec4 b; };
layout(location = 2) out Apart { vec4 c; layout(location = 5) vec4 d; } apart;
out gl_PerVertex { vec4 gl_Position; float gl_ClipDistance[2]; };
void main() { a = b = apart.c = apart.d = gl_Position = vec4(0); })");
    const std::string text = shader.text();
    check_has(text, {"out gl_PerVertex {\n    vec4 gl_Position;\n    float gl_ClipDistance[2];\n};"});
    check_has(text, {"layout(location = 0) out Plain {\n    vec4 a;\n    vec4 b;\n} sk_out_0;"});
    check_has(text, {"\nout Apart {\n    layout(location = 2) vec4 c;\n    layout(location = 5) vec4 d;"});
}

TEST_CASE("an input block and an output block keep one name") {
    const sample shader("tesc", R"(layout(vertices = 3) out;
layout(location = 0) in Corner { vec4 p; } before[];
layout(location = 0) out Corner { vec4 p; } after[];
void main() { after[gl_InvocationID].p = before[0].p; })");
    const std::string text = shader.text();
    check_has(text, {"in Corner {"});
    check_has(text, {"out Corner {"});
}

TEST_CASE("a table with an infinity compiles") {
    const sample shader(
        "comp",
        data_buffer + "const float table[2] = float[](1.0, 1.0 / 0.0); void main() { data[0] = table[int(data[1])]; }");
    check_has(shader.text(vulkan()), {"float[2](1.0, uintBitsToFloat(0x7f800000u))"});
}

TEST_CASE("arithmetic on literals is not left to the compiler's folding") {
    check_has(ir_sample("f32", "%c = fract -1.8\nstore %out, %c").text({}, opt_level::none),
              {"float _0 = -1.8;", "fract(_0)"});
}

TEST_CASE("offsets are stated, or padded where they cannot be") {
    const sample shader(
        "frag",
        R"(layout(binding = 0) uniform Scene { float first; layout(offset = 12) float second; layout(row_major) mat2 turn; } scene;
layout(location = 0) out float colour;
void main() { colour = scene.first + scene.second + scene.turn[0].y; })");
    check_has(shader.text(), {"float first;\n    layout(offset = 12) float second;\n    layout(row_major) mat2 turn;"});
    check_has(shader.text(es()), {"float first;\n    float sk_pad_0_4;\n    float sk_pad_0_8;\n    float second;"});
}

TEST_CASE("an array whose length is a specialisation constant is copied in a loop") {
    const sample shader("comp", data_buffer + R"(layout(constant_id = 0) const int count = 2;
void add(inout float sums[count]) { sums[int(data[0])] += 1.0; }
shared float totals[count];
void main() { add(totals); })");
    check_has(shader.text(vulkan()), {"for (int sk_i0 = 0; sk_i0 < count; sk_i0++) totals[sk_i0] = "});
}

TEST_CASE("the cases' must lines hold in GLSL") {
    check_has(sample::of_case("mixed-precision-loop.frag").text(es()),
              {"mediump float total = 0.0;", "total += ", "\n    float _0 = total;", "_0"});
    check_has(sample::of_case("nonuniform-index.frag").text(vulkan()), {"[nonuniformEXT("});
    for (const glsl_options& language : {vulkan(), desktop(330), es()})
        check_has(sample::of_case("invariant-position.vert").text(language), {"invariant gl_Position;"});
    check_has(sample::of_case("precise-arithmetic.comp").text(), {"precise float"});
    check_has(sample::of_case("component-varyings.frag").text(),
              {"layout(location = 0) in", "layout(location = 0, component = 2) in", "component = 3) in"});
    check_has(sample::of_case("unused-input-signature.frag").text(), {"location = 1) in"});
    check_has(sample::of_case("discard-terminates.frag").text(es()), {"discard;", "    for ("});
    check_has(sample::of_case("derivative-in-branch.frag").text(es()), {"texture(", "dFdx(", "if ("});
    const sample demoting = sample::of_case("demote-keeps-helpers.frag");
    check_has(demoting.text(vulkan()), {"demote;"});
    check_has(demoting.text(),
              {"sk_demoted = true;", "if (!sk_demoted) {", "atomicAdd(", "if (sk_demoted) discard;\n}"});
}

TEST_CASE("what a version lacks is refused by name") {
    const sample doubles("comp", data_buffer + "void main() { data[0] = float(double(data[1]) / 3.0lf); }");
    CHECK(doubles.refusal(es()) == "GLSL ES 300 lacks compute shaders");
    CHECK(doubles.refusal(es(320)) == "GLSL ES 320 lacks 64-bit floats");
    CHECK(doubles.refusal(desktop(330)) == "GLSL 330 lacks compute shaders");
    CHECK(doubles.refusal(desktop(340)) == "there is no GLSL 340");
    CHECK(doubles.refusal(desktop(430)) == "no error");
    CHECK(sample::of_case("nonuniform-index.frag").refusal({}) == "GLSL 450 lacks GL_EXT_nonuniform_qualifier");
}

} // namespace
} // namespace shaderkit::test
