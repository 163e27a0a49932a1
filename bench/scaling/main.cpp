// How the time and memory of every job grow with each dimension of a module. docs/robustness.md explains the output.
#include "counting_heap.hpp"
#include "isolate.hpp"
#include "jobs.hpp"
#include "timing.hpp"

#include <CLI/CLI.hpp>

#include <cstdio>

namespace bench {
namespace {

using namespace shaderkit;
using namespace shaderkit::test;

struct settings {
    std::vector<std::string> dimensions, jobs;
    std::uint32_t shrink = 1;
    double report_above = 2;
    bool by_size = false;
    std::string keep;
};

struct cost {
    double input_bytes = 0, seconds = 0, memory_bytes = 0, stack_bytes = 0;
    /// Empty if the job was done.
    std::string refusal;
};

/// The best of a few runs in a warm workspace. The memory is the most that the allocator gave, plus the output.
cost measure_here(const job& measured, const subject& input) {
    counting_heap memory;
    const allocator source = memory.source();
    workspace scratch(source);
    job_outcome outcome;
    const auto run = [&] { outcome = measured.run(scratch, input, source); };
    cost found;
    found.stack_bytes = static_cast<double>(stack_bytes_used([&] { found.seconds = cpu_seconds(run); }));
    found.memory_bytes = static_cast<double>(memory.peak + outcome.output_bytes);
    if (outcome.failure) found.refusal = outcome.message();
    constexpr double enough_seconds = 0.01;
    for (double spent = 0; spent < enough_seconds;) {
        const double seconds = cpu_seconds(run);
        found.seconds = std::min(found.seconds, seconds);
        spent += seconds;
    }
    return found;
}

cost measure(const job& measured, const subject& input) {
    std::istringstream reply(run_isolated([&] {
        const cost found = measure_here(measured, input);
        std::ostringstream text;
        text << found.seconds << ' ' << found.memory_bytes << ' ' << found.stack_bytes << ' ' << found.refusal;
        return text.str();
    }));
    cost found;
    found.input_bytes = static_cast<double>(input.module.size() * 4);
    if (reply >> found.seconds >> found.memory_bytes >> found.stack_bytes >> std::ws)
        std::getline(reply, found.refusal);
    else
        found.refusal = "FAILED, " + reply.str();
    return found;
}

bool is_chosen(const std::vector<std::string>& chosen, std::string_view name) {
    return chosen.empty() || std::ranges::find(chosen, name) != chosen.end();
}

struct growth {
    std::string_view dimension, job;
    cost smaller, larger;

    /// 1 is linear in the input's size, and 10 quadratic.
    double of(double cost::*measure) const {
        if (smaller.*measure == 0) return 0;
        return larger.*measure / smaller.*measure / (larger.input_bytes / smaller.input_bytes);
    }
    double worst() const { return std::max(of(&cost::seconds), of(&cost::memory_bytes)); }

    void print() const {
        std::printf("%-25s %-11s %8.0f %9.2f %8.1f %6.0f %7.1f %7.1f  %s\n", dimension.data(), job.data(),
                    larger.input_bytes / 1e3, larger.seconds * 1e3, larger.memory_bytes / 1e6,
                    larger.stack_bytes / 1024, of(&cost::seconds), of(&cost::memory_bytes), larger.refusal.c_str());
    }
};

void print_summary(const std::vector<growth>& all) {
    std::printf("\n%-11s %12s %11s %13s %9s\n", "job", "median time", "worst time", "worst memory", "stack KB");
    for (const job& each : jobs()) {
        std::vector<double> times;
        double memory = 0, stack = 0;
        for (const growth& row : all) {
            if (row.job != each.name) continue;
            times.push_back(row.of(&cost::seconds));
            memory = std::max(memory, row.of(&cost::memory_bytes));
            stack = std::max(stack, row.larger.stack_bytes / 1024);
        }
        if (times.empty()) continue;
        std::ranges::sort(times);
        std::printf("%-11s %12.1f %11.1f %13.1f %9.0f\n", each.name.data(), times[times.size() / 2], times.back(),
                    memory, stack);
    }
}

/// False if a job crashed or ran out of time.
bool report_growth(const settings& chosen) {
    std::vector<growth> all;
    for (const dimension& grown : dimensions()) {
        if (!is_chosen(chosen.dimensions, grown.name)) continue;
        const std::uint32_t size = std::max(grown.largest / chosen.shrink, 20u);
        const subject smaller(grown, size / 10), larger(grown, size);
        if (!chosen.keep.empty())
            write_file(std::filesystem::path(chosen.keep) / (std::string(grown.name) + ".spv"),
                       std::as_bytes(std::span(larger.module)));
        for (const job& each : jobs())
            if (is_chosen(chosen.jobs, each.name))
                all.push_back({grown.name, each.name, measure(each, smaller), measure(each, larger)});
    }
    std::ranges::stable_sort(all, std::greater(), &growth::worst);
    std::printf("%-25s %-11s %8s %9s %8s %6s %7s %7s\n", "dimension", "job", "input KB", "ms", "MB", "stack", "time x",
                "memory x");
    for (const growth& row : all)
        if (row.worst() > chosen.report_above || !row.larger.refusal.empty()) row.print();
    print_summary(all);
    const auto linear =
        std::ranges::count_if(all, [&](const growth& row) { return row.worst() <= chosen.report_above; });
    const auto refused = std::ranges::count_if(all, [](const growth& row) { return !row.larger.refusal.empty(); });
    std::printf("\n%td of %zu are within %.1f times linear; %td are refusals\n", linear, all.size(),
                chosen.report_above, refused);
    return std::ranges::none_of(all, [](const growth& row) { return row.larger.refusal.starts_with("FAILED"); });
}

bool report_by_size(const settings& chosen) {
    std::vector<subject> inputs;
    std::printf("microseconds, and in brackets MB\n%-11s", "input bytes");
    for (const std::uint32_t units : {0u, 1u, 10u, 100u, 1'000u, 10'000u})
        std::printf(" %18zu", inputs.emplace_back(dimension_named("mixture"), units / chosen.shrink).module.size() * 4);
    bool all_done = true;
    for (const job& each : jobs()) {
        if (!is_chosen(chosen.jobs, each.name)) continue;
        std::printf("\n%-11s", each.name.data());
        for (const subject& input : inputs) {
            const cost found = measure(each, input);
            all_done &= found.refusal.empty();
            if (found.refusal.empty())
                std::printf(" %10.1f (%5.1f)", found.seconds * 1e6, found.memory_bytes / 1e6);
            else
                std::printf(" %s", found.refusal.c_str());
        }
    }
    std::printf("\n");
    return all_done;
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    try {
        bench::settings chosen;
        std::vector<std::string> dimension_names, job_names;
        for (const auto& each : shaderkit::test::dimensions()) dimension_names.emplace_back(each.name);
        for (const auto& each : shaderkit::test::jobs()) job_names.emplace_back(each.name);
        CLI::App app("Measures each job on modules that are ten times apart in one dimension, the worst growth first.");
        app.add_option("--dimension", chosen.dimensions, "Only these")->check(CLI::IsMember(dimension_names));
        app.add_option("--job", chosen.jobs, "Only these")->check(CLI::IsMember(job_names));
        app.add_option("--shrink", chosen.shrink, "Divides every size")->check(CLI::PositiveNumber);
        app.add_option("--above", chosen.report_above, "Lists growth above this many times linear")
            ->capture_default_str();
        app.add_flag("--by-size", chosen.by_size, "Instead, times mixed code from an empty shader to 10 MB");
        app.add_option("--keep", chosen.keep, "A folder for the larger modules")->check(CLI::ExistingDirectory);
        CLI11_PARSE(app, argc, argv);
        return (chosen.by_size ? bench::report_by_size(chosen) : bench::report_growth(chosen)) ? 0 : 1;
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 2;
    }
}
