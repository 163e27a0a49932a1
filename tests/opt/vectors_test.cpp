// Scalar code that becomes vector and matrix code again, and blocks that lose members.
#include "before_after.hpp"

using namespace shaderkit;
using namespace shaderkit::test;

namespace {

const std::string lanes =
    "%v = load @v\n %0 = extract %v, 0\n %1 = extract %v, 1\n %2 = extract %v, 2\n %3 = extract %v, 3\n";

std::string lane_store(int lane, const std::string& stored) {
    const std::string pointer = "%p" + std::to_string(lane);
    return pointer + " = access_chain @colour, " + std::to_string(lane) + "u\n store " + pointer + ", " + stored + '\n';
}

} // namespace

TEST_CASE("lanes that one operation makes are made together") {
    const auto with_last = [](const std::string& last) {
        return lanes + "%a = fmul %0, 2.0\n %b = fmul %1, 3.0\n %c = fmul %2, 5.0\n %d = " + last +
               "\n %r: f32x4 = construct %a, %b, %c, %d\n store @colour, %r";
    };
    check_becomes(with_last("fmul %3, 7.0"),
                  "%v = load @v\n %r = fmul %v, f32x4(2.0, 3.0, 5.0, 7.0)\n store @colour, %r");
    check_left_alone(with_last("fadd %3, 7.0"));
    check_left_alone(with_last("fmul %3, 7.0 [precise]"));
}

TEST_CASE("stores of all lanes become one, but never across a write that may overlap") {
    const std::string three = "%x = load @x\n" + lane_store(0, "%x") + lane_store(1, "1.0") + lane_store(2, "2.0");
    check_becomes(three + lane_store(3, "%x"),
                  "%x = load @x\n %r: f32x4 = construct %x, 1.0, 2.0, %x\n store @colour, %r");
    check_left_alone(three);
    check_left_alone(three + "%n = load @n\n %any = access_chain @colour, %n\n store %any, 9.0\n" +
                     lane_store(3, "%x"));
    check_becomes("%v = load @v\n store @colour, %v\n %x = load @x\n" + lane_store(3, "%x"),
                  "%v = load @v\n %x = load @x\n %r = insert %x, %v, 3\n store @colour, %r");
}

TEST_CASE("a matrix that is transposed lane by lane is multiplied from the other side") {
    const std::string rows = "%v = load @v\n %a = sin %v\n %b = cos %v\n %c = exp %v\n";
    const auto product = [&](const std::string& flags) {
        std::string text = rows;
        for (const char lane : {'0', '1', '2', '3'})
            for (const char letter :
                 std::string_view("%a# = extract %a, #\n %b# = extract %b, #\n %c# = extract %c, #\n"
                                  "%k#: f32x3 = construct %a#, %b#, %c#\n"))
                text += letter == '#' ? lane : letter;
        return text +
               "%m: matrix<f32x3, 4> = construct %k0, %k1, %k2, %k3\n %r: f32x4 = vector_times_matrix f32x3(1.0, 2.0, "
               "3.0), %m" +
               flags + "\n store @colour, %r";
    };
    const std::string by_rows = rows + "%m: matrix<f32x4, 3> = construct %a, %b, %c\n";
    check_becomes(product(""),
                  by_rows + "%r: f32x4 = matrix_times_vector %m, f32x3(1.0, 2.0, 3.0)\n store @colour, %r");
    check_becomes(product(" [precise]"),
                  by_rows + "%t: matrix<f32x3, 4> = transpose %m\n %r: f32x4 = vector_times_matrix f32x3(1.0, 2.0, "
                            "3.0), %t [precise]\n store @colour, %r");
}

TEST_CASE("unused members go only on request, and the others keep their offsets") {
    const auto block_after = [](const std::string& body, std::string_view passes) {
        const std::string text = prelude + R"(@Block = type_struct [Block] {
    first: f32 [Offset(0)]
    second: f32 [Offset(4)]
    third: f32 [Offset(8)]
    last: f32 [Offset(12)]
}
@block: ptr<Uniform, @Block> = variable [DescriptorSet(1), Binding(0)]
function @main() {
)" + body + "\n store @level, %f\n}\n";
        workspace scratch;
        options settings;
        settings.passes = passes;
        const result<std::string> output = compile_to_ir(scratch, text_form(text), settings);
        REQUIRE(output);
        return *output;
    };
    const std::string third = "%p = access_chain @block, 2u\n %f = load %p";
    const std::string stripped = block_after(third, "strip-unused-members");
    CHECK(stripped.find("{\n    third: f32 [Offset(8)]\n    last: f32 [Offset(12)]\n}") != std::string::npos);
    CHECK(stripped.find("access_chain @block, 0u") != std::string::npos);
    CHECK(block_after(third, "optimize-size").find("second") != std::string::npos);
    CHECK(block_after("%w = load @block\n %f = extract %w, 2", "strip-unused-members").find("second") !=
          std::string::npos);
}
