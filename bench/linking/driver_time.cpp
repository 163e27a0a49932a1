#include "driver_time.hpp"

#include "../timing.hpp"
#include "executor.hpp"
#include "isolate.hpp"

#include <cstdlib>
#include <ctime>
#include <sstream>

namespace bench {
namespace {

double processor_milliseconds() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

std::string measure(const stage_words& original, const stage_words& stages, const harness::spec_values& specs) {
    setenv("GALLIVM_PERF", "", 0); // The harness would switch LLVM's optimiser off.
    const std::vector<harness::spirv_module> modules(original.begin(), original.end());
    const harness::device gpu;
    harness::program program;
    for (const harness::spirv_module& module : modules) {
        gpu.require_capabilities(module);
        program.push_back({&module, &module.entries.at(0)});
    }
    const harness::plan plan = harness::make_plan(program, specs);
    const harness::executor runner(gpu, plan);
    const harness::inputs inputs = harness::seed_inputs(plan, 0);

    VkPipeline pipeline = VK_NULL_HANDLE;
    const double creation = 1000 * cpu_seconds([&] { pipeline = runner.compile(stages); });
    // The draw runs on the driver's own thread, so it needs the process's coarser clock.
    const double created = processor_milliseconds();
    runner.run(pipeline, inputs);
    const double drawn = processor_milliseconds();
    constexpr int later_draws = 200;
    for (int i = 0; i < later_draws; ++i) runner.run(pipeline, inputs);
    return std::to_string(creation) + ' ' + std::to_string(drawn - created) + ' ' +
           std::to_string((processor_milliseconds() - drawn) / later_draws);
}

} // namespace

std::optional<driver_time> time_driver(const stage_words& original, const stage_words& stages,
                                       const harness::spec_values& specs) {
    // A process of its own also leaves the driver nothing cached.
    const harness::outcome run = harness::isolate(60, [&] { return measure(original, stages, specs); });
    if (run.how != harness::outcome::ending::returned) return std::nullopt;
    driver_time taken;
    std::istringstream(run.text) >> taken.creation >> taken.first_draw >> taken.later_draw;
    return taken;
}

} // namespace bench
