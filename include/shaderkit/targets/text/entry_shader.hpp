#pragma once

#include <shaderkit/ir/call_graph.hpp>
#include <shaderkit/targets/text/repair.hpp>
#include <shaderkit/targets/text/type_twins.hpp>

namespace shaderkit::text {

/// A module's first entry point on its way to text. Each language derives from it to add what it decides.
class entry_shader {
public:
    /// `language_name` is for messages.
    entry_shader(ir_module& source, std::string_view language_name)
        : ir(source), notes(source), twins(source, notes), functions(source.home().module_memory()),
          variables(source.home().module_memory()), modes(source.home().module_memory()),
          language_name_(language_name) {
        if (ir.entry_points.empty()) ir.home().fail(error_code::unsupported, language_name, " needs an entry point");
        is_one_of_many = ir.entry_points.size() > 1;
        ir.entry_points.truncate(1);
        stage = spv::execution_model{entry_point().arg(0).index()};
        entry = entry_point().arg(1);
        find_functions();
    }

    ir_module& ir;
    decoration_table notes;
    type_twins twins;

    value entry; ///< Its function.
    spv::execution_model stage{};
    bool is_one_of_many = false;
    arena_vector<u32> functions; ///< Callees first.

    // What `read_globals` finds.
    arena_vector<value> variables, modes;
    value workgroup_size; ///< The constant that is that built-in, if any.
    bool has_images = false, has_addresses = false, has_vulkan_memory = false, demotes = false;

    inst_view entry_point() const { return ir.globals.view(ir.entry_points[0].index()); }
    /// The variables of the entry point's interface.
    operand_list listed() const { return entry_point().args.subspan(3); }

    /// Call it again after inlining. Callbacks come before the entry point's own functions, which may name them.
    void find_functions() {
        functions.clear();
        if (ir.functions.size() == 1 && ir.functions[0].has_code()) return void(functions.push_back(0));
        ir.entry_points.clear();
        const call_graph callbacks(ir);
        ir.entry_points.extend(1);
        arena_vector<bool> is_listed(ir.home().scratch(), ir.functions.size(), false);
        for (const arena_vector<u32>& order : {callbacks.callees_first, call_graph(ir).callees_first})
            for (const u32 index : order) {
                if (!ir.functions[index].has_code())
                    ir.home().fail(error_code::unsupported, language_name_, " cannot import a function");
                if (!std::exchange(is_listed[index], true)) functions.push_back(index);
            }
    }

    /// `visit_capability` sees each that the module declares.
    template <class Visit>
    void read_globals(Visit&& visit_capability) {
        constexpr u32 vulkan_memory_model = 3;
        for (u32 at = 1; at < ir.globals.size(); ++at) {
            const inst& global = ir.globals[at];
            const value self = value::global(at);
            switch (global.code) {
            case op::variable: variables.push_back(self); break;
            case op::type_image: has_images = true; break;
            case op::type_pointer:
                has_addresses |= ir.info(type_id(self)).storage() == spv::storage_class::physical_storage_buffer;
                break;
            case op::memory_model: has_vulkan_memory = ir.globals.arg(global, 1).index() == vulkan_memory_model; break;
            case op::capability: {
                const spv::capability declared{ir.globals.arg(global, 0).index()};
                demotes |= declared == spv::capability::demote_to_helper_invocation;
                visit_capability(declared);
                break;
            }
            case op::execution_mode:
            case op::execution_mode_id:
                if (ir.globals.arg(global, 0) == entry) modes.push_back(self);
                break;
            case op::constant_composite:
            case op::spec_constant_composite:
                if (global.notes && notes.of(self).is(spv::built_in::workgroup_size)) workgroup_size = self;
                break;
            default: break;
            }
        }
    }

    template <class Repair>
    void repair(Repair&& each) {
        run_repair(ir, functions, each);
    }

    type_id pointee(value variable) const { return ir.info(ir.global(variable).type).element; }
    spv::storage_class storage(value variable) const { return ir.info(ir.global(variable).type).storage(); }

    bool is_stage_variable(value variable) const {
        return storage(variable) == spv::storage_class::input || storage(variable) == spv::storage_class::output;
    }
    /// Between two stages, as against a vertex input or a fragment output.
    bool is_varying(value variable) const {
        return stage != (storage(variable) == spv::storage_class::input ? spv::execution_model::vertex
                                                                        : spv::execution_model::fragment);
    }
    bool is_mesh() const { return stage == spv::execution_model::mesh_ext || stage == spv::execution_model::mesh_nv; }
    bool is_ray_stage() const {
        return stage >= spv::execution_model::ray_generation_khr && stage <= spv::execution_model::callable_khr;
    }
    bool has_workgroups() const { return stage >= spv::execution_model::gl_compute && !is_ray_stage(); }

    bool is_storage_buffer(value variable) const {
        return storage(variable) == spv::storage_class::storage_buffer ||
               ir.info(pointee(variable)).is(type_flags::buffer_block);
    }

    /// How many locations a type takes between stages.
    u32 locations_of(type_id type) const {
        const type_info& shape = ir.info(type);
        if (shape.lanes) return 1 + (shape.width == 64 && shape.lanes > 2);
        if (shape.kind == type_kind::pointer) return 1;
        if (shape.kind != type_kind::structure) return shape.element ? shape.count * locations_of(shape.element) : 1;
        u32 total = 0;
        for (u32 member = 0; member < shape.count && shape.leaves != 0xFFFF; ++member)
            total += locations_of(ir.part_type(type, member));
        return total;
    }

private:
    std::string_view language_name_;
};

} // namespace shaderkit::text
