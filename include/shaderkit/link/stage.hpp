#pragma once

#include <shaderkit/ir/call_graph.hpp>
#include <shaderkit/link/declaration.hpp>

namespace shaderkit::linking {

/// In the order of a pipeline.
enum class stage_kind : u8 { vertex, control, evaluation, geometry, task, mesh, fragment };

/// A module with one graphics entry point.
struct stage {
    ir_module* ir;
    stage_kind kind;

    explicit stage(ir_module& source) : ir(&source), kind(kind_of(source)) {}

    std::string_view name() const {
        constexpr std::string_view names[] = {
            "vertex", "tessellation control", "tessellation evaluation", "geometry", "task", "mesh", "fragment"};
        return names[static_cast<u8>(kind)];
    }
    value entry() const { return ir->entry_points[0]; }
    u32 entry_function() const { return ir->function_index(ir->globals.arg(entry().index(), 1)); }
    /// The variables that the entry point lists.
    operand_list listed() const { return ir->globals.view(entry().index()).args.subspan(3); }
    spv::storage_class storage_of(value variable) const { return ir->info(ir->global(variable).type).storage(); }
    /// Whether several invocations have the same output variables.
    bool shares_outputs() const { return kind == stage_kind::control || kind == stage_kind::mesh; }

    bool has_transform_feedback() const {
        return std::any_of(ir->globals.insts.begin(), ir->globals.insts.end(), [&](const inst& global) {
            return global.code == op::execution_mode &&
                   spv::execution_mode{ir->globals.arg(global, 1).index()} == spv::execution_mode::xfb;
        });
    }

    bool has_invariant_output() const {
        bool found = false;
        for (const value variable : listed())
            if (storage_of(variable) == spv::storage_class::output)
                for_each_declaration(*ir, variable,
                                     [&](const declaration& part) { found |= has(part.marks, qualifier::invariant); });
        return found;
    }

    /// Calls `visit` with the position of each function that can run.
    template <class Visit>
    void for_each_function(Visit&& visit) const {
        const call_graph calls(*ir);
        for (const u32 index : calls.callees_first) visit(index);
    }

private:
    static stage_kind kind_of(const ir_module& source) {
        if (source.entry_points.size() != 1)
            source.home().fail(error_code::invalid_option, "a module has ", source.entry_points.size(),
                               " entry points: name the one to link");
        for (const inst& global : source.globals.insts)
            if (global.code == op::capability && spv::capability{source.globals.arg(global, 0).index()} ==
                                                     spv::capability::geometry_shader_passthrough_nv)
                source.home().fail(error_code::unsupported, "passthrough geometry shaders cannot be linked");
        switch (spv::execution_model{source.globals.arg(source.entry_points[0].index(), 0).index()}) {
        case spv::execution_model::vertex: return stage_kind::vertex;
        case spv::execution_model::tessellation_control: return stage_kind::control;
        case spv::execution_model::tessellation_evaluation: return stage_kind::evaluation;
        case spv::execution_model::geometry: return stage_kind::geometry;
        case spv::execution_model::task_ext: return stage_kind::task;
        case spv::execution_model::mesh_ext: return stage_kind::mesh;
        case spv::execution_model::fragment: return stage_kind::fragment;
        case spv::execution_model::task_nv:
        case spv::execution_model::mesh_nv:
            source.home().fail(error_code::unsupported, "NV task and mesh shaders cannot be linked");
        default: source.home().fail(error_code::invalid_input, "only the stages of a graphics pipeline can be linked");
        }
    }
};

constexpr bool may_follow(stage_kind earlier, stage_kind later) {
    switch (later) {
    case stage_kind::control: return earlier == stage_kind::vertex;
    case stage_kind::evaluation: return earlier == stage_kind::control;
    case stage_kind::geometry: return earlier == stage_kind::vertex || earlier == stage_kind::evaluation;
    case stage_kind::mesh: return earlier == stage_kind::task;
    case stage_kind::fragment: return earlier != stage_kind::control && earlier != stage_kind::task;
    default: return false;
    }
}

/// Fails unless the modules make a pipeline or, if `separable`, an unbroken part of one.
inline arena_vector<stage> ordered_stages(std::span<ir_module* const> modules, bool separable) {
    workspace& home = modules[0]->home();
    arena_vector<stage> stages(home.scratch());
    for (ir_module* const each : modules) stages.push_back(stage(*each));
    std::sort(stages.begin(), stages.end(), [](const stage& a, const stage& b) { return a.kind < b.kind; });
    for (u32 i = 1; i < stages.size(); ++i) {
        if (stages[i].kind == stages[i - 1].kind)
            home.fail(error_code::invalid_input, "there are two ", stages[i].name(), " stages");
        if (!may_follow(stages[i - 1].kind, stages[i].kind))
            home.fail(error_code::invalid_input, "a ", stages[i].name(), " stage cannot follow a ",
                      stages[i - 1].name(), " stage");
    }
    if (separable) return stages;
    const stage_kind first = stages[0].kind, last = stages.back().kind;
    if (first != stage_kind::vertex && first != stage_kind::task && first != stage_kind::mesh)
        home.fail(error_code::invalid_input, "only a separable program can begin with a ", stages[0].name(), " stage");
    if (last == stage_kind::control || last == stage_kind::task)
        home.fail(error_code::invalid_input, "only a separable program can end with a ", stages.back().name(),
                  " stage");
    return stages;
}

/// Marks the variables of these names as pinned. Each name must be in some stage.
inline void pin_variables(std::span<ir_module* const> modules, std::span<const std::string_view> names) {
    for (const std::string_view name : names) {
        bool found = false;
        for (ir_module* const each : modules) {
            const stage owner(*each);
            for (const value variable : owner.listed()) {
                const spv::storage_class storage = owner.storage_of(variable);
                if (storage != spv::storage_class::input && storage != spv::storage_class::output &&
                    storage != spv::storage_class::task_payload_workgroup_ext)
                    continue;
                for_each_declaration(*each, variable, [&](const declaration& declared) {
                    if (name.empty() || !spv::string_equals(declared.name, name)) return;
                    each->globals[variable.index()].flags |= inst_flags::pinned;
                    found = true;
                });
            }
        }
        if (!found)
            modules[0]->home().fail(error_code::invalid_option, "no stage has an input or output named '", name, "'");
    }
}

} // namespace shaderkit::linking
