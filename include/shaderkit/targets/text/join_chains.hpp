#pragma once

#include <shaderkit/ir/module.hpp>

namespace shaderkit::text {

/// Makes each access chain of an access chain start at the root, in place. `plain_forms` does that too, but with a
/// sweep, which most functions need for nothing else. The chains in between stay, used or not.
inline void join_chains(inst_list& body) {
    constexpr u32 longest = 32; // Keeps the operands linear in the input; the rest are left to `plain_forms`.
    for (inst& each : body.insts) {
        if (each.code != op::access_chain || !body.arg(each, 0).is_local()) continue;
        const inst& base = body[body.arg(each, 0).index()];
        if (base.code != op::access_chain || base.count > longest) continue;
        const operand_list outer = body.args(base), inner = body.args(each).subspan(1);
        each.first = body.operands.size();
        each.count += base.count - 1;
        each.flags |= base.flags & inst_flags::non_uniform;
        body.operands.append(outer);
        body.operands.append(inner);
        ++body.revision;
    }
}

} // namespace shaderkit::text
