#pragma once

#include <shaderkit/pipeline.hpp>

namespace shaderkit {

/// One optimised module with everything that a sweep needs to know of it, so that a variant starts with the sweep and
/// visits only the branches that it takes.
class prepared_stage {
public:
    explicit prepared_stage(const ir_module& optimised)
        : ir(optimised), specs(ir, ir.home().module_memory()), calls_(ir, ir.home().module_memory()),
          inlined_(ir, calls_, inlining::none, ir.home().module_memory()),
          usages_(ir, calls_, inlined_, ir.home().module_memory()) {}

    const ir_module& ir;
    const spec_index specs;

    /// Gives `variant`, which has borrowed from `ir`, optimised bodies of its own.
    template <class Policy>
    void specialize(ir_module& variant, fixed_values& fixed, const build_settings& settings) const {
        sweep_plan plan = Policy::plan;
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
        if (left_work) optimize<Policy>::run(variant, settings);
    }

private:
    /// Their indices or lengths may just have become constants.
    bool has_open_variables(const inst_list& body, bool keeps_variables) const {
        const auto is_open = [](const inst& each) {
            return each.code == op::variable && !has(each.flags, inst_flags::read_only);
        };
        return !usages_.privates.empty() ||
               (keeps_variables && std::any_of(body.insts.begin(), body.insts.end(), is_open));
    }

    call_graph calls_;
    inline_plan inlined_;
    variable_usage usages_;
};

} // namespace shaderkit
