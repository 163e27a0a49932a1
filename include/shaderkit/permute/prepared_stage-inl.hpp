#pragma once

#include <shaderkit/permute/prepared_stage.hpp>

namespace shaderkit {

SHADERKIT_API void prepared_stage::specialize(ir_module& variant, fixed_values& fixed, opt_level level,
                                              const build_settings& settings) const {
    sweep_plan plan = level == opt_level::size ? policy::compact::plan : policy::fast::plan;
    plan.inlines = inlining::none;
    bool left_work = calls_.callees_first.size() > 1;
    for (function& each : variant.functions) each.body = inst_list(variant.home().module_memory());
    for (const u32 index : calls_.callees_first) {
        const function& source = ir.functions[index];
        inst_list& body = variant.functions[index].body;
        if (!source.has_code()) {
            body.copy_from(source.body);
            continue;
        }
        variant.home().with_scratch([&] {
            builder b(variant, settings, source.body.size());
            b.intercept = fixed.members.interceptor();
            optimizing_sweep sweep(b, plan, inlined_, usages_);
            sweep.replace_globals(fixed.replacements());
            sweep.sweep_function(index, source.body, calls_.nodes[index].is_entry);
            keep_live_code(variant, b.code, body);
            left_work = left_work || has_open_variables(body, sweep.keeps_variables);
        });
    }
    if (left_work) run_level(variant, level, settings);
}

} // namespace shaderkit
