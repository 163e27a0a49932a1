#pragma once

#include <shaderkit/link.hpp>
#include <shaderkit/link/link_modules.hpp>
#include <shaderkit/transform.hpp>

namespace shaderkit {
namespace linking {

inline arena_vector<ir_module*> read_stages(workspace& home, std::span<const link_stage> stages,
                                            const read_options& reading) {
    arena_vector<ir_module*> modules(home.scratch());
    arena_vector<std::span<const u32>> words(home.scratch());
    arena_vector<std::string_view> entries(home.scratch());
    for (const link_stage& each : stages) {
        modules.push_back(new (home.module_memory().allocate(sizeof(shader_module))) shader_module(home));
        words.push_back(each.spirv);
        entries.push_back(each.entry);
    }
    read_specialized(modules, words, reading, entries);
    return modules;
}

/// Stripped modules have no names to pin by, so they take their pins from a second reading.
inline void pin_stripped(std::span<ir_module* const> modules, std::span<const link_stage> stages,
                         const link_options& chosen) {
    read_options with_names;
    with_names.entry = chosen.entry;
    const arena_vector<ir_module*> named = read_stages(modules[0]->home(), stages, with_names);
    pin_variables(named, chosen.pins);
    for (u32 i = 0; i < named.size(); ++i) {
        const operand_list from = stage(*named[i]).listed(), to = stage(*modules[i]).listed();
        for (std::size_t at = 0; at < from.size(); ++at)
            modules[i]->globals[to[at].index()].flags |= named[i]->global(from[at]).flags & inst_flags::pinned;
    }
}

/// What is left between two stages must be on both sides, whatever `strip_unused` finds unused.
inline void keep_interfaces(ir_module& ir) {
    const stage owner(ir);
    for (const value variable : owner.listed()) {
        const spv::storage_class storage = owner.storage_of(variable);
        if ((storage == spv::storage_class::input && owner.kind != stage_kind::vertex) ||
            (storage == spv::storage_class::output && owner.kind != stage_kind::fragment) ||
            storage == spv::storage_class::task_payload_workgroup_ext)
            ir.globals[variable.index()].flags |= inst_flags::pinned;
    }
}

} // namespace linking

SHADERKIT_API result<linked_pipeline> link(workspace& scratch, std::span<const link_stage> stages,
                                           const link_options& settings) {
    if (stages.empty()) return error(error_code::invalid_option, "there are no stages to link");
    scratch.reset();
    linked_pipeline linked;
    arena_vector<std::span<const u32>> written(scratch.module_memory());
    const auto job = [&] {
        const arena_vector<ir_module*> modules = linking::read_stages(scratch, stages, settings);
        link_options remaining = settings;
        if (settings.strip && !settings.pins.empty()) {
            linking::pin_stripped(modules, stages, settings);
            remaining.pins = {};
        }
        for (ir_module* const each : modules) detail::transform(*each, settings);
        linked.saved = link_modules(modules, remaining, detail::settings_for(settings));
        for (ir_module* const each : modules) {
            linking::keep_interfaces(*each);
            written.push_back(write_spirv(*each, {settings.strip_unused}));
        }
    };
    return scratch.attempt(job, [&] {
        for (const std::span<const u32> words : written) linked.stages.push_back(spirv::keep(words));
        return std::move(linked);
    });
}

} // namespace shaderkit
