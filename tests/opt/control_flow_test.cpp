#include "before_after.hpp"

using namespace shaderkit::test;

namespace {

std::string guarded(const std::string& arm) {
    return "%n = load @n\n %x = load @x\n %c = ieq %n, 3u\n if %c {\n" + arm +
           "\n}\n %r = phi %a, %n\n store @count, %r";
}

std::string counting_loop(const std::string& control, const std::string& limit) {
    return "%x = load @x\n ^steps: loop " + control + R"( {
            %i: u32 = phi 0u, %next
            %y: f32 = phi %x, %bent
            %done = uge %i, )" +
           limit + R"(
            if %done { exit ^steps }
            %bent = sin %y
            %next = iadd %i, 1u
        }
        %last = phi %y
        store @level, %last)";
}

} // namespace

TEST_CASE("a small branch becomes a select") {
    check_becomes(
        guarded("%a: u32 = f2u %x"),
        "%n = load @n\n %x = load @x\n %c = ieq %n, 3u\n %a: u32 = f2u %x\n %r = select %c, %a, %n\n store @count, %r");
}

TEST_CASE("what may trap, touches a descriptor or needs its quad stays in its branch") {
    const auto keeps_branch = [](const std::string& arm) {
        return compiled_main(guarded(arm), {}, {}).find("if %") != std::string::npos;
    };
    CHECK(keeps_branch("%a = udiv 100u, %n"));
    CHECK(keeps_branch("%p = access_chain @data, 0u, 0u\n %a = load %p"));
    CHECK(keeps_branch("%d: f32 = ddx %x\n %a: u32 = f2u %d"));
    CHECK_FALSE(keeps_branch("%a = imul %n, %n"));
}

TEST_CASE("early returns become an if and its else") {
    const std::string declarations = R"(
        function @pick(%n: u32): u32 {
            %c = ieq %n, 3u
            if %c {
                store @level, 1.0
                return 7u
            }
            store @level, 2.0
            return %n
        })";
    check_becomes("%n = load @n\n %r = call @pick, %n\n store @count, %r", R"(
        %n = load @n
        %c = ieq %n, 3u
        if %c { store @level, 1.0 } else { store @level, 2.0 }
        %r = phi 7u, %n
        store @count, %r)",
                  declarations);
}

TEST_CASE("a constant selector leaves its case and those that it falls into") {
    check_becomes(R"(
        switch 2u {
            case 1u { store @count, 1u }
            case 2u {
                store @level, 2.0
                fallthrough
            }
            case 3u { store @count, 3u }
            default { store @count, 4u }
        })",
                  "store @level, 2.0\n store @count, 3u");
}

TEST_CASE("a short constant loop is unrolled") {
    check_becomes(counting_loop("", "2u"), "%x = load @x\n %a = sin %x\n %b = sin %a\n store @level, %b");
    check_becomes(counting_loop("", "0u"), "%x = load @x\n store @level, %x");
}

TEST_CASE("a loop stays if it is long or asks to") {
    const auto keeps_loop = [](const std::string& body) {
        return compiled_main(body, {}, {}).find("loop") != std::string::npos;
    };
    CHECK(keeps_loop(counting_loop("", "1000u")));
    CHECK(keeps_loop(counting_loop("control(2)", "2u")));
}

TEST_CASE("a loop goes if nothing needs it, but not one that never ends") {
    check_becomes(R"(
        %n = load @n
        ^spin: loop {
            %i: u32 = phi 0u, %next
            %done = uge %i, %n
            if %done { exit ^spin }
            %next = iadd %i, 1u
        })",
                  "");
    check_left_alone("loop { }\n unreachable");
}
