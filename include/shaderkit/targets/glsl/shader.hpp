#pragma once

#include <shaderkit/targets/glsl/block_layout.hpp>
#include <shaderkit/targets/glsl/built_ins.hpp>
#include <shaderkit/targets/text/type_twins.hpp>

namespace shaderkit::glsl_text {

using text::decorations;

/// How a global variable appears in the text.
enum class form : u8 {
    plain,
    block,
    anonymous_block, ///< Its members are global names.
    dissolved,       ///< A struct or block whose members are variables or built-ins of their own.
    built_in,
    fetched, ///< An input attachment that holds what a colour output had at the start.
};

/// What has been decided and learnt about one global.
struct global_state {
    std::string_view name;
    /// Of a variable's block, or of the buffer reference that points to a type.
    std::string_view block_name;
    const std::string_view* members = nullptr;
    form shape = form::plain;
    /// A stage variable whose outer array has an element for each vertex or primitive.
    bool is_arrayed = false;
    bool is_listed = false; ///< In the entry point's interface.
    bool is_needed = false, is_referenced = false;
    /// Never declared, or only if code uses it.
    bool is_implicit = false, is_replaced = false;
    bool is_combination = false;
    bool is_read = false, is_written = false, is_coherent = false, is_volatile = false, is_fetched_from = false;
    /// A constant that is written in a way that compilers do not count as constant.
    bool is_computed_late = false;
    /// A resource's slot, a payload's location, a reference's alignment or a fetched attachment's output.
    u32 number = no_index;
    packing rule = packing::none; ///< A block's.
    value sampler;                ///< The one that was combined with this texture.
};

/// One entry point on its way to GLSL: what the repairs, the naming and the printers share.
class shader {
public:
    shader(ir_module& source, const glsl_options& chosen)
        : ir(source), options(chosen), language(source.home(), chosen), notes(source), twins(source, notes),
          layouts(source, notes, language), functions(source.home().module_memory()),
          variables(source.home().module_memory()), modes(source.home().module_memory()),
          states_(source.home().module_memory(), source.globals.size()) {}

    ir_module& ir;
    const glsl_options& options;
    dialect language;
    text::decoration_table notes;
    text::type_twins twins;
    block_layouts layouts;

    value entry; ///< Its function.
    spv::execution_model stage{};
    bool is_one_of_many = false;
    arena_vector<u32> functions; ///< Callees first.
    arena_vector<value> variables, modes;
    value workgroup_size; ///< The constant that is that built-in, if any.
    value demoted;        ///< The flag of a deferred discard.
    bool uses_mediump = false, has_nv_rays = false, has_arb_ballot = false, has_vulkan_memory = false,
         has_addresses = false;

    /// The reference lasts until a global is added.
    SHADERKIT_ALWAYS_INLINE global_state& state(value global) {
        if (global.index() >= states_.size()) add_states();
        return states_[global.index()];
    }
    global_state& state(type_id type) { return state(type.as_value()); }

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
    std::string_view ray_suffix() const { return has_nv_rays ? "NV" : "EXT"; }

    bool is_storage_buffer(value variable) const {
        return storage(variable) == spv::storage_class::storage_buffer ||
               ir.info(pointee(variable)).is(type_flags::buffer_block);
    }

    /// How many locations a type takes between stages.
    u32 locations_of(type_id type) const {
        const type_info& shape = ir.info(type);
        if (shape.lanes) return 1 + (shape.width == 64 && shape.lanes > 2);
        if (shape.kind != type_kind::structure) return shape.element ? shape.count * locations_of(shape.element) : 1;
        u32 total = 0;
        for (u32 member = 0; member < shape.count && shape.leaves != 0xFFFF; ++member)
            total += locations_of(ir.part_type(type, member));
        return total;
    }

    /// What a stage variable holds for one vertex.
    type_id per_vertex_type(value variable) {
        return state(variable).is_arrayed ? ir.info(pointee(variable)).element : pointee(variable);
    }

    /// Calls `visit(member, location)` for a stage variable that is a struct.
    template <class Visit>
    void for_each_located_member(value variable, Visit&& visit) {
        const type_id block = per_vertex_type(variable);
        u32 location = notes.of(variable).location;
        for (u32 member = 0; member < ir.info(block).count; ++member) {
            const decorations& own = notes.of_member(block, member);
            if (own.built_in != no_index) continue;
            if (own.location != no_index) location = own.location;
            visit(member, location);
            if (location != no_index) location += locations_of(ir.part_type(block, member));
        }
    }

private:
    SHADERKIT_NOINLINE void add_states() { states_.resize(ir.globals.size()); }
    arena_vector<global_state> states_;
};

} // namespace shaderkit::glsl_text
