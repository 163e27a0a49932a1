// Shapes whose phis could grow with the square of the code.
#include "before_after.hpp"

using namespace shaderkit;
using namespace shaderkit::test;

namespace {

/// `pattern` for each number below `count`, with the number in place of each '#'.
std::string for_each_number(int count, std::string_view pattern) {
    std::string text;
    for (int number = 0; number < count; ++number)
        for (const char each : pattern) text += each == '#' ? std::to_string(number) : std::string(1, each);
    return text;
}

void check_memory(const std::string& declarations, const std::string& body) {
    workspace assembling, fresh;
    const std::string text = prelude + declarations + "function @main() {\n %n = load @n\n" + body + "}\n";
    const auto input = compile(assembling, text_form(text), at_level(opt_level::none));
    if (!input) FAIL(input.error().message());
    REQUIRE(compile(fresh, *input));
    CHECK(fresh.peak_bytes() < 20 * input->size() * 4 + 1'000'000);
}

} // namespace

TEST_CASE("many variables and many breaks") {
    for (const int count : {60, 120, 1000})
        check_memory(
            {}, for_each_number(count, "%v#: ptr<Function, u32> = variable 0u\n") + "^all: loop {\n" +
                    for_each_number(count, "%a# = load %v#\n %b# = iadd %a#, %n\n store %v#, %b#\n"
                                           "%c# = ugt %b#, #u\n if %c# { exit ^all }\n") +
                    "}\n" +
                    for_each_number(count, "%r# = load %v#\n %p# = access_chain @data, 0u, #u\n store %p#, %r#\n"));
}

TEST_CASE("many cases that fall through") {
    check_memory({}, "%v: ptr<Function, u32> = variable 1u\n ^pick: switch %n {\n" +
                         for_each_number(
                             2000, "case #0u {\n %a# = load %v\n %b# = imul %a#, %n\n store %v, %b#\n fallthrough\n }\n"
                                   "case #1u {\n %c# = load %v\n %d# = ixor %c#, %n\n store %v, %d#\n }\n") +
                         "default { }\n }\n %r = load %v\n store @count, %r\n");
}

TEST_CASE("many Private variables and many loops with calls") {
    for (const int count : {40, 120, 600})
        check_memory(
            for_each_number(count, "@p#: ptr<Private, u32> = variable 0u\n function @f#() {\n"
                                   "%a = load @p#\n %b = iadd %a, 3u\n store @p#, %b\n}\n"),
            for_each_number(count,
                            "^l#: loop {\n call @f#\n %a# = load @p#\n %c# = ugt %a#, %n\n if %c# { exit ^l# }\n }\n"
                            "%r# = load @p#\n %q# = access_chain @data, 0u, #u\n store %q#, %r#\n"));
}
