// Specialises gltf_uber's fragment shader for its twin variants, beside spirv-opt's freeze and -O.
#include "module_set.hpp"
#include "peer.hpp"
#include "timing.hpp"

#include <shaderkit/cache.hpp>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <chrono>
#include <cstdio>
#include <fstream>
#include <thread>

namespace {

namespace sk = shaderkit;
using words = std::vector<std::uint32_t>;

struct variant {
    std::vector<sk::spec_value> ours;
    std::unordered_map<std::uint32_t, std::string> theirs;
    double our_seconds = 1e9, their_seconds = 1e9;

    sk::variant_options wanted() const { return {ours, true}; }
};

std::vector<variant> load_twins(const std::filesystem::path& file) {
    const auto all = nlohmann::json::parse(std::ifstream(file));
    std::vector<variant> twins;
    for (const auto& permutation : all.at("permutations")) {
        if (!permutation.at("twin").get<bool>()) continue;
        variant& added = twins.emplace_back();
        std::uint32_t id = 0;
        for (const auto& value : permutation.at("values")) {
            added.theirs[id] = value.dump();
            added.ours.push_back({id++, value.is_boolean() ? sk::spec_literal(value.get<bool>()) : value.get<int>()});
        }
    }
    return twins;
}

/// Drops the values of constants that only the vertex shader has.
void keep_known(std::vector<variant>& twins, const sk::prepared_shader& shader) {
    sk::workspace scratch;
    for (variant& each : twins)
        std::erase_if(each.ours, [&](const sk::spec_value& one) { return !shader.specialize(scratch, {{&one, 1}}); });
}

template <class T>
T value_of(sk::result<T> outcome) {
    if (!outcome) throw std::runtime_error(outcome.error().message());
    return *std::move(outcome);
}

words run_peer(const words& uber, variant& wanted) {
    spvtools::Optimizer optimizer(SPV_ENV_UNIVERSAL_1_6);
    optimizer.RegisterPass(spvtools::CreateSetSpecConstantDefaultValuePass(wanted.theirs));
    optimizer.RegisterPass(spvtools::CreateFreezeSpecConstantValuePass());
    optimizer.RegisterPass(spvtools::CreateFoldSpecConstantOpAndCompositePass());
    optimizer.RegisterPerformancePasses();
    spvtools::OptimizerOptions options;
    options.set_run_validator(false);
    words output;
    const double seconds = bench::cpu_seconds([&] {
        if (!optimizer.Run(uber.data(), uber.size(), &output, options)) throw std::runtime_error("spirv-opt failed");
    });
    wanted.their_seconds = std::min(wanted.their_seconds, seconds);
    return output;
}

template <class Measure>
double median(const std::vector<variant>& twins, Measure measure) {
    std::vector<double> values(twins.size());
    std::transform(twins.begin(), twins.end(), values.begin(), measure);
    std::sort(values.begin(), values.end());
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

void compare(const words& uber, const sk::prepared_shader& shader, std::vector<variant>& twins, int rounds) {
    sk::workspace scratch;
    std::size_t ours = 0, theirs = 0;
    for (int round = 0; round < rounds; ++round) {
        ours = theirs = 0;
        for (variant& each : twins) theirs += sk::size_of(run_peer(uber, each))->instructions;
        // Each variant follows the others, as it would in a game, and never a run of itself.
        for (int pass = 0; pass < 10; ++pass)
            for (variant& each : twins)
                each.our_seconds = std::min(
                    each.our_seconds, bench::cpu_seconds([&] { value_of(shader.specialize(scratch, each.wanted())); }));
        for (const variant& each : twins) {
            const words output = value_of(shader.specialize(scratch, each.wanted()));
            if (const std::string fault = bench::validation_error(output); !fault.empty())
                throw std::runtime_error(fault);
            ours += sk::size_of(output)->instructions;
        }
    }
    std::printf("%zu twin variants, beside spirv-opt %s\n", twins.size(), bench::peer::version());
    std::printf("median variant: spirv-opt %.1f ms, shaderkit %.1f us; median speed-up %.0fx\n",
                median(twins, [](const variant& each) { return each.their_seconds; }) * 1e3,
                median(twins, [](const variant& each) { return each.our_seconds; }) * 1e6,
                median(twins, [](const variant& each) { return each.their_seconds / each.our_seconds; }));
    std::printf("instructions in all: spirv-opt %zu, shaderkit %zu\n", theirs, ours);
}

void time_cache(const sk::prepared_shader& shader, const std::vector<variant>& twins, int rounds) {
    constexpr int passes = 2000;
    sk::workspace scratch;
    sk::shader_cache cache;
    double best = 1e9;
    for (int round = 0; round <= rounds; ++round)
        best = std::min(best, bench::cpu_seconds([&] {
                            for (int pass = 0; pass < passes; ++pass)
                                for (const variant& each : twins)
                                    value_of(cache.specialize(scratch, shader, each.wanted()));
                        }));
    std::printf("cache hit, with %zu values to hash: %.0f ns\n", twins[0].ours.size(),
                best / passes / static_cast<double>(twins.size()) * 1e9);
}

/// By the wall clock, so it needs two idle cores.
double variants_per_second(const sk::prepared_shader& shader, const std::vector<variant>& twins, int thread_count) {
    constexpr int passes = 100;
    const auto start = std::chrono::steady_clock::now();
    std::vector<std::thread> threads;
    threads.reserve(static_cast<std::size_t>(thread_count));
    for (int i = 0; i < thread_count; ++i)
        threads.emplace_back([&] {
            sk::workspace scratch;
            for (int pass = 0; pass < passes; ++pass)
                for (const variant& each : twins) value_of(shader.specialize(scratch, each.wanted()));
        });
    for (std::thread& each : threads) each.join();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    return thread_count * passes * static_cast<double>(twins.size()) / taken.count();
}

void run(const std::filesystem::path& folder, int rounds) {
    const words uber = bench::load_set(folder / "uber.frag.spv").value().modules.at(0).words;
    sk::workspace scratch;
    const sk::prepared_shader shader = value_of(sk::prepared_shader::prepare(scratch, uber));
    std::vector<variant> twins = load_twins(folder / "specialisations.json");
    keep_known(twins, shader);
    compare(uber, shader, twins, rounds);

    const std::vector<std::byte> saved = shader.save();
    double prepare = 1e9, load = 1e9, one = 0, two = 0;
    for (int round = 0; round < rounds; ++round) {
        prepare = std::min(prepare, bench::cpu_seconds([&] { value_of(sk::prepared_shader::prepare(scratch, uber)); }));
        load = std::min(load, bench::cpu_seconds([&] { value_of(sk::prepared_shader::load(saved)); }));
        one = std::max(one, variants_per_second(shader, twins, 1));
        two = std::max(two, variants_per_second(shader, twins, 2));
    }
    std::printf("once: prepare %.2f ms, or load %.2f ms from %zu bytes\n", prepare * 1e3, load * 1e3, saved.size());
    std::printf("variants a second: %.0f on one thread, %.0f on two (%.2fx)\n", one, two, two / one);
    time_cache(shader, twins, rounds);
}

} // namespace

int main(int argc, char** argv) {
    CLI::App app("Times run-time specialisation beside spirv-opt.");
    std::string folder;
    int rounds = 5;
    app.add_option("GLTF_UBER", folder, "The corpus's gltf_uber folder")->required()->check(CLI::ExistingDirectory);
    app.add_option("--repeat", rounds, "Rounds; the best is reported")->check(CLI::PositiveNumber);
    CLI11_PARSE(app, argc, argv);
    try {
        run(folder, rounds);
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "error: %s\n", failure.what());
        return 1;
    }
}
