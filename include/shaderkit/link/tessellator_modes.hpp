#pragma once

#include <shaderkit/link/stage.hpp>

namespace shaderkit::linking {

/// SPIR-V lets either tessellation stage state the tessellator's modes. GLSL wants them in the evaluation stage and
/// HLSL in the control stage, so each gets those of the other.
inline void share_tessellator_modes(const stage& from, const stage& to) {
    using enum spv::execution_mode;
    const auto is_same = [&](const inst& global, value mode) {
        return global.code == op::execution_mode && to.ir->globals.arg(global, 1) == mode;
    };
    for (u32 at = 1; at < from.ir->globals.size(); ++at) {
        if (from.ir->globals[at].code != op::execution_mode) continue;
        const inst_view given = from.ir->globals.view(at);
        const spv::execution_mode mode{given.arg(1).index()};
        const bool is_shared = (mode >= spacing_equal && mode <= vertex_order_ccw) || mode == point_mode ||
                               mode == triangles || mode == quads || mode == isolines || mode == output_vertices;
        const auto& known = to.ir->globals.insts;
        if (!is_shared || given.count() > 3 || !given.args.back().is_immediate() ||
            std::any_of(known.begin(), known.end(), [&](const inst& global) { return is_same(global, given.arg(1)); }))
            continue;
        const value args[] = {to.ir->globals.arg(to.entry().index(), 1), given.arg(1), given.args.back()};
        to.ir->add_global({op::execution_mode, {}, operand_list(args, given.count()), {inst_flags::pinned}});
    }
}

} // namespace shaderkit::linking
