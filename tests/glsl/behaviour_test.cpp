// Interprets a module, and what glslang makes of its GLSL.
#include "../property/random_program.hpp"
#include "glslang.hpp"

#include <shaderkit/interpret/interpret.hpp>
#include <shaderkit/ir/print.hpp>
#include <shaderkit/read/spirv_reader.hpp>

namespace shaderkit::test {
namespace {

template <class Fill>
result<run_outcome> try_running(const run_request& request, Fill&& fill) {
    workspace home;
    shader_module* ir = nullptr;
    const result<void> read = home.attempt([&] { fill(*(ir = &home.module_memory().make<shader_module>(home))); });
    if (!read) FAIL(read.error().message());
    return interpret(*ir, request);
}

template <class Fill>
run_outcome outcome_of(const run_request& request, Fill&& fill) {
    const result<run_outcome> outcome = try_running(request, fill);
    if (!outcome) FAIL(outcome.error().message());
    return *outcome;
}

run_outcome outcome_of_spirv(const run_request& request, std::span<const u32> words) {
    return outcome_of(request, [&](ir_module& ir) { read_spirv(ir, words, {}); });
}

run_request request_over(std::span<const u32> memory) {
    run_request request;
    request.buffers = {tracked_bytes::from_words(memory)};
    request.bindings = {{0, 0, 0}};
    return request;
}

u64 setting(const char* name, u64 otherwise) {
    const char* const given = std::getenv(name);
    return given ? std::stoull(given) : otherwise;
}

TEST_CASE("random programs keep their behaviour") {
    const u64 first = setting("FIRST_SEED", 0), count = setting("SEED_COUNT", 40);
    u64 compared = 0;
    for (u64 seed = first; seed < first + count; ++seed) {
        const run_request request = generate_request(seed);
        std::string program;
        const run_outcome expected =
            outcome_of(request, [&](ir_module& ir) { generate_program(ir, seed), program = to_text(ir); });
        workspace scratch;
        options settings;
        settings.level = seed % 4 ? opt_level::speed : opt_level::none;
        settings.floats = float_policy::strict;
        glsl_options language = vulkan();
        language.minify = seed % 5 == 0;
        const result<text_shader> printed = compile_to_glsl(scratch, text_form(program), language, settings);
        INFO("seed ", seed);
        if (!printed) FAIL(printed.error().message());
        const bool is_compute = printed->text.find("local_size_x") != std::string::npos;
        const std::vector<u32> words = spirv_of(printed->text, is_compute ? "comp" : "frag");
        const result<run_outcome> actual = try_running(request, [&](ir_module& ir) { read_spirv(ir, words, {}); });
        // A select may take an undefined condition, but glslang makes a branch of `?:`.
        if (!actual && actual.error().message().find("a branch depends on an undefined") != std::string::npos) continue;
        CHECK((actual ? find_difference(expected, *actual).value_or("") : actual.error().message()) == "");
        ++compared;
    }
    CHECK(compared >= count * 9 / 10);
}

/// Runs `body` once for each pair of `words`, as `a` and `b`, as it is and through `language`. It calls `put`.
/// Returns the text, which glslang compiles as Vulkan GLSL so that it can be run.
std::string check_same_results(const std::string& body, const std::vector<u32>& words, const glsl_options& language) {
    const std::string start = R"(#version 450
layout(location = 0) in uvec2 a;
layout(location = 0) out uvec2 results[20];
int next = 0;
void put(uvec2 x) { results[next++] = x; }
void main() {
uvec2 b = a.yx;
ivec2 sa = ivec2(a), sb = ivec2(b);
vec2 fa = uintBitsToFloat(a);
)";
    const std::vector<u32> original = spirv_of(start + body + "}", "vert");
    workspace scratch;
    const result<text_shader> printed = compile_to_glsl(scratch, original, language);
    if (!printed) FAIL(printed.error().message());
    std::string text = printed->text;
    text.replace(0, text.find('\n'), "#version 450");
    const std::vector<u32> translated = spirv_of(text, "vert", "-V --auto-map-locations");
    for (const u32 first : words)
        for (const u32 second : words) {
            run_request request;
            request.inputs[interface_slot::location(0)] = tracked_bytes::from_words(std::array{first, second});
            const run_outcome expected = outcome_of_spirv(request, original);
            REQUIRE(expected.outputs.at(interface_slot::location(0)).read(0, 8));
            REQUIRE(find_difference(expected, outcome_of_spirv(request, translated)).value_or("") == "");
        }
    return text;
}

TEST_CASE("the polyfills of integer functions are exact") {
    const std::string text = check_same_results(R"(
put(bitCount(a)); put(bitfieldReverse(sa)); put(findLSB(a)); put(findMSB(a)); put(findMSB(sa));
int offset = int(b.x % 33u), bits = min(int(b.y % 33u), 32 - offset);
put(bitfieldExtract(a, offset, bits)); put(bitfieldExtract(sa, offset, bits)); put(bitfieldInsert(a, b, offset, bits));
uvec2 high, low; ivec2 signed_high, signed_low;
put(uaddCarry(a, b, high)); put(high); put(usubBorrow(a, b, high)); put(high);
umulExtended(a, b, high, low); put(high); put(low);
imulExtended(sa, sb, signed_high, signed_low); put(signed_high); put(signed_low);
put(mix(sa, sb, lessThan(a, b)));
if (all(notEqual(sb, ivec2(0))) && all(notEqual(sa, ivec2(0x80000000)))) put(sa % sb);
)",
                                                {0, 1, 3, 7, 32, 0xFFFF, 0x10000, 0x1FFFFFF, 0x7FFFFFFF, 0x80000000,
                                                 0xDEADBEEF, 0xFFFFFFF9, 0xFFFFFFFD, 0xFFFFFFFF},
                                                desktop(330));
    for (const char* native : {"bitCount", "bitfield", "findLSB", "findMSB", "Carry", "Borrow", "Extended", "mix("})
        check_lacks(text, native);
}

TEST_CASE("the polyfills of float functions are exact") {
    std::vector<u32> words;
    for (const float each : {0.0F, -0.0F, 0.3F, -0.7F, 1.0F, -2.5F, 1.00048828125F, 1.00146484375F, 65504.0F, 65519.0F,
                             65520.0F, 1e9F, 6.1e-5F, 3e-7F, 1e-30F})
        words.push_back(std::bit_cast<u32>(each));
    const std::string text = check_same_results(R"(
put(uvec2(packUnorm4x8(fa.xyyx), packSnorm4x8(fa.xyyx))); put(uvec2(packUnorm2x16(fa), packSnorm2x16(fa)));
put(uvec2(packHalf2x16(fa)));
put(floatBitsToUint(unpackUnorm4x8(a.x).xw)); put(floatBitsToUint(unpackSnorm4x8(a.x).yw));
put(floatBitsToUint(unpackUnorm2x16(a.x))); put(floatBitsToUint(unpackSnorm2x16(a.x)));
put(floatBitsToUint(unpackHalf2x16(packHalf2x16(fa)))); put(floatBitsToUint(unpackHalf2x16(a.x & 0xBFFFBFFFu)));
ivec2 exponent;
vec2 fraction = frexp(fa, exponent);
put(floatBitsToUint(fraction)); put(exponent); put(floatBitsToUint(ldexp(fraction, exponent.yx)));
)",
                                                words, desktop(330));
    for (const char* native : {"norm4x8", "2x16", " frexp", "(ldexp"}) check_lacks(text, native);
}

/// For a compute shader in the IR's text form, over a buffer that holds 1, 2, 3... Returns its Vulkan GLSL.
std::string check_same_results(const std::string& source, opt_level level) {
    workspace scratch;
    const result<std::vector<u32>> original = compile(scratch, text_form(source));
    if (!original) FAIL(original.error().message());
    std::vector<u32> memory(33);
    for (u32 at = 0; at < memory.size(); ++at) memory[at] = at + 1;
    const run_request request = request_over(memory);
    std::string text = sample::of_ir("comp", source).text(vulkan(), level);
    CHECK(find_difference(outcome_of_spirv(request, *original), outcome_of_spirv(request, spirv_of(text, "comp")))
              .value_or("") == "");
    return text;
}

TEST_CASE("a buffer whose layout no rule gives is read and written as words") {
    const std::string source = R"(
version 1.3
capability Shader
memory_model Logical, GLSL450
entry_point GLCompute, @main, "main"
execution_mode @main, LocalSize, 1, 1, 1
@Item = type_struct { turn: matrix<f32x2, 2> [Offset(4), RowMajor, MatrixStride(12)]
    count: i32 [Offset(32)] }
@items = type_runtime_array @Item [ArrayStride(40)]
@Data = type_struct [Block] { index: u32 [Offset(0)]
    items: @items [Offset(8)] }
@data: ptr<StorageBuffer, @Data> = variable [DescriptorSet(0), Binding(0)]
function @main() {
    %at = access_chain @data, 0u
    %index = load %at
    %from = access_chain @data, 1u, %index
    %item = load %from
    %to = access_chain @data, 1u, 0u
    store %to, %item
    %column = access_chain @data, 1u, 2u, 0u, %index
    store %column, f32x2(1.0, 2.0)
    %length: u32 = array_length @data, 1
    store %at, %length
}
)";
    check_has(check_same_results(source, opt_level::speed), {"uint data[];"});
}

TEST_CASE("an exit leaves its loop from inside a switch, a block or another loop's switch") {
    const std::string head = R"(version 1.3
capability Shader
memory_model Logical, GLSL450
entry_point GLCompute, @main, "main"
execution_mode @main, LocalSize, 1, 1, 1
@Data = type_struct [Block] { word: u32 [Offset(0)] }
@data: ptr<StorageBuffer, @Data> = variable [DescriptorSet(0), Binding(0)]
function @main() {
%at = access_chain @data, 0u
^outer: loop {
%old = load %at
%new = iadd %old, 1u
store %at, %new
%found = ieq %new, 4u
%late = ugt %new, 9u
if %late { exit ^outer }
)";
    for (const char* middle :
         {"switch %new { case 4u { exit ^outer } default { } }",
          "^skip: block { if %found { exit ^outer }\nif %late { exit ^skip }\nstore %at, %new }\nif %late { store %at, "
          "0u }",
          "^inner: loop { switch %new { case 4u { exit ^outer } default { exit ^inner } case 0u { } } }"})
        check_same_results(head + middle + "\n}\n}\n", opt_level::none);
}

} // namespace
} // namespace shaderkit::test
