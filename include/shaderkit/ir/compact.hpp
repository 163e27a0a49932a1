#pragma once

#include <shaderkit/ir/instruction.hpp>

namespace shaderkit {

/// Replaces `body` with the instructions of `built` at the positions `order`, which must include all that those use.
inline void gather(arena& scratch, const inst_list& built, std::span<const u32> order, inst_list& body) {
    arena_vector<u32> moved_to(scratch);
    moved_to.extend(built.size());
    u32 kept = 0, operand_count = 0;
    for (const u32 at : order) {
        moved_to[at] = kept++;
        operand_count += built[at].count;
    }
    body.clear();
    body.insts.reserve(kept);
    body.operands.reserve(operand_count);
    inst* to = body.insts.extend(kept);
    value* const operands = body.operands.extend(operand_count);
    u32 first = 0;
    for (const u32 at : order) {
        *to = built[at];
        (to++)->first = first;
        for (const value arg : built.args(built[at]))
            operands[first++] = arg.is_local() ? value::local(moved_to[arg.index()]) : arg;
    }
}

template <class Keeps>
std::span<const u32> positions_where(arena& scratch, const inst_list& built, Keeps&& keeps) {
    arena_vector<u32> order(scratch);
    order.reserve(built.size());
    u32* const positions = order.extend(built.size());
    u32 kept = 0;
    for (u32 at = 0; at < built.size(); ++at) {
        positions[kept] = at;
        kept += keeps(at);
    }
    return {positions, kept};
}

/// Replaces `body` with the instructions of `built` that `keeps(position)`.
template <class Keeps>
void compact(arena& scratch, const inst_list& built, inst_list& body, Keeps&& keeps) {
    gather(scratch, built, positions_where(scratch, built, keeps), body);
}

/// Replaces `body` with what a builder made.
inline void compact(arena& scratch, const inst_list& built, inst_list& body) {
    if (std::none_of(built.insts.begin(), built.insts.end(), [](const inst& each) { return each.code == op::nop; }))
        return body.copy_from(built);
    compact(scratch, built, body, [&](u32 at) { return built[at].code != op::nop; });
}

} // namespace shaderkit
