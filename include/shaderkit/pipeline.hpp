#pragma once

#include <shaderkit/opt/passes.hpp>
#include <shaderkit/opt/rewrite_passes.hpp>
#include <shaderkit/read/spirv_reader.hpp>
#include <shaderkit/run_job.hpp>
#include <shaderkit/targets/spirv/writer.hpp>

#include <vector>

namespace shaderkit {

/// The SPIR-V target. A target names its `output` and has `write`, which runs inside the job and may fail it, and
/// `keep`, which copies the outcome out of the workspace.
struct spirv {
    using output = std::vector<u32>;
    static std::span<const u32> write(ir_module& ir, const write_options& options) { return write_spirv(ir, options); }
    static output keep(std::span<const u32> words) { return {words.begin(), words.end()}; }
};

namespace detail {

template <class Target>
struct write_options_for : std::type_identity<write_options> {};
template <class Target>
requires requires { typename Target::options; }
struct write_options_for<Target> : std::type_identity<typename Target::options> {};

} // namespace detail

/// What a target's `write` takes: its `options` if it names any.
template <class Target>
using write_options_of = typename detail::write_options_for<Target>::type;

// Settings among a pipeline's steps. `floats` and `target_options` hold for the passes after them.

template <float_policy Policy>
struct floats {
    static void configure(build_settings& settings) { settings.floats = Policy; }
};

template <consistent_target Options>
struct target_options {
    static void configure(build_settings& settings) {
        settings.simplify = simplify<Options>;
        settings.target = chosen_options<Options>();
    }
};

template <class Target>
struct emit {};

template <class Config>
struct module_config {};

namespace detail {

template <template <class> class Setting, class Fallback, class... Steps>
struct chosen : std::type_identity<Fallback> {};
template <template <class> class Setting, class Fallback, class First, class... Rest>
struct chosen<Setting, Fallback, First, Rest...> : chosen<Setting, Fallback, Rest...> {};
template <template <class> class Setting, class Fallback, class Choice, class... Rest>
struct chosen<Setting, Fallback, Setting<Choice>, Rest...> : std::type_identity<Choice> {};

template <class Step>
inline constexpr bool is_choice = false;
template <class Target>
inline constexpr bool is_choice<emit<Target>> = true;
template <class Config>
inline constexpr bool is_choice<module_config<Config>> = true;

template <class Step>
bool run_step(ir_module& ir, build_settings& settings) {
    if constexpr (kept_options<Step>() != target_flags::none)
        settings = with_options(ir, settings, kept_options<Step>());
    if constexpr (is_choice<Step>)
        return false;
    else if constexpr (requires { Step::configure(settings); })
        return Step::configure(settings), false;
    else if constexpr (rewrite_pass<Step>)
        return fused<Step>::run(ir, settings);
    else
        return Step::run(ir, settings);
}

} // namespace detail

inline constexpr build_settings default_settings{simplify<default_target>, float_policy::standard};

/// Passes and settings, picked at compile time. A pipeline is itself a pass, so pipelines nest.
template <class... Steps>
struct pipeline {
    using target = typename detail::chosen<emit, spirv, Steps...>::type;
    using config = typename detail::chosen<module_config, default_config, Steps...>::type;
    static constexpr target_flags keeps = (kept_options<Steps>() | ... | target_flags::none);

    /// SPIR-V in, the target's output out. Resets `scratch`.
    static result<typename target::output> run(workspace& scratch, std::span<const u32> words,
                                               const read_options& reading = {},
                                               const write_options_of<target>& writing = {}) {
        return detail::run_job<target, config>(scratch, writing, [&](ir_module& ir) {
            read_spirv(ir, words, reading);
            run(ir);
        });
    }

    /// Runs the passes on a module, inside `workspace::attempt`. Returns whether any changed it.
    static bool run([[maybe_unused]] ir_module& ir, [[maybe_unused]] build_settings settings = default_settings) {
        bool changed = false;
        ((changed |= detail::run_step<Steps>(ir, settings)), ...);
        return changed;
    }
};

using no_optimization = pipeline<>;                        ///< -O0
using speed_pipeline = pipeline<optimize<policy::fast>>;   ///< -O
using size_pipeline = pipeline<optimize<policy::compact>>; ///< -Os

} // namespace shaderkit
