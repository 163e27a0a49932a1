#include "support/text_module.hpp"

#include <random>

using namespace shaderkit;
using namespace shaderkit::test;

namespace {

/// For the body of a function with a boolean `%c` and an integer `%n`.
std::string error_in_body(const std::string& body) {
    const result<void> outcome = try_with_module("function @f(%c: bool, %n: u32) {\n" + body + "\n}", [](auto&) {});
    CHECK((!outcome && outcome.error().code() == error_code::invalid_ir));
    return message_of(outcome);
}

constexpr std::string_view sound = R"(
@v: ptr<Private, u32> = variable 1u [RelaxedPrecision]
entry_point GLCompute, @main, "main"
function @main() {
    %n = load @v           // 0
    %c = ult %n, 3u        // 1
    if %c {                // 2, exit 3
    } else {               // 4, exit 5
    }                      // 6
    %m = phi %n, 2u        // 7
    ^outer: loop {         // 8
        switch %m {        // 9
            case 1u {      // 10
                fallthrough
            }
            default {      // 12
                %k = phi 0u, 1u
                if %c { exit ^outer }
            }
        }
    }
})";

template <class Damage>
std::string error_after(Damage&& damage) {
    return message_of(try_with_module(sound, [&](ir_module& ir) {
        damage(ir, ir.functions[0].body);
        validate(ir);
    }));
}

std::string error_with_operand(u32 at, u32 which, value replacement) {
    return error_after([&](ir_module&, inst_list& body) { body.args(body[at])[which] = replacement; });
}

} // namespace

TEST_CASE("values stay in their scope") {
    CHECK_CONTAINS(error_in_body("block { %a = ineg %n }\n%b = ineg %a"), "out of scope");
    CHECK_CONTAINS(error_in_body("if %c { %a = ineg %n } else { %b = ineg %a }"), "out of scope");
    CHECK_CONTAINS(error_in_body("if %c { %a = ineg %n }\n%b = phi %a, %a"), "out of scope");
    CHECK_CONTAINS(error_in_body("if %c { } else { %a = ineg %n }\n%b = phi %a, %a"), "used before it is defined");
    CHECK_CONTAINS(error_in_body("%a: u32 = ineg %a"), "used before it is defined");
    CHECK_CONTAINS(error_in_body("loop { %a: u32 = phi %a, %a }"), "used before it is defined");
    CHECK_CONTAINS(error_in_body("loop {\n%a = phi 0u, %b\nblock { %b = ineg %a }\n}"), "out of scope");
    CHECK_CONTAINS(error_in_body("block { %a = ult %n, %n }\nif %a { }"), "out of scope");
    CHECK_CONTAINS(error_in_body("switch %n { case 1u { %a = ineg %n\nfallthrough } default { %b = ineg %a } }"),
                   "out of scope");
}

TEST_CASE("phis follow their marker and match its edges") {
    CHECK_CONTAINS(error_in_body("%a = phi %n"), "must directly follow");
    CHECK_CONTAINS(error_in_body("if %c { }\n%a = ineg %n\n%b = phi %n, %n"), "must directly follow");
    CHECK_CONTAINS(error_in_body("if %c { }\n%a = phi %n"), "one operand for each edge");
    CHECK_CONTAINS(error_in_body("if %c { }\n%a = phi %n, 1.0"), "another type");
    CHECK_CONTAINS(error_in_body("switch %n { default { %a = phi %n, %n } }"), "nothing falls through");
}

TEST_CASE("sequences end in exactly one fitting terminator") {
    CHECK_CONTAINS(error_in_body("return\nreturn"), "follows a terminator");
    CHECK_CONTAINS(error_in_body("block { return }\nreturn"), "only unreachable may follow");
    CHECK_CONTAINS(error_in_body("loop { if %c { repeat } }"), "not last in its loop's own sequence");
    CHECK_CONTAINS(error_in_body("^a: loop { exit ^a }"), "does not end in a repeat");
    CHECK_CONTAINS(error_in_body("switch %n { default { fallthrough } }"), "that another case follows");
    CHECK_CONTAINS(error_in_body("return %n"), "a void function returns a value");
    CHECK_CONTAINS(message_of(try_with_module("function @f(): u32 { return 1.0 }", [](auto&) {})),
                   "does not return a value of the function's type");
}

TEST_CASE("branches test the right things") {
    CHECK_CONTAINS(error_in_body("if %n { }"), "not a boolean");
    CHECK_CONTAINS(error_in_body("switch %c { default { } }"), "not an integer");
    CHECK_CONTAINS(error_in_body("switch %n { }"), "must start with a case");
    CHECK_CONTAINS(error_in_body("switch %n { case 1u { } }"), "exactly one default");
    CHECK_CONTAINS(error_in_body("switch %n { default { } default { } }"), "exactly one default");
    CHECK_CONTAINS(error_in_body("switch %n { case 1u { } case 1u { } default { } }"), "appears twice");
    CHECK_CONTAINS(error_in_body("switch %n { case 1i { } default { } }"), "not a constant of the selector's type");
}

TEST_CASE("other instructions are checked too") {
    CHECK_CONTAINS(error_in_body("%a: u32 = param"), "one param for each parameter");
    CHECK_CONTAINS(error_in_body("nop"), "a nop was left");
    CHECK_CONTAINS(error_in_body("%a: ptr<Private, u32> = variable"), "must have the Function storage class");
    CHECK_CONTAINS(error_in_body("control_barrier 2u"), "too few operands");
    CHECK_CONTAINS(error_in_body("%a: u32 = memory_barrier 2u, 0u"), "cannot have a result type");
    CHECK_CONTAINS(error_in_body("call @f, %c, %n"), "the call is recursive");
    CHECK_CONTAINS(message_of(try_with_module("function @f() { call @g }\nfunction @g() { call @f }", [](auto&) {})),
                   "line 2: invalid IR in @g, instruction 0, `call @f`: the call is recursive");
}

TEST_CASE("links that the text form cannot get wrong") {
    CHECK(error_after([](auto&, auto&) {}) == "no error");
    CHECK_CONTAINS(error_with_operand(2, 2, value::local(5)), "its if does not link to it");
    CHECK_CONTAINS(error_with_operand(2, 0, value::local(4)), "does not link to an end");
    CHECK_CONTAINS(error_with_operand(6, 0, value::local(8)), "do not link to each other");
    CHECK_CONTAINS(error_with_operand(6, 1, value::local(5)), "does not list it");
    CHECK_CONTAINS(error_with_operand(5, 1, value::immediate(0)), "its edge number");
    CHECK_CONTAINS(error_with_operand(5, 0, value::local(8)), "leaves no enclosing region");
    CHECK_CONTAINS(error_with_operand(10, 0, value::local(13)), "the case before it does not link");
    CHECK_CONTAINS(error_after([](auto&, inst_list& body) { body.insts.pop_back(); }), "does not end in a terminator");
}

TEST_CASE("handles that lead nowhere") {
    CHECK(error_with_operand(1, 0, value::local(999)) ==
          "invalid IR in @main, instruction 1, `%c: bool = ult %?999, 3u`: an operand is a local that does not exist");
    CHECK_CONTAINS(error_with_operand(1, 0, value::global(999)), "a global that does not exist");
    CHECK_CONTAINS(error_with_operand(1, 0, value::placeholder(1)), "never filled in");
    CHECK_CONTAINS(error_with_operand(7, 0, value()), "never filled in");
    CHECK_CONTAINS(error_after([](auto&, inst_list& body) { body[1].count = 999; }), "outside the pool");
    CHECK_CONTAINS(error_after([](auto&, inst_list& body) { body[1].code = extra_op(0); }),
                   "not in the module's table");
    CHECK_CONTAINS(error_after([](ir_module& ir, auto&) { ir.notes[1].next = 1; }), "circular");
}

TEST_CASE("globals are ordered, interned and canonical") {
    CHECK_CONTAINS(error_after([](ir_module& ir, auto&) {
                       ir.add_global({op::type_bool, {}, {}, {}});
                   }),
                   "it is not interned");
    CHECK_CONTAINS(error_after([](ir_module& ir, auto&) { ir.intern(op::constant_null, ir.bool_type(), {}); }),
                   "spelled out as zeros");
    CHECK_CONTAINS(error_after([](ir_module& ir, inst_list& body) {
                       const value later = ir.uint_constant(77);
                       ir.globals.args(ir.global(body.arg(0, 0)))[1] = later;
                   }),
                   "uses a global that comes after it");
}

TEST_CASE("a random operand or opcode is judged and printed without a crash") {
    std::mt19937 random(3);
    const auto below = [&](u32 bound) { return static_cast<u32>(random() % bound); };
    int refused = 0;
    for (int round = 0; round < 4000; ++round) {
        const std::string message = error_after([&](ir_module& ir, inst_list& body) {
            inst_list& damaged = round % 4 ? body : ir.globals;
            if (round % 3)
                damaged.operands[below(damaged.operands.size())] = value::from_bits(below(4) << 30 | below(32));
            else
                damaged[below(damaged.size())].code = static_cast<op>(below(100));
            CHECK(to_text(ir).starts_with("version"));
        });
        refused += message.starts_with("invalid IR");
    }
    CHECK(refused > 3000);
}
