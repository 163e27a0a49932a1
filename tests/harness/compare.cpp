#include "compare.hpp"

#include "baseline.hpp"
#include "capture.hpp"
#include "exchange.hpp"
#include "executor.hpp"
#include "interface_match.hpp"
#include "isolate.hpp"
#include "refusal.hpp"
#include "tolerance.hpp"
#include "usage.hpp"

#include <unistd.h>

#include <fstream>
#include <sstream>

namespace harness {
namespace {

using enum outcome::ending;
using enum seed_baseline::soundness;

constexpr word tame_seeds = 2;
/// Stands for a run whose undefined results are those of neither the zeroed nor the poisoned "before".
constexpr std::string_view unmatched = "?";

std::string explain(const outcome& ended) {
    switch (ended.how) {
    case crashed: return "driver crash: " + ended.text;
    case hung: return "time-out: " + ended.text;
    case failed: return "driver error: " + ended.text;
    default: return ended.text;
    }
}

outcome run_before(const program& stages, const plan& with, const comparison_options& options) {
    const auto attempt = [&](word seeds) {
        return isolate(options.cpu_seconds, [&] { return serialise(record_baseline(stages, with, seeds)); });
    };
    // A draw costs little beside compiling its shader, but a dispatch can cost more.
    const word usual = with.model == spv::ExecutionModelGLCompute ? seed_styles : 3 * seed_styles;
    const word all_seeds = options.seeds ? options.seeds : usual;
    outcome result = attempt(all_seeds);
    if (result.how == failed) describe_device(); // Throws if the fault is not the module's.
    // The wilder seeds can send a correct shader far out of bounds, or into very long loops.
    if ((result.how == crashed || result.how == hung) && all_seeds > tame_seeds) return attempt(tame_seeds);
    return result;
}

outcome cached(const std::filesystem::path& file, const std::function<outcome()>& compute) {
    if (std::ifstream kept{file, std::ios::binary}) {
        const auto how = static_cast<outcome::ending>(kept.get());
        return {how, std::string(std::istreambuf_iterator<char>(kept), {})};
    }
    outcome result = compute();
    std::filesystem::create_directories(file.parent_path());
    const std::filesystem::path draft = file.string() + '.' + std::to_string(getpid());
    std::ofstream out(draft, std::ios::binary);
    out << static_cast<char>(result.how) << result.text;
    if (out.flush()) std::filesystem::rename(draft, file);
    return result;
}

std::string describe(const plan& with, word area, const field& slot, std::uint64_t before, std::uint64_t after) {
    const bool captured = area == with.capture;
    const auto text = [&](std::uint64_t bits) -> std::string {
        if (captured && bits == discarded) return "discarded or absent";
        if (captured && bits == unwritten_mark(slot.type.kind, build_mode::candidate)) return "unwritten";
        return to_text(slot.type, bits);
    };
    const std::string place = captured ? describe_capture(with, slot.offset)
                                       : with.regions[area].name + " at byte " + std::to_string(slot.offset);
    return place + " was " + text(before) + ", is " + text(after);
}

/// One line, empty if there is no difference.
std::string find_differences(const plan& with, const seed_baseline& expected, const memory& given, const memory& got) {
    std::string first;
    word count = 0;
    bool like_zeroed = true, like_poisoned = true;
    auto change = expected.changes.begin();
    for (word area = 0; area < with.regions.size(); ++area) {
        const std::vector<field>& fields = with.regions[area].observed;
        for (word index = 0; index < fields.size(); ++index) {
            const field& slot = fields[index];
            const bool changed = change != expected.changes.end() && change->region == area && change->field == index;
            const std::uint64_t seeded = load(given[area], slot.offset, slot.type);
            const expectation wanted = changed ? *change++ : expectation{area, index, seeded, seeded, 0};
            const std::uint64_t bits = load(got[area], slot.offset, slot.type);
            const bool same = agrees(slot.type, wanted.bits, bits, wanted.slack);
            if (!wanted.is_defined(slot.type)) {
                like_zeroed &= same;
                like_poisoned &= agrees(slot.type, wanted.poisoned, bits, wanted.slack);
            } else if (!same && count++ == 0) {
                first = describe(with, area, slot, wanted.bits, bits);
            }
        }
    }
    if (count == 0 && !like_zeroed && !like_poisoned) return std::string(unmatched);
    return count > 1 ? first + " (and " + std::to_string(count - 1) + " more)" : first;
}

/// lavapipe would quietly use some other descriptor.
void require_known_bindings(const spirv_module& module, const entry_point& entry, const plan& with) {
    for (const word variable : used_variables(module, entry)) {
        const auto number = module.decoration(variable, spv::DecorationBinding);
        const word set = module.decoration(variable, spv::DecorationDescriptorSet).value_or(0);
        const auto provides = [&](const binding& one) { return one.set == set && one.number == number; };
        if (number && (std::ranges::none_of(with.bindings, provides) || (set == 0 && number == with.capture_binding)))
            throw refusal("uses set " + std::to_string(set) + " binding " + std::to_string(*number));
    }
}

/// One line for each seed of the baseline. `run(index, inputs)` gives what "after" wrote.
template <class Run>
std::string list_differences(const plan& with, const baseline& runs, Run&& run) {
    std::string lines;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const inputs given = seed_inputs(with, runs[index].seed);
        if (runs[index].state != unstable)
            lines += find_differences(with, runs[index], given.regions, run(index, given));
        lines += '\n';
    }
    return lines;
}

std::string run_after(const program& stages, const plan& with, const baseline& runs) {
    const device gpu;
    for (const auto& [module, entry] : stages) {
        require_known_bindings(*module, *entry, with);
        gpu.require_capabilities(*module);
    }
    const executor runner(gpu, with);
    VkPipeline pipeline = runner.compile(instrument(stages, with, build_mode::candidate));
    return list_differences(with, runs, [&](std::size_t, const inputs& given) { return runner.run(pipeline, given); });
}

bool did_real_work(const plan& with, const seed_baseline& run) {
    return std::ranges::any_of(run.changes, [&](const expectation& change) {
        const scalar type = with.regions[change.region].observed[change.field].type;
        const double value = decode(type, change.bits);
        return change.is_defined(type) && std::isfinite(change.slack) && std::isfinite(value) && value != 0;
    });
}

/// Seeds whose results are not defined count for nothing, but their defined parts can still show a difference.
comparison judge(const plan& with, const baseline& runs, const std::string& differences) {
    comparison made;
    bool any_unstable = false, any_undefined = false, any_unmatched = false;
    std::istringstream lines(differences);
    for (const seed_baseline& run : runs) {
        std::string difference;
        std::getline(lines, difference);
        if (run.state == out_of_range && !difference.empty()) continue;
        if (!difference.empty() && difference != unmatched)
            return {.result = verdict::different, .reason = "seed " + std::to_string(run.seed) + ": " + difference};
        any_unstable |= run.state == unstable;
        any_undefined |= run.state == undefined;
        any_unmatched |= difference == unmatched;
        if (run.state == unstable || run.state == undefined) continue;
        ++made.seeds;
        if (did_real_work(with, run)) ++made.working_seeds;
    }
    const auto refuse = [](const char* why) { return comparison{.result = verdict::not_runnable, .reason = why}; };
    if (any_unstable) return refuse("differs from itself");
    if (any_unmatched) return refuse("depends on undefined values");
    // Seeds that did nothing must not stand in for those that could not be judged.
    if (made.working_seeds > 0 || made.seeds == runs.size()) return made;
    return refuse(any_undefined ? "depends on undefined values, equal once they are fixed"
                                : "seeded inputs out of range");
}

/// With a `dispatch`, that runs in place of `after`.
comparison compare_programs(const program& before, const program& after, const spec_values& specs,
                            const comparison_options& options, const std::string& cache_name,
                            const foreign_dispatch& dispatch = {}) {
    const auto same_entry = [](const shader& a, const shader& b) {
        return a.entry->name == b.entry->name && a.entry->model == b.entry->model;
    };
    if (!std::ranges::equal(before, after, same_entry))
        return {.result = verdict::different, .reason = "the entry point is gone"};
    plan with;
    try {
        with = make_plan(before, specs);
    } catch (const refusal& error) {
        return {.result = verdict::not_runnable, .reason = error.what()};
    }
    if (const std::string mismatch = find_mismatch(after); !mismatch.empty() && find_mismatch(before).empty())
        return {.result = verdict::different, .reason = "only after: " + mismatch};
    const auto record = [&] { return run_before(before, with, options); };
    const outcome first = options.cache.empty() ? record() : cached(options.cache / cache_name, record);
    if (first.how != returned) return {.result = verdict::not_runnable, .reason = explain(first)};
    const baseline runs = deserialise(first.text);
    const outcome second = isolate(options.cpu_seconds, [&] {
        if (!dispatch) return run_after(after, with, runs);
        return list_differences(with, runs, [&](std::size_t, const inputs& given) { return dispatch(with, given); });
    });
    if (dispatch && second.how == refused) return {.result = verdict::not_runnable, .reason = second.text};
    if (second.how != returned) return {.result = verdict::different, .reason = "only after: " + explain(second)};
    return judge(with, runs, second.text);
}

void compare_variants(const program& before, const program& after, const comparison_options& options,
                      std::vector<comparison>& results) {
    std::vector<spec_values> variants{options.specs};
    for (word variant = 1; variant <= options.switch_variants; ++variant) {
        spec_values specs = options.specs;
        for (const shader& stage : before) specs.merge(seed_switches(*stage.module, variant));
        if (std::ranges::find(variants, specs) == variants.end()) variants.push_back(std::move(specs));
    }
    const std::string& name = before.back().entry->name;
    for (std::size_t variant = 0; variant < variants.size(); ++variant) {
        results.push_back(compare_programs(before, after, variants[variant], options, std::to_string(results.size())));
        results.back().entry = variant ? name + " variant " + std::to_string(variant) : name;
    }
}

program in_stage_order(std::span<const spirv_module> modules) {
    program stages;
    for (const spirv_module& module : modules) {
        if (module.entries.size() != 1) throw std::runtime_error("each stage of a pipeline needs one entry point");
        stages.push_back({&module, module.entries.data()});
    }
    // The other models are numbered in the order in which they run.
    std::ranges::sort(stages, {}, [](const shader& stage) {
        return std::pair(stage.entry->model == spv::ExecutionModelFragment, stage.entry->model);
    });
    return stages;
}

} // namespace

std::string describe_device() {
    const outcome opened = isolate(60, [] { return device().description; });
    if (opened.how != returned) throw std::runtime_error("cannot open a Vulkan device: " + opened.text);
    return opened.text;
}

std::vector<comparison> compare_modules(const spirv_module& before, const spirv_module& after,
                                        const comparison_options& options) {
    std::vector<comparison> results;
    for (const entry_point& entry : before.entries) {
        program twin;
        for (const entry_point& other : after.entries)
            if (other.name == entry.name && other.model == entry.model) twin = {{&after, &other}};
        compare_variants({{&before, &entry}}, twin, options, results);
    }
    return results;
}

comparison compare_with_foreign(const spirv_module& before, const foreign_dispatch& dispatch,
                                const comparison_options& options) {
    const program first{{&before, &before.entries.at(0)}};
    return compare_programs(first, first, options.specs, options, "0", dispatch);
}

comparison compare_external(const spirv_module& before, external_step step, const std::filesystem::path& folder,
                            const comparison_options& options) {
    const program stages{{&before, &before.entries.at(0)}};
    plan with;
    try {
        with = make_plan(stages, options.specs);
    } catch (const refusal& error) {
        return {.result = verdict::not_runnable, .reason = error.what()};
    }
    const std::filesystem::path kept = (options.cache.empty() ? folder : options.cache) / "baseline";
    const outcome first = cached(kept, [&] { return run_before(stages, with, options); });
    if (first.how != returned) return {.result = verdict::not_runnable, .reason = explain(first)};
    const baseline runs = deserialise(first.text);
    if (step == external_step::export_inputs) return export_inputs(folder, with, runs), comparison{};
    const std::vector<memory> results = import_results(folder, with, runs);
    return judge(with, runs,
                 list_differences(with, runs, [&](std::size_t index, const inputs&) { return results[index]; }));
}

std::vector<comparison> compare_pipelines(std::span<const spirv_module> before, std::span<const spirv_module> after,
                                          const comparison_options& options) {
    std::vector<comparison> results;
    compare_variants(in_stage_order(before), in_stage_order(after), options, results);
    return results;
}

} // namespace harness
