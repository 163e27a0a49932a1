// Time per instruction for each pass, and the full scalar lowering beside -O. docs/lowering.md has the results.
#include "module_set.hpp"

#include <shaderkit/pass_registry.hpp>

#include <chrono>
#include <cstdio>

namespace {

using namespace shaderkit;

/// From what -O leaves to scalar registers and explicit memory.
using full_lowering = pipeline<assign_locations<>, lower_vars_to_explicit_types<>,
                               basic_scalar_lowering<lower_system_values, lower_io<>, lower_explicit_io<>>, from_ssa>;

using step = bool (*)(ir_module&, const build_settings&);

struct sample {
    double seconds = 0;
    u64 instructions = 0, changed = 0;

    void operator+=(const sample& more) {
        seconds += more.seconds;
        instructions += more.instructions;
        changed += more.changed;
    }
};

u64 reachable_instructions(const ir_module& ir) {
    const call_graph calls(ir);
    u64 count = 0;
    for (const u32 index : calls.callees_first) count += ir.functions[index].body.size();
    return count;
}

/// The best of a few runs of `timed`, each after `prepare`. Empty if the module is refused.
template <class Prepare, class Timed>
sample best_of_runs(workspace& home, Prepare&& prepare, Timed&& timed) {
    constexpr int runs = 3;
    sample best;
    for (int run = 0; run < runs; ++run) {
        home.reset();
        shader_module* ir = nullptr;
        const result<void> outcome = home.attempt([&] {
            ir = new (home.module_memory().allocate(sizeof(shader_module))) shader_module(home);
            prepare(*ir);
            best.instructions = reachable_instructions(*ir);
            const auto start = std::chrono::steady_clock::now();
            best.changed = timed(*ir);
            const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
            best.seconds = run ? std::min(best.seconds, taken.count()) : taken.count();
        });
        if (!outcome) return {};
    }
    return best;
}

sample time_step(workspace& home, bench::word_span words, step pass, step earlier) {
    const auto prepare = [&](ir_module& ir) {
        read_spirv(ir, words);
        earlier(ir, default_settings);
    };
    return best_of_runs(home, prepare, [&](ir_module& ir) { return pass(ir, default_settings); });
}

sample time_whole_pipeline(workspace& home, bench::word_span words) {
    return best_of_runs(
        home, [](ir_module&) {},
        [&](ir_module& ir) {
            read_spirv(ir, words);
            speed_pipeline::run(ir);
            return !write_spirv(ir).empty();
        });
}

template <class... Steps>
bool run_steps(ir_module& ir, const build_settings& settings) {
    return pipeline<Steps...>::run(ir, settings);
}

/// The optimiser's passes get modules as they are read. The others get what -O leaves, placed if they need that.
step steps_before(std::size_t pass) {
    const std::string_view name = builtin_passes[pass].name;
    if (pass < optimizer_passes.size()) return run_steps<>;
    if (name.starts_with("lower-explicit-io")) return run_steps<speed_pipeline, lower_vars_to_explicit_types<>>;
    if (name == "lower-io" || name == "lower-io-split-64bit") return run_steps<speed_pipeline, assign_locations<>>;
    return name == "regs-to-ssa" ? run_steps<speed_pipeline, from_ssa> : run_steps<speed_pipeline>;
}

/// Returns whether lowering took at most twice as long as -O on every set.
bool compare_with_optimiser(workspace& home, std::span<const bench::module_set> sets) {
    bool is_within_bound = true;
    std::printf("| Set | -O, ms | Its passes, ms | Full scalar lowering, ms | Ratio to -O |\n|---|---|---|---|---|\n");
    for (const bench::module_set& set : sets) {
        sample whole, passes, lowering;
        for (const bench::module_file& each : set.modules) {
            whole += time_whole_pipeline(home, each.words);
            passes += time_step(home, each.words, run_steps<speed_pipeline>, run_steps<>);
            lowering += time_step(home, each.words, run_steps<full_lowering>, run_steps<speed_pipeline>);
        }
        const double ratio = lowering.seconds / whole.seconds;
        std::printf("| %s | %.1f | %.1f | %.1f | %.2f |\n", set.name.c_str(), whole.seconds * 1e3, passes.seconds * 1e3,
                    lowering.seconds * 1e3, ratio);
        is_within_bound = is_within_bound && ratio <= 2;
    }
    return is_within_bound;
}

void list_passes(workspace& home, std::span<const bench::module_set> sets) {
    std::printf("\n| Pass | ns per instruction | Modules changed |\n|---|---|---|\n");
    for (std::size_t i = 0; i < builtin_passes.size(); ++i) {
        sample total;
        for (const bench::module_set& set : sets)
            for (const bench::module_file& each : set.modules)
                total += time_step(home, each.words, builtin_passes[i].run, steps_before(i));
        std::printf("| %s | %.1f | %llu |\n", std::string(builtin_passes[i].name).c_str(),
                    total.seconds * 1e9 / static_cast<double>(total.instructions),
                    static_cast<unsigned long long>(total.changed));
    }
}

} // namespace

int main(int argc, char** argv) {
    std::vector<bench::module_set> sets;
    bool lists_passes = true;
    for (int i = 1; i < argc; ++i) {
        if (argv[i] == std::string_view("--totals")) {
            lists_passes = false;
            continue;
        }
        std::optional<bench::module_set> set = bench::load_set(argv[i]);
        if (!set) return 2;
        sets.push_back(std::move(*set));
    }
    if (sets.empty()) {
        std::fprintf(stderr, "usage: shaderkit_bench_passes [--totals] FOLDER...\n");
        return 2;
    }
    workspace home;
    const bool is_within_bound = compare_with_optimiser(home, sets);
    if (lists_passes) list_passes(home, sets);
    return is_within_bound ? 0 : 1;
}
