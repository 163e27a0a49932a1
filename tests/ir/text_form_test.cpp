#include "support/text_module.hpp"

#include <random>

using namespace shaderkit;
using namespace shaderkit::test;

namespace {

constexpr std::string_view declarations = R"(version 1.5
float_controls 32, 16
capability Shader
capability Float16
extension "SPV_KHR_non_semantic_info"
memory_model PhysicalStorageBuffer64, GLSL450
entry_point GLCompute, @main, "main", @data
execution_mode @main, LocalSize, 8, 1, 1

@0 = string "a \"b\"\\\n\x09é"
@1 = type_pointer PhysicalStorageBuffer, @Node
@Node = type_struct [Block, note(6, 0, 120)] {
    next: @1 [Offset(0)]
    "a b": matrix<f32x4, 4> [Offset(16), RowMajor, MatrixStride(16), UserSemantic("M")]
    u32 [Offset(80)]
}
@count: u32 = spec_constant 4 [SpecId(7)]
@2: u32 = spec_constant_op OpIAdd, @count, 1u
@3 = type_array f32, @2 [ArrayStride(4)]
@4 = type_array f32, 2u [distinct]
@type.2d.image = type_image f32, 2D, 0, 0, 0, 1, 0
@one: f64 = constant 1.0 [interned]
@data: ptr<StorageBuffer, @Node> = variable [volatile, DescriptorSet(0), Binding(1), Coherent, AlignmentId(4u)]
@data.1: ptr<Private, array<f16x2, 2u>> = variable array<f16x2, 2u>(f16x2(0.1, -65500.0), f16x2(inf))
@"data.1": ptr<Input, u32x3> = variable [not decorated, BuiltIn(LocalInvocationId), note(71, 99999, 1)]
@5 = import "NonSemantic.Shader.DebugInfo.100"
@6: void = opaque_global OpExtInst, @5, 4000000000, @7 [pinned]
@7: void = opaque_global OpExtInst, @5, 0
@8 = import words(1633771873, 256)

function @imported(%0: u32): u32 [pinned]

function @main() control(2) [debug(@5, 101, @6, self)] {
    %"x(f1;": f32x2 = fadd f32x2(1e-45, undef(f32)), f32x2(0x7fc00001, -0.0) [relaxed, precise, at(@0, 3, 9)]
    %0: i64 = iadd i64(-9223372036854775808), i64(1) [at(none, 0, 0, @6, @7)]
    %1: @Node = copy null(@Node)
    return
}
)";

constexpr std::string_view control_flow = R"(version 1.0

function @pick(%n: u32, %flag: bool): u32 {
    ^loop0: loop control(8, 4) {
        %i: u32 = phi 0u, %next
        %done: bool = uge %i, %n
        if %done control(1) {
            exit ^loop0
        }
        ^switch1: switch %i {
            case 1u, 2u {
                %doubled: u32 = iadd %i, %i
                fallthrough
            }
            default {
                %0: u32 = phi %i, %doubled
                if %flag {
                    exit ^switch1
                } else {
                    call @stop
                }
            }
            case 9u {
                return 9u
            }
        }
        %step: u32 = phi %0, 1u
        %next: u32 = iadd %i, %step
        repeat
    }
    %last: u32 = phi %i
    return %last
}

function @stop() {
    block {
        kill
    }
    unreachable
}
)";

std::string error_in(std::string_view text) {
    return message_of(try_with_module(text, [](const ir_module&) {}));
}

struct engine_config : default_config {
    static constexpr std::array<op_info, 1> extra_ops{{{"swizzle_quad", trait::pure}}};
};

struct lean_config : default_config {
    static constexpr bool track_debug = false;
};

} // namespace

TEST_CASE("printed text reads back and prints the same") {
    CHECK(reprinted(declarations) == declarations);
    CHECK(reprinted(control_flow) == control_flow);
}

TEST_CASE("a byte order mark, CRLF and comments change nothing") {
    for (const std::string_view text : {declarations, control_flow}) {
        std::string windows = "\xEF\xBB\xBF";
        for (const char c : text) windows += c == '\n' ? std::string(" // a {\"comment\r\n\r\n") : std::string(1, c);
        CHECK(reprinted(windows) == text);
    }
}

TEST_CASE("evident types and final terminators may be left out") {
    CHECK(reprinted(R"(
        @pair = type_struct { f32, u32x2 }
        function @f(%p: ptr<Function, @pair>) {
            %lanes = access_chain %p, 1u
            %1 = load %lanes
            %2 = extract %1, 0
            %3 = ult %2, 3u
            loop { if %3 { return } }
        })") == R"(version 1.0

@pair = type_struct {
    f32
    u32x2
}

function @f(%p: ptr<Function, @pair>) {
    %lanes: ptr<Function, u32x2> = access_chain %p, 1u
    %0: u32x2 = load %lanes
    %1: u32 = extract %0, 0
    %2: bool = ult %1, 3u
    loop {
        if %2 {
            return
        }
        repeat
    }
    unreachable
}
)");
}

TEST_CASE("every half, and sampled floats and doubles, keep their bits") {
    workspace home;
    REQUIRE(home.attempt([&] {
        shader_module ir(home);
        text::operand_reader reader(ir, "");
        const auto survives = [&](u64 bits, u32 width) {
            const type_id type = ir.scalar_type(scalar_kind::real, width);
            return reader.scalar_bits(type, text::float_text(bits, width)) == bits;
        };
        std::mt19937_64 random(1);
        for (u32 half = 0; half <= 0xFFFF; ++half) {
            CHECK(survives(half, 16));
            CHECK(survives(random() >> 32, 32));
            CHECK(survives(random(), 64));
        }
    }));
    CHECK(text::float_text(0x3555, 16) == "0.3333");
    CHECK(text::float_text(std::bit_cast<u32>(0.1f), 32) == "0.1");
}

TEST_CASE("an engine's opcodes go by their names") {
    const char* const text = "version 1.0\n\nfunction @f() {\n    %0: f32 = swizzle_quad 1.0, 3\n    return\n}\n";
    CHECK(reprinted<basic_module<engine_config>>(text) == text);
    CHECK(error_in(text) == "line 4: there is no opcode `swizzle_quad`");
}

TEST_CASE("a module that tracks no debug information takes no names") {
    CHECK(reprinted<basic_module<lean_config>>("function @f(%x: u32): u32 { return %x }") ==
          "version 1.0\n\nfunction @0(%0: u32): u32 {\n    return %0\n}\n");
}

TEST_CASE("errors name the line and the cause") {
    const std::pair<const char*, const char*> cases[] = {
        {"\nfunction @f() {\n%a = iadd %b, 1u\n}", "line 3: %a needs a type"},
        {"function @f() {\n%a = iadd 1u, 1u\n%a = ineg 1u\n}", "line 3: %a is defined twice"},
        {"function @f() {\n%a: u32 = ineg %b\n}", "line 2: %b is not defined"},
        {"function @f() {\ncall @g\n}", "line 2: @g is not declared"},
        {"function @f() {\nblock { exit ^out }\n}", "line 2: there is no enclosing ^out"},
        {"function @f() {\nswitch 1u {\nreturn\n}\n}", "line 3: expected `case` or `default`, found `return`"},
        {"\nfunction @f() {\nblock {\n}", "line 2: a bracket or brace opened in this statement is never closed"},
        {"@a: u8 = constant 256", "line 1: 256 does not fit in 8 bits"},
        {"@a: i8 = constant 128", "line 1: 128 does not fit in 8 bits"},
        {"@a: f16 = constant 1e5", "line 1: `1e5` is not a float in range"},
        {"@a = type_array @b, 2u\n@b = type_struct {}", "line 1: @b is not declared before it is used"},
        {"@a = type_vector void, 2", "line 1: invalid type_vector: it is not one or more scalars"},
        {"capability Shade", "line 1: `Shade` is not a type, a constant or an enumerant that may stand here"},
        {"@a = string \"open", "line 1: a string is not closed"},
        {"@a = type_bool [Bogus]", "line 1: `Bogus` is not an attribute that may stand here"},
        {"function @f() {\n\n%a: f32 = fadd 1.0, 1u\n}",
         "line 3: invalid IR in @f, instruction 0, `%a: f32 = fadd 1.0, 1u`: an operand's type does not suit the "
         "operation"},
    };
    for (const auto& [text, message] : cases) CHECK(error_in(text) == message);
}

TEST_CASE("deep nesting is refused, not recursed into") {
    std::string types = "@a = type_struct ", blocks = "function @f() {";
    for (int i = 0; i < 100'000; ++i) types += "ptr<Private, ";
    for (int i = 0; i < 100'000; ++i) blocks += "block {";
    CHECK(error_in(types) == "line 1: brackets nest deeper than 64");
    CHECK_CONTAINS(error_in(blocks + std::string(100'001, '}')), "regions nest deeper than the limit of 1023");
}

TEST_CASE("damaged text is read or refused with a line") {
    std::mt19937 random(2);
    for (int round = 0; round < 4000; ++round) {
        std::string text(round % 2 ? declarations : control_flow);
        const std::string piece = text.substr(random() % text.size(), random() % 12);
        text.replace(random() % text.size(), random() % 12, piece);
        const std::string message = error_in(text);
        CHECK_MESSAGE((message == "no error" || message.starts_with("line ")), message, " for ", text);
    }
}

TEST_CASE("one instruction prints under the names of the whole") {
    with_module(control_flow, [](const ir_module& ir) {
        const inst_list& body = ir.functions[0].body;
        CHECK(to_text(ir, body, value::local(3)) == "%i: u32 = phi 0u, %next");
        CHECK(to_text(ir, body, value::local(6)) == "exit ^loop0");
        CHECK(to_text(ir, ir.functions[1]).starts_with("function @stop() {\n"));
    });
}

TEST_CASE("a builder's unfinished code prints") {
    with_module("", [](ir_module& ir) {
        builder build(ir);
        const slot counter = build.declare(ir.scalar_type(scalar_kind::uint), {}, ir.uint_constant(0));
        build.begin_loop({&counter, 1});
        build.begin_if(build.ult(build.get(counter), ir.uint_constant(4)));
        build.append({});
        build.ineg(build.get(counter));
        CHECK(to_text(ir, build.code) == "loop {\n    %0: u32 = phi 0u, none\n    %1: bool = ult %0, 4u\n"
                                         "    if %1 {\n        %2: u32 = ineg %0\n");
    });
}
