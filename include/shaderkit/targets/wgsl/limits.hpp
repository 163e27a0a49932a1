#pragma once

// The limits of Tint, which are at least those that WGSL promises.

#include <shaderkit/targets/wgsl/shader.hpp>

namespace shaderkit::wgsl_text {

template <class... Parts>
[[noreturn]] void exceed(const ir_module& ir, const Parts&... limit) {
    ir.home().fail(error_code::limit_exceeded, "WGSL takes at most ", limit...);
}

/// For anything but a storage buffer.
inline void check_variable_size(const ir_module& ir, type_id type) {
    constexpr u32 most_leaves = 0xFFFE;
    if (ir.info(type).leaves > most_leaves && !ir.info(type).is(type_flags::unsized))
        exceed(ir, most_leaves, " parts in a variable that is no storage buffer");
}

inline void check_case_count(const ir_module& ir, const inst_list& body, u32 opener) {
    constexpr u32 most_selectors = 16383;
    const structure links(body);
    u32 selectors = 1;
    for (u32 label = opener + 1; label != links.end_of(opener); label = links.after_case(label))
        selectors += body[label].count - 1;
    if (selectors > most_selectors) exceed(ir, most_selectors, " cases in a switch");
}

/// Reads the printed functions. A statement and its braces each count, and so does every `else if` of a chain.
inline void check_nesting(const ir_module& ir, std::string_view functions) {
    constexpr u32 deepest = 127;
    u8 costs[deepest + 1] = {};
    u32 open = 0, depth = 0;
    for (std::size_t first = 0, end = 0; first < functions.size(); first = end + 1) {
        end = functions.find('\n', first);
        if (end == first || (functions[end - 1] != '{' && functions[end - 1] != '}')) continue;
        const std::string_view line = functions.substr(functions.find_first_not_of(' ', first));
        if (line.starts_with("}\n")) depth -= costs[open--];
        if (functions[end - 1] == '}' || line.starts_with("} else {")) continue;
        if (line[0] != '}') costs[++open] = 0;
        const u8 cost = open == 1 || line[0] == '}' || line.starts_with("switch ") ? 1 : 2;
        costs[open] += cost;
        if ((depth += cost) >= deepest) exceed(ir, deepest, " nested statements, with each `else if` as one");
    }
}

} // namespace shaderkit::wgsl_text
