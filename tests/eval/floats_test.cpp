#include "sample_numbers.hpp"

#include <shaderkit/eval/evaluate.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <string>

namespace shaderkit::test {
namespace {

template <class Float>
constexpr u32 width_of = sizeof(Float) * 8;

template <class Float>
Float from_bits(u64 bits) {
    return std::bit_cast<Float>(static_cast<std::conditional_t<width_of<Float> == 32, u32, u64>>(bits));
}
scalar_bits bits_of(float number) { return {std::bit_cast<u32>(number), 32}; }
scalar_bits bits_of(double number) { return {std::bit_cast<u64>(number), 64}; }

bool gives(op code, std::initializer_list<scalar_bits> args, scalar_bits wanted) {
    const scalar_result got = evaluate_scalar(code, wanted.width, args);
    const auto is_nan = [&](u64 bits) { return eval::is_nan_bits(bits, wanted.width); };
    return got.defined && (got.bits == wanted.bits || (is_nan(got.bits) && is_nan(wanted.bits)));
}

/// Stops at the first difference, as one mistake would otherwise be reported thousands of times.
#define REQUIRE_GIVES(code, wanted, ...) REQUIRE(gives(op::code, {__VA_ARGS__}, wanted))

TEST_CASE_TEMPLATE("arithmetic and comparisons match the host's bit for bit", Float, float, double) {
    sampler random(1);
    for (int run = 0; run < 100000; ++run) {
        const u64 first = random.real(width_of<Float>);
        const u64 second = random.one_in(4) ? first ^ random.integer(width_of<Float>) : random.real(width_of<Float>);
        const Float x = from_bits<Float>(first), y = from_bits<Float>(second);
        const scalar_bits a = bits_of(x), b = bits_of(y);
        CAPTURE(first);
        CAPTURE(second);
        REQUIRE_GIVES(fadd, bits_of(x + y), a, b);
        REQUIRE_GIVES(fsub, bits_of(x - y), a, b);
        REQUIRE_GIVES(fmul, bits_of(x * y), a, b);
        REQUIRE_GIVES(fdiv, bits_of(x / y), a, b);
        REQUIRE_GIVES(sqrt, bits_of(std::sqrt(std::abs(x))), bits_of(std::abs(x)));
        REQUIRE_GIVES(floor, bits_of(std::floor(x)), a);
        REQUIRE_GIVES(ceil, bits_of(std::ceil(x)), a);
        REQUIRE_GIVES(trunc, bits_of(std::trunc(x)), a);
        REQUIRE_GIVES(round_even, bits_of(std::nearbyint(x)), a);
        REQUIRE(evaluate_scalar(op::fneg, a.width, {a}).bits == (first ^ eval::sign_bit(a.width)));

        const bool unordered = std::isunordered(x, y);
        const std::pair<op, bool> comparisons[] = {{op::feq, x == y},
                                                   {op::fne, x < y || x > y},
                                                   {op::flt, x < y},
                                                   {op::fle, x <= y},
                                                   {op::fgt, x > y},
                                                   {op::fge, x >= y},
                                                   {op::fune, x != y},
                                                   {op::fult, !(x >= y)},
                                                   {op::fule, !(x > y)},
                                                   {op::fugt, !(x <= y)},
                                                   {op::fuge, !(x < y)},
                                                   {op::is_nan, std::isnan(x)},
                                                   {op::is_inf, std::isinf(x)},
                                                   {op::fueq, unordered || x == y}};
        for (const auto& [code, truth] : comparisons) REQUIRE(gives(code, {a, b}, {truth, 1}));
    }
}

TEST_CASE_TEMPLATE("conversions match the host's", Float, float, double) {
    sampler random(2);
    for (int run = 0; run < 50000; ++run) {
        const u64 whole = random.integer(64) ^ random.integer(64);
        const Float x = random.one_in(2) ? from_bits<Float>(random.real(width_of<Float>))
                                         : static_cast<Float>(static_cast<eval::i64>(whole)) / 2;
        CAPTURE(whole);
        CAPTURE(x);
        REQUIRE_GIVES(u2f, bits_of(static_cast<Float>(whole)), {whole, 64});
        REQUIRE_GIVES(s2f, bits_of(static_cast<Float>(static_cast<eval::i64>(whole))), {whole, 64});
        REQUIRE_GIVES(f2f, bits_of(static_cast<float>(x)), bits_of(x));
        REQUIRE_GIVES(f2f, bits_of(static_cast<double>(x)), bits_of(x));
        for (const u32 width : {8u, 32u, 64u}) {
            const double cut = std::trunc(x), half_range = std::ldexp(1.0, static_cast<int>(width) - 1);
            const scalar_result as_signed = evaluate_scalar(op::f2s, width, {bits_of(x)});
            const scalar_result as_unsigned = evaluate_scalar(op::f2u, width, {bits_of(x)});
            REQUIRE(as_signed.defined == (cut >= -half_range && cut < half_range));
            REQUIRE(as_unsigned.defined == (cut >= 0 && cut < 2 * half_range));
            if (as_signed.defined) REQUIRE(eval::sign_extend(as_signed.bits, width) == static_cast<eval::i64>(cut));
            if (as_unsigned.defined) REQUIRE(as_unsigned.bits == static_cast<u64>(cut));
        }
    }
}

/// For finite encodings, and for that of infinity, which reads as 65536.
double half_value(u64 bits) {
    const int exponent = static_cast<int>(bits >> 10 & 31);
    const double size =
        std::ldexp(static_cast<double>((bits & 1023) + (exponent ? 1024 : 0)), std::max(exponent, 1) - 25);
    return bits & 0x8000 ? -size : size;
}

TEST_CASE("every 16-bit float widens exactly, and each midpoint narrows to even") {
    for (u64 bits = 0; bits < 0x7C00; ++bits) {
        CAPTURE(bits);
        const double middle = (half_value(bits) + half_value(bits + 1)) / 2;
        const scalar_bits below{bits, 16}, above{bits + 1, 16}, negated{bits | 0x8000, 16};
        REQUIRE_GIVES(f2f, bits_of(-half_value(bits)), negated);
        REQUIRE_GIVES(f2f, below, bits_of(std::nextafter(middle, 0.0)));
        REQUIRE_GIVES(f2f, bits & 1 ? above : below, bits_of(middle));
        REQUIRE_GIVES(f2f, above, bits_of(std::nextafter(middle, 1e9)));
    }
}

TEST_CASE("16-bit arithmetic rounds once") {
    sampler random(3);
    for (int run = 0; run < 20000; ++run) {
        const scalar_bits a{random.real(16), 16}, b{random.real(16), 16};
        if ((a.bits & 0x7C00) == 0x7C00 || (b.bits & 0x7C00) == 0x7C00) continue;
        const double x = half_value(a.bits), y = half_value(b.bits);
        for (const auto& [code, exact] : {std::pair{op::fadd, x + y}, {op::fmul, x * y}, {op::fdiv, x / y}})
            REQUIRE(gives(code, {a, b}, {evaluate_scalar(op::f2f, 16, {bits_of(exact)}).bits, 16}));
    }
}

TEST_CASE("transcendentals are within a hair of half a unit in the last place") {
    struct reference {
        op code;
        double (*host)(double, double);
    };
#define HOST(code, expression)                                                                                         \
    reference {                                                                                                        \
        op::code, [](double x, [[maybe_unused]] double y) { return expression; }                                       \
    }
    const reference references[] = {HOST(sin, std::sin(x)),
                                    HOST(cos, std::cos(x)),
                                    HOST(tan, std::tan(x)),
                                    HOST(asin, std::asin(x)),
                                    HOST(acos, std::acos(x)),
                                    HOST(atan, std::atan(x)),
                                    HOST(sinh, std::sinh(x)),
                                    HOST(cosh, std::cosh(x)),
                                    HOST(tanh, std::tanh(x)),
                                    HOST(asinh, std::asinh(x)),
                                    HOST(acosh, std::acosh(x)),
                                    HOST(atanh, std::atanh(x)),
                                    HOST(exp, std::exp(x)),
                                    HOST(exp2, std::exp2(x)),
                                    HOST(log, std::log(x)),
                                    HOST(log2, std::log2(x)),
                                    HOST(pow, std::pow(std::abs(x), y)),
                                    HOST(atan2, std::atan2(x, y)),
                                    HOST(rsqrt, 1 / std::sqrt(x)),
                                    HOST(radians, x * std::atan(1.0) / 45),
                                    HOST(degrees, x * 45 / std::atan(1.0))};
#undef HOST
    sampler random(4);
    for (const reference& each : references) {
        const std::string name(builtin_ops[static_cast<u16>(each.code)].name);
        int compared = 0;
        for (int run = 0; run < 6000; ++run) {
            const float x = from_bits<float>(random.real(32)), y = from_bits<float>(random.real(32));
            const scalar_result result = evaluate_scalar(each.code, 32, {bits_of(x), bits_of(y)});
            // GLSL defines pow by exp2 and log2, so it has none of C's special cases.
            if (!result.defined || (each.code == op::pow && !(std::isfinite(x) && std::isfinite(y)))) continue;
            INFO(name, " of ", x, " and ", y);
            const double wanted = each.host(x, y), slack = 1e-13;
            ++compared;
            REQUIRE((gives(op::f2f, {{result.bits, 32}}, bits_of(static_cast<float>(wanted * (1 - slack)))) ||
                     gives(op::f2f, {{result.bits, 32}}, bits_of(static_cast<float>(wanted * (1 + slack))))));
        }
        CHECK(compared > 1000);
    }
}

} // namespace
} // namespace shaderkit::test
