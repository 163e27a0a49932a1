// What the optimiser learns from conditions and from the bits of integers, and code that moves between regions.
#include "before_after.hpp"

using namespace shaderkit;
using namespace shaderkit::test;

namespace {

const std::string store_item = "%p = access_chain @data, 0u, 0u\n store %p, 7u\n";

/// The body for when `%n` satisfies `outer`, with a branch on `inner` in it.
std::string nested(const std::string& outer, const std::string& inner) {
    return "%n = load @n\n %a = " + outer + "\n if %a {\n %b = " + inner + "\n if %b {\n" + store_item + "}\n }";
}

std::string from_count(const std::string& steps) { return "%n = load @n\n" + steps + "\n store @count, %r"; }

} // namespace

TEST_CASE("a branch decides the comparisons that follow from its own") {
    const auto taken = [](const std::string& outer) {
        return "%n = load @n\n %a = " + outer + "\n if %a {\n" + store_item + "}";
    };
    check_becomes(nested("ult %n, 4u", "ult %n, 8u"), taken("ult %n, 4u"));
    check_becomes(nested("ieq %n, 3u", "slt %n, 4u"), taken("ieq %n, 3u"));
    check_becomes(nested("ugt %n, 4u", "ine %n, 4u"), taken("ugt %n, 4u"));
    check_becomes(nested("ult %n, 4u", "ieq %n, 4u"), "");
    check_left_alone(nested("ult %n, 8u", "ult %n, 4u"));
    check_left_alone(nested("ine %n, 4u", "ult %n, 4u"));
    check_left_alone(nested("slt %n, 4u", "ult %n, 4u")); // A negative number is large when unsigned.
}

TEST_CASE("an early return decides its condition for the rest, and a finished branch does not") {
    const std::string test = "%x = load @x\n %c = flt %x, 1.0\n";
    check_becomes(test + "if %c {\n return\n }\n %s = select %c, 1.0, %x\n store @level, %s",
                  test + "if %c {\n return\n }\n store @level, %x");
    check_left_alone(test + "if %c {\n" + store_item + "}\n %s = select %c, 1.0, %x\n store @level, %s");
}

TEST_CASE("bounds pass through several integer operations") {
    const std::string small = "%a = iand %n, 7u\n %b = shl %a, 2u\n %c = iadd %b, 4u\n"; // 4 to 32, in fours.
    check_becomes(from_count(small + "%r = iand %c, 3u"), "store @count, 0u");
    check_becomes(from_count(small + "%r = umod %c, 33u"),
                  from_count("%a = iand %n, 7u\n %b = shl %a, 2u\n %r = iadd %b, 4u"));
    check_left_alone(from_count(small + "%r = umod %c, 31u"));
    check_left_alone(from_count("%a = ushr %n, 1u\n %b = imul %a, 3u\n %r = udiv %b, 0xFFFFFFFEu")); // It wraps.
    check_left_alone(from_count("%a = iand %n, 7u [relaxed]\n %r = umod %a, 9u"));
}

TEST_CASE("a signed division of what cannot be negative is a shift") {
    check_becomes(from_count("%a = umod %n, 100u\n %r = sdiv %a, 4u"),
                  from_count("%a = umod %n, 100u\n %r = ushr %a, 2u"));
    check_left_alone(from_count("%r = sdiv %n, 4u"));
}

TEST_CASE("what opens both arms is computed before them, even a division") {
    const std::string start = "%n = load @n\n %c = ult %n, 9u\n";
    check_becomes(start + "if %c {\n %a = udiv 5u, %n\n store @count, %a\n } else {\n %b = udiv 5u, %n\n %p = "
                          "access_chain @data, 0u, 0u\n store %p, %b\n }",
                  start + "%a = udiv 5u, %n\n if %c {\n store @count, %a\n } else {\n %p = access_chain @data, 0u, "
                          "0u\n store %p, %a\n }");
}

TEST_CASE("only what is harmless leaves a branch to serve a later one") {
    const auto twice = [](const std::string& step) {
        return "%n = load @n\n %c = ult %n, 9u\n %d = ine %n, 0u\n if %c {\n %a = " + step +
               "\n store @count, %a\n }\n if %d {\n %b = " + step + "\n store @count, %b\n }";
    };
    check_becomes(twice("imul %n, %n"), "%n = load @n\n %c = ult %n, 9u\n %d = ine %n, 0u\n %a = imul %n, %n\n if %c "
                                        "{\n store @count, %a\n }\n if %d {\n store @count, %a\n }");
    check_left_alone(twice("udiv 5u, %n"));
}

TEST_CASE("a loop's invariant arithmetic moves before it, with what it loads") {
    const auto loop = [](const std::string& before, const std::string& inside) {
        return before +
               "^l: loop {\n %i = phi 0u, %j\n %p = access_chain @data, 0u, %i\n %e = load %p\n %c = ieq %e, 0u\n if "
               "%c {\n exit ^l\n }\n" +
               inside + "store %p, %a\n %j = iadd %i, 1u\n repeat\n }";
    };
    const std::string square = "%n = load @n\n %a = imul %n, %n\n";
    check_becomes(loop("", square), loop(square, ""));
    check_left_alone(loop("", "%n = load @n\n %a = udiv 5u, %n\n"));
    check_left_alone(loop("", "%a = imul %i, %e\n"));
}

TEST_CASE("a branch that repeats an earlier one takes its result") {
    const auto quotient = [](const std::string& name, const std::string& number) {
        return "if %c {\n %q" + name + " = udiv " + number + ", %n\n }\n %" + name + " = phi %q" + name + ", 1u\n";
    };
    const std::string start = "%n = load @n\n %c = ine %n, 0u\n" + quotient("a", "5u") + "store @count, %a\n";
    const std::string item = "%p = access_chain @data, 0u, 0u\n store %p, ";
    check_becomes(start + quotient("b", "5u") + item + "%b", start + item + "%a");
    check_left_alone(start + quotient("b", "6u") + item + "%b");
}
