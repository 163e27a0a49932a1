#include "before_after.hpp"

using namespace shaderkit;
using namespace shaderkit::test;

TEST_CASE("equal arithmetic is computed once, in either operand order") {
    check_becomes(
        "%x = load @x\n %s = sin %x\n %a = fmul %x, %s\n %b = fmul %s, %x\n %c = atan2 %a, %b\n store @level, %c",
        "%x = load @x\n %s = sin %x\n %a = fmul %x, %s\n %c = atan2 %a, %a\n store @level, %c");
}

TEST_CASE("a relaxed result never stands in for a full-precision one") {
    check_left_alone(
        "%x = load @x\n %a = fmul %x, %x [relaxed]\n %b = fmul %x, %x\n %c = atan2 %a, %b\n store @level, %c");
}

TEST_CASE("the float policy, precise and the module's controls each limit rewrites") {
    const std::string times_zero = "%x = load @x\n %z = fmul %x, 0.0\n store @level, %z";
    check_becomes(times_zero, "store @level, 0.0");
    options strict;
    strict.floats = float_policy::strict;
    check_left_alone(times_zero, {}, strict);
    check_left_alone(times_zero, "float_controls 32, 0");
    check_left_alone("%x = load @x\n %z = fmul %x, 0.0 [precise]\n store @level, %z");
    check_left_alone("%z = fadd 1.0, 2.0\n store @level, %z", "float_controls 0, 32");
}

TEST_CASE("a product of constant matrices is left to the device, unless sums may be reordered") {
    const std::string turn = "matrix<f32x2, 2>(f32x2(0.6, 0.8), f32x2(-0.8, 0.6))";
    const std::string product = "%m: matrix<f32x2, 2> = matrix_times_matrix " + turn + ", " + turn +
                                "\n %e = extract %m, 0, 0\n store @level, %e";
    check_left_alone(product);
    options fast;
    fast.floats = float_policy::fast;
    CHECK(compiled_main(product, fast, {}).find("store @level, -0.28") != std::string::npos);
}

TEST_CASE("convergent operations merge only while the same invocations are active") {
    check_becomes("%x = load @x\n %a: f32 = ddx %x\n %b: f32 = ddx %x\n %c = atan2 %a, %b\n store @level, %c",
                  "%x = load @x\n %a: f32 = ddx %x\n %c = atan2 %a, %a\n store @level, %c");
    check_left_alone(R"(
        %n = load @n
        %all: u32 = subgroup_i_add 3u, 0, %n
        %c = ult %all, 9u
        if %c {
            %some: u32 = subgroup_i_add 3u, 0, %n
            store @count, %some
        })");
    check_left_alone(R"(
        %n = load @n
        %all: u32 = subgroup_i_add 3u, 0, %n
        demote_to_helper_invocation
        %rest: u32 = subgroup_i_add 3u, 0, %n
        %both = isub %all, %rest
        store @count, %both)");
}

TEST_CASE("a swizzled assignment becomes one shuffle") {
    check_becomes(R"(
        %v = load @v
        %s = sin %v
        %a = extract %s, 0
        %b = extract %s, 1
        %first = insert %a, %v, 2
        %second = insert %b, %first, 3
        store @colour, %second)",
                  R"(
        %v = load @v
        %s = sin %v
        %both: f32x4 = shuffle %v, %s, 0, 1, 4, 5
        store @colour, %both)");
}

TEST_CASE("a lane that nothing reads loses the code behind it") {
    check_becomes(R"(
        %v = load @v
        %x = load @x
        %costly = exp %x
        %changed = insert %costly, %v, 3
        %s = sin %changed
        %first = extract %s, 0
        store @level, %first)",
                  R"(
        %v = load @v
        %s = sin %v
        %first = extract %s, 0
        store @level, %first)");
}

TEST_CASE("an unread lane of a divisor stays defined") {
    check_left_alone(R"(
        %n = load @n
        %odd = ior %n, 1u
        %divisor: u32x2 = construct %n, %odd
        %quotient = udiv u32x2(100, 200), %divisor
        %first = extract %quotient, 0
        store @count, %first)");
}

TEST_CASE("NonUniform follows an index into an inlined function") {
    const std::string declarations = R"(
        @many: ptr<StorageBuffer, array<@Data, 4u>> = variable [DescriptorSet(1), Binding(0)]
        function @fetch(%which: u32): u32 {
            %p = access_chain @many, %which, 0u, 0u
            %word = load %p
            return %word
        })";
    check_becomes("%n = load @n\n %marked = copy %n [non_uniform]\n %word = call @fetch, %marked\n store @count, %word",
                  R"(
        %n = load @n
        %marked = copy %n [non_uniform]
        %p = access_chain @many, %marked, 0u, 0u [non_uniform]
        %word = load %p
        store @count, %word)",
                  declarations);
}
