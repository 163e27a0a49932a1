#include "cook_json.hpp"
#include "cpp_header.hpp"
#include "kitchen.hpp"

#include "../source/input_file.hpp"
#include "../source/output_file.hpp"

#include <shaderkit/reflect.hpp>

#include <thread>
#include <unordered_set>

namespace shaderkit {
namespace cooking {
namespace {

/// How much work a cook that is killed may lose, besides the wave that it was in.
constexpr std::chrono::seconds time_between_saves(5);

class cook_run {
public:
    cook_run(const cook_manifest& manifest, const cook_options& settings)
        : settings_(settings), plan_(manifest), sources_(manifest.folder, settings.read), folder_(settings),
          kitchen_(plan_, settings, sources_, folder_, report_) {}

    result<cook_report> run() {
        if (const result<void> planned = plan_.make(settings_); !planned) return planned.error();
        if (const result<void> opened = folder_.open(settings_.run); !opened) return opened.error();
        auto last_save = std::chrono::steady_clock::now();
        const auto save_now_and_then = [&]() -> result<void> {
            if (std::chrono::steady_clock::now() - last_save < time_between_saves) return {};
            last_save = std::chrono::steady_clock::now();
            return folder_.save_progress(records());
        };
        if (const result<void> made = kitchen_.make(find_stale(), save_now_and_then); !made) return made.error();
        fill_report();
        if (const result<void> saved = report_.was_stopped ? folder_.save_progress(records()) : finish(); !saved)
            return saved.error();
        return std::move(report_);
    }

private:
    std::vector<outcome*> find_stale() {
        by_digest<const record*> last_good, current;
        last_good.reserve(folder_.earlier().size());
        current.reserve(folder_.earlier().size());
        for (const record& each : folder_.earlier()) {
            if (!each.is_whole()) continue;
            last_good.emplace(each.name, &each);
            if (!settings_.force && sources_.is_current(each.inputs)) current.emplace(each.request, &each);
        }
        std::vector<outcome*> stale;
        outcomes_.reserve(plan_.orders.size());
        for (const order& each : plan_.orders) {
            const digest name = key_of("name", each.way->program->name, each.choice->name, each.way->target->name);
            const digest request = key_of("request", name, each.way->whole_key, each.choice->whole_key);
            outcome& added = outcomes_.emplace_back(outcome{each, name, request});
            if (const auto found = current.find(request); found != current.end()) {
                added.made = found->second;
                ++report_.statistics.up_to_date;
                continue;
            }
            if (const auto found = last_good.find(name); found != last_good.end()) added.last_good = found->second;
            stale.push_back(&added);
        }
        return stale;
    }

    static const record* best_of(const outcome& done) { return done.made ? done.made : done.last_good; }

    std::vector<const record*> records() const {
        std::vector<const record*> all;
        for (const outcome& each : outcomes_)
            if (best_of(each)) all.push_back(best_of(each));
        return all;
    }

    void fill_report() {
        std::unordered_set<const input_set*> seen;
        std::set<std::string> inputs;
        report_.shaders.reserve(outcomes_.size());
        for (outcome& each : outcomes_) {
            if (!each.failure.empty()) report_.failures.push_back({each.wanted.item(), std::move(each.failure)});
            const record* const best = best_of(each);
            if (!best) continue;
            cooked_shader& listed = report_.shaders.emplace_back(cooked_shader{each.wanted.item(), {}, !each.made});
            listed.files.reserve(best->files.size());
            for (const auto& [role, file] : best->files)
                if (role != module_role) listed.files.emplace_back(role, file->first);
            if (!seen.insert(best->inputs).second) continue;
            for (const input_state& input : *best->inputs)
                if (input.content) inputs.insert(sources_.path_of(input));
        }
        report_.inputs.assign(inputs.begin(), inputs.end());
        report_.index = folder_.index_path();
        report_.statistics.permutations = plan_.permutation_count();
        report_.statistics.files_written = folder_.files_written();
    }

    result<void> finish() {
        const std::vector<const record*> all = records();
        const bool has_failures = !report_.failures.empty();
        if (has_failures || !folder_.is_committed(all))
            if (result<void> done = folder_.commit(all, index_of(report_.shaders), has_failures); !done) return done;
        return has_failures || settings_.header.empty() ? result<void>() : write_header();
    }

    result<void> write_header() const {
        cooked_header header;
        workspace scratch;
        std::set<std::pair<const cook_program*, const stored_file*>> described;
        for (const outcome& each : outcomes_)
            for (const auto& [role, file] : each.made->files) {
                if (file->first.ends_with(".json")) continue;
                if (role == module_role && !described.emplace(each.wanted.way->program, file).second) continue;
                result<std::string> content = folder_.load(*file);
                if (!content) return io::refusal(file->first + ": " + content.error().message());
                if (role != module_role) {
                    header.add_shader(each.wanted.item(), role, *std::move(content), file->first.ends_with(".spv"));
                    continue;
                }
                const auto words = io::spirv_of(*content);
                result<reflection> module = words ? reflect(scratch, *words) : words.error();
                if (!module) return module.error();
                header.add_module(each.wanted.item(), *std::move(module));
            }
        return io::update_file(settings_.header, header.text(settings_.header_namespace));
    }

    const cook_options& settings_;
    cook_report report_;
    cook_plan plan_;
    source_snapshot sources_;
    output_folder folder_;
    kitchen kitchen_;
    std::vector<outcome> outcomes_;
};

} // namespace
} // namespace cooking

parallel_for on_threads(unsigned threads) {
    return [threads](std::size_t count, const std::function<void(std::size_t)>& job) {
        std::atomic<std::size_t> next = 0;
        const auto take_jobs = [&] {
            for (std::size_t at = next++; at < count; at = next++) job(at);
        };
        const std::size_t wanted = threads ? threads : std::thread::hardware_concurrency();
        std::vector<std::thread> others;
        while (others.size() + 1 < std::min(wanted, count)) others.emplace_back(take_jobs);
        take_jobs();
        for (std::thread& other : others) other.join();
    };
}

result<cook_report> cook(const cook_manifest& manifest, const cook_options& settings) {
    if (!settings.header.empty()) {
        if (settings.shards > 1) return error(error_code::invalid_option, "a header needs all shards");
        if (std::string cause = cooking::check_namespace(settings.header_namespace); !cause.empty())
            return error(error_code::invalid_option, std::move(cause));
    }
    cook_options complete = settings;
    if (!complete.run) complete.run = on_threads(1);
    return cooking::cook_run(manifest, complete).run();
}

} // namespace shaderkit
