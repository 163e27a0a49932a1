#include "plan.hpp"

#include "../source/front_end.hpp"
#include "../source/loading.hpp"
#include "../source/paths.hpp"

#include <algorithm>
#include <set>

namespace shaderkit::cooking {
namespace {

constexpr std::size_t most_permutations = 1'000'000;
/// Excluded ones count too, where the exclusion cannot rule out many at once.
constexpr std::size_t most_candidates = 64 * most_permutations;

error bad_manifest(std::string cause) { return {error_code::invalid_option, std::move(cause)}; }

void add_texts(key_builder& key, std::span<const std::string> texts) {
    key.add(static_cast<u32>(texts.size()));
    for (const std::string_view each : texts) key.add(each);
}

void add_macros(key_builder& key, std::span<const macro_definition> macros) {
    key.add(static_cast<u32>(macros.size()));
    for (const auto& [name, value] : macros) {
        key.add(name);
        key.add(u32{value.has_value()});
        if (value) key.add(*value);
    }
}

template <class Item>
void append(std::vector<Item>& to, const std::vector<Item>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

template <class Named>
result<void> check_names(const std::vector<Named>& all, const std::string& kind) {
    std::set<std::string_view> seen;
    for (const Named& each : all) {
        if (each.name.empty()) return bad_manifest("every " + kind + " needs a name");
        if (!seen.insert(each.name).second) return bad_manifest("the " + kind + " '" + each.name + "' is given twice");
    }
    return {};
}

template <class Named>
std::optional<std::size_t> position_of(const std::vector<Named>& all, const std::string& name) {
    for (std::size_t at = 0; at < all.size(); ++at)
        if (all[at].name == name) return at;
    return {};
}

result<void> check_stages(const cook_program& program) {
    if (program.stages.empty()) return bad_manifest("it has no stages");
    stage_mask seen = stage_mask::none;
    for (const cook_stage& each : program.stages) {
        if (!std::has_single_bit(static_cast<u32>(each.stage)) || each.stage > stage_mask::callable ||
            has(seen, each.stage))
            return bad_manifest("each of its files must be for one stage, and no two for the same");
        if (program.stages.size() > 1 && (each.stage == stage_mask::compute || each.stage > stage_mask::mesh))
            return bad_manifest(std::string("a ") + stage_name(each.stage) + " stage must be a program of its own");
        seen |= each.stage;
    }
    return {};
}

/// Two axes that set one name would make one of them pointless, without a sign.
result<void> check_axes(const cook_program& program) {
    if (result<void> named = check_names(program.axes, "axis"); !named) return named;
    std::map<std::string, const cook_axis*> setters;
    for (const cook_axis& axis : program.axes) {
        if (axis.cases.empty()) return bad_manifest("the axis '" + axis.name + "' has no values");
        if (result<void> named = check_names(axis.cases, "value of '" + axis.name + "' named"); !named) return named;
        std::set<std::string> names;
        for (const cook_case& each : axis.cases) {
            for (const macro_definition& macro : each.defines) names.insert("macro '" + macro.name);
            for (const auto& constant : each.constants) names.insert("constant '" + constant.first);
        }
        for (const std::string& name : names)
            if (const auto [first, is_new] = setters.emplace(name, &axis); !is_new)
                return bad_manifest("the axes '" + first->second->name + "' and '" + axis.name + "' both set the " +
                                    name + "'");
    }
    return {};
}

/// Counts through the cases of a program's axes, the last fastest, and passes over what is excluded.
class combinations {
public:
    explicit combinations(const std::vector<cook_axis>& axes) : axes_(axes), ending_at_(axes.size()) {}

    result<void> exclude(const cook_exclusion& given) {
        if (given.empty()) return bad_manifest("an exclusion names no axis");
        exclusion made;
        std::size_t last = 0;
        for (const auto& [axis_name, case_names] : given) {
            const std::optional<std::size_t> axis = position_of(axes_, axis_name);
            if (!axis) return bad_manifest("an exclusion names '" + axis_name + "', which is not one of its axes");
            const std::vector<cook_case>& cases = axes_[*axis].cases;
            made.push_back({*axis, std::vector<bool>(cases.size())});
            for (const std::string& name : case_names) {
                const std::optional<std::size_t> found = position_of(cases, name);
                if (!found)
                    return bad_manifest(
                        std::string("an exclusion names '").append(name).append("', which is not a value of '") +
                        axis_name + "'");
                made.back().matches[*found] = true;
            }
            last = std::max(last, *axis);
        }
        ending_at_[last].push_back(std::move(made));
        return {};
    }

    result<std::vector<std::vector<const cook_case*>>> list() const {
        std::vector<std::vector<const cook_case*>> found;
        std::vector<std::size_t> chosen(axes_.size());
        for (std::size_t tried = 0, depth = 0;; ++tried) {
            if (tried == most_candidates || found.size() > most_permutations)
                return error(error_code::limit_exceeded, "its axes give more than the limit of 1,000,000 permutations");
            while (depth < axes_.size() && !is_excluded(chosen, depth)) ++depth;
            if (depth == axes_.size()) {
                std::vector<const cook_case*>& cases = found.emplace_back();
                for (std::size_t axis = 0; axis < depth; ++axis) cases.push_back(&axes_[axis].cases[chosen[axis]]);
                if (depth-- == 0) return found;
            }
            while (++chosen[depth] == axes_[depth].cases.size()) {
                chosen[depth] = 0;
                if (depth-- == 0) return found;
            }
        }
    }

private:
    struct condition {
        std::size_t axis;
        std::vector<bool> matches;
    };
    using exclusion = std::vector<condition>;

    bool is_excluded(const std::vector<std::size_t>& chosen, std::size_t axis) const {
        const auto holds = [&](const condition& each) { return each.matches[chosen[each.axis]]; };
        return std::any_of(ending_at_[axis].begin(), ending_at_[axis].end(),
                           [&](const exclusion& each) { return std::all_of(each.begin(), each.end(), holds); });
    }

    const std::vector<cook_axis>& axes_;
    /// By the last axis that they name.
    std::vector<std::vector<exclusion>> ending_at_;
};

permutation permutation_of(const cook_program& program, std::vector<const cook_case*> cases) {
    std::string name;
    key_builder constants("constants"), whole("permutation");
    for (std::size_t axis = 0; axis < cases.size(); ++axis) {
        name.append(axis ? "," : "").append(program.axes[axis].name).append("=").append(cases[axis]->name);
        add_macros(whole, cases[axis]->defines);
        for (const auto& [constant, value] : cases[axis]->constants) {
            constants.add(constant);
            constants.add(value);
        }
    }
    whole.add(constants.finish());
    return {name.empty() ? "default" : name, std::move(cases), constants.finish(), whole.finish()};
}

/// Stripping comes last, so that targets with and without it share the linked stages.
digest link_key_of(link_options settings) {
    settings.strip = false;
    key_builder key("link");
    key.add(static_cast<const options&>(settings));
    key.add(u32{settings.separable});
    key.add(u32{settings.packs});
    for (const std::string_view pin : settings.pins) key.add(pin);
    return key.finish();
}

} // namespace

digest key_of_source(const std::string& path, const source_options& settings) {
    // Names every field, so that a new one cannot be forgotten here.
    const auto& [stage, language, environment, entry, defines, folders, read, debug_info, auto_bind, shifts] = settings;
    key_builder key("source");
    key.add(key_of("fields", path, stage, language, environment, entry, u32{debug_info}, u32{auto_bind}, shifts));
    add_macros(key, defines);
    add_texts(key, folders);
    return key.finish();
}

result<void> cook_plan::make(const cook_options& settings) {
    if (settings.shard == 0 || settings.shard > settings.shards)
        return bad_manifest("the shard must be from 1 to the number of shards");
    if (manifest_.programs.empty() || manifest_.targets.empty())
        return bad_manifest("a manifest needs a program and a target");
    if (result<void> named = check_names(manifest_.programs, "program"); !named) return named;
    if (result<void> named = check_names(manifest_.targets, "target"); !named) return named;
    compilers_key_ = key_of("compilers", source::front_end_version(), settings.salt, u32{settings.header.empty()});
    for (const cook_program& program : manifest_.programs)
        if (const result<void> added = add_program(program, settings); !added)
            return error(added.error().code(), "program '" + program.name + "': " + added.error().message());
    return {};
}

result<void> cook_plan::add_program(const cook_program& program, const cook_options& settings) {
    if (result<void> checked = check_stages(program); !checked) return checked;
    if (result<void> checked = check_axes(program); !checked) return checked;
    for (const auto& named : program.targets)
        if (!position_of(manifest_.targets, named.first))
            return bad_manifest("there is no target '" + named.first + "'");
    const std::size_t first_route = routes_.size();
    for (const cook_target& target : manifest_.targets) {
        const auto named = program.targets.find(target.name);
        if (named == program.targets.end() && !program.targets.empty()) continue;
        const result<void> added = add_route(program, target, program.targets.empty() ? cook_flags() : named->second);
        if (!added) return bad_manifest("the flags for target '" + target.name + "': " + added.error().message());
    }

    combinations allowed(program.axes);
    for (const cook_exclusion& each : program.exclusions)
        if (result<void> taken = allowed.exclude(each); !taken) return taken;
    auto listed = allowed.list();
    if (!listed) return listed.error();
    if (listed->empty()) return bad_manifest("its exclusions leave no permutation");
    for (std::size_t at = 0; at < listed->size(); ++at) {
        // Neighbours share the most, so a shard takes a run of each program; small programs take turns.
        const u64 shard = (u64{at} * settings.shards / listed->size() + permutations_of_all_shards_) % settings.shards;
        if (shard + 1 != settings.shard) continue;
        permutations_.push_back(permutation_of(program, std::move((*listed)[at])));
        for (std::size_t way = first_route; way < routes_.size(); ++way)
            orders.push_back({&routes_[way], &permutations_.back()});
    }
    permutations_of_all_shards_ += listed->size();
    return {};
}

result<void> cook_plan::add_route(const cook_program& program, const cook_target& target,
                                  const cook_flags& more_flags) {
    cook_flags flags = manifest_.flags;
    for (const cook_flags* more : {&target.flags, &program.flags, &more_flags}) append(flags, *more);
    key_builder key("route");
    key.add(compilers_key_);
    add_texts(key, flags);
    const digest flags_key = key.finish();
    std::shared_ptr<const cli::shader_recipe>& recipe = recipes_[flags_key];
    if (!recipe) {
        const auto parsed = cli::parse_recipe(flags);
        if (!parsed) return parsed.error();
        recipe = *parsed;
    }

    std::vector<const cook_stage*> stages;
    for (const cook_stage& each : program.stages) stages.push_back(&each);
    std::sort(stages.begin(), stages.end(), [](const cook_stage* a, const cook_stage* b) {
        return std::pair(a->stage == stage_mask::fragment, a->stage) <
               std::pair(b->stage == stage_mask::fragment, b->stage);
    });
    add_texts(key, manifest_.include_folders);
    for (const auto* macros : {&manifest_.defines, &target.defines, &program.defines}) add_macros(key, *macros);
    for (const cook_stage* each : stages) {
        key.add(key_of("stage", each->stage, each->file, each->entry));
        add_macros(key, each->defines);
    }
    // The ledger gives inputs from the manifest's folder, which for these would not follow it to another place.
    const auto is_absolute = [](const std::string& path) { return io::path_of(path).is_absolute(); };
    std::vector<std::string> paths = recipe->source.include_folders;
    append(paths, manifest_.include_folders);
    for (const cook_stage* each : stages) paths.push_back(each->file);
    if (std::any_of(paths.begin(), paths.end(), is_absolute)) key.add(manifest_.folder);
    routes_.push_back(
        {&program, &target, std::move(stages), recipe, flags_key, link_key_of(recipe->settings), key.finish()});
    return {};
}

std::string cook_plan::path_of(const cook_stage& stage) const { return io::joined(manifest_.folder, stage.file); }

source_options cook_plan::source_options_of(const order& wanted, const cook_stage& stage) const {
    source_options settings = wanted.way->recipe->source;
    settings.stage = stage.stage;
    if (!stage.entry.empty()) settings.entry = stage.entry;
    append(settings.include_folders, manifest_.include_folders);
    for (std::string& folder : settings.include_folders) folder = io::joined(manifest_.folder, folder);
    settings.defines.insert(settings.defines.begin(), manifest_.defines.begin(), manifest_.defines.end());
    for (const auto* macros : {&wanted.way->target->defines, &wanted.way->program->defines, &stage.defines})
        append(settings.defines, *macros);
    for (const cook_case* each : wanted.choice->cases) append(settings.defines, each->defines);
    return settings;
}

} // namespace shaderkit::cooking
