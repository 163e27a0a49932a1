#include "support/text_module.hpp"

#include <shaderkit/ir/views.hpp>

#include <range/v3/view/reverse.hpp>
#include <range/v3/view/take.hpp>

using namespace shaderkit;
using namespace shaderkit::test;

namespace {

constexpr std::string_view two_functions = R"(
@v: ptr<Private, u32x2> = variable
function @first(%c: bool) {
    if %c {
        %a = load @v
        %b = extract %a, 1
    }
    store @v, u32x2(7)
}
function @second() {
    %d = load @v
})";

template <class Range>
std::string opcodes_of(Range&& range) {
    std::string names;
    for (const views::placed_inst& each : range) text::add_entry(names, each.info->name);
    return names;
}

} // namespace

TEST_CASE("instructions come in order, for a function, a region or the module") {
    with_module(two_functions, [](const ir_module& ir) {
        CHECK(opcodes_of(views::instructions(ir, ir.functions[1])) == "load, return");
        CHECK(opcodes_of(views::region(ir, ir.functions[0], value::local(1))) == "load, extract, exit, else, exit");
        CHECK(opcodes_of(views::instructions(ir) | views::with_opcode(op::load, op::store)) == "load, store, load");
        CHECK(opcodes_of(views::instructions(ir) | views::with_trait(trait::pure | trait::writes)) == "extract, store");
    });
}

TEST_CASE("views compose with range-v3's") {
    with_module(two_functions, [](const ir_module& ir) {
        CHECK(opcodes_of(views::instructions(ir, ir.functions[0]) | ranges::views::reverse | ranges::views::take(2)) ==
              "return, store");
        CHECK(&views::functions(ir).back() == &ir.functions[1]);
    });
}

TEST_CASE("globals carry global handles and leave out removed ones") {
    with_module(two_functions, [](const ir_module& ir) {
        CHECK(opcodes_of(views::globals(ir) | ranges::views::take(2)) == "type_int, type_vector");
        auto functions = views::globals(ir) | views::with_opcode(op::function);
        CHECK(functions.front().self == ir.functions[0].self);
    });
}

TEST_CASE("operands are the values used, without literals and links") {
    with_module(two_functions, [](const ir_module& ir) {
        text::value_printer printer(ir);
        printer.name_locals(ir.functions[0].body);
        std::string used;
        for (const views::placed_inst& each : views::instructions(ir, ir.functions[0]))
            for (const value operand : views::operands(ir, each)) text::add_entry(used, printer.operand(operand));
        CHECK(used == "%c, @v, %a, @v, u32x2(7)");
        for (const views::placed_inst& each : views::globals(ir) | views::with_opcode(op::constant))
            CHECK(views::operands(ir, each).empty());
    });
}
