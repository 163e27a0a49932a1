#pragma once

#include <shaderkit/opt/dead_code.hpp>
#include <shaderkit/opt/optimizing_sweep.hpp>
#include <shaderkit/opt/simplify.hpp>
#include <shaderkit/opt/unused_members.hpp>
#include <shaderkit/options.hpp>

// A pass is a type with a `name` and `static bool run(ir_module&, const build_settings&)`, which says whether it
// changed anything.

namespace shaderkit {

namespace detail {

/// Weighs what hides values from a sweep: joins, calls and memory. While that changes, another sweep sees more. A
/// variable weighs more than the phi that may replace it.
inline u32 skeleton_size(const inst_list& body) {
    u32 size = 0;
    for (const inst& each : body.insts) size += each.code == op::variable ? 1024 : each.code <= op::call;
    return size;
}

struct round_outcome {
    bool changed = false;
    bool left_work = false;
    bool has_regions = false;
};

/// One optimising sweep and one removal of dead code for each function that remains a function.
SHADERKIT_API round_outcome optimize_round(ir_module& ir, const build_settings& settings, const sweep_plan& plan);

/// See opt/hoist.hpp. Returns whether it changed anything.
SHADERKIT_API bool hoist_in_module(ir_module& ir);

} // namespace detail

namespace policy {

/// -O: inlines everything, within the growth budget.
struct fast {
    static constexpr std::string_view name = "optimize";
    static constexpr sweep_plan plan{inlining::all, true, true, 8};
    static constexpr u32 most_rounds = 6;
};

/// -Os: inlines and unrolls only where the code gets no larger.
struct compact {
    static constexpr std::string_view name = "optimize-size";
    static constexpr sweep_plan plan{inlining::if_smaller, true, true, 0};
    static constexpr u32 most_rounds = 6;
};

// The Windows SDK defines `small` as a macro.
#ifndef small
using small = compact;
#endif

} // namespace policy

/// The whole optimiser, repeated while it pays.
template <class Policy = policy::fast>
struct optimize {
    static constexpr std::string_view name = Policy::name;

    static bool run(ir_module& ir, const build_settings& settings) {
        bool changed = false, has_regions = false;
        sweep_plan plan = Policy::plan;
        for (u32 round = 0; round < Policy::most_rounds; ++round) {
            const detail::round_outcome outcome = detail::optimize_round(ir, settings, plan);
            // Only one round gets a growth budget, or the budgets would compound.
            if (plan.inlines == inlining::all) plan.inlines = inlining::if_smaller;
            changed |= outcome.changed;
            has_regions = outcome.has_regions;
            if (!outcome.changed || !outcome.left_work) break;
        }
        return (has_regions && detail::hoist_in_module(ir)) || changed;
    }
};

/// What -O0, -O and -Os run.
inline bool run_level(ir_module& ir, opt_level level, const build_settings& settings) {
    if (level == opt_level::none) return false;
    return level == opt_level::speed ? optimize<policy::fast>::run(ir, settings)
                                     : optimize<policy::compact>::run(ir, settings);
}

// The optimiser's parts, for pipelines that want only some. Those that sweep also remove dead code.

/// Inlines every call, within the growth budget.
struct inline_calls {
    static constexpr std::string_view name = "inline";
    static bool run(ir_module& ir, const build_settings&) {
        return detail::optimize_round(ir, {}, {inlining::all}).changed;
    }
};

/// Splits structs and arrays, and turns variables into SSA values.
struct vars_to_ssa {
    static constexpr std::string_view name = "vars-to-ssa";
    static bool run(ir_module& ir, const build_settings&) {
        return detail::optimize_round(ir, {}, {inlining::none, true}).changed;
    }
};

/// Folding, algebraic rules, value numbering, load and store elimination, constant branches and selects.
struct simplify_code {
    static constexpr std::string_view name = "simplify";
    static bool run(ir_module& ir, const build_settings& settings) {
        return detail::optimize_round(ir, settings, {}).changed;
    }
};

/// Unrolls loops with a constant trip count, even where the code grows, and simplifies the copies.
struct unroll_loops {
    static constexpr std::string_view name = "unroll";
    static bool run(ir_module& ir, const build_settings& settings) {
        return detail::optimize_round(ir, settings, {inlining::none, false, true, 1024}).changed;
    }
};

/// Computes once what several branches compute, and takes out of loops what they do not change.
struct hoist_code {
    static constexpr std::string_view name = "hoist";
    static bool run(ir_module& ir, const build_settings&) { return detail::hoist_in_module(ir); }
};

/// See opt/unused_members.hpp. No level runs it, since it changes the blocks that an engine reflects.
struct strip_unused_members {
    static constexpr std::string_view name = "strip-unused-members";
    static bool run(ir_module& ir, const build_settings&) {
        return ir.home().with_scratch([&] { return unused_member_remover(ir).run(); });
    }
};

/// Removes the instructions, vector lanes and regions that no effect needs.
struct remove_dead_code {
    static constexpr std::string_view name = "dead-code";
    static bool run(ir_module& ir, const build_settings&) { return detail::optimize_round(ir, {}, {}).changed; }
};

} // namespace shaderkit

#ifndef SHADERKIT_PREBUILT
#include <shaderkit/opt/passes-inl.hpp>
#endif
