// shaderkit beside spirv-opt: in process, one thread, words in to words out. README.md has the method.
#include "arguments.hpp"
#include "measure.hpp"
#include "module_set.hpp"
#include "report.hpp"

#include <cstdio>

int main(int argc, char** argv) {
    const auto args = bench::parse_arguments({argv + 1, argv + argc});
    if (!args) return 2;
    if (args->help) {
        std::fputs(bench::usage, stdout);
        return 0;
    }

    // Load everything first: a mistyped folder should not surface minutes into a run.
    std::vector<bench::module_set> sets;
    for (const auto& path : args->sets) {
        auto set = bench::load_set(path);
        if (!set) return 2;
        sets.push_back(std::move(*set));
    }

    bench::print_heading(*args);
    std::size_t failures = 0;
    for (const bench::module_set& set : sets) {
        const bench::set_result result = bench::measure(set, *args);
        bench::print_set(result, *args);
        failures += result.count(bench::fault::we_failed);
    }
    return failures == 0 ? 0 : 1;
}
