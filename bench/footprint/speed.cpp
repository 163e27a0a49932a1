// What a smaller build costs: prints the milliseconds that optimising a folder of modules takes.
#include "module_set.hpp"
#include "timing.hpp"

#include <shaderkit/shaderkit.hpp>

#include <cstdio>

int main(int argc, char** argv) {
    const std::optional<bench::module_set> set = argc == 2 ? bench::load_set(argv[1]) : std::nullopt;
    if (!set) return 2;
    shaderkit::workspace scratch;
    double total = 0;
    for (const bench::module_file& each : set->modules) {
        if (!shaderkit::compile(scratch, each.words)) return 1;
        double best = 1e9;
        for (int turn = 0; turn < 7; ++turn)
            best = std::min(best, bench::cpu_seconds([&] { return bool(shaderkit::compile(scratch, each.words)); }));
        total += best;
    }
    std::printf("%f\n", total * 1e3);
}
