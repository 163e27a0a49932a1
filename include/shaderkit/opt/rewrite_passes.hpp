#pragma once

#include <shaderkit/opt/op_set.hpp>
#include <shaderkit/opt/passes.hpp>

#include <tuple>

namespace shaderkit {

/// A pass that replaces one instruction at a time. `rewrite` returns the replacement, or none to keep the instruction;
/// for an instruction without a result, any value says that it was replaced. Optional:
///
/// - `static bool applies(ir, body, inst)` narrows `matches`. That it is true nowhere is then the pass's postcondition.
/// - A constructor from `ir_module&` makes tables for one run, in scratch memory. `rewrite` may then be a member.
template <class Pass>
concept rewrite_pass = requires(Pass& pass, builder& b, inst_view inst) {
    { Pass::matches.contains(op::nop) } -> std::same_as<bool>;
    { pass.rewrite(b, inst) } -> std::same_as<value>;
};

template <class... Passes>
struct pass_types {};

/// The target options that a pass turns on for itself and the passes after it, so that what it lowered stays lowered.
template <class Pass>
constexpr target_flags kept_options() {
    if constexpr (requires { Pass::keeps; })
        return Pass::keeps;
    else
        return {};
}

/// Gives a function what `fill(builder&)` builds, less its dead code, unless `fill` returns false.
template <class Fill>
bool rebuild(ir_module& ir, inst_list& body, const build_settings& settings, Fill&& fill) {
    return ir.home().with_scratch([&] {
        builder b(ir, settings, body.size() * 2);
        if (!fill(b)) return false;
        keep_live_code(ir, b.code, body);
        return true;
    });
}

namespace detail {

template <class Pass>
SHADERKIT_ALWAYS_INLINE bool applies(const ir_module& ir, const inst_list& body, const inst_view& inst) {
    if constexpr (requires { Pass::applies(ir, body, inst); })
        return Pass::matches.contains(inst.code) && Pass::applies(ir, body, inst);
    else
        return Pass::matches.contains(inst.code);
}

template <class... Passes>
bool any_applies(const ir_module& ir, const inst_list& body) {
    static constexpr op_set wanted = (Passes::matches | ...);
    for (const inst& each : body.insts)
        if (wanted.contains(each.code) && (applies<Passes>(ir, body, body.view(each)) || ...)) return true;
    return false;
}

struct rewrite_progress {
    bool keeps_unrewritten = false;
    bool rewrote = false; ///< In this function. The interceptor sets it.
    bool changed = false, discarded = false;
};

/// Not a template, so that a program has one copy of the sweep however many passes it has.
SHADERKIT_NOINLINE inline void rewrite_functions(ir_module& ir, const build_settings& settings,
                                                 bool (*has_work)(const ir_module&, const inst_list&),
                                                 builder::interceptor intercept, rewrite_progress& progress) {
    for (function& each : ir.functions) {
        if (!has_work(ir, each.body)) continue;
        progress.rewrote = progress.keeps_unrewritten;
        const bool kept = rebuild(ir, each.body, settings, [&](builder& b) {
            b.intercept = intercept;
            copy_sweep(b).run(each.body);
            return progress.rewrote;
        });
        (kept ? progress.changed : progress.discarded) = true;
    }
}

} // namespace detail

/// Whether the module is as `Pass` promises to leave it: its `holds(ir)`, or that its `applies` is true nowhere.
template <class Pass>
bool postcondition_holds(const ir_module& ir) {
    if constexpr (requires { Pass::holds(ir); }) {
        return Pass::holds(ir);
    } else if constexpr (requires { &Pass::applies; }) {
        return std::none_of(ir.functions.begin(), ir.functions.end(),
                            [&](const function& each) { return detail::any_applies<Pass>(ir, each.body); });
    } else {
        return true;
    }
}

/// Runs several rewrite passes in one sweep. What one builds is seen by those after it, as if each ran alone.
template <rewrite_pass... Passes>
struct fused {
    static constexpr std::string_view name = "fused";
    static constexpr target_flags keeps = (kept_options<Passes>() | ...);

    static bool run(ir_module& ir, build_settings settings) {
        if constexpr (keeps != target_flags::none) settings = with_options(ir, settings, keeps);
        const detail::rewrite_progress first = sweep(ir, settings, {});
        // A function in which nothing was rewritten stays as it was, unless that is because the work folded away.
        if (!first.discarded || holds(ir)) return first.changed;
        return sweep(ir, settings, {true}).changed;
    }

    static bool holds(const ir_module& ir) { return (postcondition_holds<Passes>(ir) && ...); }

private:
    static detail::rewrite_progress sweep(ir_module& ir, const build_settings& settings,
                                          detail::rewrite_progress start) {
        return ir.home().with_scratch([&] {
            progress state{start, {make<Passes>(ir)...}};
            detail::rewrite_functions(ir, settings, detail::any_applies<Passes...>, {intercept, &state}, state);
            return detail::rewrite_progress(state);
        });
    }

    struct progress : detail::rewrite_progress {
        std::tuple<Passes...> passes;
        u32 first_pass = 0; ///< Those before it have had their turn at what is being built.
    };

    template <class Pass>
    static Pass make(ir_module& ir) {
        static_assert(std::is_trivially_destructible_v<Pass>, "a failing job runs no destructors");
        if constexpr (std::is_constructible_v<Pass, ir_module&>)
            return Pass(ir);
        else
            return {};
    }

    static value intercept(void* opaque_state, builder& b, const inst_view& inst) {
        progress& state = *static_cast<progress*>(opaque_state);
        value replacement;
        u32 position = 0;
        std::apply([&](Passes&... pass) { (void)((replacement = offer(pass, state, position++, b, inst)) || ...); },
                   state.passes);
        return replacement;
    }

    template <class Pass>
    static value offer(Pass& pass, progress& state, u32 position, builder& b, const inst_view& inst) {
        if (position < state.first_pass || !detail::applies<Pass>(b.ir, b.code, inst)) return {};
        const u32 outer_pass = std::exchange(state.first_pass, position + 1);
        const inst_extras outer = std::exchange(b.ambient, inherited_extras(inst));
        const value replacement = pass.rewrite(b, inst);
        b.ambient = outer;
        state.first_pass = outer_pass;
        state.rewrote = state.rewrote || replacement;
        return replacement;
    }
};

/// One `form_` or `fuse_` option as a pass: `form_operation<target_flags::fuse_fma>`.
template <target_flags Option>
struct form_operation {
    static constexpr std::string_view name = option_name(Option);
    static constexpr target_flags keeps = Option;

    static bool run(ir_module& ir, const build_settings& settings) {
        return simplify_code::run(ir, with_options(ir, settings, Option));
    }
};

} // namespace shaderkit
