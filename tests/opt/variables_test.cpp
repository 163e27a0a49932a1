#include "before_after.hpp"

using namespace shaderkit;
using namespace shaderkit::test;

TEST_CASE("a struct is split, and only the member that changes gets a phi") {
    check_becomes(R"(
        %n = load @n
        %pair: ptr<Function, @Pair> = variable
        store %pair, @Pair(1u, 2.0)
        %first = access_chain %pair, 0u
        %c = ieq %n, 3u
        if %c {
            memory_barrier 1u, 72u
            store %first, %n
        }
        %whole = load %pair
        %a = extract %whole, 0
        %b = extract %whole, 1
        store @count, %a
        store @level, %b)",
                  R"(
        %n = load @n
        %c = ieq %n, 3u
        if %c { memory_barrier 1u, 72u }
        %a = phi %n, 1u
        store @count, %a
        store @level, 2.0)",
                  "@Pair = type_struct {\n a: u32\n b: f32\n}");
}

TEST_CASE("a variable passed by pointer, and a Private one, become values") {
    const std::string declarations = R"(
        @total: ptr<Private, u32> = variable 5u
        function @drain(%into: ptr<Function, u32>) {
            %held = load @total
            store %into, %held
            store @total, 0u
        })";
    check_becomes(R"(
        %out: ptr<Function, u32> = variable
        call @drain, %out
        %a = load %out
        %b = load @total
        %sum = iadd %a, %b
        store @count, %sum)",
                  "store @count, 5u", declarations);
}

TEST_CASE("a Private variable stays in memory while a function that is not inlined uses it") {
    check_left_alone("store @total, 1u\n call @bump\n %now = load @total\n store @count, %now", R"(
        @total: ptr<Private, u32> = variable
        function @bump() control(2) {
            %held = load @total
            %more = iadd %held, 1u
            store @total, %more
        })");
}

TEST_CASE("a constant array that is indexed at run time becomes a table") {
    check_becomes(R"(
        %table: ptr<Function, array<u32, 3u>> = variable
        store %table, array<u32, 3u>(4u, 5u, 6u)
        %n = load @n
        %p = access_chain %table, %n
        %item = load %p
        store @count, %item)",
                  R"(
        %table: ptr<Function, array<u32, 3u>> = variable array<u32, 3u>(4u, 5u, 6u) [read_only]
        %n = load @n
        %p = access_chain %table, %n
        %item = load %p
        store @count, %item)");
}

TEST_CASE("stores to an array that nothing reads go") {
    check_becomes(
        "%list: ptr<Function, array<u32, 3u>> = variable\n %n = load @n\n %p = access_chain %list, %n\n store %p, 1u",
        "");
}

TEST_CASE("-Os keeps a large function that is called twice, and -O inlines it") {
    std::string callee = "function @churn(%a0: f32): f32 {\n";
    for (int i = 0; i < 20; ++i) callee += "%a" + std::to_string(i + 1) + " = sin %a" + std::to_string(i) + "\n";
    callee += "return %a20\n}";
    const std::string body = "%x = load @x\n %a = call @churn, %x\n %b = call @churn, %a\n store @level, %b";
    check_left_alone(body, callee, at_level(opt_level::size));
    CHECK(compiled_main(body, {}, callee).find("call") == std::string::npos);
}

TEST_CASE("inlining stops at its growth budget") {
    std::string functions = "function @f0(%a: f32): f32 {\n %b = sin %a\n return %b\n}\n";
    for (int i = 1; i <= 40; ++i) {
        const std::string callee = "@f" + std::to_string(i - 1);
        functions.append("function @f")
            .append(std::to_string(i))
            .append("(%a: f32): f32 {\n %b = call ")
            .append(callee);
        functions.append(", %a\n %c = call ").append(callee).append(", %b\n return %c\n}\n");
    }
    const std::string text =
        prelude + functions + "function @main() {\n %x = load @x\n %y = call @f40, %x\n store @level, %y\n}";
    workspace scratch;
    const auto output = compile(scratch, text_form(text));
    REQUIRE(output);
    CHECK(output->size() < 60'000); // Inlining all of it would take 2^40 instructions.
}
