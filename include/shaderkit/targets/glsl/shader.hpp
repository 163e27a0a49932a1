#pragma once

#include <shaderkit/targets/glsl/block_layout.hpp>
#include <shaderkit/targets/glsl/built_ins.hpp>
#include <shaderkit/targets/text/entry_shader.hpp>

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
    std::string_view macro; ///< That gives a specialisation constant its value in OpenGL.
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
    bool is_wide = false; ///< A reference through which 64-bit numbers are read or written.
                          /// A constant that is written in a way that compilers do not count as constant.
    bool is_computed_late = false;
    /// A resource's slot, a payload's location, a reference's alignment or a fetched attachment's output.
    u32 number = no_index;
    packing rule = packing::none; ///< A block's.
    value sampler;                ///< The one that was combined with this texture.
};

/// One entry point on its way to GLSL: what the repairs, the naming and the printers share.
class shader : public text::entry_shader {
public:
    shader(ir_module& source, const glsl_options& chosen)
        : entry_shader(source, "GLSL"), options(chosen), language(source.home(), chosen),
          layouts(source, notes, language), states_(source.home().module_memory()) {}

    const glsl_options& options;
    dialect language;
    block_layouts layouts;

    value demoted; ///< The flag of a deferred discard.
    bool uses_mediump = false, has_nv_rays = false, has_nv_meshes = false, has_arb_ballot = false;
    bool is_all_interlocked = false; ///< See `widen_interlock`.
    bool has_access_limits = false;  ///< Whether any buffer is read-only or write-only.
    u32 special_float_widths = 0;    ///< See `restate_fast_math`.

    /// Made when first asked for, since most types and constants never need one.
    SHADERKIT_ALWAYS_INLINE global_state& state(value global) {
        global_state* const known = global.index() < states_.size() ? states_[global.index()] : nullptr;
        return known ? *known : add_state(global);
    }
    global_state& state(type_id type) { return state(type.as_value()); }

    std::string_view ray_suffix() const { return has_nv_rays ? "NV" : "EXT"; }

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
    SHADERKIT_NOINLINE global_state& add_state(value global) {
        states_.resize(ir.globals.size(), nullptr);
        return *(states_[global.index()] = &ir.home().module_memory().make<global_state>());
    }

    arena_vector<global_state*> states_;
};

} // namespace shaderkit::glsl_text
