#pragma once

#include <shaderkit/ir/module.hpp>

namespace shaderkit {

namespace spv {

/// SPIR-V packs a string into words, its first character lowest.
inline char string_char(std::span<const u32> words, std::size_t at) {
    return at / 4 < words.size() ? static_cast<char>(words[at / 4] >> (at % 4 * 8)) : '\0';
}

inline bool string_starts_with(std::span<const u32> words, std::string_view prefix) {
    for (std::size_t at = 0; at < prefix.size(); ++at)
        if (string_char(words, at) != prefix[at]) return false;
    return true;
}

inline bool string_equals(std::span<const u32> words, std::string_view text) {
    return string_starts_with(words, text) && string_char(words, text.size()) == '\0';
}

} // namespace spv

/// The string of the OpName among these notes; empty if there is none.
inline std::span<const u32> find_name(const ir_module& ir, u32 list) {
    for (; list; list = ir.notes[list].next)
        if (ir.notes[list].opcode == spv::op_name) return ir.words(ir.notes[list]);
    return {};
}

/// The member of a struct that has this name, or `no_index`.
inline u32 find_member(const ir_module& ir, type_id structure, std::string_view name) {
    for (u32 list = ir.globals[structure.index()].notes; list; list = ir.notes[list].next) {
        const std::span<const u32> words = ir.words(ir.notes[list]);
        if (ir.notes[list].opcode == spv::op_member_name && words[0] < ir.info(structure).count &&
            spv::string_equals(words.subspan(1), name))
            return words[0];
    }
    return no_index;
}

inline void strip_names(ir_module& ir) {
    const auto skip_names = [&](u32& list) {
        while (list && (ir.notes[list].opcode == spv::op_name || ir.notes[list].opcode == spv::op_member_name))
            list = ir.notes[list].next;
    };
    for (u32 at = ir.notes.size(); at-- > 1;) skip_names(ir.notes[at].next);
    for (inst& global : ir.globals.insts) skip_names(global.notes);
    for (function& each : ir.functions)
        for (inst& local : each.body.insts) skip_names(local.notes);
}

} // namespace shaderkit
