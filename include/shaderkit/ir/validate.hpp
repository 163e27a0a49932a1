#pragma once

#include <shaderkit/ir/print.hpp>
#include <shaderkit/ir/validate/function_rules.hpp>

namespace shaderkit {

/// The first rule of docs/ir.md that the module breaks, if any. Takes time linear in its size.
inline violation find_violation(const ir_module& ir) {
    return ir.home().with_scratch([&] {
        violation found = detail::global_rules(ir).check();
        for (u32 i = 0; !found && i < ir.functions.size(); ++i)
            found = ir.home().with_scratch([&] { return detail::function_rules(ir, i).check(); });
        return found ? found : detail::find_recursion(ir);
    });
}

namespace detail {

SHADERKIT_COLD inline std::string describe_place(const ir_module& ir, const violation& found) {
    if (found.function == no_index) {
        if (!found.culprit) return {};
        return " in global " + text::digits_of(found.culprit.index()) + ", `" + to_text(ir, ir.globals, found.culprit) +
               "`";
    }
    const function& owner = ir.functions[found.function];
    std::string place = " in " + text::value_printer(ir).operand(owner.self);
    if (!found.culprit) return place;
    return place + ", instruction " + text::digits_of(found.culprit.index()) + ", `" +
           to_text(ir, owner.body, found.culprit) + "`";
}

template <class... Prefix>
[[noreturn]] void report(const ir_module& ir, const violation& found, const Prefix&... prefix) {
    // The text is copied out of its string, whose destructor `fail` would skip. With a full heap there is none.
    char place[260];
    std::size_t length = 0;
    (void)unless_heap_is_full(
        [&] { return length = describe_place(ir, found).copy(place, sizeof place), result<void>(); });
    ir.home().fail(error_code::invalid_ir, prefix..., "invalid IR", std::string_view(place, length), ": ", found.rule);
}

} // namespace detail

/// Fails the workspace's job with error_code::invalid_ir if the module breaks a rule of docs/ir.md.
inline void validate(const ir_module& ir) {
    if (const violation found = find_violation(ir)) detail::report(ir, found);
}

} // namespace shaderkit
