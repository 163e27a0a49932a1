// Times GLSL output and reflection beside SPIRV-Cross, in process and on one thread. docs/glsl-testing.md has the
// method.
#include "isolate.hpp"
#include "peer.hpp"
#include "spirv_cross_peer.hpp"
#include "timing.hpp"

#include <shaderkit/glsl.hpp>
#include <shaderkit/reflect.hpp>

#include <algorithm>
#include <cstdio>
#include <limits>

namespace bench {
namespace {

namespace sk = shaderkit;

struct input {
    word_span original;
    std::vector<std::uint32_t> optimised; ///< By spirv-opt.
};

/// One job, as each side does it. A side returns its CPU time, and throws if it fails.
struct contest {
    const char* title;
    std::function<double(const input&)> theirs, ours;
};

template <class T>
void require(const sk::result<T>& outcome) {
    if (!outcome) throw std::runtime_error(outcome.error().message());
}

std::string failure_of(const std::function<void()>& work) {
    return run_isolated([&]() -> std::string {
        try {
            work();
            return {};
        } catch (const std::exception& failure) {
            return failure.what();
        }
    });
}

class benchmark {
public:
    explicit benchmark(const arguments& args) : args_(args), optimizer_(args.wanted) {}

    /// Returns how many modules shaderkit alone failed on.
    std::size_t run(const module_set& set) {
        const sk::opt_level level = args_.wanted.for_size ? sk::opt_level::size : sk::opt_level::speed;
        const contest contests[] = {
            {"print optimised SPIR-V",
             [](const input& in) { return cpu_seconds([&] { print_with_spirv_cross(in.optimised); }); },
             [&](const input& in) { return print(in.optimised, sk::opt_level::none); }},
            {"optimise and print",
             [&](const input& in) {
                 optimizer_.prepare();
                 return cpu_seconds([&] { print_with_spirv_cross(optimizer_.run(in.original).value()); });
             },
             [&](const input& in) { return print(in.original, level); }},
            {"reflect", [](const input& in) { return cpu_seconds([&] { reflect_with_spirv_cross(in.original); }); },
             [&](const input& in) { return cpu_seconds([&] { require(sk::reflect(scratch_, in.original)); }); }}};

        std::vector<input> inputs;
        std::size_t our_failures = 0;
        for (const module_file& module : set.modules) {
            if (!failure_of([&] { screen_peers(module.words); }).empty()) continue;
            input added{module.words, optimise(module.words)};
            const std::string why = failure_of([&] {
                for (const contest& each : contests) each.ours(added);
            });
            if (why.empty()) {
                inputs.push_back(std::move(added));
                continue;
            }
            std::printf("shaderkit fails on %s: %s\n", module.name.c_str(), why.c_str());
            ++our_failures;
        }
        std::printf("%s: %zu of %zu modules\n", set.name.c_str(), inputs.size(), set.modules.size());
        if (!inputs.empty())
            for (const contest& each : contests) measure(each, inputs);
        std::fflush(stdout);
        return our_failures;
    }

private:
    std::vector<std::uint32_t> optimise(word_span module) {
        optimizer_.prepare();
        return optimizer_.run(module).value();
    }

    void screen_peers(word_span module) {
        if (!validation_error(module).empty()) throw std::runtime_error("invalid");
        print_with_spirv_cross(optimise(module));
        reflect_with_spirv_cross(module);
    }

    double print(word_span module, sk::opt_level level) {
        sk::glsl_options language;
        language.dialect = sk::glsl_dialect::vulkan;
        sk::options settings;
        settings.level = level;
        settings.strip = args_.wanted.strip;
        return cpu_seconds([&] { require(sk::compile_to_glsl(scratch_, module, language, settings)); });
    }

    /// The sides take turns over the whole set, and each module's fastest round counts.
    void measure(const contest& job, const std::vector<input>& inputs) const {
        std::vector<double> theirs(inputs.size(), std::numeric_limits<double>::infinity()), ours = theirs;
        for (unsigned round = 0; round < args_.repeat; ++round) {
            for (std::size_t i = 0; i < inputs.size() && !args_.ours_only; ++i)
                theirs[i] = std::min(theirs[i], job.theirs(inputs[i]));
            for (std::size_t i = 0; i < inputs.size(); ++i) ours[i] = std::min(ours[i], job.ours(inputs[i]));
        }
        double their_total = 0, our_total = 0, worst = std::numeric_limits<double>::infinity();
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            their_total += theirs[i];
            our_total += ours[i];
            worst = std::min(worst, theirs[i] / ours[i]);
        }
        std::printf("  %-24s shaderkit %8.2f ms", job.title, our_total * 1e3);
        if (!args_.ours_only)
            std::printf("   peers %9.2f ms   %6.1fx   worst module %5.1fx", their_total * 1e3, their_total / our_total,
                        worst);
        std::putchar('\n');
    }

    const arguments& args_;
    peer optimizer_;
    sk::workspace scratch_;
};

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    const auto args = bench::parse_arguments({argv + 1, argv + argc});
    if (!args) return 2;
    if (args->help) return std::fputs(bench::usage, stdout) < 0;
    bench::benchmark benchmark(*args);
    std::size_t failures = 0;
    for (const auto& path : args->sets) {
        const auto set = bench::load_set(path);
        if (!set) return 2;
        failures += benchmark.run(*set);
    }
    return failures == 0 ? 0 : 1;
}
