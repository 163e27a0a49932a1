// One translation unit, because the kit takes far longer to compile than these tests take to run.
#include "interface_tests.hpp"
#include "memory_tests.hpp"

namespace shaderkit::test {

/// `%n` is the buffer's first word, and `%result` replaces it.
static std::string computing(std::string_view body) {
    return compute("function @main() {\n%first = access_chain @data, 0u, 0u\n%n = load %first\n" + std::string(body) +
                   "\nstore %first, %result\n}");
}

/// Out of SSA and back. Returns the text in between.
static std::string check_registers(std::string_view body, std::initializer_list<std::array<u32, 2>> runs) {
    const std::string text = computing(body);
    std::string registers = lowered(text, {checked<from_ssa>});
    const std::string again = lowered(registers, {checked<regs_to_ssa>});
    for (const auto& [given, expected] : runs)
        for (const std::string& each : {text, registers, again})
            check_words(each, with_buffers({{given}}), buffer(0), {expected});
    return registers;
}

TEST_CASE("phis that swap or rotate are a parallel copy") {
    check_registers(R"(
        ^l: loop {
            %a: u32 = phi 1u, %b
            %b: u32 = phi 2u, %c
            %c: u32 = phi 3u, %a
            %i: u32 = phi 0u, %next
            %done = uge %i, %n
            if %done { exit ^l }
            %next = iadd %i, 1u
        }
        %tens = phi %b
        %ones = phi %a
        %scaled = imul %tens, 10u
        %result = iadd %scaled, %ones)",
                    {{0, 21}, {1, 32}, {2, 13}, {3, 21}});
}

TEST_CASE("phis that feed each other share a register, without copies") {
    const std::string registers = check_registers(R"(
        ^l: loop {
            %x: u32 = phi %n, %y
            %done = ugt %x, 20u
            if %done { exit ^l }
            %small = ult %x, 4u
            if %small {
                %none = ieq %x, 0u
                if %none { }
                %raised = phi 30u, %x
            }
            %kept = phi %raised, %x
            %y = imul %kept, 2u
        }
        %result = phi %x)",
                                                  {{0, 60}, {3, 24}, {21, 21}});
    CHECK(count_of(registers, "= register 1") == 1);
    CHECK(count_of(registers, "store_register") == 3);
}

TEST_CASE("a copy is kept where another phi has taken the register since") {
    check_registers(R"(
        %odd = ieq %n, 1u
        if %odd { }
        %a = phi 10u, 20u
        if %odd { }
        %b = phi %a, 3u
        if %odd { }
        %c = phi %b, %a
        %result = iadd %b, %c)",
                    {{1, 20}, {0, 23}});
    // The other phi follows the jump, but a loop brings it round.
    check_registers(R"(
        %zero = ieq %n, 0u
        if %zero { }
        %a = phi 10u, 20u
        ^l: loop {
            %i: u32 = phi 0u, %next
            %later = ugt %i, 0u
            if %later { }
            %b = phi %a, 7u
            %done = uge %i, %n
            if %done { exit ^l }
            %next = iadd %i, 1u
        }
        %result = phi %b)",
                    {{0, 7}, {1, 20}});
}

TEST_CASE("a case that is fallen into takes its phi from either edge") {
    check_registers(R"(
        ^s: switch %n {
            case 1u { fallthrough }
            case 2u {
                %a: u32 = phi 20u, 10u
                fallthrough
            }
            default {
                %b: u32 = phi 30u, %a
            }
        }
        %result = phi %b)",
                    {{1, 10}, {2, 20}, {3, 30}});
}

TEST_CASE("locals become registers: members apart, arrays flattened") {
    const std::string text = compute(R"(
        @Item = type_struct { a: u32
            grid: array<u32x2, 3u> }
        function @main() {
            %items: ptr<Function, array<@Item, 2u>> = variable null(array<@Item, 2u>)
            %sum: ptr<Function, u32> = variable 5u
            %first = access_chain @data, 0u, 0u
            %n = load %first
            %lane = access_chain %items, %n, 1u, 2u, %n
            store %lane, 30u
            %a = access_chain %items, %n, 0u
            store %a, 400u
            %all = load %items
            %x = extract %all, 1, 1, 2, 1
            %y = extract %all, 1, 0
            %s = load %sum
            %t = iadd %x, %y
            %result = iadd %s, %t
            store %first, %result
        })");
    const std::string registers = lowered(text, {checked<lower_locals_to_regs>});
    for (const char* part : {"u32 = register 2", "u32x2 = register 6", "u32 = register 1"})
        CHECK_CONTAINS(registers, part);
    CHECK(count_of(registers, "ptr<Function") == 0);
    check_words(registers, with_buffers({{1}}), buffer(0), {435});
    check_words(registers, with_buffers({{0}}), buffer(0), {5});
    check_left_alone(text, checked<from_ssa>);
    check_left_alone(text, checked<regs_to_ssa>);
}

} // namespace shaderkit::test
