#pragma once

#include <shaderkit/targets/text/splice.hpp>
#include <shaderkit/targets/text/stage_ports.hpp>
#include <shaderkit/targets/wgsl/wgsl_options.hpp>

namespace shaderkit::wgsl_text {

using text::decorations;

/// How a struct in a buffer is declared, where WGSL's own layout would be another.
struct struct_layout {
    struct member {
        u32 index;
        u32 size = 0; ///< For its `@size`; 0 if it needs none.
    };
    std::span<const member> members; ///< In the order of their offsets.
    u32 padding = 0;                 ///< The bytes before the first.
};

/// For a global that a repair has added: its name, or those of its members.
struct own_name {
    value global;
    std::string_view name;
    const std::string_view* members = nullptr;
};

/// What has been decided and learnt about one global.
struct global_state {
    const struct_layout* layout = nullptr;
    bool is_used = false, is_read = false, is_written = false;
    bool is_used_by_callee = false;
    /// Never declared: it is another entry point's, others have replaced it, or it is unused and WGSL cannot.
    bool is_omitted = false;
    /// A constant with an infinity or a NaN in it, which only running code can make.
    bool is_late = false;
    /// Derived from specialisation constants in a way that only running code can follow.
    bool is_local = false;
    /// For the sampler that a texture's or another sampler's binding has gained: 1, or 2 for a comparing twin.
    u8 sampler_rank = 0;
    value owner;            ///< That texture or sampler.
    u32 element = no_index; ///< Its place in the array of descriptors that it comes from.
    value first_element;    ///< Of such an array. The others follow it among the globals.
    binding_point slot;
};

/// One entry point on its way to WGSL: what the repairs and the printers share.
class shader : public text::entry_shader {
public:
    shader(ir_module& source, const wgsl_options& chosen)
        : entry_shader(source, "WGSL"), options(chosen), ports(memory()), stored_structs(memory()), own_names(memory()),
          states_(memory()) {
        add_states();
    }

    const wgsl_options& options;
    arena_vector<text::stage_port> ports;
    /// The structs that stand for others in memory.
    arena_vector<type_id> stored_structs;
    arena_vector<own_name> own_names;
    type_id atomic_uint, atomic_sint;
    value draw_bases; ///< The uniform buffer that holds them, if code asks.
    bool has_derivatives = false, has_subgroups = false, has_kills = false;

    arena& memory() const { return ir.home().module_memory(); }
    function& entry_function() { return ir.functions[ir.function_index(entry)]; }
    type_id word() { return ir.scalar_type(scalar_kind::uint); }

    /// The reference lasts until a global is added.
    SHADERKIT_ALWAYS_INLINE global_state& state(value global) {
        if (global.index() >= states_.size()) add_states();
        return states_[global.index()];
    }
    global_state& state(type_id type) { return state(type.as_value()); }

    template <class... Parts>
    [[noreturn]] void lacks(const Parts&... feature) const {
        ir.home().fail(error_code::unsupported, "WGSL lacks ", feature...);
    }

    /// The name of a scalar type that WGSL does not have; otherwise empty.
    static std::string_view missing_number(scalar_kind kind, u32 width) {
        if (width == 32 || kind == scalar_kind::boolean) return {};
        if (kind == scalar_kind::real) return width == 16 ? "" : "64-bit floats";
        return width == 8 ? "8-bit integers" : width == 16 ? "16-bit integers" : "64-bit integers";
    }

    bool is_block_variable(value variable) const {
        using enum spv::storage_class;
        return storage(variable) == uniform || storage(variable) == storage_buffer ||
               storage(variable) == push_constant;
    }

    /// Whether a storage buffer is declared `read`.
    bool is_read_only(value variable) {
        if (state(variable).is_written) return false;
        return stage == spv::execution_model::vertex || is_marked(variable, spv::decoration::non_writable);
    }

    /// A variable that is added to the module and to `variables`.
    value add_variable(spv::storage_class where, type_id held, u32 with_notes = 0) {
        const value args[] = {value::immediate(static_cast<u32>(where))};
        const type_id pointer = ir.pointer_type(where, held);
        return variables.push_back(ir.add_global({op::variable, pointer, args, {{}, with_notes}}));
    }

    /// The variable of a built-in input, which the entry point gains if it has none.
    value built_in(spv::built_in which, type_id type) {
        for (text::stage_port& port : ports)
            if (port.is_input && port.is(which)) return port.variable;
        text::stage_port added;
        added.variable = add_variable(spv::storage_class::input, type);
        variables.pop_back();
        added.type = type;
        added.built_in = static_cast<u32>(which);
        added.is_input = added.is_used = true;
        return ports.push_back(added).variable;
    }

    value fragment_position() {
        return built_in(spv::built_in::frag_coord, ir.vector_type(ir.scalar_type(scalar_kind::real), 4));
    }

    /// As `repair`, for one that adds no regions.
    template <class Repair>
    void splice(Repair&& each) {
        text::run_splicing(ir, functions, each);
    }

    /// Puts what `build(builder&)` makes at the start of the entry point.
    template <class Build>
    void prepend(Build&& build) {
        text::rebuild(ir, entry_function(), [&](builder& b) {
            build(b);
            copy_sweep(b).run(entry_function().body);
        });
    }

private:
    /// On the variable, or on every member of its block.
    bool is_marked(value variable, spv::decoration kind) {
        const type_id block = pointee(variable);
        u32 marked = 0;
        while (marked < ir.info(block).count && notes.of_member(block, marked).has(kind)) ++marked;
        return marked == ir.info(block).count || notes.of(variable).has(kind);
    }

    SHADERKIT_NOINLINE void add_states() { states_.resize(ir.globals.size() + 32); }

    arena_vector<global_state> states_;
};

constexpr bool is_atomic_operation(op code) { return code >= op::atomic_load && code <= op::atomic_f_add; }

/// Whether its first operand is a pointer that it goes through.
constexpr bool goes_through_pointer(op code) {
    return code == op::load || code == op::store || code == op::array_length || is_atomic_operation(code);
}

constexpr bool is_image_query(op code) { return code >= op::image_query_size_lod && code <= op::image_query_lod; }

/// An instruction like `original`, but for one operand.
inline value emit_with(builder& b, const inst_view& original, u32 position, value replacement) {
    arena_vector<value> args(b.ir.home().scratch());
    args.append(original.args);
    args[position] = replacement;
    return b.emit({original.code, original.type, args, original.extras});
}

} // namespace shaderkit::wgsl_text
