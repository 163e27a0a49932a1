#pragma once

#include <shaderkit/targets/hlsl/constant_layouts.hpp>
#include <shaderkit/targets/hlsl/hlsl_options.hpp>
#include <shaderkit/targets/text/split_samplers.hpp>
#include <shaderkit/targets/text/stage_ports.hpp>

namespace shaderkit::hlsl_text {

using text::decorations;
using text::stage_port;
using stage = spv::execution_model;

/// How a global variable appears in the text.
enum class form : u8 {
    plain,
    port,            ///< Its name is an expression, which `after_vertex` completes if it has vertices.
    wrapped,         ///< The one member of a struct, since payloads must be structs.
    members,         ///< A `cbuffer`, whose members are global names.
    constant_buffer, ///< An array of `ConstantBuffer<T>`.
    bytes,           ///< A byte-address buffer.
};

/// What has been decided and learnt about one global variable.
struct variable_state {
    form shape = form::plain;
    bool is_listed = false;
    bool is_written = false, is_coherent = false;
    bool is_twin = false; ///< The sampler that compares, of one that is used both ways.
    /// The storage buffer at the same binding that is declared for both, or the texture that a sampler came from.
    value origin;
    u32 vertex_count = 0; ///< Of a port that is an array of vertices or primitives.
    std::string_view after_vertex = {};
};

/// One entry point on its way to HLSL: what the repairs and the printers share.
class shader : public text::entry_shader {
public:
    shader(ir_module& source, const hlsl_options& chosen)
        : entry_shader(source, "HLSL"), options(chosen), layouts(source, notes), samplers(*this, true), ports(memory()),
          phases(memory()), model(chosen.shader_model ? chosen.shader_model : 60),
          states_(memory(), source.globals.size()) {
        if (model != 50 && model != 51 && (model < 60 || model > 66))
            ir.home().fail(error_code::invalid_option, "the shader model must be 50, 51 or 60 to 66");
    }

    const hlsl_options& options;
    constant_layouts layouts;
    text::split_samplers samplers;
    arena_vector<stage_port> ports;
    /// A hull shader's functions, which its barriers separate, and the last of them that writes a control point.
    arena_vector<value> phases;
    u32 last_point_phase = 0;
    value invocation, is_patch_pass; ///< A hull shader's private variables.

    u32 model; ///< The chosen one, or the lowest that has what was needed so far.

    bool uses_16_bits = false, keeps_special_floats = false, keeps_denormals = false, is_interlocked = false;

    arena& memory() const { return ir.home().module_memory(); }

    /// The reference lasts until a global is added.
    SHADERKIT_ALWAYS_INLINE variable_state& state(value global) {
        if (global.index() >= states_.size()) add_states();
        return states_[global.index()];
    }

    template <class... Parts>
    [[noreturn]] void lacks(const Parts&... feature) const {
        ir.home().fail(error_code::unsupported, "HLSL lacks ", feature...);
    }

    void require(u32 needed, std::string_view feature) {
        if (needed <= model) return;
        if (options.shader_model || needed > 66)
            ir.home().fail(error_code::unsupported, "shader model ", options.shader_model ? model / 10 : 6u, ".",
                           options.shader_model ? model % 10 : 6u, " lacks ", feature);
        model = needed;
    }

    bool is_for_fxc() const { return model < 60; }
    bool is_tessellation() const {
        return stage == stage::tessellation_control || stage == stage::tessellation_evaluation;
    }
    /// The other stages take their inputs or outputs as parameters that only the entry point can name.
    bool allows_calls() const {
        return stage == stage::vertex || stage == stage::fragment || stage == stage::gl_compute;
    }

    /// The operands of an execution mode, if the entry point has it.
    const value* find_mode(spv::execution_mode wanted, u32 count = 0) const {
        for (const value mode : modes) {
            const operand_list args = ir.globals.view(mode.index()).args;
            if (spv::execution_mode{args[1].index()} != wanted) continue;
            if (args.size() < 2 + count)
                ir.home().fail(error_code::invalid_input, "an execution mode lacks an operand");
            return args.data() + 2;
        }
        return nullptr;
    }
    u32 mode_number(spv::execution_mode wanted, u32 otherwise) const {
        const value* const found = find_mode(wanted, 1);
        return found ? ir.literal_word(*found) : otherwise;
    }
    u32 output_vertices() const {
        const u32 count = mode_number(spv::execution_mode::output_vertices, 0);
        return (std::max)(count, u32{1});
    }

    const stage_port* find_port(spv::built_in which, bool is_input) const {
        for (const stage_port& port : ports)
            if (port.is(which) && port.is_input == is_input) return &port;
        return nullptr;
    }

    /// The first variable of a storage class that belongs to the entry point, or none.
    value find_variable(spv::storage_class wanted) {
        for (const value variable : variables)
            if (storage(variable) == wanted && (!is_one_of_many || state(variable).is_listed)) return variable;
        return {};
    }

    value add_private(type_id type) {
        const value args[] = {value::immediate(static_cast<u32>(spv::storage_class::private_))};
        const type_id pointer = ir.pointer_type(spv::storage_class::private_, type);
        return variables.push_back(ir.add_global({op::variable, pointer, args, {}}));
    }

    function& entry_function() { return ir.functions[ir.function_index(entry)]; }

private:
    SHADERKIT_NOINLINE void add_states() { states_.resize(ir.globals.size()); }
    arena_vector<variable_state> states_;
};

} // namespace shaderkit::hlsl_text
