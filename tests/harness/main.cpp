// compare_modules: runs two SPIR-V modules on the same seeded inputs and prints a JSON verdict. See docs/harness.md.
#include "compare.hpp"
#include "literals.hpp"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <iostream>

namespace {

using harness::verdict;

constexpr int exit_different = 1;
constexpr int exit_error = 2;
constexpr int exit_not_runnable = 3;

const char* name_of(verdict result) {
    return result == verdict::equal ? "equal" : result == verdict::different ? "different" : "not runnable";
}

/// A module's verdict is the worst of its entry points'.
int report(const std::vector<harness::comparison>& results) {
    harness::comparison worst{.result = verdict::not_runnable, .reason = "no entry point"};
    if (!results.empty()) worst = *std::ranges::max_element(results, {}, &harness::comparison::result);
    nlohmann::ordered_json runs = nlohmann::ordered_json::array();
    for (const harness::comparison& one : results)
        runs.push_back({{"entry", one.entry},
                        {"verdict", name_of(one.result)},
                        {"reason", one.reason},
                        {"seeds", one.seeds},
                        {"working_seeds", one.working_seeds}});
    const nlohmann::ordered_json all{{"verdict", name_of(worst.result)}, {"reason", worst.reason}, {"runs", runs}};
    std::cout << all.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
    return worst.result == verdict::equal ? 0 : worst.result == verdict::different ? exit_different : exit_not_runnable;
}

} // namespace

int main(int argc, char** argv) {
    CLI::App app("Runs two SPIR-V modules on the same seeded inputs and compares what they write.\n"
                 "Exit status: 0 equal, 1 different, 2 error, 3 not runnable.");
    harness::comparison_options options{.cpu_seconds = 20};
    std::vector<std::string> files, specs;
    std::string cache, exported, judged;
    bool device_only = false;
    app.add_option("modules", files, "BEFORE.spv AFTER.spv, or all stages before and then all after")->expected(1, 10);
    app.add_option("--seeds", options.seeds, "Sets of inputs (21, or 7 for compute)")->check(CLI::PositiveNumber);
    app.add_option("--spec", specs, "ID=VALUE, for both modules")->allow_extra_args(false);
    app.add_option("--vary-specs", options.switch_variants, "Further runs with seeded boolean constants");
    app.add_option("--timeout", options.cpu_seconds, "Processor seconds for each side of each run")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
    app.add_option("--cache", cache, "Keeps BEFORE's results; one folder for each module, driver and set of options");
    app.add_option("--export", exported, "Write the one module's inputs to this folder, for another program to run");
    app.add_option("--judge", judged, "Compare the one module with the results that are in this folder");
    app.add_flag("--device", device_only, "Name the device and exit");
    try {
        app.parse(argc, argv);
        if (device_only) {
            std::cout << harness::describe_device() << '\n';
            return 0;
        }
        if (files.empty()) throw CLI::RequiredError("modules");
        options.specs = harness::parse_specs(specs);
        options.cache = cache;
        if (!exported.empty() || !judged.empty()) {
            if (files.size() != 1) throw CLI::ValidationError("modules", "--export and --judge take one");
            const auto step = judged.empty() ? harness::external_step::export_inputs : harness::external_step::judge;
            const harness::spirv_module before(harness::read_spirv(files[0]));
            return report({harness::compare_external(before, step, judged.empty() ? exported : judged, options)});
        }
        if (files.size() % 2) throw CLI::ValidationError("modules", "give as many after as before");
        std::vector<harness::spirv_module> modules;
        modules.reserve(files.size());
        for (const std::string& file : files) modules.emplace_back(harness::read_spirv(file));
        if (files.size() == 2) return report(harness::compare_modules(modules[0], modules[1], options));
        const std::span all(modules);
        return report(harness::compare_pipelines(all.first(all.size() / 2), all.last(all.size() / 2), options));
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : exit_error;
    } catch (const std::exception& error) {
        std::cerr << "compare_modules: " << error.what() << '\n';
        return exit_error;
    }
}
