#pragma once

#include <shaderkit/ir/instruction.hpp>

namespace shaderkit {

/// Replaces `body` with the instructions of `built` that `keeps(position)`, which must include all that those use.
template <class Keeps>
void compact(arena& scratch, const inst_list& built, inst_list& body, Keeps&& keeps) {
    arena_vector<u32> moved_to(scratch);
    moved_to.extend(built.size());
    u32 kept = 0, operand_count = 0;
    for (u32 at = 0; at < built.size(); ++at) {
        const bool stays = keeps(at);
        moved_to[at] = stays ? kept : no_index;
        kept += stays;
        operand_count += stays ? built[at].count : 0;
    }
    body.clear();
    body.insts.reserve(kept);
    body.operands.reserve(operand_count);
    inst* to = body.insts.extend(kept);
    value* const operands = body.operands.extend(operand_count);
    u32 first = 0;
    for (u32 at = 0; at < built.size(); ++at) {
        if (moved_to[at] == no_index) continue;
        *to = built[at];
        (to++)->first = first;
        for (const value arg : built.args(built[at]))
            operands[first++] = arg.is_local() ? value::local(moved_to[arg.index()]) : arg;
    }
}

/// Replaces `body` with what a builder made.
inline void compact(arena& scratch, const inst_list& built, inst_list& body) {
    compact(scratch, built, body, [&](u32 at) { return built[at].code != op::nop; });
}

} // namespace shaderkit
