#include "sample_numbers.hpp"

#include <shaderkit/opt/fold_constants.hpp>

#include <doctest/doctest.h>

#include <limits>
#include <string>

namespace shaderkit::test {
namespace {

constexpr float nan = std::numeric_limits<float>::quiet_NaN(), inf = std::numeric_limits<float>::infinity();
constexpr int int_min = std::numeric_limits<int>::min();

/// A 32-bit operand or result, written as a number.
struct word : scalar_bits {
    word(float number) : scalar_bits{std::bit_cast<u32>(number), 32} {}
    word(int number) : scalar_bits{static_cast<u32>(number), 32} {}
    word(u32 number) : scalar_bits{number, 32} {}
};
using words = std::initializer_list<word>;

numeric matrix(u8 columns, words elements) {
    numeric made{32, static_cast<u8>(elements.size() / columns), columns};
    for (u32 i = 0; i < elements.size(); ++i) made.bits[i] = elements.begin()[i].bits;
    return made;
}
numeric vec(words lanes) { return matrix(1, lanes); }

bool same(const numeric& a, const numeric& b) {
    return a.undefined == b.undefined && std::equal(a.bits, a.bits + a.size(), b.bits);
}

numeric run(op code, std::initializer_list<numeric> args, const numeric& shape) {
    numeric result{shape.width, shape.lanes, shape.columns};
    evaluate(code, {args.begin(), args.size()}, result);
    return result;
}
bool gives(op code, std::initializer_list<numeric> args, const numeric& wanted) {
    return same(run(code, args, wanted), wanted);
}

scalar_result run_scalar(op code, words args) {
    scalar_bits operands[4];
    std::copy(args.begin(), args.end(), operands);
    return evaluate_scalar(code, 32, std::span(operands, args.size()));
}

TEST_CASE("known answers") {
    const auto answer = [](op code, words args, word wanted) {
        INFO(std::string(builtin_ops[static_cast<u16>(code)].name), " of ", args.begin()->bits);
        CHECK(run_scalar(code, args).defined);
        CHECK(run_scalar(code, args).bits == wanted.bits);
    };
    answer(op::sdiv, {-7, 2}, -3);
    answer(op::srem, {-7, 2}, -1);
    answer(op::srem, {7, -2}, 1);
    answer(op::smod, {-7, 2}, 1);
    answer(op::smod, {7, -2}, -1);
    answer(op::smod, {6, -2}, 0);
    answer(op::iabs, {int_min}, int_min);
    answer(op::isign, {-9}, -1);
    answer(op::sclamp, {-9, -2, 5}, -2);
    answer(op::uclamp, {-9, 2, 5}, 5);
    answer(op::bitfield_insert, {-1, 0x12, 8, 4}, 0xFFFFF2FF);
    answer(op::bitfield_insert, {7, 9, 0, 32}, 9);
    answer(op::bitfield_insert, {7, 9, 32, 0}, 7);
    answer(op::ubitfield_extract, {0xF00, 8, 4}, 15);
    answer(op::sbitfield_extract, {0xE00, 8, 4}, -2);
    answer(op::sbitfield_extract, {-1, 8, 0}, 0);
    answer(op::bit_reverse, {6}, 0x60000000);
    answer(op::bit_count, {-2}, 31);
    answer(op::find_lsb, {0}, -1);
    answer(op::find_lsb, {24}, 3);
    answer(op::find_umsb, {-1}, 31);
    answer(op::find_smsb, {-1}, -1);
    answer(op::find_smsb, {-5}, 2);
    answer(op::frem, {-7.5f, 2.f}, -1.5f);
    answer(op::frem, {7.5f, -2.f}, 1.5f);
    answer(op::fmod, {-7.5f, 2.f}, 0.5f);
    answer(op::fmod, {7.5f, -2.f}, -0.5f);
    answer(op::fract, {-0.25f}, 0.75f);
    answer(op::fsign, {-0.25f}, -1.f);
    answer(op::round, {-2.75f}, -3.f);
    answer(op::fmin, {0.f, -0.f}, -0.f);
    answer(op::nmin, {nan, 2.f}, 2.f);
    answer(op::nmax, {2.f, nan}, 2.f);
    answer(op::nclamp, {nan, 1.f, 2.f}, 1.f);
    answer(op::fclamp, {3.f, 1.f, 2.f}, 2.f);
    answer(op::step, {2.f, 2.f}, 1.f);
    answer(op::step, {2.f, 1.f}, 0.f);
    answer(op::ldexp, {3.f, -2}, 0.75f);
    answer(op::fma, {2.f, 3.f, 4.f}, 10.f);
    answer(op::mix, {2.f, 6.f, 0.25f}, 3.f);
    answer(op::smoothstep, {2.f, 6.f, 3.f}, 0.15625f);
    answer(op::smoothstep, {2.f, 6.f, 9.f}, 1.f);
    answer(op::pow, {3.f, 4.f}, 81.f);
    answer(op::pow, {0.f, 4.f}, 0.f);
    answer(op::quantize_f16, {1.0001f}, 1.f);
    answer(op::quantize_f16, {-1e-5f}, -0.f);
    answer(op::quantize_f16, {1e5f}, inf);
}

TEST_CASE("what the specifications leave open is undefined") {
    const auto undefined = [](std::initializer_list<op> codes, words args) {
        for (const op code : codes) {
            INFO(std::string(builtin_ops[static_cast<u16>(code)].name));
            CHECK_FALSE(run_scalar(code, args).defined);
        }
    };
    undefined({op::udiv, op::umod, op::sdiv, op::srem, op::smod, op::frem, op::fmod}, {1, 0});
    undefined({op::sdiv, op::srem, op::smod}, {int_min, -1});
    undefined({op::shl, op::ushr, op::sshr}, {1, 32});
    undefined({op::ubitfield_extract, op::sbitfield_extract}, {1, 30, 3});
    undefined({op::bitfield_insert}, {1, 1, -1, 2});
    undefined({op::uclamp, op::sclamp, op::fclamp, op::nclamp}, {1.f, 3.f, 2.f});
    undefined({op::fmin, op::fmax, op::fclamp, op::fsign, op::f2s, op::f2u}, {nan, 1.f, 2.f});
    undefined({op::round}, {2.5f});
    undefined({op::smoothstep}, {1.f, 1.f, 2.f});
    undefined({op::sqrt, op::rsqrt, op::log, op::log2, op::pow, op::asin, op::acos, op::acosh}, {-2.f, 2.f});
    undefined({op::rsqrt, op::log, op::log2, op::pow, op::atan2}, {0.f, 0.f});
    undefined({op::atanh}, {1.f});
    undefined({op::ldexp}, {4.f, 127});
}

TEST_CASE_TEMPLATE("integers of each width match the host's", Signed, std::int8_t, std::int32_t, std::int64_t) {
    constexpr u32 width = sizeof(Signed) * 8;
    sampler random(5);
    for (int count = 0; count < 5000; ++count) {
        const u64 a = random.integer(width), b = random.integer(width);
        const auto x = static_cast<Signed>(a), y = static_cast<Signed>(b);
        const auto is = [&](op code, auto wanted) {
            const scalar_result got = evaluate_scalar(code, width, {{a, width}, {b, width}});
            return got.defined && got.bits == (static_cast<u64>(wanted) & eval::low_bits(width));
        };
        REQUIRE((is(op::iadd, a + b) && is(op::isub, a - b) && is(op::imul, a * b) && is(op::ineg, 0 - a)));
        REQUIRE((is(op::iand, a & b) && is(op::ior, a | b) && is(op::ixor, a ^ b) && is(op::inot, ~a)));
        REQUIRE((is(op::slt, x < y) && is(op::sge, x >= y) && is(op::ule, a <= b) && is(op::ugt, a > b)));
        REQUIRE((is(op::smin, std::min(x, y)) && is(op::umax, std::max(a, b))));
        if (b < width) REQUIRE((is(op::shl, a << b) && is(op::ushr, a >> b) && is(op::sshr, x >> b)));
        if (y != 0 && y != -1)
            REQUIRE((is(op::udiv, a / b) && is(op::umod, a % b) && is(op::sdiv, x / y) && is(op::srem, x % y)));
        REQUIRE(evaluate_scalar(op::s2s, 16, {{a, width}}).bits == static_cast<u16>(x));
    }
}

TEST_CASE("geometry and packing") {
    const numeric a = vec({1.f, 2.f, 2.f}), up = vec({0.f, 1.f, 0.f});
    CHECK(gives(op::scale, {a, vec({2.f})}, vec({2.f, 4.f, 4.f})));
    CHECK(gives(op::dot, {a, a}, vec({9.f})));
    CHECK(gives(op::length, {a}, vec({3.f})));
    CHECK(gives(op::distance, {vec({1.f, 3.f, 2.f}), up}, vec({3.f})));
    CHECK(gives(op::cross, {a, vec({3.f, 5.f, 7.f})}, vec({4.f, -1.f, -1.f})));
    CHECK(gives(op::normalize, {vec({3.f, 4.f})}, vec({0.6f, 0.8f})));
    CHECK(gives(op::reflect, {a, up}, vec({1.f, -2.f, 2.f})));
    CHECK(gives(op::face_forward, {a, up, up}, vec({-1.f, -2.f, -2.f})));
    CHECK(gives(op::refract, {vec({0.5f, -1.f}), vec({0.f, 1.f}), vec({0.5f})}, vec({0.25f, -1.f})));
    CHECK(gives(op::refract, {vec({1.f, 0.f}), vec({0.f, 1.f}), vec({2.f})}, vec({0.f, 0.f})));
    CHECK(gives(op::pack_unorm4x8, {vec({-1.f, 0.2f, 1.f, 7.f})}, vec({0xFFFF3300})));
    CHECK(gives(op::pack_snorm2x16, {vec({-3.f, 1.f})}, vec({0x7FFF8001})));
    CHECK(gives(op::pack_half2x16, {vec({1.f, -2.f})}, vec({0xC0003C00})));
    CHECK(gives(op::unpack_half2x16, {vec({0xC0003C00})}, vec({1.f, -2.f})));
    CHECK(gives(op::unpack_unorm4x8, {vec({0xFFFF3300})}, vec({0.f, 0.2f, 1.f, 1.f})));
    CHECK(gives(op::unpack_snorm4x8, {vec({0x007F8180})}, vec({-1.f, -1.f, 1.f, 0.f})));
    const numeric one{64, 1, 1, 0, {0x3FF0000000000001}};
    CHECK(gives(op::pack_double2x32, {vec({1, 0x3FF00000})}, one));
    CHECK(gives(op::unpack_double2x32, {one}, vec({1, 0x3FF00000})));
    CHECK(gives(op::bitcast, {vec({1, 0x3FF00000})}, one));
    CHECK(gives(op::bitcast, {one}, {16, 4, 1, 0, {1, 0, 0, 0x3FF0}}));
}

TEST_CASE("matrices") {
    const numeric wide = matrix(3, {1.f, 2.f, 3.f, 4.f, 5.f, 6.f}), tall = matrix(2, {1.f, 3.f, 5.f, 2.f, 4.f, 6.f});
    CHECK(gives(op::transpose, {wide}, tall));
    CHECK(gives(op::matrix_times_scalar, {wide, vec({2.f})}, matrix(3, {2.f, 4.f, 6.f, 8.f, 10.f, 12.f})));
    CHECK(gives(op::matrix_times_vector, {wide, vec({1.f, 10.f, 100.f})}, vec({531.f, 642.f})));
    CHECK(gives(op::vector_times_matrix, {vec({1.f, 10.f}), wide}, vec({21.f, 43.f, 65.f})));
    CHECK(gives(op::matrix_times_matrix, {wide, tall}, matrix(2, {35.f, 44.f, 44.f, 56.f})));
    CHECK(
        gives(op::outer_product, {vec({1.f, 2.f}), vec({3.f, 4.f, 5.f})}, matrix(3, {3.f, 6.f, 4.f, 8.f, 5.f, 10.f})));
    const numeric square = matrix(3, {1.f, 2.f, 3.f, 0.f, 1.f, 4.f, 5.f, 6.f, 0.f});
    CHECK(gives(op::determinant, {square}, vec({1.f})));
    CHECK(gives(op::matrix_inverse, {square}, matrix(3, {-24.f, 18.f, 5.f, 20.f, -15.f, -4.f, -5.f, 4.f, 1.f})));
    const numeric singular = matrix(2, {1.f, 2.f, 2.f, 4.f});
    CHECK(run(op::matrix_inverse, {singular}, singular).undefined == 15);
}

TEST_CASE("pairs and integer dot products") {
    const auto pair_is = [](op code, std::initializer_list<numeric> args, const numeric& one, const numeric& other) {
        numeric first{one.width, one.lanes}, second{other.width, other.lanes};
        evaluate_pair(code, {args.begin(), args.size()}, first, second);
        return same(first, one) && same(second, other);
    };
    const auto wide = [](u64 bits) { return numeric{64, 1, 1, 0, {bits}}; };
    CHECK(pair_is(op::modf_struct, {vec({-2.5f, inf})}, vec({-0.5f, 0.f}), vec({-2.f, inf})));
    CHECK(pair_is(op::frexp_struct, {vec({-0.1875f, 0.f})}, vec({-0.75f, 0.f}), vec({-2, 0})));
    CHECK(pair_is(op::i_add_carry, {vec({-1, 1}), vec({2, 2})}, vec({1, 3}), vec({1, 0})));
    CHECK(pair_is(op::i_sub_borrow, {vec({1, 2}), vec({2, 2})}, vec({-1, 0}), vec({1, 0})));
    CHECK(pair_is(op::u_mul_extended, {vec({-1}), vec({-1})}, vec({1}), vec({-2})));
    CHECK(pair_is(op::s_mul_extended, {vec({-1, -2}), vec({-1, 3})}, vec({1, -6}), vec({0, -1})));
    CHECK(pair_is(op::u_mul_extended, {wide(~u64{0}), wide(~u64{0})}, wide(1), wide(~u64{1})));

    const numeric a = vec({0x000002FF}), b = vec({0x000003FE});
    CHECK(gives(op::s_dot, {a, b}, vec({8})));
    CHECK(gives(op::u_dot, {a, b}, vec({255 * 254 + 6})));
    CHECK(gives(op::su_dot, {a, b}, vec({-248})));
    CHECK(gives(op::s_dot, {vec({-1, 1 << 30}), vec({5, 4})}, vec({-5})));
    CHECK(gives(op::u_dot_acc_sat, {a, b, vec({-9})}, vec({-1})));
    CHECK(gives(op::su_dot_acc_sat, {a, b, vec({int_min + 1})}, vec({int_min})));
    CHECK(run(op::s_dot_acc_sat, {vec({-1, 1 << 30}), vec({5, 4}), a}, a).undefined);
}

TEST_CASE("an undefined lane spoils only what depends on it") {
    numeric partly = vec({1, 2});
    partly.set(1, {});
    CHECK(run(op::iadd, {partly, vec({1, 1})}, partly).undefined == 2);
    CHECK(run(op::bitcast, {partly}, {16, 4}).undefined == 12);
    CHECK(run(op::dot, {partly, partly}, vec({0})).undefined == 1);
    const numeric unknown{1, 2, 1, 3}, mixed{1, 2, 1, 0, {0, 1}};
    CHECK(same(run(op::land, {unknown, mixed}, mixed), {1, 2, 1, 2, {0, 0}}));
    CHECK(same(run(op::lor, {mixed, unknown}, mixed), {1, 2, 1, 1, {0, 1}}));
}

TEST_CASE("the folder folds what is certain and allowed") {
    workspace home;
    CHECK(home.attempt([&] {
        shader_module ir(home);
        builder standard(ir), strict(ir, {nullptr, float_policy::strict});
        const type_id real = ir.scalar_type(scalar_kind::real), uint = ir.scalar_type(scalar_kind::uint);
        const type_id pair = ir.vector_type(real, 2);
        const type_id square(ir.intern(op::type_matrix, {}, {pair.as_value(), value::immediate(2)}));
        const auto number = [&](float of) { return ir.constant(real, word(of).bits); };
        const auto fold = [&](builder& b, op code, type_id type, std::initializer_list<value> args,
                              inst_flags flags = inst_flags::none) {
            return fold_constants(b, {code, type, {args.begin(), args.size()}, {flags}});
        };
        const value two = number(2), four = number(4), twos = make_constant(ir, pair, vec({2.f, 2.f}));

        CHECK(fold(strict, op::fadd, real, {two, two}) == four);
        CHECK(fold(standard, op::sqrt, real, {four}) == two);
        CHECK(fold(standard, op::matrix_times_vector, pair, {ir.null(square), twos}) == ir.null(pair));
        const value outer = fold(standard, op::outer_product, square, {twos, twos});
        CHECK(outer == make_constant(ir, square, matrix(2, {4.f, 4.f, 4.f, 4.f})));

        CHECK_FALSE(fold(strict, op::sqrt, real, {four}));
        CHECK_FALSE(fold(standard, op::sqrt, real, {four}, inst_flags::precise));
        CHECK_FALSE(fold(standard, op::fsub, real, {number(inf), number(inf)}));
        CHECK_FALSE(fold(standard, op::udiv, uint, {ir.uint_constant(1), ir.uint_constant(0)}));
        CHECK_FALSE(fold(standard, op::fneg, pair, {ir.intern(op::constant_composite, pair, {two, ir.undef(real)})}));
        CHECK_FALSE(fold(standard, op::f2f, ir.scalar_type(scalar_kind::real, 16), {two})); // Only for storage.
        CHECK_FALSE(fold(standard, op::fadd, real, {two, standard.append({op::param, real, {}, {}})}));

        ir.floats.untouched = 32;
        CHECK_FALSE(fold(standard, op::fadd, real, {two, two}));
        CHECK_FALSE(fold(standard, op::f2u, uint, {two}));
        CHECK(fold_constants(ir, op::fadd, real, std::array{two, two}) == four);
    }));
}

} // namespace
} // namespace shaderkit::test
