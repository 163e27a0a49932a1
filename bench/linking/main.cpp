// shaderkit_link_bench [--driver N] FOLDER...: what linking saves, and what linking and specialising save the driver.
// docs/linking.md explains the output.
#include "driver_time.hpp"
#include "literals.hpp"
#include "peer.hpp"

#include <shaderkit/link.hpp>
#include <shaderkit/module_size.hpp>

#include <nlohmann/json.hpp>

#include <chrono>
#include <filesystem>
#include <fstream>

namespace bench {
namespace {

namespace fs = std::filesystem;
namespace sk = shaderkit;

/// A pipeline, with the values of its specialisation constants by id.
struct job {
    stage_words stages;
    std::vector<std::string> values;
};

std::vector<job> load_jobs(const fs::path& folder) {
    std::set<fs::path> stems;
    for (const fs::directory_entry& file : fs::directory_iterator(folder))
        if (file.path().string().ends_with(".frag.spv")) stems.insert(folder / file.path().stem().stem());
    std::vector<job> jobs;
    for (const fs::path& stem : stems) {
        job found;
        for (const char* stage : {"vert", "tesc", "tese", "geom", "task", "mesh", "frag"})
            if (const std::string file = stem.string() + '.' + stage + ".spv"; fs::exists(file))
                found.stages.push_back(harness::read_spirv(file));
        if (found.stages.size() > 1) jobs.push_back(std::move(found));
    }
    std::ifstream table(folder / "specialisations.json");
    if (!table) return jobs;
    std::vector<job> variants;
    const nlohmann::json parsed = nlohmann::json::parse(table);
    for (const nlohmann::json& variant : parsed.at("permutations")) {
        variants.push_back(jobs.at(0));
        for (const nlohmann::json& value : variant.at("values")) variants.back().values.push_back(value.dump());
    }
    return variants;
}

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values.empty() ? 0 : values[values.size() / 2];
}

template <class Work>
double best_microseconds(Work work) {
    std::chrono::duration<double, std::micro> best = std::chrono::hours(1);
    for (int round = 0; round < 5; ++round) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min(best, decltype(best)(std::chrono::steady_clock::now() - start));
    }
    return best.count();
}

/// One way of handing a pipeline to the driver.
struct treatment {
    const char* name;
    std::size_t instructions = 0;
    std::vector<double> microseconds = {}, creation = {}, first_draw = {}, later_draw = {};
};

class folder_report {
public:
    void measure(const job& work, bool with_driver) {
        std::vector<std::string> ids, settings;
        for (const std::string& value : work.values) {
            ids.push_back(std::to_string(ids.size()));
            settings.push_back(ids.back() + '=' + value);
        }
        std::vector<sk::spec_value> specs;
        for (std::size_t id = 0; id < ids.size(); ++id) specs.push_back({ids[id], work.values[id]});
        sk::link_options options;
        options.specs = specs;
        options.freeze = !specs.empty();

        std::vector<sk::link_stage> stages;
        for (const harness::words& words : work.stages) stages.push_back({words});
        const sk::result<sk::linked_pipeline> linked = sk::link(scratch_, stages, options);
        if (!linked) return void(++refused_);
        locations_.before += linked->saved.locations.before;
        locations_.after += linked->saved.locations.after;
        rows_[2].microseconds.push_back(best_microseconds([&] { (void)sk::link(scratch_, stages, options); }));
        const stage_words apart = compile_apart(work, specs);
        const stage_words peers = optimise_with_peer(work);

        const std::array forms{&work.stages, &apart, &linked->stages, &peers};
        std::vector<driver_time> times;
        for (std::size_t i = 0; i < forms.size(); ++i) {
            for (const harness::words& words : *forms[i]) rows_[i].instructions += sk::size_of(words)->instructions;
            if (!with_driver) continue;
            if (const auto taken = time_driver(work.stages, *forms[i], harness::parse_specs(settings)))
                times.push_back(*taken);
        }
        for (std::size_t i = 0; times.size() == forms.size() && i < times.size(); ++i) {
            rows_[i].creation.push_back(times[i].creation);
            rows_[i].first_draw.push_back(times[i].first_draw);
            rows_[i].later_draw.push_back(times[i].later_draw);
        }
    }

    void print(const fs::path& folder) const {
        std::printf("%s: %zu pipelines linked, %u refused, %zu given to the driver; %u -> %u locations\n",
                    folder.c_str(), rows_[2].microseconds.size(), refused_, rows_[2].creation.size(), locations_.before,
                    locations_.after);
        std::printf("  %-16s %12s %14s %12s %14s %14s\n", "", "instructions", "shaderkit us", "creation ms",
                    "first draw ms", "later draw ms");
        for (const treatment& row : rows_)
            std::printf("  %-16s %12zu %14.0f %12.1f %14.1f %14.3f\n", row.name, row.instructions,
                        median(row.microseconds), median(row.creation), median(row.first_draw), median(row.later_draw));
    }

private:
    /// It leaves specialising to the driver.
    stage_words optimise_with_peer(const job& work) {
        stage_words optimised;
        for (const harness::words& words : work.stages) {
            optimizer_.prepare();
            optimised.push_back(optimizer_.run(words).value_or(words));
        }
        return optimised;
    }

    stage_words compile_apart(const job& work, const std::vector<sk::spec_value>& specs) {
        stage_words apart;
        double& microseconds = rows_[1].microseconds.emplace_back();
        for (const harness::words& words : work.stages) {
            std::vector<sk::spec_value> own;
            for (const auto& [id, size] : harness::spirv_module(words).spec_sizes())
                if (id < specs.size()) own.push_back(specs[id]);
            sk::options options;
            options.specs = own;
            options.freeze = !specs.empty();
            auto compiled = sk::compile(scratch_, words, options);
            if (!compiled) throw std::runtime_error(compiled.error().message());
            apart.push_back(*std::move(compiled));
            microseconds += best_microseconds([&] { (void)sk::compile(scratch_, words, options); });
        }
        return apart;
    }

    sk::workspace scratch_;
    peer optimizer_{{}};
    std::array<treatment, 4> rows_{{{"as given"}, {"compiled apart"}, {"linked"}, {"spirv-opt -O"}}};
    sk::before_and_after locations_;
    unsigned refused_ = 0;
};

} // namespace
} // namespace bench

int main(int argc, char** argv) try {
    std::span<char*> arguments(argv + 1, argv + argc);
    std::size_t driver_runs = 8;
    if (arguments.size() > 1 && std::string_view(arguments[0]) == "--driver") {
        driver_runs = harness::parse_number<std::size_t>(arguments[1]);
        arguments = arguments.subspan(2);
    }
    if (arguments.empty()) throw std::runtime_error("usage: shaderkit_link_bench [--driver N] FOLDER...");
    for (const char* folder : arguments) {
        const std::vector<bench::job> jobs = bench::load_jobs(folder);
        bench::folder_report report;
        // Evenly spread, since the driver takes a thousand times longer than we do.
        for (std::size_t i = 0; i < jobs.size(); ++i)
            report.measure(jobs[i], i * driver_runs % jobs.size() < driver_runs);
        if (!jobs.empty()) report.print(folder);
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "shaderkit_link_bench: %s\n", error.what());
    return 2;
}
