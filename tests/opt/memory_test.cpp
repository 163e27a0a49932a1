#include "before_after.hpp"

using namespace shaderkit::test;

namespace {

/// Stores to @data, does `between`, and reads the word back.
std::string read_back_across(const std::string& between) {
    return "%n = load @n\n %p = access_chain @data, 0u, 0u\n store %p, %n\n" + between +
           "\n %back = load %p\n store @count, %back";
}

void check_forwards_across(const std::string& between) {
    check_becomes(read_back_across(between),
                  "%n = load @n\n %p = access_chain @data, 0u, 0u\n store %p, %n\n" + between + "\n store @count, %n");
}

} // namespace

TEST_CASE("a load takes the stored value across writes that cannot overlap it") {
    check_forwards_across("");
    check_forwards_across("%q = access_chain @data, 0u, 1u\n store %q, 7u");
    check_forwards_across("%q = access_chain @alone, 0u, 0u\n store %q, 7u");
    check_forwards_across("store @level, 1.0");
}

TEST_CASE("a load stays after anything that may have changed its memory") {
    check_left_alone(read_back_across("%q = access_chain @data, 0u, %n\n store %q, 7u"));
    check_left_alone(read_back_across("%q = access_chain @other, 0u, 1u\n store %q, 7u"));
    check_left_alone(read_back_across("memory_barrier 1u, 72u"));
    check_left_alone(read_back_across("%old: u32 = atomic_i_add %p, 1u, 0u, 1u"));
    check_left_alone(read_back_across("%c = ieq %n, 3u\n if %c {\n store %p, 7u\n }"));
}

TEST_CASE("a load in a loop does not take a value from before the loop's own store") {
    check_left_alone(R"(
        %p = access_chain @data, 0u, 0u
        store %p, 1u
        ^grow: loop {
            %now = load %p
            %done = ugt %now, 100u
            if %done { exit ^grow }
            %more = imul %now, 3u
            store %p, %more
        })");
}

TEST_CASE("every access to coherent memory happens") {
    check_left_alone("%p = access_chain @coherent, 0u, 0u\n store %p, 1u\n store %p, 2u\n %a = load %p\n %b = load %p");
}

TEST_CASE("HelperInvocation is read again after a demote") {
    check_left_alone(R"(
        %before = load @helper
        demote_to_helper_invocation
        %after = load @helper
        %changed = lne %before, %after
        %shown = select %changed, 3u, 5u
        store @count, %shown)");
}

TEST_CASE("a store that is overwritten unread goes") {
    check_becomes("store @count, 1u\n store @level, 1.0\n store @count, 2u", "store @level, 1.0\n store @count, 2u");
}

TEST_CASE("a store stays if an alias, a barrier or an early end may see it") {
    const auto overwritten_after = [](const std::string& between) {
        return "%p = access_chain @data, 0u, 0u\n store %p, 1u\n" + between + "\n store %p, 2u";
    };
    check_left_alone(overwritten_after("%q = access_chain @other, 0u, 0u\n %seen = load %q\n store @count, %seen"));
    check_left_alone(overwritten_after("memory_barrier 1u, 72u"));
    check_left_alone(overwritten_after("%n = load @n\n %c = ieq %n, 3u\n if %c { kill }"));
}

TEST_CASE("lanes of an input come from one load") {
    check_becomes(R"(
        %pa = access_chain @v, 0u
        %a = load %pa
        %pb = access_chain @v, 3u
        %b = load %pb
        %sum = fadd %a, %b
        store @level, %sum)",
                  R"(
        %v = load @v
        %a = extract %v, 0
        %b = extract %v, 3
        %sum = fadd %a, %b
        store @level, %sum)");
}
