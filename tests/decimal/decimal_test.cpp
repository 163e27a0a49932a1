// parse_decimal against the C library's conversions.
#include <shaderkit/read/parse_decimal.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>

using namespace shaderkit;

namespace {

template <class Bits, class Real>
void check_width(const std::string& text, Real expected) {
    const std::optional<u64> bits = parse_decimal(text, sizeof(Real) * 8);
    const bool in_range = expected != 0 && !std::isinf(expected);
    if (bits != (in_range ? std::optional<u64>(std::bit_cast<Bits>(expected)) : std::nullopt)) FAIL_CHECK(text);
}

void check(const std::string& text) {
    check_width<u32>(text, std::strtof(text.c_str(), nullptr));
    check_width<u64>(text, std::strtod(text.c_str(), nullptr));
}

std::string printed(long double number, int digits) {
    char text[1000];
    std::snprintf(text, sizeof text, "%.*Le", digits, number);
    return text;
}

/// The tie between a number and the next, and what lies just beyond it.
template <class Real>
void check_around(Real number) {
    if (!std::isfinite(number) || number == 0) return;
    for (const int digits : {0, 8, 16}) check(printed(number, digits));
    std::string tie = printed((static_cast<long double>(number) + std::nextafter(number, Real{0})) / 2, 800);
    check(tie);
    check(tie.insert(tie.find('e'), "1"));
}

} // namespace

TEST_CASE("decimal text rounds to the nearest float") {
    u64 state = 1;
    for (int i = 0; i < 300; ++i) {
        state = state * 6364136223846793005u + 1442695040888963407u;
        check_around(std::bit_cast<double>(state >> (i % 8 ? 0 : 12)));
        check_around(std::bit_cast<float>(static_cast<u32>(state >> (i % 8 ? 32 : 41))));
    }
    for (const char* text :
         {"1", ".5", "5.", "-00.100", "1E+2", "3e-324", "2e-324", "1.7976931348623158e308", "1.8e308", "3.4028235e38",
          "3.4028236e38", "1e99999999999999999999", "1e-99999999999999999999"})
        check(text);
    check("1" + std::string(5000, '0') + "e-5000");
    check("0." + std::string(5000, '0') + "7e5000");
    check("0." + std::string(5000, '9') + "e-323");
    check(std::string(5000, '9') + "e-4692");
}

TEST_CASE("zeros, infinities and NaNs keep their sign") {
    CHECK(parse_decimal("-0.0e999", 32) == 0x80000000u);
    CHECK(parse_decimal("-Infinity", 32) == 0xFF800000u);
    CHECK(parse_decimal("nan", 32) == 0x7FC00000u);
}

TEST_CASE("text that is not wholly a number is refused") {
    for (const char* text :
         {"", "-", ".", "+1", " 1", "1 ", "1e", "1e+", "e1", "1.2.3", "1e1.0", "0x10", "1f", "infin"})
        CHECK_MESSAGE(!parse_decimal(text, 64), text);
}
