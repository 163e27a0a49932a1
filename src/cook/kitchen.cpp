#include "kitchen.hpp"
#include "pipeline_steps.hpp"
#include "reflection_json.hpp"

#include "../source/input_file.hpp"
#include "../source/loading.hpp"

namespace shaderkit::cooking {
namespace {

constexpr std::size_t variants_per_wave = 512;

bool has_constants(const permutation& choice) {
    return std::any_of(choice.cases.begin(), choice.cases.end(),
                       [](const cook_case* each) { return !each->constants.empty(); });
}

/// The JSON of `shaderkit reflect`, with each stage's name for its file.
result<std::string> describe_stages(workspace& scratch, const route& way, std::span<const std::vector<u32>> stages) {
    std::vector<reflection> modules;
    for (std::size_t at = 0; at < stages.size(); ++at) {
        result<reflection> described = reflect(scratch, stages[at]);
        if (!described) return described.error();
        const stage_mask wanted = way.stages[at]->stage;
        if (described->entry_points.size() != 1 || described->entry_points[0].stage != wanted)
            return io::refusal(way.stages[at]->file + " must have just one entry point, for the " + stage_name(wanted) +
                               " stage; \"entry\" picks one of several");
        modules.push_back(*std::move(described));
    }
    const result<pipeline_layout> layout = merge_reflections(modules);
    if (!layout) return layout.error();
    std::vector<cli::reflected_file> files;
    for (std::size_t at = 0; at < stages.size(); ++at)
        files.push_back({stage_name(way.stages[at]->stage), std::move(modules[at]), {}});
    return cli::to_json(files, *layout) + '\n';
}

} // namespace

bool kitchen::base_node::has_modules() const {
    return std::all_of(modules.begin(), modules.end(),
                       [](const module_node* each) { return each->loaded.has_value(); });
}

std::vector<link_stage> kitchen::base_node::stages() const {
    std::vector<link_stage> all;
    for (std::size_t at = 0; at < modules.size(); ++at)
        all.push_back({modules[at]->loaded->spirv, way->stages[at]->entry});
    return all;
}

link_options kitchen::base_node::settings() const {
    link_options chosen = way->recipe->settings;
    chosen.strip = false;
    chosen.freeze &= !is_prepared;
    if (modules.size() == 1 && !way->stages[0]->entry.empty()) chosen.entry = way->stages[0]->entry;
    return chosen;
}

result<void> kitchen::make(std::span<outcome* const> stale, const std::function<result<void>()>& pause) {
    preprocess(stale);
    if (!is_stopped_) share_work();
    const std::size_t variants = variants_.nodes.size();
    progress_ = {cook_progress::step::compiling, 0, modules_.nodes.size() + variants};
    for (std::size_t first = 0; first < variants && !is_stopped_; first += variants_per_wave) {
        if (first != 0)
            if (result<void> paused = pause(); !paused) return paused;
        cook_wave(first, std::min(variants_per_wave, variants - first));
    }
    if (write_failure_) return *write_failure_;
    report_.was_stopped = is_stopped_;
    return {};
}

void kitchen::for_each(std::size_t count, std::chrono::duration<double>& time, bool is_progress,
                       const std::function<void(std::size_t)>& job) {
    if (count == 0) return;
    settings_.run(count, [&](std::size_t at) {
        if (is_stopped_) return;
        const auto start = std::chrono::steady_clock::now();
        job(at);
        const auto end = std::chrono::steady_clock::now();
        const std::lock_guard lock(reporting_);
        time += end - start;
        if (!is_progress) return;
        ++progress_.done;
        if (settings_.progress && !settings_.progress(progress_)) is_stopped_ = true;
    });
}

void kitchen::preprocess(std::span<outcome* const> stale) {
    for (outcome* each : stale) {
        ticket& added = tickets_.emplace_back(ticket{each, {}});
        for (const cook_stage* stage : each->wanted.way->stages) {
            source_node wanted{plan_.path_of(*stage), plan_.source_options_of(each->wanted, *stage)};
            wanted.essence = key_of_source(wanted.path, wanted.settings);
            added.sources.push_back(&sources_.find_or_add(wanted.essence, [&] { return std::move(wanted); }));
        }
    }
    progress_ = {cook_progress::step::preprocessing, 0, sources_.nodes.size()};
    for_each(progress_.total, report_.statistics.front_end_time, true, [&](std::size_t at) {
        source_node& each = sources_.nodes[at];
        const auto essence = source::essence_of(each.path, each.settings, snapshot_.opener(each.inputs));
        key_builder key("essence");
        key.add(essence ? digest_of_text(*essence) : each.essence);
        // One that cannot be preprocessed is like no other, and like itself only while its files stay as they are.
        for (const input_state& input : essence ? input_set() : each.inputs) key.add(input.content.value_or(digest()));
        each.essence = key.finish();
    });
    report_.statistics.sources_preprocessed = progress_.done;
}

void kitchen::share_work() {
    by_digest<const record*> earlier;
    for (const record& each : folder_.earlier())
        if (!settings_.force && each.is_whole()) earlier.emplace(each.essence, &each);

    for (ticket& each : tickets_) {
        const route* const way = each.of->wanted.way;
        const permutation* const choice = each.of->wanted.choice;
        const bool is_prepared = has_constants(*choice);
        key_builder stages("base");
        for (std::size_t at = 0; at < way->stages.size(); ++at)
            stages.add(key_of("stage", each.sources[at]->essence, way->stages[at]->stage, way->stages[at]->entry));
        const digest base_key = key_of("base", stages.finish(), way->link_key, u32{is_prepared});
        const digest variant_key = key_of("variant", base_key, choice->constants_key);
        each.essence = key_of("dish", variant_key, way->flags_key);
        // An edit that preprocessing removes, as in a comment or another permutation's branch, ends here.
        if (const auto same = earlier.find(each.essence); same != earlier.end()) {
            add_record(each, same->second->files);
            ++report_.statistics.up_to_date;
            continue;
        }

        base_node& base = bases_.find_or_add(base_key, [&] {
            base_node added{way, {}, is_prepared};
            for (source_node* source : each.sources) {
                added.modules.push_back(&modules_.find_or_add(source->essence, [&] { return module_node{source}; }));
                ++added.modules.back()->bases_left;
            }
            return added;
        });
        variant_node& variant = variants_.find_or_add(variant_key, [&] {
            ++base.variants_left;
            return variant_node{&base, choice};
        });
        dish_node& dish = dishes_.find_or_add(each.essence, [&] { return dish_node{way}; });
        if (dish.tickets.empty()) variant.dishes.push_back(&dish);
        dish.tickets.push_back(&each);
    }
}

void kitchen::cook_wave(std::size_t first, std::size_t count) {
    std::vector<variant_node*> wave;
    std::vector<base_node*> bases;
    std::vector<module_node*> modules;
    for (std::size_t at = first; at < first + count; ++at) {
        base_node* const base = wave.emplace_back(&variants_.nodes[at])->base;
        if (std::exchange(base->is_started, true)) continue;
        if (base->is_prepared) bases.push_back(base);
        for (module_node* each : base->modules)
            if (!std::exchange(each->is_started, true)) modules.push_back(each);
    }

    cook_statistics& counts = report_.statistics;
    const std::size_t done_before = progress_.done;
    for_each(modules.size(), counts.front_end_time, true, [&](std::size_t at) { compile(*modules[at]); });
    counts.sources_compiled += progress_.done - done_before;
    for (const module_node* each : modules)
        if (each->loaded)
            source::for_each_line(each->loaded->warnings, [&](std::string_view line) {
                if (warnings_.emplace(line).second) report_.warnings.emplace_back(line);
            });
    find_errors(wave);
    for_each(bases.size(), counts.other_time, false, [&](std::size_t at) {
        base_node& base = *bases[at];
        if (!base.has_modules()) return;
        const std::vector<link_stage> stages = base.stages();
        workspaces_.lend([&](workspace& scratch) {
            base.prepared = stages.size() == 1 ? prepared_shader::prepare(scratch, stages[0].spirv, base.settings())
                                               : prepared_shader::prepare(scratch, stages, base.settings());
        });
    });
    for_each(count, counts.other_time, true,
             [&](std::size_t at) { workspaces_.lend([&](workspace& scratch) { cook_variant(scratch, *wave[at]); }); });
    for (const variant_node* each : wave) settle(*each);
}

void kitchen::compile(module_node& module) {
    source_node& from = *module.source;
    result<loaded_shader> loaded = source::load(from.path, from.settings, snapshot_.opener(from.inputs));
    if (loaded)
        module.loaded = *std::move(loaded);
    else
        from.errors = loaded.error().message();
}

void kitchen::find_errors(std::span<variant_node* const> wave) {
    if (is_stopped_) return;
    std::vector<module_node> retries;
    for (const variant_node* variant : wave)
        for (std::size_t stage = 0; stage < variant->base->modules.size(); ++stage) {
            if (variant->base->modules[stage]->loaded) continue;
            for (const dish_node* dish : variant->dishes)
                for (const ticket* each : dish->tickets) {
                    source_node* const source = each->sources[stage];
                    if (source->errors) continue;
                    source->errors = variant->base->modules[stage]->source->errors;
                    retries.push_back({source});
                }
        }
    for_each(retries.size(), report_.statistics.front_end_time, false, [&](std::size_t at) { compile(retries[at]); });
}

result<kitchen::stage_words> kitchen::link_variant(workspace& scratch, const variant_node& variant) const {
    const base_node& base = *variant.base;
    if (base.is_prepared) {
        if (!*base.prepared) return base.prepared->error();
        std::vector<spec_value> specs;
        for (const cook_case* each : variant.choice->cases)
            for (const auto& [constant, value] : each->constants) specs.push_back({constant, value});
        return (*base.prepared)->specialize_stages(scratch, {specs, base.way->recipe->settings.freeze});
    }
    const std::vector<link_stage> stages = base.stages();
    if (stages.size() == 1) {
        auto words = shaderkit::compile(scratch, stages[0].spirv, base.settings());
        if (!words) return words.error();
        return stage_words{*std::move(words)};
    }
    result<linked_pipeline> linked = link(scratch, stages, base.settings());
    if (!linked) return linked.error();
    return std::move(linked->stages);
}

void kitchen::cook_variant(workspace& scratch, variant_node& variant) {
    if (!variant.base->has_modules()) return;
    result<stage_words> stages = link_variant(scratch, variant);
    result<std::string> described = stages ? describe_stages(scratch, *variant.base->way, *stages) : stages.error();
    if (!described) {
        for (dish_node* each : variant.dishes) each->failure = described.error().message();
        return;
    }
    const linked_variant linked{*std::move(stages), *std::move(described)};
    for (dish_node* each : variant.dishes)
        if (const result<void> served = serve(scratch, *each, linked); !served)
            each->failure = served.error().message();
}

/// Stores nothing unless every stage can be translated.
result<void> kitchen::serve(workspace& scratch, dish_node& dish, const linked_variant& linked) {
    const cli::shader_recipe& recipe = *dish.way->recipe;
    std::vector<stage_mask> pipeline;
    for (const cook_stage* each : dish.way->stages) pipeline.push_back(each->stage);
    std::vector<cli::translated_stage> translated;
    for (std::size_t at = 0; at < pipeline.size(); ++at) {
        const any_target target = target_for_stage(recipe.target, pipeline[at], pipeline);
        result<text_shader> made = translate_last(scratch, linked.stages[at], target, recipe.settings.strip);
        if (!made) return io::refusal(stage_name(pipeline[at]) + (" stage: " + made.error().message()));
        translated.push_back({pipeline[at], *std::move(made)});
    }

    const auto keep = [&](std::string_view role, std::string_view content, std::string_view extension) {
        const result<const stored_file*> stored = folder_.store(content, extension);
        if (stored) {
            dish.files.emplace_back(role, *stored);
            return;
        }
        const std::lock_guard lock(reporting_);
        write_failure_ = stored.error();
        is_stopped_ = true;
    };
    for (const auto& [stage, shader] : translated) keep(stage_name(stage), shader.text, extension_of(recipe.target));
    keep("reflection", linked.reflection, "json");
    if (!std::holds_alternative<spirv_output>(recipe.target) && !std::holds_alternative<ir_output>(recipe.target))
        keep("slots", cli::to_json(translated) + '\n', "json");
    if (!settings_.header.empty())
        for (const std::vector<u32>& words : linked.stages)
            keep(module_role, {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(u32)}, "spv");
    return {};
}

/// Hands a variant's results to its orders, and frees what no later wave needs.
void kitchen::settle(const variant_node& variant) {
    for (const dish_node* dish : variant.dishes)
        for (const ticket* each : dish->tickets) {
            std::string& failure = each->of->failure;
            if (!dish->files.empty()) {
                add_record(*each, dish->files);
                ++report_.statistics.cooked;
            } else if (!dish->failure.empty()) {
                for (const source_node* source : each->sources)
                    failure.append(failure.empty() ? "" : " + ") += source->path;
                failure += ": error: " + dish->failure;
            } else {
                for (const source_node* source : each->sources)
                    if (source->errors) failure.append(failure.empty() ? "" : "\n") += *source->errors;
            }
        }
    if (--variant.base->variants_left != 0) return;
    variant.base->prepared.reset();
    for (module_node* each : variant.base->modules)
        if (--each->bases_left == 0) each->loaded.reset();
}

void kitchen::add_record(const ticket& done, decltype(record::files) files) {
    input_set inputs;
    for (const source_node* source : done.sources) inputs.insert(source->inputs.begin(), source->inputs.end());
    done.of->made = &records_.emplace_back(
        record{done.of->name, done.of->request, done.essence, folder_.intern(std::move(inputs)), std::move(files)});
}

} // namespace shaderkit::cooking
