// Judges whether two modules compute the same.
#pragma once

#include "seeding.hpp"

#include <filesystem>
#include <functional>

namespace harness {

struct comparison_options {
    word seeds = 0; ///< Zero picks a number that suits the stage.
    spec_values specs;
    word switch_variants = 0; ///< Further runs with seeded values for the boolean specialisation constants.
    unsigned cpu_seconds = 0; ///< For each entry point of each module.
    /// Where the "before" runs are kept, or empty. The caller picks a folder that is particular to the module, these
    /// options, the driver and this build of the harness.
    std::filesystem::path cache;
};

enum class verdict { equal, not_runnable, different };

/// For one entry point with one set of specialisation constants.
struct comparison {
    std::string entry;
    verdict result = verdict::equal;
    std::string reason;
    word seeds = 0;         ///< How many seeds were compared and found equal.
    word working_seeds = 0; ///< How many of those wrote a defined value that is finite and not zero.
};

/// Names the device and its driver. Throws if there is none.
std::string describe_device();

std::vector<comparison> compare_modules(const spirv_module& before, const spirv_module& after,
                                        const comparison_options& options);

/// Executes a translation of a compute shader outside Vulkan, and returns the contents of the plan's regions.
using foreign_dispatch = std::function<memory(const plan&, const inputs&)>;

/// For the module's first entry point. `dispatch` is called in a child process.
comparison compare_with_foreign(const spirv_module& before, const foreign_dispatch& dispatch,
                                const comparison_options& options);

/// For an "after" that another program runs (exchange.hpp). Of the first entry point, one step runs "before" and
/// writes its inputs to `folder`; its verdict is `equal` unless that is not runnable. The other compares the results.
enum class external_step { export_inputs, judge };
comparison compare_external(const spirv_module& before, external_step step, const std::filesystem::path& folder,
                            const comparison_options& options);

/// Renders with all the modules together, each of which has one entry point. They come in any order.
std::vector<comparison> compare_pipelines(std::span<const spirv_module> before, std::span<const spirv_module> after,
                                          const comparison_options& options);

} // namespace harness
