// The options of glsl_options, and the final names and slots.
#include "glslang.hpp"

#include <algorithm>

namespace shaderkit::test {
namespace {

const final_slot& slot_named(const text_shader& shader, const std::string& name) {
    const auto found = std::find_if(shader.slots.begin(), shader.slots.end(),
                                    [&](const final_slot& each) { return each.name == name; });
    REQUIRE_MESSAGE(found != shader.slots.end(), "no slot ", name, " in:\n", shader.text);
    return *found;
}

TEST_CASE("bindings") {
    const sample shader("frag", R"(layout(set = 0, binding = 0) uniform sampler2D first[2];
layout(set = 1, binding = 1) uniform sampler2D second;
layout(set = 2, binding = 1) uniform Scene { vec2 uv; } scene;
layout(location = 0) out vec4 colour;
void main() { colour = texture(first[1], scene.uv) + texture(second, scene.uv); })");
    const text_shader plain = shader.translated();
    check_has(plain.text, {"binding = 0) uniform sampler2D first[2];", "binding = 1, std140) uniform Scene"});
    CHECK(slot_named(plain, "second").slot.binding == 2);
    CHECK(slot_named(plain, "second").source == binding_point{1, 1});
    CHECK(slot_named(plain, "Scene").kind == slot_kind::uniform_buffer);
    CHECK(slot_named(plain, "Scene").source_name == "scene");

    const binding_remap remaps[] = {{{1, 1}, {3, 0}}};
    glsl_options moved = vulkan();
    moved.bindings = remaps;
    check_has(shader.text(moved), {"layout(set = 3, binding = 0) uniform sampler2D second;"});
    moved.dialect = glsl_dialect::es;
    const text_shader by_name = shader.translated(moved);
    check_lacks(by_name.text, "binding");
    CHECK(slot_named(by_name, "second").slot.binding == 0);
    CHECK(slot_named(by_name, "first").slot.binding == 1);
}

TEST_CASE("separate images and samplers are combined for OpenGL") {
    const sample shader("frag", R"(layout(binding = 0) uniform texture2D depth;
layout(binding = 1) uniform sampler linear;
layout(binding = 2) uniform samplerShadow comparing;
layout(location = 0) out float colour;
float look(texture2D image, sampler how) { return texture(sampler2D(image, how), vec2(0.5)).x; }
void main() { colour = look(depth, linear) + texture(sampler2DShadow(depth, comparing), vec3(0.5)); })");
    const text_shader combined = shader.translated({}, opt_level::none);
    check_has(combined.text, {"uniform sampler2D depth;", "uniform sampler2DShadow depth_1;"});
    CHECK(slot_named(combined, "depth").source_sampler == binding_point{0, 1});
    CHECK(slot_named(combined, "depth_1").source_sampler == binding_point{0, 2});
    CHECK(slot_named(combined, "depth").slot != slot_named(combined, "depth_1").slot);
    check_has(shader.text(vulkan()), {"sampler2D(depth, linear)", "sampler2DShadow(depth, comparing)"});
}

TEST_CASE("uniform blocks and push constants") {
    const sample shader(
        "vert", R"(layout(binding = 0) uniform Scene { mat4 to_clip; vec2 unused; vec2 shift; vec4 tints[3]; } scene;
layout(push_constant) uniform Draw { int tint; float size; } draw;
void main() { gl_Position = scene.to_clip * scene.tints[draw.tint]; gl_PointSize = scene.shift.y * draw.size; })");
    check_has(shader.text(es()), {"struct Draw {", "uniform Draw draw;"});
    glsl_options language = es();
    language.push_constants_as_block = true;
    const text_shader blocks = shader.translated(language);
    check_has(blocks.text, {"layout(std140) uniform Draw {"});
    CHECK(slot_named(blocks, "Draw").slot.binding == 1);
    language.flatten_uniform_blocks = true;
    const text_shader flat = shader.translated(language);
    check_has(flat.text,
              {"uniform vec4 Scene[8];", "uniform uvec4 Draw[1];", "mat4(Scene[0], Scene[1], Scene[2], Scene[3])",
               " + 5u]", "Scene[4].w * uintBitsToFloat(Draw[0].y)"});
    CHECK(slot_named(flat, "Scene").kind == slot_kind::uniform);
}

TEST_CASE("a block without an instance gets one where stages share their names") {
    const sample shader("vert",
                        "layout(binding = 3) uniform Scene { vec4 point; }; void main() { gl_Position = point; }");
    check_has(shader.text(es()), {"gl_Position = sk_resource_0_3.point;"});
    check_has(shader.text(vulkan()), {"gl_Position = point;"});
}

TEST_CASE("clip space") {
    glsl_options language;
    language.flip_y = true;
    language.depth = depth_range::to_minus_one_to_one;
    const char* const changes[] = {"gl_Position.y = -gl_Position.y;",
                                   "gl_Position.z = 2.0 * gl_Position.z - gl_Position.w;"};
    const sample vertex(
        "vert",
        "layout(location = 0) in vec4 p; void main() { gl_Position = p; if (p.x > 0.0) return; gl_Position.x = 1.0; }");
    check_has(vertex.text(language, opt_level::none), {changes[0], changes[1], "return;", changes[0], changes[1]});
    const sample geometry("geom", "layout(points) in; layout(points, max_vertices = 1) out; void main() { gl_Position "
                                  "= gl_in[0].gl_Position; EmitVertex(); }");
    check_has(geometry.text(language), {changes[0], changes[1], "EmitVertex();\n}"});
    language.depth = depth_range::to_zero_to_one;
    check_has(vertex.text(language), {"gl_Position.z = 0.5 * (gl_Position.z + gl_Position.w);"});
}

TEST_CASE("base vertex and instance") {
    const sample shader(
        "vert",
        "#version 460\nvoid main() { gl_Position = vec4(gl_InstanceIndex, gl_BaseVertex, gl_VertexIndex, 1); }");
    check_has(shader.text(desktop(460)), {"gl_InstanceID + gl_BaseInstance", "gl_BaseVertex", "gl_VertexID"});
    const text_shader uniforms = shader.translated(es());
    check_has(uniforms.text, {"gl_InstanceID + sk_base_instance"});
    CHECK(slot_named(uniforms, "sk_base_vertex").kind == slot_kind::uniform);
    glsl_options language;
    language.bases = draw_bases::built_in;
    check_has(shader.text(language), {"GL_ARB_shader_draw_parameters", "gl_BaseInstanceARB"});
    language.bases = draw_bases::zero;
    check_has(shader.text(language), {"float(gl_InstanceID), float(0)"});
}

TEST_CASE("input attachments") {
    const sample shader("frag", R"(layout(input_attachment_index = 1, binding = 0) uniform subpassInput before;
layout(location = 0) out vec3 colour;
void main() { colour = vec3(0.5); colour += subpassLoad(before).rgb; })");
    check_has(shader.text(vulkan()), {"subpassLoad(before)"});
    check_has(shader.text(es()), {"sampler2D before;", "texelFetch(before, ivec2(gl_FragCoord.xy), 0)"});
    framebuffer_fetch fetches[] = {{1, 0}};
    glsl_options language = es();
    language.fetches = fetches;

    check_has(shader.unchecked_text(language),
              {"GL_EXT_shader_framebuffer_fetch", "inout vec3 colour;", "main() {\n    before = vec4(colour, 1);"});
    fetches[0].location = 3;
    CHECK(shader.refusal(language) == "there is no colour output at location 3 to fetch from");
}

TEST_CASE("varyings meet by name where they have no locations") {
    const sample vertex("vert", R"(layout(location = 2) out Surface { vec2 uv; flat int id; } surface;
void main() { surface.uv = vec2(1); surface.id = 1; })");
    const sample fragment("frag", "layout(location = 2) in vec2 coordinates; layout(location = 0) out vec2 colour; "
                                  "void main() { colour = coordinates; }");
    check_has(vertex.text(es()), {"\nout vec2 sk_varying_2;\nflat out int sk_varying_3;"});
    const text_shader renamed = fragment.translated(es());
    CHECK(slot_named(renamed, "sk_varying_2").source_name == "coordinates");
    check_has(fragment.text(es(310)), {"layout(location = 2) in vec2 coordinates;"});
    glsl_options language = desktop(330);
    language.keep_varying_names = language.keep_origin = true;
    check_has(fragment.text(language), {"layout(origin_upper_left) in vec4 gl_FragCoord;", "\nin vec2 coordinates;"});
}

TEST_CASE("specialisation constants") {
    const sample shader("comp", R"(layout(local_size_x = 8, local_size_x_id = 1) in;
layout(constant_id = 4) const int count = 3;
shared float table[count + 1];
void main() { table[gl_LocalInvocationID.x] = float(gl_WorkGroupSize.x); })");
    const text_shader macros = shader.translated();
    check_has(macros.text, {"#ifndef SPEC_CONSTANT_4\n#define SPEC_CONSTANT_4 3\n#endif",
                            "const int count = int(SPEC_CONSTANT_4);", "local_size_x = SPEC_CONSTANT_1"});
    CHECK(slot_named(macros, "SPEC_CONSTANT_4").source_name == "count");
    check_has(shader.text(vulkan()),
              {"local_size_x = 8, local_size_x_id = 1", "layout(constant_id = 4) const int count = 3;"});
}

TEST_CASE("mediump, unused declarations, WebGL and minifying") {
    const sample shader("vert", R"(layout(location = 0) in mediump vec4 point;
layout(location = 1) in vec4 unused;
void main() { vec4 twice = point * point; gl_Position = twice - -twice.yxzw; gl_ClipDistance[0] = 1.0; })");
    check_has(shader.text(vulkan()), {"in mediump vec4 point;", "unused"});
    glsl_options language = vulkan();
    language.mediump = false;
    language.omit_unused = language.minify = true;
    const std::string small = shader.text(language, opt_level::none);
    check_has(small, {"#version 460\n",
                      "layout(location=0)in vec4 point;void main(){vec4 a=point*point;gl_Position=a- -a.yxzw;"});
    check_lacks(small, "unused");
    language = es();
    language.webgl = true;
    check_has(shader.unchecked_text(language), {"GL_ANGLE_clip_cull_distance"});
}

TEST_CASE("line directives") {
    const std::vector<std::uint32_t> words = spirv_of(
        "#version 450\nlayout(location = 0) out float colour;\nvoid main() {\n\n\ncolour = 1.0;\n}", "frag", "-V -g");
    workspace scratch;
    glsl_options language;
    check_lacks(compile_to_glsl(scratch, words, language)->text, "#line");
    language.line_directives = true;
    check_has(compile_to_glsl(scratch, words, language)->text, {"#line 6\n    colour = 1.0;"});
    language.dialect = glsl_dialect::vulkan;
    const std::string text = compile_to_glsl(scratch, words, language)->text;
    check_has(text, {"#line 6 \"", "shader.frag\"\n"});
    spirv_of(text, "frag");
}

} // namespace
} // namespace shaderkit::test
