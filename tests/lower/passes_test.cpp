// What each pass leaves alone, the stages that the interpreter cannot run, and the examples in the docs.
#include "subject.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <sstream>

namespace shaderkit::test {
namespace {

/// The text of each instruction of this kind.
std::vector<std::string> lines_with(const subject& tried, const std::string& word) {
    std::vector<std::string> found;
    const std::string text = tried.text();
    for (std::size_t start = 0, end; (end = text.find('\n', start)) != std::string::npos; start = end + 1)
        if (const std::string line = text.substr(start, end - start); line.find(word) != std::string::npos)
            found.push_back(line.substr(line.find_first_not_of(' ')));
    return found;
}

TEST_CASE("each before and after in the docs is what the pass does, and every lowering pass is documented") {
    std::string all, pass;
    for (const char* name : {SOURCE_DIR "/docs/lowering.md", SOURCE_DIR "/docs/lowering-io.md"}) {
        std::ifstream file(name);
        all.append(std::istreambuf_iterator<char>(file), {});
    }
    std::istringstream page(all);
    std::vector<std::string> blocks;
    u32 pairs = 0;
    for (std::string line; std::getline(page, line);) {
        if (line.starts_with('#') && line.ends_with('`'))
            pass = line.substr(line.find('`') + 1, line.size() - line.find('`') - 2);
        if (line != "```ir") continue;
        for (blocks.emplace_back(); std::getline(page, line) && line != "```";) blocks.back() += line + '\n';
        if (blocks.size() < 2) continue;
        CAPTURE(pass);
        subject tried(blocks[0]);
        CHECK(tried.run(pass));
        CHECK(tried.text() == subject(blocks[1]).text());
        blocks.clear();
        ++pairs;
    }
    CHECK(pairs >= 9);
    for (const checked_pass& each : checked_passes())
        if (each.name.starts_with("lower-") || each.name.starts_with("form-"))
            CHECK_MESSAGE(all.find(each.name) != std::string::npos, std::string(each.name));
}

std::string stage_shader(const std::string& stage, const std::string& code) {
    return "entry_point " + stage + R"(, @main, "main", @in, @out, @vertex
        @in: ptr<Input, array<f32, 3u>> = variable [Location(0)]
        @out: ptr<Output, array<f32, 3u>> = variable [Location(0)]
        @PerVertex = type_struct [Block] {
            position: f32x4 [BuiltIn(Position)]
            clip: array<f32, 1u> [BuiltIn(ClipDistance)]
        }
        @vertex: ptr<Output, @PerVertex> = variable
        @i: u32 = spec_constant 1 [SpecId(0)]
        function @main() {
            %from = access_chain @in, @i
            %to = access_chain @out, @i
        )" +
           code + "\n}";
}

TEST_CASE("inputs and outputs can get temporaries separately") {
    const std::string text = stage_shader("Vertex", "copy_memory %to, %from");
    subject inputs(text), outputs(text);
    CHECK(inputs.run("lower-inputs-to-temporaries"));
    CHECK_FALSE(inputs.holds("lower-outputs-to-temporaries"));
    CHECK(outputs.run("lower-outputs-to-temporaries"));
    CHECK_FALSE(outputs.holds("lower-inputs-to-temporaries"));
}

TEST_CASE("a member that the shader never writes stays unwritten") {
    subject tried(stage_shader("Vertex", R"(
        %position = access_chain @vertex, 0u
        store %position, f32x4(1.0)
        store %position, f32x4(2.0))"));
    CHECK(tried.run("lower-io-to-temporaries"));
    CHECK(lines_with(tried, "access_chain @vertex").size() == 1);
    CHECK(lines_with(tried, "access_chain @vertex, 0u").size() == 1);
}

TEST_CASE("outputs that other invocations share stay") {
    for (const char* stage : {"TessellationControl", "MeshEXT"}) {
        subject tried(stage_shader(stage, "store %to, 1.0\nstore %to, 2.0"));
        CHECK_FALSE(tried.run("lower-io-to-temporaries,lower-indirect-derefs"));
    }
}

TEST_CASE("a geometry shader writes its outputs before each vertex, and not at the end") {
    subject tried(stage_shader("Geometry", "store %to, 1.0\nemit_vertex\nstore %to, 2.0\nemit_vertex"));
    CHECK(tried.run("lower-io-to-temporaries"));
    CHECK(lines_with(tried, "access_chain @out").size() == 6);
    CHECK(tried.text().rfind("@out") < tried.text().rfind("emit_vertex"));
}

TEST_CASE("an interpolation sees the real input, without a branch or an indirect index") {
    for (const char* pass : {"lower-io-to-temporaries", "lower-indirect-derefs"}) {
        subject tried(stage_shader("Fragment", R"(
            %x: f32 = interpolate_at_offset %from, f32x2(0.25)
            %first = access_chain @out, 0u
            store %first, %x)"));
        CHECK(tried.run(pass));
        CHECK(lines_with(tried, "access_chain @in").size() == 3);
        CHECK(tried.count(op::interpolate_at_offset) == 3);
        CHECK(tried.count(op::if_) + tried.count(op::load) == 0);
    }
}

TEST_CASE("long arrays are copied in a loop and are not searched") {
    const auto copy_of = [](const std::string& length) {
        return R"(entry_point Vertex, @main, "main", @in, @out
            @n: u32 = spec_constant 300 [SpecId(0)]
            @in: ptr<Input, u32> = variable [Location(0)]
            @out: ptr<Output, u32> = variable [Location(0)]
            function @main() {
                %a: ptr<Function, array<u32, )" +
               length + R"(>> = variable
                %b: ptr<Function, array<u32, )" +
               length + R"(>> = variable
                %i = load @in
                %to = access_chain %a, %i
                store %to, 7u
                copy_memory %b, %a
                %from = access_chain %b, %i
                %x = load %from
                store @out, %x
            })";
    };
    for (const char* length : {"300u", "@n"}) {
        subject tried(copy_of(length));
        CHECK(tried.run("lower-var-copies"));
        CHECK(tried.count(op::loop) == 1);
        CHECK_FALSE(tried.run("lower-indirect-derefs"));
        for (const u32 index : {0u, 299u}) {
            run_request request;
            request.inputs[interface_slot::location(0)] = tracked_bytes::from_words({&index, 1});
            CHECK(tried.interpret(request).outputs.begin()->second.read(0, 4) == 7);
        }
    }
}

TEST_CASE("the parts of an access keep its flags, and claim no more alignment than they have") {
    subject tried(R"(
        @Pair = type_struct { a: u32 [Offset(0)]
                              b: u32 [Offset(4)] }
        function @f(%to: ptr<PhysicalStorageBuffer, @Pair>, %from: ptr<PhysicalStorageBuffer, @Pair>) {
            copy_memory %to, %from, 3, 16, 2, 8
        })");
    CHECK(tried.run("lower-var-copies"));
    const inst_list& body = tried.ir().functions[0].body;
    CHECK(tried.count(op::load) + tried.count(op::store) == 4);
    for (const inst& each : body.insts) {
        if (each.code != op::load && each.code != op::store) continue;
        CHECK(body.arg(each, each.count - 2) == value::immediate(each.code == op::load ? 2 : 3));
        CHECK(body.arg(each, each.count - 1) == value::immediate(4));
    }
}

TEST_CASE("a phi is split only if its sources scalarise") {
    const std::string text = R"(
        function @f(%c: bool, %whole: f32x2): f32x2 {
            if %c control(2) { %sum = fadd %whole, %whole }
            %r = phi %sum, %whole
            return %r
        })";
    subject tried(text);
    CHECK_FALSE(tried.run("lower-phis-to-scalar"));
    CHECK(tried.run("lower-all-phis-to-scalar"));
    CHECK(tried.count(op::phi) == 2);
}

TEST_CASE("decorated instructions, storage-only types, texel offsets and subpass coordinates are left alone") {
    subject tried(R"(
        function @f(%x: f32x2, %h: f16x2, %image: sampled_image<image<f32, 2D, 0, 0, 0, 1, 0>>): f32x4 {
            %rounded: f16x2 = f2f %x [FPRoundingMode(1)]
            %wide: f32x2 = f2f %h
            %texel: f32x4 = image_sample_implicit_lod %image, %wide, 8, i32x2(1i, 2i)
            return %texel
        }
        function @g(%attachment: image<f32, SubpassData, 0, 0, 0, 2, 0>): f32x4 {
            %texel: f32x4 = image_read %attachment, i32x2(0i)
            return %texel
        })");
    CHECK_FALSE(tried.run("lower-to-scalar"));
}

} // namespace
} // namespace shaderkit::test
