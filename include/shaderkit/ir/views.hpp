#pragma once

// Lazy views of a module that compose with range-v3. No other header includes this one, so only its users need that
// library and pay for compiling it. A view is valid until the list that it looks at changes.

#include <shaderkit/ir/module.hpp>

// range-v3 cannot be read with these macros of windows.h.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max
#include <range/v3/view/filter.hpp>
#include <range/v3/view/iota.hpp>
#include <range/v3/view/join.hpp>
#include <range/v3/view/transform.hpp>
#pragma pop_macro("max")
#pragma pop_macro("min")

namespace shaderkit::views {

/// An instruction together with the handle that operands know it by.
struct placed_inst : inst_view {
    value self;
    const inst_list* list = nullptr;
    const op_info* info = nullptr;
};

namespace detail {

inline auto placed(const ir_module& ir, const inst_list& list, u32 first, u32 last) {
    return ranges::views::iota(first, last) | ranges::views::transform([&ir, &list](u32 at) {
               const value self = &list == &ir.globals ? value::global(at) : value::local(at);
               return placed_inst{list.view(at), self, &list, &ir.info(list[at].code)};
           });
}

} // namespace detail

/// Every instruction of a function in order, region markers included.
inline auto instructions(const ir_module& ir, const function& owner) {
    return detail::placed(ir, owner.body, 0, owner.body.size());
}

/// What lies between a region's opener and its `end`, nested regions included.
inline auto region(const ir_module& ir, const function& owner, value opener) {
    return detail::placed(ir, owner.body, opener.index() + 1, owner.body.arg(opener.index(), 0).index());
}

/// The module's globals, without those that a pass has removed.
inline auto globals(const ir_module& ir) {
    return detail::placed(ir, ir.globals, 0, ir.globals.size()) |
           ranges::views::filter([](const placed_inst& each) { return each.code != op::nop; });
}

inline auto functions(const ir_module& ir) {
    return ranges::views::iota(u32{0}, ir.functions.size()) |
           ranges::views::transform([&ir](u32 index) -> const function& { return ir.functions[index]; });
}

/// The instructions of one function after another.
inline auto instructions(const ir_module& ir) {
    return functions(ir) | ranges::views::transform([&ir](const function& each) { return instructions(ir, each); }) |
           ranges::views::join;
}

/// The locals and globals that an instruction uses: not its literals, nor the links between region markers.
inline auto operands(const ir_module& ir, const placed_inst& user) {
    const operand_list args = user.info->is(trait::raw) ? operand_list() : user.args;
    return ranges::views::iota(std::size_t{0}, args.size()) |
           ranges::views::transform([args](std::size_t at) { return args[at]; }) |
           ranges::views::filter([&ir, list = user.list](value arg) {
               if (arg.is_local()) return !ir.info((*list)[arg.index()].code).is(trait::control);
               return arg.is_global() && !ir.is_global(arg, op::literal);
           });
}

/// `instructions(ir) | with_opcode(op::load, op::store)`
template <std::same_as<op>... Codes>
auto with_opcode(Codes... codes) {
    return ranges::views::filter([=](const placed_inst& each) { return ((each.code == codes) || ...); });
}

/// `instructions(ir) | with_trait(trait::reads | trait::writes)` keeps those that have either.
inline auto with_trait(trait any_of) {
    return ranges::views::filter([any_of](const placed_inst& each) { return each.info->is(any_of); });
}

} // namespace shaderkit::views
