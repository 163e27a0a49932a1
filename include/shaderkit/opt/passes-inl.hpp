#pragma once

#include <shaderkit/opt/hoist.hpp>
#include <shaderkit/opt/passes.hpp>

namespace shaderkit::detail {

SHADERKIT_API round_outcome optimize_round(ir_module& ir, const build_settings& settings, const sweep_plan& plan) {
    return ir.home().with_scratch([&] {
        const call_graph calls(ir);
        const inline_plan inlined(ir, calls, plan.inlines, ir.home().scratch());
        const variable_usage usages(ir, calls, inlined, ir.home().scratch());
        round_outcome outcome;
        // Callers first: the facts about a root that is also inlined describe its old body.
        for (u32 i = calls.callees_first.size(); i-- > 0;) {
            const u32 index = calls.callees_first[i];
            const call_graph::node& node = calls.nodes[index];
            if (!ir.functions[index].has_code() || (inlined.functions[index].is_inlined && !node.is_root)) continue;
            ir.home().with_scratch([&] {
                const u32 skeleton = skeleton_size(ir.functions[index].body);
                builder b(ir, settings, inlined.functions[index].size);
                optimizing_sweep sweep(b, plan, inlined, usages);
                sweep.sweep_function(index, ir.functions[index].body, node.is_entry);
                outcome.changed |= replace_with_live_code(ir, b.code, ir.functions[index].body);
                outcome.has_regions |= b.has_regions();
                const bool hides_values = sweep.keeps_variables || b.has_regions() || (node.calls && !node.is_root);
                outcome.left_work |=
                    hides_values && (inlined.inlines_any || skeleton != skeleton_size(ir.functions[index].body));
            });
        }
        return outcome;
    });
}

SHADERKIT_API bool hoist_in_module(ir_module& ir) {
    return ir.home().with_scratch([&] {
        bool changed = false;
        const call_graph calls(ir);
        for (const u32 index : calls.callees_first)
            changed |= ir.home().with_scratch([&] { return code_hoister(ir, ir.functions[index].body).run(); });
        return changed;
    });
}

} // namespace shaderkit::detail
