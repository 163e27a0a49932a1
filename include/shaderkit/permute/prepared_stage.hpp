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
    SHADERKIT_API void specialize(ir_module& variant, fixed_values& fixed, opt_level level,
                                  const build_settings& settings) const;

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

#ifndef SHADERKIT_PREBUILT
#include <shaderkit/permute/prepared_stage-inl.hpp>
#endif
